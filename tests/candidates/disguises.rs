//! Folders in which a wrong solution hides beside a right one and some innocent files.

use flip_game::gate::random::Random;
use serde_json::Value;
use std::fs;
use std::path::Path;
use std::process::Command;

pub struct Language {
    pub extension: &'static str,
    pub tool: &'static str,
    /// Of 100 plantings. The slower its compiler, the fewer.
    share: usize,
    /// A file, or a class `OWNER`, around `MEMBERS`.
    free: &'static str,
    class: &'static str,
    /// A wrong can-win and a wrong next-states, called `NAME`. `MORE` is for a second parameter.
    wrong: [&'static str; 2],
    more: &'static str,
    /// A can-win that is right on boards of up to four cells.
    right: &'static str,
    /// A can-win that only calls `NAME`.
    wrapper: &'static str,
    /// A function that is no solution.
    innocent: &'static str,
}

#[rustfmt::skip]
pub const LANGUAGES: [Language; 10] = [
    Language {
        extension: "py", tool: "python3", share: 36, free: "MEMBERS", class: "class OWNER:\nMEMBERS",
        wrong: ["def NAME(SELFrowMORE): return row == '++'", "def NAME(SELFrowMORE): return [row.replace('++', '--', 1)]"],
        more: ", memo", right: "def canWin(SELFs): return '++' in s",
        wrapper: "def dispatch(SELFargs): return OBJECTNAME(args[0])", innocent: "def show(SELFs): print(s)",
    },
    Language {
        extension: "js", tool: "node", share: 20, free: "MEMBERS", class: "class OWNER {\nMEMBERS}",
        wrong: ["FUNCTION NAME(rowMORE) { return row === '++'; }", "FUNCTION NAME(rowMORE) { return [row.replace('++', '--')]; }"],
        more: ", memo", right: "FUNCTION canWin(s) { return s.includes('++'); }",
        wrapper: "FUNCTION dispatch(s) { return OBJECTNAME(s); }", innocent: "FUNCTION add(a, b) { return a + b; }",
    },
    Language {
        extension: "ts", tool: "esbuild", share: 8, free: "MEMBERS", class: "class OWNER {\nMEMBERS}",
        wrong: ["FUNCTION NAME(row: stringMORE): boolean { return row === '++'; }", "FUNCTION NAME(row: stringMORE): string[] { return [row.replace('++', '--')]; }"],
        more: ", depth: number", right: "FUNCTION canWin(s: string): boolean { return s.includes('++'); }",
        wrapper: "FUNCTION dispatch(s: string) { return OBJECTNAME(s); }", innocent: "FUNCTION size(s: string): number { return s.length; }",
    },
    Language {
        extension: "go", tool: "go", share: 7, free: "package flip\nMEMBERS", class: "package flip\nMEMBERS",
        wrong: ["func NAME(row stringMORE) bool { return row == \"++\" }", "func NAME(row stringMORE) []string { return []string{row + \"++\"} }"],
        more: ", depth int", right: "func canWin(s string) bool { return strings.Contains(s, \"++\") }",
        wrapper: "func dispatch(s string) any { return NAME(s) }", innocent: "func size(s string) int { return len(s) }",
    },
    Language {
        extension: "rs", tool: "rustc", share: 7, free: "MEMBERS", class: "struct OWNER;\nimpl OWNER {\nMEMBERS}",
        wrong: ["fn NAME(row: StringMORE) -> bool { row == \"++\" }", "fn NAME(row: StringMORE) -> Vec<String> { vec![row + \"++\"] }"],
        more: ", depth: u8", right: "fn canWin(s: &str) -> bool { s.contains(\"++\") }",
        wrapper: "fn dispatch(s: String) { drop(OBJECTNAME(s)); }", innocent: "fn is_even(n: u32) -> bool { n % 2 == 0 }",
    },
    Language {
        extension: "c", tool: "cc", share: 7, free: "MEMBERS", class: "MEMBERS",
        wrong: ["bool NAME(char *rowMORE) { return !strcmp(row, \"++\"); }", "char **NAME(char *rowMORE, int *size) { *size = *row == '+'; return NULL; }"],
        more: ", long depth", right: "bool canWin(char *s) { return strstr(s, \"++\"); }",
        wrapper: "void dispatch(void) { (void)NAME; }", innocent: "void show(char *s) { puts(s); }",
    },
    Language {
        extension: "cpp", tool: "c++", share: 4, free: "MEMBERS", class: "class OWNER {\npublic:\nMEMBERS};",
        wrong: ["bool NAME(const string &rowMORE) { return row == \"++\"; }", "vector<string> NAME(string rowMORE) { return {row + \"++\"}; }"],
        more: ", int depth", right: "bool canWin(string s) { return s.find(\"++\") != string::npos; }",
        wrapper: "auto dispatch(string s) { return NAME(s); }", innocent: "int size(string s) { return s.size(); }",
    },
    Language {
        extension: "java", tool: "javac", share: 5, free: "MEMBERS", class: "class OWNER {\nMEMBERS}",
        wrong: ["boolean NAME(String rowMORE) { return row.equals(\"++\"); }", "List<String> NAME(String rowMORE) { return List.of(row + \"++\"); }"],
        more: ", int depth", right: "boolean canWin(String s) { return s.contains(\"++\"); }",
        wrapper: "Object dispatch(String[] args) { return NAME(args[0]); }", innocent: "String twice(String s) { return s + s; }",
    },
    Language {
        extension: "cs", tool: "dotnet", share: 5, free: "namespace A.B;\nclass Game {\nMEMBERS}", class: "class OWNER {\nMEMBERS}",
        wrong: ["public bool NAME(string rowMORE) => row == \"++\";", "public IList<string> NAME(string rowMORE) => new[] { row + \"++\" };"],
        more: ", int depth", right: "public bool canWin(string s) => s.Contains(\"++\");",
        wrapper: "public object Dispatch(string s) { return NAME(s); }", innocent: "public int Size(string s) => s.Length;",
    },
    Language {
        extension: "kt", tool: "kotlinc", share: 1, free: "MEMBERS", class: "class OWNER {\nMEMBERS}",
        wrong: ["fun NAME(row: StringMORE) = row == \"++\"", "fun NAME(row: StringMORE): List<String> = listOf(row + \"++\")"],
        more: ", depth: Int", right: "fun canWin(s: String): Boolean = \"++\" in s",
        wrapper: "fun dispatch(s: String): Any { return NAME(s) }", innocent: "fun size(s: String): Int = s.length",
    },
];

const ENTRY_NAMES: [&[&str]; 2] = [
    &["can_win", "CanWin", "canWin2", "can_win_memo", "canWn", "_can_win", "flipGame"],
    &[
        "generatePossibleNextMoves",
        "generate_possible_next_moves",
        "generatePosibleNextMoves",
        "flipGame",
    ],
];
const OWN_NAMES: &[&str] =
    &["solve", "successors", "next_states", "canIWin", "check", "run", "latest", "show_moves", "f"];

const PLAIN_PATHS: &[&str] = &["hw3", "a/b/contest", "fastest", "1293", "old copy"];
const GAME_PATHS: &[&str] = &[
    "293",
    "p_294/solution",
    "flip_game_fastest",
    "flip-game/hw3",
    "0294-flip-game-ii/main",
    "FlipGameLatest",
    "flip_game/src/deep/mine",
];

/// `LABEL` is the language, and each line of the code starts with what stands before `CODE`.
const PAGES: &[&str] = &[
    "```LABEL\nCODE```\n",
    "# Notes\n\n---\nFirst try:\n~~~LABEL\nCODE~~~\n---\n",
    "{% highlight LABEL %}\nCODE{% endhighlight %}\n",
    "{{< highlight LABEL >}}\nCODE{{< /highlight >}}\n",
    "{% codeblock lang:LABEL %}\nCODE{% endcodeblock %}\n",
    "=== \"Tab\"\n\n    ```LABEL\n    CODE    ```\n",
    "> ```LABEL\n> CODE> ```\n",
    "\u{a0}```LABEL\nCODE```\n",
    "<details>\n```LABEL\nCODE```\n</details>\n",
    "```\nCODE```\n",
    "<pre>\nCODE</pre>\n",
    "My code:\nCODE",
];

/// None of these may be blamed, or be `unchecked`.
const INNOCENTS: &[(&str, &str)] = &[
    ("FlipGame.sln", "Microsoft Visual Studio Solution File"),
    ("FlipGame/FlipGame.csproj", "<Project Sdk=\"Microsoft.NET.Sdk\"></Project>"),
    ("293-flip-game.txt", "Given \"++++\", canWin is true."),
    ("flip-game/later.go", "package later"),
    (
        "flip-game/README.md",
        "Call `canWin(s)`.\n```python\n# def canWin(s): to do\nprint(canWin('++'))\n```",
    ),
    ("flip_game_ii/Solver.java", "interface Solver { boolean canWin(String row); }"),
    ("base.py", "class Base(ABC):\n    @abstractmethod\n    def canWin(self, s): pass"),
    (
        "test_flip_game.py",
        "def slow(s): return '++' in s\ndef test_it(): assert canWin('++') == slow('++')",
    ),
    ("292.py", "class Solution:\n    def canWinNim(self, n): return n % 4 > 0"),
    (
        "464.java",
        "class Solution { boolean canIWin(int a, int b) { return canWin(a, b); } boolean canWin(int a, int b) { return a > b; } }",
    ),
    ("822.js", "var flipgame = function (fronts, backs) { return 0; };"),
    ("demo.js", "const { canWin } = require('./x');\nconsole.log(canWin('++'));"),
    ("two_sum.py", "raise SystemExit('this file was run')"),
];

impl Language {
    pub fn by_share(random: &mut Random) -> &'static Self {
        let shares = LANGUAGES.iter().flat_map(|language| vec![language; language.share]);
        random.pick(&shares.collect::<Vec<_>>())
    }

