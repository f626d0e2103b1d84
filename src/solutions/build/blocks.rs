//! Each block of a page is built alone, so one that leans on another is not to blame for failing.

use crate::gate::outcome::{CheckEnd, Outcome, Verdict};
use crate::solutions::read::tokens::plain_words;
use std::collections::HashSet;

/// How the toolchains say that a name is unknown.
const UNKNOWN: [&str; 9] = [
    "is not defined",
    "not declared",
    "undeclared",
    "undefined",
    "cannot find",
    "symbol:",
    "does not exist",
    "could not be found",
    "unresolved reference",
];

/// `outcome` as an `error` that says so, if it failed for want of one of `names_in_blocks`.
pub fn excusing(mut outcome: Outcome, names_in_blocks: &HashSet<String>) -> Outcome {
    if !matches!(outcome.verdict(), Verdict::Crash | Verdict::Error) {
        return outcome;
    }
    let message = outcome.headline();
    let complaints =
        message.lines().filter(|line| UNKNOWN.iter().any(|words| line.contains(words)));
    if let Some(name) =
        complaints.flat_map(plain_words).find(|word| names_in_blocks.contains(*word))
    {
        outcome.ending = CheckEnd::Error(format!(
            "it uses {name} from another block, but the blocks of a page are built alone: \
             put the two in one block\n{message}"
        ));
    }
    outcome
}
