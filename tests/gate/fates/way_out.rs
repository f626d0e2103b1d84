//! When a claim ends without a verdict.

use super::*;
use flip_game::solutions::find::rules::way_out::{self, Claim, Shown};

fn claims(path: &str, options: &str, source: &str) -> Vec<Claim> {
    with_facts(path, options, source, |facts| {
        let fates = functions::decide(facts, &HashSet::new());
        let claims = fates.each().filter(|(_, reason)| reason.fate() == Fate::Checked);
        claims.map(|(function, reason)| Claim::new(function, reason)).collect()
    })
}

#[test]
fn a_claim_is_doubtful_if_only_the_toolchain_can_tell_what_it_takes() {
    let twice = "bool canWin(string s) {}\nbool canWin(string s) {}";
    let cases = [
        (false, "294.py", "", "def wins(s): return '++' in s"),
        (false, "294.cpp", "", "bool canWin(string s) {}"),
        (true, "294.cpp", "", "bool canWin(Row s) {}"),
        (false, "294.cpp", "--entry=canWin", "bool canWin(Row s) {}"),
        (true, "294.cpp", "", "Truth wins(string s) { return '+'; }"),
        (false, "294.cpp", "", twice),
        (true, "294.cpp", "", &format!("#if A\n{twice}")),
        (false, "294.cpp", "", "#if A\nbool canWin(string s) {}\nbool canWin(int n) {}"),
        (false, "294.py", "", "#if\ndef canWin(s): return 0\ndef canWin(s): return 1"),
        (true, "294.py", "", "if A:\n def canWin(s): return 0\nelse:\n def canWin(s): return 1"),
        (true, "294.js", "", "(function () { function canWin(s) { return 0; } })();"),
    ];
    for (is_doubtful, path, options, source) in cases {
        assert_eq!(claims(path, options, source)[0].is_doubtful, is_doubtful, "{source}");
    }
}

#[test]
fn a_claim_has_the_problem_of_the_option_that_chose_it_or_of_its_name() {
    use Problem::{CanWin, NextStates};
    let cases = [
        (Some(NextStates), "--entry=canWin --problem=next-states", "def canWin(s): return []"),
        (Some(NextStates), "", "def next_states(s): return ['++']"),
        (Some(CanWin), "", "def f(s) -> bool: return '++' in s"),
        (None, "", "def f(s): return '++' in s"),
    ];
    for (problem, options, source) in cases {
        assert_eq!(claims("294.py", options, source)[0].problem, problem, "{source}");
    }
}

#[test]
fn a_claim_gets_its_verdict_for_the_problem_that_it_answered_or_else_for_the_expected_one() {
    let claim = &claims("293.py", "", "def f(s): return '++' in s")[0];
    assert_eq!(claim.problem_after(Shown::Ready(Problem::CanWin)), Problem::CanWin);
    assert_eq!(claim.problem_after(Shown::Failure), Problem::NextStates);
}

/// The path, the options, the text, and for each claim what it shows and why it then gets no verdict.
type WayOut<'a> = (&'a str, &'a str, &'a str, &'a [(Shown, Option<Reason>)]);

