//! A command as a candidate.
//!
//! **The problem.** We must fail a command that hangs, and pass one that is only slow, on a machine
//! that may be busy. The command is anybody's: it may hold its answers in a buffer, print without
//! end, leak memory, or leave children behind.
//!
//! **Why not the obvious way.** That is to write one board, and wait five seconds for one line. But a
//! command need not flush, so its answer may come only at the end of its input; and five seconds by
//! the wall clock may have gone to other programs.
//!
//! **The way taken.** A process is *started* on many boards at once, and its input is closed
//! (`process`). Its answers are judged as they come, and its limits are watched (`supervisor`). Time
//! is counted only while it computes or sleeps ([`usage`]). If it falls silent, the boards that it owes
//! are asked again in smaller *pieces*, at whose end it must exit and so flush, until one board is to
//! blame or none is ([`silence`]). [`brief`] does the like for boards that it may give up on. Our own
//! *drivers* flush each answer, and need no pieces. `command` puts these together.
//!
//! | limit | what it bounds | clock | when it is passed |
//! |---|---|---|---|
//! | timeout | one silence: the wait for the next answer, or for the exit | own time | a `timeout`; in a brief run, a stall |
//! | start-up | what the first answer of a start gets on top of the timeout | own time | the timeout begins |
//! | budget | all the answers of one brief run, or all the silences of one search for a buffer | own time | the rest are not asked; the search gives up |
//! | deadline | the whole candidate: the user's `--time` | the gate's | it is stopped |
//! | grace | how long it may go on once a campaign has had enough | the gate's | it is stopped |
//!
//! *Own time* is what the candidate computes or sleeps. *The gate's clock* is the wall clock, less any
//! time in which the gate itself was stopped (`clock`).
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

mod notes;

pub mod start;

mod supervisor;

pub mod silence;

pub mod brief;

pub(crate) mod command;

pub use process::Kind;
