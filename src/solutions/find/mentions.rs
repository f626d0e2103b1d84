//! Who mentions whom. A name in a function's text is taken for a use, since nothing here resolves calls.

use crate::solutions::read::outline::{Definition, Outline};
use crate::solutions::read::tokens::is_word;
use std::collections::HashSet;

/// The words in a function's text, apart from its own name and from names where they are defined.
pub fn mentions<'a>(outline: &Outline<'a>, function: &Definition) -> HashSet<&'a str> {
    let mut words = HashSet::new();
    for at in function.span.clone() {
        let word = outline.words[at];
        let is_being_defined =
            outline.definitions.binary_search_by_key(&at, |other| other.name_at).is_ok();
        if is_word(word) && word != function.name && !is_being_defined {
            words.insert(word);
        }
    }
    words
}

/// Whether what a function mentions is a part of it. A `main` only tries things out, and what a
/// nested function mentions is in the text of the one around it.
pub fn uses_what_it_mentions(function: &Definition) -> bool {
    !function.name.eq_ignore_ascii_case("main") && !function.is_nested
}
