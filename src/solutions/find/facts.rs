//! What the rules may know about a source file or a code block as a whole.

use super::request::Request;
use crate::gate::problem::Problem;
use crate::solutions::read::languages::Language;
use crate::solutions::read::names::{self, Stem};
use crate::solutions::read::outline::{Definition, Kind, Outline};
use crate::solutions::read::signature::{Takes, may_hold_a_string};
use crate::solutions::read::tokens::{is_word, plain_words};
use crate::solutions::read::{bodies, foreign, slips};
use std::collections::HashSet;
use std::path::Path;

/// What LeetCode calls the board, now or formerly, and a parameter that is not used.
const LEETCODES_PARAMETERS: [&str; 4] = ["s", "currentState", "current_state", "_"];

/// Where a text comes from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub path: &'a Path,
    /// Whether the user named the file, and not just a folder around it.
    pub is_named: bool,
    /// Whether only what `--entry` names is to be checked in it.
    pub is_selecting: bool,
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
    pub lost_line: Option<usize>,
    pub is_of_the_game: bool,
    pub stands_for_a_solution: bool,
}

impl<'a> Facts<'a> {
    pub fn new(
        origin: Origin<'a>,
        language: Language,
        outline: &'a Outline<'a>,
        request: &'a Request,
    ) -> Self {
        let counts = |definition: &&Definition| {
            let is_named = request.entries.iter().any(|entry| entry.names(definition));
            is_named
                || names::is_exact(definition.name)
                || bodies::is_a_function(outline, definition)
        };
        let functions: Vec<_> = outline.callables().filter(counts).collect();
        let defined: HashSet<&str> = outline.definitions.iter().map(|other| other.name).collect();
        let is_a_test_file = names::is_test_path(origin.path);
        let hidden = if is_a_test_file { Vec::new() } else { slips::hidden_entries(outline) };

        let lost = slips::lost_definitions(outline);
        let lost_words: Vec<&str> = lost.iter().flat_map(|(_, line)| plain_words(line)).collect();

        let names = functions.iter().map(|function| function.name);
        let names = names.chain(hidden.iter().chain(&lost_words).copied());
        let stems: Vec<Stem> = names.filter_map(names::stem).collect();
        let game = names::game_path(origin.path);
        // Other programs have any one of these, but seldom two.
        let signs = [
            outline.spells_a_plus() || !outline.is_sound() && foreign::spells_a_plus(outline.text),
            stems.contains(&Stem::CanWin),
            stems.contains(&Stem::FlipGame) || names::has_the_words(origin.path),
            game.is_some_and(|game| game.has_number),
        ];
        let is_the_long_name = |word: &&str| names::stem(word) == Some(Stem::Long);
        let is_of_the_game = origin.is_named
            || stems.contains(&Stem::Long)
            || stems.contains(&Stem::CanWin) && outline.words.iter().any(is_the_long_name)
            || signs.into_iter().filter(|&sign| sign).count() >= 2
            || lost_words.iter().any(|word| LEETCODES_PARAMETERS.contains(word))
            || has_leetcodes_can_win(outline, &functions);

        let calls_an_entry = |pair: &[&str]| {
            pair[1] == "(" && names::is_entry_name(pair[0]) && !defined.contains(pair[0])
        };
        let is_named_for_it = is_of_the_game
            && game.is_some_and(|game| game.is_the_solution && request.asks(game.problem))
            && !is_a_test_file
            && !outline.words.windows(2).any(calls_an_entry);
        Self {
            origin,
            language,
            outline,
            request,
            functions,
            hides_an_entry: !hidden.is_empty(),
            lost_line: lost.first().map(|(number, _)| *number),
            is_of_the_game,
            stands_for_a_solution: !origin.is_a_block && (origin.is_named || is_named_for_it),
        }
    }

    /// Whether it has a body, is no test, and can be called with a board.
    pub fn takes_a_board(&self, function: &Definition) -> bool {
        let has_body =
            !bodies::is_abstract(self.outline, function) && !self.is_a_template(function);
        has_body && !function.is_test && function.may_take_a_board()
    }

    /// In a source file such a stub is an unfinished solution.
    pub fn is_a_template(&self, function: &Definition) -> bool {
        self.origin.is_a_block
            && bodies::is_empty(self.outline, function, self.language.syntax().layout)
    }

    /// The problem to ask where neither a function's name nor its first answer says.
    pub fn expected_problem(&self) -> Problem {
        let of_path = names::game_path(self.origin.path).and_then(|game| game.problem);
        self.request.problem.or(of_path).unwrap_or(self.request.default_problem())
    }
}

/// The words in a function's text, apart from its own name and from names where they are defined.
pub fn mentions<'a>(outline: &Outline<'a>, function: &Definition) -> HashSet<&'a str> {
    let is_a_use =
        |at: &usize| outline.definitions.binary_search_by_key(at, |other| other.name_at).is_err();
    let words = function.span.clone().filter(is_a_use).map(|at| outline.words[at]);
    words.filter(|word| is_word(word) && *word != function.name).collect()
}

/// Whether what a function mentions is a part of it. A `main` only tries things out, and what a
/// nested function mentions is in the text of the one around it.
pub fn uses_what_it_mentions(function: &Definition) -> bool {
    !function.name.eq_ignore_ascii_case("main") && !function.is_nested
}

/// False if its parameter has a type that nothing in the text ties to a string, such as a `Hand`.
pub fn may_take_a_string(outline: &Outline, function: &Definition) -> bool {
    let parameters = &function.parameters;
    if function.takes != Takes::Maybe || function.kind != Kind::Function {
        return function.takes != Takes::Other;
    }
    let is_an_alias = |line: &[&str]| {
        let name = match line {
            ["using" | "type" | "typealias", name, "=", ..] | [name, "=", ..] => name,
            ["typedef", .., name, ";"] | ["export" | "pub", "type", name, "=", ..] => name,
            _ => return false,
        };
        parameters.contains(name) && may_hold_a_string(line)
    };
    may_hold_a_string(parameters) || outline.lines().any(is_an_alias)
}

/// A `canWin` of a board that no function beside it uses, in the class `Solution` or with LeetCode's parameter.
fn has_leetcodes_can_win(outline: &Outline, functions: &[&Definition]) -> bool {
    let is_leetcodes = |function: &&&Definition| {
        let is_usual = |word: &&str| LEETCODES_PARAMETERS.contains(word);
        names::stem(function.name) == Some(Stem::CanWin)
            && function.may_take_a_board()
            && (function.owner.starts_with("Solution") && may_take_a_string(outline, function)
                || function.parameters.iter().any(is_usual))
    };
    // What takes nothing only tries it out.
    let is_a_user = |user: &&&Definition| {
        uses_what_it_mentions(user)
            && !user.is_test
            && !matches!(user.parameters[..], [] | ["self"])
    };
    let mut used = HashSet::new();
    for user in functions.iter().filter(is_a_user) {
        used.extend(mentions(outline, user).into_iter().map(|name| (&user.owner, name)));
    }
    let is_used = |function: &&Definition| used.contains(&(&function.owner, function.name));
    !functions.iter().filter(is_leetcodes).all(is_used)
}
