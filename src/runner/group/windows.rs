//! A child in a job object, which the console's Ctrl-C does not reach.

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject};
use std::io;
use std::process::{Command, ExitStatus};

/// Whether a process can leave its group, and must then be sought in the process table.
pub const CAN_BE_LEFT: bool = false;

const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

pub struct Group(Box<dyn ChildWrapper>);

impl Group {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP)).wrap(JobObject).spawn().map(Self)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// The status of the leader, whatever the others do.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.0.inner_mut().try_wait().ok().flatten()
    }

    pub fn kill(&mut self) {
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
    }
}

pub fn kill_stray(_: u32) {}
