//! One source file or code block, and what is known of it before any fate is given.

use super::request::Request;
use crate::gate::problem::Problem;
use crate::solutions::read::languages::Language;
use crate::solutions::read::names::{self, GamePath};
use crate::solutions::read::outline::{Definition, Outline};
use std::path::Path;

pub struct Code<'a> {
    pub path: &'a Path,
    /// Whether the user named the file, and not just a folder around it.
    pub is_named: bool,
    pub page: Option<Page>,
    pub outline: &'a Outline<'a>,
    pub language: Language,
    pub request: &'a Request,
    /// Builds one function, and asks it one board if one is given.
    pub trial: &'a dyn Fn(&Code, &Definition, Option<&str>) -> Trial,
}

/// The page that a block is part of.
#[derive(Clone, Copy)]
pub struct Page {
    /// Whether its blocks are to be run.
    pub is_wanted: bool,
    pub names_the_game: bool,
}

/// What the toolchain says where reading cannot tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// The text loads, but has no such function of a board.
    NoFunction,
    /// It does not build, or it crashes, or it may not be run.
    Failed,
    /// With no answer, or one that is neither a list of strings nor a truth.
    Ran,
    States,
    Truth(bool),
}

impl Code<'_> {
    pub fn game_path(&self) -> Option<GamePath> {
        names::game_path(self.path)
    }

    /// Whether anything but the short name `canWin` says that this is our game.
    pub fn shows_the_game(&self) -> bool {
        let is_long_entry = |(_, own): (_, &Definition)| {
            names::is_like_an_entry(own.name)
                && names::problem(own.name) == Some(Problem::NextStates)
        };
        self.is_named && self.page.is_none()
            || self.game_path().is_some()
            || self.outline.spells_cells
            || self
                .page
                .map_or_else(|| names::says_the_game(self.outline.text), |page| page.names_the_game)
            || self.outline.callables().any(is_long_entry)
    }

    /// Whether a function of any name in it may be a solution.
    pub fn is_about_the_game(&self) -> bool {
        let defines_an_entry =
            self.outline.callables().any(|(_, own)| names::is_like_an_entry(own.name));
        self.is_named && self.page.is_none()
            || self.game_path().is_some_and(|game| game.is_in_words || self.outline.spells_cells)
            || defines_an_entry && self.shows_the_game()
            || self.outline.spells(&(0..self.outline.tokens.len()), "++")
            || self.outline.spells_cells && names::is_under_the_game(self.path)
    }

    /// Whether the user or the path says that the solution is in here, whatever it is called.
    pub fn is_the_solution(&self) -> bool {
        let is_by_its_path = self.game_path().is_some_and(|game| {
            game.is_the_solution
                && (game.is_in_words || self.outline.spells_cells)
                && game.problem == self.likely_problem()
        });
        self.page.is_none() && (self.is_named || is_by_its_path && !names::is_test_path(self.path))
    }

    pub fn likely_problem(&self) -> Problem {
        let of_path = self.game_path().map(|game| game.problem);
        self.request.problem.or(of_path).unwrap_or(self.request.default_problem())
    }

    pub fn is_unwanted_page(&self) -> bool {
        self.page.is_some_and(|page| !page.is_wanted)
    }

    /// What to install, if that keeps a file in a folder from being run.
    pub fn missing_tool(&self) -> Option<String> {
        let mut missing = self.request.missing_tools.iter().filter(|_| !self.is_named);
        missing.find(|(language, _)| *language == self.language).map(|(_, advice)| advice.clone())
    }

    pub fn try_out(&self, definition: &Definition, board: Option<&str>) -> Trial {
        if self.is_unwanted_page() || self.missing_tool().is_some() {
            return Trial::Failed;
        }
        (self.trial)(self, definition, board)
    }
}
