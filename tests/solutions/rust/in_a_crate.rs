// expect: error says=assert_conforms
use crate::board::Board;

fn can_win(s: &str) -> bool { Board::new(s).wins() }
