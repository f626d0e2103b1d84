//! The host's processes, from sysinfo. On Linux that crate raises the limit on open files, which
//! candidates would inherit, so it serves only the other systems.

use super::usage::{Row, Thread};
use std::ffi::OsString;
use std::time::Duration;
use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};

/// Groups are not known here, so each process stands for its own.
pub fn list() -> Vec<Row> {
    let system = read(ProcessRefreshKind::nothing().with_memory().with_cpu());
    let live = system.processes().values().filter(|p| p.status() != ProcessStatus::Zombie);
    live.map(|process| {
        // Windows keeps the id of a dead parent, and may have given it to a newer process.
        let is_older = |parent: &Pid| {
            system
                .process(*parent)
                .is_some_and(|parent| parent.start_time() <= process.start_time())
        };
        let id = process.pid().as_u32();
        let parent = process.parent().filter(is_older);
        let cpu = Duration::from_millis(process.accumulated_cpu_time());
        let parent = parent.map_or(0, Pid::as_u32);
        Row { id, parent, group: id, memory: process.memory(), cpu, childrens_faults: 0 }
    })
    .collect()
}

/// These systems do not say whether a thread waits for a core.
pub fn threads(_: &[Row]) -> Option<Vec<Thread>> {
    None
}

/// Nor do they say which pages are shared.
pub fn share_of_memory(process: &Row) -> u64 {
    process.memory
}

/// The processes whose environment gives `name` this value.
pub fn with_variable(name: &str, value: &str) -> Vec<u32> {
    let entry = OsString::from(format!("{name}={value}"));
    let system = read(ProcessRefreshKind::nothing().with_environ(UpdateKind::Always));
    let found = system.processes().values().filter(|process| process.environ().contains(&entry));
    found.map(|process| process.pid().as_u32()).collect()
}

fn read(wanted: ProcessRefreshKind) -> System {
    let mut system = System::new();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted.without_tasks());
    system
}
