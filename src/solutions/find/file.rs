//! Reads one file, and takes each part of it to the rules.

use super::facts::{Facts, Origin};
use super::found::{Found, Row, Text};
use super::request::Request;
use super::rules::claims::Claim;
use super::rules::files;
use super::rules::functions::Rules;
use super::rules::reason::Reason;
use super::rules::subclasses::{self, Fates};
use crate::gate::report::Fate;
use crate::solutions::read::heirs::Classes;
use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::Outline;
use crate::solutions::read::{foreign, markdown, source};
use std::collections::{HashMap, HashSet};

pub fn read(origin: Origin, request: &Request) -> Found {
    let Origin { path, is_named, .. } = origin;
    match source::read(path) {
        Ok(text) => read_text(origin, request, &text),
        Err(error) => {
            let detail = format!("{}: {error}", path.display());
            let row = Row { detail, ..Row::new(None, files::of_unreadable(path, is_named)) };
            Found::new(path, is_named, vec![row])
        }
    }
}

/// A file is source code, a page, or in a language that is not taken.
pub fn read_text(origin: Origin, request: &Request, text: &str) -> Found {
    let mut found = Found::new(origin.path, origin.is_named, Vec::new());
    if !files::is_taken(origin.path) {
        let row = files::of_foreign_file(origin.path, text);
        found.rows.extend(row.map(|(line, reason)| Row::new(Some(line), reason)));
        return found;
    }
    let language = Language::of_path(origin.path);
    match language.map(|language| (language, Outline::new(text, 1, language.syntax()))) {
        Some((language, outline)) if !markdown::is_page(text, &outline.tokens) => {
            read_code(&Facts::new(origin, language, &outline, request), &mut found);
        }
        _ => read_page(Origin { is_a_block: true, ..origin }, request, text, &mut found),
    }
    if found.rows.is_empty() && !found.has_a_claim() {
        found.rows.push(Row::new(None, files::of_the_rest(text)));
    }
    found
}

/// In a page that was saved under a language's extension, a block needs no label.
fn read_page(origin: Origin, request: &Request, text: &str, found: &mut Found) {
    let blocks = markdown::blocks(text);
    for block in &blocks {
        let unlabelled = Language::of_path(origin.path).filter(|_| block.label.is_empty());
        let language = Language::of_label(&block.label).or(unlabelled);
        if let Some(language) = language.filter(|_| !block.is_skipped) {
            let outline = &Outline::new(&block.code, block.line, language.syntax());
            read_code(&Facts::new(origin, language, outline, request), found);
            found.names_in_blocks.extend(outline.top_level_names().into_iter().map(String::from));
        } else if let Some((line, reason)) = files::of_unread_block(block, request) {
            found.rows.push(Row::new(Some(line), reason));
        }
    }
    let in_prose = files::of_prose(text, &blocks);
    found.rows.extend(in_prose.map(|(line, reason)| Row::new(Some(line), reason)));
    found.rows.extend(markdown::stray_markers(text, &blocks).into_iter().map(row_of_stray_marker));
    found.rows.sort_by_key(|row| row.line);
}

/// Adds the rows of a source file or a block, and its text too if that is to be built.
fn read_code(facts: &Facts, found: &mut Found) {
    let Facts { origin, outline, language, .. } = *facts;
    let rules = &Rules::new(facts);
    let Decided { claims, rows, reasons } = decide_each_function(rules);
    found.rows.extend(rows);
    found.rows.extend(outline.stray_markers.iter().copied().map(row_of_stray_marker));
    let of_code = files::of_code(rules, &reasons);
    found.rows.extend(of_code.map(|reason| row_of_code(facts, reason)));

    // A text with no claim is built too where its toolchain may say what is wrong with it: if it
    // seems to have a slip, or if it was named and nothing else explains why it has no solution.
    let has_a_slip = of_code == Some(Reason::BROKEN);
    let mut fates = reasons.iter().chain(&of_code).map(|reason| reason.fate());
    let is_unexplained = origin.is_named
        && !origin.is_a_block
        && !fates.any(|fate| matches!(fate, Fate::Error | Fate::Excluded));
    if !claims.is_empty() || has_a_slip || is_unexplained {
        let borrowed = if claims.is_empty() { Vec::new() } else { borrowed_words(facts) };
        let (code, first_line) = (outline.text.into(), outline.first_line);
        found.texts.push(Text { language, code, first_line, borrowed, claims });
    }
}

/// The functions of one text, and those that its subclasses inherit. Each is a claim or a row.
#[derive(Default)]
struct Decided {
    claims: Vec<Claim>,
    rows: Vec<Row>,
    /// Those of the claims and the rows together.
    reasons: Vec<Reason>,
}

fn decide_each_function(rules: &Rules) -> Decided {
    let Facts { outline, language, functions, .. } = rules.facts;
    let classes = &Classes::new(outline, *language);
    let mut namesakes: HashMap<&str, usize> = HashMap::new();
    for function in functions {
        *namesakes.entry(function.name).or_default() += 1;
    }
    let mut decided = Decided::default();
    for function in functions {
        let index = outline.definitions.partition_point(|other| other.name_at < function.name_at);
        let has_a_namesake = namesakes[function.name] > 1;
        let Fates { own, inherited } = subclasses::decide(rules, classes, function);
        decided.reasons.push(own);
        if own.fate() == Fate::Checked {
            decided.claims.push(Claim::new(rules, index, own));
        } else {
            decided.rows.push(row_of_function(
                function.label(),
                function.line,
                own,
                has_a_namesake,
            ));
        }
        for (heir, reason) in inherited {
            decided.reasons.push(reason);
            if reason.fate() == Fate::Checked {
                decided.claims.push(Claim::new(rules, index, reason).on_heir(rules, classes, heir));
            } else {
                let class = &outline.definitions[heir];
                let label = subclasses::label(class, function);
                decided.rows.push(row_of_function(label, class.line, reason, has_a_namesake));
            }
        }
    }
    decided
}

/// The words of a text that name none of its own functions, and so may name another file's.
fn borrowed_words(facts: &Facts) -> Vec<String> {
    let words: HashSet<&str> = facts.outline.words.iter().copied().collect();
    let own: HashSet<&str> = facts.functions.iter().map(|function| function.name).collect();
    words.difference(&own).map(|word| word.to_string()).collect()
}

/// For a text as a whole. Its detail is the line to look at, should the text prove to be misread.
fn row_of_code(facts: &Facts, reason: Reason) -> Row {
    let outline = facts.outline;
    let first_mention =
        outline.first_line + foreign::line_with_an_entry_name(outline.text).unwrap_or(0);
    let detail = facts.unread_entry_line.unwrap_or(first_mention).to_string();
    Row { detail, ..Row::new(facts.origin.is_a_block.then_some(outline.first_line), reason) }
}

fn row_of_stray_marker(line: usize) -> Row {
    Row { detail: line.to_string(), ..Row::new(Some(line), files::OF_A_STRAY_MARKER) }
}

/// Its detail is the option that would check it.
fn row_of_function(label: String, line: usize, reason: Reason, has_a_namesake: bool) -> Row {
    let place = if has_a_namesake { format!("@{line}") } else { String::new() };
    let detail = format!("--entry {}", shell_words::quote(&format!("{label}{place}")));
    Row { line: Some(line), function: Some(label), reason, detail }
}
