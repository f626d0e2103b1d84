// expect: pass,wrong entry=Solution2.generate_possible_next_moves@13
use a_crate_of_the_editor::*;

// @lc code=start
struct Solution1;
impl Solution1 {
    fn generate_possible_next_moves(s: String) -> Vec<String> {
        (1..s.len()).filter(|&i| &s[i - 1..=i] == "++").map(|i| format!("{}--{}", &s[..i - 1], &s[i + 1..])).collect()
    }
}
struct Solution2;
impl Solution2 {
    fn generate_possible_next_moves(_: String) -> Vec<String> { vec![] }
}
// @lc code=end
