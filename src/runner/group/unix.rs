//! A child at the head of a process group, which the terminal's Ctrl-C does not reach.

use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};

/// Whether a process can leave its group, and must then be sought in the process table.
pub const CAN_BE_LEFT: bool = true;

pub struct Group(Child);

impl Group {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        command.process_group(0).spawn().map(Self)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// The status of the leader, whatever the others do.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().ok().flatten()
    }

    pub fn kill(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn kill_stray(id: u32) {
    if let Some(pid) = Pid::from_raw(id as i32) {
        let _ = kill_process(pid, Signal::KILL);
    }
}
