//! Text that cannot be outlined: a language that is not taken, or the prose of a page.

use super::names::{self, Stem};
use super::tokens::plain_words;
use regex::bytes::Regex;
use std::sync::LazyLock;

/// The head of a function in any language. The last group that matches is its name.
static HEAD: LazyLock<Regex> = LazyLock::new(|| {
    let keyword = r"(?:^|[^`\w])(?:def|defn|define|fn|fun|func|function|proc|sub)[\s(*]+(\w+)";
    let with_body =
        r"(\w+)\s*\([^()]*\)[^`(){]*(?:\{|=>)|(?:bool|boolean|[>*\]])\s*(\w+)\s*\([^()]*\)\s*$";
    let with_value = r"(\w+)\s*=\s*(?:function|lambda|\(|\w+\s*=>)";
    Regex::new(&format!("(?-u){keyword}|{with_body}|{with_value}")).expect("the pattern is valid")
});

/// The index of the first line with a name that starts as one of LeetCode's two does. The other
/// names are also those of files, classes and variables.
pub fn mention(text: &str) -> Option<usize> {
    let is_leetcodes = |word| matches!(names::stem(word), Some(Stem::Long | Stem::CanWin));
    text.lines().position(|line| plain_words(line).any(is_leetcodes))
}

/// The index of each line that looks like the definition of an entry, in any language.
pub fn definitions(text: &str) -> Vec<usize> {
    let is_telling = |name: &str| names::stem(name).is_some_and(|stem| stem != Stem::NextStates);
    let defines = |line: &str| {
        let mut names =
            HEAD.captures_iter(line.as_bytes()).filter_map(|head| head.iter().flatten().last());
        plain_words(line).any(is_telling) && names.any(|name| is_telling(&line[name.range()]))
    };
    text.lines().enumerate().filter(|(_, line)| defines(line)).map(|(index, _)| index).collect()
}

/// Whether a line looks like the head of a function, whatever its name.
pub fn is_a_head(line: &str) -> bool {
    line.contains('(') && HEAD.is_match(line.as_bytes())
}

pub fn spells_a_plus(text: &str) -> bool {
    ["\"+", "'+", "?+", "\\+", "++\""].iter().any(|plus| text.contains(plus))
}
