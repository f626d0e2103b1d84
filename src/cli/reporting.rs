//! Sends the reports where the user asked, and turns the verdicts into an exit code.

use super::options::ReportFormat;
use super::settings::Settings;
use super::stop::Stop;
use super::whole_file;
use crate::gate::report::{Run, Standing, json, junit, summary, text};
use crate::runner::signals;
use quick_xml::events::Event;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

/// After a signal, how long a report may wait for its reader.
const WRITE_TIME: Duration = Duration::from_secs(1);

pub struct Reporter {
    format: ReportFormat,
    junit: Option<PathBuf>,
}

impl Reporter {
    /// Fails before any work is done if the JUnit file could not be written, or should not be.
    /// From here on a signal ends the work, and what there is gets reported.
    pub fn new(settings: &Settings) -> Result<Self, String> {
        if let Some(path) = &settings.junit {
            check_junit_target(path).map_err(|why| {
                format!("cannot write the JUnit report to {}: {why}", path.display())
            })?;
        }
        signals::catch().map_err(|error| format!("cannot catch signals: {error}"))?;
        Ok(Self { format: settings.format, junit: settings.junit.clone() })
    }

    pub fn report(self, run: Run) -> Result<ExitCode, Stop> {
        let code = ExitCode::from(run.exit_code());
        unless_stuck(move || self.write(&run))?;
        Ok(code)
    }

    fn write(&self, run: &Run) -> Result<(), Stop> {
        let printed = self.print(run).map_err(Stop::from);
        if let Some(path) = &self.junit {
            whole_file::update(path, |_| junit::render(run))
                .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        }
        match printed {
            // A reader that leaves early must not turn a failure into exit code 0.
            Err(Stop::PipeClosed) => Ok(()),
            printed => printed,
        }
    }

    fn print(&self, run: &Run) -> io::Result<()> {
        if self.format == ReportFormat::Json {
            return io::stdout().write_all(json::render(run).as_bytes());
        }
        // anstream removes the colour unless this is a terminal that wants it.
        let mut out = anstream::stdout();
        if let [only] = &run.items[..] {
            write!(out, "{}", text::render(only, true))?;
            if run.skipped.is_empty() {
                return Ok(());
            }
        } else if !run.items.is_empty() {
            for item in &run.items {
                if item.standing() != Standing::Passed || !item.outcome.warnings.is_empty() {
                    writeln!(out, "{}", text::render(item, true))?;
                }
            }
            write!(out, "{}", summary::table(run, true))?;
        }
        write!(out, "\n{}{}", summary::unchecked(run), summary::totals(run))
    }
}

/// Writing to a pipe that nobody reads blocks for ever, and a signal must still end the gate.
fn unless_stuck(write: impl FnOnce() -> Result<(), Stop> + Send + 'static) -> Result<(), Stop> {
    let (sender, written) = mpsc::channel();
    std::thread::spawn(move || sender.send(write()));
    loop {
        let is_last_try = signals::got_any();
        match written.recv_timeout(WRITE_TIME) {
            Ok(result) => return result,
            Err(RecvTimeoutError::Timeout) if !is_last_try => {}
            Err(_) => {
                return Err(Stop::Error("interrupted while a report waited for its reader".into()));
            }
        }
    }
}

/// Only an earlier report is replaced: `--junit *.py` must not cost the user a solution.
fn check_junit_target(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    match fs::metadata(path) {
        // Opening a pipe to test it would wait for its reader, or end that reader's input.
        Ok(metadata) if !metadata.is_file() && !metadata.is_dir() => Ok(()),
        Ok(metadata) if metadata.len() > 0 && !is_junit_report(path)? => {
            Err(io::Error::other("it holds something else, which would be lost"))
        }
        _ => whole_file::check_writable(path),
    }
}

fn is_junit_report(path: &Path) -> io::Result<bool> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(File::open(path)?.take(1 << 16)));
    loop {
        match xml.read_event_into(&mut Vec::new()) {
            Ok(Event::Start(root) | Event::Empty(root)) => {
                return Ok(matches!(root.name().as_ref(), b"testsuites" | b"testsuite"));
            }
            Ok(Event::Decl(_) | Event::Comment(_) | Event::PI(_)) => {}
            Ok(Event::Text(text)) if text.trim_ascii().is_empty() => {}
            _ => return Ok(false),
        }
    }
}
