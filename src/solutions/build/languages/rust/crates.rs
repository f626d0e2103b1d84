//! The crate in which a solution is built: where the file stands in it, and the copies of its files.
//!
//! Each copy has its file's whole path under [`TREE`], so a relative path means what it does at home.

use super::package::{MANIFEST, Package};
use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::build::languages::mirror;
use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::Outline;
use crate::solutions::read::source;
use crate::solutions::read::tokens::{self, LITERAL};
use std::path::{Component, Path, PathBuf};

pub const DRIVER: &str = "flip_game_driver";
const SOLUTION: &str = "flip_game_solution.rs";
const ROOT: &str = "flip_game_root.rs";
const TREE: &str = "flip_game_tree";

/// A root for a file that says `use super::Solution`.
const PARENT: &str = "pub use flip_game_driver::implicit::Solution; mod flip_game_solution;";

/// Where the solution's file stands in the crate that is built.
#[derive(Clone, Copy, PartialEq)]
pub enum Place<'a> {
    /// The root of a crate of its own.
    Root,
    /// A module of a crate that has nothing else.
    Alone,
    /// A module of the crate with this root.
    Under(&'a Path),
}

impl<'a> Place<'a> {
    /// In the order in which they are tried. A whole crate may be slow to build, or need other
    /// crates, so it comes first only where the file could mean something else without it.
    pub fn all(outline: &Outline, root: Option<&'a Path>) -> Vec<Self> {
        match root {
            None => vec![Self::Root, Self::Alone],
            Some(root) if imports_all_above(outline) => {
                vec![Self::Under(root), Self::Alone, Self::Root]
            }
            Some(root) => vec![Self::Alone, Self::Under(root), Self::Root],
        }
    }

    /// Copies the user's other files that it may need here, and gives the text of each source.
    pub fn copy_files(self, dir: &BuildDir, outline: &Outline) -> Result<Vec<String>, String> {
        let has_modules = outline.words.windows(3).any(|words| matches!(words, ["mod", _, ";"]));
        let folder = match self {
            Self::Root if has_modules => Some(dir.home()),
            Self::Root | Self::Alone => None,
            Self::Under(root) => root.parent().map(Path::to_owned),
        };
        let mut sources = match folder {
            Some(folder) => mirror::sources(dir, &folder, &place_of_copy(&folder), MANIFEST)?,
            None => Vec::new(),
        };
        sources.push((dir.original(), dir.source.text.into()));
        for (path, text) in &sources {
            let named = named_files(text).into_iter().map(|name| path.with_file_name(name));
            for file in named.filter(|file| file.is_file()) {
                dir.copy(&file, place_of_copy(&file))?;
            }
        }
        Ok(sources.into_iter().map(|(_, text)| text).collect())
    }

    /// Writes the solution, the driver and the root, and gives the compiler's arguments for them.
    pub fn write(self, dir: &BuildDir, text: &str, driver: &str) -> Result<Vec<String>, String> {
        let home = place_of_copy(&dir.home());
        let (solution, root) = match self {
            Self::Root => (home.join(SOLUTION), home.join(SOLUTION)),
            Self::Alone => (home.join(SOLUTION), home.join(ROOT)),
            Self::Under(root) => (place_of_copy(&dir.original()), place_of_copy(root)),
        };
        let root_text = match self {
            Self::Root => text.into(),
            Self::Alone => PARENT.into(),
            Self::Under(root) => source::read(root).unwrap_or_default(),
        };
        let driver_file = format!("{DRIVER}.rs");
        dir.write(&solution, text)?;
        dir.write(&root, &with_driver(&root_text))?;
        dir.write(root.with_file_name(&driver_file), driver)?;
        let top_of_disk = dir.home().ancestors().last().map(Path::to_owned).unwrap_or_default();
        Ok(vec![
            root.display().to_string(),
            "--crate-name=flip_game_solution".into(),
            shown_as(Path::new(TREE), &top_of_disk),
            shown_as(&root.with_file_name(&driver_file), Path::new(&driver_file)),
            shown_as(&solution, Path::new(SOLUTION)),
        ])
    }
}

