//! What a few shapes of body say about a definition.

use super::outline::{Definition, Outline};
use super::tokens::{LITERAL, is_word};

/// Words that take a lambda and give data, as in `boards.map(s => ...)` and `max(key=lambda ...)`.
const LAMBDA_USERS: &str = "key map flatMap filter forEach find findIndex some every from reduce \
    sort toSorted then defaultdict setTimeout setInterval Promise";

/// Whether a binding is given a lambda, perhaps through a wrapper such as `memoize`.
pub fn holds_a_lambda(outline: &Outline, binding: &Definition) -> bool {
    let value = &outline.body(binding)[1..];
    let is_lambda = |pair: &[&str]| matches!(pair, ["lambda" | "function", _] | ["=" | "-", ">"]);
    let is_used_up = |at: usize| LAMBDA_USERS.split(' ').any(|user| value[..at].contains(&user));
    value.windows(2).position(is_lambda).is_some_and(|at| !is_used_up(at))
}

/// Whether it calls `name` with something that may be a board, and does not just hand it on.
pub fn applies(outline: &Outline, definition: &Definition, name: &str) -> bool {
    let may_be_a_board = |word: &str| word == LITERAL || word.starts_with(char::is_alphabetic);
    let mut triples = outline.body(definition).windows(3);
    triples.any(|words| words[..2] == [name, "("] && may_be_a_board(words[2]))
}

/// Whether all that a function does is return a truth or an empty list.
pub fn is_a_stub(outline: &Outline, function: &Definition) -> bool {
    match statements(outline, function) {
        [start @ .., "[", "]"] | [start @ .., "True" | "False" | "true" | "false"] => {
            only_returns(start)
        }
        _ => false,
    }
}

/// Whether all that a function does is `return other(board)`.
pub fn only_forwards(outline: &Outline, function: &Definition) -> bool {
    let is_parameter = |name: &&str| *name != "self" && function.parameters.contains(name);
    match statements(outline, function) {
        [start @ .., "(", name, ")"]
        | [start @ .., "(", "*", name, ")"]
        | [start @ .., "(", name, "[", "0", "]", ")"] => {
            is_parameter(name) && only_returns(start) && !start.iter().any(is_parameter)
        }
        _ => false,
    }
}

/// The words after its parameters, without those that only close it.
fn statements<'o, 'a>(outline: &'o Outline<'a>, function: &Definition) -> &'o [&'a str] {
    let mut words = outline.body(function).get(function.parameters.len() + 2..).unwrap_or_default();
    while let [rest @ .., ";" | "}"] = words {
        words = rest;
    }
    words
}

/// Whether these words can be no more than a result's type, a `return` and the path of a name.
fn only_returns(words: &[&str]) -> bool {
    let punctuation = ["(", ")", "{", ".", ":", "-", "=", "<", ">", "[", "]", "&"];
    let is_plain = |word: &&str| punctuation.contains(word) || is_word(word);
    let does_more = |word: &&str| ["if", "for", "while", "not", "and", "or", "in"].contains(word);
    words.iter().all(is_plain) && !words.iter().any(does_more)
}
