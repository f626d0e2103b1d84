//! The rules that give each function its fate. They only read, so no toolchain is needed.

use flip_game::gate::problem::Problem;
use flip_game::solutions::find::facts::Facts;
use flip_game::solutions::find::relevance::{Neighbours, Origin, Page, Relevance};
use flip_game::solutions::find::request::{Entry, Request};
use flip_game::solutions::find::rules::functions;
use flip_game::solutions::find::rules::reason::{Fate, Reason};
use flip_game::solutions::find::rules::way_out::{self, Claim, Shown};
use flip_game::solutions::read::languages::Language;
use flip_game::solutions::read::outline::Outline;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::collections::HashSet;
use std::path::Path;

fn asked(options: &str) -> Option<Problem> {
    Problem::ALL
        .into_iter()
        .find(|problem| options.contains(&format!("--problem={}", problem.name())))
}

fn with_facts<T>(path: &str, options: &str, source: &str, read: impl FnOnce(&Facts) -> T) -> T {
    let language = Language::of_path(Path::new(path)).unwrap();
    let entries = options.split(' ').filter_map(|option| option.strip_prefix("--entry="));
    let request = &Request {
        problem: asked(options),
        entries: entries.map(Entry::parse).collect(),
        all: options.contains("--all"),
        missing_tools: vec![(Language::Kotlin, "install it".into())],
    };
    let page = Page { is_wanted: request.all, says_the_game: false };
    let origin = Origin {
        path: Path::new(path),
        is_named: options.contains("named"),
        page: options.contains("in a page").then_some(page),
        language,
    };
    let outline = &Outline::new(source, 1, language.syntax());
    read(&Facts::new(origin, outline, request, &Neighbours::default()))
}

/// The line and the reason of each function.
fn fates(path: &str, options: &str, source: &str) -> Vec<(usize, Reason)> {
    with_facts(path, options, source, |facts| {
        let fates = functions::decide(facts, &HashSet::new());
        fates.each().map(|(function, reason)| (function.line, reason)).collect()
    })
}

