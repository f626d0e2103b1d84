// expect: pass,wrong
type Row<'a> = &'a str;
impl super::Solution {
    pub fn generate_possible_next_moves<S>(s: S,) -> Vec<String> where S: Into<String> {
        let s = s.into();
        (1..s.len()).filter(|&i| &s[i - 1..=i] == "++").map(|i| format!("{}--{}", &s[..i - 1], &s[i + 1..])).collect()
    }
}
fn can_win(row: Row) -> bool { row.contains("++") }
