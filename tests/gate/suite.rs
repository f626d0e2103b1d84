use crate::{faults, next_states};
use flip_game::Board;
use flip_game::gate::problem::Problem;
use flip_game::gate::scope::{MAX_ANSWER_BYTES, Scope};
use flip_game::gate::shapes::{every_board, joined, lone_run, padded, pluses};
use flip_game::gate::suite::fresh;
use std::collections::{BTreeSet, HashMap, HashSet};

#[test]
fn a_board_is_padded_on_both_sides() {
    let board = joined(&[3, 1, 2]);
    assert_eq!(padded(&board, 2, 13).as_str(), "--+++-+-++---");
    assert_eq!(padded(&board, 2, 0).as_str(), "--+++-+-++");
}

#[test]
fn the_next_states_suite_holds_what_it_promises() {
    let all: Vec<Board> = next_states().boards().collect();
    assert!(all[..32_766].iter().cloned().eq(every_board(1..=14)));
    let all: HashSet<Board> = all.into_iter().collect();
    for len in 15..=500 {
        assert!(all.contains(&pluses(len)) && all.contains(&lone_run(len, 0..0)), "{len}");
    }
    for len in [31, 32, 33, 63, 64, 65, 255, 256, 257, 499, 500] {
        assert!((0..len - 1).all(|at| all.contains(&lone_run(len, at..at + 2))), "{len}");
    }
}

#[test]
fn the_can_win_suite_has_the_worst_cases_only_when_hard() {
    let boards =
        |hard| Scope { hard, ..Scope::new(Problem::CanWin) }.boards().collect::<HashSet<_>>();
    let (default, hard) = (boards(false), boards(true));
    assert!(every_board(1..=13).chain((1..=20).map(pluses)).all(|board| default.contains(&board)));
    assert!(hard.contains(&joined(&[20, 20, 15])) && !default.contains(&joined(&[20, 20, 15])));
    assert!(default.iter().chain(&hard).all(|board| board.runs().all(|run| run.len <= 20)));
}

#[test]
fn every_length_of_the_scope_is_asked_and_no_other() {
    for problem in Problem::ALL {
        for (min_len, max_len) in
            [(0, 0), (0, 3), (1, 1), (14, 17), (15, 15), (60, 70), (4095, 4097)]
        {
            let scope = Scope { min_len, max_len, ..Scope::new(problem) };
            let lens: BTreeSet<_> = scope.boards().map(|board| board.len()).collect();
            assert!(lens.into_iter().eq(min_len..=max_len), "{scope:?}");
            for board in scope.boards().chain(fresh::batch(&scope, 0)) {
                assert!(
                    scope.allows(&board) && problem.answer_bytes(&board) <= MAX_ANSWER_BYTES,
                    "{scope:?}"
                );
            }
        }
    }
}

#[test]
fn a_scope_allows_only_its_lengths_and_what_is_fair() {
    let short = Scope { min_len: 2, max_len: 3, ..next_states() };
    assert_eq!([1, 2, 3, 4].map(|len| short.allows(&pluses(len))), [false, true, true, false]);
    let long = Scope { max_len: 5000, ..next_states() };
    assert_eq!([2895, 2896].map(|len| long.allows(&pluses(len))), [true, false]);

    let can_win = |hard, max_len| Scope { hard, max_len, ..Scope::new(Problem::CanWin) };
    let allowed =
        |scope: Scope| [&[20][..], &[20, 20], &[21]].map(|runs| scope.allows(&joined(runs)));
    assert_eq!(allowed(can_win(false, 100)), [true, false, false]);
    assert!(can_win(false, 60).allows(&joined(&[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3])));
    assert_eq!(allowed(can_win(true, 60)), [true, true, false]);
    assert_eq!(allowed(can_win(true, 61)), [true, true, true]);
}

#[test]
fn answers_are_capped_from_the_first_length_that_can_pass_8_mib() {
    let is_capped = |max_len| Scope { max_len, ..next_states() }.is_capped();
    assert_eq!([500, 2895, 2896].map(is_capped), [false, false, true]);
    let exactly = Scope { max_len: (1 << 20) + 1, ..Scope::new(Problem::Positions) };
    assert!(!exactly.is_capped());
}

#[test]
fn only_can_win_has_harder_boards_and_only_legal_ones_that_are_not_all_asked() {
    let can_win = Scope::new(Problem::CanWin);
    let without = [
        next_states(),
        Scope { max_len: 13, ..can_win },
        Scope { min_len: 61, max_len: 100, ..can_win },
    ];
    for scope in without {
        assert_eq!(scope.harder_boards(Scope::FIXED_SET), [], "{scope:?}");
    }
}

#[test]
fn a_batch_takes_boards_until_their_cost_reaches_the_budget() {
    // A line costs 64, the answer 4 states of 8 bytes, and each cell 5.
    let cost = 64 + 4 * 8 + 5 * 5;
    for (budget, boards) in [(1, 1), (100 * cost, 100), (100 * cost + 1, 101), (usize::MAX, 200)] {
        let batch = next_states().batch(&mut std::iter::repeat_n(pluses(5), 200), budget);
        assert_eq!(batch.len(), boards);
    }
}

