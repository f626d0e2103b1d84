//! The flags in `CFLAGS` or `CXXFLAGS`, for a compiler that runs in the scratch folder.

use crate::solutions::build::tool::{Argv, flags};
use std::ffi::OsString;
use std::path::{Path, absolute};

/// The options that a path follows, in the same word or in the next.
const BEFORE_A_PATH: [&str; 8] =
    ["-I", "-L", "-iquote", "-isystem", "-idirafter", "-include", "-imacros", "@"];

/// The words of `variable`, with each path that is relative to the current folder made absolute.
pub fn of(variable: &str) -> Argv {
    flags(variable).into_iter().map(anchored).collect()
}

fn anchored(word: OsString) -> OsString {
    let Some(text) = word.to_str() else { return word };
    let option = BEFORE_A_PATH.into_iter().find(|option| text.starts_with(option)).unwrap_or("");
    let path = Path::new(&text[option.len()..]);
    // After `-x` a language is named, and a folder may well be called `c` or `c++`.
    let is_a_language = ["c", "c++"].contains(&text);
    match absolute(path) {
        Ok(path) if path.exists() && !is_a_language => {
            [option.as_ref(), path.as_os_str()].into_iter().collect()
        }
        _ => word,
    }
}
