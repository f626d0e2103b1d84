//! A claim is a function that is to be checked. It gets a verdict, with one exception: it is *dropped*
//! if the toolchain worked, and showed that the function is not there, is no function, or solves the
//! problem that is not asked.

use super::functions::Rules;
use super::reason::Reason;
use super::subclasses;
use crate::gate::problem::Problem;
use crate::solutions::find::request::Request;
use crate::solutions::read::heirs::Classes;
use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::{Definition, Kind};
use crate::solutions::read::signature::{Takes, each_parameter};
use crate::solutions::read::{bodies, names};

/// A function that is to be checked.
#[derive(Clone, Debug)]
pub struct Claim {
    /// Among the definitions of its text.
    pub index: usize,
    /// The subclass that it is to be called on, among the same definitions.
    pub heir: Option<usize>,
    pub label: String,
    pub line: usize,
    pub reason: Reason,
    /// `None` if only its first answer can say.
    pub problem: Option<Problem>,
    /// The problem that it is asked if that answer does not say either.
    expected: Problem,
    /// Whether only the toolchain can tell if it is a function of a board. For any other, a call
    /// that fails is an error.
    pub is_doubtful: bool,
    /// Whether its driver can tell a variable from a function that it cannot call.
    may_be_a_variable: bool,
}

/// What the toolchain showed of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// It is ready for this problem: the stated one, or that of its first answer.
    Ready(Problem),
    /// It does not build or load, or its first answer is neither a list of strings nor a truth.
    Unclear,
    /// Its text loads, but it cannot be called with a board. Only a doubtful claim ends so.
    NoFunction,
}

impl Claim {
    pub fn new(rules: &Rules, index: usize, reason: Reason) -> Self {
        let facts = rules.facts;
        let function = &facts.outline.definitions[index];
        let is_chosen = reason == Reason::CHOSEN;
        let stated = facts.request.problem.filter(|_| is_chosen).or(names::problem(function.name));
        let may_be_a_variable = function.kind == Kind::Binding && !facts.language.is_compiled();
        Self {
            index,
            heir: None,
            label: function.label(),
            line: function.line,
            reason,
            problem: stated.or((facts.language == Language::C).then(|| problem_in_c(function))),
            expected: facts.expected_problem(),
            is_doubtful: is_doubtful(rules, function, is_chosen, may_be_a_variable),
            may_be_a_variable,
        }
    }

    /// The same function, as a subclass inherits it.
    pub fn on_heir(self, rules: &Rules, classes: &Classes, heir: usize) -> Self {
        let definitions = &rules.facts.outline.definitions;
        // In C++ a base may be private. In Python, the function of another base may win.
        let may_be_hidden = match rules.facts.language {
            Language::Cpp => true,
            Language::Python => classes.has_several_bases(heir),
            _ => false,
        };
        Self {
            heir: Some(heir),
            label: subclasses::label(&definitions[heir], &definitions[self.index]),
            line: definitions[heir].line,
            is_doubtful: self.is_doubtful || may_be_hidden,
            ..self
        }
    }

    /// The problem that it gets its verdict for.
    pub fn problem_after(&self, shown: Shown) -> Problem {
        match shown {
            Shown::Ready(problem) => problem,
            Shown::Unclear | Shown::NoFunction => self.problem.unwrap_or(self.expected),
        }
    }
}

/// C's compilers take a truth for a pointer, so a first answer cannot say the problem. A list comes
/// with a second parameter, for its size.
fn problem_in_c(function: &Definition) -> Problem {
    match each_parameter(&function.parameters).len() {
        1 => Problem::CanWin,
        _ => Problem::NextStates,
    }
}

/// Whether the claim may be dropped if it cannot be called.
fn is_doubtful(
    rules: &Rules,
    function: &Definition,
    is_chosen: bool,
    may_be_a_variable: bool,
) -> bool {
    let facts = rules.facts;
    // If this were dropped, the file's solution would go unchecked.
    let is_the_only_solution = facts.stands_for_a_solution && rules.entries.len() <= 1;
    // As in `canWin = memoize(lambda s: ...)`.
    let is_plainly_a_function = may_be_a_variable
        && names::is_exact_entry_name(function.name)
        && bodies::is_a_function(facts.outline, function);
    let may_take_something_else = function.takes == Takes::Maybe && !is_plainly_a_function;
    !is_the_only_solution && (function.may_be_absent || may_take_something_else && !is_chosen)
}

/// For each claim of one text, why it is dropped, if it is. What cannot be called is `unchecked`,
/// unless it is plain that no solution is lost: it is a variable, or a namesake stands in for it.
pub fn decide(claims: &[(&Claim, Shown)], request: &Request) -> Vec<Option<Reason>> {
    let mut reasons = Vec::new();
    for &(claim, shown) in claims {
        reasons.push(match shown {
            Shown::NoFunction
                if claim.may_be_a_variable || has_a_namesake_that_stays(claim, claims) =>
            {
                Some(Reason::NO_FUNCTION)
            }
            Shown::NoFunction => Some(Reason::NOT_CALLABLE),
            Shown::Ready(problem) if !request.asks(Some(problem)) => Some(Reason::OTHER_PROBLEM),
            Shown::Ready(_) | Shown::Unclear => None,
        });
    }
    reasons
}

/// Of namesakes in the branches of one `#if`, the one that gets a verdict stands for all.
fn has_a_namesake_that_stays(claim: &Claim, claims: &[(&Claim, Shown)]) -> bool {
    claims.iter().any(|(other, shown)| other.label == claim.label && *shown != Shown::NoFunction)
}

/// The toolchain took a text that seemed to have a slip, so it was misread.
pub const OF_A_MISREAD_TEXT: Reason = Reason::MISREAD;
