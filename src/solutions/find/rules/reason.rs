//! The reasons for a fate, and what is said of each.

use Fate::{Checked, Error, Excluded, Helper, Other, Unchecked};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Checked,
    Helper,
    Other,
    Unchecked,
    Excluded,
    /// Reading alone shows that the file's verdict is `error`.
    Error,
}

/// `other` is for what the text rules out, or shows no sign of the game. What may be a solution, and
/// is kept from being run by a guess, is `unchecked`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    // For a function, in the order of the rules.
    Chosen,
    Test,
    NoBody,
    Variable,
    OtherProblem,
    Entry,
    UnknownName,
    Called,
    NotChosen,
    InAPage,
    NoToolchain,
    FurtherApproach,
    Helper,
    TestHelper,
    NoAnswer,
    NestedSuspect,
    MoreParameters,
    NoBoard,
    Nested,
    OtherGame,
    OtherTopic,
    Unclaimed,

    // For a claim that takes the way out.
    NoFunction,
    NotCallable,
    Header,

    // For a file, or a part of a page.
    Excluded,
    CopyOfThisProject,
    PassedOver,
    NotASolutionFile,
    Data,
    Packed,
    Unreadable,
    UnreadableForeign,
    Broken,
    BrokenAndNotRun,
    Script,
    ForeignBlock,
    OutsideBlocks,
    ForeignGame,
    ForeignTest,
    Foreign,
    Empty,
    NoSolution,
}

impl Fate {
    pub fn name(self) -> &'static str {
        match self {
            Checked => "checked",
            Helper => "helper",
            Other => "other",
            Unchecked => "unchecked",
            Excluded => "excluded",
            Error => "error",
        }
    }
}

impl Reason {
    pub fn fate(self) -> Fate {
        self.meaning().0
    }

    /// It follows a function's label. `detail` is a function's parameters, or what else it tells of.
    pub fn sentence(self, detail: &str) -> String {
        let protocol = "check anything else through the protocol: flip-game check -- COMMAND";
        self.meaning().1.replace("{protocol}", protocol).replace("{}", detail)
    }

    #[rustfmt::skip]
    fn meaning(self) -> (Fate, &'static str) {
        match self {
            Self::Chosen | Self::Entry | Self::UnknownName | Self::Called => (Checked, "is a solution"),
            Self::Test => (Other, "is a test"),
            Self::NoBody => (Other, "has no body"),
            Self::Variable => (Other, "is a variable"),
            Self::OtherProblem => (Other, "is not for the problem that was asked"),
            Self::NotChosen => (Unchecked, "is not named by --entry"),
            Self::InAPage => (Unchecked, "is in a code block of a page: --all checks it"),
            Self::NoToolchain => (Unchecked, "cannot be built: {}"),
            Self::FurtherApproach => (Unchecked, "is a further approach: --all checks it"),
            Self::Helper => (Helper, "is a part of a solution"),
            Self::TestHelper => (Other, "is a part of a test"),
            Self::NoAnswer => (Other, "returns neither states nor a truth"),
            Self::NestedSuspect => (Unchecked, "is inside another function, where the gate cannot call it: move it out"),
            Self::MoreParameters => (Unchecked, "takes ({}), and not just a board: call it from an entry that takes one string"),
            Self::NoBoard => (Other, "takes ({}), and not one string"),
            Self::Nested => (Other, "is inside another function"),
            Self::OtherGame => (Unchecked, "may be about another game: --entry checks it"),
            Self::OtherTopic => (Other, "is in a file that is not about the game"),
            Self::Unclaimed => (Unchecked, "may be a solution: --entry checks it"),

            Self::NoFunction => (Other, "is no function of a board, once the file is built"),
            Self::NotCallable => (Unchecked, "cannot be called with a string from outside its file: call it from an entry that can"),
            Self::Header => (Unchecked, "is in a header that does not build alone: name the file to see why"),

            Self::Excluded => (Excluded, "--exclude names it"),
            Self::CopyOfThisProject => (Excluded, "it is a copy of flip-game itself"),
            Self::PassedOver => (Other, "neither its path nor its text names the game: --every-file checks it"),
            Self::NotASolutionFile => (Error, "not a solution file (.py, .java, .cpp, .c, .js, .ts, .rs, .go, .cs, .kt, .md); {protocol}"),
            Self::Data => (Other, "it is no source file"),
            Self::Packed => (Unchecked, "an archive or a document is not read: take the source file out of it"),
            Self::Unreadable => (Error, "cannot read {}"),
            Self::UnreadableForeign => (Unchecked, "cannot read {}"),
            Self::Broken => (Checked, "a string, comment or bracket that is never closed may hide an entry"),
            Self::BrokenAndNotRun => (Unchecked, "a string, comment or bracket that is never closed may hide an entry"),
            Self::Script => (Unchecked, "it plays with cells, but has no function of a board"),
            Self::ForeignBlock => (Unchecked, "the block's label, \"{}\", names no language that is taken; {protocol}"),
            Self::OutsideBlocks => (Unchecked, "an entry is defined outside the code blocks: put it between ``` fences"),
            Self::ForeignGame => (Other, "it solves another problem"),
            Self::ForeignTest => (Other, "it is a test"),
            Self::Foreign => (Unchecked, "no language is known for this kind of file; {protocol}"),
            Self::Empty => (Other, "the file is empty"),
            Self::NoSolution => (Other, "it defines no solution"),
        }
    }
}
