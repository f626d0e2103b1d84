//! The items, flags, fields and vectors that 8788e31 added.

use crate::command_line::{includes, run};
use flip_game::Board;
use flip_game::testing::{self, BoardUpTo, Conformance};
use serde_json::{Value, json};

#[test]
fn moves_can_be_judged_and_longer_boards_generated() {
    let _: [fn(&Board, &[usize]); 2] = [flip_game::assert_positions, testing::assert_positions];
    Conformance::new().max_len(4).assert_positions(|board: &str| -> Vec<usize> {
        (0..board.len()).filter(|&at| board[at..].starts_with("++")).collect()
    });

    fn generated<T>(_: &T)
    where
        T: Clone + Eq + proptest::arbitrary::Arbitrary<Parameters = ()>,
        T: quickcheck::Arbitrary + for<'a> arbitrary::Arbitrary<'a>,
    {
    }
    let long = BoardUpTo::<1000>("++".parse().unwrap());
    generated(&long);
    assert_eq!(long.0.len(), 2);
}

#[test]
fn every_flag_is_still_offered() {
    let commands =
        [("check", "--all --exclude --known-failure --time --strict"), ("vectors", "--hard")];
    for (command, flags) in commands {
        let (_, help) = run(&format!("{command} --help"), b"");
        for flag in flags.split(' ') {
            assert!(help.split_whitespace().any(|word| word == flag), "{command} {flag}");
        }
    }
    let (code, report) = run("check --format github --board=++ -- SELF can-win", b"");
    assert!(code == 1 && report.contains("\n::error title="), "{report}");
    let positions = "check --problem positions --time 1m --board=- -- SELF moves";
    assert_eq!(run(positions, b"").0, 0);
}

#[test]
fn the_json_report_keeps_its_fields() {
    let (_, report) = run("check --format json --problem can-win --max-len 4 -- SELF can-win", b"");
    let report: Value = serde_json::from_str(&report).unwrap();
    let released = json!({
        "entry": null, "line": null, "verdict": "pass", "known_failure": false, "failure": null,
        "coverage": {
            "min_len": 1, "max_len": 4, "largest_answer": 3, "answer_cap_bytes": null,
            "pattern_width": 4, "games": 4, "pinned_run": 2,
        },
    });
    assert!(includes(&report["results"][0], &released), "{report:#}");
    assert!(report["results"][0]["seconds"].is_number() && report["skipped"] == json!([]));

    let (_, report) = run("check --format json --board=++ -- SELF can-win", b"");
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!(report["results"][0]["failure"]["located"], true);
}

#[test]
fn every_vector_id_keeps_its_board_and_answer() {
    let files = [
        ("next-states", include_str!("next-states-1-8788e31.json")),
        ("can-win --hard", include_str!("can-win-1-8788e31.json")),
        ("positions", include_str!("positions-1-8788e31.json")),
    ];
    for (options, file) in files {
        let released: Value = serde_json::from_str(file).unwrap();
        let (_, today) = run(&format!("vectors --problem {options}"), b"");
        let today: Value = serde_json::from_str(&today).unwrap();
        for old in released["cases"].as_array().unwrap() {
            let cases = today["cases"].as_array().unwrap();
            let new = cases.iter().find(|case| case["id"] == old["id"]).unwrap();
            assert_eq!((&new["board"], &new["answer"]), (&old["board"], &old["answer"]));
        }
    }
}
