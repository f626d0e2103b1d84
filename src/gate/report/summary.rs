//! The close of the report for people: a row for each candidate, what was skipped, and the totals.

use super::text::verdict;
use super::{Findings, Item, Reason, Standing, inert, printable};

pub fn table(run: &Findings, colour: bool) -> String {
    let mut text = format!(
        "{:7}  {:11}  {:>7}  {:>8}  {:16}  candidate\n",
        "verdict", "problem", "cases", "time", "board"
    );
    for item in &run.items {
        let outcome = &item.outcome;
        let verdict = verdict(outcome.verdict(), 7, colour);
        let name = printable(&item.place());
        let problem = outcome.scope.problem.name();
        let cases = outcome.cases;
        let board = board(item);
        let seconds = outcome.elapsed.as_secs_f64();
        let note = item.note().map_or(String::new(), |note| format!(" ({note})"));
        text += &format!(
            "{verdict}  {problem:11}  {cases:7}  {seconds:6.1} s  {board:16}  {name}{note}\n"
        );
    }
    inert(&text)
}

/// The board that it failed, if that is short.
pub(super) fn board(item: &Item) -> String {
    match item.outcome.diagnosis().map(|diagnosis| diagnosis.board_and_earlier().0) {
        Some(board) if board.is_empty() || board.len() > 16 => format!("({} cells)", board.len()),
        Some(board) => board.to_string(),
        None => String::new(),
    }
}

/// A line for each skip that is unchecked.
pub fn unchecked(run: &Findings) -> String {
    let unchecked = run.skipped.iter().filter(|skip| skip.reason == Reason::Unchecked);
    unchecked
        .map(|skip| {
            inert(&printable(&format!("unchecked {}: {}", skip.place(), skip.message))) + "\n"
        })
        .collect()
}

pub fn totals(run: &Findings) -> String {
    let count = |standing| run.items.iter().filter(|item| item.standing() == standing).count();
    let passed = count(Standing::Passed);
    let failed = count(Standing::Failed);
    let broken = count(Standing::Broken);
    let mut text = format!("{passed} passed, {failed} failed, {broken} could not be run");
    if count(Standing::Excused) > 0 {
        text += &format!(", {} known to fail", count(Standing::Excused));
    }
    let mut reasons = Vec::new();
    for reason in [Reason::Unchecked, Reason::Excluded, Reason::Other] {
        let skips = run.skipped.iter().filter(|skip| skip.reason == reason).count();
        let is_refused = run.strict && reason == Reason::Unchecked;
        let refusal = if is_refused { ", which --strict refuses" } else { "" };
        if skips > 0 {
            reasons.push(format!("{skips} {}{refusal}", reason.name()));
        }
    }
    if !reasons.is_empty() {
        text += &format!(", {} skipped ({})", run.skipped.len(), reasons.join(", "));
    }
    if !run.errors.is_empty() {
        text += ", and the run has an error";
    }
    text + "\n"
}
