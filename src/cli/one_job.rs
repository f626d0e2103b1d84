//! One job against the fixed suite, or against the named boards.

use super::jobs::Job;
use super::settings::Settings;
use super::{progress, replay};
use crate::gate::check::Check;
use crate::gate::outcome::Outcome;
use crate::gate::report::Item;
use crate::runner::{clock, signals};
use indicatif::ProgressBar;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

/// An error if the settings allow no case for the job's problem. `time` is the most that it may run.
pub fn check(
    job: &Job,
    settings: &Settings,
    time: Option<Duration>,
    bar: &ProgressBar,
) -> Result<Item, String> {
    let (scope, stopwatch) = (&settings.scope(job.solution.problem)?, clock::stopwatch());
    let clock = &|| job.build_time + stopwatch();
    let mut candidate = match job.candidate(settings) {
        Ok(candidate) => candidate,
        Err(why) => return Ok(job.item(Outcome::not_run(&job.name, scope, why, clock()))),
    };
    let check = Check {
        name: &job.name,
        scope,
        named: settings.named_boards(),
        shrink_time: settings.shrink_time,
        clock,
        replay: &|shrunk| replay::command(job, settings, None, shrunk),
    };
    if !bar.is_hidden() {
        let harder =
            if check.named.is_none() && !scope.hard { scope.harder_boards(0).len() } else { 0 };
        bar.inc_length(
            (check.boards().take_while(|_| !signals::got_any()).count() + harder) as u64,
        );
    }
    let right = &AtomicU64::new(0);
    if let Some(time) = time {
        candidate.limit_to(time);
    }
    Ok(job.item(progress::naming(&job.name, right, bar, || check.run(&mut candidate, right))))
}
