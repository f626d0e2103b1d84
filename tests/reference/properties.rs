//! Each law as two tests of its name, one under proptest and one under quickcheck.
//!
//! Both run it on short, middling and long boards. Long boards cost more, so they get one case for
//! each `rarity` of the short ones.

use crate::config;
use crate::laws::{self, Law};
use flip_game::testing::BoardUpTo;
use proptest::prelude::any;
use proptest::test_runner::{Config, TestRunner};
use quickcheck::{Gen, QuickCheck, Testable};

fn run_proptest<const CELLS: usize>(law: Law, rarity: u32) {
    let config = config("proptest-regressions/properties.txt");
    let cases = config.cases.div_ceil(rarity);
    let max_shrink_iters = config.max_shrink_iters() / rarity;
    let mut runner = TestRunner::new(Config { cases, max_shrink_iters, ..config });
    let result = runner.run(&any::<(BoardUpTo<CELLS>, Vec<u8>)>(), |(BoardUpTo(board), bytes)| {
        laws::check(&[law], board.as_str(), &bytes);
        Ok(())
    });
    result.unwrap();
}

fn run_quickcheck(property: impl Testable, rarity: u64) {
    let generator = Gen::from_size_and_seed(100, 293 + rarity);
    QuickCheck::new().rng(generator).tests(256 / rarity).quickcheck(property);
}

/// quickcheck shrinks without a limit, which takes too long on a long board.
#[derive(Clone, Debug)]
struct Unshrunk<const CELLS: usize>(BoardUpTo<CELLS>, Vec<u8>);

impl<const CELLS: usize> quickcheck::Arbitrary for Unshrunk<CELLS> {
    fn arbitrary(generator: &mut Gen) -> Self {
        Self(BoardUpTo::arbitrary(generator), Vec::arbitrary(generator))
    }
}

macro_rules! tests {
    ($($list:ident in $file:ident: [$($law:ident,)*])*) => {$(
        mod $file {$(
            mod $law {
                use super::super::*;

                const LAW: Law = laws::$file::$law;

                #[test]
                fn under_proptest() {
                    run_proptest::<500>(LAW, 1);
                    run_proptest::<5_000>(LAW, 4);
                    run_proptest::<100_000>(LAW, 16);
                }

                #[test]
                fn under_quickcheck() {
                    fn short(board: flip_game::Board, bytes: Vec<u8>) {
                        laws::check(&[LAW], board.as_str(), &bytes);
                    }
                    fn long<const CELLS: usize>(Unshrunk(BoardUpTo(board), bytes): Unshrunk<CELLS>) {
                        short(board, bytes);
                    }
                    run_quickcheck(short as fn(_, _), 1);
                    run_quickcheck(long::<5_000> as fn(_), 4);
                    run_quickcheck(long::<100_000> as fn(_), 16);
                }
            }
        )*}
    )*};
}

with_every_law!(tests);
