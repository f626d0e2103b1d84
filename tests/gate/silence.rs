//! What silence means, on a scripted command and a fake clock.

use crate::{Counter, counter};
use flip_game::Board;
use flip_game::gate::candidate::{Batch, BatchEnd, BriefLimits, Cause, Failure};
use flip_game::gate::problem::{Answer, Problem};
use flip_game::gate::shapes::every_board;
use flip_game::runner::Kind;
use flip_game::runner::brief;
use flip_game::runner::silence::Silence;
use flip_game::runner::start::{StartLimits, StartRecord, Startable};
use std::cell::Cell;
use std::ops::Range;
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
    /// The milliseconds before it reads its first board.
    start_up: u64,
    /// Whether its first start answers every board, and then does not exit.
    lingers_once: bool,
    is_new: bool,
    /// The place in a start at which it answers wrongly.
    slips_at: usize,
    /// When the observer has enough.
    time_up: Duration,
}

fn script(buffer: usize, takes: fn(&str, usize, usize) -> u64) -> Script {
    Script {
        takes,
        buffer,
        start_up: 50,
        lingers_once: false,
        is_new: false,
        slips_at: usize::MAX,
        time_up: Duration::MAX,
    }
}

struct Ran {
    result: Result<(), BatchEnd>,
    warning: Option<String>,
    counted: usize,
    seconds: u64,
    /// For each start, the number of boards and the timeout in milliseconds.
    starts: Vec<(usize, u128)>,
}

struct Scripted<'a> {
    script: Script,
    now: &'a Cell<Duration>,
    starts: Vec<(usize, u128)>,
}

impl Scripted<'_> {
    fn answer(
        &self,
        batch: &mut Batch,
        range: Range<usize>,
        limits: StartLimits,
        start: &mut StartRecord,
    ) -> Result<(), BatchEnd> {
        let (script, earlier) = (self.script, self.starts.len());
        let boards = &batch.boards[range.clone()];
        start.took = Duration::from_millis(script.start_up);
        for held in boards.chunks(script.buffer) {
            let given = start.answered;
            let takes = |(at, b): (usize, &Board)| (script.takes)(b.as_str(), given + at, earlier);
            let work = Duration::from_millis(held.iter().enumerate().map(takes).sum());
            start.took += work.min(limits.timeout);
            if work > limits.timeout {
                return Err(Failure::new(Cause::Timeout, boards, given, "silent".into()).into());
            }
            for (place, board) in (given..).zip(held) {
                let right = Problem::NextStates.expected(board);
                let answer = if place == script.slips_at { Answer::Wins(true) } else { right };
                batch.hear(range.start..range.start + place + 1, answer)?;
            }
            start.note(given + held.len(), start.took);
            batch.stop_after_grace(self.now.get() + start.took, limits.grace)?;
        }
        if script.lingers_once && earlier == 0 {
            return Err(Failure::new(Cause::Timeout, boards, 0, "no exit".into()).into());
        }
        Ok(())
    }
}

impl Startable for Scripted<'_> {
    fn start(
        &mut self,
        batch: &mut Batch,
        range: Range<usize>,
        limits: StartLimits,
    ) -> StartRecord {
        let mut start = StartRecord::default();
        start.end = self.answer(batch, range.clone(), limits, &mut start).err();
        self.now.set(self.now.get() + start.took);
        self.starts.push((range.len(), limits.timeout.as_millis()));
        start
    }
}

/// Runs the 1,022 boards of up to 9 cells.
fn run(script: Script) -> Ran {
    let now = &Cell::new(Duration::ZERO);
    let mut command = Scripted { script, now, starts: Vec::new() };
    let mut counter =
        Counter { has_enough: &|_| now.get() >= script.time_up, ..counter(Problem::NextStates) };
    let boards: Vec<_> = every_board(1..=9).collect();
    let mut silence = Silence::new(&mut command, TIMEOUT);
    let result =
        silence.run(&mut Batch::new(&boards, &mut counter), 0..boards.len(), script.is_new);
    let warning = silence.warning;
    Ran {
        result,
        warning,
        counted: counter.counted,
        seconds: now.get().as_secs(),
        starts: command.starts,
    }
}

