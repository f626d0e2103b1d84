//! C#, built by the SDK's compiler with what MSBuild says of its project. The driver calls the
//! method by reflection.
//!
//! The attempts follow each [`Plan`] in turn. One that fails gets the [`Attempt::REMEDIES`].

mod msbuild;
mod project;
mod sdk;

use super::attempts::{Remedy, with_remedies};
use super::calling::{for_each_call, signature};
use super::neighbours;
use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::build::edits::{blanked, lines_where};
use crate::solutions::build::tool::Argv;
use crate::solutions::build::toolchain::{Call, Toolchain};
use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::Outline;
use crate::solutions::read::signature::Types;
use crate::solutions::read::source;
use crate::solutions::read::tokens::{self, plain_words};
use project::{Settings, UnknownSymbols};
use sdk::{DOTNET, Sdk, without_cultures};
use std::collections::BTreeSet;
use std::path::PathBuf;

/// The namespaces that a new project has without a `using`.
const OF_A_NEW_PROJECT: &[&str] = &[
    "System",
    "System.Collections.Generic",
    "System.IO",
    "System.Linq",
    "System.Net.Http",
    "System.Threading",
    "System.Threading.Tasks",
];

/// Those that LeetCode has besides.
const OF_LEETCODE: &[&str] =
    &["System.Collections", "System.Numerics", "System.Text", "System.Text.RegularExpressions"];

/// The codes of the errors that say that a name is unknown.
const UNKNOWN: [&str; 5] = ["CS0103", "CS0117", "CS0234", "CS0246", "CS1061"];

/// Those that say that top-level statements cannot stand in this assembly.
const MISPLACED_STATEMENTS: [&str; 2] = ["CS8804", "CS8805"];

/// That of a name which two usings bring.
const AMBIGUOUS: &str = "CS0104";

/// The properties that change what code means, and that a `#:property` line must therefore not set.
const MEANINGFUL: [&str; 3] =
    ["DefineConstants", "CheckForOverflowUnderflow", "InvariantGlobalization"];

/// A project with more other files is not built whole, which would take too long.
const MOST_FILES: usize = 300;

/// We embed no resource, so this method would give null, and right code would crash.
const READS_A_RESOURCE: &str = "GetManifestResourceStream";

/// The file of the `global using` lines that we add.
const USINGS: &str = "flip_game_usings.cs";

const OPTIONS: &str = "-nologo -noconfig -warn:0 -unsafe -debug:portable -codepage:65001 -utf8output \
    @references.rsp";

/// The compiler's arguments for the driver.
const DRIVER: [&str; 3] = ["-main:FlipGameDriver.Driver", "-out:program.dll", "Driver.cs"];

const ADAPTER: &str = "Build it yourself, and check it through an adapter.";

const VARIABLES: [(&str, &str); 3] = [
    ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
    ("DOTNET_EnableDiagnostics", "0"),
    // Left to itself the collector lets garbage grow with the host's cache.
    ("DOTNET_GCgen0size", "1000000"),
];

pub const TOOLCHAIN: Toolchain = Toolchain {
    env: |_| VARIABLES.map(|(name, value)| (name, value.into())).into(),
    additions: &[],
    build,
};

/// Which files are built with the solution, and which usings they get.
#[derive(Clone, Copy, PartialEq)]
enum Plan {
    /// Every file of its project, as MSBuild would have it. One of them may need a package.
    WholeProject,
    /// The files whose names it uses, in a language that is too old to be supplied with anything.
    OldLanguage,
    /// The files whose names it uses, and what LeetCode supplies.
    Supplied,
    /// So too, and the `global using` lines of all the others.
    WithGlobalUsings,
}

impl Plan {
    /// In the order in which they are tried.
    fn all(settings: &Settings) -> Vec<Self> {
        let files = settings.files.as_ref();
        let plans = [
            (Self::WholeProject, files.is_some_and(|files| files.len() <= MOST_FILES)),
            (Self::OldLanguage, settings.has_an_old_language()),
            (Self::Supplied, files.is_none()),
            (Self::WithGlobalUsings, true),
        ];
        plans.into_iter().filter(|(_, applies)| *applies).map(|(plan, _)| plan).collect()
    }
}

