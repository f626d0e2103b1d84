#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| flip_game_fuzz::large(data));
