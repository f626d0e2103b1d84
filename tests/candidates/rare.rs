//! Faults that the fixed suite misses, for the campaign's tests and its benchmark.

use flip_game::Board;

pub struct Rare {
    pub name: &'static str,
    pub max_len: usize,
    pub smallest_len: usize,
    pub strikes: fn(&Board) -> bool,
}

fn has_run(board: &Board, len: usize) -> bool {
    board.runs().any(|run| run.len == len && run.start > 0 && run.start + len < board.len())
}

pub const RARE: [Rare; 7] = [
    Rare {
        name: "a 20-cell pattern",
        max_len: 500,
        smallest_len: 20,
        strikes: |b| b.as_str().contains("+--+++-+----++-+-++-"),
    },
    Rare {
        name: "a run of exactly 43 between minuses",
        max_len: 500,
        smallest_len: 45,
        strikes: |b| has_run(b, 43),
    },
    Rare {
        name: "a run of exactly 311 between minuses",
        max_len: 500,
        smallest_len: 313,
        strikes: |b| has_run(b, 311),
    },
    Rare {
        name: "exactly 137 moves and 200 minuses",
        max_len: 500,
        smallest_len: 338,
        strikes: |b| b.count_moves() == 137 && b.as_str().matches('-').count() >= 200,
    },
    Rare {
        name: "exactly 401 moves in two runs or more",
        max_len: 500,
        smallest_len: 404,
        strikes: |b| b.count_moves() == 401 && b.runs().count() > 1,
    },
    Rare {
        name: "a move past cell 4096",
        max_len: 5000,
        smallest_len: 4099,
        strikes: |b| b.moves().any(|at| at > 4096),
    },
    Rare {
        name: "over 2000 moves",
        max_len: 5000,
        smallest_len: 2002,
        strikes: |b| b.count_moves() > 2000,
    },
];
