//! The ordered list of rules that gives each function its fate.

use super::reason::{Fate, Reason};
use crate::gate::problem::Problem;
use crate::solutions::find::facts::{Facts, Function};
use crate::solutions::find::relevance::Relevance;
use crate::solutions::find::request::Entry;
use crate::solutions::read::languages::Redefinition;
use crate::solutions::read::names::{self, Likeness};
use crate::solutions::read::outline::Kind;
use crate::solutions::read::signature::{Gives, Takes};
use crate::solutions::read::{bodies, calls};
use std::collections::{HashMap, HashSet};

/// `borrowed` are the names that claims in other files import from this one.
pub fn decide<'a>(facts: &'a Facts<'a>, borrowed: &HashSet<String>) -> Fates<'a> {
    let request = facts.request;
    let mut fates = Fates { facts, reasons: vec![None; facts.outline.definitions.len()] };

    fates.give(Reason::Chosen, chosen(facts));
    fates.give(Reason::Test, |function| function.is_test);
    fates.give(Reason::NoBody, is_abstract);
    fates.give(Reason::Variable, is_a_variable);
    fates.give(Reason::OtherProblem, is_for_the_other_problem);
    fates.give(Reason::Entry, is_an_entry);
    fates.give(Reason::UnknownName, unknown_names(&fates));
    fates.give(Reason::Called, called(&fates));

    fates.take_back(Reason::NotChosen, not_chosen(&fates));
    fates.take_back(Reason::InAPage, |_| facts.origin.page.is_some_and(|page| !page.is_wanted));
    fates.take_back(Reason::NoToolchain, |_| facts.missing_tool().is_some());
    if !request.all {
        fates.take_back(Reason::FurtherApproach, further_approaches(&fates));
    }

    fates.give(Reason::Helper, helpers(&fates, borrowed));
    fates.give(Reason::TestHelper, helpers_of_tests(facts));
    fates.give(Reason::NoAnswer, |function| {
        !function.may_answer() && function.takes == Takes::Board
    });
    fates.give(Reason::NestedSuspect, |function| function.is_nested() && is_suspect(function));
    fates.give(Reason::MoreParameters, needs_more_than_a_board);
    fates.give(Reason::NoBoard, takes_no_board);
    fates.give(Reason::Nested, |function| function.is_nested());
    fates.give(Reason::OtherGame, |function| function.is_like_an_entry() && !facts.is_ours());
    fates.give(Reason::OtherTopic, is_off_the_topic);
    fates.give(Reason::Unclaimed, |_| true);
    fates
}

/// What the rules have decided so far.
pub struct Fates<'a> {
    facts: &'a Facts<'a>,
    reasons: Vec<Option<Reason>>,
}

impl<'a> Fates<'a> {
    /// To each function that has no fate yet, and that the rule applies to.
    fn give(&mut self, reason: Reason, applies: impl Fn(Function<'a>) -> bool) {
        for function in self.facts.functions() {
            if self.reasons[function.index].is_none() && applies(function) {
                self.reasons[function.index] = Some(reason);
            }
        }
    }

    /// From each claim that the rule applies to.
    fn take_back(&mut self, reason: Reason, applies: impl Fn(Function<'a>) -> bool) {
        for claim in Vec::from_iter(self.with(|given| given.fate() == Fate::Checked)) {
            if applies(claim) {
                self.reasons[claim.index] = Some(reason);
            }
        }
    }

    /// The functions that have a fate, in the order of the text.
    pub fn each(&self) -> impl Iterator<Item = (Function<'a>, Reason)> {
        self.facts
            .functions()
            .filter_map(|function| Some((function, self.reasons[function.index]?)))
    }

    pub fn with(&self, is_wanted: impl Fn(Reason) -> bool) -> impl Iterator<Item = Function<'a>> {
        self.each().filter(move |(_, reason)| is_wanted(*reason)).map(|(function, _)| function)
    }

    fn indexes(&self, is_wanted: impl Fn(Reason) -> bool) -> HashSet<usize> {
        self.with(is_wanted).map(|function| function.index).collect()
    }

    /// Whether a function of any name may be claimed. An entry for the problem that is not asked
    /// says that a file in a folder is not for this run, but the user's naming it says that it is.
    fn wants_a_solution(&self) -> bool {
        let facts = self.facts;
        let counts = |reason| {
            reason == Reason::Entry || reason == Reason::OtherProblem && !facts.origin.is_named
        };
        facts.is_ours()
            && facts.stands_for_the_solution()
            && facts.request.entries.is_empty()
            && !self.with(counts).any(|function| function.is_like_an_entry())
    }
}

/// How well a function suits an `--entry` that fits it. Only the best are meant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Match {
    has_body: bool,
    is_whole_label: bool,
    takes_a_board: bool,
}

