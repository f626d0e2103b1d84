//! The files of a folder that are worth reading.

use super::found::Found;
use super::request::Request;
use super::sieve::Sieve;
use crate::solutions::read::source;
use bstr::ByteSlice;
use ignore::{DirEntry, WalkBuilder, WalkState};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard};

/// The line of our `Cargo.toml` by which a copy of this project is known.
const MARKER: &str = "[package.metadata.the-flip-game-reference]";

#[derive(Default)]
pub struct Walked {
    /// In order of their paths.
    pub files: Vec<Found>,
    /// The copies of this project below the folder. Their files are left out.
    pub copies: Vec<PathBuf>,
    /// What could not be searched.
    pub errors: Vec<String>,
}

/// Is given a file, and whether the sieve caught it. `None` if nothing is to be said of that file.
pub type Reader<'a> = &'a (dyn Fn(&Path, bool) -> Option<Found> + Sync);

/// Hidden files, `node_modules`, and untracked files that Git ignores are passed over. Any other
/// goes to `read` while the walk goes on.
pub fn in_folder(folder: &Path, request: &Request, read: Reader) -> Walked {
    let walked = Mutex::new(Walked::default());
    let visitor = Visitor { sieve: Sieve::new(&request.entries), read, walked: &walked };
    let tracked = tracked_though_ignored(folder);
    let mut walk = WalkBuilder::new(folder);
    // Where Git cannot say what is tracked, nothing is ignored.
    walk.git_ignore(tracked.is_some()).git_global(false).git_exclude(false).ignore(false);
    walk.filter_entry(|entry| entry.file_name() != "node_modules");
    // A student's folder may be a link to where it was handed in.
    walk.follow_links(request.every_file);
    walk.build_parallel().run(|| {
        let visitor = visitor.clone();
        Box::new(move |entry| visitor.visit(entry))
    });
    // The walk has passed over these, since it knows only the rules of `.gitignore`.
    visitor.read_files(tracked.unwrap_or_default());

    let Walked { mut files, mut copies, mut errors } =
        walked.into_inner().expect("no searcher panics");
    files.retain(|file| !copies.iter().any(|copy| file.path.starts_with(copy)));
    files.sort_by(|a, b| a.path.cmp(&b.path));
    copies.sort();
    errors.sort();
    Walked { files, copies, errors }
}

/// One thread of the walk. Each has its own sieve, since threads that share a regex wait for it.
#[derive(Clone)]
struct Visitor<'a> {
    sieve: Sieve,
    read: Reader<'a>,
    walked: &'a Mutex<Walked>,
}

impl Visitor<'_> {
    fn visit(&self, entry: Result<DirEntry, ignore::Error>) -> WalkState {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                // Any other is a loop of links, or a bad line in a `.gitignore`, which Git passes over too.
                if error.is_io() {
                    self.walked().errors.push(error.to_string());
                }
                return WalkState::Continue;
            }
        };
        let path = entry.path();
        let is_below_the_top = entry.depth() > 0;
        if entry.file_type().is_some_and(|kind| kind.is_file()) {
            self.read_file(path);
        } else if entry.file_type().is_some_and(|kind| kind.is_symlink()) {
            self.read_files(vec![path.into()]);
        } else if is_below_the_top && is_this_project(path) {
            self.walked().copies.push(path.into());
            return WalkState::Skip;
        } else if is_below_the_top && path.join(".git").exists() {
            // A repository further down knows for itself what it tracks.
            self.read_files(tracked_though_ignored(path).unwrap_or_else(|| every_file(path)));
        }
        WalkState::Continue
    }

    /// Reads those of `paths` that are files, or links to files.
    fn read_files(&self, paths: Vec<PathBuf>) {
        for path in paths.iter().filter(|path| path.is_file()) {
            self.read_file(path);
        }
    }

    fn read_file(&self, path: &Path) {
        if let Some(found) = (self.read)(path, self.sieve.catches_file(path)) {
            self.walked().files.push(found);
        }
    }

    fn walked(&self) -> MutexGuard<'_, Walked> {
        self.walked.lock().expect("no searcher panics")
    }
}

fn is_this_project(folder: &Path) -> bool {
    let manifest = folder.join("Cargo.toml");
    manifest.is_file()
        && source::read(&manifest).is_ok_and(|text| text.lines().any(|line| line == MARKER))
}

/// With what Git would ignore, for a repository of which Git can say nothing.
fn every_file(folder: &Path) -> Vec<PathBuf> {
    let mut walk = WalkBuilder::new(folder);
    walk.standard_filters(false)
        .hidden(true)
        .filter_entry(|entry| entry.file_name() != "node_modules");
    walk.build().flatten().map(|entry| entry.into_path()).collect()
}

/// The files that a `.gitignore` names, and that are committed all the same. `None` if Git is missing, or fails.
fn tracked_though_ignored(folder: &Path) -> Option<Vec<PathBuf>> {
    let absolute = dunce::canonicalize(folder).ok()?;
    if !absolute.ancestors().any(|ancestor| ancestor.join(".git").exists()) {
        return Some(Vec::new());
    }
    let args = ["ls-files", "-z", "--cached", "--ignored", "--exclude-per-directory=.gitignore"];
    let mut git = Command::new("git");
    // A hook is given these for the top of its own repository, and `folder` may be neither.
    for variable in ["GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE"] {
        git.env_remove(variable);
    }
    let output = git.args(args).current_dir(folder).stdin(Stdio::null()).output().ok()?;
    let is_passed_over =
        |part: &OsStr| part == "node_modules" || part.as_encoded_bytes().starts_with(b".");
    let paths = output.stdout.split(|&byte| byte == 0).filter_map(|name| name.to_path().ok());
    let paths = paths.filter(|path| !path.iter().any(is_passed_over)).map(|path| folder.join(path));
    output.status.success().then(|| paths.collect())
}
