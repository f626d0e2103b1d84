//! Kotlin, on the JVM. The driver calls the function by reflection.

use super::{java, neighbours};
use crate::solutions::build_dir::BuildDir;
use crate::solutions::language::{Call, Language, Redefinition};
use crate::solutions::outline::{Head, INFERRED, Kind, Layout, Outline, Syntax};
use crate::solutions::signature::Types;
use crate::solutions::tokens::{
    self, Lexer, group, nesting_comment, plain_words, quoted, raw, until,
};
use crate::solutions::tool::{Argv, Tool};
use std::path::PathBuf;

const KOTLINC: Tool =
    Tool { variable: "KOTLINC", names: &["kotlinc"], install: "the Kotlin compiler" };

const IMPORTS: &str = "import java.util.*; import kotlin.math.*; ";

pub const LANGUAGE: Language = Language {
    extensions: &["kt"],
    labels: &["kotlin"],
    syntax: Syntax {
        lexer: Lexer {
            comment: nesting_comment,
            literal: |rest, _| {
                if rest.starts_with(r#"""""#) {
                    Some(raw(rest, 3, &rest[..3]))
                } else {
                    quoted(rest)
                }
            },
        },
        layout: Layout::Lines,
        head,
        types: Types::AfterColon,
    },
    redefinition: Redefinition::Overloads,
    optional_tools: &[KOTLINC],
    test_imports: &["org.junit", "kotlin.test", "org.assertj", "org.hamcrest", "io.kotest"],
    env: java::LANGUAGE.env,
    additions: &[IMPORTS],
    build,
};

fn head<'s, 'w>(before: &'s [&'w str], after: &'s [&'w str]) -> Option<Head<'s, 'w>> {
    if matches!(before, [.., "val" | "var"]) {
        let value = after.get(until(after, &["="]).len() + 1..)?;
        return matches!(value, ["{" | "fun" | ":", ..]).then(|| Head::of(Kind::Binding));
    }
    // Type parameters or a receiver may stand between `fun` and the name.
    let is_function =
        matches!(before, [.., "fun"] | [.., "fun", _, "."] | [.., "fun", "<", _, ">"]);
    let (parameters, rest) = group(after);
    let returns = until(rest, &["{", "=", "}", "fun"]);
    let returns = match (returns, rest.get(returns.len())) {
        ([], Some(&"=")) => INFERRED,
        (_, Some(&"=" | &"{")) => returns,
        // In an interface, a function may have no body.
        _ => return None,
    };
    (is_function && after.starts_with(&["("])).then(|| Head::function(parameters, returns))
}

fn build(dir: &BuildDir, outline: &Outline, _: &[Call]) -> Result<Argv, String> {
    dir.write("Driver.kt", include_str!("Driver.kt"))?;
    let compile = |text: &str, neighbours: &[PathBuf]| {
        let solution = dir.write_solution(text)?;
        let mut argv = KOTLINC.with([
            "-nowarn",
            "-include-runtime",
            "-no-reflect",
            "-d",
            "program.jar",
            "Driver.kt",
            &solution,
        ])?;
        argv.extend(["-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData"].map(Into::into));
        argv.extend(neighbours.iter().map(Into::into));
        dir.build(argv)
    };
    // As it is first: `java.util` has classes that would hide Kotlin's own, such as `ArrayDeque`.
    let with = |text: &str| {
        neighbours::compile_with(dir, outline, &LANGUAGE.syntax, missed, |others| {
            compile(text, others)
        })
    };
    with(dir.source.text).or_else(|error| match missed(&error).is_empty() {
        true => Err(error),
        false => with(&with_imports(dir.source.text)),
    })?;
    java::jvm(dir, &["-cp", "program.jar", "flipgamedriver.DriverKt"])
}

fn missed(error: &str) -> Vec<&str> {
    let rests = error.lines().filter_map(|line| line.split_once("unresolved reference"));
    rests.filter_map(|(_, rest)| plain_words(rest).find(|word| !word.is_empty())).collect()
}

/// Imports go before the first line that is neither about the file nor its package.
fn with_imports(source: &str) -> String {
    let (tokens, _) = tokens::split(source, &LANGUAGE.syntax.lexer);
    let is_header = |rest: &str| rest.starts_with("package ") || rest.starts_with("@file:");
    let first = tokens.iter().find(|token| token.starts_line && !is_header(&source[token.start..]));
    let (header, rest) = source.split_at(first.map_or(source.len(), |token| token.start));
    [header, IMPORTS, rest].concat()
}
