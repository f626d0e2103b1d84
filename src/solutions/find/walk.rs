//! The files of a folder that are worth reading.

use super::found::Found;
use super::request::Request;
use super::sieve::Sieve;
use crate::solutions::read::source;
use bstr::ByteSlice;
use ignore::{WalkBuilder, WalkState};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;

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

/// Hidden files, `node_modules`, and untracked files that Git ignores are passed over. Any other
/// goes to `read` while the walk goes on, with whether the sieve caught it.
pub fn in_folder(
    folder: &Path,
    request: &Request,
    read: &(dyn Fn(&Path, bool) -> Option<Found> + Sync),
) -> Walked {
    let walked = Mutex::new(Walked::default());
    let lock = || walked.lock().expect("no searcher panics");
    let sift = |sieve: &Sieve, path: PathBuf| {
        if let Some(found) = read(&path, sieve.catches_file(&path)) {
            lock().files.push(found);
        }
    };
    let sift_all = |sieve: &Sieve, paths: Vec<PathBuf>| {
        paths.into_iter().filter(|path| path.is_file()).for_each(|path| sift(sieve, path));
    };
    let sieve = Sieve::new(&request.entries);
    let tracked = tracked_though_ignored(folder);
    let mut walk = WalkBuilder::new(folder);
    // Where Git cannot say what is tracked, nothing is ignored.
    walk.git_ignore(tracked.is_some()).git_global(false).git_exclude(false).ignore(false);
    walk.filter_entry(|entry| entry.file_name() != "node_modules");
    // A student's folder may be a link to where it was handed in.
    walk.follow_links(request.every_file);
    walk.build_parallel().run(|| {
        let sieve = sieve.clone();
        Box::new(move |entry| {
            match entry {
                Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_file()) => {
                    sift(&sieve, entry.into_path());
                }
                Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_symlink()) => {
                    sift_all(&sieve, vec![entry.into_path()]);
                }
                Ok(entry) if entry.depth() > 0 && is_this_project(entry.path()) => {
                    lock().copies.push(entry.into_path());
                    return WalkState::Skip;
                }
                // A repository further down knows for itself what it tracks.
                Ok(entry) if entry.depth() > 0 && entry.path().join(".git").exists() => {
                    let tracked = tracked_though_ignored(entry.path());
                    sift_all(&sieve, tracked.unwrap_or_else(|| every_file(entry.path())));
                }
                Err(error) if error.is_io() => lock().errors.push(error.to_string()),
                // A folder, or a bad line in a `.gitignore`, which Git passes over too.
                Ok(_) | Err(_) => {}
            }
            WalkState::Continue
        })
    });
    sift_all(&sieve, tracked.unwrap_or_default());
    let Walked { mut files, mut copies, mut errors } =
        walked.into_inner().expect("no searcher panics");
    files.retain(|file| !copies.iter().any(|copy| file.path.starts_with(copy)));
    files.sort_by(|a, b| a.path.cmp(&b.path));
    copies.sort();
    errors.sort();
    Walked { files, copies, errors }
}

fn is_this_project(folder: &Path) -> bool {
    let manifest = folder.join("Cargo.toml");
    manifest.is_file()
        && source::read(&manifest).is_ok_and(|text| text.lines().any(|line| line == MARKER))
}

fn every_file(folder: &Path) -> Vec<PathBuf> {
    let mut walk = WalkBuilder::new(folder);
    walk.standard_filters(false)
        .hidden(true)
        .filter_entry(|entry| entry.file_name() != "node_modules");
    walk.build().flatten().map(|entry| entry.into_path()).collect()
}

/// `None` if Git is missing, or fails.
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