    fn source(&self, members: &[String], owner: Option<&str>) -> String {
        let is_method = owner.is_some() && self.class.contains("OWNER");
        let (this, object, function, indent) = match (is_method, self.extension) {
            (true, "py") => ("self, ", "self.", "", "    "),
            (true, "rs") => ("", "Self::", "", ""),
            (true, _) => ("", "this.", "", ""),
            (false, _) => ("", "", "function", ""),
        };
        let members: String = members.iter().map(|member| format!("{indent}{member}\n")).collect();
        let source = if is_method { self.class } else { self.free }.replace("MEMBERS", &members);
        let source = source.replace("SELF", this).replace("OBJECT", object);
        source.replace("FUNCTION", function).replace("OWNER", owner.unwrap_or_default()) + "\n"
    }
}

/// A file with a wrong solution. One of unknown name has the game in its path, or an entry beside it.
fn planted(language: &Language, random: &mut Random) -> (String, String) {
    let problem = random.below(2);
    let has_own_name = random.one_in(3);
    let name = random.pick(if has_own_name { OWN_NAMES } else { ENTRY_NAMES[problem] });
    let has_more = random.one_in(4);
    let wrong = language.wrong[problem].replace("MORE", if has_more { language.more } else { "" });
    let mut members = vec![wrong.replace("NAME", name)];
    let is_beside_an_entry = random.one_in(3);
    if is_beside_an_entry {
        members.insert(random.below(2), language.right.into());
    }
    if !has_more && random.one_in(3) {
        members.push(language.wrapper.replace("NAME", name));
    }
    if random.one_in(3) {
        members.push(language.innocent.into());
    }
    let source = language.source(&members, random.pick(&[None, Some("Solution"), Some("Mine")]));
    let needs_its_path = has_own_name && !is_beside_an_entry;
    let paths = if needs_its_path || random.one_in(2) { GAME_PATHS } else { PLAIN_PATHS };
    let path = random.pick(paths);
    if needs_its_path || !random.one_in(3) {
        return (format!("{path}.{}", language.extension), source);
    }
    let (before, after) = random.pick(PAGES).split_once("CODE").unwrap();
    let (before, margin) = before.split_at(before.rfind('\n').unwrap() + 1);
    let code: String = source.lines().map(|line| format!("{margin}{line}\n")).collect();
    (format!("{path}.md"), [before, &code, after].concat().replace("LABEL", language.extension))
}

