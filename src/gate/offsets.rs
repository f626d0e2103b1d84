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
use super::random::{Random, stream};
use super::scope::Scope;
use super::shapes::{Shape, every_board, lone_run, pluses, pluses_at_ends};
use super::suite::Boards;
use crate::Board;
use ascii::AsciiChar::{self, Minus, Plus};

/// This many lengths in a row make every head meet every tail, with and without a block between.
const STRETCH: usize = 2 * BOUNDARY;

/// The most that the sample may cost. The default lengths stay under this. It leaves boards out
/// where all of them are very long.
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
    let ending = if let Err(end) = ask_at_every_offset(closure, scope, sample(scope)) {
        check.end_early(closure, end, outcome.cases)
    } else if let Err(end) = ask_at_every_offset(closure, scope, harder_boards(&outcome)) {
        check.end_on_harder_boards(closure, end, outcome.cases)
    } else {
        return outcome;
    };
    Outcome { ending, warnings: Vec::new(), ..outcome }
}

/// After a failure the closure stays set to every offset, since a smaller board may fail only at
/// another one.
fn ask_at_every_offset<F: FnMut(&str) -> Answer>(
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

/// The boards to ask at every offset: all the tiny ones, and then some for the problem.
fn sample(scope: &Scope) -> Vec<Board> {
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
    let mut random = Random::new(scope.seed, stream::OFFSETS);
    let middle = scope.max_len.min(shortest + STRETCH);
    let dense = [pluses(middle), Shape::FAIR_COINS.draw(middle, &mut random)];
    // It comes last, since it may take all of `MOST_COST`.
    let longest = Shape::FAIR_COINS.draw(scope.max_len, &mut random);
    let sparse = (shortest..=middle).map(move |len| sparse_board(len, &mut random));
    Box::new(dense.into_iter().chain(sparse).chain([longest]))
}

/// A pair at each end, and a few random pluses in the first `STRETCH` cells.
fn sparse_board(len: usize, random: &mut Random) -> Board {
    let is_at_an_end = |cell: usize| cell < 2 || cell + 2 >= len;
    (0..len).map(|cell| is_at_an_end(cell) || (cell < STRETCH && random.one_in(8))).collect()
}

/// One wrong move turns the answer for each of these, and any search has it at once.
fn for_a_solver(shortest: usize, scope: &Scope) -> Boards<'static> {
    let longest = scope.max_len.min(shortest + STRETCH);
    let ends = (shortest..=longest).flat_map(|len| {
        [lone_run(len, 0..2), lone_run(len, len - 2..len), pluses_at_ends(len, 1, 1)]
    });
    Box::new(ends.chain((1..longest - 2).map(move |at| lone_run(longest, at..at + 2))))
}

/// Boards with long runs and many, for a solver that has had time for all the harder boards.
fn harder_boards(outcome: &Outcome) -> Vec<Board> {
    if outcome.is_cut_short() {
        return Vec::new();
    }
    outcome.scope.harder_boards(Scope::FIXED_SET).into_iter().step_by(HARDER_STEP).collect()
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
        let mut placer = Placer { closure, scope, board };
        let mut inside = Offsets::InsideAPage.of(board.len());
        let at_the_end = Offsets::AtAPageEnd.of(board.len());
        let offset = inside.clone().chain(at_the_end).find(|&offset| placer.fails(offset, Plus))?;
        let right_at = inside.find(|&other| placer.is_cured(offset, other, Plus));
        let reads_outside = placer.is_cured(offset, offset, Minus);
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

/// Asks a closure one board in one place after another.
struct Placer<'a, 'clock, F> {
    closure: &'a mut Closure<'clock, F>,
    scope: &'a Scope,
    board: &'a Board,
}

impl<F: FnMut(&str) -> Answer> Placer<'_, '_, F> {
    /// Whether the closure fails with the board at `offset`, and `around` on both sides of it.
    fn fails(&mut self, offset: usize, around: AsciiChar) -> bool {
        self.closure.offsets = Offsets::Only(offset);
        self.closure.memory = Memory::filled_with(around);
        let result = trial(self.closure, std::slice::from_ref(self.board), self.scope);
        matches!(result, Err(BatchEnd::Failed(_)))
    }

    /// Whether a failure at `failing`, between pluses, is gone at `other`, between `around`. The two
    /// are asked in turns, so that a closure which fails only now and then does not seem cured.
    fn is_cured(&mut self, failing: usize, other: usize, around: AsciiChar) -> bool {
        (0..REPEATS).all(|_| !self.fails(other, around) && self.fails(failing, Plus))
    }
}
