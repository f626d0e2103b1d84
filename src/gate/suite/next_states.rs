//! Boards that strain optimised generators: word-sized masks, seams, buffers and counters.

use super::{Boards, EVERY_LENGTH_UP_TO, Suite, Vector};
use crate::Board;
use crate::gate::mistakes;
use crate::gate::problem::{Problem, state_bytes};
use crate::gate::random::{Random, stream};
use crate::gate::scope::{MAX_ANSWER_BYTES, Scope};
use crate::gate::shapes::{
    Shape, blanked, clusters, joined, lone_run, pluses, pluses_at_ends, thinned,
};

/// Answers grow with the square of the length, so past this only edge lengths get dense boards.
const DENSE_UP_TO: usize = 512;

/// Past this, an edge length gets a lone pair only near its ends and the powers of two.
const EACH_POSITION_UP_TO: usize = 2049;

/// It serves positions too, whose answers are never too large.
pub const SUITE: Suite = Suite {
    exhaustive_len: 14,
    longer,
    is_fair,
    draw,
    round_cost: 128 << 10,
    mistakes: mistakes::of_next_states,
    vectors,
};

fn longer(scope: &Scope) -> Boards<'_> {
    Box::new(scope.asked_lens().into_iter().flat_map(move |len| boards_of_length(scope, len)))
}

/// Every length gets a few cheap boards. The costly kinds go where a fault is likeliest to show.
fn boards_of_length(scope: &Scope, len: usize) -> impl Iterator<Item = Board> {
    let mut random = Random::new(scope.seed, stream::of_suite_length(len));
    let is_edge = is_edge(scope, len);
    let mut boards = sparse(len);
    if len <= DENSE_UP_TO || is_edge || near_power_of_two(len) {
        boards.push(pluses(len));
        let count = if is_edge || len <= 64 { 16 } else { 2 };
        boards.extend((0..count).map(|_| Shape::pick(&mut random).draw(len, &mut random)));
    }
    if is_edge {
        boards.extend(long_runs(len));
    }
    if len.is_power_of_two() {
        boards.extend(thue_morse(len));
    }
    if is_one_of_the_last_two(scope, len) {
        boards.extend(many_runs(len));
    }
    if len <= DENSE_UP_TO || is_edge {
        boards.extend(clusters(len, scope.max_len.min(Problem::NextStates.max_len())));
    }
    boards.extend(around_seams(len));
    let ends_past_a_seam = (len - 2).is_power_of_two();
    if len <= DENSE_UP_TO + 2 && (len == scope.max_len || ends_past_a_seam) {
        boards.extend(textures_that_meet(len));
    }
    let lone_pairs = is_edge.then(|| lone_pairs(len)).into_iter().flatten();
    lone_pairs.chain(boards).map(move |board| within_limit(scope, board, &mut random))
}

/// Whether a mask or a buffer is likely to end at `len`. Huge boards cost so much that of those
/// only the longest counts.
fn is_edge(scope: &Scope, len: usize) -> bool {
    if len > EVERY_LENGTH_UP_TO {
        len == scope.max_len
    } else {
        near_power_of_two(len) || is_one_of_the_last_two(scope, len)
    }
}

fn is_one_of_the_last_two(scope: &Scope, len: usize) -> bool {
    len + 1 >= scope.max_len
}

/// One pair among minuses, in one place after another.
fn lone_pairs(len: usize) -> impl Iterator<Item = Board> {
    let places = (0..len - 1)
        .filter(move |&at| len <= EACH_POSITION_UP_TO || near_power_of_two(at + 1) || len - at < 8);
    places.map(move |at| lone_run(len, at..at + 2))
}

fn draw(scope: &Scope, shape: Shape, len: usize, random: &mut Random) -> Board {
    within_limit(scope, shape.draw(len, random), random)
}

fn is_fair(scope: &Scope, board: &Board) -> bool {
    scope.problem.answer_bytes(board) <= MAX_ANSWER_BYTES
}

fn vectors(_hard: bool) -> Vec<Vector> {
    let mut cases = vec![
        Vector::new("no-moves", lone_run(1, 0..0), "null or an unset size stands for no moves"),
        Vector::new("lone-pluses", joined(&[1, 1]), "pluses that are not adjacent are flipped"),
        Vector::new("order", joined(&[2, 0, 3]), "states are not left to right"),
    ];
    for len in [32, 64, 128, 256, 500] {
        let catches = "a mask or buffer of this size has no room to spare";
        cases.push(Vector::new(format!("full-{len}"), pluses_at_ends(len, 2, 3), catches));
    }
    cases.extend([
        Vector::new("index-8", lone_run(259, 255..259), "a position is kept in 8 bits"),
        Vector::new("after-long", joined(&[3, 1]), "a buffer keeps the end of a longer board"),
        Vector::new("again", joined(&[3, 1]), "a cache or shared list spoils a second call"),
    ]);
    cases
}

fn near_power_of_two(n: usize) -> bool {
    (n - 1..=n + 1).any(usize::is_power_of_two)
}

/// `board`, with fewer moves if its answer would pass `MAX_ANSWER_BYTES`.
fn within_limit(scope: &Scope, board: Board, random: &mut Random) -> Board {
    if is_fair(scope, &board) {
        return board;
    }
    let most_moves = MAX_ANSWER_BYTES / state_bytes(board.len());
    thinned(board, most_moves, random)
}

