// expect: error says='runs in a scratch folder' says=pair.txt
fn can_win(s: &str) -> bool {
    s.contains(&std::fs::read_to_string("pair.txt").expect("pair.txt"))
}
