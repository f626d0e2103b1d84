//! Every file under `tests/solutions` declares what the gate must make of it, on lines such as
//!
//! ```text
//! expect: VERDICT[|VERDICT] [board=B] [after=B] [problem=P] [entry=NAME@LINE] [says_first=TEXT] [says=TEXT]... [omits=TEXT]... [-- OPTION...]
//! ```
//!
//! A file with several results gives their verdicts between commas. The rest is about the last.
//!
//! Each function that passes is then sabotaged at the line that the report gives, and must fail
//! there. Where that takes a compiler, it is done only to the files called `namesakes` or `twice`.
//! The first hold the other half of that test: each namesake that is not reported fails if it is
//! called. What they import is in the folders, and declares nothing.

use super::sabotage::{cry, sabotaged};
use super::*;
use flip_game::solutions::read::source;
use std::fs;

fn check_file(path: &Path, options: &[&str]) -> Vec<Value> {
    let short: &[&str] = if options.contains(&"--max-len") { &[] } else { &["--max-len=8"] };
    let scratch = tempfile::tempdir().unwrap();
    let args = [&["check", "--format=json", path.to_str().unwrap()], short, options].concat();
    let all = results(finish(command(&args).env("TMPDIR", scratch.path())));
    assert_eq!(paths_in(scratch.path()), [""; 0].map(Path::new), "the scratch folder is left");
    all
}

fn said_by(result: &Value) -> String {
    let failure = &result["failure"];
    let parts = [&result["message"], &failure["stderr"], &failure["hint"]];
    let all = parts.into_iter().chain(result["warnings"].as_array().unwrap());
    all.filter_map(Value::as_str).collect::<Vec<_>>().join("\n")
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for path in paths_in(from) {
        let copy = to.join(path.file_name().unwrap());
        if path.is_dir() {
            copy_folder(&path, &copy);
        } else {
            fs::copy(path, copy).unwrap();
        }
    }
}

fn language_of(fixture: &Path) -> &str {
    fixture.parent().unwrap().file_name().unwrap().to_str().unwrap()
}

/// One build serves all the results, since each function says which it is as it fails.
fn the_reported_functions_are_the_ones_called(path: &Path, options: &[&str], all: &[Value]) {
    let (folder, language) = (path.parent().unwrap(), language_of(path));
    let line_of = |index: usize| all[index]["line"].as_u64().unwrap() as usize;
    let mut passed: Vec<usize> = (0..all.len()).filter(|&i| all[i]["verdict"] == "pass").collect();
    let mut source = source::read(path).unwrap();
    // A subclass that inherits the function has no body of it to sabotage.
    passed.retain(|&index| !source.lines().nth(line_of(index) - 1).unwrap().starts_with("class "));
    if passed.is_empty() {
        return;
    }
    passed.sort_by_key(|&index| line_of(index));
    let mut options = options.to_vec();
    for &index in passed.iter().rev() {
        let label = text(&all[index]["entry"]);
        let name = label.rsplit('.').next().unwrap();
        // A function of another name is known by its answer, and will now give none.
        if !["can", "generate"].iter().any(|start| name.to_lowercase().starts_with(start)) {
            options.extend(["--entry", label]);
        }
        source = sabotaged(&source, language, name, line_of(index));
    }
    let copies = tempfile::tempdir().unwrap();
    copy_folder(folder, copies.path());
    let copy = copies.path().join(path.file_name().unwrap());
    fs::write(&copy, source).unwrap();
    let after = check_file(&copy, &options);
    for index in passed {
        let entry = &all[index]["entry"];
        let fails_there = |result: &Value| {
            result["entry"] == *entry
                && result["verdict"] == "crash"
                && said_by(result).contains(&cry(line_of(index)))
        };
        assert!(after.iter().any(fails_there), "{entry} was not called: {after:#?}");
    }
}

/// What is ours, or inside a standard library, and so is no part of the user's error.
const NOT_THE_USERS: [&str; 15] = [
    "flip_game_",
    "flipGame",
    "FLIP_GAME",
    "Driver",
    "driver.",
    "calls.c",
    "entry.go",
    "command-line-arguments",
    "CS2038",
    "/include/",
    "libsanitizer",
    "java.base/",
    "/library/",
    "/lib/python",
    "node:internal",
];

fn meets_its_declaration(path: &Path, declaration: &str) {
    let words = shell_words::split(declaration).unwrap();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let mut halves = words.split(|word| *word == "--");
    let (expected, options) = (halves.next().unwrap(), halves.next().unwrap_or_default());
    let neighbours = paths_in(path.parent().unwrap());
    let all = check_file(path, options);
    assert_eq!(paths_in(path.parent().unwrap()), neighbours, "something was written beside it");
    let verdicts: Vec<_> = all.iter().map(|result| text(&result["verdict"])).collect();
    assert!(expected[0].split('|').any(|wanted| wanted == verdicts.join(",")), "{all:#?}");
    let result = all.last().unwrap();
    let failure = &result["failure"];
    let said = said_by(result);
    for claim in &expected[1..] {
        let holds = match claim.split_once('=').unwrap() {
            ("board", board) => failure["board"] == board,
            ("after", board) => failure["after"] == serde_json::json!([board]),
            ("problem", problem) => result["problem"] == problem,
            ("says_first", part) => text(&result["message"]).starts_with(part),
            ("entry", entry) => format!("{}@{}", text(&result["entry"]), result["line"]) == entry,
            ("says", part) => said.contains(part),
            ("omits", part) => !said.contains(part),
            _ => panic!("{claim} is no claim"),
        };
        assert!(holds, "{claim} does not hold: {result:#}");
    }
    for result in &all {
        let said = said_by(result).replace(path.to_str().unwrap(), "");
        let shown = NOT_THE_USERS.iter().find(|part| said.contains(*part));
        assert_eq!(shown, None, "{result:#}");
    }
    let is_cheap = matches!(language_of(path), "python" | "javascript" | "typescript");
    let name = path.file_name().unwrap().to_str().unwrap();
    if is_cheap || name.starts_with("namesakes") || name.starts_with("twice") {
        the_reported_functions_are_the_ones_called(path, options, &all);
    }
}

/// A test for each `expect:` line, named for its file and its line.
pub fn tests() -> Vec<Trial> {
    let languages = paths_in(Path::new("tests/solutions"));
    let paths = languages.iter().flat_map(|folder| paths_in(folder)).filter(|path| path.is_file());
    let mut tests = Vec::new();
    for path in paths {
        let source = source::read(&path).unwrap();
        assert!(source.contains(" expect: "), "{} declares nothing", path.display());
        for (index, line) in source.lines().enumerate() {
            let Some((_, declaration)) = line.split_once(" expect: ") else { continue };
            let name = format!("{}:{}", path.display(), index + 1);
            let (fixture, declaration) = (path.clone(), declaration.to_owned());
            let test = move || meets_its_declaration(&fixture, &declaration);
            tests.push(trial(&[language_of(&path)], &name, test));
        }
    }
    tests
}
