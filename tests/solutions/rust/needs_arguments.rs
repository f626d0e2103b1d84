// expect: error says='needs_arguments.rs:4: flip-game cannot call Solution.can_win'
struct Solution { pair: String }
impl Solution {
    fn can_win(&self, s: &str) -> bool { s.contains(&self.pair) }
}
