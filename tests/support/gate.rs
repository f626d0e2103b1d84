//! Running `check` and `fuzz`, and reading their reports.

use super::{Ran, assert_contains, command, finish, run};
use serde_json::Value;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

/// The path of `tests/candidates/program.rs`, compiled once for each version of its source.
pub static PROGRAM: LazyLock<String> = LazyLock::new(|| {
    let mut version = DefaultHasher::new();
    [include_str!("../candidates/program.rs"), include_str!("../candidates/wrong.rs")]
        .hash(&mut version);
    let path = format!("{}/candidate-{:x}", env!("CARGO_TARGET_TMPDIR"), version.finish());
    if !Path::new(&path).exists() {
        let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let args = [
            "tests/candidates/program.rs",
            "--edition=2024",
            "-Copt-level=1",
            "-Awarnings",
            "--out-dir",
        ];
        assert!(Command::new("rustc").args(args).arg(scratch.path()).status().unwrap().success());
        std::fs::rename(scratch.path().join("program"), &path).unwrap();
    }
    path
});

/// The arguments that run `subcommand` on the test program.
pub fn on_program<'a>(subcommand: &'a str, options: &[&'a str], mode: &[&'a str]) -> Vec<&'a str> {
    [&[subcommand], options, &["--", &PROGRAM], mode].concat()
}

/// The results of a JSON report, after checking that the exit code goes with their verdicts.
#[track_caller]
pub fn results(ran: Ran) -> Vec<Value> {
    let report: Value = serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"));
    let results = report["results"].as_array().unwrap();
    let has = |verdicts: &[&str]| {
        results.iter().any(|result| verdicts.contains(&text(&result["verdict"])))
    };
    let code = if has(&["wrong", "crash", "timeout"]) {
        1
    } else if has(&["error"]) {
        2
    } else {
        0
    };
    assert_eq!(ran.code, code, "{ran:?}");
    results.clone()
}

#[track_caller]
pub fn result_of(args: &[&str]) -> Value {
    let mut args = args.to_vec();
    args.insert(1, "--format=json");
    let [result] = results(run(&args)).try_into().unwrap();
    result
}

#[track_caller]
pub fn check(options: &[&str], mode: &[&str]) -> Value {
    result_of(&on_program("check", options, mode))
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a string"))
}

#[track_caller]
pub fn assert_fails(result: &Value, verdict: &str, board: &str, message: &str) {
    assert_eq!(
        (&result["verdict"], &result["failure"]["board"]),
        (&verdict.into(), &board.into()),
        "{result:#}"
    );
    assert_contains(text(&result["message"]), message);
}

#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let mut tries = 0..3000;
    while !holds() {
        assert!(tries.next().is_some(), "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

pub fn check_in(folder: impl AsRef<Path>, args: &[&str]) -> Ran {
    let args = [&["check", "--max-len=6"], args].concat();
    finish(command(&args).current_dir(folder))
}

/// A line for each result and each skip of a JSON report.
pub fn listing(ran: &Ran) -> String {
    let report: Value = serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"));
    let lines = |list: &str, fields: &[&str]| -> String {
        let word = |value: &Value| value.as_str().map_or(value.to_string(), String::from);
        let line =
            |item: &Value| fields.iter().map(|&field| word(&item[field])).collect::<Vec<_>>();
        report[list].as_array().unwrap().iter().map(|item| line(item).join(" | ") + "\n").collect()
    };
    lines("results", &["verdict", "candidate", "line", "problem", "entry", "known_failure"])
        + &lines("skipped", &["reason", "path", "line", "message"])
}

/// Runs `gate` with the path of a file in which the test program records its processes.
pub fn assert_nothing_outlives(gate: impl Fn(&str)) {
    let ids = tempfile::NamedTempFile::new().unwrap();
    gate(ids.path().to_str().unwrap());
    let ids = std::fs::read_to_string(ids.path()).unwrap();
    assert!(!ids.is_empty());
    for id in ids.split_whitespace() {
        eventually(|| has_ended(id));
    }
}

/// A process that nobody has waited for yet has ended too.
fn has_ended(id: &str) -> bool {
    if cfg!(target_os = "linux") {
        let status = fs::read_to_string(format!("/proc/{id}/status"));
        return !status.is_ok_and(|status| !status.contains("State:\tZ"));
    }
    let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
    matches!(state.trim_ascii().first(), None | Some(b'Z'))
}
