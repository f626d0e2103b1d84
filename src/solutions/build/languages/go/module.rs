//! The module in which a solution is built: a copy of the user's, without its dependencies.
//!
//! Go itself reads and edits the copy of `go.mod`, so all else that it says still holds.

use super::{GO, TEMPORARY};
use crate::solutions::build::build_dir::{BuildDir, Variables};
use crate::solutions::build::languages::mirror;
use crate::solutions::read::languages::Language;
use crate::solutions::read::source;
use crate::solutions::read::tokens::{self, from_first, group, is_word};
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub const MANIFEST: &str = "go.mod";

/// The directive that builds a data file into the program.
pub const EMBED: &str = "//go:embed";

/// The version of a `go.mod` that names none.
const UNNAMED: u32 = 16;

/// From this version on, each round of a loop has variables of its own.
const NEW_LOOPS: u32 = 22;

/// How Go refuses a line of a `go.mod` that a later Go has written.
const LATER_VERSION: &str = "invalid go version '";
const LATER_DIRECTIVE: &str = "unknown directive: ";

pub struct Module {
    pub name: String,
    /// Whether the solution has a `go.mod`.
    pub is_the_users: bool,
    /// The solution's folder in the module, with a slash after each part.
    pub place: String,
    /// The minor version of the compiler.
    pub compiler: u32,
    /// The minor version that the module asks for.
    language: u32,
}

impl Module {
    /// Copies the user's module into the scratch folder, or makes one there for a file that has none.
    pub fn write(dir: &BuildDir) -> Result<Self, String> {
        dir.write(format!("{TEMPORARY}/.keep"), "")?;
        let version = dir.build(GO.with(["env", "GOVERSION"])?)?;
        let compiler = minor(&version).ok_or(format!("Go's version is unknown: {version}"))?;
        let Some(manifest) = dir.nearest(&[MANIFEST]) else {
            dir.write(MANIFEST, &format!("module solution\ngo 1.{compiler}\n"))?;
            let (name, place) = ("solution".into(), String::new());
            return Ok(Self { name, is_the_users: false, place, compiler, language: compiler });
        };
        let settings = read_copy(dir, &manifest)?;
        let language = settings["Go"].as_str().and_then(minor).unwrap_or(UNNAMED);
        if language > compiler {
            dir.warn(&format!("go.mod asks for Go 1.{language}, and this is Go 1.{compiler}"));
        }
        let named = settings["Module"]["Path"].as_str().filter(|name| !name.is_empty());
        let name = named.unwrap_or("solution").to_owned();
        // As it is, the copy would have Go ask for its dependencies, or for a newer Go.
        let mut edit = GO.with(["mod", "edit", "-module", &name])?;
        edit.push(format!("-go=1.{}", language.min(compiler)).into());
        edit.extend(without_dependencies(&settings).into_iter().map(Into::into));
        dir.ask(edit, &Variables::new()).map_err(|why| unreadable(&manifest, &why))?;
        let root = manifest.parent().unwrap_or(&manifest);
        copy_packages(dir, root)?;
        Ok(Self { name, is_the_users: true, place: place(root, &dir.home()), compiler, language })
    }

    /// Refuses a loop that this Go builds, but to another meaning than the module's Go would.
    /// `sources` are those of `package`, to which those that it imports are added.
    pub fn refuse_loops_of_another_meaning(
        &self,
        dir: &BuildDir,
        package: &str,
        mut sources: Vec<(PathBuf, String)>,
    ) -> Result<(), String> {
        let Self { compiler, language, .. } = *self;
        if compiler >= NEW_LOOPS || language < NEW_LOOPS {
            return Ok(());
        }
        let each_file = "-f={{if and .DepOnly (not .Standard)}}\
                         {{range .GoFiles}}{{$.Dir}}/{{.}}\n{{end}}{{end}}";
        let imported =
            dir.build(GO.with(["list", "-deps", each_file, &format!("./{package}")])?)?;
        for copy in imported.lines().map(Path::new) {
            let name = copy.strip_prefix(dir.path("")).unwrap_or(copy);
            sources.push((name.into(), source::read(copy).unwrap_or_default()));
        }
        let Some((path, line)) =
            sources.iter().find_map(|(path, text)| Some((path, kept_loop_variable(text)?)))
        else {
            return Ok(());
        };
        Err(format!(
            "go.mod asks for Go 1.{language}, and this is Go 1.{compiler}, to which the loop at \
             {}:{line} may mean something else: install Go 1.{NEW_LOOPS} or later, or set GO",
            path.display()
        ))
    }
}

