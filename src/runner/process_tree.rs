//! Every process of one candidate, even one that has left its process group.

use super::group::{self, Group};
use super::process_table;
use super::usage::{Look, Row};
use std::collections::HashSet;
use std::io;
use std::process::Command;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

/// A variable that marks a candidate's processes, since they inherit it.
const TAG: &str = "FLIP_GAME_CANDIDATE";

/// When it is dropped, none of the processes is left.
pub struct ProcessTree {
    tag: String,
}

impl ProcessTree {
    pub fn new() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        // The time tells this gate from an earlier one that had the same process id.
        let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let count = COUNT.fetch_add(1, Ordering::Relaxed);
        Self { tag: format!("{}-{now}-{count}", std::process::id()) }
    }

    /// Starts `command` once `connect` has given it its pipes.
    pub fn spawn<T>(
        &self,
        mut command: Command,
        connect: impl FnOnce(&mut Command) -> io::Result<T>,
    ) -> io::Result<(Group, T)> {
        // On macOS a pipe is made in two steps, and a process that another thread starts in
        // between would inherit it and hold it open.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        let pipes = connect(command.env(TAG, &self.tag))?;
        Ok((Group::spawn(command)?, pipes))
    }

    /// The group of `leader`, and all that descends from it.
    pub fn look(&self, leader: u32) -> Look {
        let processes = members(vec![leader]);
        Look { threads: process_table::threads(&processes), processes }
    }

    /// Kills what descends from `leader` or carries the tag, which killing the group would miss.
    pub fn kill_strays(&self, leader: Option<u32>) {
        if !group::CAN_BE_LEFT {
            return;
        }
        // A process may fork between the look and the kill, so look again until none is new.
        let mut killed = HashSet::new();
        for _ in 0..100 {
            let mut roots = process_table::with_variable(TAG, &self.tag);
            roots.extend(leader);
            let known = killed.len();
            for Row { id, .. } in members(roots) {
                if killed.insert(id) {
                    group::kill_stray(id);
                }
            }
            if killed.len() == known {
                break;
            }
        }
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.kill_strays(None);
    }
}

/// `roots`, their groups and their descendants.
fn members(roots: Vec<u32>) -> Vec<Row> {
    let mut ids: HashSet<u32> = roots.into_iter().collect();
    let mut others = process_table::list();
    let mut found = Vec::new();
    loop {
        let known = found.len();
        others.retain(|&row| {
            let belongs = [row.id, row.parent, row.group].iter().any(|link| ids.contains(link));
            if belongs {
                ids.insert(row.id);
                found.push(row);
            }
            !belongs
        });
        if found.len() == known {
            return found;
        }
    }
}