fn chosen(facts: &Facts) -> impl Fn(Function) -> bool + use<> {
    let mut chosen = HashSet::new();
    for entry in &facts.request.entries {
        let suits = |function: &Function| Match {
            has_body: !is_abstract(*function),
            is_whole_label: entry.is_label_of(function),
            takes_a_board: function.may_take_a_board(),
        };
        let fitting =
            Vec::from_iter(facts.functions().filter(|function| is_named_by(*function, entry)));
        let best = fitting.iter().map(suits).max();
        chosen.extend(
            fitting
                .iter()
                .filter(|function| Some(suits(function)) == best)
                .map(|function| function.index),
        );
    }
    move |function| chosen.contains(&function.index)
}

fn is_named_by(function: Function, entry: &Entry) -> bool {
    entry.fits(&function.label(), function.line)
        && !function.is_nested()
        && !function.is_behind_a_namesake()
}

/// It has no body. That does not count where LeetCode would call it: there it is an unfinished solution.
fn is_abstract(function: Function) -> bool {
    !function.has_body && !["", "Solution"].contains(&&*function.owner)
}

/// It holds no lambda, and has no entry's name or holds an answer: `can_win = solve("++++")`.
fn is_a_variable(binding: Function) -> bool {
    let outline = binding.facts.outline;
    let used = || binding.callees().filter(|callee| callee.kind == Kind::Function);
    let holds_an_answer = || {
        used().any(Function::spells_a_cell)
            && used().all(|function| bodies::applies(outline, &binding, function.name))
    };
    binding.kind == Kind::Binding
        && !bodies::holds_a_lambda(outline, &binding)
        && (binding.likeness.is_none() || holds_an_answer())
}

fn is_for_the_other_problem(function: Function) -> bool {
    let Some(asked) = function.facts.request.problem else { return false };
    let stated =
        function.is_a_next_states().then_some(Problem::NextStates).or(function.stated_problem());
    stated.is_some_and(|stated| stated != asked)
}

fn can_be_claimed(function: Function) -> bool {
    function.facts.is_ours() && function.may_take_a_board() && !function.is_behind_a_namesake()
}

fn is_an_entry(function: Function) -> bool {
    let stands_alone = || function.may_answer() && function.users().next().is_none();
    function.likeness.is_some_and(|likeness| {
        can_be_claimed(function)
            && match likeness {
                Likeness::Exact => true,
                Likeness::Near => stands_alone(),
                Likeness::Common => stands_alone() && function.is_a_next_states(),
            }
    })
}

/// Under a name that says nothing.
fn may_be_a_solution(function: Function) -> bool {
    !function.is_like_an_entry()
        && !names::is_other_entry(function.name)
        && can_be_claimed(function)
        && function.may_answer()
        && !function.is_a_wrapper()
}

fn unknown_names(fates: &Fates) -> impl Fn(Function) -> bool + use<> {
    let facts = fates.facts;
    let mut claims = Vec::new();
    if fates.wants_a_solution() {
        // Then the cells may be imported, and any function may be the one that plays with them.
        let none_spells_a_cell = !facts.functions().any(|function| {
            function.kind == Kind::Function
                && function.cells.any()
                && !function.is_demo()
                && !function.is_constructor()
        });
        let plays = |function: Function| {
            none_spells_a_cell
                || function.spells_a_cell()
                || function.gives == Gives::Answer(facts.expected_problem())
                || bodies::is_a_stub(facts.outline, &function)
        };
        claims.extend(facts.functions().filter(|&function| {
            fates.reasons[function.index].is_none()
                && may_be_a_solution(function)
                && function.users().next().is_none()
                && (facts.origin.is_named || !function.is_demo())
                && plays(function)
        }));
    }
    let is_likely = |function: &Function| {
        !function.is_private && !function.is_demo() && !function.seems_to_take_a_number()
    };
    if claims.iter().any(is_likely) {
        claims.retain(is_likely);
    }
    let expected = Some(facts.expected_problem());
    if claims.iter().any(|function| function.stated_problem() == expected) {
        claims.retain(|function| {
            function.stated_problem().is_none() || function.stated_problem() == expected
        });
    }
    let claims: HashSet<usize> = claims.iter().map(|function| function.index).collect();
    move |function| claims.contains(&function.index)
}

/// It has users, and may still be the solution of a problem that they do not solve.
fn called(fates: &Fates) -> impl Fn(Function) -> bool + use<> {
    let asked = fates.facts.request.problem.filter(|_| fates.wants_a_solution());
    let solutions =
        fates.indexes(|reason| matches!(reason, Reason::UnknownName | Reason::OtherProblem));
    move |function| {
        let only_serves_others = |problem| {
            function.users().next().is_some()
                && function.users().all(|user| user.stated_problem() != Some(problem))
        };
        if function.is_a_next_states() {
            can_be_claimed(function)
                && function.may_answer()
                && only_serves_others(Problem::NextStates)
        } else {
            asked.is_some_and(only_serves_others)
                && may_be_a_solution(function)
                && function.users().all(|user| solutions.contains(&user.index))
        }
    }
}

fn not_chosen(fates: &Fates) -> impl Fn(Function) -> bool + use<> {
    let has_entries = !fates.facts.request.entries.is_empty();
    let chosen = fates.indexes(|reason| reason == Reason::Chosen);
    move |claim| has_entries && !chosen.contains(&claim.index)
}

