//! From the paths or the command that the user gave, to candidates that are ready to run.

use super::settings::Settings;
use crate::gate::problem::Problem;
use crate::runner::{command::CommandCandidate, process::Launch, signals};
use crate::solutions::{Language, Program, entry::bare_name, source::Source};
use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// One candidate on one problem.
pub struct Job {
    pub name: String,
    pub problem: Problem,
    pub subject: Subject,
}

pub enum Subject {
    Command,
    File(Source),
    Unreadable(String),
}

/// A job whose file has been built.
pub enum Ready {
    Command(Launch),
    File(Program),
}

impl Job {
    pub fn prepare(&self, settings: &Settings) -> Result<Ready, String> {
        let ready = match &self.subject {
            Subject::Command => {
                Ok(Ready::Command(Launch { argv: settings.command.clone(), ..Launch::default() }))
            }
            Subject::File(source) => {
                Program::build(source, self.problem, settings.entry.as_deref(), settings.limits)
                    .map(Ready::File)
            }
            Subject::Unreadable(message) => Err(message.clone()),
        };
        if signals::got_any() { Err("interrupted".into()) } else { ready }
    }

    /// The arguments that choose just this job.
    pub fn selection(&self, settings: &Settings) -> Vec<OsString> {
        let mut words = Vec::new();
        let mut names_problem = self.problem != Problem::NextStates;
        if let Subject::File(source) = &self.subject {
            let looks_like_a_flag = source.path.as_os_str().as_encoded_bytes().starts_with(b"-");
            words.push(
                Path::new(if looks_like_a_flag { "." } else { "" }).join(&source.path).into(),
            );
            names_problem |= source.defines(Problem::CanWin, None);
        }
        if names_problem {
            words.push(format!("--problem={}", self.problem.name()).into());
        }
        words.extend(settings.entry.iter().map(|entry| format!("--entry={entry}").into()));
        words
    }
}

impl Ready {
    pub fn candidate(&self, problem: Problem, settings: &Settings) -> CommandCandidate {
        let (launch, warnings) = match self {
            Self::Command(launch) => (launch, &[][..]),
            Self::File(program) => (&program.launch, &program.warnings[..]),
        };
        CommandCandidate::new(launch.clone(), problem, settings.limits, warnings)
    }
}

/// At least one job, in the order of `paths`, and by name within a folder.
pub fn find(paths: &[PathBuf], settings: &Settings) -> Result<Vec<Job>, String> {
    if paths.is_empty() {
        let name = shell_words::join(settings.command.iter().map(|word| word.to_string_lossy()));
        return Ok(vec![Job {
            name,
            problem: default_problem(settings),
            subject: Subject::Command,
        }]);
    }
    let mut jobs = Vec::new();
    for path in paths {
        let found =
            if path.is_dir() { in_folder(path, settings) } else { in_file(path, settings, true) };
        if found.is_empty() {
            let entries: Vec<_> = problems(settings)
                .into_iter()
                .map(|problem| settings.entry.as_deref().unwrap_or(problem.entry()))
                .collect();
            let message =
                format!("no solution file in {} defines {}", path.display(), entries.join(" or "));
            if paths.len() == 1 {
                return Err(message);
            }
            jobs.push(unreadable(path, settings, message));
        }
        jobs.extend(found);
    }
    let mut seen = HashSet::new();
    jobs.retain(|job| seen.insert((job.name.clone(), job.problem.name())));
    Ok(jobs)
}

fn default_problem(settings: &Settings) -> Problem {
    let of_entry = settings.entry.as_deref().and_then(|entry| Problem::of_entry(bare_name(entry)));
    settings.problem.or(of_entry).unwrap_or(Problem::NextStates)
}

/// The problems that a file may be checked on.
fn problems(settings: &Settings) -> Vec<Problem> {
    if settings.problem.is_some() || settings.entry.is_some() {
        vec![default_problem(settings)]
    } else {
        Problem::ALL.to_vec()
    }
}

fn unreadable(path: &Path, settings: &Settings, message: String) -> Job {
    Job {
        name: path.display().to_string(),
        problem: default_problem(settings),
        subject: Subject::Unreadable(message),
    }
}

/// A job for each entry that the file defines. A file that `is_named` gets one in any case.
fn in_file(path: &Path, settings: &Settings, is_named: bool) -> Vec<Job> {
    let source = match Source::read(path) {
        Ok(source) => source,
        Err(message) => return vec![unreadable(path, settings, message)],
    };
    let mut problems = problems(settings);
    problems.retain(|&problem| source.defines(problem, settings.entry.as_deref()));
    if problems.is_empty() && is_named {
        problems.push(default_problem(settings));
    }
    let job = |problem| Job {
        name: path.display().to_string(),
        problem,
        subject: Subject::File(source.clone()),
    };
    problems.into_iter().map(job).collect()
}

/// Hidden files, `node_modules` and what the folder's own `.gitignore` files name are left out.
fn in_folder(folder: &Path, settings: &Settings) -> Vec<Job> {
    let mut walk = ignore::WalkBuilder::new(folder);
    walk.parents(false)
        .git_global(false)
        .git_exclude(false)
        .ignore(false)
        .sort_by_file_name(Ord::cmp);
    walk.filter_entry(|entry| entry.file_name() != "node_modules");
    let jobs = walk.build().flat_map(|entry| match entry {
        Ok(entry) if Language::of(entry.path()).is_some() && entry.path().is_file() => {
            in_file(entry.path(), settings, false)
        }
        Ok(_) => Vec::new(),
        Err(error) => {
            vec![unreadable(Path::new(&error.to_string()), settings, "cannot be searched".into())]
        }
    });
    jobs.collect()
}
