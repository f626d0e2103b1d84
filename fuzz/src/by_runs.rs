//! A board of any size, described by its runs, so that every right answer about it is known without
//! looking at a cell. The fuzz target `large` and `tests/reference/scale.rs` hold the core to it.

use flip_game::invariants::{self, Invariant};
use flip_game::{
    Board, Error, MAX_EAGER_BYTES, generate_possible_next_moves, grundy_of_run, oracle,
};
use std::sync::LazyLock;

/// Minuses and then pluses, some number of times. There is always a minus.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub minuses: usize,
    pub pluses: usize,
    pub times: usize,
}

/// The stretches in a row, without the first minus, so that a board can start with a plus.
#[derive(Clone, Debug)]
pub struct Layout(pub Vec<Stretch>);

/// From the game's recurrence, and the period of 34 that `tests/reference/game.rs` proves.
pub fn value_of_run(len: usize) -> u8 {
    static VALUES: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let mut values = vec![0, 0];
        for len in 2..100 + 34 {
            let is_reached =
                |value| (0..=len - 2).any(|left| values[left] ^ values[len - 2 - left] == value);
            values.push((0..=u8::MAX).find(|&value| !is_reached(value)).unwrap());
        }
        values
    });
    VALUES[if len < 100 { len } else { 100 + (len - 100) % 34 }]
}

/// Whether a count is at the start, a power of 256, or just below a large power of two.
fn is_notable(count: usize) -> bool {
    count < 2
        || count.is_power_of_two() && count.ilog2().is_multiple_of(8)
        || (count + 1).trailing_zeros() >= 16 && (count + 1).is_power_of_two()
}

impl Layout {
    pub fn text(&self) -> String {
        let stretch = |own: &Stretch| {
            ("-".repeat(own.minuses.max(1)) + &"+".repeat(own.pluses)).repeat(own.times)
        };
        let mut text: String = self.0.iter().map(stretch).collect();
        text.drain(..text.len().min(1));
        text
    }

    /// The start and length of each run of two or more pluses.
    fn runs(&self) -> impl Iterator<Item = (usize, usize)> {
        let stretches = self.0.iter().flat_map(|own| std::iter::repeat_n(own, own.times));
        let runs = stretches.scan(0, |end, own| {
            *end += own.minuses.max(1) + own.pluses;
            Some((*end - own.pluses - 1, own.pluses))
        });
        runs.filter(|&(_, len)| len >= 2)
    }

    fn moves(&self) -> impl Iterator<Item = usize> {
        self.runs().flat_map(|(start, len)| start..start + len - 1)
    }

    /// Panics unless every function of the core is right about this board.
    pub fn check(&self) {
        let mut text = self.text();
        let len = text.len();
        text.push('x');
        assert_eq!(text.parse::<Board>().unwrap_err().position(), len);
        text.pop();
        let mut board = Board::try_from(text).unwrap();
        let count = self.runs().map(|(_, len)| len - 1).sum();
        assert_eq!((board.len(), board.count_moves()), (len, count));
        self.check_moves(&board, count);
        self.check_game(&board);
        self.check_visitors(&board, count);
        self.check_states(&board, count);
        self.check_apply_and_undo(&mut board, count);
    }

    fn check_moves(&self, board: &Board, count: usize) {
        let mut moves = board.moves();
        assert!(self.moves().all(|at| moves.next() == Some(at)) && moves.next().is_none());
        for skipped in [0, count.min(1), count - count / 16] {
            let (mut moves, mut expected) = (board.moves(), self.moves().skip(skipped));
            (0..skipped).for_each(|_| _ = moves.next());
            let folded =
                moves.fold(0, |folded, at| folded + usize::from(expected.next() == Some(at)));
            assert_eq!(folded, count - skipped, "fold after {skipped} times next");
            assert_eq!(expected.next(), None);
        }
        assert_eq!((board.moves().count(), board.moves().last()), (count, self.moves().last()));
    }

