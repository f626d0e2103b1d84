//! Every file under `tests/solutions` declares what the gate must make of it, on lines such as
//!
//! ```text
//! expect: VERDICT[|VERDICT] [board=B] [after=B] [problem=P] [entry=NAME@LINE] [says_first=TEXT] [says=TEXT]... [omits=TEXT]... [-- OPTION...]
//! ```
//!
//! A file with several results gives their verdicts between commas. The rest is about the last.

use super::languages::PYTHON;
use super::*;
use flip_game::solutions::source::decode;
use std::fs;

fn listing(folder: &Path) -> Vec<std::path::PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn meets_its_declaration(path: &Path, declaration: &str) {
    let words = shell_words::split(declaration).unwrap();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let mut halves = words.split(|word| *word == "--");
    let (expected, options) = (halves.next().unwrap(), halves.next().unwrap_or_default());
    let short: &[&str] = if options.contains(&"--max-len") { &[] } else { &["--max-len=8"] };
    let scratch = tempfile::tempdir().unwrap();
    let args = [&["check", "--format=json", path.to_str().unwrap()], short, options].concat();
    let all = results(finish(command(&args).env("TMPDIR", scratch.path()).env("PYTHON", &*PYTHON)));
    let verdicts: Vec<_> = all.iter().map(|result| text(&result["verdict"])).collect();
    assert!(expected[0].split('|').any(|wanted| wanted == verdicts.join(",")), "{all:#?}");
    let result = all.last().unwrap();
    let failure = &result["failure"];
    let said = [&result["message"], &result["warnings"][0], &failure["stderr"], &failure["hint"]];
    let said = said.map(|value| value.as_str().unwrap_or("")).join("\n");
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
    assert!(
        !said.replace(path.to_str().unwrap(), "").contains("flip_game_solution"),
        "a scratch file is named: {result:#}"
    );
    assert_eq!(listing(scratch.path()), [""; 0].map(Path::new), "the scratch folder is left");
}

fn solutions_meet_their_declarations(language: &str, tools: &[&str]) {
    if !has_tools(language, tools) {
        return;
    }
    let folder = Path::new("tests/solutions").join(language);
    let paths = listing(&folder);
    for path in &paths {
        let source = decode(&fs::read(path).unwrap());
        let declarations: Vec<_> =
            source.lines().filter_map(|line| Some(line.split_once(" expect: ")?.1)).collect();
        assert!(!declarations.is_empty(), "{} declares nothing", path.display());
        declarations.into_iter().for_each(|declaration| meets_its_declaration(path, declaration));
    }
    assert_eq!(listing(&folder), paths, "something was written beside the solutions");
}

#[test]
fn python_solutions_meet_their_declarations() {
    solutions_meet_their_declarations("python", &["python3"]);
}

#[test]
fn java_solutions_meet_their_declarations() {
    solutions_meet_their_declarations("java", &["javac", "java"]);
}

#[test]
fn cpp_solutions_meet_their_declarations() {
    solutions_meet_their_declarations("cpp", &["c++"]);
}

#[test]
fn c_solutions_meet_their_declarations() {
    solutions_meet_their_declarations("c", &["cc"]);
}

#[test]
fn javascript_solutions_meet_their_declarations() {
    solutions_meet_their_declarations("javascript", &["node"]);
}

#[test]
fn typescript_solutions_meet_their_declarations() {
    let probe =
        Command::new("node").args(["-e", "require('module').stripTypeScriptTypes('')"]).output();
    let node_strips = probe.is_ok_and(|probe| probe.status.success());
    solutions_meet_their_declarations(
        "typescript",
        if node_strips { &["node"] } else { &["node", "esbuild"] },
    );
}

#[test]
fn rust_solutions_meet_their_declarations() {
    solutions_meet_their_declarations("rust", &["rustc"]);
}

#[test]
fn go_solutions_meet_their_declarations() {
    solutions_meet_their_declarations("go", &["go"]);
}

#[test]
fn csharp_solutions_meet_their_declarations() {
    solutions_meet_their_declarations("csharp", &["dotnet"]);
}

#[test]
fn kotlin_solutions_meet_their_declarations() {
    solutions_meet_their_declarations("kotlin", &["kotlinc", "java"]);
}
