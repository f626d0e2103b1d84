//! C.

use super::attempts::first_that_builds;
use super::c_family::{self, Compiler};
use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::build::tool::{Argv, Tool};
use crate::solutions::build::toolchain::{Call, Toolchain};
use crate::solutions::read::outline::Outline;
use std::sync::OnceLock;

static CC: Compiler = Compiler {
    checks: OnceLock::new(),
    tool: Tool { variable: "CC", names: &["cc", "gcc", "clang"], install: "gcc or clang" },
    flags: "CFLAGS",
    options: &["-O2", "-U_FORTIFY_SOURCE", "-D_FORTIFY_SOURCE=3", "-fstack-protector-strong"],
    solution: "flip_game_solution.c",
    sources: &["calls.c", "driver.c"],
    call: |_, function| {
        let size = if c_family::takes_a_size(function) { ", flip_game_size" } else { "" };
        format!("{}(flip_game_board{size})", function.name)
    },
    driver: ("driver.c", include_str!("driver.c")),
};

pub const TOOLCHAIN: Toolchain = Toolchain { env: c_family::env, additions: &[], build };

/// As on LeetCode: C11, with the usual headers supplied.
const WITH_OUR_HEADERS: &str = "-std=gnu11";

/// Our headers may clash with its names, and it may need its compiler's newer C.
const AS_IT_IS: &str = "-DFLIP_GAME_AS_IT_IS";

const ATTEMPTS: [&str; 2] = [WITH_OUR_HEADERS, AS_IT_IS];

fn build(dir: &BuildDir, outline: &Outline, calls: &[Call]) -> Result<Argv, String> {
    dir.write("calls.c", include_str!("calls.c"))?;
    first_that_builds(ATTEMPTS, |flag| CC.build(dir, outline, calls, &[flag]))
}
