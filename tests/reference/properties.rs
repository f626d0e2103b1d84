//! Every law under proptest and under quickcheck, on short, middling and long boards.

use crate::config;
use crate::laws::{self, Law};
use flip_game::testing::BoardUpTo;
use proptest::prelude::any;
use proptest::test_runner::{Config, TestRunner};
use quickcheck::{Gen, QuickCheck, Testable};

/// Long boards cost more, so they get one case for each `rarity` of the short ones.
fn under_proptest<const CELLS: usize>(laws: &[Law], rarity: u32) {
    let config = config("proptest-regressions/properties.txt");
    let cases = config.cases.div_ceil(rarity);
    let max_shrink_iters = config.max_shrink_iters() / rarity;
    let mut runner = TestRunner::new(Config { cases, max_shrink_iters, ..config });
    let result = runner.run(&any::<(BoardUpTo<CELLS>, Vec<u8>)>(), |(BoardUpTo(board), bytes)| {
        laws::check(laws, board.as_str(), &bytes);
        Ok(())
    });
    result.unwrap();
}

fn under_quickcheck(property: impl Testable, rarity: u64) {
    let generator = Gen::from_size_and_seed(100, 293 + rarity);
    QuickCheck::new().rng(generator).tests(256 / rarity).quickcheck(property);
}

/// quickcheck shrinks without a limit, which takes too long on a long board.
#[derive(Clone, Debug)]
struct Unshrunk<T>(T);

impl<T: quickcheck::Arbitrary> quickcheck::Arbitrary for Unshrunk<T> {
    fn arbitrary(generator: &mut Gen) -> Self {
        Self(T::arbitrary(generator))
    }
}

macro_rules! properties {
    ($($topic:ident),*) => {$(
        mod $topic {
            use super::*;
            use laws::$topic::LAWS;

            #[test]
            fn the_laws_hold_under_proptest() {
                under_proptest::<500>(LAWS, 1);
                under_proptest::<5_000>(LAWS, 4);
                under_proptest::<100_000>(LAWS, 16);
            }

            #[test]
            fn the_laws_hold_under_quickcheck() {
                fn short(board: flip_game::Board, bytes: Vec<u8>) {
                    laws::check(LAWS, board.as_str(), &bytes);
                }
                fn long<const CELLS: usize>(input: Unshrunk<(BoardUpTo<CELLS>, Vec<u8>)>) {
                    let Unshrunk((BoardUpTo(board), bytes)) = input;
                    short(board, bytes);
                }
                under_quickcheck(short as fn(_, _), 1);
                under_quickcheck(long::<5_000> as fn(_), 4);
                under_quickcheck(long::<100_000> as fn(_), 16);
            }
        }
    )*};
}

properties!(text, answer, moves, iterators, game, checker);
