//! The report for GitHub Actions: annotations on files, and a table for the step's summary.

use super::{Fate, Findings, Item, Screen, Skip, Standing, printable, summary, text};

/// The most rows in the table. What did not pass comes first.
const MOST_ROWS: usize = 50;

/// GitHub's runner keeps this many characters of an annotation. No text has fewer bytes than characters.
const MOST_BYTES: usize = 4096;

const CUT: &str = "  ... the rest is in the log ...\n";

/// Gives the path by which the repository knows a file that the report names.
pub type InRepository<'a> = &'a dyn Fn(&str) -> String;

/// `text` with no line that the problem matcher of `actions/setup-go` would mark as an error. It takes
/// any `.go:` that a space follows, with or without a line and a column between. Those of the other
/// `setup-*` actions need a compiler's own words.
pub fn unmatched(text: &str) -> String {
    text.replace(".go:", ".go :")
}

/// Nothing for an item that passes, or is known to fail.
pub fn of_item(item: &Item, in_repository: InRepository) -> String {
    if matches!(item.standing(), Standing::Passed | Standing::StallsExcused) {
        return String::new();
    }
    let outcome = &item.outcome;
    let file = item.is_file.then(|| in_repository(&outcome.candidate));
    let line = item.entry.as_ref().map(|(_, line)| *line);
    let title =
        format!("flip-game: {} ({})", outcome.verdict().name(), outcome.scope.problem.name());
    annotation(
        "error",
        file,
        line,
        &title,
        fitted(text::render(item, Screen::default())).trim_end(),
    )
}

/// A report that is too long keeps its first lines and its replay, which is of use only whole.
fn fitted(report: String) -> String {
    if report.len() <= MOST_BYTES {
        return report;
    }
    let (start, replay) = match split_at_replay(&report) {
        Some((start, replay)) if replay.len() + CUT.len() < MOST_BYTES => (start, replay),
        _ => (report.as_str(), ""),
    };
    let room = MOST_BYTES - CUT.len() - replay.len() - "\n".len();
    format!("{}\n{CUT}{replay}", first_lines(start, room))
}

/// What comes before a report's replay, and the replay itself. Only warnings can follow it.
fn split_at_replay(report: &str) -> Option<(&str, &str)> {
    let (before, rest) = report.split_at(report.find("\n  replay ")? + 1);
    let end = rest.find("\n  warning ").map_or(rest.len(), |at| at + 1);
    Some((before, &rest[..end]))
}

/// The whole lines that fit in `room` bytes, or a part of the first if none does.
fn first_lines(text: &str, room: usize) -> &str {
    let cuts = text.char_indices().map(|(at, _)| at);
    let fitting = &text[..cuts.take_while(|&at| at <= room).last().unwrap_or(0)];
    fitting.rsplit_once('\n').map_or(fitting, |(lines, _)| lines)
}

/// Nothing unless it is unchecked.
pub fn of_skip(skip: &Skip, run: &Findings, in_repository: InRepository) -> String {
    if skip.fate != Fate::Unchecked {
        return String::new();
    }
    let level = if run.standing_of(skip) == Standing::Broken { "error" } else { "warning" };
    let file = Some(in_repository(&skip.path));
    annotation(level, file, skip.line, "flip-game: unchecked", &printable(&skip.message))
}

pub fn of_error(error: &str) -> String {
    annotation("error", None, None, "flip-game: error", &printable(error))
}

/// The workflow command that marks a line of a file, or with no file the whole run.
fn annotation(
    level: &str,
    file: Option<String>,
    line: Option<usize>,
    title: &str,
    text: &str,
) -> String {
    let place = file.map_or(String::new(), |file| {
        format!("file={},line={},", escape_property(&file), line.unwrap_or(1))
    });
    format!("::{level} {place}title={}::{}\n", escape_property(title), escape_data(text))
}

fn escape_data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn escape_property(text: &str) -> String {
    printable(&escape_data(text)).replace(':', "%3A").replace(',', "%2C")
}

/// In Markdown.
pub fn step_summary(run: &Findings) -> String {
    let (passes, others): (Vec<_>, Vec<_>) =
        run.items.iter().partition(|item| item.standing() == Standing::Passed);
    let unchecked = run.skipped.iter().filter(|skip| skip.fate == Fate::Unchecked);
    let mut rows: Vec<String> = others.into_iter().map(row_of_item).collect();
    rows.extend(run.errors.iter().map(|error| row(["error", error, "", "", ""])));
    rows.extend(unchecked.map(|skip| row(["unchecked", &skip.place(), "", "", ""])));
    rows.extend(passes.into_iter().map(row_of_item));
    let more = match rows.len().saturating_sub(MOST_ROWS) {
        0 => String::new(),
        more => format!("\n{more} more rows are in the log.\n"),
    };
    rows.truncate(MOST_ROWS);
    let head = "| verdict | candidate | problem | board | time |\n|---|---|---|---|---|";
    format!("\n### flip-game\n\n{}\n{head}\n{}{more}", summary::totals(run), rows.concat())
}

fn row_of_item(item: &Item) -> String {
    let outcome = &item.outcome;
    let note = item.note().map_or(String::new(), |note| format!(" ({note})"));
    row([
        &format!("{}{note}", outcome.verdict().name()),
        &item.place(),
        outcome.scope.problem.name(),
        &summary::board(item),
        &format!("{:.1} s", outcome.elapsed.as_secs_f64()),
    ])
}

fn row(cells: [&str; 5]) -> String {
    format!("| {} |\n", cells.map(escape_markdown).join(" | "))
}

/// As a character reference, no punctuation means anything to Markdown or HTML.
fn escape_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).chars() {
        if c.is_ascii_punctuation() && !"+-./".contains(c) {
            escaped += &format!("&#{};", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}
