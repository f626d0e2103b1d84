//! A candidate that is a command and speaks the protocol.

mod capture;
mod family;
pub mod process;
pub mod protocol;
mod start;

use super::candidate::{Candidate, Halt, Listener, Verdict};
use super::problem::Problem;
use crate::Board;
use process::{Launch, Supervisor};
use start::Start;
use std::collections::BTreeSet;
use std::ops::Range;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The longest time without an answer.
    pub timeout: Duration,
    /// The most resident memory, in bytes.
    pub memory: u64,
}

impl Limits {
    /// The extra time for the first answer of a command that has never given one.
    pub fn start_up(self) -> Duration {
        self.timeout.max(Duration::from_secs(2))
    }
}

/// What is allowed on top of any estimate of time, for a busy host.
const SLACK: Duration = Duration::from_millis(250);

/// Time enough to corner a hang in a large batch, the timeouts aside.
const CORNERING: Duration = Duration::from_secs(10);

pub struct Command {
    launch: Launch,
    problem: Problem,
    limits: Limits,
    supervisor: Supervisor,
    /// The least time that a first answer has taken.
    quickest_start: Option<Duration>,
    warnings: BTreeSet<String>,
}

impl Command {
    pub fn new(launch: Launch, problem: Problem, limits: Limits) -> Self {
        let supervisor = Supervisor::new(limits.memory);
        Self {
            launch,
            problem,
            limits,
            supervisor,
            quickest_start: None,
            warnings: BTreeSet::new(),
        }
    }

    /// One start on `boards[range]`. The command may be silent for `patience`, and longer at first.
    fn start(
        &mut self,
        boards: &[Board],
        range: Range<usize>,
        patience: Duration,
        listener: Listener,
    ) -> Result<(), Halt> {
        let most = self.limits.start_up();
        let start_up = self.quickest_start.map_or(most, |took| (4 * took + SLACK).min(most));
        let (began, first) = (Instant::now(), range.start);
        let start = Start {
            problem: self.problem,
            boards: &boards[..range.end],
            first,
            patience,
            start_up,
        };
        let (result, notes) =
            start.run(&mut self.supervisor, &self.launch, &mut |index, answer| {
                if index == first {
                    let took = began.elapsed();
                    self.quickest_start =
                        Some(self.quickest_start.map_or(took, |other| other.min(took)));
                }
                listener(index, answer)
            });
        self.warnings.extend(notes);
        result
    }

    /// Silence is not yet a timeout, because a slow but steady candidate may be holding its answers
    /// in a buffer. So the unanswered boards are run again in pieces, and only a single board can
    /// time out at once. If each piece passes, the whole range gets one more start with time enough
    /// for all of them: a hang that needs the earlier boards must not be forgiven.
    fn patiently(
        &mut self,
        boards: &[Board],
        range: Range<usize>,
        patience: Duration,
        listener: Listener,
    ) -> Result<Duration, Halt> {
        let began = Instant::now();
        let stalled_at = match self.start(boards, range.clone(), patience, listener) {
            Err(Halt::Fault(fault)) if fault.verdict == Verdict::Timeout && range.len() > 1 => {
                fault.blame.index
            }
            result => return result.map(|()| began.elapsed()),
        };
        // A campaign whose time is up must not pass a hang that is about to be cornered, so a
        // request to stop is put off for a while.
        let (mut asked_to_stop, reprieve) = (None, 2 * self.limits.timeout + CORNERING);
        let needed =
            self.in_pieces(boards, stalled_at..range.end, &mut |index, answer| match listener(
                index, answer,
            ) {
                Err(Halt::Stopped)
                    if asked_to_stop.get_or_insert_with(Instant::now).elapsed() < reprieve =>
                {
                    Ok(())
                }
                result => result,
            });
        if asked_to_stop.is_some() && matches!(needed, Err(Halt::Stopped)) {
            self.warnings.insert(
                "a batch fell silent, and the time was up before the cause was found".into(),
            );
        }
        let needed = needed?;
        let began = Instant::now();
        self.start(boards, range, self.limits.timeout + 2 * needed, listener)?;
        Ok(began.elapsed())
    }

    /// Pieces double while they finish well within the timeout. Each is allowed only what the one
    /// before it suggests, so a hang is cornered without waiting out the timeout at each step.
    /// Returns the time that the pieces took when they passed.
    fn in_pieces(
        &mut self,
        boards: &[Board],
        mut rest: Range<usize>,
        listener: Listener,
    ) -> Result<Duration, Halt> {
        let (timeout, largest) = (self.limits.timeout, rest.len().div_ceil(2));
        let (mut size, mut took, mut total) = (1, Duration::ZERO, Duration::ZERO);
        while !rest.is_empty() {
            let piece = rest.start..rest.end.min(rest.start + size);
            let patience = if piece.len() == 1 { timeout } else { timeout.min(4 * took + SLACK) };
            rest.start = piece.end;
            took = self.patiently(boards, piece, patience, listener)?;
            total += took;
            let work = took.saturating_sub(self.quickest_start.unwrap_or_default());
            size = if work < timeout / 4 {
                largest.min(2 * size)
            } else if work > timeout / 2 {
                size.div_ceil(2)
            } else {
                size
            };
        }
        Ok(total)
    }
}

impl Candidate for Command {
    fn run(&mut self, boards: &[Board], listener: Listener) -> Result<(), Halt> {
        self.patiently(boards, 0..boards.len(), self.limits.timeout, listener).map(drop)
    }

    fn warnings(&self) -> Vec<String> {
        self.warnings.iter().cloned().collect()
    }
}
