//! What is shown of a stack.

use super::*;

pub fn tests() -> Vec<Trial> {
    let test = |(language, file): (&str, &'static str)| {
        let name = "tracebacks::a_runaway_recursion_shows_each_frame_once";
        trial(&[language], name, move || a_runaway_recursion_shows_each_frame_once(file))
    };
    let files =
        [("python", "python/runaway.py"), ("java", "java/runaway.java"), ("go", "go/runaway.go")];
    files.map(test).into()
}

/// Two functions of `file` call each other for ever.
fn a_runaway_recursion_shows_each_frame_once(file: &str) {
    let result = result_of(&["check", "--board=++", &format!("tests/solutions/{file}")]);
    let printed = text(&result["failure"]["stderr"]);
    let frames = printed.lines().filter(|line| line.contains("runaway."));
    assert_eq!(frames.count(), 2, "{printed}");
    assert!(printed.lines().count() < 12, "{printed}");
}
