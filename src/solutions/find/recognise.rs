//! Which definitions of one text are solutions, and for which problem.

use super::code::{Code, Trial};
use crate::gate::problem::Problem;
use crate::solutions::read::calls;
use crate::solutions::read::languages::Redefinition;
use crate::solutions::read::names::{self, Likeness, bare_name};
use crate::solutions::read::outline::{Definition, Kind};
use crate::solutions::read::signature::{Gives, Takes, each_parameter};
use std::cell::OnceCell;

/// A text, with what each of its definitions was found to be. All lists follow the outline's.
pub struct Survey<'a> {
    pub code: &'a Code<'a>,
    pub shows_the_game: bool,
    pub is_about_the_game: bool,
    pub is_a_tests_file: bool,
    /// The problem that it is a solution for.
    pub solves: Vec<Option<Problem>>,
    /// Whether `--entry` names it.
    pub is_chosen: Vec<bool>,
    /// Whether a solution calls it, in any number of steps, or it prepares what one reads.
    pub is_reached: Vec<bool>,
    pub callees: Vec<Vec<usize>>,
    /// The functions that use it, apart from tests, demos and wrappers.
    callers: Vec<Vec<usize>>,
    loads: Vec<OnceCell<Trial>>,
    answers: Vec<OnceCell<Trial>>,
}

impl<'a> Survey<'a> {
    pub fn new(code: &'a Code<'a>) -> Self {
        let outline = code.outline;
        let count = outline.definitions.len();
        let is_about_the_game = code.is_about_the_game();
        // Where nothing can be a solution, as in a minified bundle, calls do not matter.
        let may_be_an_entry = |(_, own): (_, &Definition)| {
            own.may_take_a_board() && names::is_like_an_entry(own.name)
        };
        let may_have_one = is_about_the_game
            || !code.request.entries.is_empty()
            || outline.callables().any(may_be_an_entry);
        let callees = if may_have_one { calls::callees(outline) } else { vec![Vec::new(); count] };
        let mut callers = vec![Vec::new(); count];
        for (index, own) in outline.callables().filter(|(_, own)| own.kind == Kind::Function) {
            if !callees[index].is_empty()
                && !own.is_demo()
                && !own.is_local()
                && !calls::only_forwards(outline, own)
            {
                callees[index].iter().for_each(|&callee| callers[callee].push(index));
            }
        }
        let mut survey = Self {
            code,
            shows_the_game: code.shows_the_game(),
            is_about_the_game,
            is_a_tests_file: names::is_test_path(code.path),
            solves: vec![None; count],
            is_chosen: vec![false; count],
            is_reached: Vec::new(),
            callees,
            callers,
            loads: vec![OnceCell::new(); count],
            answers: vec![OnceCell::new(); count],
        };
        for (index, _) in outline.callables() {
            survey.solves[index] = survey.by_its_name(index);
        }
        if code.request.entries.is_empty() {
            survey.take_by_signature();
        }
        survey.take_chosen();
        let solutions = (0..count).filter(|&index| survey.solves[index].is_some());
        let mut starts: Vec<usize> = solutions.collect();
        let is_called = calls::reachable(&survey.callees, starts.clone());
        let users: Vec<_> =
            outline.callables().filter(|(at, _)| is_called[*at]).map(|(_, own)| own).collect();
        starts.extend(calls::preparers(outline, &users));
        survey.is_reached = calls::reachable(&survey.callees, starts);
        survey
    }

    pub fn definition(&self, index: usize) -> &'a Definition<'a> {
        &self.code.outline.definitions[index]
    }

    fn by_its_name(&self, index: usize) -> Option<Problem> {
        let own = self.definition(index);
        let likeness = names::likeness(own.name)?;
        let problem = names::problem(own.name);
        if own.is_test || !own.has_body || self.is_another_puzzles(index) || self.yields(index) {
            return None;
        }
        let problem_of = |&caller: &usize| names::problem(self.definition(caller).name);
        let is_solution = match likeness {
            Likeness::Exact => true,
            Likeness::Near => self.callers[index].is_empty() && own.gives != Gives::NoAnswer,
            // It may be a search's helper, which takes and gives other things than boards.
            Likeness::Common => {
                self.is_about_the_game
                    && !self.callers[index].iter().any(|caller| problem_of(caller) == problem)
                    && self.kind_of_answer(index) == problem
            }
        };
        (is_solution && self.is_callable(index)).then(|| {
            problem.or_else(|| self.kind_of_answer(index)).unwrap_or(self.code.likely_problem())
        })
    }

