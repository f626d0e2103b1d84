//! A small file of cases, for tests that cannot run the gate.

use super::mistakes::known;
use super::problem::{Answer, Problem};
use super::shapes::{joined, lone_run, pluses};
use crate::Board;

/// An id, a board, and the mistake that it is there to catch.
type Case = (String, Board, &'static str);

/// The file, with one case a line. No text in it needs escaping.
pub fn render(problem: Problem) -> String {
    let lines: Vec<String> = cases(problem)
        .map(|(id, board, catches)| {
            let answer = match problem.confirmed(&board) {
                Answer::States(states) => format!("{states:?}").replace(' ', ""),
                Answer::Wins(wins) => wins.to_string(),
            };
            format!(r#"{{"id":"{id}","board":"{board}","answer":{answer},"catches":"{catches}"}}"#)
        })
        .collect();
    format!(
        "{{\"version\":1,\"problem\":\"{}\",\"cases\":[\n{}\n]}}\n",
        problem.name(),
        lines.join(",\n")
    )
}

fn cases(problem: Problem) -> impl Iterator<Item = Case> {
    let witnesses = known(problem).into_iter().map(|m| (m.id.into(), m.witness, m.hint));
    witnesses.chain(match problem {
        Problem::NextStates => more_next_states(),
        Problem::CanWin => more_can_win(),
    })
}

fn more_next_states() -> Vec<Case> {
    let mut cases = vec![
        ("no-moves".into(), lone_run(1, 0..0), "null or an unset size stands for no moves"),
        ("lone-pluses".into(), joined(&[1, 1]), "pluses that are not adjacent are flipped"),
        ("order".into(), joined(&[2, 0, 3]), "states are not left to right"),
    ];
    for len in [32, 64, 128, 256, 500] {
        let board = (0..len).map(|cell| cell < 2 || cell + 3 >= len).collect();
        cases.push((
            format!("full-{len}"),
            board,
            "a mask or buffer of this size has no room to spare",
        ));
    }
    cases.push(("index-8".into(), lone_run(259, 255..259), "a position is kept in 8 bits"));
    cases.push(("after-long".into(), joined(&[3, 1]), "a buffer keeps the end of a longer board"));
    cases.push(("again".into(), joined(&[3, 1]), "a cache or shared list spoils a second call"));
    cases
}

fn more_can_win() -> Vec<Case> {
    let mut cases = vec![("no-pluses".into(), lone_run(2, 0..0), "minuses are taken for a move")];
    for run in 2..=20 {
        cases.push((format!("run-{run}"), pluses(run), "a single run is misjudged"));
    }
    for runs in [
        &[7, 2][..],
        &[4, 4],
        &[6, 4],
        &[6, 4, 2],
        &[8, 3],
        &[12, 4],
        &[3, 3, 3],
        &[5, 2],
        &[14, 6],
    ] {
        let name: Vec<String> = runs.iter().map(usize::to_string).collect();
        let catches = "runs are combined by a rule of thumb, not by Grundy value";
        cases.push((format!("runs-{}", name.join("-")), joined(runs), catches));
    }
    cases.push(("full-60".into(), lone_run(60, 56..60), "cells past the 32nd are lost"));
    cases
}
