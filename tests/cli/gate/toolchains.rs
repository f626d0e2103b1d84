//! Toolchains: missing, overridden, pinned, and in the user's environment.

use super::*;
use std::fs;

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
fn legacy_bytes_in_a_comment_do_no_harm_and_utf_16_without_its_mark_is_named() {
    let source = "fn can_win(s: &str) -> bool { s.contains(\"++\") }";
    let utf_16: Vec<u8> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases: [(&[u8], _, _); 4] = [
        (&utf_16, 2, "UTF-16 with no byte order mark"),
        (&[b"\xff\xfe", &utf_16[..]].concat(), 0, "pass"),
        // In Shift JIS this character ends in the byte of a backslash.
        (&[b"// \x95\x5c\n", source.as_bytes()].concat(), 0, "pass"),
        (&[source.as_bytes(), b" // caf\xe9"].concat(), 0, "pass"),
    ];
    for (bytes, code, said) in cases {
        let scratch = tempfile::tempdir().unwrap();
        fs::write(scratch.path().join("a.rs"), bytes).unwrap();
        let mut gate = command(&["check", "--format=json", "--board=++", "a.rs"]);
        let ran = finish(gate.current_dir(&scratch));
        assert_eq!(ran.code, code, "{ran:?}");
        assert_contains(&ran.stdout, said);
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
        let folder = folder(&files);
        for (name, _) in files {
            fs::set_permissions(folder.path().join(name), fs::Permissions::from_mode(0o755))
                .unwrap();
        }
        let ran = finish(command(&["check", file]).current_dir(&folder).env(variable, "./manager"));
        assert_contains(&ran.stdout, "the pinned one ran");
    }
}
