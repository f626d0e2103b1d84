//! Times our code beside a peer and prints the ratio.
//!
//! The two are sampled in turn, so that a noisy neighbour slows both alike. Harnesses that finish
//! one benchmark before they start the next cannot do that.

use crate::median::median;
use std::hint::black_box;
use std::time::{Duration, Instant};

const SAMPLES: usize = 21;
const SAMPLE_TIME: Duration = Duration::from_millis(20);

/// A table of comparisons.
pub struct Bench {
    filter: String,
}

impl Bench {
    /// Prints the header. A plain argument selects the rows whose name contains it.
    pub fn from_args() -> Self {
        println!("| work | time | beside | its time | its time / ours |\n|---|---|---|---|---|");
        Self { filter: std::env::args().skip(1).find(|a| !a.starts_with('-')).unwrap_or_default() }
    }

    /// Whether the row is selected.
    pub fn wants(&self, work: &str) -> bool {
        work.contains(&self.filter)
    }

    /// Prints the median time of each side and the median of their ratios.
    pub fn compare<A, B>(
        &mut self,
        work: &str,
        ours: impl Fn() -> A,
        name: &str,
        peer: impl Fn() -> B,
    ) {
        if !self.wants(work) {
            return;
        }
        let calls = (calls_per_sample(&ours), calls_per_sample(&peer));
        let samples: Vec<(f64, f64)> =
            (0..SAMPLES).map(|_| (seconds(&ours, calls.0), seconds(&peer, calls.1))).collect();
        let [ours, theirs] =
            [median(&samples, |s| s.0), median(&samples, |s| s.1)].map(Duration::from_secs_f64);
        println!(
            "| {work} | {ours:.1?} | {name} | {theirs:.1?} | {:.2} |",
            median(&samples, |s| s.1 / s.0)
        );
    }
}

fn calls_per_sample<T>(work: &impl Fn() -> T) -> u32 {
    let mut calls = 1;
    while seconds(work, calls) * f64::from(calls) < SAMPLE_TIME.as_secs_f64() {
        calls *= 2;
    }
    calls
}

fn seconds<T>(work: &impl Fn() -> T, calls: u32) -> f64 {
    let start = Instant::now();
    for _ in 0..calls {
        black_box(work());
    }
    start.elapsed().as_secs_f64() / f64::from(calls)
}
