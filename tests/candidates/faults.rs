//! Faulty implementations, generated from families of natural faults.
//!
//! They share no code with the suite. Some turn out to be right on every legal board.

use std::collections::{BTreeSet, HashMap};

/// Each call gives a new instance, with no state from an earlier one.
pub struct Fault<T> {
    pub family: &'static str,
    pub name: String,
    pub make: Box<dyn Fn() -> Solver<T> + Sync>,
}

pub type Solver<T> = Box<dyn FnMut(&str) -> T>;

struct Faults<T>(Vec<Fault<T>>, &'static str);

impl<T: 'static> Faults<T> {
    fn add(&mut self, name: String, solve: impl FnMut(&str) -> T + Clone + Sync + 'static) {
        self.0.push(Fault {
            family: self.1,
            name,
            make: Box::new(move || Box::new(solve.clone())),
        });
    }
}

const VALUES: [u8; 21] = [0, 0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2, 2, 3, 3];

pub fn moves(s: &str) -> Vec<usize> {
    (1..s.len()).filter(|&end| &s[end - 1..=end] == "++").map(|end| end - 1).collect()
}

fn moves_if(s: &str, keep: impl Fn(usize) -> bool) -> Vec<usize> {
    moves(s).into_iter().filter(|&at| keep(at)).collect()
}

fn runs(s: &str) -> Vec<usize> {
    s.split('-').map(str::len).filter(|&len| len > 1).collect()
}

fn xor(runs: &[usize], value: impl Fn(usize) -> u8) -> bool {
    runs.iter().fold(0, |sum, &run| sum ^ value(run)) != 0
}

fn game_wins(runs: &[usize]) -> bool {
    xor(runs, |run| VALUES[run])
}

pub fn wins(s: &str) -> bool {
    game_wins(&runs(s))
}

fn memo<T: Clone>(
    key: impl Fn(&str) -> String + Clone,
    solve: fn(&str) -> T,
) -> impl FnMut(&str) -> T + Clone {
    let mut known = HashMap::new();
    move |s| known.entry(key(s)).or_insert_with(|| solve(s)).clone()
}

/// The faults that both problems share: keys that forget part of the board, and stale buffers.
fn with_state<T: Clone + Sync + 'static>(
    all: &mut Faults<T>,
    sizes: &[usize],
    solve: fn(&str) -> T,
) {
    all.1 = "weak memo keys";
    for &n in sizes {
        all.add(format!("the first {n} cells"), memo(move |s| s.chars().take(n).collect(), solve));
        all.add(
            format!("the length and the first {n} cells"),
            memo(move |s| format!("{} {s:.n$}", s.len()), solve),
        );
        all.add(
            format!("the length and the last {n} cells"),
            memo(move |s| format!("{} {}", s.len(), &s[s.len().saturating_sub(n)..]), solve),
        );
    }
    all.add(
        "the length and the pluses".into(),
        memo(|s| format!("{} {}", s.len(), s.matches('+').count()), solve),
    );
    all.add(
        "the set of runs".into(),
        memo(|s| format!("{:?}", BTreeSet::from_iter(runs(s))), solve),
    );
    all.add(
        "the number of runs and moves".into(),
        memo(|s| format!("{} {}", runs(s).len(), moves(s).len()), solve),
    );
    all.1 = "stale state";
    for &n in sizes {
        let mut buffer = String::new();
        all.add(format!("a buffer that is cleared up to cell {n}"), move |s| {
            let kept = buffer.get(s.len().max(n)..).unwrap_or("").to_owned();
            buffer = format!("{s:-<n$}{kept}");
            solve(if kept.contains("++") { &buffer } else { s })
        });
    }
    let mut last: Option<(usize, T)> = None;
    all.add("the last answer, for the same length".into(), move |s| {
        last.take_if(|(len, _)| *len != s.len());
        last.get_or_insert_with(|| (s.len(), solve(s))).1.clone()
    });
}

