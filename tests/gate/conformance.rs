//! Closures, right and wrong, through the whole gate.

mod offsets;
mod printed;

use crate::wrong::{WRONG, right};
use crate::{WRONG_CAN_WIN, board, check, next_states};
use flip_game::gate::outcome::Outcome;
use flip_game::gate::problem::{Answer, Problem};
use flip_game::gate::scope::Scope;
use flip_game::testing::Conformance;
use flip_game::{assert_answer, assert_conforms, oracle};
use std::panic::{AssertUnwindSafe, catch_unwind};

pub fn report_of(test: impl FnOnce()) -> String {
    *catch_unwind(AssertUnwindSafe(test)).expect_err("it passed").downcast().unwrap()
}

fn assert_found(outcome: Outcome, verdict: &str, smallest: &str, hint: &str, name: &str) {
    assert_eq!(outcome.verdict().name(), verdict, "{name}");
    let failure = outcome.diagnosis().unwrap();
    assert_eq!(failure.shrunk.failure.boards, [board(smallest)], "{name}");
    assert!(failure.shrunk.repeats && failure.shrunk.finished, "{name}");
    assert_eq!(
        failure.hint.map(|given| given.contains(hint)),
        (!hint.is_empty()).then_some(true),
        "{name}: {:?}",
        failure.hint
    );
}

#[test]
fn each_wrong_solution_gets_its_verdict_smallest_board_and_hint() {
    for wrong in WRONG {
        let outcome = check(&next_states(), |s| Answer::States((wrong.solve)(s)));
        assert_found(outcome, wrong.verdict, &wrong.smallest_board(), wrong.hint, wrong.name);
    }
}

#[test]
fn each_rule_of_thumb_for_can_win_is_caught_on_its_smallest_board() {
    for (solve, smallest, hint) in WRONG_CAN_WIN {
        let outcome = check(&Scope::new(Problem::CanWin), |s| Answer::Wins(solve(s)));
        assert_found(outcome, "wrong", smallest, hint, smallest);
    }
}

#[test]
fn right_solutions_pass_in_any_order_unless_order_is_required() {
    let reversed = |s: &str| right(s).into_iter().rev().collect();
    Conformance::new().max_len(140).assert_next_states(reversed);
    Conformance::new().ordered().min_len(0).max_len(40).seed(7).assert_next_states(right);
    Conformance::new().max_len(24).assert_can_win(oracle::can_win);
    Conformance::new().hard().min_len(95).max_len(100).assert_can_win(|s| board(s).can_win());

    let report = report_of(|| Conformance::new().ordered().assert_next_states(reversed));
    assert!(
        report.contains("board       +++\n") && report.contains("breaks      left-to-right\n"),
        "{report}"
    );
}

#[test]
fn a_wrong_closure_panics_with_the_report() {
    let report = report_of(|| assert_conforms(|s| right(s).into_iter().take(1).collect()));
    let expected = "wrong closure: 1 of 2 states is missing\n  board       +++\n  missing     +--\n               ^^\n  \
                    breaks      count\n  hint        only the first move is made\n";
    let paste = "  replay      let board = String::from(\"+++\");\n              \
                 flip_game::assert_answer(&board.parse().unwrap(), &next_states(&board));\n";
    assert!(report.starts_with(&format!("{expected}{paste}")), "{report}");
    assert!(
        report.ends_with(".min_len(0).max_len(500).seed(0).assert_next_states(next_states);\n")
    );
}

/// The report on a can-win solution that is wrong on one board, without its headline and replay.
fn explanation(wrong_on: &str) -> String {
    let solve = |s: &str| board(s).can_win() != (s == wrong_on);
    let report = report_of(|| Conformance::new().max_len(8).assert_can_win(solve));
    let lines = report.lines().skip(4).take_while(|line| !line.starts_with("  replay"));
    lines.map(|line| format!("\n{line}")).collect()
}

#[test]
fn a_wrong_false_shows_the_winning_next_state() {
    let expected = "
  why         this move wins, since it leaves the other player a lost board
  move        +--+
               ^^";
    assert_eq!(explanation("++++"), expected);
}

#[test]
fn a_wrong_true_shows_the_reply_to_each_of_the_first_moves_or_that_there_is_no_move() {
    let expected = "
  why         after each move, the other player has a reply that wins
  move        --+++
              ^^
  reply       ----+
                ^^
  move        +--++
               ^^
  reply       +----
                 ^^
  move        ++--+
                ^^
  reply       ----+
              ^^
              and 1 more move";
    assert_eq!(explanation("+++++"), expected);
    let expected = "\n  why         there is no move, and whoever cannot move has lost";
    assert_eq!(explanation("+-+"), expected);
}

#[test]
fn a_panic_in_the_closure_is_a_crash_with_its_message_and_place() {
    let report = report_of(|| {
        assert_conforms(|s| if s.contains("-++") { panic!("oh no") } else { right(s) })
    });
    assert!(report.starts_with(&format!("crash closure: panicked at {}:", file!())), "{report}");
    assert!(report.contains(" oh no\n  board       -++\n"), "{report}");
}

#[test]
fn the_empty_board_is_required_unless_the_lengths_start_at_1() {
    let solve = |s: &str| if s.is_empty() { panic!("no first cell") } else { right(s) };
    let report = report_of(|| assert_conforms(solve));
    assert!(report.contains("board       \"\" (empty)"), "{report}");
    assert!(report.contains("no first or last cell") && !report.contains("unsigned"), "{report}");
    let wins = |s: &str| s.is_empty() || board(s).can_win();
    assert!(report_of(|| Conformance::new().assert_can_win(wins)).contains("(empty)"));
    Conformance::new().min_len(1).max_len(4).assert_next_states(solve);
}

#[test]
fn lengths_that_select_nothing_are_refused() {
    let report = report_of(|| Conformance::new().min_len(501).assert_next_states(right));
    assert_eq!(report, "min_len 501 is above max_len 500");
}

#[test]
fn one_answer_is_judged_and_a_long_board_is_elided_around_the_difference() {
    assert_answer(&board("+++"), &["+--", "--+"]);
    let long = board(&format!("{0}++{0}", "-".repeat(200)));
    let report = report_of(|| assert_answer(&long, &[""; 0]));
    let (left, right) = ("-".repeat(30), "-".repeat(28));
    let expected = format!(
        "  board       ...{left}++{right}...\n              (402 cells, shown from 170)\n  \
         missing     ...{left}--{right}...\n{}^^\n",
        " ".repeat(14 + 3 + 30)
    );
    let paste = r#"let board = [&*"-".repeat(200), "++", &*"-".repeat(200)].concat();"#;
    for part in ["  whole board -{200}++-{200}\n", &expected, paste] {
        assert!(report.contains(part), "{report}");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_closure_that_hangs_has_its_board_named_though_the_harness_captures_output() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};
    if std::env::var_os("HANGS").is_some() {
        assert_conforms(|s| {
            if s == "+-++" {
                loop {
                    std::thread::park()
                }
            } else {
                right(s)
            }
        });
    }
    let mut again = Command::new(std::env::current_exe().unwrap());
    again.args(["--ignored", "a_closure_that_hangs"]).env("HANGS", "yes");
    let mut child = again.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let (lines, first) = std::sync::mpsc::channel();
    let stderr = BufReader::new(child.stderr.take().unwrap());
    std::thread::spawn(move || lines.send(stderr.lines().next()));
    let line = first.recv_timeout(std::time::Duration::from_secs(120));
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(line.unwrap().unwrap().unwrap().ends_with("on the board \"+-++\""));
}
