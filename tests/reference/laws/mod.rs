//! The specification of the core: a law for every public item, each stated once.
//!
//! A law is a function that panics unless it holds. It takes the text of a board, of any size, and
//! whatever else it needs from [`Choices`]. `properties.rs` runs the laws under proptest and
//! quickcheck, `scale.rs` where a narrow integer would wrap, and `fuzz/` under libFuzzer.
//!
//! Where a law's work grows faster than the length, it does less on a long board:
//!
//! - An answer is built only if it has at most 2 MiB or two states, and `next_states` is followed for
//!   4 MiB at a step. Single tests go on to an answer of 1 GiB, and to the 65,539th state.
//! - Past 10,000 cells, `apply` and `undo` are tried at some indexes, and only some of the visitor's
//!   states are compared whole.
//! - The checker gets at most 128 KiB of an answer, or two states. Past 2^20 cells it gets one damage
//!   a board.
//! - Minimax gets at most seven moves, and the definition of the value is tried up to 1,000 cells.

pub mod answer;
pub mod checker;
pub mod game;
pub mod iterators;
pub mod moves;
pub mod text;

mod choices;
pub mod layout;
pub mod plain;

pub use choices::Choices;
use flip_game::Board;

pub type Law = fn(&str, &mut Choices);

/// Hands the one list of the laws to another macro. The fuzz corpus knows a law by its place here.
macro_rules! with_every_law {
    ($receiver:ident) => {
        $receiver! {
            TEXT in text: [
                only_cells_parse_and_the_first_stranger_is_named,
                every_conversion_round_trips,
                a_board_is_formatted_as_its_text,
                boards_compare_and_hash_as_their_texts,
            ]
            ANSWER in answer: [
                every_state_has_the_same_length,
                every_state_changes_exactly_two_positions,
                states_come_left_to_right,
                the_count_equals_the_number_of_windows,
                states_are_distinct,
                the_generator_equals_the_oracle,
                the_oracle_takes_a_stranger_for_a_minus,
                mirroring_a_board_mirrors_its_answer,
                a_minus_between_two_boards_splits_the_answer,
                an_answer_past_the_limit_is_refused,
            ]
            MOVES in moves: [
                the_moves_are_the_windows,
                the_visitor_sees_each_move_with_its_state,
                the_visitor_stops_at_the_first_error,
                apply_and_undo_take_exactly_the_legal_moves,
                any_sequence_of_applies_and_undos_is_followed,
            ]
            ITERATORS in iterators: [
                moves_agree_with_a_vec,
                next_states_agree_with_a_vec,
                runs_agree_with_a_vec,
                winning_moves_agree_with_a_vec,
            ]
            GAME in game: [
                the_value_is_the_xor_of_the_values_of_the_runs,
                the_value_is_the_least_that_no_move_leads_to,
                the_solver_equals_minimax,
            ]
            CHECKER in checker: [
                a_damaged_answer_gives_exactly_its_violations,
            ]
        }
    };
}

/// A constant for the laws of each file, and `ALL` for those constants.
macro_rules! lists {
    ($($list:ident in $file:ident: [$($law:ident,)*])*) => {
        $(pub const $list: &[Law] = &[$($file::$law),*];)*
        pub const ALL: &[&[Law]] = &[$($list),*];
    };
}

with_every_law!(lists);

/// Holds the core to each of `laws` on one board. The choices are read from `bytes`.
pub fn check(laws: &[Law], text: &str, bytes: &[u8]) {
    let choices = &mut Choices::new(bytes);
    for law in laws {
        law(text, choices);
    }
}

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}
