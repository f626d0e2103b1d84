//! C++.

use super::c;
use super::c_family::{self, Compiler};
use super::calling::overloads;
use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::build::tool::{Argv, Tool};
use crate::solutions::build::toolchain::{Call, Toolchain};
use crate::solutions::read::names::has_extension;
use crate::solutions::read::outline::{Definition, Kind, Outline};
use crate::solutions::read::signature::{Takes, Types, each_parameter, type_words};
use crate::solutions::read::tokens::until;
use std::sync::OnceLock;

static CXX: Compiler = Compiler {
    checks: OnceLock::new(),
    tool: Tool { variable: "CXX", names: &["c++", "g++", "clang++"], install: "g++ or clang" },
    flags: "CXXFLAGS",
    options: &[
        OLDER,
        "-O1",
        "-D_GLIBCXX_ASSERTIONS",
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
    ],
    solution: "flip_game_solution.cpp",
    sources: &["driver.cpp"],
    call,
    driver: ("driver.cpp", include_str!("driver.cpp")),
};

pub const TOOLCHAIN: Toolchain = Toolchain { env: c_family::env, additions: &[], build };

/// LeetCode has C++23.
const NEWEST: &str = "-std=gnu++2b";

/// For older compilers, and for code that C++23 refuses.
const OLDER: &str = "-std=gnu++2a";

/// Without our `using namespace std`, which could clash with the file's names, or have a call pick
/// the library's function over its own. Only a file that has includes is tried so.
const AS_IT_IS: &str = "-DFLIP_GAME_AS_IT_IS";

/// As on LeetCode. The usual headers alone compile twice as fast, and so are tried before this.
const EVERY_HEADER: &str = "-DFLIP_GAME_EVERY_HEADER";

/// The flags of each attempt, in order.
const ATTEMPTS: [&[&str]; 5] = [
    &[NEWEST, AS_IT_IS],
    &[NEWEST],
    &[NEWEST, EVERY_HEADER],
    &[OLDER, AS_IT_IS],
    &[OLDER, EVERY_HEADER],
];

/// A `.h` file that is no C++ may be C.
fn build(dir: &BuildDir, outline: &Outline, calls: &[Call]) -> Result<Argv, String> {
    match build_as_cpp(dir, outline, calls) {
        Err(error) if has_extension(dir.source.path, "h") => {
            (c::TOOLCHAIN.build)(dir, outline, calls).map_err(|_| error)
        }
        result => result,
    }
}

fn build_as_cpp(dir: &BuildDir, outline: &Outline, calls: &[Call]) -> Result<Argv, String> {
    dir.write("include/bits/stdc++.h", include_str!("every_header.h"))?;
    let has_includes = dir.source.text.contains("#include");
    let mut shown_error = String::new();
    for flags in ATTEMPTS.into_iter().filter(|flags| has_includes || !flags.contains(&AS_IT_IS)) {
        let error = match CXX.build(dir, outline, calls, flags) {
            Ok(command) => return Ok(command),
            Err(error) => error,
        };
        // With every header, an error is the user's own. That of C++23 is shown, unless it only says
        // that the compiler does not know that standard.
        if flags.contains(&EVERY_HEADER) && (shown_error.is_empty() || shown_error.contains(NEWEST))
        {
            shown_error = error;
        }
    }
    Err(shown_error)
}

/// The expression that calls `function` on the driver's board, and none of its overloads.
fn call(outline: &Outline, function: &Definition) -> String {
    let path = function.owner.replace('.', "::");
    let is_its_namespace =
        |scope: &Definition| scope.kind == Kind::Namespace && scope.label() == function.owner;
    let receiver = match path.as_str() {
        "" => "::".into(),
        _ if outline.definitions.iter().any(is_its_namespace) => format!("::{path}::"),
        _ => format!("std::make_unique<::{path}>()->"),
    };
    let callee = format!("{receiver}{}", function.name);
    let first = each_parameter(&function.parameters).first().copied().unwrap_or_default();
    let board = &type_words(first, Types::BeforeNameWithPointers);
    let argument = exact_argument(board);
    if c_family::takes_a_size(function) && argument.is_none_or(|text| text.contains("data()")) {
        return format!("{callee}(flip_game_board.data(), &::flip_game_driver::size)");
    }
    if let Some(argument) = argument {
        return format!("{callee}({argument})");
    }
    // The type is an alias, a class of the file's own, or a template's parameter.
    let head = &outline.words[function.span.start..function.name_at];
    if !overloads(outline, function).any(|other| other.takes == Takes::Board) {
        format!("FLIP_GAME_CALL({callee})")
    } else if head.contains(&"template") || board.contains(&"auto") {
        format!("FLIP_GAME_CALL({callee}<>)")
    } else {
        let name = board.iter().copied().filter(|word| !["const", "&"].contains(word));
        format!("{callee}({}(flip_game_board))", name.collect::<String>())
    }
}

/// An argument of the very type that is declared, so that no other overload can be chosen.
fn exact_argument(declared: &[&str]) -> Option<&'static str> {
    let is_const = until(declared, &["*"]).contains(&"const");
    let is_a_reference = declared.ends_with(&["&"]) && !declared.ends_with(&["&", "&"]);
    if declared.contains(&"string_view") {
        Some("std::string_view(flip_game_board)")
    } else if declared.contains(&"string") {
        Some(match (is_a_reference, is_const) {
            (true, true) => "std::as_const(flip_game_board)",
            (true, false) => "flip_game_board",
            (false, _) => "std::move(flip_game_board)",
        })
    } else if declared.contains(&"char") && !declared.contains(&"<") {
        Some(if is_const {
            "std::as_const(flip_game_board).data()"
        } else {
            "flip_game_board.data()"
        })
    } else {
        None
    }
}
