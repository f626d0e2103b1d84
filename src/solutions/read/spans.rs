//! Where a definition starts and ends among the tokens.

use super::tokens::Token;

/// How many tokens of a head are read, which keeps the time linear on any text.
pub const HEAD: usize = 200;

/// What ends a statement.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Semicolons,
    Lines,
    /// As `Lines`, and indentation stands for braces.
    Indentation,
}

/// The partners, and whether every bracket has one. An opening bracket's partner is the index of the
/// one that closes it, and any other token's is its own. So `partners[at] + 1` steps over either.
pub fn partners(tokens: &[Token]) -> (Vec<usize>, bool) {
    let mut partners: Vec<usize> = (0..tokens.len()).collect();
    let mut open = Vec::new();
    let mut has_a_stray = false;
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" => open.push(at),
            ")" | "]" | "}" => match open.pop() {
                Some(opener) => {
                    partners[opener] = at;
                    let pair = (tokens[opener].text, token.text);
                    has_a_stray |= !matches!(pair, ("(", ")") | ("[", "]") | ("{", "}"));
                }
                None => has_a_stray = true,
            },
            _ => {}
        }
    }
    (partners, open.is_empty() && !has_a_stray)
}

/// The first token of the definition whose name is at `name`.
pub fn start_of(tokens: &[Token], name: usize, layout: Layout) -> usize {
    (0..=name).rev().take(HEAD).find(|&at| starts_a_statement(tokens, at, layout)).unwrap_or(name)
}

fn starts_a_statement(tokens: &[Token], at: usize, layout: Layout) -> bool {
    match &tokens[..at] {
        [] => true,
        // C++'s `public:`.
        [.., access, colon]
            if colon.text == ":" && ["public", "private", "protected"].contains(&access.text) =>
        {
            true
        }
        [.., last] if matches!(last.text, ";" | "{" | "}") => true,
        _ => {
            layout != Layout::Semicolons
                && tokens[at].starts_line
                && !ends_in_an_annotation(&tokens[..at])
        }
    }
}

/// Whether the last line is one such as `@cache`, which belongs to the definition below it.
fn ends_in_an_annotation(tokens: &[Token]) -> bool {
    let line_start = tokens.iter().rev().take(HEAD).find(|token| token.starts_line);
    line_start.is_some_and(|token| token.text == "@")
}

/// The index after the last token of the definition whose name is at `name`.
pub fn end_of(tokens: &[Token], partners: &[usize], name: usize, layout: Layout) -> usize {
    let has_braces = layout != Layout::Indentation;
    // Without brackets to jump over, an indented block is walked token by token.
    let opens_a_block =
        matches!(tokens[..name].last(), Some(word) if ["def", "class"].contains(&word.text));
    let most_steps = if opens_a_block && !has_braces { usize::MAX } else { HEAD };
    let mut at = after_type_parameters(tokens, partners, name + 1);
    for steps in 0.. {
        let Some(token) = tokens.get(at) else { break };
        let is_next_statement = layout != Layout::Semicolons
            && token.starts_line
            && token.indent <= tokens[name].indent;
        let after_it = tokens.get(partners[at] + 1).map_or("", |next| next.text);
        // An expression may go on past a block, as Kotlin's `filter { ... }.map { ... }` does.
        let goes_on =
            layout == Layout::Lines && [".", "?", "&", "|", "+", "else"].contains(&after_it);
        match token.text {
            "{" if has_braces && !goes_on => {
                return partners[at] + 1 + usize::from(after_it == ";");
            }
            ";" if has_braces => return at + 1,
            ")" | "]" | "}" => break,
            _ if is_next_statement || steps > most_steps => break,
            _ => at = partners[at] + 1,
        }
    }
    at
}

/// Steps over a `<...>` at `start`. A brace in it, as in `<T extends { n: number }>`, opens no body.
fn after_type_parameters(tokens: &[Token], partners: &[usize], start: usize) -> usize {
    let mut depth = 0;
    let mut at = start;
    while let Some(token) = tokens.get(at).filter(|_| at < start + HEAD) {
        match token.text {
            "<" => depth += 1,
            _ if depth == 0 => break,
            ">" if depth == 1 => return at + 1,
            ">" => depth -= 1,
            ";" => break,
            _ => {}
        }
        at = partners[at] + 1;
    }
    start
}
