//! The other files that a solution needs, where its compiler does not look for them. Only those are
//! built that define a name which it uses, so a broken neighbour does no harm unless it is needed.

use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::read::languages::Language;
use crate::solutions::read::names::has_extension;
use crate::solutions::read::outline::{Kind, Outline};
use crate::solutions::read::source;
use crate::solutions::read::tokens::{is_word, until};
use ignore::WalkBuilder;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The most files that are looked at, and the most times that more are added.
const MOST_FILES: usize = 5000;
const MOST_ROUNDS: usize = 8;

pub const NOT_NEARBY: &str = "No file nearby defines that. If another project or a third-party \
    library does, check it through an adapter.";

const DECLARES: [&str; 11] = [
    "val",
    "var",
    "const",
    "fun",
    "type",
    "typealias",
    "interface",
    "class",
    "object",
    "record",
    "enum",
];

/// As `compile_with`, but first with the files of its package whose names it uses. The compiler
/// would not miss a `max` or a `Stack` that the library has too, nor Go's `init`.
///
/// `listed` are the other files of its project, where a build tool has said which those are.
pub fn compile_in_package<T>(
    dir: &BuildDir,
    outline: &Outline,
    listed: Option<&[PathBuf]>,
    missed: fn(&str) -> Vec<&str>,
    compile: impl Fn(&[PathBuf]) -> Result<T, String>,
) -> Result<(), String> {
    let own = top_level_names(outline);
    let is_used = |name: &String| name == "init" || outline.words.contains(&name.as_str());
    let is_wanted = |other: &Outline| {
        let names = top_level_names(other);
        let clashes = names.intersection(&own).any(|name| name != "init");
        package(other) == package(outline) && names.iter().any(is_used) && !clashes
    };
    let mut used = listed.map_or_else(|| beside(dir).collect(), <[_]>::to_vec);
    used.retain(|path| with_outline(path, is_wanted) == Some(true));
    if !used.is_empty() && compile(&used).is_ok() {
        return Ok(());
    }
    compile_among(dir, outline, listed, missed, compile)
}

/// Calls `compile` with more and more neighbours, until it succeeds or no other would help.
/// `missed` gives the names that an error says are unknown.
pub fn compile_with(
    dir: &BuildDir,
    outline: &Outline,
    missed: impl Fn(&str) -> Vec<&str>,
    compile: impl Fn(&[PathBuf]) -> Result<String, String>,
) -> Result<(), String> {
    compile_among(dir, outline, None, missed, compile)
}

fn compile_among<T>(
    dir: &BuildDir,
    outline: &Outline,
    listed: Option<&[PathBuf]>,
    missed: impl Fn(&str) -> Vec<&str>,
    compile: impl Fn(&[PathBuf]) -> Result<T, String>,
) -> Result<(), String> {
    let Err(mut error) = compile(&[]) else { return Ok(()) };
    if missed(&error).is_empty() {
        return Err(error);
    }
    let mut nearby =
        nearby(dir, outline, listed.map_or_else(|| paths(dir, outline), <[_]>::to_vec));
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
    Err(if missed(&error).is_empty() { error } else { format!("{error}\n{NOT_NEARBY}") })
}

/// The other files of its folder that name the same package.
pub fn of_its_package(dir: &BuildDir, outline: &Outline) -> Vec<PathBuf> {
    let is_of_it = |other: &Outline| package(other) == package(outline);
    beside(dir).filter(|path| with_outline(path, is_of_it) == Some(true)).collect()
}

/// The other files of its language in its project. In Go a package is one folder.
pub fn paths(dir: &BuildDir, outline: &Outline) -> Vec<PathBuf> {
    match dir.source.extension {
        "go" => beside(dir).collect(),
        _ => under(dir, root(&dir.home(), &package(outline)), None).collect(),
    }
}

