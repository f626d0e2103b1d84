//! What a CI job sees: results as they come, a bound on time, annotations.

use super::*;
use std::fs;
use std::io::{BufRead, BufReader};

const WRONG: &str = "\nfn can_win(_: &str) -> bool { false }";

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_result_is_printed_while_an_earlier_path_still_runs_and_that_one_is_named() {
    let sleeps = "fn can_win(_: &str) -> bool { loop { std::thread::park() } }";
    let folder = folder(&[("a.rs", sleeps), ("b.rs", WRONG)]);
    let mut gate = spawn(&["check", "--jobs=2", "--timeout=1h", folder.path().to_str().unwrap()]);
    let (mut first, mut said) = (String::new(), String::new());
    let mut stdout = BufReader::new(gate.stdout.take().unwrap());
    stdout.read_line(&mut first).unwrap();
    assert!(first.starts_with("wrong ") && first.contains("b.rs"), "{first}");
    BufReader::new(gate.stderr.as_mut().unwrap()).read_line(&mut said).unwrap();
    assert!(said.starts_with("still running after 1") && said.ends_with("a.rs\n"), "{said}");

    assert_eq!(interrupt(gate, "TERM").code, 1);
    let rest = std::io::read_to_string(stdout).unwrap();
    let table = &rest[rest.find("verdict").unwrap()..];
    assert!(table.find("a.rs") < table.find("b.rs"), "{table}");
}

#[test]
fn under_pre_commit_arguments_with_no_path_mean_the_whole_repository() {
    let folder = folder(&[("src/a.rs", WRONG), ("b.rs", WRONG)]);
    let hook = |args: &[&str]| {
        let args = [&["check", "--format=json", "--max-len", "1"], args].concat();
        results(finish(command(&args).env("PRE_COMMIT", "1").current_dir(&folder))).len()
    };
    assert_eq!((hook(&["--strict"]), hook(&["--exclude", "src"]), hook(&["src"])), (2, 1, 1));
    assert_eq!(hook(&["--", BINARY, "moves"]), 1);
    finish(command(&["check", "--strict"]).env_remove("PRE_COMMIT")).refused("PATH");
}

#[test]
fn time_bounds_a_candidate_and_says_how_many_boards_were_right() {
    let result = check(&["--time=1s"], &["slow", "flush"]);
    assert_eq!((text(&result["verdict"]), &result["failure"]), ("timeout", &Value::Null));
    assert_contains(
        text(&result["message"]),
        &format!("right answers to {} board", result["cases"]),
    );
    assert_eq!(check(&["--time=1h", "--max-len=3"], &["flushes"])["verdict"], "pass");
}

#[test]
fn annotations_name_the_file_and_line_from_the_root_of_the_repository() {
    let folder = folder(&[
        ("in/a,b:100%.rs", WRONG),
        ("in/c.rb", "\n\ndef can_win(s) end"),
        ("summary", "before\n"),
    ]);
    for (strict, level) in [(None, "warning"), (Some("--strict"), "error")] {
        let mut gate = command(&["check", "--format=github", "--junit=../report.xml", "."]);
        gate.args(strict)
            .current_dir(folder.path().join("in"))
            .env("GITHUB_WORKSPACE", folder.path());
        let ran = finish(gate.env("GITHUB_STEP_SUMMARY", folder.path().join("summary")));
        let commands: Vec<_> = ran.stdout.lines().filter(|line| line.starts_with("::")).collect();
        let [failure, unchecked] = commands[..] else { panic!("{ran:?}") };
        let place = "::error file=in/a%2Cb%3A100%25.rs,line=2,title=flip-game%3A wrong (can-win)::";
        assert!(
            failure.starts_with(place) && failure.contains("%0A  board       ++%0A"),
            "{failure}"
        );
        assert!(unchecked.starts_with(&format!("::{level} file=in/c.rb,line=3,")), "{unchecked}");
    }
    let summary = fs::read_to_string(folder.path().join("summary")).unwrap();
    assert!(summary.starts_with("before\n") && summary.contains(" | can-win | ++ | "), "{summary}");
    assert_contains(&summary, "| unchecked | ");

    let xml = fs::read_to_string(folder.path().join("report.xml")).unwrap();
    let report = roxmltree::Document::parse(&xml).unwrap();
    let suite = report.root_element().first_element_child().unwrap();
    assert!(
        ["time", "timestamp", "hostname"].into_iter().all(|name| suite.has_attribute(name)),
        "{xml}"
    );
    let case = suite.first_element_child().unwrap();
    assert_eq!(
        (case.attribute("file"), case.attribute("line")),
        (Some("./a,b:100%.rs"), Some("2"))
    );
}

