//! A number that stands for a list of texts.

/// FNV-1a, which unlike the standard hasher is fixed.
pub fn digest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> u32 {
    let mut hash = 0x811c_9dc5_u32;
    for text in texts {
        for &byte in text.as_ref().as_bytes().iter().chain(b"\n") {
            hash = (hash ^ u32::from(byte)).wrapping_mul(0x100_0193);
        }
    }
    hash
}
