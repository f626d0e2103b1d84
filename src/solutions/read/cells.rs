//! Whether code spells the cells of a board, as nearly every solution must.

use super::tokens::{LITERAL, Token};

#[derive(Clone, Copy, Debug, Default)]
pub struct Cells {
    pub plus: bool,
    pub pair: bool,
    pub minus: bool,
}

impl Cells {
    /// `tokens` are some of those of `text`.
    pub fn of(text: &str, tokens: &[Token]) -> Self {
        let mut cells = Self::default();
        for (at, token) in tokens.iter().enumerate() {
            let rest = &tokens[at + 1..];
            match (token.text, rest.first().map(|next| next.text)) {
                (LITERAL, _) => cells.add(&text[token.start..token.end], rest),
                // The code of a plus.
                ("(" | "=", Some("43" | "0x2b" | "0x2B")) => cells.plus = true,
                _ => {}
            }
        }
        cells
    }

    pub fn any(self) -> bool {
        self.plus || self.minus
    }

    fn add(&mut self, literal: &str, rest: &[Token]) {
        if literal.contains(|c: char| c.is_alphabetic() || c == ' ') {
            return;
        }
        // Many programs draw a line of minuses, or write a date with them.
        let is_repeated = rest.iter().take(2).any(|next| matches!(next.text, "*" | "repeat"));
        let is_alone = matches!(literal.trim_matches(['"', '\'', '`', '/']), "-" | "--");
        let has_plus = literal.contains('+');
        self.plus |= has_plus;
        self.pair |= literal.contains("++");
        self.minus |= has_plus && literal.contains('-') || is_alone && !is_repeated;
    }
}
