//! A solution means in the gate what it means under its own toolchain.
//!
//! Each file under `tests/projects` is a small project. Its head has these lines, and then each of
//! its files follows a line `-- NAME --`.
//!
//! ```text
//! needs: TOOL...      `newest` puts the tools of target/ci/newest first
//! before: COMMANDS    for the shell that starts the program, and the one that starts the gate
//! run: COMMAND        as its author would; it prints the next states of `++++`
//! expect: VERDICT
//! says: TEXT          part of the gate's message, if that matters
//! fails: TEXT         part of what `run` prints as it fails, if it is to fail
//! ```
//!
//! An `error` for a project that does not fail is a refusal: a right solution that is outside the border.

use super::*;
use std::fs;

const RIGHT: [&str; 3] = ["--++", "+--+", "++--"];

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let walk = ignore::WalkBuilder::new(folder)
        .standard_filters(false)
        .sort_by_file_name(Ord::cmp)
        .build();
    walk.map(|entry| entry.unwrap().into_path()).collect()
}

/// A test for each project, named for its file.
pub fn tests() -> Vec<Trial> {
    let paths = files_under(Path::new("tests/projects")).into_iter().filter(|path| path.is_file());
    let test = |path: PathBuf| {
        let project = fs::read_to_string(&path).unwrap();
        let language = path.parent().unwrap().file_name().unwrap().to_str().unwrap();
        let needs = format!("{language} {}", field(&project, "needs: ").unwrap());
        let name = path.display().to_string();
        trial(&Vec::from_iter(needs.split(' ')), &name, move || agrees_with_its_toolchain(&project))
    };
    paths.map(test).collect()
}

/// What follows `name` on a line of the project's head.
fn field<'a>(project: &'a str, name: &str) -> Option<&'a str> {
    let head = project.split("\n-- ").next().unwrap();
    head.lines().find_map(|line| line.strip_prefix(name))
}

fn agrees_with_its_toolchain(project: &str) {
    let field = |name| field(project, name);
    let verdict = field("expect: ").unwrap();
    let needs_newest = field("needs: ").unwrap().contains("newest");
    let search = if needs_newest { tools::newest_first() } else { std::env::var("PATH").unwrap() };

    let parts = project.split("\n-- ").skip(1);
    let folder = folder(&parts.map(|part| part.split_once(" --\n").unwrap()).collect::<Vec<_>>());
    let shell = |command: &str| {
        let script = format!("{}\n{command}", field("before: ").unwrap_or_default());
        let mut shell = Command::new("sh");
        shell.args(["-ec", &script, BINARY]).current_dir(&folder).env("PATH", &search);
        Ran::from(shell.env_remove("DOTNET").output().unwrap())
    };
    shell("true").succeeded();
    let files = files_under(folder.path());
    let gate = shell(r#""$0" check . --format=json --board=++++ --shrink-time=0"#);
    assert_eq!(files_under(folder.path()), files, "the gate wrote in the project");
    let [result] = &results(gate)[..] else { panic!("there is not just one result") };
    assert_eq!(result["verdict"], verdict, "{result:#}");
    if let Some(part) = field("says: ") {
        assert_contains(text(&result["message"]), part);
    }

    let own = shell(field("run: ").unwrap());
    if let Some(part) = field("fails: ") {
        assert!(own.code != 0 && ["crash", "error"].contains(&verdict), "{own:?}");
        return assert_contains(&(own.stdout + &own.stderr), part);
    }
    let in_the_gate = match verdict {
        "pass" | "error" => RIGHT.into(),
        _ => result["failure"]["actual"].clone(),
    };
    assert_eq!(own.code, 0, "{own:?}");
    let words = own.stdout.split(|c| c != '+' && c != '-').filter(|word| !word.is_empty());
    assert_eq!(words.collect::<Value>(), in_the_gate, "{own:?}");
}
