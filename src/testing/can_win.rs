//! Judges one answer to Flip Game II.

use super::paste;
use crate::Board;
use crate::gate::candidate::Objection;
use crate::gate::judge::{fault_of_the_reference, judge};
use crate::gate::problem::{Answer, Problem};
use crate::gate::report::text;
use crate::gate::scope::Scope;
use crate::gate::words::counted;

/// As [`assert_answer`](super::assert_answer), for whether the player to move wins.
///
/// ```
/// flip_game::assert_can_win(&"++++".parse()?, true);
/// flip_game::assert_can_win(&"+++++".parse()?, false);
/// # Ok::<(), flip_game::ParseBoardError>(())
/// ```
///
/// # Panics
///
/// If `answer` is wrong.
#[track_caller]
pub fn assert_can_win(board: &Board, answer: bool) {
    let problem = Problem::CanWin;
    let scope = &Scope::new(problem);
    match judge(scope, board, &Answer::Wins(answer)) {
        Ok(()) => {}
        Err(Objection::Wrong(mismatch)) => {
            let report = text::mismatch(problem, board, &mismatch, &paste::one_board(scope, board));
            panic!("wrong answer for a board of {}: {report}", counted(board.len() as u64, "cell"))
        }
        Err(Objection::Reference) => panic!("{}", fault_of_the_reference(board)),
    }
}
