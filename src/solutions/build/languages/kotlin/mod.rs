//! Kotlin, on the JVM. Java's driver calls the function.

use super::attempts::{Remedy, with_remedies};
use super::calling::{for_each_call, signature};
use super::{java, neighbours};
use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::build::tool::{Argv, Tool};
use crate::solutions::build::toolchain::{Call, Toolchain};
use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::{Definition, Outline};
use crate::solutions::read::signature::Types;
use crate::solutions::read::tokens::{self, plain_words};

const KOTLINC: Tool =
    Tool { variable: "KOTLINC", names: &["kotlinc"], install: "the Kotlin compiler" };

const IMPORTS: &str = "import java.util.*; import kotlin.math.*; ";

/// `java.util` would hide this. A file that wants Java's does not compile with it.
const OWN_DEQUE: &str = "import kotlin.collections.ArrayDeque; ";

const OPTIONS: &str = "-nowarn -include-runtime -no-reflect -d program.jar \
    -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-XX:+UseSerialGC";

pub const TOOLCHAIN: Toolchain =
    Toolchain { env: java::TOOLCHAIN.env, additions: &[IMPORTS, OWN_DEQUE], build };

/// The imports that are added to the file. It is first tried with none, so that ours hide nothing
/// of its project's.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Imports {
    None,
    WithKotlinsDeque,
    AsOnLeetCode,
}

struct Attempt {
    imports: Imports,
    names_a_deque: bool,
}

const REMEDIES: [Remedy<Attempt>; 2] = [supply_our_imports, let_the_deque_be_javas];

fn supply_our_imports(attempt: &Attempt, error: &str) -> Option<Attempt> {
    let imports =
        if attempt.names_a_deque { Imports::WithKotlinsDeque } else { Imports::AsOnLeetCode };
    let applies = attempt.imports == Imports::None && !missed(error).is_empty();
    applies.then_some(Attempt { imports, ..*attempt })
}

fn let_the_deque_be_javas(attempt: &Attempt, _error: &str) -> Option<Attempt> {
    let applies = attempt.imports == Imports::WithKotlinsDeque;
    applies.then_some(Attempt { imports: Imports::AsOnLeetCode, ..*attempt })
}

fn compile(dir: &BuildDir, outline: &Outline, imports: Imports) -> Result<(), String> {
    let added = match imports {
        Imports::None => String::new(),
        Imports::WithKotlinsDeque => [IMPORTS, OWN_DEQUE].concat(),
        Imports::AsOnLeetCode => IMPORTS.into(),
    };
    let solution = dir.write_solution(&with_imports(dir.source.text, &added))?;
    neighbours::compile_in_package(dir, outline, None, missed, |others| {
        let mut argv = KOTLINC.with([&solution])?;
        argv.extend(java::with_one_collector(OPTIONS.split(' ')));
        argv.extend(others.iter().map(Into::into));
        dir.build(argv)
    })
}

fn build(dir: &BuildDir, outline: &Outline, calls: &[Call]) -> Result<Argv, String> {
    let first =
        Attempt { imports: Imports::None, names_a_deque: outline.words.contains(&"ArrayDeque") };
    with_remedies(first, &REMEDIES, |attempt| compile(dir, outline, attempt.imports))?;
    let methods = for_each_call(calls, |function| {
        let class = class_name(dir.source.text, function);
        format!("{class}:{}", signature(outline, function, Types::AfterColon))
    });
    java::with_driver(dir, &["--release=11"], &["program.jar".into()], &methods)
}

/// The JVM's name for the function's class. The top level of a file is one too.
fn class_name(source: &str, function: &Definition) -> String {
    let after = |start| source.lines().find_map(|line| line.trim().strip_prefix(start));
    let renamed = after("@file:JvmName(").and_then(|rest| rest.split('"').nth(1));
    let class = match function.owner.as_str() {
        "" => renamed.unwrap_or("Flip_game_solutionKt").into(),
        owner => owner.replace('.', "$"),
    };
    match after("package ").and_then(|rest| rest.split([';', '/']).next()) {
        Some(package) => format!("{}.{class}", package.trim().replace('`', "")),
        None => class,
    }
}

/// The names that kotlinc says are unknown.
fn missed(error: &str) -> Vec<&str> {
    let rests = error.lines().filter_map(|line| line.split_once("unresolved reference"));
    rests.filter_map(|(_, rest)| plain_words(rest).find(|word| !word.is_empty())).collect()
}

/// Imports go before the first line that is neither about the file nor its package.
fn with_imports(source: &str, imports: &str) -> String {
    let (tokens, _) = tokens::split(source, &Language::Kotlin.syntax().lexer);
    let is_header = |rest: &str| rest.starts_with("package ") || rest.starts_with("@file:");
    let first = tokens.iter().find(|token| token.starts_line && !is_header(&source[token.start..]));
    let (header, rest) = source.split_at(first.map_or(source.len(), |token| token.start));
    [header, imports, rest].concat()
}
