//! Faults of a closure that depend on where in memory its board is.
//!
//! Optimised code often reads a head cell by cell, up to an aligned address, and whole blocks from
//! there. The suite aims at the seams between blocks, so its boards start on a boundary, where the
//! seams are where it expects them. To ask them all at the other offsets would take 64 times as
//! long. So a sample of boards follows it, each at every offset, which slides each of their
//! cells across a seam.

use super::candidate::{BatchEnd, Objection, Observer};
use super::check::Check;
use super::closure::Closure;
use super::judge::{judge, trial};
use super::memory::{BOUNDARY, Memory, Offsets, PAGE};
use super::outcome::{Outcome, Verdict};
use super::problem::{Answer, Problem};
use super::random::Random;
use super::scope::Scope;
use super::shapes::{Shape, blanked, every_board, lone_run, pluses};
use super::suite::Boards;
use crate::Board;
use ascii::AsciiChar::{self, Minus, Plus};

/// This many lengths in a row make every head meet every tail, with and without a block between.
const STRETCH: usize = 2 * BOUNDARY;

/// The default lengths stay under this. It leaves boards out where all of them are very long.
const MOST_COST: usize = 4 << 20;

/// One in this many of the harder boards is asked, which takes half as long as they all did.
const HARDER_STEP: usize = 2 * BOUNDARY;

/// One in this many boards lies at the end of a page. It is no factor of any block's size.
const PAGE_STEP: usize = 5;

/// A failure is put down to the board's place only if that shows this often in a row.
const REPEATS: usize = 3;

/// Runs `check`. If the closure passes, it is asked more boards, at every offset.
pub fn check<F: FnMut(&str) -> Answer>(check: &Check, closure: &mut Closure<F>) -> Outcome {
    let outcome = check.run(closure, &0.into());
    if outcome.verdict() != Verdict::Pass {
        return outcome;
    }
    let scope = check.scope;
    let ending = if let Err(end) = ask(closure, scope, boards(scope)) {
        check.end_early(closure, end, outcome.cases)
    } else if let Err(end) = ask(closure, scope, harder_boards(&outcome)) {
        check.end_on_harder_boards(closure, end, outcome.cases)
    } else {
        return outcome;
    };
    Outcome { ending, warnings: Vec::new(), ..outcome }
}

/// Asks each board at every offset. After a failure the closure goes on doing so, since a smaller
/// board may fail only at another one.
fn ask<F: FnMut(&str) -> Answer>(
    closure: &mut Closure<F>,
    scope: &Scope,
    boards: Vec<Board>,
) -> Result<(), BatchEnd> {
    let (mut inside, mut at_the_end) = (Vec::new(), Vec::new());
    for (number, board) in (1..).zip(boards) {
        if number % PAGE_STEP == 0 { at_the_end.push(board) } else { inside.push(board) }
    }
    closure.offsets = Offsets::InsideAPage;
    trial(closure, &inside, JudgeOnce::new(scope))?;
    closure.offsets = Offsets::AtAPageEnd;
    trial(closure, &at_the_end, JudgeOnce::new(scope))
}

fn boards(scope: &Scope) -> Vec<Board> {
    let shortest = scope.min_len.max(4);
    let longer = match scope.problem {
        _ if shortest > scope.max_len => Box::new(std::iter::empty()),
        Problem::CanWin => for_a_solver(shortest, scope),
        Problem::NextStates | Problem::Positions => for_a_generator(shortest, scope),
    };
    let mut fair = every_board(0..=3).chain(longer).filter(|board| scope.allows(board));
    scope.batch(&mut fair, MOST_COST)
}

/// Moves take most of the time, so only a few boards are dense. The others, one of each length,
/// have a pair at both ends, for every way to split a board into a head, a body and a tail.
fn for_a_generator(shortest: usize, scope: &Scope) -> Boards<'static> {
    let mut random = Random::new(scope.seed, 1 << 60);
    let middle = scope.max_len.min(shortest + STRETCH);
    let dense = [pluses(middle), Shape::Coins(32).draw(middle, &mut random)];
    // It comes last, since it may take all of `MOST_COST`.
    let longest = Shape::Coins(32).draw(scope.max_len, &mut random);
    let sparse = (shortest..=middle).map(move |len| {
        (0..len)
            .map(|cell| cell < 2 || cell + 2 >= len || cell < STRETCH && random.one_in(8))
            .collect()
    });
    Box::new(dense.into_iter().chain(sparse).chain([longest]))
}

