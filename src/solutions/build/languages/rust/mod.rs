//! Rust. The driver is a module of the solution's crate, and takes the place of its `main`.
//!
//! The attempts are each [`Place`], in each edition that the file may have, with each way to pass
//! the [`Board`]. One that fails gets the [`Attempt::REMEDIES`].

mod calls;
mod crates;
mod package;

use super::attempts::{Remedy, with_remedies};
use super::calling::cannot_call;
use crate::solutions::build::build_dir::{BuildDir, PROGRAM, Variables};
use crate::solutions::build::tool::{Argv, Tool};
use crate::solutions::build::toolchain::{Call, Toolchain};
use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::Outline;
use crate::solutions::read::tokens::{self, group, is_listed, is_word};
use calls::Board;
use crates::{DRIVER, Place};
use package::Package;

pub const TOOLCHAIN: Toolchain = Toolchain {
    env: |_| vec![("RUSTUP_AUTO_INSTALL", "0".into()), ("RUST_BACKTRACE", "0".into())],
    additions: &[],
    build,
};

const RUSTC: Tool = Tool { variable: "RUSTC", names: &["rustc"], install: "Rust" };

/// One codegen unit is quickest for so small a program. A package's options come later, and win.
const OPTIONS: &str = "--cap-lints=allow -Copt-level=1 -Coverflow-checks=on -Cdebug-assertions=on \
    -Ccodegen-units=1 -Cdebuginfo=1";

/// For a file in no package. LeetCode has 2024, and 2021 goes first since old compilers have it too.
const USUAL_EDITIONS: [&str; 2] = ["2021", "2024"];

const BACKTRACE: &str = "std::backtrace::Backtrace::force_capture()";

/// The words of a `cfg` that mean the same with Cargo and without, besides those for the target.
const KNOWN_CONDITIONS: &str = "all any not true false feature test doc doctest docsrs miri debug_assertions panic unix windows";

const WITH_CARGO: &str = "Call flip_game::assert_conforms in a test of this crate, or check it \
    through a small binary: flip-game check -- cargo run -q --bin adapter";

// The codes of rustc's errors.
const UNRESOLVED_IMPORT: &str = "E0432";
const UNRESOLVED_PATH: &str = "E0433";
const MISSING_CRATE: &str = "E0463";
const MISSING_MODULE_FILE: &str = "E0583";
const AMBIGUOUS_NAME: &str = "E0659";

/// How far below the user's last line `Rustc::compile` puts our calls: after a blank line and the
/// line of the supplies.
const LINES_DOWN_TO_THE_CALLS: usize = 3;

#[derive(Clone, Copy)]
struct Attempt<'a> {
    place: Place<'a>,
    edition: &'a str,
    board: Board,
    /// Whether a glob imports `Solution` and the collections. The file's own names hide those.
    has_supplies: bool,
    has_backtraces: bool,
}

impl Attempt<'_> {
    const REMEDIES: [Remedy<Self>; 2] = [Self::without_backtraces, Self::without_supplies];

    /// Rust before 1.65 has none.
    fn without_backtraces(&self, error: &str) -> Option<Self> {
        let is_the_cause = self.has_backtraces && error.contains("library feature 'backtrace'");
        is_the_cause.then_some(Self { has_backtraces: false, ..*self })
    }

    /// A glob of the file's own may have one of our names too.
    fn without_supplies(&self, error: &str) -> Option<Self> {
        let is_the_cause = self.has_supplies && error.contains(AMBIGUOUS_NAME);
        is_the_cause.then_some(Self { has_supplies: false, ..*self })
    }

    /// Whether the error only says that the file belongs in another place or edition.
    fn is_misplaced(&self, error: &str, editions: &[&str]) -> bool {
        let is_in_its_crate = matches!(self.place, Place::Under(_));
        let has_a_later_edition = editions.last() != Some(&self.edition);
        is_unresolved(error) && !is_in_its_crate || has_a_later_edition && error.contains("2024")
    }
}

fn build(dir: &BuildDir, outline: &Outline, calls: &[Call]) -> Result<Argv, String> {
    let package = Package::around(dir)?;
    let rustc = Rustc::new(dir, package.as_ref())?;
    let root = crates::root_above(dir, package.as_ref());
    let editions = match &package {
        Some(package) => vec![package.edition(root.as_ref().unwrap_or(&dir.original()))?],
        None => USUAL_EDITIONS.to_vec(),
    };
    let mut failures = Vec::new();
    for place in Place::all(outline, root.as_deref()) {
        let sources = place.copy_files(dir, outline)?;
        require_known_settings(package.as_ref(), &sources)?;
        for &edition in &editions {
            for &board in Board::all(calls) {
                let attempt =
                    Attempt { place, edition, board, has_supplies: true, has_backtraces: true };
                let compile = |attempt: &Attempt| rustc.compile(outline, calls, attempt);
                match with_remedies(attempt, &Attempt::REMEDIES, compile) {
                    Ok(()) => return Ok(vec![dir.program()]),
                    Err(error) => failures.push((attempt, error)),
                }
            }
        }
    }
    // The error to show is the first that is about the code, and not about a wrong guess of ours.
    let fitting = failures.iter().find(|(attempt, error)| !attempt.is_misplaced(error, &editions));
    let (attempt, error) = fitting.unwrap_or(&failures[0]);
    if error.contains("unclosed delimiter") || error.contains("unterminated") {
        // Such an error quotes the end of the file, which must be the user's.
        rustc.run(vec![dir.write_solution(dir.source.text)?], attempt.edition)?;
    }
    Err(explained(dir, calls, attempt, error))
}

struct Rustc<'a> {
    dir: &'a BuildDir<'a>,
    argv: Argv,
    variables: Variables,
}