impl Ran {
    #[track_caller]
    fn failure(&self, cause: Cause) -> &Failure {
        match &self.result {
            Err(BatchEnd::Failed(failure)) if failure.cause == cause => failure,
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
    assert!(matches!(ran.result, Err(BatchEnd::Enough)) && ran.seconds < 50 && ran.counted > 0);
    assert!(ran.warning.unwrap().contains("the time was up"));
}

#[test]
fn silences_may_take_two_timeouts_and_30_seconds_longer_than_answers() {
    let once = script(1, |_, _, starts| if starts == 0 { FOR_EVER } else { 0 });
    assert!(run(Script { start_up: 35_000, ..once }).starts.len() > 1);
    assert_eq!(run(Script { start_up: 35_001, ..once }).starts.len(), 1);

    // Two silent starts, with one that answers between them.
    let twice = script(1, |_, _, starts| if starts == 0 || starts == 2 { FOR_EVER } else { 0 });
    assert!(run(Script { start_up: 30_000, ..twice }).starts.len() > 3);
    let ran = run(Script { start_up: 30_001, ..twice });
    assert_eq!((ran.starts.len(), ran.failure(Cause::Timeout).boards.len()), (3, 4));
}

#[test]
fn time_in_which_answers_came_uses_none_of_the_budget() {
    let ran = run(script(10, |board, _, _| if board.len() < 7 { 450 } else { 600 }));
    assert!(ran.result.is_ok(), "{:?}", ran.result);
    assert_eq!(ran.counted, 1022);
}

#[test]
fn the_grace_of_a_campaign_is_two_timeouts_and_30_seconds_from_its_next_answer() {
    let slow = script(1, |_, _, starts| if starts == 0 { FOR_EVER } else { 1000 });
    let ran = run(Script { start_up: 0, time_up: Duration::ZERO, ..slow });
    // The silence, the next answer, the grace, and the answer that comes after it.
    assert_eq!((ran.seconds, ran.counted), (5 + 1 + 40 + 1, 42));
}

#[test]
fn each_piece_is_sized_and_timed_by_the_one_before() {
    // Past the 100 ms of the quickest, under an eighth of the timeout is short, and over half long.
    const STARTS: [u64; 12] = [FOR_EVER, 100, 300, 724, 725, 2600, 2601, 100, 100, 100, 100, 1350];
    let paced = script(HOLDS_ALL, |_, place, starts| if place == 0 { STARTS[starts] } else { 0 });
    let ran = run(Script { start_up: 0, ..paced });
    let (sizes, timeout): (Vec<_>, Vec<_>) = ran.starts.into_iter().unzip();
    assert_eq!(sizes, [1022, 1, 4, 16, 64, 64, 64, 32, 128, 511, 138, 1022]);
    assert_eq!(timeout, [5000, 5000, 350, 1950, 5000, 5000, 5000, 5000, 350, 350, 350, 19_900]);
    assert!(ran.result.is_ok(), "{:?}", ran.result);
}

#[test]
fn a_buffer_must_show_again_as_a_silence_of_a_quarter_of_the_timeout() {
    // Only the 1,001st board of a start takes time, and no piece has that many.
    let late = |takes| run(script(HOLDS_ALL, takes));
    let ran = late(
        |_, place, starts| if starts == 0 { FOR_EVER } else { 1250 * u64::from(place == 1000) },
    );
    assert!(ran.result.is_ok());
    late(|_, place, starts| if starts == 0 { FOR_EVER } else { 1249 * u64::from(place == 1000) })
        .failure(Cause::Timeout);
}

#[test]
fn a_slow_start_is_not_taken_for_a_buffer() {
    let hangs = [
        script(1, |_, place, starts| if (place, starts) == (240, 0) { FOR_EVER } else { 0 }),
        script(HOLDS_ALL, |_, _, starts| if starts == 0 { FOR_EVER } else { 0 }),
    ];
    for once in hangs {
        run(Script { start_up: 3000, ..once }).failure(Cause::Timeout);
    }
}

#[test]
fn a_buffer_that_holds_back_an_earlier_answer_next_time_is_still_a_buffer() {
    let ran = run(script(10, |_, place, starts| if starts == 0 && place < 10 { 0 } else { 600 }));
    assert!(ran.result.is_ok(), "{:?}", ran.result);
}

#[test]
fn boards_that_are_asked_again_after_a_late_exit_count_once() {
    let ran = run(Script { lingers_once: true, ..script(1, |_, _, _| 0) });
    assert_eq!((ran.failure(Cause::Timeout).message.as_str(), ran.counted), ("no exit", 1022));
}

/// Runs the 1,022 boards briefly: 100 ms for each, and 2 s for all. Gives those that were answered,
/// those that stalled, and how it ended.
fn briefly(script: Script) -> (usize, Vec<usize>, Result<(), BatchEnd>) {
    let mut command = Scripted {
        script: Script { start_up: 0, ..script },
        now: &Cell::default(),
        starts: Vec::new(),
    };
    let (boards, mut counter) =
        (every_board(1..=9).collect::<Vec<_>>(), counter(Problem::NextStates));
    let mut batch = Batch::new(&boards, &mut counter);
    let limits =
        BriefLimits { timeout: Duration::from_millis(100), budget: Duration::from_secs(2) };
    let kind = if script.buffer == 1 { Kind::Driver } else { Kind::Command };
    let result = brief::run(&mut command, kind, Duration::ZERO, &mut batch, limits);
    (batch.is_answered.iter().filter(|&&is| is).count(), batch.stalls, result)
}

#[test]
fn in_a_brief_run_a_stall_loses_no_other_answer_whatever_the_buffer() {
    for buffer in [1, 100, HOLDS_ALL] {
        let hangs = script(
            buffer,
            |board, _, _| if ["+-+", "+-+-+-+"].contains(&board) { FOR_EVER } else { 0 },
        );
        let (answered, stalls, result) = briefly(hangs);
        assert_eq!((answered, stalls, result.is_ok()), (1020, vec![11, 211], true));
        assert!(matches!(briefly(Script { slips_at: 5, ..hangs }).2, Err(BatchEnd::Failed(_))));
    }
}

#[test]
fn a_brief_run_ends_when_its_budget_is_spent() {
    let (answered, stalls, _) = briefly(script(1, |_, _, _| FOR_EVER));
    // The budget runs out on the twentieth board, which is therefore no stall.
    assert_eq!((answered, stalls.len()), (0, 19));
    let (answered, stalls, _) = briefly(script(HOLDS_ALL, |_, _, _| 50));
    assert!((38..=42).contains(&answered) && stalls.is_empty(), "{answered}");
}
