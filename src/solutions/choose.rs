//! Decides which of the functions that a language lists are solutions.

use super::language::{Function, label};
use super::names::{self, Likeness, PROBLEMS, bare_name};
use super::outline::{Definition, Outline};
use super::request::Request;
use crate::gate::problem::Problem;
use std::collections::HashSet;

#[derive(Clone)]
pub struct Approach<'a> {
    pub function: &'a Function,
    pub problem: Problem,
    pub line: usize,
    /// False for a further approach, which LeetCode would not call.
    pub is_default: bool,
}

/// The functions with a wanted name.
pub fn by_name<'a>(
    functions: &'a [Function],
    outline: &Outline,
    request: &Request,
) -> Vec<Approach<'a>> {
    let mut functions = without_overloads(functions);
    if let Some(entry) = &request.entry {
        let has_exact = functions.iter().any(|function| function.label() == *entry);
        functions.retain(|function| {
            function.label() == *entry
                || !has_exact && function.label().ends_with(&format!(".{entry}"))
        });
    }
    let mut approaches = Vec::new();
    for problem in PROBLEMS {
        let named = |likeness| {
            functions
                .iter()
                .copied()
                .filter(move |function| request.wants(&function.name) == Some((problem, likeness)))
        };
        let exact: Vec<_> = named(Likeness::Exact).collect();
        let near: Vec<_> = named(Likeness::Near)
            .filter(|function| function.fits.contains(&problem) && !is_helper(function, outline))
            .collect();
        let best = if exact.is_empty() { &near } else { &exact };
        let has_solution_class = best.iter().any(|function| is_in_solution(function));
        approaches.extend(exact.iter().chain(&near).map(|&function| Approach {
            function,
            problem,
            line: line_of(function, outline),
            is_default: best.contains(&function)
                && (is_in_solution(function) || !has_solution_class),
        }));
    }
    approaches
}

/// The functions whose signature fits the likely problem, or failing that the other one.
pub fn by_signature<'a>(
    functions: &'a [Function],
    outline: &Outline,
    request: &Request,
    likely: Problem,
) -> Vec<Approach<'a>> {
    let mut functions = without_overloads(functions);
    functions.retain(|function| {
        let is_own =
            definition_of(function, outline).is_none_or(|own| own.takes_board && !own.is_test);
        let is_for_another =
            names::is_other_entry(&function.name) || names::likeness(&function.name).is_some();
        is_own && !is_for_another && !is_helper(function, outline)
    });
    // A name such as `check` may be the solution's, but only if there is no other.
    let is_demo =
        |function: &&Function| definition_of(function, outline).is_some_and(Definition::is_demo);
    if !functions.iter().filter(|function| !function.fits.is_empty()).all(is_demo) {
        functions.retain(|function| !is_demo(function));
    }
    let fitting = |problem| -> Vec<Approach> {
        let fitting = functions.iter().filter(|function| function.fits.contains(&problem));
        fitting
            .map(|&function| Approach {
                function,
                problem,
                line: line_of(function, outline),
                is_default: true,
            })
            .collect()
    };
    let problems = request.problem.map_or([&[likely][..], &PROBLEMS].concat(), |asked| vec![asked]);
    problems.into_iter().map(fitting).find(|found| !found.is_empty()).unwrap_or_default()
}

/// Overloads share a label. The first that is public and fits a problem is taken.
fn without_overloads(functions: &[Function]) -> Vec<&Function> {
    let (fitting, others): (Vec<_>, Vec<_>) =
        functions.iter().partition(|function| !function.fits.is_empty());
    let mut labels = HashSet::new();
    fitting.into_iter().chain(others).filter(|function| labels.insert(function.label())).collect()
}

fn is_in_solution(function: &Function) -> bool {
    bare_name(&function.owner) == "Solution"
}

fn is_helper(function: &Function, outline: &Outline) -> bool {
    outline.callers(&function.name).next().is_some()
}

fn definition_of<'a>(function: &Function, outline: &'a Outline) -> Option<&'a Definition<'a>> {
    let namesakes = outline.callables().filter(|definition| definition.name == function.name);
    // Of equals this takes the last, which is the one that counts.
    namesakes.max_by_key(|definition| {
        let is_same = label(&definition.owner, definition.name) == function.label();
        let is_in_class = bare_name(&definition.owner) == bare_name(&function.owner);
        let takes_pointer = definition.parameters.contains(&"*");
        let is_within = function.owner.split('.').any(|part| part == bare_name(&definition.owner));
        (is_same, is_in_class, is_within, definition.takes_board, !takes_pointer)
    })
}

fn line_of(function: &Function, outline: &Outline) -> usize {
    let mention = || {
        outline.tokens.iter().find(|token| token.text == function.name).or(outline.tokens.first())
    };
    definition_of(function, outline)
        .map(|definition| definition.line)
        .or_else(|| Some(mention()?.line))
        .unwrap_or(1)
}
