use crate::{board, boards, counter, next_states};
use flip_game::Board;
use flip_game::gate::judge::{self, compare, judge_by, violations};
use flip_game::gate::problem::{Answer, Problem};
use flip_game::gate::scope::Scope;
use flip_game::gate::{
    candidate::{Batch, BatchEnd, Candidate, Mismatch, Objection},
    closure::Closure,
};

fn judge(scope: &Scope, board: &Board, answer: &Answer) -> Option<Mismatch> {
    judge::judge(scope, board, answer).err().map(|objection| match objection {
        Objection::Wrong(mismatch) => mismatch,
        Objection::Reference => panic!("the reference is at fault"),
    })
}

#[test]
fn fast_code_that_differs_from_the_oracle_is_the_fault_of_the_reference_whoever_agrees_with_it() {
    let (faulty, long) = (states(""), board("++----------"));
    let right = Problem::NextStates.expected(&long);
    for (board, answer) in [(&long, &right), (&long, &states("x")), (&board("++"), &faulty)] {
        assert_eq!(judge_by(&faulty, &next_states(), board, answer), Err(Objection::Reference));
    }
}

#[test]
fn moves_that_are_missing_repeated_out_of_order_or_no_pair_are_not_the_moves_of_a_board() {
    let are_right =
        |moves: &[usize]| judge::are_the_moves_of(&board("+++-"), moves.iter().copied());
    assert!(are_right(&[0, 1]));
    for wrong in [&[0][..], &[0, 0], &[1, 0], &[0, 2], &[0, 3]] {
        assert!(!are_right(wrong), "{wrong:?}");
    }
}

#[test]
fn a_fault_of_the_reference_is_said_with_its_board() {
    let message = judge::fault_of_the_reference(&board("+-"));
    assert!(message.starts_with("the reference is at fault") && message.ends_with("\"+-\""));
}

fn states(text: &str) -> Answer {
    Answer::States(text.split_whitespace().map(String::from).collect())
}

#[test]
fn answers_are_compared_as_multisets() {
    let cases = [
        ("++", "", "the only state is missing", "--", ""),
        ("+++", "--+", "1 of 2 states is missing", "+--", ""),
        ("++++", "+--+", "2 of 3 states are missing", "--++ ++--", ""),
        ("++", "-- --", "1 state is unexpected", "", "--"),
        ("++", "-- x -- --", "3 states are unexpected", "", "x -- --"),
        ("+++", "--+ --+", "1 of 2 states is missing, and 1 state is unexpected", "+--", "--+"),
    ];
    for (text, answer, message, missing, unexpected) in cases {
        let found = judge(&next_states(), &board(text), &states(answer)).unwrap();
        let found = (found.message, found.missing.join(" "), found.unexpected.join(" "));
        assert_eq!(found, (message.into(), missing.into(), unexpected.into()));
    }
}

#[test]
fn order_counts_only_when_it_is_asked_for() {
    let (any, ordered) = (next_states(), Scope { ordered: true, ..next_states() });
    let (text, reversed) = (board("+++"), states("+-- --+"));
    assert_eq!(judge(&any, &text, &reversed), None);
    assert_eq!(judge(&ordered, &text, &states("--+ +--")), None);
    assert_eq!(
        judge(&ordered, &text, &reversed).unwrap().message,
        "the states are right, but not left to right"
    );

    let broken = |scope| {
        violations(scope, &text, &states("+-- --+ --+"))
            .iter()
            .map(|v| v.name())
            .collect::<Vec<_>>()
    };
    assert_eq!(broken(&any), ["count", "distinct"]);
    assert_eq!(broken(&ordered), ["left-to-right", "count", "distinct"]);
}

#[test]
fn moves_are_judged_as_states_are() {
    let (scope, text) = (Scope { ordered: true, ..Scope::new(Problem::Positions) }, board("+++-"));
    let cases: [(&[usize], &str, &[&str]); 5] = [
        (&[0, 1], "", &[]),
        (&[1, 0], "the moves are right, but not left to right", &["left-to-right"]),
        (&[0], "1 of 2 moves is missing", &["count"]),
        (&[0, 0], "1 of 2 moves is missing, and 1 move is unexpected", &["distinct"]),
        (&[0, 9], "1 of 2 moves is missing, and 1 move is unexpected", &["two-changed"]),
    ];
    for (moves, message, broken) in cases {
        let answer = Answer::Moves(moves.to_vec());
        assert_eq!(judge(&scope, &text, &answer).unwrap_or_default().message, message);
        assert!(violations(&scope, &text, &answer).iter().map(|v| v.name()).eq(broken.to_vec()));
    }
}

#[test]
fn a_boolean_must_be_the_right_one_and_is_no_list() {
    let scope = Scope::new(Problem::CanWin);
    assert_eq!(judge(&scope, &board("++"), &Answer::Wins(true)), None);
    assert_eq!(
        judge(&scope, &board("++"), &Answer::Wins(false)).unwrap().message,
        "the answer is false, but the player to move wins by flipping the pair at 0"
    );
    assert!(judge(&scope, &board("+"), &Answer::Wins(true)).unwrap().message.contains("loses"));
    assert!(violations(&scope, &board("+"), &Answer::Wins(true)).is_empty());
    assert!(compare(&states(""), &Answer::Wins(false), false).is_some());
    assert!(compare(&Answer::Wins(false), &states(""), false).is_some());
}

#[test]
fn a_trial_counts_right_answers_and_stops_at_the_first_wrong_one() {
    let mut counter = counter(Problem::NextStates);
    let result = Closure::new(|_: &str| states(""))
        .run(&mut Batch::new(&boards("- + ++ +++"), &mut counter));
    let Err(BatchEnd::Failed(failure)) = result else { panic!("{result:?}") };
    assert_eq!((counter.counted, failure.suspects()), (2, &boards("++")[..]));
    assert_eq!((failure.boards, failure.actual), (boards("- + ++"), Some(states(""))));
}
