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

/// A pattern costs the fewest bytes of answer in a board about twice as long.
const LEN: usize = 48;

/// The boards of the sweep that have these numbers. Past its end there are none.
pub fn boards(scope: &Scope, numbers: Range<u64>) -> Vec<Board> {
    let len = LEN.clamp(scope.min_len, scope.max_len);
    if len > 4 * LEN {
        return Vec::new();
    }
    let (mut boards, mut first) = (Vec::new(), 0);
    for (k, terms) in REGISTERS.into_iter().filter(|&(k, _)| k <= len) {
        let (step, period) = ((len - k + 1) as u64, (1u64 << k) - 1);
        let end = first + 1 + period.div_ceil(step);
        let times_x =
            |state: u64| (state << 1 & period) ^ if state >> (k - 1) == 1 { terms } else { 0 };
        let times =
            |a: u64, b: u64| (0..k).rev().fold(0, |sum, bit| times_x(sum) ^ (a * (b >> bit & 1)));
        for number in numbers.start.max(first)..numbers.end.min(end) {
            if number == first {
                boards.push(lone_run(len, 0..0));
                continue;
            }
            // The seed turns the sweep, so that campaigns side by side start on different parts.
            let start =
                (scope.seed.wrapping_mul(0x9e37_79b9) % period + (number - first) * step) % period;
            let x_to_the_start = (0..k).rev().fold(1, |power, bit| {
                let square = times(power, power);
                if start >> bit & 1 == 1 { times_x(square) } else { square }
            });
            let states = std::iter::successors(Some(x_to_the_start), |&state| Some(times_x(state)));
            boards.push(states.take(len).map(|state| state >> (k - 1) == 1).collect());
        }
        first = end;
    }
    boards
}
