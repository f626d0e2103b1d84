//! C++.

use super::c_family::{self, Compiler};
use crate::solutions::language::{Language, Redefinition};
use crate::solutions::tool::Tool;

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
    labels: &["cplusplus"],
    syntax: c_family::syntax::SYNTAX,
    redefinition: Redefinition::Overloads,
    test_imports: c_family::TEST_IMPORTS,
    env: c_family::env,
    functions: |dir| CXX.functions(dir),
    // The whole standard library takes twice as long to compile as the usual headers do.
    commands: |dir, calls| {
        CXX.commands(dir, calls, &[])
            .or_else(|_| CXX.commands(dir, calls, &["-DFLIP_GAME_EVERY_HEADER"]))
    },
};
