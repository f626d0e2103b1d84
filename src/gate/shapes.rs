//! Ways to build a board. Fair coins almost never give long runs or long gaps, so these do.

use super::random::Random;
use crate::Board;
use std::iter::repeat_n;
use std::ops::Range;

/// `len` minuses, but for pluses in `run`.
pub fn lone_run(len: usize, run: Range<usize>) -> Board {
    (0..len).map(|cell| run.contains(&cell)).collect()
}

pub fn pluses(len: usize) -> Board {
    lone_run(len, 0..len)
}

/// `len` minuses, but for `left` pluses at the start and `right` pluses at the end.
pub fn pluses_at_ends(len: usize, left: usize, right: usize) -> Board {
    (0..len).map(|cell| cell < left || cell + right >= len).collect()
}

/// Runs of the given lengths with one minus between them.
pub fn joined(runs: &[usize]) -> Board {
    let mut cells = Vec::with_capacity(cells_needed(runs) + 1);
    for &len in runs {
        cells.extend(repeat_n(true, len));
        cells.push(false);
    }
    cells.pop();
    Board::from_iter(cells)
}

/// The cells that runs take with one minus between them.
pub fn cells_needed(runs: &[usize]) -> usize {
    runs.iter().map(|run| run + 1).sum::<usize>().saturating_sub(1)
}

/// The runs on a board of `len` cells, which must be enough. `random` chooses their order, where
/// the spare cells go, and whether lone pluses lie among those.
pub fn arranged(runs: &[usize], len: usize, random: &mut Random) -> Board {
    let mut runs = runs.to_vec();
    shuffle(&mut runs, random);
    let gaps = random_gaps(runs.len(), len - cells_needed(&runs), random);
    let mut cells = vec![false; len];
    let mut start = 0;
    for (run, gap) in runs.into_iter().zip(gaps) {
        cells[start + gap..][..run].fill(true);
        start += gap + run + 1;
    }
    if random.one_in(2) {
        add_lone_pluses(&mut cells, random);
    }
    Board::from_iter(cells)
}

/// Our own, so that a seed gives the same order in every release.
fn shuffle(runs: &mut [usize], random: &mut Random) {
    for index in 1..runs.len() {
        runs.swap(index, random.between(0..=index));
    }
}

/// How many of the `spare` cells come before each of `runs` runs. The rest follow the last run.
fn random_gaps(runs: usize, spare: usize, random: &mut Random) -> Vec<usize> {
    let mut gaps = vec![0; runs + 1];
    match random.below(4) {
        // All at one end.
        0 => gaps[random.pick(&[0, runs])] = spare,
        // All in any one gap.
        1 => gaps[random.between(0..=runs)] = spare,
        // Shared between the two ends.
        2 => gaps[0] = random.between(0..=spare),
        // Scattered.
        _ => (0..spare).for_each(|_| gaps[random.between(0..=runs)] += 1),
    }
    gaps
}

/// Puts a plus in most places where it touches no other, and so leaves the game as it is.
fn add_lone_pluses(cells: &mut [bool], random: &mut Random) {
    for at in 0..cells.len() {
        let nearby = &cells[at.saturating_sub(1)..cells.len().min(at + 2)];
        if !nearby.contains(&true) && !random.one_in(4) {
            cells[at] = true;
        }
    }
}

/// `true` for each plus.
pub fn cells(board: &Board) -> Vec<bool> {
    board.as_bytes().iter().map(|&cell| cell == b'+').collect()
}

/// `board` with minuses in `range`.
pub fn blanked(board: &Board, range: Range<usize>) -> Board {
    let mut cells = cells(board);
    cells[range].fill(false);
    Board::from_iter(cells)
}

/// `board` after `before` minuses, and then as many more as make it at least `len` cells.
pub fn padded(board: &Board, before: usize, len: usize) -> Board {
    let after = len.saturating_sub(before + board.len());
    repeat_n(false, before).chain(cells(board)).chain(repeat_n(false, after)).collect()
}

/// A few short runs side by side, that lose or win together, at each end of a board of `len` cells.
/// If that is `swept_len`, they come at every offset.
pub fn clusters(len: usize, swept_len: usize) -> Vec<Board> {
    let mut boards = Vec::new();
    for cluster in [joined(&[2, 2]), joined(&[2, 3, 2]), joined(&[4, 4])] {
        let last = len - cluster.len();
        let step = if len == swept_len { 1 } else { last };
        boards.extend((0..=last).step_by(step).map(|before| padded(&cluster, before, len)));
    }
    boards
}

