//! `tests/repository`, which mixes every kind of file.

use super::*;

pub fn tests() -> Vec<Trial> {
    tests![
        python + typescript + java: every_file_of_the_mixed_repository_is_accounted_for,
        python + typescript + java: further_approaches_and_pages_are_checked_and_each_replay_runs_just_its_own,
    ]
}

fn every_file_of_the_mixed_repository_is_accounted_for() {
    let ran = check_in("tests/repository", &["--format=json", "."]);
    assert_eq!((ran.code, listing(&ran).as_str()), (1, include_str!("../repository.txt")));
    assert!(!Path::new("tests/repository/python/lib/__pycache__").exists());
}

fn further_approaches_and_pages_are_checked_and_each_replay_runs_just_its_own() {
    let ran = check_in("tests/repository", &["--format=json", "notes", "python/problems/twice.py"]);
    let expected = "\
error | notes/flip.md | null | next-states | null | false
pass | notes/flip.md | 9 | next-states | generatePossibleNextMoves | false
pass | python/problems/twice.py | 7 | next-states | Solution.generatePossibleNextMoves | false
wrong | python/problems/twice.py | 11 | next-states | Solution2.generatePossibleNextMoves | false
unchecked | notes/flip.md | 22 | ";
    assert!(listing(&ran).starts_with(expected), "{}", listing(&ran));
    let results = results(ran);
    assert_contains(text(&results[0]["message"]), "notes/flip.md:17");
    let mut again = Command::new("sh");
    again.args(["-c", text(&results[3]["failure"]["replay"])]).current_dir("tests/repository");
    let again = Ran::from(again.output().unwrap());
    assert!(again.stdout.starts_with("wrong python/problems/twice.py"), "{again:?}");
    assert!(!again.stdout.contains("verdict"), "{again:?}");
}
