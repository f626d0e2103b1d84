//! What C and C++ share: calling the function, and the compiler.

mod errors;
mod unset_locals;
mod user_flags;

use super::calling::cannot_call;
use super::neighbours;
use crate::gate::problem::Problem;
use crate::solutions::build::build_dir::{BuildDir, PROGRAM};
use crate::solutions::build::tool::{Argv, Tool};
use crate::solutions::build::toolchain::Call;
use crate::solutions::read::outline::{Definition, Outline};
use crate::solutions::read::signature::each_parameter;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// The driver includes this file, which makes the call whose number it was given.
const CALLS: &str = "flip_game_calls.h";

/// glibc then fills fresh memory, so a string without its terminator does not pass by luck.
/// Answers are never freed, so leaks mean nothing. The user's options for the sanitizers are for
/// other programs, and a preloaded library, as under `stdbuf`, must not stop them. The report
/// goes to a file, and the driver prints the user's part of it.
pub(super) fn env(_: &Path) -> Vec<(&'static str, OsString)> {
    let settings = [
        ("MALLOC_PERTURB_", "165"),
        ("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0"),
        (
            "ASAN_OPTIONS",
            "detect_leaks=0:quarantine_size_mb=16:verify_asan_link_order=0:handle_abort=1:\
             handle_sigill=1:detect_stack_use_after_return=1:log_path=sanitizer:stack_trace_format='    at %S'",
        ),
        ("LSAN_OPTIONS", ""),
        ("UBSAN_OPTIONS", ""),
    ];
    settings.map(|(name, value)| (name, value.into())).into()
}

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

/// A local that is never set then holds a value that no program wants. GCC has that from 12 on, and
/// without the second option it lets such a local take the value that another path gives it.
const UNSET_LOCALS: [&str; 2] = ["-ftrivial-auto-var-init=pattern", "-fno-tree-fre"];

/// Whether it gives the length of its answer through a second parameter, as LeetCode's C does.
pub(super) fn takes_a_size(function: &Definition) -> bool {
    matches!(each_parameter(&function.parameters)[..], [_, ["int", "*", ..]])
}

pub(super) struct Compiler {
    /// The options for those checks that work here, once that is known.
    pub checks: OnceLock<Vec<&'static str>>,
    pub tool: Tool,
    /// The variable that holds the user's flags, which come last and so win.
    pub flags: &'static str,
    pub options: &'static [&'static str],
    /// The name under which the driver includes the solution.
    pub solution: &'static str,
    /// The files that are compiled. The first includes the solution, after what is supplied.
    pub sources: &'static [&'static str],
    /// An expression that calls the function on `flip_game_board`.
    pub call: fn(&Outline, &Definition) -> String,
    /// The driver's file name and text.
    pub driver: (&'static str, &'static str),
}

impl Compiler {
    /// One attempt, with `more` flags. It gives the command that runs the driver.
    pub fn build(
        &self,
        dir: &BuildDir,
        outline: &Outline,
        calls: &[Call],
        more: &[&str],
    ) -> Result<Argv, String> {
        self.write_sources(dir, outline, calls)?;
        let checks = self.checks.get_or_init(|| self.working_checks(dir));
        if !checks.starts_with(SANITIZED) {
            dir.warn("memory errors and undefined behaviour went unchecked: the compiler's sanitizers do not work here");
        }
        let flags = &[checks, more].concat();
        let linked = neighbours::compile_with(
            dir,
            outline,
            |error| errors::missed(error, calls),
            |others| self.link(dir, flags, others),
        );
        match linked {
            Ok(()) => {}
            Err(error) if errors::is_in_our_call(dir, &error) => {
                self.after_an_error_in_our_call(dir, flags, calls, &error)?
            }
            Err(error) => return Err(errors::users_part(dir, &error)),
        }
        Ok(vec![dir.program()])
    }

    fn write_sources(
        &self,
        dir: &BuildDir,
        outline: &Outline,
        calls: &[Call],
    ) -> Result<(), String> {
        dir.write(self.solution, &unset_locals::scrambled(dir.source.text))?;
        dir.write(self.driver.0, self.driver.1)?;
        dir.write("flip_game_io.h", include_str!("flip_game_io.h"))?;
        let mut lines = String::new();
        for (number, (function, problem)) in calls.iter().enumerate() {
            let answer = if *problem == Problem::CanWin { "TRUTH" } else { "STATES" };
            let call = (self.call)(outline, function);
            lines += &format!("if (flip_game_call == {number}) FLIP_GAME_{answer}({call});\n");
        }
        dir.write(CALLS, &lines)
    }

    /// Builds the program, with `others` of the user's files.
    fn link(&self, dir: &BuildDir, flags: &[&str], others: &[PathBuf]) -> Result<String, String> {
        let others: Vec<&str> = others.iter().filter_map(|path| path.to_str()).collect();
        dir.build(
            self.argv(dir, &[flags, &others, self.sources, &["-o", PROGRAM, "-lm"]].concat())?,
        )
    }

    /// Builds the program after all if the entry is only private, and else says whose fault it is.
    fn after_an_error_in_our_call(
        &self,
        dir: &BuildDir,
        flags: &[&str],
        calls: &[Call],
        error: &str,
    ) -> Result<(), String> {
        // The fault may still be the user's, as with a brace that is never closed.
        let alone = [
            "-fsyntax-only",
            "-DFLIP_GAME_ONLY_PRELUDE",
            "-include",
            self.sources[0],
            self.solution,
        ];
        let compiled = self.argv(dir, &[flags, &alone].concat()).and_then(|argv| dir.build(argv));
        compiled.map_err(|error| errors::users_part(dir, &error))?;
        // The user's code has just compiled with access control on, so it can be off to call a private entry.
        let is_hidden = error.contains("private") || error.contains("protected");
        if is_hidden && self.link(dir, &[flags, &["-fno-access-control"]].concat(), &[]).is_ok() {
            return Ok(());
        }
        Err(cannot_call(dir, calls, errors::first_message(error)))
    }

    /// The flags of those checks that this compiler has, and that run on this machine.
    fn working_checks(&self, dir: &BuildDir) -> Vec<&'static str> {
        let probe = format!("probe-{}", self.driver.0);
        let compile = |args: &[&str]| {
            dir.write(&probe, include_str!("probe.c"))?;
            dir.build(self.argv(dir, &[args, &[&probe, "-o", PROGRAM]].concat())?)
        };
        let sanitizes = compile(SANITIZED).and_then(|_| dir.build(vec![dir.program()])).is_ok();
        let mut checks = if sanitizes { SANITIZED.to_vec() } else { Vec::new() };
        checks.extend(UNSET_LOCALS.into_iter().filter(|option| compile(&[option, "-E"]).is_ok()));
        checks
    }

    /// The compiler, with the folders of the user's headers, our options, `args`, and the user's flags.
    fn argv(&self, dir: &BuildDir, args: &[&str]) -> Result<Argv, String> {
        let mut argv = self.tool.with(["-w", "-idirafter", "include", "-iquote"])?;
        argv.push(dir.home().into());
        for folder in ["include", "../include"] {
            argv.extend(["-idirafter".into(), dir.home().join(folder).into()]);
        }
        argv.extend(self.options.iter().chain(args).map(Into::into));
        argv.extend(user_flags::of(self.flags));
        Ok(argv)
    }
}
