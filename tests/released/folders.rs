//! Folders of right solutions that were green at 8788e31, with the function that was checked.

use crate::command_line::BINARY;
use serde_json::Value;
use std::fs;

/// `STATES` and `WINS` in a file stand for these right answers about `s`.
const PYTHON: [&str; 2] = [
    "[s[:i] + '--' + s[i + 2:] for i in range(len(s)) if s[i:i + 2] == '++']",
    "(lambda f: f(f, s))(lambda f, s: any(not f(f, t) for t in STATES))",
];
const JAVASCRIPT: [&str; 2] = [
    "[...s].flatMap((_, i) => s.startsWith('++', i) ? [s.slice(0, i) + '--' + s.slice(i + 2)] : [])",
    "((f) => f(f, s))((f, s) => STATES.some((t) => !f(f, t)))",
];
const RUST: [&str; 2] = [
    r#"(1..s.len()).filter(|&i| &s[i - 1..=i] == "++").map(|i| [&s[..i - 1], "--", &s[i + 1..]].concat()).collect::<Vec<_>>()"#,
    "{ fn w(s: &str) -> bool { STATES.iter().any(|t| !w(t)) } w(&s) }",
];
const CPP: [&str; 2] = ["", r#"(s.find("++") != string::npos)"#];

/// The files, the options, and the entries that pass.
type Case = (&'static [(&'static str, &'static str)], &'static str, &'static str);

fn stay_green(tool: &str, [states, wins]: [&str; 2], cases: &[Case]) {
    if std::env::var_os("FLIP_GAME_TEST_ONLY_RUST").is_some() && tool != "rustc" {
        return;
    }
    if which::which(tool).is_err() {
        assert!(std::env::var_os("CI").is_none(), "CI must have {tool}");
        return eprintln!("left out, because {tool} is not on PATH");
    }
    for (files, options, entries) in cases {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in *files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text.replace("WINS", wins).replace("STATES", states)).unwrap();
        }
        let mut gate = assert_cmd::Command::new(BINARY);
        gate.args(["check", "--format=json", "--max-len=4"]).args(options.split(' '));
        let output = gate.current_dir(&folder).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        let results = report["results"].as_array().unwrap().iter();
        let checked: Vec<_> = results.filter_map(|result| result["entry"].as_str()).collect();
        let found = (output.status.code(), checked.join(" "));
        assert_eq!(found, (Some(0), entries.to_string()), "{files:?}: {report:#}");
    }
}

const RIGHT: (&str, &str) = ("right.py", "def canWin(s): return WINS");

#[rustfmt::skip]
#[test]
fn python() {
    stay_green("python3", PYTHON, &[
        (&[("a.py", "def generatePosibleNextMoves(s): return STATES")], ". --strict", "generatePosibleNextMoves"),
        (&[("a.py", "def can_win_memo(s): return WINS")], ". --strict", "can_win_memo"),
        (&[("a.py", "def flipGame(s): return STATES")], ". --strict", "flipGame"),
        (&[("293.py", "def f(s): return STATES\ndef main(): print(f('++'))")], ". --strict", "f"),
        (&[("294/solution.py", "def f(s): return int(WINS)")], ". --strict", "f"),
        (&[("a.py", "def f(s): return WINS")], "a.py --problem=can-win --strict", "f"),
        (&[("a.py", "def f(s): return STATES")], ". --entry=f --strict", "f"),
        (&[("a.py", "def canWin(s): return WINS\ncanWin = cache(canWin)")], ". --all --strict", "canWin"),
        (&[("a.py", "def canWin(s): return WINS\ndef generatePossibleNextMoves(s): return []")], ". --problem=can-win --strict", "canWin"),
        (&[("a.py", "class Solution: pass\nSolution.canWin = lambda self, s: WINS")], ". --strict", "Solution.canWin"),
        (&[("a.py", "def next_states(runs): return [runs[0] + 1]\ndef canWin(s): return next_states([1]) and WINS")], ". --strict", "canWin"),
        (&[("a.py", "from b import wins\ndef canWin(row): return wins(row)"), ("b.py", "def wins(s): return WINS")], ". --strict", "canWin"),
        (&[RIGHT, ("b.py", "def canWin(s, memo): return WINS")], ".", "canWin"),
        (&[RIGHT, ("b.py", "can_win = len('++') > 1")], ". --strict", "canWin"),
        (&[RIGHT, ("flip-game/utils.py", "def is_board(s): return set(s) <= {'+', '-'}")], ".", "canWin"),
        (&[RIGHT, ("292.py", "class Solution:\n def canWinNim(self, n): return n % 4")], ". --strict", "canWin"),
        (&[RIGHT, ("1025.py", "class Solution:\n def divisorGame(self, n): return self.canWin(n)\n def canWin(self, n): return n % 2")], ".", "canWin"),
        (&[RIGHT, ("test_flip_game.py", "def slow(s): return '++' in s\ndef test_it(): assert slow('++')")], ". --strict", "canWin"),
        (&[RIGHT, ("a.md", "```python\ndef canWin(s): return WINS\n```")], ". --all --strict", "canWin canWin"),
        (&[RIGHT, ("old/a.py", "def canWin(s): return '+' in s")], ". --known-failure=old", "canWin canWin"),
        (&[RIGHT, ("old/a.py", "def canWin(s): return '+' in s")], ". --exclude=old --strict", "canWin"),
    ]);
}