/// The reason for the last function, the path, the options, and the text. `ENTRY` is a `canWin`.
#[rustfmt::skip]
const EXAMPLES: &[(Reason, &str, &str, &str)] = {
    use Reason::*;
    &[
    (Chosen, "a.py", "--entry=canWin --entry=f", "ENTRY def f(s): return []"),
    (Chosen, "a.py", "--entry=test_it", "def test_it(s): return []"),
    (Chosen, "a.py", "--entry=f --problem=can-win", "def f(s) -> list[str]: return []"),
    (Chosen, "a.py", "--entry=canWin@1 --entry=canWin@2", "ENTRY def canWin(s): return True"),
    (Chosen, "a.py", "--entry=canWin --entry=canWin2", "ENTRY def canWin2(s): return True"),
    (Test, "a.py", "", "ENTRY def test_it(s): return canWin(s) == True"),
    (Test, "a.js", "", "describe('+', () => { const check = (s) => canWin(s) === true; });"),
    (NoBody, "a.py", "", "ENTRY class Base:\n    @abstractmethod\n    def canWin(self, s): pass"),
    (NoBody, "a.py", "", "ENTRY class Base(Protocol):\n    def canWin(self, s): ..."),
    (Variable, "a.py", "", "ENTRY value = max(boards, key=lambda s: s)"),
    (Variable, "a.js", "", "function canWin(s) { return s == '++'; }\nconst all = BOARDS.map((s) => canWin(s));"),
    (Variable, "a.ts", "", "function canWin(s: string) { return s == '++'; }\ninterface I { canWin(s: string): boolean; }"),
    (Variable, "a.ts", "", "function canWin(s: string) { return s == '++'; }\ntype F = (s: string) => boolean;"),
    (Variable, "294.py", "", "def solve(s): return '++' in s\ncan_win = solve(input())"),
    (OtherProblem, "a.py", "--problem=can-win", "ENTRY def generatePossibleNextMoves(s): return []"),
    (OtherProblem, "a.py", "--problem=can-win", "ENTRY def next_states(s): return ['++']"),
    (OtherProblem, "a.py", "--problem=can-win", "ENTRY def moves(s) -> list[str]: return []"),
    (Entry, "a.py", "--all", "ENTRY def canWin2(s): return True"),
    (Entry, "a.py", "", "ENTRY def next_states(s): return [s.replace('++', '--')]"),
    (Entry, "a.py", "", "ENTRY def helper(s): return generatePossibleNextMoves(s)\ndef generatePossibleNextMoves(s): return []"),
    (Entry, "a.py", "", "class Solution:\n    def canWin(self, row): ..."),
    (Entry, "a.py", "", "ENTRY canWin = cache(canWin)"),
    (Entry, "a.py", "", "def solve(s): return '++' in s\ncanWin = solve"),
    (Entry, "a.py", "", "def solver(n): return lambda s: '++' in s\ncanWin = solver(60)"),
    (Entry, "a.py", "", "def kept(f): return lambda s: f('-' + s)\ndef solve(s): return '++' in s\ncanWin = kept(solve)"),
    (Entry, "a.js", "", "exports.generatePossibleNextMoves = require('./scan');"),
    (Entry, "a.js", "", "const generatePossibleNextMoves = require('./scan');\nmodule.exports = { generatePossibleNextMoves };"),
    (Entry, "a.mjs", "", "import generatePossibleNextMoves from './scan.mjs';\nexport { generatePossibleNextMoves };"),
    (UnknownName, "fastest_flip_game.js", "", "const f = (s) => [s.replace('++', '--')];"),
    (UnknownName, "294.c", "", "bool wins(char *s) { return *s == '+' && !wins(s + 2); }"),
    (UnknownName, "294.cpp", "", "bool wins(const char *s) { return *s == '+' && !wins(s + 2); }"),
    (UnknownName, "293.py", "", "def one(s): return ['++']\ndef two(s): return []"),
    (UnknownName, "293.py", "", "PAIR = '++'\ndef one(s): return s.split(PAIR)\ndef two(s): return [s.strip(PAIR)]"),
    (UnknownName, "293.py", "", "PAIR, FLIPPED = '++', '--'\ndef one(s): return ['++']\ndef two(s): return s.split(PAIR)"),
    (UnknownName, "293.js", "", "const pair = /\\+\\+/g;\nconst one = (s) => ['++'];\nconst two = (s) => pair.exec(s);"),
    (UnknownName, "294.py", "", "def wins(n): return '++' in n"),
    (Entry, "a.py", "", "def canWin\u{ff08}s\u{ff09}: return '++' in s"),
    (UnknownName, "293.java", "", "List<String> one(String s) { return List.of(\"++\"); }\nList<String> two(String s) { return null; }"),
    (UnknownName, "294.py", "", "def play(s): return wins(s)\ndef wins(s): return '++' in s"),
    (UnknownName, "294.py", "", "def main(): return not wins('++')\ndef wins(s): return '++' in s"),
    (UnknownName, "294.js", "", "const wins = memoize((s) => s.includes('++'));"),
    (UnknownName, "a.py", "named", "def check(s): return []"),
    (UnknownName, "a.py", "named --problem=next-states", "ENTRY def f(s): return ['++']"),
    (Called, "a.py", "", "def canWin(s): return any(next_states(s))\ndef next_states(s): return ['++']"),
    (Called, "a.py", "named --problem=next-states", "def good(s): return not after(s)\ndef after(s): return ['++']"),
    (NotChosen, "a.py", "--entry=canWin", "ENTRY def generatePossibleNextMoves(s): return []"),
    (InAPage, "a.py", "in a page", "ENTRY "),
    (NoToolchain, "a.kt", "", "fun canWin(s: String) = \"++\" in s"),
    (Entry, "a.kt", "named", "fun canWin(s: String) = \"++\" in s"),
    (FurtherApproach, "a.py", "", "ENTRY def canWin2(s): return True"),
    (FurtherApproach, "a.py", "", "class Solution:\n def canWin(self, s): return 0\nclass Old:\n def canWin(self, s): return 1"),
    (Helper, "a.py", "", "ENTRY def helper(s): return s"),
    (Helper, "a.py", "", "ENTRY def helper(s):\n    def can_win(t): return t"),
    (Helper, "a.py", "", "ENTRY def dispatch(args): return canWin(args[0])"),
    (Helper, "a.py", "--problem=next-states", "ENTRY def helper(s): return s"),
    (Helper, "a.py", "", "def generatePossibleNextMoves(s): return list(next_states(s))\ndef next_states(s): yield '++'"),
    (Helper, "a.java", "", "boolean canWin(String s) { return canWin(s, 0); }\nboolean canWin(String s, int n) { return true; }"),
    (Helper, "a.js", "", "function canWin(s) { return G['++']; }\nconst G = [table(9)];\nfunction table(n) { return n; }"),
    (TestHelper, "flip_game_test.py", "", "def test_it(): assert slowly('+')\ndef slowly(s): return '++' in s"),
    (TestHelper, "flip_game_test.py", "", "assert canWin('++')\ndef slowly(s): return '++' in s"),
    (TestHelper, "flip_game.test.js", "", "it('wins', () => slowly('+'));\nconst slowly = (s) => s == '++';"),
    (NoAnswer, "a.py", "", "ENTRY def show(s): print(s)"),
    (NoAnswer, "294.go", "", "func count(s string) int { return 0 }"),
    (NestedSuspect, "294.py", "", "def main():\n    def canWin(s): return True"),
    (NestedSuspect, "294.py", "", "def main():\n    def wins(s): return '++' in s"),
    (MoreParameters, "a.py", "", "ENTRY class A:\n    def canWin(slf, s): return True"),
    (MoreParameters, "a.py", "", "ENTRY def moves(s, memo): return s.split('++')"),
    (MoreParameters, "294.java", "", "boolean canWin(char[] cells) { return true; }"),
    (MoreParameters, "a.java", "", "boolean canWin(String s) { return canWin(s + '+'); }\nboolean canWin(String s, int n) { return true; }"),
    (NoBoard, "a.py", "", "ENTRY def flip(s, i): return s[:i] + '--'"),
    (NoBoard, "294.java", "", "boolean canWin(int n) { return true; }"),
    (NoBoard, "294.rs", "", "impl Ord for Row { fn cmp(&self, other: &Self) -> Ordering { Equal } }"),
    (NoBoard, "flipgame.py", "", "def flipgame(fronts, backs): return 0"),
    (Nested, "a.py", "", "ENTRY def main():\n    def twice(n): return 2 * n"),
    (Nested, "464.py", "", "def canIWin(a, b):\n    def can_win(s): return True"),
    (OtherGame, "a.js", "", "function canWin(tickets) { return tickets.includes(7); }"),
    (OtherTopic, "a.js", "", "// Like canWin.\nfunction twice(n) { return 2 * n; }"),
    (OtherTopic, "a.js", "", "const STEPS = ['++', '--'];\nfunction twice(n) { return 2 * n; }"),
    (Unclaimed, "a.py", "", "ENTRY def successors(s): return []"),
    (Unclaimed, "a.py", "", "ENTRY def next_states(s): return []"),
    (Unclaimed, "a.js", "", "function moves(s) { return s === '++' ? ['--'] : []; }"),
    (Unclaimed, "fastest_flip_game.js", "", "const f = (s) => [];"),
    (Unclaimed, "flip-game/hw3.js", "", "function f(s) { return []; }"),
    (Unclaimed, "flip_game_test.py", "", "def slowly(s): return '++' in s"),
    (Unclaimed, "294.py", "", "def wins(s): return '++' in s\ndef is_even(n): return n % 2 == 0"),
    (Unclaimed, "294.py", "", "def wins(s): return '++' in s\ndef _other(s): return '+' in s"),
    (Unclaimed, "294.py", "", "def wins(s): return '++' in s\ndef random_board(n): return choices('+-', k=n)"),
    (Unclaimed, "294.py", "", "def check(s): return '++' in s"),
    (Unclaimed, "293.ts", "", "const f = (s: string): string[] => ['++'];\nconst g = (s: string): boolean => s == '+';"),
    (Unclaimed, "293.py", "--problem=can-win", "def f(s): return '++' in s"),
    (Unclaimed, "a.js", "", "function canWin(s) { const r = '++'; return r; }\nconst r = [mine('')];\nfunction mine(s) { return []; }"),
    (Unclaimed, "a.js", "", "function canWin(s) { const moves = ['++']; return moves.length; }\nfunction moves(s) { return []; }"),
    ]
};

