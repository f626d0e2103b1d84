//! Reasons not to run a text that looks like a solution. When unsure, there is none.

use super::names::{self, GamePath, Likeness};
use super::outline::{Definition, Kind, Outline};
use super::request::Request;
use super::tokens::plain_words;
use crate::gate::report::{Reason, Skip};
use std::path::Path;

/// Where some code comes from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub path: &'a Path,
    /// Whether the user named the file, and not just a folder around it.
    pub is_named: bool,
    /// Whether the code is one block of a page.
    pub is_block: bool,
}

impl Origin<'_> {
    pub fn skip(&self, line: Option<usize>, reason: Reason, message: impl Into<String>) -> Skip {
        Skip { path: self.path.display().to_string(), line, reason, message: message.into() }
    }
}

/// Why a definition with a wanted name is no solution.
pub fn against(
    definition: &Definition,
    outline: &Outline,
    origin: Origin,
    request: &Request,
) -> Option<Skip> {
    let name = definition.name;
    let skip = |reason, why: &str| {
        Some(origin.skip(Some(definition.line), reason, format!("{name} {why}")))
    };
    if request.entry.is_some() {
        return None;
    }
    let is_exact = request.wants(name)?.1 == Likeness::Exact;
    let is_about_the_game =
        outline.spells_cells || names::game_path(origin.path).is_some_and(|game| game.is_in_words);
    // A function elsewhere in the file may only be trying it out.
    let is_beside = |caller: &Definition| {
        caller.owner == definition.owner || caller.span.contains(&definition.span.start)
    };
    let is_foreign = |caller: &&Definition| {
        names::is_other_entry(caller.name)
            || !is_about_the_game && request.wants(caller.name).is_none() && is_beside(caller)
    };
    if definition.is_test {
        skip(Reason::Other, "is a test")
    } else if names::is_other_entry(name) {
        skip(Reason::Other, "is the entry of another problem")
    } else if let Some(caller) = outline.callers(name).find(is_foreign) {
        skip(Reason::Other, &format!("serves {}, which belongs to another problem", caller.name))
    } else if !definition.takes_board {
        let is_a_solution = is_exact && outline.spells_cells && !definition.is_demo();
        let reason = if is_a_solution { Reason::Unchecked } else { Reason::Other };
        skip(
            reason,
            &format!(
                "takes ({}), and not one string",
                definition.parameters.join(" ").replace(" ,", ",")
            ),
        )
    } else if is_exact || is_about_the_game || origin.is_named && !origin.is_block {
        None
    } else if definition.kind == Kind::Binding {
        skip(Reason::Other, "is a variable")
    } else {
        skip(Reason::Unchecked, "is only like an entry's name: --entry checks it")
    }
}

/// Whether a function of any name may be taken for the solution.
pub fn allows_any_name(outline: &Outline, origin: Origin, request: &Request) -> bool {
    let has_another_entry = outline.callables().any(|other| {
        names::is_other_entry(other.name)
            || names::likeness(other.name).is_some_and(|(_, likeness)| likeness == Likeness::Exact)
                && request.wants(other.name).is_none()
    });
    if request.entry.is_some() || origin.is_block || has_another_entry && !outline.spells_cells {
        return false;
    }
    let is_the_solution = |game: GamePath| {
        game.is_the_solution
            && (game.is_in_words || outline.spells_cells)
            && request.problem.is_none_or(|problem| problem == game.problem)
    };
    origin.is_named
        || names::game_path(origin.path).is_some_and(is_the_solution)
            && !names::is_test_path(origin.path)
            && !has_another_entry
            && outline.callables().any(|function| {
                function.kind == Kind::Function && function.takes_board && !function.is_demo()
            })
}

/// What to say of code in which no solution was found, and no definition was dismissed.
pub fn of_nothing_found(outline: &Outline, origin: Origin, request: &Request) -> Skip {
    let mention = outline.tokens.iter().find(|token| names::is_of_interest(token.text));
    let unwanted = outline.callables().find(|other| names::likeness(other.name).is_some());
    let game = names::game_path(origin.path)
        .filter(|game| game.is_the_solution && (game.is_in_words || outline.spells_cells));
    let (reason, message) = match (unwanted, &request.entry) {
        (Some(_), Some(entry)) => (Reason::Unchecked, format!("it does not define {entry}")),
        (Some(other), None) => {
            (Reason::Other, format!("{} is not for the problem that was asked", other.name))
        }
        _ if names::is_test_path(origin.path) => (Reason::Other, "it is a test".into()),
        _ if game.is_some() && !origin.is_block => {
            (Reason::Unchecked, "no function in it can be recognised: --entry names one".into())
        }
        _ => (Reason::Other, "it mentions the game, but defines no solution".into()),
    };
    origin.skip(mention.map(|token| token.line), reason, message)
}

/// What to say of text in a language that is not taken, or in none. It starts on `first_line`.
pub fn of_foreign(text: &str, first_line: usize, origin: Origin, advice: &str) -> Option<Skip> {
    let is_entry = |word: &str| names::likeness(word).is_some() && !names::is_other_entry(word);
    let line = text
        .lines()
        .position(|line| plain_words(line).any(is_entry))
        .map(|index| first_line + index);
    let spells_cells = ["\"+", "'+", "?+", "\\+", "++\""].iter().any(|cells| text.contains(cells));
    let game =
        names::game_path(origin.path).filter(|game| game.is_the_solution && !origin.is_block);
    if line.is_none() && !game.is_some_and(|game| game.is_in_words || spells_cells) {
        return None;
    }
    Some(if plain_words(text).any(names::is_other_entry) && !spells_cells {
        origin.skip(line, Reason::Other, "it solves another problem")
    } else if names::is_test_path(origin.path) {
        origin.skip(line, Reason::Other, "it is a test")
    } else {
        origin.skip(line, Reason::Unchecked, advice)
    })
}
