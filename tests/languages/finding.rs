//! Which functions of a folder are checked, where that takes running them.

use super::*;
use std::fs;

pub fn tests() -> Vec<Trial> {
    tests![
        python: the_kind_of_answer_says_the_problem_where_the_name_does_not,
        python: an_entry_that_names_nothing_is_refused_even_if_another_passes,
        python: a_function_that_another_file_exports_as_the_entry_is_its_helper,
        python: a_file_that_does_not_load_is_not_loaded_for_each_claim,
        python: every_file_gives_each_hand_in_a_result,
    ]
}

/// A test for each folder under `tests/finding`.
pub fn folders() -> Vec<Trial> {
    let test = |folder: PathBuf| {
        let name = folder.display().to_string();
        trial(&["python", "javascript", "c", "java"], &name, move || {
            meets_its_expectations(&folder)
        })
    };
    paths_in(Path::new("tests/finding")).into_iter().map(test).collect()
}

/// Each line of a folder's `.expect` is `OPTIONS => EXIT_CODE: ROW, ROW`.
fn meets_its_expectations(folder: &Path) {
    for line in fs::read_to_string(folder.join(".expect")).unwrap().lines() {
        let (options, expected) = line.split_once(" => ").unwrap();
        let (code, rows) = rows_in(folder, options);
        assert_eq!(format!("{code}: {}", rows.join(", ")), expected, "{options}");
    }
}

const STATES: &str = "[s[:i] + '--' + s[i + 2:] for i in range(len(s)) if s[i:i + 2] == '++']";

/// The exit code, and each result and each unchecked row. `STATES` in a file is the right answer.
fn rows(files: &[(&str, &str)], options: &str) -> (i32, Vec<String>) {
    let texts: Vec<_> = files.iter().map(|(_, text)| text.replace("STATES", STATES)).collect();
    let files: Vec<_> =
        files.iter().zip(&texts).map(|((name, _), text)| (*name, &**text)).collect();
    rows_in(folder(&files).path(), options)
}

fn rows_in(folder: &Path, options: &str) -> (i32, Vec<String>) {
    let options: Vec<_> = ["--format=json"].into_iter().chain(options.split(' ')).collect();
    let ran = check_in(folder, &options);
    let report: Value = serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"));
    let results = report["results"].as_array().unwrap().iter();
    let results = results
        .map(|row| format!("{} {}", text(&row["verdict"]), row["entry"].as_str().unwrap_or("-")));
    let skips =
        report["skipped"].as_array().unwrap().iter().filter(|row| row["reason"] == "unchecked");
    (
        ran.code,
        results.chain(skips.map(|row| format!("unchecked {}", text(&row["path"])))).collect(),
    )
}

#[track_caller]
fn assert_rows(files: &[(&str, &str)], options: &str, code: i32, expected: &[&str]) {
    let (found, rows) = rows(files, options);
    assert_eq!((found, rows.iter().map(String::as_str).collect()), (code, expected.to_vec()));
}

fn the_kind_of_answer_says_the_problem_where_the_name_does_not() {
    let both = "def after(s): return STATES\ndef good(s): return not all(map(good, after(s)))";
    let options = ". --entry=good --entry=after";
    assert_rows(&[("a.py", both)], options, 0, &["pass after", "pass good"]);
    assert_rows(&[("a.py", "def flipGame(s): return STATES")], ". --problem=can-win", 2, &[]);
}

fn an_entry_that_names_nothing_is_refused_even_if_another_passes() {
    assert_rows(&[("a.py", "def f(s): return STATES")], ". --entry=f --entry=g", 2, &["pass f"]);
}

fn a_function_that_another_file_exports_as_the_entry_is_its_helper() {
    let export =
        ("flip_game/__init__.py", "from .walk import walk as generate_possible_next_moves");
    let files = [export, ("flip_game/walk.py", "def walk(s): return STATES")];
    assert_rows(&files, ". --strict", 0, &["pass generate_possible_next_moves"]);
}

fn a_file_that_does_not_load_is_not_loaded_for_each_claim() {
    let functions: String =
        (0..6).map(|number| format!("def canWin{number}(s): return ['++']\n")).collect();
    let source = functions + "open(__file__ + '.log', 'a', 1).write('loaded\\n')\nsys.exit(3)\n";
    let folder = folder(&[("293.py", &source)]);
    let (code, rows) = rows_in(folder.path(), ".");
    assert_eq!((code, rows.iter().filter(|row| row.starts_with("error canWin")).count()), (2, 6));
    // Once for the first claim, and once to see that no claim is to blame.
    assert_eq!(fs::read_to_string(folder.path().join("293.py.log")).unwrap(), "loaded\n".repeat(2));
}

fn every_file_gives_each_hand_in_a_result() {
    let files = [
        ("a/hw.py", "def mine(s): return STATES"),
        ("b/hw.py", "def mine(s): return []"),
        ("c/hw.py", "print(input())"),
        ("d/hw.rb", "puts gets"),
        ("README.md", "Hand in by Friday."),
    ];
    assert_rows(&files, ". --every-file", 1, &["pass mine", "wrong mine", "error -", "error -"]);
}
