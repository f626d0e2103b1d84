//! Whole repositories, with their old mistakes and odd names.

use super::*;
use std::fs;

const WRONG: &str = "fn can_win(_: &str) -> bool { false }";

#[test]
fn old_mistakes_stay_green_until_anything_changes() {
    let right = include_str!("../../solutions/rust/293. Flip Game.rs");
    let folder = folder(&[("old/a.rs", WRONG), ("b.rs", right), ("c.rb", "def can_win(s) end")]);
    let cases: [(&[&str], i32, &str, [&str; 3]); 6] = [
        (&["--known-failure=old/"], 0, "1 known to fail, 1 skipped (1 unchecked)", ["0", "0", "2"]),
        (&["--exclude=/old/*.rs"], 0, "unchecked ./c.rb:1: no language", ["0", "0", "2"]),
        (&["--exclude=a.rs", "--strict"], 2, "which --strict refuses", ["0", "1", "1"]),
        (&["--exclude=a.rs", "--exclude=*.rb", "--strict"], 0, "(2 excluded)", ["0", "0", "2"]),
        (&["--known-failure=*.rs"], 1, "but it passes", ["1", "0", "2"]),
        (
            &["--known-failure=old", "--known-failure=gone.rs"],
            2,
            "gone.rs matches no file",
            ["0", "1", "2"],
        ),
    ];
    for (flags, code, said, counts) in cases {
        let ran = check_in(&folder, &[flags, &["--junit=.report.xml", "."]].concat());
        assert_eq!(ran.code, code, "{ran:?}");
        assert_contains(&(ran.stdout + &ran.stderr), said);
        let xml = fs::read_to_string(folder.path().join(".report.xml")).unwrap();
        let report = roxmltree::Document::parse(&xml).unwrap();
        let suite = report.root_element().first_element_child().unwrap();
        let count = |name| suite.attribute(name).unwrap();
        assert_eq!(["failures", "errors", "skipped"].map(count), counts, "{flags:?}");
    }
    let ran = check_in(
        &folder,
        &["--format=json", "--known-failure=a.rs", "--exclude=b.rs", "old", "b.rs"],
    );
    let expected = "wrong | old/a.rs | 1 | can-win | can_win | true\nexcluded | b.rs | null | --exclude names it\n";
    assert_eq!((ran.code, listing(&ran).as_str()), (0, expected));
    check_in(&folder, &["--exclude=*", "."]).refused("every solution is excluded");
    check_in(&folder, &["--exclude=[z-a]", "."]).refused("--exclude: ");
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_differ_in_a_byte_that_is_not_utf_8_are_two_files() {
    use std::os::unix::ffi::OsStrExt;
    let folder = folder(&[]);
    for name in [b"\xfe.rs", b"\xff.rs"] {
        fs::write(folder.path().join(std::ffi::OsStr::from_bytes(name)), WRONG).unwrap();
    }
    assert_eq!(results(check_in(&folder, &["--format=json", "."])).len(), 2);
}

#[test]
fn a_file_with_several_solutions_is_built_once() {
    let source = format!(
        "{WRONG}\nfn can_win2(s: &str) -> bool {{ s == \"++\" }}\nfn generate_possible_next_moves(_: &str) -> Vec<String> {{ vec![] }}"
    );
    let folder = folder(&[("three.rs", &source)]);
    let log = folder.path().join("builds");
    let compiler = format!(r#"sh -c 'echo built >> {}; exec rustc "$@"' sh"#, log.display());
    let ran = finish(
        command(&["check", "--format=json", "three.rs"])
            .env("RUSTC", compiler)
            .current_dir(&folder),
    );
    assert_eq!(results(ran).len(), 3);
    assert_eq!(fs::read_to_string(log).unwrap(), "built\n");
}