/// The root of the crate that has the solution as a module, if there is one.
pub fn root_above(dir: &BuildDir, package: Option<&Package>) -> Option<PathBuf> {
    let original = dir.original();
    let declared = package.map(Package::roots).unwrap_or_default();
    let roots_in = |folder: &Path| {
        let declared = declared.iter().filter(|root| root.parent() == Some(folder)).cloned();
        declared.chain([folder.join("lib.rs"), folder.join("main.rs")]).collect::<Vec<_>>()
    };
    let roots: Vec<_> = dir.home().ancestors().flat_map(roots_in).collect();
    if roots.contains(&original) {
        return None;
    }
    roots.into_iter().find(|root| leads_to(root, &original))
}

/// Whether `root` names the first module on the way down to `file`: `games`, from `src/lib.rs` to
/// `src/games/flip.rs`.
fn leads_to(root: &Path, file: &Path) -> bool {
    let way = root.parent().and_then(|folder| file.strip_prefix(folder).ok());
    let (Some(first), Ok(text)) = (way.and_then(|way| way.iter().next()), source::read(root))
    else {
        return false;
    };
    let module = first.to_string_lossy();
    let (tokens, _) = tokens::split(&text, &Language::Rust.syntax().lexer);
    tokens.iter().any(|token| token.text == module.trim_end_matches(".rs"))
        || named_files(&text).iter().any(|name| Path::new(name).starts_with(first))
}

/// Whether it says `use super::*` or `use crate::*` at the margin, and so not just in its tests.
fn imports_all_above(outline: &Outline) -> bool {
    outline.words.windows(5).zip(&outline.tokens).any(|(words, token)| {
        token.indent == 0 && matches!(words, ["use", "super" | "crate", ":", ":", "*"])
    })
}

/// The files that a source names to `include!` and its kin, or in a `#[path]`.
fn named_files(text: &str) -> Vec<&str> {
    let (tokens, _) = tokens::split(text, &Language::Rust.syntax().lexer);
    let mut names = Vec::new();
    for window in tokens.windows(4) {
        let [first, second, third, name] = window else { continue };
        let names_a_file = matches!(
            [first.text, second.text, third.text],
            ["include" | "include_str" | "include_bytes", "!", "("] | ["[", "path", "="]
        );
        if names_a_file && name.text == LITERAL {
            let between_quotes = text[name.start..name.end].split('"').nth(1);
            names.extend(between_quotes);
        }
    }
    names
}

/// Where the copy of the file with this absolute path is. No `..` leads out of the tree.
fn place_of_copy(path: &Path) -> PathBuf {
    let mut place = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => place.push(&*name.to_string_lossy()),
            Component::ParentDir => drop(place.pop()),
            Component::Prefix(_) | Component::RootDir | Component::CurDir => {}
        }
    }
    Path::new(TREE).join(place)
}

/// The option by which messages and backtraces name a path otherwise. The last that fits counts.
fn shown_as(path: &Path, name: &Path) -> String {
    format!("--remap-path-prefix={}={}", path.display(), name.display())
}

/// The root of a crate, with our `main` in place of its own. No line or column moves.
fn with_driver(root: &str) -> String {
    let outline = Outline::new(root, 1, Language::Rust.syntax());
    let mut text = root.to_owned();
    for main in outline.definitions.iter().filter(|function| function.label() == "main") {
        let name = outline.tokens[main.name_at];
        text.replace_range(name.start..name.end, "mai_");
    }
    // The driver needs the standard library, so that attribute gives way to one that says nothing.
    for pair in outline.tokens.windows(2) {
        if matches!(pair[0].text, "[" | ",") && pair[1].text == "no_std" {
            text.replace_range(pair[1].start..pair[1].end, "warn()");
        }
    }
    format!("{text}\nmod {DRIVER}; fn main() -> std::io::Result<()> {{ {DRIVER}::main() }}\n")
}
