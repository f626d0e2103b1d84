//! A child process that cannot block the gate, flood it or outlive it.

use super::capture::Capture;
use super::exchange::{Exchange, Tail};
use super::group::Group;
pub use super::process_tree::ProcessTree;
use super::usage::OwnTime;
use super::{clock, process_table, signals};
use aho_corasick::{AhoCorasick, MatchKind};
use bytesize::ByteSize;
use std::ffi::OsString;
use std::io::{self, PipeReader, Read, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// How often time and memory are looked at, unless an answer is nearly due.
const TICK: Duration = Duration::from_millis(40);

/// How often the exit status is looked at while no output comes.
const POLL: Duration = Duration::from_millis(2);

/// How long the last bytes of a dead process may take to come through its pipes.
const DRAIN: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most of its own time without an answer.
    pub timeout: Duration,
    /// The most resident memory, in bytes.
    pub memory: u64,
}

impl Limits {
    /// The extra time for the first answer of a command that has never given one.
    pub fn start_up(self) -> Duration {
        self.timeout.max(Duration::from_secs(2))
    }
}

/// Whose program is started, which decides how it is spoken to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// Anybody's. It is spoken to through pipes, and may hold its answers back in a buffer.
    #[default]
    Command,
    /// Ours, around a solution. It is spoken to through files in its directory, writes a line when
    /// the solution has loaded, and holds no answer back.
    Driver,
}

/// How to start a program.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The program and its arguments.
    pub argv: Vec<OsString>,
    pub directory: Option<PathBuf>,
    pub env: Vec<(&'static str, OsString)>,
    /// Replacements in its standard error: the names of scratch files, and the user's.
    pub aliases: Vec<(String, String)>,
    pub kind: Kind,
}

impl Launch {
    /// `text` with the user's names for the scratch files.
    pub fn unalias(&self, text: &str) -> String {
        // In one pass, since what is put in may hold another alias.
        let (from, to): (Vec<_>, Vec<_>) = self.aliases.iter().cloned().unzip();
        let mut finder = AhoCorasick::builder();
        let finder = finder.match_kind(MatchKind::LeftmostLongest).build(from);
        finder.expect("the aliases are few and short").replace_all(text, &to)
    }
}

/// What is still expected on a process's output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owed {
    Answers,
    Nothing,
}

pub enum Event {
    Output(Vec<u8>),
    /// The process has exited, and all of its output has been delivered.
    Exit(ExitStatus),
    OutOfMemory(String),
    Timeout,
    Deadline,
    Interrupt,
}

pub struct Process<'a> {
    tree: &'a ProcessTree,
    launch: &'a Launch,
    memory: u64,
    group: Group,
    exchange: Option<Exchange>,
    output: Receiver<Vec<u8>>,
    stderr: Arc<Mutex<Capture>>,
    capturing: JoinHandle<()>,
    exit: Option<ExitStatus>,
    began: Duration,
    own_time: OwnTime,
    last_look: Duration,
    /// How long that look took.
    look_cost: Duration,
    /// The last due time that was seen to have passed.
    overdue_since: Duration,
}

impl<'a> Process<'a> {
    /// Starts a process in `tree`, and gives it all of its `input`.
    pub fn spawn(
        tree: &'a ProcessTree,
        launch: &'a Launch,
        memory: u64,
        input: Vec<u8>,
    ) -> Result<Self, String> {
        let cannot_start = |error| format!("cannot start {}: {error}", launch.argv[0].display());
        let mut command = Command::new(&launch.argv[0]);
        command.args(&launch.argv[1..]).envs(launch.env.clone());
        let mut files = None;
        if let Some(directory) = &launch.directory {
            command.current_dir(directory);
            if launch.kind == Kind::Driver {
                files = Some(Exchange::new(directory, &input, &mut command).map_err(cannot_start)?);
            }
        }
        let (exchange, tail) = files.unzip();

        let (group, (answers, printed)) =
            tree.spawn(command, |command| connect(command, input, tail)).map_err(cannot_start)?;
        // Nothing waits long for these threads: a process that got away may hold a pipe open.
        let (sender, output) = mpsc::sync_channel(32);
        thread::spawn(move || pump(answers, |bytes| sender.send(bytes.to_vec()).is_ok()));
        let stderr = Arc::new(Mutex::new(Capture::default()));
        let shared = Arc::clone(&stderr);
        let capturing = thread::spawn(move || {
            pump(printed, |bytes| shared.lock().map(|mut capture| capture.push(bytes)).is_ok());
        });
        Ok(Self {
            tree,
            launch,
            memory,
            group,
            exchange,
            output,
            stderr,
            capturing,
            exit: None,
            began: clock::now(),
            own_time: OwnTime::default(),
            last_look: clock::now(),
            look_cost: Duration::ZERO,
            overdue_since: Duration::MAX,
        })
    }

    /// Its [own time](OwnTime) so far.
    pub fn time(&self) -> Duration {
        self.own_time.get()
    }

