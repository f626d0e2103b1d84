//! Boards that a command may give up on.
//!
//! Stopping a command loses the answers in its buffer. So where several boards were owed, they are asked
//! again in smaller pieces, at whose end the command exits and flushes, until one stalls alone. Only work
//! that was seen counts against the allowance, so a command with a buffer gets as far as one without.

use super::process::Kind;
use super::start::{StartLimits, Startable};
use crate::gate::candidate::{Allowance, Batch, BatchEnd, Cause};
use std::time::Duration;

/// How long a command that may hold its answers back can be silent on several boards.
const HELD: Duration = Duration::from_millis(250);

/// Bounds the starts in one run, however little time each seems to take.
const LEAST_CHARGE: Duration = Duration::from_millis(10);

/// `first_call` is how long the command is known to take from loading to its first answer.
pub fn run(
    command: &mut dyn Startable,
    kind: Kind,
    first_call: Duration,
    batch: &mut Batch,
    allowance: Allowance,
) -> Result<(), BatchEnd> {
    let flushes = kind == Kind::Driver;
    let end = batch.boards.len();
    let mut next = 0;
    let mut size = end;
    let mut left = allowance.total;
    while next < end && !left.is_zero() {
        batch.stop_if_enough()?;
        let piece = next..if flushes { end } else { end.min(next + size) };
        let is_exact = flushes || piece.len() == 1;
        let patience = if is_exact { allowance.each } else { HELD };
        let budget = if is_exact { left } else { left + HELD };
        let limits = StartLimits { budget: Some(budget), ..StartLimits::with_timeout(patience) };
        let start = command.start(batch, piece.clone(), limits);
        next += start.answered;
        let has_stalled = match start.end {
            None => false,
            Some(BatchEnd::Failed(failure))
                if matches!(failure.cause, Cause::Timeout | Cause::Memory) =>
            {
                next < piece.end
            }
            Some(end) => return Err(end),
        };
        let seen = if has_stalled && !is_exact { start.last_answer } else { start.took };
        // A first call that is slower than usual costs no more than a stall does.
        let first_answer = start.first_answer.unwrap_or(start.took);
        let expected = start.loaded.unwrap_or_default() + first_call;
        let start_up = expected.max(first_answer.saturating_sub(patience));
        let work = seen.saturating_sub(start_up);
        left = left.saturating_sub(work.max(LEAST_CHARGE));
        if has_stalled && is_exact {
            if left.is_zero() {
                batch.cut_off = Some(next);
                break;
            }
            batch.stalls.push(next);
            if batch.ends_at_a_stall {
                break;
            }
            next += 1;
        }
        size = match work {
            _ if has_stalled => 1,
            work if work < HELD / 8 => 4 * piece.len(),
            work if work > HELD / 2 => piece.len().div_ceil(2),
            _ => piece.len(),
        };
    }
    Ok(())
}
