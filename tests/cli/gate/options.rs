use super::*;

#[test]
fn named_boards_run_as_they_are_and_in_their_order() {
    let result = check(&["--board", "--", "--board", "--+++", "--board=+++"], &["skips-overlaps"]);
    assert_fails(&result, "wrong", "--+++", "missing");
    assert_eq!(result["cases"], 2);

    let args = on_program("check", &["--format=json", "--cases=-"], &["skips-overlaps"]);
    let file = format!("# saved\r\ns = \"++\"\r\n{}++\r\n", "-".repeat(600));
    let [result] = results(pipe(&args, file)).try_into().unwrap();
    assert_eq!((text(&result["verdict"]), &result["cases"]), ("pass", &2.into()));
}

#[test]
fn a_selection_that_skips_every_case_is_no_pass() {
    let result = check(&["--board=+++", "--max-len=2"], &["flushes"]);
    assert_eq!((text(&result["verdict"]), text(&result["message"])), ("error", "no case ran"));
    let result = check(&["--board=+++", "--board=+", "--max-len=2"], &["flushes"]);
    assert_contains(text(&result["warnings"][0]), "were not run: 1");
    pipe(&on_program("check", &["--cases=-"], &["flushes"]), "# nothing\n")
        .refused("holds no board");
    run(&on_program("check", &["--min-len=501"], &["flushes"])).refused("no case would run");
}

#[test]
fn bad_options_are_refused_with_the_cause() {
    let cases = [
        ("--timeout=0", "above zero"),
        ("--timeout=soon", "such as 500ms"),
        ("--timeout=1e19", "up to a year"),
        ("--memory=512", "such as 512MiB"),
        ("--max-len=99999999999", "from 0 to 1000000"),
        ("--board=+x", "column 2"),
        ("--cases=Cargo.toml", "Cargo.toml: line 1, column 1"),
        ("--entry=f", "cannot be used with"),
        ("--junit=src", "cannot write the JUnit report"),
        (&format!("--board={}", "+".repeat(3000)), "at most 8 MiB"),
    ];
    for (option, reason) in cases {
        run(&on_program("check", &[option], &["flushes"])).refused(reason);
    }
    run(&["check"]).refused("<PATH>");
}

#[test]
fn help_puts_every_option_in_a_group_and_ends_with_examples_that_parse() {
    for subcommand in ["check", "fuzz"] {
        let help = run(&[subcommand, "-h"]).succeeded();
        let ungrouped = help.split("\n\n").find(|part| part.starts_with("Options:")).unwrap();
        assert_eq!(ungrouped.matches("--").count(), 2, "only --help, which names itself: {help}");
        let examples = help.split_once("\nExamples:\n").unwrap().1;
        for example in examples.lines() {
            let words: Vec<_> = example.trim().split("  ").next().unwrap().split(' ').collect();
            let empty = tempfile::tempdir().unwrap();
            let ran = finish(command(&words[1..]).current_dir(&empty).env("PATH", ""));
            assert!(
                words[..2] == ["flip-game", subcommand] && !ran.stderr.contains("Usage:"),
                "{ran:?}"
            );
        }
    }
    assert_contains(&run(&["check", "--help"]).succeeded(), "\n  flip-game check .  ");
}
