//! Gives every file under the user's paths its fates.

use super::facts::Origin;
use super::file;
use super::found::{Found, Row};
use super::globs::Globs;
use super::request::Request;
use super::rules::files::{self, Via};
use super::rules::functions;
use super::{sieve, walk};
use std::collections::HashSet;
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
    let named: HashSet<&Path> = paths.iter().map(PathBuf::as_path).collect();
    let mut survey = Survey { files: Vec::new(), errors: Vec::new() };
    for path in paths {
        if !path.is_dir() {
            survey.files.push(read(path, Via::Name, exclude.matches(path), request));
            continue;
        }
        let walked = walk::in_folder(path, request, &|file, is_caught| {
            let in_the_folder = via(file, is_caught, rest)?;
            // A file that is named counts as that, even where a folder comes to it first.
            let via = if named.contains(file) { Via::Name } else { in_the_folder };
            Some(read(file, via, exclude.matches(file), request))
        });
        survey.files.extend(walked.files);
        for copy in &walked.copies {
            survey.files.push(read(copy, Via::CopyOfThisProject, exclude.matches(copy), request));
        }
        survey.errors.extend(walked.errors);
    }
    let mut seen = HashSet::new();
    survey.files.retain(|found| !found.is_empty() && seen.insert(found.path.clone()));
    find_helpers_among(&mut survey.files);
    survey
}

/// A function that a checked file mentions is that file's helper.
fn find_helpers_among(files: &mut [Found]) {
    let texts = files.iter().flat_map(|found| &found.texts);
    let borrowed: HashSet<String> = texts.flat_map(|text| text.borrowed.iter().cloned()).collect();
    for row in files.iter_mut().flat_map(|found| &mut found.rows) {
        if let Some(label) = &row.function {
            row.reason = functions::among_files(row.reason, label, &borrowed);
        }
    }
}

pub fn of_named_file(path: &Path, request: &Request) -> Found {
    read(path, Via::Name, false, request)
}

/// Opens the file only if its path alone does not decide.
fn read(path: &Path, via: Via, is_excluded: bool, request: &Request) -> Found {
    let is_named = matches!(via, Via::Name | Via::HandIn);
    let checks_only_chosen = via == Via::Name && !request.entries.is_empty() && !request.all;
    if let Some(reason) = files::of_path(path, via, is_excluded) {
        return Found::new(path, is_named, vec![Row::new(None, reason)]);
    }
    let origin = Origin { path, is_named, checks_only_chosen, is_a_block: false };
    let found = file::read(origin, request);
    if files::is_a_page_handed_in(via, found.reasons_of_functions()) {
        // The rules for its functions are stricter once it counts as named.
        return file::read(Origin { is_named: true, ..origin }, request);
    }
    found
}

/// `None` if nothing is to be said of this file in a folder.
fn via(path: &Path, is_caught: bool, rest: Rest) -> Option<Via> {
    match rest {
        _ if files::is_data(path) => None,
        Rest::Checked if sieve::is_source(path) => Some(Via::HandIn),
        Rest::Checked => Some(Via::BesideHandIns),
        _ if is_caught => Some(Via::Sieve),
        Rest::Listed if sieve::is_source(path) => Some(Via::List),
        Rest::Listed | Rest::Ignored => None,
    }
}
