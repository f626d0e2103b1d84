//! The fate of each function. `docs/repositories.md` has [`Rules::decide`] as a table.

use super::parts::{self, Functions};
use super::reason::Reason;
use crate::solutions::find::facts::Facts;
use crate::solutions::find::mentions::{mentions, uses_what_it_mentions};
use crate::solutions::find::request::Entry;
use crate::solutions::find::sieve::spells_a_move;
use crate::solutions::find::signs::may_take_a_string;
use crate::solutions::read::bodies;
use crate::solutions::read::names::{self, Stem};
use crate::solutions::read::outline::Definition;
use std::collections::HashSet;

/// What is worked out once for a text, so that each function's fate is a look in a table.
pub struct Rules<'a> {
    pub facts: &'a Facts<'a>,
    /// Those that `--entry` names, and those of a board with an entry's name, whatever their fate.
    pub entries: Functions,
    /// Those that `--entry` names.
    chosen: Functions,
    /// The entries that are only a part of another.
    parts: Functions,
    /// In a file that stands for a solution and has no entry: those that may be its solution.
    unknown: Functions,
    /// The names that its functions use.
    mentioned: HashSet<&'a str>,
    /// Whether the text is of the game, or spells both `"++"` and `"--"`.
    is_suspect: bool,
}

impl<'a> Rules<'a> {
    /// The first rule that applies gives the reason. `reason.rs` has the fate of each.
    pub fn decide(&self, function: &Definition) -> Reason {
        let Facts { origin, outline, request, .. } = self.facts;
        let is_in = |functions: &Functions| functions.contains(&function.name_at);
        let stem = names::stem(function.name);
        let takes_a_board = self.facts.takes_a_board(function);
        let has_entry_name =
            stem.is_some() && !function.is_called_by_the_language() && self.is_suspect;
        let is_a_can_win_of_a_string =
            stem == Some(Stem::CanWin) && may_take_a_string(outline, function);
        let is_asked = request.asks(names::problem(function.name));
        // Under `--every-file` the files are students' hand-ins, and a student cannot skip the task.
        let is_handed_in = request.every_file && is_in(&self.entries) && is_asked;
        let rules = [
            (function.is_skipped && is_handed_in, Reason::SKIPPED_HAND_IN),
            (function.is_skipped, Reason::SKIPPED),
            (is_in(&self.chosen), Reason::CHOSEN),
            (function.is_test && !(has_entry_name && function.may_take_a_board()), Reason::TEST),
            (bodies::is_abstract(outline, function), Reason::ABSTRACT),
            (self.facts.is_a_stub_in_a_page(function), Reason::TEMPLATE),
            (!is_asked, Reason::OTHER_PROBLEM),
            (is_in(&self.parts), Reason::HELPER),
            (is_in(&self.entries) && origin.checks_only_chosen, Reason::NOT_CHOSEN),
            (is_in(&self.entries), Reason::ENTRY),
            (is_in(&self.unknown) && self.unknown.len() == 1, Reason::ONLY_FUNCTION),
            (is_in(&self.unknown), Reason::ONE_OF_SEVERAL),
            (self.mentioned.contains(function.name), Reason::HELPER),
            (takes_a_board && self.is_suspect, Reason::UNCLAIMED),
            (takes_a_board && is_a_can_win_of_a_string, Reason::OTHER_GAME),
            (has_entry_name && (function.is_nested || function.is_test), Reason::NESTED),
            (has_entry_name, Reason::NOT_JUST_A_BOARD),
            (takes_a_board, Reason::OTHER_TOPIC),
        ];
        rules
            .into_iter()
            .find(|(applies, _)| *applies)
            .map_or(Reason::NO_BOARD, |(_, reason)| reason)
    }

