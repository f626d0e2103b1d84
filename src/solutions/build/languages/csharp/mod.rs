//! C#, built by the SDK's compiler with no project. The driver calls the method by reflection.

mod sdk;

use super::calling::{for_each_call, signature};
use super::neighbours;
use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::build::edits::{blanked, lines_where};
use crate::solutions::build::tool::{Argv, Tool};
use crate::solutions::build::toolchain::{Call, Toolchain};
use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::Outline;
use crate::solutions::read::signature::Types;
use crate::solutions::read::{source, tokens};
use sdk::{Sdk, usings_in};
use std::collections::BTreeSet;
use std::path::PathBuf;

const DOTNET: Tool =
    Tool { variable: "DOTNET", names: &["dotnet"], install: "the .NET SDK (6 or later)" };

/// The namespaces that LeetCode has without a `using`, besides those of a new project.
const OF_LEETCODE: [&str; 4] =
    ["System.Collections", "System.Numerics", "System.Text", "System.Text.RegularExpressions"];

/// The codes of the errors that say that a name is unknown.
const UNKNOWN: [&str; 5] = ["CS0103", "CS0117", "CS0234", "CS0246", "CS1061"];

const USINGS: &str = "flip_game_usings.cs";

const OPTIONS: &str = "-nologo -noconfig -warn:0 -unsafe -debug:portable -codepage:65001 -utf8output \
    -preferreduilang:en @options.rsp";

const SETTINGS: [(&str, &str); 3] = [
    ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
    ("DOTNET_EnableDiagnostics", "0"),
    // Left to itself the collector lets garbage grow with the host's cache.
    ("DOTNET_GCgen0size", "1000000"),
];

pub const TOOLCHAIN: Toolchain = Toolchain {
    env: |_| SETTINGS.map(|(name, value)| (name, value.into())).into(),
    additions: &[],
    build,
};

fn build(dir: &BuildDir, outline: &Outline, calls: &[Call]) -> Result<Argv, String> {
    let sdk = Sdk::newest(dir)?;
    sdk.write_options(dir, outline)?;
    let solution = dir.write_solution(&without_directives(dir))?;
    dir.write("Driver.cs", include_str!("Driver.cs"))?;
    let compile = |args: &[&str], neighbours: &[PathBuf]| {
        let mut argv = sdk.compiler()?;
        argv.extend(OPTIONS.split(' ').chain(args.iter().copied()).map(Into::into));
        argv.extend(neighbours.iter().map(Into::into));
        dir.build(argv)
    };
    let program = ["-main:FlipGameDriver.Driver", "-out:program.dll", "Driver.cs"];
    let with_driver = |neighbours: &[PathBuf]| {
        match compile(&[&program[..], &[USINGS, &solution]].concat(), neighbours) {
            // Older compilers allow no other `Main` beside top-level statements.
            Err(error) if error.contains("CS8804") => {
                compile(&["-out:solution.dll", USINGS, &solution], neighbours)?;
                compile(&program, &[])
            }
            result => result,
        }
    };
    let with_usings = |usings: &[String]| {
        let lines: String = usings.iter().map(|name| format!("global using {name};\n")).collect();
        dir.write(USINGS, &lines)?;
        neighbours::compile_in_package(dir, outline, None, missed, with_driver)
    };
    // The usings that we supply may make a name ambiguous (CS0104). Then fewer are tried.
    let with_supplied = |of_project: &[String]| {
        let of_sdk = [of_project, &sdk.implicit_usings()].concat();
        let or_with = |usings, error: String| {
            if error.contains("CS0104") { with_usings(usings) } else { Err(error) }
        };
        with_usings(&[&of_sdk[..], &OF_LEETCODE.map(String::from)].concat())
            .or_else(|error| or_with(&of_sdk, error))
            .or_else(|error| or_with(of_project, error))
    };
    if let Err(error) = with_supplied(&[]) {
        if missed(&error).is_empty() {
            return Err(error);
        }
        with_global_usings(global_usings(dir, outline, &sdk), error, with_supplied)?;
    }
    let signatures =
        for_each_call(calls, |function| signature(outline, function, Types::BeforeName));
    DOTNET.with(["program.dll", &signatures])
}

/// Tries again after `error`, with those of the `usings` that resolve: one may name a test library.
fn with_global_usings(
    mut usings: Vec<String>,
    error: String,
    compile: impl Fn(&[String]) -> Result<(), String>,
) -> Result<(), String> {
    while !usings.is_empty() {
        let Err(next) = compile(&usings) else { return Ok(()) };
        let is_blamed = |line: usize| next.contains(&format!("{USINGS}({line},"));
        if !(1..=usings.len()).any(is_blamed) {
            return Err(next);
        }
        let numbered = usings.into_iter().zip(1..);
        usings = numbered.filter(|(_, line)| !is_blamed(*line)).map(|(using, _)| using).collect();
    }
    Err(error)
}

/// What the project and the `global using` lines of the neighbours name.
fn global_usings(dir: &BuildDir, outline: &Outline, sdk: &Sdk) -> Vec<String> {
    let mut usings = BTreeSet::from_iter(usings_in(&sdk.project));
    for text in neighbours::paths(dir, outline).iter().filter_map(|path| source::read(path).ok()) {
        let rests = text.lines().filter_map(|line| line.trim().strip_prefix("global using "));
        usings.extend(rests.filter_map(|rest| Some(rest.split_once(';')?.0.to_owned())));
    }
    usings.into_iter().collect()
}

/// The `#!` and `#:` lines at the top of a file are for `dotnet run`, and not for the compiler.
fn without_directives(dir: &BuildDir) -> String {
    let text = dir.source.text;
    let (tokens, _) = tokens::split(text, &Language::CSharp.syntax().lexer);
    let top = &text[..tokens.first().map_or(text.len(), |token| token.start)];
    let settings = lines_where(top, |line| line.starts_with("#:"));
    if !settings.is_empty() {
        dir.warn("its #: directives were ignored: no package is fetched, and no property is set");
    }
    blanked(text, settings.into_iter().chain(lines_where(top, |line| line.starts_with("#!"))))
}

/// The name that each error about an unknown one quotes. For a member, it is the second.
fn missed(error: &str) -> Vec<&str> {
    let lines =
        error.lines().filter_map(|line| UNKNOWN.iter().find_map(|code| line.split_once(code)));
    let names = lines
        .filter_map(|(_, said)| said.split('\'').nth(if said.starts_with(": '") { 3 } else { 1 }));
    names.filter_map(|name| name.split('<').next()).collect()
}
