//! Accounts for one file: it gives a solution or a skip at least.

use super::found::{Found, Program, Solution};
use super::programs;
use super::toolchain::Call;
use crate::gate::report::{Reason, Skip};
use crate::runner::process::Limits;
use crate::solutions::find::code::{Code, Page};
use crate::solutions::find::fate::{self, Fate, Fated};
use crate::solutions::find::request::Request;
use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::{Definition, Outline};
use crate::solutions::read::tokens::plain_words;
use crate::solutions::read::{calls, foreign, markdown, names, source};
use std::path::Path;

const PROTOCOL: &str = "check anything else through the protocol: flip-game check -- COMMAND";

const PAGES: &str = "md markdown mdx";

/// Files that are mostly words, in which a name or a board is no sign of code.
const PROSE: &str = "adoc htm html org rst tex txt";

/// Files that hold no program, whatever they mention.
const DATA: &str = "class csv dict gif jar jpeg jpg json lock log map o pdf png pyc svg toml tsv webp xml yaml yml";

pub struct File<'a> {
    pub path: &'a Path,
    /// Whether the user named it, and not just a folder around it.
    pub is_named: bool,
    pub request: &'a Request,
    pub limits: Limits,
    /// False if the solutions are only to be listed. Their programs are then empty.
    pub builds: bool,
}