#[test]
fn the_words_for_a_suite_name_its_lengths_and_say_where_they_are_a_sample() {
    let words = |min_len, max_len| Scope { min_len, max_len, seed: 7, ..next_states() }.coverage();
    let with = "with edge cases and random boards (seed 7)";
    assert_eq!(words(0, 14), "every board of 0 to 14 cells");
    assert_eq!(words(2, 15), format!("every board of 2 to 14 cells, the length 15 {with}"));
    assert_eq!(words(8195, 8328), format!("every length from 8195 to 8328 {with}"));
    let sampled = Scope { min_len: 9000, max_len: 9200, seed: 7, ..next_states() };
    let asked = BTreeSet::from_iter(sampled.boards().map(|board| board.len())).len();
    assert_eq!(words(9000, 9200), format!("{asked} lengths from 9000 to 9200 {with}"));
}

/// The offsets at which a board has two or more runs within 12 cells and no other, and whether some
/// such board starts, and some ends, with a run.
fn clusters(boards: impl Iterator<Item = Board>) -> (BTreeSet<usize>, [bool; 2]) {
    let (mut offsets, mut at_the_ends) = (BTreeSet::new(), [false; 2]);
    for board in boards.filter(|board| board.len() > 55 && board.runs().count() > 1) {
        let (first, last) = (board.moves().next().unwrap(), board.moves().last().unwrap());
        if last - first <= 10 {
            offsets.insert(first);
            at_the_ends[0] |= first == 0;
            at_the_ends[1] |= last + 2 == board.len();
        }
    }
    (offsets, at_the_ends)
}

#[test]
fn the_suite_and_campaigns_put_several_runs_at_each_end_and_at_every_offset() {
    for problem in [Problem::NextStates, Problem::CanWin] {
        let (offsets, at_the_ends) = clusters(Scope::new(problem).boards());
        assert!((0..=problem.max_len() - 5).all(|at| offsets.contains(&at)), "{problem:?}");
        assert_eq!(at_the_ends, [true; 2]);

        let scope = Scope { min_len: 60, max_len: 60, ..Scope::new(problem) };
        let batches = [5, 6, 8, 9, 10, 11, 12].into_iter();
        let (offsets, at_the_ends) =
            clusters(batches.flat_map(|index| fresh::batch(&scope, index)));
        assert!((0..=55).all(|at| offsets.contains(&at)), "{problem:?}: {offsets:?}");
        assert_eq!(at_the_ends, [true; 2]);
    }
}

#[test]
fn two_boards_of_the_suite_with_other_moves_collide_under_any_polynomial_hash_of_32_bits() {
    let boards = Vec::from_iter(next_states().boards().filter(|board| board.len() == 256));
    for base in [3_u32, 31, 33, 131, 65_599, 16_777_619] {
        let step = |hash: u32, &cell: &u8| hash.wrapping_mul(base).wrapping_add(cell.into());
        let mut by_hash = HashMap::new();
        let collides = |board: &Board| {
            let hash = board.as_bytes().iter().fold(0, step);
            let earlier = by_hash.entry(hash).or_insert(board.clone());
            earlier.moves().ne(board.moves())
        };
        assert!(boards.iter().any(collides), "{base}");
    }
}

#[test]
fn a_campaign_begins_with_the_farthest_move_and_the_longest_run_whose_answer_fits() {
    let scope = Scope { min_len: 2000, max_len: 3000, ..next_states() };
    let first = fresh::batch(&scope, 0);
    assert!(first[0].moves().eq([0, 2998]));
    assert_eq!(first[1], pluses(2895));
    assert!(scope.allows(&pluses(2895)) && !scope.allows(&pluses(2896)));
}

#[test]
fn a_campaign_may_ask_the_empty_board_and_its_echoes() {
    let boards = fresh::batch(&Scope { min_len: 0, max_len: 0, ..next_states() }, 3);
    assert!(!boards.is_empty() && boards.iter().all(Board::is_empty));
}

#[test]
fn a_marathon_has_dense_boards_of_up_to_64_cells() {
    let marathon = fresh::batch(&Scope { min_len: 64, max_len: 64, ..next_states() }, 7);
    assert!(marathon.iter().any(|board| board.count_moves() > 16));
}

#[test]
fn a_scan_that_skips_a_kind_of_block_and_loses_the_pair_across_its_seam_is_caught() {
    let mut boards = Vec::from_iter(next_states().boards().map(String::from));
    // Only a board with a pair across a seam can show these faults.
    boards.retain(|board| faults::moves(board).iter().any(|at| at % 8 == 7));
    let mut missed = faults::of_next_states();
    missed.retain(|fault| fault.family == "skipped blocks");
    assert_eq!(missed.len(), 88);
    missed.retain(|fault| {
        let mut solve = (fault.make)();
        boards.iter().all(|board| solve(board) == faults::moves(board))
    });
    assert_eq!(Vec::from_iter(missed.iter().map(|fault| &fault.name)), [""; 0]);
}
