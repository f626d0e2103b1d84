// expect: wrong board=++-++
struct Pair(&'static str);
impl Pair {
    fn new() -> Self { Self("++") }
}
struct Solution;
impl Solution {
    fn can_win(&self, s: &str) -> bool { s.contains(Pair::new().0) }
}
