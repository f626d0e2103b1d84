use super::*;
use serde_json::json;

#[test]
fn the_json_report_has_the_documented_fields() {
    let ran = run(&on_program("check", &["--format=json"], &["skips-overlaps"]));
    let quoted = |path: &str| shell_words::quote(path).into_owned();
    let candidate = format!("{} skips-overlaps", quoted(&PROGRAM));
    let expected = json!({"version": 1, "skipped": [], "errors": [], "results": [{
        "entry": null, "line": null, "known_failure": false,
        "candidate": candidate, "problem": "next-states", "verdict": "wrong", "cases": 14, "seed": 0,
        "coverage": {
            "min_len": 1, "max_len": 3, "largest_answer": 1, "answer_cap_bytes": null,
            "pattern_width": 2, "games": null, "pinned_run": null, "longest_run": null, "harder": null,
            "exhaustive": null,
        },
        "warnings": [], "message": "1 of 2 states is missing",
        "failure": {
            "board": "+++", "after": [], "expected": ["--+", "+--"], "actual": ["--+"],
            "violations": ["count"], "hint": "overlapping pairs are skipped",
            "replay": format!("{} check --board=+++ -- {candidate}", quoted(BINARY)),
            "stderr": "", "repeats": true, "fully_shrunk": true, "located": true,
        },
    }]});
    let mut report: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert!(report["results"][0].as_object_mut().unwrap().remove("seconds").unwrap().is_f64());
    assert_eq!(report, expected);
    assert_eq!((ran.code, ran.stderr.as_str()), (1, ""));
}

#[test]
fn the_replay_can_be_pasted_whatever_the_arguments_and_options() {
    let awkward = "it's \"$HOME\" `x` {a,b}! \\n *";
    let multiline = format!("{awkward}\t\u{1b}é");
    let cases: [(&[&str], &[&str], &str); 4] = [
        (&["--ordered", "--timeout=1500ms", "--memory=1GB"], &["reversed", ""], "left to right"),
        (&[], &["says", awkward], awkward),
        (&[], &["says", &multiline], &multiline),
        (&[], &["reads-one-line"], "without an answer"),
    ];
    for (options, mode, message) in cases {
        let first = check(options, mode);
        let replay =
            text(&first["failure"]["replay"]).replacen(" check ", " check --format=json ", 1);
        assert!(!replay.contains(char::is_control));
        let again = results(Command::new("sh").args(["-c", &replay]).output().unwrap().into());
        assert_contains(text(&again[0]["message"]), message);
        assert_eq!(again[0]["failure"], first["failure"]);
    }
}

#[test]
fn a_candidates_text_stays_text_in_every_report() {
    let scratch = tempfile::tempdir().unwrap();
    let junit = scratch.path().join("new folder/report.xml");
    let mode = ["hostile", "\u{1b}[2J\n<&\u{ffff}"];
    let plain = run(&on_program("check", &["--junit", junit.to_str().unwrap()], &mode)).stdout;
    let json = run(&on_program("check", &["--format=json"], &mode)).stdout;
    let xml = std::fs::read_to_string(&junit).unwrap();
    for report in [&plain, &json, &xml] {
        assert!(
            !report.contains(|c: char| c.is_control() && c != '\n' || c >= '\u{fffe}'),
            "{report:?}"
        );
        assert!(!report.contains("some other board") && !report.contains("\n::error"));
        assert_contains(report, "::error::on +-+");
    }
    let document = roxmltree::Document::parse(&xml).unwrap();
    let failure = document.descendants().find(|node| node.has_tag_name("failure")).unwrap();
    assert_eq!((failure.attribute("type"), failure.text()), (Some("wrong"), Some(plain.as_str())));
}

