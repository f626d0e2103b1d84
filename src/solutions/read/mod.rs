//! From a text to facts about it: tokens, definitions, what they take, Markdown blocks.

pub mod source;

pub mod tokens;

pub mod names;

pub(super) mod foreign;

pub(crate) mod signature;

mod spans;

mod marks;

mod skips;

mod definition;

pub mod outline;

pub mod languages;

pub(super) mod bodies;

pub(super) mod heirs;

pub(super) mod slips;

pub mod markdown;
