//! Boards whose order matters, for faults in what a candidate keeps from one call to the next.

use crate::Board;
use crate::gate::random::Random;
use crate::gate::scope::Scope;
use crate::gate::shapes::{Shape, cells, thinned};

/// The widest counter that a marathon makes wrap, in bits.
const COUNTER_BITS: u32 = 17;

/// Enough boards in one start for that, and a few more to show it.
const MARATHON: usize = (1 << COUNTER_BITS) + 256;

/// A marathon of long boards ends at this many cells.
const MOST_CELLS: usize = 16 << 20;

/// A board that a faulty cache could confuse with `board`: itself, a part of it, more than it, or a near copy.
pub fn echo(board: &Board, random: &mut Random) -> Board {
    let mut cells = cells(board);
    let at = random.below(cells.len().max(1));
    match random.below(8) {
        _ if cells.is_empty() => {}
        0 | 1 => {}
        2 => cells.truncate(at),
        3 => cells.truncate(cells.len() - 1),
        4 => drop(cells.drain(..at)),
        5 => cells.extend((0..random.between(1..=3)).map(|_| random.one_in(2))),
        6 => cells[at] ^= true,
        _ => {
            let last = cells.len() - 1;
            cells.swap(at, last.min(at + 1));
        }
    }
    Board::from_iter(cells)
}

/// Many cheap boards. Every 2^k-th has cells that none in between has, so that a mark which was
/// left on such a cell is still there when a count of k bits comes round.
pub fn marathon(scope: &Scope, random: &mut Random) -> Vec<Board> {
    let count = MARATHON.min(MOST_CELLS / scope.min_len.max(1));
    (0..count).map(|number| marathon_board(scope, number, random)).collect()
}

fn marathon_board(scope: &Scope, number: usize, random: &mut Random) -> Board {
    // Two more cells for each time that 2 divides its number.
    let halvings = number.trailing_zeros().min(COUNTER_BITS) as usize;
    let len = (6 + 2 * halvings).clamp(scope.min_len, scope.max_len);
    let board = (scope.problem.suite().draw)(scope, Shape::Coins(44), len, random);
    // A long board is cheap only with few moves.
    if len > 64 { thinned(board, 4, random) } else { board }
}
