//! A candidate that is right until a script halts it, and that no clock stops.

use flip_game::Board;
use flip_game::gate::candidate::{Batch, Candidate, Cause, Failure, Halt};
use flip_game::gate::problem::Problem;
use std::ops::Range;
use std::time::Duration;

pub struct Halting<F> {
    problem: Problem,
    /// Is given the boards of this start, up to the one that is to be answered.
    halts: F,
    /// The number of boards in each start.
    pub starts: Vec<usize>,
    pub warnings: Vec<String>,
}

pub fn halting<F: Fn(&[Board]) -> Option<Halt>>(problem: Problem, halts: F) -> Halting<F> {
    Halting { problem, halts, starts: Vec::new(), warnings: Vec::new() }
}

/// A script that fails each board of which `strikes` is true.
pub fn on_board(
    cause: Cause,
    strikes: impl Fn(&Board) -> bool,
) -> impl Fn(&[Board]) -> Option<Halt> {
    move |so_far| {
        let fail = || Failure::on_last(cause, so_far, "struck".into()).into();
        strikes(so_far.last().unwrap()).then(fail)
    }
}

impl<F: Fn(&[Board]) -> Option<Halt>> Candidate for Halting<F> {
    fn run(&mut self, batch: &mut Batch) -> Result<(), Halt> {
        self.run_within(batch, batch.all(), &mut Duration::default())
    }

    fn run_within(
        &mut self,
        batch: &mut Batch,
        range: Range<usize>,
        _: &mut Duration,
    ) -> Result<(), Halt> {
        self.starts.push(range.len());
        for index in range.clone() {
            if let Some(halt) = (self.halts)(&batch.boards[range.start..=index]) {
                return Err(halt);
            }
            batch.hear(range.start..index + 1, self.problem.expected(&batch.boards[index]))?;
            batch.stop_if_enough()?;
        }
        Ok(())
    }

    fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }
}
