//! A candidate that is right until a script halts it, and that no clock stops.

use flip_game::Board;
use flip_game::gate::candidate::{Candidate, Cause, Failure, Halt, Listener};
use flip_game::gate::problem::Problem;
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
    fn run(&mut self, boards: &[Board], listener: Listener) -> Result<(), Halt> {
        self.starts.push(boards.len());
        for (index, board) in boards.iter().enumerate() {
            if let Some(halt) = (self.halts)(&boards[..=index]) {
                return Err(halt);
            }
            listener.hear(&boards[..=index], self.problem.expected(board))?;
        }
        Ok(())
    }

    fn run_within(
        &mut self,
        boards: &[Board],
        _: &mut Duration,
        listener: Listener,
    ) -> Result<(), Halt> {
        self.run(boards, listener)
    }

    fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }
}
