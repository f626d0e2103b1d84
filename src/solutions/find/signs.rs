//! Whether a text is about the Flip Game. Other programs have a `canWin` too, and must not be blamed.

use super::mentions::{mentions, uses_what_it_mentions};
use crate::solutions::read::foreign;
use crate::solutions::read::names::{self, Stem};
use crate::solutions::read::outline::{Definition, Kind, Outline};
use crate::solutions::read::signature::{Takes, may_hold_a_string};
use std::collections::HashSet;
use std::path::Path;

/// What LeetCode calls the board, now or formerly, and a parameter that is not used.
const LEETCODES_PARAMETERS: [&str; 4] = ["s", "currentState", "current_state", "_"];

/// What the signs are read from.
pub struct Evidence<'a> {
    pub path: &'a Path,
    pub outline: &'a Outline<'a>,
    pub functions: &'a [&'a Definition<'a>],
    /// The entries' names that a slip of syntax may have hidden.
    pub hidden_names: &'a [&'a str],
    /// The words of the lines that define an entry to the eye, and were not read as that.
    pub lost_words: &'a [&'a str],
}

impl Evidence<'_> {
    /// One sure sign is enough, and so are two weak ones.
    pub fn shows_the_game(&self) -> bool {
        let names = self.functions.iter().map(|function| &function.name);
        let names = names.chain(self.hidden_names).chain(self.lost_words);
        let stems: Vec<Stem> = names.filter_map(|name| names::stem(name)).collect();
        self.has_a_sure_sign(&stems) || self.weak_signs(&stems) >= 2
    }

    /// `stems` are those of the entries' names that it defines.
    fn has_a_sure_sign(&self, stems: &[Stem]) -> bool {
        let mut words = self.outline.words.iter();
        stems.contains(&Stem::Long)
            || stems.contains(&Stem::CanWin)
                && words.any(|word| names::stem(word) == Some(Stem::Long))
            || self.lost_words.iter().any(|word| LEETCODES_PARAMETERS.contains(word))
            || self.has_leetcodes_can_win()
    }

    /// Other programs have any one of these, but seldom two.
    fn weak_signs(&self, stems: &[Stem]) -> usize {
        let outline = self.outline;
        let signs = [
            outline.spells_a_plus() || !outline.is_sound() && foreign::spells_a_plus(outline.text),
            stems.contains(&Stem::CanWin),
            stems.contains(&Stem::FlipGame) || names::has_the_words(self.path),
            names::game_path(self.path).is_some_and(|game| game.has_number),
        ];
        signs.into_iter().filter(|&sign| sign).count()
    }

    /// A `canWin` that looks like LeetCode's, and that no function of its class uses. One that is used
    /// is a helper, as in the solutions of other puzzles.
    fn has_leetcodes_can_win(&self) -> bool {
        let mut used = HashSet::new();
        for user in self.functions {
            // What takes nothing only tries it out.
            let takes_nothing = matches!(user.parameters[..], [] | ["self"]);
            if uses_what_it_mentions(user) && !user.is_test && !takes_nothing {
                used.extend(
                    mentions(self.outline, user).into_iter().map(|name| (&user.owner, name)),
                );
            }
        }
        self.functions.iter().any(|function| {
            self.looks_like_leetcodes(function) && !used.contains(&(&function.owner, function.name))
        })
    }

    /// A `canWin` of a board, in the class `Solution` or with LeetCode's parameter.
    fn looks_like_leetcodes(&self, function: &Definition) -> bool {
        if names::stem(function.name) != Some(Stem::CanWin) || !function.may_take_a_board() {
            return false;
        }
        function.parameters.iter().any(|word| LEETCODES_PARAMETERS.contains(word))
            || function.owner.starts_with("Solution") && may_take_a_string(self.outline, function)
    }
}

/// False if its parameter has a type that nothing in the text ties to a string, such as a `Hand`.
pub fn may_take_a_string(outline: &Outline, function: &Definition) -> bool {
    let has_an_unknown_type = function.takes == Takes::Maybe && function.kind == Kind::Function;
    if !has_an_unknown_type {
        return function.takes != Takes::Other;
    }
    let parameters = &function.parameters;
    let mut aliases = outline.lines().filter_map(alias_of_a_string);
    may_hold_a_string(parameters) || aliases.any(|alias| parameters.contains(&alias))
}

/// `Row` in a line such as `using Row = string;` or `typedef char *Row;`.
fn alias_of_a_string<'a>(line: &[&'a str]) -> Option<&'a str> {
    let name = match line {
        ["using" | "type" | "typealias", name, "=", ..] | [name, "=", ..] => name,
        ["typedef", .., name, ";"] | ["export" | "pub", "type", name, "=", ..] => name,
        _ => return None,
    };
    may_hold_a_string(line).then_some(name)
}
