//! The close of the report for people: a row for each candidate, what was skipped, and the totals.

use super::text::verdict;
use super::{COLUMNS, Fate, Findings, Item, Screen, Standing, inert, printable};
use crate::gate::outcome::{CheckEnd, Verdict};

/// The width of the columns before the candidate.
const LEFT: usize = 30;

/// A row's remark goes beside its candidate if it fits, and else on a line of its own.
pub fn table(run: &Findings, screen: Screen) -> String {
    let columns = screen.columns.unwrap_or(COLUMNS);
    let name = |item: &Item| {
        let line = item.entry.as_ref().map_or(String::new(), |(_, line)| format!(":{line}"));
        printable(&item.outcome.candidate) + &line
    };
    let widths = run.items.iter().map(|item| name(item).chars().count());
    let width = widths.filter(|width| LEFT + width + 20 <= columns).max().unwrap_or(0);
    let mut text = format!("{:7}  {:11}  {:>6}  candidate\n", "verdict", "problem", "time");
    for item in &run.items {
        let outcome = &item.outcome;
        let verdict = verdict(outcome.verdict(), 7, screen);
        let seconds = format!("{:.1}s", outcome.elapsed.as_secs_f64());
        let name = format!("{:width$}", name(item));
        let shown = if name.chars().count() > width { &screen.wrapped(&name, LEFT) } else { &name };
        let row = format!("{verdict}  {:11}  {seconds:>6}  {shown}", outcome.scope.problem.name());
        let remark = printable(&remark(item));
        if LEFT + name.chars().count() + 2 + remark.chars().count() <= columns || remark.is_empty()
        {
            text += format!("{row}  {remark}").trim_end();
        } else {
            text += &format!(
                "{}\n{:9}{}",
                row.trim_end(),
                "",
                shortened(&remark, columns.saturating_sub(9))
            );
        }
        text.push('\n');
    }
    inert(&text)
}

/// Why it did not pass, in a few words, or that a pass was cut short.
fn remark(item: &Item) -> String {
    let outcome = &item.outcome;
    let why = match &outcome.ending {
        CheckEnd::Fail(_) => format!("on {}", board(item)),
        CheckEnd::Pass(_) => if outcome.is_cut_short() { "cut short" } else { "" }.into(),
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
    match text.chars().count() <= width {
        true => text.into(),
        false => text.chars().take(width.saturating_sub(3)).chain("...".chars()).collect(),
    }
}

/// The board that it failed, if that is short.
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
        if skip.fate == Fate::Unchecked || skip.fate == Fate::Excluded && skip.line.is_some() {
            let line = format!("{} {}: {}", skip.fate.name(), skip.place(), skip.message);
            text += &(inert(&screen.wrapped(&printable(&line), 4)) + "\n");
        }
    }
    text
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
