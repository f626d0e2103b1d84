//! Versions of a text with parts blanked out or added. Every line keeps its number.

use crate::solutions::read::languages::{Language, Redefinition, rust};
use crate::solutions::read::names;
use crate::solutions::read::outline::{Definition, Kind, Outline};
use crate::solutions::read::signature::each_parameter;
use crate::solutions::read::tokens::Token;
use regex::Regex;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::LazyLock;

/// A line that imports a test library, or hands a class to one.
static TEST_LIBRARY: LazyLock<Regex> = LazyLock::new(|| {
    let jvm =
        r"org\.(junit|testng|assertj|hamcrest)|junit\.framework|kotlin\.test|io\.kotest|@RunWith";
    let dotnet = r"NUnit|Xunit|VisualStudio\.TestTools|FluentAssertions|\[Test(Fixture|Class)";
    let node = r#"['"](chai|vitest|mocha|ava)['"]|@jest/globals|bun:test"#;
    let c_and_go = r"gtest/|gmock/|catch\.hpp|catch2/|doctest\.h|testify/";
    Regex::new(&[jvm, dotnet, node, c_and_go].join("|")).expect("it is valid")
});

pub fn blanked(text: &str, parts: impl IntoIterator<Item = Range<usize>>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for part in parts {
        for byte in bytes[part].iter_mut().filter(|byte| **byte != b'\n') {
            *byte = b' ';
        }
    }
    String::from_utf8(bytes).expect("whole characters were blanked")
}

/// The bytes of each line that `is_wanted`.
pub fn lines_where(text: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        if is_wanted(line.trim()) {
            lines.push(start..start + line.len());
        }
        start += line.len();
    }
    lines
}

/// The text in which `wanted` is the definition that counts, or `None` if it is so already.
///
/// Of each class or function that is defined several times, the nearest to `wanted` stays.
pub fn isolating(outline: &Outline, language: Language, wanted: &Definition) -> Option<String> {
    let mut namesakes: HashMap<_, Vec<&Definition>> = HashMap::new();
    for other in outline
        .definitions
        .iter()
        .filter(|other| !other.is_nested && !matches!(other.kind, Kind::Namespace | Kind::Closure))
    {
        let overloads = language.redefinition() == Redefinition::Overloads;
        let parameters = if overloads { each_parameter(&other.parameters) } else { Vec::new() };
        let types: Vec<_> = parameters.iter().map(|words| &words[..words.len() - 1]).collect();
        let implemented = (language == Language::Rust).then(|| rust::trait_of(outline, other));
        namesakes
            .entry((&other.owner, other.name, other.kind == Kind::Class, types, implemented))
            .or_default()
            .push(other);
    }
    let at = wanted.span.start;
    let holds_it = |other: &&Definition| other.span.contains(&at);
    // A compiler refuses two of a name wherever they stand, unless an `#if` leaves one out.
    let entries = outline.definitions.iter().filter(|other| names::is_entry_name(other.name));
    let entries: Vec<usize> = entries.map(|entry| entry.name_at).collect();
    let is_an_approach = |other: &&Definition| {
        !other.may_be_absent && entries.iter().any(|entry| other.span.contains(entry))
    };
    let has_a_rival = |group: &Vec<&Definition>| match language.redefinition() {
        Redefinition::Replaces => group[..group.len() - 1].iter().any(holds_it),
        Redefinition::Error | Redefinition::Overloads => {
            group.len() > 1 && (group.iter().any(holds_it) || group.iter().all(is_an_approach))
        }
    };
    if !namesakes.values().any(has_a_rival) {
        return None;
    }
    // A member of the class that stays is never given up for a nearer one of another class.
    let class =
        outline.definitions.iter().rfind(|other| other.kind == Kind::Class && holds_it(other));
    let distance = |other: &&&Definition| {
        let is_outside = class.is_some_and(|class| !class.span.contains(&other.span.start));
        (
            !holds_it(other),
            is_outside,
            other.span.start.abs_diff(at).min(other.span.end.abs_diff(at)),
        )
    };
    let mut unwanted = Vec::new();
    for group in namesakes.values() {
        let kept = group.iter().min_by_key(distance).map(|kept| &kept.span);
        let is_rival = |other: &&&Definition| {
            Some(&other.span) != kept && (other.kind != Kind::Binding || other.name == wanted.name)
        };
        unwanted.extend(group.iter().filter(is_rival).map(|other| outline.bytes(other)));
    }
    let mut text = blanked(outline.text, unwanted.clone());
    if language == Language::Python {
        // A block may not be empty, so a number stands in for each outermost statement.
        for part in &unwanted {
            if !unwanted.iter().any(|outer| outer.start < part.start && part.end <= outer.end) {
                text.replace_range(part.start..=part.start, "0");
            }
        }
    }
    let is_replaced = language.redefinition() == Redefinition::Replaces;
    let later = later_state(outline, wanted).filter(|_| is_replaced);
    Some(blanked(&text, later.map(|start| start..text.len())))
}

