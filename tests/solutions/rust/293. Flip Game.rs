// expect: pass
impl Solution {
    pub fn generate_possible_next_moves(s: String) -> Vec<String> {
        println!("{s} {:?}", HashSet::<char>::new());
        (1..s.len()).filter(|&i| &s[i - 1..=i] == "++").map(|i| format!("{}--{}", &s[..i - 1], &s[i + 1..])).collect()
    }
}
