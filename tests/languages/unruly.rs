//! Commands that hide their memory, their exit or their time among several processes.

use super::*;

pub fn tests() -> Vec<Trial> {
    tests![
        python + linux: pages_that_children_share_count_once_and_their_own_pages_add_up,
        python + linux: a_child_that_is_left_behind_does_not_hide_the_exit_from_a_gate_that_adopts_it,
        python + linux: a_hang_that_processor_time_does_not_show_is_still_a_timeout,
    ]
}

fn pages_that_children_share_count_once_and_their_own_pages_add_up() {
    let verdict = |in_each_child: &str| {
        let script = format!(
            "import os, time\ntable = b'x' * (30 << 20)\nfor _ in range(4):\n    \
             if os.fork() == 0: {in_each_child}; time.sleep(0.5); os._exit(0)\n\
             for _ in range(4): os.wait()\nprint([])"
        );
        let options = ["check", "--board=-", "--memory=100MiB", "--"];
        result_of(&[&options[..], &["python3", "-c", &script]].concat())["verdict"].clone()
    };
    assert_eq!(verdict("pass"), "pass");
    assert_eq!(verdict("table += b'x'"), "crash");
}

fn a_child_that_is_left_behind_does_not_hide_the_exit_from_a_gate_that_adopts_it() {
    let adopt = "import ctypes, os, sys; ctypes.CDLL(None).prctl(36, 1, 0, 0, 0); \
                 os.execv(sys.argv[1], sys.argv[1:])";
    assert_nothing_outlives(|ids| {
        let args = on_program("check", &["--max-len=5"], &["daemon", ids]);
        let gate = Command::new("python3").args(["-c", adopt, BINARY]).args(args).output();
        assert!(Ran::from(gate.unwrap()).succeeded().starts_with("pass"));
    });
}

/// Each script answers after some seconds, so it passes a gate that does not see its time go by.
fn a_hang_that_processor_time_does_not_show_is_still_a_timeout() {
    let in_children_that_nobody_waits_for = "import os, signal, time\n\
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)\n\
        for _ in range(800):\n    \
            if os.fork() == 0:\n        \
                while time.process_time() < 0.008: pass\n        \
                os._exit(0)\n    \
            try: os.wait()\n    \
            except ChildProcessError: pass\n\
        print([])";
    // Until its child has opened the pipe, which takes a writer, the parent cannot be interrupted.
    let in_uninterruptible_sleep = "import os, subprocess, sys\n\
        os.mkfifo('pipe')\n\
        subprocess.Popen('sleep 8; : > pipe', shell=True)\n\
        opens = [(os.POSIX_SPAWN_OPEN, 0, 'pipe', os.O_RDONLY, 0)]\n\
        os.posix_spawn(sys.executable, ['python', '-c', ''], {}, file_actions=opens)\n\
        print([])";
    for script in [in_children_that_nobody_waits_for, in_uninterruptible_sleep] {
        let scratch = tempfile::tempdir().unwrap();
        let args = ["check", "--board=-", "--timeout=100ms", "--", "python3", "-c", script];
        let ran = finish(command(&args).current_dir(&scratch));
        assert!(ran.stdout.starts_with("timeout"), "{ran:?}");
    }
}
