//! A quick test of whether a file may be about the game. It is generous.

use super::request::Entry;
use crate::solutions::read::languages::Language;
use crate::solutions::read::{foreign, names, source};
use aho_corasick::{AhoCorasick, MatchKind};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// One of these is left of each name after a typo, in lower case. `?` is any letter.
const FRAGMENTS: &str = "generatep generate_p nextm next_m flipgame flip_game \
                         canw can_ cani cawn ?win _win can?in";

/// Source files in languages that are not taken, which `--every-file` gives a result too.
const OTHER_SOURCES: &str = "clj dart erl ex exs fs groovy hs ipynb jl lua ml nim php pl rb rkt \
                             scala swift vb zig";

/// A file is read this much at a time, whatever its size.
const CHUNK: usize = 64 << 10;

/// No longer word is looked at, so chunks overlap by this much.
const LONGEST_WORD: usize = 128;

#[derive(Clone)]
pub struct Sieve {
    fragments: AhoCorasick,
    entries: Vec<String>,
    buffer: Vec<u8>,
    /// The buffer in lower case. Making it costs far less than a search that ignores case.
    lowered: Vec<u8>,
}

impl Sieve {
    /// `entries` are names to seek besides the usual ones.
    pub fn new(entries: &[Entry]) -> Self {
        let entries = entries.iter().map(|entry| names::bare_name(&entry.name).to_owned());
        let entries: Vec<_> =
            entries.filter(|name| (1..=LONGEST_WORD).contains(&name.len())).collect();
        let spellings = |fragment: &'static str| {
            ('a'..='z').map(move |letter| fragment.replace('?', &letter.to_string()))
        };
        let mut fragments: BTreeSet<String> = FRAGMENTS.split(' ').flat_map(spellings).collect();
        fragments.extend(entries.iter().map(|name| name.to_ascii_lowercase()));
        let mut builder = AhoCorasick::builder();
        let fragments = builder
            .match_kind(MatchKind::LeftmostLongest)
            .build(fragments)
            .expect("they are few and short");
        Self { fragments, entries, buffer: vec![0; CHUNK], lowered: Vec::new() }
    }

    /// Whether a text has a word of interest. Other than source code, one with a NUL is no text.
    pub fn catches(
        &mut self,
        mut input: impl Read,
        is_source: impl Fn() -> bool,
    ) -> io::Result<bool> {
        let mut len = fill(&mut input, &mut self.buffer)?;
        let start = &self.buffer[..len];
        if start.starts_with(b"\xff\xfe") || start.starts_with(b"\xfe\xff") {
            let whole: Box<dyn Read> = Box::new(io::Cursor::new(start.to_vec()).chain(input));
            let mut decoded = DecodeReaderBytesBuilder::new().build(whole);
            len = fill(&mut decoded, &mut self.buffer)?;
            return self.catches_from(len, &mut decoded);
        }
        if start[..len.min(1024)].contains(&0) && !is_source() {
            return Ok(false);
        }
        self.catches_from(len, &mut input)
    }

    /// The buffer holds the first `len` bytes already.
    fn catches_from(&mut self, mut len: usize, input: &mut dyn Read) -> io::Result<bool> {
        while !self.has_a_word(len) {
            if len < CHUNK {
                return Ok(false);
            }
            self.buffer.copy_within(CHUNK - LONGEST_WORD.., 0);
            len = LONGEST_WORD + fill(input, &mut self.buffer[LONGEST_WORD..])?;
        }
        Ok(true)
    }

    fn has_a_word(&mut self, len: usize) -> bool {
        let bytes = &self.buffer[..len];
        self.lowered.clear();
        self.lowered.extend(bytes.iter().map(u8::to_ascii_lowercase));
        let in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
        self.fragments.find_iter(&self.lowered).any(|hit| {
            let before =
                bytes[..hit.start()].iter().rev().take(LONGEST_WORD).take_while(in_word).count();
            let after = bytes[hit.start()..].iter().take(LONGEST_WORD).take_while(in_word).count();
            let word = String::from_utf8_lossy(&bytes[hit.start() - before..hit.start() + after]);
            self.entries
                .iter()
                .any(|entry| entry.as_bytes() == &bytes[hit.range()] || *entry == word)
                || names::is_of_interest(&word)
        })
    }

    pub(super) fn catches_file(&mut self, path: &Path) -> bool {
        let is_source = || Language::of_path(path).is_some();
        let is_kept_with_the_game = || {
            path.as_os_str()
                .as_encoded_bytes()
                .windows(4)
                .any(|word| word.eq_ignore_ascii_case(b"flip"))
                && (is_source() && names::is_under_the_game(path))
                && source::read(path).is_ok_and(|text| foreign::spells_cells(&text))
        };
        // A source file that cannot be read may be a solution, and gets an error of its own.
        names::game_path(path).is_some()
            || File::open(path)
                .and_then(|file| self.catches(file, is_source))
                .unwrap_or_else(|_| is_source())
            || is_kept_with_the_game()
    }
}

pub fn is_source(path: &Path) -> bool {
    Language::of_path(path).is_some() || names::has_extension(path, OTHER_SOURCES)
}

/// Reads until the buffer is full or the input ends.
fn fill(input: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
    let mut len = 0;
    while len < buffer.len() {
        match input.read(&mut buffer[len..]) {
            Ok(0) => break,
            Ok(more) => len += more,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(len)
}