    /// Where there is no entry, the functions of a board that nothing calls. Those that are most
    /// like a solution are taken: no demo, public, and with the answer that is expected here.
    fn take_by_signature(&mut self) {
        let code = self.code;
        let likely = self.code.likely_problem();
        let is_asked = |problem| code.request.problem.is_none_or(|asked| asked == problem);
        let is_entry = |index: usize| {
            names::is_like_an_entry(self.definition(index).name)
                && self.solves[index].is_some_and(|problem| is_asked(problem) || !code.is_named)
        };
        if !code.is_the_solution() || (0..self.solves.len()).any(is_entry) {
            return;
        }
        let ranked = |(index, own): (usize, &Definition)| {
            let is_for_us = |&caller: &usize| self.kind_of_answer(caller).is_none_or(is_asked);
            let may_be_one = !names::is_like_an_entry(own.name)
                && !names::is_other_entry(own.name)
                && (own.has_body && !own.is_test && !own.is_plain && own.gives != Gives::NoAnswer)
                && (code.is_named || !own.is_demo())
                && !calls::only_forwards(code.outline, own)
                && !self.callers[index]
                    .iter()
                    .any(|c| code.request.problem.is_none() || is_for_us(c))
                && !self.yields(index)
                && self.is_callable(index);
            let kind = may_be_one.then(|| self.kind_of_answer(index))?;
            let rank = (own.is_demo(), own.is_private, kind.is_none(), kind != Some(likely));
            kind.map_or(own.takes == Takes::Board, is_asked).then_some((
                rank,
                index,
                kind.unwrap_or(likely),
            ))
        };
        let ranked: Vec<_> = code.outline.callables().filter_map(ranked).collect();
        let best = ranked.iter().map(|(rank, ..)| *rank).min();
        for (_, index, problem) in ranked.into_iter().filter(|(rank, ..)| Some(*rank) == best) {
            self.solves[index] = Some(problem);
        }
    }

    fn take_chosen(&mut self) {
        let code = self.code;
        for entry in &code.request.entries {
            let fitting = code.outline.callables().filter(|(index, own)| {
                entry.fits(&own.label(), own.line) && !own.is_local() && !self.yields(*index)
            });
            let fitting: Vec<_> = fitting.collect();
            let rank = |own: &Definition| {
                (!own.has_body, !entry.is_label_of(own), !own.may_take_a_board())
            };
            let best = fitting.iter().map(|(_, own)| rank(own)).min();
            for (index, own) in fitting.into_iter().filter(|(_, own)| Some(rank(own)) == best) {
                let problem = code.request.problem.or(names::problem(own.name));
                let problem = problem.or_else(|| self.kind_of_answer(index));
                self.solves[index] = Some(problem.unwrap_or(code.likely_problem()));
                self.is_chosen[index] = true;
            }
        }
    }

    fn namesakes(&self, index: usize) -> impl Iterator<Item = (usize, &'a Definition<'a>)> {
        let own = self.definition(index);
        self.code.outline.callables().filter(move |&(at, other)| {
            at != index && other.name == own.name && other.owner == own.owner
        })
    }

    /// Whether it only stands behind a namesake: as `canWin` does in `canWin = cache(canWin)`, or an
    /// overload for `char *` beside that for a string.
    fn yields(&self, index: usize) -> bool {
        let own = self.definition(index);
        self.namesakes(index).any(|(at, other)| match other.kind {
            Kind::Binding => at > index && self.callees[at].contains(&index),
            _ => {
                self.code.language.redefinition() == Redefinition::Overloads
                    && own.parameters.contains(&"*")
                    && (other.takes == Takes::Board && !other.parameters.contains(&"*"))
            }
        })
    }

    /// Whether it can be called with just a board. The toolchain is asked if reading leaves a doubt.
    fn is_callable(&self, index: usize) -> bool {
        let own = self.definition(index);
        let is_conditional =
            ["#if", "cfg("].iter().any(|mark| self.code.outline.text.contains(mark));
        let is_doubtful = own.takes == Takes::Maybe
            || own.is_in_a_closure
            // A header may need what is included before it.
            || !self.code.is_named && names::has_extension(self.code.path, "h")
            || is_conditional && self.namesakes(index).any(|(_, other)| other.takes == own.takes);
        if own.is_local() || !own.may_take_a_board() {
            return false;
        }
        !is_doubtful || self.load(index) == Trial::Ran
    }

    fn load(&self, index: usize) -> Trial {
        *self.loads[index].get_or_init(|| self.code.try_out(self.definition(index), None))
    }

