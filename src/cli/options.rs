//! The options that `check` and `fuzz` share.

use super::board_file::BoardFile;
use super::board_line::parse_argument;
use crate::Board;
use crate::gate::check::SHRINK_TIME;
use crate::gate::problem::Problem;
use crate::gate::suite::{MAX_ANSWER_BYTES, MAX_LEN, Scope};
use crate::runner::Limits;
use bytesize::ByteSize;
use clap::builder::TypedValueParser;
use clap::{Args, ValueEnum};
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

pub const TIMEOUT: &str = "5s";
pub const MEMORY: &str = "2GiB";

/// Named boards are all held in memory.
const MAX_NAMED_BYTES: usize = 100 << 20;

#[derive(Args)]
pub struct Options {
    /// What is asked [default: from the entry's name, else next-states]
    #[arg(long, value_enum)]
    pub problem: Option<Problem>,
    /// Require the states left to right
    #[arg(long)]
    pub ordered: bool,
    /// For can-win: add boards whose game tree is too large for minimax
    #[arg(long)]
    pub hard: bool,
    /// The shortest board to get right [default: 1]
    #[arg(long, value_name = "N", value_parser = length)]
    pub min_len: Option<usize>,
    /// The longest board to get right [default: 500, or 60 for can-win]
    #[arg(long, value_name = "N", value_parser = length)]
    pub max_len: Option<usize>,
    /// Chooses the random boards [default: 0 for check, fresh for fuzz]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Run just this board; repeat it for more
    #[arg(long, allow_hyphen_values = true, value_parser = parse_argument, conflicts_with = "cases")]
    pub board: Vec<Board>,
    /// Run just the boards in FILE, one a line
    #[arg(long, value_name = "FILE")]
    pub cases: Option<PathBuf>,
    /// The longest time without an answer; start-up gets more
    #[arg(long, default_value = TIMEOUT, value_parser = positive_duration)]
    pub timeout: Duration,
    /// The most resident memory for a candidate
    #[arg(long, value_name = "SIZE", default_value = MEMORY, value_parser = memory)]
    pub memory: u64,
    /// The longest time to spend on making a failure smaller
    #[arg(long, value_name = "TIME", default_value_t = SHRINK_TIME.into())]
    #[arg(value_parser = duration.map(humantime::Duration::from))]
    pub shrink_time: humantime::Duration,
    /// The function to call, as NAME or CLASS.NAME [default: found in the file]
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    pub entry: Option<String>,
    /// How many candidates to run at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// The report on standard output
    #[arg(long, value_enum, default_value_t = ReportFormat::Text)]
    pub format: ReportFormat,
    /// Also write a JUnit XML report to FILE
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    /// A command that reads one JSON string a line and prints one JSON answer a line
    #[arg(last = true)]
    pub command: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
}

impl Options {
    pub fn limits(&self) -> Limits {
        Limits { timeout: self.timeout, memory: self.memory }
    }

    pub fn workers(&self) -> usize {
        self.jobs
            .or(std::thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get)
            .min(1024)
    }

    /// A board that is named must be right whatever its length, unless a length is given too.
    pub fn scope(
        &self,
        problem: Problem,
        seed: u64,
        named: Option<&[Board]>,
    ) -> Result<Scope, String> {
        let lens = || named.unwrap_or_default().iter().map(Board::len);
        let min_len = self.min_len.unwrap_or(lens().fold(1, usize::min));
        let max_len = self.max_len.unwrap_or(lens().fold(problem.max_len(), usize::max));
        if min_len > max_len {
            return Err(format!(
                "--min-len {min_len} is above --max-len {max_len}, so no case would run"
            ));
        }
        Ok(Scope { problem, ordered: self.ordered, min_len, max_len, seed, hard: self.hard })
    }

    /// The boards of `--board` or `--cases`, each fit to be asked for all of `problems`.
    pub fn named_boards(&self, problems: &[Problem]) -> Result<Option<Vec<Board>>, String> {
        let Some(path) = &self.cases else {
            self.board.iter().try_for_each(|board| {
                admit(board, problems).map_err(|why| format!("--board: {why}"))
            })?;
            return Ok(Some(self.board.clone()).filter(|boards| !boards.is_empty()));
        };
        let (mut file, mut boards, mut bytes) = (BoardFile::open(path)?, Vec::new(), 0);
        while let Some(board) = file.next().transpose()? {
            admit(&board, problems).map_err(|why| format!("{}: {why}", file.place()))?;
            bytes += board.len() + 64;
            if bytes > MAX_NAMED_BYTES {
                return Err(format!(
                    "{}: the boards so far take over 100 MiB: split the file",
                    file.place()
                ));
            }
            boards.push(board);
        }
        if boards.is_empty() {
            return Err(format!("{} holds no board, so no case would run", path.display()));
        }
        Ok(Some(boards))
    }
}

fn admit(board: &Board, problems: &[Problem]) -> Result<(), String> {
    if board.len() > MAX_LEN {
        return Err(format!(
            "the board has {} cells, and the gate asks at most {MAX_LEN}",
            board.len()
        ));
    }
    match problems.iter().map(|problem| problem.answer_bytes(board)).max().unwrap_or(0) {
        0..=MAX_ANSWER_BYTES => Ok(()),
        bytes => Err(format!(
            "the answer would take {}, and the gate judges at most 8 MiB",
            ByteSize(bytes as u64)
        )),
    }
}

fn length(text: &str) -> Result<usize, String> {
    text.parse()
        .ok()
        .filter(|&len| len <= MAX_LEN)
        .ok_or(format!("expected a length from 0 to {MAX_LEN}"))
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

pub fn memory(text: &str) -> Result<u64, String> {
    let bytes =
        text.parse::<ByteSize>().ok().map(|size| size.0).filter(|&bytes| bytes >= 1_000_000);
    bytes.ok_or("expected a size of at least 1MB, such as 512MiB or 2GiB".into())
}
