//! Turns the functions that are to be checked into commands.

use super::build_dir::{BuildDir, Source};
use super::edits;
use super::found::Program;
use super::languages::toolchain;
use super::toolchain::Call;
use crate::gate::problem::Problem;
use crate::runner::process::Limits;
use crate::solutions::find::code::{Code, Trial};
use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::{Definition, Kind, Outline};
use crate::solutions::read::signature::{Gives, each_parameter, is_receiver};
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::Arc;

/// What a driver answers, in place of its blank line, when it finds no function to call.
const NO_FUNCTION: &str = "no function";

/// A program for each call, in their order. Calls that can share a build do.
pub fn programs(code: &Code, calls: &[Call], limits: Limits) -> Vec<Result<Program, String>> {
    let mut versions: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (index, (function, _)) in calls.iter().enumerate() {
        let text = edits::isolating(code.outline, code.language, function);
        versions.entry(text.unwrap_or_else(|| code.outline.text.into())).or_default().push(index);
    }
    let mut programs = BTreeMap::new();
    for (text, indexes) in versions {
        let own: Vec<Call> = indexes.iter().map(|&index| calls[index]).collect();
        let built = match build(code, &text, &own, "", limits) {
            Ok(built) => built.into_iter().map(Ok).collect(),
            Err(why) if own.len() == 1 => vec![Err(why)],
            // One function that cannot be called must not take the others with it.
            Err(_) => {
                let alone = |call| Ok(build(code, &text, call, "", limits)?.remove(0));
                own.chunks(1).map(alone).collect()
            }
        };
        programs.extend(indexes.into_iter().zip(built));
    }
    let program = |(index, built): (usize, Result<(Program, String), String>)| match built? {
        (_, output) if output.trim() == NO_FUNCTION => Err(not_found(code, calls[index].0)),
        (program, _) => Ok(program),
    };
    programs.into_iter().map(program).collect()
}

/// Fails if the text cannot be built and loaded, whatever is to be called.
pub fn load(code: &Code, limits: Limits) -> Result<(), String> {
    build(code, code.outline.text, &[], "", limits).map(drop)
}

pub fn trial(code: &Code, function: &Definition, board: Option<&str>, limits: Limits) -> Trial {
    let text = edits::isolating(code.outline, code.language, function);
    let text = text.as_deref().unwrap_or(code.outline.text);
    let input = board.map_or(String::new(), |board| format!("\"{board}\"\n"));
    let ask = |problem| build(code, text, &[(function, problem)], &input, limits);
    let built = match function.gives {
        Gives::Answer(problem) => ask(problem),
        // Asked for states, a driver passes any answer on as it is, if that compiles.
        _ => ask(Problem::NextStates).or_else(|error| match code.language.is_compiled() {
            true => ask(Problem::CanWin),
            false => Err(error),
        }),
    };
    let Ok(built) = built else { return Trial::Failed };
    match (built[0].1.trim(), serde_json::from_str(&built[0].1)) {
        (NO_FUNCTION, _) => Trial::NoFunction,
        (_, Ok(Value::Bool(wins))) => Trial::Truth(wins),
        (_, Ok(Value::Array(states))) if states.iter().all(Value::is_string) => Trial::States,
        _ => Trial::Ran,
    }
}

/// Each program, with what it answered to `input`. A text that fails gets a second try without
/// its tests and scaffold.
fn build(
    code: &Code,
    text: &str,
    calls: &[Call],
    input: &str,
    limits: Limits,
) -> Result<Vec<(Program, String)>, String> {
    let language = code.language;
    let attempt = |text: &str| {
        // The blank lines give a block the line numbers of its page.
        let text = &("\n".repeat(code.outline.first_line - 1) + text);
        let extension = language.extensions()[0];
        let env = toolchain(language).env;
        let dir = BuildDir::new(Source { path: code.path, text, extension, env }, limits)?;
        let driver = (toolchain(language).build)(&dir, code.outline, calls)?;
        let command = |number: usize, problem: Problem, owner: &str, name: &str| {
            let args = [&number.to_string(), problem.name(), owner, name].map(Into::into);
            [&driver[..], &args].concat()
        };
        if calls.is_empty() {
            dir.load(command(0, Problem::NextStates, "", ""), "")?;
        }
        let mut loaded = Vec::new();
        for (number, (function, problem)) in calls.iter().enumerate() {
            let argv = command(number, *problem, &function.owner, function.name);
            loaded.push((dir.driver_launch(argv.clone()), dir.load(argv, input)?));
        }
        let warnings = dir.warnings.into_inner();
        let scratch = Arc::new(dir.scratch);
        let program = |launch| Program {
            launch,
            warnings: warnings.clone(),
            _scratch: Some(scratch.clone()),
        };
        Ok(loaded.into_iter().map(|(launch, output)| (program(launch), output)).collect())
    };
    let built = attempt(text).or_else(|error: String| {
        let trimmed = edits::trimmed(
            &Outline::new(text, 1, language.syntax()),
            toolchain(language).test_imports,
        );
        if trimmed == text { Err(error) } else { attempt(&trimmed) }
    });
    built.map_err(|error| edits::without_added(&error, toolchain(language).additions))
}

fn not_found(code: &Code, function: &Definition) -> String {
    let lacks_self = code.language == Language::Python
        && !function.owner.is_empty()
        && matches!(each_parameter(&function.parameters)[..], [only] if !is_receiver(only));
    let cause = match function.kind {
        Kind::Function if lacks_self => "a method needs self as its first parameter".into(),
        Kind::Function => {
            format!("the one on line {} takes ({})", function.line, function.parameter_list())
        }
        _ => format!("the name on line {} holds no function", function.line),
    };
    format!("found no function {} that takes just a board: {cause}", function.label())
}
