//! The script behind `action.yml`. `.ci/recipes` lets it build for real, inside a workspace.

use super::*;
use std::fs;
use std::os::unix::fs::PermissionsExt;

#[test]
fn the_action_takes_paths_and_arguments_as_text_and_builds_nothing_once_cached() {
    let wrong = "fn can_win(_: &str) -> bool { false }";
    let folder = folder(&[
        ("293. Flip Game/a b.rs", wrong),
        ("more/c.rs", wrong),
        ("most/d.rs", wrong),
        ("cache/empty", ""),
    ]);
    let action = |step: &str, paths: &str, args: &str| {
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/action/run"));
        script
            .arg(step)
            .current_dir(&folder)
            .env("CARGO", "false")
            .env_remove("GITHUB_STEP_SUMMARY");
        script
            .env("FLIP_GAME_BIN", folder.path().join("cache"))
            .env("GITHUB_PATH", folder.path().join("path"));
        Ran::from(script.env("INPUT_PATHS", paths).env("INPUT_ARGS", args).output().unwrap())
    };
    assert_ne!(action("build", "", "").code, 0);
    std::os::unix::fs::symlink(BINARY, folder.path().join("cache/flip-game")).unwrap();
    action("build", "", "").succeeded();
    assert!(fs::read_to_string(folder.path().join("path")).unwrap().ends_with("cache\n"));
    assert!(action("key", "", "").succeeded().starts_with("key=flip-game-"));

    let ran = action(
        "check",
        "293. Flip Game\nmore most\n",
        "--known-failure '*a b.rs'\n--exclude most --exclude '$(touch ran)'",
    );
    assert_contains(&ran.stdout, "::error file=more/c.rs,line=1,");
    assert_contains(&ran.stdout, "1 failed, 0 could not be run, 1 known to fail, 1 skipped");
    assert!(ran.code == 1 && !folder.path().join("ran").exists());
    assert_eq!(action("check", "more", "--max-len 1").code, 0);
    let globs = action("check", "293. Flip Game/*.rs\nmo*/c.rs **/d.rs", "--max-len 1");
    assert_contains(&globs.succeeded(), "3 passed");
    assert_contains(&action("check", "more *.go", "--max-len 1").stdout, "cannot read *.go");
    assert_ne!(action("check", "more", "--max-len 1 'unclosed").code, 0);
}

/// Runs `script` with `tool` in place of the program of that name.
fn with_stand_in(name: &str, tool: &str, script: &mut Command) -> Ran {
    let folder = folder(&[(name, &format!("#!/bin/sh\n{tool}"))]);
    fs::set_permissions(folder.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
    script.env("PATH", path).env("FLIP_GAME_BIN", folder.path()).output().unwrap().into()
}

#[test]
fn the_actions_arguments_are_the_words_that_a_shell_would_read() {
    let texts = [
        r#""a \"b\" \\ \c \$d" e\ f \'"#,
        r#"'' a"" "" 'b\'c"#,
        "a # don't\n#\n  b#c '#'d ''#e # f",
        "'two\nlines' joined\\\nup \\\n \"in\\\nquotes\"\t'*' é",
    ];
    for args in texts {
        let mut script = Command::new("action/run");
        script.arg("check").env("INPUT_PATHS", "src").env("INPUT_ARGS", args);
        let given = with_stand_in("flip-game", r#"shift 4; printf '[%s]' "$@""#, &mut script);
        let words = shell_words::split(args).unwrap();
        assert_eq!(given.succeeded(), format!("[{}]", words.join("][")), "{args}");
    }
}

#[test]
fn a_campaign_on_our_own_code_names_the_target_whose_binaries_it_runs() {
    let cargo = r#"if [ "$2" = build ]; then echo "$@"; exit 1; fi"#;
    let ran = with_stand_in("cargo", cargo, Command::new("fuzz/campaign").args(["1", "entries"]));
    let rustc = Ran::from(Command::new("rustc").arg("--print=host-tuple").output().unwrap());
    assert_contains(&ran.stdout, &format!("--target {} ", rustc.stdout.trim()));
}
