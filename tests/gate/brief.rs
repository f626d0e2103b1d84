//! What each start of a brief run is asked and allowed, given how the earlier ones went.

use crate::counter;
use flip_game::Board;
use flip_game::gate::candidate::{Batch, BatchEnd, BriefLimits, Cause, Failure};
use flip_game::gate::problem::Problem;
use flip_game::runner::start::{StartLimits, StartRecord, Startable};
use flip_game::runner::{Kind, brief};
use std::ops::Range;
use std::time::Duration;

fn millis(millis: f64) -> Duration {
    Duration::from_micros((1000.0 * millis) as u64)
}

/// The boards of a start, and its timeout and budget in milliseconds.
type Asked = (Range<usize>, u128, u128);

/// Plays its starts in turn, and is interrupted after the last.
struct Played {
    starts: std::vec::IntoIter<StartRecord>,
    asked: Vec<Asked>,
}

impl Startable for Played {
    fn start(&mut self, _: &mut Batch, range: Range<usize>, limits: StartLimits) -> StartRecord {
        let StartLimits { timeout, budget: Some(budget), .. } = limits else {
            panic!("the start is not brief")
        };
        self.asked.push((range, timeout.as_millis(), budget.as_millis()));
        self.starts
            .next()
            .unwrap_or(StartRecord { end: Some(BatchEnd::Interrupted), ..answers(0, 0.0) })
    }
}

fn answers(answered: usize, took: f64) -> StartRecord {
    let took = millis(took);
    StartRecord {
        answered,
        first_answer: Some(took),
        last_answer: took,
        took,
        ..StartRecord::default()
    }
}

/// The same start, but silent after its answers until it is stopped at `took`.
fn then_stalls(start: StartRecord, took: f64) -> StartRecord {
    let failure = Failure::on_last(Cause::Timeout, &[Board::default()], "silent".into());
    StartRecord { end: Some(failure.into()), took: millis(took), ..start }
}

/// Runs 100 boards, with 100 ms for each and 10 s for all. Gives the starts and the stalls.
fn play(kind: Kind, first_call: f64, starts: Vec<StartRecord>) -> (Vec<Asked>, Vec<usize>) {
    let mut command = Played { starts: starts.into_iter(), asked: Vec::new() };
    let (boards, judge) = (vec![Board::default(); 100], &mut counter(Problem::CanWin));
    let mut batch = Batch::new(&boards, judge);
    let limits = BriefLimits { timeout: millis(100.0), budget: millis(10_000.0) };
    let result = brief::run(&mut command, kind, millis(first_call), &mut batch, limits);
    assert!(matches!(result, Ok(()) | Err(BatchEnd::Interrupted)), "{result:?}");
    (command.asked, batch.stalls)
}

#[test]
fn a_command_that_may_buffer_gets_pieces_that_are_sized_by_the_one_before() {
    let starts = vec![
        then_stalls(answers(2, 40.0), 290.0),
        answers(1, 31.0),
        answers(4, 31.25),
        answers(4, 125.0),
        answers(4, 125.75),
        answers(2, 0.0),
        then_stalls(StartRecord::default(), 250.0),
        then_stalls(StartRecord::default(), 100.0),
    ];
    let expected = vec![
        (0..100, 250, 10_250),
        (2..3, 100, 9960),
        (3..7, 250, 10_179),
        (7..11, 250, 10_147),
        (11..15, 250, 10_022),
        (15..17, 250, 9897),
        (17..25, 250, 9887),
        (17..18, 100, 9627),
        (18..19, 100, 9527),
    ];
    assert_eq!(play(Kind::Command, 0.0, starts), (expected, vec![17]));
}

#[test]
fn loading_and_the_first_call_cost_nothing_and_a_slower_first_call_no_more_than_a_stall() {
    let loaded = |start| StartRecord { loaded: Some(millis(300.0)), ..start };
    let starts = vec![
        then_stalls(loaded(answers(5, 1300.0)), 1450.0),
        then_stalls(loaded(answers(3, 2000.0)), 2100.0),
    ];
    let expected = vec![(0..100, 100, 10_000), (6..100, 100, 9850), (10..100, 100, 9650)];
    assert_eq!(play(Kind::Driver, 1000.0, starts), (expected, vec![5, 9]));
}

#[test]
fn a_command_that_answers_every_board_and_does_not_exit_has_stalled_on_none() {
    let starts = vec![then_stalls(answers(100, 20.0), 120.0)];
    assert_eq!(play(Kind::Driver, 0.0, starts), (vec![(0..100, 100, 10_000)], vec![]));
}

#[test]
fn a_board_that_is_owed_when_the_time_for_all_runs_out_is_no_stall() {
    let starts = vec![then_stalls(answers(7, 20.0), 10_020.0)];
    assert_eq!(play(Kind::Driver, 0.0, starts), (vec![(0..100, 100, 10_000)], vec![]));
}
