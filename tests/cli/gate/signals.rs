//! Signals and pauses.

use super::*;
use std::fs;
use tempfile::NamedTempFile;

/// A campaign on the reference, which adds a byte to the file at each start.
fn campaign<'a>(options: &[&'a str], starts: &'a NamedTempFile) -> Vec<&'a str> {
    let script = r#"printf . >> "$1"; exec "$2" moves"#;
    let command = ["--", "sh", "-c", script, "sh", starts.path().to_str().unwrap(), BINARY];
    [&["fuzz", "--format=json", "--jobs=1", "--max-len=20"], options, &command].concat()
}

fn wait_for_more(starts: &NamedTempFile) {
    let count = || fs::metadata(starts).unwrap().len();
    let before = count();
    eventually(|| count() >= before + 2);
}

#[test]
fn ctrl_c_gives_the_report_so_far_and_any_other_signal_is_no_pass() {
    for (signal, verdict) in
        [("INT", "pass"), ("TERM", "error"), ("HUP", "error"), ("QUIT", "error")]
    {
        let (starts, junit) = (NamedTempFile::new().unwrap(), NamedTempFile::new().unwrap());
        let gate =
            spawn(&campaign(&["--time=1h", "--junit", junit.path().to_str().unwrap()], &starts));
        wait_for_more(&starts);
        let result = results(interrupt(gate, signal)).remove(0);
        assert!(result["verdict"] == verdict && result["cases"].as_u64() > Some(0), "{result:#}");
        assert_contains(&result.to_string(), "interrupted");
        assert_contains(text(&result["message"]), &result["cases"].to_string());
        assert_eq!(fs::read_to_string(&junit).unwrap().contains("<error"), verdict == "error");
    }
}

#[test]
fn ctrl_c_does_not_pass_a_candidate_that_is_hanging() {
    let ids = NamedTempFile::new().unwrap();
    let options = ["--format=json", "--timeout=1h", "--max-len=3", "--seed=1"];
    let gate = spawn(&on_program("fuzz", &options, &["breeds", ids.path().to_str().unwrap()]));
    eventually(|| fs::metadata(&ids).unwrap().len() > 0);
    let result = results(interrupt(gate, "INT")).remove(0);
    assert_eq!(result["verdict"], "error");
    assert_contains(text(&result["message"]), "an answer still owed");
}

#[test]
fn a_signal_that_was_ignored_stays_ignored() {
    let starts = NamedTempFile::new().unwrap();
    let mut nohup = Command::new("sh");
    nohup
        .args(["-c", r#"trap "" HUP; exec "$@""#, "sh", BINARY])
        .args(campaign(&["--time=1h"], &starts));
    let gate = nohup.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_for_more(&starts);
    send(&gate, "HUP");
    wait_for_more(&starts);
    assert_eq!(interrupt(gate, "TERM").code, 2);
}

#[test]
fn time_in_which_the_gate_did_not_run_does_not_count() {
    let scratch = tempfile::tempdir().unwrap();
    let [asked, awake] =
        ["asked", "awake"].map(|name| format!("{}/{name}", scratch.path().display()));
    let script =
        r#"echo '[]'; : > "$1"; until [ -e "$2" ]; do sleep 0.05; done; sleep 0.2; echo '[]'"#;
    let options = ["check", "--timeout=2s", "--board=-", "--board=+", "--shrink-time=0"];
    let gate = spawn(&[&options[..], &["--", "sh", "-c", script, "sh", &asked, &awake]].concat());
    eventually(|| Path::new(&asked).exists());
    std::thread::sleep(Duration::from_millis(100));
    send(&gate, "STOP");
    std::thread::sleep(Duration::from_millis(2500));
    fs::write(awake, "").unwrap();
    assert!(interrupt(gate, "CONT").succeeded().starts_with("pass"));
}

#[test]
fn a_signal_while_compiling_is_no_compile_error_and_leaves_no_scratch_folder() {
    let (scratch, started) = (tempfile::tempdir().unwrap(), NamedTempFile::new().unwrap());
    // Only for its effect on the signals that children inherit.
    spawn(&["--version"]).wait().unwrap();
    for signal in ["INT", "QUIT"] {
        fs::write(&started, "").unwrap();
        let compiler = format!("sh -c 'echo > {}; sleep 600'", started.path().display());
        let mut gate = Command::new(BINARY);
        gate.args(["check", "tests/solutions/rust/typo.rs"]).env("RUSTC", compiler);
        let gate = gate.env("TMPDIR", scratch.path()).stdout(Stdio::piped()).spawn().unwrap();
        eventually(|| fs::metadata(&started).unwrap().len() > 0);
        let ran = interrupt(gate, signal);
        assert!(ran.code == 2 && ran.stdout.contains("typo.rs: interrupted\n"), "{ran:?}");
        assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
    }
}

#[test]
fn a_signal_ends_a_report_that_nobody_reads() {
    let scratch = tempfile::tempdir().unwrap();
    let fifo = format!("{}/report", scratch.path().display());
    assert!(Command::new("mkfifo").arg(&fifo).status().unwrap().success());
    let mut gate = spawn(&on_program("check", &["--board=++", "--junit", &fifo], &["flushes"]));
    std::io::Read::read_exact(gate.stdout.as_mut().unwrap(), &mut [0; 4]).unwrap();
    interrupt(gate, "TERM").refused("waited for its reader");
}
