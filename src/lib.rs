//! The reference for the Flip Game (LeetCode 293 and 294).
//!
//! A *board* is a string of `+` and `-`. A *move* flips one adjacent `++` to `--` and is named by
//! the index of its first cell. The *answer* for a board lists one *next state* per move.
//!
//! ```
//! let answer = flip_game::generate_possible_next_moves("++++")?;
//! assert_eq!(answer, ["--++", "+--+", "++--"]);
//!
//! let board: flip_game::Board = "++--++".parse()?;
//! assert_eq!(board.moves().collect::<Vec<_>>(), [0, 4]);
//! assert!(!board.can_win());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The rules are stated three times, with no shared logic: by the fast generator on [`Board`], by
//! the naive [`oracle`], and by the [`invariants`].
//!
//! | feature | adds |
//! |---|---|
//! | none | the above, for `no_std` + `alloc` |
//! | `std` | SIMD chosen at run time; `assert_conforms` and the `testing` module |
//! | `proptest`, `quickcheck`, `arbitrary` | boards for that framework; the `testing` module has an example of each |
//! | `cli` (default) | the `flip-game` binary |

#![cfg_attr(not(feature = "std"), no_std)]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

extern crate alloc;

pub mod oracle;

mod board;
mod scan;

mod generator;

pub mod invariants;

mod game;

// The hidden modules are public for the binary, the fuzz targets and the benchmarks. They are no
// part of the API.
#[cfg(feature = "std")]
#[doc(hidden)]
pub mod gate;

#[cfg(feature = "std")]
pub mod testing;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod runner;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod solutions;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use board::{Board, ParseBoardError};
pub use game::{Run, grundy_of_run};
pub use generator::{
    Error, IllegalMove, MAX_EAGER_BYTES, Moves, NextStates, generate_possible_next_moves,
};
#[cfg(feature = "std")]
pub use testing::{assert_answer, assert_can_win, assert_conforms, assert_positions};

#[cfg(all(doctest, feature = "std"))]
#[doc = include_str!("../README.md")]
struct Readme;
