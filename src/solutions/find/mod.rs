//! From folders to files, and from facts to one fate for each definition. Nothing is built or run.

pub mod request;

pub(crate) mod globs;

pub mod sieve;

mod mentions;

mod signs;

pub mod facts;

pub mod rules;

pub(crate) mod found;

mod walk;

pub mod file;

pub(crate) mod survey;