/// These give moves, from which the states are made rightly.
pub fn of_next_states() -> Vec<Fault<Vec<usize>>> {
    let mut all = Faults(Vec::new(), "caps on runs, lengths and counts");
    let sizes = [
        8, 10, 15, 16, 20, 31, 32, 50, 63, 64, 100, 127, 128, 150, 160, 166, 200, 250, 255, 256,
        300, 400, 498, 499,
    ];
    for n in sizes {
        all.add(format!("{n} cells"), move |s| moves_if(s, |at| at + 2 <= n));
        all.add(format!("{n} moves"), move |s| moves(s).into_iter().take(n).collect());
        all.add(format!("{n} KB of answer"), move |s| {
            moves(s).into_iter().take(n * 1000 / (s.len() + 1)).collect()
        });
        all.add(format!("runs of {n}"), move |s| {
            moves_if(s, |at| at < n - 1 || s[at + 1 - n..at].contains('-'))
        });
        all.add(format!("gaps of {n}"), move |s| {
            let gap = s.find(&"-".repeat(n)).unwrap_or(s.len());
            moves_if(s, |at| at < gap)
        });
        all.add(format!("{n} runs"), move |s| {
            let mut starts = moves(s).into_iter().filter(|&at| !s[..at].ends_with('+'));
            let end = starts.nth(n).unwrap_or(s.len());
            moves_if(s, |at| at < end)
        });
    }
    all.1 = "narrow masks";
    for n in [8, 16, 31, 32, 53, 63, 64, 128, 256] {
        all.add(format!("the last {n} cells"), move |s| moves_if(s, |at| at + n >= s.len()));
        all.add(format!("an index modulo {n}"), move |s| {
            moves(s).into_iter().map(|at| at % n).collect()
        });
        all.add(format!("a count modulo {n}"), move |s| moves(s)[..moves(s).len() % n].to_vec());
        all.add(format!("a shift modulo {n}"), move |s| {
            let set: BTreeSet<usize> = s.match_indices('+').map(|(at, _)| at % n).collect();
            (0..s.len().saturating_sub(1))
                .filter(|at| set.contains(&(at % n)) && set.contains(&((at + 1) % n)))
                .collect()
        });
    }
    for block in [8, 16, 32, 64, 128] {
        all.1 = "block carries";
        carries(&mut all, block);
        all.1 = "tails";
        for rest in [0, 1, 2, 3, block / 2, block - 1] {
            let strikes = move |s: &str| s.len() > block && s.len() % block == rest;
            all.add(format!("the last pair, {rest} past {block}"), move |s| {
                moves_if(s, |at| !strikes(s) || at + 2 < s.len())
            });
            all.add(format!("the whole tail, {rest} past {block}"), move |s| {
                moves_if(s, |at| !strikes(s) || at + 1 < s.len() - rest)
            });
            all.add(format!("the last pair twice, {rest} past {block}"), move |s| {
                [moves(s), moves_if(s, |at| strikes(s) && at + 2 == s.len())].concat()
            });
            all.add(format!("padding with pluses, {rest} past {block}"), move |s| {
                if strikes(s) { moves(&format!("{s}+")) } else { moves(s) }
            });
        }
    }
    all.1 = "skipped blocks";
    for block in [8, 16, 32, 64, 128, 256] {
        skipped_blocks(&mut all, block);
    }
    with_state(&mut all, &sizes, moves);
    all.0
}