impl<'a> Rustc<'a> {
    fn new(dir: &'a BuildDir, package: Option<&Package>) -> Result<Self, String> {
        let mut argv = RUSTC.find()?;
        let question = RUSTC.with(["--print", "sysroot"])?;
        // rustup would not see the project's pinned toolchain from the scratch folder.
        if let Some(root) = dir.locate(&["rust-toolchain.toml", "rust-toolchain"], question)
            && argv.len() == 1
        {
            argv[0] = root.join("bin").join("rustc").into();
        }
        argv.extend(OPTIONS.split(' ').chain(["-o", PROGRAM]).map(Into::into));
        argv.extend(package.into_iter().flat_map(Package::options).map(Into::into));
        Ok(Self { dir, argv, variables: package.map(Package::variables).unwrap_or_default() })
    }

    fn compile(&self, outline: &Outline, calls: &[Call], attempt: &Attempt) -> Result<(), String> {
        let mut driver = include_str!("driver.rs").to_owned();
        if attempt.edition >= "2024" {
            driver = driver.replace("extern \"", "unsafe extern \"");
        }
        if !attempt.has_backtraces {
            driver = driver.replace(BACKTRACE, "\"\"");
        }
        let glob = format!("use crate::{DRIVER}::implicit::*;");
        let supplies = if attempt.has_supplies { glob.as_str() } else { "" };
        let calls = calls::implementation(outline, calls, attempt.board);
        let text = format!("{}\n{supplies}\n{calls}\n", self.dir.source.text);
        self.run(attempt.place.write(self.dir, &text, &driver)?, attempt.edition)
    }

    fn run(&self, args: Vec<String>, edition: &str) -> Result<(), String> {
        let mut argv = self.argv.clone();
        argv.extend(args.into_iter().chain([format!("--edition={edition}")]).map(Into::into));
        self.dir.build_with(argv, &self.variables).map(drop)
    }
}

/// Refuses code that would build without a build script's settings, and mean something else.
fn require_known_settings(package: Option<&Package>, sources: &[String]) -> Result<(), String> {
    let Some(file) = package.and_then(Package::unheeded_file) else { return Ok(()) };
    let Some(setting) = sources.iter().find_map(|text| unknown_setting(text)) else {
        return Ok(());
    };
    let file = file.display();
    Err(format!(
        "it depends on {setting}, which {file} may set, and Cargo is not run.\n{WITH_CARGO}"
    ))
}

/// The first `cfg` or optional variable in a source that neither rustc nor a manifest decides.
fn unknown_setting(text: &str) -> Option<String> {
    let (tokens, _) = tokens::split(text, &Language::Rust.syntax().lexer);
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();

    (0..words.len()).find_map(|at| {
        let condition = match &words[at..] {
            ["option_env", "!", ..] => return Some("option_env!".into()),
            ["cfg", "!", rest @ ..] | ["cfg", rest @ ..] if rest.starts_with(&["("]) => {
                group(rest).0
            }
            _ => return None,
        };
        condition.iter().find(|word| is_unknown_condition(word)).map(|name| format!("cfg({name})"))
    })
}

fn is_unknown_condition(word: &str) -> bool {
    is_word(word) && !word.starts_with("target_") && !is_listed(word, KNOWN_CONDITIONS)
}

/// Whether an import, a path, a module or a macro was not found.
fn is_unresolved(error: &str) -> bool {
    let signs = [
        UNRESOLVED_IMPORT,
        UNRESOLVED_PATH,
        MISSING_MODULE_FILE,
        "the crate root",
        "module `super`",
        "cannot find macro",
    ];
    signs.iter().any(|sign| error.contains(sign))
}

/// The error without our call, and with the way on where the cause is not in the user's file.
fn explained(dir: &BuildDir, calls: &[Call], attempt: &Attempt, error: &str) -> String {
    let mut lines = vec![users_error(dir, calls, error).trim_end().to_owned()];
    let is_about_it = error.contains(&format!("--> {}:", dir.source.path.display()));
    if matches!(attempt.place, Place::Under(_)) && !is_about_it {
        lines.push("It uses the rest of its crate, so that must compile too.".into());
    }
    if [UNRESOLVED_IMPORT, UNRESOLVED_PATH, MISSING_CRATE].iter().any(|code| error.contains(code)) {
        lines.push(format!("Other crates are not supplied. {WITH_CARGO}"));
    } else if error.contains("not defined at compile time") {
        lines.push(format!("Cargo is not run, nor any build script. {WITH_CARGO}"));
    } else if error.contains("Rust 20") {
        lines.push(format!("It is built in the {} edition.", attempt.edition));
    }
    lines.join("\n")
}

/// The compiler's messages, a paragraph each, without those about our call. If only those point at
/// any code, the user's is sound, and the error is that we cannot call it.
fn users_error(dir: &BuildDir, calls: &[Call], error: &str) -> String {
    let (heading, said) = error.split_once('\n').unwrap_or((error, ""));
    let line_of_calls = dir.source.text.lines().count() + LINES_DOWN_TO_THE_CALLS;
    let our_line = format!("{}:{line_of_calls}:", dir.source.path.display());
    let is_ours = |message: &&str| {
        let place = message.lines().find_map(|line| line.trim().strip_prefix("--> "));
        place.is_some_and(|place| place.starts_with(&our_line) || place.starts_with(DRIVER))
    };
    let (ours, users): (Vec<&str>, Vec<&str>) = said.split("\n\n").partition(is_ours);
    match ours.first() {
        Some(first) if !users.iter().any(|message| message.contains("--> ")) => {
            let why = first.lines().next().unwrap_or_default();
            cannot_call(dir, calls, why.split_once(": ").map_or(why, |(_, why)| why))
        }
        _ => format!("{heading}\n{}", users.join("\n\n")),
    }
}
