//! A child process that cannot block the gate, flood it or outlive it.

use super::capture::Capture;
use super::family::{self, Family};
use bytesize::ByteSize;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// How often memory, the exit status and Ctrl-C are looked at.
const TICK: Duration = Duration::from_millis(40);

/// How long the last bytes of a dead process may take to come through its pipes.
const DRAIN: Duration = Duration::from_millis(500);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes every process, running or yet to start, end with [`Event::Interrupt`].
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// How to start a program.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The program and its arguments.
    pub argv: Vec<OsString>,
    pub directory: Option<PathBuf>,
    pub env: Vec<(&'static str, OsString)>,
    /// Replacements in its standard error, in order: the names of scratch files, and the user's.
    pub aliases: Vec<(String, String)>,
}

impl Launch {
    pub fn cannot_start(&self, error: &io::Error) -> String {
        format!("cannot start {}: {error}", self.argv[0].display())
    }
}

/// Starts the processes of one candidate. When it is dropped, none of them is left.
pub struct Supervisor {
    family: Family,
    memory: u64,
}

impl Supervisor {
    pub fn new(memory: u64) -> Self {
        Self { family: Family::new(), memory }
    }

    /// Starts a process, sends it `input`, and closes its standard input.
    pub fn spawn<'a>(&'a mut self, launch: &'a Launch, input: Vec<u8>) -> io::Result<Process<'a>> {
        let mut command = CommandWrap::with_new(&launch.argv[0], |command| {
            command
                .args(&launch.argv[1..])
                .envs(launch.env.clone())
                .env(family::TAG, &self.family.tag);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            launch.directory.iter().for_each(|directory| _ = command.current_dir(directory));
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;

        // Nothing waits long for these threads: a process that got away may hold a pipe open.
        let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            unreachable!("all are piped")
        };
        thread::spawn(move || stdin.write_all(&input));
        let (sender, output) = mpsc::sync_channel(32);
        thread::spawn(move || pump(stdout, |bytes| sender.send(bytes.to_vec()).is_ok()));
        let capture = Arc::new(Mutex::new(Capture::default()));
        let shared = Arc::clone(&capture);
        let capturing = thread::spawn(move || {
            pump(stderr, |bytes| shared.lock().map(|mut c| c.push(bytes)).is_ok())
        });

        let next_tick = Instant::now() + TICK;
        Ok(Process {
            supervisor: self,
            launch,
            child,
            output,
            capture,
            capturing,
            exit: None,
            next_tick,
        })
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.family.kill(None);
    }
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

pub enum Event {
    Output(Vec<u8>),
    /// The process has exited, and all of its output has been delivered.
    Exit(ExitStatus),
    OutOfMemory(String),
    Deadline,
    Interrupt,
}

pub struct Process<'a> {
    supervisor: &'a Supervisor,
    launch: &'a Launch,
    child: Box<dyn ChildWrapper>,
    output: Receiver<Vec<u8>>,
    capture: Arc<Mutex<Capture>>,
    capturing: JoinHandle<()>,
    exit: Option<ExitStatus>,
    next_tick: Instant,
}

impl Process<'_> {
    /// Waits for the next event.
    ///
    /// A child of the process may keep its output open after it has exited. That child is waited
    /// for only while it may still deliver what is owed: if not `is_complete`, and the exit was good.
    pub fn next(&mut self, deadline: Instant, is_complete: bool) -> Event {
        loop {
            if interrupted() {
                return Event::Interrupt;
            }
            if let Some(message) = self.tick() {
                return Event::OutOfMemory(message);
            }
            if Instant::now() >= deadline {
                return Event::Deadline;
            }
            let had_exited = self.exit;
            match self.output.recv_timeout(TICK) {
                Ok(bytes) => return Event::Output(bytes),
                Err(RecvTimeoutError::Disconnected) => match self.poll() {
                    Some(status) => return Event::Exit(status),
                    None => thread::sleep(Duration::from_micros(500)),
                },
                Err(RecvTimeoutError::Timeout) => {
                    if had_exited.is_some_and(|status| is_complete || !status.success()) {
                        self.kill();
                    }
                    self.poll();
                }
            }
        }
    }

    /// Gives the process up to `time` to exit by itself, and drops its output.
    pub fn let_finish(&mut self, time: Duration) {
        let deadline = Instant::now() + time;
        while let Event::Output(_) = self.next(deadline, true) {}
    }

    /// Ends the process and its group, and returns its standard error.
    pub fn finish(mut self) -> String {
        if self.poll().is_none() {
            self.kill();
        }
        let _ = self.child.start_kill();
        let deadline = Instant::now() + DRAIN;
        while !self.capturing.is_finished() && Instant::now() < deadline {
            thread::sleep(Duration::from_micros(200));
        }
        let text = self.capture.lock().map(|capture| capture.text()).unwrap_or_default();
        self.launch.aliases.iter().fold(text, |text, (from, to)| text.replace(from, to))
    }

    fn poll(&mut self) -> Option<ExitStatus> {
        self.exit = self.exit.or_else(|| self.child.try_wait().ok().flatten());
        self.exit
    }

    /// The id of the process, for as long as it cannot be another's.
    fn leader(&self) -> Option<u32> {
        self.exit.is_none().then(|| self.child.id())
    }

    fn kill(&mut self) {
        self.supervisor.family.kill(self.leader());
        let _ = self.child.start_kill();
    }

    /// Says so if the candidate has passed its memory limit.
    fn tick(&mut self) -> Option<String> {
        let now = Instant::now();
        if now < self.next_tick {
            return None;
        }
        let (used, limit) = (self.supervisor.family.memory(self.leader()), self.supervisor.memory);
        // On a host with thousands of processes a look takes long, so it is taken less often.
        self.next_tick = now + TICK.max(10 * now.elapsed());
        (used > limit).then(|| format!("passed the memory limit of {}", ByteSize(limit)))
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        if self.exit.is_none() {
            let _ = self.child.kill();
        }
    }
}

/// How a process ended, as a predicate.
pub fn describe(status: ExitStatus) -> String {
    match status.code() {
        Some(code) => format!("exited with status {code}"),
        None => format!("was killed by {}", status.to_string().replace("signal: ", "signal ")),
    }
}
