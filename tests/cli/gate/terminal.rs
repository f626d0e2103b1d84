//! What only a person at a terminal sees. Python lends the terminal.

use super::*;

fn on_a_terminal(args: &[&str]) -> Option<String> {
    has_tools("the terminal", &["python3"]).then(|| {
        let script = "import pty, sys; pty.spawn(['sh', '-c', 'stty cols 80 rows 24; exec \"$@\"', '-', *sys.argv[1:]])";
        let mut python = Command::new("python3");
        python.args(["-c", script, BINARY]).args(args).stdin(Stdio::null()).env("TERM", "xterm");
        Ran::from(python.env_remove("NO_COLOR").env_remove("CLICOLOR").output().unwrap()).stdout
    })
}

#[test]
fn moves_says_what_it_expects_instead_of_waiting() {
    let Some(screen) = on_a_terminal(&["moves"]) else { return };
    assert_contains(&screen, "error: expected a board such as ++++");
}

#[test]
fn check_shows_progress_and_colour() {
    let Some(screen) = on_a_terminal(&on_program("check", &["--max-len=2"], &["slow-start"]))
    else {
        return;
    };
    assert_contains(&screen, "/20 boards");
    assert_contains(&screen, "\u{1b}[32mpass");
}

#[test]
fn fuzz_shows_its_rate_and_the_time_left() {
    let Some(screen) = on_a_terminal(&on_program("fuzz", &["--time=300ms"], &["slow-start"]))
    else {
        return;
    };
    assert_contains(&screen, "boards/s, 0s left");
}

#[test]
fn help_and_reports_fit_a_terminal_of_80_columns() {
    let noisy = r#"echo "flip-game: warning: $(seq -s ' ' 50)" >&2; exec "$0" can-win"#;
    let check = ["check", "--problem=can-win", "--max-len=20", "--", "sh", "-c", noisy, BINARY];
    for args in [&["check", "-h"][..], &["fuzz", "--help"], &check] {
        let Some(screen) = on_a_terminal(args) else { return };
        let screen = anstream::adapter::strip_str(&screen).to_string();
        let mut lines = screen
            .split(['\r', '\n'])
            .filter(|line| !line.contains(BINARY) && !line.contains(" boards  "));
        assert!(
            screen.lines().count() > 6 && lines.all(|line| line.trim_end().chars().count() <= 80),
            "{screen}"
        );
    }
}