/// A pair across a seam is lost, or made up, depending on the cells or the blocks around it.
fn carries(all: &mut Faults<Vec<usize>>, block: usize) {
    type Kind = (&'static str, fn(&str) -> bool);
    let kinds: [Kind; 4] = [
        ("any", |_| true),
        ("full", |cells| !cells.contains('-')),
        ("moveless", |cells| !cells.contains("++")),
        ("mixed", |cells| cells.contains("++") && cells.contains('-')),
    ];
    let seams = move |s: &str| (block..s.len()).step_by(block);
    for (left_name, left) in kinds {
        for (right_name, right) in kinds {
            for first in [1, 2] {
                all.add(
                    format!(
                        "lost from seam {first} of {block}, between {left_name} and {right_name}"
                    ),
                    move |s| {
                        moves_if(s, |at| {
                            let seam = at + 1;
                            let is_seam = seam % block == 0 && seam >= first * block;
                            !(is_seam
                                && left(&s[seam - block..seam])
                                && right(&s[seam..s.len().min(seam + block)]))
                        })
                    },
                );
            }
        }
    }
    for pattern in 0..16 {
        let cells: String =
            (0..4).map(|bit| if pattern >> bit & 1 == 1 { '+' } else { '-' }).collect();
        all.add(format!("inverted in {cells} across {block}"), move |s| {
            let struck =
                seams(s).filter(|&seam| s[seam - 2..].starts_with(&cells)).map(|seam| seam - 1);
            (&BTreeSet::from_iter(moves(s)) ^ &struck.collect()).into_iter().collect()
        });
    }
    for (name, skipped) in [("empty", "-"), ("full", "+")] {
        all.add(format!("kept over a {name} block of {block}"), move |s| {
            let mut found = BTreeSet::from_iter(moves(s));
            for seam in
                seams(s).skip(1).filter(|&seam| s[seam - block..seam] == skipped.repeat(block))
            {
                found.remove(&(seam - 1));
                found.extend(
                    (s[..seam - block].ends_with('+') && s[seam..].starts_with('+'))
                        .then_some(seam - 1),
                );
            }
            found.into_iter().collect()
        });
    }
}

/// A short cut for one kind of block forgets the pair across the seam before it, or after it.
fn skipped_blocks(all: &mut Faults<Vec<usize>>, block: usize) {
    type Kind = (&'static str, fn(&str) -> bool);
    let kinds: [Kind; 8] = [
        ("+-+ but no ++", |cells| cells.contains("+-+") && !cells.contains("++")),
        ("+--+ but no ++", |cells| cells.contains("+--+") && !cells.contains("++")),
        ("no ++ and no --", |cells| !cells.contains("++") && !cells.contains("--")),
        ("two lone pluses", |cells| cells.matches('+').count() == 2 && !cells.contains("++")),
        ("one move", |cells| moves(cells).len() == 1),
        ("one minus", |cells| cells.matches('-').count() == 1),
        ("many moves but no +++", |cells| moves(cells).len() > 1 && !cells.contains("+++")),
        ("lone minuses", |cells| cells.matches('-').count() > 1 && !cells.contains("--")),
    ];
    for (name, is_skipped) in kinds {
        let skips = move |s: &str, start| s.get(start..start + block).is_some_and(is_skipped);
        all.add(format!("the pair after a block of {block} with {name}"), move |s| {
            moves_if(s, |at| (at + 1) % block != 0 || !skips(s, at + 1 - block))
        });
        // The second block of 256 is never whole.
        if block < 256 {
            all.add(format!("the pair before a block of {block} with {name}"), move |s| {
                moves_if(s, |at| (at + 1) % block != 0 || !skips(s, at + 1))
            });
        }
    }
}

pub fn of_can_win() -> Vec<Fault<bool>> {
    let mut all = Faults(Vec::new(), "table entries");
    for run in 2..=20 {
        for wrong in (0..8).filter(|&value| value != VALUES[run]) {
            all.add(format!("{run} is {wrong}"), move |s| {
                xor(&runs(s), |len| if len == run { wrong } else { VALUES[len] })
            });
        }
        all.add(format!("shifted from {run} on"), move |s| {
            xor(&runs(s), |len| VALUES[len - usize::from(len >= run)])
        });
        all.add(format!("a period of {run}"), move |s| xor(&runs(s), |len| VALUES[len % run]));
    }
    for cap in 1..=4 {
        all.add(format!("values up to {cap}"), move |s| xor(&runs(s), |run| VALUES[run].min(cap)));
        all.add(format!("values modulo {}", cap + 1), move |s| {
            xor(&runs(s), |run| VALUES[run] % (cap + 1))
        });
    }
    all.1 = "caps on runs, lengths and counts";
    for n in 1..20 {
        all.add(format!("the first {n} runs"), move |s| {
            game_wins(&runs(s)[..runs(s).len().min(n)])
        });
        all.add(format!("the last {n} runs"), move |s| {
            game_wins(&runs(s)[runs(s).len().saturating_sub(n)..])
        });
        all.add(format!("runs of {n}"), move |s| xor(&runs(s), |run| VALUES[run.min(n)]));
        all.add(format!("{n} equal runs"), move |s| {
            let count = |run| runs(s).iter().filter(|&&len| len == run).count().min(n);
            game_wins(&(2..=20).filter(|&run| count(run) % 2 == 1).collect::<Vec<_>>())
        });
    }
    for n in (10..58).step_by(2) {
        all.add(format!("{n} pluses"), move |s| {
            wins(&s[..s.match_indices('+').nth(n).map_or(s.len(), |(at, _)| at)])
        });
        all.add(format!("a guess past {n} moves"), move |s| moves(s).len() > n || wins(s));
        all.add(format!("{n} pieces between minuses"), move |s| {
            game_wins(&s.split('-').take(n).map(str::len).collect::<Vec<_>>())
        });
    }
    all.1 = "narrow masks";
    for n in [8, 16, 24, 30, 31, 32, 48, 52, 53, 56, 58, 59] {
        all.add(format!("the first {n} cells"), move |s| wins(&s[..s.len().min(n)]));
        all.add(format!("the last {n} cells"), move |s| wins(&s[s.len().saturating_sub(n)..]));
    }
    all.1 = "block carries";
    for block in [8, 16, 32] {
        for shortest in 2..=20 {
            all.add(format!("a run of {shortest} or more is cut at {block}"), move |s| {
                let mut start = 0;
                let cut = |piece: &str| {
                    let (len, room) = (piece.len(), block - start % block);
                    start += len + 1;
                    if len >= shortest && room < len { [room, len - room] } else { [len, 0] }
                };
                game_wins(&s.split('-').flat_map(cut).collect::<Vec<_>>())
            });
        }
    }
    all.1 = "tails";
    for run in 2..=20 {
        all.add(format!("a last run of {run} or more, on a full board"), move |s| {
            let rest = s.trim_end_matches('+');
            wins(if s.len() == 60 && s.len() - rest.len() >= run { rest } else { s })
        });
    }
    with_state(&mut all, &[8, 16, 20, 30, 31, 32, 48, 53, 56, 58], wins);
    all.0
}