/// What the solution is compiled into.
#[derive(Clone, Copy, PartialEq)]
enum Assembly {
    TheDrivers,
    /// The driver needs a newer language than the solution may have.
    OwnLibrary,
    OwnProgram,
}

#[derive(Clone)]
struct Attempt<'a> {
    /// Those of the project and of its other files.
    usings: Vec<String>,
    /// Lists of those that we add, of which the last is the first to go.
    supplied: &'static [&'static [&'static str]],
    assembly: Assembly,
    language: Option<&'a str>,
}

impl Attempt<'_> {
    const REMEDIES: [Remedy<Self>; 3] =
        [Self::as_own_program, Self::with_fewer_supplied, Self::without_unresolved_usings];

    /// Top-level statements cannot be in a library, nor for older compilers beside another `Main`.
    fn as_own_program(&self, error: &str) -> Option<Self> {
        let has_statements = MISPLACED_STATEMENTS.iter().any(|code| error.contains(code));
        let is_the_cause = has_statements && self.assembly != Assembly::OwnProgram;
        is_the_cause.then(|| Self { assembly: Assembly::OwnProgram, ..self.clone() })
    }

    /// The usings that we supply may make a name ambiguous.
    fn with_fewer_supplied(&self, error: &str) -> Option<Self> {
        let (_, supplied) = self.supplied.split_last().filter(|_| error.contains(AMBIGUOUS))?;
        Some(Self { supplied, ..self.clone() })
    }

    /// One may name a library that only the tests need.
    fn without_unresolved_usings(&self, error: &str) -> Option<Self> {
        let is_blamed = |line: usize| error.contains(&format!("{USINGS}({line},"));
        let resolved = self.usings.iter().zip(1..).filter(|(_, line)| !is_blamed(*line));
        let usings: Vec<_> = resolved.map(|(using, _)| using.clone()).collect();
        (usings.len() < self.usings.len()).then(|| Self { usings, ..self.clone() })
    }

    /// The text of [`USINGS`].
    fn using_lines(&self) -> String {
        let all = self.usings.iter().map(String::as_str).chain(self.supplied.concat());
        all.map(|name| format!("global using {name};\n")).collect()
    }
}

fn build(dir: &BuildDir, outline: &Outline, calls: &[Call]) -> Result<Argv, String> {
    let sdk = Sdk::newest(dir)?;
    let settings = Settings::find(dir, &sdk)?;
    let solution = dir.write_solution(&without_directives(dir)?)?;
    dir.write("Driver.cs", include_str!("Driver.cs"))?;
    dir.write("references.rsp", &sdk.references())?;
    sdk.write_runtime(dir, settings.runtime.clone())?;
    Builder { dir, outline, sdk, settings, solution }.follow_plans()?;
    let signatures =
        for_each_call(calls, |function| signature(outline, function, Types::BeforeName));
    DOTNET.with(["program.dll", &signatures])
}

struct Builder<'a> {
    dir: &'a BuildDir<'a>,
    outline: &'a Outline<'a>,
    sdk: Sdk,
    settings: Settings,
    /// The name of its copy.
    solution: String,
}

