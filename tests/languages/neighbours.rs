//! Solutions that lean on their project: its packages, its settings and its other files.

use super::*;

pub fn tests() -> Vec<Trial> {
    tests![
        typescript: typescript_may_import_both_neighbours_and_packages,
        typescript: typescript_has_the_decorators_that_its_tsconfig_names,
        javascript: javascript_is_a_module_where_its_package_says_so_unless_it_is_plainly_commonjs,
        csharp: csharp_has_the_global_usings_of_its_project_that_need_no_library,
        go: a_go_that_is_too_old_is_told_which_version_is_needed,
        javascript + newest: typescript_that_node_alone_cannot_run_is_told_to_install_esbuild,
        python + javascript: a_path_that_is_relative_to_the_current_folder_is_told_of_the_scratch_folder,
        csharp + linux: csharp_runs_where_there_is_no_library_of_cultures,
        csharp: the_source_generators_of_the_dotnet_sdk_are_run,
        csharp: csharp_leans_on_the_neighbours_that_it_needs_and_names_a_missing_library,
        kotlin: kotlin_leans_on_the_neighbours_that_it_needs,
    ]
}

/// The result for `file` among `files`. Any move wins on boards this short.
fn result_among(files: &[(&str, &str)], file: &str) -> Value {
    let folder = folder(files);
    let mut gate = command(&["check", "--format=json", "--max-len=4", file]);
    let [result] = results(finish(gate.current_dir(&folder))).try_into().unwrap();
    result
}

#[track_caller]
fn passes_among(files: &[(&str, &str)], file: &str) {
    let result = result_among(files, file);
    assert_eq!(result["verdict"], "pass", "{result:#}");
}

