//! `check`: every solution under the paths against the fixed suite, several at once.

use super::args::CheckArgs;
use super::jobs::{self, Job};
use super::settings::Settings;
use super::{list, program_end::ProgramEnd, progress, reporting::Reporter, run_job};
use crate::gate::outcome::Verdict;
use crate::gate::problem::Problem;
use crate::gate::report::{Expectation, Fate, Findings, Item, Skip};
use crate::runner::signals;
use crate::solutions::find::found::Found;
use crate::solutions::find::globs::Globs;
use crate::solutions::find::survey::{self, Rest, Survey};
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

struct Checker<'a> {
    settings: &'a Settings,
    known_failures: Globs,
    /// The most that one job may run: `--time`.
    time: Option<Duration>,
    reporter: &'a Reporter,
}

struct CheckedFile {
    path: PathBuf,
    is_excluded: bool,
    items: Vec<Item>,
    skips: Vec<Skip>,
}

pub fn run(args: CheckArgs) -> Result<ExitCode, ProgramEnd> {
    if args.list && args.options.junit.is_some() {
        let why = "--list checks nothing, so it has no report for --junit: drop one of them";
        // An earlier report must not stand for this run.
        return Reporter::new(&args.options)?.finish(Err(why.into()));
    }
    if args.list {
        let settings = &Settings::of_check(&args)?;
        list::print(&survey(&args, settings)?, settings)?;
        return Ok(ExitCode::SUCCESS);
    }
    let reporter = Reporter::new(&args.options)?;
    let run = check(&args, &reporter);
    reporter.finish(run)
}

fn survey(args: &CheckArgs, settings: &Settings) -> Result<Survey, String> {
    let exclude = &Globs::new("--exclude", &args.exclude)?;
    let rest = if args.every_file {
        Rest::Checked
    } else if args.list {
        Rest::Listed
    } else {
        Rest::Ignored
    };
    let pool = settings.thread_pool()?;
    Ok(pool.install(|| survey::of_paths(&args.paths, &settings.request, rest, exclude)))
}

fn check(args: &CheckArgs, reporter: &Reporter) -> Result<Findings, String> {
    let settings = &Settings::of_check(args)?;
    let known_failures = Globs::new("--known-failure", &args.known_failure)?;
    let checker = Checker { settings, known_failures, time: args.time, reporter };
    let findings =
        if args.paths.is_empty() { check_command(&checker)? } else { check_paths(args, &checker)? };
    Ok(Findings { strict: args.strict, ..findings })
}

fn check_command(checker: &Checker) -> Result<Findings, String> {
    let settings = checker.settings;
    // Options that allow no case are the run's error, and not the command's.
    settings.scope(settings.request.default_problem())?;
    let bar = progress::bar("boards", 0);
    let item = checker.check_and_announce(&Job::of_command(settings), &bar);
    bar.finish_and_clear();
    Ok(Findings { items: vec![item], ..Findings::default() })
}

/// Checks every file that is found. Then whatever the user named, and that led to no check, becomes
/// an error: a green exit must not hide it.
fn check_paths(args: &CheckArgs, checker: &Checker) -> Result<Findings, String> {
    let settings = checker.settings;
    let mut run = Findings::default();
    let Survey { files, errors } = survey(args, settings)?;
    let checked = checker.check_files(files)?;
    run.errors.extend(unused_glob(&args.known_failure, &checked));
    run.errors.extend(unused_entry(settings, &checked));
    let unsearched =
        |error: &String| Job::broken(error.clone(), "cannot be searched".into(), settings);
    let mut broken: Vec<Job> = errors.iter().map(unsearched).collect();
    for folder in folders_without_a_solution(&args.paths, &checked) {
        let message = format!("no solution file in {} could be checked", folder.display());
        if args.paths.len() == 1 {
            run.errors.push(message);
        } else {
            broken.push(Job::broken(folder.display().to_string(), message, settings));
        }
    }
    for file in checked {
        if args.strict {
            run.skipped.extend(refusal_if_incomplete(&file));
        }
        run.items.extend(file.items);
        run.skipped.extend(file.skips);
    }
    for job in broken {
        run.items.push(checker.check_and_announce(&job, &ProgressBar::hidden()));
    }
    run.errors.extend(refused_scopes(settings, &run.items));
    if run.items.is_empty() && run.errors.is_empty() {
        run.errors.push("every solution is excluded, so no case ran".into());
    }
    Ok(run)
}

/// Why the options allow no case, for each problem of the items where that is so. These are errors of
/// the run, so that no known failure excuses them.
fn refused_scopes(settings: &Settings, items: &[Item]) -> BTreeSet<String> {
    Problem::ALL
        .into_iter()
        .filter(|&problem| items.iter().any(|item| item.outcome.scope.problem == problem))
        .filter_map(|problem| settings.scope(problem).err())
        .collect()
}

