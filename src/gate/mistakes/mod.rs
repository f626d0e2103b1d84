//! Mistakes that real solutions make, each with a model that makes it.

mod can_win;
mod next_states;

use super::problem::Answer;
use crate::Board;
pub use can_win::of_can_win;
pub use next_states::{of_next_states, of_positions};

pub struct Mistake {
    pub hint: &'static str,
    /// If it has a vector: its id, which is released, and a small board on which the mistake shows.
    pub vector: Option<(&'static str, Board)>,
    /// The most pluses in play on which the model, and a solution like it, are quick.
    pub most_pluses: usize,
    /// The answer of a solution with this mistake; `None` if it crashes.
    pub model: Box<Model>,
}

type Model = dyn Fn(&Board) -> Option<Answer>;
