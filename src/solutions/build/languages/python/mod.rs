//! Python.

use super::calling::for_each_call;
use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::build::tool::{Argv, Tool};
use crate::solutions::build::toolchain::{Call, Toolchain};
use crate::solutions::read::outline::Outline;
use std::env;

/// On Windows `python3` is often only a link to the store.
const NAMES: &[&str] =
    if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] };

const PYTHON: Tool = Tool { variable: "PYTHON", names: NAMES, install: "Python 3.9 or later" };

pub const TOOLCHAIN: Toolchain = Toolchain {
    // The order of a set then repeats, and so does a failure that depends on it.
    env: |_| vec![("PYTHONHASHSEED", env::var_os("PYTHONHASHSEED").unwrap_or("0".into()))],
    additions: &[],
    build,
};

/// Nothing is compiled. The driver is told the line of each function to call.
fn build(dir: &BuildDir, _: &Outline, calls: &[Call]) -> Result<Argv, String> {
    dir.write_solution(&without_coding_line(dir.source.text))?;
    dir.write("flip_game_driver.py", include_str!("driver.py"))?;
    let mut argv = driver_command(dir)?;
    argv.push(for_each_call(calls, |function| function.line.to_string()).into());
    Ok(argv)
}

/// It runs in the scratch folder, so a Python that the project pins has to be named by its path.
fn driver_command(dir: &BuildDir) -> Result<Argv, String> {
    let mut argv = PYTHON.find()?;
    let question = PYTHON.with(["-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"])?;
    if argv.len() == 1
        && let Some(pinned) = dir.locate(&[".python-version", ".tool-versions"], question)
    {
        argv[0] = pinned.into();
    }
    // -B keeps `__pycache__` from appearing beside modules that the solution imports.
    argv.extend(["-B", "-X", "utf8", "flip_game_driver.py"].map(Into::into));
    argv.push(dir.original().into());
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
