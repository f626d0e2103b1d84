//! All that the rules may know about one source file or code block.

use super::relevance::{self, Neighbours, Origin, Relevance};
use super::request::Request;
use crate::gate::problem::Problem;
use crate::solutions::read::bodies;
use crate::solutions::read::calls::{self, Calls};
use crate::solutions::read::languages::{Language, Redefinition};
use crate::solutions::read::names::{self, GamePath, Likeness};
use crate::solutions::read::outline::{Definition, Kind, Outline};
use crate::solutions::read::signature::{Gives, Takes};
use std::collections::{HashMap, HashSet};

pub struct Facts<'a> {
    pub origin: Origin<'a>,
    pub outline: &'a Outline<'a>,
    pub request: &'a Request,
    pub relevance: Relevance,
    pub game_path: Option<GamePath>,
    pub calls: Calls,
    /// Whether a `#if` or the like may leave definitions out.
    has_conditions: bool,
    spells_a_cell: Vec<bool>,
    by_label: HashMap<(&'a str, &'a str), Vec<usize>>,
}

/// One callable definition, with the facts of its text.
#[derive(Clone, Copy)]
pub struct Function<'a> {
    pub facts: &'a Facts<'a>,
    pub index: usize,
}

impl<'a> Facts<'a> {
    pub fn new(
        origin: Origin<'a>,
        outline: &'a Outline<'a>,
        request: &'a Request,
        neighbours: &Neighbours,
    ) -> Self {
        let calls = Calls::new(outline);
        let constants = outline.names_of_cells();
        let spellers = outline.callables().filter(|(_, function)| {
            let is_a_constant =
                |word| constants.contains(word) && !function.parameters.contains(word);
            function.cells.any() || outline.body(function)[1..].iter().any(is_a_constant)
        });
        let mut by_label: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, function) in outline.callables() {
            by_label.entry((&*function.owner, function.name)).or_default().push(index);
        }
        Self {
            origin,
            outline,
            request,
            relevance: relevance::of(&origin, outline, &calls, neighbours),
            game_path: names::game_path(origin.path),
            has_conditions: origin.language.is_compiled()
                && ["#if", "cfg("].iter().any(|mark| outline.text.contains(mark)),
            spells_a_cell: calls::reachable(&calls.callers, spellers.map(|(index, _)| index)),
            calls,
            by_label,
        }
    }

    pub fn functions(&'a self) -> impl Iterator<Item = Function<'a>> {
        self.outline.callables().map(|(index, _)| Function { facts: self, index })
    }

    pub fn is_ours(&self) -> bool {
        self.relevance == Relevance::Ours
    }

    /// The problem to ask where a function's name and types do not say.
    pub fn expected_problem(&self) -> Problem {
        let of_path = self.game_path.map(|game| game.problem);
        self.request.problem.or(of_path).unwrap_or(self.request.default_problem())
    }

    /// Whether the user or the path says that the solution is in here, whatever it is called.
    pub fn stands_for_the_solution(&self) -> bool {
        let is_named_for_it =
            |game: GamePath| game.is_the_solution && game.problem == self.expected_problem();
        let is_by_its_path =
            self.game_path.is_some_and(is_named_for_it) && !names::is_test_path(self.origin.path);
        self.origin.page.is_none() && (self.origin.is_named || is_by_its_path)
    }

    /// What to install, if that keeps a file in a folder from being run.
    pub fn missing_tool(&self) -> Option<&str> {
        let mut missing = self.request.missing_tools.iter();
        let (_, advice) = missing.find(|(language, _)| *language == self.origin.language)?;
        (!self.origin.is_named).then_some(advice)
    }

    /// Whether an entry's name is among its words, and is not just that of a class `FlipGame` in it.
    pub fn uses_an_entry(&self) -> bool {
        let classes = self.outline.definitions.iter().filter(|class| class.kind == Kind::Class);
        let classes: HashSet<&str> = classes.map(|class| class.name).collect();
        self.outline
            .words
            .iter()
            .any(|word| names::is_like_an_entry(word) && !classes.contains(word))
    }
}

impl<'a> std::ops::Deref for Function<'a> {
    type Target = Definition<'a>;

    fn deref(&self) -> &Definition<'a> {
        &self.facts.outline.definitions[self.index]
    }
}

