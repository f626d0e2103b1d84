//! What a crash is taken to mean.

use crate::boards;
use flip_game::gate::candidate::{Cause, Failure};
use flip_game::runner::crash::explained;

fn is_out_of_memory(stderr: &str) -> bool {
    let crash = Failure::on_last(Cause::Crash, &boards("++"), "exited".into());
    explained(Failure { stderr: stderr.into(), ..crash }, None, None).cause == Cause::Memory
}

#[test]
fn only_a_runtimes_own_words_mean_that_memory_ran_out() {
    for said in [
        "Traceback (most recent call last):\n  File \"a.py\", line 1\nMemoryError\n",
        "memory allocation of 4096 bytes failed\nnote: run with `RUST_BACKTRACE=1`\n",
        "java.lang.OutOfMemoryError: Java heap space",
    ] {
        assert!(is_out_of_memory(said), "{said}");
    }
    for said in [
        "RuntimeError: the slot table is out of memory",
        "MemoryError\nIndexError: list index out of range\n",
        "panicked at a.rs:1:1: memory allocation of 8 bytes failed",
        "caught java.lang.OutOfMemoryError, and went on",
    ] {
        assert!(!is_out_of_memory(said), "{said}");
    }
}
