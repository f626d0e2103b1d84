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
        // Where a bracket is missing, a name that is no attribute may be a definition.
        (Relevance::Ours, "a.java", "x generatePossibleNextMoves(String s {"),
        (Relevance::None, "a.java", "x.generatePossibleNextMoves(s"),
        (Relevance::Ours, "a.py", "def canWin(s): pass\nclass A:\n def f(self): canWin(1)"),
        (Relevance::Ours, "a.py", "def canWin(s): pass\ndef main(): canWin(1)"),
    ];
    for (relevance, path, source) in files {
        assert_eq!(
            with_facts(path, "", source, |facts| facts.relevance),
            relevance,
            "{path}: {source}"
        );
    }
}

#[test]
fn an_import_lends_its_signs_to_a_file_that_has_one_other_than_cells() {
    let (can_win, cells, words) = ("def canWin(row): pass", "PLUS = '+'", "# Flip Game");
    let files = [
        (Relevance::Ours, can_win, "near", cells),
        (Relevance::Ours, can_win, "near", words),
        (Relevance::Ours, can_win, "p294", ""),
        (Relevance::Ours, words, "near", can_win),
        (Relevance::None, can_win, "near", can_win),
        (Relevance::None, cells, "p294", can_win),
        (Relevance::None, "", "p294", can_win),
    ];
    for (relevance, source, module, imported) in files {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().join("home");
        let (path, source) = (home.join("a.py"), format!("import {module}\n{source}"));
        std::fs::create_dir(&home).unwrap();
        std::fs::write(&path, &source).unwrap();
        std::fs::write(home.join(module).with_extension("py"), imported).unwrap();
        let found = with_facts(path.to_str().unwrap(), "", &source, |facts| facts.relevance);
        assert_eq!(found, relevance, "{source}\n{imported}");
    }
}
