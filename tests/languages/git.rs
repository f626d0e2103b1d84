//! Folders that are Git repositories.

use super::*;
use std::fs;

pub fn tests() -> Vec<Trial> {
    tests![
        git: the_variables_that_git_gives_a_hook_hide_no_tracked_file,
        git: a_repository_under_the_folder_has_its_tracked_files_checked_though_it_ignores_them,
        git: git_decides_what_is_ignored_from_the_root_of_the_repository,
        git: the_action_works_as_a_plain_copy_in_a_repository_and_checks_a_command,
    ]
}

const WRONG: &str = "fn can_win(_: &str) -> bool { false }";

fn the_variables_that_git_gives_a_hook_hide_no_tracked_file() {
    let wrong = "fn can_win(s: &str) -> bool { s == \"++\" }";
    let folder = folder(&[(".gitignore", "*.rs"), ("src/kept.rs", wrong)]);
    for args in [&["init", "-q"][..], &["add", "-f", "src/kept.rs"]] {
        assert!(Command::new("git").args(args).current_dir(&folder).status().unwrap().success());
    }
    let git_dir = folder.path().join(".git");
    let variables = [
        ("GIT_DIR", git_dir.to_str().unwrap()),
        ("GIT_WORK_TREE", "."),
        ("GIT_INDEX_FILE", "elsewhere"),
    ];
    for (name, value) in variables {
        let mut gate = command(&["check", "--list", "src"]);
        let listed = finish(gate.current_dir(&folder).env(name, value)).succeeded();
        assert!(listed.starts_with("checked   src/kept.rs:1"), "{name}: {listed}");
    }
}

fn a_repository_under_the_folder_has_its_tracked_files_checked_though_it_ignores_them() {
    let wrong = "fn can_win(s: &str) -> bool { s == \"++\" }";
    let folder =
        folder(&[("in/.gitignore", "*.rs"), ("in/kept.rs", wrong), ("in/loose.rs", wrong)]);
    for args in [&["init", "-q"][..], &["add", "-f", "kept.rs"]] {
        let git = Command::new("git").args(args).current_dir(folder.path().join("in")).status();
        assert!(git.unwrap().success());
    }
    let [result] = results(check_in(&folder, &["--format=json", "."])).try_into().unwrap();
    assert_eq!(result["candidate"], "./in/kept.rs");
}

fn git_decides_what_is_ignored_from_the_root_of_the_repository() {
    let files = ["solutions/old/a.rs", "solutions/kept.gen.rs", "solutions/loose.gen.rs"];
    let folder = folder(&[
        (".gitignore", "solutions/old/\n*.gen.rs"),
        (files[0], WRONG),
        (files[1], WRONG),
        (files[2], WRONG),
    ]);
    for args in [&["init", "-q"][..], &["add", "-f", files[1]]] {
        assert!(Command::new("git").args(args).current_dir(&folder).status().unwrap().success());
    }
    let ran = check_in(&folder, &["--format=json", "solutions"]);
    assert_eq!(listing(&ran), "wrong | solutions/kept.gen.rs | 1 | can-win | can_win | false\n");
}

fn the_action_works_as_a_plain_copy_in_a_repository_and_checks_a_command() {
    let right = include_str!("../solutions/rust/293. Flip Game.rs");
    let folder = folder(&[
        ("mine.rs", right),
        ("tools/gate/action/run", include_str!("../../action/run")),
        ("tools/gate/Cargo.toml", include_str!("../../Cargo.toml")),
        ("tools/gate/Cargo.lock", ""),
        ("tools/gate/src/wrong.rs", "fn can_win(_: &str) -> bool { false }"),
    ]);
    assert!(
        Command::new("git").args(["init", "-q"]).current_dir(&folder).status().unwrap().success()
    );
    let action = |step: &str, args: &str| {
        let mut script = Command::new("bash");
        script
            .args(["tools/gate/action/run", step])
            .current_dir(&folder)
            .env_remove("GITHUB_STEP_SUMMARY");
        script.env("FLIP_GAME_BIN", Path::new(BINARY).parent().unwrap()).env("INPUT_PATHS", ".");
        Ran::from(script.env("INPUT_ARGS", args).output().unwrap()).succeeded()
    };
    let key = action("key", "");
    fs::write(folder.path().join("tools/gate/src/more.rs"), "").unwrap();
    assert_ne!(action("key", ""), key);
    assert_contains(&action("check", "--max-len 3"), "1 passed, 0 failed");
    assert_contains(&action("check", &format!("--max-len 3 -- '{BINARY}' moves")), "pass ");
}
