//! How surely a text is about the game.

use crate::gate::problem::Problem;
use crate::solutions::read::calls::Calls;
use crate::solutions::read::languages::Language;
use crate::solutions::read::names::{self, Likeness};
use crate::solutions::read::outline::{Definition, Kind, Outline};
use crate::solutions::read::signature::each_parameter;
use crate::solutions::read::{imports, source};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relevance {
    None,
    /// Nothing in it is claimed, since many programs are called `flip_game`.
    Perhaps,
    Ours,
}

/// Where a text comes from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub path: &'a Path,
    /// Whether the user named the file, and not just a folder around it.
    pub is_named: bool,
    /// Only for a code block.
    pub page: Option<Page>,
    pub language: Language,
}

#[derive(Clone, Copy)]
pub struct Page {
    /// Whether its blocks are to be run.
    pub is_wanted: bool,
    pub says_the_game: bool,
}

impl Origin<'_> {
    pub fn is_a_named_source(&self) -> bool {
        self.is_named && self.page.is_none()
    }
}

/// Other programs have any one of these, but seldom two.
#[derive(Clone, Copy, Default)]
struct Signs {
    cells: bool,
    can_win: bool,
    words: bool,
    number: bool,
}

/// The signs of the files that are imported, so that each is read once.
#[derive(Default)]
pub struct Neighbours(Mutex<HashMap<PathBuf, Signs>>);

pub fn of(origin: &Origin, outline: &Outline, calls: &Calls, neighbours: &Neighbours) -> Relevance {
    let defines_the_next_states_entry =
        entry_names(outline).any(|name| names::problem(name) == Some(Problem::NextStates));
    let is_on_leetcode = |(index, _)| is_written_as_on_leetcode(outline, calls, index);
    let mut signs = Signs::of(origin.path, outline);
    signs.words |= origin.page.is_some_and(|page| page.says_the_game);
    // A file with nothing but cells may use a solution, and is none for that.
    if signs.count() == 1 && !signs.cells {
        for import in imports::of(origin.path, outline, origin.language) {
            signs.add(neighbours.signs_of(import.file));
        }
    }
    if origin.is_a_named_source()
        || defines_the_next_states_entry
        || signs.count() >= 2
        || outline.callables().any(is_on_leetcode)
    {
        Relevance::Ours
    } else if outline.cells.pair
        || names::game_path(origin.path).is_some_and(|game| game.is_in_words)
    {
        Relevance::Perhaps
    } else {
        Relevance::None
    }
}

/// The entries' names that it defines. Where a bracket is missing, any use may be a definition.
fn entry_names<'a>(outline: &Outline<'a>) -> impl Iterator<Item = &'a str> {
    let defined = outline.callables().filter(|(_, function)| function.is_like_an_entry());
    let words = if outline.is_balanced { &[] } else { &outline.words[..] };
    let used = words.windows(2).filter(|pair| pair[0] != "." && names::is_like_an_entry(pair[1]));
    defined.map(|(_, function)| function.name).chain(used.map(|pair| pair[1]))
}

/// It is in the class `Solution` or has LeetCode's parameter, and is no other method's helper.
fn is_written_as_on_leetcode(outline: &Outline, calls: &Calls, index: usize) -> bool {
    let function = &outline.definitions[index];
    if function.likeness != Some(Likeness::Exact) || !function.may_take_a_board() {
        return false;
    }
    let board = each_parameter(&function.parameters).pop().unwrap_or_default();
    let is_usual = |word: &&str| ["s", "_", "currentState", "current_state"].contains(word);
    let is_beside_it = |caller: &Definition| {
        caller.owner == function.owner && caller.kind == Kind::Function && !caller.is_demo()
    };
    function.kind == Kind::Function
        && (function.is_in_solution() || board.iter().any(is_usual))
        && !calls.callers[index].iter().any(|&caller| is_beside_it(&outline.definitions[caller]))
}

impl Signs {
    fn of(path: &Path, outline: &Outline) -> Self {
        let game = names::game_path(path);
        let problems: Vec<_> = entry_names(outline).map(names::problem).collect();
        // Of the names that are like an entry's, only `flipGame` says no problem.
        let defines_flip_game = problems.contains(&None);
        let cells = outline.cells.any();
        Self {
            cells,
            can_win: problems.contains(&Some(Problem::CanWin)),
            words: game.is_some_and(|game| game.is_in_words)
                || defines_flip_game
                || names::says_the_game(outline.text)
                || cells && names::is_under_the_game(path),
            number: game.is_some_and(|game| game.has_number),
        }
    }

    fn add(&mut self, other: Self) {
        self.cells |= other.cells;
        self.can_win |= other.can_win;
        self.words |= other.words;
        self.number |= other.number;
    }

    fn count(self) -> usize {
        [self.cells, self.can_win, self.words, self.number].into_iter().filter(|&sign| sign).count()
    }
}

impl Neighbours {
    fn signs_of(&self, file: PathBuf) -> Signs {
        let mut known = self.0.lock().expect("no reader panics");
        *known.entry(file).or_insert_with_key(|file| {
            let (Some(language), Ok(text)) = (Language::of_path(file), source::read(file)) else {
                return Signs::default();
            };
            // The folders above it may be none that the user named.
            let name = Path::new(file.file_name().unwrap_or_default());
            Signs::of(name, &Outline::new(&text, 1, language.syntax()))
        })
    }
}
