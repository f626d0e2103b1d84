//! The report for programs.

use super::{Expectation, Fate, Findings, Item, Skip, is_unprintable};
use crate::Board;
use crate::gate::coverage::Coverage;
use crate::gate::outcome::Diagnosis;
use crate::gate::problem::Answer;
use serde_json::{Value, json};

pub fn render(run: &Findings) -> String {
    printed(&json!({
        "version": 1,
        "results": run.items.iter().map(result).collect::<Value>(),
        "skipped": run.skipped.iter().map(|skip| row(skip, "reason")).collect::<Value>(),
        "errors": run.errors,
    }))
}

/// For `--list`: a report with no results, which has every line under `listed`.
pub fn of_list(lines: &[Skip]) -> String {
    let skips = lines.iter().filter(|line| Fate::SKIPPED.contains(&line.fate));
    printed(&json!({
        "version": 1,
        "results": [],
        "skipped": skips.map(|skip| row(skip, "reason")).collect::<Value>(),
        "listed": lines.iter().map(|line| row(line, "fate")).collect::<Value>(),
    }))
}

fn printed(document: &Value) -> String {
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

fn row(skip: &Skip, key_of_fate: &str) -> Value {
    json!({ "path": skip.path, "line": skip.line, key_of_fate: skip.fate.name(), "message": skip.message })
}

fn result(item: &Item) -> Value {
    let outcome = &item.outcome;
    let (entry, line) = item.entry.clone().unzip();
    json!({
        "candidate": outcome.candidate,
        "entry": entry,
        "line": line,
        "problem": outcome.scope.problem.name(),
        "verdict": outcome.verdict().name(),
        "known_failure": item.expectation != Expectation::ToPass,
        "cases": outcome.cases,
        "seconds": outcome.elapsed.as_millis() as f64 / 1000.0,
        "seed": outcome.scope.seed,
        "warnings": outcome.warnings,
        "message": outcome.message(),
        "coverage": outcome.coverage.as_ref().map(coverage),
        "failure": outcome.diagnosis().map(failure),
    })
}

fn coverage(coverage: &Coverage) -> Value {
    json!({
        "min_len": coverage.shortest,
        "max_len": coverage.longest,
        "largest_answer": coverage.largest_answer,
        "answer_cap_bytes": coverage.answer_cap,
        "pattern_width": coverage.pattern_width,
        "games": coverage.games.as_ref().map(|games| games.different),
        "pinned_run": coverage.games.as_ref().map(|games| games.pinned_run),
        "longest_run": coverage.games.as_ref().map(|games| games.longest_run),
        "harder": coverage.games.as_ref().map(|games| json!({
            "answered": games.harder.answered,
            "total": games.harder.total,
            "first_unanswered": games.harder.first_unanswered.as_ref().map(Board::as_str),
        })),
        "exhaustive": coverage.exhaustive.as_ref().map(|exhaustive| json!({
            "answered": exhaustive.answered,
            "total": exhaustive.total,
        })),
    })
}

fn failure(diagnosis: &Diagnosis) -> Value {
    let shrunk = &diagnosis.shrunk;
    let (board, earlier) = diagnosis.board_and_earlier();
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
