//! Starts a driver that has been built, to see what a claim is before any board is judged.

use super::build_dir::BuildDir;
use super::tool::Argv;
use crate::gate::problem::Problem;
use crate::solutions::find::rules::claims::Shown;
use crate::solutions::read::outline::Definition;
use serde_json::Value;

/// What a driver answers, in place of its blank line, when it finds no function to call.
const NO_FUNCTION: &str = "no function";

/// The input for a driver that is only to load.
pub const NO_BOARD: &str = "";

/// The board whose answer says which problem a function solves, as a driver reads it.
const FIRST_BOARD: &str = "\"++++\"\n";

/// The command for one of a driver's calls. With no `function`, it only loads the file.
pub fn command(
    driver: &Argv,
    number: usize,
    function: Option<&Definition>,
    problem: Problem,
) -> Argv {
    let (owner, name) = function.map_or(("", ""), |function| (&function.owner, function.name));
    let args = [&number.to_string(), problem.name(), owner, name].map(Into::into);
    [&driver[..], &args].concat()
}

/// What `command` shows of a claim that has `stated` its problem, or has not. Fails if the file does not load.
pub fn shown(dir: &BuildDir, command: Argv, stated: Option<Problem>) -> Result<Shown, String> {
    if dir.load(command.clone(), NO_BOARD)?.trim() == NO_FUNCTION {
        return Ok(Shown::NoFunction);
    }
    if let Some(problem) = stated {
        return Ok(Shown::Ready(problem));
    }
    // A crash on this board is left for the check to find and explain.
    let answer = dir.load(command, FIRST_BOARD).unwrap_or_default();
    Ok(match serde_json::from_str(&answer) {
        Ok(Value::Bool(_)) => Shown::Ready(Problem::CanWin),
        Ok(Value::Array(states)) if states.iter().all(Value::is_string) => {
            Shown::Ready(Problem::NextStates)
        }
        _ => Shown::Unclear,
    })
}
