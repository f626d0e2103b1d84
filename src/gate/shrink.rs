//! Turns a batch that failed into the smallest one that still fails.

use super::candidate::{Blame, Candidate, Fault, Halt, Verdict};
use super::judge::trial;
use super::simpler::simpler;
use super::suite::Scope;
use crate::Board;
use std::iter::successors;

/// Simpler boards are tried this many bytes (256 KiB) to a start of the candidate.
const BATCH_COST: usize = 262_144;

/// A failure is called repeatable if it comes back this often in a row.
const REPEATS: usize = 3;

/// Boards that a candidate failed, in the order that it was given them.
#[derive(Clone, Debug)]
pub struct Failing {
    pub boards: Vec<Board>,
    pub fault: Fault,
}

impl Failing {
    /// Leaves out the boards that the fault shows to be innocent.
    pub fn new(boards: &[Board], mut fault: Fault) -> Self {
        let Blame { index, needed } = fault.blame;
        fault.blame = Blame::onward(index - needed.start, needed.len());
        let boards = &boards[needed];
        Self { boards: boards.to_vec(), fault }
    }
}

/// The smallest failure that was found. Its last board is the one to show.
#[derive(Debug)]
pub struct Shrunk {
    pub failing: Failing,
    /// False if the same boards later passed.
    pub repeats: bool,
    /// False if the time ran out while there were smaller boards left to try.
    pub finished: bool,
}

pub struct Shrinker<'a> {
    pub candidate: &'a mut dyn Candidate,
    pub scope: &'a Scope,
    /// Whether boards may be replaced by simpler ones, and not just left out.
    pub edit_boards: bool,
    pub in_time: &'a dyn Fn() -> bool,
}

/// Shrinking must end here: the time is up, or the candidate can no longer be run.
struct Cut;

impl Shrinker<'_> {
    pub fn shrink(&mut self, mut failing: Failing) -> Shrunk {
        let (mut repeats, mut finished) = (true, false);
        // Finding the board to blame is not optional, so it has no budget.
        if self.isolate(&mut failing).is_ok() {
            finished = self.reduce(&mut failing).is_ok();
            repeats = self.confirm(&mut failing).unwrap_or(true);
        }
        if !repeats {
            failing.boards = vec![failing.boards.swap_remove(failing.fault.blame.index)];
        }
        Shrunk { failing, repeats, finished }
    }

    fn attempt(&mut self, boards: &[Board]) -> Result<Option<Failing>, Cut> {
        self.attempt_while(boards, &|| true)
    }

    fn attempt_in_time(&mut self, boards: &[Board]) -> Result<Option<Failing>, Cut> {
        self.attempt_while(boards, self.in_time)
    }

    fn attempt_while(
        &mut self,
        boards: &[Board],
        may_go_on: &dyn Fn() -> bool,
    ) -> Result<Option<Failing>, Cut> {
        let mut progress = |_| if may_go_on() { Ok(()) } else { Err(Halt::Stopped) };
        match progress(0).and_then(|()| trial(self.candidate, self.scope, boards, &mut progress)) {
            Ok(()) => Ok(None),
            Err(Halt::Fault(fault)) => Ok(Some(Failing::new(boards, fault))),
            Err(Halt::Stopped | Halt::Error(_)) => Err(Cut),
        }
    }

    /// Narrows the batch to one board in a few starts, if one board is enough.
    fn isolate(&mut self, failing: &mut Failing) -> Result<(), Cut> {
        // The culprit is usually the suspect or soon after it, and a start that fails can be slow.
        let (all, suspects) = (failing.boards.len(), &failing.boards[failing.fault.blame.index..]);
        let grow = |&size: &usize| (size != suspects.len()).then(|| suspects.len().min(4 * size));
        for size in successors(Some(1), grow).filter(|&size| size != all) {
            if let Some(found) = self.attempt(&suspects[..size])? {
                *failing = found;
                break;
            }
        }
        while failing.boards.len() > 1 {
            let (front, back) = failing.boards.split_at(failing.boards.len() / 2);
            match self.attempt(front)? {
                Some(found) => *failing = found,
                None => match self.attempt(back)? {
                    Some(found) => *failing = found,
                    None => break,
                },
            }
        }
        Ok(())
    }

    fn reduce(&mut self, failing: &mut Failing) -> Result<(), Cut> {
        // A long batch that no longer fails would use up the whole budget for nothing.
        if failing.boards.len() > 1 && self.attempt_in_time(&failing.boards)?.is_none() {
            return Ok(());
        }
        while let Some(smaller) = self.step(&failing.boards)? {
            *failing = smaller;
        }
        Ok(())
    }

    fn step(&mut self, boards: &[Board]) -> Result<Option<Failing>, Cut> {
        match (self.without_some(boards)?, boards) {
            (None, [board]) if self.edit_boards => self.simpler_board(board),
            (None, _) if self.edit_boards => self.simpler_sequence(boards),
            (fewer, _) => Ok(fewer),
        }
    }

    /// Tries leaving out halves, then quarters, and so on down to single boards.
    fn without_some(&mut self, boards: &[Board]) -> Result<Option<Failing>, Cut> {
        for size in (1..=boards.len().ilog2()).map(|halvings| boards.len() >> halvings) {
            for (index, chunk) in boards.chunks(size).enumerate() {
                let (before, from_chunk) = boards.split_at(index * size);
                let found = self.attempt_in_time(&[before, &from_chunk[chunk.len()..]].concat())?;
                if found.is_some() {
                    return Ok(found);
                }
            }
        }
        Ok(None)
    }

    /// Tries many simpler boards in each start of the candidate.
    fn simpler_board(&mut self, board: &Board) -> Result<Option<Failing>, Cut> {
        let scope = self.scope;
        let mut untried = simpler(board).filter(|board| scope.allows(board));
        loop {
            let batch = scope.batch(&mut untried, BATCH_COST);
            if batch.is_empty() {
                return Ok(None);
            }
            if let Some(mut found) = self.attempt_in_time(&batch)? {
                self.isolate(&mut found)?;
                if found.boards.len() == 1 {
                    return Ok(Some(found));
                }
            }
        }
    }

    fn simpler_sequence(&mut self, boards: &[Board]) -> Result<Option<Failing>, Cut> {
        let scope = self.scope;
        for (index, board) in boards.iter().enumerate() {
            for replacement in simpler(board).filter(|board| scope.allows(board)) {
                // A cache shows its fault only if equal boards stay equal.
                let swap = |old: &Board| if old == board { &replacement } else { old }.clone();
                let everywhere: Vec<Board> = boards.iter().map(swap).collect();
                let mut once = boards.to_vec();
                once[index] = replacement;
                let mut edits = vec![everywhere, once];
                edits.dedup();
                for edited in edits {
                    let found = self.attempt_in_time(&edited)?;
                    if found.is_some() {
                        return Ok(found);
                    }
                }
            }
        }
        Ok(None)
    }

    /// Whether exactly these boards fail again. The fault is then the one of such a run, so that
    /// its standard error is about no other board.
    fn confirm(&mut self, failing: &mut Failing) -> Result<bool, Cut> {
        // Each repeat of a timeout takes as long again, and the runner confirms those of one board.
        let repeats = match (failing.fault.verdict, failing.boards.len()) {
            (Verdict::Timeout, 1) => 0,
            (Verdict::Timeout, _) => 1,
            _ => REPEATS,
        };
        for _ in 0..repeats {
            match self.attempt(&failing.boards)? {
                Some(again) if again.boards == failing.boards => *failing = again,
                _ => return Ok(false),
            }
        }
        Ok(true)
    }
}
