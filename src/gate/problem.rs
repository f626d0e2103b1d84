//! What differs between the two problems. The rest of the gate serves both.

use super::game_tree::suits_minimax;
use crate::{Board, oracle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Problem {
    /// List the next states (LeetCode 293)
    NextStates,
    /// Say whether the player to move wins (LeetCode 294)
    CanWin,
}

/// What a candidate says about one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    States(Vec<String>),
    Wins(bool),
}

#[cfg(feature = "cli")]
impl Answer {
    pub fn to_json(&self) -> serde_json::Value {
        match self {
            Self::States(states) => states.as_slice().into(),
            Self::Wins(wins) => (*wins).into(),
        }
    }
}

impl Problem {
    pub const ALL: [Self; 2] = [Self::NextStates, Self::CanWin];

    pub fn name(self) -> &'static str {
        match self {
            Self::NextStates => "next-states",
            Self::CanWin => "can-win",
        }
    }

    /// The function that LeetCode calls.
    pub fn entry(self) -> &'static str {
        match self {
            Self::NextStates => "generatePossibleNextMoves",
            Self::CanWin => "canWin",
        }
    }

    /// The longest board that LeetCode asks.
    pub const fn max_len(self) -> usize {
        match self {
            Self::NextStates => 500,
            Self::CanWin => 60,
        }
    }

    pub fn answer_type(self) -> &'static str {
        match self {
            Self::NextStates => "an array of strings",
            Self::CanWin => "true or false",
        }
    }

    /// About the size of the right answer as JSON.
    pub fn answer_bytes(self, board: &Board) -> usize {
        match self {
            Self::NextStates => board.count_moves().saturating_mul(board.len() + 3),
            Self::CanWin => "false".len(),
        }
    }

    /// The right answer, from the fast code.
    pub fn expected(self, board: &Board) -> Answer {
        match self {
            Self::NextStates => Answer::States(board.next_states().map(String::from).collect()),
            Self::CanWin => Answer::Wins(board.can_win()),
        }
    }

    /// The right answer, from the oracle wherever it can finish.
    pub fn confirmed(self, board: &Board) -> Answer {
        match self {
            Self::NextStates => Answer::States(oracle::next_states(board.as_str())),
            Self::CanWin if suits_minimax(board) => Answer::Wins(oracle::can_win(board.as_str())),
            Self::CanWin => self.expected(board),
        }
    }
}
