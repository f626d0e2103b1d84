//! What C and C++ share: calling the function, and the compiler.

use crate::gate::problem::Problem;
use crate::solutions::build::build_dir::{BuildDir, PROGRAM};
use crate::solutions::build::tool::{Argv, Tool, flags};
use crate::solutions::build::toolchain::Call;
use crate::solutions::read::outline::{Definition, Kind, Outline};
use crate::solutions::read::signature::each_parameter;
use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;

/// The driver includes this file, which makes the call whose number it was given.
const CALLS: &str = "flip_game_calls.h";

/// glibc then fills fresh memory, so a string without its terminator does not pass by luck.
/// Answers are never freed, so leaks mean nothing. The user's options for the sanitizers are for
/// other programs, and a preloaded library, as under `stdbuf`, must not stop them.
pub(super) fn env(_: &Path) -> Vec<(&'static str, OsString)> {
    let settings = [
        ("MALLOC_PERTURB_", "165"),
        ("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0"),
        (
            "ASAN_OPTIONS",
            "detect_leaks=0:print_legend=0:quarantine_size_mb=16:verify_asan_link_order=0",
        ),
        ("LSAN_OPTIONS", ""),
        ("UBSAN_OPTIONS", ""),
    ];
    settings.map(|(name, value)| (name, value.into())).into()
}

pub(super) const TEST_IMPORTS: &[&str] = &["gtest/", "gmock/", "catch.hpp", "catch2/", "doctest.h"];

/// As on LeetCode, a byte past the end of a block is a crash. Other undefined behaviour is reported,
/// and the program goes on. Older sanitizers fail at random if the kernel places a movable program
/// too high.
const SANITIZED: &[&str] = &[
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=bounds,null",
    "-no-pie",
    "-g1",
    "-O1",
    "-U_FORTIFY_SOURCE",
    "-DFLIP_GAME_SANITIZED",
];

pub(super) struct Compiler {
    /// Whether the sanitizers work here, once that is known.
    pub sanitizes: OnceLock<bool>,
    pub tool: Tool,
    /// The variable that holds the user's flags, which come last and so win.
    pub flags: &'static str,
    pub options: &'static [&'static str],
    /// The name under which the driver includes the solution.
    pub solution: &'static str,
    /// The driver's file name and text.
    pub driver: (&'static str, &'static str),
}

impl Compiler {
    pub fn build(
        &self,
        dir: &BuildDir,
        outline: &Outline,
        calls: &[Call],
        more: &[&str],
    ) -> Result<Argv, String> {
        dir.write(self.solution, dir.source.text)?;
        dir.write(self.driver.0, self.driver.1)?;
        dir.write("flip_game_io.h", include_str!("flip_game_io.h"))?;
        let case = |(number, (function, problem)): (usize, &Call)| {
            let answer = if *problem == Problem::CanWin { "TRUTH" } else { "STATES" };
            format!(
                "if (flip_game_call == {number}) FLIP_GAME_{answer}({});\n",
                call(outline, function)
            )
        };
        dir.write(CALLS, &calls.iter().enumerate().map(case).collect::<String>())?;
        let checks = if *self.sanitizes.get_or_init(|| self.try_sanitizers(dir).is_ok()) {
            SANITIZED
        } else {
            dir.warn("memory errors and undefined behaviour went unchecked: the compiler's sanitizers do not work here");
            &[]
        };
        dir.build(
            self.argv(dir, &[checks, more, &[self.driver.0, "-o", PROGRAM, "-lm"]].concat())?,
        )?;
        Ok(vec![dir.program()])
    }

    fn try_sanitizers(&self, dir: &BuildDir) -> Result<String, String> {
        let probe = format!("probe-{}", self.driver.0);
        dir.write(&probe, include_str!("probe.c"))?;
        dir.build(self.argv(dir, &[SANITIZED, &[&probe, "-o", PROGRAM]].concat())?)?;
        dir.build(vec![dir.program()])
    }

    fn argv(&self, dir: &BuildDir, args: &[&str]) -> Result<Argv, String> {
        let mut argv = self.tool.with(["-w", "-idirafter", "include", "-iquote"])?;
        argv.push(dir.home().into());
        argv.extend(self.options.iter().chain(args).map(Into::into));
        argv.extend(flags(self.flags));
        Ok(argv)
    }
}

/// An expression that calls it on the board. The drivers define the macros.
fn call(outline: &Outline, function: &Definition) -> String {
    let path = function.owner.replace('.', "::");
    let is_its_namespace =
        |own: &Definition| own.kind == Kind::Namespace && own.label() == function.owner;
    let receiver = match path.as_str() {
        "" => String::new(),
        _ if outline.definitions.iter().any(is_its_namespace) => format!("::{path}::"),
        _ => format!("std::make_unique<::{path}>()->"),
    };
    let callee = format!("{receiver}{}", function.name);
    match each_parameter(&function.parameters)[..] {
        [_, ["int", "*", ..]] => format!("{callee}(FLIP_GAME_CHARS, FLIP_GAME_SIZE)"),
        [board, ..] if board.contains(&"char") => format!("{callee}(FLIP_GAME_CHARS)"),
        _ => format!("FLIP_GAME_CALL({callee})"),
    }
}
