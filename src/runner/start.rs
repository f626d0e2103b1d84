//! One start of a command: what it is allowed, and the record of what happened in it.

use crate::gate::candidate::{Batch, BatchEnd};
use std::ops::Range;
use std::time::Duration;

/// What is allowed on top of any estimate of time, for a busy host.
pub const SLACK: Duration = Duration::from_millis(250);

/// The [runner's table](super) says which clock each is measured on.
#[derive(Clone, Copy)]
pub struct StartLimits {
    /// The longest silence once start-up is over.
    pub timeout: Duration,
    /// How long it may go on once the observer has had enough.
    pub grace: Duration,
    /// In a brief run: the time for all the boards together. Start-up then gets little more than it
    /// is known to need, and otherwise ample time.
    pub budget: Option<Duration>,
}

impl StartLimits {
    /// For boards that must all be answered.
    pub fn with_timeout(timeout: Duration) -> Self {
        Self { timeout, grace: Duration::ZERO, budget: None }
    }
}

/// What happened in one start. Its times are the process's own, from its beginning.
#[derive(Default)]
pub struct StartRecord {
    /// `None` if every board was answered, and the command then exited well.
    pub end: Option<BatchEnd>,
    pub answered: usize,
    /// When a driver said that its solution had loaded. A command does not say, and has zero here.
    pub loaded: Option<Duration>,
    pub first_answer: Option<Duration>,
    pub last_answer: Duration,
    /// The longest silence between two answers.
    pub longest_gap: Duration,
    pub took: Duration,
}

impl StartRecord {
    pub fn result(self) -> Result<(), BatchEnd> {
        self.end.map_or(Ok(()), Err)
    }

    /// Notes that `answered` answers are in at `time`.
    pub fn note(&mut self, answered: usize, time: Duration) {
        if self.first_answer.is_some() {
            self.longest_gap = self.longest_gap.max(time - self.last_answer);
        }
        self.first_answer.get_or_insert(time);
        self.last_answer = time;
        self.answered = answered;
    }
}

/// Whatever can be started on a range of a batch: a command, or a script in a test.
pub trait Startable {
    fn start(&mut self, batch: &mut Batch, range: Range<usize>, limits: StartLimits)
    -> StartRecord;
}
