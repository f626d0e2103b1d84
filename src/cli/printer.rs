//! The report on standard output, and GitHub's step summary.

use super::options::ReportFormat;
use super::progress::{above_the_bars, columns};
use crate::gate::report::{Findings, Item, Screen, github, json, summary, text};
use std::env;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Component, Path};
use terminal_size::terminal_size_of;

pub struct Printer {
    format: ReportFormat,
    has_printed: bool,
}

impl Printer {
    pub fn new(format: ReportFormat) -> Self {
        Self { format, has_printed: false }
    }

    /// One result, as soon as it is known.
    pub fn item(&mut self, item: &Item) -> io::Result<()> {
        let annotation = match self.format {
            ReportFormat::Json => return Ok(()),
            ReportFormat::Text => String::new(),
            ReportFormat::Github => github::of_item(item, &in_repository),
        };
        self.paragraph(&text::render(item, screen()), &annotation)
    }

    /// What comes after the last result: the table and the totals, or the whole of a JSON report.
    pub fn close(&mut self, run: &Findings) -> io::Result<()> {
        if self.format == ReportFormat::Json {
            return io::stdout().write_all(json::render(run).as_bytes());
        }
        if run.items.len() > 1 {
            self.paragraph(&summary::table(run, screen()), "")?;
        }
        let mut annotations = String::new();
        if self.format == ReportFormat::Github {
            annotations
                .extend(run.skipped.iter().map(|skip| github::of_skip(skip, run, &in_repository)));
            annotations.extend(run.errors.iter().map(|error| github::of_error(error)));
        }
        if run.items.len() > 1 || !run.skipped.is_empty() || !annotations.is_empty() {
            let totals = screen().wrapped(summary::totals(run).trim_end(), 4);
            let skips = summary::skips(run, screen());
            self.paragraph(&format!("{skips}{totals}\n"), &annotations)?;
        }
        Ok(())
    }

    pub fn write_step_summary(&self, run: &Findings) -> Result<(), String> {
        let path = env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty());
        let Some(path) = path.filter(|_| self.format == ReportFormat::Github) else {
            return Ok(());
        };
        File::options()
            .append(true)
            .create(true)
            .open(&path)
            .and_then(|mut file| file.write_all(github::step_summary(run).as_bytes()))
            .map_err(|error| {
                format!("cannot write the step summary to {}: {error}", path.display())
            })
    }

    /// Prints the text after a blank line, unless it is the first, and then GitHub's annotations.
    fn paragraph(&mut self, text: &str, annotations: &str) -> io::Result<()> {
        let text =
            if self.format == ReportFormat::Github { &github::unmatched(text) } else { text };
        let gap = if self.has_printed { "\n" } else { "" };
        self.has_printed = true;
        above_the_bars(|| write!(anstream::stdout(), "{gap}{text}{annotations}"))
    }
}

/// anstream removes the colour again where it is not wanted.
pub fn screen() -> Screen {
    Screen { has_colour: true, columns: columns(terminal_size_of(io::stdout())) }
}

/// GitHub takes a path from the root of the repository, wherever the step runs.
fn in_repository(path: &str) -> String {
    let root = env::var_os("GITHUB_WORKSPACE").and_then(|root| dunce::canonicalize(root).ok());
    let absolute = dunce::canonicalize(path).ok();
    let inside =
        absolute.as_deref().zip(root).and_then(|(file, root)| file.strip_prefix(root).ok());
    let parts =
        inside.unwrap_or(Path::new(path)).components().filter(|part| *part != Component::CurDir);
    let path: std::path::PathBuf = parts.collect();
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