#[test]
fn a_claim_takes_the_way_out_only_for_what_a_working_toolchain_showed() {
    use Reason::*;
    use Shown::{Error, Failure, OddAnswer};
    let (states, truth) = (Shown::Ready(Problem::NextStates), Shown::Ready(Problem::CanWin));
    let two = "def one(s): return ['++']\ndef two(s): return ['++']";
    let called = "def good(s): return not after(s)\ndef after(s): return ['++']";
    let reserve = "def canWin(s): return not next_states(s)\ndef next_states(s): return ['++']";
    let branches = "#if A\nbool canWin(char *s) {}\n#else\nbool canWin(char *s) {}\n#endif";
    let (for_states, for_truth) = ("named --problem=next-states", "named --problem=can-win");
    #[rustfmt::skip]
    let cases: &[WayOut] = &[
        ("293.py", "", two, &[(states, None), (states, None)]),
        ("293.py", "", two, &[(states, None), (Failure, None)]),
        ("293.py", "", two, &[(Error, None), (Error, None)]),
        ("293.py", "", two, &[(states, None), (truth, Some(Unclaimed))]),
        ("293.py", "", two, &[(states, None), (OddAnswer, Some(Unclaimed))]),
        ("293.py", "", two, &[(truth, None), (OddAnswer, Some(Unclaimed))]),
        ("293.py", "", two, &[(Failure, None), (OddAnswer, None)]),
        ("a.py", for_states, two, &[(OddAnswer, None), (truth, Some(OtherProblem))]),
        ("a.py", for_states, called, &[(truth, Some(OtherProblem)), (states, None)]),
        ("a.py", for_states, called, &[(truth, Some(OtherProblem)), (Failure, None)]),
        ("a.py", for_truth, called, &[(truth, None), (truth, Some(Helper))]),
        ("a.py", for_truth, called, &[(truth, None), (Failure, Some(Helper))]),
        ("a.py", "", reserve, &[(truth, None), (states, None)]),
        ("a.py", "", "def canWin(s): pass\ndef count(s): return 1 + len(next_states(s))\ndef next_states(s): return ['++']", &[(truth, None), (Failure, Some(Unclaimed))]),
        ("a.py", "", reserve, &[(truth, None), (OddAnswer, Some(Helper))]),
        ("a.py", "", "can_win = len('++') > 1", &[(Shown::NoFunction, Some(NoFunction))]),
        ("a.py", "", "def f(s): return '++'\ncan_win = all(map(f, A))", &[(Shown::NoFunction, Some(NotCallable))]),
        ("a.js", "", "const FlipGame = (function () { function canWin(s) { return s == '++'; }\nreturn { canWin }; })();", &[(Shown::NoFunction, Some(NoFunction)), (truth, None)]),
        ("294.java", "", "boolean canWin(Grid grid) {}", &[(Shown::NoFunction, Some(NotCallable))]),
        ("294.java", "", "boolean isFull(Grid grid) { return '-'; }", &[(Shown::NoFunction, Some(NoFunction))]),
        ("a.c", "", branches, &[(Shown::NoFunction, Some(NoFunction)), (truth, None)]),
        ("a.h", "", "bool canWin(string s) {}", &[(Error, Some(Header))]),
        ("a.h", "named", "bool canWin(string s) {}", &[(Error, None)]),
        ("a.h", "--entry=canWin", "bool canWin(string s) {}", &[(Error, None)]),
        ("293.py", "", "def one(s): return []\nPAIR = '++'", &[(Shown::NoFunction, Some(NotCallable))]),
        ("294.java", "", "boolean wins(Grid grid) { return '+'; }", &[(Shown::NoFunction, Some(NotCallable))]),
        ("a.py", "", "def canWin(s): pass\ndef f(s): return '++'\ncan_win = all(map(f, A))", &[(truth, None), (Shown::NoFunction, Some(NoFunction))]),
        ("a.c", "", branches, &[(Shown::NoFunction, Some(NotCallable)), (Failure, None)]),
        ("a.py", "--all", "def canWin(s): pass\ndef canWin2(s): return 1", &[(truth, None), (Shown::NoFunction, Some(NotCallable))]),
        ("a.py", "--all", "def canWin(s): pass\ndef canWin2(s): return 1", &[(truth, None), (OddAnswer, None)]),
        ("a.py", for_states, called, &[(truth, Some(OtherProblem)), (truth, Some(Helper))]),
        ("a.py", for_states, called, &[(states, None), (states, Some(Helper))]),
        ("a.py", for_states, called, &[(Failure, None), (states, Some(Helper))]),
        ("a.py", for_states, called, &[(Failure, None), (Failure, Some(Helper))]),
    ];
    for (path, options, source, expected) in cases {
        let claims = claims(path, options, source);
        let (shown, reasons): (Vec<_>, Vec<_>) = expected.iter().copied().unzip();
        assert_eq!(claims.len(), shown.len(), "{source}");
        let shown: Vec<_> = claims.iter().zip(shown).collect();
        assert_eq!(way_out::decide(&shown, asked(options)), reasons, "{source}\n{expected:?}");
    }
}
