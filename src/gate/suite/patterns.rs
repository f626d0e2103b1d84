//! Every pattern of k cells, for k = 16, 18 and so on, in as few boards as will hold them.
//!
//! The output of a k-bit shift register with a primitive polynomial has each pattern but all
//! minuses exactly once in its period. It can be started at any point, so batches need no state.

use crate::Board;
use crate::gate::scope::Scope;
use crate::gate::shapes::lone_run;
use std::ops::Range;

/// Each k, with the terms of a primitive polynomial below x^k.
const REGISTERS: [(usize, u64); 6] =
    [(16, 0x2d), (18, 0x81), (20, 0x9), (22, 0x3), (24, 0x1b), (26, 0x47)];

/// A pattern costs the fewest bytes of answer in a board about twice as long, and the fewest states
/// in a far longer one.
const LEN: usize = 72;

/// Where every board must be longer than this, there is no sweep.
const LONGEST: usize = 216;

/// The length of the boards, and for each register the numbers of its boards.
fn plan(scope: &Scope) -> (usize, Vec<(usize, u64, Range<u64>)>) {
    let len = LEN.clamp(scope.min_len, scope.max_len);
    let mut first = 0;
    let fitting = REGISTERS.into_iter().filter(|&(k, _)| k <= len && len <= LONGEST);
    let registers = fitting.map(|(k, terms)| {
        let count = 1 + ((1u64 << k) - 1).div_ceil((len - k + 1) as u64);
        first += count;
        (k, terms, first - count..first)
    });
    (len, registers.collect())
}

/// The widest k of which the first `count` boards have every pattern, or 0.
pub fn width(scope: &Scope, count: u64) -> usize {
    let (_, registers) = plan(scope);
    registers.iter().rfind(|(.., sweep)| sweep.end <= count).map_or(0, |(k, ..)| *k)
}

/// The boards of the sweep that have these numbers. Past its end there are none.
pub fn boards(scope: &Scope, numbers: Range<u64>) -> Vec<Board> {
    let (len, registers) = plan(scope);
    let mut boards = Vec::new();
    for (k, terms, sweep) in registers {
        if numbers.contains(&sweep.start) {
            boards.push(lone_run(len, 0..0));
        }
        let wanted = numbers.start.max(sweep.start + 1)..numbers.end.min(sweep.end);
        if wanted.is_empty() {
            continue;
        }
        let step = len - k + 1;
        let period = (1u64 << k) - 1;
        let times_x = |state: u64| (state << 1 & period) ^ (terms * (state >> (k - 1)));
        let times =
            |a: u64, b: u64| (0..k).rev().fold(0, |sum, bit| times_x(sum) ^ (a * (b >> bit & 1)));
        // The seed turns the sweep, so that campaigns side by side start on different parts.
        let start = (scope.seed.wrapping_mul(0x9e37_79b9) % period
            + (wanted.start - sweep.start) * step as u64)
            % period;
        let mut state = (0..k).rev().fold(1, |power, bit| {
            let square = times(power, power);
            if start >> bit & 1 == 1 { times_x(square) } else { square }
        });
        let output = (0..(wanted.end - wanted.start) as usize * step + k - 1).map(|_| {
            let next = times_x(state);
            std::mem::replace(&mut state, next) >> (k - 1) == 1
        });
        let output: Vec<bool> = output.collect();
        boards.extend(
            output.windows(len).step_by(step).map(|cells| Board::from_iter(cells.iter().copied())),
        );
    }
    boards
}
