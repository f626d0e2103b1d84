//! Gives every file under the user's paths its fates.

use super::file::Reader;
use super::found::{Found, Row};
use super::globs::Globs;
use super::relevance::Neighbours;
use super::request::Request;
use super::rules::files::{self, Via};
use super::{sieve, walk};
use crate::solutions::read::names;
use rayon::prelude::*;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// What is done about the files of a folder that show no sign of the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rest {
    Ignored,
    Listed,
    /// As if each source file were named.
    Checked,
}

pub struct Survey {
    /// In the order of the paths, each once.
    pub files: Vec<Found>,
    /// What could not be searched.
    pub errors: Vec<String>,
}

pub fn of_paths(paths: &[PathBuf], request: &Request, rest: Rest, exclude: &Globs) -> Survey {
    let neighbours = &Neighbours::default();
    let named: HashSet<&Path> = paths.iter().map(PathBuf::as_path).collect();
    let first_reading =
        |path: &Path, via| read(path, via, exclude.matches(path), request, neighbours);
    let in_a_folder = |path: &Path, is_caught| {
        let via = via(path, is_caught, rest)?;
        Some(first_reading(path, if named.contains(path) { Via::Name } else { via }))
    };
    let (mut readings, mut errors) = (Vec::new(), Vec::new());
    for path in paths {
        if path.is_dir() {
            let walked = walk::in_folder(path, &request.entries, &in_a_folder);
            readings.extend(walked.files);
            readings.extend(walked.copies.iter().map(|copy| first_reading(copy, Via::Marker)));
            errors.extend(walked.errors);
        } else {
            readings.push(first_reading(path, Via::Name));
        }
    }
    let mut seen = HashSet::new();
    readings.retain(|found| seen.insert(found.path.clone()));

    // No claim depends on what is borrowed, so a second reading is the last.
    let borrowed = borrowed_from_each(&readings);
    let last_reading = |(found, borrowed): (Found, &HashSet<String>)| {
        if borrowed.is_empty() {
            return found;
        }
        Reader { path: &found.path, is_named: found.is_named, request, neighbours, borrowed }.read()
    };
    Survey { files: readings.into_par_iter().zip(&borrowed).map(last_reading).collect(), errors }
}

pub fn of_named_file(path: &Path, request: &Request) -> Found {
    read(path, Via::Name, false, request, &Neighbours::default())
}

fn read(
    path: &Path,
    via: Via,
    is_excluded: bool,
    request: &Request,
    neighbours: &Neighbours,
) -> Found {
    let is_named = via == Via::Name;
    match files::of_path(path, via, is_excluded) {
        Some(reason) => Found::new(path, is_named, vec![Row::new(None, reason)]),
        None => Reader { path, is_named, request, neighbours, borrowed: &HashSet::new() }.read(),
    }
}

/// `None` if nothing is to be said of this file in a folder.
fn via(path: &Path, is_caught: bool, rest: Rest) -> Option<Via> {
    match rest {
        Rest::Checked if sieve::is_source(path) => Some(Via::Name),
        Rest::Checked => Some(Via::EveryFile),
        _ if is_caught => Some(Via::Sieve),
        Rest::Listed if sieve::is_source(path) => Some(Via::List),
        Rest::Listed | Rest::Ignored => None,
    }
}

/// For each file, the names of those of its functions that claims in other files import.
fn borrowed_from_each(readings: &[Found]) -> Vec<HashSet<String>> {
    let mut borrowers: HashMap<&Path, Vec<_>> = HashMap::new();
    for borrowing in readings.iter().flat_map(|found| &found.borrowings) {
        for (file, uses_its_default) in &borrowing.files {
            borrowers.entry(file).or_default().push((&borrowing.names, *uses_its_default));
        }
    }
    let borrowed_from = |found: &Found| {
        let mut labels = found.rows.iter().filter_map(|row| row.function.as_deref()).peekable();
        labels.peek()?;
        let borrowers = borrowers.get(&*dunce::canonicalize(&found.path).ok()?)?;
        let defined: HashSet<String> = labels.map(|label| names::bare_name(label).into()).collect();
        let mut borrowed = HashSet::new();
        for (names, uses_its_default) in borrowers {
            borrowed.extend(names.intersection(&defined).cloned());
            if *uses_its_default {
                borrowed.extend(["default", "exports"].map(String::from));
            }
        }
        Some(borrowed)
    };
    readings.iter().map(|found| borrowed_from(found).unwrap_or_default()).collect()
}
