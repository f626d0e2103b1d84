// expect: crash says='the stack overflowed'
fn can_win(s: &str) -> bool {
    if let Some(at) = s.find('-') && at == 0 { std::hint::black_box(can_win(s)) ^ can_win(s) } else { false }
}
