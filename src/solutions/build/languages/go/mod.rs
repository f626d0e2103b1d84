//! Go. The solution is a package of its own, so it shares no name with the driver.
//!
//! The attempts are its whole package, and then just the neighbours that it needs. One that fails
//! gets the `Attempt::REMEDIES`.

mod module;

use super::attempts::{Remedy, with_remedies};
use super::calling::cannot_call;
use super::{mirror, neighbours};
use crate::solutions::build::build_dir::{BuildDir, PROGRAM};
use crate::solutions::build::edits::{blanked, lines_where};
use crate::solutions::build::tool::{Argv, Tool};
use crate::solutions::build::toolchain::{Call, Toolchain};
use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::{Definition, Outline};
use crate::solutions::read::signature::{Takes, Types, each_parameter, type_words};
use crate::solutions::read::source;
use crate::solutions::read::tokens::{self, is_word};
use module::{EMBED, MANIFEST, Module};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const GO: Tool = Tool { variable: "GO", names: &["go"], install: "Go 1.18 or later" };

// The folders and files that we add to the copy of the module.
const PACKAGE: &str = "flip_game_package";
const DRIVER: &str = "flip_game_driver";
const TEMPORARY: &str = "flip_game_temporary";
const SOLUTION: &str = "flip_game_solution.go";
const CALLS: &str = "flip_game_calls.go";

pub const TOOLCHAIN: Toolchain = Toolchain { env, additions: &[], build };

/// Statements that return its answer for the variable `flipGameBoard`.
fn call(words: &[&str], function: &Definition) -> String {
    let owner = &function.owner;
    let start = match owner.as_str() {
        "" => "return ".into(),
        _ => format!("var flipGameObject {owner}; return flipGameObject."),
    };
    let is_generic = words.get(function.name_at + 1) == Some(&"[");
    let argument = match each_parameter(&function.parameters).first() {
        // A type of the file's own, as in `type Board string`, needs a conversion.
        Some(board) if function.takes == Takes::Maybe && !is_generic => {
            format!("({})(flipGameBoard)", type_words(board, Types::AfterName).join(" "))
        }
        _ => "flipGameBoard".into(),
    };
    format!("{start}{}({argument})", function.name)
}

fn env(scratch: &Path) -> Vec<(&'static str, OsString)> {
    let fixed =
        [("GOTOOLCHAIN", "local"), ("GOPROXY", "off"), ("GOWORK", "off"), ("GO111MODULE", "on")];
    let mut variables = fixed.map(|(name, value)| (name, value.into())).to_vec();
    // Go ignores a `go.mod` that lies in the temporary folder itself.
    variables.extend(["TMPDIR", "TMP"].map(|name| (name, scratch.join(TEMPORARY).into())));
    if !has_a_place_for_the_cache() {
        variables.push(("GOCACHE", scratch.join("cache").into()));
        variables.push(("GOPATH", scratch.join("go").into()));
    }
    variables
}

/// Go builds nothing without a cache, which it keeps in the user's home unless it is told otherwise.
fn has_a_place_for_the_cache() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_home =
        std::env::var_os("HOME").is_some_and(|home| Path::new(&home).is_dir() && home != "/");
    has_home || ["GOCACHE", "XDG_CACHE_HOME", "LOCALAPPDATA"].into_iter().any(is_set)
}

const NO_LIBRARIES: &str = "Other modules are not supplied. Check this one through a small main \
                            package: flip-game check -- go run ./adapter";

/// The one thing in [`NEWER`] that is no package or function, as the advice calls it.
const RANGE: &str = "a range over a number";

/// What came into Go after 1.18, with the minor version that brought it.
const NEWER: [(u32, &[&str]); 3] = [
    (21, &["clear", "cmp", "log/slog", "maps", "max", "min", "slices"]),
    (22, &["math/rand/v2", RANGE]),
    (23, &["iter", "unique"]),
];

fn build(dir: &BuildDir, outline: &Outline, calls: &[Call]) -> Result<Argv, String> {
    let module = Module::write(dir)?;
    let builder = Builder { dir, outline, calls, module: &module };
    builder.write_driver()?;
    // In a module its whole package is what Go would build. But a folder may well hold many
    // solutions that were never meant to be built together.
    let whole =
        if module.is_the_users { neighbours::of_its_package(dir, outline) } else { Vec::new() };
    if whole.is_empty() || builder.with_neighbours(&whole).is_err() {
        neighbours::compile_in_package(dir, outline, None, missed, |needed| {
            builder.with_neighbours(needed)
        })
        .map_err(|error| explained(dir, calls, &error, module.compiler))?;
    }
    Ok(vec![dir.program()])
}

/// Go refuses an import that is missing or unused, and LeetCode does not.
#[derive(Clone)]
struct Attempt<'a> {
    builder: &'a Builder<'a>,
    text: String,
    /// Statements that are added after the package's name.
    imports: String,
}

