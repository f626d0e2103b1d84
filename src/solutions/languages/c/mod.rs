//! C.

use super::c_family::{self, Compiler};
use crate::solutions::language::{Language, Redefinition};
use crate::solutions::tool::Tool;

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
    labels: &[],
    syntax: c_family::syntax::SYNTAX,
    redefinition: Redefinition::Error,
    test_imports: c_family::TEST_IMPORTS,
    env: c_family::env,
    functions: |dir| CC.functions(dir),
    // As on LeetCode, a byte past the end of a block is a crash. Where AddressSanitizer is not
    // installed or cannot run, the plain build has to do.
    commands: |dir, calls| {
        CC.commands(dir, calls, SANITIZED).or_else(|_| CC.commands(dir, calls, &[]))
    },
};

/// Older sanitizers fail at random if the kernel places a movable program too high.
const SANITIZED: &[&str] = &["-fsanitize=address", "-no-pie", "-g", "-O1", "-U_FORTIFY_SOURCE"];
