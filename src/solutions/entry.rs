//! Decides which function of a file is the solution.

use super::source::Source;
use super::tokens::{self, Dialect, LITERAL, group, is_word};
use crate::gate::problem::Problem;

/// A function that can be called with one board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Function {
    /// The classes and modules around it, joined by dots.
    pub owner: String,
    pub name: String,
    /// The problems whose answer it may return. Empty for a private helper.
    pub fits: Vec<Problem>,
    /// For a compiled language: an expression that calls it on the variable `board`.
    pub call: String,
}

impl Function {
    /// Reads a driver's listing: on each line an owner, a name and problems, between tabs.
    pub fn parse_listing(listing: &str) -> Vec<Self> {
        let parse = |line: &str| {
            let (owner, rest) = line.split_once('\t')?;
            let (name, problems) = rest.split_once('\t')?;
            let fits = Problem::ALL.into_iter().filter(|problem| problems.contains(problem.name()));
            Some(Self {
                owner: owner.into(),
                name: name.into(),
                fits: fits.collect(),
                call: String::new(),
            })
        };
        listing.lines().filter_map(parse).collect()
    }

    /// What `--entry` takes.
    fn label(&self) -> String {
        if self.owner.is_empty() {
            self.name.clone()
        } else {
            format!("{}.{}", self.owner, self.name)
        }
    }
}

/// The problems for which a return type would do.
pub fn fits(is_list: bool, is_truth: bool) -> Vec<Problem> {
    match (is_list, is_truth) {
        (true, _) => vec![Problem::NextStates],
        (_, true) => vec![Problem::CanWin],
        _ => Vec::new(),
    }
}

/// The last part of `Class.method` or `Class::method`.
pub fn bare_name(entry: &str) -> &str {
    entry.rsplit(['.', ':']).next().unwrap_or(entry)
}

/// Whether the file defines, and does not just call, a function with a `wanted` name.
///
/// This runs nothing, so it can sift a folder of thousands.
pub fn defines(text: &str, dialect: Dialect, wanted: &dyn Fn(&str) -> bool) -> bool {
    let tokens = tokens::split(text, dialect);
    let words = tokens::words(&tokens);
    let is_top_level =
        |at: usize| tokens[at].start == 0 || text[..tokens[at].start].ends_with('\n');
    (0..words.len()).filter(|&at| wanted(words[at])).any(|at| {
        let before = at.checked_sub(1).map_or("", |at| words[at]);
        let after = &words[at + 1..words.len().min(at + 200)];
        let after_parameters = || group(after).1.first().copied().unwrap_or("{");
        match (dialect, after) {
            (_, ["=", ..]) if is_plain_value(&words[at + 2..]) => false,
            (Dialect::Python, ["=", value, ..]) => *value == "lambda" || is_top_level(at),
            (Dialect::Python, _) => before == "def",
            (Dialect::Rust, _) => before == "fn",
            (Dialect::Go, _) => before == "func" || before == ")" && after.starts_with(&["("]),
            (Dialect::JavaScript, _) if before == "function" => true,
            (
                Dialect::JavaScript,
                ["=" | ":", "function" | "async" | "(", ..] | ["=" | ":", _, "=", ">", ..],
            ) => true,
            // Such as `const canWin = memoize(...)`.
            (Dialect::JavaScript, ["=" | ":", value, ..]) => {
                ["const", "let", "var"].contains(&before)
                    && is_top_level(at - 1)
                    && *value != "require"
                    || at >= 2 && words[at - 2] == "export"
            }
            (Dialect::JavaScript, ["(", ..]) => {
                before != "?" && matches!(after_parameters(), "{" | ":")
            }
            (Dialect::Java | Dialect::C, ["(", ..]) => {
                let has_type = is_word(before) && before != "return"
                    || [">", "*", "&", "]", ":"].contains(&before);
                has_type && (matches!(after_parameters(), "{" | "-") || is_word(after_parameters()))
            }
            _ => false,
        }
    })
}

/// Whether an expression is surely no function. `None` and `null` may hold a place for one.
fn is_plain_value(words: &[&str]) -> bool {
    let is_whole = |rest: &[&str]| !matches!(rest, ["." | "[", ..]);
    match words {
        ["True" | "False" | "true" | "false" | "not" | "!", ..] => true,
        ["[" | "{", ..] => is_whole(group(words).1),
        [LITERAL, rest @ ..] => is_whole(rest),
        _ => words.first().is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit())),
    }
}

impl Source {
    /// Whether the file defines `entry`, or else a function with one of the problem's usual names.
    pub fn defines(&self, problem: Problem, entry: Option<&str>) -> bool {
        defines(&self.text, self.language.dialect, &|word| match entry {
            Some(entry) => word == bare_name(entry),
            None => Problem::of_entry(word) == Some(problem),
        })
    }
}

/// The function to call, and warnings about the ones that were passed over.
pub fn choose<'a>(
    source: &Source,
    functions: &'a [Function],
    problem: Problem,
    entry: Option<&str>,
) -> Result<(&'a Function, Vec<String>), String> {
    let having = |wanted: &dyn Fn(&Function) -> bool| {
        let mut found: Vec<&Function> = Vec::new();
        // Overloads share a label, and the first is taken.
        for function in functions.iter().filter(|function| wanted(function)) {
            if found.iter().all(|other| other.label() != function.label()) {
                found.push(function);
            }
        }
        found
    };
    let list = |functions: &[&Function]| {
        functions.iter().map(|f| f.label()).collect::<Vec<_>>().join(", ")
    };

    let entry = entry.map(|entry| entry.replace("::", "."));
    let mut found = match &entry {
        Some(entry) => match having(&|function| function.label() == *entry) {
            exact if exact.is_empty() => {
                having(&|function| function.label().ends_with(&format!(".{entry}")))
            }
            exact => exact,
        },
        None => having(&|function| Problem::of_entry(&function.name) == Some(problem)),
    };
    let is_named = !found.is_empty();
    if !is_named && entry.is_none() && !source.defines(problem, None) {
        found = having(&|function| function.fits.contains(&problem));
    }

    let (in_solution, others): (Vec<&Function>, Vec<&Function>) =
        found.iter().partition(|function| bare_name(&function.owner) == "Solution");
    match (&found[..], &in_solution[..]) {
        ([only], _) => Ok((only, Vec::new())),
        // LeetCode would call the one in `Solution`.
        (_, [chosen]) if is_named => {
            let warning =
                format!("checked {}, but not {}: --entry chooses", chosen.label(), list(&others));
            Ok((chosen, vec![warning]))
        }
        ([], _) => {
            let name = entry.as_deref().unwrap_or(problem.entry());
            let advice = match &having(&|_| true)[..] {
                [] => String::new(),
                callable => {
                    format!("; choose with --entry (and --problem) from: {}", list(callable))
                }
            };
            Err(format!("found no function {name} that takes just a board{advice}"))
        }
        _ => Err(format!("several functions fit; choose one with --entry: {}", list(&found))),
    }
}
