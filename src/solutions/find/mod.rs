//! From folders to files, and from facts to one fate for each definition.

pub mod request;

pub mod code;

mod recognise;

pub mod fate;

pub(crate) mod globs;

pub mod sieve;

pub(crate) mod walk;
