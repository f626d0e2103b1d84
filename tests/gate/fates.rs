//! The fate of each function, by reading alone.

use flip_game::gate::problem::Problem;
use flip_game::solutions::find::facts::Origin;
use flip_game::solutions::find::file::read_text;
use flip_game::solutions::find::request::{Entry, Request};
use flip_game::solutions::find::rules::{functions::among_files, reason::Reason};
use std::path::Path;

/// The path, the options, the text, and each fate in the order of the lines. A fate that is the
/// file's own comes first.
type Case<'a> = (&'a str, &'a str, &'a str, &'a str);

fn fates(path: &str, options: &str, text: &str) -> Vec<(Option<usize>, &'static str)> {
    let entries = options.split(' ').filter_map(|option| option.strip_prefix("--entry="));
    let is_asked = |problem: &Problem| options.contains(&format!("--problem={}", problem.name()));
    let request = &Request {
        problem: Problem::ALL.into_iter().find(is_asked),
        entries: entries.map(Entry::parse).collect(),
        all: false,
        every_file: options.contains("--every-file"),
    };
    let is_named = options.contains("named");
    let checks_only_chosen = is_named && !request.entries.is_empty();
    let origin = Origin { path: Path::new(path), is_named, checks_only_chosen, is_a_block: false };
    let found = read_text(origin, request, &format!("{text}\n"));
    let claims = found.texts.iter().flat_map(|text| &text.claims);
    let mut fates = Vec::from_iter(claims.map(|claim| (Some(claim.line), "checked")));
    fates.extend(found.rows.iter().map(|row| (row.line, row.fate().name())));
    fates.sort_by_key(|(line, _)| *line);
    fates
}

