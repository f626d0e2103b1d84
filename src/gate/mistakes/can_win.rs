//! Mistakes about who wins: rules of thumb, and searches with one slip.
//!
//! Different slips can give the same answers on every board. They share a model, whose hint names each.

use super::Mistake;
use crate::gate::problem::Answer;
use crate::gate::shapes::{blanked, cells};
use crate::{Board, grundy_of_run};

/// A search that has lost its early return visits some 400,000 boards from a run of this length.
const SEARCHED_PLUSES: usize = 16;

pub fn of_can_win() -> Vec<Mistake> {
    [rules_of_thumb(), slips_in_the_moves(), slips_in_the_turns()].into_iter().flatten().collect()
}

fn rules_of_thumb() -> Vec<Mistake> {
    vec![
        rule(
            "a board with no move is taken to win: whoever cannot move has lost, so answer false",
            |board| board.can_win() || board.count_moves() == 0,
        ),
        rule(
            "runs of 4k+1 pluses are taken to lose, but 13 and 17 win: search the moves, or XOR \
             the runs' Grundy values",
            |board| board.can_win() && (board.as_str().contains('-') || board.len() % 4 != 1),
        ),
        rule("one winning run is taken to win the board: XOR the runs' Grundy values", |board| {
            winning_runs(board) > 0
        }),
        rule("winning runs are counted: XOR their Grundy values instead", |board| {
            winning_runs(board) % 2 == 1
        }),
        rule(
            "any move is taken to win: answer true only if some next state loses for the other \
             player. A search does this too if it never flips a pair back",
            |board| board.count_moves() > 0,
        ),
        rule(PARITY, |board| board.count_moves() % 2 == 1),
        rule(PARITY, |board| board.as_str().matches('+').count() / 2 % 2 == 1),
        rule(
            "the parity of the moves is taken to decide, but for runs of 4 and 6, and longer runs \
             offer choices too: search the moves, or XOR the runs' Grundy values",
            |board| {
                let choices = board.runs().filter(|run| matches!(run.len, 4 | 6)).count();
                let moves: usize = board.runs().map(|run| ((run.len - 1) / 2).max(1)).sum();
                choices % 2 == 1 || moves % 2 == 1
            },
        ),
    ]
}

const PARITY: &str = "the parity of a count of moves is taken to decide, but the players choose \
                      how many moves the game has: search them, or XOR the runs' Grundy values";

fn slips_in_the_moves() -> Vec<Mistake> {
    vec![
        search(
            "the last pair is missed: let its first cell go up to len - 2, inclusive",
            |board| blanked(board, board.len().saturating_sub(1)..board.len()).can_win(),
        ),
        search("the first pair is missed: a move at index 0 counts too", |board| {
            blanked(board, 0..board.len().min(1)).can_win()
        }),
        search(
            "the answer is the parity of the pairs that fit side by side, as if no move split a \
             run. Try every move, not only the first; replace the pair with `--`, do not delete \
             it; flip it back afterwards; and do not just count pairs",
            |board| longest_game(board) % 2 == 1,
        ),
        search(
            "a winning move is never flipped back: undo it before returning true too, or search a copy",
            |board| wins_without_undo(&mut cells(board)),
        ),
        search(
            "a move flips only one plus: flip both, and take the rest of the board from i + 2",
            wins_flipping_one_plus,
        ),
        crashing_search(
            "one cell past the end is read: stop when the pair's first cell is at len - 2",
            wins_reading_past_the_end,
        ),
        crashing_search("it crashes even on a board with no move: look at what runs first", |_| {
            None
        }),
    ]
}

fn slips_in_the_turns() -> Vec<Mistake> {
    vec![
        search(
            "every answer is false, as when the `not` before the recursive call is missing: a move \
             wins if the other player cannot win from the next state",
            |_| false,
        ),
        search(
            "every answer is true: answer false if there is no move, or if the other player wins \
             from every next state",
            |_| true,
        ),
        search(
            "every answer is the opposite of the right one, as when every move must win: one \
             winning move is enough, and with no move the answer is false",
            |board| !board.can_win(),
        ),
        search(
            "every move must win, but one is enough: answer true at the first move after which \
             the other player loses",
            |board| !wins_if_the_last_move_loses(board),
        ),
        search(
            "the search takes a board with no move to win: whoever cannot move has lost, so answer \
             false there",
            wins_if_the_last_move_loses,
        ),
        search(
            "only a move that ends the game at once is taken to win: search on from each next \
             state, and answer true if the other player loses there",
            |board| board.next_states().any(|next| next.count_moves() == 0),
        ),
        search(
            "the other player is taken to help: on their turns you must win after every move, and \
             only on your own is one winning move enough",
            |board| (shortest_game(board)..=longest_game(board)).any(|moves| moves % 2 == 1),
        ),
        search(
            "a move is taken to win unless the other player can then end the game at once. Search to \
             the end, require a win after every reply, and leave no pair flipped that was only tried",
            |board| board.next_states().any(|next| longest_game(&next) != 1),
        ),
        search(
            "after the first move, every way to play on must win, even your own bad moves: on your \
             own turns, one winning move is enough",
            |board| {
                let always_loses = |next: Board| {
                    (shortest_game(&next)..=longest_game(&next)).all(|moves| moves % 2 == 0)
                };
                board.next_states().any(always_loses)
            },
        ),
    ]
}

/// A mistake in a formula, which is quick on any board.
fn rule(hint: &'static str, wins: fn(&Board) -> bool) -> Mistake {
    Mistake { most_pluses: usize::MAX, ..search(hint, wins) }
}

/// A mistake in a search, which is quick only on small games.
fn search(hint: &'static str, wins: fn(&Board) -> bool) -> Mistake {
    crashing_search(hint, move |board| Some(wins(board)))
}

/// As `search`, where `wins` gives `None` for a crash.
fn crashing_search(hint: &'static str, wins: impl Fn(&Board) -> Option<bool> + 'static) -> Mistake {
    let model = Box::new(move |board: &Board| wins(board).map(Answer::Wins));
    Mistake { hint, vector: None, most_pluses: SEARCHED_PLUSES, model }
}

fn winning_runs(board: &Board) -> usize {
    board.runs().filter(|run| grundy_of_run(run.len) != 0).count()
}

/// The fewest moves after which none is left. A game can have any number from this to the most.
fn shortest_game(board: &Board) -> usize {
    board.runs().map(|run| (run.len + 1) / 3).sum()
}

fn longest_game(board: &Board) -> usize {
    board.runs().map(|run| run.len / 2).sum()
}

fn wins_if_the_last_move_loses(board: &Board) -> bool {
    board.count_moves() == 0 || board.next_states().any(|next| !wins_if_the_last_move_loses(&next))
}

fn wins_flipping_one_plus(board: &Board) -> bool {
    board.moves().any(|at| !wins_flipping_one_plus(&blanked(board, at..at + 1)))
}

fn wins_without_undo(cells: &mut [bool]) -> bool {
    for at in 0..cells.len().saturating_sub(1) {
        if cells[at] && cells[at + 1] {
            cells[at..at + 2].fill(false);
            if !wins_without_undo(cells) {
                return true;
            }
            cells[at..at + 2].fill(true);
        }
    }
    false
}

/// It looks past a plus in the last cell, unless it has found a winning move before that.
fn wins_reading_past_the_end(board: &Board) -> Option<bool> {
    for next in board.next_states() {
        if !wins_reading_past_the_end(&next)? {
            return Some(true);
        }
    }
    if board.as_str().ends_with('+') { None } else { Some(false) }
}
