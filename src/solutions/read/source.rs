//! A solution file as text, however it was encoded.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const MAX_BYTES: u64 = 16 << 20;

pub fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io::Error::other("the file is larger than the limit of 16 MiB"));
    }
    Ok(decode(&bytes))
}

/// UTF-8 in which every line ends in LF, with the same line numbers as the file.
///
/// A legacy encoding is guessed, not patched over: in Shift JIS and GBK the second byte of a
/// character can be a backslash, which would join the next line to a comment.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(None, Utf8Detection::Allow);
    // A byte order mark overrides the guess.
    let text = guess.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    if text.ends_with('\n') { text } else { text + "\n" }
}