const PACKAGES: [(&str, &str); 3] = [
    ("node_modules/modern/package.json", r#"{ "exports": { "import": "./plus.mjs" } }"#),
    ("node_modules/modern/plus.mjs", "export const plus = '+';"),
    ("node_modules/old/index.js", "exports.join = require('node:path').posix.join;"),
];

fn typescript_may_import_both_neighbours_and_packages() {
    let solution = "import { pair } from './pair';\nimport { join } from 'old';\n\
                    export const canWin = (s: string): boolean => s.includes(join(pair));";
    let pair = "import { plus } from 'modern';\nexport const pair: string = plus + plus;";
    passes_among(&[&PACKAGES[..], &[("a.ts", solution), ("pair.ts", pair)]].concat(), "a.ts");
}

fn typescript_has_the_decorators_that_its_tsconfig_names() {
    let solution = "function marked(_: object, name: string, method: PropertyDescriptor) {
        const inner = method.value;
        method.value = (s: string) => inner(s + '-');
    }
    class Solution {
        @marked
        canWin(s: string): boolean { return s.endsWith('-') && s.includes('++'); }
    }";
    let files = [
        ("tsconfig.json", r#"{ "extends": "./base.json" }"#),
        ("base.json", r#"{ "compilerOptions": { "experimentalDecorators": true, }, }"#),
        ("src/a.ts", solution),
    ];
    passes_among(&files, "src/a.ts");
}

fn javascript_is_a_module_where_its_package_says_so_unless_it_is_plainly_commonjs() {
    let files = [
        ("package.json", r#"{ "type": "module" }"#),
        ("src/plain.js", "const pair = await ('++');\nconst canWin = (s) => s.includes(pair);"),
        (
            "src/imports.js",
            "import { plus } from 'modern';\nconst canWin = (s) => s.includes(plus + '+');",
        ),
        ("src/old.js", "exports.canWin = (s) => s.includes('++');"),
    ];
    for (file, _) in &files[1..] {
        passes_among(&[&PACKAGES[..], &files].concat(), file);
    }
}

fn csharp_has_the_global_usings_of_its_project_that_need_no_library() {
    let usings = "global using Xunit;\nglobal using Pair = System.String;\n\
                  global using static System.Math;\nclass Broken { int Contains( }";
    let solution = "class A { bool CanWin(string s) { Pair pair = \"++\"; return Sign(s.IndexOf(pair)) >= 0; } }";
    let files = [("Game.csproj", ""), ("Usings.cs", usings), ("play/A.cs", solution)];
    passes_among(&files, "play/A.cs");
}

fn a_go_that_is_too_old_is_told_which_version_is_needed() {
    let errors = [
        ("a.go:1:1: package slices is not in GOROOT (/go/src/slices)", "slices needs Go 1.21"),
        ("a.go:1:1: undefined: max", "max needs Go 1.21"),
        ("a.go:1:1: cannot range over n (variable of type int)", "number needs Go 1.22"),
    ];
    for (error, advice) in errors {
        for (version, is_too_old) in [("go1.19.8", true), ("go1.22rc2", false)] {
            let script = format!(
                "case $1 in env) echo {version} ;; build) echo '{error}' >&2; exit 1 ;; esac"
            );
            let folder = folder(&[("a.go", "func canWin(s string) bool {}"), ("go", &script)]);
            let go = shell_words::join(["sh", folder.path().join("go").to_str().unwrap()]);
            let ran = finish(command(&["check", "a.go"]).env("GO", go).current_dir(&folder));
            assert_eq!(ran.stdout.contains(advice), is_too_old, "{ran:?}");
            assert!(!is_too_old || !ran.stdout.contains("adapter"), "{ran:?}");
        }
    }
}

fn typescript_that_node_alone_cannot_run_is_told_to_install_esbuild() {
    let path = tools::newest_first();
    let plain = "const canWin = (s: string): boolean => s.includes('++');";
    let more = format!("class Row {{ constructor(private cells: string) {{}} }}\n{plain}");
    let folder = folder(&[("a.ts", plain), ("b.ts", &more)]);
    let mut gate = command(&["check", "--format=json", "--board=++", "a.ts", "b.ts"]);
    let all = results(finish(gate.current_dir(&folder).env("PATH", path).env("ESBUILD", "none")));
    assert_eq!((text(&all[0]["verdict"]), text(&all[1]["verdict"])), ("pass", "error"));
    assert_contains(text(&all[1]["message"]), "install esbuild");
}

fn a_path_that_is_relative_to_the_current_folder_is_told_of_the_scratch_folder() {
    let files = [
        ("a.py", "PAIR = open('pair.txt').read()\ndef canWin(s): return PAIR in s"),
        (
            "b.py",
            "import os, sys\nsys.path.append(os.path.abspath('kit'))\nfrom pair import PAIR\ndef canWin(s): return PAIR in s",
        ),
        (
            "c.js",
            "const pair = require('fs').readFileSync('pair.txt', 'utf8');\nconst canWin = (s) => s.includes(pair);",
        ),
    ];
    for (file, _) in files {
        let result = result_among(
            &[&files[..], &[("pair.txt", "++"), ("kit/pair.py", "PAIR = '++'")]].concat(),
            file,
        );
        assert_contains(text(&result["message"]), "runs in a scratch folder");
    }
}

fn csharp_runs_where_there_is_no_library_of_cultures() {
    let solution = "class A { bool CanWin(string s) => new System.Globalization.CultureInfo(\"de-DE\").CompareInfo.IndexOf(s, \"++\") >= 0; }";
    let folder = folder(&[("a.cs", solution)]);
    let mut gate = command(&["check", "--board=++", "a.cs"]);
    finish(gate.current_dir(&folder).env("DOTNET_SYSTEM_GLOBALIZATION_APPLOCALICU", "1"))
        .succeeded();
}

fn the_source_generators_of_the_dotnet_sdk_are_run() {
    let source = "partial class A {\n[GeneratedRegex(\"[+]{2}\")] private static partial Regex Pair();\n\
                  bool CanWin(string s) => Pair().IsMatch(s); }";
    let folder = folder(&[("a.cs", source)]);
    finish(command(&["check", "--max-len=4", "a.cs"]).current_dir(&folder)).succeeded();
}

fn csharp_leans_on_the_neighbours_that_it_needs_and_names_a_missing_library() {
    let folder = folder(&[
        ("Game.csproj", ""),
        (
            "play/Wins.cs",
            "using Kit;\nclass Wins : IPlays { public bool CanWin(string s) => s.HasPair(); }",
        ),
        ("play/IPlays.cs", "interface IPlays { bool CanWin(string s); }"),
        (
            "kit/Rows.cs",
            "namespace Kit;\nstatic class Rows { public static bool HasPair(this string s) => s.Contains(Marks.Pair); }",
        ),
        (
            "kit/Marks.cs",
            "namespace Kit;\nstatic class Marks { public const string Pair = \"++\"; }",
        ),
        ("play/Broken.cs", "class Broken { int Contains( }"),
        ("Library.cs", "using Newtonsoft.Json;\nclass A { bool CanWin(string s) => s == \"++\"; }"),
    ]);
    let mut gate = command(&["check", "--format=json", "--max-len=4", "."]);
    let [library, wins] = results(finish(gate.current_dir(&folder))).try_into().unwrap();
    assert_eq!((text(&library["verdict"]), text(&wins["verdict"])), ("error", "pass"), "{wins:#}");
    assert_contains(text(&library["message"]), "Newtonsoft");
    assert_contains(text(&library["message"]), "third-party");
}

fn kotlin_leans_on_the_neighbours_that_it_needs() {
    let files = [
        ("play/Wins.kt", "package play\nimport kit.PAIR\nfun canWin(s: String) = PAIR in s"),
        ("kit/Marks.kt", "package kit\nconst val PAIR = \"++\""),
        ("play/Broken.kt", "package play\nfun broken( = 1"),
    ];
    passes_among(&files, ".");
}
