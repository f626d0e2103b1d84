//! The checker, on answers with several defects.

use crate::config;
use flip_game::testing::strategies::boards;
use flip_game::{invariants::check, oracle};
use proptest::prelude::*;
use proptest::sample::Index;

#[test]
fn each_kind_of_wrong_answer_is_rejected_under_its_name_and_place() {
    let cases: &[(&str, &[&str], &[&str])] = &[
        ("+++", &["--+", "+-"], &["state 1 breaks same-length"]),
        ("++", &["---"], &["state 0 breaks same-length"]),
        ("++", &["++"], &["state 0 breaks two-changed"]),
        ("++", &["-+"], &["state 0 breaks two-changed"]),
        ("++", &["−−"], &["state 0 breaks two-changed"]),
        ("++-+", &["-+--"], &["state 0 breaks two-changed"]),
        ("++-+", &["----"], &["state 0 breaks two-changed"]),
        ("++--", &["++++"], &["state 0 breaks two-changed"]),
        ("++-", &["+-+"], &["state 0 breaks two-changed"]),
        ("+++", &["+--", "--+"], &["state 1 breaks left-to-right"]),
        ("+++", &["--+"], &["the answer breaks count"]),
        ("+++", &["+--", "+--"], &["state 1 breaks distinct"]),
        ("++", &["--", "--"], &["state 1 breaks distinct", "the answer breaks count"]),
        (
            "+++",
            &["+", "+"],
            &[
                "state 0 breaks same-length",
                "state 1 breaks same-length",
                "state 1 breaks distinct",
            ],
        ),
        (
            "++++",
            &["++--", "++++", "--++"],
            &["state 1 breaks two-changed", "state 2 breaks left-to-right"],
        ),
        (
            "++++",
            &["++--", "+", "--++"],
            &["state 1 breaks same-length", "state 2 breaks left-to-right"],
        ),
        ("++++", &["++--", "--++", "+--+"], &["state 1 breaks left-to-right"]),
        ("++", &["é"], &["state 0 breaks same-length"]),
        ("é++x+", &["é--x+"], &[]),
        ("+é+", &["-é-"], &["state 0 breaks two-changed", "the answer breaks count"]),
        ("", &[""], &["state 0 breaks two-changed", "the answer breaks count"]),
        ("--", &["++"], &["state 0 breaks two-changed", "the answer breaks count"]),
    ];
    for (board, answer, expected) in cases {
        let found: Vec<_> = check(board, answer).iter().map(ToString::to_string).collect();
        assert_eq!(found, *expected, "{board} -> {answer:?}");
    }
}

proptest! {
    #![proptest_config(config("proptest-regressions/invariants.txt"))]

    #[test]
    fn an_edited_answer_is_accepted_only_if_it_equals_the_oracles(
        board in boards(1..=80),
        edits in prop::collection::vec((0..6, any::<Index>(), any::<Index>()), 0..3),
    ) {
        let right = oracle::next_states(board.as_str());
        let mut answer = right.clone();
        for (edit, a, b) in edits {
            if answer.is_empty() {
                answer.push(board.to_string());
            }
            let (i, j, cell) = (a.index(answer.len()), b.index(answer.len()), b.index(board.len()));
            match edit {
                0 => answer.swap(i, j),
                1 => answer[i] = answer[j].clone(),
                2 => drop(answer.remove(i)),
                3 => answer[i].push('-'),
                4 => answer[i].replace_range(cell..=cell, "+"),
                _ => answer[i].replace_range(cell..=cell, "-"),
            }
        }
        prop_assert_eq!(check(&board, &answer).is_empty(), answer == right);
    }
}
