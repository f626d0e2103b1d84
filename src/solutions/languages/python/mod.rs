//! Python. The driver finds the functions by reflection.

use crate::solutions::build_dir::BuildDir;
use crate::solutions::language::{Call, Function, Language, Redefinition};
use crate::solutions::outline::{
    Head, Layout, Syntax, each_parameter, is_plain_value, only_needed,
};
use crate::solutions::tokens::{Lexer, escaped, group, quoted, to_line_end, until};
use crate::solutions::tool::{Argv, Tool};
use std::env;
use std::ffi::OsString;

/// On Windows `python3` is often only a link to the store.
const NAMES: &[&str] =
    if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] };

const PYTHON: Tool = Tool { variable: "PYTHON", names: NAMES, install: "Python 3.9 or later" };

pub const LANGUAGE: Language = Language {
    extensions: &["py", "py3"],
    labels: &["python", "python3", "python2"],
    syntax: SYNTAX,
    redefinition: Redefinition::Replaces,
    test_imports: &[],
    env: python_path,
    functions: |dir| {
        dir.write_solution(&without_coding_line(dir.source.text))?;
        dir.write("flip_game_driver.py", include_str!("driver.py"))?;
        Ok(Function::parse_listing(&dir.load(driver(dir, &[])?)?))
    },
    commands: |dir, calls| {
        let command = |(function, problem): &Call| {
            driver(dir, &[problem.name(), &function.owner, &function.name])
        };
        calls.iter().map(command).collect()
    },
};

const SYNTAX: Syntax = Syntax {
    lexer: Lexer {
        comment: |rest| rest.starts_with('#').then(|| to_line_end(rest)),
        literal: |rest, _| match rest.as_bytes() {
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => {
                Some(escaped(rest, 3, &rest[..3]))
            }
            _ => quoted(rest),
        },
    },
    layout: Layout::Indentation,
    head: |before, after| match (before, after) {
        ([.., "def"], _) => Some(Head::Function(group(after).0)),
        // A keyword argument, a comparison, or a plain value.
        ([.., "(" | ","], _) | (_, ["=", "=", ..]) => None,
        (_, ["=", "lambda", rest @ ..]) => Some(Head::Function(until(rest, &[":"]))),
        (_, ["=", value @ ..]) if !is_plain_value(value) => Some(Head::Binding),
        _ => None,
    },
    takes_board: |parameters| {
        let parameters = each_parameter(parameters);
        let has_self = matches!(parameters.first(), Some(["self" | "cls" | "this" | "_", ..]));
        let is_number = |words: &[&str]| {
            matches!(
                words,
                [_, ":", "int" | "float" | "bool" | "List" | "list" | "Tuple" | "tuple", ..]
            )
        };
        only_needed(&parameters[usize::from(has_self)..]).is_some_and(|board| !is_number(board))
    },
};

/// The driver runs in the scratch folder, where a relative entry would mean something else.
fn python_path() -> Vec<(&'static str, OsString)> {
    let Some(paths) = env::var_os("PYTHONPATH") else { return Vec::new() };
    let absolute =
        env::split_paths(&paths).map(|path| env::current_dir().unwrap_or_default().join(path));
    vec![("PYTHONPATH", env::join_paths(absolute).unwrap_or(paths.clone()))]
}

fn driver(dir: &BuildDir, args: &[&str]) -> Result<Argv, String> {
    // -B keeps `__pycache__` from appearing beside modules that the solution imports.
    let mut argv = PYTHON.with(["-B", "-X", "utf8", "flip_game_driver.py"])?;
    argv.push(dir.original().into());
    argv.extend(args.iter().map(Into::into));
    Ok(argv)
}

/// The copy is UTF-8, and a traceback would read it in the encoding that its first lines name.
fn without_coding_line(text: &str) -> String {
    let edit = |(index, line): (usize, &str)| match index {
        0 | 1 if line.trim_start().starts_with('#') => line.replace("coding", "was"),
        _ => line.into(),
    };
    text.split_inclusive('\n').enumerate().map(edit).collect()
}
