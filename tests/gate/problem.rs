use crate::board;
use flip_game::gate::problem::{Answer, Problem};
use flip_game::gate::shapes::{every_board, pluses};
use serde_json::json;

#[test]
fn each_problem_has_its_words_and_its_longest_board() {
    let facts = Problem::ALL.map(|p| (p.name(), p.entry(), p.answer_type(), p.max_len()));
    let expected = [
        ("next-states", "generatePossibleNextMoves", "an array of strings", 500),
        ("can-win", "canWin", "true or false", 60),
        ("positions", "generatePossibleNextMoves", "an array of indexes", 500),
    ];
    assert_eq!(facts, expected);
}

#[test]
fn the_fast_answer_is_the_confirmed_one() {
    let answers = Problem::ALL.map(|problem| problem.expected(&board("+++-")).to_json());
    assert_eq!(answers, [json!(["--+-", "+---"]), json!(true), json!([0, 1])]);
    for problem in Problem::ALL {
        assert!(every_board(0..=8).all(|b| problem.confirmed(&b) == problem.expected(&b)));
    }
}

#[test]
fn minimax_is_not_asked_to_confirm_what_it_cannot_finish() {
    assert_eq!(Problem::CanWin.confirmed(&pluses(55)), Answer::Wins(false));
}

#[test]
fn the_size_of_an_answer_is_that_of_its_items_and_their_commas() {
    let sizes = Problem::ALL.map(|problem| problem.answer_bytes(&pluses(1000)));
    assert_eq!(sizes, [999 * 1003, 5, 999 * 5]);
}
