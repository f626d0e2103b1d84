//! What the docs show is what happens.

use super::*;

pub fn tests() -> Vec<Trial> {
    tests![
        python: the_documented_adapter_passes,
        python: the_transcripts_in_the_readme_are_real,
        ruby: the_documented_ruby_adapter_passes,
    ]
}

/// The first code block of `language` that holds `part`.
fn block<'a>(page: &'a str, language: &str, part: &str) -> &'a str {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .find(|block| block.contains(part))
        .unwrap()
}

fn the_documented_adapter_passes() {
    let scratch = tempfile::tempdir().unwrap();
    let adapter = block(include_str!("../../docs/gate.md"), "python", "sys.stdin");
    std::fs::write(scratch.path().join("adapter.py"), adapter).unwrap();
    let solution = "def next_states(s): return [s[:i] + '--' + s[i + 2:] for i in range(len(s)) if s[i:i + 2] == '++']";
    std::fs::write(scratch.path().join("mine.py"), solution).unwrap();
    let ran = finish(
        command(&["check", "--max-len=40", "--", "python3", "adapter.py"]).current_dir(&scratch),
    );
    assert!(ran.succeeded().starts_with("pass"));
}

/// Each command prints what the README shows, and perhaps more. `cat` shows a file, which is made.
fn the_transcripts_in_the_readme_are_real() {
    let scratch = tempfile::tempdir().unwrap();
    let path = format!(
        "{}:{}",
        Path::new(BINARY).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let blocks = include_str!("../../README.md")
        .split("```")
        .filter_map(|block| block.strip_prefix("console\n"));
    let commands: Vec<_> = blocks.flat_map(|block| block.split("$ ").skip(1)).collect();
    assert_eq!(commands.len(), 4);
    for (line, shown) in commands.iter().map(|command| command.split_once('\n').unwrap()) {
        if let Some(file) = line.strip_prefix("cat ") {
            std::fs::write(scratch.path().join(file), shown).unwrap();
        }
        let output =
            Command::new("sh").args(["-c", line]).env("PATH", &path).current_dir(&scratch).output();
        let ran = Ran::from(output.unwrap());
        assert!(ran.stdout.starts_with(shown), "{line}: {ran:?}");
    }
}

fn the_documented_ruby_adapter_passes() {
    let adapter = block(include_str!("../../docs/languages.md"), "ruby", "JSON");
    let solution = "def generate_possible_next_moves(s)\n puts s\n \
                    (0...s.size).select { |i| s[i, 2] == '++' }.map { |i| s[0, i] + '--' + s[i + 2..] }\nend";
    let folder = folder(&[("adapter.rb", adapter), ("solution.rb", solution)]);
    let ran =
        finish(command(&["check", "--max-len=8", "--", "ruby", "adapter.rb"]).current_dir(&folder));
    assert!(ran.succeeded().starts_with("pass"));
}
