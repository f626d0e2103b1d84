//! The laws on both sides of each size at which a narrow integer would wrap.

use crate::laws::layout::{self, Stretch};
use crate::laws::{self, board, checker::assert_violations, plain};
use flip_game::gate::random::Random;
use flip_game::invariants::Invariant::{Count, Distinct, LeftToRight, SameLength, TwoChanged};
use flip_game::{generate_possible_next_moves, grundy_of_run, oracle};

fn stretch(minuses: usize, pluses: usize, times: usize) -> Stretch {
    Stretch { minuses, pluses, times }
}

/// A way to be large, with the size in one place: an index, a length, a count of moves or of runs.
type Way = fn(usize) -> Vec<Stretch>;

const A_LATE_RUN: Way = |size| vec![stretch(size, 3, 1)];
const ONE_RUN: Way = |size| vec![stretch(1, size, 1)];
/// Equal runs cancel in pairs, so only a last run of another value shows that all were read.
const MANY_RUNS: Way = |size| vec![stretch(1, 2, size - 1), stretch(1, 4, 1)];
const WAYS: [Way; 7] = [
    A_LATE_RUN,
    ONE_RUN,
    |size| vec![stretch(1, 2, 1), stretch(size - 2, 2, 1)],
    // With an odd size, every move wins.
    |size| vec![stretch(1, 2, size)],
    MANY_RUNS,
    |size| vec![stretch(1, size + 1, 1), stretch(size, 5, 1)],
    // Each run has a twin, so the player to move loses.
    |size| vec![stretch(1, size, 2), stretch(1, 2, size - size % 2)],
];

fn every_law_holds(stretches: &[Stretch], random: &mut Random) {
    let bytes = Vec::from_iter((0..251).map(|_| random.below(256) as u8));
    println!("{stretches:?}");
    laws::check(&laws::ALL.concat(), &layout::text(stretches), &bytes);
}

fn every_way_holds_at(sizes: impl IntoIterator<Item = usize>) {
    for size in sizes {
        let random = &mut Random::new(size as u64, 0);
        WAYS.iter().for_each(|way| every_law_holds(&way(size), random));
    }
}

/// Layouts with a few small stretches on each side of one that is about `size` large.
fn mixed_layouts_hold_around(size: usize, cases: usize) {
    let random = &mut Random::new(size as u64, 1);
    let small = |random: &mut Random| {
        let count = random.below(3);
        let any = |_| stretch(random.between(1..=70), random.below(70), random.between(1..=3));
        Vec::from_iter((0..count).map(any))
    };
    for _ in 0..cases {
        let large = random.pick(&WAYS)(random.between(size - 70..=size + 70));
        every_law_holds(&[small(random), large, small(random)].concat(), random);
    }
}

#[test]
fn the_laws_hold_around_2_to_the_8() {
    every_way_holds_at(253..=259);
    mixed_layouts_hold_around(1 << 8, 100);
}

