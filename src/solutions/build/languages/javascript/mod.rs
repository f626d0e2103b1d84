//! JavaScript.

use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::build::tool::{Argv, Tool};
use crate::solutions::build::toolchain::Toolchain;
use crate::solutions::read::languages::Language;
use crate::solutions::read::tokens;

pub const NODE: Tool =
    Tool { variable: "NODE", names: &["node", "nodejs"], install: "Node.js 18 or later" };

/// This lets the driver see top-level names that are not exported, even if a demo throws.
const LOOK_UP: &str = ";globalThis.flipGameLookUp = (flipGameName) => eval(flipGameName);";

pub const TOOLCHAIN: Toolchain = Toolchain {
    optional_tools: &[],
    test_imports: &[
        "'chai'",
        "\"chai\"",
        "'vitest'",
        "\"vitest\"",
        "@jest/globals",
        "'mocha'",
        "\"mocha\"",
        "'ava'",
        "\"ava\"",
        "bun:test",
    ],
    env: |_| Vec::new(),
    additions: &[LOOK_UP],
    build: |dir, _, _| build(dir, dir.source.text),
};

pub fn build(dir: &BuildDir, code: &str) -> Result<Argv, String> {
    let mut code = code.to_owned();
    let first = tokens::split(&code, &Language::JavaScript.syntax().lexer)
        .0
        .first()
        .map_or(0..0, |token| token.start..token.end);
    // Nothing may come before "use strict".
    code.insert_str(
        if code[first.clone()].contains("use strict") { first.end } else { first.start },
        LOOK_UP,
    );
    dir.write("flip_game_solution.cjs", &code)?;
    dir.write("driver.cjs", include_str!("driver.cjs"))?;
    let mut argv = NODE.with(["--enable-source-maps", "--no-warnings", "driver.cjs"])?;
    argv.push(dir.original().into());
    Ok(argv)
}
