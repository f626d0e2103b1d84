//! What the report says of the edits that a text needed.

use crate::solutions::read::languages::{Language, Redefinition};
use crate::solutions::read::outline::{Definition, Outline};

/// The parts that a warning names before it only counts the rest.
const MOST_NAMED: usize = 3;

/// `error` is what the toolchain said of the whole text.
pub fn on_leaving_out(parts: &[String], error: &str) -> String {
    let mut named = parts[..parts.len().min(MOST_NAMED)].join(", ");
    if parts.len() > MOST_NAMED {
        named += &format!(" and {} more", parts.len() - MOST_NAMED);
    }
    let cause: String = first_complaint(error).chars().take(300).collect();
    format!("the file does not build whole, and was checked without {named}: {cause}")
}

/// The first line of `error` is our own heading.
fn first_complaint(error: &str) -> &str {
    let mut said = error.lines().skip(1).map(str::trim).filter(|line| !line.is_empty());
    let with_the_word = said.clone().find(|line| line.to_lowercase().contains("error"));
    with_the_word.or_else(|| said.next()).unwrap_or(error)
}

/// `version` is the text in which `function` counts. `None` if that is the text as it was written.
pub fn on_namesakes(
    outline: &Outline,
    language: Language,
    function: &Definition,
    version: &str,
) -> Option<String> {
    let mut lines = outline.text.lines().zip(version.lines());
    let line = outline.first_line + lines.position(|(written, built)| written != built)?;
    let blanked =
        format!("other versions were blanked out for this check, the first on line {line}");
    if language.redefinition() == Redefinition::Replaces && !function.may_be_absent {
        let advice = "Delete the one that is an old version, or mark it flip-game: skip";
        Some(format!(
            "a later definition replaces this one when the file is loaded, so {blanked}. {advice}"
        ))
    } else {
        Some(blanked)
    }
}
