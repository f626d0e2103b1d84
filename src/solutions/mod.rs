//! From paths to commands, in three stages with no way back. Nothing is built or run until every
//! definition has its fate.
//!
//! A module imports only those above it, here and in each stage.

pub mod read;

pub mod find;

pub mod build;
