//! The command line's grammar.

use super::board_file::MAX_LINE;
use super::board_line::parse_argument;
use super::options::{Options, TO_ASK, TO_FIND, TO_LIMIT, TO_REPLAY, positive_duration};
use crate::Board;
use crate::gate::problem::Problem;
use clap::{Args, Parser, Subcommand, ValueEnum};
use std::ffi::OsString;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::time::Duration;

const EXAMPLES: &str = "\
Exit codes: 0 done or passed, 1 a solution failed, 2 the job could not be done.

Examples:
  flip-game moves ++++                   the next states of a board
  flip-game can-win ++++ --explain       who wins, and why
  flip-game check .                      check every solution in this folder";

const CHECK_EXAMPLES: &str = "\
Exit codes: 0 every solution passed, 1 one failed, 2 one could not be checked.

Examples:
  flip-game check .                      every solution in this folder
  flip-game check . --list               what that would check, and what not
  flip-game check 293.py --board=+++     just one board
  flip-game check -- ruby adapter.rb     a command, in any language";

const FUZZ_EXAMPLES: &str = "\
Exit codes: 0 nothing was found, 1 the solution failed, 2 it could not be run.

Examples:
  flip-game fuzz 293.py --time 10m       for ten minutes
  flip-game fuzz 293.py --save bad.txt   keep a failure, for check --cases
  flip-game fuzz -- ruby adapter.rb      a command, in any language";

/// The reference for the Flip Game (LeetCode 293 and 294), and a checker for your own solutions.
#[derive(Parser)]
#[command(name = "flip-game", version, max_term_width = 80, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// List every board that flipping one ++ to -- can make
    Moves {
        #[command(flatten)]
        input: Input,
        /// What to print for each board
        #[arg(long, value_enum, default_value_t = MovesFormat::Json)]
        format: MovesFormat,
    },
    /// Say whether the player to move wins with best play
    CanWin {
        #[command(flatten)]
        input: Input,
        /// Show why, with a winning move if there is one
        #[arg(long)]
        explain: bool,
    },
    /// Check solution files, folders or a command, and show a small board that each gets wrong
    #[command(after_help = CHECK_EXAMPLES)]
    Check(CheckArgs),
    /// Run a solution file or a command on fresh random boards until it fails or the time is up
    #[command(after_help = FUZZ_EXAMPLES)]
    Fuzz(FuzzArgs),
    /// Print example boards with their right answers, as JSON
    Vectors {
        #[arg(long, value_enum, default_value_t = Problem::NextStates)]
        problem: Problem,
        /// For can-win: add boards that are too large for trying every move
        #[arg(long)]
        hard: bool,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Input {
    /// A string of + and -, such as ++++ or --++; '-{200}++' has 200 minuses [default: read standard input]
    #[arg(value_parser = board, conflicts_with = "input")]
    pub board: Option<Board>,
    /// Read boards from FILE, one a line; - is standard input
    #[arg(long, short, value_name = "FILE")]
    pub input: Option<PathBuf>,
}

#[derive(Args)]
pub struct CheckArgs {
    /// Solution files, Markdown pages, or folders of them
    #[arg(value_name = "PATH", required_unless_present = "command", conflicts_with = "command")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub options: Options,
    /// Require more, however long it takes: for can-win every game that LeetCode allows, and for the other problems every board of up to 20 cells
    #[arg(long, conflicts_with_all = ["board", "cases"], help_heading = TO_ASK)]
    pub exhaustive: bool,
    /// Print what would be checked and what not, with the reasons, and run nothing
    #[arg(long, conflicts_with = "command", help_heading = TO_FIND)]
    pub list: bool,
    /// With --entry, check the other solutions of a named file too
    #[arg(long, conflicts_with = "command", help_heading = TO_FIND)]
    pub all: bool,
    /// Treat each source file in the folders as if you had given its path, so that each gets a result
    #[arg(long, conflicts_with = "command", help_heading = TO_FIND)]
    pub every_file: bool,
    /// Leave these files out; written as in .gitignore, and repeatable
    #[arg(long, value_name = "GLOB", conflicts_with = "command", help_heading = TO_FIND)]
    pub exclude: Vec<String>,
    /// Expect these files to fail, which is then exit code 0; written as in .gitignore, and repeatable
    #[arg(long, value_name = "GLOB", conflicts_with = "command", help_heading = TO_FIND)]
    pub known_failure: Vec<String>,
    /// Exit with 2 if anything that looks like a solution was not checked
    #[arg(long, help_heading = TO_FIND)]
    pub strict: bool,
    /// The most time for one solution; past it the verdict is timeout [default: no limit]
    #[arg(long, value_parser = positive_duration, help_heading = TO_LIMIT)]
    pub time: Option<Duration>,
}

#[derive(Args)]
pub struct FuzzArgs {
    /// A solution file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub path: Option<PathBuf>,
    #[command(flatten)]
    pub options: Options,
    /// How long to run [default: 60s, or no limit with --max-cases]
    #[arg(long, value_parser = positive_duration, help_heading = TO_LIMIT)]
    #[arg(conflicts_with_all = ["board", "cases"])]
    pub time: Option<Duration>,
    /// Stop after N boards; the same seed then asks the same boards on any machine
    #[arg(long, value_name = "N", conflicts_with_all = ["board", "cases"], help_heading = TO_LIMIT)]
    pub max_cases: Option<NonZeroU64>,
    /// Append the boards of a failure to FILE, for `check --cases FILE`
    #[arg(long, value_name = "FILE", help_heading = TO_REPLAY)]
    pub save: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum MovesFormat {
    /// One JSON array of next states
    Json,
    /// One next state a line, with a blank line between boards
    Lines,
    /// One line of moves, counted from 0
    Positions,
    /// The number of moves
    Count,
}

fn board(argument: &str) -> Result<Board, String> {
    parse_argument(argument, MAX_LINE)
}

/// The file of `--junit`, in arguments that cannot be parsed.
pub fn junit_among(args: &[OsString]) -> Option<&Path> {
    let mut options = args.iter().take_while(|arg| *arg != "--");
    let flag = options.find(|arg| arg.as_encoded_bytes().starts_with(b"--junit"))?;
    match flag.to_str()? {
        "--junit" => options.next().map(Path::new),
        joined => joined.strip_prefix("--junit=").map(Path::new),
    }
}

/// As `-i` and `--format` are. In a board, no letter follows the minuses.
fn is_option(arg: &OsString) -> bool {
    match arg.as_encoded_bytes() {
        [b'-', b'-', first, ..] | [b'-', first, ..] => first.is_ascii_alphabetic(),
        _ => false,
    }
}

/// Moves the board of `moves` and `can-win` behind a `--`, where clap cannot take it for a flag.
pub fn shield_board(mut args: Vec<OsString>) -> Vec<OsString> {
    if !args.get(1).is_some_and(|command| command == "moves" || command == "can-win") {
        return args;
    }
    let mut boards = Vec::new();
    let mut rest = args.split_off(2).into_iter().peekable();
    while let Some(arg) = rest.next() {
        if is_option(&arg) {
            let takes_value = arg == "--input" || arg == "-i" || arg == "--format";
            args.push(arg);
            args.extend(rest.next_if(|_| takes_value));
        } else {
            // `--` is the separator if a board follows it, and is itself the board otherwise.
            boards.push(rest.next_if(|next| arg == "--" && !is_option(next)).unwrap_or(arg));
        }
    }
    args.push("--".into());
    args.extend(boards);
    args
}
