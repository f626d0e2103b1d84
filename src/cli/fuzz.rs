//! `fuzz`: one job against fresh boards, on every core.

use super::args::FuzzArgs;
use super::jobs::{self, Job};
use super::{Stop, check, progress, replay, reporting::Reporter, save};
use crate::gate::campaign::Campaign;
use crate::gate::check::Check;
use crate::gate::outcome::Outcome;
use crate::gate::suite::{Scope, fresh};
use crate::runner::process::interrupted;
use indicatif::ProgressBar;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::process::ExitCode;
use std::sync::atomic::AtomicU64;
use std::time::Instant;

pub fn run(args: &FuzzArgs) -> Result<ExitCode, Stop> {
    let options = &args.options;
    if let Some(folder) = args.path.as_ref().filter(|path| path.is_dir()) {
        return Err(
            format!("{} is a folder, and fuzz takes one solution file", folder.display()).into()
        );
    }
    let [job] = &jobs::find(args.path.as_slice(), options)?[..] else {
        return Err(String::from("the file solves both problems: choose one with --problem").into());
    };
    let named = options.named_boards(&[job.problem])?;
    // 32 bits survive any reader of the JSON report, and are short to type.
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
    let scope = options.scope(job.problem, seed, named.as_deref())?;
    let reporter = Reporter::new(options)?;
    if let Some(path) = &args.save {
        save::check_target(path, options.junit.as_deref())?;
    }
    super::catch_interrupts()?;

    let outcome = match &named {
        Some(named) => check::check(job, &scope, Some(named), options, &ProgressBar::hidden()),
        None => {
            campaign(job, &scope, args).unwrap_or_else(|why| Outcome::error(&job.name, &scope, why))
        }
    };
    let saving = args.save.as_ref().zip(outcome.failure.as_ref());
    let saved = saving
        .map(|(path, failure)| save::append(path, &failure.boards().cloned().collect::<Vec<_>>()));
    let code = reporter.report(&[outcome])?;
    saved.transpose()?;
    Ok(code)
}

fn campaign(job: &Job, scope: &Scope, args: &FuzzArgs) -> Result<Outcome, String> {
    let options = &args.options;
    let ready = job.prepare(options)?;
    // Printed first, so that even a campaign that is killed can be repeated.
    let _ = writeln!(std::io::stderr(), "fuzzing with --seed {}", scope.seed);
    let mut workers: Vec<_> =
        (0..options.workers()).map(|_| ready.candidate(job.problem, options)).collect();
    let (cases, deadline) = (&AtomicU64::new(0), Instant::now() + args.time);
    let campaign = Campaign {
        check: Check { name: &job.name, scope, named: None, shrink_time: *options.shrink_time },
        batch: &|index| fresh::batch(scope, index),
        is_over: &|| interrupted() || Instant::now() >= deadline,
        cases,
    };
    let mut outcome = progress::countdown(args.time, cases, || campaign.run(&mut workers));
    if interrupted() {
        outcome.warnings.push("interrupted before the time was up".into());
    }
    outcome.warnings.extend(ready.warnings());
    replay::attach(&mut outcome, job, options, Some(args.time));
    Ok(outcome)
}
