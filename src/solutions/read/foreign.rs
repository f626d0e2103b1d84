//! Text that cannot be outlined: a language that is not taken, or the prose of a page.

use super::names::{self, Stem};
use super::tokens::plain_words;
use regex::bytes::Regex;
use std::sync::LazyLock;

/// The head of a function in any language. The last group that matches is its name.
static HEAD: LazyLock<Regex> = LazyLock::new(|| {
    // `def name`.
    let keyword = r"(?:^|[^`\w])(?:def|defn|define|fn|fun|func|function|proc|sub)[\s(*]+(\w+)";
    // `name(s) {` and `name(s) =>`, or `bool name(s)` with its brace on the next line.
    let with_body =
        r"(\w+)\s*\([^()]*\)[^`(){]*(?:\{|=>)|(?:bool|boolean|[>*\]])\s*(\w+)\s*\([^()]*\)\s*$";
    // `name = lambda`.
    let with_value = r"(\w+)\s*=\s*(?:function|lambda|\(|\w+\s*=>)";
    Regex::new(&format!("(?-u){keyword}|{with_body}|{with_value}")).expect("the pattern is valid")
});

/// The index of the first line with a name that starts as one of LeetCode's two does. The other
/// names are also those of files, classes and variables.
pub fn line_with_an_entry_name(text: &str) -> Option<usize> {
    let is_leetcodes = |word| matches!(names::stem(word), Some(Stem::Long | Stem::CanWin));
    text.lines().position(|line| plain_words(line).any(is_leetcodes))
}

/// The index of each line that looks like the definition of an entry, in any language.
pub fn definitions(text: &str) -> Vec<usize> {
    let lines = text.lines().enumerate();
    lines.filter(|(_, line)| defines_an_entry(line)).map(|(index, _)| index).collect()
}

fn defines_an_entry(line: &str) -> bool {
    // Few lines have such a name at all, and those need no search for heads.
    if !plain_words(line).any(is_telling_name) {
        return false;
    }
    let heads = HEAD.captures_iter(line.as_bytes());
    let mut names = heads.filter_map(|groups| groups.iter().flatten().last());
    names.any(|name| is_telling_name(&line[name.range()]))
}

/// Any entry's name but `nextStates`, which programs have that know nothing of the game.
fn is_telling_name(name: &str) -> bool {
    names::stem(name).is_some_and(|stem| stem != Stem::NextStates)
}

/// Whether a line looks like the head of a function, whatever its name.
pub fn is_a_head(line: &str) -> bool {
    line.contains('(') && HEAD.is_match(line.as_bytes())
}

/// Whether a plus stands in a literal: in quotes, or as Elixir's `?+` or Clojure's `\+`.
pub fn spells_a_plus(text: &str) -> bool {
    ["\"+", "'+", "?+", "\\+", "++\""].iter().any(|plus| text.contains(plus))
}
