//! What the name of a function or a file says about the game.

use crate::gate::problem::Problem;
use regex::Regex;
use std::path::Path;
use std::sync::LazyLock;

/// The problems that have an entry on LeetCode.
pub const PROBLEMS: [Problem; 2] = [Problem::NextStates, Problem::CanWin];

/// The entries of other LeetCode games, whose solutions often have a helper called `canWin`.
const OTHER_ENTRIES: [&str; 14] = [
    "caniwin",
    "canwinnim",
    "canmousewin",
    "canalicewin",
    "catmousegame",
    "divisorgame",
    "predictthewinner",
    "stonegame",
    "sumgame",
    "winnerofgame",
    "winnersquaregame",
    "xorgame",
    "btreegamewinningmove",
    "doesalicewin",
];

/// How much a name is like an entry's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// With a typo or a suffix.
    Near,
    /// In camel, Pascal or snake case.
    Exact,
}

/// The bytes that count in a name: in lower case, and without underscores.
fn letters(name: &str) -> impl Iterator<Item = u8> + Clone {
    name.bytes().filter(|&byte| byte != b'_').map(|byte| byte.to_ascii_lowercase())
}

fn starts_like(name: &str, start: &str) -> bool {
    letters(name).take(start.len()).eq(letters(start))
}

pub fn likeness(name: &str) -> Option<(Problem, Likeness)> {
    let len = letters(name).count();
    PROBLEMS.into_iter().find_map(|problem| {
        let entry = problem.entry();
        if letters(name).eq(letters(entry)) {
            return Some((problem, Likeness::Exact));
        }
        // `canWin2` and `can_win_memo` have a suffix, and `canWindow` does not.
        let last_letter = || name.match_indices(|c| c != '_').nth(entry.len() - 1);
        let has_suffix = starts_like(name, entry)
            && last_letter().is_some_and(|(at, _)| !name[at + 1..].starts_with(char::is_lowercase));
        let typos = 1 + entry.len() / 20;
        let plain = |name| letters(name).map(char::from).collect::<String>();
        let has_typo = len.abs_diff(entry.len()) <= typos
            && strsim::osa_distance(&plain(name), &plain(entry)) <= typos;
        (has_suffix || has_typo).then_some((problem, Likeness::Near))
    })
}

/// Whether a file that has this word must be accounted for.
pub fn is_of_interest(word: &str) -> bool {
    let is_entry = |name| likeness(name).is_some();
    is_game(word)
        || is_entry(word)
        || ["Test", "test"].iter().filter_map(|test| word.strip_prefix(test)).any(is_entry)
}

pub fn is_game(name: &str) -> bool {
    letters(name).eq(*b"flipgame")
}

pub fn is_other_entry(name: &str) -> bool {
    OTHER_ENTRIES.iter().any(|entry| starts_like(name, entry))
}

/// The last part of `Class.method` or `Class::method`.
pub fn bare_name(entry: &str) -> &str {
    entry.rsplit(['.', ':']).next().unwrap_or(entry)
}

/// A path that names the game, in the file's name or its folder's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GamePath {
    pub problem: Problem,
    /// False if only a number does, which another site may use for another problem.
    pub is_in_words: bool,
    /// False for a file such as `flip-game/utils.py`, which is only kept with the solution.
    pub is_the_solution: bool,
}

pub fn game_path(path: &Path) -> Option<GamePath> {
    static GAME: LazyLock<Regex> = LazyLock::new(|| {
        let words = r"flip[-_ .]?game[-_ .]*(?<second>(?:ii|2|two)(?:[^0-9a-z]|$))?";
        let number = r"(?:^|[^0-9])0*(?<number>29[34])(?:[^0-9]|$)";
        Regex::new(&format!("{words}|{number}")).expect("the pattern is valid")
    });
    let named_by = |name: &str, is_the_solution| {
        let is_hash = name.len() >= 16 && name.bytes().all(|byte| byte.is_ascii_hexdigit());
        if is_hash || !name.contains("flip") && !name.contains("29") {
            return None;
        }
        let hits: Vec<_> = GAME.captures_iter(name).collect();
        let is_second = hits.iter().any(|hit| {
            hit.name("second").is_some() || hit.name("number").is_some_and(|n| n.as_str() == "294")
        });
        let problem = if is_second { Problem::CanWin } else { Problem::NextStates };
        let is_in_words = hits.iter().any(|hit| hit.name("number").is_none());
        (!hits.is_empty()).then_some(GamePath { problem, is_in_words, is_the_solution })
    };
    let stem = path.file_stem()?.to_string_lossy().to_lowercase();
    // `293. Flip Game` has no extension, whatever follows its dot.
    let name = if stem.contains(char::is_alphabetic) {
        stem.clone()
    } else {
        path.file_name()?.to_string_lossy().to_lowercase()
    };
    named_by(&name, true).or_else(|| {
        let folder = path.parent()?.file_name()?.to_string_lossy().to_lowercase();
        let usual = [
            "sol", "main", "index", "lib", "mod", "answer", "approach", "code", "program", "readme",
        ];
        named_by(&folder, usual.iter().any(|start| stem.starts_with(start)))
    })
}

pub fn is_test_path(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    stem.starts_with("test") || ["test", "tests", "spec"].iter().any(|end| stem.ends_with(end))
}
