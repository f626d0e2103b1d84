//! Closures that mind where in memory their board is.

use super::report_of;
use crate::board;
use crate::faults::moves;
use flip_game::gate::problem::Problem;
use flip_game::gate::scope::Scope;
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

/// The boards that a right generator is asked at an odd address, which only the sample has.
fn sample_for_a_generator(conformance: Conformance) -> Vec<String> {
    let mut sample = Vec::new();
    conformance.assert_positions(|s| {
        if offset_of(s) == 1 {
            sample.push(s.to_owned());
        }
        moves(s)
    });
    sample
}

fn sample_for_a_solver(conformance: Conformance) -> Vec<String> {
    let mut sample = Vec::new();
    conformance.assert_can_win(|s| {
        if offset_of(s) == 1 {
            sample.push(s.to_owned());
        }
        board(s).can_win()
    });
    sample
}

#[test]
fn a_generator_meets_a_pair_in_every_head_and_tail_and_few_other_moves() {
    let sample = sample_for_a_generator(Conformance::new().min_len(140).max_len(280));
    let sparse = Vec::from_iter(sample.iter().filter(|s| s.matches('+').count() < 40));
    assert_eq!(HashSet::<_>::from_iter(sparse.iter().map(|s| s.len())), (140..=268).collect());
    assert_eq!(sample.len(), sparse.len() + 3, "moves take time, so only three boards are dense");
    for s in &sparse {
        assert!(s.starts_with("++") && s.ends_with("++"), "{s}");
        assert!(!s[128..s.len() - 2].contains('+'), "{s}");
    }
    for cell in 2..128 {
        let cells = HashSet::<_>::from_iter(sparse.iter().map(|s| s.as_bytes()[cell]));
        assert_eq!(cells.len(), 2, "cell {cell} is always the same");
    }
}

#[test]
fn a_solver_meets_a_lone_move_at_both_ends_of_each_length_and_at_each_cell() {
    let sample = sample_for_a_solver(Conformance::new().min_len(61).max_len(190));
    assert_eq!(HashSet::<_>::from_iter(&sample).len(), sample.len(), "a board comes twice");
    assert!(sample.iter().all(|s| moves(s).len() <= 1), "a search would be slow");
    let asked: HashSet<_> = sample.iter().filter_map(|s| Some((s.len(), s.find("++")?))).collect();
    let at_the_ends = (61..=189).flat_map(|len| [(len, 0), (len, len - 2)]);
    assert_eq!(asked, at_the_ends.chain((0..188).map(|at| (189, at))).collect());
}

#[test]
fn a_quick_solver_meets_harder_boards_too_in_half_as_many_calls_as_they_all_took() {
    let sample = sample_for_a_solver(Conformance::new().max_len(30));
    let scope = Scope { max_len: 30, ..Scope::new(Problem::CanWin) };
    let all = scope.harder_boards(Scope::FIXED_SET).len();
    let sampled = sample.iter().filter(|s| moves(s).len() > 2).count();
    assert!(sample.iter().any(|s| moves(s).len() > 20));
    assert!(sampled * 64 <= all / 2 + 64, "{sampled} of {all}");
}

#[test]
fn a_check_of_tiny_boards_alone_has_them_all_at_an_odd_address() {
    for max_len in 0..=3 {
        let tiny = Conformance::new().max_len(max_len);
        let all = (2 << max_len) - 1;
        assert_eq!(sample_for_a_generator(tiny.clone()).len(), all);
        assert_eq!(sample_for_a_solver(tiny).len(), all);
    }
}

#[test]
fn a_failure_at_an_offset_comes_without_the_warnings_of_a_pass() {
    let positions = |s: &str| if s.is_empty() { vec![0] } else { loses_the_seam(s, 8) };
    let report = report_of(|| Conformance::new().min_len(1).max_len(4).assert_positions(positions));
    assert!(report.contains("at offset 7") && !report.contains("empty board"), "{report}");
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
fn a_board_that_is_longer_than_a_page_ends_at_the_end_of_one_too() {
    let mut ends = HashSet::new();
    Conformance::new().min_len(5000).max_len(5000).assert_can_win(|s| {
        ends.insert((s.as_ptr().addr() + s.len()) % 4096);
        board(s).can_win()
    });
    assert!((4096 - 32..4096).chain(0..32).all(|end| ends.contains(&end)));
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
