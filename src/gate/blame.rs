//! The one search for the board to blame, which wrong answers, crashes and hangs share.

use super::candidate::BatchEnd;
use super::pieces::NextPiece;
use std::ops::Range;
use std::time::Duration;

/// The most that a search may spend. A failure that it has not traced to one board by then says so.
pub const BLAME_TIME: Duration = Duration::from_secs(30);

/// Runs `suspects` in pieces from the front, each in a start of its own, until one does not pass.
///
/// The first piece is one board, since the culprit is usually the first suspect or soon after it.
/// No piece is over half of them, so searching a piece that failed always comes to an end.
pub fn search(
    mut suspects: Range<usize>,
    run: &mut dyn FnMut(Range<usize>) -> Result<NextPiece, BatchEnd>,
) -> Result<(), BatchEnd> {
    let largest = suspects.len().div_ceil(2);
    let mut size = 1;
    while !suspects.is_empty() {
        let piece = suspects.start..suspects.end.min(suspects.start + size);
        suspects.start = piece.end;
        size = run(piece)?.size_after(size).min(largest);
    }
    Ok(())
}
