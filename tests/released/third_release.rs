//! The flags, fields and verdicts that c5a832d added, as a user sees them.

use crate::command_line::{BINARY, includes, run};
use serde_json::{Value, json};
use std::fs;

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

#[test]
fn the_json_report_keeps_its_fields() {
    let (_, report) = run("check --format json --problem can-win --max-len 4 -- SELF can-win", b"");
    let report: Value = serde_json::from_str(&report).unwrap();
    let coverage = &report["results"][0]["coverage"];
    assert_eq!((&report["errors"], &coverage["longest_run"]), (&json!([]), &json!(4)));
    let harder = &coverage["harder"];
    assert!(harder["answered"].is_u64() && harder["total"].is_u64(), "{harder}");
    assert_eq!(harder.get("first_unanswered"), Some(&Value::Null));

    let (code, report) = check(&[("a.txt", "")], ".");
    assert!(code == 2 && report["errors"][0].is_string(), "{report:#}");
}

/// The files, the options, the exit code, and each verdict with its entry.
type Case = (&'static [(&'static str, &'static str)], &'static str, i32, &'static str);

#[rustfmt::skip]
const FOLDERS: &[Case] = &[
    (&[("a/hw.py", "def mine(s): return STATES"), ("b/hw.py", "def mine(s): return []")], ". --every-file", 1, "pass mine, wrong mine"),
    (&[("a.py", "def f(s): return STATES\ndef g(s): return WINS")], ". --entry=f --entry=g --strict", 0, "pass f, pass g"),
    (&[("a.py", "def f(s): return STATES")], ". --entry=f --entry=g", 2, "pass f"),
    (&[("flip_game.py", "def after(s): return STATES\ndef good(s): return not all(map(good, after(s)))")], ". --strict", 0, "pass good"),
    (&[("a.py", "def after(s): return STATES\ndef good(s): return not all(map(good, after(s)))")], "a.py --problem=next-states", 0, "pass after"),
    (&[("a.py", "def moves(s): return '++' in s\ndef good(s): return moves(s) and WINS")], "a.py --problem=can-win --strict", 0, "pass good"),
    (&[("flip_game/board.py", "def next_states(s): return STATES")], ". --strict", 0, "pass next_states"),
    (&[("a.py", "def next_states(s): return [s.replace('++', '--')]\ndef can_win(s): return next_states(s) and WINS")], ".", 1, "wrong next_states, pass can_win"),
    (&[("a.py", "def next_states(t): return [t + ('+',)]\ndef can_win(s): return next_states(()) and WINS")], ". --strict", 0, "pass can_win"),
    (&[("flip_game/__init__.py", "from .walk import walk as generate_possible_next_moves"), ("flip_game/walk.py", "def walk(s): return STATES")], ". --strict", 0, "pass generate_possible_next_moves"),
    (&[("294.py", "def solve(s): return WINS\ncan_win = solve('++++')")], ". --strict", 0, "pass solve"),
    (&[("a.py", "def canWin(s): return WINS\nlongest = max(['++'], key=lambda s: len(s))")], ". --strict", 0, "pass canWin"),
    (&[("293.py", "def first(s): return []\ndef second(s): return STATES")], ".", 1, "wrong first, pass second"),
    (&[("293.py", "def moves(s): return STATES\ndef is_plus(cell): return cell == '+'")], ".", 0, "pass moves"),
    (&[("293.py", "def moves(s): return STATES\ndef wins(s): return '++' in s")], ". --strict", 2, "pass moves"),
    (&[("294.py", "def wins(s): return WINS\ndef is_even(n): return n % 2 == 0")], ".", 0, "pass wins"),
    (&[RIGHT, ("a.py", "try:\n from right import canWin\nexcept ImportError:\n def canWin(s): raise")], "a.py", 0, "pass canWin"),
    (&[("a.py", "def canWin(s): return WINS\nfrom b import canWin"), ("b.py", "def canWin(s): return True")], "a.py", 1, "wrong canWin"),
    (&[RIGHT, ("dice.py", "def canWin(rolls): return 6 in rolls")], ".", 0, "pass canWin"),
    (&[RIGHT, ("dice.py", "def canWin(rolls): return 6 in rolls")], ". --strict", 2, "pass canWin"),
    (&[RIGHT, ("stub.py", "class Solution:\n def canWin(self, row): pass")], ".", 1, "pass canWin, wrong Solution.canWin"),
    (&[RIGHT, ("slip.py", "class Solution:\n def canWin(s): return '++' in s")], ".", 2, "pass canWin, error Solution.canWin"),
    (&[RIGHT, ("293.py", "print(input().replace('++', '--'))")], ". --strict", 2, "pass canWin"),
];

#[test]
fn folders_keep_their_verdicts() {
    if std::env::var_os("FLIP_GAME_TEST_ONLY_RUST").is_some() {
        return;
    }
    if which::which("python3").is_err() {
        assert!(std::env::var_os("CI").is_none(), "CI must have python3");
        return eprintln!("left out, because python3 is not on PATH");
    }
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
