//! `invariants::check` judges everything else, so it is judged here: a right answer, damaged in one
//! way, gives exactly the violations of that damage.

use super::{Choices, plain};
use flip_game::invariants::Invariant::{
    self, Count, Distinct, LeftToRight, SameLength, TwoChanged,
};
use flip_game::invariants::check;

/// Which invariant a damage breaks at which state, `count` aside. It is `None` if the board has no
/// place for that damage.
type Broken = Option<Vec<(Invariant, usize)>>;

type Damage = fn(&str, &mut Answer, &mut Choices) -> Broken;

const DAMAGES: [Damage; 13] = [
    |_, _, _| Some(Vec::new()),
    a_state_is_longer,
    a_state_is_shorter,
    a_state_changes_fewer_cells,
    a_state_changes_a_third_cell,
    a_state_holds_a_stranger,
    a_state_flips_two_pluses_that_are_apart,
    a_state_flips_a_pair_that_is_no_move,
    two_states_are_swapped,
    a_state_stands_in_for_a_later_one,
    a_state_is_repeated,
    some_states_are_missing,
    all_states_are_missing,
];

#[derive(Clone)]
struct Answer {
    moves: Vec<usize>,
    states: Vec<String>,
}

/// On a long board the answer has only some of its states, which breaks `count` and nothing else.
/// On a huge one, only one damage is tried.
pub fn a_damaged_answer_gives_exactly_its_violations(text: &str, choices: &mut Choices) {
    let mut moves = Vec::from_iter(plain::moves(text));
    let count = moves.len();
    let most_states = ((1 << 17) / text.len().max(1)).max(2);
    if count > most_states {
        let first_dropped = choices.below(most_states);
        moves.drain(first_dropped..first_dropped + count - most_states);
    }
    let states = moves.iter().map(|&at| plain::replaced(text, at, "--")).collect();
    let right = Answer { moves, states };

    let damages = if text.len() < 1 << 20 { &DAMAGES[..] } else { &[choices.pick(&DAMAGES)] };
    for damage in damages {
        let mut answer = right.clone();
        let Some(broken) = damage(text, &mut answer, choices) else { continue };
        let mut expected = Vec::from_iter(broken.into_iter().map(|(rule, at)| (rule, Some(at))));
        expected.extend((answer.states.len() != count).then_some((Count, None)));
        assert_violations(text, &answer.states, &expected);
    }
}

pub fn assert_violations(text: &str, states: &[String], expected: &[(Invariant, Option<usize>)]) {
    let violations = check(text, states);
    let found = violations.iter().map(|violation| (violation.invariant, violation.state));
    assert_eq!(Vec::from_iter(found), expected);
    for (violation, (invariant, state)) in violations.iter().zip(expected) {
        let culprit = state.map_or("the answer".into(), |index| format!("state {index}"));
        assert_eq!(violation.to_string(), format!("{culprit} breaks {}", invariant.name()));
        assert_eq!(format!("{invariant:>12}"), format!("{:>12}", invariant.name()));
    }
}

impl Answer {
    fn any_index(&self, choices: &mut Choices) -> Option<usize> {
        (!self.states.is_empty()).then(|| choices.index(self.states.len()))
    }

    /// Two different indexes, ascending.
    fn any_two(&self, choices: &mut Choices) -> Option<(usize, usize)> {
        let len = Some(self.states.len()).filter(|&len| len >= 2)?;
        let distance = choices.amount(len - 1);
        let first = choices.index(len - distance);
        Some((first, first + distance))
    }

    /// Puts `state`, which is as long as the board but no move, in place of any state or of none.
    fn put_non_move(&mut self, state: String, choices: &mut Choices) -> Vec<(Invariant, usize)> {
        let index = choices.index(self.states.len() + 1);
        self.states.splice(index..self.states.len().min(index + 1), [state]);
        vec![(TwoChanged, index)]
    }
}

fn a_state_is_longer(text: &str, answer: &mut Answer, choices: &mut Choices) -> Broken {
    let index = answer.any_index(choices)?;
    answer.states[index] += &choices.pick(&["+", "-"]).repeat(choices.amount(text.len() + 256));
    Some(vec![(SameLength, index)])
}

