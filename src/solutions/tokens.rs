//! Source text as words and punctuation, so that comments and strings cannot mislead a search.
//!
//! This is no parser. It accepts anything, and leaves syntax errors to the compiler.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Python,
    Java,
    /// And C++.
    C,
    /// And TypeScript.
    JavaScript,
    Rust,
    Go,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// A word, one character of punctuation, or [`LITERAL`].
    pub text: &'a str,
    /// Its byte offset.
    pub start: usize,
}

/// Stands for any string, character or regular expression.
pub const LITERAL: &str = "\"";

pub fn split(source: &str, dialect: Dialect) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut start = 0;
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let previous = tokens.last().map_or("", |token| token.text);
        start += if first.is_whitespace() {
            first.len_utf8()
        } else if let Some(len) = comment(rest, dialect) {
            len
        } else if let Some(len) = literal(rest, dialect, previous) {
            tokens.push(Token { text: LITERAL, start });
            len
        } else {
            // C++ allows 1'000.
            let in_number = |c| c == '\'' && first.is_ascii_digit() && dialect == Dialect::C;
            let word = rest.find(|c| !is_word_char(c) && !in_number(c)).unwrap_or(rest.len());
            let len = word.max(first.len_utf8());
            tokens.push(Token { text: &rest[..len], start });
            len
        };
    }
    tokens
}

/// Just the texts, which slice patterns can match.
pub fn words<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.iter().map(|token| token.text).collect()
}

pub fn is_word(text: &str) -> bool {
    text.starts_with(is_word_char)
}

/// Splits words that start with a bracket into what is inside it and what follows its partner.
pub fn group<'a, 'w>(words: &'a [&'w str]) -> (&'a [&'w str], &'a [&'w str]) {
    let closer = match words.first() {
        Some(&"(") => ")",
        Some(&"[") => "]",
        Some(&"{") => "}",
        Some(&"<") => ">",
        _ => return (&[], words),
    };
    let mut depth = 0;
    for (index, &word) in words.iter().enumerate() {
        depth += usize::from(word == words[0]);
        depth -= usize::from(word == closer);
        if depth == 0 {
            return (&words[1..index], &words[index + 1..]);
        }
    }
    (&words[1..], &[])
}

/// The words before the first of `ends`.
pub fn until<'a, 'w>(words: &'a [&'w str], ends: &[&str]) -> &'a [&'w str] {
    &words[..words.iter().position(|word| ends.contains(word)).unwrap_or(words.len())]
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// The length of the comment or preprocessor line that `rest` starts with.
fn comment(rest: &str, dialect: Dialect) -> Option<usize> {
    let line = || rest.find('\n').unwrap_or(rest.len());
    match (dialect, rest.as_bytes()) {
        (Dialect::Python, [b'#', ..]) | (Dialect::JavaScript, [b'#', b'!', ..]) => Some(line()),
        (Dialect::Python, _) => None,
        (Dialect::C, _) if rest.starts_with("#if 0") => Some(disabled_block(rest)),
        (Dialect::C, [b'#', ..] | [b'/', b'/', ..]) => Some(escaped(rest, 1, "\n")),
        (_, [b'/', b'/', ..]) => Some(line()),
        (Dialect::Rust, [b'/', b'*', ..]) => Some(nested_comment(rest.as_bytes())),
        (_, [b'/', b'*', ..]) => Some(raw(rest, 2, "*/")),
        _ => None,
    }
}

/// The lines from `#if 0` to its `#else`, `#elif` or `#endif`.
fn disabled_block(rest: &str) -> usize {
    let mut depth = 0;
    let is_inside = |line: &&str| {
        let line = line.trim_start();
        depth += i32::from(line.starts_with("#if")) - i32::from(line.starts_with("#endif"));
        depth > 1 || depth == 1 && !line.starts_with("#el")
    };
    rest.split_inclusive('\n').take_while(is_inside).map(str::len).sum()
}

fn nested_comment(rest: &[u8]) -> usize {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < rest.len() {
        (depth, at) = match rest[at..] {
            [b'/', b'*', ..] => (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    at
}

/// The length of the literal that `rest` starts with.
fn literal(rest: &str, dialect: Dialect, previous: &str) -> Option<usize> {
    // An unclosed quote ends with its line, so that one typo does not hide the rest of the file.
    let one_line = |quote: &str| escaped(&rest[..escaped(rest, 1, "\n")], 1, quote);
    match (dialect, rest.as_bytes()) {
        (Dialect::Python | Dialect::Java, [b'"', b'"', b'"', ..])
        | (Dialect::Python, [b'\'', b'\'', b'\'', ..]) => Some(escaped(rest, 3, &rest[..3])),
        (Dialect::C, [b'R', b'"', ..]) => {
            let open = rest.bytes().take(20).position(|byte| byte == b'(')?;
            Some(raw(rest, open, &format!("){}\"", &rest[2..open])))
        }
        (Dialect::Rust, [b'r', b'"' | b'#', ..] | [b'b', b'r', b'"' | b'#', ..]) => {
            let hashes = rest.trim_start_matches(['b', 'r']);
            let body = hashes.trim_start_matches('#').strip_prefix('"')?;
            let closer = format!("\"{}", &hashes[..hashes.len() - body.len() - 1]);
            Some(raw(rest, rest.len() - body.len(), &closer))
        }
        (Dialect::Rust, [b'"', ..]) => Some(escaped(rest, 1, "\"")),
        // A lifetime is a quote that does not close after one character.
        (Dialect::Rust, [b'\'', next, ..])
            if *next != b'\\' && rest.chars().nth(2) != Some('\'') =>
        {
            None
        }
        (Dialect::Go, [b'`', ..]) => Some(raw(rest, 1, "`")),
        (Dialect::JavaScript, [b'`', ..]) => Some(escaped(rest, 1, "`")),
        (Dialect::JavaScript, [b'/', ..]) => {
            let divides = is_word(previous) && previous != "return"
                || [")", "]", LITERAL].contains(&previous);
            (!divides).then(|| one_line("/"))
        }
        (_, [b'"' | b'\'', ..]) => Some(one_line(&rest[..1])),
        _ => None,
    }
}

/// The length up to and with the first `closer` at or after `from`.
fn raw(rest: &str, from: usize, closer: &str) -> usize {
    rest[from..].find(closer).map_or(rest.len(), |at| from + at + closer.len())
}

/// As `raw`, but a backslash hides the character after it.
fn escaped(rest: &str, from: usize, closer: &str) -> usize {
    let mut at = from;
    while at < rest.len() {
        if rest.as_bytes()[at..].starts_with(closer.as_bytes()) {
            return at + closer.len();
        }
        at += if rest.as_bytes()[at] == b'\\' { 2 } else { 1 };
    }
    rest.len()
}
