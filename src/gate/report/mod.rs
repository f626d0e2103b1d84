//! Renderings of an [`Outcome`](super::outcome::Outcome).

mod excerpt;
mod findings;
#[cfg(feature = "cli")]
pub(crate) mod github;
#[cfg(feature = "cli")]
pub(crate) mod json;
#[cfg(feature = "cli")]
pub(crate) mod junit;
mod pass;
pub(crate) mod runs;
#[cfg(feature = "cli")]
pub(crate) mod summary;
pub mod text;

pub use findings::{Expectation, Findings, Item, Reason, Skip, Standing};

/// Whether a character could steer a terminal, or is not allowed in XML.
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// `text` as one line, with each unprintable character but the tab as an escape such as `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut line = String::new();
    for c in text.chars() {
        if is_unprintable(c) && c != '\t' { line.extend(c.escape_default()) } else { line.push(c) }
    }
    line
}

/// `text` with nothing that a CI runner would take for a command: `::` at the start of a line, or
/// `##[` anywhere.
pub fn inert(text: &str) -> String {
    let mend = |line: &str| {
        let line = line.replace("##[", r"##\u{5b}");
        if line.trim_start().starts_with("::") { line.replacen(':', r"\u{3a}", 1) } else { line }
    };
    text.split_inclusive('\n').map(mend).collect()
}

/// The columns that a report keeps to, where it is not told those of a terminal.
const COLUMNS: usize = 80;

/// `parts` in as few lines of `width` characters as hold them.
fn filled<'a>(parts: impl IntoIterator<Item = &'a str>, width: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    for part in parts {
        let fits = |line: &&mut String| {
            line.is_empty() || line.chars().count() + part.trim_end().chars().count() <= width
        };
        match lines.last_mut().filter(fits) {
            Some(line) => *line += part,
            None => lines.push(part.into()),
        }
    }
    lines
}

/// `text` broken between words to fit `columns` less `indent`, with that indent from its second line on.
fn wrapped(text: &str, indent: usize, columns: usize) -> String {
    let width = columns.saturating_sub(indent);
    let words = text.split_inclusive(' ').flat_map(|word| cut(word, width));
    let lines = filled(words, width);
    let lines: Vec<_> = lines.iter().map(|line| line.trim_end()).collect();
    lines.join(&format!("\n{:indent$}", ""))
}

/// `text` in pieces of `width` characters. Spaces at its end take no room.
fn cut(mut text: &str, width: usize) -> Vec<&str> {
    let mut pieces = Vec::new();
    while let Some((at, _)) = text.trim_end().char_indices().nth(width.max(1)) {
        pieces.push(&text[..at]);
        text = &text[at..];
    }
    pieces.push(text);
    pieces
}

/// Where a report is shown.
#[derive(Clone, Copy, Default)]
pub struct Screen {
    pub has_colour: bool,
    /// Those of a terminal, at least 40. Elsewhere a message stays on one line, where a search can find it.
    pub columns: Option<usize>,
}

impl Screen {
    /// On a terminal, `text` broken between words, with `indent` from its second line on.
    pub fn wrapped(self, text: &str, indent: usize) -> String {
        self.columns.map_or_else(|| text.into(), |columns| wrapped(text, indent, columns))
    }

    /// On a terminal, a line that a candidate printed, cut to fit beside `indent` columns.
    fn pieces(self, line: &str, indent: usize) -> Vec<String> {
        let Some(columns) = self.columns else { return vec![line.into()] };
        cut(&line.replace('\t', "    "), columns - indent).into_iter().map(String::from).collect()
    }
}