impl File<'_> {
    pub fn find(&self) -> Found {
        let mut found = Found::default();
        if let Err(why) = self.read_into(&mut found) {
            found.solutions.push(Solution::broken(self.request.default_problem(), why));
            found.skips.clear();
        }
        let line = |solution: &Solution| solution.entry.as_ref().map(|(_, line)| *line);
        found.solutions.sort_by_key(|solution| (solution.problem as u8, line(solution)));
        found
    }

    fn read_into(&self, found: &mut Found) -> Result<(), String> {
        let Self { path, is_named, request, .. } = *self;
        let language = Language::of_path(path);
        let is_taken = language.is_some() || names::has_extension(path, PAGES);
        if is_named && path.exists() && !(is_taken && path.is_file()) {
            let known: Vec<_> =
                Language::ALL.iter().map(|language| language.extensions()[0]).collect();
            return Err(format!("not a solution file (.{}, .md); {PROTOCOL}", known.join(", .")));
        }
        if !is_named && names::has_extension(path, DATA) {
            self.skip(found, None, Reason::Other, "it is no source file");
            return Ok(());
        }
        let text = match source::read(path) {
            Ok(text) => text,
            Err(error) if is_named || is_taken => {
                return Err(format!("cannot read {}: {error}", path.display()));
            }
            Err(error) => {
                self.skip(found, None, Reason::Unchecked, &error.to_string());
                return Ok(());
            }
        };
        match language.map(|language| (language, Outline::new(&text, 1, language.syntax()))) {
            Some((language, outline)) if !markdown::is_page(&text, &outline.tokens) => {
                self.read_code(&outline, language, None, found)?;
            }
            _ if is_taken => self.read_page(&text, language, found)?,
            _ => self.read_foreign(&text, found),
        }
        if found.solutions.is_empty() && found.skips.is_empty() {
            self.skip(found, None, Reason::Other, "it defines no solution");
        }
        if is_named && found.solutions.is_empty() {
            let entry = request.entries.first().map(|entry| entry.name.as_str());
            let entry = entry.unwrap_or(request.default_problem().entry());
            found.keep_skips_to_report();
            let said = found.skips.iter().map(|skip| skip.message.as_str());
            let said = said.take(5).collect::<Vec<_>>().join("; ");
            let cause = if text.trim().is_empty() { "the file is empty" } else { &said };
            return Err(format!("found no function {entry} that takes just a board: {cause}"));
        }
        Ok(())
    }

    fn skip(&self, found: &mut Found, line: Option<usize>, reason: Reason, message: &str) {
        let path = self.path.display().to_string();
        found.skips.push(Skip { path, line, function: None, reason, message: message.into() });
    }

    fn read_code(
        &self,
        outline: &Outline,
        language: Language,
        page: Option<Page>,
        found: &mut Found,
    ) -> Result<(), String> {
        let Self { path, is_named, request, limits, .. } = *self;
        let trial = &|code: &Code, function: &Definition, board: Option<&str>| {
            programs::trial(code, function, board, limits)
        };
        let code = &Code { path, is_named, page, outline, language, request, trial };
        let fates = fate::of_each(code);
        let mut calls: Vec<Call> = Vec::new();
        for fated @ Fated { definition, rule, problem } in &fates {
            let skip = |reason| Skip {
                path: path.display().to_string(),
                line: Some(definition.line),
                function: Some(definition.name.into()),
                reason,
                message: fated.why(code),
            };
            match rule.fate {
                Fate::Checked => calls.extend(problem.map(|problem| (*definition, problem))),
                Fate::Helper => found.helpers.push((definition.line, fated.why(code))),
                Fate::Other if definition.is_plain => {}
                Fate::Other => found.skips.push(skip(Reason::Other)),
                Fate::Unchecked => found.skips.push(skip(Reason::Unchecked)),
            }
        }
        if calls.is_empty() {
            return self.read_without_a_solution(code, &fates, found);
        }
        let programs = match self.builds {
            true => programs::programs(code, &calls, limits),
            false => calls.iter().map(|_| Ok(Program::default())).collect(),
        };
        for (&(function, problem), mut program) in calls.iter().zip(programs) {
            let is_passed_over = |other: &&Fated| {
                other.rule.name == "further approach" && other.problem == Some(problem)
            };
            let others = fates.iter().filter(is_passed_over).map(|other| other.definition.label());
            let others: Vec<_> = others.filter(|other| *other != function.label()).collect();
            if let Ok(program) = &mut program
                && !others.is_empty()
            {
                program.warnings.push(format!(
                    "checked {}, but not {}",
                    function.label(),
                    others.join(", ")
                ));
            }
            let entry = Some((function.label(), function.line));
            found.solutions.push(Solution { problem, entry, program });
        }
        let used = fates.iter().filter(|own| matches!(own.rule.fate, Fate::Checked | Fate::Helper));
        found.borrows.extend(calls::borrowed(outline, used.map(|own| own.definition)));
        Ok(())
    }

    /// Code may hold a solution that is no function, or that a slip of syntax hides.
    fn read_without_a_solution(
        &self,
        code: &Code,
        fates: &[Fated],
        found: &mut Found,
    ) -> Result<(), String> {
        let outline = code.outline;
        let uses_an_entry = || outline.words.iter().any(|word| names::is_like_an_entry(word));
        let hides_an_entry =
            outline.is_unclosed && !uses_an_entry() && foreign::mention(outline.text).is_some();
        let may_be_run = self.builds && code.page.is_none() && code.missing_tool().is_none();
        if may_be_run && (self.is_named || hides_an_entry) {
            // If a syntax error is the reason, the compiler says it best.
            programs::load(code, self.limits)?;
        }
        let is_accounted_for = fates.iter().any(|own| own.rule.fate != Fate::Other);
        let is_a_script = code.page.is_none()
            && code.game_path().is_some_and(|game| {
                game.is_the_solution || outline.spells(&(0..outline.tokens.len()), "-")
            })
            && (outline.spells_cells && !names::is_test_path(self.path));
        if hides_an_entry && !may_be_run {
            self.skip(
                found,
                None,
                Reason::Unchecked,
                "a string or comment that is never closed may hide an entry",
            );
        } else if is_a_script && !is_accounted_for && !uses_an_entry() {
            self.skip(
                found,
                None,
                Reason::Unchecked,
                "it plays with cells, but has no function of a board",
            );
        }
        Ok(())
    }

    /// `own_language` is that of the file's extension, and of its blocks that have no label.
    fn read_page(
        &self,
        text: &str,
        own_language: Option<Language>,
        found: &mut Found,
    ) -> Result<(), String> {
        let has_game_path = names::game_path(self.path).is_some_and(|game| game.is_in_words);
        let page = Page {
            is_wanted: self.request.all || self.is_named || own_language.is_some(),
            names_the_game: has_game_path || names::says_the_game(text),
        };
        let is_chosen = |word: &str| {
            self.request.entries.iter().any(|entry| names::bare_name(&entry.name) == word)
        };
        let mut is_read = vec![false; text.lines().count() + 1];
        for block in markdown::blocks(text) {
            let is_of_interest = |word| names::is_of_interest(word) || is_chosen(word);
            if !has_game_path && !plain_words(&block.code).any(is_of_interest) {
                continue;
            }
            let unlabelled = own_language.filter(|_| block.label.is_empty());
            if let Some(language) = Language::of_label(&block.label).or(unlabelled) {
                let outline = &Outline::new(&block.code, block.line, language.syntax());
                self.read_code(outline, language, Some(page), found)?;
            } else if let Some(index) = solution_in_foreign_block(&block, has_game_path) {
                let label = &block.label;
                let why = format!(
                    "the block's label, {label:?}, names no language that is taken; {PROTOCOL}"
                );
                self.skip(found, Some(block.line + index), Reason::Unchecked, &why);
            }
            is_read
                .iter_mut()
                .skip(block.line - 1)
                .take(block.code.lines().count())
                .for_each(|line| *line = true);
        }
        for index in foreign::definitions(text).into_iter().filter(|&index| !is_read[index]) {
            let why = "an entry is defined outside the code blocks: put it between ``` fences";
            self.skip(found, Some(index + 1), Reason::Unchecked, why);
        }
        found.skips.sort_by_key(|skip| skip.line);
        Ok(())
    }

    fn read_foreign(&self, text: &str, found: &mut Found) {
        let has_cells = foreign::spells_cells(text);
        let has_a_function = foreign::has_a_function(text);
        let game = names::game_path(self.path);
        let (line, is_by_its_path) = if names::has_extension(self.path, PROSE) {
            (
                foreign::definitions(text).first().copied(),
                game.is_some() && has_cells && has_a_function,
            )
        } else {
            let is_named_for_it = game.is_some_and(|game| game.is_in_words && game.is_the_solution);
            (
                foreign::mention(text),
                game.is_some() && has_cells || is_named_for_it && has_a_function,
            )
        };
        let line = line.map(|index| index + 1);
        if text.contains('\0') || line.is_none() && !is_by_its_path {
            return;
        }
        if !has_cells && plain_words(text).any(names::is_other_entry) {
            self.skip(found, line, Reason::Other, "it solves another problem");
        } else if names::is_test_path(self.path) {
            self.skip(found, line, Reason::Other, "it is a test");
        } else {
            let why = format!("no language is known for this kind of file; {PROTOCOL}");
            self.skip(found, line, Reason::Unchecked, &why);
        }
    }
}

/// The index of the line that a solution may start on.
fn solution_in_foreign_block(block: &markdown::Block, has_game_path: bool) -> Option<usize> {
    let code = &block.code;
    let is_code = code.contains("return") || !block.label.is_empty() && code.lines().count() > 2;
    let plays = has_game_path && foreign::has_a_function(code) && foreign::spells_cells(code);
    let mention = foreign::mention(code).filter(|_| is_code);
    foreign::definitions(code).first().copied().or(mention).or(plays.then_some(0))
}
