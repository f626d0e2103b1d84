//! What the laws expect, worked out on plain text in linear time. Nothing here calls the core.

use std::sync::LazyLock;

/// The index of each `++`.
pub fn moves(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    let cells = text.as_bytes();
    (1..cells.len()).filter(|&end| cells[end - 1] == b'+' && cells[end] == b'+').map(|end| end - 1)
}

/// `text` with `cells` in place of as many ASCII characters at `at`.
pub fn replaced(text: &str, at: usize, cells: &str) -> String {
    [&text[..at], cells, &text[at + cells.chars().count()..]].concat()
}

/// `text` with the other cell at `at`.
pub fn inverted(text: &str, at: usize) -> String {
    replaced(text, at, if text[at..].starts_with('+') { "-" } else { "+" })
}

/// The start and length of each run of two or more pluses.
pub fn runs(text: &str) -> impl Iterator<Item = (usize, usize)> {
    let mut next_start = 0;
    text.as_bytes().split(|&cell| cell == b'-').filter_map(move |run| {
        let start = next_start;
        next_start += run.len() + 1;
        (run.len() >= 2).then_some((start, run.len()))
    })
}

/// From the game's recurrence, and the period of 34 that `grundy_table.rs` proves.
pub fn value_of_run(len: usize) -> u8 {
    static VALUES: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let mut values = vec![0, 0];
        for len in 2..100 + 34 {
            let is_reached =
                |value| (0..=len - 2).any(|left| values[left] ^ values[len - 2 - left] == value);
            values.push((0..=u8::MAX).find(|&value| !is_reached(value)).unwrap());
        }
        values
    });
    VALUES[if len < 100 { len } else { 100 + (len - 100) % 34 }]
}

pub fn value(text: &str) -> u8 {
    runs(text).fold(0, |value, (_, len)| value ^ value_of_run(len))
}

/// The moves that leave a board whose value is 0.
pub fn winning_moves(text: &str) -> impl Iterator<Item = usize> {
    let value = value(text);
    runs(text).flat_map(move |(start, len)| {
        let others = value ^ value_of_run(len);
        let wins = move |&left: &usize| value_of_run(left) ^ value_of_run(len - 2 - left) == others;
        (0..len - 1).filter(wins).map(move |left| start + left)
    })
}