#[test]
fn each_rule_decides_its_examples() {
    for (reason, path, options, source) in EXAMPLES {
        let source = source.replace("ENTRY ", "def canWin(s): return '++' in helper(s)\n");
        assert_eq!(fates(path, options, &source).last().unwrap().1, *reason, "{source}");
    }
}

/// `NoBody` as `no body`.
fn in_words(name: &str) -> String {
    let spaced = name.chars().flat_map(|c| c.is_uppercase().then_some(' ').into_iter().chain([c]));
    spaced.collect::<String>().trim().to_lowercase()
}

#[test]
fn the_manual_has_the_rules_in_their_order_and_each_has_an_example() {
    let code = include_str!("../../src/solutions/find/rules/functions.rs");
    let rules = code.split("fates.").filter_map(|call| {
        let arguments = call.strip_prefix("give(").or(call.strip_prefix("take_back("))?;
        arguments.trim_start().strip_prefix("Reason::")?.split(',').next()
    });
    let row = |rule| {
        let example = EXAMPLES.iter().find(|(reason, ..)| format!("{reason:?}") == rule);
        (in_words(rule), example.expect(rule).0.fate().name())
    };
    let manual = include_str!("../../docs/repositories.md");
    let table = manual.lines().skip_while(|line| !line.starts_with("| rule |")).skip(2);
    let rows = table.take_while(|line| line.starts_with('|')).map(|line| {
        let cells: Vec<_> = line.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect();
        (cells[1].to_owned(), cells[3].trim_start_matches("claimed, so "))
    });
    assert_eq!(rows.collect::<Vec<_>>(), rules.map(row).collect::<Vec<_>>());
}

