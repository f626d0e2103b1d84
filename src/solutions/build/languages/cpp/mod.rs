//! C++.

use super::c;
use super::c_family::{self, Compiler};
use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::build::tool::{Argv, Tool};
use crate::solutions::build::toolchain::{Call, Toolchain};
use crate::solutions::read::names::has_extension;
use crate::solutions::read::outline::Outline;
use std::sync::OnceLock;

static CXX: Compiler = Compiler {
    sanitizes: OnceLock::new(),
    tool: Tool { variable: "CXX", names: &["c++", "g++", "clang++"], install: "g++ or clang" },
    flags: "CXXFLAGS",
    options: &[
        "-std=gnu++2a",
        "-O1",
        "-D_GLIBCXX_ASSERTIONS",
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
    ],
    solution: "flip_game_solution.cpp",
    sources: &["driver.cpp"],
    driver: ("driver.cpp", include_str!("driver.cpp")),
};

pub const TOOLCHAIN: Toolchain = Toolchain {
    optional_tools: &[],
    test_imports: c_family::TEST_IMPORTS,
    env: c_family::env,
    additions: &[],
    build: |dir, outline, calls| {
        // A header may be C's.
        build(dir, outline, calls).or_else(|error| match has_extension(dir.source.path, "h") {
            true => (c::TOOLCHAIN.build)(dir, outline, calls).map_err(|_| error),
            false => Err(error),
        })
    },
};

/// LeetCode has C++23 and the whole standard library. The usual headers compile twice as fast, so
/// they go first; C++20 comes last, for older compilers and for code that C++23 refuses.
fn build(dir: &BuildDir, outline: &Outline, calls: &[Call]) -> Result<Argv, String> {
    dir.write("include/bits/stdc++.h", include_str!("every_header.h"))?;
    let newest = "-std=gnu++2b";
    let whole_library = "-DFLIP_GAME_EVERY_HEADER";
    let with = |flags: &[&str]| CXX.build(dir, outline, calls, flags);
    with(&[newest]).or_else(|_| with(&[newest, whole_library])).or_else(|new| {
        // What is supplied may clash with a name of the file's own.
        let is_whole = dir.source.text.contains("#include");
        let as_it_is = if is_whole { with(&["-DFLIP_GAME_AS_IT_IS"]).ok() } else { None };
        let old = as_it_is.map_or_else(|| with(&[whole_library]), Ok);
        old.map_err(|old| if new.contains(newest) { old } else { new })
    })
}
