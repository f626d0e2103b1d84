//! Rust that shows a failure again, to paste into a test.

use crate::Board;
use crate::gate::memory::{PAGE, SPARE};
use crate::gate::problem::Problem;
use crate::gate::report::runs::as_rust;
use crate::gate::scope::Scope;
use crate::gate::shrink::Shrunk;

/// Past this many boards, only the whole run is given.
const MOST_BOARDS: usize = 50;

/// What the user's function is called in the code.
fn function(problem: Problem) -> &'static str {
    match problem {
        Problem::NextStates => "next_states",
        Problem::CanWin => "can_win",
        Problem::Positions => "positions",
    }
}

/// Asks one board, and judges the answer.
pub fn one_board(scope: &Scope, board: &Board) -> String {
    format!("let board = {};\n{}", as_rust(board), assertion(scope, board))
}

/// For a failure that needs `board` at `offset` from the start of a page, between pluses.
pub fn placed(scope: &Scope, board: &Board, offset: usize) -> String {
    let lines = [
        format!("let cells = {};", as_rust(board)),
        format!("let mut memory = \"+\".repeat(cells.len() + {SPARE});"),
        format!("let start = memory.as_ptr().align_offset({PAGE}) + {offset};"),
        "memory.replace_range(start..start + cells.len(), &cells);".into(),
        "let board = &memory[start..start + cells.len()];".into(),
        assertion(scope, board),
        or_else_the_whole_run(scope),
    ];
    lines.join("\n")
}

/// Judges the answer to a variable `board`.
fn assertion(scope: &Scope, board: &Board) -> String {
    let call = format!("{}(&board)", function(scope.problem));
    let parsed = "board.parse::<flip_game::Board>().unwrap()";
    match (scope.problem, scope.ordered) {
        (Problem::CanWin, _) => format!("assert_eq!({call}, {});", board.can_win()),
        (Problem::NextStates, true) => {
            format!("assert_eq!({call}, flip_game::oracle::next_states(&board));")
        }
        (Problem::NextStates, false) => {
            format!("flip_game::assert_answer(&board.parse().unwrap(), &{call});")
        }
        (Problem::Positions, true) => {
            format!("assert_eq!({call}, Vec::from_iter({parsed}.moves()));")
        }
        (Problem::Positions, false) => {
            format!("flip_game::assert_positions(&board.parse().unwrap(), &{call});")
        }
    }
}

/// A closure keeps its state while a failure is shrunk, so the boards may not be all that it takes.
pub fn failure(scope: &Scope, shrunk: &Shrunk) -> String {
    let boards = &shrunk.failure.boards;
    if !shrunk.repeats || boards.len() > MOST_BOARDS {
        return whole_run(scope);
    }
    let (last, earlier) = boards.split_last().expect("a failure has a board");
    let mut lines = Vec::new();
    for board in earlier {
        lines.push(format!("{}(&{});", function(scope.problem), as_rust(board)));
    }
    lines.extend([one_board(scope, last), or_else_the_whole_run(scope)]);
    lines.join("\n")
}

fn or_else_the_whole_run(scope: &Scope) -> String {
    format!("// If that passes, the fault needs the calls before it:\n// {}", whole_run(scope))
}

/// The call of `Conformance` that asks all of `scope` again.
fn whole_run(scope: &Scope) -> String {
    let Scope { problem, ordered, hard, exhaustive, min_len, max_len, seed } = *scope;
    let flags = [(exhaustive, ".exhaustive()"), (ordered, ".ordered()"), (hard, ".hard()")]
        .map(|(is_set, call)| if is_set { call } else { "" });
    format!(
        "flip_game::testing::Conformance::new(){}.min_len({min_len}).max_len({max_len}).seed({seed}).assert_{1}({1});",
        flags.concat(),
        function(problem),
    )
}
