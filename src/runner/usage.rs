//! What processes use, and the time that is a candidate's own.

use std::collections::HashMap;
use std::time::Duration;

/// Should processor time go unseen, a candidate is still charged one part in this many of the time.
const MOST_CROWDING: u32 = 50;

/// One process.
#[derive(Clone, Copy)]
pub struct Row {
    pub id: u32,
    pub parent: u32,
    pub group: u32,
    /// Resident bytes, shared or not.
    pub memory: u64,
    /// Its processor time, with that of the children that it has waited for.
    pub cpu: Duration,
    /// The page faults of those children. Unlike their time, this grows with even the briefest.
    pub childrens_faults: u64,
}

pub struct Thread {
    pub id: u32,
    /// Whether it has a core, or is waiting for one.
    pub is_runnable: bool,
    /// The time that it has waited for a core.
    pub waited: Duration,
}

/// All of a candidate's processes at one moment.
#[derive(Default)]
pub struct Look {
    pub processes: Vec<Row>,
    /// `None` where the system does not tell of threads.
    pub threads: Option<Vec<Thread>>,
}

impl Look {
    fn cpu(&self) -> Duration {
        self.processes.iter().map(|row| row.cpu).sum()
    }

    fn childrens_faults(&self) -> u64 {
        self.processes.iter().map(|row| row.childrens_faults).sum()
    }

    /// Whether a process has gone since `earlier`, and none has waited for it and got its time.
    fn has_lost_a_process(&self, earlier: &Self) -> bool {
        let is_gone = |old: &Row| self.processes.iter().all(|row| row.id != old.id);
        let was_waited_for = self.childrens_faults() > earlier.childrens_faults();
        !was_waited_for && earlier.processes.iter().any(is_gone)
    }

    fn waited_since(&self, earlier: &Self) -> Duration {
        let before: HashMap<u32, Duration> =
            earlier.threads.iter().flatten().map(|thread| (thread.id, thread.waited)).collect();
        let since = |thread: &Thread| {
            thread.waited.saturating_sub(before.get(&thread.id).copied().unwrap_or_default())
        };
        self.threads.iter().flatten().map(since).sum()
    }
}

/// The time that a candidate has computed or slept. Waiting for a core is not counted, so a busy
/// machine makes no candidate slow.
#[derive(Default)]
pub struct OwnTime {
    last: Look,
    elapsed: Duration,
    /// The processor time of its present processes that has been counted.
    counted_cpu: Duration,
    total: Duration,
}

impl OwnTime {
    /// Whether processor time fails to tell what the candidate has done since the last look, because
    /// it sleeps or has lost a process. That time is then counted by the clock.
    pub fn needs_the_clock(&self, look: &Look) -> bool {
        let is_asleep = match &look.threads {
            Some(threads) => !threads.iter().any(|thread| thread.is_runnable),
            None => look.cpu() <= self.counted_cpu,
        };
        is_asleep || look.has_lost_a_process(&self.last)
    }

    /// Adds the time up to `look`, which was taken `elapsed` after the candidate's start.
    pub fn update(&mut self, elapsed: Duration, look: Look) {
        let computed = look.cpu().saturating_sub(self.counted_cpu);
        if self.needs_the_clock(&look) {
            let by_clock = (elapsed - self.elapsed).saturating_sub(look.waited_since(&self.last));
            self.total += by_clock.max(computed);
        } else {
            self.total += computed;
        }
        if look.has_lost_a_process(&self.last) {
            self.counted_cpu = look.cpu();
        } else {
            self.counted_cpu += computed;
        }
        self.elapsed = elapsed;
        self.last = look;
    }

    /// As of the last look. Many threads at work count for no more than the time that has passed.
    pub fn get(&self) -> Duration {
        self.total.clamp(self.elapsed / MOST_CROWDING, self.elapsed)
    }
}
