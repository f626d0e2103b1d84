//! The rules that give each definition its fate. No toolchain is run: its word is scripted.

use flip_game::gate::problem::Problem;
use flip_game::solutions::find::code::{Code, Page, Trial};
use flip_game::solutions::find::fate::{self, Fate, RULES};
use flip_game::solutions::find::request::{Entry, Request};
use flip_game::solutions::read::languages::Language;
use flip_game::solutions::read::outline::{Definition, Outline};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::path::Path;

/// A function whose name has "win" answers with a truth, and `value` is no function.
fn trial(_: &Code, function: &Definition, board: Option<&str>) -> Trial {
    match (function.name, board) {
        ("value", _) => Trial::NoFunction,
        (_, None) => Trial::Ran,
        (name, _) if name.contains("win") => Trial::Truth(true),
        _ => Trial::States,
    }
}

/// The line, the rule and the fate of each definition.
fn fates(path: &str, options: &str, source: &str) -> Vec<(usize, &'static str, Fate)> {
    let language = Language::of_path(Path::new(path)).unwrap();
    let entries = options.split(' ').filter_map(|option| option.strip_prefix("--entry="));
    let request = &Request {
        problem: options.contains("--problem=can-win").then_some(Problem::CanWin),
        entries: entries.map(Entry::parse).collect(),
        all: options.contains("--all"),
        missing_tools: Vec::new(),
    };
    let page = Page { is_wanted: request.all, names_the_game: false };
    let code = Code {
        path: Path::new(path),
        is_named: false,
        page: options.contains("in a page").then_some(page),
        outline: &Outline::new(source, 1, language.syntax()),
        language,
        request,
        trial: &trial,
    };
    let fates = fate::of_each(&code);
    fates.iter().map(|own| (own.definition.line, own.rule.name, own.rule.fate)).collect()
}

const ENTRY: &str = "def canWin(s): return '++' in helper(s)\n";

/// The rule for the last definition, the path, the options, and what follows `ENTRY` in Python.
#[rustfmt::skip]
const EXAMPLES: &[(&str, &str, &str, &str)] = &[
    ("other problem", "a.py", "--problem=can-win", "def generatePossibleNextMoves(s): return []"),
    ("not chosen", "a.py", "--entry=canWin", "def generatePossibleNextMoves(s): return []"),
    ("page", "a.py", "in a page", ""),
    ("further approach", "a.py", "", "def canWin2(s): return True"),
    ("solution", "a.py", "--all", "def canWin2(s): return True"),
    ("solution", "a.py", "--entry=canWin --entry=f", "def f(s): return []"),
    ("solution", "a.py", "", "def next_states(s): return []"),
    ("solution", "a.py", "", "def helper(s): return generatePossibleNextMoves(s)\ndef generatePossibleNextMoves(s): return []"),
    ("solution", "fastest_flip_game.js", "", "const f = (s) => [];"),
    ("helper", "a.py", "", "def helper(s): return s"),
    ("helper", "a.py", "", "def helper(s):\n    def can_win(t): return t"),
    ("helper", "a.py", "", "def dispatch(args): return canWin(args[0])"),
    ("helper", "a.java", "", "boolean canWin(String s) { return canWin(s, 0); }\nboolean canWin(String s, int n) { return true; }"),
    ("test", "a.py", "", "def test_it(s): return canWin(s) == True"),
    ("test", "flip_game_test.py", "", "def slowly(s): return '++' in s"),
    ("no body", "a.py", "", "class Base:\n    @abstractmethod\n    def canWin(self, s): pass"),
    ("no body", "a.py", "", "class Base(Protocol):\n    def canWin(self, s): ..."),
    ("variable", "a.py", "", "value = max(boards, key=lambda s: s)"),
    ("extra parameters", "a.py", "", "class A:\n    def canWin(slf, s): return True"),
    ("extra parameters", "a.py", "", "def moves(s, memo): return s.split('++')"),
    ("extra parameters", "a.java", "", "boolean canWin(String s) { return canWin(s + '+'); }\nboolean canWin(String s, int n) { return true; }"),
    ("no board", "a.py", "", "def flip(s, i): return s[:i] + '--'"),
    ("no board", "294.java", "", "boolean canWin(int n) { return true; }"),
    ("no answer", "a.py", "", "def show(s): print(s)"),
    ("no answer", "294.go", "", "func count(s string) int { return 0 }"),
    ("no board", "294.rs", "", "impl Ord for Row { fn cmp(&self, other: &Self) -> Ordering { Equal } }"),
    ("local", "a.py", "", "def main():\n    def twice(n): return 2 * n"),
    ("helper", "a.js", "", "function canWin(s) { return G['++']; }\nconst G = [table(9)];\nfunction table(n) { return n; }"),
    ("unknown name", "a.js", "", "function canWin(s) { const r = '++'; return r; }\nconst r = [mine('')];\nfunction mine(s) { return []; }"),
    ("test", "a.js", "", "describe('+', () => { const check = (s) => canWin(s) === true; });"),
    ("variable", "a.ts", "", "function canWin(s: string) { return s == '++'; }\ninterface I { canWin(s: string): boolean; }"),
    ("variable", "a.ts", "", "function canWin(s: string) { return s == '++'; }\ntype F = (s: string) => boolean;"),
    ("other puzzle", "a.js", "", "function canWin(tickets) { return tickets.includes(7); }"),
    ("other topic", "a.js", "", "// Like canWin.\nfunction twice(n) { return 2 * n; }"),
    ("unknown name", "a.py", "", "def successors(s): return []"),
    ("unknown name", "flip-game/hw3.js", "", "function f(s) { return []; }"),
    ("unknown name", "a.js", "", "function canWin(s) { const moves = ['++']; return moves.length; }\nfunction moves(s) { return []; }"),
];

#[test]
fn each_rule_decides_its_examples() {
    for (rule, path, options, source) in EXAMPLES {
        let source =
            if path.ends_with(".py") { format!("{ENTRY}{source}") } else { source.to_string() };
        assert_eq!(fates(path, options, &source).last().unwrap().1, *rule, "{source}");
    }
}

#[test]
fn each_rule_has_an_example() {
    let has_none = |name: &&str| EXAMPLES.iter().all(|(rule, ..)| rule != name);
    // That one reads the environment, so the command line's tests have it.
    assert!(RULES.iter().map(|rule| rule.name).filter(has_none).eq(["no toolchain"]));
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
        prop_assert!(fates.iter().all(|fate| fate.2 != Fate::Other), "{source}{fates:?}");
        let is_told = |fate: &(usize, &str, Fate)| matches!(fate.2, Fate::Checked | Fate::Unchecked);
        prop_assert!(fates.iter().any(is_told), "{source}{fates:?}");
    }
}
