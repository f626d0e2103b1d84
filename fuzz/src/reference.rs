//! Targets for the generator and the solver.

use super::by_runs::{Layout, Stretch};
use arbitrary::{Arbitrary, Unstructured};
use flip_game::testing::BoardUpTo;
use flip_game::{Board, generate_possible_next_moves, grundy_of_run, invariants, oracle};

/// Looking at every state takes time with the square of the length. This one reaches a fourth block
/// of the scan, and a fifth period of the solver's table.
type ShortBoard = BoardUpTo<200>;

/// Any bytes: no panic, an exact error, and the oracle's answer for the part that is a board.
pub fn raw(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let bad = text.chars().enumerate().find(|(_, c)| !"+-".contains(*c));
    let error = text.parse::<Board>().err();
    assert_eq!(error.map(|error| (error.position(), error.character())), bad);
    assert_eq!(generate_possible_next_moves(&text).is_err(), bad.is_some());

    let board: String = text.chars().filter(|c| "+-".contains(*c)).collect();
    assert_eq!(generate_possible_next_moves(&board), Ok(oracle::next_states(&board)));
}

/// A board, and a sequence of applies and undos that is mirrored on plain bytes.
pub fn structured(data: &[u8]) {
    let Ok((BoardUpTo(mut board), steps)) =
        Unstructured::new(data).arbitrary::<(ShortBoard, Vec<(bool, u16)>)>()
    else {
        return;
    };
    let states: Vec<Board> = board.next_states().collect();
    assert_eq!(invariants::check(&board, &states), []);
    let mut rest = board.moves().zip(&states);
    board.for_each_next_state(|at, state| assert_eq!(Some((at, state)), rest.next()));
    assert_eq!(rest.next(), None);

    let mut model = board.as_bytes().to_vec();
    for (applies, at) in steps {
        let at = usize::from(at) % (model.len() + 2);
        let (old, new, result) =
            if applies { (b"++", b"--", board.apply(at)) } else { (b"--", b"++", board.undo(at)) };
        let pair = model.get_mut(at..at + 2).filter(|pair| *pair == old);
        assert_eq!(result.is_ok(), pair.map(|pair| pair.copy_from_slice(new)).is_some());
        assert_eq!(board.as_bytes(), model);
        assert_eq!(board.count_moves(), model.windows(2).filter(|pair| pair == b"++").count());
    }
}

/// The solver against minimax where that is quick, and against one step of play anywhere.
pub fn game(data: &[u8]) {
    let Ok(BoardUpTo(board)) = ShortBoard::arbitrary_take_rest(Unstructured::new(data)) else {
        return;
    };
    if board.count_moves() <= 6 && board.len() <= 80 {
        assert_eq!(board.can_win(), oracle::can_win(board.as_str()));
    }
    let by_runs = board.as_str().split('-').fold(0, |value, run| value ^ grundy_of_run(run.len()));
    let (mut reachable, mut winning) = (0u32, Vec::new());
    board.for_each_next_state(|at, state| {
        let value = state.grundy();
        reachable |= 1 << value;
        winning.extend((value == 0).then_some(at));
    });
    assert_eq!((u32::from(board.grundy()), board.grundy()), (reachable.trailing_ones(), by_runs));
    assert!(board.winning_moves().eq(winning));
}

/// A board that is described by its runs, so that a few bytes make up to 2^25 cells.
pub fn large(data: &[u8]) {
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
    Layout(stretches).check();
}
