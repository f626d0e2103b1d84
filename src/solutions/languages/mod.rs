//! A folder for each language.

pub mod c;
pub mod c_family;
pub mod cpp;
pub mod go;
pub mod java;
pub mod javascript;
pub mod python;
pub mod rust;
pub mod typescript;
