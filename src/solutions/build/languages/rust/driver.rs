//! A module of the solution's crate. The solution's file ends by implementing `Calls`.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};

const SOLUTION: &str = "flip_game_solution.rs";

const IN_SCRATCH: &str =
    "It runs in a scratch folder: to read the project's files, check it through an adapter.";

/// What LeetCode supplies.
pub mod implicit {
    pub use std::collections::*;

    pub struct Solution;
}

/// An implementation can be reached from here, however private its module is.
pub trait Calls {
    fn call(number: &str, board: String) -> String;
}

/// From here on, what the solution prints goes to standard error.
#[cfg(unix)]
fn unmute() {
    extern "C" {
        fn dup2(from: i32, to: i32) -> i32;
    }
    // SAFETY: both descriptors are open, and standard output stays open.
    unsafe { dup2(2, 1) };
}

#[cfg(windows)]
fn unmute() {
    use std::os::windows::io::{AsRawHandle, RawHandle};
    const STD_OUTPUT_HANDLE: i32 = -11;
    extern "system" {
        fn SetStdHandle(stream: i32, handle: RawHandle) -> i32;
    }
    // SAFETY: the handle of standard error stays open.
    unsafe { SetStdHandle(STD_OUTPUT_HANDLE, io::stderr().as_raw_handle()) };
}

pub trait Json {
    fn json(&self) -> String;
}

impl Json for bool {
    fn json(&self) -> String {
        self.to_string()
    }
}

macro_rules! lists {
    ($($list:ident),*) => {$(
        impl<T: AsRef<str>> Json for $list<T> {
            fn json(&self) -> String {
                let states: Vec<String> = self.iter().map(|state| quoted(state.as_ref())).collect();
                format!("[{}]", states.join(","))
            }
        }
    )*};
}
lists!(Vec, VecDeque, HashSet, BTreeSet);

fn quoted(state: &str) -> String {
    let (cells, rest) =
        state.split_at(state.bytes().take_while(|b| matches!(b, b'+' | b'-')).count());
    let escaped: Vec<String> = rest.encode_utf16().map(|unit| format!("\\u{unit:04x}")).collect();
    ["\"", cells, &escaped.concat(), "\""].concat()
}

/// The place in the user's file from which the standard library was called.
fn users_frame() -> String {
    let stack = std::backtrace::Backtrace::force_capture().to_string();
    let place = stack.lines().find_map(|line| Some(&line[line.find(SOLUTION)?..]));
    place.unwrap_or("a call of the standard library").into()
}

pub fn main() -> io::Result<()> {
    let call = std::env::args().nth(1).unwrap_or_default();
    let path = |variable| std::env::var_os(variable).unwrap_or_default();
    let boards = File::open(path("FLIP_GAME_BOARDS"))?;
    let mut answers = File::options().append(true).open(path("FLIP_GAME_ANSWERS"))?;
    std::panic::set_hook(Box::new(|info| {
        let _ = io::stdout().flush();
        let mut message = info.to_string().replace('\n', " ");
        if let Some(place) = info.location().filter(|place| !place.file().ends_with(SOLUTION)) {
            message = message.replace(&place.to_string(), &users_frame());
        }
        if message.contains("kind: NotFound") {
            eprintln!("flip-game: error: {message}. {IN_SCRATCH}");
        }
        eprintln!("flip-game: crash: {message}");
    }));
    answers.write_all(b"\n")?;
    let mut lines = BufReader::new(boards).lines().peekable();
    while let Some(line) = lines.next() {
        if lines.peek().is_none() {
            io::stdout().flush()?;
            unmute();
        }
        let answer = <() as Calls>::call(&call, line?.trim_matches('"').into());
        io::stdout().flush()?;
        answers.write_all((answer + "\n").as_bytes())?;
    }
    Ok(())
}
