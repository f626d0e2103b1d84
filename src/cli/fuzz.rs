//! `fuzz`: one job against fresh boards, on every core.

use super::args::FuzzArgs;
use super::jobs::{self, Job};
use super::settings::{Length, Settings};
use super::{program_end::ProgramEnd, progress, replay, reporting::Reporter, run_job, save};
use crate::gate::campaign::{Campaign, CampaignEnd};
use crate::gate::check::Check;
use crate::gate::outcome::Outcome;
use crate::gate::report::{Findings, inert};
use crate::gate::scope::Scope;
use crate::gate::suite::fresh;
use crate::runner::{clock, signals};
use crate::solutions::find::survey;
use indicatif::ProgressBar;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

const DEFAULT_TIME: Duration = Duration::from_secs(60);

/// A failure that `--save` has put in a file.
struct Saved {
    file: PathBuf,
    /// The command that asks that file's boards.
    replay: String,
}

pub fn run(args: FuzzArgs) -> Result<ExitCode, ProgramEnd> {
    if let Some(path) = &args.save {
        save::check_is_apart(path, args.options.junit.as_deref())?;
    }
    let reporter = Reporter::new(&args.options)?;
    let mut saved = None;
    let run = fuzz(args, &reporter, &mut saved);
    let code = reporter.finish(run)?;
    if let Some(Saved { file, replay }) = saved {
        progress::say(&format!("the failure is saved in {}, and this replays it:", file.display()));
        // Not through `say`, which would break the command to fit a terminal.
        let _ = writeln!(io::stderr(), "  {}", inert(&replay));
    }
    Ok(code)
}

/// Sets `saved` if a failure is saved, which is told only after the report.
fn fuzz(
    FuzzArgs { path, time, max_cases, save, options }: FuzzArgs,
    reporter: &Reporter,
    saved: &mut Option<Saved>,
) -> Result<Findings, String> {
    if let Some(folder) = path.as_ref().filter(|path| path.is_dir()) {
        let folder = folder.display();
        return Err(format!("{folder} is a folder, and fuzz takes one solution file"));
    }
    if options.entry.len() > 1 {
        return Err("fuzz takes one --entry".into());
    }
    let settings = &Settings::resolve(options, fresh_seed())?;
    if let Some(path) = &save {
        save::check_target(path)?;
    }
    let (jobs, skipped) = match &path {
        Some(path) => jobs::of_file(survey::of_named_file(path, &settings.request), settings),
        None => (vec![Job::of_command(settings)], Vec::new()),
    };
    let job = the_only_job(&jobs)?;
    let max_cases = max_cases.map(NonZeroU64::get);
    let time = if time.is_none() && max_cases.is_none() { Some(DEFAULT_TIME) } else { time };
    let length = Length { time, max_cases };
    let scope = &settings.scope(job.solution.problem)?;

    let mut outcome = match settings.named {
        Some(_) => run_job::check(job, settings, None, &ProgressBar::hidden()).outcome,
        None => campaign(job, scope, settings, length)
            .unwrap_or_else(|why| Outcome::not_run(&job.name, scope, why, Duration::ZERO)),
    };
    let mut errors = Vec::new();
    if let Some(path) = &save {
        match save_failure(path, &mut outcome, job, settings) {
            Ok(failure) => *saved = failure,
            Err(error) => errors.push(error),
        }
    }
    let item = job.item(outcome);
    reporter.announce(&item);
    Ok(Findings { items: vec![item], skipped, errors, strict: false })
}

/// 32 bits survive any reader of the JSON report, and are short to type.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}

/// Adds the failing boards to the file. If there are none to add, the outcome gets a warning.
fn save_failure(
    path: &Path,
    outcome: &mut Outcome,
    job: &Job,
    settings: &Settings,
) -> Result<Option<Saved>, String> {
    let why = match outcome.diagnosis().map(|diagnosis| &diagnosis.shrunk) {
        Some(shrunk) if shrunk.located => {
            save::append(path, &shrunk.failure.boards)?;
            let replay = replay::of_saved(job, settings, path);
            return Ok(Some(Saved { file: path.into(), replay }));
        }
        Some(_) => "no board is surely to blame",
        None => "no board failed",
    };
    outcome.warnings.push(format!("nothing was saved to {}, since {why}", path.display()));
    Ok(None)
}

/// With several, the error says how to choose one.
fn the_only_job(jobs: &[Job]) -> Result<&Job, String> {
    match jobs {
        [job] => Ok(job),
        [first, .., last] if first.solution.problem != last.solution.problem => {
            Err("the file solves both problems: choose one with --problem".into())
        }
        _ => {
            let entries = jobs.iter().filter_map(|job| job.solution.entry.as_ref());
            let entries: Vec<_> = entries.map(|(entry, line)| format!("{entry}@{line}")).collect();
            Err(format!(
                "the file has several solutions; choose one with --entry: {}",
                entries.join(", ")
            ))
        }
    }
}

/// Runs a copy of the job on each worker, until one fails or the campaign has had enough.
fn campaign(
    job: &Job,
    scope: &Scope,
    settings: &Settings,
    length: Length,
) -> Result<Outcome, String> {
    let pool = settings.thread_pool()?;
    let mut workers: Vec<_> =
        (0..settings.workers).map(|_| job.candidate(settings)).collect::<Result<_, _>>()?;
    signals::await_last_answer();
    // Printed first, so that even a campaign that is killed can be repeated.
    progress::say(&format!("fuzzing with --seed {}", scope.seed));
    let cases = &AtomicU64::new(0);
    let clock = &clock::stopwatch();
    let end = &|| {
        if signals::got_killed() {
            Some(CampaignEnd::Killed)
        } else if signals::got_ctrl_c() {
            Some(CampaignEnd::CtrlC)
        } else {
            length.time.is_some_and(|time| clock() >= time).then_some(CampaignEnd::TimeIsUp)
        }
    };
    let check = Check {
        name: &job.name,
        scope,
        named: None,
        shrink_time: *settings.options.shrink_time,
        clock,
        replay: &|shrunk| replay::command(job, settings, Some(length), shrunk),
    };
    let campaign = Campaign {
        check,
        batch: &|index| fresh::batch(scope, index),
        end,
        max_cases: length.max_cases,
        cases,
    };
    Ok(progress::countdown(length, clock, cases, || pool.install(|| campaign.run(&mut workers))))
}
