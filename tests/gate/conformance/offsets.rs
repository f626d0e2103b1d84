//! Closures that mind where in memory their board is.

use super::report_of;
use crate::board;
use crate::faults::moves;
use flip_game::testing::Conformance;
use std::collections::HashSet;

fn offset_of(board: &str) -> usize {
    board.as_ptr().addr() % 64
}

/// `board` cut at the first address that is a multiple of `block`.
fn head_and_body(board: &str, block: usize) -> (&str, &str) {
    board.split_at(board.as_ptr().align_offset(block).min(board.len()))
}

/// Forgets the pair whose second cell is the first of the aligned body.
fn loses_the_seam(board: &str, block: usize) -> Vec<usize> {
    let head = head_and_body(board, block).0.len();
    moves(board).into_iter().filter(|at| at + 1 != head).collect()
}

#[track_caller]
fn assert_starts(report: &str, start: &str) {
    assert!(report.starts_with(start), "{report}");
}

#[test]
fn every_short_length_comes_at_every_offset() {
    let mut seen = HashSet::new();
    Conformance::new().assert_positions(|board| {
        seen.insert((offset_of(board), board.len()));
        moves(board)
    });
    for len in (0..=130).chain([500]) {
        assert!((0..64).all(|offset| seen.contains(&(offset, len))), "{len}");
    }
}

#[test]
fn a_lost_pair_after_an_unaligned_head_is_shrunk_to_one_pair_and_its_offset() {
    for block in [8, 16, 32, 64] {
        let report =
            report_of(|| Conformance::new().assert_positions(|s| loses_the_seam(s, block)));
        let expected = format!(
            "wrong closure: the only move is missing; it fails at offset {} from a 64-byte \
             boundary, and not at 0\n  board       ++\n",
            block - 1
        );
        assert_starts(&report, &expected);
    }
}

#[test]
fn a_fault_at_any_one_offset_is_caught_in_a_generator_and_in_a_solver() {
    for offset in [0, 1, 16, 37, 62] {
        let said = format!("it fails at offset {offset} from");
        let positions = |s: &str| match offset_of(s) == offset {
            true => moves(s).into_iter().filter(|&at| at != 40).collect(),
            false => moves(s),
        };
        let report = report_of(|| Conformance::new().assert_positions(positions));
        let smallest = format!("  board       {}++  (42 cells)\n", "-".repeat(40));
        assert!(report.contains(&said) && report.contains(&smallest), "{report}");
    }
    let can_win = |s: &str| match offset_of(s) {
        53 => {
            let (head, body) = head_and_body(s, 64);
            board(head).grundy() != board(body).grundy()
        }
        _ => board(s).can_win(),
    };
    let report = report_of(|| Conformance::new().max_len(20).assert_can_win(can_win));
    assert!(report.contains("offset 53 from") && report.contains(" ----------++"), "{report}");
}

#[test]
fn offsets_are_varied_where_every_board_is_long() {
    let long = Conformance::new().min_len(3000).max_len(3000);
    let report = report_of(|| long.assert_positions(|s| loses_the_seam(s, 32)));
    assert!(report.contains("from a 64-byte boundary"), "{report}");
}

/// Whether a load of `width` bytes from the last cell of `board` would leave its page.
fn ends_near_a_page_end(board: &str, width: usize) -> bool {
    (board.as_ptr().addr() + board.len() - 1) % 4096 + width > 4096
}

#[test]
fn a_fault_on_the_path_for_the_end_of_a_page_is_caught_and_named() {
    for width in [8, 16, 64] {
        let positions = |s: &str| match ends_near_a_page_end(s, width) {
            true => moves(s).into_iter().filter(|at| at + 2 < s.len()).collect(),
            false => moves(s),
        };
        let report = report_of(|| Conformance::new().max_len(40).assert_positions(positions));
        let offset = 4096 - width.min(34);
        let said =
            format!("page, as at offset {offset} from a 4096-byte boundary\n  board       ++\n");
        assert!(report.contains(&said), "{report}");
    }
}

#[test]
fn code_that_is_careful_at_both_edges_of_a_page_still_shows_its_usual_path() {
    let positions = |s: &str| match ends_near_a_page_end(s, 256) || s.as_ptr().addr() % 4096 < 256 {
        true => moves(s),
        false => loses_the_seam(s, 16),
    };
    let report = report_of(|| Conformance::new().max_len(40).assert_positions(positions));
    assert!(report.contains("offset 15 from a 64-byte boundary"), "{report}");
}

/// The byte `distance` from the start of `board`, which may be outside it.
fn byte_at(board: &str, distance: isize) -> u8 {
    // SAFETY: none, on purpose. This is the fault under test, and the gate owns what is read.
    unsafe { board.as_ptr().offset(distance).read_volatile() }
}

#[test]
fn a_read_past_either_end_finds_a_plus_and_is_named() {
    let past_the_end = |s: &str| {
        let is_pair = |&at: &usize| [at, at + 1].map(|at| byte_at(s, at as isize)) == *b"++";
        (0..s.len()).filter(is_pair).collect()
    };
    let before_the_start = |s: &str| {
        board(s).can_win() || s.starts_with('+') && byte_at(s, -1) == b'+' && s.len() == 1
    };
    let reports = [
        report_of(|| Conformance::new().assert_positions(past_the_end)),
        report_of(|| Conformance::new().assert_can_win(before_the_start)),
    ];
    for report in reports {
        let expected = "; it reads outside the board, where there are pluses\n  board       +  (1";
        assert!(report.contains(expected) && !report.contains("at offset"), "{report}");
    }
}

#[test]
fn a_closure_that_fails_only_now_and_then_is_not_said_to_mind_the_offset() {
    let mut calls = 0;
    let positions = |s: &str| {
        calls += usize::from(s == "++");
        if s == "++" && calls % 20 != 0 { Vec::new() } else { moves(s) }
    };
    let report = report_of(|| Conformance::new().assert_positions(positions));
    assert_starts(&report, "wrong closure: the only move is missing\n");
}

#[test]
fn the_rust_of_a_failure_puts_the_board_at_its_offset_and_fails_again() {
    fn positions(board: &str) -> Vec<usize> {
        loses_the_seam(board, 16)
    }
    /// Runs the statements, which must be those that `$report` gives.
    macro_rules! as_given_in {
        ($report:expr, $($code:tt)*) => {{
            let squeezed = |text: &str| text.split_whitespace().collect::<String>();
            let given = squeezed(&format!("replay {} //", stringify!($($code)*)));
            assert!(squeezed(&$report).contains(&given), "{}", $report);
            report_of(|| { $($code)* })
        }};
    }
    let report = report_of(|| Conformance::new().assert_positions(positions));
    #[expect(clippy::needless_borrow, reason = "the report's call serves a `String` too")]
    let again = as_given_in!(report,
        let cells = String::from("++");
        let mut memory = "+".repeat(cells.len() + 12288);
        let start = memory.as_ptr().align_offset(4096) + 1039;
        memory.replace_range(start..start + cells.len(), &cells);
        let board = &memory[start..start + cells.len()];
        flip_game::assert_positions(&board.parse().unwrap(), &positions(&board));
    );
    assert_starts(&again, "wrong answer for a board of 2 cells: the only move is missing");
}
