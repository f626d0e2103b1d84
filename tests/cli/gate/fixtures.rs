//! Every file under `tests/solutions` declares what the gate must make of it, on lines such as
//!
//! ```text
//! expect: VERDICT[|VERDICT] [board=B] [after=B] [problem=P] [entry=NAME@LINE] [says_first=TEXT] [says=TEXT]... [omits=TEXT]... [-- OPTION...]
//! ```
//!
//! A file with several results gives their verdicts between commas. The rest is about the last.
//! A line that takes seconds starts with `expect slowly:`, and is left to an ignored test.

use super::languages::PYTHON;
use super::*;
use flip_game::solutions::read::source::decode;
use rayon::prelude::*;
use std::fs;
use std::panic::catch_unwind;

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

const QUICK: &str = " expect: ";
const SLOW: &str = " expect slowly: ";

fn tools_of(language: &str) -> &'static [&'static str] {
    match language {
        "python" => &["python3"],
        "java" => &["javac", "java"],
        "cpp" => &["c++"],
        "c" => &["cc"],
        "javascript" => &["node"],
        "typescript" => &["node", "esbuild"],
        "rust" => &["rustc"],
        "go" => &["go"],
        "csharp" => &["dotnet"],
        "kotlin" => &["kotlinc", "java"],
        _ => panic!("{language} has no list of tools"),
    }
}

/// Checks each line that has `marker`, in every language whose tools are present.
fn declarations_are_met(marker: &str) {
    listing(Path::new("tests/solutions")).into_par_iter().for_each(|folder| {
        let language = folder.file_name().unwrap().to_str().unwrap();
        let paths = listing(&folder);
        let mut declarations = Vec::new();
        for path in &paths {
            let source = decode(&fs::read(path).unwrap());
            let shown = path.display();
            assert!(source.contains(QUICK) || source.contains(SLOW), "{shown} declares nothing");
            let lines = source.lines().filter_map(|line| line.split_once(marker));
            declarations.extend(lines.map(|(_, declaration)| (path, declaration.to_owned())));
        }
        if declarations.is_empty() || !has_tools(language, tools_of(language)) {
            return;
        }
        let unmet: Vec<_> = declarations
            .par_iter()
            .filter(|(path, line)| catch_unwind(|| meets_its_declaration(path, line)).is_err())
            .collect();
        assert!(unmet.is_empty(), "run with --nocapture to see why these fail: {unmet:#?}");
        assert_eq!(listing(&folder), paths, "something was written beside the solutions");
    });
}

#[test]
fn solutions_meet_their_declarations() {
    declarations_are_met(QUICK);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn solutions_meet_their_slow_declarations() {
    declarations_are_met(SLOW);
}
