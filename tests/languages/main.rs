//! The tests that need more than Rust: the other languages, Git, and a terminal.
//!
//! A test's name starts with its language, so `cargo test --test languages go::` picks Go. One whose
//! tools are missing is reported as ignored. Where the variable `CI` is set, it fails.

#[path = "../support/mod.rs"]
#[expect(dead_code, reason = "tests/cli uses the rest")]
mod support;

/// Lists functions as tests, each after what it needs: `python + git: a_function,`.
macro_rules! tests {
    ($($need:ident $(+ $more:ident)*: $test:ident,)*) => {{
        let module = module_path!().trim_start_matches("languages::");
        vec![$(trial(
            &[stringify!($need) $(, stringify!($more))*],
            &format!("{module}::{}", stringify!($test)),
            $test,
        )),*]
    }};
}

mod approaches;
mod border;
mod broken;
mod can_win;
mod docs;
mod environment;
mod finding;
mod git;
mod neighbours;
mod projects;
mod repository;
mod sabotage;
mod solutions;
mod terminal;
mod tools;
mod tracebacks;
mod unruly;

use libtest_mimic::{Arguments, Trial};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use support::gate::*;
use support::*;

fn main() -> ExitCode {
    tools::skip_pythons_launcher();
    let tests = [
        solutions::tests(),
        projects::tests(),
        approaches::tests(),
        border::tests(),
        broken::tests(),
        can_win::tests(),
        docs::tests(),
        environment::tests(),
        finding::folders(),
        finding::tests(),
        git::tests(),
        neighbours::tests(),
        repository::tests(),
        terminal::tests(),
        tracebacks::tests(),
        unruly::tests(),
    ];
    libtest_mimic::run(&Arguments::from_args(), tests.into_iter().flatten().collect()).exit_code()
}

/// A test that runs only with all that it `needs`. The first of those goes in front of its name.
fn trial(needs: &[&str], name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    let name = needs.first().map_or(name.into(), |language| format!("{language}::{name}"));
    if let Some(missing) = needs.iter().find_map(|need| tools::missing(need)) {
        let reason = format!("needs {missing}");
        return Trial::test(name, || Err("what it needs is missing: see .ci/install".into()))
            .with_kind(reason)
            .with_ignored_flag(std::env::var_os("CI").is_none());
    }
    Trial::test(name, || {
        test();
        Ok(())
    })
}

/// What a folder holds, in order.
fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}
