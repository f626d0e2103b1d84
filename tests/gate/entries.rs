//! Finding the entry in source text, which needs no toolchain.

use flip_game::gate::problem::Problem;
use flip_game::solutions::entry::{Function, defines};
use flip_game::solutions::tokens::Dialect::{self, *};
use flip_game::solutions::{c_family_functions, go_functions, rust_functions};

fn has_entry(dialect: Dialect, source: &str) -> bool {
    defines(source, dialect, &|name| Problem::of_entry(name).is_some())
}

#[test]
fn a_definition_is_found_in_every_style() {
    let sources = [
        (Python, "x = a // 2; y = '#'\ndef can_win(s): pass"),
        (Python, "canWin = lambda s: 0"),
        (Python, "can_win = Solution().solve"),
        (Python, "can_win = {'++': True}.get"),
        (Python, "can_win = None\nif fast:\n    can_win = cache(solve)"),
        (Python, "name = 'unclosed\ndef CanWin(s): pass"),
        (Java, "char c = '\"'; List<String> generatePossibleNextMoves(String s) throws E {"),
        (C, "int n = 1'000; char **generatePossibleNextMoves(char *s, int *n) {"),
        (C, "#if 0\n#if A\n#else\n#endif\n#else\nauto Solution::canWin(string s) -> bool {"),
        (JavaScript, "s.replace(/[\"`]/, a / b); const canWin = s => 0"),
        (JavaScript, "const canWin = memoize(function (s) {})"),
        (JavaScript, "const canWin: Solver = (s) => false"),
        (JavaScript, "const canWin: (s: string) => boolean = (s) => false"),
        (JavaScript, "class A { canWin(s: string): boolean {"),
        (JavaScript, "Solution.prototype.canWin = function (s) {"),
        (Rust, "fn f<'a>(c: &'a char) { '\"'; } fn can_win(s: String) {"),
        (Go, "var s = `\\`\nfunc (x *S) CanWin(s string) bool {"),
    ];
    for (dialect, source) in sources {
        assert!(has_entry(dialect, source), "{source}");
    }
}

#[test]
fn comments_strings_calls_and_variables_do_not_mislead() {
    let sources = [
        (
            Python,
            "# def canWin(s):\n'''\ndef canWin(s):\n'''\n\"def canWin(s): \\\" def canWin(s):\"",
        ),
        (
            Python,
            "from a import canWin\nprint(canWin('++'))\ndef canWinNim(n):\n    can_win = False",
        ),
        (Python, "can_win = False\ncanWin = [False] * 9\nCanWin = {}\ncan_win = not lost"),
        (JavaScript, "let canWin = 0\nexport const can_win = true\nvar CanWin = 'yes'"),
        (Python, "def canIWin(n):\n    can_win = any(f(m) for m in n)"),
        (
            Java,
            "/* boolean canWin(String s) { */ String t = \"\"\"\nboolean canWin(String s) {\"\"\";",
        ),
        (Java, "boolean f() { boolean canWin = true; if (canWin(s)) { return canWin(s); } }"),
        (
            C,
            "// continued \\\nbool canWin(char *s) {\nauto s = R\"x()\" bool canWin(char *s) { )x\";",
        ),
        (C, "#if 0\n#if A\n#endif\nbool canWin(char *s) {\n#endif\nbool canWin(char *s);"),
        (
            JavaScript,
            "const t = `\nfunction canWin(s) {`; /function canWin(s) {/; a ? canWin(s) : b",
        ),
        (JavaScript, "const canWin = require('./a'); function f() { const canWin = g(1); }"),
        (Rust, "/* /* */ fn can_win(s: String) { */ r#\"\" fn can_win(s: String) {\"#"),
        (Go, "func TestIt(t *T) { canWin(`\nfunc canWin(s string) {`) }"),
    ];
    for (dialect, source) in sources {
        assert!(!has_entry(dialect, source), "{source}");
    }
}

fn summary(functions: Vec<Function>) -> Vec<String> {
    let fits = |function: &Function| {
        function.fits.iter().map(|problem| problem.name()).collect::<Vec<_>>().join(" ")
    };
    functions.iter().map(|function| format!("{} [{}]", function.call, fits(function))).collect()
}

#[test]
fn c_and_cpp_functions_are_listed_with_how_to_call_them() {
    let source = "
        namespace a { class S : public B {
            vector<string> hidden(string s) { return {}; }
        public:
            S() : n(0) { call(s); }
            bool two(string s, int i) { return 0; }
            bool defaulted(const std::string &s, int i = 0) const;
            auto deduced(string &&s) { struct Local { bool f(string s) {} }; }
        }; }
        bool a::S::defaulted(const std::string &s, int i) const { return 0; }
        void print(vector<string> all) {}
        char **prototype(char *s, int *size);
        extern \"C\" { char **list(const char s[], int *size) { } }
        int main(int argc, char **argv) {}";
    let expected = [
        "std::make_unique<::a::S>()->hidden(board) []",
        "std::make_unique<::a::S>()->defaulted(board) [can-win]",
        "std::make_unique<::a::S>()->deduced(std::move(board)) [next-states can-win]",
        "list(FLIP_GAME_CHARS,FLIP_GAME_SIZE) [next-states]",
    ];
    assert_eq!(summary(c_family_functions(source)), expected);
}

#[test]
fn rust_and_go_functions_are_listed_with_how_to_call_them() {
    let rust = "use a::{b, c}; pub mod m { impl S { fn new() -> S {} pub fn f(&mut self, s: &str,) -> bool {} } }
        fn g(mut s: String) -> Vec<String> { fn inner(s: String) -> bool {} } fn h(n: i32) -> bool {}";
    assert_eq!(
        summary(rust_functions(rust)),
        ["m::S::new().f(&mut board) [can-win]", "g(board) [next-states]"]
    );
    let go = "func f(s string) (r []string) { g := func(s string) bool {} }\nfunc (S) g(s string) bool {}\nfunc h(n int) bool {}";
    assert_eq!(summary(go_functions(go)), ["f(board) [next-states]", "new(S).g(board) [can-win]"]);
}
