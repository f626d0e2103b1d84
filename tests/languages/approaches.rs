//! A wrong or broken solution with an entry's name, beside a right one, is never green.

use super::*;
use flip_game::gate::random::Random;

struct Language {
    name: &'static str,
    extension: &'static str,
    /// A function `NAME` of `s` that returns `VALUE`, and a class `OWNER` around its `MEMBERS`.
    function: &'static str,
    class: &'static str,
    /// Whether there is a move, which says who wins a board of up to four cells.
    right: &'static str,
}

#[rustfmt::skip]
const LANGUAGES: [Language; 10] = [
    Language { name: "python", extension: "py", function: " def NAME(self, s): return VALUE", class: "class OWNER:\nMEMBERS", right: "'++' in s" },
    Language { name: "javascript", extension: "js", function: "NAME(s) { return VALUE; }", class: "class OWNER {\nMEMBERS}", right: "s.includes('++')" },
    Language { name: "typescript", extension: "ts", function: "NAME(s: string): boolean { return VALUE; }", class: "class OWNER {\nMEMBERS}", right: "s.includes('++')" },
    Language { name: "rust", extension: "rs", function: "fn NAME(s: &str) -> bool { VALUE }", class: "struct OWNER;\nimpl OWNER {\nMEMBERS}", right: "s.contains(\"++\")" },
    Language { name: "go", extension: "go", function: "func NAME(s string) bool { return VALUE }", class: "MEMBERS", right: "strings.Contains(s, \"++\")" },
    Language { name: "c", extension: "c", function: "bool NAME(char *s) { return VALUE; }", class: "MEMBERS", right: "strstr(s, \"++\") != 0" },
    Language { name: "cpp", extension: "cpp", function: "bool NAME(string s) { return VALUE; }", class: "struct OWNER {\nMEMBERS};", right: "s.find(\"++\") != string::npos" },
    Language { name: "java", extension: "java", function: "boolean NAME(String s) { return VALUE; }", class: "class OWNER {\nMEMBERS}", right: "s.contains(\"++\")" },
    Language { name: "csharp", extension: "cs", function: "public bool NAME(string s) { return VALUE; }", class: "class OWNER {\nMEMBERS}", right: "s.Contains(\"++\")" },
    Language { name: "kotlin", extension: "kt", function: "fun NAME(s: String): Boolean { return VALUE }", class: "class OWNER {\nMEMBERS}", right: "s.contains(\"++\")" },
];

/// The first is wrong, and the others do not build or crash.
const BAD_VALUES: [&str; 4] = ["1 > 2", "missing(s)", "(1 > 2", "\"++"];

const NAMES: [&str; 6] = ["canWin", "can_win", "CanWin", "canWin2", "can_win_memo", "canWinFast"];

const PATHS: [&str; 5] = ["hw3", "a/b/contest", "294", "flip-game/old copy", "fastest"];

/// `LABEL` is the language, and each line of the code starts with what stands before `CODE`.
const PAGES: [&str; 6] = [
    "```LABEL\nCODE```\n",
    "# Notes\n\n---\nFirst try:\n~~~LABEL\nCODE~~~\n---\n",
    "{% highlight LABEL %}\nCODE{% endhighlight %}\n",
    "=== \"Tab\"\n\n    ```LABEL\n    CODE    ```\n",
    "> ```LABEL\n> CODE> ```\n",
    "<details>\n```LABEL\nCODE```\n</details>\n",
];

impl Language {
    fn function(&self, name: &str, value: &str) -> String {
        self.function.replace("NAME", name).replace("VALUE", value) + "\n"
    }

    fn class(&self, owner: &str, members: &str) -> String {
        self.class.replace("OWNER", owner).replace("MEMBERS", members) + "\n"
    }

    fn in_a_page(&self, code: &str, random: &mut Random) -> String {
        let (before, after) = random.pick(&PAGES).split_once("CODE").unwrap();
        let (before, margin) = before.split_at(before.rfind('\n').unwrap() + 1);
        let code = String::from_iter(code.lines().map(|line| format!("{margin}{line}\n")));
        [before, &code, after].concat().replace("LABEL", self.extension)
    }

