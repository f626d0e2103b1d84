//! A seed gives the same boards on every platform. `.ci/processors` runs this on four others.
//!
//! If the boards are meant to change, update the numbers and run `cargo bench -- suite`.

use flip_game::Board;
use flip_game::gate::exhaustive;
use flip_game::gate::problem::Problem;
use flip_game::gate::scope::Scope;
use flip_game::gate::suite::fresh;

/// FNV-1a, which unlike the standard hasher is fixed.
fn digest(boards: impl IntoIterator<Item = Board>) -> u32 {
    let mut hash = 0x811c_9dc5_u32;
    for board in boards {
        for &byte in board.as_bytes().iter().chain(b"\n") {
            hash = (hash ^ u32::from(byte)).wrapping_mul(0x100_0193);
        }
    }
    hash
}

#[test]
fn a_seed_gives_the_same_boards_here() {
    let seeded = |problem| Scope { seed: 1, ..Scope::new(problem) };
    let can_win = &seeded(Problem::CanWin);
    let digests = [
        digest(Scope::new(Problem::NextStates).boards()),
        digest(fresh::batch(&seeded(Problem::NextStates), 3)),
        digest(fresh::batch(can_win, 3)),
        digest(can_win.harder_boards(Scope::FIXED_SET)),
        digest(exhaustive::boards(can_win).take(1000)),
    ];
    assert_eq!(
        digests,
        [0x745c_cc43, 0xccd0_6a28, 0x59ce_cb6a, 0xd7f1_fbbf, 0x11e9_a5ef],
        "{digests:#010x?}"
    );
}