impl Builder<'_> {
    /// Builds by each plan until one succeeds. After the whole project, a later plan can only supply
    /// a missing name, so any other error is final.
    fn follow_plans(&self) -> Result<(), String> {
        let mut result = Ok(());
        for plan in Plan::all(&self.settings) {
            let first = self.first_attempt(plan);
            let repeats_the_last = plan == Plan::WithGlobalUsings
                && first.usings.is_empty()
                && self.is_in_no_project();
            if repeats_the_last {
                break;
            }
            result = with_remedies(first, &Attempt::REMEDIES, |attempt| self.make(plan, attempt));
            let Err(error) = &result else { break };
            if plan != Plan::WholeProject && missed(error).is_empty() {
                break;
            }
        }
        result
    }

    fn is_in_no_project(&self) -> bool {
        self.settings.files.is_none()
    }

    fn first_attempt(&self, plan: Plan) -> Attempt<'_> {
        let is_old = self.settings.has_an_old_language();
        let mut attempt = Attempt {
            usings: self.settings.usings.clone(),
            supplied: &[],
            assembly: Assembly::TheDrivers,
            language: self.settings.language.as_deref(),
        };
        match plan {
            Plan::WholeProject | Plan::OldLanguage if is_old => {
                attempt.assembly = Assembly::OwnLibrary;
            }
            Plan::WholeProject | Plan::OldLanguage => {}
            Plan::Supplied | Plan::WithGlobalUsings => {
                attempt.supplied = &[OF_A_NEW_PROJECT, OF_LEETCODE];
                if is_old {
                    // The first with `global using`.
                    attempt.language = Some("10");
                }
            }
        }
        if plan == Plan::WithGlobalUsings {
            let listed = self.settings.files.clone();
            let others = listed.unwrap_or_else(|| neighbours::paths(self.dir, self.outline));
            attempt.usings.extend(global_usings(&others));
        }
        attempt
    }

    /// Builds one attempt, with the other files that the plan gives it.
    fn make(&self, plan: Plan, attempt: &Attempt) -> Result<(), String> {
        self.dir.write(USINGS, &attempt.using_lines())?;
        let listed = self.settings.files.as_deref();
        if plan == Plan::WholeProject {
            return self.compile(attempt, listed.unwrap_or_default());
        }
        let compile = |needed: &[PathBuf]| self.compile(attempt, needed);
        neighbours::compile_in_package(self.dir, self.outline, listed, missed, compile)
    }

    fn compile(&self, attempt: &Attempt, neighbours: &[PathBuf]) -> Result<(), String> {
        let mut sources = vec![(self.dir.source.path.to_owned(), self.dir.source.text.to_owned())];
        for path in neighbours {
            sources.push((path.clone(), source::read(path).unwrap_or_default()));
        }
        if let Some(unknown) = &self.settings.unknown_symbols {
            require_known_symbols(unknown, &sources)?;
        }
        if let Some((path, _)) = sources.iter().find(|(_, text)| text.contains(READS_A_RESOURCE)) {
            return Err(format!(
                "{} reads a resource, and none is embedded. {ADAPTER}",
                path.display()
            ));
        }
        let has_partial =
            sources.iter().any(|(_, text)| plain_words(text).any(|word| word == "partial"));
        self.dir.write("solution.rsp", &self.response_file(attempt, neighbours, has_partial))?;
        let target = match attempt.assembly {
            Assembly::TheDrivers => return self.run(&[&DRIVER[..], &["@solution.rsp"]].concat()),
            Assembly::OwnLibrary => "-target:library",
            Assembly::OwnProgram => "-target:exe",
        };
        self.run(&[target, "-out:solution.dll", "@solution.rsp"])?;
        self.run(&DRIVER)
    }

    /// The compiler's arguments for the solution, a line each. They may not fit on a command line.
    fn response_file(
        &self,
        attempt: &Attempt,
        neighbours: &[PathBuf],
        has_partial: bool,
    ) -> String {
        let mut options = format!("{}\n", self.solution);
        options.extend(neighbours.iter().map(|path| format!("\"{}\"\n", path.display())));
        // It comes last, so that an alias which a neighbour has too is blamed on it.
        options += &format!("{USINGS}\n");
        options.extend(self.settings.symbols.iter().map(|name| format!("-define:{name}\n")));
        options.extend(attempt.language.map(|version| format!("-langversion:{version}\n")));
        options.extend(self.settings.checks_overflow.then_some("-checked\n"));
        // A source generator fills in what is `partial`, and takes a second to load.
        if has_partial {
            options += &self.sdk.generators();
        }
        options
    }

    fn run(&self, args: &[&str]) -> Result<(), String> {
        let mut argv = self.sdk.compiler()?;
        argv.extend(OPTIONS.split(' ').chain(args.iter().copied()).map(Into::into));
        self.dir.build_with(argv, &without_cultures()).map(drop)
    }
}

