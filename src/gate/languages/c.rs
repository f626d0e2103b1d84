//! C.

use super::Language;
use super::c_family::Compiler;
use super::tokens::Dialect;
use super::workshop::Tool;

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
    driver: ("driver.c", include_str!("drivers/driver.c")),
};

pub const LANGUAGE: Language = Language {
    extensions: &["c"],
    dialect: Dialect::C,
    functions: |workshop| CC.functions(workshop),
    command: |workshop, function, problem| CC.command(workshop, function, problem, &[]),
};
