//! Boards on which a wrong answer or a crash is a failure, but running out of time or memory is not.

use super::candidate::{Candidate, Cause, Halt, Listener};
use super::scope::Scope;
use crate::Board;
use std::time::Duration;

/// The most that a climb costs a slow candidate.
const CLIMB_TIME: Duration = Duration::from_secs(3);

/// A candidate that is stopped, and not failed, when it cannot keep up.
pub struct Climber<'a>(pub &'a mut dyn Candidate);

impl Candidate for Climber<'_> {
    fn run(&mut self, boards: &[Board], listener: Listener) -> Result<(), Halt> {
        // A start that is cut short loses the answers in its buffer, so the first ones are small.
        let (mut rest, mut size, mut budget) = (boards, 256, CLIMB_TIME);
        while !rest.is_empty() {
            let (step, after) = rest.split_at(size.min(rest.len()));
            match self.0.run_within(step, &mut budget, listener) {
                Err(Halt::Failed(failure))
                    if matches!(failure.cause, Cause::Timeout | Cause::Memory) =>
                {
                    return Err(Halt::Stopped);
                }
                result => result?,
            }
            (rest, size) = (after, 4 * size);
        }
        Ok(())
    }
}

/// The scope within which a failure of the climb is shrunk: every legal board.
pub fn scope_of(scope: &Scope) -> Scope {
    Scope { hard: true, max_len: scope.max_len.min(scope.problem.max_len()), ..scope.clone() }
}
