//! Sends the reports where the user asked, and turns the verdicts into an exit code.

use super::Stop;
use super::options::{Options, ReportFormat};
use crate::gate::candidate::Verdict;
use crate::gate::outcome::Outcome;
use crate::gate::report::{json, junit, text};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

pub struct Reporter<'a> {
    options: &'a Options,
}

impl<'a> Reporter<'a> {
    /// Fails before any work is done if the JUnit file could not be written, or should not be.
    pub fn new(options: &'a Options) -> Result<Self, String> {
        if let Some(path) = &options.junit {
            check_junit_target(path).map_err(|why| {
                format!("cannot write the JUnit report to {}: {why}", path.display())
            })?;
        }
        Ok(Self { options })
    }

    pub fn report(&self, outcomes: &[Outcome]) -> Result<ExitCode, Stop> {
        let printed = self.print(outcomes).map_err(Stop::from);
        if let Some(path) = &self.options.junit {
            fs::write(path, junit::render(outcomes))
                .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        }
        // A reader that leaves early must not turn a failure into exit code 0.
        if let Err(Stop::Error(message)) = printed {
            return Err(Stop::Error(message));
        }
        let failed = outcomes.iter().any(|outcome| outcome.failure.is_some());
        let broken = outcomes.iter().any(|outcome| outcome.verdict == Verdict::Error);
        Ok(ExitCode::from(if failed { 1 } else { 2 * u8::from(broken) }))
    }

    fn print(&self, outcomes: &[Outcome]) -> io::Result<()> {
        if self.options.format == ReportFormat::Json {
            return io::stdout().write_all(json::render(outcomes).as_bytes());
        }
        // anstream removes the colour unless this is a terminal that wants it.
        let mut out = anstream::stdout();
        if let [only] = outcomes {
            return write!(out, "{}", text::render(only, true));
        }
        for outcome in
            outcomes.iter().filter(|o| o.verdict != Verdict::Pass || !o.warnings.is_empty())
        {
            writeln!(out, "{}", text::render(outcome, true))?;
        }
        write!(out, "{}", text::summary(outcomes, true))
    }
}

/// Only an earlier report is replaced: `--junit *.py` must not cost the user a solution.
fn check_junit_target(path: &Path) -> io::Result<()> {
    let Ok(metadata) = fs::metadata(path) else {
        return path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| super::save::check_writable(path));
    };
    if metadata.is_file() || metadata.is_dir() {
        let mut start = Vec::new();
        File::open(path)?.take(1024).read_to_end(&mut start)?;
        let start = String::from_utf8_lossy(&start);
        let is_report =
            start.trim_start_matches('\u{feff}').starts_with('<') && start.contains("<testsuite");
        if !start.is_empty() && !is_report {
            return Err(io::Error::other("it holds something else, which would be lost"));
        }
        super::save::check_writable(path)?;
    }
    Ok(())
}
