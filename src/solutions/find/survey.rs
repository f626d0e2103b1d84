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
    let (files, errors) = files_under(paths, request, rest);
    let neighbours = &Neighbours::default();
    let first_reading =
        |(path, via): &(PathBuf, Via)| read(path, *via, exclude.matches(path), request, neighbours);
    let readings: Vec<Found> = files.par_iter().map(first_reading).collect();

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

fn files_under(
    paths: &[PathBuf],
    request: &Request,
    rest: Rest,
) -> (Vec<(PathBuf, Via)>, Vec<String>) {
    let (mut files, mut errors) = (Vec::new(), Vec::new());
    let named: HashSet<&PathBuf> = paths.iter().collect();
    for path in paths {
        if !path.is_dir() {
            files.push((path.clone(), Via::Name));
            continue;
        }
        let walked = walk::in_folder(path, &request.entries, rest != Rest::Ignored);
        for (file, is_caught) in walked.files {
            let is_source = sieve::is_source(&file);
            let via = match rest {
                _ if named.contains(&file) => Via::Name,
                Rest::Checked if is_source => Via::Name,
                Rest::Checked => Via::EveryFile,
                _ if is_caught => Via::Sieve,
                _ if is_source => Via::List,
                _ => continue,
            };
            files.push((file, via));
        }
        files.extend(walked.copies.into_iter().map(|copy| (copy, Via::Marker)));
        errors.extend(walked.errors);
    }
    let mut seen = HashSet::new();
    files.retain(|(path, _)| seen.insert(path.clone()));
    (files, errors)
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
