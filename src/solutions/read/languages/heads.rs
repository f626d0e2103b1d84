//! Parts of a definition's head that several languages write alike.

use crate::solutions::read::outline::{Head, Kind};
use crate::solutions::read::tokens::{LITERAL, first_of, group, is_word, until};

/// Whether an expression is surely no function. `None` and `null` may hold a place for one.
pub fn is_plain_value(words: &[&str]) -> bool {
    // In `{ ... }[key]` and `"".join`, the literal is only where the expression starts.
    let is_whole = |rest: &[&str]| !matches!(rest, ["." | "[", ..]);
    match words {
        ["True" | "False" | "true" | "false" | "not" | "!", ..] => true,
        ["[" | "{", ..] => is_whole(group(words).1),
        [LITERAL, rest @ ..] => is_whole(rest),
        _ => words.first().is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit())),
    }
}

/// The head of a function as C and Java write it: a type, the name, parameters and a body. A
/// variable that is given a lambda of a string is a binding.
pub fn typed<'s, 'w>(before: &'s [&'w str], after: &'s [&'w str]) -> Option<Head<'s, 'w>> {
    if !ends_in_a_type(before) {
        return None;
    }
    if let ["=", value @ ..] = after {
        let value = until(value, &[";"]);
        // C++'s `[](string s)`, an arrow, or Java's `Game::canWin`.
        let is_lambda = value.starts_with(&["["])
            || value.windows(2).any(|pair| matches!(pair, ["-" | "=", ">"] | [":", ":"]));
        return is_lambda.then(|| Head::of(Kind::Binding));
    }
    let (parameters, rest) = group(after);
    let has_body = match rest {
        // The parameters go on past what is read, or a brace or an arrow follows them.
        [] | ["{", ..] | ["-" | "=", ">", ..] => true,
        // Such as `const` or `throws`.
        [word, ..] => is_word(word) && first_of(rest, &["{", ";"]) == Some("{"),
    };
    (after.starts_with(&["("]) && has_body).then(|| Head::function(parameters))
}

/// As `bool`, `List<String>`, `char *`, `string[]?` and `bool Game::` do. After a keyword such as
/// `return`, a name is called and not defined.
fn ends_in_a_type(words: &[&str]) -> bool {
    match words {
        [] | [.., "return" | "new" | "else" | "await" | "throw" | "do"] => false,
        [.., ">" | "*" | "&" | "]"] | [.., ":", ":"] | [.., ">" | "]", "?"] => true,
        [.., last] => is_word(last),
    }
}

/// `Game` in `Game.canWin = ...` and `Game.prototype.canWin = ...`.
pub fn assigned_class(before: &[&str]) -> String {
    match before {
        [.., "module" | "exports" | "self" | "this" | "globalThis" | "global" | "window", "."] => {
            String::new()
        }
        [.., class, ".", "prototype", "."] | [.., class, "."] if is_word(class) => {
            class.to_string()
        }
        _ => String::new(),
    }
}
