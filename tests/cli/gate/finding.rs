//! Which functions of a folder are checked, and what is said of the rest.

use super::*;

#[test]
fn each_entry_option_that_an_error_gives_works_when_pasted() {
    let source =
        "const $moves = (s) => ['+'];\nfunction f(s) { return []; }\nfunction f(s) { return [s]; }";
    let folder = folder(&[("293.js", source)]);
    let listed = check_in(&folder, &[".", "--list"]).succeeded();
    let advice = listed.trim().split_once("to check them all, add ").unwrap().1;
    let (all, each) = advice.split_once("; to check one, add ").unwrap();
    let options = [all].into_iter().chain(each.split(" or "));
    let claims = options.map(|option| {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("\"$0\" check . --list {option}"), BINARY]).current_dir(&folder);
        let listed = Ran::from(shell.output().unwrap()).succeeded();
        String::from_iter(
            listed.lines().filter_map(|line| line.strip_prefix("checked   ./293.js:")?.get(..1)),
        )
    });
    assert_eq!(Vec::from_iter(claims), ["123", "1", "2", "3"]);
}

#[test]
fn the_report_says_why_a_function_of_unknown_name_was_checked() {
    let folder = folder(&[("294.rs", "fn over(s: &str) -> bool { !s.contains(\"++\") }")]);
    assert_contains(&check_in(&folder, &["."]).stdout, "it is the only function of its file");
}

#[test]
fn a_missing_compiler_is_an_error_in_a_folder_too() {
    let folder = folder(&[
        ("a.kt", "fun canWin(s: String) = true"),
        ("b.cs", "class A { bool CanWin(string s) => true; }"),
    ]);
    let ran = finish(
        command(&["check", "."]).current_dir(&folder).env("KOTLINC", "gone").env("DOTNET", "gone"),
    );
    assert_eq!(ran.code, 2);
    assert_contains(&ran.stdout, "0 passed, 0 failed, 2 could not be run");
}

#[test]
fn a_copy_of_this_project_is_one_excluded_row_and_a_namesake_is_checked() {
    let wrong = "fn can_win(s: &str) -> bool { s == \"++\" }";
    let ours = include_str!("../../../Cargo.toml").replace('\n', "\r\n");
    let folder = folder(&[
        ("tools/gate/Cargo.toml", &ours),
        ("tools/gate/tests/wrong.rs", wrong),
        ("flip-game/Cargo.toml", "[package]\nname = \"flip-game\"\n"),
        ("flip-game/lib.rs", wrong),
    ]);
    let expected = "\
checked   ./flip-game/lib.rs:1: can_win, for can-win
excluded  ./tools/gate: it is a copy of flip-game itself
";
    assert_eq!(check_in(&folder, &[".", "--list"]).succeeded(), expected);
    assert_contains(
        &check_in(&folder, &["tools/gate", "--list"]).succeeded(),
        "checked   tools/gate/tests",
    );
}

#[test]
fn list_gives_each_fate_with_its_reason_and_runs_no_suite() {
    let source = "fn can_win(s: &str) -> bool { walk(s) }\nfn walk(_: &str) -> bool { loop {} }\n\
                  fn mine(s: &str) -> bool { s == \"++\" }\nfn add(a: u8, b: u8) -> u8 { a + b }";
    let folder = folder(&[("a.rs", source), ("b.rs", source), ("c.rs", "fn main() {}")]);
    let expected = "\
checked   ./a.rs:1: can_win, for can-win
helper    ./a.rs:2: walk is mentioned by another function
unchecked ./a.rs:3: mine may be a solution: --entry mine checks it
other     ./a.rs:4: add is no function of a board
excluded  ./b.rs: --exclude names it
other     ./c.rs: neither its path nor its text names the game: --every-file checks it
";
    assert_eq!(
        check_in(&folder, &[".", "--list", "--strict", "--exclude=b.rs"]).succeeded(),
        expected
    );
    let report = check_in(&folder, &[".", "--list", "--format=json"]).succeeded();
    assert_eq!(serde_json::from_str::<Value>(&report).unwrap()["listed"][1]["fate"], "helper");
    check_in(&folder, &["gone.rs", "--list"]).refused("no such file");
    check_in(&folder, &[".", "--list", "--junit=old.xml"]).refused("--list checks nothing");
}

#[test]
fn every_file_follows_a_link_to_a_students_folder_but_not_round_a_loop() {
    let folder = folder(&[("home/ann/hw.rs", "fn can_win(s: &str) {}"), ("in/.keep", "")]);
    for (link, target) in [("in/ann", "../home/ann"), ("in/again", ".")] {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
    }
    let listed = check_in(&folder, &["in", "--every-file", "--list"]).succeeded();
    assert_eq!(listed, "checked   in/ann/hw.rs:1: can_win, for can-win\n");
}
