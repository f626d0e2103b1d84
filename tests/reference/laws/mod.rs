//! The specification of the core: a law for every public item, each stated once.
//!
//! A law is a function that panics unless it holds. It takes the text of a board, of any size, and
//! whatever else it needs from [`Choices`]. `properties.rs` runs the laws under proptest and
//! quickcheck, `scale.rs` where a narrow integer would wrap, and `fuzz/` under libFuzzer.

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

pub const ALL: [&[Law]; 6] =
    [text::LAWS, answer::LAWS, moves::LAWS, iterators::LAWS, game::LAWS, checker::LAWS];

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
