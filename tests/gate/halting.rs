//! A candidate that is right until a script halts it, and that no clock stops.

use flip_game::Board;
use flip_game::gate::candidate::{Batch, BatchEnd, BriefLimits, Candidate, Cause, Failure};
use flip_game::gate::problem::Problem;
use flip_game::runner::Kind;
use flip_game::runner::start::{StartLimits, StartRecord, Startable};
use std::ops::Range;

pub struct Halting<F> {
    problem: Problem,
    /// Is given the boards of this start, up to the one that is to be answered.
    halts: F,
    /// The number of boards in each start.
    pub starts: Vec<usize>,
    pub warnings: Vec<String>,
}

pub fn halting<F: Fn(&[Board]) -> Option<BatchEnd>>(problem: Problem, halts: F) -> Halting<F> {
    Halting { problem, halts, starts: Vec::new(), warnings: Vec::new() }
}

/// A script that fails each board of which `strikes` is true.
pub fn on_board(
    cause: Cause,
    strikes: impl Fn(&Board) -> bool,
) -> impl Fn(&[Board]) -> Option<BatchEnd> {
    move |so_far| {
        let fail = || Failure::on_last(cause, so_far, "struck".into()).into();
        strikes(so_far.last().unwrap()).then(fail)
    }
}

/// Each start answers at once, and a silence takes the whole timeout.
impl<F: Fn(&[Board]) -> Option<BatchEnd>> Startable for Halting<F> {
    fn start(
        &mut self,
        batch: &mut Batch,
        range: Range<usize>,
        limits: StartLimits,
    ) -> StartRecord {
        let end = self.answer(batch, range.clone()).err();
        let answered = range.take_while(|&index| batch.is_answered[index]).count();
        let took = if end.is_some() { limits.timeout } else { Default::default() };
        StartRecord { end, answered, took, ..StartRecord::default() }
    }
}

impl<F: Fn(&[Board]) -> Option<BatchEnd>> Candidate for Halting<F> {
    fn run(&mut self, batch: &mut Batch) -> Result<(), BatchEnd> {
        self.answer(batch, batch.all())
    }

    fn run_briefly(&mut self, batch: &mut Batch, limits: BriefLimits) -> Result<(), BatchEnd> {
        flip_game::runner::brief::run(self, Kind::Driver, Default::default(), batch, limits)
    }

    fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }
}

impl<F: Fn(&[Board]) -> Option<BatchEnd>> Halting<F> {
    fn answer(&mut self, batch: &mut Batch, range: Range<usize>) -> Result<(), BatchEnd> {
        self.starts.push(range.len());
        for index in range.clone() {
            if let Some(end) = (self.halts)(&batch.boards[range.start..=index]) {
                return Err(end);
            }
            batch.hear(range.start..index + 1, self.problem.expected(&batch.boards[index]))?;
            batch.stop_if_enough()?;
        }
        Ok(())
    }
}
