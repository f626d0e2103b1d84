//! Boards on which a wrong answer or a crash is a failure, but running out of time or memory is not.

use super::candidate::{Batch, Candidate, Cause, Halt};
use super::scope::Scope;
use std::ops::Range;
use std::time::Duration;

/// The most that a climb costs a slow candidate.
const CLIMB_TIME: Duration = Duration::from_secs(3);

/// A candidate that is stopped, and not failed, when it cannot keep up.
pub struct Climber<'a>(pub &'a mut dyn Candidate);

impl Candidate for Climber<'_> {
    fn run(&mut self, batch: &mut Batch) -> Result<(), Halt> {
        self.run_within(batch, batch.all(), &mut { CLIMB_TIME })
    }

    fn run_within(
        &mut self,
        batch: &mut Batch,
        mut rest: Range<usize>,
        budget: &mut Duration,
    ) -> Result<(), Halt> {
        // A start that is cut short loses the answers in its buffer, so the first ones are small.
        let mut size = 256;
        while !rest.is_empty() {
            let step = rest.start..rest.end.min(rest.start + size);
            rest.start = step.end;
            match self.0.run_within(batch, step, budget) {
                Err(Halt::Failed(failure))
                    if matches!(failure.cause, Cause::Timeout | Cause::Memory) =>
                {
                    return Err(Halt::BudgetSpent);
                }
                result => result?,
            }
            size *= 4;
        }
        Ok(())
    }
}

/// The scope within which a failure of the climb is shrunk: every legal board.
pub fn scope_of(scope: &Scope) -> Scope {
    Scope { hard: true, max_len: scope.max_len.min(scope.problem.max_len()), ..scope.clone() }
}