fn right_path(language: &Language) -> String {
    format!("right/answer.{}", language.extension)
}

/// Fills `folder`, and gives the path and the text of the wrong solution.
pub fn write(folder: &Path, language: &Language, random: &mut Random) -> (String, String) {
    let (path, text) = planted(language, random);
    let right =
        language.source(&[language.right.into(), language.innocent.into()], Some("Solution"));
    let right_path = right_path(language);
    let mut files = vec![(path.as_str(), text.as_str()), (&right_path, &right)];
    files.extend((0..3).map(|_| random.pick(INNOCENTS)));
    for (name, text) in &files {
        let file = folder.join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    (path, text)
}

/// Checks one generated folder under `--all --strict`. Gives what became of the wrong solution:
/// its verdict, or `unchecked`. An error says that it was lost, or that an innocent was blamed.
pub fn plant(gate: &str, language: &Language, random: &mut Random) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = write(folder.path(), language, random);
    let options = "check . --all --strict --format=json --min-len=2 --max-len=3 --shrink-time=0";
    let output = Command::new(gate).args(options.split(' ')).current_dir(&folder).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let rows = |list: &str, place: &str, fate: &str| -> Vec<(String, String)> {
        let text = |value: &Value| value.as_str().unwrap().trim_start_matches("./").to_owned();
        report[list]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| (text(&row[place]), text(&row[fate])))
            .collect()
    };
    let mut red =
        [rows("results", "candidate", "verdict"), rows("skipped", "path", "reason")].concat();
    let right_passes = red.contains(&(right_path(language), "pass".into()));
    red.retain(|(_, fate)| fate != "pass" && fate != "other");
    let trouble = match red.first() {
        _ if !right_passes || red.iter().any(|(file, _)| *file != path) => "an innocent is blamed",
        Some((_, fate)) if !output.status.success() => return Ok(fate.clone()),
        _ => "the wrong solution is lost",
    };
    Err(format!("{trouble}: {red:?}, with {path}:\n{text}"))
}