#[test]
fn the_laws_hold_around_2_to_the_16() {
    every_way_holds_at([65_535, 65_536, 65_537, 65_539]);
    mixed_layouts_hold_around(1 << 16, 8);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_laws_hold_for_a_move_past_2_to_the_24() {
    every_law_holds(&A_LATE_RUN((1 << 24) + 67), &mut Random::new(24, 0));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_laws_hold_for_a_run_past_2_to_the_24() {
    every_law_holds(&ONE_RUN((1 << 24) + 67), &mut Random::new(24, 1));
}

#[test]
fn the_solver_reads_runs_past_2_to_the_24() {
    let losing = vec![stretch(1 << 23, 2, 2)];
    for text in [MANY_RUNS((1 << 24) + 67), losing].map(|stretches| layout::text(&stretches)) {
        laws::check(&[laws::game::the_value_is_the_xor_of_the_values_of_the_runs], &text, &[]);
        assert!(board(&text).winning_moves().eq(plain::winning_moves(&text)));
    }
}

#[test]
#[ignore = "slower: .ci/release runs it"]
fn slow_the_laws_hold_every_way_around_2_to_the_24() {
    every_way_holds_at([(1 << 24) - 1, (1 << 24) + 67]);
    mixed_layouts_hold_around(1 << 24, 1);
}

#[test]
fn a_run_of_any_length_has_its_value() {
    for bits in 8..usize::BITS {
        for len in (1 << bits) - 40..(1 << bits) + 40 {
            assert_eq!(grundy_of_run(len), plain::value_of_run(len), "{len}");
        }
    }
}

/// The law of this iterator stops early on a long board, since each state costs its length.
#[test]
fn next_states_go_on_past_2_to_the_16() {
    let text = "+".repeat(65_540);
    let board = board(&text);
    let state = |at| Some(plain::replaced(&text, at, "--"));
    assert_eq!(board.next_states().count(), 65_539);
    assert!(board.next_states().last().map(String::from) == state(65_538));
    assert!(board.next_states().nth(65_537).map(String::from) == state(65_537));
    let mut states = board.next_states();
    for at in 0..65_539 {
        assert_eq!(&states.next().unwrap().as_str()[at..at + 2], "--");
    }
    assert!(states.next().is_none());
}

fn assert_is_the_answer(text: &str, answer: Vec<String>) {
    assert!(answer.into_iter().eq(plain::moves(text).map(|at| plain::replaced(text, at, "--"))));
}

/// The laws of the answer build no more than 2 MiB of it.
#[test]
fn an_answer_past_2_to_the_24_cells_is_whole() {
    let text = "+".repeat(4200);
    assert_is_the_answer(&text, generate_possible_next_moves(&text).unwrap());
    assert_is_the_answer(&text, oracle::next_states(&text));
}

#[test]
#[ignore = "slower: .ci/release runs it"]
fn slow_an_answer_of_exactly_one_gibibyte_is_given() {
    let text = layout::text(&[stretch((1 << 20) - 1024, 1025, 1)]);
    assert_eq!(plain::moves(&text).count() * text.len(), 1 << 30);
    assert_is_the_answer(&text, generate_possible_next_moves(&text).unwrap());
}

fn a_violation_has_its_index_among(states: usize) {
    let repeats = (1..states).map(|index| (Distinct, Some(index)));
    let expected = Vec::from_iter(repeats.chain([(Count, None)]));
    assert_violations("++", &vec!["--".into(); states], &expected);
}

#[test]
fn a_violation_has_its_index_past_2_to_the_16() {
    a_violation_has_its_index_among((1 << 16) + 1);
}

/// The law draws these distances by chance. Here each is certain.
fn the_checker_sees_a_distance_of(power: usize) {
    let text = layout::text(&[stretch(1, 2, 1), stretch(power - 2, 2, 1)]);
    let [first, second] = [0, power].map(|at| plain::replaced(&text, at, "--"));
    let longer = format!("{first}{}", "-".repeat(power));
    let apart = plain::inverted(&plain::inverted(&text, 0), power + 1);
    assert_violations(&text, &[longer, apart], &[(SameLength, Some(0)), (TwoChanged, Some(1))]);
    assert_violations(&text, &[second, first], &[(LeftToRight, Some(1))]);
    assert_violations(&"+".repeat(power + 1), &[], &[(Count, None)]);
}

#[test]
fn the_checker_sees_distances_of_2_to_the_8_and_16() {
    the_checker_sees_a_distance_of(1 << 8);
    the_checker_sees_a_distance_of(1 << 16);
}

#[test]
fn the_checker_sees_a_distance_of_2_to_the_24() {
    the_checker_sees_a_distance_of(1 << 24);
}

/// The laws that hold no list of moves, which would take 32 GiB.
#[cfg(target_pointer_width = "64")]
#[test]
#[ignore = "takes minutes and 13 GiB: see docs/trust.md"]
fn past_2_to_the_32() {
    use laws::{game, moves};

    a_violation_has_its_index_among((1 << 24) + 2);
    let text = layout::text(&[stretch(1, (1 << 32) + 66, 1), stretch(3, 4, 2)]);
    let streaming = [
        moves::the_moves_are_the_windows,
        moves::the_visitor_sees_each_move_with_its_state,
        moves::the_visitor_stops_at_the_first_error,
        moves::apply_and_undo_take_exactly_the_legal_moves,
        game::the_value_is_the_xor_of_the_values_of_the_runs,
    ];
    laws::check(&streaming, &text, &[3, 200, 77]);
    let large = board(&text);
    assert!(large.winning_moves().eq(plain::winning_moves(&text)));
    assert_eq!(large.moves().fold(0, |count, _| count + 1), large.count_moves());
    assert!(large.next_states().next().unwrap().as_str().strip_prefix("--") == Some(&text[2..]));
    let text = text + "x";
    drop(large);
    laws::text::is_parsed_rightly(&text);
}
