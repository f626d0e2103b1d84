//! What the name of a function or a file says about the game.

use crate::gate::problem::Problem;
use regex::bytes::Regex;
use std::path::Path;
use std::sync::LazyLock;

/// How an entry's name starts, in any case.
pub const STEMS: &str = "generate_*possible_*next_*moves|can_*win|flip_*game|next_*states";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stem {
    /// `generatePossibleNextMoves`, which no other program has.
    Long,
    CanWin,
    FlipGame,
    NextStates,
}

/// What counts in a name: it is in lower case, and without underscores.
fn letters(name: &str) -> String {
    name.to_ascii_lowercase().replace('_', "")
}

/// `None` unless it is an entry's name. `canWin2` and `can_win_memo` are, and `canWindow` is not.
pub fn stem(name: &str) -> Option<Stem> {
    static START: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!("(?i-u)^_*(?:{STEMS})")).expect("it is valid"));
    let (start, suffix) = name.split_at(START.find(name.as_bytes())?.end());
    if suffix.starts_with(char::is_lowercase) || is_of_another_puzzle(name) {
        return None;
    }
    Some(match letters(start).as_str() {
        "canwin" => Stem::CanWin,
        "flipgame" => Stem::FlipGame,
        "nextstates" => Stem::NextStates,
        _ => Stem::Long,
    })
}

pub fn is_entry_name(name: &str) -> bool {
    stem(name).is_some()
}

/// Whether it is one of LeetCode's two names, with nothing before or after it.
pub fn is_exact_entry_name(name: &str) -> bool {
    is_entry_name(name)
        && !name.starts_with('_')
        && ["generatepossiblenextmoves", "canwin"].contains(&letters(name).as_str())
}

/// The problem that a name says. `flipGame` says none.
pub fn problem(name: &str) -> Option<Problem> {
    match stem(name)? {
        Stem::Long | Stem::NextStates => Some(Problem::NextStates),
        Stem::CanWin => Some(Problem::CanWin),
        Stem::FlipGame => None,
    }
}

/// The entries of two other LeetCode games.
pub fn is_of_another_puzzle(name: &str) -> bool {
    let letters = letters(name);
    letters.starts_with("caniwin") || letters.starts_with("canwinnim")
}

/// The last part of `Class.method` or `Class::method`.
pub fn bare_name(entry: &str) -> &str {
    entry.rsplit(['.', ':']).next().unwrap_or(entry)
}

/// "Flip game", and what makes it the second problem.
static WORDS: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = "(?i-u)flip[-_ .]?game[-_ .]*(?<second>(?:ii|2|two)(?:[^0-9a-z]|$))?";
    Regex::new(pattern).expect("it is valid")
});

/// Whether "flip game" is anywhere in the path.
pub fn has_the_words(path: &Path) -> bool {
    WORDS.is_match(path.as_os_str().as_encoded_bytes())
}

/// A path that names the game, in the file's name or else in its folder's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GamePath {
    /// `None` for a plain "flip game", which people call either problem.
    pub problem: Option<Problem>,
    /// Whether it has LeetCode's number of either problem: 293 or 294.
    pub has_number: bool,
    /// False for a file such as `flip-game/utils.py`, which is only kept with the solution.
    pub is_the_solution: bool,
}

pub fn game_path(path: &Path) -> Option<GamePath> {
    let stem = path.file_stem()?.to_string_lossy().to_lowercase();
    if let Some(by_the_file) = game_name(&stem) {
        return Some(by_the_file);
    }
    let folder = path.parent()?.file_name()?.to_string_lossy().to_lowercase();
    let is_the_solution = SOLUTION_FILES.iter().any(|start| stem.starts_with(start));
    Some(GamePath { is_the_solution, ..game_name(&folder)? })
}

/// How the name of the solution's file starts, in a folder that is named for the problem.
const SOLUTION_FILES: [&str; 9] =
    ["sol", "main", "index", "lib", "mod", "answer", "approach", "code", "program"];

/// What one name of a file or folder says, if it has the game's words or a problem's number.
fn game_name(name: &str) -> Option<GamePath> {
    let number = leetcode_number(name);
    let words = WORDS.captures(name.as_bytes());
    if number.is_none() && words.is_none() {
        return None;
    }
    let says_second = words.is_some_and(|words| words.name("second").is_some());
    let problem = if says_second || number == Some("294") {
        Some(Problem::CanWin)
    } else if number.is_some() {
        Some(Problem::NextStates)
    } else {
        None
    };
    Some(GamePath { problem, has_number: number.is_some(), is_the_solution: true })
}

/// 293 or 294, as in `0294-flip`: the higher, if it has both. A hash may have either by chance.
fn leetcode_number(name: &str) -> Option<&str> {
    let is_a_hash = name.len() >= 16 && name.bytes().all(|byte| byte.is_ascii_hexdigit());
    if is_a_hash {
        return None;
    }
    let numbers =
        name.split(|c: char| !c.is_ascii_digit()).map(|digits| digits.trim_start_matches('0'));
    numbers.filter(|number| ["293", "294"].contains(number)).max()
}

/// Whether its first or last word is "test": as in `testIt`, `TEST_F` and `can_win_test`, but not in
/// `testament` or `fastest`.
pub fn is_test_name(name: &str) -> bool {
    static TEST: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = "(?-u)^(?:[Tt]ests?|TESTS?)(?:[^a-z]|$)|(?:[^A-Za-z]test|Test|_TEST)s?$";
        Regex::new(pattern).expect("it is valid")
    });
    TEST.is_match(name.as_bytes())
}

pub fn is_test_path(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    is_test_name(&stem) || [".spec", "_spec", "Spec"].iter().any(|end| stem.ends_with(end))
}

/// `extensions` are in lower case, between spaces.
pub fn has_extension(path: &Path, extensions: &str) -> bool {
    path.extension()
        .is_some_and(|actual| extensions.split(' ').any(|known| actual.eq_ignore_ascii_case(known)))
}