/// Copies `go.mod`, and gives what `go mod edit -json` says of it.
///
/// An old Go knows neither `go 1.22.0` nor `toolchain`. Each line that it refuses as such is left out
/// of the copy, and the version is taken from its complaint.
fn read_copy(dir: &BuildDir, manifest: &Path) -> Result<Value, String> {
    let text = source::read(manifest).map_err(|error| unreadable(manifest, &error.to_string()))?;
    let complaint = match write_and_parse(dir, &text) {
        Ok(settings) => return Ok(settings),
        Err(complaint) => complaint,
    };
    let is_later = |number: usize| {
        let says = |what| complaint.contains(&format!("{MANIFEST}:{number}: {what}"));
        says(LATER_VERSION) || says(LATER_DIRECTIVE)
    };
    let lines = text.split_inclusive('\n').zip(1..);
    let known: String = lines.map(|(line, at)| if is_later(at) { "\n" } else { line }).collect();
    let mut settings =
        write_and_parse(dir, &known).map_err(|why| unreadable(manifest, &format!("Go {why}")))?;
    if let (Some((_, version)), Value::Object(fields)) =
        (complaint.split_once(LATER_VERSION), &mut settings)
    {
        fields.insert("Go".into(), version.split('\'').next().into());
    }
    Ok(settings)
}

/// Makes `text` the copy of `go.mod`, and has Go parse it.
fn write_and_parse(dir: &BuildDir, text: &str) -> Result<Value, String> {
    dir.write(MANIFEST, text)?;
    let json = dir.ask(GO.with(["mod", "edit", "-json"])?, &Variables::new())?;
    serde_json::from_str(&json).map_err(|error| format!("printed no JSON: {error}"))
}

/// The options of `go mod edit` that drop each `require` and `replace`.
fn without_dependencies(settings: &Value) -> Vec<String> {
    let mut options = Vec::new();
    for required in settings["Require"].as_array().into_iter().flatten() {
        options.extend(required["Path"].as_str().map(|path| format!("-droprequire={path}")));
    }
    for replaced in settings["Replace"].as_array().into_iter().flatten() {
        let path = replaced["Old"]["Path"].as_str().unwrap_or_default();
        options.push(match replaced["Old"]["Version"].as_str() {
            Some(version) => format!("-dropreplace={path}@{version}"),
            None => format!("-dropreplace={path}"),
        });
    }
    options
}

fn unreadable(manifest: &Path, why: &str) -> String {
    format!("cannot read {}: {why}", manifest.display())
}

/// Copies the module's sources, and the data of each package that embeds some.
fn copy_packages(dir: &BuildDir, root: &Path) -> Result<(), String> {
    let sources = mirror::sources(dir, root, Path::new(""), MANIFEST)?;
    let embedding = sources.iter().filter(|(_, text)| text.contains(EMBED));
    let folders: BTreeSet<&Path> = embedding.filter_map(|(path, _)| path.parent()).collect();
    for folder in folders {
        mirror::data(dir, folder, folder.strip_prefix(root).unwrap_or(Path::new("")), MANIFEST)?;
    }
    Ok(())
}

/// The way from `root` to `home`, as far as its names may stand in an import.
fn place(root: &Path, home: &Path) -> String {
    let names = home.strip_prefix(root).into_iter().flatten();
    let importable = names.map_while(|name| name.to_str().filter(|name| is_importable(name)));
    importable.map(|name| format!("{name}/")).collect()
}

fn is_importable(folder: &str) -> bool {
    let is_plain = folder.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    let has_outer_dot = folder.starts_with('.') || folder.ends_with('.');
    is_plain && !has_outer_dot && folder != "vendor"
}

/// The line of the first loop that takes the address of a variable of its own, or has one in a closure.
fn kept_loop_variable(text: &str) -> Option<usize> {
    let (tokens, _) = tokens::split(text, &Language::Go.syntax().lexer);
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    let at =
        (0..words.len()).find(|&at| words[at] == "for" && keeps_its_variable(&words[at + 1..]))?;
    Some(tokens[at].line)
}

/// `words` follow a `for`, as `i, c := range s { ... }` does.
fn keeps_its_variable(words: &[&str]) -> bool {
    let count = words.iter().take_while(|word| is_word(word) || **word == ",").count();
    let (names, rest) = words.split_at(count);
    if !rest.starts_with(&[":", "="]) {
        return false;
    }
    let is_its_variable = |word: &&str| is_word(word) && *word != "_" && names.contains(word);
    let body = loop_body(rest);
    (0..body.len()).any(|at| match &body[at..] {
        ["func", closure @ ..] => {
            let (closure_body, _) = group(from_first(closure, &["{"]));
            closure_body.iter().any(is_its_variable)
        }
        // After an operand, or in `&&`, it is no address.
        [before, "&", name, ..] => {
            let is_operand =
                is_word(before) && *before != "return" || [")", "]", "&"].contains(before);
            !is_operand && is_its_variable(name)
        }
        _ => false,
    })
}

/// The words in the braces of the loop in whose head `words` start.
fn loop_body<'a, 'w>(words: &'a [&'w str]) -> &'a [&'w str] {
    let (mut inside, mut after) = group(from_first(words, &["{"]));
    // The braces of a literal, as in `range []int{1, 2}`, come before those of the body.
    while after.starts_with(&["{"]) {
        (inside, after) = group(after);
    }
    inside
}

/// As 22 of `1.22.3` or `go1.22rc2`.
fn minor(version: &str) -> Option<u32> {
    version.split_once("1.")?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
