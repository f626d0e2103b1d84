//! Python. The driver finds the functions by reflection.

use crate::solutions::build_dir::{BuildDir, Tool};
use crate::solutions::entry::Function;
use crate::solutions::tokens::Dialect;
use crate::solutions::{Argv, Language};

/// On Windows `python3` is often only a link to the store.
const NAMES: &[&str] =
    if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] };

const PYTHON: Tool = Tool { variable: "PYTHON", names: NAMES, install: "Python 3.9 or later" };

pub const LANGUAGE: Language = Language {
    extensions: &["py", "py3"],
    dialect: Dialect::Python,
    env: &[],
    functions: |dir| {
        dir.write_solution(&without_coding_line(&dir.source.text))?;
        dir.write("flip_game_driver.py", include_str!("driver.py"))?;
        Ok(Function::parse_listing(&dir.load(driver(dir, &[])?)?))
    },
    command: |dir, function, problem| {
        driver(dir, &[problem.name(), &function.owner, &function.name])
    },
};

fn driver(dir: &BuildDir, args: &[&str]) -> Result<Argv, String> {
    // -B keeps `__pycache__` from appearing beside modules that the solution imports.
    let mut argv = PYTHON.with(["-B", "-X", "utf8", "flip_game_driver.py"])?;
    argv.push(dir.home());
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
