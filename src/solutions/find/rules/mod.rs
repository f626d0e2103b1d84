//! The only place that gives a fate. `docs/repositories.md` has the same rules, as tables.

pub mod reason;

mod parts;

pub mod functions;

pub(super) mod subclasses;

pub(super) mod files;

pub mod claims;
