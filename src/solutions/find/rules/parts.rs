//! The functions that have an entry's name, and yet are only a part of another solution.

use crate::solutions::find::facts::Facts;
use crate::solutions::find::mentions::mentions;
use crate::solutions::read::outline::Definition;
use crate::solutions::read::{bodies, names};
use std::collections::{HashMap, HashSet};

/// Functions of one text, each by the place of its name.
pub type Functions = HashSet<usize>;

/// The function `user`, of the class `owner`, has the name `used` in its text.
struct Mention<'a> {
    owner: &'a str,
    user: &'a str,
    used: &'a str,
}

/// The entries that are not exact, and that another solution mentions: `canWinMemo` under `canWin`.
pub fn among<'a>(facts: &Facts<'a>, entries: &[&'a Definition<'a>]) -> Functions {
    let members: HashSet<(&str, &str)> =
        facts.functions.iter().map(|function| (function.owner.as_str(), function.name)).collect();
    // A name means the function of the user's own class, if that has one, and else any.
    let mut used_members = HashSet::new();
    let mut used_anywhere = HashSet::new();
    for Mention { owner, used, .. } in without_mutual(mentions_by_solutions(facts, entries)) {
        if members.contains(&(owner, used)) {
            used_members.insert((owner, used));
        } else {
            used_anywhere.insert(used);
        }
    }
    let mut parts = Functions::new();
    for entry in entries.iter().filter(|entry| !names::is_exact_entry_name(entry.name)) {
        if used_members.contains(&(&entry.owner, entry.name)) || used_anywhere.contains(entry.name)
        {
            parts.insert(entry.name_at);
        }
    }
    parts
}

/// What is mentioned by the entries that will be run, and by the helpers of the exact ones.
fn mentions_by_solutions<'a>(
    facts: &Facts<'a>,
    entries: &[&'a Definition<'a>],
) -> Vec<Mention<'a>> {
    let mut users = entries.to_vec();
    users.retain(|entry| !entry.is_skipped && facts.request.asks(names::problem(entry.name)));
    users.extend(helpers_of_exact(facts, &users));
    let mut all = Vec::new();
    for user in users {
        for used in mentions(facts.outline, user) {
            all.push(Mention { owner: &user.owner, user: user.name, used });
        }
    }
    all
}

/// If `canWin2` and `canWin3` mention each other, neither is a part, or both would go unchecked.
fn without_mutual(mut mentions: Vec<Mention>) -> Vec<Mention> {
    let pairs: HashSet<(&str, &str)> =
        mentions.iter().map(|mention| (mention.user, mention.used)).collect();
    mentions.retain(|&Mention { user, used, .. }| {
        let could_be_a_part = names::is_entry_name(user) && !names::is_exact_entry_name(user);
        !(could_be_a_part && pairs.contains(&(used, user)))
    });
    mentions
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
        entries.iter().copied().filter(|entry| names::is_exact_entry_name(entry.name)).collect();
    let mut helpers = Vec::new();
    while let Some(user) = to_read.pop() {
        for name in mentions(facts.outline, user) {
            let reached = unreached.remove(name).unwrap_or_default();
            to_read.extend(&reached);
            helpers.extend(reached);
        }
    }
    helpers
}

/// The functions that are then wrapped under their own name, as by `canWin = cache(canWin)`. The
/// wrapper is the solution.
pub fn wrapped(facts: &Facts) -> Functions {
    let mut latest = HashMap::new();
    let mut wrapped = Functions::new();
    for function in &facts.functions {
        let earlier = latest.insert((&function.owner, function.name), function.name_at);
        if wraps_its_namesake(facts, function) {
            wrapped.extend(earlier);
        }
    }
    wrapped
}

fn wraps_its_namesake(facts: &Facts, definition: &Definition) -> bool {
    let mut pairs = facts.outline.body(definition).windows(2);
    let has_its_own_name = pairs.any(|pair| {
        // `canWin = fast.canWin` takes another's.
        let is_anothers_member = pair[0] == "." && definition.owner.is_empty();
        pair[1] == definition.name && !is_anothers_member
    });
    has_its_own_name && !bodies::is_a_function(facts.outline, definition)
}
