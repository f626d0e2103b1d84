//! Slips of syntax that keep an entry out of the outline. The toolchain has the last word on them.

use super::foreign;
use super::names::{self, Stem};
use super::outline::{Definition, Kind, Outline};
use super::tokens::{End, group, is_word, plain_words};
use std::collections::HashSet;

/// Words that may stand before a call which a block follows.
const BEFORE_A_CALL: &str = "if elif else while for in not and or match switch case when with \
    range return await assert print lambda new";

/// The entries' names that a slip may have kept from being read as definitions.
pub fn hidden_entries<'a>(outline: &Outline<'a>) -> Vec<&'a str> {
    let mut hidden = if outline.end == End::Unclosed {
        plain_words(outline.text).collect()
    } else if !outline.is_balanced {
        let not_members = outline.words.windows(2).filter(|pair| pair[0] != ".");
        not_members.map(|pair| pair[1]).collect()
    } else {
        outline.lines().filter_map(name_in_a_head).collect::<Vec<_>>()
    };
    // With a bracket astray, even a function that was read may have been misread.
    let is_sound = outline.is_sound();
    let known = outline.definitions.iter().filter(|other| is_sound || other.kind == Kind::Class);
    let known: HashSet<&str> = known.map(|definition| definition.name).collect();
    hidden.retain(|name| names::is_entry_name(name) && !known.contains(name));
    hidden
}

/// The lines that define one of LeetCode's two functions to the eye, and none by the outline, where
/// the text gives cause for doubt. Each comes with its number.
pub fn lost_definitions<'a>(outline: &Outline<'a>) -> Vec<(usize, &'a str)> {
    let is_sound = outline.is_sound()
        && !outline.definitions.iter().any(|other| is_a_misplaced_entry(outline, other));
    if is_sound && !outline.text.contains("\\\n") {
        return Vec::new();
    }
    let trusted = outline.definitions.iter().filter(|other| is_sound || !other.is_nested);
    let entries = trusted.filter(|other| names::is_entry_name(other.name));
    let found: HashSet<usize> = entries.map(|entry| entry.line).collect();
    let lines: Vec<&str> = outline.text.lines().collect();
    let mut lost = Vec::new();
    for index in foreign::definitions(outline.text) {
        let (number, line) = (outline.first_line + index, lines[index].trim_start());
        // In C, a comment that ends in a backslash takes the next line with it.
        let is_joined_on = lines[..index].last().is_some_and(|above| above.ends_with('\\'));
        let is_a_comment = line.starts_with(['/', '*', '#']);
        let is_leetcodes = plain_words(line)
            .any(|word| matches!(names::stem(word), Some(Stem::Long | Stem::CanWin)));
        let is_in_doubt = is_joined_on || !is_sound;
        if is_in_doubt && is_leetcodes && !is_a_comment && !found.contains(&number) {
            lost.push((number, line));
        }
    }
    lost
}

/// What seems to be inside a function, and yet starts at the margin, is seldom inside it.
fn is_a_misplaced_entry(outline: &Outline, function: &Definition) -> bool {
    let name = outline.tokens[function.name_at];
    let earlier = outline.tokens[..function.name_at].iter().rev();
    let mut on_its_line = earlier.take_while(|token| token.line == name.line);
    function.is_nested
        && name.indent == 0
        && names::is_exact_entry_name(name.text)
        && on_its_line.all(|token| token.text != "{")
}

/// The name on a line that reads like the head of a function, whatever its keyword: `Def f(s):`.
fn name_in_a_head<'a>(line: &[&'a str]) -> Option<&'a str> {
    let (words, rest) = line.split_at(line.iter().take_while(|word| is_word(word)).count());
    let is_a_call = BEFORE_A_CALL.split(' ').any(|keyword| words.contains(&keyword));
    let opens_a_body = match group(rest).1 {
        [".", ..] | [.., ";"] => false,
        // Its opening brace is missing.
        [] => words.contains(&"function"),
        // Without a body, this is the result's type of an abstract method.
        [":", after @ ..] if words.contains(&"fun") || after.len() == 1 => after.contains(&"{"),
        after => after.contains(&":") || after.contains(&"{"),
    };
    words.last().copied().filter(|_| rest.starts_with(&["("]) && !is_a_call && opens_a_body)
}
