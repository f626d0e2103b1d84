//! Wrong can-win solutions, each with the smallest board and the hint that it must get.
//!
//! They work on strings and bytes, and share no code with the gate's own models of these mistakes.

/// The smallest board, a part of the hint or nothing if there must be none, and the solution.
pub type WrongSearch = (&'static str, &'static str, fn(&str) -> bool);

pub const WRONG_SEARCHES: &[WrongSearch] = &[
    ("++", "`not`", missing_not),
    ("-", "every answer is true", |_| true),
    ("++-++", "any move", |s| s.contains("++")),
    ("++-++", "never flips a pair back", never_restores_its_copy),
    ("+++", "parity", |s| pairs(s).count() % 2 == 1),
    ("+-+", "parity", |s| s.replace('-', "").len() % 4 >= 2),
    ("++++", "count pairs", |s| s.matches("++").count() % 2 == 1),
    ("++++", "not only the first", first_move_only),
    ("++++", "do not delete", deletes_the_pair),
    ("++++++++++", "runs of 4 and 6", counts_with_two_exceptions),
    ("++", "last pair", |s| wins_among(s, &|s, at| at + 2 < s.len())),
    ("++", "first pair", |s| wins_among(s, &|_, at| at > 0)),
    ("++++", "never flipped back", |s| keeps_a_winning_move(&mut s.as_bytes().to_vec())),
    ("++++", "only one plus", slices_from_the_second_cell),
    ("+", "past the end", reads_past_the_end),
    ("-", "what runs first", |s| std::collections::HashMap::<&str, bool>::new()[s]),
    ("-", "every move must win", every_move_wins),
    ("++++", "every move must win", every_move_wins_and_there_is_one),
    ("-", "no move to win", no_move_wins),
    ("++++-++++", "on their turns", |s| nexts(s).any(|next| swapped_turns(&next, true))),
    ("++++++", "ends the game at once", |s| nexts(s).any(|next| !next.contains("++"))),
    ("++++-++++", "on their turns", |s| someone_wins(s, true, true)),
    ("++++-++++", "no pair flipped", |s| nexts(s).any(|next| helped_and_marking(next, true))),
    ("++++++++++", "your own bad moves", |s| {
        nexts(s).any(|next| !someone_wins(&next, false, false))
    }),
    // Faults of no known kind, some of which start as a known one does.
    ("++", "", |s| s != "++" && wins(s)),
    ("-", "", |s| s == "-" || wins(s)),
    ("++++", "", |s| s.len() < 7 && first_move_only(s) || s.len() >= 7 && wins(s)),
    ("++-++", "", |s| s.contains("++") && s != "+++++++++" && (s.len() < 8 || wins(s))),
    ("-", "", |s| if s.len() < 4 { panic!("too short") } else { wins(s) }),
    ("---++", "", |s| wins_among(s, &|_, at| at != 3)),
];

fn pairs(s: &str) -> impl Iterator<Item = usize> {
    (0..s.len()).filter(move |&at| s[at..].starts_with("++"))
}

fn flip(s: &str, at: usize) -> String {
    [&s[..at], "--", &s[at + 2..]].concat()
}

fn nexts(s: &str) -> impl Iterator<Item = String> {
    pairs(s).map(move |at| flip(s, at))
}

fn wins(s: &str) -> bool {
    wins_among(s, &|_, _| true)
}

fn wins_among(s: &str, is_seen: &dyn Fn(&str, usize) -> bool) -> bool {
    pairs(s).any(|at| is_seen(s, at) && !wins_among(&flip(s, at), is_seen))
}

fn missing_not(s: &str) -> bool {
    nexts(s).any(|next| missing_not(&next))
}

fn never_restores_its_copy(s: &str) -> bool {
    let mut copy = s.to_owned();
    while let Some(at) = copy.find("++") {
        copy = flip(&copy, at);
        if !never_restores_its_copy(&copy) {
            return true;
        }
    }
    false
}

fn first_move_only(s: &str) -> bool {
    nexts(s).next().is_some_and(|next| !first_move_only(&next))
}

fn deletes_the_pair(s: &str) -> bool {
    pairs(s).any(|at| !deletes_the_pair(&[&s[..at], &s[at + 2..]].concat()))
}

fn counts_with_two_exceptions(s: &str) -> bool {
    let (mut is_odd, mut has_the_choice) = (false, false);
    for len in s.split('-').map(str::len).filter(|&len| len > 1) {
        is_odd ^= len == 2 || len % 4 == 3 || len % 4 == 0;
        has_the_choice ^= len == 4 || len == 6;
    }
    is_odd || has_the_choice
}

fn keeps_a_winning_move(cells: &mut Vec<u8>) -> bool {
    (1..cells.len()).any(|end| {
        if &cells[end - 1..=end] != b"++" {
            return false;
        }
        (cells[end - 1], cells[end]) = (b'-', b'-');
        let other_wins = keeps_a_winning_move(cells);
        if other_wins {
            (cells[end - 1], cells[end]) = (b'+', b'+');
        }
        !other_wins
    })
}

fn slices_from_the_second_cell(s: &str) -> bool {
    pairs(s).any(|at| !slices_from_the_second_cell(&[&s[..at], "--", &s[at + 1..]].concat()))
}

fn reads_past_the_end(s: &str) -> bool {
    let b = s.as_bytes();
    (0..b.len()).any(|at| b[at] == b'+' && b[at + 1] == b'+' && !reads_past_the_end(&flip(s, at)))
}

fn every_move_wins(s: &str) -> bool {
    nexts(s).all(|next| !every_move_wins(&next))
}

fn every_move_wins_and_there_is_one(s: &str) -> bool {
    s.contains("++") && nexts(s).all(|next| !every_move_wins_and_there_is_one(&next))
}

fn no_move_wins(s: &str) -> bool {
    !s.contains("++") || nexts(s).any(|next| !no_move_wins(&next))
}

fn swapped_turns(s: &str, i_moved: bool) -> bool {
    match (s.contains("++"), i_moved) {
        (false, _) => i_moved,
        (true, true) => nexts(s).any(|next| swapped_turns(&next, false)),
        (true, false) => nexts(s).all(|next| swapped_turns(&next, true)),
    }
}

/// Whether the game can go so that `who` makes the last move. `true` is the first player.
fn someone_wins(s: &str, to_move: bool, who: bool) -> bool {
    if !s.contains("++") {
        return to_move != who;
    }
    nexts(s).any(|next| someone_wins(&next, !to_move, who))
}

fn helped_and_marking(mut s: String, i_moved: bool) -> bool {
    if !s.contains("++") {
        return i_moved;
    }
    while let Some(at) = s.find("++") {
        if helped_and_marking(flip(&s, at), !i_moved) {
            return true;
        }
        s.replace_range(at..=at, "-");
    }
    false
}
