//! Toolchains in the user's environment.

use super::*;
use std::fs;

pub fn tests() -> Vec<Trial> {
    tests![
        c + sanitizer: a_c_overflow_of_one_byte_is_a_crash_with_its_line,
        c + sanitizer + linux: the_users_options_for_the_sanitizers_and_a_preloaded_library_change_no_verdict,
        python: a_relative_python_path_is_the_users_own,
        java: the_users_locale_and_collector_do_not_break_a_build,
        cpp: flags_that_switch_the_sanitizers_off_get_a_warning,
    ]
}

fn a_c_overflow_of_one_byte_is_a_crash_with_its_line() {
    let scratch = tempfile::tempdir().unwrap();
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
    assert!(!text(&result["failure"]["stderr"]).contains("Shadow"));
}

fn the_users_options_for_the_sanitizers_and_a_preloaded_library_change_no_verdict() {
    let overflows = "bool canWin(char *s) { volatile int n = INT_MAX; n += *s; return n && strstr(s, \"++\"); }";
    let folder = folder(&[("a.c", overflows)]);
    let mut gate = command(&["check", "--board=++", "a.c"]);
    gate.env("UBSAN_OPTIONS", "halt_on_error=1")
        .env("LSAN_OPTIONS", "detect_leaks=1")
        .env("LD_PRELOAD", "libm.so.6");
    assert_contains(&finish(gate.current_dir(&folder)).succeeded(), "undefined behaviour at");
}

fn a_relative_python_path_is_the_users_own() {
    let solution = "from far import wins\ndef canWin(s): return wins(s)";
    let folder = folder(&[("a/flip.py", solution), ("b/far.py", "wins = lambda s: '++' in s")]);
    let mut gate = command(&["check", "--board=++", "a/flip.py"]);
    assert!(
        finish(gate.current_dir(&folder).env("PYTHONPATH", "b")).succeeded().starts_with("pass")
    );
}

/// The report on a right solution, which must pass with this variable too.
fn report_with(file: &str, variable: &str, value: &str) -> String {
    let path = format!("tests/solutions/{file}");
    finish(command(&["check", "--board=++", &path]).env(variable, value)).succeeded()
}

fn the_users_locale_and_collector_do_not_break_a_build() {
    report_with("java/unicode.java", "LC_ALL", "C");
    report_with("java/unicode.java", "JAVA_TOOL_OPTIONS", "-XX:+UseG1GC");
}

fn flags_that_switch_the_sanitizers_off_get_a_warning() {
    let report = report_with("cpp/cpp23.cpp", "CXXFLAGS", "-fno-sanitize=all");
    assert_contains(&report, "memory errors and undefined behaviour went unchecked");
}
