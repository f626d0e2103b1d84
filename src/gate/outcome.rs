//! The result for one candidate. Every report is a rendering of this value.

use super::candidate::{Cause, Mismatch};
use super::coverage::Coverage;
use super::exhaustive::Exhaustive;
use super::problem::{Answer, Problem};
use super::scope::Scope;
use super::shrink::Shrunk;
use super::words::{cells_between, counted};
use crate::Board;
use crate::invariants::Invariant;
use std::collections::BTreeSet;
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Outcome {
    pub candidate: String,
    pub scope: Scope,
    /// The boards that were answered rightly, plus one for a failure.
    pub cases: u64,
    pub elapsed: Duration,
    /// `None` if no board was answered rightly.
    pub coverage: Option<Coverage>,
    pub warnings: Vec<String>,
    pub ending: CheckEnd,
}

#[derive(Clone, Debug)]
pub enum CheckEnd {
    Pass(Asked),
    Fail(Box<Diagnosis>),
    /// The time for the whole candidate ran out, and no board is to blame.
    OutOfTime(String),
    /// The job could not be done. The reason may run over several lines.
    Error(String),
}

/// Which boards a pass is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    Suite,
    Named,
    Campaign,
}

/// A failure, and all that was learnt about it.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub shrunk: Shrunk,
    pub expected: Answer,
    /// Empty if there was no readable answer.
    pub mismatch: Mismatch,
    pub violations: BTreeSet<Invariant>,
    pub hint: Option<&'static str>,
    /// A command that shows the failure again.
    pub replay: Option<String>,
}

impl Diagnosis {
    /// The board to show, and the earlier boards that the failure depends on.
    pub fn board_and_earlier(&self) -> (&Board, &[Board]) {
        self.shrunk.failure.boards.split_last().expect("a failure has a board")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    Wrong,
    Crash,
    Timeout,
    Error,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Wrong => "wrong",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Error => "error",
        }
    }
}

impl Outcome {
    /// For a candidate that was never asked a board.
    pub fn not_run(candidate: &str, scope: &Scope, why: String, elapsed: Duration) -> Self {
        let candidate = candidate.into();
        let scope = scope.clone();
        Self {
            candidate,
            scope,
            cases: 0,
            elapsed,
            coverage: None,
            warnings: vec![],
            ending: CheckEnd::Error(why),
        }
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        match &self.ending {
            CheckEnd::Fail(diagnosis) => Some(diagnosis),
            CheckEnd::Pass(_) | CheckEnd::OutOfTime(_) | CheckEnd::Error(_) => None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.ending {
            CheckEnd::Pass(_) => Verdict::Pass,
            CheckEnd::OutOfTime(_) => Verdict::Timeout,
            CheckEnd::Error(_) => Verdict::Error,
            CheckEnd::Fail(diagnosis) => match diagnosis.shrunk.failure.cause {
                Cause::Wrong => Verdict::Wrong,
                Cause::Crash | Cause::Memory => Verdict::Crash,
                Cause::Timeout => Verdict::Timeout,
            },
        }
    }

    /// How far it got through the exhaustive boards, if it has answered any.
    pub fn exhaustive(&self) -> Option<&Exhaustive> {
        self.coverage.as_ref()?.exhaustive.as_ref().filter(|exhaustive| exhaustive.answered > 0)
    }

    /// Whether it passes without an answer to some game that it was to be asked.
    pub fn is_cut_short(&self) -> bool {
        let is_short = match &self.coverage {
            Some(Coverage { exhaustive: Some(all), .. }) => all.answered < all.total,
            Some(Coverage { games: Some(games), .. }) => games.harder.first_unanswered.is_some(),
            _ => false,
        };
        self.verdict() == Verdict::Pass && is_short
    }

    /// What happened, in a sentence. An error may have more lines after it.
    pub fn headline(&self) -> String {
        let whole_up_to = self.exhaustive().and_then(|exhaustive| exhaustive.whole_up_to);
        let Some(size) = whole_up_to.filter(|_| self.verdict() == Verdict::Timeout) else {
            return self.what_happened();
        };
        let all = match self.scope.problem {
            Problem::CanWin => format!("every game of up to {size} pluses"),
            _ => format!("every board of {}", cells_between(self.scope.min_len, size)),
        };
        format!("{}; it got through {all}", self.what_happened())
    }

    fn what_happened(&self) -> String {
        match &self.ending {
            CheckEnd::Pass(_) => {
                let order = if self.scope.ordered { ", left to right," } else { "" };
                let cut = if self.is_cut_short() { " (cut short)" } else { "" };
                format!(
                    "{} is right{order} on {}{cut}",
                    self.scope.problem.name(),
                    counted(self.cases, "board")
                )
            }
            CheckEnd::OutOfTime(message) | CheckEnd::Error(message) => message.clone(),
            CheckEnd::Fail(diagnosis) => {
                format!("{}{}", diagnosis.shrunk.failure.message, caveat(&diagnosis.shrunk))
            }
        }
    }
}

/// What a user must know if the board that is shown is not the whole story.
fn caveat(shrunk: &Shrunk) -> &'static str {
    match shrunk {
        Shrunk { repeats: true, located: true, failure, .. } if failure.boards.len() > 1 => {
            "; it needs the earlier boards, so state is kept between calls"
        }
        Shrunk { repeats: true, located: true, .. } => "",
        Shrunk { repeats: true, located: false, .. } => {
            "; it is not known which of these boards is to blame"
        }
        Shrunk { repeats: false, located: true, .. } => "; the failure does not repeat every time",
        Shrunk { repeats: false, located: false, .. } => {
            "; the failure does not repeat every time, so the board shown is only the first that \
             went unanswered"
        }
    }
}
