//! What stands beside a definition: its annotations, and an `#if` around it.

use super::tokens::is_word;

const OF_A_TEST: &str = "test rstest Test ParameterizedTest RepeatedTest Before After BeforeEach \
    AfterEach BeforeAll AfterAll BeforeClass Fact Theory TestMethod TestCase fixture";

/// `head` is the words of a definition that come before its name. `names` are between spaces, and
/// each is the last part of a path: `Test` stands for `@org.junit.Test`, but not for `@With(Test)`.
pub fn has_annotation(head: &[&str], names: &str) -> bool {
    head.split(|word| matches!(*word, "@" | "[")).skip(1).any(|mut path| {
        while let [_, ".", rest @ ..] | [_, ":", ":", rest @ ..] = path {
            path = rest;
        }
        path.first().is_some_and(|last| is_word(last) && names.split(' ').any(|name| name == *last))
    })
}

pub fn is_marked_as_a_test(head: &[&str]) -> bool {
    has_annotation(head, OF_A_TEST) || head.windows(4).any(|four| four == ["cfg", "(", "test", ")"])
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
