//! Texts that meet all but one condition of a rule, or only one of its alternatives.

use super::*;
use Reason::*;

/// The path, the options, the text, and the reason for each of its functions.
type Case<'a> = (&'a str, &'a str, &'a str, &'a [Reason]);

#[track_caller]
fn assert_reasons(cases: &[Case]) {
    let mut wrong = Vec::new();
    for (path, options, source, expected) in cases {
        let found = Vec::from_iter(fates(path, options, source).into_iter().map(|fate| fate.1));
        if found != *expected {
            wrong.push(format!("{path} {options}: {source:?}: {found:?}, not {expected:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[rustfmt::skip]
fn an_entry_option_means_the_functions_that_suit_it_best() {
    assert_reasons(&[
        ("a.py", "--entry=f", "def f(s): return []\ndef g(s): return []", &[Chosen, OtherTopic]),
        ("a.py", "--entry=f", "def main():\n def f(s): return []", &[NoBoard, Nested]),
        ("a.py", "--entry=f", "def f(s): return []\nf = cache(f)", &[Helper, Chosen]),
        ("a.py", "--entry=f", "def f(s): return []\nclass A:\n def f(self, s): return []", &[Chosen, OtherTopic]),
        ("a.py", "--entry=f", "class A:\n @abstractmethod\n def f(self, s): pass\nclass B:\n def f(self, s): return []", &[NoBody, Chosen]),
        ("a.java", "--entry=f", "boolean f(String s) { return true; }\nboolean f(int n) { return true; }", &[Chosen, NoBoard]),
        ("a.py", "--entry=f", "def f(s): return []\ndef f(s): return []", &[FurtherApproach, Chosen]),
        ("a.py", "--entry=f@1 --entry=f@2", "def f(s): return []\ndef f(s): return []", &[Chosen, Chosen]),
        ("293.py", "--entry=g", "def f(s): return ['++']", &[Unclaimed]),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_function_stands_behind_a_namesake_that_wraps_it_or_takes_a_string() {
    assert_reasons(&[
        ("294.py", "--all", "def canWin(s): return '++' in s\ncanWin = cache(canWin)", &[Helper, Entry]),
        ("294.py", "--all", "def canWin(s): return '++' in s\ncanWin = fast.solve", &[Entry, Entry]),
        ("294.py", "--all", "canWin = cache(canWin)\ndef canWin(s): return '++' in s", &[Entry, Entry]),
        ("294.cpp", "--all", "bool canWin(char *s) { return 1; }\nbool canWin(string s) { return 1; }", &[Unclaimed, Entry]),
        ("294.cpp", "--all", "bool canWin(char *s) { return 1; }\nbool canWin(const char *s) { return 1; }", &[Entry, Entry]),
        ("294.cpp", "--all", "bool canWin(char *s) { return 1; }\nbool canWin(int n) { return 1; }", &[Entry, NoBoard]),
        ("294.cpp", "--all", "bool canWin(string s) { return 1; }\nbool canWin(string_view s) { return 1; }", &[Entry, Entry]),
        ("294.py", "--all", "def canWin(s, *more): return True\ndef canWin(s): return True", &[Entry, Entry]),
    ]);
}

#[test]
#[rustfmt::skip]
fn of_rivals_those_that_leetcode_would_call_are_checked() {
    assert_reasons(&[
        ("294.py", "", "def canWin(s): return 0\ndef canWin(s): return 1", &[FurtherApproach, Entry]),
        ("294.py", "", "def canWin(s): return 0\ndef canWin(s, memo): return 1", &[Entry, MoreParameters]),
        ("294.cpp", "", "bool canWin(string s) { return 0; }\nbool canWin(string_view s) { return 1; }", &[Entry, Entry]),
        ("293.py", "", "class Solution:\n def f(self, s): return ['++']\ndef g(s): return ['++']", &[UnknownName, UnknownName]),
        ("294.py", "", "if A:\n def canWin(s): return 0\nelse:\n def canWin(s): return 1", &[Entry, Entry]),
        ("294.py", "", "if A:\n def canWin(s): return 0\ndef canWin(s): return 1", &[FurtherApproach, Entry]),
        ("294.py", "", "def canWin(s): return 0\nif A:\n def canWin(s): return 1", &[FurtherApproach, Entry]),
        ("294.py", "", "class Solution:\n def canWin(self, s): return 0\n def canWin(self, s): return 1", &[FurtherApproach, Entry]),
        ("294.py", "", "if A:\n canWin = one.solve\n canWin = two.solve", &[FurtherApproach, Entry]),
        ("294.js", "", "if (A) { canWin = (s) => 0; } else { canWin = (s) => 1; }", &[Entry, Entry]),
        ("294.js", "", "if (A)\n  canWin = (s) => 0;\nelse\n  canWin = (s) => 1;", &[Entry, Entry]),
        ("294.js", "", "function canWin(s) { return 0; }\nfunction canWin(s) { return 1; }", &[FurtherApproach, Entry]),
        ("294.js", "", "class A {\n canWin(s) { return 0; }\n canWin(s) { return 1; }\n}", &[FurtherApproach, Entry]),
        ("294.js", "", "module.exports = {\n canWin: (s) => 0,\n canWin: (s) => 1,\n};", &[FurtherApproach, Entry]),
        ("294.js", "", "(function () {\n function canWin(s) { return 0; }\n function canWin(s) { return 1; }\n})();", &[FurtherApproach, Entry]),
    ]);
}

#[test]
#[rustfmt::skip]
fn an_unknown_name_is_claimed_only_where_a_solution_is_wanted_and_it_plays() {
    assert_reasons(&[
        ("293.py", "", "def canWin(s): return True\ndef f(s): return ['++']", &[Entry, Unclaimed]),
        ("293.py", "--problem=next-states", "def canWin(s): return True\ndef f(s): return ['++']", &[OtherProblem, Unclaimed]),
        ("293.py", "", "def next_states(s): return ['++']\ndef f(s): return ['++']", &[Entry, UnknownName]),
        ("293.py", "", "def f(s): return ['++']\ndef g(s): return [s]", &[UnknownName, Unclaimed]),
        ("293.py", "", "def f(s): return ['++']\ndef g(s) -> list[str]: return [s]", &[UnknownName, UnknownName]),
        ("293.py", "", "def f(s): return [s]\ndef main(): print(f('++'))", &[UnknownName, NoBoard]),
        ("293.py", "", "class A:\n def __init__(self): self.pair = '++'\n def f(self, s): return [s]", &[Helper, UnknownName]),
        ("293.py", "", "def f(s): return [s]\nlast = lambda: '++'", &[UnknownName, NoBoard]),
        ("293.py", "", "def f(s): return ['++']\ndef g(s): return f(s)", &[UnknownName, Helper]),
        ("293.py", "", "def f(s): return ['++']\ndef g(s): return sorted(f(s)) + []", &[Helper, UnknownName]),
        ("293.py", "", "def canIWin(s): return '++' in s", &[Unclaimed]),
        ("293.py", "", "def f(s) -> int: return s.count('++')", &[NoAnswer]),
        ("293.py", "", "def _f(s): return ['++']", &[UnknownName]),
        ("a.py", "named", "def check(s): return ['++']\ndef f(s): return ['++']", &[Unclaimed, UnknownName]),
        ("293.py", "", "def f(s) -> list[str]: return ['++']\ndef g(s): return ['++']", &[UnknownName, UnknownName]),
        ("293.py", "", "def f(s) -> bool: return '++' in s", &[UnknownName]),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_function_with_users_is_claimed_only_for_a_problem_that_they_do_not_solve() {
    assert_reasons(&[
        ("a.py", "", "def canWin(s): return any(next_states(s, 0))\ndef next_states(s, n): return ['++']", &[Entry, Helper]),
        ("a.py", "", "def canWin(s): return any(next_states(s))\ndef next_states(s) -> int: return s.count('++')", &[Entry, Helper]),
        ("a.py", "", "def canWin(s): return any(next_states(s))\ndef next_states(s) -> bool: return '++' in s", &[Entry, Helper]),
        ("a.py", "named", "def good(s): return not after(s)\ndef after(s): return ['++']", &[UnknownName, Helper]),
        ("a.py", "named --problem=next-states", "def good(s): return not after(s, 0)\ndef after(s, n): return ['++']", &[UnknownName, Helper]),
        ("a.py", "named --problem=next-states", "def count(s, n): return n + len(after(s))\ndef after(s): return ['++']", &[NoBoard, Unclaimed]),
        ("a.py", "named --problem=next-states", "def f(s) -> list[str]: return [] + after(s)\ndef after(s): return ['++']", &[UnknownName, Helper]),
        ("a.py", "", "def canWin(s): return not canWin2(s)\ndef canWin2(s): return '++' in s", &[Entry, Helper]),
        ("294.py", "", "def canWin2(s) -> int: return s.count('++')", &[NoAnswer]),
    ]);
}

#[test]
#[rustfmt::skip]
fn what_is_left_is_told_apart() {
    assert_reasons(&[
        ("a.py", "", "def canWin(s): return '++' in s\ndef f(s): return g(s)\ndef g(s): return [s]", &[Entry, Unclaimed, Unclaimed]),
        ("a.py", "", "def canWin(s): return '++' in s\ndef f(s): return not canWin(s)", &[Entry, Unclaimed]),
        ("a.py", "--problem=can-win", "def f(s) -> list[str]: return g(s) + []\ndef g(s): return ['++']", &[OtherProblem, Unclaimed]),
        ("a.py", "--problem=next-states", "def canWin(s, memo): return g(s)\ndef g(s): return ['++']", &[OtherProblem, Unclaimed]),
        ("a.py", "", "def test_it(): assert f('+')\ndef f(s): return '++' in s", &[Test, Unclaimed]),
        ("a.py", "", "assert canWin('++')\ndef f(s): return '++' in s", &[Unclaimed]),
        ("a_test.py", "", "def canWin(s): return True\ndef f(s): return '++' in s", &[Entry, Unclaimed]),
        ("a_test.py", "", "def test_it(): assert canWin('+', {})\ndef canWin(s, memo): return '++' in s", &[Test, MoreParameters]),
        ("a_test.py", "", "class FlipGame:\n def f(self, s): return '++' in s", &[Unclaimed]),
        ("a.py", "", "def canWin(s): return True\ndef show(s, n): print('+')", &[Entry, NoBoard]),
        ("a.py", "", "def f(s, n): return '++' in s", &[NoBoard]),
        ("flip_game.py", "", "def f(s): return s", &[Unclaimed]),
        ("294.java", "", "boolean canWin(String s) { return true; }\nboolean f(char[] cells) { return '+'; }", &[Entry, NoBoard]),
    ]);
}

#[test]
fn a_name_that_another_file_borrows_is_a_helper_unless_it_is_nested() {
    let source = "def f(s): return ['++']\ndef g(s): return ['++']\ndef main():\n def f(s): pass";
    let reasons: Vec<_> = with_facts("a.py", "", source, |facts| {
        functions::decide(facts, &["f".into()].into()).each().map(|(_, reason)| reason).collect()
    });
    assert_eq!(reasons, [Helper, Unclaimed, NoBoard, NoAnswer]);
}
