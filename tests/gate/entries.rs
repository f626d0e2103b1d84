//! Finding the entry in source text, which needs no toolchain.

use flip_game::solutions::build::versions;
use flip_game::solutions::find::request::Entry;
use flip_game::solutions::find::sieve::Sieve;
use flip_game::solutions::read::languages::Language;
use flip_game::solutions::read::outline::Outline;
use flip_game::solutions::read::{markdown, names};
use std::path::Path;

fn language(extension: &str) -> Language {
    Language::of_label(extension).unwrap()
}

fn has_entry(extension: &str, source: &str) -> bool {
    let outline = Outline::new(source, 1, language(extension).syntax());
    outline.callables().any(|function| names::is_exact_entry_name(function.name))
}

#[test]
fn a_definition_is_found_in_every_style() {
    let sources = [
        ("py", "x = a // 2; y = '#'\ndef can_win(s): pass"),
        ("py", "canWin = lambda s: 0"),
        ("py", "can_win = Solution().solve"),
        ("py", "can_win = {'++': True}.get"),
        ("py", "can_win = None\nif fast:\n    can_win = cache(solve)"),
        ("py", "name = 'unclosed\ndef CanWin(s): pass"),
        ("java", "char c = '\"'; List<String> generatePossibleNextMoves(String s) throws E {"),
        ("cpp", "int n = 1'000; char **generatePossibleNextMoves(char *s, int *n) {"),
        ("cpp", "#if 0\n#if A\n#else\n#endif\n#else\nauto Solution::canWin(string s) -> bool {"),
        ("js", "s.replace(/[\"`]/, a / b); const canWin = s => 0"),
        ("js", "const canWin = memoize(function (s) {})"),
        ("js", "const canWin: Solver = (s) => false"),
        ("js", "const canWin: (s: string) => boolean = (s) => false"),
        ("js", "class A { canWin(s: string): boolean {"),
        ("js", "Solution.prototype.canWin = function (s) {"),
        ("rs", "fn f<'a>(c: &'a char) { '\"'; } fn can_win(s: String) {"),
        ("go", "var s = `\\`\nfunc (x *S) CanWin(s string) bool {"),
    ];
    for (extension, source) in sources {
        assert!(has_entry(extension, source), "{source}");
    }
}

#[test]
fn valid_code_before_an_entry_does_not_hide_it() {
    let sources = [
        ("js", "function f(n) { return n++ / 2; }"),
        ("js", "function f(n) { return n-- / 2 + a.return / 2; }"),
        ("ts", "function f(n?: number) { return n! / 2; }"),
        ("js", "function f(s) { return typeof /[{`]/ + s.split(/[/(]/); }"),
        ("js", "function f(s) { return <a>{s}</a> || <b c={s} />; }"),
        ("js", "const t = `${s ? `(${s.replace(/[\"`]/g, '`')}` : {}.a}`;"),
        ("c", "#define LIMIT 1 /* one (or\n two */\n#error don't\n#define OPEN \"/*\"\nint a;"),
        ("cpp", "auto text = u8R\"x(\n{\n)x\";"),
        (
            "cs",
            "var a = @\"\"\"\n{\"; var b = @$\"\\\" + \"(\"; var c = \"\"\"\"\n\"\"\" {\n\"\"\"\";",
        ),
    ];
    for (extension, source) in sources {
        let outline = Outline::new(source, 1, language(extension).syntax());
        assert!(outline.is_sound(), "{source}");
    }
}

