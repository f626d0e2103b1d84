//! The shell command that shows a failure again.

use super::jobs::{Job, Subject};
use super::options::{self, Options};
use crate::gate::outcome::Outcome;
use crate::gate::problem::Problem;
use crate::gate::report::is_unprintable;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;

/// Past this many bytes of boards, the replay repeats the whole run. Linux takes no argument, such
/// as the one of `sh -c`, that is over 128 KiB.
const MAX_BYTES: usize = 100_000;

/// `time` is that of a campaign.
pub fn attach(outcome: &mut Outcome, job: &Job, options: &Options, time: Option<Duration>) {
    let (scope, Some(failure)) = (&outcome.scope, &mut outcome.failure) else { return };
    let boards: Vec<String> = failure.boards().map(|board| format!("--board={board}")).collect();
    let by_board = failure.repeats && boards.len() <= 50 && boards.concat().len() <= MAX_BYTES;
    let time = time.filter(|_| !by_board);

    let mut words: Vec<OsString> = vec![std::env::args_os().next().unwrap_or("flip-game".into())];
    words.push(if time.is_some() { "fuzz" } else { "check" }.into());
    if let Subject::File(source) = &job.subject {
        let looks_like_a_flag = source.path.as_os_str().as_encoded_bytes().starts_with(b"-");
        words.push(Path::new(if looks_like_a_flag { "." } else { "" }).join(&source.path).into());
    }
    let mut flag = |wanted: bool, flag: String| words.extend(wanted.then(|| flag.into()));
    let has_both =
        matches!(&job.subject, Subject::File(source) if source.defines(Problem::CanWin, None));
    flag(
        scope.problem != Problem::NextStates || has_both,
        format!("--problem={}", scope.problem.name()),
    );
    flag(scope.ordered, "--ordered".into());
    options.entry.iter().for_each(|entry| flag(true, format!("--entry={entry}")));
    flag(
        Ok(options.timeout) != options::positive_duration(options::TIMEOUT),
        format!("--timeout={:?}", options.timeout),
    );
    flag(
        Ok(options.memory) != options::memory(options::MEMORY),
        format!("--memory={}", options.memory),
    );
    if by_board {
        boards.into_iter().for_each(|board| flag(true, board));
    } else {
        flag(scope.hard, "--hard".into());
        flag(true, format!("--seed={}", scope.seed));
        options.min_len.iter().for_each(|len| flag(true, format!("--min-len={len}")));
        options.max_len.iter().for_each(|len| flag(true, format!("--max-len={len}")));
        time.iter().for_each(|time| flag(true, format!("--time={time:?}")));
        options.board.iter().for_each(|board| flag(true, format!("--board={board}")));
        words.extend(options.cases.iter().flat_map(|path| ["--cases".into(), path.into()]));
    }
    if !options.command.is_empty() {
        words.push("--".into());
        words.extend(options.command.iter().cloned());
    }
    failure.replay = Some(words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" "));
}

/// One word for any POSIX shell, on one line and with no control character.
fn quote(word: &OsStr) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "+-_./=:,@".contains(c);
    match word.to_str() {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.into(),
        Some(text) if !text.contains(is_unprintable) => {
            format!("'{}'", text.replace('\'', r"'\''"))
        }
        _ => {
            let escape = |&byte: &u8| match byte {
                b' '..=b'~' if !b"'\\!".contains(&byte) => char::from(byte).to_string(),
                b'\n' => r"\n".into(),
                _ => format!(r"\0{byte:03o}"),
            };
            format!(
                r#""$(printf %b '{}')""#,
                word.as_encoded_bytes().iter().map(escape).collect::<String>()
            )
        }
    }
}