impl<'a> Function<'a> {
    fn others(self, indexes: &'a [usize]) -> impl Iterator<Item = Self> {
        indexes.iter().map(move |&index| Self { index, ..self })
    }

    pub fn callees(self) -> impl Iterator<Item = Self> {
        self.others(&self.facts.calls.callees[self.index])
    }

    /// The functions that call it, apart from tests, demos and wrappers.
    pub fn users(self) -> impl Iterator<Item = Self> {
        self.others(&self.facts.calls.callers[self.index]).filter(|caller| {
            caller.kind == Kind::Function
                && !caller.is_nested()
                && !caller.is_demo()
                && !caller.is_a_wrapper()
        })
    }

    /// The nearest other definitions of its name, in its class.
    pub fn namesakes(self) -> impl Iterator<Item = Self> {
        let definition = &self.facts.outline.definitions[self.index];
        let all = &self.facts.by_label[&(&*definition.owner, definition.name)];
        self.others(calls::nearest(all, self.index)).filter(move |other| other.index != self.index)
    }

    /// Itself, through a constant, or through what it calls.
    pub fn spells_a_cell(self) -> bool {
        self.facts.spells_a_cell[self.index]
    }

    /// Whether it only hands its board on to another function of the text.
    pub fn is_a_wrapper(self) -> bool {
        self.callees().next().is_some() && bodies::only_forwards(self.facts.outline, &self)
    }

    /// Whether it only stands behind a namesake: as the first `canWin` does in
    /// `canWin = cache(canWin)`, or an overload for `char *` beside that for a string.
    pub fn is_behind_a_namesake(self) -> bool {
        let may_overload = self.facts.origin.language.redefinition() == Redefinition::Overloads;
        let takes_a_pointer = |function: Self| function.parameters.contains(&"*");
        self.namesakes().any(|other| match other.kind {
            Kind::Binding => {
                other.index > self.index && other.callees().any(|callee| callee.index == self.index)
            }
            _ => {
                may_overload
                    && takes_a_pointer(self)
                    && other.takes == Takes::Board
                    && !takes_a_pointer(other)
            }
        })
    }

    /// The problem that an entry's name says, or else its declared result.
    pub fn stated_problem(self) -> Option<Problem> {
        let declared = match self.gives {
            Gives::Answer(problem) => Some(problem),
            _ => None,
        };
        let named = if self.is_like_an_entry() { names::problem(self.name) } else { None };
        named.or(declared)
    }

    /// Whether it is called `next_states` or the like, and plays with cells.
    pub fn is_a_next_states(self) -> bool {
        self.likeness == Some(Likeness::Common)
            && self.spells_a_cell()
            && self.stated_problem() != Some(Problem::CanWin)
    }

    /// Whether only the toolchain can tell if it is a function of a board.
    pub fn is_doubtful(self) -> bool {
        let has_unknown_type =
            self.facts.origin.language.is_compiled() && self.stated_problem().is_none();
        // Of namesakes in the branches of one `#if`, only one is built.
        let is_conditional =
            self.facts.has_conditions && self.namesakes().any(|other| other.takes == self.takes);
        self.takes == Takes::Maybe
            || self.is_in_a_closure
            || has_unknown_type
            || is_conditional
            || self.has_a_namesake_in_another_branch()
    }

    /// Where the last definition wins, an `if` or a `try` may choose between two.
    pub fn has_a_namesake_in_another_branch(self) -> bool {
        self.namesakes().any(Self::is_in_a_branch) && self.is_in_a_branch()
    }

    /// What has no owner is indented only under some other statement.
    fn is_in_a_branch(self) -> bool {
        let outline = self.facts.outline;
        let is_indented = |definition: &Definition| {
            outline.tokens[definition.span.start].indent > outline.tokens[0].indent
                || outline.words[..definition.span.start].ends_with(&["{"])
        };
        match self.facts.origin.language {
            Language::Python => {
                let outermost =
                    outline.definitions[..=self.index].iter().rfind(|outer| outer.owner.is_empty());
                outermost.is_some_and(|outer| outer.kind != Kind::Binding && is_indented(outer))
            }
            Language::JavaScript | Language::TypeScript => {
                let is_a_property = outline.body(&self).get(1) == Some(&":");
                self.owner.is_empty()
                    && !self.is_in_a_closure
                    && !is_a_property
                    && is_indented(&self)
            }
            _ => false,
        }
    }
}
