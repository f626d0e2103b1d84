//! The reasons for a fate, and what is said of each.

use crate::gate::report::Fate::{self, Checked, Error, Excluded, Helper, Other, Unchecked};

/// A fate, and a sentence that says why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason(Fate, &'static str);

#[rustfmt::skip]
impl Reason {
    // For a function.
    pub const SKIPPED: Self = Self(Excluded, "is marked flip-game: skip");
    pub const SKIPPED_HAND_IN: Self = Self(Error, "is marked flip-game: skip, and under --every-file a solution cannot excuse itself: take the mark out, or --exclude the file");
    pub const CHOSEN: Self = Self(Checked, "is named by --entry");
    pub const ENTRY: Self = Self(Checked, "is a solution");
    pub const TEST: Self = Self(Other, "is a test");
    pub const ABSTRACT: Self = Self(Other, "is abstract");
    pub const LEFT_TO_HEIRS: Self = Self(Other, "is checked on the subclasses that inherit it");
    pub const TEMPLATE: Self = Self(Other, "is a template");
    pub const OTHER_PROBLEM: Self = Self(Other, "is not for the problem that was asked");
    pub const NOT_CHOSEN: Self = Self(Unchecked, "is not named by --entry: --all checks it too");
    pub const ONLY_FUNCTION: Self = Self(Checked, "is checked because it is the only function of its file that takes a board");
    pub const ONE_OF_SEVERAL: Self = Self(Error, "no function is called generatePossibleNextMoves or canWin, and several take a board: to check them all, add {}");
    pub const HELPER: Self = Self(Helper, "is mentioned by another function");
    pub const UNCLAIMED: Self = Self(Unchecked, "may be a solution: {} checks it");
    pub const OTHER_GAME: Self = Self(Unchecked, "may be about another game: {} checks it");
    pub const NESTED: Self = Self(Unchecked, "is inside a test or another function, where the gate cannot call it: move it out");
    pub const NOT_JUST_A_BOARD: Self = Self(Unchecked, "cannot be called with just a board: call it from an entry that takes one string");
    pub const NO_BOARD: Self = Self(Other, "is no function of a board");
    pub const OTHER_TOPIC: Self = Self(Other, "is in a file that is not about the game");

    // For a claim that is dropped once it is built.
    pub const NO_FUNCTION: Self = Self(Other, "is no function of a board, once the file is built");
    pub const NOT_CALLABLE: Self = Self(Unchecked, "cannot be called with a string from outside its file: call it from an entry that can");

    // For a file, or a part of a page.
    pub const EXCLUDED: Self = Self(Excluded, "--exclude names it");
    pub const COPY_OF_THIS_PROJECT: Self = Self(Excluded, "it is a copy of flip-game itself");
    pub const PASSED_OVER: Self = Self(Other, "neither its path nor its text names the game: --every-file checks it");
    pub const NOT_A_SOLUTION_FILE: Self = Self(Error, "not a solution file (.py, .java, .cpp, .c, .js, .ts, .rs, .go, .cs, .kt, .md); {protocol}");
    pub const PACKED: Self = Self(Unchecked, "an archive or a document is not read: take the source file out of it");
    pub const UNREADABLE: Self = Self(Error, "cannot read {}");
    pub const UNREADABLE_FOREIGN: Self = Self(Unchecked, "cannot read {}");
    pub const TOO_DEEP: Self = Self(Error, "it has brackets or definitions more than 256 deep, which is the limit");
    pub const BROKEN: Self = Self(Checked, "a slip of syntax, such as a string that is never closed, may hide an entry");
    pub const MISREAD: Self = Self(Error, "it builds, but the gate cannot tell what is defined on line {}, so a solution may be unchecked. Look for a comment that ends in a backslash, move the solution to a file of its own, or --exclude the file");
    pub const SCRIPT: Self = Self(Unchecked, "it is named for the game, but has no function that takes just a board");
    pub const SKIPPED_BLOCK: Self = Self(Excluded, "the block is marked flip-game: skip");
    pub const SKIPPED_BLOCK_OF_A_HAND_IN: Self = Self(Error, "a block is marked flip-game: skip, and under --every-file a solution cannot excuse itself: take the mark out, or --exclude the file");
    pub const STRAY_MARKER: Self = Self(Other, "the flip-game: skip on line {} marks nothing: put it just above a function, a class or a code block");
    pub const FOREIGN_BLOCK: Self = Self(Unchecked, "the block has no label of a language that is taken: give it one, or {protocol}");
    pub const OUTSIDE_BLOCKS: Self = Self(Unchecked, "an entry is defined outside the code blocks: put it between ``` fences");
    pub const FOREIGN: Self = Self(Unchecked, "no language is known for this kind of file; {protocol}");
    pub const EMPTY: Self = Self(Other, "the file is empty");
    pub const NO_SOLUTION: Self = Self(Other, "it defines no solution");

    pub fn fate(self) -> Fate {
        self.0
    }

    /// It follows a function's label. `detail` is an `--entry` to paste, or what else it tells of.
    pub fn sentence(self, detail: &str) -> String {
        let protocol = "check anything else through the protocol: flip-game check -- COMMAND";
        self.1.replace("{protocol}", protocol).replace("{}", detail)
    }
}
