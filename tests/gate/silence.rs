//! What silence means, on a scripted command and a fake clock.

use crate::next_states;
use flip_game::Board;
use flip_game::gate::candidate::{Cause, Failure, Halt, Listener};
use flip_game::gate::judge::judge;
use flip_game::gate::problem::{Answer, Problem};
use flip_game::gate::shapes::every_board;
use flip_game::runner::silence::Silence;
use std::cell::Cell;
use std::sync::Mutex;
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(5);
const FOR_EVER: u64 = 1 << 40;
const HOLDS_ALL: usize = usize::MAX;

#[derive(Clone, Copy)]
struct Script {
    /// The milliseconds for a board, given its place in this start and the number of earlier starts.
    takes: fn(&str, usize, usize) -> u64,
    /// The answers that its buffer holds.
    buffer: usize,
    is_new: bool,
    /// The place in a start at which it answers wrongly.
    slips_at: usize,
    /// When the listener has enough.
    time_up: Duration,
}

fn script(buffer: usize, takes: fn(&str, usize, usize) -> u64) -> Script {
    Script { takes, buffer, is_new: false, slips_at: usize::MAX, time_up: Duration::MAX }
}

struct Ran {
    result: Result<(), Halt>,
    warning: Option<String>,
    counted: usize,
    seconds: u64,
}

/// Runs the 1,022 boards of up to 9 cells.
fn run(script: Script) -> Ran {
    let (now, mut starts) = (Mutex::new(Duration::ZERO), 0);
    let clock = &|| *now.lock().unwrap();
    let start = &mut |boards: &[Board], patience: Duration, listener: Listener| {
        starts += 1;
        *now.lock().unwrap() += Duration::from_millis(50);
        let mut given = 0;
        for held in boards.chunks(script.buffer) {
            let takes =
                |(at, b): (usize, &Board)| (script.takes)(b.as_str(), given + at, starts - 1);
            let work = Duration::from_millis(held.iter().enumerate().map(takes).sum());
            *now.lock().unwrap() += work.min(patience);
            if work > patience {
                return Err(Failure::new(Cause::Timeout, boards, given, "silent".into()).into());
            }
            for board in held {
                let right = Problem::NextStates.expected(board);
                let answer = if given == script.slips_at { Answer::Wins(true) } else { right };
                given += 1;
                listener.hear(&boards[..given], answer)?;
            }
        }
        Ok(())
    };
    let counted = Cell::new(0);
    let listener = Listener {
        judge: &|board, answer| Some(judge(&next_states(), board, answer)?.message),
        count: &|| counted.set(counted.get() + 1),
        has_enough: &|| clock() >= script.time_up,
    };
    let mut silence = Silence::new(start, clock, TIMEOUT);
    let result = silence.run(&every_board(1..=9).collect::<Vec<_>>(), script.is_new, listener);
    Ran { result, warning: silence.warning, counted: counted.get(), seconds: clock().as_secs() }
}

impl Ran {
    #[track_caller]
    fn failure(&self, cause: Cause) -> &Failure {
        match &self.result {
            Err(Halt::Failed(failure)) if failure.cause == cause => failure,
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn a_slow_but_steady_command_passes_with_any_buffer_and_each_board_counts_once() {
    for buffer in [1, 10, 100, HOLDS_ALL] {
        let paces: [(_, u64); 3] = [
            (script(buffer, |_, _, _| 100), 103),
            (script(buffer, |_, _, _| 4900), 5008),
            (script(buffer, |board, _, _| if board.len() == 9 { 1000 } else { 0 }), 512),
        ];
        for (script, alone) in paces {
            let ran = run(script);
            assert!(ran.result.is_ok() && ran.warning.is_none(), "{:?}", ran.result);
            assert_eq!(ran.counted, 1022);
            assert!(ran.seconds < 5 * alone, "{} s for {alone} s", ran.seconds);
        }
    }
}

#[test]
fn a_hang_is_traced_to_its_board_in_under_three_timeouts() {
    for buffer in [1, 100, HOLDS_ALL] {
        let ran = run(script(buffer, |board, _, _| if board == "++-+-+-+" { FOR_EVER } else { 0 }));
        assert_eq!(ran.failure(Cause::Timeout).boards, [crate::board("++-+-+-+")]);
        assert!(ran.seconds <= 13, "{} s", ran.seconds);
    }
}

#[test]
fn one_late_answer_among_slow_ones_is_a_timeout_if_the_command_flushes() {
    let ran = run(script(1, |_, place, _| if place == 150 { 5100 } else { 30 }));
    assert_eq!(ran.failure(Cause::Timeout).first_suspect, 150);
}

#[test]
fn a_hang_that_needs_earlier_boards_is_not_forgiven() {
    for script in [
        script(HOLDS_ALL, |_, place, _| if place == 20 { FOR_EVER } else { 0 }),
        script(HOLDS_ALL, |_, place, _| if place == 1000 { FOR_EVER } else { 100 }),
    ] {
        assert!(run(script).failure(Cause::Timeout).boards.len() > 20);
    }
}

#[test]
fn a_silence_that_does_not_come_back_is_no_buffer_however_slow_the_command() {
    let ran =
        run(script(1, |_, place, starts| if (place, starts) == (7, 0) { FOR_EVER } else { 100 }));
    assert_eq!(ran.failure(Cause::Timeout).first_suspect, 7);
}

#[test]
fn only_a_very_first_start_is_excused() {
    let compiles = script(1, |_, _, starts| if starts == 0 { FOR_EVER } else { 0 });
    run(compiles).failure(Cause::Timeout);
    let ran = run(Script { is_new: true, ..compiles });
    assert!(ran.result.is_ok() && ran.warning.unwrap().starts_with("the first start timed out"));
    let later = script(1, |_, place, starts| if (place, starts) == (1, 0) { FOR_EVER } else { 0 });
    run(Script { is_new: true, ..later }).failure(Cause::Timeout);
}

#[test]
fn a_wrong_answer_that_only_the_whole_batch_shows_is_judged() {
    let ran = run(Script { slips_at: 1000, ..script(HOLDS_ALL, |_, _, _| 100) });
    assert_eq!(ran.failure(Cause::Wrong).first_suspect, 1000);
}

#[test]
fn a_campaign_whose_time_is_up_still_finds_a_hang_but_does_not_wait_for_slow_boards() {
    let hangs = script(HOLDS_ALL, |board, _, _| if board.len() == 9 { FOR_EVER } else { 0 });
    run(Script { time_up: Duration::ZERO, ..hangs }).failure(Cause::Timeout);
    let ran = run(Script { time_up: Duration::ZERO, ..script(HOLDS_ALL, |_, _, _| 1000) });
    assert!(matches!(ran.result, Err(Halt::Stopped)) && ran.seconds < 50 && ran.counted > 0);
    assert!(ran.warning.unwrap().contains("the time was up"));
}

#[test]
fn waiting_for_pieces_that_fall_silent_has_a_budget() {
    let ran = run(script(
        HOLDS_ALL,
        |_, place, starts| {
            if place == 1 && starts % 2 == 0 { FOR_EVER } else { 0 }
        },
    ));
    ran.failure(Cause::Timeout);
    assert!((40..60).contains(&ran.seconds), "{} s", ran.seconds);
}
