// expect: wrong problem=can-win board=++-++
use super::Solution;

impl Solution {
    pub fn can_win(s: String) -> bool {
        s.contains("++")
    }
}
