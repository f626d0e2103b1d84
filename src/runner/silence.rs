//! What it means when a command gives no answer in time.
//!
//! It is a timeout, unless the command was only holding its answers in a buffer. To tell, the
//! unanswered boards are timed in smaller batches, and then all are run again with time enough.
//! It was a buffer only if no board is late by itself, and that last run has a long silence too.

use super::start::SLACK;
use crate::Board;
use crate::gate::blame::{self, BLAME_TIME, NextPiece};
use crate::gate::candidate::{Cause, Clock, Failure, Halt, Listener};
use std::cell::{Cell, OnceCell};
use std::time::Duration;

/// Starts the command on some boards, and lets it be silent for the given time.
pub type Start<'a> = &'a mut dyn FnMut(&[Board], Duration, Listener) -> Result<(), Halt>;

pub struct Silence<'a> {
    start: Start<'a>,
    clock: Clock<'a>,
    timeout: Duration,
    /// The time that has gone on silences, and on answers.
    lost: Duration,
    worked: Duration,
    pub warning: Option<String>,
}

impl<'a> Silence<'a> {
    pub fn new(start: Start<'a>, clock: Clock<'a>, timeout: Duration) -> Self {
        Self { start, clock, timeout, lost: Duration::ZERO, worked: Duration::ZERO, warning: None }
    }

    /// Runs a batch. A command that has never answered may have been compiling, so one silence
    /// before its first answer is excused.
    pub fn run(&mut self, boards: &[Board], is_new: bool, listener: Listener) -> Result<(), Halt> {
        // After a silence that follows the last answer, every board is a suspect, but none is new.
        let uncounted = Cell::new(boards.len());
        let count = &|| {
            if uncounted.replace(uncounted.get().saturating_sub(1)) > 0 {
                (listener.count)();
            }
        };
        let listener = Listener { count, ..listener };
        let Some(silence) = self.silence_on(boards, self.timeout, listener)? else { return Ok(()) };
        let longest = self.rerun(boards, &silence, listener)?;
        if longest >= self.timeout / 4 {
            Ok(())
        } else if is_new && silence.first_suspect == 0 {
            let said = "the first start timed out, though later ones were quick";
            self.warning = Some(format!("{said}: {}", silence.message));
            Ok(())
        } else {
            Err(silence.into())
        }
    }

    /// One start. Gives the timeout, if there is one that a buffer could explain.
    fn silence_on(
        &mut self,
        boards: &[Board],
        patience: Duration,
        listener: Listener,
    ) -> Result<Option<Failure>, Halt> {
        let clock = self.clock;
        let began = clock();
        let last_answer = Cell::new(began);
        let count = &|| {
            last_answer.set(clock());
            (listener.count)();
        };
        let result = (self.start)(boards, patience, Listener { count, ..listener });
        self.worked += last_answer.get() - began;
        match result {
            Err(Halt::Failed(silence)) if silence.cause == Cause::Timeout && boards.len() > 1 => {
                self.lost += clock() - last_answer.get();
                if self.lost > self.worked + 2 * self.timeout + BLAME_TIME {
                    return Err(silence.into());
                }
                Ok(Some(silence))
            }
            result => result.map(|()| None),
        }
    }

    /// Times the suspects, runs all the boards again, and returns the longest silence of that run.
    fn rerun(
        &mut self,
        boards: &[Board],
        silence: &Failure,
        listener: Listener,
    ) -> Result<Duration, Halt> {
        // A campaign whose time is up must not pass a hang that is about to be found.
        let (clock, time_up) = (self.clock, OnceCell::new());
        let overtime = 2 * self.timeout + BLAME_TIME;
        let has_enough =
            &|| (listener.has_enough)() && *time_up.get_or_init(clock) + overtime < clock();
        let uncounted = Listener { count: &|| (), has_enough, ..listener };

        let result = self.time(silence.suspects(), listener.count, uncounted).and_then(|needed| {
            self.run_up_to_the_suspect(silence, uncounted)?;
            let (last, longest) = (Cell::new(clock()), Cell::new(Duration::ZERO));
            let note_gap = &|| {
                let now = clock();
                longest.set(longest.get().max(now - last.replace(now)));
            };
            let patience = self.timeout + 2 * needed;
            (self.start)(boards, patience, Listener { count: note_gap, ..uncounted })?;
            Ok(longest.get())
        });
        if let Err(Halt::Stopped) = result {
            self.warning =
                Some("a batch fell silent, and the time was up before the cause was found".into());
        }
        result
    }

    /// The time that `suspects` take in pieces. A piece gets only what the one before it
    /// suggests, so a hang is found without waiting out the timeout at each step.
    fn time(
        &mut self,
        suspects: &[Board],
        count: &dyn Fn(),
        listener: Listener,
    ) -> Result<Duration, Halt> {
        let (timeout, clock) = (self.timeout, self.clock);
        let (mut last, mut least, mut total) = (Duration::ZERO, Duration::MAX, Duration::ZERO);
        blame::search(suspects, &mut |piece| {
            let expected = least.min(last) + 8 * last.saturating_sub(least) + SLACK;
            let patience = if piece.len() == 1 { timeout } else { timeout.min(expected) };
            let began = clock();
            if let Some(silence) = self.silence_on(piece, patience, listener)? {
                self.rerun(piece, &silence, listener)?;
            }
            piece.iter().for_each(|_| count());
            last = clock() - began;
            (least, total) = (least.min(last), total + last);
            // The quickest piece stands for the cost of a start.
            Ok(match last - least {
                work if work < timeout / 8 => NextPiece::Larger,
                work if work > timeout / 2 => NextPiece::Smaller,
                _ => NextPiece::Same,
            })
        })?;
        Ok(total)
    }

    /// When the input ends at the first suspect, no later board can hold its answer back.
    fn run_up_to_the_suspect(&mut self, silence: &Failure, listener: Listener) -> Result<(), Halt> {
        let suspect = silence.first_suspect;
        if suspect == 0 {
            return Ok(());
        }
        match (self.start)(&silence.boards[..=suspect], self.timeout, listener) {
            Err(Halt::Failed(other))
                if other.cause == Cause::Timeout && other.first_suspect != suspect =>
            {
                Ok(())
            }
            result => result,
        }
    }
}
