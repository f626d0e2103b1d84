//! A folder for each language, with its toolchain and its driver.

mod calling;

mod c_family;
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

use super::toolchain::Toolchain;
use crate::solutions::read::languages::Language;

pub fn toolchain(language: Language) -> &'static Toolchain {
    match language {
        Language::Python => &python::TOOLCHAIN,
        Language::Java => &java::TOOLCHAIN,
        Language::Cpp => &cpp::TOOLCHAIN,
        Language::C => &c::TOOLCHAIN,
        Language::JavaScript => &javascript::TOOLCHAIN,
        Language::TypeScript => &typescript::TOOLCHAIN,
        Language::Rust => &rust::TOOLCHAIN,
        Language::Go => &go::TOOLCHAIN,
        Language::CSharp => &csharp::TOOLCHAIN,
        Language::Kotlin => &kotlin::TOOLCHAIN,
    }
}

/// For each language that may be left unchecked for want of a tool, and lacks it: what to install.
pub fn missing_tools() -> Vec<(Language, String)> {
    let missing = |language| {
        let tools = toolchain(language).optional_tools;
        tools.iter().find_map(|tool| tool.find().err()).map(|advice| (language, advice))
    };
    Language::ALL.into_iter().filter_map(missing).collect()
}