#[test]
fn a_file_is_ours_by_a_sure_sign_or_by_any_two() {
    let files = [
        (Relevance::Ours, "a.py", "def generatePosibleNextMoves(a, b): pass"),
        (Relevance::Ours, "a.py", "def canWin(s): pass"),
        (Relevance::Ours, "a.py", "class Solution:\n def canWin(self, row): pass"),
        (Relevance::Ours, "a.py", "def canWin(row): return row.split('-')"),
        (Relevance::Ours, "a.py", "def canWin(row): return row[0] == 43"),
        (Relevance::Ours, "a.py", "# Flip Game\ndef canWin(row): pass"),
        (Relevance::Ours, "a.py", "def flipGame(row): return '+'"),
        (Relevance::Ours, "294.py", "def canWin(row): pass"),
        (Relevance::Ours, "293 flip game.py", ""),
        (Relevance::Ours, "flip_game/src/deep/a.py", "PLUS = '+'"),
        (Relevance::Perhaps, "flip_game.py", "print('-' * 40, '---', '2020-01-01', 'a+b')"),
        (Relevance::Perhaps, "flip_game.js", "console.log('-'.repeat(40))"),
        (Relevance::Perhaps, "a.py", "STEP = '++'"),
        (Relevance::None, "a.py", "def canWin(row): pass"),
        (Relevance::None, "a.py", "def canWin2(s): pass"),
        (
            Relevance::None,
            "a.py",
            "class Solution:\n def f(self, n): return self.canWin(n)\n def canWin(self, n): pass",
        ),
        (Relevance::None, "flip_game/src/deep/a.py", "def canWin(row): pass"),
        (Relevance::None, "294.py", ""),
    ];
    for (relevance, path, source) in files {
        assert_eq!(
            with_facts(path, "", source, |facts| facts.relevance),
            relevance,
            "{path}: {source}"
        );
    }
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
    ];
    for (path, options, source, expected) in cases {
        let claims: Vec<Claim> = with_facts(path, options, source, |facts| {
            let fates = functions::decide(facts, &HashSet::new());
            let claims = fates.each().filter(|(_, reason)| reason.fate() == Fate::Checked);
            claims.map(|(function, reason)| Claim::new(function, reason)).collect()
        });
        let (shown, reasons): (Vec<_>, Vec<_>) = expected.iter().copied().unzip();
        assert_eq!(claims.len(), shown.len(), "{source}");
        let shown: Vec<_> = claims.iter().zip(shown).collect();
        assert_eq!(way_out::decide(&shown, asked(options)), reasons, "{source}\n{expected:?}");
    }
}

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
