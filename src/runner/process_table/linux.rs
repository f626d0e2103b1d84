//! The host's processes, from `/proc`.

use super::usage::Row;
use procfs::process::{Process, Stat, all_processes};
use std::ffi::OsStr;
use std::time::Duration;

pub fn list() -> Vec<Row> {
    let stats =
        all_processes().into_iter().flatten().filter_map(|process| process.ok()?.stat().ok());
    let row = |stat: Stat| {
        let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
        Row {
            id: stat.pid as u32,
            parent: stat.ppid as u32,
            group: stat.pgrp as u32,
            memory: stat.rss * procfs::page_size(),
            cpu: Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()),
        }
    };
    stats.filter(|stat| stat.state != 'Z').map(row).collect()
}

/// Whether any thread of the process runs, or waits for a core or the disk.
pub fn is_busy(id: u32) -> Option<bool> {
    let threads = Process::new(id as i32).and_then(|process| process.tasks());
    let mut stats = threads.into_iter().flatten().filter_map(|thread| thread.ok()?.stat().ok());
    Some(stats.any(|stat| matches!(stat.state, 'R' | 'D')))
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
