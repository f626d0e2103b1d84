//! The options that `check` and `fuzz` share.

use super::board_line::parse_argument;
use crate::Board;
use crate::gate::check::SHRINK_TIME;
use crate::gate::problem::Problem;
use crate::gate::scope::LONGEST_BOARD;
use crate::runner::process::Limits;
use bytesize::ByteSize;
use clap::builder::TypedValueParser;
use clap::{Args, ValueEnum};
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

pub const DEFAULT_LIMITS: Limits = Limits { timeout: Duration::from_secs(5), memory: 2 << 30 };

/// The headings of `--help`.
pub const TO_ASK: &str = "Choose what must be right";
pub const TO_FIND: &str = "Choose which solutions are checked";
pub const TO_REPLAY: &str = "Replay a failure";
pub const TO_LIMIT: &str = "Limit time and memory";
pub const TO_REPORT: &str = "Get a report";

#[derive(Args, Clone)]
pub struct Options {
    /// What is asked [default: from the function's name or first answer; next-states for a command]
    #[arg(long, value_enum, help_heading = TO_ASK)]
    pub problem: Option<Problem>,
    /// Require the states left to right
    #[arg(long, help_heading = TO_ASK)]
    pub ordered: bool,
    /// For can-win: fail a solution that is too slow for the largest boards
    #[arg(long, help_heading = TO_ASK)]
    pub hard: bool,
    /// The shortest board to get right [default: 1]
    #[arg(long, value_name = "N", value_parser = length, help_heading = TO_ASK)]
    pub min_len: Option<usize>,
    /// The longest board to get right [default: 500, or 60 for can-win]
    #[arg(long, value_name = "N", value_parser = length, help_heading = TO_ASK)]
    pub max_len: Option<usize>,
    /// Chooses the random boards [default: 0 for check, fresh for fuzz]
    #[arg(long, value_name = "N", help_heading = TO_ASK)]
    pub seed: Option<u64>,
    /// A function to check, as NAME or CLASS.NAME, with @LINE if there are several. In a file whose path you give, only it is checked. Repeat it to check several [default: generatePossibleNextMoves, canWin and the like]
    #[arg(long, value_name = "NAME", conflicts_with = "command", help_heading = TO_FIND)]
    pub entry: Vec<String>,
    /// Run just this board; repeat it for more
    #[arg(long, allow_hyphen_values = true, value_parser = board)]
    #[arg(conflicts_with = "cases", help_heading = TO_REPLAY)]
    pub board: Vec<Board>,
    /// Run just the boards in FILE, one a line
    #[arg(long, value_name = "FILE", help_heading = TO_REPLAY)]
    pub cases: Option<PathBuf>,
    /// The longest time without an answer; start-up gets more
    #[arg(long, value_name = "TIME", default_value_t = DEFAULT_LIMITS.timeout.into())]
    #[arg(value_parser = positive_duration.map(humantime::Duration::from), help_heading = TO_LIMIT)]
    pub timeout: humantime::Duration,
    /// The most memory for one solution
    #[arg(long, value_name = "SIZE", default_value_t = ByteSize(DEFAULT_LIMITS.memory))]
    #[arg(value_parser = memory, help_heading = TO_LIMIT)]
    pub memory: ByteSize,
    /// The longest time to spend on making a failure smaller
    #[arg(long, value_name = "TIME", default_value_t = SHRINK_TIME.into())]
    #[arg(value_parser = duration.map(humantime::Duration::from), help_heading = TO_LIMIT)]
    pub shrink_time: humantime::Duration,
    /// How many solutions, or copies of one, to run at once [default: one for each core]
    #[arg(long, short, value_name = "N", help_heading = TO_LIMIT)]
    pub jobs: Option<NonZeroUsize>,
    /// The report on standard output
    #[arg(long, value_enum, default_value_t = ReportFormat::Text, help_heading = TO_REPORT)]
    pub format: ReportFormat,
    /// Also write a JUnit XML report to FILE
    #[arg(long, value_name = "FILE", help_heading = TO_REPORT)]
    pub junit: Option<PathBuf>,
    /// A command that reads one JSON string a line and prints one JSON answer a line
    #[arg(last = true)]
    pub command: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
    /// The text report, with annotations for GitHub Actions
    Github,
}

fn board(argument: &str) -> Result<Board, String> {
    parse_argument(argument, LONGEST_BOARD)
}

fn length(text: &str) -> Result<usize, String> {
    text.parse()
        .ok()
        .filter(|&len| len <= LONGEST_BOARD)
        .ok_or(format!("expected a length from 0 to {LONGEST_BOARD}"))
}

/// A bare number is seconds.
fn duration(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let duration = seconds.or(humantime::parse_duration(text).ok());
    let sane = duration.filter(|duration| duration.as_secs() <= 365 * 24 * 60 * 60);
    sane.ok_or("expected a time of up to a year, such as 500ms, 5s or 10m".into())
}

pub fn positive_duration(text: &str) -> Result<Duration, String> {
    Some(duration(text)?)
        .filter(|duration| !duration.is_zero())
        .ok_or("the time must be above zero".into())
}

fn memory(text: &str) -> Result<ByteSize, String> {
    let bytes = text.parse::<ByteSize>().ok().filter(|size| size.0 >= 1_000_000);
    bytes.ok_or("expected a size of at least 1MB, such as 512MiB or 2GiB".into())
}
