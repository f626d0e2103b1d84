//! What the gate adds to a Python candidate, what the offsets add to the check of a closure, and
//! how long the default check takes.

mod median;

use flip_game::gate::check::{Check, SHRINK_TIME};
use flip_game::gate::closure::Closure;
use flip_game::gate::exhaustive;
use flip_game::gate::outcome::Verdict;
use flip_game::gate::problem::{Answer, Problem};
use flip_game::gate::scope::Scope;
use flip_game::gate::shapes::every_board;
use flip_game::runner::protocol;
use flip_game::testing::Conformance;
use flip_game::{Board, oracle};
use median::median;
use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const GATE: &str = env!("CARGO_BIN_EXE_flip-game");
const ROUNDS: usize = 11;

const CANDIDATE: &str = include_str!("candidate.py");

fn seconds(command: &mut Command) -> f64 {
    let start = Instant::now();
    let status = command.env_remove("PYTHONUNBUFFERED").stdout(Stdio::null()).status().unwrap();
    assert!(status.success(), "{command:?}");
    start.elapsed().as_secs_f64()
}

/// `gate` must pass, which checks every answer of the candidate.
fn compare(work: &str, input: &str, gate: &[&str], candidate: &[&str]) {
    let round = |_| {
        let alone = seconds(
            Command::new(candidate[0]).args(&candidate[1..]).stdin(File::open(input).unwrap()),
        );
        [seconds(Command::new(GATE).arg("check").args(gate)), alone]
    };
    let rounds: Vec<[f64; 2]> = (0..ROUNDS).map(round).collect();
    print_row(work, &rounds);
}

fn print_row(work: &str, rounds: &[[f64; 2]]) {
    println!(
        "| {work} | {:.2} s | {:.2} s | {:.2} |",
        median(rounds, |r| r[0]),
        median(rounds, |r| r[1]),
        median(rounds, |r| r[0] / r[1])
    );
}

fn moves(board: &str) -> Vec<usize> {
    let pairs = board.as_bytes().windows(2).enumerate();
    pairs.filter(|(_, pair)| pair == b"++").map(|(at, _)| at).collect()
}

fn can_win(board: &str) -> bool {
    board.parse::<Board>().unwrap().can_win()
}

/// Times the library's `whole_check` beside its first part alone, in which every board is aligned.
fn compare_offsets(problem: Problem, solve: fn(&str) -> Answer, whole_check: fn()) {
    let check = Check {
        name: "",
        scope: &Scope { min_len: 0, ..Scope::new(problem) },
        named: None,
        shrink_time: SHRINK_TIME,
        clock: &|| Duration::ZERO,
        replay: &|_| None,
    };
    let round = |_| {
        let start = Instant::now();
        whole_check();
        let whole = start.elapsed();
        assert_eq!(check.run(&mut Closure::new(solve), &0.into()).verdict(), Verdict::Pass);
        [whole, start.elapsed() - whole].map(|time| time.as_secs_f64())
    };
    let rounds: Vec<[f64; 2]> = (0..ROUNDS).map(round).collect();
    print_row(problem.name(), &rounds);
}

fn measure_closures() {
    println!("| closure | every offset | aligned only | ratio |\n|---|---|---|---|");
    compare_offsets(
        Problem::NextStates,
        |board| Answer::States(oracle::next_states(board)),
        || Conformance::new().assert_next_states(oracle::next_states),
    );
    compare_offsets(
        Problem::Positions,
        |board| Answer::Moves(moves(board)),
        || Conformance::new().assert_positions(moves),
    );
    compare_offsets(
        Problem::CanWin,
        |board| Answer::Wins(can_win(board)),
        || Conformance::new().assert_can_win(can_win),
    );
    println!();
}

fn main() {
    if std::env::args().skip(1).any(|filter| !filter.starts_with('-') && filter != "gate") {
        return;
    }
    measure_closures();
    // A launcher such as pyenv's would add its own start-up to every run.
    let Ok(python) =
        Command::new("python3").args(["-c", "import sys; print(end=sys.executable)"]).output()
    else {
        return println!("python3 is not on PATH, so the gate is not measured");
    };
    let python = String::from_utf8(python.stdout).unwrap();
    let scratch = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| {
        let path = scratch.path().join(name);
        fs::write(&path, bytes).unwrap();
        path.to_str().unwrap().to_owned()
    };
    let script = write("candidate.py", CANDIDATE.as_bytes());
    let short = write("short", &protocol::request(&every_board(1..=16).collect::<Vec<_>>()));
    let scope = Scope::new(Problem::NextStates);
    let suite = write("suite", &protocol::request(&scope.boards().collect::<Vec<_>>()));

    println!("| work | in the gate | candidate alone | ratio |\n|---|---|---|---|");
    let (buffered, flushing) = ([python.as_str(), &script], [python.as_str(), "-u", &script]);
    compare(
        "131,070 short boards",
        &short,
        &[&["--cases", &short, "--"], &buffered[..]].concat(),
        &buffered,
    );
    compare(
        "the same, unbuffered",
        &short,
        &[&["--cases", &short, "--"], &flushing[..]].concat(),
        &flushing,
    );
    compare("default check, as a command", &suite, &[&["--"], &buffered[..]].concat(), &buffered);
    compare("default check, as a file", &suite, &[&script], &buffered);

    let table = write("table.py", include_bytes!("table.py"));
    let scope = Scope::new(Problem::CanWin);
    let all = scope
        .boards()
        .chain(scope.harder_boards(Scope::FIXED_SET))
        .chain(exhaustive::boards(&scope));
    let games = write("games", &protocol::request(&all.collect::<Vec<_>>()));
    let solver = [python.as_str(), &table];
    let as_a_command = [&["--problem=can-win", "--"], &solver[..]].concat();
    compare("default can-win, as a command", &games, &as_a_command, &solver);
    compare("default can-win, as a file", &games, &[&table], &solver);
}
