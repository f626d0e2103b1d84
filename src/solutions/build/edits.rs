//! Versions of a text with parts blanked out or added. Every line keeps its number.

use crate::solutions::read::outline::{Kind, Outline};
use regex::Regex;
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

/// A compiler quotes a line over a caret, and the line may hold text that we `added` to it. This
/// takes that text out, and moves the caret below and the column above back by as much.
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
