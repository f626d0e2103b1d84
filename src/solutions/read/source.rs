//! A solution file as text, however it was encoded.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const MAX_BYTES: u64 = 16 << 20;

pub fn read(path: &Path) -> io::Result<String> {
    read_bytes(path).map(|bytes| decode(&bytes))
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io::Error::other("the file is larger than the limit of 16 MiB"));
    }
    Ok(bytes)
}

/// UTF-8 in which every line ends in LF, with the same line numbers as the file.
///
/// A legacy encoding is guessed, not patched over: in Shift JIS and GBK the second byte of a
/// character can be a backslash, which would join the next line to a comment.
pub fn decode(bytes: &[u8]) -> String {
    let text = guess(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    if text.ends_with('\n') { text } else { text + "\n" }
}

/// The text, and the name of the encoding in which it was read.
fn guess(bytes: &[u8]) -> (Cow<'_, str>, &'static str) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A byte order mark overrides the guess.
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    (text, encoding.name())
}

/// What to tell the user, if the file may have been read in the wrong encoding.
pub fn doubt_about_encoding(path: &Path) -> Option<String> {
    let bytes = read_bytes(path).ok()?;
    let doubt = match guess(&bytes) {
        (text, _) if text.contains('\0') => {
            "has NUL bytes, as UTF-16 with no byte order mark does".into()
        }
        (_, name) if name.starts_with("UTF-") => return None,
        (_, name) => format!("is not UTF-8, and was read as {name}, which is a guess"),
    };
    Some(format!("the file {doubt}: save it as UTF-8"))
}
