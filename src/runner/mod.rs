//! A candidate that is a command and speaks the protocol.

mod capture;
mod family;
pub mod process;
pub mod protocol;
mod start;

use crate::Board;
use crate::gate::candidate::{Candidate, Fault, Halt, Listener, Verdict};
use crate::gate::problem::Problem;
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

/// Boards that all got a right answer in one start.
struct Passed {
    took: Duration,
    /// The silence of an earlier start on the same boards.
    stall: Option<Fault>,
}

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
    ) -> Result<Passed, Halt> {
        let began = Instant::now();
        let stall = match self.start(boards, range.clone(), patience, listener) {
            Err(Halt::Fault(fault)) if fault.verdict == Verdict::Timeout && range.len() > 1 => {
                fault
            }
            result => return result.map(|()| Passed { took: began.elapsed(), stall: None }),
        };
        let rest = stall.blame.index..range.end;
        let needed = if range.len() == boards.len() {
            self.in_pieces_to_the_end(boards, rest, listener)?
        } else {
            self.in_pieces(boards, rest, listener)?
        };
        let began = Instant::now();
        self.start(boards, range, self.limits.timeout + 2 * needed, listener)?;
        Ok(Passed { took: began.elapsed(), stall: Some(stall) })
    }

    /// A campaign whose time is up must not pass a hang that is about to be cornered, so the
    /// listener's request to stop is put off for a while.
    fn in_pieces_to_the_end(
        &mut self,
        boards: &[Board],
        rest: Range<usize>,
        listener: Listener,
    ) -> Result<Duration, Halt> {
        let (mut asked, reprieve) = (None, 2 * self.limits.timeout + CORNERING);
        let mut deferring = |index, answer| match listener(index, answer) {
            Err(Halt::Stopped) if asked.get_or_insert_with(Instant::now).elapsed() < reprieve => {
                Ok(())
            }
            result => result,
        };
        let result = self.in_pieces(boards, rest, &mut deferring);
        if asked.is_some() && matches!(result, Err(Halt::Stopped)) {
            let warning = "a batch fell silent, and the time was up before the cause was found";
            self.warnings.insert(warning.into());
        }
        result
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
            took = self.patiently(boards, piece, patience, listener)?.took;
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
        let (timeout, is_first_start) = (self.limits.timeout, self.quickest_start.is_none());
        let passed = self.patiently(boards, 0..boards.len(), timeout, listener)?;
        // If the whole batch is quick, no buffer explains the silence: it is a hang that comes and
        // goes. Only a very first start is excused, since it may have been compiling.
        match passed.stall.filter(|_| passed.took < timeout / 4) {
            Some(stall) if is_first_start && stall.blame.index == 0 => {
                self.warnings.insert(format!(
                    "the first start timed out, though later ones were quick: {}",
                    stall.message
                ));
                Ok(())
            }
            Some(stall) => Err(Halt::Fault(stall)),
            None => Ok(()),
        }
    }

    fn warnings(&self) -> Vec<String> {
        self.warnings.iter().cloned().collect()
    }
}
