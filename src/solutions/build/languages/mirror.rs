//! Copies of a project's files in the scratch folder, for a compiler that finds them by their places.

use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::read::names::has_extension;
use crate::solutions::read::source;
use ignore::WalkBuilder;
use std::path::{Path, PathBuf};

/// The most files that are copied from one folder.
const MOST_FILES: usize = 5000;

/// Copies the other files of the solution's language under `root` to the same places under `to`,
/// and gives each one's own path and text. A folder with a `manifest` is another project.
pub fn sources(
    dir: &BuildDir,
    root: &Path,
    to: &Path,
    manifest: &'static str,
) -> Result<Vec<(PathBuf, String)>, String> {
    let original = dir.original();
    let is_wanted = |path: &PathBuf| has_extension(path, dir.source.extension) && *path != original;
    let mut copied = Vec::new();
    for path in files(root, manifest).filter(is_wanted).take(MOST_FILES) {
        if let (Ok(place), Ok(text)) = (path.strip_prefix(root), source::read(&path)) {
            dir.write(to.join(place), &text)?;
            copied.push((path, text));
        }
    }
    Ok(copied)
}

/// Copies the files under `root` that are neither sources nor the `manifest`, byte for byte.
pub fn data(dir: &BuildDir, root: &Path, to: &Path, manifest: &'static str) -> Result<(), String> {
    let is_data =
        |path: &PathBuf| !has_extension(path, dir.source.extension) && !path.ends_with(manifest);
    for path in files(root, manifest).filter(is_data).take(MOST_FILES) {
        if let Ok(place) = path.strip_prefix(root) {
            dir.copy(&path, to.join(place))?;
        }
    }
    Ok(())
}

/// The files under `root`, without hidden ones, other projects, and caches such as Cargo's `target`.
/// A compiler does not heed `.gitignore`, and neither does this.
fn files(root: &Path, manifest: &'static str) -> impl Iterator<Item = PathBuf> + use<> {
    let mut walk = WalkBuilder::new(root);
    walk.standard_filters(false).hidden(true).sort_by_file_name(Ord::cmp);
    walk.filter_entry(move |entry| {
        let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
        let holds = |name| is_folder && entry.path().join(name).exists();
        entry.file_name() != "node_modules" && !holds("CACHEDIR.TAG") && !holds(manifest)
    });
    walk.build().flatten().map(|entry| entry.into_path()).filter(|path| path.is_file())
}