#[test]
fn comments_strings_calls_and_variables_do_not_mislead() {
    let sources = [
        (
            "py",
            "# def canWin(s):\n'''\ndef canWin(s):\n'''\n\"def canWin(s): \\\" def canWin(s):\"",
        ),
        ("py", "from a import canWin\nprint(canWin('++'))\ndef canWinNim(n):\n    can_win = False"),
        ("py", "can_win = False\ncanWin = [False] * 9\nCanWin = {}\ncan_win = not lost"),
        ("js", "let canWin = 0\nexport const can_win = true\nvar CanWin = 'yes'"),
        ("py", "def canIWin(n):\n    can_win = any(f(m) for m in n)"),
        (
            "java",
            "/* boolean canWin(String s) { */ String t = \"\"\"\nboolean canWin(String s) {\"\"\";",
        ),
        ("java", "boolean f() { boolean canWin = true; if (canWin(s)) { return canWin(s); } }"),
        (
            "cpp",
            "// continued \\\nbool canWin(char *s) {\nauto s = R\"x()\" bool canWin(char *s) { )x\";",
        ),
        ("cpp", "#if 0\n#if A\n#endif\nbool canWin(char *s) {\n#endif\nbool canWin(char *s);"),
        ("js", "const t = `\nfunction canWin(s) {`; /function canWin(s) {/; a ? canWin(s) : b"),
        ("js", "const canWin = require('./a'); function f() { const canWin = g(1); }"),
        ("rs", "/* /* */ fn can_win(s: String) { */ r#\"\" fn can_win(s: String) {\"#"),
        ("go", "func TestIt(t *T) { canWin(`\nfunc canWin(s string) {`) }"),
    ];
    for (extension, source) in sources {
        assert!(!has_entry(extension, source), "{source}");
    }
}

#[test]
fn one_reading_of_a_head_says_what_it_takes_in_every_language() {
    let heads = [
        ("py", "def f(self, s: str, memo=None) -> List[str]: pass", "f Board"),
        ("py", "def f(s, memo): return 1", "f Other"),
        ("py", "def f(n: int, m: int) -> bool: pass", "f Other"),
        ("py", "def f(cells: List[str]): print(cells)", "f Other"),
        ("py", "def f(s: str | None) -> Optional[bool]: pass", "f Maybe"),
        ("ts", "const f = (s: Row, n?: number): string[] => []", "f Maybe"),
        ("ts", "function f<T>(s: string): number[] {}", "f Board"),
        ("java", "class A { @X(1) static boolean f(final String s) {} }", "A.f Board"),
        ("java", "class A { String[] f(char[] s) {} }", "A.f Other"),
        ("cs", "namespace A.B; class C { [Pure] bool f(string? s) => true; }", "A.B.C.f Board"),
        ("kt", "class A { companion object { fun f(s: String) = 1 } }", "A.Companion.f Board"),
        ("c", "char **f(const char s[], int *size) {}", "f Board"),
        ("cpp", "auto a::S::f(const std::string &s) -> bool {}", "a.S.f Board"),
        ("cpp", "vector<Row> f(Row s) {}", "f Maybe"),
        ("rs", "impl super::S { fn f(&self, s: &str,) -> bool {} }", "S.f Board"),
        ("rs", "fn f<S: AsRef<str>>(s: S) -> Vec<String> {}", "f Maybe"),
        ("go", "func (x *S) f(\n s string,\n) (all []string) {}", "S.f Board"),
        ("go", "func f(cells []byte) {}", "f Other"),
    ];
    for (extension, source, expected) in heads {
        let outline = Outline::new(source, 1, language(extension).syntax());
        let read = outline.callables().map(|f| format!("{} {:?}", f.label(), f.takes));
        assert_eq!(read.collect::<Vec<_>>(), [expected], "{source}");
    }
}

#[test]
fn only_a_whole_word_makes_a_path_a_tests() {
    for path in ["test_flip.py", "flip_test.go", "FlipTest.java", "flip.spec.js", "TestFlip.cs"] {
        assert!(names::is_test_path(Path::new(path)), "{path}");
    }
    for path in ["fastest.py", "Latest.java", "contest_293.cpp", "testament.js", "inspec.ts"] {
        assert!(!names::is_test_path(Path::new(path)), "{path}");
    }
}

