//! What other crates use in their own tests.
//!
//! With the feature of the same name, [`Board`](crate::Board) implements the `Arbitrary` trait of
//! `proptest`, `quickcheck` and `arbitrary`. Those boards have 0 to 500 cells, and mix densities and
//! run lengths. [`BoardUpTo`] gives longer ones. With `proptest`, `strategies::boards` takes a range
//! of lengths. `cargo doc --all-features` shows those items.
//!
//! ```
//! use flip_game::{Board, assert_answer, oracle::next_states as mine};
//!
//! fn is_right(board: Board) {
//!     assert_answer(&board, &mine(board.as_str()));
//! }
//!
//! // proptest
//! proptest::proptest!(|(board: Board)| is_right(board));
//!
//! // quickcheck
//! quickcheck::QuickCheck::new().tests(1000).quickcheck(is_right as fn(Board));
//!
//! // arbitrary, as `libfuzzer_sys::fuzz_target!(|board: Board| is_right(board))` calls it
//! is_right(arbitrary::Unstructured::new(b"bytes from a fuzzer").arbitrary().unwrap());
//! ```

#[cfg(feature = "arbitrary")]
mod arbitrary;
mod conformance;
mod paste;
#[cfg(feature = "quickcheck")]
mod quickcheck;
#[cfg(feature = "proptest")]
pub mod strategies;
mod watchdog;

pub use conformance::{
    Conformance, assert_answer, assert_can_win, assert_conforms, assert_positions,
};

/// The longest board that LeetCode 293 asks, and that the `Arbitrary` implementations make.
pub const MAX_LEN: usize = crate::gate::problem::Problem::NextStates.max_len();

/// A board of up to `CELLS` cells, for frameworks that choose what to generate by its type.
///
/// ```
/// use flip_game::testing::BoardUpTo;
///
/// fn property(BoardUpTo(board): BoardUpTo<8192>) -> bool {
///     board.moves().count() == board.count_moves()
/// }
/// assert!(property(BoardUpTo("+++".parse()?)));
/// # Ok::<(), flip_game::ParseBoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardUpTo<const CELLS: usize>(pub crate::Board);

/// A random board. One in 32 has the least length, and as many the greatest. Of the others, half
/// have any length, and so tend to be long, and half have any order of magnitude.
#[cfg(any(feature = "proptest", feature = "quickcheck"))]
fn draw(lens: std::ops::RangeInclusive<usize>, seed: u64) -> crate::Board {
    use crate::gate::{random::Random, shapes::Shape};

    let random = &mut Random::new(seed, 0);
    // The ends have a stream of their own, so that most stored seeds keep their board.
    let len = match Random::new(seed, 1).below(32) {
        0 => *lens.start(),
        1 => *lens.end(),
        _ if random.one_in(2) => random.between(lens),
        _ => random.magnitude(lens),
    };
    Shape::pick(random).draw(len, random)
}
