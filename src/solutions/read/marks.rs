//! What stands beside a definition: its annotations, and an `#if` around it.

use super::tokens::{is_listed, is_word};

const TEST_ANNOTATIONS: &str = "test rstest Test ParameterizedTest RepeatedTest Before After \
    BeforeEach AfterEach BeforeAll AfterAll BeforeClass Fact Theory TestMethod TestCase fixture";

/// `head` is the words of a definition that come before its name. `names` are between spaces, and
/// each is the last part of a path: `Test` stands for `@org.junit.Test`, but not for `@With(Test)`.
pub fn has_annotation(head: &[&str], names: &str) -> bool {
    // One follows `@`, or the bracket of C#'s `[Fact]` and Rust's `#[test]`.
    let annotations = head.split(|word| matches!(*word, "@" | "[")).skip(1);
    annotations.filter_map(last_part_of_path).any(|name| is_word(name) && is_listed(name, names))
}

/// `c`, for words that start with `a.b.c` or `a::b::c`.
fn last_part_of_path<'w>(mut words: &[&'w str]) -> Option<&'w str> {
    while let [_, ".", rest @ ..] | [_, ":", ":", rest @ ..] = words {
        words = rest;
    }
    words.first().copied()
}

pub fn is_marked_as_a_test(head: &[&str]) -> bool {
    has_annotation(head, TEST_ANNOTATIONS)
        || head.windows(4).any(|four| four == ["cfg", "(", "test", ")"])
}

/// For each line, whether it is in a branch of an `#if`. An include guard is no branch.
pub fn lines_in_a_branch(text: &str) -> Vec<bool> {
    let mut depth: usize = 0;
    let mut previous = "";
    let mut lines = Vec::new();
    for line in text.split('\n') {
        let directive = line.trim_start().strip_prefix('#').unwrap_or_default().trim_start();
        let is_a_guard = previous.starts_with("ifndef") && directive.starts_with("define");
        if directive.starts_with("if") {
            depth += 1;
        } else if directive.starts_with("endif") || is_a_guard {
            depth = depth.saturating_sub(1);
        }
        lines.push(depth > 0);
        previous = directive;
    }
    lines
}
