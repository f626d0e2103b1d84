//! The command that shows a failure again, ready to paste.

use super::jobs::{Job, as_argument};
use super::options::DEFAULT_LIMITS;
use super::settings::{Length, NamedBoards, Settings};
use crate::Board;
use crate::gate::report::runs::on_one_line;
use crate::gate::shrink::Shrunk;
use crate::runner::protocol;
use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::Path;

/// The most bytes of boards on a command line. Linux takes no argument, such as the one of
/// `sh -c`, that is over 128 KiB, and Windows no line over 8 KiB.
const MAX_BYTES: usize = if cfg!(windows) { 6000 } else { 100_000 };

/// Past this many boards, the replay repeats the whole run.
const MAX_BOARDS: usize = 50;

/// It names the failing boards, if they fail again alone and fit on a command line. Otherwise it
/// repeats the whole run. `None` if the boards of that run cannot be kept.
pub fn command(
    job: &Job,
    settings: &Settings,
    campaign: Option<Length>,
    shrunk: &Shrunk,
) -> Option<String> {
    let boards = &shrunk.failure.boards;
    if shrunk.repeats
        && boards.len() <= MAX_BOARDS
        && let Some(flags) = as_flags(boards)
    {
        return Some(command_line("check", job, settings, flags));
    }
    let subcommand = if campaign.is_some() { "fuzz" } else { "check" };
    Some(command_line(subcommand, job, settings, whole_run(settings, campaign)?))
}

/// The command that asks the boards which `fuzz --save` has put in `file`.
pub fn of_saved(job: &Job, settings: &Settings, file: &Path) -> String {
    command_line("check", job, settings, vec!["--cases".into(), as_argument(file).into()])
}

/// `boards` are the options that say which boards are asked.
fn command_line(subcommand: &str, job: &Job, settings: &Settings, boards: Vec<OsString>) -> String {
    let program = std::env::args_os().next().unwrap_or("flip-game".into());
    let mut words = vec![program, subcommand.into()];
    words.extend(job.selection.iter().cloned());
    words.extend(strictness(settings).into_iter().map(OsString::from));
    words.extend(boards);
    if !settings.options.command.is_empty() {
        words.push("--".into());
        words.extend(settings.options.command.iter().cloned());
    }
    words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
}

/// A `--board` for each. `None` if they are too long for a command line.
fn as_flags(boards: &[Board]) -> Option<Vec<OsString>> {
    let mut flags = Vec::new();
    let mut bytes = 0;
    for board in boards {
        let flag = OsString::from(format!("--board={}", on_one_line(board)));
        bytes += " ".len() + quote(&flag).len();
        if bytes > MAX_BYTES {
            return None;
        }
        flags.push(flag);
    }
    Some(flags)
}

/// The user's options that decide whether an answer passes.
fn strictness(settings: &Settings) -> Vec<String> {
    let mut flags = Vec::new();
    if settings.options.ordered {
        flags.push("--ordered".into());
    }
    if settings.limits.timeout != DEFAULT_LIMITS.timeout {
        flags.push(format!("--timeout={:?}", settings.limits.timeout));
    }
    if settings.limits.memory != DEFAULT_LIMITS.memory {
        flags.push(format!("--memory={}", settings.limits.memory));
    }
    flags
}

/// The options that ask the same boards as this run did.
fn whole_run(settings: &Settings, campaign: Option<Length>) -> Option<Vec<OsString>> {
    let flags = [
        settings.options.hard.then(|| "--hard".into()),
        settings.exhaustive.then(|| "--exhaustive".into()),
        Some(format!("--seed={}", settings.seed)),
        settings.options.min_len.map(|len| format!("--min-len={len}")),
        settings.options.max_len.map(|len| format!("--max-len={len}")),
        campaign.and_then(|length| length.time).map(|time| format!("--time={time:?}")),
        campaign.and_then(|length| length.max_cases).map(|cases| format!("--max-cases={cases}")),
    ];
    let mut flags: Vec<OsString> = flags.into_iter().flatten().map(OsString::from).collect();
    if let Some(named) = &settings.named {
        flags.extend(named_again(named)?);
    }
    Some(flags)
}

/// Boards that came through a pipe, and fit on no command line, are kept in a new file.
fn named_again(named: &NamedBoards) -> Option<Vec<OsString>> {
    if let Some(path) = &named.file {
        return Some(vec!["--cases".into(), path.into()]);
    }
    as_flags(&named.boards).or_else(|| {
        let mut file = tempfile::NamedTempFile::with_prefix("flip-game-boards-").ok()?;
        file.write_all(&protocol::request(&named.boards)).ok()?;
        let (_, path) = file.keep().ok()?;
        Some(vec!["--cases".into(), path.into()])
    })
}

/// One word for the Windows command prompt.
#[cfg(windows)]
fn quote(word: &OsStr) -> String {
    let text = crate::gate::report::printable(&word.to_string_lossy());
    let is_plain = |c: char| c.is_ascii_alphanumeric() || r"+-_./\=:".contains(c);
    if !text.is_empty() && text.chars().all(is_plain) {
        return text;
    }
    // Backslashes are doubled only before a quote. Quotes around `%` spoil the name of a variable.
    let mut quoted = String::from('"');
    let mut backslashes = 0;
    for c in text.chars() {
        match c {
            '"' => quoted += &format!(r#"{}"""#, r"\".repeat(backslashes)),
            '%' => quoted += &format!(r#"{}"%""#, r"\".repeat(backslashes)),
            _ => quoted.push(c),
        }
        backslashes = if c == '\\' { backslashes + 1 } else { 0 };
    }
    quoted + &r"\".repeat(backslashes) + "\""
}

/// One word for any POSIX shell, on one line and with no control character. `shell_words::quote`
/// would keep those characters, and leaves `{a,b}` and `!` bare for bash to expand.
#[cfg(unix)]
fn quote(word: &OsStr) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "+-_./=:,@".contains(c);
    match word.to_str() {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.into(),
        Some(text) if !text.contains(crate::gate::report::is_unprintable) => {
            format!("'{}'", text.replace('\'', r"'\''"))
        }
        _ => {
            let escaped: String = word.as_encoded_bytes().iter().copied().map(for_printf).collect();
            format!(r#""$(printf %b '{escaped}')""#)
        }
    }
}

/// One byte as `printf %b` reads it, between single quotes.
#[cfg(unix)]
fn for_printf(byte: u8) -> String {
    match byte {
        b' '..=b'~' if !b"'\\!".contains(&byte) => char::from(byte).to_string(),
        b'\n' => r"\n".into(),
        _ => format!(r"\0{byte:03o}"),
    }
}