impl Attempt<'_> {
    const REMEDIES: [Remedy<Self>; 2] = [Self::with_missing_imports, Self::without_unused_imports];

    fn with_missing_imports(&self, error: &str) -> Option<Self> {
        if !self.imports.is_empty() {
            return None;
        }
        let imports = missing_imports(self.builder.dir, &self.builder.outline.words, error).ok()?;
        (!imports.is_empty()).then(|| Self { imports, ..self.clone() })
    }

    fn without_unused_imports(&self, error: &str) -> Option<Self> {
        let unused = lines_where(&self.text, |line| is_an_unused_import(line, error));
        (!unused.is_empty()).then(|| Self { text: blanked(&self.text, unused), ..self.clone() })
    }
}

/// Whether the line is `import "sort"`, or `"sort"` in a list of imports, and Go calls that unused.
fn is_an_unused_import(line: &str, error: &str) -> bool {
    let path = line.trim_start_matches("import").trim();
    let is_quoted = path.starts_with('"') && path.len() > "\"\"".len();
    is_quoted
        && error.lines().any(|said| said.contains(path) && said.contains("imported and not used"))
}

struct Builder<'a> {
    dir: &'a BuildDir<'a>,
    outline: &'a Outline<'a>,
    calls: &'a [Call<'a>],
    module: &'a Module,
}

impl Builder<'_> {
    /// A folder of ours, with slashes. It lies where the user's does, to see `internal` packages.
    fn folder(&self, name: &str) -> String {
        format!("{}{name}", self.module.place)
    }

    fn write_driver(&self) -> Result<(), String> {
        let (driver, package) = (self.folder(DRIVER), self.folder(PACKAGE));
        self.dir.write(format!("{driver}/driver.go"), include_str!("driver.go"))?;
        let import = format!("import solution \"{}/{package}\"", self.module.name);
        let link = format!("package main\n{import}\nvar calls = solution.FlipGameCalls\n");
        let solution = format!("{package}/{}", name_of_copy(self.dir));
        self.dir.know_solution_as(solution.replace('/', std::path::MAIN_SEPARATOR_STR));
        self.dir.know_solution_as(solution);
        self.dir.write(format!("{driver}/{CALLS}"), &link)
    }

    /// The table by which the driver calls each function.
    fn table(&self) -> String {
        let mut rows = String::new();
        for (number, (function, _)) in self.calls.iter().enumerate() {
            let body = call(&self.outline.words, function);
            rows +=
                &format!("\"{number}\": func(flipGameBoard string) interface{{}} {{ {body} }},\n");
        }
        format!("var FlipGameCalls = map[string]func(string) interface{{}}{{\n{rows}}}\n")
    }

    /// Builds the solution in one package with these files.
    fn with_neighbours(&self, neighbours: &[PathBuf]) -> Result<(), String> {
        let (dir, package) = (self.dir, self.folder(PACKAGE));
        // The neighbours of the last attempt go.
        let _ = std::fs::remove_dir_all(dir.path(&package));
        dir.write(format!("{package}/{CALLS}"), &adapted(&self.table(), ""))?;
        let mut sources = vec![(dir.source.path.to_owned(), dir.source.text.to_owned())];
        for path in neighbours {
            let text = source::read(path).unwrap_or_default();
            let copy = Path::new(&package).join(path.file_name().unwrap_or_default());
            dir.write(copy, &adapted(&text, ""))?;
            sources.push((path.clone(), text));
        }
        if sources.iter().any(|(_, text)| text.contains(EMBED)) {
            // What it embeds is among the files beside it that are neither Go nor `go.mod`.
            mirror::data(dir, &dir.home(), Path::new(&package), MANIFEST)?;
        }
        let text = without_constraints(dir.source.text, self.module.compiler);
        let first = Attempt { builder: self, text, imports: String::new() };
        with_remedies(first, &Attempt::REMEDIES, |attempt| self.compile(attempt))?;
        self.module.refuse_loops_of_another_meaning(dir, &package, sources)
    }

    fn compile(&self, attempt: &Attempt) -> Result<(), String> {
        let package = self.folder(PACKAGE);
        let solution = format!("{package}/{}", name_of_copy(self.dir));
        self.dir.write(solution, &adapted(&attempt.text, &attempt.imports))?;
        let every_error = format!("-gcflags=./{package}=-e");
        let driver = format!("./{}", self.folder(DRIVER));
        let argv = GO.with(["build", "-buildvcs=false", &every_error, "-o", PROGRAM, &driver])?;
        self.dir.build(argv).map(drop)
    }
}

/// Go initialises a package's files in the order of their names, so the copy's starts with the file's.
fn name_of_copy(dir: &BuildDir) -> String {
    let stem = dir.source.path.file_stem().unwrap_or_default().to_string_lossy();
    let plain =
        stem.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or_default();
    // Go leaves out a file whose name starts with an underscore.
    match plain.trim_start_matches('_') {
        "" => SOLUTION.into(),
        start => format!("{start}-{SOLUTION}"),
    }
}

