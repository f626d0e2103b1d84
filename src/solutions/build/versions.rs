//! A file may define one name several times, as when its author kept each approach. A compiler refuses
//! that, and an interpreter keeps only the last. So each is built in a version of the text in which
//! its rivals are blanked out. Every line keeps its number.

use super::edits::blanked;
use crate::solutions::read::languages::{Language, Redefinition, rust};
use crate::solutions::read::names;
use crate::solutions::read::outline::{Definition, Kind, Outline};
use crate::solutions::read::signature::each_parameter;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// Definitions with the same identity are rivals: the language cannot have both.
#[derive(PartialEq, Eq, Hash)]
struct Identity<'a> {
    owner: &'a str,
    name: &'a str,
    is_a_class: bool,
    /// The words of each parameter's type, in a language that has overloads.
    parameter_types: Vec<&'a [&'a str]>,
    /// In Rust, the trait in whose `impl` it stands.
    implemented: Option<String>,
}

/// The definitions of one identity, in the order of the text.
type Rivals<'a> = Vec<&'a Definition<'a>>;

/// The text in which `wanted` is the definition that counts, or `None` if it is so already.
pub fn isolating(outline: &Outline, language: Language, wanted: &Definition) -> Option<String> {
    let groups = by_identity(outline, language);
    if !groups.iter().any(|rivals| are_in_the_way(rivals, outline, language, wanted)) {
        return None;
    }
    let unwanted = all_but_the_nearest(&groups, outline, wanted);
    let mut text = blanked(outline.text, unwanted.clone());
    if language == Language::Python {
        keep_blocks_filled(&mut text, &unwanted);
    }
    if language.redefinition() == Redefinition::Replaces
        && let Some(start) = later_state(outline, wanted)
    {
        let rest = start..text.len();
        text = blanked(&text, [rest]);
    }
    Some(text)
}

fn by_identity<'a>(outline: &'a Outline, language: Language) -> Vec<Rivals<'a>> {
    let mut groups: HashMap<Identity, Rivals> = HashMap::new();
    for definition in &outline.definitions {
        if definition.is_nested || matches!(definition.kind, Kind::Namespace | Kind::Closure) {
            continue;
        }
        let mut parameter_types = Vec::new();
        if language.redefinition() == Redefinition::Overloads {
            // The last word is the parameter's name.
            for words in each_parameter(&definition.parameters) {
                parameter_types.push(&words[..words.len() - 1]);
            }
        }
        let identity = Identity {
            owner: &definition.owner,
            name: definition.name,
            is_a_class: definition.kind == Kind::Class,
            parameter_types,
            implemented: if language == Language::Rust {
                rust::trait_of(outline, definition)
            } else {
                None
            },
        };
        groups.entry(identity).or_default().push(definition);
    }
    groups.into_values().collect()
}

/// Whether `outer` is `wanted`, or a class around it.
fn holds(outer: &Definition, wanted: &Definition) -> bool {
    outer.span.contains(&wanted.span.start)
}

/// Whether these keep `wanted` from being built or called.
fn are_in_the_way(
    rivals: &Rivals,
    outline: &Outline,
    language: Language,
    wanted: &Definition,
) -> bool {
    if language.redefinition() == Redefinition::Replaces {
        let replaced = &rivals[..rivals.len() - 1];
        return replaced.iter().any(|rival| holds(rival, wanted));
    }
    // A compiler refuses two approaches of one name even if `wanted` is a third, unless an `#if`
    // leaves one out. Two helpers of one name, with no entry in either, are the author's own error.
    rivals.len() > 1
        && (rivals.iter().any(|rival| holds(rival, wanted))
            || rivals.iter().all(|rival| !rival.may_be_absent && holds_an_entry(rival, outline)))
}

fn holds_an_entry(outer: &Definition, outline: &Outline) -> bool {
    let first_inside =
        outline.definitions.partition_point(|other| other.name_at < outer.span.start);
    let mut inside = outline.definitions[first_inside..]
        .iter()
        .take_while(|other| other.name_at < outer.span.end);
    inside.any(|other| names::is_entry_name(other.name))
}

/// The bytes to blank out. Of each group the nearest to `wanted` stays, so an approach keeps the
/// helpers that were written for it.
fn all_but_the_nearest(
    groups: &[Rivals],
    outline: &Outline,
    wanted: &Definition,
) -> Vec<Range<usize>> {
    let its_class =
        outline.definitions.iter().rfind(|other| other.kind == Kind::Class && holds(other, wanted));
    let mut unwanted = Vec::new();
    for rivals in groups {
        let nearest = rivals.iter().min_by_key(|rival| Distance::of(rival, wanted, its_class));
        for rival in rivals {
            // A variable may be set many times, and each of those counts.
            let is_a_variable = rival.kind == Kind::Binding && rival.name != wanted.name;
            if !is_a_variable && nearest.is_some_and(|nearest| nearest.span != rival.span) {
                unwanted.push(outline.bytes(rival));
            }
        }
    }
    unwanted
}

/// How far a definition is from the wanted one. An earlier field counts for more than all later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    is_not_around_it: bool,
    is_outside_its_class: bool,
    tokens_away: usize,
}

impl Distance {
    fn of(rival: &Definition, wanted: &Definition, its_class: Option<&Definition>) -> Self {
        let at = wanted.span.start;
        Self {
            is_not_around_it: !holds(rival, wanted),
            is_outside_its_class: its_class.is_some_and(|class| !holds(class, rival)),
            tokens_away: rival.span.start.abs_diff(at).min(rival.span.end.abs_diff(at)),
        }
    }
}

/// In Python a block may not be empty, so a number stands in for each outermost part that has gone.
fn keep_blocks_filled(text: &mut String, gone: &[Range<usize>]) {
    for part in gone {
        let is_inside_another =
            gone.iter().any(|outer| outer.start < part.start && part.end <= outer.end);
        if !is_inside_another {
            text.replace_range(part.start..=part.start, "0");
        }
    }
}

/// Where a variable that was set before `wanted` is set anew. An earlier version must not run on
/// the table or the memo of a later one, so its text ends there.
fn later_state(outline: &Outline, wanted: &Definition) -> Option<usize> {
    let mut set_earlier = HashSet::new();
    for (at, token) in outline.tokens.iter().enumerate() {
        if !token.starts_line || token.indent != outline.tokens[0].indent {
            continue;
        }
        if let ["var" | "let" | "const", name, "=", ..] | [name, "=", ..] = outline.words[at..] {
            if at < wanted.span.start {
                set_earlier.insert(name);
            } else if at >= wanted.span.end && set_earlier.contains(name) {
                return Some(token.start);
            }
        }
    }
    None
}