#[test]
fn neither_a_name_nor_an_answer_can_start_a_command_or_break_the_table() {
    let name = "a\n::error::name ##[error]|<b>`.rs";
    let source = r###"fn generate_possible_next_moves(_: &str) -> Vec<String> {
        eprintln!("::error::printed\n##[error]printed");
        vec!["::error::one".into(), "::error::two".into(), "##[error]three".into()]
    }"###;
    let folder = folder(&[(name, source), ("b.rs", WRONG)]);
    let mut gate = command(&["check", "--format=github", "."]);
    let ran = finish(gate.current_dir(&folder).env("GITHUB_STEP_SUMMARY", "summary"));
    let (commands, text): (Vec<_>, Vec<_>) =
        ran.stdout.lines().partition(|line| line.trim_start().starts_with("::"));
    assert!(
        commands.len() == 2 && commands.iter().all(|line| line.starts_with("::error file=")),
        "{ran:?}"
    );
    assert!(!text.concat().contains("##["), "{ran:?}");

    let summary = fs::read_to_string(folder.path().join("summary")).unwrap();
    let rows: Vec<_> = summary.lines().skip_while(|line| !line.starts_with('|')).collect();
    assert!(rows.len() == 4 && rows.iter().all(|row| row.matches('|').count() == 6), "{summary}");
    assert!(!summary.contains(['<', '`']), "{summary}");
}

#[test]
fn no_line_of_a_pass_is_an_error_to_the_problem_matcher_of_setup_go() {
    let matcher = regex::bytes::Regex::new(r"(?m-u)^\s*(.+\.go):(?:(\d+):(\d+):)? (.*)").unwrap();
    let script = r#"echo "flip-game: warning: at a.go:1:2: odd" >&2; exec "$1" moves"#;
    let report = |format| {
        run(&["check", format, "--board=+", "--", "sh", "-c", script, "-", BINARY, "x.go"])
            .succeeded()
    };
    assert!(matcher.is_match(report("--format=text").as_bytes()));
    assert!(!matcher.is_match(report("--format=github").as_bytes()));
}

/// The message of the first error annotation, and the line of the log that has the replay.
fn annotation_and_replay(report: &Ran) -> (String, &str) {
    let lines = || report.stdout.lines();
    let annotation = lines().find_map(|line| line.strip_prefix("::error ")).unwrap();
    let message = annotation.split_once("::").unwrap().1.replace("%0A", "\n").replace("%25", "%");
    (message, lines().find(|line| line.starts_with("  replay ")).unwrap())
}

#[test]
fn an_annotation_fits_in_what_the_runner_keeps_and_has_its_replay() {
    let prints = [r#"yes é% | head -n 9000 | tr -d '\n'"#, r#"yes "$(seq -s , 40)" | head -n 500"#];
    for print in prints {
        let script = format!("for n in 1 2 3; do {print}; echo; done >&2; exit 1");
        let report = run(&["check", "--format=github", "--board=++", "--", "sh", "-c", &script]);
        let (message, replay) = annotation_and_replay(&report);
        assert!(report.stdout.len() > 8192 && message.chars().count() <= 4096, "{message}");
        assert_contains(&message, "  board       ++\n");
        assert_contains(&message, replay);
    }
}

#[test]
fn an_annotation_keeps_any_replay_that_fits_and_is_never_too_long() {
    for len in (3900..4100).step_by(4) {
        let argument = "r".repeat(len);
        let report = run(&["check", "--format=github", "--board=++", "--", "false", &argument]);
        let (message, replay) = annotation_and_replay(&report);
        assert!(message.len() <= 4096, "{len}: {}", message.len());
        assert!(replay.len() > 4050 || message.ends_with(&format!("\n{replay}")), "{message}");
    }
}

#[test]
fn a_green_junit_report_goes_when_there_is_no_room_to_replace_it() {
    let folder = folder(&[]);
    let check = |limit: &str| {
        let script = r#"ulimit -f $1; "$0" check --board=++ --junit a.xml -- "$0" moves"#;
        let mut shell = Command::new("sh");
        Ran::from(shell.args(["-c", script, BINARY, limit]).current_dir(&folder).output().unwrap())
    };
    check("1000").succeeded();
    assert!(folder.path().join("a.xml").exists());
    check("0").refused("cannot write a.xml");
    assert!(!folder.path().join("a.xml").exists());
}
