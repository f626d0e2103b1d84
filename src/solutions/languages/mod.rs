//! A folder for each language.

mod c_family;
mod heads;
mod neighbours;

mod c;
mod cpp;
mod csharp;
pub mod go;
pub mod java;
mod javascript;
mod kotlin;
mod python;
mod rust;
mod typescript;

use super::language::Language;
use std::path::Path;

pub const ALL: &[Language] = &[
    python::LANGUAGE,
    java::LANGUAGE,
    cpp::LANGUAGE,
    c::LANGUAGE,
    javascript::LANGUAGE,
    typescript::LANGUAGE,
    rust::LANGUAGE,
    go::LANGUAGE,
    csharp::LANGUAGE,
    kotlin::LANGUAGE,
];

pub fn of_path(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    ALL.iter().find(|language| language.extensions.contains(&extension.as_str()))
}

/// `label` is that of a Markdown code block, in lower case.
pub fn of_label(label: &str) -> Option<&'static Language> {
    ALL.iter()
        .find(|language| language.extensions.contains(&label) || language.labels.contains(&label))
}
