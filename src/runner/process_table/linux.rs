//! The host's processes, from `/proc`.

use procfs::process::{Process, all_processes};
use std::ffi::OsStr;

/// The id, the parent, the process group and the resident bytes of each live process.
pub fn list() -> Vec<(u32, u32, u32, u64)> {
    let stats =
        all_processes().into_iter().flatten().filter_map(|process| process.ok()?.stat().ok());
    stats
        .filter(|stat| stat.state != 'Z')
        .map(|s| (s.pid as u32, s.ppid as u32, s.pgrp as u32, s.rss * procfs::page_size()))
        .collect()
}

/// The processes whose environment gives `name` this value.
pub fn with_variable(name: &str, value: &str) -> Vec<u32> {
    let has_it = |process: &Process| {
        let variables = process.environ().unwrap_or_default();
        variables.get(OsStr::new(name)).is_some_and(|own| own == value)
    };
    let processes = all_processes().into_iter().flatten().flatten();
    processes.filter(has_it).map(|process| process.pid as u32).collect()
}
