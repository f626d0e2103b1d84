//! The report for programs.

use super::is_unprintable;
use crate::Board;
use crate::gate::outcome::{Failure, Outcome};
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
        "verdict": outcome.verdict.name(),
        "cases": outcome.cases,
        "seed": outcome.scope.seed,
        "warnings": outcome.warnings,
        "message": outcome.message,
        "failure": outcome.failure.as_ref().map(failure),
    })
}

fn failure(failure: &Failure) -> Value {
    json!({
        "board": failure.board.as_str(),
        "after": failure.after.iter().map(Board::as_str).collect::<Value>(),
        "expected": answer(&failure.expected),
        "actual": failure.actual.as_ref().map(answer),
        "violations": failure.violations.iter().map(|invariant| invariant.name()).collect::<Value>(),
        "hint": failure.hint,
        "replay": failure.replay,
        "stderr": failure.stderr,
        "repeats": failure.repeats,
        "fully_shrunk": failure.fully_shrunk,
    })
}

fn answer(answer: &Answer) -> Value {
    match answer {
        Answer::States(states) => json!(states),
        Answer::Wins(wins) => json!(wins),
    }
}
