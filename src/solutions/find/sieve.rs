//! A quick test of whether a file may be about the game. It is generous.

use super::request::Entry;
use crate::solutions::read::languages::Language;
use crate::solutions::read::{foreign, names, source};
use aho_corasick::{AhoCorasick, MatchKind};
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::memmem;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// One of these is left of each name of interest once it is [`Folded`], whatever its typos. `?` is
/// any letter. The long name may have two typos, so it gives three parts that no typo touches two of.
const FRAGMENTS: &str = "atepo blene tmov canw cani cawn ?win can?in flipgame tstates";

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
    /// Folding the buffer costs far less than a search that allows for every spelling.
    folded: Folded,
}

/// A text in lower case, with no underscore, and with each digit as a letter.
#[derive(Clone, Default)]
struct Folded {
    bytes: Vec<u8>,
    /// For each underscore, how many of `bytes` came before it.
    gaps: Vec<usize>,
}

impl Folded {
    fn fill(&mut self, text: &[u8]) {
        let fold = |byte: &u8| if byte.is_ascii_digit() { b'x' } else { byte.to_ascii_lowercase() };
        self.bytes.clear();
        self.bytes.extend(text.iter().map(fold));
        self.gaps.clear();
        let mut start = 0;
        for end in memchr::memchr_iter(b'_', text).chain([text.len()]) {
            self.bytes.copy_within(start..end, start - self.gaps.len());
            self.gaps.push(end - self.gaps.len());
            start = end + 1;
        }
        self.bytes.truncate(self.gaps.pop().expect("the end of the text counts as a gap"));
    }

    /// Where the byte at `index` is in the text.
    fn place(&self, index: usize) -> usize {
        index + self.gaps.partition_point(|&gap| gap <= index)
    }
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
        let fragments = FRAGMENTS.split(' ').flat_map(spellings);
        let mut fragments: BTreeSet<Vec<u8>> = fragments.map(String::into_bytes).collect();
        let mut folded = Folded::default();
        for name in &entries {
            folded.fill(name.as_bytes());
            fragments.insert(folded.bytes.clone());
        }
        fragments.retain(|fragment| !fragment.is_empty());
        let mut builder = AhoCorasick::builder();
        let fragments = builder
            .match_kind(MatchKind::LeftmostLongest)
            .build(fragments)
            .expect("they are few and short");
        Self { fragments, entries, buffer: vec![0; CHUNK], folded }
    }

    /// Whether a text has a word of interest, or is short source code with `"++"` and `"--"`. Other
    /// than source code, one with a NUL is no text.
    pub fn catches(&mut self, mut input: impl Read, is_source: bool) -> io::Result<bool> {
        let mut len = fill(&mut input, &mut self.buffer)?;
        let start = &self.buffer[..len];
        if start.starts_with(b"\xff\xfe") || start.starts_with(b"\xfe\xff") {
            let whole: Box<dyn Read> = Box::new(io::Cursor::new(start.to_vec()).chain(input));
            let mut decoded = DecodeReaderBytesBuilder::new().build(whole);
            len = fill(&mut decoded, &mut self.buffer)?;
            return self.catches_from(len, &mut decoded, is_source);
        }
        if start[..len.min(1024)].contains(&0) && !is_source {
            return Ok(false);
        }
        self.catches_from(len, &mut input, is_source)
    }

    /// The buffer holds the first `len` bytes already.
    fn catches_from(
        &mut self,
        mut len: usize,
        input: &mut dyn Read,
        is_source: bool,
    ) -> io::Result<bool> {
        // A long file with both literals is a bundle or a parser.
        let has = |literal: &&str| memmem::find(&self.buffer[..len], literal.as_bytes()).is_some();
        let spells_a_move =
            || [["\"++\"", "'++'"], ["\"--\"", "'--'"]].iter().all(|pair| pair.iter().any(has));
        if is_source && len < CHUNK && spells_a_move() {
            return Ok(true);
        }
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
        self.folded.fill(bytes);
        let in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
        self.fragments.find_iter(&self.folded.bytes).any(|hit| {
            let (front, back) = bytes.split_at(self.folded.place(hit.start()));
            let before = front.iter().rev().take(LONGEST_WORD).take_while(in_word).count();
            let after = back.iter().take(LONGEST_WORD).take_while(in_word).count();
            let word = &bytes[front.len() - before..front.len() + after];
            // An entry may have a `$` or a letter that is not ASCII, and so is not sought as a word.
            let is_entry =
                |entry: &String| back.starts_with(entry.trim_start_matches('_').as_bytes());
            self.entries.iter().any(is_entry)
                || str::from_utf8(word).is_ok_and(names::is_of_interest)
        })
    }

    pub(super) fn catches_file(&mut self, path: &Path) -> bool {
        let is_source = Language::of_path(path).is_some();
        let is_kept_with_the_game = || {
            path.as_os_str()
                .as_encoded_bytes()
                .windows(4)
                .any(|word| word.eq_ignore_ascii_case(b"flip"))
                && is_source
                && names::is_under_the_game(path)
                && source::read(path).is_ok_and(|text| foreign::spells_cells(&text))
        };
        // A source file that cannot be read may be a solution, and gets an error of its own.
        names::game_path(path).is_some()
            || File::open(path).and_then(|file| self.catches(file, is_source)).unwrap_or(is_source)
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
