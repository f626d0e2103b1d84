//! What the gate says where a project's settings cannot be had, or cannot be met.

use super::*;

pub fn tests() -> Vec<Trial> {
    tests![
        csharp: a_project_that_msbuild_cannot_evaluate_refuses_only_code_with_symbols,
        csharp: a_project_for_another_framework_refuses_only_code_with_its_symbols,
        csharp: a_file_that_its_project_leaves_out_has_none_of_its_settings,
        csharp + linux: msbuild_is_asked_once_for_a_project_and_never_for_a_file_in_none,
        rust: a_manifest_that_is_no_toml_is_named_with_its_line,
        rust: a_pass_says_that_the_nearest_manifest_has_no_package,
        rust: a_file_in_no_package_may_have_the_newest_edition,
        go: a_go_mod_that_go_cannot_read_is_named_with_its_line,
        go: a_loop_that_an_older_go_would_change_is_refused_or_keeps_its_meaning,
        python: an_error_under_another_python_than_the_pinned_one_names_both,
        python: a_python_file_that_fails_for_its_encoding_is_told_to_be_utf_8,
    ]
}

/// The results for `files`, on boards so short that any move wins.
fn results_for(files: &[(&str, &str)]) -> Vec<Value> {
    let folder = folder(files);
    results(finish(command(&["check", "--format=json", "--max-len=4", "."]).current_dir(&folder)))
}

#[track_caller]
fn assert_error(result: &Value, parts: &[&str]) {
    assert_eq!(result["verdict"], "error", "{result:#}");
    for part in parts {
        assert_contains(text(&result["message"]), part);
    }
}

#[track_caller]
fn assert_passes(result: &Value) {
    assert_eq!(result["verdict"], "pass", "{result:#}");
}

/// A class that is right only where `condition` holds.
fn csharp_under(class: &str, condition: &str) -> String {
    let body = format!("#if {condition}\nreturn s.Contains(\"++\");\n#else\nreturn false;\n#endif");
    format!("class {class} {{ bool CanWin(string s) {{\n{body}\n}} }}")
}

fn csproj(framework: &str, more: &str) -> String {
    let settings = "<DefineConstants>PLAY</DefineConstants>";
    let group = format!("<TargetFramework>{framework}</TargetFramework>{settings}");
    format!(
        "<Project Sdk=\"Microsoft.NET.Sdk\"><PropertyGroup>{group}</PropertyGroup>{more}</Project>"
    )
}

fn a_project_that_msbuild_cannot_evaluate_refuses_only_code_with_symbols() {
    let all = results_for(&[
        ("Game.csproj", "<Project Sdk=\"Some.Engine.Sdk/4.2.0\" />"),
        ("A.cs", "class A { bool CanWin(string s) => s.Contains(\"++\"); }"),
        ("B.cs", &csharp_under("B", "PLAY")),
    ]);
    assert_passes(&all[0]);
    assert_contains(text(&all[0]["warnings"][0]), "MSBuild cannot evaluate");
    assert_error(&all[1], &["B.cs:2", "MSBuild cannot evaluate", "Some.Engine.Sdk", "adapter"]);
}

fn a_project_for_another_framework_refuses_only_code_with_its_symbols() {
    let all = results_for(&[
        ("Game.csproj", &csproj("netstandard2.0", "")),
        ("A.cs", &csharp_under("A", "PLAY")),
        ("B.cs", &csharp_under("B", "NETSTANDARD")),
    ]);
    assert_passes(&all[0]);
    assert_error(&all[1], &["B.cs:2", ".NETStandard", "adapter"]);
}

fn a_file_that_its_project_leaves_out_has_none_of_its_settings() {
    let project = csproj("net8.0", "<ItemGroup><Compile Remove=\"A.cs\" /></ItemGroup>");
    let all = results_for(&[("Game.csproj", &project), ("A.cs", &csharp_under("A", "!PLAY"))]);
    assert_passes(&all[0]);
    assert_contains(text(&all[0]["warnings"][0]), "Game.csproj does not compile this file");
}