#[track_caller]
fn assert_fates(cases: &[Case]) {
    let mut wrong = Vec::new();
    for (path, options, text, expected) in cases {
        let found = Vec::from_iter(fates(path, options, text).into_iter().map(|(_, fate)| fate));
        if found.join(" ") != *expected {
            wrong.push(format!("{path} {options}: {text:?}: {found:?}, not {expected}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[rustfmt::skip]
fn a_name_makes_a_function_of_a_board_a_solution() {
    assert_fates(&[
        ("a.py", "", "def canWin(s): return '+'\ndef can_win_memo(s): pass\ndef CanWin2(s): pass\ndef _can_win(s): pass", "checked checked checked checked"),
        ("a.py", "", "def flipGame(s): return '+'\ndef next_states(s): pass\ndef generatePossibleNextMovesV2(s): pass", "checked checked checked"),
        ("a.py", "", "def canWin(s): return '+'\ndef canWindow(s): pass\ndef canWinNim(s): pass\ndef canWn(s): pass", "checked unchecked unchecked unchecked"),
        ("a.py", "", "def canWin(s): return '+'\ndef canWin(s): ...\nclass Solution2:\n def canWin(self, s): ...", "checked checked checked"),
        ("a.py", "", "def solve(s): return '+'\ncanWin = solve", "helper checked"),
        ("a.js", "", "const canWin2 = memoize((s) => '+');\nconst canWin3 = BOARDS.map((s) => 1);", "checked"),
        ("a.js", "", "function canWin(s) { return '+' }\ncanWin('++')", "checked"),
        ("a.py", "", "class Solution:\n canWinTable = dict()\n def canWin(self, row): pass", "checked"),
        ("a.java", "", "class FlipGame {\n public FlipGame(String s) { t = \"++\"; }\n}", "other"),
        ("a.ts", "", "interface Game {\n canWin: (s: string) => boolean;\n}\nconst canWin = (s: string) => s == '++';", "checked"),
        ("a.py", "", "def canWin(s): return '+'\ndef canWin2(s, memo): pass\ndef f(s, memo): pass", "checked unchecked other"),
        ("a.py", "", "def canWin(s): return '+'\ndef main():\n def canWin2(s): pass", "checked other unchecked"),
        ("a.js", "", "function size(namespace) { return namespace.length; }\nfunction canWin(s) {}", "unchecked checked"),
        ("a.java", "", "class A { int size() { return namespace.length; } }\nclass B { boolean canWin(String s) {} }", "other checked"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_test_an_abstract_method_and_a_template_are_no_solutions() {
    assert_fates(&[
        ("294.py", "", "def canWin(s): pass\ndef test_it(s): pass\ndef check_test(s): pass\ndef latest(s): pass", "checked other other unchecked"),
        ("294.rs", "", "#[tokio::test]\nfn can_win() {}\n#[cfg_attr(test, inline)]\nfn can_win(s: &str) {}", "other checked"),
        ("294.java", "", "@org.junit.Test\nvoid f(String s) {}\n@With(Test.class)\nboolean canWin(String s) {}", "other checked"),
        ("294.rs", "", "fn can_win(s: &str) {}\n#[cfg(test)]\nmod tests {\nfn f(s: &str) {}\nfn can_win2(s: &str) {}\n}", "checked other unchecked"),
        ("a.py", "", "PAIR = '++'\nclass A:\n @abstractmethod\n def canWin(self, s): pass\nclass B(Protocol):\n def canWin(self, s): ...", "other other"),
        ("294.py", "", "def f(s): return '+'\nclass A:\n @abstractmethod\n def canWin(self, s): pass", "checked other"),
        ("a.py", "", "@overload\ndef canWin(s: str): ...\ndef canWin(s): pass", "other checked"),
        ("294.md", "", "```python\ndef canWin(s):\n    '''Says.'''\n    pass\n```\n```java\nboolean canWin(String s)\n```", "other other"),
        ("294.md", "", "```js\nvar canWin = function (s) {\n};\n```\n```js\nconst canWin = s => f(s)\n```", "other checked"),
        ("294.md", "", "```python\ndef canWin(s):\n    if s: pass\n```\n```py\ncanWin = lambda s: 0\n```", "checked checked"),
        ("294.md", "", "```py\ndef canWin(s) -> bool\n    return 1\n```\n```py\ndef canWin(s):\nreturn 1\n```", "checked checked"),
        ("294.md", "", "```py\ndef canWin(s):\n    raise NotImplementedError()\n```\n```py\ndef canWin(s):\n```", "other other"),
        ("294.md", "--entry=canWin", "```python\ndef canWin(s): ...\n```", "other"),
        ("a.py", "--problem=can-win", "def canWin(s): pass\ndef generatePossibleNextMoves(s): pass\ndef flipGame(s): pass", "checked other checked"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_file_is_of_the_game_by_a_sure_sign_or_by_any_two() {
    assert_fates(&[
        ("a.py", "", "def generate_possible_next_moves(row): pass", "checked"),
        ("a.py", "named", "def canWin(row): pass", "checked"),
        ("a.py", "", "class Solution:\n def canWin(self, row): pass", "checked"),
        ("a.py", "", "def canWin(s): pass\ndef main(): canWin(1)\ndef test_it(): canWin(1)", "checked other other"),
        ("a.py", "", "class Solution:\n def canWin(self, row): pass\ndef expect(a, b): Solution().canWin(a)", "checked other"),
        ("a.py", "", "def canWin(s): pass\ndef demo(): canWin(1)", "checked other"),
        ("a.py", "", "def canWin(row): generatePossibleNextMoves(row)\ndef winner(row): canWin(row)", "checked unchecked"),
        ("a.py", "", "def canWin(row): return '+'", "checked"),
        ("p294/a.py", "", "def canWin(row): pass", "checked"),
        ("Flip Game/src/deep/a.py", "", "def canWin(row): pass", "checked"),
        ("a.py", "", "def canWin(row): pass\ndef flipGame(row): pass", "checked checked"),
        ("293_flip_game.py", "", "def f(row): pass", "checked"),
        ("a.py", "", "def canWin(row): return '-' + 'a+b' + '1 + 1'", "unchecked"),
        ("a.py", "", "class Solution:\n def f(self, n, m): return self.canWin(n)\n def canWin(self, n): pass", "other helper"),
        ("a.py", "", "class Solution:\n def canWin(self, n: int): pass", "other"),
        ("a.py", "", "def next_states(state): return '+'\ndef can_pin(post): pass", "other other"),
        ("294.py", "", "def f(row): pass", "other"),
        ("a.py", "", "def f(row): return '++', '--'\ndef next_states(a, b): pass", "unchecked unchecked"),
        ("a.java", "", "class SolutionByRank {\n boolean canWin(Trick trick) {}\n}", "other"),
        ("a.ts", "", "function canWin(team: Team): boolean {}", "other"),
        ("a.java", "", "class Solution {\n boolean canWin(CharSequence row) {}\n}", "checked"),
        ("a.cpp", "", "using Row = string;\nclass Solution {\n bool canWin(const Row &row) {}\n};", "checked"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_function_of_unknown_name_is_checked_only_if_it_is_the_only_one() {
    let (one, two) = ("def f(s): return '+'\ndef g(s, n): pass", "def f(s): return '+'\ndef g(s): f(s)");
    assert_fates(&[
        ("293.py", "", one, "checked other"),
        ("flip-game/Solution.py", "", one, "checked other"),
        ("a.py", "named", one, "checked other"),
        ("293.py", "", two, "error error"),
        ("a.py", "named", two, "error error"),
        ("293.py", "--entry=g", two, "helper checked"),
        ("a.py", "named --entry=h", two, "helper unchecked"),
        ("flip-game/utils.py", "", one, "unchecked other"),
        ("293_test.py", "", one, "unchecked other"),
        ("293.md", "", "```py\ndef f(s): return '+'\n```", "unchecked"),
        ("293.py", "--problem=can-win", one, "unchecked other"),
        ("flip_game.py", "--problem=can-win", one, "checked other"),
        ("293.py", "", "def f(s): return canWin(s + '+')", "unchecked"),
        ("293.py", "", "def f(s): return '+'\nprint(canWin, FlipGame())\nclass FlipGame: pass", "checked"),
        ("293.py", "", "def f(s): return '+'\ndef canWin(s): pass", "unchecked checked"),
        ("293.py", "", "class A:\n def __init__(self, s): pass\n def f(self, s): return '+'", "other checked"),
        ("293.py", "", "print(input().replace('++', ''))", "unchecked"),
        ("294.flip-game-ii/solution.go", "", "// To do.", "other"),
        ("294.flip-game-ii/solution.go", "", "package main\nimport (\n\"fmt\"\n)\nfunc main() {\n}", "other"),
        ("294.flip-game-ii/Solution.java", "", "public class Solution {\n}", "other"),
    ]);
}

#[test]
#[rustfmt::skip]
fn what_another_function_mentions_is_its_helper() {
    assert_fates(&[
        ("294.py", "", "def canWin(s): canWinMemo(s)\ndef canWinMemo(s): canWinMemo(s)", "checked helper"),
        ("294.py", "", "def canWin2(s): canWin(s)\ndef canWin(s): pass", "checked checked"),
        ("294.py", "", "def canWin2(s): canWin3(s)\ndef canWin3(s): canWin2(s)", "checked checked"),
        ("294.py", "", "def canWin2(s): A().canWin3(s)\nclass A:\n def canWin3(self, s): canWin2(s)", "checked checked"),
        ("294.py", "", "def canWin(s): f(s)\ndef f(s): canWin2(s)\ndef canWin2(s): f(s)", "checked helper helper"),
        ("294.py", "", "def canWin(s): canWin2(s)\ndef canWin2(s): canWin(s)", "checked helper"),
        ("294.py", "", "def canWin2(s): pass\ndef compare(): canWin2('')", "checked other"),
        ("294.py", "", "def canWin(s): f(s)\ndef f(s): g(s)\ndef g(s): next_states(s)\ndef next_states(s): pass", "checked helper helper helper"),
        ("294.py", "", "def canWin(s): pass\ndef canWin2(s): f(s)\ndef f(s): canWin2(s)", "checked checked helper"),
        ("294.py", "", "def canWin2(s): pass\ndef canWin(s): canWin2(s)  # flip-game: skip", "checked excluded"),
        ("294.py", "", "class A:\n def canWin(self, s): self.canWin2(s)\n def canWin2(self, s): pass\nclass B:\n def canWin2(self, s): pass", "checked helper checked"),
        ("294.py", "", "class A:\n def canWin(self, s): canWin2(s)\ndef canWin2(s): pass", "checked helper"),
        ("294.py", "", "def canWin(s): next_states(s)\ndef next_states(s): pass", "checked helper"),
        ("294.py", "--problem=next-states", "def canWin(s): next_states(s)\ndef next_states(s): pass", "other checked"),
        ("294.py", "", "def canWin(s): f(s)\ndef f(s): g(s)\ndef g(s): pass\ndef h(s): h(s)", "checked helper helper unchecked"),
        ("294.kt", "", "fun canWin(s: String) = s.filter { f(it) }\n  .any { g(s) }\nfun g(s: String) = 1", "checked helper"),
        ("294.py", "", "def canWin(s):\n def canWin2(s): pass\n canWin3 = f(s)\ndef canWin3(s): pass", "checked unchecked checked"),
        ("294.py", "", "def canWin(s): pass\ndef f(s): pass\ndef main(): f('')", "checked unchecked other"),
        ("294.java", "", "boolean canWin(String s) { canWin(s, 0); }\nboolean canWin(String s, int n) {}", "checked helper"),
        ("294.java", "", "boolean canWin(String s) {}\nboolean canWin(String s, int n) { canWin(s, 0); }", "checked unchecked"),
        ("294.py", "", "def canWin(s): pass\ndef canWin(s): pass\ncanWin = cache(canWin)", "checked helper checked"),
        ("294.py", "", "def canWin(s): pass\ncanWin = fast.canWin", "checked checked"),
        ("294.py", "", "class A:\n def canWin(self, s): pass\nA.canWin = cache(A.canWin)", "helper checked"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_subclass_is_checked_if_it_overrides_what_the_entry_uses() {
    let with = |heir: &str| format!("class A:\n def canWin(self, s): return self.f(s)\n def f(self, s): return g(self)\ndef g(a): return a.LIMIT\n{heir}");
    assert_fates(&[
        ("294.py", "", &with("class B(A):\n def f(self, s): return 1"), "checked helper helper checked helper"),
        ("294.py", "", &with("class B(A):\n LIMIT = 1\nclass C(B): pass"), "checked helper helper checked"),
        ("294.py", "", &with("class B(A):\n def h(self):\n  s = 1"), "checked helper helper other"),
        ("294.py", "", &with("class B(Generic[A]):\n LIMIT = 1\nclass TestB(A):\n LIMIT = 1"), "checked helper helper"),
        ("294.py", "", &with("# flip-game: skip\nclass B(A):\n LIMIT = 1"), "checked helper helper excluded"),
        ("294.py", "", &with("class Solution(A): pass"), "other helper helper checked"),
        ("294.py", "named --entry=B.canWin", &with("class B(A): pass"), "unchecked helper helper checked"),
        ("294.py", "named --entry=A.canWin", &with("class B(A):\n LIMIT = 1"), "checked helper helper unchecked"),
        ("294.py", "", "class A(A):\n def canWin(self, s): pass\nclass B(C): pass\nclass C(B, A): pass", "checked"),
        ("294.py", "", "# flip-game: skip\nclass Old:\n def canWin(self, s): f\nclass Solution(Old):\n pass", "excluded checked"),
        ("294.py", "", "class Old:\n # flip-game: skip\n def canWin(self, s): f\nclass Solution(Old):\n pass", "excluded excluded"),
        ("294.cpp", "", "template <class D> struct Game {\nbool canWin(string s) { return f(); }\n};\nstruct Solution : Game<Solution> {};", "other checked"),
        ("294.ts", "", "abstract class Game<T extends { n: 1 }> {\ncanWin(s: string) { return this.f() }\n}\nclass Scan extends Game<One> {\nf() { return true }\n}", "other checked helper"),
    ]);
}

#[test]
#[rustfmt::skip]
fn an_entry_option_adds_in_a_folder_and_selects_in_a_named_file() {
    let text = "def canWin(s): pass\ndef f(s): canWin2(s)\ndef canWin2(s): pass";
    assert_fates(&[
        ("294.py", "--entry=f", text, "checked checked helper"),
        ("294.py", "named --entry=f", text, "unchecked checked helper"),
        ("a.py", "--entry=f", "def f(s): pass\ndef f(s): pass\nclass A:\n def f(self, s): pass", "checked checked other"),
        ("a.py", "--entry=f@2", "def f(s): pass\ndef f(s): pass", "other checked"),
        ("a.py", "--entry=f", "def f(s): pass\nf = cache(f)", "helper checked"),
        ("a.py", "--entry=f", "def main():\n def f(s): pass", "other other"),
        ("a.py", "--entry=f", "class A:\n @abstractmethod\n def f(self, s): pass\nclass B:\n def f(self, s): pass", "other checked"),
        ("a.java", "--entry=f", "boolean f(String s) {}\nboolean f(int n) {}", "checked other"),
        ("a.py", "--entry=test_it", "def test_it(s): pass", "checked"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_marker_skips_the_function_or_class_that_it_is_on_or_above_and_a_stray_one_has_a_row() {
    assert_fates(&[
        ("294.py", "", "# flip-game: skip\ndef canWin(s): pass\ndef canWin(s): pass", "excluded checked"),
        ("294.py", "", "def canWin(s): pass  # Flip-Game:skip, too slow\ndef canWin(s): pass", "excluded checked"),
        ("294.py", "", "# A draft.\n# flip-game: skip\n@cache\ndef canWin(s): f(s)\ndef f(s): pass", "excluded helper"),
        ("294.py", "--entry=canWin", "@cache\n# flip-game: skip\ndef canWin(s): pass", "excluded"),
        ("294.py", "", "# flip-game: skip\n\ndef canWin(s):\n    return 'flip-game: skip'\n# flip-game: skip", "other checked other"),
        ("294.py", "", "# flip-game: skip\n# def old(s): pass\ndef canWin(s): pass", "other checked"),
        ("294.py", "", "# flip-game: skipper\ndef canWin(s):\n    pass  # flip-game: skip", "checked other"),
        ("294.java", "", "class A {\n/**\n * flip-game: skip\n */\n@Override\nboolean canWin(String s) {}\nboolean canWin2(String s) {}\n}", "excluded checked"),
        ("294.c", "", "/* flip-game: skip */ bool canWin(char *s) {}\nbool canWin2(char *s) {}", "excluded checked"),
        ("294.py", "", "def f(s): return '+'\ndef g(s): h(s)  # flip-game: skip\ndef h(s): pass", "checked excluded helper"),
        ("294.md", "", "<!-- flip-game: skip -->\n\n```py\ndef canWin(s): (\n```\n```py\ndef canWin(s): f\n```", "excluded checked"),
        ("294.md", "", "Write flip-game: skip.\n```py\ndef canWin(s): f\n```", "checked"),
        ("294.md", "", "<!-- flip-game: skip -->\n```ruby\ndef can_win(s) end\n```", "excluded"),
        ("294.js", "", "// flip-game: skip\n/**\n * A function (slow).\n * @return {boolean}\n */\nvar canWin = function (s) {};", "excluded"),
        ("294.js", "", "/**\n * flip-game: skip\n * @param {string} s\n */\nvar canWin = function (s) {};\nfunction canWin2(s) {}", "excluded checked"),
        ("294.go", "", "// flip-game: skip\n// canWin is a draft.\nfunc canWin(s string) bool {}", "excluded"),
        ("294.py", "", "def canWin(s):\n    \"\"\"\n    :type s: str\n    flip-game: skip\n    \"\"\"\ndef canWin2(s):\n    \"\"\"Fast.\"\"\"", "excluded checked"),
        ("294.java", "", "// flip-game: skip\nclass A {\nboolean canWin(String s) {}\n}\nclass B {\nboolean canWin(String s) {}\n}", "excluded checked"),
        ("294.rs", "", "// flip-game: skip\nimpl A {\nfn can_win(s: &str) {}\n}", "excluded"),
        ("294.md", "", "<!-- flip-game: skip -->\nA draft:\n```py\ndef canWin(s): f\n```", "other checked"),
        ("a.py", "named --every-file", "def canWin(s): pass  # flip-game: skip\ndef canWin2(s): pass\ndef f(s): pass  # flip-game: skip", "error checked excluded"),
        ("a.md", "--every-file", "<!-- flip-game: skip -->\n```py\ndef canWin(s): f\n```", "error"),
        ("294.py", "", "# Old attempts carry a \"flip-game: skip\" comment.\ndef canWin(s): pass", "checked"),
        ("294.py", "", "class A:\n \"\"\"One has `flip-game: skip` on it.\"\"\"\n def canWin(self, s): pass", "checked"),
        ("294.js", "", "/** Do not add flip-game: skip here! */\nfunction canWin(s) {}", "checked"),
        ("294.js", "", "/* Too slow, so flip-game: skip. */\nfunction canWin(s) {}", "excluded"),
    ]);
}

/// The file itself is then `checked`: it is built, for its toolchain to say what is wrong.
#[test]
#[rustfmt::skip]
fn a_slip_of_syntax_does_not_hide_an_entry() {
    assert_fates(&[
        ("a.py", "", "DEF canWin(row): return '+'", "checked"),
        ("a.py", "", "generatePossibleNextMoves(row) -> list:\n    return []", "checked"),
        ("a.py", "", "'''\ndef canWin(row): return '++'", "checked"),
        ("a.go", "", "function canWin(s string) bool {\n return s == \"++\"\n}", "checked"),
        ("a.kt", "", "func canWin(s: String): Boolean {\n return s == \"++\"\n}", "checked"),
        ("a.rs", "", "pub Fn can_win(s: &str) -> bool { s == \"++\" }", "checked"),
        ("a.java", "", "x generatePossibleNextMoves(String s {", "checked"),
        ("a.go", "", "var f = 1\nif canWin(\"++\") {\n}", "other"),
        ("a.kt", "", "interface Game {\n fun generatePossibleNextMoves(s: String): List<String>\n}", "other"),
        ("a.py", "", "# def canWin(s):\nprint(canWin('++')[1:])", "other"),
        ("a.py", "", "Def canWin(row): pass", "other"),
        ("a.c", "", "// \\\nbool canWin(char *s) {\n return 0;\n}", "checked"),
        ("a.c", "", "bool canWin(char *s) {}\n// \\\nbool canWin2(char *s) { return 0; }", "checked checked"),
        ("a.c", "", "bool canWin(char *s) {}\n// \\\n// bool canWin2(char *s) { return 0; }", "checked"),
        ("a_test.js", "", "const f = () => { if (1) /{/.test(''); };\n`\nfunction canWin(s) {}", "checked other"),
        ("a.h", "", "FORTRAN pragma (inline) too\nbool canWin(char *s) {\n return 0;\n}", "checked unchecked unchecked"),
        ("294.js", "", "function canWin(s)\n return '++';", "checked"),
        ("294.js", "", "class Solution {\ncanWin(s)\n return ['++';\n}\n}", "checked"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_file_in_another_language_is_unchecked_only_if_it_has_an_entrys_name() {
    assert_fates(&[
        ("a.hs", "", "canWin :: String -> Bool", "unchecked"),
        ("a.rb", "", "def flip_game(s) end", "unchecked"),
        ("a.md", "", "```swift\nfunc canWin(_ s: String) {}\n```\nOr def canWin(s): return 1", "unchecked unchecked"),
        ("All.csproj", "", "<Compile Include=\"0293-FlipGame.cs\" />", ""),
        ("flipGame.css", "", "@media (min-width: 1em) { .flipGame { content: \"+\" } }", ""),
        ("464.swift", "", "func canIWin(_ n: Int) { canWin(n) }", ""),
        ("a.txt", "", "Here canWin is true.", ""),
    ]);
}

#[test]
fn what_a_checked_file_mentions_is_its_helper_unless_it_is_an_error_or_marked() {
    let borrowed = &["flip".into()].into();
    assert_eq!(among_files(Reason::UNCLAIMED, "Cells.flip", borrowed), Reason::HELPER);
    assert_eq!(among_files(Reason::UNCLAIMED, "Cells.flop", borrowed), Reason::UNCLAIMED);
    for reason in [Reason::ONE_OF_SEVERAL, Reason::SKIPPED] {
        assert_eq!(among_files(reason, "flip", borrowed), reason);
    }
}

#[test]
fn an_entry_inside_a_function_or_a_test_is_to_be_moved_out() {
    let text =
        "fn main() { fn can_win(s: &str) {} }\n#[cfg(test)]\nmod a { fn can_win(s: &str) {} }";
    let path = Path::new("294.rs");
    let origin = Origin { path, is_named: false, checks_only_chosen: false, is_a_block: false };
    let found = read_text(origin, &Request::default(), text);
    assert_eq!(found.rows.iter().filter(|row| row.message().ends_with("move it out")).count(), 2);
}

#[test]
fn a_text_that_is_too_deep_is_refused() {
    let nested = |depth| String::from_iter((0..depth).map(|at| format!("{:at$}class A:\n", "")));
    let entry = "def canWin(s): pass\n";
    assert_fates(&[
        ("294.py", "", &(nested(256) + entry), "checked"),
        ("294.py", "", &(nested(257) + entry), "error"),
        ("294.py", "", &format!("{entry}{}{}", "(".repeat(256), ")".repeat(256)), "checked"),
        ("294.js", "", &"(".repeat(257), "error"),
    ]);
}
