//! Renderings of an [`Outcome`](super::outcome::Outcome).

mod findings;
pub mod github;
#[cfg(feature = "cli")]
pub mod json;
#[cfg(feature = "cli")]
pub mod junit;
pub mod runs;
pub mod summary;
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
