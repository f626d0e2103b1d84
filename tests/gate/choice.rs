//! A search has time for few boards. Each round must hold those that show its fault, and spend
//! none of its time on others.

use crate::{board, game, pluses_in_play, tried_in_vain};
use flip_game::Board;
use flip_game::gate::problem::Problem;
use flip_game::gate::rounds::{self, Round};
use flip_game::gate::scope::Scope;
use std::collections::HashSet;
use std::sync::LazyLock;

static HARDER: LazyLock<Vec<Board>> =
    LazyLock::new(|| Scope::new(Problem::CanWin).harder_boards(Scope::FIXED_SET));

fn asked_in(round: &Round) -> Vec<&'static Board> {
    (round.choose)(&HARDER).into_iter().map(|index| &HARDER[index]).collect()
}

fn games(boards: &[&Board]) -> Vec<Vec<usize>> {
    boards.iter().map(|board| game(board)).collect()
}

fn longest_run(board: &Board) -> usize {
    *game(board).last().unwrap()
}

/// Such a board is no easier for a search that cancels equal runs.
fn has_unlike_runs(board: &Board) -> bool {
    game(board).windows(2).all(|pair| pair[0] != pair[1])
}

#[test]
fn the_first_call_is_timed_on_a_long_board_that_has_moves_and_is_easy() {
    let [index] = rounds::easy(&HARDER)[..] else { panic!("not one board") };
    assert_eq!(HARDER[index].len(), 60);
    assert!((2..=10).contains(&pluses_in_play(&HARDER[index])));
}

#[test]
fn the_two_boards_that_show_a_solver_to_be_quick_give_a_search_no_easy_way() {
    let [first, second] = asked_in(&rounds::FULLEST)[..] else { panic!("not two boards") };
    for board in [first, second] {
        assert!(!board.can_win() && has_unlike_runs(board) && board.count_moves() > 50, "{board}");
    }
    assert!(game(first).iter().all(|run| !game(second).contains(run)));
}

#[test]
fn a_shortcut_meets_both_answers_on_full_boards_on_many_pairs_and_on_many_mixed_runs() {
    let largest = asked_in(&rounds::LARGEST);
    assert_eq!(HashSet::<_>::from_iter(&largest).len(), 7);
    for wins in [false, true] {
        let has = |is_wanted: fn(&Board) -> bool| {
            largest.iter().any(|board| board.can_win() == wins && is_wanted(board))
        };
        assert!(has(|board| board.count_moves() > 50), "{wins}");
        assert!(has(|board| game(board).len() > 18 && longest_run(board) == 2), "{wins}");
        assert!(has(|board| game(board).len() > 16 && longest_run(board) > 3), "{wins}");
    }
}

#[test]
fn a_shortcut_that_gets_through_those_meets_a_hundred_more_games_of_its_kind() {
    let (full, many) = (asked_in(&rounds::MOST_MOVES), asked_in(&rounds::MOST_RUNS));
    assert!(full.iter().all(|board| board.count_moves() > 45));
    assert!(many.iter().all(|board| game(board).len() > 12));
    for boards in [full, many] {
        assert_eq!(HashSet::<_>::from_iter(games(&boards)).len(), 100);
    }
}

#[test]
fn a_pause_is_sought_in_steps_so_small_that_no_search_is_long_waited_for() {
    let ladder = asked_in(&rounds::LADDER);
    let (by_moves, by_runs) = ladder.split_at(ladder.len() - 20);
    assert!(by_moves.iter().all(|board| !board.can_win() && has_unlike_runs(board)));
    let moves = Vec::from_iter(by_moves.iter().map(|board| board.count_moves()));
    assert!(moves[0] < 5 && moves[moves.len() - 1] > 50, "{moves:?}");
    assert!(moves.windows(2).all(|pair| pair[0] < pair[1] && pair[1] <= pair[0] + 3), "{moves:?}");
    assert_eq!(games(by_runs), Vec::from_iter((1..=20).map(|pairs| vec![2; pairs])));
}

#[test]
fn a_cap_on_depth_meets_pairs_alone_and_then_every_game_of_mostly_pairs() {
    let [only_pairs, mostly_pairs, ..] = &rounds::BY_KIND;
    let pairs = (1..=11).chain(13..=20).map(|pairs| vec![2; pairs]);
    assert_eq!(games(&asked_in(only_pairs)), Vec::from_iter(pairs));

    let beyond_pairs = |game: &Vec<usize>| game.iter().map(|run| run - 2).sum::<usize>();
    let wanted = HARDER.iter().map(game).filter(|game| game.len() >= 12 && beyond_pairs(game) <= 6);
    let asked = games(&asked_in(mostly_pairs));
    assert_eq!(HashSet::<_>::from_iter(asked), wanted.collect());
}

#[test]
fn a_cap_on_a_run_meets_one_loss_of_each_length_and_wins_that_come_ever_later() {
    let [_, _, long_runs, ..] = &rounds::BY_KIND;
    let asked = asked_in(long_runs);
    let is_within_reach = |board: &Board| longest_run(board) >= 13 && pluses_in_play(board) <= 32;
    assert!(asked.iter().all(|board| is_within_reach(board)));

    let losses = Vec::from_iter(asked.iter().filter(|board| !board.can_win()));
    assert!(losses.iter().all(|board| game(board).len() > 1), "a run alone is a required board");
    let mut lengths = Vec::from_iter(losses.iter().map(|board| longest_run(board)));
    lengths.sort_unstable();
    assert_eq!(lengths, Vec::from_iter(13..=20));

    let mut latest = [0, 0];
    for board in HARDER.iter().filter(|board| is_within_reach(board)) {
        let Some([left, right]) = tried_in_vain(board) else { continue };
        let is_later = left > latest[0] || right > latest[1];
        assert_eq!(asked.iter().any(|&asked| std::ptr::eq(asked, board)), is_later, "{board}");
        latest = [left.max(latest[0]), right.max(latest[1])];
    }
    let wins_at_once = board(&format!("++-{}-++-++", "+".repeat(15)));
    assert_eq!(tried_in_vain(&wins_at_once), Some([0, 0]));
    assert!((long_runs.choose)(&[wins_at_once]).is_empty());
}

#[test]
fn a_bad_memo_key_meets_thousands_of_games_of_short_runs_and_none_twice() {
    let [.., short_runs, _] = &rounds::BY_KIND;
    let asked = asked_in(short_runs);
    assert!(asked.len() > 2000 && asked.iter().all(|board| longest_run(board) < 13));
    assert_eq!(HashSet::<_>::from_iter(games(&asked)).len(), asked.len());
}

#[test]
fn a_search_that_guesses_meets_ever_fuller_boards_that_lose_and_win_in_turn() {
    let [.., long_searches] = &rounds::BY_KIND;
    let asked = asked_in(long_searches);
    let found = Vec::from_iter(asked.iter().map(|board| (board.count_moves(), board.can_win())));
    assert_eq!(found, [(30, false), (33, true), (36, false), (39, true), (53, false), (54, true)]);
    assert!(asked[..5].iter().all(|board| has_unlike_runs(board)));
}

#[test]
fn a_closure_meets_every_harder_board_once_and_easiest_first_in_each_round() {
    let chosen = rounds::FOR_A_CLOSURE.map(|round| (round.choose)(&HARDER));
    assert!(chosen.iter().all(|indexes| indexes.is_sorted()));
    let mut all = chosen.concat();
    all.sort_unstable();
    assert!(all.into_iter().eq(0..HARDER.len()));
}
