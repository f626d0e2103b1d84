//! Ends each claim of a file: as a solution that gets a verdict, or as a row that says why it is dropped.

use super::programs::{Builder, Program};
use crate::gate::problem::Problem;
use crate::gate::report::{Fate, Skip};
use crate::runner::process::Limits;
use crate::solutions::find::found::{Found, Row, Text};
use crate::solutions::find::request::Request;
use crate::solutions::find::rules::claims;
use crate::solutions::find::rules::reason::Reason;
use crate::solutions::read::outline::Outline;

/// One function for one problem, or the reason why it cannot be run.
pub struct Solution {
    pub problem: Problem,
    /// The function as `--entry` takes it, and its line, if they are known.
    pub entry: Option<(String, usize)>,
    pub program: Result<Program, String>,
}

impl Solution {
    pub fn broken(problem: Problem, why: String) -> Self {
        Self { problem, entry: None, program: Err(why) }
    }
}

/// The solutions of a file, and what the report is to say of the rest of it.
pub fn of_file(mut found: Found, request: &Request, limits: Limits) -> (Vec<Solution>, Vec<Skip>) {
    let mut solutions = Vec::new();
    for text in &found.texts {
        let outline = &Outline::new(&text.code, text.first_line, text.language.syntax());
        let builder = Builder { path: &found.path, language: text.language, outline, limits };
        let of_this_text = if !text.claims.is_empty() {
            of_text(text, &builder, request, &mut found.rows)
        } else if let Err(why) = builder.load() {
            vec![Solution::broken(request.default_problem(), why)]
        } else {
            Vec::new()
        };
        // If the text seemed to have a slip, its toolchain has now said what that is.
        if of_this_text.iter().any(|solution| solution.program.is_err()) {
            found.rows.retain(|row| {
                !(is_of_a_slip(row) && row.line.is_none_or(|line| line == text.first_line))
            });
        }
        solutions.extend(of_this_text);
    }
    // The slips that are left are in texts that build, so the fault is in our reading.
    for row in found.rows.iter_mut().filter(|row| is_of_a_slip(row)) {
        row.reason = claims::OF_A_MISREAD_TEXT;
    }
    found.rows.sort_by_key(|row| row.line);
    if let Some(why) = found.error(request, !solutions.is_empty()) {
        solutions.push(Solution::broken(request.default_problem(), why));
    }
    solutions.sort_by_key(|solution| {
        (solution.problem as u8, solution.entry.as_ref().map(|(_, line)| *line))
    });
    let skips = found.skips(!solutions.is_empty());
    (solutions, skips)
}

/// A function that is checked is a claim, and has no row. So a row with that fate stands for a text
/// that is built only because a slip of syntax may hide an entry in it.
fn is_of_a_slip(row: &Row) -> bool {
    row.fate() == Fate::Checked
}

/// The claims that are dropped are added to `rows`.
fn of_text(
    text: &Text,
    builder: &Builder,
    request: &Request,
    rows: &mut Vec<Row>,
) -> Vec<Solution> {
    let built = builder.programs(&text.claims);
    let shown: Vec<_> = text.claims.iter().zip(built.iter().map(|built| built.shown)).collect();
    let dropped = claims::decide(&shown, request);
    let strays = rows.iter().filter(|row| row.reason == Reason::STRAY_MARKER);
    let stray_markers: Vec<String> = strays.map(Row::message).collect();
    let mut solutions = Vec::new();
    for ((claim, mut built), why_dropped) in text.claims.iter().zip(built).zip(dropped) {
        let label = claim.label.clone();
        if let Some(reason) = why_dropped {
            rows.push(Row { function: Some(label), ..Row::new(Some(claim.line), reason) });
            continue;
        }
        let problem = claim.problem_after(built.shown);
        if claim.reason == Reason::ONLY_FUNCTION {
            built.add_note(format!("{label} {}", claim.reason.sentence("")));
        }
        for stray in &stray_markers {
            built.add_note(stray.clone());
        }
        solutions.push(Solution {
            problem,
            entry: Some((label, claim.line)),
            program: built.program,
        });
    }
    solutions
}
