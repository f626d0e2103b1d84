//! The languages that are taken, and how each is written.

mod heads;
mod javascript_literals;

mod c_family;
mod csharp;
mod go;
mod java;
mod javascript;
mod kotlin;
mod python;
pub(crate) mod rust;

use super::outline::Syntax;
use Language::{C, CSharp, Cpp, Go, Java, JavaScript, Kotlin, Python, Rust, TypeScript};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    Java,
    Cpp,
    C,
    JavaScript,
    TypeScript,
    Rust,
    Go,
    CSharp,
    Kotlin,
}

/// What a second function of the same name means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Redefinition {
    Replaces,
    Error,
    /// An error, unless the types of the parameters differ.
    Overloads,
}

impl Language {
    pub const ALL: [Self; 10] =
        [Python, Java, Cpp, C, JavaScript, TypeScript, Rust, Go, CSharp, Kotlin];

    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL.into_iter().find(|language| language.extensions().contains(&extension.as_str()))
    }

    /// `label` is that of a Markdown code block, in lower case.
    pub fn of_label(label: &str) -> Option<Self> {
        match label {
            "python" | "python3" | "python2" => Some(Python),
            "cplusplus" => Some(Cpp),
            "javascript" | "node" => Some(JavaScript),
            "typescript" => Some(TypeScript),
            "rust" => Some(Rust),
            "golang" => Some(Go),
            "csharp" | "c#" => Some(CSharp),
            "kotlin" => Some(Kotlin),
            _ => Self::ALL.into_iter().find(|language| language.extensions().contains(&label)),
        }
    }

    /// In lower case, the usual one first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Python => &["py", "py3"],
            Java => &["java"],
            Cpp => &["cpp", "cc", "cxx", "c++", "hpp", "h"],
            C => &["c"],
            JavaScript => &["js", "mjs", "cjs"],
            TypeScript => &["ts", "mts", "cts"],
            Rust => &["rs"],
            Go => &["go"],
            CSharp => &["cs"],
            Kotlin => &["kt"],
        }
    }

    pub fn syntax(self) -> &'static Syntax {
        match self {
            Python => &python::SYNTAX,
            Java => &java::SYNTAX,
            Cpp | C => &c_family::SYNTAX,
            JavaScript | TypeScript => &javascript::SYNTAX,
            Rust => &rust::SYNTAX,
            Go => &go::SYNTAX,
            CSharp => &csharp::SYNTAX,
            Kotlin => &kotlin::SYNTAX,
        }
    }

    pub fn redefinition(self) -> Redefinition {
        match self {
            Python | JavaScript | TypeScript => Redefinition::Replaces,
            C | Rust | Go => Redefinition::Error,
            Java | Cpp | CSharp | Kotlin => Redefinition::Overloads,
        }
    }

    pub fn is_compiled(self) -> bool {
        !matches!(self, Python | JavaScript | TypeScript)
    }
}
