//! How large to make the next piece of a batch, each of which gets a start of its own.
//!
//! Small pieces cost many starts, and a large one may not finish in time. So each is sized by how
//! the one before it went.

use std::time::Duration;

/// How the next piece should compare with one that passed.
#[derive(Clone, Copy, Debug)]
pub enum NextPiece {
    Larger,
    Same,
    Smaller,
}

impl NextPiece {
    /// After a piece whose boards took `work`. This aims at half of `timeout` or a little less.
    pub fn after(work: Duration, timeout: Duration) -> Self {
        if work < timeout / 8 {
            Self::Larger
        } else if work > timeout / 2 {
            Self::Smaller
        } else {
            Self::Same
        }
    }

    /// Its number of boards, if the one before had `size`.
    pub fn size_after(self, size: usize) -> usize {
        match self {
            Self::Larger => 4 * size,
            Self::Same => size,
            Self::Smaller => size.div_ceil(2),
        }
    }
}