/// Where a variable that was set before `wanted` is set anew. An earlier version must not run on
/// the table or the memo of a later one, so its text ends there.
fn later_state(outline: &Outline, wanted: &Definition) -> Option<usize> {
    let mut earlier = HashSet::new();
    let at_the_margin =
        |token: &Token| token.starts_line && token.indent == outline.tokens[0].indent;
    for (at, token) in outline.tokens.iter().enumerate().filter(|(_, token)| at_the_margin(token)) {
        if let ["var" | "let" | "const", name, "=", ..] | [name, "=", ..] = outline.words[at..] {
            if at < wanted.span.start {
                earlier.insert(name);
            } else if at >= wanted.span.end && earlier.contains(name) {
                return Some(token.start);
            }
        }
    }
    None
}

/// A text without what only its author's tools could build.
pub struct Trimmed {
    pub text: String,
    /// Each part that has gone, in words.
    pub left_out: Vec<String>,
}

/// Leaves out all outside the marks of an editor's scaffold, or else the tests and `main`.
pub fn trimmed(outline: &Outline) -> Trimmed {
    without_scaffold(outline.text).unwrap_or_else(|| without_tests(outline))
}

fn without_scaffold(text: &str) -> Option<Trimmed> {
    let is_a_start =
        |line: &str| line.ends_with("@lc code=begin") || line.ends_with("@lc code=start");
    let start = lines_where(text, is_a_start).first()?.end;
    let end = lines_where(text, |line| line.ends_with("@lc code=end")).last()?.start;
    (start <= end).then(|| Trimmed {
        text: blanked(text, [0..start, end..text.len()]),
        left_out: vec!["all outside its @lc code marks".into()],
    })
}

fn without_tests(outline: &Outline) -> Trimmed {
    let mut parts: Vec<Range<usize>> = Vec::new();
    let mut left_out = Vec::new();
    for definition in &outline.definitions {
        let is_main =
            definition.kind == Kind::Function && definition.name.eq_ignore_ascii_case("main");
        let bytes = outline.bytes(definition);
        let is_gone_already = parts.last().is_some_and(|last| bytes.end <= last.end);
        if (definition.is_test || is_main) && !is_gone_already {
            parts.push(bytes);
            left_out.push(format!("{} on line {}", definition.name, definition.line));
        }
    }
    let imports = lines_where(outline.text, |line| TEST_LIBRARY.is_match(line));
    if !imports.is_empty() {
        left_out.push("the lines that name a test library".into());
    }
    Trimmed { text: blanked(outline.text, parts.into_iter().chain(imports)), left_out }
}

/// A compiler quotes a line over a caret, and the line may hold text that was `added` to it.
pub fn without_added(error: &str, added: &[&str]) -> String {
    let mut lines: Vec<String> = error.lines().map(String::from).collect();
    for index in 0..lines.len() {
        for text in added {
            let Some(at) = lines[index].find(text) else { continue };
            lines[index].replace_range(at..at + text.len(), "");
            if let Some(heading) = index.checked_sub(1) {
                lines[heading] = with_column_moved(&lines[heading], at, text.len());
            }
            let is_past_it = |caret: &&mut String| {
                caret.starts_with(&" ".repeat(at + text.len())) && caret.contains('^')
            };
            if let Some(caret) = lines.get_mut(index + 1).filter(is_past_it) {
                caret.replace_range(..text.len(), "");
            }
        }
    }
    lines.join("\n")
}

/// `heading` may name a column, as in `a.kt:1:60: `. Past `at`, that has moved by `len`.
fn with_column_moved(heading: &str, at: usize, len: usize) -> String {
    let moved = || {
        let (place, message) = heading.split_once(": ")?;
        let (line, column) = place.rsplit_once(':')?;
        line.rsplit_once(':')?.1.parse::<usize>().ok()?;
        let column = column.parse::<usize>().ok().filter(|&column| column > at + len)?;
        Some(format!("{line}:{}: {message}", column - len))
    };
    moved().unwrap_or_else(|| heading.into())
}
