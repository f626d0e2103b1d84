//! What differs between the problems in what is asked and answered. `suite` has their boards.

use super::game_tree::suits_minimax;
use crate::{Board, oracle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Problem {
    /// List the next states (LeetCode 293)
    NextStates,
    /// Say whether the player to move wins (LeetCode 294)
    CanWin,
    /// List the moves, as an array of indexes; for commands
    Positions,
}

/// What a candidate says about one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    States(Vec<String>),
    Wins(bool),
    Moves(Vec<usize>),
}

#[cfg(feature = "cli")]
impl Answer {
    pub fn to_json(&self) -> serde_json::Value {
        match self {
            Self::States(states) => states.as_slice().into(),
            Self::Wins(wins) => (*wins).into(),
            Self::Moves(moves) => moves.as_slice().into(),
        }
    }
}

impl Problem {
    pub const ALL: [Self; 3] = [Self::NextStates, Self::CanWin, Self::Positions];

    pub fn name(self) -> &'static str {
        match self {
            Self::NextStates => "next-states",
            Self::CanWin => "can-win",
            Self::Positions => "positions",
        }
    }

    /// The function that LeetCode calls.
    pub fn entry(self) -> &'static str {
        match self {
            Self::NextStates | Self::Positions => "generatePossibleNextMoves",
            Self::CanWin => "canWin",
        }
    }

    /// The longest board that LeetCode asks.
    pub const fn max_len(self) -> usize {
        match self {
            Self::NextStates | Self::Positions => 500,
            Self::CanWin => 60,
        }
    }

    pub fn answer_type(self) -> &'static str {
        match self {
            Self::NextStates => "an array of strings",
            Self::CanWin => "true or false",
            Self::Positions => "an array of indexes",
        }
    }

    /// About the size of the right answer as JSON.
    pub fn answer_bytes(self, board: &Board) -> usize {
        match self {
            Self::NextStates => board.count_moves().saturating_mul(state_bytes(board.len())),
            Self::CanWin => "false".len(),
            Self::Positions => board.count_moves() * index_bytes(board.len()),
        }
    }

    /// The right answer, from the fast code.
    pub fn expected(self, board: &Board) -> Answer {
        match self {
            Self::NextStates => Answer::States(board.next_states().map(String::from).collect()),
            Self::CanWin => Answer::Wins(board.can_win()),
            Self::Positions => Answer::Moves(board.moves().collect()),
        }
    }

    /// The right answer, from the oracle wherever it can finish.
    pub fn confirmed(self, board: &Board) -> Answer {
        match self {
            Self::NextStates => Answer::States(oracle::next_states(board.as_str())),
            Self::CanWin if suits_minimax(board) => Answer::Wins(oracle::can_win(board.as_str())),
            Self::CanWin => self.expected(board),
            // The oracle's states would take terabytes for a million cells.
            Self::Positions => {
                let text = board.as_str();
                Answer::Moves((0..text.len()).filter(|&at| text[at..].starts_with("++")).collect())
            }
        }
    }
}

/// One state of `len` cells in a JSON array, with its quotes and comma.
pub(super) fn state_bytes(len: usize) -> usize {
    len + 3
}

/// One index into `len` cells in a JSON array, with its comma.
fn index_bytes(len: usize) -> usize {
    let digits = len.max(1).ilog10() as usize + 1;
    digits + 1
}
