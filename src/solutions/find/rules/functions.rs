//! The fate of each function. `docs/repositories.md` has [`Rules::decide`] as a table.

use super::reason::Reason;
use crate::solutions::find::facts::{Facts, may_take_a_string, mentions, uses_what_it_mentions};
use crate::solutions::find::sieve::spells_a_move;
use crate::solutions::read::bodies;
use crate::solutions::read::names::{self, Stem};
use crate::solutions::read::outline::Definition;
use std::collections::{HashMap, HashSet};

/// Functions of one text, each by the place of its name.
type Functions = HashSet<usize>;

pub struct Rules<'a> {
    pub facts: &'a Facts<'a>,
    /// Those that `--entry` names, and those of a board with an entry's name, whatever their fate.
    pub entries: Functions,
    chosen: Functions,
    /// The entries that are only a part of another.
    parts: Functions,
    /// In a file that stands for a solution and has no entry: those that may be its solution.
    unknown: Functions,
    mentioned: HashSet<&'a str>,
    /// Whether the text is of the game, or spells both `"++"` and `"--"`.
    is_suspect: bool,
}

impl<'a> Rules<'a> {
    /// The first rule that applies gives the fate.
    pub fn decide(&self, function: &Definition) -> Reason {
        let Facts { origin, outline, request, .. } = self.facts;
        let is_in = |functions: &Functions| functions.contains(&function.name_at);
        let stem = names::stem(function.name);
        let takes_a_board = self.facts.takes_a_board(function);
        let has_entry_name = stem.is_some() && !function.is_special() && self.is_suspect;
        let is_a_can_win_of_a_string =
            stem == Some(Stem::CanWin) && may_take_a_string(outline, function);
        let is_asked = request.asks(names::problem(function.name));
        let is_handed_in = request.every_file && is_in(&self.entries) && is_asked;
        let rules = [
            (function.is_skipped && is_handed_in, Reason::SKIPPED_HAND_IN),
            (function.is_skipped, Reason::SKIPPED),
            (is_in(&self.chosen), Reason::CHOSEN),
            (function.is_test && !(has_entry_name && function.may_take_a_board()), Reason::TEST),
            (bodies::is_abstract(outline, function), Reason::ABSTRACT),
            (self.facts.is_a_template(function), Reason::TEMPLATE),
            (!is_asked, Reason::OTHER_PROBLEM),
            (is_in(&self.parts), Reason::HELPER),
            (is_in(&self.entries) && origin.is_selecting, Reason::NOT_CHOSEN),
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
        let rebound = rebound(facts);
        let chosen = chosen(facts, &rebound);
        let is_an_entry = |function: &&Definition| {
            let has_the_name = facts.is_of_the_game && names::is_entry_name(function.name);
            chosen.contains(&function.name_at) || has_the_name && facts.takes_a_board(function)
        };
        let entries: Vec<_> = facts.functions.iter().copied().filter(is_an_entry).collect();
        let wants_a_solution = facts.stands_for_a_solution
            && entries.is_empty()
            && facts.lost_line.is_none()
            && !facts.origin.is_selecting;
        let users = facts.functions.iter().filter(|user| uses_what_it_mentions(user));
        let mut mentioned: HashSet<_> =
            users.flat_map(|user| mentions(facts.outline, user)).collect();
        // An entry that has its own name in its body may mean an overload.
        let names_itself =
            |entry: &&&Definition| facts.outline.body(entry)[1..].contains(&entry.name);
        mentioned.extend(entries.iter().filter(names_itself).map(|entry| entry.name));
        Self {
            facts,
            parts: &parts(facts, &entries) | &rebound,
            entries: entries.iter().map(|entry| entry.name_at).collect(),
            chosen,
            unknown: if wants_a_solution { unknown(facts) } else { Functions::new() },
            mentioned,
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

/// Of the functions that an `--entry` fits, it means those that fit best.
fn chosen(facts: &Facts, rebound: &Functions) -> Functions {
    let mut chosen = Functions::new();
    for entry in &facts.request.entries {
        let fit = |function: &Definition| {
            let has_body = !bodies::is_abstract(facts.outline, function);
            let is_its_whole_label = entry.name == function.label();
            (has_body, is_its_whole_label, function.may_take_a_board())
        };
        let mut named = facts.functions.clone();
        named.retain(|function| entry.names(function) && !function.is_nested);
        named.retain(|function| {
            !rebound.contains(&function.name_at) && !facts.is_a_template(function)
        });
        let best = named.iter().map(|function| fit(function)).max();
        named.retain(|function| Some(fit(function)) == best);
        chosen.extend(named.iter().map(|function| function.name_at));
    }
    chosen
}

/// Those that are then wrapped under their own name, as by `canWin = cache(canWin)`.
fn rebound(facts: &Facts) -> Functions {
    let mut latest = HashMap::new();
    let mut rebound = Functions::new();
    for function in &facts.functions {
        let earlier = latest.insert((&function.owner, function.name), function.name_at);
        let is_its_name = |pair: &[&str]| {
            let is_anothers_member = pair[0] == "." && function.owner.is_empty();
            pair[1] == function.name && !is_anothers_member
        };
        let is_a_wrapper = !bodies::is_a_function(facts.outline, function)
            && facts.outline.body(function).windows(2).any(is_its_name);
        rebound.extend(earlier.filter(|_| is_a_wrapper));
    }
    rebound
}

/// Those that are not exact, and that another entry mentions. Of two such that mention each other,
/// neither is a part, or both would go unchecked.
fn parts<'a>(facts: &Facts<'a>, entries: &[&'a Definition<'a>]) -> Functions {
    let is_run =
        |entry: &&Definition| !entry.is_skipped && facts.request.asks(names::problem(entry.name));
    let mut users: Vec<_> = entries.iter().copied().filter(is_run).collect();
    users.extend(helpers_of_exact(facts, &users));
    let mut uses = HashSet::new();
    for user in users {
        uses.extend(
            mentions(facts.outline, user).into_iter().map(|used| (&user.owner, user.name, used)),
        );
    }
    let members: HashSet<_> =
        facts.functions.iter().map(|other| (&other.owner, other.name)).collect();
    let pairs: HashSet<_> = uses.iter().map(|&(_, user, used)| (user, used)).collect();
    let is_mutual = |user, used| {
        names::is_entry_name(user) && !names::is_exact(user) && pairs.contains(&(used, user))
    };
    let mut meant = HashSet::new();
    for (owner, _, used) in uses.into_iter().filter(|&(_, user, used)| !is_mutual(user, used)) {
        // A name means the function of that class, if it has one, and else any.
        meant.insert((members.contains(&(owner, used)).then_some(owner), used));
    }
    let is_a_part = |entry: &&&Definition| {
        let is_meant = [Some(&entry.owner), None]
            .into_iter()
            .any(|owner| meant.contains(&(owner, entry.name)));
        is_meant && !names::is_exact(entry.name)
    };
    entries.iter().filter(is_a_part).map(|entry| entry.name_at).collect()
}

/// The functions of other names that an exact entry mentions, those that they mention, and so on.
fn helpers_of_exact<'a>(
    facts: &Facts<'a>,
    entries: &[&'a Definition<'a>],
) -> Vec<&'a Definition<'a>> {
    let mut unreached: HashMap<&str, Vec<&Definition>> = HashMap::new();
    for function in facts.functions.iter().filter(|function| !names::is_entry_name(function.name)) {
        unreached.entry(function.name).or_default().push(function);
    }
    let mut to_read: Vec<_> =
        entries.iter().copied().filter(|entry| names::is_exact(entry.name)).collect();
    let mut helpers = Vec::new();
    while let Some(user) = to_read.pop() {
        for found in mentions(facts.outline, user).iter().filter_map(|name| unreached.remove(name))
        {
            to_read.extend(&found);
            helpers.extend(found);
        }
    }
    helpers
}

/// The functions of a board, without those that are skipped and their helpers.
fn unknown(facts: &Facts) -> Functions {
    let (skipped, others): (Vec<&Definition>, Vec<_>) =
        facts.functions.iter().partition(|function| function.is_skipped);
    let used: HashSet<&str> =
        skipped.iter().flat_map(|user| mentions(facts.outline, user)).collect();
    let may_be_it =
        |function: &&Definition| facts.takes_a_board(function) && !used.contains(function.name);
    others.into_iter().filter(may_be_it).map(|function| function.name_at).collect()
}