    pub fn new(facts: &'a Facts<'a>) -> Self {
        // A function whose name is then given to its wrapper, as in `canWin = cache(canWin)`.
        // Whoever asks for that name means the wrapper.
        let wrapped = parts::wrapped(facts);
        let chosen: Functions = facts
            .request
            .entries
            .iter()
            .flat_map(|entry| chosen_by(entry, facts, &wrapped))
            .collect();
        let mut entries = facts.functions.clone();
        entries.retain(|function| {
            let has_the_name = facts.is_of_the_game && names::is_entry_name(function.name);
            chosen.contains(&function.name_at) || has_the_name && facts.takes_a_board(function)
        });
        // If a line seems to define an entry that we could not read, no other function is guessed at.
        let wants_a_solution = facts.stands_for_a_solution
            && entries.is_empty()
            && facts.unread_entry_line.is_none()
            && !facts.origin.checks_only_chosen;
        Self {
            facts,
            entries: entries.iter().map(|entry| entry.name_at).collect(),
            chosen,
            parts: parts::among(facts, &entries).into_iter().chain(wrapped).collect(),
            unknown: if wants_a_solution { of_unknown_name(facts) } else { Functions::new() },
            mentioned: mentioned_names(facts, &entries),
            is_suspect: facts.is_of_the_game || spells_a_move(facts.outline.text.as_bytes()),
        }
    }
}

/// The reason for a function once every file is read. `borrowed` is what the checked files mention.
pub fn among_files(reason: Reason, label: &str, borrowed: &HashSet<String>) -> Reason {
    let is_left_over = matches!(
        reason,
        Reason::UNCLAIMED | Reason::NOT_JUST_A_BOARD | Reason::NO_BOARD | Reason::OTHER_TOPIC
    );
    if is_left_over && borrowed.contains(names::bare_name(label)) { Reason::HELPER } else { reason }
}

/// Of the functions that one `--entry` fits, it means those that fit best.
fn chosen_by(entry: &Entry, facts: &Facts, wrapped: &Functions) -> Functions {
    let mut named = facts.functions.clone();
    named.retain(|function| {
        entry.names(function)
            && !function.is_nested
            && !wrapped.contains(&function.name_at)
            && !facts.is_a_stub_in_a_page(function)
    });
    let best = named.iter().map(|function| Fit::of(entry, facts, function)).max();
    named.retain(|function| Some(Fit::of(entry, facts, function)) == best);
    named.iter().map(|function| function.name_at).collect()
}

/// How well a function fits an `--entry`. An earlier field counts for more than all later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    has_a_body: bool,
    is_its_whole_label: bool,
    may_take_a_board: bool,
}

impl Fit {
    fn of(entry: &Entry, facts: &Facts, function: &Definition) -> Self {
        Self {
            has_a_body: !bodies::is_abstract(facts.outline, function),
            is_its_whole_label: entry.name == function.label(),
            may_take_a_board: function.may_take_a_board(),
        }
    }
}

/// A function of one of these names is a helper, unless an earlier rule takes it.
fn mentioned_names<'a>(facts: &Facts<'a>, entries: &[&Definition<'a>]) -> HashSet<&'a str> {
    let mut names = HashSet::new();
    for user in facts.functions.iter().filter(|user| uses_what_it_mentions(user)) {
        names.extend(mentions(facts.outline, user));
    }
    // An entry that has its own name in its body may mean an overload.
    for entry in entries {
        let after_its_name = &facts.outline.body(entry)[1..];
        if after_its_name.contains(&entry.name) {
            names.insert(entry.name);
        }
    }
    names
}

/// What may be the solution of a file that has no entry: its functions of a board, without those
/// that are skipped and their helpers.
fn of_unknown_name(facts: &Facts) -> Functions {
    let skipped = facts.functions.iter().filter(|function| function.is_skipped);
    let used_by_skipped: HashSet<&str> =
        skipped.flat_map(|user| mentions(facts.outline, user)).collect();
    let mut functions = Functions::new();
    for function in &facts.functions {
        if !function.is_skipped
            && facts.takes_a_board(function)
            && !used_by_skipped.contains(function.name)
        {
            functions.insert(function.name_at);
        }
    }
    functions
}
