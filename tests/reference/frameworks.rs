//! The boards that other crates get from proptest, quickcheck and arbitrary.

use crate::board;
use flip_game::Board;
use flip_game::testing::{BoardUpTo, strategies::boards};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};
use std::ops::RangeInclusive;

fn runner() -> TestRunner {
    TestRunner::new(Config {
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(1),
        ..Config::default()
    })
}

fn shrunk<S: Strategy>(strategy: S, fails: impl Fn(S::Value) -> bool) -> S::Value {
    let test = |value| if fails(value) { Err(TestCaseError::fail("planted")) } else { Ok(()) };
    match runner().run(&strategy, test) {
        Err(TestError::Fail(_, value)) => value,
        other => panic!("the planted fault was not found: {other:?}"),
    }
}

fn crosses_a_seam(board: &Board) -> bool {
    board.moves().any(|at| at % 64 == 63)
}

fn assert_mixed(sample: impl Iterator<Item = Board>) {
    let sample: Vec<_> = sample.take(1000).collect();
    let count =
        |wanted: &dyn Fn(&str) -> bool| sample.iter().filter(|b| wanted(b.as_str())).count();
    assert!(count(&|text| text.contains(&"+".repeat(64))) >= 20);
    assert!(count(&|text| text.contains(&"-".repeat(64))) >= 20);
    assert!(count(&|text| text.contains("+-+-+")) >= 20);
    assert!(count(&|text| text.len() < 8) >= 20);
    assert_eq!(count(&|text| text.len() > 500), 0);
}

#[test]
fn every_framework_mixes_long_runs_long_gaps_noise_and_short_boards() {
    let mut runner = runner();
    assert_mixed(std::iter::repeat_with(|| {
        any::<Board>().new_tree(&mut runner).unwrap().current()
    }));

    let mut g = quickcheck::Gen::from_size_and_seed(100, 1);
    assert_mixed(std::iter::repeat_with(|| quickcheck::Arbitrary::arbitrary(&mut g)));

    let bytes = prop::collection::vec(any::<u8>(), 0..40);
    assert_mixed(std::iter::repeat_with(|| {
        let bytes = bytes.new_tree(&mut runner).unwrap().current();
        arbitrary::Unstructured::new(&bytes).arbitrary().unwrap()
    }));
}

/// Each end must come up once in a hundred boards.
#[track_caller]
fn assert_has_both_ends(lens: RangeInclusive<usize>, draw: impl FnMut() -> Board) {
    let sample: Vec<Board> = std::iter::repeat_with(draw).take(2000).collect();
    for end in [*lens.start(), *lens.end()] {
        let count = sample.iter().filter(|board| board.len() == end).count();
        assert!(count >= 20, "{count} of 2000 boards have {end} cells");
    }
}

#[test]
fn proptest_and_quickcheck_often_give_both_ends_of_a_range_of_lengths() {
    let mut runner = runner();
    for lens in [0..=500, 100..=3000] {
        let strategy = boards(lens.clone());
        assert_has_both_ends(lens, || strategy.new_tree(&mut runner).unwrap().current());
    }
    let mut g = quickcheck::Gen::from_size_and_seed(100, 1);
    assert_has_both_ends(0..=500, || quickcheck::Arbitrary::arbitrary(&mut g));
    assert_has_both_ends(0..=900, || {
        <BoardUpTo<900> as quickcheck::Arbitrary>::arbitrary(&mut g).0
    });
}

#[test]
fn proptest_shrinks_in_length_and_content_within_the_range() {
    assert_eq!(shrunk(any::<Board>(), |b| crosses_a_seam(&b)).as_str(), "-".repeat(63) + "++");
    assert_eq!(shrunk(any::<Board>(), |b| b.as_str().contains("++-+-+")), board("++-+-+"));
    assert_eq!(shrunk(boards(6..=99), |b| b.as_str().ends_with("++")), board("----++"));
    let pair = shrunk(any::<(Board, Board)>(), |(a, b)| a.count_moves() > 0 && b.count_moves() > 1);
    assert_eq!(pair, (board("++"), board("+++")));
}

#[test]
fn quickcheck_shrinks_in_length_and_content() {
    let mut failing = board(&"+++-+".repeat(90));
    while let Some(smaller) = quickcheck::Arbitrary::shrink(&failing).find(crosses_a_seam) {
        failing = smaller;
    }
    assert_eq!(failing.as_str(), "-".repeat(63) + "++");
}

#[test]
fn arbitrary_reads_each_byte_as_a_few_cells_or_a_run() {
    let input = arbitrary::Unstructured::new(&[0b1_011, 0, 0x81, 0xc3]);
    assert_eq!(arbitrary::Arbitrary::arbitrary_take_rest(input), Ok(board("++---++++")));
}

/// The most bytes that `T` says that it takes.
fn most_bytes<T: for<'a> arbitrary::Arbitrary<'a>>() -> usize {
    T::size_hint(0).1.expect("bolero needs a bound")
}

/// The bytes that `T` takes from `input`.
fn bytes_taken<T: for<'a> arbitrary::Arbitrary<'a>>(input: &[u8]) -> usize {
    let mut rest = arbitrary::Unstructured::new(input);
    rest.arbitrary::<T>().unwrap();
    input.len() - rest.len()
}

