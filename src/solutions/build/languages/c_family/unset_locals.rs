//! Gives each `bool` and `int` that is declared without a value a random one.
//!
//! The compiler fills unset locals with a value that no program wants. A `bool` has no such value,
//! and GCC makes it false, which is just what a forgotten `= false` needs. A flag in an `int` that is
//! tested with `== 1` or `> 0` is served as well. With a value that varies, an answer that rests on
//! it comes out wrong on some board, and any other stays right.

use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::{Kind, Outline};
use crate::solutions::read::tokens::{group, is_word, until};
use regex::Regex;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// `text` with a call of the driver after each such declaration, on its line.
pub fn scrambled(text: &str) -> String {
    let outline = &Outline::new(text, 1, Language::Cpp.syntax());
    let mut calls = BTreeMap::new();
    for function in outline.definitions.iter().filter(|other| other.kind == Kind::Function) {
        // The compiler may run such a function, and cannot call ours.
        let head = &outline.words[function.span.start..function.name_at];
        if head.contains(&"constexpr") || head.contains(&"consteval") {
            continue;
        }
        let mut at = function.name_at;
        while at < function.span.end {
            let rest = &outline.words[at..function.span.end];
            if let Some((names, len)) = declaration(outline.words[at.saturating_sub(1)], rest) {
                let call = if rest[0] == "int" { setting_an_int } else { setting_bools };
                let end = outline.tokens[at + len].end;
                calls.insert(end, names.into_iter().map(call).collect::<String>());
            }
            at += local_type(rest).unwrap_or(1);
        }
    }
    let mut edited = String::new();
    let mut copied = 0;
    for (end, calls) in calls {
        edited += &text[copied..end];
        edited += &calls;
        copied = end;
    }
    edited + &text[copied..]
}

fn setting_bools(name: &str) -> String {
    format!(" flip_game_unset(&{name}, sizeof {name});")
}

/// It takes no address, since the sanitizers make that slow, and a search has many such locals.
fn setting_an_int(name: &str) -> String {
    format!(" {name} = flip_game_unset_int();")
}

/// A compiler quotes the line of an error, and should show it as it was written.
pub fn without_calls(error: &str) -> String {
    static CALL: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r" (\w+ = )?flip_game_unset\w*\([^)]*\);").expect("it is valid")
    });
    CALL.replace_all(error, "").into()
}

/// If `words` start with a declaration of `bool`s or `int`s: those that get no value, and the index
/// of its `;`. An array of `int` is left to the compiler.
fn declaration<'w>(previous: &str, words: &[&'w str]) -> Option<(Vec<&'w str>, usize)> {
    if !matches!(previous, ";" | "{" | "}" | ":") || !matches!(words[0], "bool" | "_Bool" | "int") {
        return None;
    }
    let mut names = Vec::new();
    let mut rest = &words[1..];
    loop {
        let (&name, mut after) = rest.split_first()?;
        while words[0] != "int" && after.starts_with(&["["]) {
            after = group(after).1;
        }
        // Among a template's arguments a comma parts no names.
        let may_be_a_type =
            words[..words.len() - rest.len()].contains(&"<") && after.starts_with(&[","]);
        if is_word(name) && matches!(after, ["," | ";", ..]) && !may_be_a_type {
            names.push(name);
        }
        // Over any value, to the next name or the end.
        while !matches!(*after.first()?, "," | ";") {
            after = match after[0] {
                "(" | "[" | "{" => group(after).1,
                // It was the condition of a `for`, and no statement.
                ")" | "}" => return None,
                _ => &after[1..],
            };
        }
        if after[0] == ";" {
            return Some((names, words.len() - after.len()));
        }
        rest = &after[1..];
    }
}

/// The number of words in the type that `words` start by defining. Its fields are no locals.
fn local_type(words: &[&str]) -> Option<usize> {
    if !matches!(words[0], "struct" | "class" | "union") {
        return None;
    }
    let body = &words[until(words, &["{", ";", "=", ")"]).len()..];
    body.starts_with(&["{"]).then(|| words.len() - group(body).1.len())
}
