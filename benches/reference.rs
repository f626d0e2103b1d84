//! The generator and the solver, each beside a peer.

mod median;
mod ratio;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use flip_game::{Board, generate_possible_next_moves, oracle};
use ratio::Bench;
use std::collections::HashMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

const MIB: usize = 1 << 20;

fn random_board(len: usize) -> Board {
    let mut rng = ChaCha8Rng::seed_from_u64(len as u64);
    (0..len).map(|_| rng.next_u32() & 1 == 1).collect()
}

fn pluses(len: usize) -> Board {
    std::iter::repeat_n(true, len).collect()
}

fn textbook(board: &str) -> Vec<String> {
    let mut states = Vec::new();
    for at in 0..board.len().saturating_sub(1) {
        if &board[at..at + 2] == "++" {
            states.push(format!("{}--{}", &board[..at], &board[at + 2..]));
        }
    }
    states
}

fn count_windows(board: &Board) -> usize {
    board.as_bytes().windows(2).filter(|pair| pair == b"++").count()
}

fn sum_moves_by_memmem(finder: &memchr::memmem::Finder<'_>, board: &Board) -> usize {
    let (mut from, mut sum) = (0, 0);
    while let Some(found) = finder.find(&board.as_bytes()[from..]) {
        sum += from + found;
        from += found + 1;
    }
    sum
}

fn memoised_minimax(board: &str, known: &mut HashMap<String, bool>) -> bool {
    if let Some(&wins) = known.get(board) {
        return wins;
    }
    let wins = textbook(board).iter().any(|state| !memoised_minimax(state, known));
    known.insert(board.to_owned(), wins);
    wins
}

fn scanning(bench: &mut Bench, size: &str, board: &Board) {
    let count = || black_box(board).count_moves();
    let windows = || count_windows(black_box(board));
    let absent = || memchr::memchr(b'x', black_box(board).as_bytes());
    assert_eq!((count(), absent()), (windows(), None));
    bench.compare(&format!("count_moves, {size}"), count, "memchr", absent);
    bench.compare(&format!("count_moves, {size}"), count, "windows(2)", windows);

    let finder = memchr::memmem::Finder::new("++");
    let moves = || black_box(board).moves().sum::<usize>();
    let memmem = || sum_moves_by_memmem(&finder, black_box(board));
    assert_eq!(moves(), memmem());
    bench.compare(&format!("moves(), {size}"), moves, "memmem loop", memmem);
    let one_by_one = || {
        let mut sum = 0;
        for at in black_box(board).moves() {
            sum += at;
        }
        sum
    };
    assert_eq!(one_by_one(), memmem());
    bench.compare(&format!("moves() in a for loop, {size}"), one_by_one, "memmem loop", memmem);

    let parse = || black_box(board.as_str()).parse::<Board>().ok();
    let chars = || {
        let text = black_box(board.as_str());
        text.chars().all(|cell| cell == '+' || cell == '-').then(|| text.to_owned())
    };
    assert_eq!(parse().map(String::from), chars());
    bench.compare(&format!("parse, {size}"), parse, "chars().all, copy", chars);
}

fn answering(bench: &mut Bench, size: &str, board: &Board) {
    let expected = oracle::next_states(board.as_str());
    let peer = || textbook(black_box(board.as_str()));
    let eager = || generate_possible_next_moves(black_box(board.as_str())).unwrap();
    assert_eq!((&eager(), &peer()), (&expected, &expected));
    bench.compare(&format!("eager answer, {size}"), eager, "format! loop", peer);

    // What any `Vec<String>` of this size costs to allocate, fill and free.
    let clone = || black_box(&expected).clone();
    bench.compare(&format!("eager answer, {size}"), eager, "cloning the answer", clone);

    let mut visited = Vec::new();
    board.for_each_next_state(|_, state| visited.push(state.to_string()));
    assert_eq!(visited, expected);
    let visit = || {
        black_box(board).for_each_next_state(|_, state| {
            black_box(state);
        });
    };
    bench.compare(&format!("visitor, {size}"), visit, "format! loop", peer);
}

fn solving(bench: &mut Bench) {
    let minimax = |board: &Board| memoised_minimax(black_box(board.as_str()), &mut HashMap::new());
    // "Finishes" means within a second, so that it can be sampled.
    let finishes = |len: &usize| {
        let (board, start) = (pluses(*len), Instant::now());
        assert_eq!(minimax(&board), board.can_win());
        start.elapsed() < Duration::from_secs(1)
    };
    let board = pluses((1..).take_while(finishes).last().unwrap());
    let work = format!("can_win, {} pluses", board.len());
    bench.compare(&work, || black_box(&board).can_win(), "memoised minimax", || minimax(&board));

    let (small, large) = (random_board(MIB), random_board(10 * MIB));
    for board in [&small, &large] {
        let runs = board.as_str().split('-').map(|run| flip_game::grundy_of_run(run.len()));
        assert_eq!(board.grundy(), runs.fold(0, |sum, value| sum ^ value));
    }
    let solve = |board: &Board| black_box(board).can_win();
    bench.compare("can_win, 1 MiB", || solve(&small), "can_win, 10 MiB", || solve(&large));
}

fn main() {
    let mut bench = Bench::from_args();
    scanning(&mut bench, "1 MiB", &random_board(MIB));
    scanning(&mut bench, "10 MiB", &random_board(10 * MIB));
    scanning(&mut bench, "20 cells", &random_board(20));
    answering(&mut bench, "500 pluses", &pluses(500));
    answering(&mut bench, "5000 pluses", &pluses(5000));
    answering(&mut bench, "20 cells", &random_board(20));
    answering(&mut bench, "4 pluses", &pluses(4));
    if bench.wants("can_win") {
        solving(&mut bench);
    }
}
