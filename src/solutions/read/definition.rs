//! A class, a function, or a name that may hold one.

use super::names;
use super::signature::Takes;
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
    /// The names of the definitions around it, joined by dots.
    pub owner: String,
    pub line: usize,
    /// The indexes of its tokens, from its annotations to its end.
    pub span: Range<usize>,
    /// The index of its name's token.
    pub name_at: usize,
    /// The words between its brackets, commas included.
    pub parameters: Vec<&'a str>,
    pub takes: Takes,
    pub is_test: bool,
    pub(super) is_marked_abstract: bool,
    /// Whether a comment leaves it out, or its class.
    pub is_skipped: bool,
    /// Whether a condition or a closure is around it, so that a call may not find it.
    pub may_be_absent: bool,
    /// Whether it is inside a named function, where nothing outside can call it.
    pub is_nested: bool,
}

impl Definition<'_> {
    /// As `Solution.canWin`, which is what `--entry` takes.
    pub fn label(&self) -> String {
        if self.owner.is_empty() {
            self.name.into()
        } else {
            format!("{}.{}", self.owner, self.name)
        }
    }

    /// Takes on what follows from the definition that is just around it.
    pub(super) fn put_inside(&mut self, outer: &Self) {
        let is_in_a_closure = outer.kind == Kind::Closure;
        let path = if is_in_a_closure { outer.owner.clone() } else { outer.label() };
        self.owner = format!("{path}.{}", self.owner).trim_matches('.').into();
        self.is_test |= outer.is_test;
        self.is_skipped |= outer.is_skipped && matches!(outer.kind, Kind::Class | Kind::Namespace);
        self.may_be_absent |= outer.may_be_absent || is_in_a_closure;
        self.is_nested = outer.is_nested || outer.kind == Kind::Function;
    }

    /// Whether it is the language's to call: a constructor, or a method such as `__eq__`.
    pub fn is_called_by_the_language(&self) -> bool {
        self.name.starts_with("__") && self.name.ends_with("__")
            || ["constructor", names::bare_name(&self.owner)].contains(&self.name)
    }

    /// Whether code outside may be able to call it with just a board.
    pub fn may_take_a_board(&self) -> bool {
        self.takes != Takes::Other && !self.is_nested && !self.is_called_by_the_language()
    }
}
