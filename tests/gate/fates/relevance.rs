//! How surely a text is about the game.

use super::*;
use flip_game::solutions::find::relevance::Relevance;

#[test]
fn a_file_is_ours_by_a_sure_sign_or_by_any_two() {
    let files = [
        (Relevance::Ours, "a.py", "def generatePosibleNextMoves(a, b): pass"),
        (Relevance::Ours, "a.py", "def canWin(s): pass"),
        (Relevance::Ours, "a.py", "class Solution:\n def canWin(self, row): pass"),
        (Relevance::Ours, "a.py", "def canWin(row): return row.split('-')"),
        (Relevance::Ours, "a.py", "def canWin(row): return row[0] == 43"),
        (Relevance::Ours, "a.py", "# Flip Game\ndef canWin(row): pass"),
        (Relevance::Ours, "a.py", "def flipGame(row): return '+'"),
        (Relevance::Ours, "294.py", "def canWin(row): pass"),
        (Relevance::Ours, "293 flip game.py", ""),
        (Relevance::Ours, "flip_game/src/deep/a.py", "PLUS = '+'"),
        (Relevance::Perhaps, "flip_game.py", "print('-' * 40, '---', '2020-01-01', 'a+b')"),
        (Relevance::Perhaps, "flip_game.js", "console.log('-'.repeat(40))"),
        (Relevance::Perhaps, "a.py", "STEP = '++'"),
        (Relevance::None, "a.py", "def canWin(row): pass"),
        (Relevance::None, "a.py", "def canWin2(s): pass"),
        (
            Relevance::None,
            "a.py",
            "class Solution:\n def f(self, n): return self.canWin(n)\n def canWin(self, n): pass",
        ),
        (Relevance::None, "flip_game/src/deep/a.py", "def canWin(row): pass"),
        (Relevance::None, "294.py", ""),
    ];
    for (relevance, path, source) in files {
        assert_eq!(
            with_facts(path, "", source, |facts| facts.relevance),
            relevance,
            "{path}: {source}"
        );
    }
}
