//! Legal can-win boards that may be too hard for minimax.
//!
//! A *game* is the lengths of a board's runs, in any order: all else about a board is padding.

use super::Vector;
use crate::gate::game_tree::{LONGEST_RUN, pluses_in_play, value_of_game};
use crate::gate::problem::Problem;
use crate::gate::random::{Random, stream};
use crate::gate::scope::Scope;
use crate::gate::shapes::{arranged, cells_needed, joined};
use crate::{Board, grundy_of_run};

const LEGAL_LEN: usize = Problem::CanWin.max_len();

/// The suite asks every shorter board, so none of those is a harder one.
const SHORTEST_LEN: usize = super::can_win::SUITE.exhaustive_len + 1;

/// In one set, if boards may have `LEGAL_LEN` cells. Shorter boards get fewer in proportion.
const RANDOM_GAMES: usize = 6000;

/// The shortest runs whose values are 1, 2 and 4. Together they can match any legal run's.
const UNITS: [usize; 3] = [2, 4, 14];

/// One set of harder boards, easiest first. Each has random games, and set 0 the fixed ones too.
pub fn harder(scope: &Scope, set: u64) -> Vec<Board> {
    let room = scope.max_len.min(LEGAL_LEN);
    if room < SHORTEST_LEN || scope.min_len > LEGAL_LEN {
        return Vec::new();
    }
    let random = &mut Random::new(scope.seed, stream::of_harder_set(set));
    let mut games = if set == 0 { fixed_games() } else { Vec::new() };
    games.retain(|game| cells_needed(game) <= room);
    games.extend((0..RANDOM_GAMES * room / LEGAL_LEN).map(|_| random_game(room, random)));
    let mut boards: Vec<Board> = games.iter().map(|game| laid_out(game, scope, random)).collect();
    if set == 0 {
        // Which end a winning move is at matters to a search, so two runs come in both orders.
        let two_runs = (2..=LONGEST_RUN)
            .flat_map(|left| (2..=LONGEST_RUN).map(move |right| joined(&[left, right])));
        boards.extend(two_runs.filter(|board| scope.lens().contains(&board.len())));
    }
    boards.sort_by_cached_key(|board| (pluses_in_play(board), board.runs().count()));
    boards
}

/// `game`, with units whose values add up to `wanted`.
fn beside(game: &[usize], wanted: u8) -> Vec<usize> {
    let units = UNITS.into_iter().filter(|&unit| grundy_of_run(unit) & wanted != 0);
    game.iter().copied().chain(units).collect()
}

/// The games that every seed asks.
fn fixed_games() -> Vec<Vec<usize>> {
    let mut games = Vec::new();
    for run in 2..=LONGEST_RUN {
        // Beside runs of every Grundy value, so that a wrong value for it must show.
        games.extend((0..1 << UNITS.len()).map(|wanted| beside(&[run], wanted)));
        // With each other run: alone, and beside runs that cancel the two.
        for other in 2..=run {
            let both = [run, other];
            games.extend([both.to_vec(), beside(&both, value_of_game(&both))]);
        }
        // Many times over, and the same with a short run in place of one copy.
        for times in 3..=(LEGAL_LEN + 1) / (run + 1) {
            let alike = vec![run; times];
            games.extend([2, 3, 4].map(|last| [&alike[1..], &[last]].concat()));
            games.push(alike);
        }
    }
    // Two short runs beside many pairs.
    for longer in [[4, 2], [5, 3], [5, 4], [6, 4]] {
        games.extend((10..=16).map(|pairs| [&longer[..], &vec![2; pairs]].concat()));
    }
    games
}

/// Half of these lose, since nearly any slip turns a losing game into a winning one.
fn random_game(room: usize, random: &mut Random) -> Vec<usize> {
    let must_lose = random.one_in(2);
    loop {
        // The range goes past `room`, so that many games fill the board.
        let size = random.between(SHORTEST_LEN..=room + 20).min(room);
        let longest = random.between(2..=LONGEST_RUN);
        let mut game = Vec::new();
        // A minus and two pluses are the least that another run takes.
        while cells_needed(&game) + 3 <= size {
            let free = size - cells_needed(&game) - usize::from(!game.is_empty());
            game.push(random.between(2..=longest.min(free)));
        }
        if !must_lose || value_of_game(&game) == 0 {
            return game;
        }
    }
}

/// A legal game on a board of one of the scope's lengths, often the shortest or the longest.
pub fn laid_out(game: &[usize], scope: &Scope, random: &mut Random) -> Board {
    let longest = scope.max_len.min(LEGAL_LEN);
    let shortest = cells_needed(game).max(scope.min_len);
    let any = random.between(shortest..=longest);
    arranged(game, random.pick(&[shortest, any, longest]), random)
}

/// Boards that pin the value of each run, and one for each number of runs.
pub fn vectors() -> impl Iterator<Item = Vector> {
    let counts = (3..=20).map(|runs| {
        let board = joined(&vec![2; runs]);
        Vector::new(format!("pairs-{runs}"), board, "there is room for too few runs")
    });
    (2..=LONGEST_RUN).flat_map(vectors_that_pin).chain(counts)
}

/// `run` beside the shorter runs that cancel it, which makes a losing board.
fn vectors_that_pin(run: usize) -> impl Iterator<Item = Vector> {
    let value = grundy_of_run(run);
    let partners = match value {
        // It loses alone, and has that vector already.
        0 => 0..0,
        // No shorter runs cancel a unit, so it is set beside each smaller value instead.
        _ if UNITS.contains(&run) => 1..value,
        _ => value..value + 1,
    };
    partners.map(move |partner| {
        let id = format!("run-{run}-beside-{partner}");
        Vector::new(id, joined(&beside(&[run], partner)), "the Grundy value of one run is wrong")
    })
}
