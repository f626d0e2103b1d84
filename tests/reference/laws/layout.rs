//! A board of any size, described by a few numbers.

/// Minuses and then pluses, some number of times. There is always a minus.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub minuses: usize,
    pub pluses: usize,
    pub times: usize,
}

/// The stretches in a row, without the first minus, so that a board can start with a plus.
pub fn text(stretches: &[Stretch]) -> String {
    let mut text = String::new();
    for &Stretch { minuses, pluses, times } in stretches {
        text += &("-".repeat(minuses.max(1)) + &"+".repeat(pluses)).repeat(times);
    }
    text.drain(..text.len().min(1));
    text
}
