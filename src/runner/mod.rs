//! A command as a candidate: processes, the protocol, limits, and what silence means.
//!
//! A module imports only those above it.

pub(crate) mod clock;

pub(crate) mod signals;

mod capture;

pub mod usage;

#[cfg_attr(target_os = "linux", path = "process_table/linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "process_table/other.rs")]
mod process_table;

#[cfg_attr(unix, path = "group/unix.rs")]
#[cfg_attr(windows, path = "group/windows.rs")]
mod group;

mod process_tree;

mod exchange;

pub(crate) mod process;

pub mod protocol;

pub mod crash;

pub mod start;

mod supervisor;

pub mod silence;

pub mod brief;

pub(crate) mod command;

pub use process::Kind;
