//! C.

use super::c_family::Compiler;
use crate::solutions::Language;
use crate::solutions::build_dir::Tool;
use crate::solutions::tokens::Dialect;

const CC: Compiler = Compiler {
    tool: Tool { variable: "CC", names: &["cc", "gcc", "clang"], install: "gcc or clang" },
    flags: "CFLAGS",
    options: &[
        "-std=gnu11",
        "-O2",
        "-U_FORTIFY_SOURCE",
        "-D_FORTIFY_SOURCE=3",
        "-fstack-protector-strong",
    ],
    driver: ("driver.c", include_str!("driver.c")),
};

pub const LANGUAGE: Language = Language {
    extensions: &["c"],
    dialect: Dialect::C,
    env: super::c_family::ENV,
    functions: |dir| CC.functions(dir),
    // As on LeetCode, a byte past the end of a block is a crash. Where AddressSanitizer is not
    // installed or cannot run, the plain build has to do.
    command: |dir, function, problem| {
        CC.command(dir, function, problem, SANITIZED)
            .and_then(|argv| dir.load(argv.clone()).map(|_| argv))
            .or_else(|_| CC.command(dir, function, problem, &[]))
    },
};

/// Older sanitizers fail at random if the kernel places a movable program too high.
const SANITIZED: &[&str] = &["-fsanitize=address", "-no-pie", "-g", "-O1", "-U_FORTIFY_SOURCE"];
