// expect: crash says='in_the_library.rs:3' says=overflow
fn can_win(s: &str) -> bool {
    s.bytes().chain([255]).sum::<u8>() == b'+'
}
