// expect: error says='unclosed.rs:3:' says='unclosed delimiter'
fn can_win(s: &str) -> bool {
    s.contains("++")
