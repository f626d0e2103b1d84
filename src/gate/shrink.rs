//! Turns a batch that failed into a smaller one that still fails, until no step makes it smaller.

use super::blame::{self, BLAME_TIME};
use super::candidate::{BatchEnd, Candidate, Cause, Clock, Failure, Objection, Observer};
use super::judge::trial;
use super::pieces::NextPiece;
use super::problem::Answer;
use super::scope::Scope;
use super::simpler::simpler;
use crate::Board;
use std::time::Duration;

/// Simpler boards are tried this many bytes (256 KiB) to a start of the candidate.
const TRIAL_COST: usize = 262_144;

/// A failure is called repeatable if it comes back this often in a row.
const REPEATS: usize = 3;

/// The smallest failure that was found. Its last board is the one to show.
#[derive(Clone, Debug)]
pub struct Shrunk {
    pub failure: Failure,
    /// False if the same boards later passed.
    pub repeats: bool,
    /// False if the time ran out while there were smaller boards left to try.
    pub finished: bool,
    /// Whether the last board is surely one on which the candidate goes wrong.
    pub located: bool,
}

pub struct Shrinker<'a> {
    candidate: &'a mut dyn Candidate,
    scope: &'a Scope,
    /// Whether boards may be replaced by simpler ones, and not just left out.
    edit_boards: bool,
    clock: Clock<'a>,
    /// When the current step must end.
    deadline: Duration,
}

impl<'a> Shrinker<'a> {
    pub fn new(
        candidate: &'a mut dyn Candidate,
        scope: &'a Scope,
        edit_boards: bool,
        clock: Clock<'a>,
    ) -> Self {
        Self { candidate, scope, edit_boards, clock, deadline: Duration::MAX }
    }

    /// Gives no result if the reference proves faulty. Nor does it if a signal comes before a crash or
    /// a timeout has been seen twice, since whoever sent the signal may have killed the candidate too.
    pub fn shrink(&mut self, mut failure: Failure, time: Duration) -> Result<Shrunk, BatchEnd> {
        let starts_with = failure.boards.len();
        self.deadline = (self.clock)() + BLAME_TIME;
        let mut ended = self.narrow(&mut failure);
        if ended.is_ok() {
            self.deadline = (self.clock)() + time;
            ended = self.reduce(&mut failure);
        }
        if let Err(BatchEnd::Reference(board)) = ended {
            return Err(BatchEnd::Reference(board));
        }
        self.deadline = Duration::MAX;
        let confirmed = self.confirm(&mut failure);
        let is_seen_twice = failure.boards.len() < starts_with;
        let is_exact = failure.suspects().len() == 1;
        let is_bad_answer = failure.cause == Cause::Wrong && is_exact;
        if matches!(confirmed, Err(BatchEnd::Interrupted)) && !is_seen_twice && !is_bad_answer {
            return Err(BatchEnd::Interrupted);
        }
        // If the repeats could not be run, nothing speaks against the failure.
        let repeats = confirmed.unwrap_or(true);
        let finished = ended.is_ok();
        if !repeats {
            // The other boards do not bring it back, so they would only lengthen the report.
            failure.boards = failure.suspects()[..1].to_vec();
            failure.first_suspect = 0;
        }
        // Narrowing that has finished has left only boards that the failure needs.
        let located = is_bad_answer || repeats && (finished || is_exact);
        Ok(Shrunk { failure, repeats, finished, located })
    }

    fn run(&mut self, boards: &[Board]) -> Result<(), BatchEnd> {
        let mut observer = Until { scope: self.scope, clock: self.clock, deadline: self.deadline };
        if observer.has_enough() {
            return Err(BatchEnd::Enough);
        }
        trial(self.candidate, boards, observer)
    }

    fn attempt(&mut self, boards: &[Board]) -> Result<Option<Failure>, BatchEnd> {
        failure_of(self.run(boards))
    }

    /// Narrows the batch to one board in a few starts, if one board is enough.
    fn narrow(&mut self, failure: &mut Failure) -> Result<(), BatchEnd> {
        while failure.boards.len() > 1 {
            let suspects = failure.suspects();
            let run = &mut |piece| self.run(&suspects[piece]).map(|()| NextPiece::Larger);
            match failure_of(blame::search(0..suspects.len(), run))? {
                Some(narrower) => *failure = narrower,
                None => break,
            }
        }
        Ok(())
    }

