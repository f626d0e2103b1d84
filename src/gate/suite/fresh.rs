//! The endless supply of boards for a campaign.
//!
//! A batch is several rounds. Each round keeps to one shape and one way of choosing lengths, and
//! gets an equal share of *bytes*, so short boards come in thousands and huge answers seldom. Beside
//! the rounds run a sweep of every length of run, and plain random boards for faults that look like noise.

use super::sequences;
use crate::Board;
use crate::gate::problem::Problem;
use crate::gate::random::{Random, stream};
use crate::gate::scope::{MAX_ANSWER_BYTES, Scope};
use crate::gate::shapes::{
    Shape, arranged, blanked, cells_needed, lone_run, pluses, pluses_at_ends,
};

/// Enough that starting the candidate is a small part of the work.
const MOST_ROUNDS: u64 = 128;

/// Once batches have their full size, one in this many is a marathon.
const MARATHON_EVERY: u64 = 32;

/// The boards with only a few runs in each round.
const FEW_RUNS: usize = 4;

/// The cells of plain random boards in each round.
const NOISE_CELLS: usize = 18_000;

/// A pattern costs the fewest bytes of answer in a board about twice as long, and the fewest states
/// in a far longer one.
const NOISE_LEN: usize = 72;

/// The sweep of runs goes over every length of run once for each way of placing it, and starts over.
const SWEEP_PLACINGS: u64 = 3;

/// The boards of the sweep in each round, until it starts over. After that a round has one.
const SWEEP_BOARDS: u64 = 4;

/// Batch number `index` of the scope's seed. The first ones are small, for quick first results.
pub fn batch(scope: &Scope, index: u64) -> Vec<Board> {
    let random = &mut Random::new(scope.seed, stream::of_campaign_batch(index));
    let rounds = rounds_before(index)..rounds_before(index + 1);
    if rounds.is_empty() {
        return sequences::marathon(scope, random);
    }
    let mut boards = Vec::new();
    if index == 0 {
        let farthest_move = pluses_at_ends(scope.max_len, 2, 2);
        let most_moves = pluses(scope.max_len.min(MAX_ANSWER_BYTES.isqrt() - 1));
        boards.extend([farthest_move, most_moves]);
        boards.retain(|board| scope.allows(board));
    }
    for round in rounds {
        boards.extend(random_round(scope, random));
        boards.extend((0..FEW_RUNS).filter_map(|_| few_runs(scope, random)));
        if scope.problem != Problem::CanWin {
            boards.extend(sweep_of_runs(scope, round, random));
            boards.extend(noise(scope, random));
        }
    }
    if scope.hard {
        boards.extend(scope.harder_boards(index));
    }
    boards
}

/// Two or three short runs, at an end of the board or anywhere else.
fn few_runs(scope: &Scope, random: &mut Random) -> Option<Board> {
    let runs: Vec<usize> = (0..random.between(2..=3)).map(|_| random.between(2..=4)).collect();
    let len = random.between(scope.lens());
    (cells_needed(&runs) <= len).then(|| arranged(&runs, len, random))
}

/// A fair coin for each cell. There is none where every board must be far longer than is cheap.
fn noise(scope: &Scope, random: &mut Random) -> Vec<Board> {
    let len = NOISE_LEN.clamp(scope.min_len, scope.max_len);
    if !(16..=3 * NOISE_LEN).contains(&len) {
        return Vec::new();
    }
    let count = NOISE_CELLS / len.max(NOISE_LEN);
    (0..count).map(|_| Shape::FAIR_COINS.draw(len, random)).collect()
}

/// The rounds in all earlier batches. Batches double in size up to `MOST_ROUNDS`, and then stay
/// there, but for the [marathons](sequences::marathon), which have no rounds.
fn rounds_before(batch: u64) -> u64 {
    let growing_batches = batch.min(MOST_ROUNDS.ilog2().into());
    let later_batches = batch - growing_batches;
    let full_batches = later_batches - later_batches.div_ceil(MARATHON_EVERY);
    (1 << growing_batches) - 1 + full_batches * MOST_ROUNDS
}

