//! A subclass that overrides what an entry uses is a further approach, and has a fate of its own.

use super::functions::Rules;
use super::reason::Reason;
use crate::gate::report::Fate;
use crate::solutions::read::heirs::{Class, Classes};
use crate::solutions::read::names;
use crate::solutions::read::outline::Definition;

/// The fate of a function, and of that function in each subclass that has one.
pub struct Fates {
    pub own: Reason,
    pub inherited: Vec<(Class, Reason)>,
}

/// What `--entry` and the reports call a function that `class` inherits.
pub fn label(class: &Definition, function: &Definition) -> String {
    format!("{}.{}", class.label(), function.name)
}

pub fn decide(rules: &Rules, classes: &Classes, function: &Definition) -> Fates {
    let facts = rules.facts;
    let own = rules.decide(function);
    let is_a_solution = own.fate() == Fate::Checked
        || own == Reason::NOT_CHOSEN
        || own == Reason::SKIPPED
            && rules.entries.contains(&function.name_at)
            && facts.request.asks(names::problem(function.name));
    if !is_a_solution && facts.request.entries.is_empty() || !facts.takes_a_board(function) {
        return Fates { own, inherited: Vec::new() };
    }

    let inheritance = classes.inheritance(function);
    // A mark on a function goes with it to every subclass. A mark on a class is for that class alone.
    let is_marked = function.is_skipped && !inheritance.is_base_skipped;
    let mut inherited = Vec::new();
    for heir in inheritance.heirs {
        let class = &facts.outline.definitions[heir.class];
        let is_an_approach = is_a_solution && heir.is_an_approach;
        // A name with no class means the subclass only if that is an approach.
        let is_chosen = facts.request.entries.iter().any(|entry| {
            entry.fits(&label(class, function), class.line)
                && (is_an_approach || entry.name.contains('.'))
        });
        let reason = match (is_chosen, is_an_approach) {
            (false, false) => continue,
            _ if class.is_skipped && facts.request.every_file => Reason::SKIPPED_HAND_IN,
            _ if class.is_skipped || is_marked => Reason::SKIPPED,
            (true, _) => Reason::CHOSEN,
            (false, true) if facts.origin.checks_only_chosen => Reason::NOT_CHOSEN,
            (false, true) => Reason::ENTRY,
        };
        inherited.push((heir.class, reason));
    }
    let has_an_heir = inherited.iter().any(|(_, reason)| *reason != Reason::NOT_CHOSEN);
    let is_left_to_heirs =
        is_a_solution && !function.is_skipped && inheritance.is_left_to_heirs && has_an_heir;
    Fates { own: if is_left_to_heirs { Reason::LEFT_TO_HEIRS } else { own }, inherited }
}
