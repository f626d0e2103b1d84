//! TypeScript: its types are removed, not checked, and the rest is JavaScript.

use super::javascript::{self, NODE};
use crate::gate::problem::Problem;
use crate::solutions::Language;
use crate::solutions::build_dir::{BuildDir, Tool};
use crate::solutions::entry::{Function, fits};
use crate::solutions::tokens::{Dialect, group, until, words};

const ESBUILD: Tool =
    Tool { variable: "ESBUILD", names: &["esbuild"], install: "esbuild or Node.js 22.13 or later" };

pub const LANGUAGE: Language = Language {
    extensions: &["ts", "mts", "cts"],
    dialect: Dialect::JavaScript,
    env: &[],
    functions,
    command: javascript::command,
};

fn functions(dir: &BuildDir) -> Result<Vec<Function>, String> {
    let mut functions = javascript::functions(dir, &without_types(dir)?)?;
    let words = words(&dir.source.tokens());
    for function in &mut functions {
        if let Some(allowed) = signature(&words, &function.name) {
            function.fits.retain(|problem| allowed.contains(problem));
        }
    }
    Ok(functions)
}

/// Node's own stripping comes first. esbuild serves an older Node, and enums, which Node refuses.
fn without_types(dir: &BuildDir) -> Result<String, String> {
    let solution = dir.write_solution(&dir.source.text)?;
    dir.write("strip.cjs", include_str!("strip.cjs"))?;
    let by_node = dir.build(NODE.with(["--no-warnings", "strip.cjs", &solution])?);
    let esbuild =
        ESBUILD.with([&solution, "--sourcemap=inline", "--target=node18", "--log-level=error"]);
    match (by_node, esbuild) {
        (Ok(code), _) if !code.is_empty() => Ok(code),
        (Err(error), Err(_)) => Err(error),
        (_, esbuild) => dir.build(esbuild?),
    }
}

/// The problems that the annotations of function `name` allow, if it has any.
pub fn signature(words: &[&str], name: &str) -> Option<Vec<Problem>> {
    (0..words.len()).filter(|&at| words[at] == name).find_map(|at| {
        let rest = &words[at + 1..words.len().min(at + 200)];
        let rest =
            rest.strip_prefix(&["=", "function"]).or(rest.strip_prefix(&["="])).unwrap_or(rest);
        match group(rest) {
            ([_, ":", takes @ ..], _) if until(takes, &[",", "="]) != ["string"] => {
                Some(Vec::new())
            }
            ([_, ":", ..], [":", returns @ ..]) => {
                let returns = until(returns, &["{", "=", ";"]);
                Some(fits(returns.contains(&"[") || returns.contains(&"<"), returns == ["boolean"]))
            }
            _ => None,
        }
    })
}
