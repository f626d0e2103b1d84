//! `check --list`: the fate of every file and function, with no suite run.

use super::files::{self, Files};
use super::options::ReportFormat;
use super::settings::Settings;
use super::stop::Stop;
use crate::gate::report::{Reason, Skip, inert, json, printable};
use crate::solutions::build::file::File;
use crate::solutions::build::found::{Found, Solution};
use rayon::prelude::*;
use serde_json::{Value, json};
use std::io::{self, Write};

struct Row {
    path: String,
    line: Option<usize>,
    fate: &'static str,
    message: String,
}

pub fn print(files: &Files, settings: &Settings) -> Result<(), Stop> {
    if let Some(path) = files.to_read.iter().find(|path| !path.exists()) {
        return Err(format!("cannot read {}: there is no such file", path.display()).into());
    }
    let Settings { request, limits, .. } = settings;
    let found = files.to_read.par_iter().map(|path| {
        File { path, is_named: files.named.contains(path), request, limits: *limits, builds: false }
            .find()
    });
    let found: Vec<Found> = settings.thread_pool()?.install(|| found.collect());

    let mut rows = Vec::new();
    for (path, own) in files.to_read.iter().zip(&found) {
        let row =
            |line, fate, message| Row { path: path.display().to_string(), line, fate, message };
        for Solution { problem, entry, program } in &own.solutions {
            let (name, line) = entry.clone().unzip();
            rows.push(match program {
                Ok(_) => row(
                    line,
                    "checked",
                    format!("{}, for {}", name.unwrap_or_default(), problem.name()),
                ),
                Err(why) => row(line, "error", why.clone()),
            });
        }
        rows.extend(own.helpers.iter().map(|(line, why)| row(Some(*line), "helper", why.clone())));
        for skip in &own.skips {
            rows.push(match found.iter().any(|other| other.borrows_from(skip)) {
                true => row(skip.line, "helper", "a solution in another file calls it".into()),
                false => Row::from(skip.clone()),
            });
        }
    }
    let off_topic = "neither its path nor its text names the game: --every-file checks it";
    let passed_over =
        files.passed_over.iter().map(|path| files::skip(path, Reason::Other, off_topic));
    rows.extend(files.skips_of_excluded().chain(passed_over).map(Row::from));
    let unsearched = |error: &String| Row {
        path: error.clone(),
        line: None,
        fate: "error",
        message: "cannot be searched".into(),
    };
    rows.extend(files.errors.iter().map(unsearched));
    rows.sort_by(|a, b| (&a.path, a.line).cmp(&(&b.path, b.line)));

    let text = match settings.format {
        ReportFormat::Json => json::printed(&as_json(&rows)),
        ReportFormat::Text | ReportFormat::Github => rows.iter().map(Row::as_text).collect(),
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

/// A report with no results, which has every row under `listed`.
fn as_json(rows: &[Row]) -> Value {
    let with_key = |key: &str, row: &Row| json!({ "path": row.path, "line": row.line, key: row.fate, "message": row.message });
    let skips = rows.iter().filter(|row| ["unchecked", "other", "excluded"].contains(&row.fate));
    json!({
        "version": 1,
        "results": [],
        "skipped": skips.map(|row| with_key("reason", row)).collect::<Value>(),
        "listed": rows.iter().map(|row| with_key("fate", row)).collect::<Value>(),
    })
}

impl Row {
    fn as_text(&self) -> String {
        let line = self.line.map_or(String::new(), |line| format!(":{line}"));
        inert(&printable(&format!("{:9} {}{line}: {}", self.fate, self.path, self.message))) + "\n"
    }
}

impl From<Skip> for Row {
    fn from(Skip { path, line, reason, message, .. }: Skip) -> Self {
        Self { path, line, fate: reason.name(), message }
    }
}
