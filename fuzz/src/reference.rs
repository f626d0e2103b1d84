//! Targets for the core. They hold it to the laws of `tests/reference/laws/`.

use super::laws::layout::{self, Stretch};
use super::laws::{self, Law};
use arbitrary::Unstructured;
use flip_game::testing::BoardUpTo;
use flip_game::{generate_possible_next_moves, oracle};

/// Looking at every state takes time with the square of the length. This one reaches a fourth block
/// of the scan, and a fifth period of the solver's table.
type ShortBoard = BoardUpTo<200>;

/// Any bytes: no panic, an exact error, and the oracle's answer for the part that is a board.
pub fn raw(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    laws::text::is_parsed_rightly(&text);

    let board: String = text.chars().filter(|&cell| "+-".contains(cell)).collect();
    assert_eq!(generate_possible_next_moves(&board), Ok(oracle::next_states(&board)));
}

/// Any law, on a short board.
pub fn structured(data: &[u8]) {
    one_law_holds(&laws::ALL.concat(), data);
}

/// A law of the solver, on a short board.
pub fn game(data: &[u8]) {
    one_law_holds(laws::GAME, data);
}

fn law(laws: &[Law], number: u8) -> Law {
    laws[usize::from(number) % laws.len()]
}

/// The input is the number of a law, a board, and that law's choices.
fn one_law_holds(laws: &[Law], data: &[u8]) {
    let mut input = Unstructured::new(data);
    if let Ok((number, BoardUpTo(board))) = input.arbitrary::<(u8, ShortBoard)>() {
        laws::check(&[law(laws, number)], board.as_str(), input.take_rest());
    }
}

/// Any law, on a board that is described by its runs, so that a few bytes make up to 2^25 cells.
pub fn large(data: &[u8]) {
    let Some((&number, data)) = data.split_first() else { return };
    // A byte is a small size, or one close to 2^8, 2^16 or, for the first minuses only, 2^24.
    let size = |byte: u8, most_bits: u32| match usize::from(byte) {
        small @ ..192 => small,
        near @ ..240 => (1 << 8) + near - 216,
        near @ ..254 => (1 << 16) + near - 247,
        near => (1 << most_bits) + 2 * (near - 254) - 1,
    };
    let (mut stretches, mut room) = (Vec::new(), 1usize << 18);
    for (index, &[minuses, pluses, times]) in data.as_chunks().0.iter().take(6).enumerate() {
        let (minuses, pluses) = (size(minuses, if index == 0 { 24 } else { 16 }), size(pluses, 16));
        let times = size(times, 16).min(room / (minuses + pluses + 1)).max(1);
        room = room.saturating_sub(times * (minuses + pluses + 1));
        stretches.push(Stretch { minuses, pluses, times });
    }
    laws::check(&[law(&laws::ALL.concat(), number)], &layout::text(&stretches), data);
}
