//! JavaScript. The driver finds the functions by reflection.

use crate::gate::problem::Problem;
use crate::solutions::entry::Function;
use crate::solutions::tokens::Dialect;
use crate::solutions::workshop::{Tool, Workshop};
use crate::solutions::{Argv, Language};

pub const NODE: Tool =
    Tool { variable: "NODE", names: &["node", "nodejs"], install: "Node.js 18 or later" };

pub const LANGUAGE: Language = Language {
    extensions: &["js", "mjs", "cjs"],
    dialect: Dialect::JavaScript,
    functions: |workshop| functions(workshop, &workshop.source.text),
    command,
};

pub fn functions(workshop: &Workshop, code: &str) -> Result<Vec<Function>, String> {
    // Only running the file tells whether it is a script or a module, so it is offered as both.
    // The added line lets the driver see top-level names that are not exported.
    let code =
        format!("{code}\n;globalThis.flipGameLookUp = (flipGameName) => eval(flipGameName);\n");
    workshop.write("flip_game_solution.cjs", &code)?;
    workshop.write("flip_game_solution.mjs", &code)?;
    workshop.write("driver.cjs", include_str!("driver.cjs"))?;
    Ok(Function::parse_listing(&workshop.load(driver(workshop)?)?))
}

pub fn command(workshop: &Workshop, function: &Function, problem: Problem) -> Result<Argv, String> {
    let mut argv = driver(workshop)?;
    argv.extend([problem.name(), &function.owner, &function.name].map(Into::into));
    Ok(argv)
}

fn driver(workshop: &Workshop) -> Result<Argv, String> {
    let mut argv = NODE.with(["--enable-source-maps", "--no-warnings", "driver.cjs"])?;
    argv.push(workshop.home());
    Ok(argv)
}
