//! Faults in can-win solutions that search, run as Python programs through the default check.
//!
//! One that passes is set against `witness.py`. It is a miss if that finds a legal board that it gets
//! wrong within a second. The others may be right, or wrong only after longer.

mod faults;

use faults::Fault;
use rayon::prelude::*;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A name, whether it has a memo, and what it first makes of a board.
const STYLES: [(&str, &str, &str); 3] = [
    ("plain", "False", "pass"),
    ("a memo on strings", "True", "pass"),
    ("a memo on sorted runs", "True", "s = '-'.join(sorted(runs(s)))"),
];

const NO_FAULT: [(&str, &str); 4] =
    [("TOP", "pass"), ("INNER", "pass"), ("KEY", "s"), ("MOVES", "range(len(s) - 1)")];

struct Program {
    style: &'static str,
    fault: String,
    path: PathBuf,
}

fn programs(folder: &Path, set: &str, faults: &[Fault]) -> Vec<Program> {
    let mut programs = Vec::new();
    for (style, remembers, first) in STYLES {
        for &(family, slot, code, values) in
            faults.iter().filter(|f| f.1 != "KEY" || style != "plain")
        {
            for value in values {
                let code = code.replace('N', &value.to_string());
                let mut text = include_str!("search.py.in")
                    .replace("REMEMBERS", remembers)
                    .replace("STYLE", first);
                for (name, right) in NO_FAULT {
                    text = text.replace(name, if name == slot { &code } else { right });
                }
                let path = folder.join(format!("{set}_{}.py", programs.len()));
                fs::write(&path, text).unwrap();
                programs.push(Program { style, fault: format!("{family}: {code}"), path });
            }
        }
    }
    programs
}

fn verdicts<'a>(programs: impl IntoIterator<Item = &'a Program>, jobs: usize) -> Vec<String> {
    let mut gate = Command::new(env!("CARGO_BIN_EXE_flip-game"));
    gate.args(["check", "--format=json", "--shrink-time=0", &format!("--jobs={jobs}")]);
    let output = gate.args(programs.into_iter().map(|program| &program.path)).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let results = report["results"].as_array().unwrap().iter();
    results.map(|result| result["verdict"].as_str().unwrap().to_owned()).collect()
}

/// Whether it is wrong within a second on some board.
fn has_a_witness(program: &Program) -> bool {
    let mut python = Command::new("python3");
    let output =
        python.args(["-c", include_str!("witness.py")]).arg(&program.path).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let board = String::from_utf8(output.stdout).unwrap();
    eprintln!("passes: {}, {}; wrong on: {}", program.style, program.fault, board.trim());
    !board.trim().is_empty()
}

pub fn measure(is_wanted: impl Fn(&str) -> bool) {
    if which::which("python3").is_err() {
        return println!("python3 is not on PATH, so searches are not measured");
    }
    let (folder, cores) = (tempfile::tempdir().unwrap(), rayon::current_num_threads());
    println!("| set | style | planted | caught | missed | no witness |\n|---|---|---|---|---|---|");
    for (set, faults) in [("tuning", faults::TUNING), ("fresh", faults::FRESH)]
        .into_iter()
        .filter(|(set, _)| is_wanted(set))
    {
        let programs = programs(folder.path(), set, faults);
        let verdicts = verdicts(&programs, cores);
        assert!(
            verdicts.iter().all(|verdict| ["pass", "wrong"].contains(&verdict.as_str())),
            "{verdicts:?}"
        );
        let fate = |(program, verdict): (&Program, &String)| match verdict.as_str() {
            "wrong" => (program.style, "caught"),
            _ if has_a_witness(program) => (program.style, "missed"),
            _ => (program.style, "no witness"),
        };
        let fates: Vec<_> = programs.par_iter().zip(&verdicts).map(fate).collect();
        for (style, ..) in STYLES {
            let count = |fate| fates.iter().filter(|&&other| other == (style, fate)).count();
            let [caught, missed, others] = ["caught", "missed", "no witness"].map(count);
            println!(
                "| {set} | {style} | {} | {caught} | {missed} | {others} |",
                caught + missed + others
            );
        }
    }
    if is_wanted("busy") {
        let mut sample = programs(folder.path(), "right", &[("right", "TOP", "pass", &[0])]);
        let faulty = programs(folder.path(), "sample", faults::TUNING);
        sample.extend(faulty.into_iter().step_by(5).take(6 * cores - 3));
        let (idle, busy) = (verdicts(&sample, cores), verdicts(&sample, 6 * cores));
        println!(
            "\n{} programs with {cores} jobs: {idle:?}\nwith {} jobs: {busy:?}",
            sample.len(),
            6 * cores
        );
        assert!(idle == busy && idle[..3] == ["pass"; 3]);
    }
}
