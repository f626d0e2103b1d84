//! The options that choose solutions, and the verdicts that they lead to.

use crate::command_line::{BINARY, includes};
use serde_json::{Value, json};
use std::fs;
use std::process::Command;
use std::sync::LazyLock;

/// The interpreter itself, since a version manager's stand-in for it is slow to start.
static PYTHON: LazyLock<Option<String>> = LazyLock::new(|| {
    let output = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    Some(String::from_utf8(output.ok()?.stdout).ok()?.trim().into())
});

const STATES: &str = "[s[:i] + '--' + s[i + 2:] for i in range(len(s)) if s[i:i + 2] == '++']";
const WINS: &str = "(lambda f: f(f, s))(lambda f, s: any(not f(f, t) for t in STATES))";

const RIGHT: (&str, &str) = ("right.py", "def canWin(s): return WINS");

/// The exit code and the JSON report. `STATES` and `WINS` in a file are right answers about `s`.
fn check(files: &[(&str, &str)], options: &str) -> (i32, Value) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text.replace("WINS", WINS).replace("STATES", STATES)).unwrap();
    }
    let mut gate = assert_cmd::Command::new(BINARY);
    gate.args(["check", "--format=json", "--max-len=5", "--shrink-time=0"]);
    gate.envs(PYTHON.as_ref().map(|python| ("PYTHON", python)));
    let output = gate.args(options.split(' ')).current_dir(&folder).output().unwrap();
    (output.status.code().unwrap(), serde_json::from_slice(&output.stdout).unwrap())
}

#[test]
fn the_list_has_a_fate_for_each_function_and_file() {
    let source = "fn can_win(s: &str) -> bool { walk(s) }\nfn walk(_: &str) -> bool { loop {} }\n\
                  fn mine(s: &str) -> bool { s == \"++\" }\nfn add(a: u8, b: u8) -> u8 { a + b }";
    let files = [("a.rs", source), ("b.rs", source), ("c.rs", "fn main() {}")];
    let (code, report) = check(&files, ". --list --strict --exclude=b.rs");
    let released = [
        json!({ "path": "./a.rs", "line": 1, "fate": "checked" }),
        json!({ "path": "./a.rs", "line": 2, "fate": "helper" }),
        json!({ "path": "./a.rs", "line": 3, "fate": "unchecked" }),
        json!({ "path": "./a.rs", "line": 4, "fate": "other" }),
        json!({ "path": "./b.rs", "line": null, "fate": "excluded" }),
        json!({ "path": "./c.rs", "line": null, "fate": "other" }),
    ];
    let listed = report["listed"].as_array().unwrap();
    assert_eq!((code, listed.len()), (0, released.len()), "{report:#}");
    for (row, released) in listed.iter().zip(&released) {
        assert!(includes(row, released) && row["message"].is_string(), "{row}");
    }
    assert!(includes(&report, &json!({ "version": 1, "results": [] })), "{report:#}");
    assert_eq!(report["skipped"][0]["reason"], "unchecked");
}

/// The files, the options, the exit code, and each verdict with its entry.
type Case = (&'static [(&'static str, &'static str)], &'static str, i32, &'static str);

#[rustfmt::skip]
const FOLDERS: &[Case] = &[
    (&[RIGHT], ". --all --strict", 0, "pass canWin"),
    (&[("a.txt", "")], ".", 2, ""),
    (&[("a.py", "class Solution:\n def generate_possible_next_moves(self, s): return STATES\n def canWin(self, s): return WINS")], "a.py", 0, "pass Solution.generate_possible_next_moves, pass Solution.canWin"),
    (&[("a.py", "def can_win_memo(s): return WINS"), ("b.py", "def flipGame(s): return STATES")], ". --strict", 0, "pass can_win_memo, pass flipGame"),
    (&[("a.py", "def canWin(s): return WINS\ncanWin = cache(canWin)")], ". --strict", 0, "pass canWin"),
    (&[("a.py", "def canWin(s): return WINS\ndef generatePossibleNextMoves(s): return []")], ". --problem=can-win --strict", 0, "pass canWin"),
    (&[("a.md", "```python\ndef canWin(s): return WINS\n```")], ". --all --strict", 0, "pass canWin"),
    (&[("294/solution.py", "def f(s): return int(WINS)\ndef main(): print(f('++'))")], ". --strict", 0, "pass f"),
    (&[("a/hw.py", "def mine(s): return STATES"), ("b/hw.py", "def mine(s): return []")], ". --every-file", 1, "pass mine, wrong mine"),
    (&[("a.py", "def f(s): return STATES\ndef g(s): return WINS")], ". --entry=f --entry=g --strict", 0, "pass f, pass g"),
    (&[("a.py", "def f(s): return STATES")], ". --entry=f --entry=g", 2, "pass f"),
    (&[("a.py", "def canWin(s): return 0\ndef canWin(s): return WINS")], "a.py --entry=canWin@2", 0, "pass canWin"),
    (&[RIGHT, ("old/a.py", "def canWin(s): return '+' in s")], ". --known-failure=old", 0, "wrong canWin, pass canWin"),
    (&[RIGHT, ("old/a.py", "def canWin(s): return '+' in s")], ". --exclude=old --strict", 0, "pass canWin"),
    (&[RIGHT, ("dice.py", "def canWin(rolls): return 6 in rolls")], ".", 0, "pass canWin"),
    (&[RIGHT, ("dice.py", "def canWin(rolls): return 6 in rolls")], ". --strict", 2, "pass canWin"),
    (&[RIGHT, ("293.py", "print(input().replace('++', '--'))")], ". --strict", 2, "pass canWin"),
];

#[test]
#[ignore = "needs Python: .ci/run runs it"]
fn folders_keep_their_verdicts() {
    for (files, options, code, verdicts) in FOLDERS {
        let (found, report) = check(files, options);
        let results = report["results"].as_array().unwrap().iter();
        let text = |value: &Value| value.as_str().unwrap_or("-").to_owned();
        let results: Vec<_> = results
            .map(|row| format!("{} {}", text(&row["verdict"]), text(&row["entry"])))
            .collect();
        assert_eq!((found, &*results.join(", ")), (*code, *verdicts), "{files:?}: {report:#}");
    }
}
