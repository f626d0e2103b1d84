//! The close of the report for people: a row for each candidate, what was skipped, and the totals.

use super::text::verdict;
use super::{COLUMNS, Fate, Findings, Item, Screen, Standing, inert, printable};
use crate::gate::outcome::{CheckEnd, Verdict};

/// The width of the columns before the candidate.
const LEFT: usize = 30;

/// A name widens the column of candidates only if it leaves this much for a remark.
const ROOM_FOR_A_REMARK: usize = 20;

/// A remark on a line of its own starts under the problem.
const REMARK_INDENT: usize = 9;

/// A row for each candidate, under a heading.
pub fn table(run: &Findings, screen: Screen) -> String {
    let columns = screen.columns.unwrap_or(COLUMNS);
    let widths = run.items.iter().map(|item| name(item).chars().count());
    let fitting = widths.filter(|width| LEFT + width + ROOM_FOR_A_REMARK <= columns);
    let name_width = fitting.max().unwrap_or(0);
    let mut text = format!("{:7}  {:11}  {:>6}  candidate\n", "verdict", "problem", "time");
    for item in &run.items {
        text += &row(item, name_width, screen);
        text.push('\n');
    }
    inert(&text)
}

/// Its remark goes beside its candidate if it fits, and else on a line of its own.
fn row(item: &Item, name_width: usize, screen: Screen) -> String {
    let columns = screen.columns.unwrap_or(COLUMNS);
    let outcome = &item.outcome;
    let verdict = verdict(outcome.verdict(), 7, screen);
    let seconds = format!("{:.1}s", outcome.elapsed.as_secs_f64());
    let name = format!("{:name_width$}", name(item));
    let width = name.chars().count();
    let name = if width > name_width { screen.wrapped(&name, LEFT) } else { name };
    let row = format!("{verdict}  {:11}  {seconds:>6}  {name}", outcome.scope.problem.name());
    let remark = printable(&remark(item));
    if remark.is_empty() || LEFT + width + 2 + remark.chars().count() <= columns {
        return format!("{row}  {remark}").trim_end().into();
    }
    let remark = shortened(&remark, columns.saturating_sub(REMARK_INDENT));
    format!("{}\n{:REMARK_INDENT$}{remark}", row.trim_end(), "")
}

/// The candidate, with its line if it has one.
fn name(item: &Item) -> String {
    let line = item.entry.as_ref().map_or(String::new(), |(_, line)| format!(":{line}"));
    printable(&item.outcome.candidate) + &line
}

/// Why it did not pass, in a few words, or that a pass was cut short.
fn remark(item: &Item) -> String {
    let outcome = &item.outcome;
    let why = match &outcome.ending {
        CheckEnd::Fail(_) => format!("on {}", board(item)),
        CheckEnd::Pass(_) if outcome.is_cut_short() => "cut short".into(),
        CheckEnd::Pass(_) => String::new(),
        CheckEnd::Error(message) | CheckEnd::OutOfTime(message) => {
            message.lines().next().unwrap_or("").into()
        }
    };
    match item.note() {
        Some(note) if outcome.verdict() == Verdict::Pass => note.into(),
        Some(note) => format!("({note}) {why}"),
        None => why,
    }
}

fn shortened(text: &str, width: usize) -> String {
    if text.chars().count() <= width {
        return text.into();
    }
    text.chars().take(width.saturating_sub("...".len())).chain("...".chars()).collect()
}

/// The board that it failed if that is short, and else its length.
pub(super) fn board(item: &Item) -> String {
    match item.outcome.diagnosis().map(|diagnosis| diagnosis.board_and_earlier().0) {
        Some(board) if board.is_empty() || board.len() > 16 => format!("{} cells", board.len()),
        Some(board) => board.to_string(),
        None => String::new(),
    }
}

/// A line for each skip that is unchecked, or that a comment excludes. A whole file is excluded only
/// by whoever runs the gate, who need not be told.
pub fn skips(run: &Findings, screen: Screen) -> String {
    let mut text = String::new();
    for skip in &run.skipped {
        if skip.fate == Fate::Unchecked || (skip.fate == Fate::Excluded && skip.line.is_some()) {
            let line = format!("{} {}: {}", skip.fate.name(), skip.place(), skip.message);
            text += &(inert(&screen.wrapped(&printable(&line), 4)) + "\n");
        }
    }
    text
}

/// The last line of the report.
pub fn totals(run: &Findings) -> String {
    let count = |standing| run.items.iter().filter(|item| item.standing() == standing).count();
    let passed = count(Standing::Passed);
    let failed = count(Standing::Failed);
    let broken = count(Standing::Broken);
    let mut text = format!("{passed} passed, {failed} failed, {broken} could not be run");
    if count(Standing::StallsExcused) > 0 {
        text += &format!(", {} known to fail", count(Standing::StallsExcused));
    }
    let mut counts = Vec::new();
    for fate in Fate::SKIPPED {
        let skips = run.skipped.iter().filter(|skip| skip.fate == fate).count();
        let is_refused = run.strict && fate == Fate::Unchecked;
        let refusal = if is_refused { ", which --strict refuses" } else { "" };
        if skips > 0 {
            counts.push(format!("{skips} {}{refusal}", fate.name()));
        }
    }
    if !counts.is_empty() {
        text += &format!(", {} skipped ({})", run.skipped.len(), counts.join(", "));
    }
    if !run.errors.is_empty() {
        text += ", and the run has an error";
    }
    text + "\n"
}
