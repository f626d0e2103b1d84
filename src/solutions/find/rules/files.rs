//! The rules for a file, or a part of a page, in which no function has a fate that tells enough.

use super::functions::Fates;
use super::reason::{Fate, Reason};
use crate::solutions::find::facts::Facts;
use crate::solutions::read::languages::Language;
use crate::solutions::read::markdown::Block;
use crate::solutions::read::tokens::plain_words;
use crate::solutions::read::{foreign, names};
use std::path::Path;

const PAGES: &str = "md markdown mdx";

/// Files that are mostly words, in which a name or a board is no sign of code.
const PROSE: &str = "adoc htm html org rst tex txt";

/// Files that hold no program, whatever they mention.
const DATA: &str = "class csv dict gif jar jpeg jpg json lock log map o pdf png pyc svg toml tsv webp xml yaml yml";

/// Files that a hand-in may be packed in.
const PACKED: &str = "7z bz2 doc docx gz jar odt pages pdf rar rtf tar tgz xz zip";

/// How a path came to be looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Via {
    /// The user named it, or it is a source file under `--every-file`.
    Name,
    /// The sieve caught it in a folder.
    Sieve,
    /// It is no source file, in a folder under `--every-file`.
    EveryFile,
    /// The sieve did not catch it, and only `--list` tells of it.
    List,
    /// It is a folder with this project's marker.
    Marker,
}

/// Whether it is in a language that is taken, or a page.
pub fn is_taken(path: &Path) -> bool {
    Language::of_path(path).is_some() || names::has_extension(path, PAGES)
}

/// `None` if the file is to be read.
pub fn of_path(path: &Path, via: Via, is_excluded: bool) -> Option<Reason> {
    match via {
        Via::List => Some(Reason::PassedOver),
        _ if is_excluded => Some(Reason::Excluded),
        Via::Marker => Some(Reason::CopyOfThisProject),
        Via::Name if path.exists() && !(is_taken(path) && path.is_file()) => {
            Some(Reason::NotASolutionFile)
        }
        Via::EveryFile if names::has_extension(path, PACKED) => Some(Reason::Packed),
        Via::Sieve | Via::EveryFile if names::has_extension(path, DATA) => Some(Reason::Data),
        Via::Name | Via::Sieve | Via::EveryFile => None,
    }
}

pub fn of_unreadable(path: &Path, is_named: bool) -> Reason {
    if is_named || is_taken(path) { Reason::Unreadable } else { Reason::UnreadableForeign }
}

/// For a file in which nothing else has a fate.
pub fn of_the_rest(text: &str) -> Reason {
    if text.trim().is_empty() { Reason::Empty } else { Reason::NoSolution }
}

/// Code without a claim may hold a solution that a slip of syntax hides, or that is no function.
pub fn of_code(facts: &Facts, fates: &Fates) -> Option<Reason> {
    let Facts { outline, origin, .. } = facts;
    if fates.with(|reason| reason.fate() == Fate::Checked).next().is_some() {
        return None;
    }
    let is_a_source = origin.page.is_none() && !names::is_test_path(origin.path);
    let hides_an_entry =
        outline.is_unclosed && !facts.uses_an_entry() && foreign::mention(outline.text).is_some();
    let was_claimed =
        |reason| matches!(reason, Reason::OtherProblem | Reason::NotChosen | Reason::NoToolchain);
    let spoils_an_entry = !outline.is_balanced
        && is_a_source
        && facts.is_ours()
        && facts.uses_an_entry()
        && fates.with(was_claimed).next().is_none();
    if hides_an_entry || spoils_an_entry {
        let may_be_run = origin.page.is_none() && facts.missing_tool().is_none();
        return Some(if may_be_run { Reason::Broken } else { Reason::BrokenAndNotRun });
    }
    let plays = facts.game_path.is_some_and(|game| game.is_the_solution || outline.cells.minus);
    let is_accounted_for = fates.with(|reason| reason.fate() != Fate::Other).next().is_some();
    let is_a_script =
        is_a_source && plays && outline.cells.any() && !is_accounted_for && !facts.uses_an_entry();
    is_a_script.then_some(Reason::Script)
}

/// For a block in a language that is not taken: the line that a solution may start on.
pub fn of_foreign_block(block: &Block, has_game_path: bool) -> Option<(usize, Reason)> {
    let code = &block.code;
    let is_code = code.contains("return") || !block.label.is_empty() && code.lines().count() > 2;
    let plays = has_game_path && foreign::has_a_function(code) && foreign::spells_cells(code);
    let mention = foreign::mention(code).filter(|_| is_code);
    let index = foreign::definitions(code).first().copied().or(mention).or(plays.then_some(0))?;
    Some((block.line + index, Reason::ForeignBlock))
}

/// The lines of a page that define an entry, though they are in no block.
pub fn of_prose(page: &str, blocks: &[Block]) -> impl Iterator<Item = (usize, Reason)> {
    let is_in_a_block = |line: &usize| {
        let before = &blocks[..blocks.partition_point(|block| block.line <= *line)];
        before.last().is_some_and(|block| *line < block.line + block.code.lines().count())
    };
    let lines = foreign::definitions(page).into_iter().map(|index| index + 1);
    lines.filter(move |line| !is_in_a_block(line)).map(|line| (line, Reason::OutsideBlocks))
}

/// For a file in a language that is not taken, with the line of an entry's name if it has one.
pub fn of_foreign_file(path: &Path, text: &str) -> Option<(Option<usize>, Reason)> {
    let has_cells = foreign::spells_cells(text);
    let has_a_function = foreign::has_a_function(text);
    let game = names::game_path(path);
    let (index, is_by_its_path) = if names::has_extension(path, PROSE) {
        (foreign::definitions(text).first().copied(), game.is_some() && has_cells && has_a_function)
    } else {
        let is_named_for_it = game.is_some_and(|game| game.is_in_words && game.is_the_solution);
        (foreign::mention(text), game.is_some() && has_cells || is_named_for_it && has_a_function)
    };
    let reason = if text.contains('\0') || index.is_none() && !is_by_its_path {
        return None;
    } else if !has_cells && plain_words(text).any(names::is_other_entry) {
        Reason::ForeignGame
    } else if names::is_test_path(path) {
        Reason::ForeignTest
    } else {
        Reason::Foreign
    };
    Some((index.map(|index| index + 1), reason))
}
