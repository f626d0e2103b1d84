//! The host's processes, from `/proc`.

use super::usage::{Row, Thread};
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

/// A process that has ended is listed until it is waited for, so its time is never out of sight.
pub fn list() -> Vec<Row> {
    numbered(Path::new("/proc")).filter_map(|(id, _)| row(id)).collect()
}

fn row(id: u32) -> Option<Row> {
    let stat = stat(Path::new(&format!("/proc/{id}")))?;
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
        childrens_faults: field(11)?,
    })
}

pub fn threads(processes: &[Row]) -> Option<Vec<Thread>> {
    let thread = |(id, folder): (u32, PathBuf)| {
        let is_runnable = stat(&folder)?.starts_with('R');
        let times = fs::read_to_string(folder.join("schedstat")).unwrap_or_default();
        let nanos = times.split(' ').nth(1).and_then(|nanos| nanos.parse().ok());
        Some(Thread { id, is_runnable, waited: Duration::from_nanos(nanos.unwrap_or(0)) })
    };
    let tasks = |row: &Row| numbered(Path::new(&format!("/proc/{}/task", row.id)));
    Some(processes.iter().flat_map(tasks).filter_map(thread).collect())
}

/// Its resident bytes, with a page that n processes share counted as one n-th. This is slow to read.
pub fn share_of_memory(process: &Row) -> u64 {
    let proportional = || {
        let totals = fs::read_to_string(format!("/proc/{}/smaps_rollup", process.id)).ok()?;
        let kib = totals.lines().find_map(|line| line.strip_prefix("Pss:")?.strip_suffix("kB"))?;
        kib.trim().parse::<u64>().ok().map(|kib| kib << 10)
    };
    // The file cannot be read if the process has ended since, or forbids it.
    let whole = || Some(row(process.id)?.memory);
    proportional().or_else(whole).unwrap_or(0)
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
