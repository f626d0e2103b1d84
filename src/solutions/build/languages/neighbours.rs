//! The other files that a C# or Kotlin file needs. Only those are built that define a name which the
//! compiler misses, so a broken neighbour does no harm unless it is needed.

use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::read::names::has_extension;
use crate::solutions::read::outline::{Outline, Syntax};
use crate::solutions::read::source;
use crate::solutions::read::tokens::{is_word, until};
use ignore::WalkBuilder;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The most files that are looked at, and the most times that more are added.
const MOST_FILES: usize = 5000;
const MOST_ROUNDS: usize = 8;

const NO_LIBRARIES: &str =
    "No file nearby defines that, and third-party libraries are not supplied.";

const DECLARES: [&str; 9] =
    ["val", "var", "fun", "typealias", "interface", "class", "object", "record", "enum"];

/// Calls `compile` with more and more neighbours, until it succeeds or no other would help.
/// `missed` gives the names that an error says are unknown.
pub fn compile_with(
    dir: &BuildDir,
    outline: &Outline,
    syntax: &Syntax,
    missed: fn(&str) -> Vec<&str>,
    compile: impl Fn(&[PathBuf]) -> Result<String, String>,
) -> Result<(), String> {
    let Err(mut error) = compile(&[]) else { return Ok(()) };
    let mut nearby =
        if missed(&error).is_empty() { Vec::new() } else { nearby(dir, outline, syntax) };
    let mut needed = Vec::new();
    for _ in 0..MOST_ROUNDS {
        let before = needed.len();
        let mut found = HashSet::<String>::new();
        for name in missed(&error) {
            let at = nearby.iter().position(|(_, names)| names.contains(name));
            if let Some(at) = at.filter(|_| !found.contains(name)) {
                let (path, names) = nearby.remove(at);
                needed.push(path);
                found.extend(names);
            }
        }
        if needed.len() == before {
            break;
        }
        match compile(&needed) {
            Ok(_) => return Ok(()),
            Err(next) => error = next,
        }
    }
    Err(if missed(&error).is_empty() { error } else { format!("{error}\n{NO_LIBRARIES}") })
}

/// The other files of the same language in its project.
pub fn paths(dir: &BuildDir, outline: &Outline) -> impl Iterator<Item = PathBuf> + use<> {
    let (original, extension) = (dir.original(), dir.source.extension);
    let mut walk = WalkBuilder::new(root(&dir.home(), &package(outline)));
    walk.filter_entry(|entry| {
        !["bin", "obj", "build", "node_modules"].iter().any(|name| entry.file_name() == *name)
    });
    let paths = walk.build().flatten().map(|entry| entry.into_path());
    paths.filter(move |path| has_extension(path, extension) && *path != original).take(MOST_FILES)
}

/// Those files, each with the names that it defines. First come those whose package the file
/// names, and then the nearest.
fn nearby(dir: &BuildDir, outline: &Outline, syntax: &Syntax) -> Vec<(PathBuf, HashSet<String>)> {
    let home = dir.home();
    let mut files = Vec::new();
    for path in paths(dir, outline) {
        let Ok(text) = source::read(&path) else { continue };
        let other = Outline::new(&text, 1, syntax);
        let declared =
            other.words.windows(2).filter(|pair| DECLARES.contains(&pair[0])).map(|pair| pair[1]);
        let defined = other.definitions.iter().filter(|definition| !definition.is_nested());
        let defined = defined.map(|definition| definition.name);
        let names = declared.chain(defined).map(String::from).collect();
        let is_named = package(&other).iter().all(|part| outline.words.contains(part));
        let shared = path.components().zip(home.components()).take_while(|(a, b)| a == b).count();
        let rank = (!is_named, usize::MAX - shared, path.components().count());
        files.push((rank, path, names));
    }
    files.sort_by(|a, b| (a.0, &a.1).cmp(&(b.0, &b.1)));
    files.into_iter().map(|(_, path, names)| (path, names)).collect()
}

/// The parts of the name of a file's package or namespace.
fn package<'a>(outline: &Outline<'a>) -> Vec<&'a str> {
    let after = &outline.words[until(&outline.words, &["package", "namespace"]).len()..];
    let parts =
        after.chunks_exact(2).enumerate().take_while(|(index, pair)| *index == 0 || pair[0] == ".");
    parts.map(|(_, pair)| pair[1]).filter(|part| is_word(part)).collect()
}

/// The folder of the nearest project, or else the one that the file's package starts from.
fn root<'a>(home: &'a Path, package: &[&str]) -> &'a Path {
    let is_a_project = |folder: &&Path| {
        let mut files = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        files.any(|file| has_extension(&file, "csproj gradle kts") || file.ends_with("pom.xml"))
    };
    let is_a_part = |folder: &&Path| {
        folder
            .file_name()
            .is_some_and(|name| package.iter().any(|part| name.eq_ignore_ascii_case(part)))
    };
    let of_package = home.ancestors().find(|folder| !is_a_part(folder));
    home.ancestors().find(is_a_project).or(of_package).unwrap_or(home)
}
