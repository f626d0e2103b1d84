//! From a text to facts about it: tokens, definitions, signatures, calls, Markdown blocks.

pub mod source;

pub mod tokens;

pub mod names;

pub mod signature;

mod spans;

pub mod outline;

pub mod languages;

pub(super) mod calls;

pub mod markdown;

pub(super) mod foreign;
