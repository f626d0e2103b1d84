//! The endless supply of boards for a campaign.
//!
//! A batch is several rounds. Each round keeps to one shape and one way of choosing lengths, and
//! gets an equal share of *bytes*, so short boards come in thousands and huge answers seldom.

use super::patterns;
use crate::Board;
use crate::gate::scope::Scope;
use crate::gate::{random::Random, shapes::Shape};

/// Enough that starting the candidate is a small part of the work.
const MOST_ROUNDS: u64 = 256;

/// The boards of the sweep of patterns for each round: about a fifth of the bytes.
const SWEPT: u64 = 48;

/// Batch number `index` of the scope's seed. The first ones are small, for quick first results.
pub fn batch(scope: &Scope, index: u64) -> Vec<Board> {
    let random = &mut Random::new(scope.seed, !index);
    let rounds = rounds_in(index);
    let budget = scope.problem.suite().round_cost();
    let mut boards = Vec::new();
    for _ in 0..rounds {
        let (shape, lens) = (Shape::pick(random), random.below(6));
        let mut spent = 0;
        while spent < budget {
            let board =
                scope.problem.suite().draw(scope, shape, length(scope, lens, random), random);
            let cost = scope.cost(&board);
            spent += cost;
            // A board worth many rounds is kept as rarely as pays for it.
            if random.below(cost) < budget {
                boards.push(board);
            }
        }
    }
    if scope.problem.suite().sweeps_patterns() {
        let small = index.min(16);
        let before = (0..small).map(rounds_in).sum::<u64>() + (index - small) * MOST_ROUNDS;
        boards.extend(patterns::boards(scope, before * SWEPT..(before + rounds) * SWEPT));
    }
    if scope.hard {
        boards.extend(scope.problem.suite().harder(scope, index));
    }
    boards
}

fn rounds_in(batch: u64) -> u64 {
    MOST_ROUNDS.min(4 << batch.min(16))
}

fn length(scope: &Scope, way: usize, random: &mut Random) -> usize {
    let len = match way {
        // A pattern costs the fewest bytes of answer to find in a board not much longer than it.
        0 => random.between(15..=24),
        1 => random.between(24..=72),
        2 => {
            (1 << random.between(3..=scope.max_len.max(8).ilog2() as usize + 1)) + random.below(5)
                - 2
        }
        3 => random.magnitude(scope.lens()),
        _ => random.between(scope.lens()),
    };
    if scope.lens().contains(&len) { len } else { random.between(scope.lens()) }
}