    /// Waits for the next event. That is a timeout once its own [`time`](Self::time) has come to `due`,
    /// and the deadline once the gate's [`clock`] shows `deadline`.
    ///
    /// A child of the process may keep its output open after it has exited. That child is waited
    /// for only while it may still deliver what is owed: if any answer is, and the exit was good.
    pub fn next(&mut self, due: Duration, deadline: Duration, owed: Owed) -> Event {
        let began = clock::now();
        loop {
            if signals::must_stop() {
                return Event::Interrupt;
            }
            if clock::now() >= self.next_look(due) && self.look() > self.memory {
                let limit = ByteSize(self.memory);
                return Event::OutOfMemory(format!("passed the memory limit of {limit}"));
            }
            if clock::now() >= deadline {
                return Event::Deadline;
            }
            // When it is overdue, output is read once more, since an answer may be waiting. Only once,
            // or a process that prints without end would never be late.
            if self.time() >= due {
                if self.overdue_since == due {
                    return Event::Timeout;
                }
                self.overdue_since = due;
            }
            match (self.output.recv_timeout(POLL), self.poll()) {
                (Ok(bytes), _) => return Event::Output(bytes),
                (Err(RecvTimeoutError::Disconnected), Some(status)) => return Event::Exit(status),
                // It has closed its output, and runs on.
                (Err(RecvTimeoutError::Disconnected), None) => thread::sleep(POLL / 4),
                // It has exited, and a child holds its output open.
                (Err(RecvTimeoutError::Timeout), Some(status)) => {
                    let owes_nothing = owed == Owed::Nothing || !status.success();
                    if owes_nothing && clock::now() > began + TICK {
                        self.kill();
                    }
                }
                (Err(RecvTimeoutError::Timeout), None) => {}
            }
        }
    }

    /// When, on the gate's clock, to look at its time and memory again.
    fn next_look(&self, due: Duration) -> Duration {
        let sooner_if_nearly_due = (due.saturating_sub(self.time()) / 2).clamp(TICK / 8, TICK);
        // On a host with thousands of processes a look takes long, so it is taken less often.
        let affordable = 10 * self.look_cost;
        self.last_look + sooner_if_nearly_due.max(affordable).min(8 * TICK)
    }

    /// Gives the process up to `time` to exit by itself, and drops its output.
    pub fn let_finish(&mut self, time: Duration) {
        let due = self.time() + time;
        while let Event::Output(_) = self.next(due, Duration::MAX, Owed::Nothing) {}
    }

    /// Fails if a driver could not have written its answers.
    pub fn check_room(&self) -> Result<(), String> {
        let room = self.exchange.as_ref().map_or(Ok(()), Exchange::check_room);
        room.map_err(|error| format!("cannot write in the scratch folder: {error}"))
    }

    /// Ends the process and its group, and returns its standard error.
    pub fn finish(mut self) -> String {
        if self.poll().is_none() {
            self.kill();
        }
        self.group.kill();
        let drained_by = clock::now() + DRAIN;
        while !self.capturing.is_finished() && clock::now() < drained_by {
            thread::sleep(POLL / 10);
        }
        let text = self.stderr.lock().map(|capture| capture.text()).unwrap_or_default();
        self.launch.unalias(&text)
    }

    /// Its status, if it has exited. A driver's file of answers then gets its end, as a pipe would.
    pub fn poll(&mut self) -> Option<ExitStatus> {
        self.exit = self.exit.or_else(|| self.group.status());
        if let (Some(_), Some(exchange)) = (self.exit, &mut self.exchange) {
            exchange.close();
        }
        self.exit
    }

    fn kill(&mut self) {
        // Once the process has been waited for, its id may be another's.
        self.tree.kill_strays(self.exit.is_none().then(|| self.group.id()));
        self.group.kill();
    }

    /// Brings its time up to date, and returns its resident bytes.
    pub fn look(&mut self) -> u64 {
        let now = clock::now();
        let mut look = self.tree.look(self.group.id());
        if self.own_time.needs_the_clock(&look) {
            // It seems to sleep, or a child has vanished with its time, so the clock would count. But a
            // look reads one thread after another, and is fooled if they hand work on. Hardly twice.
            look = self.tree.look(self.group.id());
        }
        let mut memory = look.processes.iter().map(|row| row.memory).sum();
        // Shared pages were counted once for each process. The true share is slow to read.
        if memory > self.memory && look.processes.len() > 1 {
            memory = look.processes.iter().map(process_table::share_of_memory).sum();
        }
        self.own_time.update(now - self.began, look);
        self.last_look = now;
        self.look_cost = clock::now() - now;
        memory
    }
}

/// Sets up the streams of `command`, and returns where its answers and its standard error will come
/// from. A driver has the `tail` of a file for its answers, and has been given its `input` in another.
fn connect(
    command: &mut Command,
    input: Vec<u8>,
    tail: Option<Tail>,
) -> io::Result<(Box<dyn Read + Send>, PipeReader)> {
    let (stderr, child_stderr) = io::pipe()?;
    command.stderr(child_stderr);
    if let Some(tail) = tail {
        command.stdin(Stdio::null()).stdout(Stdio::null());
        return Ok((Box::new(tail), stderr));
    }
    let (child_stdin, mut stdin) = io::pipe()?;
    let (stdout, child_stdout) = io::pipe()?;
    command.stdin(child_stdin).stdout(child_stdout);
    thread::spawn(move || stdin.write_all(&input));
    Ok((Box::new(stdout), stderr))
}

/// Hands on what `pipe` gives until it ends or `take` says no.
fn pump(mut pipe: impl Read, mut take: impl FnMut(&[u8]) -> bool) {
    let mut buffer = vec![0; 1 << 16];
    loop {
        match pipe.read(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Ok(0) | Err(_) => return,
            Ok(len) if !take(&buffer[..len]) => return,
            // Waking a reader for each short line slows the writer far more than this nap does.
            Ok(..1024) => thread::sleep(Duration::from_micros(250)),
            Ok(_) => {}
        }
    }
}

/// How a process ended, in words that follow "it".
pub fn describe(status: ExitStatus) -> String {
    match status.code() {
        // Windows gives an exception, such as an access violation, as a negative status.
        Some(code @ ..0) => format!("exited with status {code:#010X}"),
        Some(code) => format!("exited with status {code}"),
        None => format!("was killed by {}", status.to_string().replace("signal: ", "signal ")),
    }
}
