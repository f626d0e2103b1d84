//! What the rules may know about a source file or a code block as a whole.

use super::request::Request;
use super::signs::Evidence;
use crate::gate::problem::Problem;
use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::{Definition, Outline};
use crate::solutions::read::tokens::plain_words;
use crate::solutions::read::{bodies, names, slips};
use std::collections::HashSet;
use std::path::Path;

/// Where a text comes from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub path: &'a Path,
    /// Whether the user named the file, and not just a folder around it.
    pub is_named: bool,
    /// Whether only what `--entry` names is to be checked in it.
    pub checks_only_chosen: bool,
    pub is_a_block: bool,
}

pub struct Facts<'a> {
    pub origin: Origin<'a>,
    pub language: Language,
    pub outline: &'a Outline<'a>,
    pub request: &'a Request,
    /// The functions, and the exact names whatever they are bound to. A variable is none.
    pub functions: Vec<&'a Definition<'a>>,
    /// Whether a slip of syntax may hide an entry.
    pub hides_an_entry: bool,
    /// The first line that defines an entry to the eye, and was not read as that.
    pub unread_entry_line: Option<usize>,
    /// Whether an entry's name makes a function a solution here.
    pub is_of_the_game: bool,
    /// Whether it should hold a solution even if no function has an entry's name.
    pub stands_for_a_solution: bool,
}

impl<'a> Facts<'a> {
    pub fn new(
        origin: Origin<'a>,
        language: Language,
        outline: &'a Outline<'a>,
        request: &'a Request,
    ) -> Self {
        let functions = functions_of(outline, request);
        // A test calls entries all the time, so there an entry's name says nothing of a slip.
        let is_a_test_file = names::is_test_path(origin.path);
        let hidden = if is_a_test_file { Vec::new() } else { slips::hidden_entries(outline) };
        let lost = slips::lost_definitions(outline);
        let lost_words: Vec<&str> = lost.iter().flat_map(|(_, line)| plain_words(line)).collect();

        let evidence = Evidence {
            path: origin.path,
            outline,
            functions: &functions,
            hidden_names: &hidden,
            lost_words: &lost_words,
        };
        let is_of_the_game = origin.is_named || evidence.shows_the_game();
        let is_named_for_it = is_of_the_game
            && names::game_path(origin.path)
                .is_some_and(|game| game.is_the_solution && request.asks(game.problem))
            && !is_a_test_file
            && !calls_an_entry_from_elsewhere(outline);
        Self {
            origin,
            language,
            outline,
            request,
            functions,
            hides_an_entry: !hidden.is_empty(),
            unread_entry_line: lost.first().map(|(number, _)| *number),
            is_of_the_game,
            stands_for_a_solution: !origin.is_a_block && (origin.is_named || is_named_for_it),
        }
    }

    /// Whether it has a body, is no test, and can be called with a board.
    pub fn takes_a_board(&self, function: &Definition) -> bool {
        let has_body =
            !bodies::is_abstract(self.outline, function) && !self.is_a_stub_in_a_page(function);
        has_body && !function.is_test && function.may_take_a_board()
    }

    /// Whether it is an empty function in a page, which shows what to write. In a source file
    /// such a stub is an unfinished solution.
    pub fn is_a_stub_in_a_page(&self, function: &Definition) -> bool {
        self.origin.is_a_block
            && bodies::is_empty(self.outline, function, self.language.syntax().layout)
    }

    /// The problem to ask where neither a function's name nor its first answer says.
    pub fn expected_problem(&self) -> Problem {
        let of_path = names::game_path(self.origin.path).and_then(|game| game.problem);
        self.request.problem.or(of_path).unwrap_or(self.request.default_problem())
    }
}

/// A name that is given a value counts only if that looks like a function, or if the name is
/// LeetCode's or the user's.
fn functions_of<'a>(outline: &'a Outline<'a>, request: &Request) -> Vec<&'a Definition<'a>> {
    let mut functions: Vec<_> = outline.callables().collect();
    functions.retain(|definition| {
        request.entries.iter().any(|entry| entry.names(definition))
            || names::is_exact_entry_name(definition.name)
            || bodies::is_a_function(outline, definition)
    });
    functions
}

/// Such a file only tries out a solution that is kept in another.
fn calls_an_entry_from_elsewhere(outline: &Outline) -> bool {
    let defined: HashSet<&str> = outline.definitions.iter().map(|other| other.name).collect();
    outline
        .words
        .windows(2)
        .any(|pair| pair[1] == "(" && names::is_entry_name(pair[0]) && !defined.contains(pair[0]))
}
