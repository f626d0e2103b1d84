//! Text that cannot be outlined: a language that is not taken, or the prose of a page.

use super::names;
use super::tokens::plain_words;
use regex::bytes::Regex;
use std::sync::LazyLock;

/// The index of the first line that has an entry's name.
pub fn mention(text: &str) -> Option<usize> {
    text.lines().position(|line| plain_words(line).any(names::is_like_an_entry))
}

/// The index of each line that looks like the definition of an entry, in any language.
pub fn definitions(text: &str) -> Vec<usize> {
    static HEAD: LazyLock<Regex> = LazyLock::new(|| {
        let keyword = r"(?:^|[^`\w])(?:def|defn|define|fn|fun|func|function|proc|sub)[\s(*]+(\w+)";
        let with_body =
            r"(\w+)\s*\([^()]*\)[^`(){]*(?:\{|=>)|(?:bool|boolean|[>*\]])\s*(\w+)\s*\([^()]*\)\s*$";
        let with_value = r"(\w+)\s*=\s*(?:function|lambda|\(|\w+\s*=>)";
        Regex::new(&format!("(?-u){keyword}|{with_body}|{with_value}"))
            .expect("the pattern is valid")
    });
    let defines = |line: &str| {
        let mut names =
            HEAD.captures_iter(line.as_bytes()).filter_map(|head| head.iter().flatten().last());
        names.any(|name| names::is_like_an_entry(&line[name.range()]))
    };
    let lines = text.lines().enumerate().filter(|(_, line)| mention(line).is_some());
    lines.filter(|(_, line)| defines(line)).map(|(index, _)| index).collect()
}

pub fn has_a_function(text: &str) -> bool {
    static FUNCTION: LazyLock<Regex> = LazyLock::new(|| {
        let pattern =
            r"(?-u)\b(?:def|defn|define|fn|fun|func|function|proc|sub)[\s(]+\w+\s*[(\[{=]|\)\s*\{";
        Regex::new(pattern).expect("the pattern is valid")
    });
    FUNCTION.is_match(text.as_bytes())
}

pub fn spells_cells(text: &str) -> bool {
    ["\"+", "'+", "?+", "\\+", "++\""].iter().any(|cells| text.contains(cells))
}
