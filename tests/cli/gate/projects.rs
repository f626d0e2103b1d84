//! Solutions that lean on their project: its packages, its settings and its other files.

use super::folders::folder;
use super::*;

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

#[test]
fn typescript_may_import_both_neighbours_and_packages() {
    if has_tools("TypeScript's imports", &["node", "esbuild"]) {
        let solution = "import { pair } from './pair';\nimport { join } from 'old';\n\
                        export const canWin = (s: string): boolean => s.includes(join(pair));";
        let pair = "import { plus } from 'modern';\nexport const pair: string = plus + plus;";
        passes_among(&[&PACKAGES[..], &[("a.ts", solution), ("pair.ts", pair)]].concat(), "a.ts");
    }
}

#[test]
fn typescript_has_the_decorators_that_its_tsconfig_names() {
    if has_tools("TypeScript's decorators", &["node", "esbuild"]) {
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
}

#[test]
fn javascript_is_a_module_where_its_package_says_so_unless_it_is_plainly_commonjs() {
    if has_tools("JavaScript's modules", &["node"]) {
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
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn csharp_has_the_global_usings_of_its_project_that_need_no_library() {
    if has_tools("global usings", &["dotnet"]) {
        let usings = "global using Xunit;\nglobal using Pair = System.String;\n\
                      global using static System.Math;\nclass Broken { int Contains( }";
        let solution = "class A { bool CanWin(string s) { Pair pair = \"++\"; return Sign(s.IndexOf(pair)) >= 0; } }";
        let files = [("Game.csproj", ""), ("Usings.cs", usings), ("play/A.cs", solution)];
        passes_among(&files, "play/A.cs");
    }
}

#[test]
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