/// Every board with one of `lens`, shortest first, counting up from all minuses.
pub fn every_board(lens: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Board> {
    lens.into_iter().flat_map(|len| (0..1u64 << len).map(move |bits| from_bits(bits, len)))
}

/// The low `len` bits as a board, highest first, with a plus for each 1.
fn from_bits(bits: u64, len: usize) -> Board {
    (0..len).rev().map(|bit| bits >> bit & 1 == 1).collect()
}

/// `board` with at most `most` moves: a random stretch of them stays, and the rest is minuses.
pub fn thinned(board: Board, most: usize, random: &mut Random) -> Board {
    if board.count_moves() <= most {
        return board;
    }
    let moves: Vec<usize> = board.moves().collect();
    let spare = moves.len() - most;
    let anywhere = random.between(0..=spare);
    let first_kept = random.pick(&[0, anywhere, spare]);
    let kept = &moves[first_kept..first_kept + most];
    let start = kept.first().map_or(0, |&at| at);
    let end = kept.last().map_or(0, |&at| at + 2);
    blanked(&blanked(&board, 0..start), end..board.len())
}

/// A family of random boards.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// Independent cells, each a plus this many times in 64.
    Coins(usize),
    /// Runs of pluses and of minuses in turn, each up to the given length.
    Runs { pluses: usize, minuses: usize },
    /// One run of any length, with a minus on each side where there is room.
    LoneRun,
    /// Any number of moves, each number as likely as the next, cut into a few runs.
    MoveCount,
    /// A short motif, repeated, with a few cells changed.
    Motif,
    /// Noise around the multiples of a word size and at the end; one kind of cell elsewhere.
    Seams,
}

impl Shape {
    pub const FAIR_COINS: Self = Self::Coins(32);

    pub fn pick(random: &mut Random) -> Self {
        match random.below(8) {
            0 => Self::FAIR_COINS,
            1 => Self::Coins(random.pick(&[2, 8, 16, 24, 40, 48, 56, 62])),
            2 => Self::Runs { pluses: random.between(2..=8), minuses: random.between(1..=6) },
            3 => {
                Self::Runs { pluses: random.magnitude(2..=512), minuses: random.magnitude(1..=512) }
            }
            4 => Self::LoneRun,
            5 => Self::MoveCount,
            6 => Self::Motif,
            _ => Self::Seams,
        }
    }

    pub fn draw(self, len: usize, random: &mut Random) -> Board {
        if len == 0 {
            return Board::default();
        }
        match self {
            Self::Coins(odds) => (0..len).map(|_| random.below(64) < odds).collect(),
            Self::Runs { pluses, minuses } => draw_runs(len, pluses, minuses, random),
            Self::LoneRun => draw_lone_run(len, random),
            Self::MoveCount => draw_move_count(len, random),
            Self::Motif => draw_motif(len, random),
            Self::Seams => draw_seams(len, random),
        }
    }
}

fn draw_runs(len: usize, most_pluses: usize, most_minuses: usize, random: &mut Random) -> Board {
    let mut cells = Vec::with_capacity(len);
    let mut is_plus = random.one_in(2);
    while cells.len() < len {
        let most = if is_plus { most_pluses } else { most_minuses };
        cells.extend(repeat_n(is_plus, random.between(1..=most)));
        is_plus = !is_plus;
    }
    cells.truncate(len);
    Board::from_iter(cells)
}

fn draw_lone_run(len: usize, random: &mut Random) -> Board {
    let run = random.between(0..=len);
    let margin = usize::from(len - run >= 2);
    let start = random.between(margin..=len - run - margin);
    lone_run(len, start..start + run)
}

fn draw_move_count(len: usize, random: &mut Random) -> Board {
    let run = random.between(1..=len);
    let start = random.between(0..=len - run);
    let mut cells = vec![false; len];
    cells[start..start + run].fill(true);
    let cuts = random.below(6);
    for _ in 0..cuts {
        cells[random.below(len)] = false;
    }
    Board::from_iter(cells)
}

fn draw_motif(len: usize, random: &mut Random) -> Board {
    let period = random.between(2..=12);
    let motif: Vec<bool> = (0..period).map(|_| random.one_in(2)).collect();
    let mut cells: Vec<bool> = motif.into_iter().cycle().take(len).collect();
    let changes = random.below(4);
    for _ in 0..changes {
        cells[random.below(len)] ^= true;
    }
    Board::from_iter(cells)
}

/// The noise is in the two cells on each side of a seam, and in the last two.
fn draw_seams(len: usize, random: &mut Random) -> Board {
    let word = random.pick(&[8, 16, 32, 64, 128, 256]);
    let background = random.one_in(4);
    let is_noisy = |cell: usize| (cell + 2) % word < 4 || cell + 2 >= len;
    (0..len).map(|cell| if is_noisy(cell) { !random.one_in(3) } else { background }).collect()
}
