//! `check`: every solution under the paths against the fixed suite, several at once.

use super::args::CheckArgs;
use super::globs::Globs;
use super::jobs::{self, Job};
use super::settings::Settings;
use super::{one_job, progress, reporting::Reporter, stop::Stop};
use crate::gate::outcome::Verdict;
use crate::gate::report::{Expectation, Item, Reason, Run, Skip};
use crate::runner::signals;
use crate::solutions::search;
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

struct Checker<'a> {
    settings: &'a Settings,
    /// As the user gave them.
    paths: &'a [PathBuf],
    exclude: Globs,
    known_failures: Globs,
    time: Option<Duration>,
    reporter: Reporter,
}

struct CheckedFile {
    path: PathBuf,
    items: Vec<Item>,
    skips: Vec<Skip>,
}

pub fn run(args: CheckArgs) -> Result<ExitCode, Stop> {
    let settings = &Settings::resolve(args.options, args.all, 0)?;
    let checker = Checker {
        settings,
        paths: &args.paths,
        exclude: Globs::new("--exclude", &args.exclude)?,
        known_failures: Globs::new("--known-failure", &args.known_failure)?,
        time: args.time,
        reporter: Reporter::new(settings)?,
    };
    let (files, mut broken) = checker.search();
    let mut run = Run { items: Vec::new(), skipped: Vec::new(), strict: args.strict };
    if args.paths.is_empty() {
        let bar = progress::bar("boards", 0);
        let item = checker.check_and_announce(&Job::of_command(settings), &bar);
        bar.finish_and_clear();
        run.items.push(item?);
        return checker.reporter.finish(run);
    }

    let checked = checker.check_files(files)?;
    let mut refusal = unused_glob(&args.known_failure, &checked);
    for folder in checker.folders_without_a_solution(&checked) {
        let message = format!("no solution file in {} could be checked", folder.display());
        if args.paths.len() == 1 {
            refusal = Some(message);
        } else {
            broken.push(Job::broken(folder.display().to_string(), message, settings));
        }
    }
    for file in checked {
        run.items.extend(file.items);
        run.skipped.extend(file.skips);
    }
    for job in broken {
        run.items.push(checker.check_and_announce(&job, &ProgressBar::hidden())?);
    }
    if run.items.is_empty() {
        refusal.get_or_insert("every solution is excluded, so no case ran".into());
    }
    let code = checker.reporter.finish(run)?;
    refusal.map_or(Ok(code), |message| Err(message.into()))
}

/// A known failure that names no solution would hide a file that was moved, or is no longer found.
fn unused_glob(globs: &[String], checked: &[CheckedFile]) -> Option<String> {
    let is_used = |glob: &String| {
        let alone = Globs::new("", &[glob.trim_start_matches('!').into()]);
        alone.is_ok_and(|alone| {
            checked.iter().any(|file| !file.items.is_empty() && alone.matches(&file.path))
        })
    };
    let unused = globs.iter().find(|glob| !is_used(glob))?;
    Some(format!("--known-failure {unused} matches no file that was checked"))
}

impl Checker<'_> {
    /// The files in the order of the paths, each once, and a job for each part that cannot be searched.
    fn search(&self) -> (Vec<PathBuf>, Vec<Job>) {
        let (mut files, mut broken) = (Vec::new(), Vec::new());
        for path in self.paths {
            if path.is_dir() {
                let (found, errors) =
                    search::in_folder(path, self.settings.request.entry.as_deref());
                files.extend(found);
                let job = |error| Job::broken(error, "cannot be searched".into(), self.settings);
                broken.extend(errors.into_iter().map(job));
            } else {
                files.push(path.clone());
            }
        }
        let mut seen = HashSet::new();
        files.retain(|file| seen.insert(file.clone()));
        (files, broken)
    }

    fn check_files(&self, files: Vec<PathBuf>) -> Result<Vec<CheckedFile>, String> {
        let (by_board, by_file) = match files.len() {
            1 => (progress::bar("boards", 0), ProgressBar::hidden()),
            count => (ProgressBar::hidden(), progress::bar("files", count as u64)),
        };
        let checked = files.into_par_iter().with_max_len(1).map(|path| {
            let checked = self.check_file(path, &by_board);
            by_file.inc(1);
            checked
        });
        let checked = self.settings.thread_pool()?.install(|| checked.collect());
        by_board.finish_and_clear();
        by_file.finish_and_clear();
        checked
    }

    fn check_file(&self, path: PathBuf, bar: &ProgressBar) -> Result<CheckedFile, String> {
        if self.exclude.matches(&path) {
            let message = "--exclude names it".into();
            let skip = Skip {
                path: path.display().to_string(),
                line: None,
                reason: Reason::Excluded,
                message,
            };
            return Ok(CheckedFile { path, items: Vec::new(), skips: vec![skip] });
        }
        let (jobs, skips) = jobs::of_file(&path, self.paths.contains(&path), self.settings);
        let jobs = jobs.par_iter().with_max_len(1);
        if !self.known_failures.matches(&path) {
            let items =
                jobs.map(|job| self.check_and_announce(job, bar)).collect::<Result<_, _>>()?;
            return Ok(CheckedFile { path, items, skips });
        }
        // What a known failure's result means is known only with the file's other results.
        let items = jobs.map(|job| one_job::check(job, self.settings, self.time, bar));
        let mut items: Vec<_> = items.collect::<Result<_, _>>()?;
        let passes = items.iter().all(|item| item.outcome.verdict() == Verdict::Pass);
        for item in &mut items {
            // An error that a signal caused is not the one that was expected.
            if !signals::got_any() {
                item.expectation =
                    if passes { Expectation::Outdated } else { Expectation::KnownFailure };
            }
            self.reporter.announce(item);
        }
        Ok(CheckedFile { path, items, skips })
    }

    fn check_and_announce(&self, job: &Job, bar: &ProgressBar) -> Result<Item, String> {
        one_job::check(job, self.settings, self.time, bar)
            .inspect(|item| self.reporter.announce(item))
    }

    fn folders_without_a_solution(&self, checked: &[CheckedFile]) -> Vec<&Path> {
        let is_accounted_for = |folder: &Path| {
            let mut inside = checked.iter().filter(|file| file.path.starts_with(folder));
            inside.any(|file| !file.items.is_empty() || self.exclude.matches(&file.path))
        };
        self.paths
            .iter()
            .map(PathBuf::as_path)
            .filter(|path| path.is_dir() && !is_accounted_for(path))
            .collect()
    }
}