/// Blanks lines such as `//go:build ignore`, since `go run` builds a file that it is given whatever
/// they say. One that just names a version which the compiler has stays, since it is the version of
/// the file's language too.
fn without_constraints(text: &str, compiler: u32) -> String {
    let is_met = |line: &str| {
        let version = line.strip_prefix("//go:build go1.").and_then(|minor| minor.parse().ok());
        version.is_some_and(|minor: u32| minor <= compiler)
    };
    let is_constraint =
        |line: &str| line.starts_with("//go:build") || line.starts_with("// +build");
    blanked(text, lines_where(text, |line| is_constraint(line) && !is_met(line)))
}

/// The names that an error says are unknown: of a variable or a package, or else of a method.
fn missed(error: &str) -> Vec<&str> {
    let rests = error.split("undefined: ").skip(1).chain(error.split("field or method ").skip(1));
    rests.filter_map(|rest| rest.split([')', ',', '\n']).next()).collect()
}

/// The error without our own files, and with advice where the cause is not in the user's code.
fn explained(dir: &BuildDir, calls: &[Call], error: &str, compiler: u32) -> String {
    let is_ours = |line: &&str| line.contains(CALLS);
    let lines = error.lines().filter(|line| !line.starts_with("# "));
    let (ours, mut users): (Vec<&str>, Vec<&str>) = lines.partition(is_ours);
    // The first line is our own heading, and one that starts with a tab goes on from the line above it.
    if let Some((_, why)) = ours.first().and_then(|line| line.split_once(": "))
        && users.iter().skip(1).all(|line| line.starts_with('\t'))
    {
        return cannot_call(dir, calls, &why.replace("flipGameBoard", "board"));
    }
    let not_found = ["no required module", "is not in ", "cannot find "];
    let lacks_a_module = not_found.iter().any(|part| error.contains(part));
    let advice = version_needed(error, compiler).or(lacks_a_module.then(|| NO_LIBRARIES.into()));
    users.retain(|line| advice.is_none() || *line != neighbours::NOT_NEARBY);
    users.into_iter().chain(advice.as_deref()).collect::<Vec<_>>().join("\n")
}

/// Whether the error says that Go does not know this package, function or [`RANGE`].
fn is_unknown_to_go(name: &str, error: &str) -> bool {
    error.contains(&format!("package {name} is not in "))
        || error.lines().any(|line| line.ends_with(&format!("undefined: {name}")))
        || name == RANGE && error.contains("cannot range over") && error.contains("int)")
}

/// Advice, if the error is about something that a later Go has. It names the latest that is needed.
fn version_needed(error: &str, compiler: u32) -> Option<String> {
    for (needed, names) in NEWER.into_iter().rev().filter(|(needed, _)| compiler < *needed) {
        if let Some(name) = names.iter().find(|name| is_unknown_to_go(name, error)) {
            return Some(format!(
                "{name} needs Go 1.{needed} or later, and this is Go 1.{compiler}: \
                 install that, or set GO"
            ));
        }
    }
    None
}

/// An import for each undefined name that is used as a package, as `strings` is in `strings.Repeat`.
fn missing_imports(dir: &BuildDir, words: &[&str], error: &str) -> Result<String, String> {
    let selections = words
        .windows(3)
        .filter(|words| words[1] == "." && words[2].starts_with(char::is_uppercase));
    let missed = missed(error);
    let names: BTreeSet<_> =
        selections.map(|words| words[0]).filter(|name| missed.contains(name)).collect();
    if names.is_empty() {
        return Ok(String::new());
    }
    let library = dir.build(GO.with(["list", "std"])?)?;
    let paths = names.into_iter().filter_map(|name| standard_package(&library, name));
    Ok(paths.map(|path| format!("; import {path:?}")).collect())
}

/// The path of the package with this name in `library`, which has one path a line. Of namesakes such
/// as `rand`, that of `math` is meant, as on LeetCode, or else the shortest.
fn standard_package<'a>(library: &'a str, name: &str) -> Option<&'a str> {
    library
        .lines()
        .filter(|path| !path.split('/').any(|part| part == "internal" || part == "vendor"))
        .filter(|path| path.rsplit('/').next() == Some(name))
        .min_by_key(|path| (!path.starts_with("math/"), path.len()))
}

/// Puts the file in our package, with `imports`. A line directive keeps the columns of what follows.
pub fn adapted(source: &str, imports: &str) -> String {
    let (tokens, _) = tokens::split(source, &Language::Go.syntax().lexer);
    let mut text = source.to_owned();
    match tokens[..] {
        [keyword, name, ..] if keyword.text == "package" && is_word(name.text) => {
            let line_start = source[..name.end].rfind('\n').map_or(0, |at| at + 1);
            let column = name.end - line_start + 1;
            let header = format!("solution{imports}/*line :{}:{column}*/", name.line);
            text.replace_range(name.start..name.end, &header);
        }
        _ => text.insert_str(0, &format!("package solution{imports}; /*line :1:1*/")),
    }
    text
}