#[test]
fn arbitrary_takes_no_more_bytes_than_its_size_hint_says() {
    for len in [0, 1, 90, 256, 5000, 70_000] {
        for input in [0, 1, 0x55, 0xfe].map(|byte| vec![byte; len]) {
            assert!(bytes_taken::<Board>(&input) <= most_bytes::<Board>());
            assert!(bytes_taken::<BoardUpTo<4>>(&input) <= most_bytes::<BoardUpTo<4>>());
            assert!(bytes_taken::<BoardUpTo<3000>>(&input) <= most_bytes::<BoardUpTo<3000>>());
        }
    }
}

#[test]
fn arbitrary_can_spell_every_cell_of_the_longest_board_within_its_size_hint() {
    let input = [&[0b1_010101; 84][..], &[84]].concat();
    assert!(input.len() <= most_bytes::<Board>());
    assert_eq!(arbitrary::Unstructured::new(&input).arbitrary(), Ok(board(&"+-".repeat(250))));
}

#[test]
fn random_bytes_within_the_size_hint_often_give_the_shortest_and_the_longest_board() {
    let mut runner = runner();
    let bytes = prop::collection::vec(any::<u8>(), 0..=most_bytes::<Board>());
    assert_has_both_ends(0..=500, || {
        let bytes = bytes.new_tree(&mut runner).unwrap().current();
        arbitrary::Unstructured::new(&bytes).arbitrary().unwrap()
    });
}

#[test]
fn every_framework_gives_boards_past_500_cells_on_request() {
    type Long = BoardUpTo<3000>;
    assert_eq!(shrunk(any::<Long>(), |long| long.0.len() >= 1024).0.len(), 1024);

    let mut g = quickcheck::Gen::from_size_and_seed(100, 1);
    let lens = (0..200).map(|_| <Long as quickcheck::Arbitrary>::arbitrary(&mut g).0.len());
    assert!((2048..=3000).contains(&lens.max().unwrap()));

    let input = arbitrary::Unstructured::new(&[0xff; 100]);
    assert_eq!(<Long as arbitrary::Arbitrary>::arbitrary_take_rest(input).unwrap().0.len(), 3000);
}

/// The median length that `strategy` shrinks its board to, when `+++` fails.
fn median_shrunk<S: Strategy>(strategy: S, board: fn(&S::Value) -> Option<&Board>) -> usize {
    let len = |seed| {
        let fails =
            |value: &S::Value| board(value).is_some_and(|board| board.as_str().contains("+++"));
        let config = Config { rng_seed: RngSeed::Fixed(seed), ..runner().config().clone() };
        let test = |value| if fails(&value) { Err(TestCaseError::fail("planted")) } else { Ok(()) };
        let Err(TestError::Fail(_, value)) = TestRunner::new(config).run(&strategy, test) else {
            panic!("it passed")
        };
        assert!(fails(&value), "it ended on a value that passes");
        board(&value).unwrap().len()
    };
    let mut lens: Vec<_> = (0..15).map(len).collect();
    lens.sort();
    lens[7]
}

#[test]
fn proptest_shrinks_a_board_inside_other_strategies() {
    let any = || boards(1..=200);
    let with_an_index = any().prop_flat_map(|board| (0..board.len(), Just(board)));
    assert_eq!(median_shrunk(with_an_index, |pair| Some(&pair.1)), 3);
    let as_long = any().prop_flat_map(|board| (boards(0..=board.len()), Just(board)));
    assert!(median_shrunk(as_long, |pair| Some(&pair.1)) <= 4);
    let odd = any().prop_filter("odd", |board| board.len() % 2 == 1);
    assert_eq!(median_shrunk(odd, |board| Some(board)), 3);
    assert_eq!(median_shrunk((any(), any(), 0..9), |tuple| Some(&tuple.1)), 3);
    assert_eq!(median_shrunk(prop::collection::vec(any(), 1..5), |all| all.last()), 3);
}

#[test]
fn the_value_tree_keeps_its_contract() {
    proptest::strategy::check_strategy_sanity(boards(0..=9), None);
    proptest::strategy::check_strategy_sanity(boards(5..=12), None);
}

#[test]
fn quickcheck_offers_only_simpler_boards_and_shrinks_them_in_tuples_and_vectors() {
    use quickcheck::Arbitrary;
    let weight = |board: &Board| (board.len(), board.as_str().matches('+').count());
    let long = board(&"+++-+--".repeat(30));
    assert!(long.shrink().all(|simpler| weight(&simpler) < weight(&long)));
    assert_eq!(Board::default().shrink().count(), 0);

    let fails =
        |(all, _): &(Vec<Board>, Board)| all.iter().any(|board| board.as_str().contains("+++"));
    let mut failing = (vec![long.clone(); 3], long);
    while let Some(smaller) = failing.shrink().find(fails) {
        failing = smaller;
    }
    assert_eq!(failing, (vec![board("+++")], Board::default()));
}

/// Both draw from one distribution, so the manual's recipes differ only in their number of cases.
#[test]
fn quickcheck_meets_a_pair_across_a_late_seam_as_often_as_proptest() {
    let hits = |sample: &mut dyn Iterator<Item = Board>| {
        sample.take(4000).filter(|board| board.moves().any(|at| at == 255)).count()
    };
    let (mut runner, mut g) = (runner(), quickcheck::Gen::from_size_and_seed(100, 1));
    let of_proptest = hits(&mut std::iter::repeat_with(|| {
        any::<Board>().new_tree(&mut runner).unwrap().current()
    }));
    let of_quickcheck =
        hits(&mut std::iter::repeat_with(|| quickcheck::Arbitrary::arbitrary(&mut g)));
    assert!(of_proptest >= 300, "{of_proptest}");
    assert!(of_quickcheck * 10 >= of_proptest * 8, "{of_quickcheck} against {of_proptest}");
}
