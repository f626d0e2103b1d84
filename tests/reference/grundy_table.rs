//! The table of Grundy values is right for every length.

use flip_game::gate::shapes::pluses;
use flip_game::grundy_of_run;

/// Guy and Smith: in an octal game whose moves take at most t counters, if G(n + p) = G(n) for
/// start <= n < 2 * start + p + t, then it holds for every n >= start.
#[test]
fn the_table_follows_the_recurrence_far_enough_to_hold_for_every_length() {
    let (start, period, taken) = (53, 34, 2);
    let proof_end = 2 * start + period + taken;
    let mut values: Vec<u8> = vec![0, 0];
    for len in 2..proof_end + period {
        let reachable: Vec<_> =
            (0..=len - 2).map(|left| values[left] ^ values[len - 2 - left]).collect();
        values.push((0..).find(|value| !reachable.contains(value)).unwrap());
    }
    for len in start..proof_end {
        assert_eq!(values[len + period], values[len], "{len}");
    }
    for (len, &value) in values.iter().enumerate() {
        assert_eq!((grundy_of_run(len), pluses(len).grundy()), (value, value), "{len}");
    }
    for len in [1_000, 1_000_003, usize::MAX] {
        assert_eq!(grundy_of_run(len), values[start + (len - start) % period], "{len}");
    }
}

#[test]
fn the_losing_runs_up_to_60_are_the_known_ones() {
    let losing: Vec<_> = (0..=60).filter(|&len| !pluses(len).can_win()).collect();
    assert_eq!(losing, [0, 1, 5, 9, 15, 21, 25, 29, 35, 39, 43, 55, 59]);
}

#[test]
fn the_table_of_the_proofs_is_this_one() {
    let model = include_str!("../../proofs/FlipGame/Game.lean");
    let table = |name: &str| -> Vec<u8> {
        let (_, rest) = model.split_once(&format!("def {name} : List Nat := [")).unwrap();
        rest[..rest.find(']').unwrap()]
            .split(',')
            .map(|value| value.trim().parse().unwrap())
            .collect()
    };
    let values = table("beforePeriod").into_iter().chain(table("period").into_iter().cycle());
    assert!(values.take(1000).eq((0..1000).map(flip_game::grundy_of_run)));
}
