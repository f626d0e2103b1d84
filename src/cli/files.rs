//! The files under the user's paths.

use super::args::CheckArgs;
use crate::gate::report::{Reason, Skip};
use crate::solutions::find::globs::Globs;
use crate::solutions::find::request::Request;
use crate::solutions::find::{sieve, walk};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Files {
    /// In the order of the paths, each once.
    pub to_read: Vec<PathBuf>,
    /// Those of them that are to get a result, whatever they hold.
    pub named: HashSet<PathBuf>,
    pub excluded: Vec<PathBuf>,
    /// For `--list`: the source files in which nothing suggests the game.
    pub passed_over: Vec<PathBuf>,
    /// What could not be searched.
    pub errors: Vec<String>,
}

impl Files {
    pub fn find(args: &CheckArgs, request: &Request) -> Result<Self, String> {
        let exclude = Globs::new("--exclude", &args.exclude)?;
        let mut files = Self::default();
        for path in &args.paths {
            if !path.is_dir() {
                files.to_read.push(path.clone());
                files.named.insert(path.clone());
                continue;
            }
            let mut sifted = walk::in_folder(path, &request.entries, args.every_file || args.list);
            if args.every_file {
                sifted.caught.append(&mut sifted.others);
                sifted.caught.sort();
                files
                    .named
                    .extend(sifted.caught.iter().filter(|path| sieve::is_source(path)).cloned());
            }
            files.to_read.extend(sifted.caught);
            files.passed_over.extend(sifted.others);
            files.errors.extend(sifted.errors);
        }
        let mut seen = HashSet::new();
        files.to_read.retain(|path| seen.insert(path.clone()));
        files.passed_over.retain(|path| seen.insert(path.clone()));
        files.excluded = files.to_read.extract_if(.., |path| exclude.matches(path)).collect();
        Ok(files)
    }

    pub fn skips_of_excluded(&self) -> impl Iterator<Item = Skip> {
        self.excluded.iter().map(|path| skip(path, Reason::Excluded, "--exclude names it"))
    }
}

pub fn skip(path: &Path, reason: Reason, message: &str) -> Skip {
    let path = path.display().to_string();
    Skip { path, line: None, function: None, reason, message: message.into() }
}
