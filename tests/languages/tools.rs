//! What this machine has of the things that tests need.

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

/// Where `.ci/install` puts the newest Go, Node.js and esbuild.
const NEWEST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/ci/newest/bin");

/// What is missing of a need, which is a language, a program, or one of the three named first.
pub fn missing(need: &str) -> Option<&str> {
    let programs: &[&str] = match need {
        "linux" => return (!cfg!(target_os = "linux")).then_some("Linux"),
        "newest" => return (!Path::new(NEWEST).is_dir()).then_some("the newest tools"),
        "sanitizer" => return (!*HAS_SANITIZER).then_some("AddressSanitizer"),
        "c" => &["cc"],
        "cpp" => &["c++"],
        "csharp" => &["dotnet"],
        "java" => &["javac", "java"],
        "javascript" => &["node"],
        "kotlin" => &["kotlinc", "java"],
        "python" => &["python3"],
        "rust" => &["rustc"],
        "typescript" => &["node", "esbuild"],
        program => &[program],
    };
    programs.iter().copied().find(|program| which::which(program).is_err())
}

static HAS_SANITIZER: LazyLock<bool> = LazyLock::new(|| {
    let scratch = tempfile::tempdir().unwrap();
    let probe =
        "echo 'int main(void) { return 0; }' | cc -fsanitize=address -no-pie -xc - && ./a.out";
    let ran = Command::new("sh").args(["-c", probe]).current_dir(&scratch).output();
    ran.unwrap().status.success()
});

/// A `PATH` that starts with the newest tools.
pub fn newest_first() -> String {
    format!("{NEWEST}:{}", std::env::var("PATH").unwrap())
}

/// Names the interpreter itself in `PYTHON`, since a launcher such as pyenv's would double the time
/// of every start. Call it before there is a second thread.
pub fn skip_pythons_launcher() {
    let question = ["-c", "import sys; print(end=sys.executable)"];
    if let Ok(answer) = Command::new("python3").args(question).output() {
        // SAFETY: no other thread exists that could read the environment.
        unsafe { std::env::set_var("PYTHON", String::from_utf8(answer.stdout).unwrap()) };
    }
}
