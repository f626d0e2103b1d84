//! Several paths, and folders. The solutions are in Rust, which every machine that runs this has.

use super::*;
use std::fs;

const BOTH: &str = "fn can_win(_: &str) -> bool { false }\nfn generate_possible_next_moves(_: &str) -> Vec<String> { vec![] }";

#[test]
fn only_files_that_define_an_entry_are_run_and_a_broken_one_stops_nothing() {
    let right = include_str!("../../solutions/rust/293. Flip Game.rs");
    let folder = folder(&[
        ("a/broken.rs", "fn can_win(s: String) -> bool {"),
        ("b/both.RS", BOTH),
        ("c/right.rs", right),
        ("1. Two Sum.py", "# see generatePossibleNextMoves\nwhile True: pass"),
        ("notes.md", "See can_win."),
        (".hidden/copy.rs", BOTH),
        ("node_modules/copy.rs", BOTH),
    ]);
    let ran = finish(
        command(&["check", "--max-len=3", "--junit=report.xml", ".", "missing.py"])
            .current_dir(&folder),
    );
    let table = "\
verdict  problem      candidate
error    can-win      ./a/broken.rs:1
         does not compile: the compiler exited with status 1
wrong    next-states  ./b/both.RS:2    on ++
wrong    can-win      ./b/both.RS:1    on ++
pass     next-states  ./c/right.rs:3
error    next-states  missing.py
         cannot read missing.py: No such file or directory (os error 2)

1 passed, 2 failed, 2 could not be run, 2 skipped (2 other)
";
    let (_, rows) = ran.stdout.split_at(ran.stdout.find("verdict  problem").unwrap());
    let without_time = |row: &str| match row.get(20..28) {
        Some(time)
            if time.contains('.') && time.ends_with('s') && !row.starts_with(' ')
                || time.ends_with("time") =>
        {
            row.replacen(time, "", 1)
        }
        _ => row.into(),
    };
    assert_eq!(
        (ran.code, rows.split_inclusive('\n').map(without_time).collect()),
        (1, table.to_owned())
    );
    assert_contains(&ran.stdout, "unclosed delimiter");
    assert_contains(&ran.stdout, "cannot read missing.py");

    let xml = fs::read_to_string(folder.path().join("report.xml")).unwrap();
    let report = roxmltree::Document::parse(&xml).unwrap();
    let counts =
        ["tests", "failures", "errors"].map(|name| report.root_element().attribute(name).unwrap());
    assert_eq!(counts, ["7", "2", "2"]);
}

#[test]
fn finding_no_solution_is_exit_2() {
    let folder = folder(&[("nim.py", "def canWinNim(n): pass"), ("flip.rb", "def can_win(s) end")]);
    run(&["check", folder.path().to_str().unwrap()]).refused("no solution file in");
    let result = result_of(&["check", folder.path().join("flip.rb").to_str().unwrap()]);
    assert_contains(text(&result["message"]), "flip-game check -- COMMAND");
}

#[test]
fn a_campaign_takes_a_solution_file_and_one_problem() {
    let folder = folder(&[("both.rs", BOTH)]);
    let path = folder.path().join("both.rs");
    run(&["fuzz", path.to_str().unwrap()]).refused("choose one with --problem");
    assert_fails(
        &result_of(&["fuzz", "--problem=can-win", "--seed=1", path.to_str().unwrap()]),
        "wrong",
        "++",
        "wins",
    );
}

#[test]
fn a_named_board_is_sized_by_the_problem_that_the_file_solves() {
    let folder = folder(&[("wins.rs", "fn can_win(_: &str) -> bool { true }"), ("both.rs", BOTH)]);
    // The first player wins a run of even length by splitting it in the middle.
    let board = format!("--board={}", "+".repeat(3000));
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    for subcommand in ["check", "fuzz"] {
        let result = result_of(&[subcommand, &board, &path("wins.rs")]);
        assert_eq!((text(&result["verdict"]), &result["cases"]), ("pass", &1.into()));
    }
    let all = results(run(&["check", "--format=json", &board, &path("both.rs")]));
    assert_contains(text(&all[0]["message"]), "at most 8 MiB");
    assert_eq!(all[1]["verdict"], "wrong");
}

#[test]
fn the_table_gives_the_length_of_a_board_that_is_too_long_for_it() {
    let folder = folder(&[("both.rs", BOTH)]);
    let board = format!("--board={}", "+".repeat(17));
    let ran = finish(command(&["check", &board, "."]).current_dir(&folder));
    assert_contains(&ran.stdout, "./both.rs:2  on 17 cells\n");
}
