//! The rules that give each function its fate. They only read, so no toolchain is needed.

mod conditions;
mod examples;
mod relevance;
mod way_out;
mod whole_texts;

use flip_game::gate::problem::Problem;
use flip_game::solutions::find::facts::Facts;
use flip_game::solutions::find::relevance::{Neighbours, Origin, Page};
use flip_game::solutions::find::request::{Entry, Request};
use flip_game::solutions::find::rules::functions;
use flip_game::solutions::find::rules::reason::{Fate, Reason};
use flip_game::solutions::read::languages::Language;
use flip_game::solutions::read::outline::Outline;
use std::collections::HashSet;
use std::path::Path;

fn asked(options: &str) -> Option<Problem> {
    Problem::ALL
        .into_iter()
        .find(|problem| options.contains(&format!("--problem={}", problem.name())))
}

fn with_facts<T>(path: &str, options: &str, source: &str, read: impl FnOnce(&Facts) -> T) -> T {
    let language = Language::of_path(Path::new(path)).unwrap();
    let entries = options.split(' ').filter_map(|option| option.strip_prefix("--entry="));
    let request = &Request {
        problem: asked(options),
        entries: entries.map(Entry::parse).collect(),
        all: options.contains("--all"),
        missing_tools: vec![(Language::Kotlin, "install it".into())],
    };
    let page = Page { is_wanted: request.all, says_the_game: false };
    let origin = Origin {
        path: Path::new(path),
        is_named: options.contains("named"),
        page: options.contains("in a page").then_some(page),
        language,
    };
    let outline = &Outline::new(source, 1, language.syntax());
    read(&Facts::new(origin, outline, request, &Neighbours::default()))
}

/// The line and the reason of each function.
fn fates(path: &str, options: &str, source: &str) -> Vec<(usize, Reason)> {
    with_facts(path, options, source, |facts| {
        let fates = functions::decide(facts, &HashSet::new());
        fates.each().map(|(function, reason)| (function.line, reason)).collect()
    })
}
