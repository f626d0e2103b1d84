//! libFuzzer on raw bytes. A byte is a cell, and the bytes of `+` and `-` are themselves.

#![no_main]

#[path = "../planted.rs"]
#[expect(dead_code, reason = "the benchmark names the faults")]
mod planted;

use std::sync::{LazyLock, Mutex};

static FAULT: LazyLock<usize> = LazyLock::new(|| std::env::var("FAULT").unwrap().parse().unwrap());
static PAST: LazyLock<Mutex<planted::Past>> = LazyLock::new(Mutex::default);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let board: flip_game::Board = bytes.iter().map(|byte| byte & 2 != 0).collect();
    let states = planted::next_states(*FAULT, &mut PAST.lock().unwrap(), board.as_str());
    flip_game::assert_answer(&board, &states.expect("struck"));
});