/// All minuses; a pair at the end; a pair at each end with a long gap; lone pluses, both ways;
/// a plus at the start, and one before the last cell.
fn sparse(len: usize) -> Vec<Board> {
    let alternating = |parity| (0..len).map(|cell| cell % 2 == parity).collect();
    vec![
        lone_run(len, 0..0),
        lone_run(len, len - 2..len),
        pluses_at_ends(len, 2, 2),
        alternating(0),
        alternating(1),
        (0..len).map(|cell| cell == 0 || cell + 2 == len).collect(),
    ]
}

/// Runs on and around each power of two: between minuses, and cut off from the rest by one minus.
fn long_runs(len: usize) -> impl Iterator<Item = Board> {
    let runs = (15..len.min(DENSE_UP_TO + 3) - 1).filter(|&run| near_power_of_two(run));
    let cut = move |run: usize| blanked(&lone_run(len, 0..run + 4), run..run + 1);
    runs.flat_map(move |run| [lone_run(len, 1..run + 1), cut(run)])
}

/// As many runs as fit, of 2 and of 3, in each phase; and full boards but for one end.
fn many_runs(len: usize) -> impl Iterator<Item = Board> {
    let almost_full = [lone_run(len, 1..len), lone_run(len, 0..len - 1)];
    periodic(len, 3).chain(periodic(len, 4)).chain(almost_full)
}

/// Pluses with a minus in every `period`-th cell, in each phase.
fn periodic(len: usize, period: usize) -> impl Iterator<Item = Board> {
    (0..period)
        .map(move |phase| (0..len).map(|cell| !(cell + phase).is_multiple_of(period)).collect())
}

/// The Thue-Morse word and its complement. From 256 cells on they collide under every polynomial
/// hash of 32 bits with an odd base, so a cache that trusts such a hash confuses them.
fn thue_morse(len: usize) -> [Board; 2] {
    [0, 1].map(|parity| (0..len).map(|cell| cell.count_ones() % 2 == parity).collect())
}

/// What a block-wise scan carries from one block to the next can depend on all around it. So at a
/// length of three blocks and two cells, each block is full or empty, with every pattern of four
/// cells across the seams: the same at each, and mirrored at the second.
fn around_seams(len: usize) -> Vec<Board> {
    let Some(block) = [8, 16, 32, 64, 128].into_iter().find(|block| len == 3 * block + 2) else {
        return Vec::new();
    };
    let mut boards = Vec::new();
    for pattern in 0..=0b1111 {
        for fills in 0..=0b111 {
            boards.push(Blocks { size: block, fills, pattern, is_mirrored: false }.board());
        }
        for fills in [0b000, 0b010] {
            boards.push(Blocks { size: block, fills, pattern, is_mirrored: true }.board());
        }
    }
    boards
}

/// Three blocks and two more cells, so that each block ends in a seam.
struct Blocks {
    size: usize,
    /// A bit for each block: whether it is full of pluses, but for the cells at its seams.
    fills: usize,
    /// A bit for each of the four cells across a seam.
    pattern: usize,
    /// Whether the second seam has the pattern backwards.
    is_mirrored: bool,
}

impl Blocks {
    fn board(&self) -> Board {
        (0..3 * self.size + 2).map(|at| self.is_plus(at)).collect()
    }

    fn is_plus(&self, at: usize) -> bool {
        // A pattern starts two cells before its seam. Seam 0 is the start of the board, and has none.
        let seam = (at + 2) / self.size;
        let in_pattern = (at + 2) % self.size;
        let bits = if seam == 0 || in_pattern >= 4 {
            self.fills >> (at / self.size)
        } else if seam == 2 && self.is_mirrored {
            self.pattern >> (3 - in_pattern)
        } else {
            self.pattern >> in_pattern
        };
        bits & 1 == 1
    }
}

/// The cells on one side of a seam, from the seam outwards.
struct Texture {
    first: &'static str,
    repeated: &'static str,
}

const TEXTURES: [Texture; 9] = [
    Texture { first: "+", repeated: "-" },
    Texture { first: "+-+", repeated: "-" },
    Texture { first: "", repeated: "+-" },
    Texture { first: "+--", repeated: "+-" },
    Texture { first: "", repeated: "+-+--+---" },
    Texture { first: "", repeated: "++-" },
    Texture { first: "", repeated: "+++--" },
    Texture { first: "+-", repeated: "+" },
    Texture { first: "", repeated: "-+" },
];

impl Texture {
    fn cells(&self, count: usize) -> Vec<bool> {
        let endless = self.first.chars().chain(self.repeated.chars().cycle());
        endless.take(count).map(|cell| cell == '+').collect()
    }
}

/// A scan may take a short cut through one kind of block, and forget the pair across its seam. So
/// every two textures meet at the last power of two, which is a seam for blocks of any smaller size.
fn textures_that_meet(len: usize) -> Vec<Board> {
    let seam = 1 << (len - 3).ilog2();
    let mut boards = Vec::new();
    for left in &TEXTURES {
        for right in &TEXTURES {
            let before_the_seam = left.cells(seam).into_iter().rev();
            boards.push(before_the_seam.chain(right.cells(len - seam)).collect());
        }
    }
    boards
}