#[test]
fn colour_is_for_terminals_or_on_request() {
    let args = on_program("check", &["--board=++"], &["flushes"]);
    assert!(run(&args).succeeded().starts_with("pass "));
    let forced = finish(command(&args).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR"));
    assert!(forced.stdout.starts_with("\u{1b}[1m\u{1b}[32mpass"));
}

#[test]
fn junit_replaces_an_earlier_report_and_nothing_else() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let args = on_program(
        "check",
        &["--board=++", "--junit", file.path().to_str().unwrap()],
        &["flushes"],
    );
    for _ in 0..2 {
        run(&args).succeeded();
        assert_contains(&std::fs::read_to_string(file.path()).unwrap(), r#"tests="1""#);
    }
    std::fs::write(file.path(), "class Solution: ...").unwrap();
    run(&args).refused("would be lost");
    assert_eq!(std::fs::read_to_string(file.path()).unwrap(), "class Solution: ...");
}

#[test]
fn a_reader_that_leaves_early_does_not_turn_a_failure_into_success() {
    let mut gate = spawn(&on_program("check", &[], &["never-moves"]));
    drop(gate.stdout.take());
    assert_eq!(gate.wait().unwrap().code(), Some(1));
}

#[test]
fn vectors_prints_the_committed_files() {
    assert!(run(&["vectors"]).succeeded() == include_str!("../../vectors/next-states.json"));
    assert!(
        run(&["vectors", "--problem=can-win"]).succeeded()
            == include_str!("../../vectors/can-win.json")
    );
}

#[test]
fn the_exit_code_and_every_report_agree_and_no_green_one_is_left_behind() {
    let both = "fn can_win(s: &str) -> bool { s.contains(\"++\") }\n\
                fn generate_possible_next_moves(_: &str) -> Vec<String> { vec![] }";
    let folder = folder(&[("empty/a.txt", ""), ("both.rs", both)]);
    let junit = folder.path().join("report.xml");
    let cases = [
        ("empty", 2, 0, "no solution file in empty"),
        ("both.rs --board=- --known-failure=no.rs", 2, 2, "no.rs matches no file"),
        ("both.rs --board=++ --known-failure=no.rs", 1, 2, "no.rs matches no file"),
        ("both.rs --min-len=100 --max-len=99", 2, 2, "no case would run"),
        ("both.rs --min-len=100 --shrink-time=0", 1, 2, "no case would run"),
        ("gone.rs --known-failure=gone.rs", 2, 1, "gone.rs matches no file"),
        ("both.rs --cases=gone.txt", 2, 0, "gone.txt"),
        ("both.rs --exclude=[z-a]", 2, 0, "--exclude"),
    ];
    let check = |options: &str| {
        std::fs::write(&junit, r#"<testsuites errors="0"/>"#).unwrap();
        let mut gate = command(&["check", "--format=json", "--junit=report.xml"]);
        let ran = finish(gate.args(options.split(' ')).current_dir(&folder));
        (ran, std::fs::read_to_string(&junit).unwrap())
    };
    for (options, code, results, error) in cases {
        let (ran, xml) = check(options);
        let report: Value = serde_json::from_str(&ran.stdout).unwrap();
        assert_eq!(
            (ran.code, report["results"].as_array().unwrap().len()),
            (code, results),
            "{ran:?}"
        );
        for said in [&ran.stderr, &xml, text(&report["errors"][0])] {
            assert_contains(said, error);
        }
        assert!(!xml.contains(r#"errors="0""#), "{xml}");
    }
    assert_contains(&check("both.rs --no-such-flag").1, "the run did not finish");
}

#[test]
fn the_text_report_names_what_is_unchecked_and_counts_each_skip() {
    let folder = folder(&[("a.rb", "def can_win(s) end"), ("b.rb", "def can_win(s) end")]);
    for (option, refusal) in [("--seed=0", ""), ("--strict", ", which --strict refuses")] {
        let ran = check_in(&folder, &[".", "--exclude=b.rb", option]);
        let [unchecked, totals] = ran.stdout.lines().collect::<Vec<_>>()[..] else {
            panic!("{ran:?}")
        };
        assert!(unchecked.starts_with("unchecked ./a.rb:1: no language is known"), "{unchecked}");
        let skips = format!("2 skipped (1 unchecked{refusal}, 1 excluded)");
        assert_eq!(
            totals,
            format!("0 passed, 0 failed, 0 could not be run, {skips}, and the run has an error")
        );
    }
}

#[test]
fn the_text_report_names_each_function_that_a_comment_skips() {
    let folder = folder(&[("294.rs", "// flip-game: skip\nfn can_win(s: &str) -> bool { true }")]);
    let report = check_in(&folder, &["."]).stdout;
    assert_contains(&report, "excluded ./294.rs:2: can_win is marked flip-game: skip\n");
}