fn beside(dir: &BuildDir) -> impl Iterator<Item = PathBuf> + use<> {
    under(dir, &dir.home(), Some(1))
}

fn under(
    dir: &BuildDir,
    root: &Path,
    depth: Option<usize>,
) -> impl Iterator<Item = PathBuf> + use<> {
    let (original, extension) = (dir.original(), dir.source.extension);
    let mut walk = WalkBuilder::new(root);
    walk.max_depth(depth).sort_by_file_name(Ord::cmp).filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        !["bin", "obj", "build", "target", "node_modules"].contains(&&*name)
            && !name.ends_with("_test.go")
    });
    let paths = walk.build().flatten().map(|entry| entry.into_path()).filter(|path| path.is_file());
    paths.filter(move |path| has_extension(path, extension) && *path != original).take(MOST_FILES)
}

fn with_outline<T>(path: &Path, look: impl Fn(&Outline) -> T) -> Option<T> {
    Some(look(&Outline::new(&source::read(path).ok()?, 1, Language::of_path(path)?.syntax())))
}

fn top_level_names(outline: &Outline) -> HashSet<String> {
    let all = outline.definitions.iter().filter(|other| other.kind != Kind::Namespace);
    let top = all.filter(|other| other.owner.is_empty() || other.kind == Kind::Class);
    top.map(|definition| definition.name.into()).collect()
}

/// The `paths`, each with the names that it defines. First come those whose package the
/// file names, and then the nearest.
fn nearby(
    dir: &BuildDir,
    outline: &Outline,
    paths: Vec<PathBuf>,
) -> Vec<(PathBuf, HashSet<String>)> {
    let home = dir.home();
    let look = |other: &Outline| {
        let declared =
            other.words.windows(2).filter(|pair| DECLARES.contains(&pair[0])).map(|pair| pair[1]);
        let defined = other.definitions.iter().filter(|definition| !definition.is_nested);
        let defined = defined.map(|definition| definition.name);
        let is_named = package(other).iter().all(|part| outline.words.contains(part));
        (declared.chain(defined).map(String::from).collect(), is_named)
    };
    let mut files = Vec::new();
    for path in paths {
        let Some((names, is_named)) = with_outline(&path, look) else { continue };
        let shared = path.components().zip(home.components()).take_while(|(a, b)| a == b).count();
        let rank = (!is_named, usize::MAX - shared, path.components().count());
        files.push((rank, path, names));
    }
    files.sort_by_key(|(rank, ..)| *rank);
    files.into_iter().map(|(_, path, names)| (path, names)).collect()
}

/// The parts of the name of a file's package or namespace.
fn package<'a>(outline: &Outline<'a>) -> Vec<&'a str> {
    let after = &outline.words[until(&outline.words, &["package", "namespace"]).len()..];
    let parts =
        after.chunks_exact(2).enumerate().take_while(|(index, pair)| *index == 0 || pair[0] == ".");
    parts.map(|(_, pair)| pair[1]).filter(|part| is_word(part)).collect()
}

/// The file that describes a project in this folder.
fn project_file(folder: &Path) -> Option<PathBuf> {
    let mut files = folder.read_dir().ok()?.flatten().map(|entry| entry.path());
    let is_named =
        |file: &Path| ["pom.xml", "CMakeLists.txt"].iter().any(|name| file.ends_with(name));
    files.find(|file| has_extension(file, "csproj gradle kts") || is_named(file))
}

/// The folder of the nearest project, or else the one that the file's package starts from.
fn root<'a>(home: &'a Path, package: &[&str]) -> &'a Path {
    let is_a_part = |folder: &&Path| {
        folder
            .file_name()
            .is_some_and(|name| package.iter().any(|part| name.eq_ignore_ascii_case(part)))
    };
    let of_package = home.ancestors().find(|folder| !is_a_part(folder));
    home.ancestors().find(|folder| project_file(folder).is_some()).or(of_package).unwrap_or(home)
}
