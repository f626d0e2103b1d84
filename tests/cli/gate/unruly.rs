//! Commands that break the protocol, or try to break the gate.

use super::*;

/// The short timeout is for the tests in which a timeout is expected.
const QUICK: &[&str] = &["--max-len=9", "--timeout=1s"];

#[test]
fn each_way_of_going_wrong_gets_a_verdict_on_the_board_that_caused_it() {
    let cases: &[(&[&str], &str, &str)] = &[
        (&["exits"], "crash", "exited with status 3"),
        (&["exits-127"], "crash", "exited with status 127"),
        (&["exits-127", "flush"], "crash", "exited with status 127"),
        (&["aborts"], "crash", ": it aborted"),
        (&["bad-status"], "crash", "answered, but then exited with status 1"),
        (&["exits-0"], "wrong", "exited with status 0 without an answer"),
        (&["skips-an-answer"], "wrong", "without an answer"),
        (&["answers-twice"], "wrong", "more answers than boards"),
        (
            &["says", "Hello"],
            "wrong",
            "not one line of JSON (debug output belongs on standard error): Hello",
        ),
        (&["says", "[] []"], "wrong", "not one line of JSON"),
        (
            &["says", "null"],
            "wrong",
            "not an array of strings: null (the function returned nothing",
        ),
        (&["says", "[1]"], "wrong", "not an array of strings"),
        (&["not-utf-8"], "wrong", "not UTF-8: [\"\\xff\"]"),
        (&["floods", "[]\n"], "wrong", "more answers than boards"),
        (&["floods", "+"], "wrong", "the line goes on"),
        (&["floods", " "], "wrong", "the line goes on"),
        (&["says", &format!("[{}\"\"]", "\"\",".repeat(20_000))], "wrong", "far too many items"),
    ];
    for (mode, verdict, message) in cases {
        let result = check(&["--max-len=9"], mode);
        assert_fails(&result, verdict, "+-+", message);
        assert_eq!(result["failure"]["after"], Value::Array(vec![]), "{mode:?}");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn an_endless_loop_is_a_timeout_on_its_board_whatever_it_prints() {
    let times_out = |mode: &[&str]| {
        let result = check(QUICK, mode);
        assert_fails(&result, "timeout", "+-+", "no answer within 1s");
        assert!(text(&result["failure"]["stderr"]).len() < 40_000);
    };
    // Side by side, because most of their time is waiting.
    std::thread::scope(|scope| {
        scope.spawn(|| times_out(&["hangs"]));
        scope.spawn(|| times_out(&["floods-stderr"]));
        times_out(&["floods", "\n"]);
    });
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_hang_that_needs_earlier_boards_is_not_forgiven() {
    let result = check(&["--max-len=9", "--timeout=1s", "--shrink-time=0"], &["hangs-after-20"]);
    assert_eq!(result["verdict"], "timeout");
    assert!(result["failure"]["after"].as_array().unwrap().len() >= 20);
}

#[test]
fn a_command_must_answer_every_line_and_then_exit() {
    assert_fails(&check(QUICK, &["never-exits"]), "timeout", "-", "did not exit");
    let result = check(&["--max-len=3"], &["reads-one-line"]);
    assert_fails(&result, "wrong", "-", "without an answer");
    assert_eq!(result["failure"]["after"], serde_json::json!(["-"]));
    assert_fails(&result_of(&["check", "--", "true"]), "wrong", "-", "without an answer");
}

#[test]
fn runaway_memory_is_a_crash() {
    assert_fails(
        &check(&["--max-len=3", "--memory=40MiB"], &["hoards"]),
        "crash",
        "+-+",
        "memory limit of 40.0 MiB",
    );
}

#[test]
fn a_command_that_cannot_start_is_one_error() {
    for command in [&["./no-such-command"][..], &["./Cargo.toml"], &["sh", "-c", "no-such-command"]]
    {
        let result = result_of(&[&["check", "--"], command].concat());
        assert_eq!(
            (text(&result["verdict"]), &result["failure"], &result["cases"]),
            ("error", &Value::Null, &0.into())
        );
        assert_contains(text(&result["message"]), command.last().unwrap());
    }
}

#[test]
fn no_process_outlives_a_timeout() {
    assert_nothing_outlives(|ids| assert_eq!(check(QUICK, &["breeds", ids])["verdict"], "timeout"));
}

#[test]
fn children_that_hold_the_pipes_neither_fail_a_right_candidate_nor_outlive_it() {
    assert_nothing_outlives(|ids| {
        assert_eq!(check(&["--max-len=5"], &["daemon", ids])["verdict"], "pass")
    });
}

#[test]
fn no_process_outlives_an_interrupt() {
    for signal in ["INT", "TERM", "HUP", "QUIT"] {
        assert_nothing_outlives(|ids| {
            let gate = spawn(&on_program("check", &["--timeout=1h"], &["breeds", ids]));
            eventually(|| std::fs::metadata(ids).unwrap().len() > 0);
            let ran = interrupt(gate, signal);
            assert_eq!(ran.code, 2);
            assert_contains(&ran.stdout, "interrupted");
        });
    }
}

#[test]
fn a_huge_wrong_answer_is_not_kept() {
    let script = r#"printf '["'; head -c 3000000 /dev/zero | tr '\0' x; echo '"]'"#;
    let board = "+".repeat(700);
    let result = result_of(&["check", "--board", &board, "--", "sh", "-c", script]);
    assert_fails(&result, "wrong", &board, "far too long");
    assert_eq!(result["failure"]["actual"], Value::Null);
}

#[test]
fn memory_that_leaks_over_many_boards_is_a_warning() {
    for mode in [&["leaks"][..], &["leaks", "flush"]] {
        let result = check(&["--max-len=6", "--memory=40MiB"], mode);
        assert_eq!((text(&result["verdict"]), &result["cases"]), ("pass", &252.into()));
        assert_contains(text(&result["warnings"][0]), "leak");
        assert_contains(text(&result["warnings"][0]), "state was followed for only ");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_late_answer_of_a_command_that_flushes_is_a_timeout() {
    let result = check(&["--max-len=7", "--timeout=1s", "--shrink-time=0"], &["stalls", "flush"]);
    assert_eq!(result["verdict"], "timeout");
    assert_eq!(result["failure"]["after"].as_array().unwrap().len(), 100);
}

#[test]
fn a_candidate_inherits_the_users_limit_on_open_files() {
    let candidate = r#"sleep 0.1; echo "flip-game: warning: $(ulimit -n)" >&2; exec "$0" moves"#;
    let gate = r#"ulimit -S -n 200; exec "$0" check --max-len=1 -- sh -c "$1" "$0""#;
    let ran = Ran::from(Command::new("sh").args(["-c", gate, BINARY, candidate]).output().unwrap());
    assert!(ran.succeeded().ends_with("\n  warning     200\n"));
}

#[test]
fn workers_that_start_at_once_do_not_hold_each_others_pipes() {
    let options = ["--time=300ms", "--jobs=16", "--max-len=3"];
    let result = result_of(&on_program("fuzz", &options, &["reads-all-first"]));
    assert_eq!((text(&result["verdict"]), &result["warnings"]), ("pass", &Value::Array(vec![])));
}
