//! What the checks for unset locals and dead frames add to a check of C or C++, built by GCC.

#[path = "../median/mod.rs"]
mod median;

use median::median;
use std::process::Command;

const GATE: &str = env!("CARGO_BIN_EXE_flip-game");
const ROUNDS: usize = 7;

/// The user's flags come last, and so win.
const WITHOUT: &str =
    "-ftrivial-auto-var-init=uninitialized -ftree-fre --param=asan-use-after-return=0";

/// The processor time of the gate, the compiler and the solution. The check must pass.
fn seconds(args: &[&str], flags: &str) -> f64 {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#""$0" check "$@" >/dev/null && times"#, GATE]).args(args);
    let output = shell.env("CFLAGS", flags).env("CXXFLAGS", flags).output().unwrap();
    assert!(output.status.success(), "{shell:?}");
    // The last line has the children's user and system times, as in `0m1.25s 0m0.10s`.
    let printed = String::from_utf8(output.stdout).unwrap();
    let times = printed.lines().last().unwrap().split(' ');
    let parts = times.map(|time| time.trim_end_matches('s').split_once('m').unwrap());
    parts.map(|(m, s)| 60.0 * m.parse::<f64>().unwrap() + s.parse::<f64>().unwrap()).sum()
}

fn main() {
    if std::env::args().skip(1).any(|filter| !filter.starts_with('-') && filter != "checks") {
        return;
    }
    if Command::new("cc")
        .args(WITHOUT.split(' '))
        .args(["-E", "-xc", "/dev/null"])
        .output()
        .map_or(true, |ran| !ran.status.success())
    {
        return println!("cc is not GCC 12 or later, so the checks of C and C++ are not measured");
    }
    println!("| check | with them | without | ratio |\n|---|---|---|---|");
    for file in ["solution.c", "solution.cpp"] {
        // On longer boards a search would use up its budget, whatever its speed.
        for options in [&["--problem=next-states"][..], &["--problem=can-win", "--max-len=20"]] {
            let path = format!("benches/checks/{file}");
            let args = &[&[path.as_str()], options].concat();
            let rounds: Vec<_> =
                (0..ROUNDS).map(|_| [seconds(args, ""), seconds(args, WITHOUT)]).collect();
            println!(
                "| {file} {} | {:.2} s | {:.2} s | {:.2} |",
                options.join(" "),
                median(&rounds, |r| r[0]),
                median(&rounds, |r| r[1]),
                median(&rounds, |r| r[0] / r[1])
            );
        }
    }
}
