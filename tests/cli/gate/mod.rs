//! `check` and `fuzz` on real processes.

#[path = "../../candidates/wrong.rs"]
#[expect(dead_code, reason = "the solutions run in the test program")]
mod wrong;

mod action;
mod ci;
mod commands;
mod finding;
mod folders;
mod fuzz;
mod only_reads;
mod options;
mod reports;
mod repository;
mod signals;
mod toolchains;
mod unruly;
mod users_files;

use crate::support::gate::*;
use crate::support::*;
use serde_json::Value;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Once};
use std::time::Duration;

fn spawn(args: &[&str]) -> Child {
    // The tests may have been started with signals ignored, and a child inherits that. It does
    // not inherit a handler.
    static DEFAULT_SIGNALS: Once = Once::new();
    DEFAULT_SIGNALS.call_once(|| {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT};
        for signal in [SIGHUP, SIGINT, SIGQUIT] {
            signal_hook::flag::register_conditional_default(signal, Arc::new(true.into())).unwrap();
        }
    });
    Command::new(BINARY).args(args).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn send(child: &Child, signal: &str) {
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn interrupt(child: Child, signal: &str) -> Ran {
    send(&child, signal);
    child.wait_with_output().unwrap().into()
}
