//! What a few shapes of body say about a definition.

use super::outline::{Definition, Kind, Layout, Outline};
use super::tokens::{LITERAL, from_first, group, is_listed};
use std::collections::HashSet;

/// Words that take a lambda and give data, as in `boards.map(s => ...)` and `max(key=lambda ...)`.
const LAMBDA_USERS: &str = "key map flatMap filter forEach find findIndex some every from reduce \
    sort toSorted then defaultdict setTimeout setInterval Promise";

/// The words of a body that is still to be written.
const FILLERS: &str = "pass . … \" } ; raise NotImplementedError ( )";

/// Whether it is a function, or a name that is given a lambda, perhaps through one such as `memoize`.
pub fn is_a_function(outline: &Outline, definition: &Definition) -> bool {
    definition.kind == Kind::Function || is_given_a_lambda(&outline.body(definition)[1..])
}

/// `value` is the words after a name.
fn is_given_a_lambda(value: &[&str]) -> bool {
    // C++'s `= [&](string s)`.
    if value.starts_with(&["=", "["]) && group(&value[1..]).1.starts_with(&["("]) {
        return true;
    }
    // By its keyword, or by its arrow.
    let lambda = value.windows(2).position(|pair| {
        matches!(pair, ["lambda" | "function" | "func" | "fun", _] | ["=" | "-", ">"])
    });
    lambda.is_some_and(|at| !value[..at].iter().any(|word| is_listed(word, LAMBDA_USERS)))
}

/// Whether a function has no body, or one with nothing but `pass`, `...`, a docstring or the like.
pub fn is_empty(outline: &Outline, function: &Definition, layout: Layout) -> bool {
    let words = &outline.body(function)[1..];
    let body = match layout {
        // Python's parameters may have colons of their own.
        Layout::Indentation if words.starts_with(&["("]) => group(words).1,
        // Its body is an expression, as in `fun canWin(s: String) = solve(s)`.
        _ if words.contains(&"=") && !words.contains(&"{") => return false,
        _ => words,
    };
    let opener = if layout == Layout::Indentation { ":" } else { "{" };
    let mut statements = from_first(body, &[opener]).iter().skip(1);
    // Without its colon or its indentation, a body is not where it is sought.
    let next = outline.words.get(function.span.end);
    let is_cut_off =
        words.ends_with(&[":"]) && !matches!(next, None | Some(&"def" | &"class" | &"@"));
    function.kind == Kind::Function
        && !words.contains(&"return")
        && !is_cut_off
        && statements.all(|word| is_listed(word, FILLERS))
}

/// Whether it leaves its body to a subclass: by an annotation, by Python's `...`, or by saying so.
/// LeetCode would call one of a class `Solution`, so there it is an unfinished solution.
pub fn is_abstract(outline: &Outline, function: &Definition) -> bool {
    let words = outline.body(function);
    // The error may be raised with a message, or with empty brackets.
    let words = words
        .strip_suffix(&["(", LITERAL, ")"])
        .or(words.strip_suffix(&["(", ")"]))
        .unwrap_or(words);
    // Right after the head's colon, or after a docstring.
    let is_a_placeholder = matches!(
        words,
        [.., ":" | LITERAL, ".", ".", "."] | [.., ":" | LITERAL, "raise", "NotImplementedError"]
    );
    let is_leetcodes = function.owner.is_empty() || function.owner.starts_with("Solution");
    function.is_marked_abstract || is_a_placeholder && !words.contains(&"return") && !is_leetcodes
}

/// How the lines start that an editor, or a generator of folders, writes before any solution.
const SCAFFOLD: &str =
    "package import from use using namespace public class struct impl pub pass \" { } )";

/// Whether a text does nothing yet: it has only comments, imports, and empty classes and functions.
pub fn is_a_placeholder(outline: &Outline, layout: Layout) -> bool {
    let mut in_functions = HashSet::new();
    for function in outline.callables() {
        if !is_empty(outline, function, layout) {
            return false;
        }
        in_functions.extend(function.span.clone());
    }
    let mut line_starts = outline.tokens.iter().enumerate().filter(|(_, token)| token.starts_line);
    line_starts.all(|(at, token)| in_functions.contains(&at) || is_listed(token.text, SCAFFOLD))
}
