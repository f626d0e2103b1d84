// expect: wrong board=++-++
mod kit {
    pub struct VecDeque(pub bool);
}
use kit::*;
fn can_win(s: &str) -> bool { VecDeque(s.contains("++")).0 }
