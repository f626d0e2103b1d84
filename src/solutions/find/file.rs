//! Reads one file, and takes each part of it to the rules.

use super::facts::{Facts, Function};
use super::found::{Borrowing, Found, Row, Text};
use super::relevance::{Neighbours, Origin, Page};
use super::request::Request;
use super::rules::files;
use super::rules::functions::{self, Fates};
use super::rules::reason::{Fate, Reason};
use super::rules::way_out::Claim;
use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::Outline;
use crate::solutions::read::tokens::plain_words;
use crate::solutions::read::{calls, imports, markdown, names, source};
use std::collections::HashSet;
use std::path::Path;

pub struct Reader<'a> {
    pub path: &'a Path,
    pub is_named: bool,
    pub request: &'a Request,
    pub neighbours: &'a Neighbours,
    /// The names that claims in other files import from this one.
    pub borrowed: &'a HashSet<String>,
}

impl Reader<'_> {
    pub fn read(&self) -> Found {
        source::read(self.path).map(|text| self.read_text(&text)).unwrap_or_else(|error| {
            let row = Row::new(None, files::of_unreadable(self.path, self.is_named));
            let detail = format!("{}: {error}", self.path.display());
            Found::new(self.path, self.is_named, vec![Row { detail, ..row }])
        })
    }

    pub fn read_text(&self, text: &str) -> Found {
        let mut found = Found::new(self.path, self.is_named, Vec::new());
        let language = Language::of_path(self.path);
        match language.map(|language| (language, Outline::new(text, 1, language.syntax()))) {
            Some((language, outline)) if !markdown::is_page(text, &outline.tokens) => {
                self.read_code(&outline, language, None, &mut found);
            }
            _ if files::is_taken(self.path) => self.read_page(text, language, &mut found),
            _ => found.rows.extend(
                files::of_foreign_file(self.path, text)
                    .map(|(line, reason)| Row::new(line, reason)),
            ),
        }
        if found.rows.is_empty() && !found.has_a_claim() {
            found.rows.push(Row::new(None, files::of_the_rest(text)));
        }
        found
    }

    /// `file_language` is that of the file's extension, and of its blocks that have no label.
    fn read_page(&self, text: &str, file_language: Option<Language>, found: &mut Found) {
        let has_game_path = names::game_path(self.path).is_some_and(|game| game.is_in_words);
        let page = Page {
            is_wanted: self.request.all || self.is_named || file_language.is_some(),
            says_the_game: names::says_the_game(text),
        };
        let is_of_interest = |word| {
            let mut chosen = self.request.entries.iter().map(|entry| names::bare_name(&entry.name));
            names::is_of_interest(word) || chosen.any(|name| name == word)
        };
        let blocks = markdown::blocks(text);
        for block in blocks
            .iter()
            .filter(|block| has_game_path || plain_words(&block.code).any(is_of_interest))
        {
            let unlabelled = file_language.filter(|_| block.label.is_empty());
            if let Some(language) = Language::of_label(&block.label).or(unlabelled) {
                let outline = &Outline::new(&block.code, block.line, language.syntax());
                self.read_code(outline, language, Some(page), found);
            } else if let Some((line, reason)) = files::of_foreign_block(block, has_game_path) {
                found
                    .rows
                    .push(Row { detail: block.label.clone(), ..Row::new(Some(line), reason) });
            }
        }
        let rows = &mut found.rows;
        rows.extend(
            files::of_prose(text, &blocks).map(|(line, reason)| Row::new(Some(line), reason)),
        );
        rows.sort_by_key(|row| row.line);
    }

    fn read_code(
        &self,
        outline: &Outline,
        language: Language,
        page: Option<Page>,
        found: &mut Found,
    ) {
        let origin = Origin { path: self.path, is_named: self.is_named, page, language };
        let facts = &Facts::new(origin, outline, self.request, self.neighbours);
        let fates = &functions::decide(facts, self.borrowed);
        let (mut claims, mut passed_over) = (Vec::new(), Vec::new());
        for (function, reason) in fates.each() {
            match reason {
                _ if reason.fate() == Fate::Checked => claims.push(Claim::new(function, reason)),
                // Most variables are of no interest to anyone.
                Reason::Variable if function.likeness.is_none() => {}
                _ => found.rows.push(row_of(function, reason)),
            }
            if reason == Reason::FurtherApproach {
                passed_over.push(Claim::new(function, reason));
            }
        }
        let of_code = files::of_code(facts, fates);
        found.rows.extend(of_code.map(|reason| Row::new(None, reason)));
        if !claims.is_empty() {
            found.borrowings.push(borrowing(facts, fates));
        }
        let is_claimed_whole = origin.is_a_named_source()
            || of_code.is_some_and(|reason| reason.fate() == Fate::Checked);
        if is_claimed_whole || !claims.is_empty() {
            let (code, first_line) = (outline.text.into(), outline.first_line);
            found.texts.push(Text { language, code, first_line, claims, passed_over });
        }
    }
}

fn row_of(function: Function, reason: Reason) -> Row {
    let detail = match reason {
        Reason::NoToolchain => function.facts.missing_tool().unwrap_or_default().into(),
        Reason::MoreParameters | Reason::NoBoard => function.parameter_list(),
        _ => String::new(),
    };
    Row { line: Some(function.line), function: Some(function.label()), reason, detail }
}

fn borrowing(facts: &Facts, fates: &Fates) -> Borrowing {
    let Facts { outline, origin, .. } = facts;
    let claims = fates.with(|reason| reason.fate() == Fate::Checked).map(|claim| claim.index);
    let is_needed = calls::needed_by(outline, &facts.calls, claims.collect());
    let mut used = HashSet::new();
    for function in facts.functions().filter(|function| is_needed[function.index]) {
        used.extend(calls::names_used(outline, &function, |_| true));
        used.insert(function.name);
    }
    let imports = imports::of(origin.path, outline, origin.language).into_iter();
    let files = imports
        .map(|import| (import.file, import.alias.is_some_and(|alias| used.contains(alias))))
        .collect();
    for function in facts.functions() {
        used.remove(function.name);
    }
    Borrowing { names: used.into_iter().map(String::from).collect(), files }
}
