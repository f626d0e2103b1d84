//! From bytes to text.

use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

const MAX_BYTES: u64 = 16 << 20;

/// `input` as UTF-8 if it starts with a byte order mark, and else as it is.
pub fn decoded<'a>(input: impl Read + 'a) -> Box<dyn Read + 'a> {
    let mut input = BufReader::new(input);
    // The decoder waits for three bytes, which a pipe that holds the line `+` may never give.
    if input.fill_buf().is_ok_and(|start| start.first().is_none_or(u8::is_ascii)) {
        return Box::new(input);
    }
    Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input))
}

pub fn read(path: &Path) -> io::Result<String> {
    text_of(File::open(path)?)
}

/// A source in which every line ends in LF, with the same line numbers. A byte that is not UTF-8,
/// as in the comments of a legacy encoding, becomes U+FFFD.
pub fn text_of(input: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    decoded(input).take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io::Error::other("the file is larger than the limit of 16 MiB"));
    }
    if bytes.iter().take(2).any(|&byte| byte == 0) {
        let why = "it has NUL bytes, as UTF-16 with no byte order mark does: save it as UTF-8";
        return Err(io::Error::other(why));
    }
    let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    Ok(if text.ends_with('\n') { text } else { text + "\n" })
}
