//! Examples of each rule, and the manual's table of them.

use super::*;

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
    let code = include_str!("../../../src/solutions/find/rules/functions.rs");
    let rules = code.split("fates.").filter_map(|call| {
        let arguments = call.strip_prefix("give(").or(call.strip_prefix("take_back("))?;
        arguments.trim_start().strip_prefix("Reason::")?.split(',').next()
    });
    let row = |rule| {
        let example = EXAMPLES.iter().find(|(reason, ..)| format!("{reason:?}") == rule);
        (in_words(rule), example.expect(rule).0.fate().name())
    };
    let manual = include_str!("../../../docs/repositories.md");
    let table = manual.lines().skip_while(|line| !line.starts_with("| rule |")).skip(2);
    let rows = table.take_while(|line| line.starts_with('|')).map(|line| {
        let cells: Vec<_> = line.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect();
        (cells[1].to_owned(), cells[3].trim_start_matches("claimed, so "))
    });
    assert_eq!(rows.collect::<Vec<_>>(), rules.map(row).collect::<Vec<_>>());
}
