//! Rust. The solution is a module of the driver, so its own `main` and tests are just never called.

use crate::solutions::build_dir::{BuildDir, PROGRAM, Tool};
use crate::solutions::entry::{Function, fits};
use crate::solutions::tokens::{self, Dialect, group, until};
use crate::solutions::{Argv, Language};

const RUSTC: Tool = Tool { variable: "RUSTC", names: &["rustc"], install: "Rust" };

pub const LANGUAGE: Language = Language {
    extensions: &["rs"],
    dialect: Dialect::Rust,
    env: &[],
    functions: |dir| {
        let functions = declared(&dir.source.text);
        if functions.is_empty() {
            // If a syntax error is the reason, the compiler says it best.
            compile(dir, "board.is_empty()")?;
        }
        Ok(functions)
    },
    command: |dir, function, _| compile(dir, &function.call),
};

fn compile(dir: &BuildDir, call: &str) -> Result<Argv, String> {
    // The glob brings `Solution` and the collections, and yields to names that the file defines.
    let entry = format!(
        "pub fn flip_game_entry(mut board: String) -> String {{ crate::Json::json(&{call}) }}"
    );
    dir.write_solution(&format!("{}\nuse crate::implicit::*;\n{entry}\n", dir.source.text))?;
    dir.write("driver.rs", include_str!("driver.rs"))?;
    let args = [
        "driver.rs",
        "-o",
        PROGRAM,
        "--edition=2021",
        "--cap-lints=allow",
        "-Copt-level=1",
        "-Coverflow-checks=on",
        "-Cdebug-assertions=on",
    ];
    dir.build(RUSTC.with(args)?)?;
    Ok(vec![dir.program()])
}

/// The functions in `source` that take one string.
pub fn declared(source: &str) -> Vec<Function> {
    let words = tokens::words(&tokens::split(source, Dialect::Rust));
    let (mut functions, mut path) = (Vec::new(), Vec::new());
    let mut rest = &words[..];
    while let Some((_, after)) = rest.split_first() {
        let body = || &rest[until(rest, &["{", ";"]).len()..];
        rest = match rest {
            ["#", "[", "cfg", "(", "test", ")", "]", ..] => group(body()).1,
            ["mod" | "impl", name, "{", inside @ ..]
            | ["impl", _, "for", name, "{", inside @ ..] => {
                path.push(*name);
                inside
            }
            ["}", ..] => {
                path.pop();
                after
            }
            ["fn", name, ..] => {
                functions.extend(function(&path, name, until(rest, &["{", ";"]), &words));
                group(body()).1
            }
            ["{", ..] => group(rest).1,
            _ => after,
        };
    }
    functions
}

fn function(path: &[&str], name: &str, head: &[&str], file: &[&str]) -> Option<Function> {
    let (parameters, returns) = group(&head[until(head, &["("]).len()..]);
    let parameters = parameters.strip_suffix(&[","]).unwrap_or(parameters);
    let parameters: Vec<&[&str]> = parameters.split(|word| *word == ",").collect();
    let owner = path.join("::");
    let (receiver, board) = match parameters[..] {
        [board] if path.is_empty() => (String::new(), board),
        [board] => (format!("{owner}::"), board),
        [[.., "self"], board] if file.windows(4).any(|words| words == ["fn", "new", "(", ")"]) => {
            (format!("{owner}::new()."), board)
        }
        [[.., "self"], board] => (format!("{owner} {{}}."), board),
        _ => return None,
    };
    let argument = match &board[until(board, &[":"]).len()..] {
        [":", "String"] | [":", "impl", ..] => "board",
        [":", "&", .., "str" | "String"] => "&mut board",
        _ => return None,
    };
    let is_list =
        ["Vec", "VecDeque", "HashSet", "BTreeSet"].iter().any(|list| returns.contains(list));
    let fits = fits(is_list, returns.contains(&"bool"));
    Some(Function {
        owner: path.join("."),
        name: name.into(),
        fits,
        call: format!("{receiver}{name}({argument})"),
    })
}
