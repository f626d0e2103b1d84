//! Can-win solvers in Python and JavaScript: slow ones, ones that hang, and the hints.

use super::*;

pub fn tests() -> Vec<Trial> {
    tests![
        python: a_command_that_hangs_or_hoards_on_harder_boards_passes_and_is_told_how_far_it_got,
        python: a_command_that_builds_a_table_on_its_first_call_is_asked_every_harder_board,
        javascript: each_wrong_search_in_javascript_gets_its_hint,
        python: a_quick_solution_file_that_hangs_on_a_legal_board_fails,
        python: a_quick_command_that_buffers_and_hangs_on_a_legal_board_fails,
        python: a_quick_solver_may_be_slow_on_one_board_but_not_wrong_on_one_game,
        python: a_pause_at_the_first_full_board_hides_no_wrong_game,
        python: a_solver_that_answers_the_fullest_boards_and_has_no_time_for_the_rest_passes,
    ]
}

fn a_command_that_hangs_or_hoards_on_harder_boards_passes_and_is_told_how_far_it_got() {
    let stuck = |how: &str| {
        let script = format!(
            "import sys\nG = b'001120311033224052233'\nfor line in sys.stdin:\n    x = 0\n    \
             for run in line.strip()[1:-1].split('-'): x ^= G[len(run)] - 48\n    \
             while line.count('++') > 24: {how}\n    print('true' if x else 'false')"
        );
        let options = ["check", "--problem=can-win", "--min-len=60", "--memory=100MB", "--"];
        let result = result_of(&[&options[..], &["python3", "-c", &script]].concat());
        assert_eq!(result["verdict"], "pass", "{result:#}");
        assert_contains(text(&result["message"]), "the first board without an answer is");
    };
    std::thread::scope(|scope| {
        scope.spawn(|| stuck("__import__('time').sleep(1)"));
        stuck("sys.path.append(b'x' * 2**20)");
    });
}

fn a_command_that_builds_a_table_on_its_first_call_is_asked_every_harder_board() {
    let script = "import sys, time\nG = None\nfor line in sys.stdin:\n    x = 0\n    \
                  for run in line.strip()[1:-1].split('-'):\n        \
                  if len(run) < 2: continue\n        \
                  G = G or time.sleep(0.5) or b'001120311033224052233'\n        \
                  x ^= G[len(run)] - 48\n    print('true' if x else 'false')";
    let result = result_of(&["check", "--problem=can-win", "--", "python3", "-c", script]);
    let harder = &result["coverage"]["harder"];
    assert_eq!((text(&result["verdict"]), &harder["answered"]), ("pass", &harder["total"]));
}

fn each_wrong_search_in_javascript_gets_its_hint() {
    let script = "tests/candidates/wrong_searches.js";
    let names = Ran::from(Command::new("node").arg(script).output().unwrap()).succeeded();
    assert_eq!(names.lines().count(), 28);
    for name in names.lines() {
        let options = ["check", "--problem=can-win", "--max-len=17", "--shrink-time=0", "--"];
        let result = result_of(&[&options[..], &["node", script, name]].concat());
        let hint = &result["failure"]["hint"];
        match name.starts_with("no hint") {
            true => assert!(result["verdict"] == "wrong" && hint.is_null(), "{result:#}"),
            false => assert_contains(text(hint), name),
        }
    }
}

/// Checks a table of values in Python, with `fault` after it, as a file or a command that buffers.
fn check_table(fault: &str, as_a_file: bool, options: &[&str]) -> Value {
    let source = format!(
        "import sys, time\ndef canWin(s):\n    x, runs = 0, [len(r) for r in s.split('-') if r[1:]]\n    \
         for run in runs: x ^= int('001120311033224052233'[run])\n    {fault}\n    return x != 0\n\
         if __name__ == '__main__':\n    \
         for line in sys.stdin: print(str(canWin(line.strip()[1:-1])).lower())\n"
    );
    let folder = folder(&[("table.py", &source)]);
    let candidate: &[&str] =
        if as_a_file { &["table.py"] } else { &["--problem=can-win", "--", "python3", "table.py"] };
    let mut gate =
        command(&[&["check", "--format=json", "--shrink-time=0"], options, candidate].concat());
    results(finish(gate.env_remove("PYTHONUNBUFFERED").current_dir(&folder))).remove(0)
}

fn assert_a_hang_fails(as_a_file: bool) {
    let fault = "while len(runs) > 11 and max(runs) > 2: time.sleep(1)";
    let result = check_table(fault, as_a_file, &["--min-len=60", "--timeout=700ms"]);
    assert_eq!(result["verdict"], "timeout", "{result:#}");
    assert!(text(&result["failure"]["board"]).matches("-++").count() >= 11);
}

fn a_quick_solution_file_that_hangs_on_a_legal_board_fails() {
    assert_a_hang_fails(true);
}

fn a_quick_command_that_buffers_and_hangs_on_a_legal_board_fails() {
    assert_a_hang_fails(false);
}

fn a_quick_solver_may_be_slow_on_one_board_but_not_wrong_on_one_game() {
    for as_a_file in [true, false] {
        let result = check_table("if runs == [2] * 20: time.sleep(1.5)", as_a_file, &[]);
        assert_eq!(result["verdict"], "pass", "{result:#}");
        let fault = "if sorted(runs) == [3, 6, 7, 11, 14]: return x == 0";
        assert_eq!(check_table(fault, as_a_file, &[])["verdict"], "wrong");
    }
}

fn a_solver_that_answers_the_fullest_boards_and_has_no_time_for_the_rest_passes() {
    for as_a_file in [true, false] {
        let result =
            check_table("if sum(runs) > 20: time.sleep(0.005)", as_a_file, &["--min-len=60"]);
        assert_eq!(result["verdict"], "pass", "{result:#}");
        assert_contains(text(&result["message"]), "(cut short)");
    }
}

fn a_pause_at_the_first_full_board_hides_no_wrong_game() {
    let fault = "if sum(runs) > 44 and not hasattr(sys, 'table'): sys.table = time.sleep(0.6)\n    \
                 if sorted(runs) == [3, 6, 7, 11, 14]: return x == 0";
    for as_a_file in [true, false] {
        let result = check_table(fault, as_a_file, &["--min-len=60"]);
        assert_eq!(result["verdict"], "wrong", "{result:#}");
    }
}
