//! What only a person at a terminal sees. Python lends the terminal.

use super::*;

pub fn tests() -> Vec<Trial> {
    tests![
        python: moves_says_what_it_expects_instead_of_waiting,
        python: check_shows_progress_and_colour,
        python: fuzz_shows_its_rate_and_the_time_left,
        python: help_and_reports_fit_a_terminal_of_80_columns,
        python: the_marks_under_a_long_state_are_under_the_cells_that_changed,
    ]
}

fn on_a_terminal(args: &[&str]) -> String {
    let script = "import pty, sys; pty.spawn(['sh', '-c', 'stty cols 80 rows 24; exec \"$@\"', '-', *sys.argv[1:]])";
    let mut python = Command::new("python3");
    python.args(["-c", script, BINARY]).args(args).stdin(Stdio::null()).env("TERM", "xterm");
    Ran::from(python.env_remove("NO_COLOR").env_remove("CLICOLOR").output().unwrap()).stdout
}

fn moves_says_what_it_expects_instead_of_waiting() {
    let screen = on_a_terminal(&["moves"]);
    assert_contains(&screen, "error: expected a board such as ++++");
}

fn check_shows_progress_and_colour() {
    let screen = on_a_terminal(&on_program("check", &["--max-len=2"], &["slow-start"]));
    assert_contains(&screen, "/20 boards");
    assert_contains(&screen, "\u{1b}[32mpass");
}

fn fuzz_shows_its_rate_and_the_time_left() {
    let screen = on_a_terminal(&on_program("fuzz", &["--time=300ms"], &["slow-start"]));
    assert_contains(&screen, "boards/s, 0s left");
}

/// What the terminal shows in the end, line by line, without the progress that was wiped.
fn lines_on_a_terminal(args: &[&str]) -> Vec<String> {
    let screen = anstream::adapter::strip_str(&on_a_terminal(args)).to_string();
    screen.lines().map(|line| line.rsplit('\r').next().unwrap().trim_end().into()).collect()
}

fn help_and_reports_fit_a_terminal_of_80_columns() {
    let noisy = r#"echo "flip-game: warning: $(seq -s ' ' 50)" >&2; exec "$0" can-win"#;
    let garbage = r#"seq -s '	' 50 >&2; printf '["%0200d", "\\u2212%060d"]\n' 0 0"#;
    let (long, wide) =
        (format!("--board=--{}", "+".repeat(300)), format!("--board={:->60}", "+++++"));
    let missing = format!("{0}/{0}.py", "a".repeat(60));
    let runs: [&[&str]; 10] = [
        &["check", "--list", "tests/repository"],
        &["check", "-h"],
        &["check", "--help"],
        &["fuzz", "--help"],
        &["check", "--problem=can-win", "--max-len=20", "--", "sh", "-c", noisy, BINARY],
        &["check", &long, "--", "sh", "-c", garbage],
        &["check", "--problem=can-win", &wide, "--", "echo", "true"],
        &on_program("check", &[&long], &["skips-overlaps"]),
        &["check", &missing, "gone.py", "--known-failure=gone.py", "--strict"],
        &["moves", "--input", &missing],
    ];
    for args in runs {
        let lines = lines_on_a_terminal(args);
        let mut ours = lines.iter().filter(|line| !line.starts_with("  replay"));
        assert!(lines.len() > 1 && ours.all(|line| line.chars().count() <= 80), "{lines:#?}");
    }
}

fn the_marks_under_a_long_state_are_under_the_cells_that_changed() {
    let board = format!("--board={0}++{0}", "+-".repeat(100));
    let lines = lines_on_a_terminal(&on_program("check", &[&board], &["never-moves"]));
    let missing = lines.iter().position(|line| line.starts_with("  missing")).unwrap();
    let board = lines.iter().find(|line| line.starts_with("  board")).unwrap();
    let at = lines[missing + 1].find("^^").unwrap();
    assert_eq!((&board[at..at + 2], &lines[missing][at..at + 2]), ("++", "--"));
}
