//! A seed gives the same boards on every platform. `.ci/processors` runs this on four others.

#[path = "gate/digest.rs"]
mod digest;

use digest::digest;
use flip_game::gate::problem::Problem;
use flip_game::gate::scope::Scope;
use flip_game::gate::suite::fresh;

#[test]
fn a_seed_gives_the_same_boards_here() {
    let seeded = |problem| Scope { seed: 1, ..Scope::new(problem) };
    assert_eq!(digest(Scope::new(Problem::NextStates).boards()), 0x8d10_a9eb);
    assert_eq!(digest(fresh::batch(&seeded(Problem::NextStates), 3)), 0xc64f_726a);
    assert_eq!(digest(fresh::batch(&seeded(Problem::CanWin), 3)), 0x25e3_7a5a);
}
