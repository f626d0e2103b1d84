//! The files nearby that a text imports. Rust and Go solutions are built alone, and have none.

use super::languages::Language;
use super::outline::Outline;
use super::tokens::{LITERAL, is_word, until};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub struct Import<'a> {
    /// With no link in it, so that two imports of one file are equal.
    pub file: PathBuf,
    /// In JavaScript, the name that it gives to what that file exports without one.
    pub alias: Option<&'a str>,
}

/// Only those that resolve to a file. `path` is that of the text.
pub fn of<'a>(path: &Path, outline: &Outline<'a>, language: Language) -> Vec<Import<'a>> {
    let Ok(path) = dunce::canonicalize(path) else { return Vec::new() };
    let home = path.parent().unwrap_or(&path);
    let import = |file| Import { file, alias: None };
    let in_any_root = |module: PathBuf| {
        let mut roots = home.ancestors().flat_map(|folder| [folder.into(), folder.join("src")]);
        roots.find_map(|root: PathBuf| resolve(&root.join(&module), language.extensions()))
    };
    let mut imports: Vec<Import> = match language {
        Language::Python => modules(outline).filter_map(in_any_root).map(import).collect(),
        Language::Java | Language::Kotlin | Language::CSharp => {
            // A class of the same package needs no import.
            let classes = outline.words.iter().filter(|word| word.starts_with(char::is_uppercase));
            let beside = |class| resolve(&home.join(class), language.extensions());
            let beside = BTreeSet::from_iter(classes).into_iter().filter_map(beside);
            modules(outline).filter_map(in_any_root).chain(beside).map(import).collect()
        }
        Language::C | Language::Cpp => {
            let headers = outline.text.lines().filter_map(included);
            headers.filter_map(|name| resolve(&home.join(name), &[])).map(import).collect()
        }
        Language::JavaScript | Language::TypeScript => required(home, outline),
        Language::Rust | Language::Go => Vec::new(),
    };
    imports.retain(|import| import.file != path);
    imports
}

/// The file at `path`, as it is or with one of `extensions`, or the one that stands for that folder.
fn resolve(path: &Path, extensions: &[&str]) -> Option<PathBuf> {
    let forms = extensions.iter().flat_map(|extension| {
        let mut extended = path.as_os_str().to_owned();
        extended.push(format!(".{extension}"));
        let inside = ["__init__", "index"].map(|stem| path.join(stem).with_extension(extension));
        [extended.into(), path.with_extension(extension)].into_iter().chain(inside)
    });
    let file = forms.chain([path.into()]).find(|file: &PathBuf| file.is_file())?;
    dunce::canonicalize(file).ok()
}

/// What `import a.b.c` and `from a.b import c` may mean: `a/b/c`, or a part of `a/b`.
fn modules(outline: &Outline) -> impl Iterator<Item = PathBuf> {
    let path_of = |words: &[&str]| -> PathBuf {
        until(words, &["as"]).iter().filter(|word| is_word(word) && **word != "static").collect()
    };
    let mut modules = BTreeSet::new();
    for line in outline.lines().filter(|line| matches!(line[0], "import" | "from")) {
        let from = until(line, &["import"]);
        let package = path_of(from.get(1..).unwrap_or_default());
        for name in line.get(from.len() + 1..).unwrap_or_default().split(|word| *word == ",") {
            let module = package.join(path_of(name));
            modules.extend([
                module.parent().map(PathBuf::from),
                Some(module),
                Some(package.clone()),
            ]);
        }
    }
    modules.into_iter().flatten().filter(|module| !module.as_os_str().is_empty())
}

/// The name in `#include "name"`.
fn included(line: &str) -> Option<&str> {
    let directive = line.trim_start().strip_prefix('#')?.trim_start();
    directive.strip_prefix("include")?.split('"').nth(1)
}

/// The relative paths after `from`, and in `require(...)` and `import(...)`.
fn required<'a>(home: &Path, outline: &Outline<'a>) -> Vec<Import<'a>> {
    let extensions =
        [Language::JavaScript, Language::TypeScript].map(Language::extensions).concat();
    let import = |at: usize| {
        let alias = match outline.words[..at] {
            [.., alias, "from"] | [.., alias, "=" | ":", "require", "("] => Some(alias),
            [.., "require" | "import", "("] => None,
            _ => return None,
        };
        let literal = outline.tokens[at];
        let name = outline.text[literal.start..literal.end].trim_matches(['"', '\'', '`']);
        let file = resolve(&home.join(name), &extensions).filter(|_| name.starts_with('.'))?;
        Some(Import { file, alias })
    };
    (0..outline.words.len()).filter(|&at| outline.words[at] == LITERAL).filter_map(import).collect()
}
