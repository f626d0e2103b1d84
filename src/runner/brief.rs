//! A brief run: boards that a command may give up on. One that takes too long is a *stall*, and the
//! command is started again on the next, until the budget is spent.
//!
//! Stopping a command loses the answers in its buffer. So where several boards were owed, they are asked
//! again in smaller pieces, at whose end the command exits and flushes, until one stalls alone. Only work
//! that was seen counts against the budget, so a command with a buffer gets as far as one without.

use super::process::Kind;
use super::start::{StartLimits, StartRecord, Startable};
use crate::gate::candidate::{Batch, BatchEnd, BriefLimits};
use crate::gate::pieces::NextPiece;
use std::ops::Range;
use std::time::Duration;

/// The timeout for a piece whose answers may be held in a buffer.
const PIECE_TIMEOUT: Duration = Duration::from_millis(250);

/// Each start costs at least this much of the budget, which bounds their number.
const LEAST_COST: Duration = Duration::from_millis(10);

/// The boards of one start.
struct Piece {
    boards: Range<usize>,
    /// If not, a silence is surely about the first board that has no answer.
    may_hold_answers: bool,
}

/// `first_call` is how long the command is known to take from loading to its first answer.
pub fn run(
    command: &mut dyn Startable,
    kind: Kind,
    first_call: Duration,
    batch: &mut Batch,
    limits: BriefLimits,
) -> Result<(), BatchEnd> {
    let mut rest = batch.all();
    let mut size = rest.len();
    let mut budget = limits.budget;
    while !rest.is_empty() && !budget.is_zero() {
        batch.stop_if_enough()?;
        let piece = Piece::from_the_front(&rest, size, kind);
        let start_limits = piece.limits(limits.timeout, budget);
        let mut record = command.start(batch, piece.boards.clone(), start_limits);
        rest.start += record.answered;
        let has_stalled = was_too_much(record.end.take())? && rest.start < piece.boards.end;

        // The silence of a piece that may hold answers is not known to be work.
        let seen =
            if has_stalled && piece.may_hold_answers { record.last_answer } else { record.took };
        let work = seen.saturating_sub(start_up(&record, first_call, start_limits.timeout));
        budget = budget.saturating_sub(work.max(LEAST_COST));

        if !has_stalled {
            size = NextPiece::after(work, PIECE_TIMEOUT).size_after(piece.boards.len());
            continue;
        }
        size = 1;
        if piece.may_hold_answers {
            continue;
        }
        if budget.is_zero() {
            batch.out_of_budget = Some(rest.start);
            break;
        }
        batch.stalls.push(rest.start);
        rest.start += 1;
        if batch.ends_at_a_stall {
            break;
        }
    }
    Ok(())
}

impl Piece {
    /// A driver holds nothing back, and so gets all the rest, whatever `size` is.
    fn from_the_front(rest: &Range<usize>, size: usize, kind: Kind) -> Self {
        let boards = match kind {
            Kind::Driver => rest.clone(),
            Kind::Command => rest.start..rest.end.min(rest.start + size),
        };
        Self { may_hold_answers: kind == Kind::Command && boards.len() > 1, boards }
    }

    /// `timeout` is for one board, and `budget` is what is left for the whole run.
    fn limits(&self, timeout: Duration, budget: Duration) -> StartLimits {
        if self.may_hold_answers {
            // A budget that is nearly spent must not end the piece before it has flushed.
            StartLimits {
                budget: Some(budget + PIECE_TIMEOUT),
                ..StartLimits::with_timeout(PIECE_TIMEOUT)
            }
        } else {
            StartLimits { budget: Some(budget), ..StartLimits::with_timeout(timeout) }
        }
    }
}

/// Whether a start ended for want of time or memory. Any other bad end is the end of the run.
fn was_too_much(end: Option<BatchEnd>) -> Result<bool, BatchEnd> {
    match end {
        None => Ok(false),
        Some(BatchEnd::Failed(failure)) if failure.cause.is_a_limit() => Ok(true),
        Some(end) => Err(end),
    }
}

/// The part of a start that costs none of the budget: loading, and the first call. One that is
/// slower than usual costs no more than a stall does.
fn start_up(record: &StartRecord, first_call: Duration, timeout: Duration) -> Duration {
    let expected = record.loaded.unwrap_or_default() + first_call;
    let first_answer = record.first_answer.unwrap_or(record.took);
    expected.max(first_answer.saturating_sub(timeout))
}
