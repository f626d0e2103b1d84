//! The rules for a file, or a part of a page, in which no function has a fate that tells enough.

use super::functions::Rules;
use super::reason::Reason;
use crate::gate::report::Fate;
use crate::solutions::find::request::Request;
use crate::solutions::read::languages::Language;
use crate::solutions::read::markdown::Block;
use crate::solutions::read::tokens::{End, plain_words};
use crate::solutions::read::{bodies, foreign, names};
use std::path::Path;

const PAGES: &str = "md markdown mdx";

/// Files that are mostly words, in which a name is no sign of code.
const PROSE: &str = "adoc htm html org rst tex txt";

/// Files that hold no program, whatever they mention.
const DATA: &str =
    "class csv dict gif jpeg jpg json lock log map o png pyc svg toml tsv webp xml yaml yml";

/// Files that a hand-in may be packed in.
const PACKED: &str = "7z bz2 doc docx gz jar odt pages pdf rar rtf tar tgz xz zip";

/// How a path came to be looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Via {
    Name,
    /// It is a source file in a folder under `--every-file`, and counts as named.
    HandIn,
    /// The sieve caught it in a folder.
    Sieve,
    /// It is no source file, in a folder under `--every-file`.
    BesideHandIns,
    /// The sieve did not catch it, and only `--list` tells of it.
    List,
    /// It is a folder that holds flip-game itself.
    CopyOfThisProject,
}

/// Whether it is in a language that is taken, or a page.
pub fn is_taken(path: &Path) -> bool {
    Language::of_path(path).is_some() || names::has_extension(path, PAGES)
}

/// Whether a file in a folder can be passed over unread.
pub fn is_data(path: &Path) -> bool {
    names::has_extension(path, DATA)
}

/// `None` if the file is to be read.
pub fn of_path(path: &Path, via: Via, is_excluded: bool) -> Option<Reason> {
    match via {
        Via::List => Some(Reason::PASSED_OVER),
        _ if is_excluded => Some(Reason::EXCLUDED),
        Via::CopyOfThisProject => Some(Reason::COPY_OF_THIS_PROJECT),
        Via::Name | Via::HandIn if path.exists() && !(is_taken(path) && path.is_file()) => {
            Some(Reason::NOT_A_SOLUTION_FILE)
        }
        // An archive may be all that a student handed in. Elsewhere it only has the game in its name.
        Via::BesideHandIns if names::has_extension(path, PACKED) => Some(Reason::PACKED),
        Via::Sieve if names::has_extension(path, PACKED) => Some(Reason::NO_SOLUTION),
        Via::Name | Via::HandIn | Via::Sieve | Via::BesideHandIns => None,
    }
}

/// A page is a hand-in too if it defines a function. One with only a template is the assignment.
/// `reasons` are those of its functions.
pub fn is_a_page_handed_in(via: Via, mut reasons: impl Iterator<Item = Reason>) -> bool {
    via == Via::BesideHandIns && reasons.any(|reason| reason != Reason::TEMPLATE)
}

pub fn of_unreadable(path: &Path, is_named: bool) -> Reason {
    if is_named || is_taken(path) { Reason::UNREADABLE } else { Reason::UNREADABLE_FOREIGN }
}

/// For a file in which nothing else has a fate.
pub fn of_the_rest(text: &str) -> Reason {
    if text.trim().is_empty() { Reason::EMPTY } else { Reason::NO_SOLUTION }
}

/// Code may hold a solution that a slip of syntax hides, or that is no function. `reasons` are those
/// of its functions.
pub fn of_code(rules: &Rules, reasons: &[Reason]) -> Option<Reason> {
    let facts = rules.facts;
    let has = |fate| reasons.iter().any(|reason| reason.fate() == fate);
    if facts.outline.end == End::TooDeep {
        Some(Reason::TOO_DEEP)
    } else if facts.is_of_the_game && facts.unread_entry_line.is_some() {
        Some(Reason::BROKEN)
    } else if !rules.entries.is_empty() || has(Fate::Checked) {
        None
    } else if facts.is_of_the_game && facts.hides_an_entry {
        Some(Reason::BROKEN)
    } else {
        let is_accounted_for = has(Fate::Error) || has(Fate::Unchecked) || has(Fate::Excluded);
        // Such as a `294.py` of bare statements. If the user named it, it is an error instead.
        let is_a_script = facts.stands_for_a_solution
            && !facts.origin.is_named
            && !bodies::is_a_placeholder(facts.outline, facts.language.syntax().layout);
        (is_a_script && !is_accounted_for).then_some(Reason::SCRIPT)
    }
}

/// For a `flip-game: skip` that is above nothing.
pub const OF_A_STRAY_MARKER: Reason = Reason::STRAY_MARKER;

/// For a block that is marked, or in a language that is not taken: the line of its entry.
pub fn of_unread_block(block: &Block, request: &Request) -> Option<(usize, Reason)> {
    let code = &block.code;
    let is_code = code.contains("return") || !block.label.is_empty() && code.lines().count() > 2;
    let mention = foreign::line_with_an_entry_name(code).filter(|_| is_code);
    match foreign::definitions(code).first().copied().or(mention) {
        // A student cannot skip the task.
        Some(index) if block.is_skipped && request.every_file => {
            Some((block.line + index, Reason::SKIPPED_BLOCK_OF_A_HAND_IN))
        }
        index if block.is_skipped => Some((block.line + index.unwrap_or(0), Reason::SKIPPED_BLOCK)),
        index => Some((block.line + index?, Reason::FOREIGN_BLOCK)),
    }
}

/// The lines of a page that define an entry, though they are in no block.
pub fn of_prose(page: &str, blocks: &[Block]) -> impl Iterator<Item = (usize, Reason)> {
    let is_in_a_block = |line: &usize| {
        let before = &blocks[..blocks.partition_point(|block| block.line <= *line)];
        before.last().is_some_and(|block| *line < block.line + block.code.lines().count())
    };
    let lines = foreign::definitions(page).into_iter().map(|index| index + 1);
    lines.filter(move |line| !is_in_a_block(line)).map(|line| (line, Reason::OUTSIDE_BLOCKS))
}

/// For a file in a language that is not taken: the line of an entry's name, if it may be a solution.
pub fn of_foreign_file(path: &Path, text: &str) -> Option<(usize, Reason)> {
    let mention =
        foreign::line_with_an_entry_name(text).filter(|_| !names::has_extension(path, PROSE));
    let index = foreign::definitions(text).first().copied().or(mention)?;
    let is_another_puzzle =
        !foreign::spells_a_plus(text) && plain_words(text).any(names::is_of_another_puzzle);
    let is_ruled_out = is_another_puzzle || names::is_test_path(path) || text.contains('\0');
    (!is_ruled_out).then_some((index + 1, Reason::FOREIGN))
}