/// Boards of one shape until the round's bytes are spent. In some rounds an
/// [echo](sequences::echo) follows each.
fn random_round(scope: &Scope, random: &mut Random) -> Vec<Board> {
    let shape = Shape::pick(random);
    let lengths = Lengths::pick(random);
    let has_echoes = random.one_in(3);
    let mut boards = Vec::new();
    let mut spent = 0;
    let suite = scope.problem.suite();
    while spent < suite.round_cost {
        let len = lengths.draw(scope, random);
        let board = (suite.draw)(scope, shape, len, random);
        let echo = has_echoes.then(|| sequences::echo(&board, random));
        let echo = echo.filter(|echo| scope.allows(echo));
        spent += scope.cost(&board) + echo.as_ref().map_or(0, |echo| scope.cost(echo));
        if is_kept(scope, &board, random) {
            boards.push(board);
            boards.extend(echo);
        }
    }
    boards
}

/// A board that costs n rounds is kept about two times in n, so huge answers do not crowd out the rest.
fn is_kept(scope: &Scope, board: &Board, random: &mut Random) -> bool {
    random.below(scope.cost(board)) < 2 * scope.problem.suite().round_cost
}

/// This round's part of the sweep: every length of run in turn, on the longest board.
fn sweep_of_runs(scope: &Scope, round: u64, random: &mut Random) -> Vec<Board> {
    let len = scope.max_len;
    if len < 8 {
        return Vec::new();
    }
    // A run has from 2 to `len - 2` pluses, which leaves a minus on each side.
    let run_lengths = (len - 3) as u64;
    let is_first_sweep = round * SWEEP_BOARDS < SWEEP_PLACINGS * run_lengths;
    let count = if is_first_sweep { SWEEP_BOARDS } else { 1 };
    let seeds_start = scope.seed % run_lengths;
    let mut boards = Vec::new();
    for number in round * count..(round + 1) * count {
        let run = 2 + ((seeds_start + number) % run_lengths) as usize;
        let anywhere = random.between(1..=len - run - 1);
        let board = match number / run_lengths % SWEEP_PLACINGS {
            // At the far end.
            0 => lone_run(len, len - 1 - run..len - 1),
            // At the start, cut in two with as many moves.
            1 => blanked(&lone_run(len, 0..run + 2), run / 2 + 1..run / 2 + 2),
            _ => lone_run(len, anywhere..anywhere + run),
        };
        if scope.allows(&board) && is_kept(scope, &board, random) {
            boards.push(board);
        }
    }
    boards
}

/// How a round chooses the lengths of its boards.
#[derive(Clone, Copy)]
enum Lengths {
    /// A pattern costs the fewest bytes of answer to find in a board not much longer than it.
    Short,
    Medium,
    NearAPowerOfTwo,
    AnyMagnitude,
    Uniform,
}

impl Lengths {
    fn pick(random: &mut Random) -> Self {
        use Lengths::*;
        random.pick(&[Short, Medium, NearAPowerOfTwo, AnyMagnitude, Uniform, Uniform])
    }

    /// Always one of the scope's lengths.
    fn draw(self, scope: &Scope, random: &mut Random) -> usize {
        let len = match self {
            Self::Short => random.between(15..=24),
            Self::Medium => random.between(24..=72),
            Self::NearAPowerOfTwo => {
                let most_bits = scope.max_len.max(8).ilog2() as usize + 1;
                let power: usize = 1 << random.between(3..=most_bits);
                random.between(power - 2..=power + 2)
            }
            Self::AnyMagnitude => random.magnitude(scope.lens()),
            Self::Uniform => random.between(scope.lens()),
        };
        if scope.lens().contains(&len) { len } else { random.between(scope.lens()) }
    }
}
