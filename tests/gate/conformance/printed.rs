//! What a check of a closure prints, seen from outside its process.

use crate::board;
use crate::wrong::right;
use flip_game::assert_conforms;
use flip_game::testing::Conformance;
use std::process::Command;

/// Runs this module's test `name` again in a child process, with `flags` for its harness. There it
/// does `work`, and here it gets all that the child printed.
fn printed_by(name: &str, flags: &[&str], work: impl FnOnce()) -> String {
    if std::env::var_os("IS_THE_CHILD").is_some() {
        work();
        std::process::exit(0);
    }
    let mut child = Command::new(std::env::current_exe().unwrap());
    child.arg(format!("conformance::printed::{name}")).args(flags);
    child.env("IS_THE_CHILD", "yes").env_remove("RUST_TEST_NOCAPTURE");
    let output = child.output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[track_caller]
fn assert_holds(printed: &str, parts: &[&str]) {
    for part in parts {
        assert!(printed.contains(part), "{part:?} is not in:\n{printed}");
    }
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "only a debug build checks `get_unchecked`")]
fn an_unchecked_read_past_the_end_leaves_its_message_line_and_board() {
    const LINE: u32 = line!() + 3;
    fn next_states(board: &str) -> Vec<String> {
        // SAFETY: none, on purpose. A debug build ends the process before the read.
        let after = |at: usize| unsafe { *board.as_bytes().get_unchecked(at + 2) };
        std::hint::black_box(board.find("-+").map(after));
        right(board)
    }
    let printed = printed_by("an_unchecked_read", &[], || assert_conforms(next_states));
    let place = format!("printed.rs:{LINE}:");
    assert_holds(&printed, &["unsafe precondition", &place, "the process on the board \"-+\","]);
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "only a debug build checks alignment")]
fn a_misaligned_load_leaves_its_board_and_offset() {
    fn next_states(board: &str) -> Vec<String> {
        if board.len() >= 4 {
            // SAFETY: none, on purpose. A debug build ends the process before the read.
            std::hint::black_box(unsafe { *board.as_ptr().cast::<u32>() });
        }
        right(board)
    }
    let check = || Conformance::new().max_len(4).assert_next_states(next_states);
    let printed = printed_by("a_misaligned_load", &[], check);
    assert_holds(&printed, &["misaligned pointer", "on the board \"++++\", at offset 1 from"]);
}

#[test]
fn a_panic_that_ends_the_process_during_shrinking_is_not_kept_quiet() {
    const LINE: u32 = line!() + 2;
    extern "C" fn cannot_unwind() {
        panic!("the last straw");
    }
    let mut has_been_wrong = false;
    let next_states = |board: &str| {
        if has_been_wrong && board == "-+" {
            cannot_unwind();
        }
        has_been_wrong |= board.len() == 9;
        if board.len() == 9 { vec![board.into()] } else { right(board) }
    };
    let printed = printed_by("a_panic_that_ends", &[], || assert_conforms(next_states));
    let place = format!("printed.rs:{LINE}:");
    assert_holds(&printed, &["the last straw", &place, "the process on the board \"-+\","]);
}

#[test]
fn the_first_panic_is_printed_and_those_of_shrinking_are_not() {
    let mut panics = 0;
    let next_states = |board: &str| {
        panics += usize::from(board.len() > 5);
        assert!(board.len() <= 5, "panic number {panics}.");
        right(board)
    };
    let printed = printed_by("the_first_panic", &[], || assert_conforms(next_states));
    assert_holds(&printed, &["panic number 1.", "crash closure: "]);
    // The other is the last one, in the report.
    assert_eq!(printed.matches("panic number").count(), 2, "{printed}");
}

#[test]
fn a_stack_overflow_leaves_the_name_of_the_test() {
    fn endless(board: &str) -> Vec<String> {
        let states = if std::hint::black_box(true) { endless(board) } else { right(board) };
        std::hint::black_box(&states).clone()
    }
    let flags = ["--test-threads=2"];
    let printed = printed_by("a_stack_overflow", &flags, || assert_conforms(endless));
    assert_holds(&printed, &["leaves_the_name_of_the_test'", "has overflowed its stack"]);
}

#[test]
fn long_can_win_boards_without_long_runs_get_a_warning() {
    let printed = printed_by("long_can_win_boards", &["--nocapture"], || {
        let long = Conformance::new().min_len(70).max_len(70);
        long.assert_can_win(|s| board(s).can_win());
        long.hard().assert_can_win(|s| board(s).can_win());
    });
    assert_eq!(printed.matches("no run of over 20 pluses").count(), 1, "{printed}");
}

#[test]
fn a_solver_that_is_cut_short_is_told_in_rust_how_to_require_more() {
    let slow_on_full_boards = |s: &str| {
        // No required board has so many moves, and a sleep is never shorter than it is told to be.
        if board(s).count_moves() > 30 {
            std::thread::sleep(std::time::Duration::from_millis(150));
        }
        board(s).can_win()
    };
    let check = || Conformance::new().assert_can_win(slow_on_full_boards);
    let printed = printed_by("a_solver_that_is_cut_short", &["--nocapture"], check);
    assert_holds(&printed, &["(cut short)", ".exhaustive()"]);
    assert!(!printed.contains("--exhaustive"), "{printed}");
}
