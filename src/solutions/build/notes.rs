//! What the report says of the edits that a text needed.

/// The parts that a warning names before it only counts the rest.
const MOST_NAMED: usize = 3;

/// `error` is what the toolchain said of the whole text.
pub fn on_leaving_out(parts: &[String], error: &str) -> String {
    let mut named = parts[..parts.len().min(MOST_NAMED)].join(", ");
    if parts.len() > MOST_NAMED {
        named += &format!(" and {} more", parts.len() - MOST_NAMED);
    }
    let cause: String = first_complaint(error).chars().take(300).collect();
    format!("the file does not build whole, and was checked without {named}: {cause}")
}

/// The first line of `error` is our own heading.
fn first_complaint(error: &str) -> &str {
    let mut said = error.lines().skip(1).map(str::trim).filter(|line| !line.is_empty());
    let with_the_word = said.clone().find(|line| line.to_lowercase().contains("error"));
    with_the_word.or_else(|| said.next()).unwrap_or(error)
}