/// How surely LeetCode would call a function. Of rivals, only the highest are checked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_last_of_its_name: bool,
    is_like_an_entry: bool,
    is_exact: bool,
    is_in_solution: bool,
}

/// Rivals solve one problem. Of those that `--entry` names only namesakes are, unless it gives a line.
fn further_approaches(fates: &Fates) -> impl Fn(Function) -> bool + use<> {
    let facts = fates.facts;
    let entries = &facts.request.entries;
    let claims = fates
        .indexes(|reason| matches!(reason, Reason::Chosen | Reason::Entry | Reason::UnknownName));
    let replaces = facts.origin.language.redefinition() == Redefinition::Replaces;
    let rank = |claim: Function| Rank {
        is_last_of_its_name: !replaces
            || claim.has_a_namesake_in_another_branch()
            || !claim
                .namesakes()
                .any(|other| other.index > claim.index && claims.contains(&other.index)),
        is_like_an_entry: claim.is_like_an_entry(),
        is_exact: claim.likeness == Some(Likeness::Exact),
        is_in_solution: claim.is_like_an_entry() && claim.is_in_solution(),
    };
    let mut rivals: HashMap<_, Vec<Function>> = HashMap::new();
    for claim in facts.functions().filter(|function| claims.contains(&function.index)) {
        let problem = names::problem(claim.name).or(claim.stated_problem());
        let name = if entries.is_empty() { "" } else { claim.name };
        rivals.entry((problem.map(Problem::name), name)).or_default().push(claim);
    }
    let mut further = HashSet::new();
    for rivals in rivals.values() {
        let best = rivals.iter().map(|&claim| rank(claim)).max();
        let has_its_line =
            |claim: Function| entries.iter().any(|entry| entry.line == Some(claim.line));
        let losers =
            rivals.iter().filter(|&&claim| Some(rank(claim)) < best && !has_its_line(claim));
        further.extend(losers.map(|claim| claim.index));
    }
    move |claim| further.contains(&claim.index)
}

/// A solution needs it, or holds it, or it only hands its board on to a solution.
fn helpers(fates: &Fates, borrowed: &HashSet<String>) -> impl Fn(Function) -> bool + use<> {
    let facts = fates.facts;
    let is_a_solution = |(function, reason): &(Function, Reason)| match reason {
        Reason::OtherProblem => function.is_like_an_entry() && can_be_claimed(*function),
        _ => reason.fate() != Fate::Other,
    };
    let solutions: HashSet<usize> =
        fates.each().filter(is_a_solution).map(|(function, _)| function.index).collect();
    let imported = facts
        .functions()
        .filter(|function| borrowed.contains(function.name) && !function.is_nested());
    let starts = imported.map(|function| function.index).chain(solutions.iter().copied());
    let is_needed = calls::needed_by(facts.outline, &facts.calls, starts.collect());
    move |function| {
        is_needed[function.outermost_function.unwrap_or(function.index)]
            || function.callees().any(|callee| solutions.contains(&callee.index))
                && function.is_a_wrapper()
    }
}

/// A test's name alone says nothing about a file, since people try their solution out in `test.py`.
fn helpers_of_tests(facts: &Facts) -> impl Fn(Function) -> bool + use<> {
    let is_a_tests_file = names::is_test_path(facts.origin.path);
    let tests_an_entry = is_a_tests_file
        && facts.uses_an_entry()
        && !facts.functions().any(|function| function.is_like_an_entry());
    let definitions = facts.outline.definitions.iter().enumerate();
    let tests = definitions.filter(|(_, definition)| is_a_tests_file && definition.is_test);
    let is_needed =
        calls::needed_by(facts.outline, &facts.calls, tests.map(|(index, _)| index).collect());
    move |function| {
        (tests_an_entry || is_needed[function.outermost_function.unwrap_or(function.index)])
            && !function.is_like_an_entry()
    }
}

/// In a file that is ours, it has an entry's name or looks for pluses.
fn is_suspect(function: Function) -> bool {
    let looks_the_part = match function.takes {
        Takes::Board | Takes::Maybe | Takes::More => {
            function.is_like_an_entry() || function.cells.plus
        }
        Takes::NoString => function.is_like_an_entry(),
        Takes::Numbers => false,
    };
    looks_the_part && function.facts.is_ours() && function.may_answer()
}

fn needs_more_than_a_board(function: Function) -> bool {
    matches!(function.takes, Takes::More | Takes::NoString) && is_suspect(function)
}

/// A type of the file's own is taken for no string, unless the function is suspect.
fn takes_no_board(function: Function) -> bool {
    function.kind == Kind::Function && function.takes != Takes::Board && !is_suspect(function)
}

/// A `"++"` speaks for the functions that spell a cell, and the game's path for all.
fn is_off_the_topic(function: Function) -> bool {
    match function.facts.relevance {
        Relevance::None => true,
        Relevance::Perhaps => function.facts.game_path.is_none() && !function.spells_a_cell(),
        Relevance::Ours => false,
    }
}
