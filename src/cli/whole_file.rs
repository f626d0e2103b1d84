//! A file of the user's is written whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// As many symbolic links as Linux follows. A loop of them ends there.
const MOST_LINKS: usize = 40;

/// The file that writing to `path` would reach, whether or not it exists yet.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    // `reports/` and `reports/.` name a folder, even one that does not exist yet.
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    if !path.as_os_str().as_encoded_bytes().ends_with(name) {
        return Err(ErrorKind::IsADirectory.into());
    }
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.set_file_name(target);
    }
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) => Ok(dunce::canonicalize(folder)?.join(name)),
        _ => Err(ErrorKind::IsADirectory.into()),
    }
}

/// Whether `path` could be written, without creating or changing it.
pub fn check_writable(path: &Path) -> io::Result<()> {
    if path.exists() {
        return OpenOptions::new().append(true).open(path).map(drop);
    }
    tempfile::tempfile_in(folder_of(&resolve(path)?)).map(drop)
}

/// Gives a file the bytes that `edit` makes of its old ones, which are none if it is new.
pub fn update(path: &Path, edit: impl FnOnce(&[u8]) -> Vec<u8>) -> io::Result<()> {
    // A pipe or a device has no contents to lose.
    if path.exists() && !path.is_file() {
        return fs::write(path, edit(&[]));
    }
    let path = resolve(path)?;
    // Campaigns that save to one file take turns, where a folder can be locked.
    let _turn = File::open(folder_of(&path)).and_then(|folder| folder.lock().map(|()| folder));
    let old = if path.exists() { fs::read(&path)? } else { Vec::new() };
    let new = edit(&old);
    match swap_in(&path, &new) {
        Err(error) if forbids_a_swap(&error) => overwrite(&path, &new).or_else(|error| {
            // It may be half written, so the old bytes go back.
            overwrite(&path, &old)?;
            Err(error)
        }),
        result => result,
    }
}

/// The folder or the file is another's, or the file is mounted by itself, as in a container.
fn forbids_a_swap(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::PermissionDenied | ErrorKind::ResourceBusy | ErrorKind::ReadOnlyFilesystem
    )
}

fn folder_of(resolved: &Path) -> &Path {
    resolved.parent().unwrap_or(resolved)
}

/// Writes a draft beside the file, with its owner and permissions, and renames that over it.
fn swap_in(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // `create_new` gives the usual permissions, where a temporary file would be private.
    let mut draft =
        tempfile::Builder::new().make_in(folder_of(path), |name| File::create_new(name))?;
    draft.as_file_mut().write_all(bytes)?;
    if let Ok(old) = fs::metadata(path) {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Another name for the file would keep the old bytes.
            if old.nlink() > 1 {
                return Err(ErrorKind::ResourceBusy.into());
            }
            fchown(draft.as_file(), Some(old.uid()), Some(old.gid()))?;
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failed| failed.error)
}

fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = OpenOptions::new().write(true).open(path)?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)
}
