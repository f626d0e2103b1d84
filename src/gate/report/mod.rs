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

pub use findings::{Expectation, Fate, Findings, Item, Skip, Standing};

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
    text.split_inclusive('\n').map(inert_line).collect()
}

fn inert_line(line: &str) -> String {
    let line = line.replace("##[", r"##\u{5b}");
    if line.trim_start().starts_with("::") { line.replacen(':', r"\u{3a}", 1) } else { line }
}

/// The columns that a report keeps to, where it is not told those of a terminal.
const COLUMNS: usize = 80;

/// `text` broken between words to fit `columns` less `indent`, with that indent from its second line on.
fn wrapped(text: &str, indent: usize, columns: usize) -> String {
    let options = textwrap::Options::new(columns.saturating_sub(indent));
    let lines = textwrap::wrap(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation));
    lines.join(&format!("\n{:indent$}", ""))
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
        let characters: Vec<char> = line.replace('\t', "    ").trim_end().chars().collect();
        let pieces = characters.chunks(columns - indent).map(String::from_iter);
        if characters.is_empty() { vec![String::new()] } else { pieces.collect() }
    }
}
