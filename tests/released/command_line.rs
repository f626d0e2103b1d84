//! Flags, exit codes, report fields and stored files.

use serde_json::{Value, json};

pub const BINARY: &str = env!("CARGO_BIN_EXE_flip-game");

/// The exit code and standard output. `SELF` stands for the binary.
pub fn run(words: &str, input: &[u8]) -> (i32, String) {
    let args = words.split(' ').map(|word| if word == "SELF" { BINARY } else { word });
    let output = assert_cmd::Command::new(BINARY).args(args).write_stdin(input).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// Whether `whole` has every field of `part`, with the same value.
pub fn includes(whole: &Value, part: &Value) -> bool {
    match part {
        Value::Object(fields) => fields
            .iter()
            .all(|(name, value)| whole.get(name).is_some_and(|own| includes(own, value))),
        _ => whole == part,
    }
}

#[test]
fn every_flag_is_still_offered() {
    let shared = "--problem --ordered --hard --min-len --max-len --seed --board --cases --timeout \
                  --memory --shrink-time --entry -j, --jobs --format --junit";
    let commands = [
        ("moves", "-i, --input --format"),
        ("can-win", "-i, --input --explain"),
        ("vectors", "--problem --hard"),
        (
            "check",
            "--all --exclude --known-failure --time --strict --list --every-file --exhaustive",
        ),
        ("completions", "bash, elvish, fish, powershell, zsh]"),
        ("check", shared),
        ("fuzz", shared),
        ("fuzz", "--time --max-cases --save"),
    ];
    for (command, flags) in commands {
        let (_, help) = run(&format!("{command} --help"), b"");
        for flag in flags.split(' ') {
            assert!(help.split_whitespace().any(|word| word == flag), "{command} {flag}");
        }
    }
}

#[test]
fn commands_keep_their_output_and_exit_codes() {
    let answers = [
        ("moves +++ --format json", "[\"--+\",\"+--\"]\n"),
        ("moves +++ --format lines", "--+\n+--\n"),
        ("moves +++ --format positions", "0 1\n"),
        ("moves +++ --format count", "2\n"),
        ("can-win +++", "true\n"),
    ];
    for (words, output) in answers {
        assert_eq!(run(words, b""), (0, output.into()));
    }
    let all = "--ordered --hard --min-len 0 --max-len 3 --seed 7 --timeout 9 --memory 1GB \
               --shrink-time 1s -j 1 --format text";
    let codes = [
        (format!("check {all} --problem next-states -- SELF moves"), 0),
        (format!("check {all} --problem can-win -- SELF can-win"), 0),
        (format!("fuzz {all} --time 100ms -- SELF moves"), 0),
        ("check --problem positions --time 1m --board=- -- SELF moves".into(), 0),
        ("check -- SELF can-win".into(), 1),
        ("check -- no-such-command".into(), 2),
        ("moves +x".into(), 2),
    ];
    for (words, code) in codes {
        assert_eq!(run(&words, b"").0, code, "{words}");
    }
}

#[test]
fn the_json_report_keeps_its_fields() {
    let (_, report) = run("check --format json --board=++ -- SELF moves --format count", b"");
    let report: Value = serde_json::from_str(&report).unwrap();
    let released = json!({
        "problem": "next-states", "verdict": "wrong", "cases": 1, "seed": 0, "warnings": [],
        "failure": {
            "board": "++", "after": [], "expected": ["--"], "actual": null, "violations": [],
            "hint": null, "stderr": "", "repeats": true, "located": true, "fully_shrunk": true,
        },
    });
    let result = &report["results"][0];
    assert!(report["version"] == 1 && includes(result, &released), "{report:#}");
    assert!(result["candidate"].as_str().unwrap().ends_with(" moves --format count"));
    assert!(result["message"].is_string() && result["failure"]["replay"].is_string());
}

#[test]
fn a_pass_keeps_its_fields() {
    let (_, report) = run("check --format json --problem can-win --max-len 4 -- SELF can-win", b"");
    let report: Value = serde_json::from_str(&report).unwrap();
    let released = json!({
        "entry": null, "line": null, "verdict": "pass", "known_failure": false, "failure": null,
        "coverage": {
            "min_len": 1, "max_len": 4, "largest_answer": 3, "answer_cap_bytes": null,
            "pattern_width": 4, "games": 4, "pinned_run": 2, "longest_run": 4,
            "harder": { "first_unanswered": null },
        },
    });
    let result = &report["results"][0];
    assert!(includes(result, &released) && result["seconds"].is_number(), "{report:#}");
    let harder = &result["coverage"]["harder"];
    assert!(harder["answered"].is_u64() && harder["total"].is_u64(), "{harder}");
    assert!(includes(&report, &json!({ "skipped": [], "errors": [] })), "{report:#}");
}

#[test]
fn the_github_report_keeps_its_annotations() {
    let (code, report) = run("check --format github --board=++ -- SELF can-win", b"");
    assert!(code == 1 && report.contains("\n::error title="), "{report}");
}

#[test]
fn the_junit_report_keeps_its_elements() {
    let scratch = tempfile::tempdir().unwrap();
    let args = ["check", "--junit=report.xml", "--", BINARY, "can-win"];
    assert_cmd::Command::new(BINARY).args(args).current_dir(&scratch).assert().code(1);
    let xml = std::fs::read_to_string(scratch.path().join("report.xml")).unwrap();
    let report = roxmltree::Document::parse(&xml).unwrap();
    let released = [
        ("testsuites", "name=flip-game tests=1 failures=1 errors=0"),
        ("testsuite", "name=flip-game tests=1 failures=1 errors=0"),
        ("testcase", "classname=next-states"),
        ("failure", "type=wrong"),
    ];
    for (tag, attributes) in released {
        let element = report.descendants().find(|node| node.has_tag_name(tag)).unwrap();
        for (name, value) in attributes.split(' ').map(|pair| pair.split_once('=').unwrap()) {
            assert_eq!(element.attribute(name), Some(value), "{xml}");
        }
    }
}

#[test]
fn every_vector_id_keeps_its_board_and_answer() {
    let files = [
        ("next-states", include_str!("next-states-1.json")),
        ("can-win", include_str!("can-win-1.json")),
        ("can-win --hard", include_str!("can-win-1-8788e31.json")),
        ("positions", include_str!("positions-1-8788e31.json")),
    ];
    for (problem, file) in files {
        let released: Value = serde_json::from_str(file).unwrap();
        let (_, today) = run(&format!("vectors --problem {problem}"), b"");
        let today: Value = serde_json::from_str(&today).unwrap();
        assert!(includes(&today, &json!({"version": 1, "problem": released["problem"]})));
        for old in released["cases"].as_array().unwrap() {
            let cases = today["cases"].as_array().unwrap();
            let new = cases.iter().find(|case| case["id"] == old["id"]).unwrap();
            assert_eq!((&new["board"], &new["answer"]), (&old["board"], &old["answer"]));
            assert!(new["catches"].is_string());
        }
    }
}

#[test]
fn a_saved_board_file_opens_whole() {
    let text = "\u{feff}# saved\r\n++\r\n\"\"\n '+++' # two\rcurrentState = \"++++\"\ns = \"-\"";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [text.as_bytes(), &utf16] {
        assert_eq!(run("moves --format count", file), (0, "1\n0\n2\n3\n0\n".into()));
    }
}