/// One wrong move turns the answer for each of these, and any search has it at once.
fn for_a_solver(shortest: usize, scope: &Scope) -> Boards<'static> {
    let longest = scope.max_len.min(shortest + STRETCH);
    let ends = (shortest..=longest).flat_map(|len| {
        [lone_run(len, 0..2), lone_run(len, len - 2..len), blanked(&pluses(len), 1..len - 1)]
    });
    Box::new(ends.chain((1..longest - 2).map(move |at| lone_run(longest, at..at + 2))))
}

/// Boards with long runs and many, for a solver that has had time for all the harder boards.
fn harder_boards(outcome: &Outcome) -> Vec<Board> {
    if outcome.is_cut_short() {
        return Vec::new();
    }
    outcome.scope.harder_boards(0).into_iter().step_by(HARDER_STEP).collect()
}

/// Accepts again the answer that it has just accepted, since judging takes longer than most closures.
struct JudgeOnce<'a> {
    scope: &'a Scope,
    accepted: Option<(Board, Answer)>,
}

impl<'a> JudgeOnce<'a> {
    fn new(scope: &'a Scope) -> Self {
        Self { scope, accepted: None }
    }
}

impl Observer for JudgeOnce<'_> {
    fn judge(&mut self, board: &Board, answer: &Answer) -> Result<(), Objection> {
        if !matches!(&self.accepted, Some((old, right)) if old == board && right == answer) {
            judge(self.scope, board, answer)?;
            self.accepted = Some((board.clone(), answer.clone()));
        }
        Ok(())
    }
}

/// Where a board must be for a closure to fail on it.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// The first offset at which it fails, from the start of a page.
    pub offset: usize,
    /// An offset at which it does not.
    pub right_at: Option<usize>,
    /// Whether it is right with minuses around the board, in place of pluses.
    pub reads_outside: bool,
}

impl Place {
    /// `None` if the place makes no difference.
    pub fn find<F: FnMut(&str) -> Answer>(
        closure: &mut Closure<F>,
        scope: &Scope,
        board: &Board,
    ) -> Option<Self> {
        let mut fails = |offset: usize, around: AsciiChar| {
            closure.offsets = Offsets::Only(offset);
            closure.memory = Memory::filled_with(around);
            matches!(trial(closure, std::slice::from_ref(board), scope), Err(BatchEnd::Failed(_)))
        };
        let mut inside = Offsets::InsideAPage.of(board.len());
        let at_the_end = Offsets::AtAPageEnd.of(board.len());
        let offset = inside.clone().chain(at_the_end).find(|&offset| fails(offset, Plus))?;
        // In turns, so that a closure which fails only now and then is not taken for one that minds.
        let mut is_cured_by =
            |other, around| (0..REPEATS).all(|_| !fails(other, around) && fails(offset, Plus));
        let right_at = inside.find(|&other| is_cured_by(other, Plus));
        let reads_outside = is_cured_by(offset, Minus);
        (right_at.is_some() || reads_outside).then_some(Self { offset, right_at, reads_outside })
    }

    /// What the headline of the failure says of it.
    pub fn remark(&self) -> String {
        let is_inside = Offsets::InsideAPage.of(0).contains(&self.offset);
        let mut remark = match self.right_at {
            None => String::new(),
            Some(other) if is_inside => format!(
                "; it fails at offset {} from a {BOUNDARY}-byte boundary, and not at {}",
                self.offset % BOUNDARY,
                other % BOUNDARY
            ),
            Some(_) => format!(
                "; it fails only where the board ends near the end of a page, as at offset {} from \
                 a {PAGE}-byte boundary",
                self.offset % PAGE
            ),
        };
        if self.reads_outside {
            remark += "; it reads outside the board, where there are pluses";
        }
        remark
    }
}
