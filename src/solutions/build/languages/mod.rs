//! A folder for each language, with its toolchain and its driver.

mod attempts;
mod calling;
mod mirror;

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
