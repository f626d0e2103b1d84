//! Every iterator agrees with a `Vec`, whichever of its methods are overridden.

use super::{Choices, board, plain};
use flip_game::Board;

pub fn moves_agree_with_a_vec(text: &str, choices: &mut Choices) {
    let expected = Vec::from_iter(plain::moves(text));
    let board = board(text);
    agrees(board.moves(), &expected, |at, expected| at == *expected, usize::MAX, choices);
    assert_eq!(board.moves().min().as_ref(), expected.first());
    assert_eq!(board.moves().max().as_ref(), expected.last());
}

/// A state costs its length, so on a long board only the first ones are reached.
pub fn next_states_agree_with_a_vec(text: &str, choices: &mut Choices) {
    let moves = Vec::from_iter(plain::moves(text));
    let is_state = |state: Board, &at: &usize| state.as_str() == plain::replaced(text, at, "--");
    let reach = ((1 << 22) / text.len().max(1)).max(2);
    agrees(board(text).next_states(), &moves, is_state, reach, choices);
}

pub fn runs_agree_with_a_vec(text: &str, choices: &mut Choices) {
    let expected = Vec::from_iter(plain::runs(text));
    let is_run = |run: flip_game::Run, expected: &_| (run.start, run.len) == *expected;
    agrees(board(text).runs(), &expected, is_run, usize::MAX, choices);
}

pub fn winning_moves_agree_with_a_vec(text: &str, choices: &mut Choices) {
    let expected = Vec::from_iter(plain::winning_moves(text));
    let is_move = |at, expected: &usize| at == *expected;
    agrees(board(text).winning_moves(), &expected, is_move, usize::MAX, choices);
}

#[derive(Clone, Copy)]
enum Step {
    Next,
    Nth,
    Find,
    Clone,
    /// `count`, `last` and `fold`, each on a clone.
    Finish,
}

/// Takes chosen steps on `items` and on `expected` alike, and checks `size_hint` before each. No
/// step takes more than `reach` items.
fn agrees<I: Iterator + Clone, T>(
    mut items: I,
    expected: &[T],
    is_same: impl Fn(I::Item, &T) -> bool,
    reach: usize,
    choices: &mut Choices,
) {
    let assert_same = |item: Option<I::Item>, expected: Option<&T>| match (item, expected) {
        (Some(item), Some(expected)) => assert!(is_same(item, expected)),
        (item, expected) => assert_eq!(item.is_some(), expected.is_some()),
    };
    let mut steps = vec![Step::Finish];
    let chosen = if expected.len() <= 1000 { choices.below(24) } else { 4 };
    let kinds = [Step::Next, Step::Next, Step::Nth, Step::Nth, Step::Find, Step::Clone];
    for _ in 0..chosen {
        steps.push(choices.pick(&kinds));
        steps.extend((choices.below(8) == 1).then_some(Step::Finish));
    }
    steps.extend([Step::Finish, Step::Next]);

    let mut expected = expected.iter();
    for step in steps {
        let left = expected.len();
        let (least, most) = items.size_hint();
        assert!(least <= left && most >= Some(left), "{left} are left, not {least} to {most:?}");
        match step {
            Step::Next => assert_same(items.next(), expected.next()),
            Step::Nth => {
                let skipped = to_skip(left, reach, choices);
                assert_same(items.nth(skipped), expected.nth(skipped));
            }
            Step::Find => {
                let skipped = to_skip(left, reach, choices);
                let mut indexes = 0..;
                assert_same(items.find(|_| indexes.next() == Some(skipped)), expected.nth(skipped));
            }
            Step::Clone => {
                let clone = items.clone();
                assert_same(items.next(), expected.clone().next());
                items = clone;
            }
            Step::Finish if left > reach => {}
            Step::Finish => {
                assert_eq!(items.clone().count(), left);
                assert_same(items.clone().last(), expected.as_slice().last());
                let unseen = items.clone().fold(expected.clone(), |mut unseen, item| {
                    assert_same(Some(item), unseen.next());
                    unseen
                });
                assert_eq!(unseen.len(), 0);
            }
        }
    }
}

/// Mostly a few of the `left` items, or about a block's worth; at times many, all, or more than all.
fn to_skip(left: usize, reach: usize, choices: &mut Choices) -> usize {
    let skipped = match choices.below(12) {
        0..4 => choices.below(4),
        4..7 => choices.below(left.min(130) + 1),
        7..9 => choices.amount(left + 1),
        9..11 => (left + 1).saturating_sub(choices.below(4)),
        _ => usize::MAX,
    };
    if left > reach { skipped.min(reach) } else { skipped }
}
