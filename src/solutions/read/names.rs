//! What the name of a function or a file says about the game.

use crate::gate::problem::Problem;
use regex::Regex;
use std::path::Path;
use std::sync::LazyLock;

/// The [`letters`] of LeetCode's two entries.
const ENTRIES: [(&str, Problem); 2] =
    [("generatepossiblenextmoves", Problem::NextStates), ("canwin", Problem::CanWin)];

/// How much a name is like an entry's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    /// In camel, Pascal or snake case.
    Exact,
    /// With a typo, a suffix or a leading underscore; or `flipGame`.
    Near,
    /// `next_states`, which other programs have too.
    Common,
}

/// What counts in a name: it is in lower case, and without underscores.
fn letters(name: &str) -> String {
    let mut letters = name.to_ascii_lowercase();
    letters.retain(|c| c != '_');
    letters
}

fn reading(name: &str) -> Option<(Likeness, Option<Problem>)> {
    // Most names are too short to be near any.
    if name.len() < "canWi".len() {
        return None;
    }
    let letters = letters(name);
    match letters.as_str() {
        "flipgame" => return Some((Likeness::Near, None)),
        "nextstates" => return Some((Likeness::Common, Some(Problem::NextStates))),
        _ => {}
    }
    let (entry, problem) = ENTRIES.into_iter().find(|(entry, _)| is_near(name, &letters, entry))?;
    let is_exact = letters == entry && !name.starts_with('_');
    let likeness = if is_exact { Likeness::Exact } else { Likeness::Near };
    (!is_other_entry(name)).then_some((likeness, Some(problem)))
}

fn is_near(name: &str, letters: &str, entry: &str) -> bool {
    // `canWin2` and `can_win_memo` have a suffix, and `canWindow` does not.
    let last_letter = || name.match_indices(|c| c != '_').nth(entry.len() - 1);
    let has_suffix = letters.starts_with(entry)
        && last_letter().is_some_and(|(at, _)| !name[at + 1..].starts_with(char::is_lowercase));
    let typos = 1 + entry.len() / 20;
    let has_typo = letters.len().abs_diff(entry.len()) <= typos
        && letters.bytes().all(|letter| letter.is_ascii_alphanumeric())
        && strsim::osa_distance(letters, entry) <= typos;
    has_suffix || has_typo
}

pub fn likeness(name: &str) -> Option<Likeness> {
    Some(reading(name)?.0)
}

/// The problem that a name says. `flipGame` says none.
pub fn problem(name: &str) -> Option<Problem> {
    reading(name)?.1
}

pub fn is_like_an_entry(name: &str) -> bool {
    matches!(likeness(name), Some(Likeness::Exact | Likeness::Near))
}

/// Whether a file that has this word must be accounted for.
pub fn is_of_interest(word: &str) -> bool {
    let tested = ["Test", "test"].iter().find_map(|test| word.strip_prefix(test));
    likeness(word).is_some() || is_other_entry(word) || tested.is_some_and(is_like_an_entry)
}

/// The entries of two other LeetCode games, which would pass for a `canWin`.
pub fn is_other_entry(name: &str) -> bool {
    let letters = letters(name);
    letters.starts_with("caniwin") || letters.starts_with("canwinnim")
}

pub fn says_the_game(text: &str) -> bool {
    ["Flip Game", "flip game", "Flip game", "flip-game"].iter().any(|words| text.contains(words))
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
    pub has_number: bool,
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
        let has_number = hits.iter().any(|hit| hit.name("number").is_some());
        (!hits.is_empty()).then_some(GamePath { problem, is_in_words, has_number, is_the_solution })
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

/// Whether any folder of the path names the game in words.
pub fn is_under_the_game(path: &Path) -> bool {
    let mut folders = path.ancestors().skip(1);
    folders.any(|folder| game_path(&folder.join("x")).is_some_and(|game| game.is_in_words))
}

/// Whether the first or the last word of the file's name is "test", which "fastest" is not.
pub fn is_test_path(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let words: Vec<&str> = stem.split(|c: char| !c.is_alphabetic()).collect();
    let is_test = |word: &str| ["test", "tests", "spec"].contains(&word.to_lowercase().as_str());
    is_test(words[words.len() - 1])
        || is_test_name(&stem)
        || ["Test", "Tests", "Spec"].iter().any(|end| stem.ends_with(end))
}

/// `test_it`, `testIt`, `TestIt` or `TEST_F`, but not `testament`.
pub fn is_test_name(name: &str) -> bool {
    let rest = ["test", "Test", "TEST"].iter().find_map(|start| name.strip_prefix(start));
    rest.is_some_and(|rest| !rest.starts_with(char::is_lowercase))
}

/// `extensions` are in lower case, between spaces.
pub fn has_extension(path: &Path, extensions: &str) -> bool {
    path.extension()
        .is_some_and(|actual| extensions.split(' ').any(|known| actual.eq_ignore_ascii_case(known)))
}
