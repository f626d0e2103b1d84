//! The one way in which a claim ends without a verdict: the toolchain worked, and showed that it is
//! no function of a board, or that it does not answer what is asked while another claim does.

use super::reason::Reason;
use crate::gate::problem::Problem;
use crate::solutions::find::facts::Function;
use crate::solutions::read::names;
use crate::solutions::read::outline::Kind;
use crate::solutions::read::signature::Takes;

/// A function that is to be checked.
#[derive(Clone, Debug)]
pub struct Claim {
    /// Among the definitions of its text.
    pub index: usize,
    pub label: String,
    pub line: usize,
    pub reason: Reason,
    /// `None` if only its first answer can say.
    pub problem: Option<Problem>,
    /// The problem that it is asked if that answer does not say either.
    pub expected: Problem,
    /// Whether only the toolchain can tell if it is a function of a board. For any other, a call
    /// that fails is an error.
    pub is_doubtful: bool,
    /// A header in a folder may need what is included before it.
    is_in_a_header: bool,
    /// Whether it may be a solution even if the gate cannot call it.
    is_suspect: bool,
    /// Whether it calls a function with cells, which goes unchecked if no claim is left.
    has_helpers: bool,
    /// For one in reserve: whether the function that uses it is a solution too, for either problem.
    is_run_by_another: bool,
}

/// What the toolchain showed of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// It is ready for this problem: the stated one, or that of its first answer.
    Ready(Problem),
    /// Its first answer is neither a list of strings nor a truth.
    OddAnswer,
    /// It crashed or hung on its first board.
    Failure,
    /// Its text does not build or load.
    Error,
    /// Its text loads, but it cannot be called with a board.
    NoFunction,
}

impl Claim {
    pub fn new(function: Function, reason: Reason) -> Self {
        let facts = function.facts;
        let is_chosen = reason == Reason::Chosen;
        let is_next_states = function.is_a_next_states();
        let problem = match reason {
            Reason::Chosen => facts.request.problem.or(names::problem(function.name)),
            Reason::Entry => names::problem(function.name),
            _ => None,
        };
        let is_suspect =
            function.takes == Takes::Board || function.is_like_an_entry() || function.cells.plus;
        Self {
            index: function.index,
            label: function.label(),
            line: function.line,
            reason,
            problem: problem.or(function.stated_problem()),
            expected: if is_next_states { Problem::NextStates } else { facts.expected_problem() },
            is_doubtful: !is_chosen && function.is_doubtful(),
            is_in_a_header: !is_chosen
                && !facts.origin.is_named
                && names::has_extension(facts.origin.path, "h"),
            is_suspect: function.kind == Kind::Function && is_suspect,
            is_run_by_another: !is_next_states
                || function.users().any(|user| user.is_like_an_entry()),
            has_helpers: function.callees().any(Function::spells_a_cell),
        }
    }

    /// Whether it is checked only if no other claim solves its problem.
    pub fn is_in_reserve(&self) -> bool {
        self.reason == Reason::Called
    }

    /// The problem that it gets its verdict for.
    pub fn problem_after(&self, shown: Shown) -> Problem {
        match shown {
            Shown::Ready(problem) => problem,
            _ => self.problem.unwrap_or(self.expected),
        }
    }

    /// `None` if it gave no answer.
    fn fit(&self, shown: Shown) -> Option<Fit> {
        match shown {
            Shown::Ready(problem) if problem == self.expected => Some(Fit::Expected),
            Shown::Ready(_) => Some(Fit::OtherProblem),
            Shown::OddAnswer => Some(Fit::Odd),
            Shown::Failure | Shown::Error | Shown::NoFunction => None,
        }
    }
}

/// How well an answer fits the problem that is expected, from the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Odd,
    OtherProblem,
    Expected,
}

/// For each claim of one text, why it gets no verdict, if it gets none.
pub fn decide(claims: &[(&Claim, Shown)], asked: Option<Problem>) -> Vec<Option<Reason>> {
    let text = Text { claims, asked };
    let way_out = |&(claim, shown): &(&Claim, Shown)| {
        if claim.is_in_reserve() && !text.needs(claim, shown) {
            Some(if claim.is_run_by_another { Reason::Helper } else { Reason::Unclaimed })
        } else {
            text.way_out(claim, shown)
        }
    };
    claims.iter().map(way_out).collect()
}

struct Text<'a> {
    claims: &'a [(&'a Claim, Shown)],
    asked: Option<Problem>,
}

impl Text<'_> {
    fn way_out(&self, claim: &Claim, shown: Shown) -> Option<Reason> {
        match shown {
            Shown::Error if claim.is_in_a_header => Some(Reason::Header),
            Shown::NoFunction if self.may_hide_a_solution(claim) => Some(Reason::NotCallable),
            Shown::NoFunction => Some(Reason::NoFunction),
            _ if self.is_not_asked(shown) => Some(Reason::OtherProblem),
            _ if self.is_outdone(claim, shown) => Some(Reason::Unclaimed),
            _ => None,
        }
    }

    /// The claims that are not in reserve.
    fn firm(&self) -> impl Iterator<Item = (&Claim, Shown)> {
        self.claims.iter().copied().filter(|(claim, _)| !claim.is_in_reserve())
    }

    fn is_not_asked(&self, shown: Shown) -> bool {
        matches!((shown, self.asked), (Shown::Ready(problem), Some(asked)) if problem != asked)
    }

    fn best_fit(&self) -> Option<Fit> {
        let wanted = self.firm().filter(|(_, shown)| !self.is_not_asked(*shown));
        wanted.filter_map(|(claim, shown)| claim.fit(shown)).max()
    }

    fn is_outdone(&self, claim: &Claim, shown: Shown) -> bool {
        let fit = claim.fit(shown);
        claim.reason == Reason::UnknownName && fit.is_some() && fit < self.best_fit()
    }

    /// Of namesakes in the branches of one `#if`, the one that is built stands for all.
    fn may_hide_a_solution(&self, claim: &Claim) -> bool {
        let has_built_namesake = self
            .firm()
            .any(|(other, shown)| other.label == claim.label && matches!(shown, Shown::Ready(_)));
        !has_built_namesake && (claim.is_suspect || claim.has_helpers && self.best_fit().is_none())
    }

    /// Whether a claim in reserve is to get a verdict.
    fn needs(&self, reserve: &Claim, shown: Shown) -> bool {
        let mut staying =
            self.firm().filter(|(claim, shown)| self.way_out(claim, *shown).is_none());
        match shown {
            Shown::Ready(problem) if problem == reserve.expected => {
                staying.all(|(claim, shown)| claim.problem_after(shown) != problem)
            }
            // With nothing else to check, one that fails must not pass for a helper.
            Shown::OddAnswer | Shown::Failure | Shown::Error => {
                staying.next().is_none()
                    && self
                        .claims
                        .iter()
                        .all(|(claim, shown)| claim.fit(*shown) != Some(Fit::Expected))
            }
            Shown::Ready(_) | Shown::NoFunction => false,
        }
    }
}

/// The toolchain took a text that seemed never to close something, so it was misread.
pub const OF_A_MISREAD_TEXT: Reason = Reason::BrokenAndNotRun;
