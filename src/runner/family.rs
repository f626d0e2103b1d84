//! Finds every process of a candidate, even one that has left its process group.
//!
//! A member is a process that inherited the family's tag in its environment, or a descendant of
//! the leader or of a member.

use std::collections::HashSet;
use std::ffi::OsString;
use std::sync::atomic::{AtomicU64, Ordering};
use sysinfo::{
    Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind,
};

pub const TAG: &str = "FLIP_GAME_CANDIDATE";

pub struct Family {
    pub tag: String,
}

impl Family {
    pub fn new() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        // The time tells this gate from an earlier one that had the same process id.
        let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        Self {
            tag: format!("{}-{now}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed)),
        }
    }

    /// Resident bytes, summed over the members.
    pub fn memory(&self, leader: Option<u32>) -> u64 {
        self.members(&snapshot(), leader).map(Process::memory).sum()
    }

    pub fn kill(&self, leader: Option<u32>) {
        // A member may fork between the look and the kill, so look again until none is new.
        let mut killed = HashSet::new();
        for _ in 0..100 {
            let system = snapshot();
            let new = self.members(&system, leader).filter(|member| killed.insert(member.pid()));
            if new.map(Process::kill).count() == 0 {
                break;
            }
        }
    }

    fn members<'a>(
        &self,
        system: &'a System,
        leader: Option<u32>,
    ) -> impl Iterator<Item = &'a Process> {
        let entry = OsString::from(format!("{TAG}={}", self.tag));
        let is_root = move |process: &Process| {
            Some(process.pid()) == leader.map(Pid::from_u32) || process.environ().contains(&entry)
        };
        system.processes().values().filter(move |&process| {
            let line =
                std::iter::successors(Some(process), |child| system.process(child.parent()?));
            process.status() != ProcessStatus::Zombie && line.take(256).any(&is_root)
        })
    }
}

fn snapshot() -> System {
    let wanted = ProcessRefreshKind::nothing()
        .without_tasks()
        .with_memory()
        .with_environ(UpdateKind::Always);
    let mut system = System::new();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    system
}
