//! The report for programs.

use super::is_unprintable;
use crate::Board;
use crate::gate::outcome::{Diagnosis, Outcome};
use crate::gate::problem::Answer;
use serde_json::{Value, json};

pub fn render(outcomes: &[Outcome]) -> String {
    let document =
        json!({ "version": 1, "results": outcomes.iter().map(result).collect::<Value>() });
    // JSON allows DEL, the C1 controls and the like unescaped. They can only be inside strings.
    let mut text = String::new();
    for c in format!("{document:#}\n").chars() {
        if is_unprintable(c) && c != '\n' {
            text += &format!("\\u{:04x}", u32::from(c))
        } else {
            text.push(c)
        }
    }
    text
}

fn result(outcome: &Outcome) -> Value {
    json!({
        "candidate": outcome.candidate,
        "problem": outcome.scope.problem.name(),
        "verdict": outcome.verdict().name(),
        "cases": outcome.cases,
        "seed": outcome.scope.seed,
        "warnings": outcome.warnings,
        "message": outcome.message(),
        "failure": outcome.diagnosis().map(failure),
    })
}

fn failure(diagnosis: &Diagnosis) -> Value {
    let (shrunk, (board, earlier)) = (&diagnosis.shrunk, diagnosis.board_and_earlier());
    json!({
        "board": board.as_str(),
        "after": earlier.iter().map(Board::as_str).collect::<Value>(),
        "expected": diagnosis.expected.to_json(),
        "actual": shrunk.failure.actual.as_ref().map(Answer::to_json),
        "violations": diagnosis.violations.iter().map(|broken| broken.name()).collect::<Value>(),
        "hint": diagnosis.hint,
        "replay": diagnosis.replay,
        "stderr": shrunk.failure.stderr,
        "repeats": shrunk.repeats,
        "fully_shrunk": shrunk.finished,
        "located": shrunk.located,
    })
}
