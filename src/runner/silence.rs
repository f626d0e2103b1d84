//! What it means when a command gives no answer in time.
//!
//! It is a timeout, unless the command was only holding its answers in a buffer. To tell, the
//! unanswered boards are timed in smaller batches, and then all are run again with time enough.
//! It was a buffer only if no board is late by itself, and that last run has a long silence too.

use super::start::{SLACK, StartLimits, StartRecord, Startable};
use crate::gate::blame::{self, BLAME_TIME, NextPiece};
use crate::gate::candidate::{Batch, BatchEnd, Cause, Failure};
use std::ops::Range;
use std::time::Duration;

/// How many times the work of the piece before a piece may take: it has up to four times the boards,
/// and the same work can take twice as long on a core that is shared.
const MOST_GROWTH: u32 = 8;

pub struct Silence<'a> {
    command: &'a mut dyn Startable,
    timeout: Duration,
    /// The time that has gone on silences, and on answers.
    lost: Duration,
    worked: Duration,
    pub warning: Option<String>,
}

struct Rerun {
    longest_silence: Duration,
    took: Duration,
}

impl<'a> Silence<'a> {
    pub fn new(command: &'a mut dyn Startable, timeout: Duration) -> Self {
        Self { command, timeout, lost: Duration::ZERO, worked: Duration::ZERO, warning: None }
    }

    /// Runs some boards. A command that has never answered may have been compiling, so one silence
    /// before its first answer is excused.
    pub fn run(
        &mut self,
        batch: &mut Batch,
        range: Range<usize>,
        is_new: bool,
    ) -> Result<(), BatchEnd> {
        let start =
            self.command.start(batch, range.clone(), StartLimits::with_timeout(self.timeout));
        let Some(silence) = self.silence_in(start)? else { return Ok(()) };
        let again = self.rerun(batch, range, &silence).map(|rerun| rerun.longest_silence);
        if let Err(BatchEnd::Enough) = again {
            self.warning =
                Some("a batch fell silent, and the time was up before the cause was found".into());
        }
        if again? >= self.timeout / 4 {
            Ok(())
        } else if is_new && silence.first_suspect == 0 {
            let said = "the first start timed out, though later ones were quick";
            self.warning = Some(format!("{said}: {}", silence.message));
            Ok(())
        } else {
            Err(silence.into())
        }
    }

    /// The search gives up once silences have taken this much more time than answers.
    fn allowance(&self) -> Duration {
        2 * self.timeout + BLAME_TIME
    }

    /// These starts get overtime, or a campaign whose time ran out during the search would pass a hang.
    fn start(&mut self, batch: &mut Batch, range: Range<usize>, patience: Duration) -> StartRecord {
        let limits = StartLimits { patience, overtime: self.allowance(), budget: None };
        self.command.start(batch, range, limits)
    }

    /// The timeout that ended a start, if it is one that a buffer could explain.
    fn silence_in(&mut self, start: StartRecord) -> Result<Option<Failure>, BatchEnd> {
        self.worked += start.last_answer;
        match start.end {
            Some(BatchEnd::Failed(silence))
                if silence.cause == Cause::Timeout && silence.boards.len() > 1 =>
            {
                self.lost += start.took - start.last_answer;
                if self.lost > self.worked + self.allowance() {
                    Err(silence.into())
                } else {
                    Ok(Some(silence))
                }
            }
            Some(end) => Err(end),
            None => Ok(None),
        }
    }

    /// Times the suspects, and runs all the boards again.
    fn rerun(
        &mut self,
        batch: &mut Batch,
        range: Range<usize>,
        silence: &Failure,
    ) -> Result<Rerun, BatchEnd> {
        let suspect = range.start + silence.first_suspect;
        let (needed, start_up) = self.time(batch, suspect..range.end)?;
        self.run_up_to(batch, range.start..suspect + 1)?;
        let start = self.start(batch, range, self.timeout + 2 * needed);
        // A slow start is no buffer, and explains no silence that came after an answer.
        let first = start.first_answer.filter(|_| silence.first_suspect == 0).unwrap_or_default();
        let longest_silence = start.longest_gap.max(first.saturating_sub(start_up));
        let took = needed + start.took;
        start.result().map(|()| Rerun { longest_silence, took })
    }

    /// Runs `suspects` in pieces, and returns their total time and that of the quickest piece. Each
    /// piece's patience is estimated from the piece before, so a hang costs few full timeouts.
    fn time(
        &mut self,
        batch: &mut Batch,
        suspects: Range<usize>,
    ) -> Result<(Duration, Duration), BatchEnd> {
        let timeout = self.timeout;
        let mut last = Duration::ZERO;
        let mut least = Duration::MAX;
        let mut total = Duration::ZERO;
        blame::search(suspects, &mut |piece| {
            // The quickest piece stands for the cost of a start.
            let start_up = least.min(last);
            let expected = start_up + MOST_GROWTH * (last - start_up) + SLACK;
            let patience = if piece.len() == 1 { timeout } else { timeout.min(expected) };
            let start = self.start(batch, piece.clone(), patience);
            last = start.took;
            if let Some(silence) = self.silence_in(start)? {
                last += self.rerun(batch, piece, &silence)?.took;
            }
            least = least.min(last);
            total += last;
            Ok(match last - least {
                work if work < timeout / 8 => NextPiece::Larger,
                work if work > timeout / 2 => NextPiece::Smaller,
                _ => NextPiece::Same,
            })
        })?;
        Ok((total, least))
    }

    /// Runs the boards up to the first suspect. A buffer is flushed at the end of the input, so if that
    /// answer still does not come, it is a real timeout.
    fn run_up_to(&mut self, batch: &mut Batch, range: Range<usize>) -> Result<(), BatchEnd> {
        let suspect = range.len() - 1;
        if suspect == 0 {
            return Ok(());
        }
        match self.start(batch, range, self.timeout).end {
            Some(BatchEnd::Failed(other))
                if other.cause == Cause::Timeout && other.first_suspect != suspect =>
            {
                Ok(())
            }
            end => end.map_or(Ok(()), Err),
        }
    }
}
