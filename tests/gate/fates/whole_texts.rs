//! Generated texts, in which no function that may be a solution goes untold.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// How a language writes a function of one board on one line, and a second parameter.
const FORMS: [(&str, &str, &str); 8] = [
    ("py", "def NAME(sMORE): return CALL(s) and '++' in s", ", memo"),
    ("js", "function NAME(sMORE) { return CALL(s) && s.includes('++'); }", ", memo"),
    ("ts", "const NAME = (s: stringMORE): boolean => CALL(s) && s == '++';", ", n: number"),
    ("java", "class OWNER { boolean NAME(String sMORE) { return CALL(s + '+'); } }", ", int n"),
    ("cpp", "struct OWNER { bool NAME(string sMORE) { return CALL(s + '+'); } };", ", int n"),
    ("c", "bool NAME(char *sMORE) { return CALL(s) && *s == '+'; }", ", int n"),
    ("rs", "impl OWNER { fn NAME(s: &strMORE) -> bool { CALL(s) && s == \"++\" } }", ", n: u8"),
    ("go", "func NAME(s stringMORE) bool { return CALL(s) && s == \"++\" }", ", n int"),
];

const NAMES: [&str; 9] = [
    "canWin",
    "canWin2",
    "canIWin",
    "generatePossibleNextMoves",
    "next_states",
    "flipGame",
    "wins",
    "moves",
    "check",
];

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(18), failure_persistence: None, ..Config::with_cases(2000) })]

    /// Each line is a function that may be a solution, so none may be `other` either.
    #[test]
    fn each_definition_has_exactly_one_fate(
        (extension, form, more) in prop::sample::select(&FORMS[..]),
        stem in prop::sample::select(&["a", "294", "flip-game/hw3", "flip_game"][..]),
        options in prop::sample::select(&["", "--all", "--entry=wins", "in a page"][..]),
        functions in prop::collection::vec((0..NAMES.len(), 0..NAMES.len(), any::<(bool, bool)>()), 1..6),
    ) {
        let line = |&(name, callee, (has_more, is_in_solution)): &(usize, usize, (bool, bool))| {
            let owner = if is_in_solution { "Solution" } else { "Other" };
            let form = form.replace("MORE", if has_more { more } else { "" }).replace("OWNER", owner);
            form.replace("NAME", NAMES[name]).replace("CALL", NAMES[callee]) + "\n"
        };
        let source = functions.iter().map(line).collect::<String>() + "\"++\";\n";
        let fates = fates(&format!("{stem}.{extension}"), options, &source);
        prop_assert!(fates.iter().map(|fate| fate.0).eq(1..=functions.len()), "{source}{fates:?}");
        // With no sign but the pair, one that needs more than a board is ruled out.
        if with_facts(&format!("{stem}.{extension}"), options, &source, |facts| !facts.is_ours()) {
            for ((_, reason), (_, _, (has_more, _))) in fates.iter().zip(&functions) {
                prop_assert!(reason.fate() != Fate::Other || *has_more, "{source}{fates:?}");
            }
            return Ok(());
        }
        prop_assert!(fates.iter().all(|fate| fate.1.fate() != Fate::Other), "{source}{fates:?}");
        let is_told = |fate: &(usize, Reason)| matches!(fate.1.fate(), Fate::Checked | Fate::Unchecked);
        prop_assert!(fates.iter().any(is_told), "{source}{fates:?}");
    }
}