/// With no option a warning says what was left out of a file. `--strict` takes that for unchecked.
fn refusal_if_incomplete(file: &CheckedFile) -> Option<Skip> {
    let is_refused = |item: &Item| item.is_incomplete && item.expectation == Expectation::ToPass;
    file.items.iter().any(is_refused).then(|| Skip {
        path: file.path.display().to_string(),
        line: None,
        fate: Fate::Unchecked,
        message:
            "a part of it does not build or load, and was left out: mend what its warning names"
                .into(),
    })
}

/// A slip in one `--entry` must not go unseen because another one passes.
fn unused_entry(settings: &Settings, checked: &[CheckedFile]) -> Option<String> {
    let items = checked.iter().flat_map(|file| &file.items);
    let functions: Vec<_> = items.filter_map(|item| item.entry.as_ref()).collect();
    // If no function at all was checked, another error says so.
    if functions.is_empty() {
        return None;
    }
    let mut entries = settings.request.entries.iter();
    let unused =
        entries.find(|entry| !functions.iter().any(|(label, line)| entry.fits(label, *line)))?;
    Some(format!("--entry {} names no function that was checked", unused.name))
}

/// The folders among `paths` in which nothing was checked, and nothing was excluded on purpose.
fn folders_without_a_solution<'a>(
    paths: &'a [PathBuf],
    checked: &[CheckedFile],
) -> Vec<&'a PathBuf> {
    let accounted = || checked.iter().filter(|file| file.is_excluded || !file.items.is_empty());
    let has_none = |folder: &&PathBuf| !accounted().any(|file| file.path.starts_with(folder));
    paths.iter().filter(|path| path.is_dir()).filter(has_none).collect()
}

/// A known failure that names no solution would hide a file that was moved, or is no longer found.
fn unused_glob(globs: &[String], checked: &[CheckedFile]) -> Option<String> {
    let unused = globs.iter().find(|glob| !matches_a_checked_file(glob, checked))?;
    Some(format!("--known-failure {unused} matches no file that was checked"))
}

/// A glob that starts with `!` must match one too.
fn matches_a_checked_file(glob: &str, checked: &[CheckedFile]) -> bool {
    let Ok(glob) = Globs::new("", &[glob.trim_start_matches('!').into()]) else { return false };
    checked
        .iter()
        .any(|file| !file.items.is_empty() && file.path.exists() && glob.matches(&file.path))
}

impl Checker<'_> {
    fn check_files(&self, files: Vec<Found>) -> Result<Vec<CheckedFile>, String> {
        let (by_board, by_file) = match files.len() {
            1 => (progress::bar("boards", 0), ProgressBar::hidden()),
            count => (ProgressBar::hidden(), progress::bar("files", count as u64)),
        };
        // One file to a task, so that no file waits behind a slow one while a thread is free.
        let checked = files.into_par_iter().with_max_len(1).map(|found| {
            let checked = self.check_file(found, &by_board);
            by_file.inc(1);
            checked
        });
        let checked = self.settings.thread_pool()?.install(|| checked.collect());
        by_board.finish_and_clear();
        by_file.finish_and_clear();
        Ok(checked)
    }

    fn check_file(&self, found: Found, bar: &ProgressBar) -> CheckedFile {
        let (path, is_excluded) = (found.path.clone(), found.is_excluded());
        let (jobs, skips) = jobs::of_file(found, self.settings);
        let jobs = jobs.par_iter().with_max_len(1);
        if !self.known_failures.matches(&path) || !path.exists() {
            let items = jobs.map(|job| self.check_and_announce(job, bar)).collect();
            return CheckedFile { path, is_excluded, items, skips };
        }
        // What a known failure's result means is known only with the file's other results.
        let items = jobs.map(|job| run_job::check(job, self.settings, self.time, bar));
        let mut items: Vec<_> = items.collect();
        let passes = items.iter().all(|item| item.outcome.verdict() == Verdict::Pass);
        for item in &mut items {
            // An error that a signal caused is not the one that was expected.
            if !signals::got_any() {
                item.expectation =
                    if passes { Expectation::Outdated } else { Expectation::KnownFailure };
            }
            self.reporter.announce(item);
        }
        CheckedFile { path, is_excluded, items, skips }
    }

    fn check_and_announce(&self, job: &Job, bar: &ProgressBar) -> Item {
        let item = run_job::check(job, self.settings, self.time, bar);
        self.reporter.announce(&item);
        item
    }
}
