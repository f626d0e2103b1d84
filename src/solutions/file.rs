//! Accounts for one file: it gives a solution or a skip at least.

use super::evidence::{self, Origin};
use super::found::{Found, Solution};
use super::in_code::Code;
use super::language::Language;
use super::outline::Outline;
use super::request::Request;
use super::tokens::plain_words;
use super::{languages, markdown, names, source};
use crate::gate::report::Reason;
use std::collections::HashSet;
use std::path::Path;

const PROTOCOL: &str = "check anything else through the protocol: flip-game check -- COMMAND";

const PAGES: &str = "md markdown mdx";

/// Files that hold no program, whatever they mention.
const DATA: &str = "class csv dict gif jar jpeg jpg json lock log map o pdf png pyc svg toml tsv webp xml yaml yml";

pub fn find(path: &Path, is_named: bool, request: &Request) -> Found {
    let origin = Origin { path, is_named, is_block: false };
    let broken = |why| Found::from(Solution::broken(request.default_problem(), why));
    let language = languages::of_path(path);
    let is_taken = language.is_some() || has_extension(path, PAGES);
    if is_named && path.exists() && !(is_taken && path.is_file()) {
        let known: Vec<_> = languages::ALL.iter().map(|language| language.extensions[0]).collect();
        return broken(format!("not a solution file (.{}, .md); {PROTOCOL}", known.join(", .")));
    }
    if !is_named && has_extension(path, DATA) {
        return origin.skip(None, Reason::Other, "it is no source file").into();
    }
    let text = match source::read(path) {
        Ok(text) => text,
        Err(error) if is_named || is_taken => {
            return broken(format!("cannot read {}: {error}", path.display()));
        }
        Err(error) => return origin.skip(None, Reason::Unchecked, error.to_string()).into(),
    };
    let mut found = match language {
        Some(language) => {
            let outline = &Outline::new(&text, &language.syntax);
            if markdown::is_page(&text, &outline.tokens) {
                in_page(&text, Some(language), origin, request)
            } else {
                Code { outline, language, origin, request }.find()
            }
        }
        None if is_taken => in_page(&text, None, origin, request),
        None => {
            let advice = format!("no language is known for this kind of file; {PROTOCOL}");
            let skip =
                evidence::of_foreign(&text, 1, origin, &advice).filter(|_| !text.contains('\0'));
            Found { solutions: Vec::new(), skips: skip.into_iter().collect() }
        }
    };
    tidy(&mut found);
    if found.solutions.is_empty() && found.skips.is_empty() {
        found =
            origin.skip(None, Reason::Other, "it mentions the game, but holds no solution").into();
    }
    if is_named && found.solutions.is_empty() {
        let entry = request.entry.as_deref().unwrap_or(request.default_problem().entry());
        let cause =
            if text.trim().is_empty() { "the file is empty" } else { &found.skips[0].message };
        let cause = cause.replace("it mentions the game, but", "it");
        return broken(format!("found no function {entry} that takes just a board: {cause}"));
    }
    found
}

fn has_extension(path: &Path, extensions: &str) -> bool {
    path.extension()
        .is_some_and(|own| extensions.split(' ').any(|known| own.eq_ignore_ascii_case(known)))
}

/// `own_language` is that of the file's extension, and of its blocks that have no label.
fn in_page(
    page: &str,
    own_language: Option<&'static Language>,
    origin: Origin,
    request: &Request,
) -> Found {
    let is_wanted = request.all || origin.is_named || own_language.is_some();
    let origin = Origin { is_block: true, ..origin };
    let (blocks, mut found) = (markdown::blocks(page), Found::default());
    for block in &blocks {
        let unlabelled = own_language.filter(|_| block.label.is_empty());
        let mut words = plain_words(&block.code);
        if !words.any(|word| names::is_of_interest(word) || request.wants(word).is_some()) {
            continue;
        }
        let Some(language) = languages::of_label(&block.label).or(unlabelled) else {
            let advice = format!(
                "the block's label, {:?}, names no language that is taken; {PROTOCOL}",
                block.label
            );
            let is_code = block.code.contains("return")
                || !block.label.is_empty() && block.code.lines().count() > 2;
            found.skips.extend(
                evidence::of_foreign(&block.code, block.line, origin, &advice).filter(|_| is_code),
            );
            continue;
        };
        let text = block.in_place();
        let outline = &Outline::new(&text, &language.syntax);
        if is_wanted {
            found.extend(Code { outline, language, origin, request }.find());
        } else if let Some(solution) = outline.callables().find(|definition| {
            request.wants(definition.name).is_some()
                && evidence::against(definition, outline, origin, request).is_none()
        }) {
            let message = "a code block of a page: --all checks it";
            found.skips.push(origin.skip(Some(solution.line), Reason::Unchecked, message));
        }
    }
    let names_the_game =
        names::game_path(origin.path).is_some_and(|game| game.is_in_words && game.is_the_solution);
    let code =
        blocks.iter().find(|block| languages::of_label(&block.label).or(own_language).is_some());
    if let Some(block) = code
        && names_the_game
        && found.solutions.is_empty()
        && found.skips.is_empty()
    {
        found.skips.push(origin.skip(
            Some(block.line),
            Reason::Unchecked,
            "no function in its code blocks can be recognised",
        ));
    }
    found
}

/// Puts all in the order of the file, once each. That a part of a file is `other` matters only if
/// all of it is.
fn tidy(found: &mut Found) {
    found.solutions.sort_by_key(|solution| {
        (solution.problem as u8, solution.entry.as_ref().map(|entry| entry.1))
    });
    let mut seen = HashSet::new();
    found.solutions.retain(|solution| {
        solution.entry.is_none() || seen.insert((solution.problem as u8, solution.entry.clone()))
    });
    found.skips.sort_by_key(|skip| skip.line);
    found.skips.dedup();
    if !found.solutions.is_empty() || found.skips.iter().any(|skip| skip.reason != Reason::Other) {
        found.skips.retain(|skip| skip.reason != Reason::Other);
    }
}
