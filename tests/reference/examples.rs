//! Answers and messages, written out.

use crate::{answer, board};
use flip_game::{Board, Error, generate_possible_next_moves, oracle};

#[test]
fn the_documented_boards_have_the_documented_answers() {
    let examples: [(&str, &[&str]); 7] = [
        ("++++", &["--++", "+--+", "++--"]),
        ("++--++", &["----++", "++----"]),
        ("++", &["--"]),
        ("+-+", &[]),
        ("--", &[]),
        ("+", &[]),
        ("", &[]),
    ];
    for (text, expected) in examples {
        assert_eq!(answer(&board(text)), expected);
        assert_eq!(oracle::next_states(text), expected);
    }
}

/// The boards that the seeds in `proptest-regressions/properties.txt` shrink to.
#[test]
fn the_last_pair_an_overlap_and_a_pair_across_a_seam_are_found() {
    assert_eq!(answer(&board("++")), ["--"]);
    assert_eq!(answer(&board("+++")), ["--+", "+--"]);
    assert_eq!(answer(&board(&("-".repeat(63) + "++"))), ["-".repeat(65)]);
}

#[test]
fn the_oracle_takes_other_characters_for_not_plus() {
    assert_eq!(oracle::next_states("é++x+＋"), ["é--x+＋"]);
}

#[test]
fn a_parse_error_names_the_first_bad_character_and_its_position() {
    for (text, character, position) in
        [("x", 'x', 0), ("+-,", ',', 2), ("++-−y", '−', 3), ("+\n", '\n', 1)]
    {
        let error = text.parse::<Board>().unwrap_err();
        assert_eq!((error.character(), error.position()), (character, position));
        assert_eq!(generate_possible_next_moves(text), Err(Error::Parse(error)));
    }
    assert_eq!(
        generate_possible_next_moves("++x").unwrap_err().to_string(),
        "unexpected 'x' at position 2: a board holds only '+' and '-'"
    );
}

#[test]
fn an_eager_answer_past_one_gibibyte_is_refused_with_a_pointer_to_the_lazy_api() {
    let error = generate_possible_next_moves(&"+".repeat(32_769)).unwrap_err();
    assert_eq!(error, Error::TooLarge { moves: 32_768, cells: 32_769 });
    assert!(error.to_string().contains("Board::next_states"));

    let just_past = "+".repeat(1025) + &"-".repeat((1 << 20) - 1024);
    let error = generate_possible_next_moves(&just_past).map(|answer| answer.len());
    assert_eq!(error, Err(Error::TooLarge { moves: 1024, cells: (1 << 20) + 1 }));
}

#[test]
fn an_illegal_move_is_refused_and_changes_nothing() {
    let mut played = board("++--+");
    for at in [1, 2, 3, 4, 5, usize::MAX] {
        assert_eq!(
            played.apply(at).unwrap_err().to_string(),
            format!("no \"++\" starts at position {at}")
        );
    }
    for at in [0, 1, 3, 4, 5, usize::MAX] {
        assert_eq!(
            played.undo(at).unwrap_err().to_string(),
            format!("no \"--\" starts at position {at}")
        );
    }
    assert_eq!(played, board("++--+"));
}

#[test]
fn the_visitor_stops_at_the_first_error() {
    let mut seen = Vec::new();
    let result = board("+++++").try_for_each_next_state(|at, _| {
        seen.push(at);
        if at == 1 { Err("enough") } else { Ok(()) }
    });
    assert_eq!((result, seen), (Err("enough"), vec![0, 1]));
}

#[test]
fn a_board_converts_to_and_from_text() {
    let built: Board = [true, true, false].into_iter().collect();
    assert_eq!(format!("{built} {built:>4} {built:?}"), "++-  ++- Board(\"++-\")");
    assert_eq!((built.as_ref(), built.as_bytes(), built.len()), ("++-", &b"++-"[..], 3));
    assert!(!built.is_empty() && Board::default().is_empty());
    assert_eq!(String::from(built), "++-");
}

#[test]
fn runs_are_the_stretches_of_two_or_more_pluses() {
    let runs: Vec<_> = board("++-+--++++").runs().map(|run| (run.start, run.len)).collect();
    assert_eq!(runs, [(0, 2), (6, 4)]);
}

#[test]
fn the_invariants_are_shown_by_name_and_sort_as_they_are_listed() {
    use flip_game::invariants::Invariant::*;
    let all = [SameLength, TwoChanged, LeftToRight, Count, Distinct];
    assert_eq!(
        all.map(|invariant| invariant.to_string()),
        ["same-length", "two-changed", "left-to-right", "count", "distinct"]
    );
    assert!(all.is_sorted());
}

#[test]
fn assert_can_win_takes_the_right_answer_at_any_length() {
    for (text, wins) in [("", false), ("++++", true), ("+++++", false), (&"+".repeat(500), true)] {
        flip_game::assert_can_win(&board(text), wins);
    }
}

#[test]
#[should_panic(expected = "assert_eq!(can_win(&board), false);")]
fn assert_can_win_refuses_a_wrong_true_with_code_to_paste() {
    flip_game::assert_can_win(&board("+++++"), true);
}

#[test]
#[should_panic(expected = "wrong answer for a board of 500 cells")]
fn assert_can_win_refuses_a_wrong_false_on_a_board_too_large_for_minimax() {
    flip_game::assert_can_win(&board(&"+".repeat(500)), false);
}