    fn reduce(&mut self, failure: &mut Failure) -> Result<(), BatchEnd> {
        // A long batch that no longer fails would use up the whole budget for nothing.
        if failure.boards.len() > 1 && self.attempt(&failure.boards)?.is_none() {
            return Ok(());
        }
        while let Some(smaller) = self.step(failure)? {
            *failure = smaller;
        }
        Ok(())
    }

    fn step(&mut self, failure: &Failure) -> Result<Option<Failure>, BatchEnd> {
        let boards = &failure.boards[..];
        match (self.without_some(failure)?, boards) {
            (None, [board]) if self.edit_boards => self.simpler_board(board),
            (None, _) if self.edit_boards => self.simpler_sequence(boards),
            (fewer, _) => Ok(fewer),
        }
    }

    /// Tries leaving out halves, then quarters, and so on down to single boards. A board that is
    /// known to be the one that fails always stays, or half of the attempts would be in vain.
    fn without_some(&mut self, failure: &Failure) -> Result<Option<Failure>, BatchEnd> {
        let boards = &failure.boards;
        let spare = &boards[..boards.len() - usize::from(failure.suspects().len() == 1)];
        for size in (1..=boards.len().ilog2()).map(|halvings| boards.len() >> halvings) {
            for (index, chunk) in spare.chunks(size).enumerate() {
                let (before, from_chunk) = boards.split_at(index * size);
                let found = self.attempt(&[before, &from_chunk[chunk.len()..]].concat())?;
                if found.is_some() {
                    return Ok(found);
                }
            }
        }
        Ok(None)
    }

    /// Tries many simpler boards in each start of the candidate.
    fn simpler_board(&mut self, board: &Board) -> Result<Option<Failure>, BatchEnd> {
        let scope = self.scope;
        let mut untried = simpler(board).filter(|board| scope.allows(board));
        loop {
            let batch = scope.batch(&mut untried, TRIAL_COST);
            if batch.is_empty() {
                return Ok(None);
            }
            if let Some(mut found) = self.attempt(&batch)? {
                self.narrow(&mut found)?;
                if found.boards.len() == 1 {
                    return Ok(Some(found));
                }
            }
        }
    }

    fn simpler_sequence(&mut self, boards: &[Board]) -> Result<Option<Failure>, BatchEnd> {
        let scope = self.scope;
        for (index, board) in boards.iter().enumerate() {
            for replacement in simpler(board).filter(|board| scope.allows(board)) {
                // A faulty cache may need the same board twice, so also try replacing every copy.
                let swap = |old: &Board| if old == board { &replacement } else { old }.clone();
                let everywhere: Vec<Board> = boards.iter().map(swap).collect();
                let mut once = boards.to_vec();
                once[index] = replacement;
                let mut edits = vec![everywhere, once];
                edits.dedup();
                for edited in edits {
                    let found = self.attempt(&edited)?;
                    if found.is_some() {
                        return Ok(found);
                    }
                }
            }
        }
        Ok(None)
    }

    /// Whether exactly these boards fail again. The failure is then the one of such a run, so that
    /// its standard error is about no other board.
    fn confirm(&mut self, failure: &mut Failure) -> Result<bool, BatchEnd> {
        // A timeout is slow to repeat. One on a single board is not repeated at all: either a second
        // start has already found it, or the user named that board.
        let repeats = match (failure.cause, failure.boards.len()) {
            (Cause::Timeout, 1) => 0,
            (Cause::Timeout, _) => 1,
            _ => REPEATS,
        };
        for _ in 0..repeats {
            match self.attempt(&failure.boards)? {
                Some(again) if again.boards == failure.boards => *failure = again,
                _ => return Ok(false),
            }
        }
        Ok(true)
    }
}

/// Judges answers until a deadline.
struct Until<'a> {
    scope: &'a Scope,
    clock: Clock<'a>,
    deadline: Duration,
}

impl Observer for Until<'_> {
    fn judge(&mut self, board: &Board, answer: &Answer) -> Result<(), Objection> {
        Observer::judge(&mut self.scope, board, answer)
    }

    fn has_enough(&mut self) -> bool {
        (self.clock)() >= self.deadline
    }
}

/// Here a failure is what is sought, and any other end ends the search.
fn failure_of(result: Result<(), BatchEnd>) -> Result<Option<Failure>, BatchEnd> {
    match result {
        Ok(()) => Ok(None),
        Err(BatchEnd::Failed(failure)) => Ok(Some(failure)),
        Err(other) => Err(other),
    }
}
