//! One candidate on one problem, ready to run.

use super::settings::Settings;
use crate::gate::outcome::Outcome;
use crate::gate::problem::Problem;
use crate::gate::report::{Item, Skip};
use crate::runner::{clock, command::CommandCandidate, process::Launch, signals};
use crate::solutions::build::blocks;
use crate::solutions::build::programs::Program;
use crate::solutions::build::solution::{self, Solution};
use crate::solutions::find::found::Found;
use crate::solutions::find::request::Request;
use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

pub struct Job {
    /// What the report calls the candidate.
    pub name: String,
    pub solution: Solution,
    /// False for a command.
    pub is_file: bool,
    /// Its share of the time that building its file took.
    pub build_time: Duration,
    /// The arguments that choose just this job.
    pub selection: Vec<OsString>,
    /// If it is a block of a page: the names that the page's blocks define.
    names_in_blocks: Arc<HashSet<String>>,
}

impl Job {
    pub fn candidate(&self, settings: &Settings) -> Result<CommandCandidate, String> {
        if signals::got_any() {
            return Err("interrupted".into());
        }
        let Program { launch, warnings, .. } = self.solution.program.as_ref()?;
        Ok(CommandCandidate::new(launch.clone(), self.solution.problem, settings.limits, warnings))
    }

    /// The outcome, with what a report says of this job besides.
    pub fn item(&self, outcome: Outcome) -> Item {
        let program = self.solution.program.as_ref();
        Item {
            is_file: self.is_file,
            entry: self.solution.entry.clone(),
            is_incomplete: program.is_ok_and(|program| program.is_incomplete),
            ..blocks::excusing(outcome, &self.names_in_blocks).into()
        }
    }

    /// The job of the command after `--`.
    pub fn of_command(settings: &Settings) -> Self {
        let problem = settings.request.default_problem();
        let launch = Launch { argv: settings.options.command.clone(), ..Launch::default() };
        let program = Ok(Program { launch, ..Program::default() });
        let name =
            shell_words::join(settings.options.command.iter().map(|word| word.to_string_lossy()));
        let flag = (problem != Problem::NextStates).then(|| problem_flag(problem));
        let solution = Solution { problem, entry: None, program };
        Self { selection: Vec::from_iter(flag), ..Self::new(name, solution) }
    }

    /// Stands for something that could not even be searched.
    pub fn broken(name: String, why: String, settings: &Settings) -> Self {
        Self::new(name, Solution::broken(settings.request.default_problem(), why))
    }

    fn new(name: String, solution: Solution) -> Self {
        Self {
            name,
            solution,
            is_file: false,
            build_time: Duration::ZERO,
            selection: Vec::new(),
            names_in_blocks: Arc::default(),
        }
    }
}

fn problem_flag(problem: Problem) -> OsString {
    format!("--problem={}", problem.name()).into()
}

/// Builds a job for each solution in the file, and says what is skipped in it.
pub fn of_file(mut found: Found, settings: &Settings) -> (Vec<Job>, Vec<Skip>) {
    let request = &settings.request;
    let path = &found.path.clone();
    let names_in_blocks = Arc::new(std::mem::take(&mut found.names_in_blocks));
    let clock = clock::stopwatch();
    let (solutions, skips) = solution::of_file(found, request, settings.limits);
    let build_time = clock() / solutions.len().max(1) as u32;
    let problems: Vec<Problem> = solutions.iter().map(|solution| solution.problem).collect();
    let jobs = solutions.into_iter().map(|solution| Job {
        name: path.display().to_string(),
        selection: selection(path, &solution, &problems, request),
        solution,
        is_file: true,
        build_time,
        names_in_blocks: Arc::clone(&names_in_blocks),
    });
    (jobs.collect(), skips)
}

/// The arguments that choose this solution of the file at `path`, and no other. `problems` has the
/// problem of each of the file's solutions.
fn selection(
    path: &Path,
    solution: &Solution,
    problems: &[Problem],
    request: &Request,
) -> Vec<OsString> {
    let mut arguments = vec![as_argument(path).into()];
    if request.problem.is_some() || problems.contains(&Problem::CanWin) {
        arguments.push(problem_flag(solution.problem));
    }
    if let Some((entry, line)) = &solution.entry {
        let has_a_rival = problems.iter().filter(|&&other| other == solution.problem).count() > 1;
        let user_gave_a_line = request.entries.iter().any(|entry| entry.line.is_some());
        if has_a_rival || user_gave_a_line {
            arguments.push(format!("--entry={entry}@{line}").into());
        } else if !request.entries.is_empty() {
            arguments.push(format!("--entry={entry}").into());
        }
    }
    arguments
}

/// A name that starts with a minus would be taken for an option, or for standard input.
pub fn as_argument(path: &Path) -> PathBuf {
    let is_like_an_option = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    if is_like_an_option { Path::new(".").join(path) } else { path.into() }
}
