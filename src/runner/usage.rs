//! What processes use, and the time that is a candidate's own.

use std::time::Duration;

/// Should processor time go unseen, a candidate is still charged one part in this many of the time.
const MOST_CROWDING: u32 = 50;

/// One live process.
#[derive(Clone, Copy)]
pub struct Row {
    pub id: u32,
    pub parent: u32,
    pub group: u32,
    /// Resident bytes.
    pub memory: u64,
    /// Its processor time, with that of the children that it has waited for.
    pub cpu: Duration,
}

/// The time that a candidate has computed or slept. Waiting for a core is not counted, so a busy
/// machine makes no candidate slow.
#[derive(Default)]
pub struct OwnTime {
    elapsed: Duration,
    cpu: Duration,
    asleep: Duration,
}

impl OwnTime {
    /// Takes a look at the candidate, `elapsed` after its start. Where the system cannot say whether
    /// it is busy, it is taken to be so if its processor time has grown.
    pub fn update(&mut self, elapsed: Duration, cpu: Duration, is_busy: Option<bool>) {
        let computed = cpu.saturating_sub(self.cpu);
        if !is_busy.unwrap_or(!computed.is_zero()) {
            self.asleep += (elapsed - self.elapsed).saturating_sub(computed);
        }
        self.elapsed = elapsed;
        self.cpu += computed;
    }

    /// As of the last look. Many threads at work count for no more than the time that has passed.
    pub fn get(&self) -> Duration {
        (self.cpu + self.asleep).clamp(self.elapsed / MOST_CROWDING, self.elapsed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_ten_seconds(cpu_a_second: u64, is_busy: Option<bool>) -> u128 {
        let mut own = OwnTime::default();
        for second in 1..=10 {
            own.update(
                Duration::from_secs(second),
                Duration::from_millis(second * cpu_a_second),
                is_busy,
            );
        }
        own.get().as_millis()
    }

    #[test]
    fn computing_and_sleeping_count_and_waiting_for_a_core_does_not() {
        assert_eq!(after_ten_seconds(100, Some(true)), 1000);
        assert_eq!(after_ten_seconds(100, None), 1000);
        assert_eq!(after_ten_seconds(100, Some(false)), 10_000);
        assert_eq!(after_ten_seconds(0, None), 10_000);
        assert_eq!(after_ten_seconds(4000, Some(true)), 10_000);
        assert_eq!(after_ten_seconds(0, Some(true)), 200);
    }
}
