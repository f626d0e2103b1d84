//! What only a person at a terminal sees. Python lends the terminal.

use super::*;

fn on_a_terminal(args: &[&str]) -> Option<String> {
    has_tools("the terminal", &["python3"]).then(|| {
        let script = "import pty, sys; pty.spawn(sys.argv[1:])";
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
