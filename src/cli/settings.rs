//! What the user asked for, resolved from the arguments before any work starts.

use super::args::CheckArgs;
use super::board_file::BoardFile;
use super::options::Options;
use crate::Board;
use crate::gate::problem::Problem;
use crate::gate::scope::{LONGEST_BOARD, MAX_ANSWER_BYTES, Scope};
use crate::runner::process::Limits;
use crate::solutions::find::request::{Entry, Request};
use bytesize::ByteSize;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Named boards are all held in memory.
const MAX_NAMED_BYTES: usize = 100 << 20;

/// What a board is taken to cost besides its cells.
const BYTES_PER_BOARD: usize = 64;

const MOST_WORKERS: usize = 1024;

pub struct Settings {
    pub options: Options,
    pub request: Request,
    pub limits: Limits,
    pub exhaustive: bool,
    pub seed: u64,
    pub named: Option<NamedBoards>,
    pub workers: usize,
}

/// When a campaign ends: at the first of these.
#[derive(Clone, Copy)]
pub struct Length {
    pub time: Option<Duration>,
    pub max_cases: Option<u64>,
}

/// The boards of `--board` or `--cases`.
#[derive(Default)]
pub struct NamedBoards {
    pub boards: Vec<Board>,
    /// Where they came from, if that can be read again.
    pub file: Option<PathBuf>,
    /// For each problem, the first board whose answer is too large to ask.
    refusals: Vec<(Problem, String)>,
}

impl Settings {
    pub fn of_check(args: &CheckArgs) -> Result<Self, String> {
        let mut settings = Self::resolve(args.options.clone(), 0)?;
        settings.request.all = args.all;
        settings.exhaustive = args.exhaustive;
        settings.request.every_file = args.every_file;
        Ok(settings)
    }

    /// From the options that `check` and `fuzz` share. This reads the file of `--cases`.
    pub fn resolve(options: Options, default_seed: u64) -> Result<Self, String> {
        if options.problem == Some(Problem::Positions) && options.command.is_empty() {
            return Err("--problem positions is for commands: flip-game check --problem positions -- COMMAND".into());
        }
        let named = match &options.cases {
            Some(path) => Some(NamedBoards::read(path)?),
            None if options.board.is_empty() => None,
            None => Some(NamedBoards::of_arguments(&options.board)?),
        };
        let limits = Limits { timeout: *options.timeout, memory: options.memory.0 };
        let workers = options.jobs.or(std::thread::available_parallelism().ok());
        Ok(Self {
            request: Request {
                problem: options.problem,
                entries: options.entry.iter().map(|entry| Entry::parse(entry)).collect(),
                all: false,
                every_file: false,
            },
            limits,
            exhaustive: false,
            seed: options.seed.unwrap_or(default_seed),
            named,
            workers: workers.map_or(1, NonZeroUsize::get).min(MOST_WORKERS),
            options,
        })
    }

    pub fn named_boards(&self) -> Option<&[Board]> {
        self.named.as_ref().map(|named| &named.boards[..])
    }

    /// What a candidate for this problem must get right, or why the options allow no case.
    ///
    /// A board that is named must be right whatever its length, unless a length is given too.
    pub fn scope(&self, problem: Problem) -> Result<Scope, String> {
        let mut refusals = self.named.iter().flat_map(|named| &named.refusals);
        if let Some((_, why)) = refusals.find(|(refused, _)| *refused == problem) {
            return Err(why.clone());
        }
        let lens = || self.named_boards().unwrap_or_default().iter().map(Board::len);
        let Options { ordered, hard, min_len, max_len, .. } = self.options;
        let min_len = min_len.unwrap_or(lens().fold(1, usize::min));
        let max_len = max_len.unwrap_or(lens().fold(problem.max_len(), usize::max));
        if min_len > max_len {
            return Err(format!(
                "--min-len {min_len} is above --max-len {max_len}, so no case would run"
            ));
        }
        let Self { seed, exhaustive, .. } = *self;
        Ok(Scope { problem, ordered, min_len, max_len, seed, hard, exhaustive })
    }

    pub fn thread_pool(&self) -> Result<rayon::ThreadPool, String> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.workers).build();
        pool.map_err(|error| format!("cannot start {} threads: {error}", self.workers))
    }
}

impl NamedBoards {
    fn of_arguments(boards: &[Board]) -> Result<Self, String> {
        let mut named = Self::default();
        for board in boards {
            named.add(board.clone(), &|| "--board".into())?;
        }
        Ok(named)
    }

    fn read(path: &Path) -> Result<Self, String> {
        let is_stream = path == Path::new("-") || path.starts_with("/dev") || !path.is_file();
        let mut named = Self { file: (!is_stream).then(|| path.into()), ..Self::default() };
        let mut file = BoardFile::open(path)?;
        let mut bytes = 0;
        while let Some(board) = file.next().transpose()? {
            bytes += board.len() + BYTES_PER_BOARD;
            named.add(board, &|| file.place())?;
            if bytes > MAX_NAMED_BYTES {
                let place = file.place();
                return Err(format!(
                    "{place}: the boards so far take over 100 MiB: split the file"
                ));
            }
        }
        if named.boards.is_empty() {
            return Err(format!("{} holds no board, so no case would run", path.display()));
        }
        Ok(named)
    }

    /// `place` says where the board is from. An answer that is too large is only noted, since its
    /// problem may never be asked.
    fn add(&mut self, board: Board, place: &dyn Fn() -> String) -> Result<(), String> {
        let len = board.len();
        if len > LONGEST_BOARD {
            let why =
                format!("the board has {len} cells, and the gate asks at most {LONGEST_BOARD}");
            return Err(format!("{}: {why}", place()));
        }
        for problem in Problem::ALL {
            let bytes = problem.answer_bytes(&board);
            if bytes > MAX_ANSWER_BYTES && self.refusals.iter().all(|(old, _)| *old != problem) {
                let size = ByteSize(bytes as u64);
                let why =
                    format!("the answer would take {size}, and the gate judges at most 8 MiB");
                self.refusals.push((problem, format!("{}: {why}", place())));
            }
        }
        self.boards.push(board);
        Ok(())
    }
}
