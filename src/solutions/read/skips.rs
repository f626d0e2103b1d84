//! The comment `flip-game: skip`, and the code that it is about.

use super::foreign;
use super::tokens::Token;
use regex::Regex;
use std::sync::LazyLock;

/// The words start a comment or end a line. In the middle of a sentence they are only mentioned.
pub static SKIP: LazyLock<Regex> = LazyLock::new(|| {
    let words = r"flip-game[ \t]*:[ \t]*skip\b";
    let start = r#"(^|#|//|\*|<!--|"""|''')[ \t]*"#;
    let end = r#"[ \t.]*(\*/|-->|"""|'''|\r|$)"#;
    Regex::new(&format!("(?im-u){start}{words}|{words}{end}")).expect("it is valid")
});

pub struct Marker {
    pub line: usize,
    /// The line of code that it is on, or that its comments stand just above.
    pub marked_line: Option<usize>,
}

/// Every marker in the comments of a text.
pub fn markers(text: &str, tokens: &[Token]) -> Vec<Marker> {
    let mut markers = Vec::new();
    if !SKIP.is_match(text) {
        return markers;
    }
    // Comments are all that lies between two tokens.
    for at in 0..=tokens.len() {
        let (before, after) = (tokens[..at].last(), tokens.get(at));
        let start = before.map_or(0, |token| token.end);
        let end = after.map_or(text.len(), |token| token.start);
        let last_line = after.map_or_else(|| text.split('\n').count(), |token| token.line);
        let mut code_below = after.map(|token| token.line);
        let mut comments = text[start..end].rsplit('\n').zip((1..=last_line).rev()).peekable();
        while let Some((comment, line)) = comments.next() {
            if SKIP.is_match(comment) {
                let code_beside = before.filter(|_| comments.peek().is_none());
                let marked_line = code_beside.map(|token| token.line).or(code_below);
                markers.push(Marker { line, marked_line });
            } else if line < last_line && parts_a_marker_from_the_code(comment) {
                code_below = None;
            }
        }
    }
    markers
}

/// A marker above a function that has become a comment was about that function, and not the next.
fn parts_a_marker_from_the_code(comment: &str) -> bool {
    let is_in_a_doc_comment = comment.trim_start().starts_with('*');
    comment.trim().is_empty() || !is_in_a_doc_comment && foreign::is_a_head(comment)
}
