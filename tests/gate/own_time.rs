//! Which time is a candidate's own, on scripted looks at its processes.

use flip_game::runner::usage::{Look, OwnTime, Row, Thread};
use std::time::Duration;

/// The milliseconds that are counted in ten seconds, with a look after each.
fn counted(look_after: impl Fn(u64) -> Look) -> u128 {
    let mut time = OwnTime::default();
    for second in 1..=10 {
        time.update(Duration::from_secs(second), look_after(second));
    }
    time.get().as_millis()
}

fn process(id: u64, cpu: u64, childrens_faults: u64) -> Row {
    let cpu = Duration::from_millis(cpu);
    Row { id: id as u32, parent: 0, group: 0, memory: 0, cpu, childrens_faults }
}

fn thread(is_runnable: bool, waited: u64) -> Option<Vec<Thread>> {
    Some(vec![Thread { id: 1, is_runnable, waited: Duration::from_millis(waited) }])
}

#[test]
fn computing_and_sleeping_count_and_waiting_for_a_core_does_not() {
    let alone = |cpu, threads| Look { processes: vec![process(1, cpu, 0)], threads };
    assert_eq!(counted(|second| alone(100 * second, thread(true, 0))), 1000);
    assert_eq!(counted(|second| alone(100 * second, None)), 1000);
    assert_eq!(counted(|second| alone(100 * second, thread(false, 0))), 10_000);
    assert_eq!(counted(|second| alone(100 * second, thread(false, 800 * second))), 2000);
    assert_eq!(counted(|_| alone(0, None)), 10_000);
    assert_eq!(counted(|second| alone(4000 * second, thread(true, 0))), 10_000);
    assert_eq!(counted(|_| alone(0, thread(true, 0))), 200);
}

#[test]
fn children_count_by_their_processor_time_if_they_are_waited_for_and_else_by_the_clock() {
    let with_a_new_child = |second, parent| Look {
        processes: vec![parent, process(1 + second, 0, 0)],
        threads: thread(true, 0),
    };
    let waits = |second| with_a_new_child(second, process(1, 100 * second, second));
    assert_eq!(counted(waits), 1000);
    assert_eq!(counted(|second| with_a_new_child(second, process(1, 0, 0))), 9000);
}
