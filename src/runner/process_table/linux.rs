//! The host's processes, from `/proc`.

use super::usage::Row;
use rustix::param::{clock_ticks_per_second, page_size};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The entries of a folder that are named by a number, with that number.
fn numbered(folder: &Path) -> impl Iterator<Item = (u32, PathBuf)> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Some((entry.file_name().to_str()?.parse().ok()?, entry.path())))
}

/// The `stat` of a process or a thread from its third field on. The second is a name of any bytes.
fn stat(folder: &Path) -> Option<String> {
    let bytes = fs::read(folder.join("stat")).ok()?;
    let name_end = bytes.iter().rposition(|&byte| byte == b')')?;
    Some(String::from_utf8_lossy(&bytes[name_end + 1..]).trim().into())
}

pub fn list() -> Vec<Row> {
    let row = |(id, folder): (u32, PathBuf)| {
        let stat = stat(&folder).filter(|stat| !stat.starts_with('Z'))?;
        let fields: Vec<&str> = stat.split(' ').collect();
        // By its number in proc_pid_stat(5).
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks: u64 = (14..=17).filter_map(field).sum();
        Some(Row {
            id,
            parent: field(4)? as u32,
            group: field(5)? as u32,
            memory: field(24)? * page_size() as u64,
            cpu: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
        })
    };
    numbered(Path::new("/proc")).filter_map(row).collect()
}

/// Whether any thread of the process runs, or waits for a core or the disk.
pub fn is_busy(id: u32) -> Option<bool> {
    let threads = numbered(Path::new(&format!("/proc/{id}/task")));
    Some(threads.filter_map(|(_, folder)| stat(&folder)).any(|stat| stat.starts_with(['R', 'D'])))
}

/// The processes whose environment gives `name` this value.
pub fn with_variable(name: &str, value: &str) -> Vec<u32> {
    let wanted = format!("{name}={value}");
    let has_it = |(_, folder): &(u32, PathBuf)| {
        let variables = fs::read(folder.join("environ")).unwrap_or_default();
        variables.split(|&byte| byte == 0).any(|variable| variable == wanted.as_bytes())
    };
    numbered(Path::new("/proc")).filter(has_it).map(|(id, _)| id).collect()
}
