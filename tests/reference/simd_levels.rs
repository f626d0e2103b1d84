//! The scan on each SIMD level of this processor. The library offers only the best one, so the scan's
//! source is compiled here again.

#[path = "../../src/scan.rs"]
mod scan;

use fearless_simd::Level;
use scan::{Pairs, count, level};

fn levels() -> Vec<Level> {
    let best = level();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lower = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lower = [None];
    [best, Level::fallback()].into_iter().chain(lower.into_iter().flatten()).collect()
}

fn assert_every_level_finds_the_windows(cells: &[u8]) {
    let windows = cells.windows(2).enumerate();
    let expected: Vec<_> = windows.filter(|(_, w)| w == b"++").map(|(i, _)| i).collect();
    let board = cells.escape_ascii();
    for level in levels() {
        let found: Vec<_> = Pairs::new(level, cells).take(cells.len() + 1).collect();
        assert_eq!(found, expected, "{level:?} on {board}");
        let mut folded = Vec::new();
        Pairs::new(level, cells).for_each(|at| folded.push(at));
        assert_eq!(folded, expected, "{level:?} on {board}");
        assert_eq!(count(level, cells), expected.len(), "{level:?} on {board}");
    }
}

#[test]
fn short_patterns_are_found_at_every_offset_on_every_level() {
    for len in (4..=68).chain([127, 128, 129, 191, 192, 193, 260]) {
        for background in [b'-', b'+'] {
            for offset in 0..=len - 4 {
                for pattern in 0..16 {
                    let mut cells = vec![background; len];
                    for bit in 0..4 {
                        cells[offset + bit] = b"-+"[pattern >> bit & 1];
                    }
                    assert_every_level_finds_the_windows(&cells);
                }
            }
        }
    }
}

#[test]
fn no_lane_of_the_count_overflows() {
    for len in [127 * 64, 128 * 64, 128 * 64 + 1, 129 * 64, 300 * 64] {
        assert_every_level_finds_the_windows(&vec![b'+'; len]);
    }
}

#[test]
fn every_length_and_alignment_is_scanned_whole_on_every_level() {
    for motif in ["+", "++-", "+++++++-+-"] {
        let cells = motif.repeat(1300);
        for start in 0..64 {
            for len in (0..200).chain(1020..1100) {
                assert_every_level_finds_the_windows(&cells.as_bytes()[start..][..len]);
            }
        }
    }
}
