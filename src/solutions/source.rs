//! A solution file as text, however it was encoded.

use super::tokens::{self, Token};
use super::{LANGUAGES, Language};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

const MAX_BYTES: usize = 16 << 20;

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    /// UTF-8 with LF endings, and the same line numbers as the file.
    pub text: String,
    /// Whether the file goes on past `text`.
    pub is_cut: bool,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, String> {
        let unreadable = |error| format!("cannot read {}: {error}", path.display());
        let is_file = fs::metadata(path).map_err(unreadable)?.is_file();
        let Some(language) = Language::of(path).filter(|_| is_file) else {
            let known = LANGUAGES.map(|language| language.extensions[0]).join(", .");
            return Err(format!(
                "not a solution file (.{known}); check anything else through the protocol: flip-game check -- COMMAND"
            ));
        };
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_BYTES as u64).read_to_end(&mut bytes))
            .map_err(unreadable)?;
        Ok(Self {
            path: path.into(),
            language,
            text: decode(&bytes),
            is_cut: bytes.len() == MAX_BYTES,
        })
    }

    pub fn tokens(&self) -> Vec<Token<'_>> {
        tokens::split(&self.text, self.language.dialect)
    }
}

/// A legacy encoding is guessed, not patched over: in Shift JIS and GBK the second byte of a
/// character can be a backslash, which would join the next line to a comment.
pub fn decode(bytes: &[u8]) -> String {
    let guess = if str::from_utf8(bytes).is_ok() {
        encoding_rs::UTF_8
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Deny)
    };
    // A byte order mark overrides the guess.
    guess.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}
