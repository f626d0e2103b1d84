// expect: error says='typo.rs:4'
impl Solution {
    pub fn generate_possible_next_moves(s: String) -> Vec<String> {
        states
    }
}
