//! Commands that keep to the protocol, rightly or wrongly.

use super::*;

#[test]
fn the_reference_passes_its_own_gate_and_the_pass_says_what_was_covered() {
    let result = result_of(&["check", "--ordered", "--min-len=0", "--", BINARY, "moves"]);
    assert_eq!(result["verdict"], "pass");
    assert_contains(
        text(&result["message"]),
        "every board of 0 to 14 cells, every length from 15 to 500",
    );
    let options = ["check", "--problem=can-win", "--hard", "--max-len=40"];
    let result = result_of(&[&options[..], &["--", BINARY, "can-win"]].concat());
    assert_eq!((&result["verdict"], &result["failure"]), (&"pass".into(), &Value::Null));
}

#[test]
fn every_legal_style_passes() {
    let styles = [
        "flushes",
        "reads-all-first",
        "reversed",
        "crlf-and-spaces",
        "bom-and-escapes",
        "no-last-newline",
        "chatty",
    ];
    for style in styles {
        let result = check(&["--max-len=10"], &[style]);
        assert_eq!(
            (text(&result["verdict"]), &result["warnings"]),
            ("pass", &Value::Array(vec![])),
            "{result:#}"
        );
    }
    let board = format!("--board={}", "+".repeat(1000));
    assert_eq!(check(&[&board], &["bom-and-escapes"])["verdict"], "pass");
}

#[test]
fn each_wrong_program_gets_its_verdict_smallest_board_and_hint() {
    // `tests/gate` has them all, as closures. Long boards would add only time here.
    for wrong in wrong::WRONG.iter().filter(|wrong| wrong.smallest_board().len() <= 33) {
        let result = check(&[], &[wrong.name]);
        assert_fails(&result, wrong.verdict, &wrong.smallest_board(), "");
        assert_eq!(result["failure"]["hint"].is_null(), wrong.hint.is_empty(), "{result:#}");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_slow_but_steady_candidate_that_holds_all_its_answers_passes() {
    // Longer than the timeout and the time for starting together.
    let result = check(&["--max-len=7", "--timeout=700ms"], &["slow"]);
    assert_eq!((text(&result["verdict"]), &result["warnings"]), ("pass", &Value::Array(vec![])));
}

#[test]
fn start_up_gets_more_time_than_an_answer() {
    assert_eq!(check(&["--board=++", "--timeout=400ms"], &["slow-start"])["verdict"], "pass");
}

#[test]
fn a_very_first_start_that_takes_too_long_is_only_a_warning() {
    let scratch = tempfile::tempdir().unwrap();
    let marker = scratch.path().join("compiled");
    let result =
        check(&["--max-len=2", "--timeout=1s"], &["compiles-first", marker.to_str().unwrap()]);
    assert_eq!(result["verdict"], "pass");
    assert_contains(text(&result["warnings"][0]), "the first start timed out");
}

#[test]
fn the_empty_board_is_a_warning_unless_it_is_asked_for() {
    let result = check(&["--max-len=3"], &["empty-crash"]);
    assert_eq!(result["verdict"], "pass");
    assert_contains(text(&result["warnings"][0]), "empty board");
    assert_fails(&check(&["--min-len=0"], &["empty-crash"]), "crash", "", "status 3");
    assert_fails(&check(&["--board="], &["empty-crash"]), "crash", "", "status 3");
    assert_eq!(
        check(&["--board=", "--board=+", "--min-len=1"], &["empty-crash"])["verdict"],
        "pass"
    );
}

#[test]
fn a_failure_that_does_not_repeat_is_still_a_failure() {
    let scratch = tempfile::tempdir().unwrap();
    let result = check(&[], &["once", scratch.path().join("failed").to_str().unwrap()]);
    assert_fails(&result, "wrong", "+-+", "does not repeat");
    assert_eq!(result["failure"]["repeats"], false);
    assert_contains(text(&result["failure"]["replay"]), "--seed=0");

    let marker = scratch.path().join("hung");
    let result = check(&["--max-len=3", "--timeout=1s"], &["hangs-once", marker.to_str().unwrap()]);
    assert_fails(&result, "timeout", "+-+", "does not repeat");
}

#[test]
fn a_boolean_is_required_of_a_command() {
    for answer in ["0", "null", "\"false\"", "False"] {
        let script = format!("while read -r _; do echo '{answer}'; done");
        assert_fails(
            &result_of(&["check", "--problem=can-win", "--", "sh", "-c", &script]),
            "wrong",
            "-",
            answer,
        );
    }
}

#[test]
fn positions_reach_the_counts_that_the_cap_on_states_hides() {
    assert_eq!(check(&["--problem=positions", "--ordered"], &["positions"])["verdict"], "pass");
    let long = ["--min-len=70000", "--max-len=70000", "--shrink-time=0"];
    let result = check(&[&long[..], &["--problem=positions"]].concat(), &["positions-16"]);
    assert_fails(&result, "wrong", &"+".repeat(70_000), "65536 of 69999 moves are missing");
    assert_fails(
        &check(&["--problem=positions"], &["flushes"]),
        "wrong",
        "++",
        "not an array of indexes",
    );
    run(&["check", "--problem=positions", "a.py"]).refused("is for commands");
}

#[test]
fn a_quick_command_gets_every_game_and_an_exhaustive_check_takes_no_named_boards() {
    let options = ["check", "--problem=can-win", "--min-len=60"];
    let result = result_of(&[&options[..], &["--", BINARY, "can-win"]].concat());
    let all = serde_json::json!({"answered": 233_400, "total": 233_400});
    assert_eq!((text(&result["verdict"]), &result["coverage"]["exhaustive"]), ("pass", &all));

    let result = check(&["--exhaustive", "--max-len=3"], &["skips-overlaps"]);
    assert_eq!(result["coverage"]["exhaustive"], serde_json::json!({"answered": 0, "total": 14}));
    run(&on_program("check", &["--exhaustive", "--board=+"], &["flushes"]))
        .refused("cannot be used");
}

#[test]
fn a_command_that_answers_the_other_problem_is_told_which_option_asks_that() {
    let result = result_of(&["check", "--", BINARY, "can-win"]);
    assert_fails(&result, "wrong", "-", "false (to check who wins, use --problem can-win)");
    let result = result_of(&["check", "--problem=can-win", "--", BINARY, "moves"]);
    assert_fails(&result, "wrong", "-", "[] (to check a list, use --problem next-states)");
}
