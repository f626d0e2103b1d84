//! `check --list`: the fate of every file and function, with nothing built or run.

use super::options::ReportFormat;
use super::printer;
use super::program_end::ProgramEnd;
use super::settings::Settings;
use crate::gate::report::{Fate, Screen, Skip, inert, json, printable};
use crate::solutions::find::found::Found;
use crate::solutions::find::request::Request;
use crate::solutions::find::rules::claims::Claim;
use crate::solutions::find::rules::reason::Reason;
use crate::solutions::find::survey::Survey;
use std::io::{self, Write};

pub fn print(survey: &Survey, settings: &Settings) -> Result<(), ProgramEnd> {
    let is_missing = |file: &&Found| !file.is_excluded() && !file.path.exists();
    if let Some(file) = survey.files.iter().find(is_missing) {
        return Err(format!("cannot read {}: there is no such file", file.path.display()).into());
    }
    let mut lines =
        Vec::from_iter(survey.files.iter().flat_map(|file| lines_of(file, &settings.request)));
    lines.extend(survey.errors.iter().map(|error| Skip {
        path: error.clone(),
        line: None,
        fate: Fate::Error,
        message: "cannot be searched".into(),
    }));
    lines.sort_by(|a, b| (&a.path, a.line).cmp(&(&b.path, b.line)));

    let text = match settings.options.format {
        ReportFormat::Json => json::of_list(&lines),
        ReportFormat::Text | ReportFormat::Github => {
            let screen = printer::screen();
            lines.iter().map(|line| as_text(line, screen)).collect()
        }
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

/// One for each of the file's claims, and for all else that has a fate. A line of the list has the
/// same fields as a [`Skip`], whatever its fate.
fn lines_of(file: &Found, request: &Request) -> Vec<Skip> {
    if let Some(why) = file.error(request, file.has_a_claim()) {
        return vec![file.skip(None, Fate::Error, why)];
    }
    let claims = file.texts.iter().flat_map(|text| &text.claims);
    let claims = claims.map(|claim| file.skip(Some(claim.line), Fate::Checked, about(claim)));
    let rows = file.rows.iter().map(|row| file.skip(row.line, row.fate(), row.message()));
    claims.chain(rows).collect()
}

/// Which function would be checked, and for which problem.
fn about(claim: &Claim) -> String {
    let (label, reason) = (&claim.label, claim.reason);
    match claim.problem {
        _ if reason == Reason::ONLY_FUNCTION => format!("{label} {}", reason.sentence("")),
        Some(problem) => format!("{label}, for {}", problem.name()),
        None => format!("{label}, for the problem that its first answer shows"),
    }
}

fn as_text(line: &Skip, screen: Screen) -> String {
    let about = printable(&format!("{}: {}", line.place(), line.message));
    inert(&format!("{:9} {}\n", line.fate.name(), screen.wrapped(&about, 10)))
}
