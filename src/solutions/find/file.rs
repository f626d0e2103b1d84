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
    source::read(path).map(|text| read_text(origin, request, &text)).unwrap_or_else(|error| {
        let row = Row::new(None, files::of_unreadable(path, is_named));
        Found::new(
            path,
            is_named,
            vec![Row { detail: format!("{}: {error}", path.display()), ..row }],
        )
    })
}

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

fn read_code(facts: &Facts, found: &mut Found) {
    let Facts { origin, outline, language, .. } = *facts;
    let rules = &Rules::new(facts);
    let classes = &Classes::new(outline, language);
    let mut namesakes: HashMap<&str, usize> = HashMap::new();
    for function in &facts.functions {
        *namesakes.entry(function.name).or_default() += 1;
    }
    let mut reasons = Vec::new();
    let mut claims = Vec::new();
    for function in &facts.functions {
        let index = outline.definitions.partition_point(|other| other.name_at < function.name_at);
        let has_a_namesake = namesakes[function.name] > 1;
        let Fates { own, inherited } = subclasses::decide(rules, classes, function);
        if own.fate() == Fate::Checked {
            claims.push(Claim::new(rules, index, own));
        } else {
            found.rows.push(row_of(function.label(), function.line, own, has_a_namesake));
        }
        reasons.push(own);
        for (heir, reason) in inherited {
            let class = &outline.definitions[heir];
            if reason.fate() == Fate::Checked {
                claims.push(Claim::new(rules, index, reason).on_heir(rules, heir));
            } else {
                found.rows.push(row_of(
                    subclasses::label(class, function),
                    class.line,
                    reason,
                    has_a_namesake,
                ));
            }
            reasons.push(reason);
        }
    }
    found.rows.extend(outline.stray_markers.iter().copied().map(row_of_stray_marker));
    let of_code = files::of_code(rules, &reasons);
    let line = origin.is_a_block.then_some(outline.first_line);
    if let Some(reason) = of_code {
        let first_mention = outline.first_line + foreign::mention(outline.text).unwrap_or(0);
        let detail = facts.lost_line.unwrap_or(first_mention).to_string();
        found.rows.push(Row { detail, ..Row::new(line, reason) });
    }

    // A named file in which nothing has a fate that counts is built, since it may not compile.
    let mut fates = reasons.iter().chain(&of_code).map(|reason| reason.fate());
    let is_unexplained = origin.is_named
        && !origin.is_a_block
        && !fates.any(|fate| matches!(fate, Fate::Error | Fate::Excluded));
    let has_a_slip = of_code.is_some_and(|reason| reason.fate() == Fate::Checked);
    if !claims.is_empty() || has_a_slip || is_unexplained {
        let mut borrowed: HashSet<&str> = outline.words.iter().copied().collect();
        borrowed.retain(|word| !namesakes.contains_key(word) && !claims.is_empty());
        let borrowed = borrowed.into_iter().map(String::from).collect();
        let (code, first_line) = (outline.text.into(), outline.first_line);
        found.texts.push(Text { language, code, first_line, borrowed, claims });
    }
}

fn row_of_stray_marker(line: usize) -> Row {
    Row { detail: line.to_string(), ..Row::new(Some(line), files::OF_A_STRAY_MARKER) }
}

fn row_of(label: String, line: usize, reason: Reason, has_a_namesake: bool) -> Row {
    let place = if has_a_namesake { format!("@{line}") } else { String::new() };
    let detail = format!("--entry {}", shell_words::quote(&format!("{label}{place}")));
    Row { line: Some(line), function: Some(label), reason, detail }
}
