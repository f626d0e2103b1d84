//! `moves`, `can-win` and `completions`.

use crate::support::*;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

fn start(args: &[&str]) -> Child {
    let piped = Stdio::piped;
    Command::new(BINARY).args(args).stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap()
}

#[test]
fn boards_that_look_like_flags_are_boards() {
    let cases: &[(&[&str], &str)] = &[
        (&["++++"], r#"["--++","+--+","++--"]"#),
        (&["--++"], r#"["----"]"#),
        (&["-++"], r#"["---"]"#),
        (&["-"], "[]"),
        (&["--"], "[]"),
        (&["---"], "[]"),
        (&[""], "[]"),
        (&["--", "--++"], r#"["----"]"#),
        (&["--", "--"], "[]"),
        (&["--++", "--format", "count"], "1"),
        (&["--", "--format", "count"], "0"),
        (&["--format", "count", "--"], "0"),
        (&["--format=count", "--", "-+++"], "2"),
    ];
    for (args, expected) in cases {
        // If the argument were missed, this input would be read in its place.
        let ran = pipe(&[&["moves"], *args].concat(), "not a board");
        assert_eq!(ran.succeeded(), format!("{expected}\n"), "{args:?}");
    }
    assert_eq!(run(&["can-win", "--++"]).succeeded(), "true\n");
}

#[test]
fn bad_arguments_are_refused_with_the_cause() {
    run(&["moves", "--+x"]).refused("column 4: unexpected 'x'");
    run(&["moves", "+−"]).refused("type '-'");
    run(&["moves", " "]).refused("expected a board");
    run(&["moves", "++", "++"]).refused("unexpected argument");
    run(&["moves", "++", "--input", "file"]).refused("cannot be used with");
    run(&["moves", "--fromat", "count"]).refused("--format");
    run(&["moves", "--input", "no-such-file"]).refused("cannot read no-such-file");
    run(&["moves", "--input", "src"]).refused("cannot read src");
}

#[test]
fn an_argument_may_give_a_cell_a_count_as_the_reports_do() {
    assert_eq!(run(&["moves", "-{200}++", "--format=positions"]).succeeded(), "200\n");
    assert_eq!(run(&["moves", "--{2}+{3}-"]).succeeded(), "[\"-----+-\",\"---+---\"]\n");
    assert_eq!(run(&["can-win", "-{3}+{9}"]).succeeded(), "false\n");
    run(&["moves", "+{99999999999}"]).refused("over the limit of 268435456 cells");
}

/// The report of a check on one `board`, of a command that prints a count in place of the states.
fn report_on(board: &str) -> Ran {
    run(&["check", "--board", board, "--", BINARY, "moves", "--format=count"])
}

#[test]
fn a_named_board_may_have_counts_up_to_the_longest_that_the_gate_asks() {
    assert_contains(&report_on("-{3}+{2}").stdout, "  board       ---++\n");
    report_on("-{1000000}+").refused("over the limit of 1000000 cells");
}

#[test]
fn the_replay_of_a_long_board_gives_it_by_its_runs() {
    let report = report_on(&format!("{}++-", "-".repeat(200))).stdout;
    assert_contains(&report, "--board=-{200}++-");
    assert_eq!(report_on("-{200}++-").stdout, report);
}

#[test]
fn each_format_prints_one_record_per_board() {
    let formats = [
        ("json", "[\"--+\",\"+--\"]\n[]\n[\"---\"]\n"),
        ("lines", "--+\n+--\n\n\n---\n"),
        ("positions", "0 1\n\n1\n"),
        ("count", "2\n0\n1\n"),
    ];
    for (format, expected) in formats {
        assert_eq!(pipe(&["moves", "--format", format], "+++\n-\n-++\n").succeeded(), expected);
    }
}

#[test]
fn can_win_prints_a_boolean_per_board_and_explains_on_request() {
    assert_eq!(pipe(&["can-win"], "\"++++\"\n+\n+++++++-++\n").succeeded(), "true\nfalse\nfalse\n");
    let value = "  value       a run's value is the least number that no move in it leads to, and
              the player to move loses if the XOR of the values is 0";
    let expected = format!(
        "true
  run of 4 at 0: value 2
  run of 2 at 7: value 1
  XOR of the values: 3
  winning moves: 0 2
{value}
  board       ++++-+-++
  why         this move wins, since it leaves the other player a lost board
  move        --++-+-++
              ^^

false
  run of 2 at 0: value 1
  run of 2 at 3: value 1
  XOR of the values: 0
  winning moves: none
{value}
  board       ++-++
  why         after each move, the other player has a reply that wins
  move        ---++
              ^^
  reply       -----
                 ^^
  move        ++---
                 ^^
  reply       -----
              ^^
"
    );
    assert_eq!(pipe(&["can-win", "--explain"], "++++-+-++\n++-++\n").succeeded(), expected);
}

#[test]
fn a_million_boards_get_a_million_answers() {
    let output = pipe(&["moves"], "++++\n".repeat(1_000_000)).succeeded();
    assert!(output == "[\"--++\",\"+--+\",\"++--\"]\n".repeat(1_000_000));
}

#[test]
fn a_huge_answer_streams_and_ends_quietly_when_its_reader_leaves() {
    let mut child = start(&["moves"]);
    child.stdin.take().unwrap().write_all(&vec![b'+'; 20_000_000]).unwrap();
    let mut head = [0; 8];
    child.stdout.take().unwrap().read_exact(&mut head).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((&head, output.status.code(), output.stderr), (b"[\"--++++", Some(0), vec![]));
}

#[test]
fn an_answer_arrives_before_the_next_board_is_sent() {
    let mut child = start(&["moves", "--format", "count"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, count) in [("+++\r\n", "2"), ("++\n", "1")] {
        child.stdin.as_mut().unwrap().write_all(board.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), count);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let output = Command::new(BINARY).args(["moves", "++"]).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_contains(&String::from_utf8_lossy(&output.stderr), "cannot write to standard output");
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        assert_contains(&run(&["completions", shell]).succeeded(), "can-win");
    }
}
