//! A class, a function, or a name that may hold one.

use super::cells::Cells;
use super::names::{self, Likeness};
use super::signature::{Gives, Takes, each_parameter, is_receiver};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Class,
    /// A namespace or the like, which may be opened many times.
    Namespace,
    /// A function without a name.
    Closure,
    Function,
    /// A name that is given a value, which may be a function.
    Binding,
}

#[derive(Clone, Debug)]
pub struct Definition<'a> {
    pub kind: Kind,
    pub name: &'a str,
    pub likeness: Option<Likeness>,
    /// The names of the definitions around it, joined by dots.
    pub owner: String,
    pub line: usize,
    /// Its tokens, from its annotations to its end, and that of its name.
    pub span: Range<usize>,
    pub name_at: usize,
    pub parameters: Vec<&'a str>,
    pub takes: Takes,
    pub gives: Gives,
    pub cells: Cells,
    pub has_body: bool,
    pub is_test: bool,
    pub is_private: bool,
    pub is_in_a_closure: bool,
    /// The index of the outermost named function around it.
    pub outermost_function: Option<usize>,
}

impl Definition<'_> {
    /// What `--entry` takes.
    pub fn label(&self) -> String {
        if self.owner.is_empty() {
            self.name.into()
        } else {
            format!("{}.{}", self.owner, self.name)
        }
    }

    pub fn is_callable(&self) -> bool {
        self.kind == Kind::Function || self.kind == Kind::Binding && !self.is_nested()
    }

    /// Whether it is inside a named function, where nothing outside can call it.
    pub fn is_nested(&self) -> bool {
        self.outermost_function.is_some()
    }

    pub fn is_constructor(&self) -> bool {
        ["__init__", "constructor", names::bare_name(&self.owner)].contains(&self.name)
    }

    pub fn is_in_solution(&self) -> bool {
        names::bare_name(&self.owner) == "Solution"
    }

    pub fn is_like_an_entry(&self) -> bool {
        matches!(self.likeness, Some(Likeness::Exact | Likeness::Near))
    }

    /// Whether code outside may be able to call it with just a board.
    pub fn may_take_a_board(&self) -> bool {
        matches!(self.takes, Takes::Board | Takes::Maybe) && !self.is_nested()
    }

    /// One that seeks pluses and returns nothing may print its answer, and is to be told so.
    pub fn may_answer(&self) -> bool {
        let is_special = self.name.starts_with("__") && self.name.ends_with("__");
        match self.gives {
            _ if is_special || self.is_constructor() => false,
            Gives::Answer(_) | Gives::Unknown => true,
            Gives::Nothing => self.cells.plus && !self.is_demo(),
            Gives::NoAnswer => false,
        }
    }

    /// Its parameters, much as they were written.
    pub fn parameter_list(&self) -> String {
        let mut list = self.parameters.join(" ");
        for (spaced, tight) in [
            (" ,", ","),
            (" : : ", "::"),
            (" :", ":"),
            (" < ", "<"),
            (" >", ">"),
            (" [ ", "["),
            (" ]", "]"),
        ] {
            list = list.replace(spaced, tight);
        }
        list
    }

    /// A guess from the name of its only parameter, as for `random_board(n)`.
    pub fn seems_to_take_a_number(&self) -> bool {
        let numbers =
            ["n", "m", "k", "i", "num", "number", "size", "len", "length", "count", "seed"];
        let name =
            each_parameter(&self.parameters).into_iter().find(|parameter| !is_receiver(parameter));
        matches!(name, Some([name] | [name, "=", ..]) if numbers.contains(name))
    }

    /// A guess at whether it is there to try other functions out.
    pub fn is_demo(&self) -> bool {
        let name = self.name.to_ascii_lowercase();
        let starts =
            ["main", "check", "verify", "assert", "demo", "print", "show", "bench", "run_"];
        let takes_nothing =
            matches!(self.parameters[..], [] | ["self"]) && self.kind == Kind::Function;
        self.is_test
            || takes_nothing
            || name == "run"
            || starts.iter().any(|start| name.starts_with(start))
    }
}
