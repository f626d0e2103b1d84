//! `fuzz`: one job against fresh boards, on every core.

use super::args::FuzzArgs;
use super::jobs::{self, Job};
use super::settings::Settings;
use super::{check, progress, replay, reporting::Reporter, save, stop::Stop};
use crate::gate::campaign::{Campaign, End};
use crate::gate::check::Check;
use crate::gate::outcome::Outcome;
use crate::gate::scope::Scope;
use crate::gate::suite::fresh;
use crate::runner::{clock, signals};
use indicatif::ProgressBar;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

pub fn run(FuzzArgs { path, time, save, options }: FuzzArgs) -> Result<ExitCode, Stop> {
    if let Some(folder) = path.as_ref().filter(|path| path.is_dir()) {
        let folder = folder.display();
        return Err(format!("{folder} is a folder, and fuzz takes one solution file").into());
    }
    // 32 bits survive any reader of the JSON report, and are short to type.
    let settings = &Settings::resolve(options, RandomState::new().hash_one(()) >> 32)?;
    let [job] = &jobs::find(path.as_slice(), settings)?[..] else {
        return Err(String::from("the file solves both problems: choose one with --problem").into());
    };
    let scope = &settings.scope(job.problem)?;
    let reporter = Reporter::new(settings)?;
    if let Some(path) = &save {
        save::check_target(path, settings.junit.as_deref())?;
    }

    let mut outcome = match settings.named {
        Some(_) => check::check(job, scope, settings, &ProgressBar::hidden()),
        None => campaign(job, scope, settings, time)
            .unwrap_or_else(|why| Outcome::not_run(&job.name, scope, why, Duration::ZERO)),
    };
    let mut saved = Ok(());
    if let (Some(path), Some(diagnosis)) = (&save, outcome.diagnosis()) {
        if diagnosis.shrunk.located {
            saved = save::append(path, &diagnosis.shrunk.failure.boards);
        } else {
            outcome.warnings.push("nothing was saved, since no board is surely to blame".into());
        }
    }
    let code = reporter.report(vec![outcome])?;
    saved?;
    Ok(code)
}

fn campaign(
    job: &Job,
    scope: &Scope,
    settings: &Settings,
    time: Duration,
) -> Result<Outcome, String> {
    let (ready, pool) = (job.prepare(settings)?, settings.thread_pool()?);
    signals::await_last_answer();
    // Printed first, so that even a campaign that is killed can be repeated.
    let _ = writeln!(io::stderr(), "fuzzing with --seed {}", scope.seed);
    let mut workers: Vec<_> =
        (0..settings.workers).map(|_| ready.candidate(job.problem, settings)).collect();
    let (cases, clock) = (&AtomicU64::new(0), &clock::stopwatch());
    let end = &|| {
        if signals::got_killed() {
            Some(End::Killed)
        } else if signals::got_ctrl_c() {
            Some(End::CtrlC)
        } else {
            (clock() >= time).then_some(End::TimeIsUp)
        }
    };
    let check = Check {
        name: &job.name,
        scope,
        named: None,
        shrink_time: settings.shrink_time,
        clock,
        replay: &|shrunk| replay::command(job, settings, Some(time), shrunk),
    };
    let campaign = Campaign { check, batch: &|index| fresh::batch(scope, index), end, cases };
    Ok(progress::countdown(time, clock, cases, || pool.install(|| campaign.run(&mut workers))))
}
