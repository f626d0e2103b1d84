//! Whether a wrong solution can hide from `check . --all --strict`, and an innocent be blamed.

#[path = "../tests/candidates/disguises.rs"]
mod disguises;

use disguises::{LANGUAGES, Language};
use flip_game::gate::random::Random;
use rayon::prelude::*;
use std::path::Path;

const PLANTINGS: u64 = 1000;
const SEED: u64 = 293;

/// With `--into=FOLDER`, this many are only written there, for `.ci/compare`.
const SAMPLE: u64 = 60;

fn write_sample(folder: &Path) {
    for number in 0..SAMPLE {
        let random = &mut Random::new(SEED, number);
        disguises::write(&folder.join(format!("{number:02}")), Language::by_share(random), random);
    }
}

fn main() {
    if let Some(folder) = std::env::args().nth(1).as_deref().and_then(|a| a.strip_prefix("--into="))
    {
        return write_sample(Path::new(folder));
    }
    if std::env::args().skip(1).any(|filter| !filter.starts_with('-') && filter != "disguises") {
        return;
    }
    if let Some(language) = LANGUAGES.iter().find(|language| which::which(language.tool).is_err()) {
        return println!("{} is not on PATH, so disguises are not measured", language.tool);
    }
    let plant = |number| {
        let random = &mut Random::new(SEED, number);
        let language = Language::by_share(random);
        let result = disguises::plant(env!("CARGO_BIN_EXE_flip-game"), language, random);
        (language.extension, result.inspect_err(|trouble| eprintln!("{trouble}")))
    };
    let results: Vec<_> = (0..PLANTINGS).into_par_iter().map(plant).collect();
    println!("| language | planted | failed or error | unchecked | lost, or an innocent blamed |");
    println!("|---|---|---|---|---|");
    for Language { extension, .. } in LANGUAGES {
        let planted: Vec<_> = results.iter().filter(|result| result.0 == extension).collect();
        let unchecked =
            planted.iter().filter(|result| result.1.as_deref() == Ok("unchecked")).count();
        let bad = planted.iter().filter(|result| result.1.is_err()).count();
        println!(
            "| {extension} | {} | {} | {unchecked} | {bad} |",
            planted.len(),
            planted.len() - unchecked - bad
        );
    }
    assert!(results.iter().all(|result| result.1.is_ok()));
}