#[test]
fn a_path_names_the_game_in_words_or_by_its_number() {
    let cases = [
        ("a/293. Flip Game.py", Some("next-states")),
        ("0294-flip-game-ii/Solution.java", Some("can-win")),
        ("FlipGame2.java", Some("can-win")),
        ("flip_game_293.py", Some("next-states")),
        ("p294.rs", Some("can-win")),
        ("1293.py", None),
        ("822-card-flipping-game.py", None),
        ("flip-game/src/deep/main.rs", None),
    ];
    for (path, problem) in cases {
        assert_eq!(
            names::game_path(Path::new(path))
                .and_then(|game| game.problem)
                .map(|problem| problem.name()),
            problem,
            "{path}"
        );
    }
}

#[test]
fn the_sieve_catches_each_entrys_name_and_a_move() {
    let sieve = Sieve::new(&[]);
    let names = "canWin _CAN_WIN can_win_memo FlipGame2 next_states generate_possible_next_moves";
    for name in names.split(' ') {
        assert!(
            names::is_entry_name(name) && sieve.catches(name.as_bytes(), true).unwrap(),
            "{name}"
        );
    }
    assert!(sieve.catches(&br#"replace('++', "--")"#[..], true).unwrap());
    assert!(!sieve.catches(&b"canWindow, scanWindows, nextMove, '++'"[..], true).unwrap());
}

#[test]
fn the_sieve_catches_whatever_an_entry_names() {
    for name in ["solve", "_try_2", "$zug_2", "züge", "MeineZÜGE"] {
        let sieve = Sieve::new(&[Entry::parse(name)]);
        assert!(sieve.catches(format!("a_b; def {name}(s)").as_bytes(), true).unwrap(), "{name}");
        assert!(!sieve.catches(&b"def other(s)"[..], true).unwrap(), "{name}");
    }
}

#[test]
fn the_sieve_finds_a_name_at_the_edge_of_a_chunk_and_in_utf_16() {
    let sieve = Sieve::new(&[]);
    for padding in 65_500..65_540 {
        let text = " ".repeat(padding) + "generatePossibleNextMoves(";
        assert!(sieve.catches(text.as_bytes(), true).unwrap(), "{padding}");
    }
    let utf16: Vec<u8> =
        "\u{feff}def canWin(s):".encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert!(sieve.catches(&utf16[..], false).unwrap());
}

#[test]
fn a_block_keeps_the_lines_of_its_page() {
    let page = "---\ntitle: x\n---\n1. Step\n\n   ```C++ []\n   int a;\n   ```\n\n~~~\nb\n~~~\n";
    let blocks = markdown::blocks(page);
    let blocks: Vec<_> =
        blocks.iter().map(|b| (b.label.as_str(), b.line, b.code.as_str())).collect();
    assert_eq!(blocks, [("c++", 7, "int a;\n"), ("", 11, "b\n")]);
}

#[test]
fn code_is_found_in_the_forms_of_each_site_generator() {
    let pages = [
        "x\n{% highlight go linenos %}\ncode\n{% endhighlight %}\n",
        "x\n{{< highlight go \"linenos=table\" >}}\ncode\n{{< / highlight >}}\n",
        "x\n{% codeblock A title lang:go %}\ncode\n{% endcodeblock %}\n",
        "x\n\u{a0}```go\ncode\n\u{a0}```\n",
        "<details>\n```go\ncode\n```\n</details>\n",
        "---\n```go\ncode\n```\n---\n",
        "\n    ```go\n    code\n    ```\n",
    ];
    for page in pages {
        let blocks = markdown::blocks(page);
        let block = blocks.iter().find(|block| block.label == "go").expect(page);
        assert_eq!((block.line, block.code.as_str()), (3, "code\n"), "{page}");
    }
}

#[test]
fn isolating_a_definition_blanks_only_its_rivals() {
    let source =
        "struct A {\npublic:\nbool f(string a) {1}\nbool f(string b) {2}\nbool f(int n) {3}\n};\n";
    let outline = Outline::new(source, 1, language("cpp").syntax());
    let second = outline.callables().nth(1).unwrap();
    let text = versions::isolating(&outline, language("cpp"), second).unwrap();
    assert_eq!(text, source.replace("bool f(string a) {1}", &" ".repeat(20)));
}