    /// Whether it is a name whose value is no function.
    pub fn is_a_variable(&self, index: usize) -> bool {
        let own = self.definition(index);
        own.is_plain
            || own.kind == Kind::Binding && self.loads[index].get() == Some(&Trial::NoFunction)
    }

    /// Looks at the values of the names that may hold a function, in a text that is run anyway.
    pub fn load_bindings(&self) {
        let is_run = self.solves.iter().any(Option::is_some);
        for (index, own) in self.code.outline.callables().filter(|_| is_run) {
            if own.kind == Kind::Binding && !own.is_plain && !self.is_reached[index] {
                self.load(index);
            }
        }
    }

    /// As `kind_of_answer` for a function of a board, if that takes no new trial.
    pub fn known_kind(&self, index: usize) -> Option<Problem> {
        let own = self.definition(index);
        let is_known = own.gives != Gives::Unknown || self.answers[index].get().is_some();
        (is_known && own.takes == Takes::Board).then(|| self.kind_of_answer(index))?
    }

    /// The problem that its declared type answers, or else its answer to one board.
    fn kind_of_answer(&self, index: usize) -> Option<Problem> {
        let own = self.definition(index);
        let ask = || self.code.try_out(own, Some("++++"));
        match (names::likeness(own.name), own.gives) {
            (Some(Likeness::Exact), _) => names::problem(own.name),
            (_, Gives::Answer(problem)) => Some(problem),
            (_, Gives::NoAnswer) => None,
            _ if !own.may_take_a_board() => None,
            (_, Gives::Unknown) => match self.answers[index].get_or_init(ask) {
                Trial::States => Some(Problem::NextStates),
                Trial::Truth(_) => Some(Problem::CanWin),
                Trial::NoFunction | Trial::Failed | Trial::Ran => None,
            },
        }
    }

    /// A guess, since many games have a `canWin`. With no other sign of ours it is taken only if it
    /// is written as on LeetCode, or if it has its cells from an import and knows what a move is.
    pub fn is_another_puzzles(&self, index: usize) -> bool {
        let own = self.definition(index);
        if self.shows_the_game || !names::is_like_an_entry(own.name) {
            return false;
        }
        if own.kind == Kind::Binding {
            return !self.plays_the_game(own);
        }
        let is_usual = |word: &&str| ["s", "_", "currentState", "current_state"].contains(word);
        let board = each_parameter(&own.parameters).pop().unwrap_or_default();
        let calls_it_from_beside = |(at, other): (usize, &Definition)| {
            other.owner == own.owner
                && !other.is_demo()
                && other.kind == Kind::Function
                && self.callees[at].contains(&index)
        };
        let is_as_on_leetcode = names::likeness(own.name) == Some(Likeness::Exact)
            && !self.code.outline.callables().any(calls_it_from_beside)
            && (bare_name(&own.owner) == "Solution" || board.iter().any(is_usual));
        !is_as_on_leetcode && !self.plays_the_game(own)
    }

    fn plays_the_game(&self, own: &Definition) -> bool {
        let imports = ["import", "require", "include"];
        let ask = |board| self.code.try_out(own, Some(board));
        own.may_take_a_board()
            && (imports.iter().any(|word| self.code.outline.text.contains(word)))
            && ask("++") == Trial::Truth(true)
            && ask("+-+") == Trial::Truth(false)
    }

    /// Whether LeetCode would call another solution of the same problem in its place: the exact
    /// name, in the class `Solution`, and in Python and JavaScript the last of its name.
    pub fn is_further(&self, index: usize) -> bool {
        let rank = |index: usize| {
            let own = self.definition(index);
            let is_replaced = self.code.language.redefinition() == Redefinition::Replaces
                && self.namesakes(index).any(|(at, _)| at > index && self.is_rival(at, index));
            let is_inexact = names::likeness(own.name) != Some(Likeness::Exact);
            let is_elsewhere =
                names::is_like_an_entry(own.name) && bare_name(&own.owner) != "Solution";
            (is_replaced, !names::is_like_an_entry(own.name), is_inexact, is_elsewhere)
        };
        (0..self.solves.len()).any(|at| self.is_rival(at, index) && rank(at) < rank(index))
    }

    /// Of the functions that `--entry` names, only namesakes compete, unless it gives their lines.
    fn is_rival(&self, other: usize, index: usize) -> bool {
        let own = self.definition(index);
        let entries = &self.code.request.entries;
        let is_exactly_chosen = entries.iter().any(|entry| entry.line == Some(own.line));
        self.solves[other] == self.solves[index]
            && self.is_chosen[other] == self.is_chosen[index]
            && (!self.is_chosen[index]
                || self.definition(other).name == own.name && !is_exactly_chosen)
    }
}