/// Refuses an `#if` that would build, and perhaps to the branch that its project leaves out.
fn require_known_symbols(
    unknown: &UnknownSymbols,
    sources: &[(PathBuf, String)],
) -> Result<(), String> {
    for (path, text) in sources {
        if let Some(index) = text.lines().position(|line| tests_a_symbol(line, unknown.prefix)) {
            let (place, why) = (format!("{}:{}", path.display(), index + 1), &unknown.why);
            return Err(format!(
                "the symbols for the #if at {place} are unknown: {why}\n{ADAPTER}"
            ));
        }
    }
    Ok(())
}

/// Whether the line is an `#if` or `#elif` about a symbol that starts with `prefix`.
fn tests_a_symbol(line: &str, prefix: &str) -> bool {
    let directive = line.trim_start().strip_prefix('#').unwrap_or_default();
    let mut words = plain_words(directive).filter(|word| !word.is_empty());
    matches!(words.next(), Some("if" | "elif"))
        && words.any(|word| word.starts_with(prefix) && word != "true" && word != "false")
}

/// What follows each `global using` in these files.
fn global_usings(files: &[PathBuf]) -> BTreeSet<String> {
    let mut usings = BTreeSet::new();
    for text in files.iter().filter_map(|path| source::read(path).ok()) {
        let (tokens, _) = tokens::split(&text, &Language::CSharp.syntax().lexer);
        let starts =
            tokens.windows(2).filter(|pair| [pair[0].text, pair[1].text] == ["global", "using"]);
        let rests = starts.filter_map(|pair| text[pair[1].end..].split_once(';'));
        usings.extend(rests.map(|(using, _)| using.trim().replace('\n', " ")));
    }
    usings
}

/// The `#!` and `#:` lines at the top of a file are for `dotnet run`, and not for the compiler.
fn without_directives(dir: &BuildDir) -> Result<String, String> {
    let text = dir.source.text;
    let (tokens, _) = tokens::split(text, &Language::CSharp.syntax().lexer);
    let top = &text[..tokens.first().map_or(text.len(), |token| token.start)];
    let settings = lines_where(top, |line| line.starts_with("#:"));
    let mut words = settings.iter().flat_map(|line| plain_words(&top[line.clone()]));
    let is_meaningful = |word: &&str| MEANINGFUL.iter().any(|name| name.eq_ignore_ascii_case(word));
    if let Some(name) = words.find(is_meaningful) {
        return Err(format!(
            "a #: directive sets {name}, which only a .csproj can do here. {ADAPTER}"
        ));
    }
    if !settings.is_empty() {
        dir.warn("its #: directives were ignored: no package is fetched, and no property is set");
    }
    Ok(blanked(text, settings.into_iter().chain(lines_where(top, |line| line.starts_with("#!")))))
}

/// The names that an error says are unknown.
fn missed(error: &str) -> Vec<&str> {
    error.lines().filter_map(unknown_name).collect()
}

/// The name that a line of an error quotes as unknown, without its type arguments:
///
/// ```text
/// error CS0246: The type or namespace name 'Memo<>' could not be found
/// error CS0117: 'Game' does not contain a definition for 'Flip'
/// ```
fn unknown_name(line: &str) -> Option<&str> {
    let (_, said) = UNKNOWN.iter().find_map(|code| line.split_once(code))?;
    let mut quoted = said.split('\'').skip(1).step_by(2);
    let is_about_a_member = said.starts_with(": '");
    let name = if is_about_a_member { quoted.nth(1) } else { quoted.next() }?;
    name.split('<').next()
}
