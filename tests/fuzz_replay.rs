//! Runs the committed corpus, and every past finding, through the bodies of the fuzz targets.

#[path = "../fuzz/src/lib.rs"]
mod targets;

use std::fs;

fn replay(name: &str, target: fn(&[u8])) {
    let corpus = fs::read_dir(format!("fuzz/corpus/{name}")).unwrap();
    let findings = fs::read_dir(format!("fuzz/regressions/{name}")).into_iter().flatten();
    let paths: Vec<_> = corpus.chain(findings).map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty(), "{name} has no corpus");
    for path in paths {
        let data = fs::read(&path).unwrap();
        assert!(std::panic::catch_unwind(|| target(&data)).is_ok(), "{} fails", path.display());
    }
}

macro_rules! replays {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            replay(stringify!($name), targets::$name);
        }
    )*};
}

mod corpus_and_findings_pass {
    use super::*;

    replays!(raw, structured, game, large, board_file, answers, entries, pages);
}