fn msbuild_is_asked_once_for_a_project_and_never_for_a_file_in_none() {
    let dotnet = std::env::var("DOTNET").unwrap_or("dotnet".into());
    let logging = format!("echo \"$@\" >>\"$(dirname \"$0\")/log\"; exec {dotnet} \"$@\"");
    let folder = folder(&[
        ("game/Game.csproj", &csproj("net8.0", "")),
        ("game/A.cs", &csharp_under("A", "PLAY")),
        ("game/B.cs", &csharp_under("B", "PLAY")),
        ("loose/C.cs", &csharp_under("C", "!PLAY")),
        ("dotnet.sh", &logging),
    ]);
    let script = shell_words::join(["sh", folder.path().join("dotnet.sh").to_str().unwrap()]);
    let mut gate = command(&["check", "--board=++", "game", "loose"]);
    finish(gate.current_dir(&folder).env("DOTNET", script)).succeeded();
    let log = std::fs::read_to_string(folder.path().join("log")).unwrap();
    assert_eq!(log.matches("MSBuild.dll").count(), 1, "{log}");
}

fn a_manifest_that_is_no_toml_is_named_with_its_line() {
    let all = results_for(&[
        ("Cargo.toml", "[package]\nedition = 2021\"\n"),
        ("src/lib.rs", "fn can_win(s: &str) -> bool { s.contains(\"++\") }"),
    ]);
    assert_error(&all[0], &["Cargo.toml", "line 2"]);
}

fn a_pass_says_that_the_nearest_manifest_has_no_package() {
    let solution = "fn can_win(s: &str) -> bool { s.contains(\"++\") }";
    let all = results_for(&[("Cargo.toml", ""), ("src/lib.rs", solution)]);
    assert_passes(&all[0]);
    assert_contains(text(&all[0]["warnings"][0]), "Cargo.toml describes no package");
}

fn a_file_in_no_package_may_have_the_newest_edition() {
    let chain = "if let Some(at) = s.find(\"++\") && at < s.len() { true } else { false }";
    assert_passes(
        &results_for(&[("a.rs", &format!("fn can_win(s: &str) -> bool {{ {chain} }}"))])[0],
    );
}

const ANY_MOVE: &str =
    "package game\nfunc canWin(s string) bool { return strings.Contains(s, \"++\") }";

fn a_go_mod_that_go_cannot_read_is_named_with_its_line() {
    let all = results_for(&[("go.mod", "module game\nrequire kit\n"), ("a.go", ANY_MOVE)]);
    assert_error(&all[0], &["cannot read", "go.mod:2"]);
}

/// Which of the two holds depends on the Go that is installed. It must never be `wrong`.
fn a_loop_that_an_older_go_would_change_is_refused_or_keeps_its_meaning() {
    let closure = "package game
        func canWin(s string) bool {
            var first func() int
            for i := 0; i < 1; i++ { first = func() int { return i } }
            return strings.Contains(s[first():], \"++\")
        }";
    let all = results_for(&[
        ("go.mod", "module game\ngo 1.22.0\ntoolchain go1.22.4\n"),
        ("a/a.go", ANY_MOVE),
        ("b/b.go", closure),
    ]);
    assert_passes(&all[0]);
    let is_too_old = all[0]["warnings"].to_string().contains("go.mod asks for Go 1.22");
    if is_too_old {
        assert_error(&all[1], &["b.go:4", "install Go 1.22"]);
    } else {
        assert_passes(&all[1]);
    }
}

fn an_error_under_another_python_than_the_pinned_one_names_both() {
    let all = results_for(&[
        (".python-version", "3.99.1\n"),
        ("a.py", "from itertools import pairs\ndef canWin(s): return '++' in pairs(s)"),
        ("b.py", "import itertools\ndef canWin(s): return '++' in itertools.pairs(s)"),
        ("c.py", "def canWin(s): return '++' in s"),
    ]);
    for result in &all[..2] {
        assert_error(result, &["this is Python 3.", ".python-version asks for 3.99"]);
    }
    assert_passes(&all[2]);
    assert_contains(&all[2]["warnings"].to_string(), "asks for 3.99");
}

fn a_python_file_that_fails_for_its_encoding_is_told_to_be_utf_8() {
    // In GBK this character ends in the byte of a backslash.
    let source = b"# coding: gbk\nNAME = '\x95\x5c'\ndef canWin(s): return '++' in s\n";
    let folder = folder(&[]);
    std::fs::write(folder.path().join("a.py"), source).unwrap();
    assert_error(&results(check_in(&folder, &["--format=json", "."]))[0], &["not UTF-8"]);
}
