//! Every file under `tests/solutions` declares what the gate must make of it, on lines such as
//!
//! ```text
//! expect: VERDICT[|VERDICT] [board=B] [after=B] [problem=P] [entry=NAME@LINE] [says_first=TEXT] [says=TEXT]... [omits=TEXT]... [-- OPTION...]
//! ```
//!
//! A file with several results gives their verdicts between commas. The rest is about the last.

use super::*;
use flip_game::solutions::source::decode;
use std::fs;

/// The interpreter itself, since a launcher such as pyenv's would double the time of every start.
pub static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let asked =
        Command::new("python3").args(["-c", "import sys; print(end=sys.executable)"]).output();
    asked.map_or(String::new(), |output| String::from_utf8(output.stdout).unwrap())
});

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

#[test]
fn in_a_folder_csharp_and_kotlin_without_their_tools_are_unchecked() {
    let page = "```c#\nclass A { bool CanWin(string s) => true; }\n```\n```Kotlin\nfun canWin(s: String) = true\n```";
    let folder = folders::folder(&[
        ("a.cs", "class A { bool CanWin(string s) => true; }"),
        ("b.kt", "fun canWin(s: String) = true"),
        ("c.md", page),
        ("d.rs", "fn can_win(_: &str) -> bool { true }"),
    ]);
    let mut gate = command(&["check", "--all", "--board=++", "."]);
    let report =
        finish(gate.current_dir(&folder).env("DOTNET", "none").env("KOTLINC", "none")).succeeded();
    for unchecked in ["a.cs:1: DOTNET", "b.kt:1: KOTLINC", "c.md:2: DOTNET", "c.md:5: KOTLINC"] {
        assert_contains(&report, &format!("unchecked ./{unchecked}"));
    }
}

#[test]
fn a_missing_toolchain_is_an_error_that_says_what_to_install() {
    let tools = [
        ("python/none.py", "PYTHON", "install Python"),
        ("java/typo.java", "JAVAC", "install a JDK"),
        ("cpp/throws.cpp", "CXX", "install g++"),
        ("c/typo.c", "CC", "install gcc"),
        ("javascript/typo.js", "NODE", "install Node.js"),
        ("typescript/typo.ts", "NODE", "install Node.js"),
        ("rust/typo.rs", "RUSTC", "install Rust"),
        ("go/typo.go", "GO", "install Go"),
        ("csharp/typo.cs", "DOTNET", "install the .NET SDK"),
        ("kotlin/typo.kt", "KOTLINC", "install the Kotlin compiler"),
    ];
    for (file, variable, advice) in tools {
        let path = format!("tests/solutions/{file}");
        let bare = finish(
            command(&["check", &path]).env("PATH", "").env_remove(variable).env_remove("JAVA_HOME"),
        );
        let overridden = finish(command(&["check", &path]).env(variable, "no-such-tool --flag"));
        for ran in [bare, overridden] {
            assert_eq!(ran.code, 2, "{ran:?}");
            assert_contains(&ran.stdout, advice);
            assert_contains(&ran.stdout, variable);
        }
    }
}

#[test]
fn an_override_may_carry_arguments() {
    let ran = finish(
        command(&["check", "tests/solutions/rust/typo.rs"])
            .env("RUSTC", "rustc --error-format=short"),
    );
    assert_contains(&ran.stdout, "tests/solutions/rust/typo.rs:4:9: error");
}

#[test]
fn a_c_overflow_of_one_byte_is_a_crash_with_its_line_where_there_is_a_sanitizer() {
    let scratch = tempfile::tempdir().unwrap();
    let probe =
        "echo 'int main(void) { return 0; }' | cc -fsanitize=address -no-pie -xc - && ./a.out";
    if !Command::new("sh")
        .args(["-c", probe])
        .current_dir(&scratch)
        .output()
        .unwrap()
        .status
        .success()
    {
        return leave_out("C under AddressSanitizer", "the compiler has none");
    }
    let solution = "char **generatePossibleNextMoves(char *s, int *size) {
        puts(strcpy(malloc(strlen(s)), s));
        *size = 0;
        return NULL;
    }";
    let path = scratch.path().join("short.c");
    fs::write(&path, solution).unwrap();
    let result = result_of(&["check", "--board=-", path.to_str().unwrap()]);
    assert_eq!(result["verdict"], "crash");
    assert_contains(text(&result["failure"]["stderr"]), "short.c:2");
}

/// A variable, or its absence, that must not turn a right solution into an error.
#[test]
fn the_users_environment_does_not_break_a_build() {
    let cases = [
        ("java/unicode.java", "javac", "LC_ALL", "C"),
        ("java/unicode.java", "javac", "JAVA_TOOL_OPTIONS", "-XX:+UseG1GC"),
        ("cpp/cpp23.cpp", "c++", "CXXFLAGS", "-fno-sanitize=all"),
    ];
    for (file, tool, variable, value) in cases {
        if has_tools(file, &[tool]) {
            let path = format!("tests/solutions/{file}");
            let report =
                finish(command(&["check", "--board=++", &path]).env(variable, value)).succeeded();
            assert_eq!(
                report.contains("memory errors and undefined behaviour went unchecked"),
                tool == "c++",
                "{report}"
            );
        }
    }
}

#[test]
fn go_gets_a_cache_where_there_is_no_home() {
    let mut gate = command(&["check", "tests/solutions/go/typo.go"]);
    gate.env_remove("HOME").env_remove("GOCACHE").env_remove("XDG_CACHE_HOME");
    // The real compiler would first build its whole library.
    let ran = finish(gate.env("GO", r#"sh -c 'echo "cache in $GOCACHE." >&2; exit 1'"#));
    assert_contains(&ran.stdout, "cache in cache.");
}

#[test]
fn go_and_rustup_are_told_to_download_nothing() {
    let tools = [
        ("go/typo.go", "GO", "$GOTOOLCHAIN $GOPROXY", "local off"),
        ("rust/typo.rs", "RUSTC", "$RUSTUP_AUTO_INSTALL", "0"),
    ];
    for (file, tool, variables, values) in tools {
        let mut gate = command(&["check", &format!("tests/solutions/{file}")]);
        let ran = finish(gate.env(tool, format!("sh -c 'echo told {variables}. >&2; exit 1'")));
        assert_contains(&ran.stdout, &format!("told {values}."));
    }
}

#[test]
fn a_version_that_is_pinned_beside_the_solution_is_the_one_that_runs() {
    use std::os::unix::fs::PermissionsExt;
    let pins = [
        (".python-version", "a.py", "PYTHON", "pinned"),
        ("rust-toolchain.toml", "a.rs", "RUSTC", ""),
    ];
    for (pin, file, variable, answer) in pins {
        let manager = format!("#!/bin/sh\ntest -e {pin} && echo \"$PWD/{answer}\"");
        let pinned = "#!/bin/sh\necho the pinned one ran >&2; exit 1";
        let files = [
            (pin, ""),
            (file, "fn can_win(s: &str) -> bool {}"),
            ("manager", &manager),
            ("pinned", pinned),
            ("bin/rustc", pinned),
        ];
        let folder = folders::folder(&files);
        for (name, _) in files {
            fs::set_permissions(folder.path().join(name), fs::Permissions::from_mode(0o755))
                .unwrap();
        }
        let ran = finish(command(&["check", file]).current_dir(&folder).env(variable, "./manager"));
        assert_contains(&ran.stdout, "the pinned one ran");
    }
}
