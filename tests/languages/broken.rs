//! A solution fixture that is broken, and put beside a right one, never leaves the run green.

use super::*;
use flip_game::gate::random::Random;
use flip_game::solutions::read::languages::Language;
use flip_game::solutions::read::names;
use flip_game::solutions::read::outline::{Definition, Outline};
use flip_game::solutions::read::source;

const RIGHT: &str = include_str!("../finding/strangers/answer.py");

/// The language and its number of cases, and then a missing import, a crash and a hang.
#[rustfmt::skip]
const LANGUAGES: [(&str, u64, [&str; 3]); 10] = [
    ("python", 30, ["import no_such_module", "raise RuntimeError", "while True: pass"]),
    ("javascript", 16, ["require('no-such-module');", "throw new Error();", "for (;;);"]),
    ("rust", 8, ["use no_such::*;", "assert!(false);", "while true {}"]),
    ("typescript", 6, ["require('no-such-module');", "throw new Error();", "for (;;);"]),
    ("c", 6, ["\n#include \"no_such.h\"\n", "__builtin_trap();", "for (volatile int on = 1; on;);"]),
    ("cpp", 3, ["\n#include \"no_such.h\"\n", "__builtin_trap();", "for (volatile int on = 1; on;);"]),
    ("go", 6, ["nosuch.Use();", "panic(1);", "for {};"]),
    ("java", 4, ["no.such.Library.use();", "if (true) throw new Error();", "while (System.nanoTime() != 1);"]),
    ("csharp", 4, ["No.Such.Use();", "throw new System.Exception();", "while (true) {}"]),
    ("kotlin", 1, ["no.such.use();", "check(false);", "while (System.nanoTime() != 1L) {};"]),
];

/// With `statement` first in its body, if that is a block.
fn with_statement(
    outline: &Outline,
    function: &Definition,
    statement: &str,
    language: Language,
) -> Option<String> {
    let tokens = &outline.tokens[function.name_at..function.span.end];
    let after_head = tokens.get(function.parameters.len() + 2..)?;
    let (at, added) = if language == Language::Python {
        let first = after_head.iter().find(|token| token.starts_line)?;
        (first.start, format!("{statement}\n{}", " ".repeat(first.indent)))
    } else {
        let opener = after_head.iter().find(|token| token.text == "{")?;
        if after_head
            .iter()
            .take_while(|token| token.start < opener.start)
            .any(|token| token.text == "(")
        {
            return None;
        }
        (opener.end, statement.into())
    };
    Some([&outline.text[..at], &added, &outline.text[at..]].concat())
}

fn without_a_bracket(
    outline: &Outline,
    function: &Definition,
    random: &mut Random,
) -> Option<String> {
    let tokens = outline.tokens[function.span.clone()].iter();
    let brackets: Vec<_> = tokens.filter(|token| "()[]{}".contains(token.text)).collect();
    let bracket = brackets.get(random.below(brackets.len().max(1)))?;
    Some([&outline.text[..bracket.start], " ", &outline.text[bracket.end..]].concat())
}

/// Breaks the function that is checked in a random fixture. `None` if that one cannot be broken so.
fn break_one(fixtures: &str, statements: [&str; 3], random: &mut Random) -> Option<()> {
    let paths = paths_in(&Path::new("tests/solutions").join(fixtures));
    let path = &paths[random.below(paths.len())];
    let language = Language::of_path(path)?;
    let intact = source::read(path).ok()?;
    // Under this name a function of any name is claimed.
    let name = &format!("293 flip game.{}", language.extensions()[0]);

    let alone = folder(&[(name, &intact)]);
    let listed = check_in(&alone, &[".", "--list", "--format=json"]).succeeded();
    let listed: Value = serde_json::from_str(&listed).unwrap();
    let claim = listed["listed"].as_array().unwrap().iter().find(|row| row["fate"] == "checked")?;
    let outline = &Outline::new(&intact, 1, language.syntax());
    let function = outline.callables().find(|function| claim["line"] == function.line)?;
    let broken = match statements.get(random.below(4)) {
        Some(statement) => with_statement(outline, function, statement, language)?,
        None => without_a_bracket(outline, function, random)?,
    };

    let folder = folder(&[(name, &broken), ("right.py", RIGHT)]);
    let options = [".", "--format=json", "--board=++++", "--timeout=0.3s", "--shrink-time=0"];
    let strict = if names::is_entry_name(function.name) { None } else { Some("--strict") };
    let ran = check_in(&folder, &[&options[..], strict.as_slice()].concat());
    let report: Value = serde_json::from_str(&ran.stdout).unwrap();
    let right = report["results"].as_array().unwrap().last().unwrap();
    assert_eq!((text(&right["candidate"]), text(&right["verdict"])), ("./right.py", "pass"));
    assert_ne!(ran.code, 0, "{path:?} is green:\n{broken}");
    Some(())
}

pub fn tests() -> Vec<Trial> {
    let mut tests = Vec::new();
    for (language, cases, statements) in LANGUAGES {
        for number in 0..cases {
            let name = format!("broken::a_broken_solution_is_never_green::{number}");
            tests.push(trial(&[language, "python"], &name, move || {
                let random = &mut Random::new(62, number);
                assert!((0..100).any(|_| break_one(language, statements, random).is_some()));
            }));
        }
    }
    tests
}
