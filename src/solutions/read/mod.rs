//! From a text to facts about it: tokens, definitions, signatures, calls, imports, Markdown blocks.

pub mod source;

pub mod tokens;

pub mod names;

pub(crate) mod signature;

mod cells;

mod spans;

mod definition;

pub mod outline;

pub mod languages;

pub(super) mod bodies;

pub(super) mod calls;

pub(super) mod imports;

pub mod markdown;

pub(super) mod foreign;
