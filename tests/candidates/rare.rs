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

pub const RARE: [Rare; 9] = [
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
        name: "a run of exactly 256 between minuses, past cell 100",
        max_len: 500,
        smallest_len: 358,
        strikes: |b| {
            b.runs().any(|run| run.len == 256 && run.start > 100 && run.start + 256 < b.len())
        },
    },
    Rare {
        name: "a 24-cell pattern",
        max_len: 500,
        smallest_len: 24,
        strikes: |b| b.as_str().contains("-+-++--+---+-+++--+-++-+"),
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

/// What a program has been asked since it started.
#[derive(Default)]
pub struct Past {
    pub calls: u64,
    pub last: Board,
}

impl Past {
    pub fn add(&mut self, board: Board) {
        self.calls += 1;
        self.last = board;
    }
}

pub type Strikes = fn(&Past, &Board) -> bool;

fn differ_in(a: &Board, b: &Board) -> usize {
    a.as_bytes().iter().zip(b.as_bytes()).filter(|(a, b)| a != b).count()
}

pub const OF_STATE: [(&str, Strikes); 5] = [
    ("a 16-bit count of calls that wraps", |past, b| past.calls >= 1 << 16 && b.count_moves() > 0),
    ("a 17-bit count of calls that wraps", |past, b| past.calls >= 1 << 17 && b.count_moves() > 0),
    ("a mixed board of over 100 cells, twice running", |past, b| {
        b.len() > 100 && past.last == *b && b.runs().count() > 3
    }),
    ("a mixed prefix of the last board, of over 100 cells", |past, b| {
        let is_prefix = b.len() < past.last.len() && past.last.as_str().starts_with(b.as_str());
        b.len() > 100 && is_prefix && b.runs().count() > 3
    }),
    ("the last board but for one of over 200 cells, mixed", |past, b| {
        b.len() > 200
            && past.last.len() == b.len()
            && differ_in(&past.last, b) == 1
            && b.runs().count() > 3
    }),
];
