//! `fuzz --save`: adds boards to a board file, and changes nothing that is in it.

use super::board_file::BoardFile;
use super::whole_file::{self, check_writable, resolve};
use crate::Board;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::collections::HashSet;
use std::path::Path;

/// Fails if `path` is where the JUnit report goes.
pub fn check_is_apart(path: &Path, junit: Option<&Path>) -> Result<(), String> {
    // Its folder may be one that is still to be made.
    if let Some(folder) = junit.and_then(Path::parent) {
        let _ = std::fs::create_dir_all(folder);
    }
    match (resolve(path), junit.map(resolve)) {
        (Ok(saved), Some(Ok(junit))) if saved == junit => {
            Err(format!("cannot save to {}: it is the --junit file too", path.display()))
        }
        _ => Ok(()),
    }
}

/// Fails, before the campaign, unless `path` is a board file or can become one.
pub fn check_target(path: &Path) -> Result<(), String> {
    let refuse = |why: String| format!("cannot save to {}: {why}", path.display());
    if path.exists() {
        if !path.is_file() {
            return Err(refuse("it is not a file".into()));
        }
        // With `./` before it, `-` is a file and not standard input.
        BoardFile::open(&Path::new(".").join(path))?
            .try_for_each(|board| board.map(drop))
            .map_err(|why| refuse(format!("it is not a board file: {why}")))?;
    }
    check_writable(path).map_err(|error| refuse(error.to_string()))
}

pub fn append(path: &Path, boards: &[Board]) -> Result<(), String> {
    whole_file::update(path, |old| [old, &addition(old, boards)].concat())
        .map_err(|error| format!("cannot save to {}: {error}", path.display()))
}

/// The bytes that add `boards` to a file, in its own encoding and line ending. None are needed if
/// it has those boards in a row already.
pub fn addition(file: &[u8], boards: &[Board]) -> Vec<u8> {
    if boards.is_empty() || has_in_a_row(file, boards) {
        return Vec::new();
    }
    let encoding = Encoding::for_bom(file).map_or(UTF_8, |(encoding, _)| encoding);
    let (old, _) = encoding.decode_with_bom_removal(file);
    let text = lines_to_add(&old, boards);
    // A file that was cut off inside a UTF-16 unit would shift all that follows.
    let padding = vec![0; file.len() % 2];
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        padding.iter().copied().chain(text.encode_utf16().flat_map(bytes)).collect()
    };
    if encoding == UTF_16LE {
        utf16(u16::to_le_bytes)
    } else if encoding == UTF_16BE {
        utf16(u16::to_be_bytes)
    } else {
        text.into_bytes()
    }
}

/// A line for each board, ended as those of the `old` text are. Its last line is ended first.
fn lines_to_add(old: &str, boards: &[Board]) -> String {
    let ending =
        ["\r\n", "\n", "\r"].into_iter().find(|ending| old.contains(ending)).unwrap_or("\n");
    let mut text = String::new();
    if !old.is_empty() && !old.ends_with(['\n', '\r']) {
        text += ending;
    }
    for board in boards {
        // A blank line would be no board.
        text += if board.is_empty() { "\"\"" } else { board.as_str() };
        text += ending;
    }
    text
}

/// A short line can stand for a huge board, so only those that are among `boards` are kept.
fn has_in_a_row(file: &[u8], boards: &[Board]) -> bool {
    let known: HashSet<&Board> = boards.iter().collect();
    let old = BoardFile::new("", file).map_while(Result::ok);
    let old: Vec<Option<&Board>> = old.map(|board| known.get(&board).copied()).collect();
    let wanted: Vec<Option<&Board>> = boards.iter().map(Some).collect();
    old.windows(wanted.len()).any(|window| window == wanted)
}