fn a_state_is_shorter(text: &str, answer: &mut Answer, choices: &mut Choices) -> Broken {
    let index = answer.any_index(choices)?;
    answer.states[index].truncate(text.len() - choices.amount(text.len()));
    Some(vec![(SameLength, index)])
}

fn a_state_changes_fewer_cells(text: &str, answer: &mut Answer, choices: &mut Choices) -> Broken {
    let index = answer.any_index(choices)?;
    let pair = choices.pick(&["++", "+-", "-+"]);
    answer.states[index] = plain::replaced(text, answer.moves[index], pair);
    Some(vec![(TwoChanged, index)])
}

fn a_state_changes_a_third_cell(text: &str, answer: &mut Answer, choices: &mut Choices) -> Broken {
    let index = answer.any_index(choices)?;
    let (at, cell) = (answer.moves[index], choices.index(text.len()));
    if cell == at || cell == at + 1 {
        return None;
    }
    answer.states[index] = plain::inverted(&answer.states[index], cell);
    Some(vec![(TwoChanged, index)])
}

fn a_state_holds_a_stranger(text: &str, answer: &mut Answer, choices: &mut Choices) -> Broken {
    let index = answer.any_index(choices)?;
    let (at, elsewhere) = (answer.moves[index], choices.index(text.len()));
    let cell = choices.pick(&[at, at + 1, elsewhere]);
    answer.states[index].replace_range(cell..=cell, &choices.stranger().to_string());
    Some(vec![(TwoChanged, index)])
}

fn a_state_flips_two_pluses_that_are_apart(
    text: &str,
    answer: &mut Answer,
    choices: &mut Choices,
) -> Broken {
    let distance = 1 + choices.amount(text.len().checked_sub(2).filter(|&room| room > 0)?);
    let mut cells = text.bytes().zip(text[distance..].bytes());
    let first = cells.position(|cells| cells == (b'+', b'+'))?;
    let state = plain::inverted(&plain::inverted(text, first), first + distance);
    Some(answer.put_non_move(state, choices))
}

fn a_state_flips_a_pair_that_is_no_move(
    text: &str,
    answer: &mut Answer,
    choices: &mut Choices,
) -> Broken {
    let start = choices.index(text.len() + 1);
    let at = start + text[start..].find(choices.pick(&["--", "+-", "-+"]))?;
    let state = plain::inverted(&plain::inverted(text, at), at + 1);
    Some(answer.put_non_move(state, choices))
}

/// The order falls after the first of them, and again at the second.
fn two_states_are_swapped(_: &str, answer: &mut Answer, choices: &mut Choices) -> Broken {
    let (first, second) = answer.any_two(choices)?;
    answer.states.swap(first, second);
    let mut broken = vec![(LeftToRight, first + 1), (LeftToRight, second)];
    broken.dedup();
    Some(broken)
}

fn a_state_stands_in_for_a_later_one(
    _: &str,
    answer: &mut Answer,
    choices: &mut Choices,
) -> Broken {
    let (first, second) = answer.any_two(choices)?;
    answer.states[second] = answer.states[first].clone();
    let out_of_order = (second > first + 1).then_some((LeftToRight, second));
    Some(out_of_order.into_iter().chain([(Distinct, second)]).collect())
}

fn a_state_is_repeated(text: &str, answer: &mut Answer, choices: &mut Choices) -> Broken {
    let index = answer.any_index(choices)?;
    let times = if text.len() <= 64 { choices.amount(256) } else { 1 };
    answer.states.splice(index..index, vec![answer.states[index].clone(); times]);
    Some((1..=times).map(|copy| (Distinct, index + copy)).collect())
}

fn some_states_are_missing(_: &str, answer: &mut Answer, choices: &mut Choices) -> Broken {
    let missing = choices.amount(Some(answer.states.len()).filter(|&len| len > 0)?);
    let first = choices.index(answer.states.len() - missing + 1);
    answer.states.drain(first..first + missing);
    Some(Vec::new())
}

fn all_states_are_missing(_: &str, answer: &mut Answer, _: &mut Choices) -> Broken {
    answer.states.clear();
    Some(Vec::new())
}