    fn check_game(&self, board: &Board) {
        assert!(board.runs().map(|run| (run.start, run.len)).eq(self.runs()));
        assert!(self.0.iter().all(|own| grundy_of_run(own.pluses) == value_of_run(own.pluses)));
        let value = self.runs().fold(0, |value, (_, len)| value ^ value_of_run(len));
        assert_eq!((board.grundy(), board.can_win()), (value, value != 0));
        let winning = self.runs().flat_map(|(start, len)| {
            let others = value ^ value_of_run(len);
            let wins =
                move |&left: &usize| value_of_run(left) ^ value_of_run(len - 2 - left) == others;
            (0..len - 1).filter(wins).map(move |left| start + left)
        });
        assert!(board.winning_moves().eq(winning));
    }

    /// Each state is looked at where it changed, and some as a whole.
    fn check_visitors(&self, board: &Board, count: usize) {
        let (mut expected, mut seen) = (self.moves(), 0);
        board.for_each_next_state(|at, state| {
            assert!(expected.next() == Some(at) && state.as_bytes()[at..at + 2] == *b"--");
            seen += 1;
            if is_notable(seen) || seen == count {
                assert_is_flipped(board, at, state.as_str());
            }
        });
        assert_eq!(seen, count);
        let last = self.moves().last();
        let stopped =
            board.try_for_each_next_state(|at, _| if Some(at) == last { Err(at) } else { Ok(()) });
        assert_eq!(stopped.err(), last);
    }

    /// Every state is built if they are at most 2^32 cells or so together, and else the first few.
    fn check_states(&self, board: &Board, count: usize) {
        let cells = count.saturating_mul(board.len());
        let built = if cells / 5 <= MAX_EAGER_BYTES && board.len() < 1 << 17 {
            count
        } else {
            count.min(3)
        };
        let mut states = board.next_states();
        for (index, at) in self.moves().take(built).enumerate() {
            let state = states.next().unwrap();
            assert_eq!(state.as_bytes()[at..at + 2], *b"--");
            if is_notable(index) || index + 1 == built {
                assert_is_flipped(board, at, state.as_str());
            }
        }
        assert_eq!(states.next().is_some(), built < count);

        if cells > MAX_EAGER_BYTES {
            let too_large = Error::TooLarge { moves: count, cells: board.len() };
            assert_eq!(generate_possible_next_moves(board.as_str()), Err(too_large));
        } else if cells < 1 << 22 || count <= 2 {
            let mut answer = generate_possible_next_moves(board.as_str()).unwrap();
            assert!(answer.len() == count && answer == oracle::next_states(board.as_str()));
            self.moves().zip(&answer).for_each(|(at, state)| assert_is_flipped(board, at, state));
            // The last state comes once more, which breaks two invariants and no others.
            answer.extend(answer.last().cloned());
            let broken =
                invariants::check(board, &answer).into_iter().map(|own| (own.invariant, own.state));
            let expected = [(Invariant::Distinct, Some(count)), (Invariant::Count, None)];
            assert!(broken.eq(expected.into_iter().filter(|_| count > 0)));
        }
    }

    fn check_apply_and_undo(&self, board: &mut Board, count: usize) {
        let original = board.clone();
        for (_, at) in
            self.moves().enumerate().filter(|&(index, _)| is_notable(index) || index + 1 == count)
        {
            assert!(board.undo(at).is_err() && board.apply(at).is_ok());
            assert_is_flipped(&original, at, board.as_str());
            assert!(board.apply(at).unwrap_err().to_string().ends_with(&format!(" {at}")));
            assert!(board.undo(at).is_ok() && *board == original);
        }
        // No move starts on the last cell or past it, whatever that index is in fewer bits.
        let past = [8, 16, 24, 32].into_iter().filter_map(|bits| 1usize.checked_shl(bits));
        let past = past
            .filter(|&power| power >= original.len())
            .map(|power| power + self.moves().next().unwrap_or(0));
        for at in past.chain([original.len().saturating_sub(1), usize::MAX]) {
            assert!(board.apply(at).is_err() && board.undo(at).is_err(), "{at}");
        }
        assert!(*board == original);
    }
}

#[track_caller]
fn assert_is_flipped(board: &Board, at: usize, state: &str) {
    let board = board.as_str();
    let is_flipped = state[..at] == board[..at]
        && state[at..at + 2] == *"--"
        && state[at + 2..] == board[at + 2..];
    assert!(is_flipped, "the state of the move at {at}");
}
