//! Which function of a text calls which.

use super::outline::{Definition, Kind, Outline};
use super::signature::each_parameter;
use super::tokens::{group, is_word, plain_words};
use std::collections::{HashMap, HashSet};

/// For each definition, the indexes of those that it calls.
pub fn callees(outline: &Outline) -> Vec<Vec<usize>> {
    let mut namesakes: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, definition) in outline.callables().filter(|(_, own)| !own.is_local()) {
        namesakes.entry(definition.name).or_default().push(index);
    }
    let of_caller = |caller: &Definition| {
        let mut callees = Vec::new();
        for name in names_called(outline, caller) {
            let mut meant = namesakes.get(name).cloned().unwrap_or_default();
            let is_near = |&index: &usize| outline.definitions[index].owner == caller.owner;
            if meant.iter().any(is_near) {
                meant.retain(is_near);
            }
            if name == caller.name && caller.kind == Kind::Function {
                meant.retain(|&index| calls_overload(outline, caller, &outline.definitions[index]));
            }
            callees.extend(meant);
        }
        callees
    };
    outline.definitions.iter().map(of_caller).collect()
}

/// The names that a function calls or hands on. A variable that shares a function's name is neither.
pub fn names_called<'a>(outline: &Outline<'a>, caller: &Definition<'a>) -> HashSet<&'a str> {
    let mut called = HashSet::new();
    let mut mentioned = HashSet::new();
    let mut variables: HashSet<&str> = caller.parameters.iter().copied().collect();
    if !caller.is_callable() {
        return called;
    }
    // What comes before its name may be a decorator, or the function that it is another name for.
    for at in caller.span.clone().filter(|&at| at != caller.name_at) {
        let names = match outline.words[at + 1..] {
            ["(", ..] | [".", "call" | "apply" | "bind", ..] => &mut called,
            ["=", "=", ..] => &mut mentioned,
            ["=" | "." | "[" | "in" | "of", ..] | [":", "=", ..] => &mut variables,
            _ => &mut mentioned,
        };
        names.insert(outline.words[at]);
    }
    called.extend(mentioned.difference(&variables));
    called
}

/// A function that uses its own name means itself, unless the arguments suit a namesake.
fn calls_overload(outline: &Outline, caller: &Definition, namesake: &Definition) -> bool {
    let takes_several = each_parameter(&namesake.parameters).len() > 1;
    let words = &outline.words[caller.name_at + 1..caller.span.end];
    let mut calls = (0..words.len()).filter(|&at| words[at..].starts_with(&[caller.name, "("]));
    (caller.takes != namesake.takes || namesake.parameters.contains(&"*"))
        && calls.any(|at| (each_parameter(group(&words[at + 1..]).0).len() > 1) == takes_several)
}

/// Whether all that a function does is `return other(board)`.
pub fn only_forwards(outline: &Outline, function: &Definition) -> bool {
    let after_head = function.name_at + function.parameters.len() + 2;
    let mut body = outline.words.get(after_head..function.span.end).unwrap_or_default();
    while let [rest @ .., ";" | "}"] = body {
        body = rest;
    }
    let is_parameter = |name: &&str| *name != "self" && function.parameters.contains(name);
    let start = match body {
        [start @ .., "(", name, ")"]
        | [start @ .., "(", "*", name, ")"]
        | [start @ .., "(", name, "[", "0", "]", ")"]
            if is_parameter(name) =>
        {
            start
        }
        _ => return false,
    };
    let plain = ["return", "(", ")", "{", ".", ":", "-", "=", "<", ">", "[", "]", "&"];
    let is_plain = |word: &&str| plain.contains(word) || is_word(word);
    let does_more = |word: &&str| ["if", "for", "while", "not", "and", "or", "in"].contains(word);
    start.iter().all(is_plain) && !start.iter().any(does_more) && !start.iter().any(is_parameter)
}

/// The functions that prepare what `users` read: constructors, and those that are called on a line
/// which fills a variable from outside the users, such as a table.
pub fn preparers(outline: &Outline, users: &[&Definition]) -> Vec<usize> {
    if users.is_empty() {
        return Vec::new();
    }
    let mut read: HashSet<&str> = HashSet::new();
    for user in users {
        let words = &outline.words[user.span.clone()];
        let assigned = words
            .windows(3)
            .filter(|three| three[1] == "=" && three[2] != "=")
            .map(|three| three[0]);
        let own: HashSet<&str> = assigned.chain(user.parameters.iter().copied()).collect();
        read.extend(words.iter().filter(|word| is_word(word) && !own.contains(*word)));
    }
    let mut called: HashSet<&str> = HashSet::new();
    let mut start = 0;
    for line in outline.tokens.chunk_by(|_, next| !next.starts_line) {
        let words = &outline.words[start..start + line.len()];
        start += line.len();
        if let ["const" | "let" | "var", variable, "=", ..]
        | [variable, "=" | "[", ..]
        | [variable, ".", "append" | "push", ..] = words
            && read.contains(variable)
        {
            called.extend(words);
        }
    }
    let prepares = |own: &Definition| {
        own.is_constructor() || own.kind == Kind::Function && called.contains(&own.name)
    };
    outline.callables().filter(|(_, own)| prepares(own)).map(|(index, _)| index).collect()
}

/// Marks `starts`, and all that they call in any number of steps.
pub fn reachable(callees: &[Vec<usize>], mut starts: Vec<usize>) -> Vec<bool> {
    let mut is_reached = vec![false; callees.len()];
    while let Some(index) = starts.pop() {
        if !std::mem::replace(&mut is_reached[index], true) {
            starts.extend(&callees[index]);
        }
    }
    is_reached
}

/// The names that `functions` call and that the text does not define, and the words of its imports.
pub fn borrowed<'a>(
    outline: &Outline<'a>,
    functions: impl Iterator<Item = &'a Definition<'a>>,
) -> HashSet<String> {
    let mut names: HashSet<&str> = functions.flat_map(|own| names_called(outline, own)).collect();
    let is_import = |line: &&str| ["import", "require", "include"].iter().any(|w| line.contains(w));
    names.extend(outline.text.lines().filter(is_import).flat_map(plain_words));
    for (_, own) in outline.callables() {
        names.remove(own.name);
    }
    names.into_iter().map(String::from).collect()
}
