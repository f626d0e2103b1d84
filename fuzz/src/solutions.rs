//! Targets for everything that reads solution files and pages.

use flip_game::gate::report::Fate;
use flip_game::solutions::build::languages::{go, java};
use flip_game::solutions::build::{edits, versions};
use flip_game::solutions::find::facts::Origin;
use flip_game::solutions::find::file;
use flip_game::solutions::find::sieve::Sieve;
use flip_game::solutions::read::languages::Language;
use flip_game::solutions::read::outline::{Definition, Kind, Outline};
use flip_game::solutions::read::{markdown, names, source, tokens};
use std::path::Path;
use std::sync::LazyLock;

/// The first byte picks a language, and the rest is a source file.
pub fn entries(data: &[u8]) {
    let Some((&choice, bytes)) = data.split_first() else { return };
    let language = Language::ALL[usize::from(choice) % Language::ALL.len()];
    let Ok(source) = source::text_of(bytes) else { return };
    let outline = Outline::new(&source, 1, language.syntax());
    assert!(outline.tokens.is_sorted_by(|a, b| a.end <= b.start));
    for token in &outline.tokens {
        assert!(token.text == tokens::LITERAL || token.text == &source[token.start..token.end]);
    }
    let lines: Vec<&str> = source.split('\n').collect();
    for definition in &outline.definitions {
        assert!(lines[definition.line - 1].contains(outline.words[definition.name_at]));
        assert!(source[outline.bytes(definition)].contains(outline.words[definition.name_at]));
    }

    // A file that names the game and defines an entry is never passed over in silence.
    let path = &Path::new("293_flip_game").with_extension(language.extensions()[0]);
    let origin = Origin { path, is_named: false, checks_only_chosen: false, is_a_block: false };
    let found = file::read_text(origin, &Default::default(), &source);
    let is_an_entry = |function: &Definition| {
        names::is_exact_entry_name(function.name)
            && function.kind == Kind::Function
            && function.may_take_a_board()
            && !function.is_test
            && !function.is_skipped
    };
    let may_be_abstract =
        ["@", "[", "NotImplementedError", "."].iter().any(|word| outline.words.contains(word));
    let is_a_page = markdown::is_page(&source, &outline.tokens);
    if outline.definitions.iter().any(is_an_entry) && !may_be_abstract && !is_a_page {
        let is_told = |fate| matches!(fate, Fate::Error | Fate::Excluded);
        assert!(found.has_a_claim() || found.rows.iter().any(|row| is_told(row.fate())));
    }

    let adapted = match language {
        Language::Go => Some(go::adapted(&source, "")),
        Language::Java => Some(java::adapted(&source, "")),
        _ => None,
    };

    // No edit may move a line.
    let isolated =
        outline.callables().next().and_then(|first| versions::isolating(&outline, language, first));
    for edited in [adapted, isolated, Some(edits::trimmed(&outline).text)].into_iter().flatten() {
        let added = edited.split('\n').count() - lines.len();
        assert!(added == 0 || added == 2 && edited.ends_with("\n}\n"));
    }

    // Made a comment, the same text defines nothing.
    let marker = if language == Language::Python { "#" } else { "//" };
    let commented: String = lines.iter().flat_map(|line| [marker, line, "\n"]).collect();
    assert!(Outline::new(&commented, 1, language.syntax()).definitions.is_empty());
}

/// A block's lines are the page's own, and the search misses no page that has an entry's name.
pub fn pages(data: &[u8]) {
    static SIEVE: LazyLock<Sieve> = LazyLock::new(|| Sieve::new(&[]));
    let Ok(page) = source::text_of(data) else { return };
    let lines: Vec<&str> = page.split('\n').collect();
    for block in markdown::blocks(&page) {
        for (line, code) in lines[block.line - 1..].iter().zip(block.code.lines()) {
            // A site generator's tag has become a fence, and one of HTML a blank line.
            let is_rewritten = line.contains(['\0', '\u{a0}', '{']);
            assert!(is_rewritten || line.contains(code.trim()), "{block:?}");
        }
    }
    let mut words = page.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let has_entry =
        words.any(|word| ["canWin", "can_win", "generatePossibleNextMoves"].contains(&word));
    let is_caught = SIEVE.catches(page.as_bytes(), true);
    assert!(is_caught.unwrap() || !has_entry);
    let game = names::game_path(Path::new(lines[0]));
    assert!(game.is_none() || lines[0].contains("29") || lines[0].to_lowercase().contains("flip"));
}