    /// A right solution, and one with `value` beside it. That is marked if `comment` is a marker.
    fn files(&self, value: &str, comment: &str, random: &mut Random) -> Vec<(String, String)> {
        let right = self.function("canWin", self.right);
        let other = format!("{comment}\n{}", self.function(random.pick(&NAMES), value));
        let (one, another) = (self.class("Solution", &right), self.class("Solution2", &other));
        let path = format!("answer.{}", self.extension);
        let stem = random.pick(&PATHS);
        match random.below(6) {
            0 => vec![(path, another + &one)],
            1 => vec![(path, self.class("Solution", &(other + &right)))],
            2 => vec![(path, self.class("Solution", &(right + &other)))],
            3 => vec![(path, one), (format!("{stem}.{}", self.extension), another)],
            4 => vec![(path, one), (format!("{stem}.md"), self.in_a_page(&another, random))],
            _ => {
                let blocks = [another, one].map(|code| self.in_a_page(&code, random));
                vec![(format!("{stem}.md"), blocks.join("\n"))]
            }
        }
    }

    fn marker(&self) -> &'static str {
        if self.extension == "py" { "# flip-game: skip" } else { "// flip-game: skip" }
    }
}

/// The JSON report of `check .`, and its exit code.
fn report_on(files: &[(String, String)], option: &str) -> (Value, i32) {
    let files = Vec::from_iter(files.iter().map(|(path, text)| (&**path, &**text)));
    let folder = folder(&files);
    let ran = check_in(&folder, &[".", "--format=json", "--board=++", "--board=+-", option]);
    (serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}")), ran.code)
}

fn count(rows: &Value, field: &str, value: &str) -> usize {
    rows.as_array().unwrap().iter().filter(|row| row[field] == value).count()
}

pub fn tests() -> Vec<Trial> {
    let mut tests = Vec::new();
    for language in &LANGUAGES {
        let name = format!("{}::approaches::each_is_claimed_unless_it_is_marked", language.name);
        tests.push(trial(&[], &name, || each_is_claimed_unless_it_is_marked(language)));
        // Kotlin takes many seconds to build.
        let cases = match language.name {
            "kotlin" => 1,
            "javascript" => 12,
            _ => 4,
        };
        for number in 0..cases {
            let name = format!("approaches::a_bad_one_is_never_green::{number}");
            tests.push(trial(&[language.name], &name, move || is_never_green(language, number)));
        }
    }
    tests
}

/// This builds nothing, and so has many cases.
fn each_is_claimed_unless_it_is_marked(language: &Language) {
    for (comment, excluded) in [("", 0), (language.marker(), 40)] {
        let case = |number| {
            let files = language.files(BAD_VALUES[0], comment, &mut Random::new(1, number));
            files.into_iter().map(move |(path, text)| (format!("{number}/{path}"), text))
        };
        let (report, _) = report_on(&Vec::from_iter((0..40).flat_map(case)), "--list");
        let fates = ["checked", "excluded"].map(|fate| count(&report["listed"], "fate", fate));
        assert_eq!(fates, [80 - excluded, excluded], "{}", report["skipped"]);
    }
}

fn is_never_green(language: &Language, number: u64) {
    let value = BAD_VALUES[number as usize % BAD_VALUES.len()];
    let stream = u64::from(language.extension.as_bytes()[0]) << 32 | number;
    let files = language.files(value, "", &mut Random::new(2, stream));
    let (report, code) = report_on(&files, "--shrink-time=0");
    assert_ne!(code, 0, "{files:?}: {report}");
    if value == BAD_VALUES[0] {
        let verdicts = ["pass", "wrong"].map(|name| count(&report["results"], "verdict", name));
        assert_eq!(verdicts, [1, 1], "{files:?}: {report}");
    }
}
