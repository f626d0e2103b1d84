//! The other files that a solution needs, where its compiler does not look for them. Only those are
//! built that define a name which it uses, so a broken neighbour does no harm unless it is needed.

use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::read::languages::Language;
use crate::solutions::read::names::has_extension;
use crate::solutions::read::outline::{Kind, Outline};
use crate::solutions::read::source;
use crate::solutions::read::tokens::{from_first, is_word};
use ignore::WalkBuilder;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The most files that are looked at, and the most times that more are added.
const MOST_FILES: usize = 5000;
const MOST_ROUNDS: usize = 8;

pub const NOT_NEARBY: &str = "No file nearby defines that. If another project or a third-party \
    library does, check it through an adapter.";

/// The keywords after which a name is declared, also where an outline lists no definition.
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
    let mut used = listed.map_or_else(|| beside(dir).collect(), <[_]>::to_vec);
    used.retain(|path| with_outline(path, |other| is_used_by(other, outline, &own)) == Some(true));
    if !used.is_empty() && compile(&used).is_ok() {
        return Ok(());
    }
    // A shared name may be chance, so a neighbour that does not build must not fail the solution.
    compile_among(dir, outline, listed, missed, compile)
}

/// Whether `other` is of the solution's package and defines a name that the solution has among its
/// words. One that also defines any of the solution's `own` names is a rival, and would clash.
fn is_used_by(other: &Outline, solution: &Outline, own: &HashSet<String>) -> bool {
    // Go runs every `init` of a package, though nothing names it, and each file may have one.
    let names = top_level_names(other);
    let clashes = names.intersection(own).any(|name| name != "init");
    package(other) == package(solution)
        && names.iter().any(|name| name == "init" || solution.words.contains(&name.as_str()))
        && !clashes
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

/// As `compile_with`. The neighbours come from `listed` if there is such a list.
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
    let others = listed.map_or_else(|| paths(dir, outline), <[_]>::to_vec);
    let mut unused = likeliest_first(dir, outline, others);
    let mut needed = Vec::new();
    for _ in 0..MOST_ROUNDS {
        let more = take_those_defining(&missed(&error), &mut unused);
        if more.is_empty() {
            break;
        }
        needed.extend(more);
        match compile(&needed) {
            Ok(_) => return Ok(()),
            Err(next) => error = next,
        }
    }
    Err(if missed(&error).is_empty() { error } else { format!("{error}\n{NOT_NEARBY}") })
}

struct Neighbour {
    path: PathBuf,
    /// The names that it defines.
    names: HashSet<String>,
    /// Whether each part of its package's name is among the solution's words, as an import has it.
    is_mentioned: bool,
}

/// Takes out the first neighbour that defines each name, unless one just taken defines it too.
fn take_those_defining(names: &[&str], neighbours: &mut Vec<Neighbour>) -> Vec<PathBuf> {
    let mut taken = Vec::new();
    let mut supplied = HashSet::<String>::new();
    for &name in names {
        if !supplied.contains(name)
            && let Some(at) = neighbours.iter().position(|other| other.names.contains(name))
        {
            let neighbour = neighbours.remove(at);
            taken.push(neighbour.path);
            supplied.extend(neighbour.names);
        }
    }
    taken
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

/// The other files of its language in its own folder.
fn beside(dir: &BuildDir) -> impl Iterator<Item = PathBuf> + use<> {
    under(dir, &dir.home(), Some(1))
}

/// The other files of its language under `root`, without what tools put there and Go's tests.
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

/// What `look` sees in a file's outline. `None` if the file cannot be read.
fn with_outline<T>(path: &Path, look: impl Fn(&Outline) -> T) -> Option<T> {
    let text = source::read(path).ok()?;
    let outline = Outline::new(&text, 1, Language::of_path(path)?.syntax());
    Some(look(&outline))
}

/// The names of its classes, wherever they stand, and of its outermost functions.
fn top_level_names(outline: &Outline) -> HashSet<String> {
    let all = outline.definitions.iter().filter(|other| other.kind != Kind::Namespace);
    let top = all.filter(|other| other.owner.is_empty() || other.kind == Kind::Class);
    top.map(|definition| definition.name.into()).collect()
}

/// First come those whose package the solution mentions, then those that share most folders with it,
/// and then those that lie least deep.
fn likeliest_first(dir: &BuildDir, outline: &Outline, paths: Vec<PathBuf>) -> Vec<Neighbour> {
    let mut neighbours = Vec::new();
    for path in paths {
        neighbours.extend(with_outline(&path, |other| Neighbour {
            path: path.clone(),
            names: defined_names(other),
            is_mentioned: package(other).iter().all(|part| outline.words.contains(part)),
        }));
    }
    let home = dir.home();
    neighbours.sort_by_cached_key(|Neighbour { path, is_mentioned, .. }| {
        let shared = path.components().zip(home.components()).take_while(|(a, b)| a == b).count();
        (Reverse(*is_mentioned), Reverse(shared), path.components().count())
    });
    neighbours
}

/// Every name that another file might get from this one.
fn defined_names(outline: &Outline) -> HashSet<String> {
    let declarations = outline.words.windows(2).filter(|pair| DECLARES.contains(&pair[0]));
    let declared = declarations.map(|pair| pair[1]);
    let definitions = outline.definitions.iter().filter(|definition| !definition.is_nested);
    declared.chain(definitions.map(|definition| definition.name)).map(String::from).collect()
}

/// The parts of a file's package or namespace: `games` and `flip` of `package games.flip`.
fn package<'a>(outline: &Outline<'a>) -> Vec<&'a str> {
    let [_, first, rest @ ..] = from_first(&outline.words, &["package", "namespace"]) else {
        return Vec::new();
    };
    let others = rest.chunks_exact(2).take_while(|pair| pair[0] == ".").map(|pair| pair[1]);
    std::iter::once(*first).chain(others).filter(|part| is_word(part)).collect()
}

/// Whether the folder has the file of a build tool.
fn is_a_project(folder: &Path) -> bool {
    let Ok(entries) = folder.read_dir() else { return false };
    entries.flatten().map(|entry| entry.path()).any(|file| {
        has_extension(&file, "csproj gradle kts")
            || file.ends_with("pom.xml")
            || file.ends_with("CMakeLists.txt")
    })
}

/// The folder of the nearest project, or else the one that the file's package starts from.
fn root<'a>(home: &'a Path, package: &[&str]) -> &'a Path {
    let is_a_part = |folder: &&Path| {
        folder
            .file_name()
            .is_some_and(|name| package.iter().any(|part| name.eq_ignore_ascii_case(part)))
    };
    let of_package = home.ancestors().find(|folder| !is_a_part(folder));
    home.ancestors().find(|folder| is_a_project(folder)).or(of_package).unwrap_or(home)
}
