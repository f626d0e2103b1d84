//! What it means when a command gives no answer in time.
//!
//! It is a timeout, unless the command was only holding its answers in a buffer. To tell, the
//! *suspects*, which are the boards that it owed, are timed in pieces. Then all the boards are run
//! again with time enough. It was a buffer only if no board is late by itself, and that last run has a
//! long silence too.
//!
//! Say that the timeout is 5 s, and a command takes 10 ms for each of 1,000 boards and prints at the
//! end. It is silent for 5 s, and is stopped. Pieces of 1, 4, 16 and then 64 boards each finish, in
//! 10 s all told. So all are run again with a timeout of 25 s; that run is silent for 10 s and then
//! right, and the command passes.
//!
//! Had it hung on board 300, the piece with that board would have been silent too. A silent piece is
//! looked into in the same way, which is why `rerun` and `time_in_pieces` call each other. Each level
//! has at most half the boards, so in the end board 300 is silent alone, and that is the failure.

use super::start::{SLACK, StartLimits, StartRecord, Startable};
use crate::gate::blame::{self, BLAME_TIME};
use crate::gate::candidate::{Batch, BatchEnd, Cause, Failure};
use crate::gate::pieces::NextPiece;
use std::ops::Range;
use std::time::Duration;

/// How many times the work of the piece before a piece may take: it has up to four times the boards,
/// and the same work can take twice as long on a core that is shared.
const MOST_GROWTH: u32 = 8;

/// Runs a command that may have a buffer, and looks into each of its silences.
pub struct Silence<'a> {
    command: &'a mut dyn Startable,
    timeout: Duration,
    time_in_silences: Duration,
    time_in_answers: Duration,
    pub warning: Option<String>,
}

/// How boards that had been silent went, when they had time enough.
struct Rerun {
    longest_silence: Duration,
    /// With the timing of their pieces.
    took: Duration,
}

/// The times of the pieces so far.
struct Timing {
    latest: Duration,
    /// This stands for the cost of a start with no work in it.
    quickest: Duration,
    total: Duration,
}

impl<'a> Silence<'a> {
    pub fn new(command: &'a mut dyn Startable, timeout: Duration) -> Self {
        Self {
            command,
            timeout,
            time_in_silences: Duration::ZERO,
            time_in_answers: Duration::ZERO,
            warning: None,
        }
    }

    /// Runs some boards. A command that `is_new` has never answered, and may have been compiling, so
    /// one silence before its first answer is excused.
    pub fn run(
        &mut self,
        batch: &mut Batch,
        range: Range<usize>,
        is_new: bool,
    ) -> Result<(), BatchEnd> {
        let record =
            self.command.start(batch, range.clone(), StartLimits::with_timeout(self.timeout));
        let Some(silence) = self.silence_in(record)? else { return Ok(()) };
        let rerun = self.rerun(batch, range, &silence);
        if let Err(BatchEnd::Enough) = rerun {
            self.warning =
                Some("a batch fell silent, and the time was up before the cause was found".into());
        }
        // A buffer shows again, though the machine may be less busy now. A hang that does not come
        // back is still a hang.
        let was_a_buffer = rerun?.longest_silence >= self.timeout / 4;
        if was_a_buffer {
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
    fn budget(&self) -> Duration {
        2 * self.timeout + BLAME_TIME
    }

    /// These starts get grace, or a campaign whose time ran out during the search would pass a hang.
    fn start(&mut self, batch: &mut Batch, range: Range<usize>, timeout: Duration) -> StartRecord {
        let limits = StartLimits { timeout, grace: self.budget(), budget: None };
        self.command.start(batch, range, limits)
    }

    /// The timeout that ended a start, if a buffer could explain it and there is budget left to find
    /// out. `None` if the start went well. Any other end is the error.
    fn silence_in(&mut self, record: StartRecord) -> Result<Option<Failure>, BatchEnd> {
        self.time_in_answers += record.last_answer;
        match record.end {
            Some(BatchEnd::Failed(silence))
                if silence.cause == Cause::Timeout && silence.boards.len() > 1 =>
            {
                self.time_in_silences += record.took - record.last_answer;
                if self.time_in_silences > self.time_in_answers + self.budget() {
                    Err(silence.into())
                } else {
                    Ok(Some(silence))
                }
            }
            Some(end) => Err(end),
            None => Ok(None),
        }
    }

    /// Times the suspects of a `silence` on `range`, and runs all of `range` again with time enough.
    fn rerun(
        &mut self,
        batch: &mut Batch,
        range: Range<usize>,
        silence: &Failure,
    ) -> Result<Rerun, BatchEnd> {
        let first_suspect = range.start + silence.first_suspect;
        let timing = self.time_in_pieces(batch, first_suspect..range.end)?;
        self.run_up_to_the_suspect(batch, range.start..first_suspect + 1)?;
        let record = self.start(batch, range, self.timeout + 2 * timing.total);

        // The wait for the first answer counts only if that was the one that did not come, and only
        // beyond the cost of a start: a slow start is no buffer.
        let first_wait = match record.first_answer {
            Some(time) if silence.first_suspect == 0 => time.saturating_sub(timing.quickest),
            _ => Duration::ZERO,
        };
        let rerun = Rerun {
            longest_silence: record.longest_gap.max(first_wait),
            took: timing.total + record.took,
        };
        record.result()?;
        Ok(rerun)
    }

    /// Each piece's timeout is estimated from the piece before, so a hang costs few full timeouts.
    fn time_in_pieces(
        &mut self,
        batch: &mut Batch,
        suspects: Range<usize>,
    ) -> Result<Timing, BatchEnd> {
        let mut timing =
            Timing { latest: Duration::ZERO, quickest: Duration::MAX, total: Duration::ZERO };
        blame::search(suspects, &mut |piece| {
            let timeout = if piece.len() == 1 {
                self.timeout
            } else {
                self.timeout.min(timing.most_for_the_next())
            };
            let record = self.start(batch, piece.clone(), timeout);
            let mut took = record.took;
            if let Some(silence) = self.silence_in(record)? {
                took += self.rerun(batch, piece, &silence)?.took;
            }
            timing.add(took);
            Ok(NextPiece::after(took - timing.quickest, self.timeout))
        })?;
        Ok(timing)
    }

    /// Runs boards of which the last is the first suspect. A buffer is flushed at the end of the input,
    /// so if just that answer still does not come, the earlier boards make it hang.
    fn run_up_to_the_suspect(
        &mut self,
        batch: &mut Batch,
        range: Range<usize>,
    ) -> Result<(), BatchEnd> {
        let suspect = range.len() - 1;
        if suspect == 0 {
            return Ok(());
        }
        match self.start(batch, range, self.timeout).end {
            None => Ok(()),
            // An earlier answer is missing this time, which is how a buffer behaves.
            Some(BatchEnd::Failed(other))
                if other.cause == Cause::Timeout && other.first_suspect != suspect =>
            {
                Ok(())
            }
            Some(end) => Err(end),
        }
    }
}

impl Timing {
    fn add(&mut self, took: Duration) {
        self.latest = took;
        self.quickest = self.quickest.min(took);
        self.total += took;
    }

    /// The longest that the next piece should take, if nothing in it hangs.
    fn most_for_the_next(&self) -> Duration {
        let start_up = self.quickest.min(self.latest);
        start_up + MOST_GROWTH * (self.latest - start_up) + SLACK
    }
}
