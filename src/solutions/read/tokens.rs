//! Source text as words and punctuation, so that comments and strings cannot mislead a search.
//!
//! This is no parser. It accepts anything, and leaves syntax errors to the compiler.

/// Each gives the length of what the text starts with, if it starts with one.
#[derive(Clone, Copy)]
pub struct Lexer {
    pub comment: fn(&str) -> Option<usize>,
    /// A string, character or regular expression. It is also told the tokens before.
    pub literal: fn(&str, &[Token]) -> Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// A word, one character of punctuation, or [`LITERAL`].
    pub text: &'a str,
    /// Its bytes in the source.
    pub start: usize,
    pub end: usize,
    /// Counted from 1.
    pub line: usize,
    /// The column of the first token on its line.
    pub indent: usize,
    pub starts_line: bool,
}

/// Stands for any string, character or regular expression.
pub const LITERAL: &str = "\"";

/// No text is read past this many brackets, or definitions, inside each other. Reading a definition
/// takes time with its length, so the bound keeps the whole linear.
pub const MOST_DEPTH: usize = 256;

/// How the reading of a text ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Clean,
    /// A string or a comment runs on to the end, and may hide definitions.
    Unclosed,
    TooDeep,
}

/// The tokens of `source`, without its spaces and comments.
pub fn split<'a>(source: &'a str, lexer: &Lexer) -> (Vec<Token<'a>>, End) {
    let mut tokens: Vec<Token> = Vec::new();
    let mut start = 0;
    let mut line = 1;
    let mut line_start = 0;
    let mut indent = 0;
    let mut is_unclosed = false;
    let mut depth: usize = 0;
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let (len, text) = read_one(rest, first, &tokens, lexer);
        if let Some(text) = text {
            let starts_line = tokens.last().is_none_or(|token| token.end <= line_start);
            if starts_line {
                indent = start - line_start;
            }
            tokens.push(Token { text, start, end: start + len, line, indent, starts_line });
        }
        match text {
            Some("(" | "[" | "{") if depth == MOST_DEPTH => return (tokens, End::TooDeep),
            Some("(" | "[" | "{") => depth += 1,
            Some(")" | "]" | "}") => depth = depth.saturating_sub(1),
            _ => {}
        }
        for (at, _) in rest[..len].match_indices('\n') {
            (line, line_start) = (line + 1, start + at + 1);
        }
        // Only the last value counts. A source ends in a line break, so its last piece has several
        // lines only if nothing closed it.
        is_unclosed = rest[..len].trim_end().contains('\n');
        start += len;
    }
    (tokens, if is_unclosed { End::Unclosed } else { End::Clean })
}

/// The length of what `rest` starts with, and its text as a token unless it is a space or a comment.
/// `first` is its first character.
fn read_one<'a>(
    rest: &'a str,
    first: char,
    before: &[Token],
    lexer: &Lexer,
) -> (usize, Option<&'a str>) {
    if first.is_whitespace() {
        (first.len_utf8(), None)
    } else if let Some(len) = (lexer.comment)(rest) {
        (len, None)
    } else if let Some(len) = (lexer.literal)(rest, before) {
        (len, Some(LITERAL))
    } else {
        let word_len = rest.find(|c| !is_word_char(c)).unwrap_or(rest.len());
        // Punctuation is one character at a time.
        let len = word_len.max(first.len_utf8());
        (len, Some(&rest[..len]))
    }
}

pub fn is_word(text: &str) -> bool {
    text.starts_with(is_word_char)
}

/// Splits words that start with a bracket into what is inside it and what follows its partner:
/// `( a , b ) {` gives `a , b` and `{`. With no bracket first, nothing is inside and all follows.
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

/// The words from the first of `starts` on.
pub fn from_first<'a, 'w>(words: &'a [&'w str], starts: &[&str]) -> &'a [&'w str] {
    &words[until(words, starts).len()..]
}

/// Whichever of `wanted` comes first among the words.
pub fn first_of<'w>(words: &[&'w str], wanted: &[&str]) -> Option<&'w str> {
    from_first(words, wanted).first().copied()
}

/// The last `count` words, or all if there are fewer.
pub fn last_words<'a, 'w>(words: &'a [&'w str], count: usize) -> &'a [&'w str] {
    &words[words.len().saturating_sub(count)..]
}

/// Whether `word` is in `list`, whose words are between spaces.
pub fn is_listed(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// The stretches of letters, digits and underscores in text of any language, or of none.
pub fn plain_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// The length of a `//` or `/* */` comment that `rest` starts with.
pub fn slash_comment(rest: &str) -> Option<usize> {
    match rest.as_bytes() {
        [b'/', b'/', ..] => Some(to_line_end(rest)),
        [b'/', b'*', ..] => Some(raw(rest, 2, "*/")),
        _ => None,
    }
}

/// As `slash_comment`, where block comments nest.
pub fn nesting_comment(rest: &str) -> Option<usize> {
    if !rest.starts_with("/*") {
        return slash_comment(rest);
    }
    let mut depth = 1;
    let mut at = 2;
    while depth > 0 && at < rest.len() {
        (depth, at) = match rest.as_bytes()[at..] {
            [b'/', b'*', ..] => (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    Some(at)
}

pub fn to_line_end(rest: &str) -> usize {
    rest.find('\n').unwrap_or(rest.len())
}

/// The length of a string or character in quotes that `rest` starts with.
pub fn quoted(rest: &str) -> Option<usize> {
    rest.starts_with(['"', '\'']).then(|| within_line(rest))
}

/// The length up to and with the partner of the first character. An unclosed quote ends with its
/// line, so that one typo does not hide the rest of the file.
pub fn within_line(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    let mut at = 1;
    while at < bytes.len() && bytes[at] != bytes[0] && bytes[at] != b'\n' {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    rest.len().min(at + 1)
}

/// The length up to and with the first `closer` at or after `from`.
pub fn raw(rest: &str, from: usize, closer: &str) -> usize {
    rest[from..].find(closer).map_or(rest.len(), |at| from + at + closer.len())
}

/// As `raw`, but a backslash hides the character after it.
pub fn escaped(rest: &str, from: usize, closer: &str) -> usize {
    let mut at = from;
    while at < rest.len() {
        if rest.as_bytes()[at..].starts_with(closer.as_bytes()) {
            return at + closer.len();
        }
        at += if rest.as_bytes()[at] == b'\\' { 2 } else { 1 };
    }
    rest.len()
}
