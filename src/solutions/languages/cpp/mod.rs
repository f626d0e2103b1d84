//! C++.

use super::c_family::Compiler;
use crate::solutions::Language;
use crate::solutions::build_dir::Tool;
use crate::solutions::tokens::Dialect;

const CXX: Compiler = Compiler {
    tool: Tool { variable: "CXX", names: &["c++", "g++", "clang++"], install: "g++ or clang" },
    flags: "CXXFLAGS",
    options: &[
        "-std=gnu++2a",
        "-O1",
        "-D_GLIBCXX_ASSERTIONS",
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
    ],
    driver: ("driver.cpp", include_str!("driver.cpp")),
};

pub const LANGUAGE: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++", "hpp"],
    dialect: Dialect::C,
    env: super::c_family::ENV,
    functions: |dir| CXX.functions(dir),
    // The whole standard library takes twice as long to compile as the usual headers do.
    command: |dir, function, problem| {
        CXX.command(dir, function, problem, &[])
            .or_else(|_| CXX.command(dir, function, problem, &["-DFLIP_GAME_EVERY_HEADER"]))
    },
};
