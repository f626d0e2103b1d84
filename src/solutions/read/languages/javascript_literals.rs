//! JavaScript's regular expressions and templates, whose ends depend on the code around and in them.

use crate::solutions::read::tokens::{LITERAL, Token, is_word, quoted, slash_comment};

/// After any other word, a slash divides.
const BEFORE_A_VALUE: [&str; 13] = [
    "return",
    "typeof",
    "case",
    "in",
    "of",
    "instanceof",
    "void",
    "delete",
    "throw",
    "yield",
    "await",
    "else",
    "do",
];

pub fn literal(rest: &str, before: &[Token]) -> Option<usize> {
    match rest.as_bytes() {
        [b'`', ..] => Some(template(rest)),
        [b'/', ..] if !ends_in_a_value(before) => regular_expression(rest),
        _ => quoted(rest),
    }
}

/// A slash after a value divides it. So, for our purpose, does that of JSX's `</tag>`.
fn ends_in_a_value(tokens: &[Token]) -> bool {
    let is_a_value = |token: &Token| {
        is_word(token.text) && !BEFORE_A_VALUE.contains(&token.text)
            || [")", "]", LITERAL].contains(&token.text)
    };
    match tokens {
        [] => false,
        // `count++`.
        [.., first, second] if matches!((first.text, second.text), ("+", "+") | ("-", "-")) => true,
        // TypeScript's `value!`.
        [.., value, mark] if mark.text == "!" => is_a_value(value) && value.end == mark.start,
        // `range.in`: a member may be named like a keyword.
        [.., dot, member] if dot.text == "." && is_word(member.text) => true,
        [.., last] => is_a_value(last) || last.text == "<",
    }
}

/// `None` if no other slash on its line could end it, so that it is none.
fn regular_expression(rest: &str) -> Option<usize> {
    let bytes = rest.as_bytes();
    let mut is_in_a_class = false;
    let mut at = 1;
    while at < bytes.len() && bytes[at] != b'\n' {
        match bytes[at] {
            b'\\' => at += 1,
            b'[' => is_in_a_class = true,
            b']' => is_in_a_class = false,
            b'/' if !is_in_a_class => return Some(at + 1),
            _ => {}
        }
        at += 1;
    }
    let end = at.min(bytes.len());
    bytes[1..end].contains(&b'/').then_some(end)
}

/// What is open at some place in a template.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Open {
    Text,
    /// A `${`, or a brace in the code after one.
    Code,
}

/// The length of the template that `rest` starts with. Its `${ }` may hold others.
fn template(rest: &str) -> usize {
    let mut open = vec![Open::Text];
    let mut at = 1;
    while let Some(&innermost) = open.last()
        && at < rest.len()
    {
        let mut len = 1;
        match (innermost, &rest.as_bytes()[at..]) {
            (Open::Text, [b'\\', ..]) => len = 2,
            (Open::Text, [b'$', b'{', ..]) => {
                open.push(Open::Code);
                len = 2;
            }
            (Open::Text, [b'`', ..]) | (Open::Code, [b'}', ..]) => drop(open.pop()),
            (Open::Code, [b'`', ..]) => open.push(Open::Text),
            (Open::Code, [b'{', ..]) => open.push(Open::Code),
            (Open::Code, [b'"' | b'\'' | b'/', ..]) => len = inside_a_template(rest, at),
            _ => {}
        }
        at += len;
    }
    at.min(rest.len())
}

/// The length of the string, comment or regular expression at `at`. There are no tokens here, so
/// the character before a slash says whether it divides.
fn inside_a_template(template: &str, at: usize) -> usize {
    let (before, rest) = template.split_at(at);
    let expects_a_value =
        before.trim_end().ends_with(['(', ',', '=', ':', '?', '&', '|', '!', '{']);
    let comment_or_string = slash_comment(rest).or_else(|| quoted(rest));
    match comment_or_string {
        None if expects_a_value => regular_expression(rest).unwrap_or(1),
        len => len.unwrap_or(1),
    }
}
