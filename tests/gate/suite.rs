use crate::next_states;
use flip_game::Board;
use flip_game::gate::problem::Problem;
use flip_game::gate::scope::{MAX_ANSWER_BYTES, Scope};
use flip_game::gate::shapes::{every_board, joined, lone_run, pluses};
use flip_game::gate::suite::fresh;
use std::collections::{BTreeSet, HashSet};

/// FNV-1a, which unlike the standard hasher is fixed.
fn digest(boards: impl IntoIterator<Item = Board>) -> u64 {
    let bytes = boards.into_iter().flat_map(|board| format!("{board}\n").into_bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[test]
fn the_next_states_suite_holds_what_it_promises() {
    let all: Vec<Board> = next_states().boards().collect();
    assert!(all[..32_766].iter().cloned().eq(every_board(1..=14)));
    let all: HashSet<Board> = all.into_iter().collect();
    for len in 15..=500 {
        assert!(all.contains(&pluses(len)) && all.contains(&lone_run(len, 0..0)), "{len}");
    }
    for len in [31, 32, 33, 63, 64, 65, 255, 256, 257, 499, 500] {
        assert!((0..len - 1).all(|at| all.contains(&lone_run(len, at..at + 2))), "{len}");
    }
}

#[test]
fn the_can_win_suite_has_the_worst_cases_only_when_hard() {
    let boards =
        |hard| Scope { hard, ..Scope::new(Problem::CanWin) }.boards().collect::<HashSet<_>>();
    let (default, hard) = (boards(false), boards(true));
    assert!(every_board(1..=13).chain((1..=20).map(pluses)).all(|board| default.contains(&board)));
    assert!(hard.contains(&joined(&[20, 20, 15])) && !default.contains(&joined(&[20, 20, 15])));
    assert!(default.iter().chain(&hard).all(|board| board.runs().all(|run| run.len <= 20)));
}

#[test]
fn every_length_of_the_scope_is_asked_and_no_other() {
    for problem in Problem::ALL {
        for (min_len, max_len) in
            [(0, 0), (0, 3), (1, 1), (14, 17), (15, 15), (60, 70), (4095, 4097)]
        {
            let scope = Scope { min_len, max_len, ..Scope::new(problem) };
            let lens: BTreeSet<_> = scope.boards().map(|board| board.len()).collect();
            assert!(lens.into_iter().eq(min_len..=max_len), "{scope:?}");
            for board in scope.boards().chain(fresh::batch(&scope, 0)) {
                assert!(
                    scope.allows(&board) && problem.answer_bytes(&board) <= MAX_ANSWER_BYTES,
                    "{scope:?}"
                );
            }
        }
    }
}

/// The same seed gives the same boards on every platform. If a change to the boards is meant,
/// update these numbers.
#[test]
fn a_seed_fixes_the_boards() {
    let seeded = |seed| Scope { seed, ..next_states() };
    let digests = [
        digest(seeded(0).boards()),
        digest(seeded(1).boards()),
        digest(Scope::new(Problem::CanWin).boards()),
        digest(fresh::batch(&seeded(1), 3)),
    ];
    assert_eq!(
        digests,
        [6323388552989943667, 15220186423703117341, 180908086207064577, 4657293217815452808]
    );
}
