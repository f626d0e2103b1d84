//! Which function of a text calls which.

use super::outline::{Definition, Kind, Outline};
use super::signature::each_parameter;
use super::tokens::{group, is_word};
use std::collections::{HashMap, HashSet};

/// A call means at most this many namesakes, the nearest. That keeps the time linear.
const MOST_NAMESAKES: usize = 16;

/// Both lists follow the outline's definitions, and hold their indexes. None calls itself here.
pub struct Calls {
    pub callees: Vec<Vec<usize>>,
    pub callers: Vec<Vec<usize>>,
}

impl Calls {
    pub fn new(outline: &Outline) -> Self {
        let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
        for (index, function) in outline.callables().filter(|(_, function)| !function.is_nested()) {
            by_name.entry(function.name).or_default().push(index);
        }
        let none = vec![Vec::new(); outline.definitions.len()];
        let mut calls = Self { callees: none.clone(), callers: none };
        let may_call = |(_, caller): &(_, &Definition)| caller.is_callable() || caller.is_test;
        for (index, caller) in outline.definitions.iter().enumerate().filter(may_call) {
            for name in names_used(outline, caller, |name| by_name.contains_key(name)) {
                for callee in meant(outline, index, nearest(&by_name[name], index)) {
                    calls.callees[index].push(callee);
                    calls.callers[callee].push(index);
                }
            }
        }
        calls
    }
}

/// Those of the sorted `indexes` that lie around `index`.
pub fn nearest(indexes: &[usize], index: usize) -> &[usize] {
    let start = indexes.partition_point(|&other| other < index).saturating_sub(MOST_NAMESAKES / 2);
    &indexes[start..indexes.len().min(start + MOST_NAMESAKES)]
}

/// Which of some namesakes the definition at `index` means: those of its own class, if any is.
fn meant(outline: &Outline, index: usize, namesakes: &[usize]) -> Vec<usize> {
    let caller = &outline.definitions[index];
    let is_beside = |&other: &usize| outline.definitions[other].owner == caller.owner;
    let mut meant = namesakes.to_vec();
    if meant.iter().any(is_beside) {
        meant.retain(is_beside);
    }
    meant.retain(|&other| {
        let callee = &outline.definitions[other];
        let is_recursion = callee.name == caller.name && caller.kind == Kind::Function;
        other != index && (!is_recursion || calls_overload(outline, caller, callee))
    });
    meant
}

/// A function that uses its own name means itself, unless the arguments suit a namesake.
fn calls_overload(outline: &Outline, caller: &Definition, namesake: &Definition) -> bool {
    let takes_several = each_parameter(&namesake.parameters).len() > 1;
    let words = &outline.body(caller)[1..];
    let mut calls = (0..words.len()).filter(|&at| words[at..].starts_with(&[caller.name, "("]));
    (caller.takes != namesake.takes || namesake.parameters.contains(&"*"))
        && calls.any(|at| (each_parameter(group(&words[at + 1..]).0).len() > 1) == takes_several)
}

/// The wanted names that a function calls or hands on. A variable of such a name is neither.
pub fn names_used<'a>(
    outline: &Outline<'a>,
    user: &Definition,
    is_wanted: impl Fn(&str) -> bool,
) -> HashSet<&'a str> {
    let mut called = HashSet::new();
    let mut mentioned = HashSet::new();
    let mut variables = HashSet::new();
    // What comes before its name may be a decorator, or the function that it is another name for.
    for at in user.span.clone().filter(|&at| at != user.name_at) {
        let word = outline.words[at];
        if !is_word(word) || !is_wanted(word) {
            continue;
        }
        let names = match outline.words[at + 1..] {
            ["(", ..] | [".", "call" | "apply" | "bind", ..] => &mut called,
            _ if user.parameters.contains(&word) => &mut variables,
            ["=", "=", ..] => &mut mentioned,
            ["=" | "." | "[" | "in" | "of", ..] | [":", "=", ..] => &mut variables,
            _ => &mut mentioned,
        };
        names.insert(word);
    }
    called.extend(mentioned.difference(&variables));
    called
}

/// Marks `starts`, and all that `edges` lead to from them in any number of steps.
pub fn reachable(edges: &[Vec<usize>], starts: impl IntoIterator<Item = usize>) -> Vec<bool> {
    let mut to_visit = Vec::from_iter(starts);
    let mut is_reached = vec![false; edges.len()];
    while let Some(index) = to_visit.pop() {
        if !is_reached[index] {
            is_reached[index] = true;
            to_visit.extend(&edges[index]);
        }
    }
    is_reached
}

/// Marks `starts`, what they call, and what prepares the things that those read.
pub fn needed_by(outline: &Outline, calls: &Calls, starts: Vec<usize>) -> Vec<bool> {
    let is_called = reachable(&calls.callees, starts.clone());
    if starts.is_empty() {
        return is_called;
    }
    let users = outline.definitions.iter().zip(is_called).filter(|(_, is_called)| *is_called);
    let fillers = fillers(outline, users.map(|(user, _)| user));
    let preparers = outline.callables().filter(|(_, function)| {
        function.is_constructor()
            || function.kind == Kind::Function && fillers.contains(function.name)
    });
    reachable(&calls.callees, preparers.map(|(index, _)| index).chain(starts))
}

/// The words of the lines that fill a variable which `users` read from outside, such as a table.
fn fillers<'a>(
    outline: &Outline<'a>,
    users: impl Iterator<Item = &'a Definition<'a>>,
) -> HashSet<&'a str> {
    let mut read: HashSet<&str> = HashSet::new();
    for user in users {
        let words = &outline.words[user.span.clone()];
        let assignments = words.windows(3).filter(|three| three[1] == "=" && three[2] != "=");
        let assigned = assignments.map(|three| three[0]);
        let locals: HashSet<&str> = assigned.chain(user.parameters.iter().copied()).collect();
        read.extend(words.iter().filter(|word| is_word(word) && !locals.contains(*word)));
    }
    let mut fillers = HashSet::new();
    for words in outline.lines() {
        if let ["const" | "let" | "var", variable, "=", ..]
        | [variable, "=" | "[", ..]
        | [variable, ".", "append" | "push", ..] = words
            && read.contains(variable)
        {
            fillers.extend(words);
        }
    }
    fillers
}
