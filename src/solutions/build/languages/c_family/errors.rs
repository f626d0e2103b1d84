//! The user's part of what GCC, Clang and the linker say.

use super::unset_locals;
use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::build::toolchain::Call;

/// The files in which our call is made.
const CALLERS: [&str; 3] = ["flip_game_calls.h:", "calls.c:", "driver.cpp:"];

/// Whether the first error is in our call, or in a template that it leads to.
pub fn is_in_our_call(dir: &BuildDir, error: &str) -> bool {
    let first = error.lines().find(|line| line.contains("error: ")).unwrap_or_default();
    let is_ours =
        |line: &str| CALLERS.iter().any(|file| line.trim_start_matches("./").starts_with(file));
    !is_at_users_place(dir, first)
        && !error.contains("undefined reference")
        && error.lines().any(is_ours)
}

fn is_at_users_place(dir: &BuildDir, line: &str) -> bool {
    [dir.source.path, &dir.home()].iter().any(|place| line.starts_with(&*place.to_string_lossy()))
}

/// The functions that the linker misses, but for those to be called: a namesake will not do.
pub fn missed<'a>(error: &'a str, calls: &[Call]) -> Vec<&'a str> {
    let symbols = error.split("undefined reference to `").skip(1);
    let names =
        symbols.filter_map(|symbol| symbol.split(['(', '[', '\'']).next()?.rsplit(':').next());
    names.filter(|name| calls.iter().all(|(function, _)| function.name != *name)).collect()
}

pub fn first_message(error: &str) -> &str {
    let message = error.lines().find_map(|line| line.split_once("error: "));
    message.map_or("the compiler refuses the call", |(_, message)| message)
}

/// Keeps what is said about the user's files, with the code that it quotes. An error inside the
/// standard library keeps its message, and goes after the user's line that led to it.
pub fn users_part(dir: &BuildDir, error: &str) -> String {
    let error = &unset_locals::without_calls(error);
    let mut lines = error.lines();
    let heading = lines.next().unwrap_or_default();
    let (mut kept, mut elsewhere) = (Vec::new(), Vec::new());
    let mut is_users = false;
    for line in lines {
        // The linker may put its own name first.
        let line = line
            .split_once("ld: ")
            .filter(|(path, _)| !path.contains(' '))
            .map_or(line, |(_, rest)| rest);
        if !line.starts_with(' ') || line.trim_start().starts_with("from ") {
            is_users = is_at_users_place(dir, line);
        }
        if is_users {
            kept.push(line);
        } else if let Some(at) = line.find("error: ") {
            elsewhere.push(&line[at..]);
        }
    }
    kept.dedup();
    if kept.is_empty() {
        // It is about the compiler itself, or the user's flags.
        return error.into();
    }
    if !kept.iter().any(|line| line.contains("error: ") || line.contains("undefined reference")) {
        kept.splice(1..1, elsewhere.into_iter().take(1));
    }
    format!("{heading}\n{}", kept.join("\n"))
}