#[rustfmt::skip]
#[test]
fn javascript() {
    stay_green("node", JAVASCRIPT, &[
        (&[("a.js", "function Game() {}\nGame.prototype.canWin = function (s) { return WINS; };")], ". --strict", "Game.canWin"),
        (&[("a.js", "const game = { canWin(s) { return WINS; } };")], ". --strict", "game.canWin"),
        (&[("a.js", "module.exports = { canWin: (s) => WINS };")], ". --strict", "canWin"),
        (&[("a.js", "(function () { function canWin(s) { return WINS; }\nexports.canWin = canWin; })();")], ". --strict", "canWin"),
        (&[("a.js", "function canWin(s) { return WINS; }\nmodule.exports = { canWin: canWin };")], ". --strict", "canWin"),
        (&[("293.js", "const f = (s) => STATES;\nconsole.log(f(process.title));")], ". --strict", "f"),
    ]);
}

#[rustfmt::skip]
#[test]
fn rust() {
    stay_green("rustc", RUST, &[
        (&[("a.rs", "mod m { pub struct S; impl S { pub fn can_win(&self, s: &str) -> bool { WINS } } }")], ". --strict", "m.S.can_win"),
        (&[("294.rs", "fn f(s: String) -> bool { WINS }"), ("b.rs", "use crate::Grid;\nfn can_win(grid: &Grid) -> bool { true }")], ".", "f"),
    ]);
}

#[rustfmt::skip]
#[test]
fn cpp() {
    stay_green("c++", CPP, &[
        (&[("a.cpp", "namespace n { struct S { bool canWin(string s); }; }\nbool n::S::canWin(string s) { return WINS; }")], ". --strict", "n.S.canWin"),
        (&[("a.cpp", "#ifdef OLD\nbool canWin(string s) { return WINS; }\n#else\nbool canWin(string s) { return WINS; }\n#endif")], ".", "canWin"),
    ]);
}

#[rustfmt::skip]
#[test]
fn python_with_odd_heads_and_helpers() {
    stay_green("python3", PYTHON, &[
        (&[("a.py", "def canWin(s: Optional[str], memo: Dict[str, bool] = {}) -> bool: return WINS")], ". --strict", "canWin"),
        (&[("a.py", "def canWin(s: Union[str, List[str]]): return WINS")], ". --strict", "canWin"),
        (&[("a.py", "def canWin(s: Sequence[str]): return WINS")], ". --strict", "canWin"),
        (&[("a.py", "class Solution:\n def canWin(*both):\n  s = both[1]\n  return WINS")], ". --strict", "Solution.canWin"),
        (&[("a.py", "def same(f):\n def inner(s): return f(s)\n return inner\n@same\ndef canWin(s): return WINS")], ". --strict", "canWin"),
        (&[("a.py", "def mex(seen): return 1\nG = [0]\nfor n in range(9):\n G.append(mex(G))\ndef canWin(s): return G[1] and WINS")], ". --strict", "canWin"),
        (&[("a.py", "class Solution:\n def __init__(self): self.one = self.mex([])\n def mex(self, seen): return 1\n def __eq__(self, other): return True\n def canWin(self, s): return WINS")], ". --strict", "Solution.canWin"),
    ]);
}
