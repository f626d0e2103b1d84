//! JavaScript. The driver finds the functions by reflection.

use crate::gate::problem::Problem;
use crate::solutions::build_dir::{BuildDir, Tool};
use crate::solutions::entry::Function;
use crate::solutions::tokens::Dialect;
use crate::solutions::{Argv, Language};

pub const NODE: Tool =
    Tool { variable: "NODE", names: &["node", "nodejs"], install: "Node.js 18 or later" };

pub const LANGUAGE: Language = Language {
    extensions: &["js", "mjs", "cjs"],
    dialect: Dialect::JavaScript,
    env: &[],
    functions: |dir| functions(dir, &dir.source.text),
    command,
};

pub fn functions(dir: &BuildDir, code: &str) -> Result<Vec<Function>, String> {
    // Only running the file tells whether it is a script or a module, so it is offered as both.
    // The added line lets the driver see top-level names that are not exported.
    let code =
        format!("{code}\n;globalThis.flipGameLookUp = (flipGameName) => eval(flipGameName);\n");
    dir.write("flip_game_solution.cjs", &code)?;
    dir.write("flip_game_solution.mjs", &code)?;
    dir.write("driver.cjs", include_str!("driver.cjs"))?;
    Ok(Function::parse_listing(&dir.load(driver(dir)?)?))
}

pub fn command(dir: &BuildDir, function: &Function, problem: Problem) -> Result<Argv, String> {
    let mut argv = driver(dir)?;
    argv.extend([problem.name(), &function.owner, &function.name].map(Into::into));
    Ok(argv)
}

fn driver(dir: &BuildDir) -> Result<Argv, String> {
    let mut argv = NODE.with(["--enable-source-maps", "--no-warnings", "driver.cjs"])?;
    argv.push(dir.home());
    Ok(argv)
}
