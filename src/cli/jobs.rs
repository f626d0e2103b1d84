//! From the paths or the command that the user gave, to candidates that are ready to run.

use super::options::Options;
use crate::gate::problem::Problem;
use crate::runner::{Command, process::Launch};
use crate::solutions::{Language, Program, entry::bare_name, source::Source};
use std::collections::HashSet;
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
    pub fn prepare(&self, options: &Options) -> Result<Ready, String> {
        match &self.subject {
            Subject::Command => {
                Ok(Ready::Command(Launch { argv: options.command.clone(), ..Launch::default() }))
            }
            Subject::File(source) => {
                Program::build(source, self.problem, options.entry.as_deref(), options.limits())
                    .map(Ready::File)
            }
            Subject::Unreadable(message) => Err(message.clone()),
        }
    }
}

impl Ready {
    pub fn candidate(&self, problem: Problem, options: &Options) -> Command {
        let (Self::Command(launch) | Self::File(Program { launch, .. })) = self;
        Command::new(launch.clone(), problem, options.limits())
    }

    pub fn warnings(&self) -> Vec<String> {
        match self {
            Self::Command(_) => Vec::new(),
            Self::File(program) => program.warnings.clone(),
        }
    }
}

/// At least one job, in the order of `paths`, and by name within a folder.
pub fn find(paths: &[PathBuf], options: &Options) -> Result<Vec<Job>, String> {
    if paths.is_empty() {
        let name = shell_words::join(options.command.iter().map(|word| word.to_string_lossy()));
        return Ok(vec![Job {
            name,
            problem: default_problem(options),
            subject: Subject::Command,
        }]);
    }
    let mut jobs = Vec::new();
    for path in paths {
        let found =
            if path.is_dir() { in_folder(path, options) } else { in_file(path, options, true) };
        if found.is_empty() {
            let entries: Vec<_> = problems(options)
                .into_iter()
                .map(|problem| options.entry.as_deref().unwrap_or(problem.entry()))
                .collect();
            let message =
                format!("no solution file in {} defines {}", path.display(), entries.join(" or "));
            if paths.len() == 1 {
                return Err(message);
            }
            jobs.push(unreadable(path, options, message));
        }
        jobs.extend(found);
    }
    let mut seen = HashSet::new();
    jobs.retain(|job| seen.insert((job.name.clone(), job.problem.name())));
    Ok(jobs)
}

fn default_problem(options: &Options) -> Problem {
    let of_entry = options.entry.as_deref().and_then(|entry| Problem::of_entry(bare_name(entry)));
    options.problem.or(of_entry).unwrap_or(Problem::NextStates)
}

/// The problems that a file may be checked on.
fn problems(options: &Options) -> Vec<Problem> {
    if options.problem.is_some() || options.entry.is_some() {
        vec![default_problem(options)]
    } else {
        Problem::ALL.to_vec()
    }
}

fn unreadable(path: &Path, options: &Options, message: String) -> Job {
    Job {
        name: path.display().to_string(),
        problem: default_problem(options),
        subject: Subject::Unreadable(message),
    }
}

/// A job for each entry that the file defines. A file that `is_named` gets one in any case.
fn in_file(path: &Path, options: &Options, is_named: bool) -> Vec<Job> {
    let source = match Source::read(path) {
        Ok(source) => source,
        Err(message) => return vec![unreadable(path, options, message)],
    };
    let mut problems = problems(options);
    problems.retain(|&problem| source.defines(problem, options.entry.as_deref()));
    if problems.is_empty() && is_named {
        problems.push(default_problem(options));
    }
    let job = |problem| Job {
        name: path.display().to_string(),
        problem,
        subject: Subject::File(source.clone()),
    };
    problems.into_iter().map(job).collect()
}

/// Hidden files, `node_modules` and what the folder's own `.gitignore` files name are left out.
fn in_folder(folder: &Path, options: &Options) -> Vec<Job> {
    let mut walk = ignore::WalkBuilder::new(folder);
    walk.parents(false)
        .git_global(false)
        .git_exclude(false)
        .ignore(false)
        .sort_by_file_name(Ord::cmp);
    walk.filter_entry(|entry| entry.file_name() != "node_modules");
    let jobs = walk.build().flat_map(|entry| match entry {
        Ok(entry) if Language::of(entry.path()).is_some() && entry.path().is_file() => {
            in_file(entry.path(), options, false)
        }
        Ok(_) => Vec::new(),
        Err(error) => {
            vec![unreadable(Path::new(&error.to_string()), options, "cannot be searched".into())]
        }
    });
    jobs.collect()
}
