//! Where a text defines its classes and functions, read from tokens without running anything.
//!
//! It proposes what can be called. The toolchain has the last word.

pub use super::definition::{Definition, Kind};
use super::signature::{self, Takes, Types};
pub use super::spans::Layout;
use super::spans::{HEAD, end_of, partners, start_of};
use super::tokens::{self, End, LITERAL, Lexer, MOST_DEPTH, Token, is_word};
use super::{marks, names, skips};
use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

/// All that an outline needs to know of a language.
#[derive(Clone, Copy)]
pub struct Syntax {
    pub lexer: Lexer,
    pub layout: Layout,
    /// Whether a word names what is being defined, given the words before it and those after it.
    pub head: for<'s, 'w> fn(&'s [&'w str], &'s [&'w str]) -> Option<Head<'s, 'w>>,
    pub types: Types,
}

/// What the words around a name say of its definition, before any body is read.
pub struct Head<'s, 'w> {
    pub kind: Kind,
    pub parameters: &'s [&'w str],
    /// The class or namespace that the head itself names, as in `Solution::canWin`.
    pub qualifier: String,
}

impl<'s, 'w> Head<'s, 'w> {
    pub fn of(kind: Kind) -> Self {
        Self { kind, parameters: &[], qualifier: String::new() }
    }

    pub fn function(parameters: &'s [&'w str]) -> Self {
        Self { parameters, ..Self::of(Kind::Function) }
    }
}

pub struct Outline<'a> {
    pub text: &'a str,
    /// The line of the file on which the text starts.
    pub first_line: usize,
    pub tokens: Vec<Token<'a>>,
    /// The text of each token.
    pub words: Vec<&'a str>,
    pub definitions: Vec<Definition<'a>>,
    pub end: End,
    /// Whether every bracket has a partner.
    pub is_balanced: bool,
    /// The lines of the `flip-game: skip` comments that mark no definition.
    pub stray_markers: Vec<usize>,
}

impl<'a> Outline<'a> {
    pub fn new(text: &'a str, first_line: usize, syntax: &Syntax) -> Self {
        let (tokens, end) = tokens::split(text, &syntax.lexer);
        let (partners, is_balanced) = partners(&tokens);
        let mut outline = Self {
            text,
            first_line,
            words: tokens.iter().map(|token| token.text).collect(),
            tokens,
            definitions: Vec::new(),
            end,
            is_balanced,
            stray_markers: Vec::new(),
        };
        let markers = skips::markers(text, &outline.tokens);
        let marked_lines = markers.iter().filter_map(|marker| marker.marked_line).collect();
        match outline.read_definitions(syntax, &partners, &marked_lines) {
            Some(definitions) => outline.definitions = definitions,
            None => outline.end = End::TooDeep,
        }
        let skipped = outline.definitions.iter().filter(|definition| definition.is_skipped);
        let skipped_heads: BTreeSet<usize> =
            skipped.flat_map(|definition| outline.head_lines(definition)).collect();
        for marker in markers {
            if marker.marked_line.is_none_or(|line| !skipped_heads.contains(&line)) {
                outline.stray_markers.push(first_line - 1 + marker.line);
            }
        }
        outline
    }

    /// Whether nothing suggests that it is broken, or has been misread.
    pub fn is_sound(&self) -> bool {
        self.is_balanced && self.end == End::Clean
    }

    /// The functions, and the names that may hold one.
    pub fn callables(&self) -> impl Iterator<Item = &Definition<'a>> {
        self.definitions.iter().filter(|other| {
            other.kind == Kind::Function || other.kind == Kind::Binding && !other.is_nested
        })
    }

    /// Where it stands in the text.
    pub fn bytes(&self, definition: &Definition) -> Range<usize> {
        self.tokens[definition.span.start].start..self.tokens[definition.span.end - 1].end
    }

    /// Its words from its name on.
    pub fn body(&self, definition: &Definition) -> &[&'a str] {
        &self.words[definition.name_at..definition.span.end]
    }

    /// The words of each line that has any.
    pub fn lines(&self) -> impl Iterator<Item = &[&'a str]> {
        let mut rest = &self.words[..];
        let lines = self.tokens.chunk_by(|_, next| !next.starts_line);
        lines.filter_map(move |line| rest.split_off(..line.len()))
    }

    /// The names that it defines, sets or imports outside every function and class.
    pub fn top_level_names(&self) -> Vec<&'a str> {
        let outermost = self.definitions.iter().filter(|other| other.owner.is_empty());
        let mut names: Vec<&str> = outermost.map(|definition| definition.name).collect();
        let line_starts = self.tokens.iter().filter(|token| token.starts_line);
        for (line, _) in self.lines().zip(line_starts).filter(|(_, first)| first.indent == 0) {
            match line {
                ["import" | "from", imported @ ..] => names.extend(imported),
                // `a, b = ...`. The bracket keeps out a keyword argument, as in `run(limit=3)`.
                _ if line.contains(&"=") && line[0] != "def" => {
                    names.extend(tokens::until(line, &["=", "("]))
                }
                _ => {}
            }
        }
        names.retain(|name| is_word(name));
        names
    }

    /// Whether it has a literal such as `"++"`: with a plus, and with no letter or space. Code that
    /// has none is unlikely to work on boards.
    pub fn spells_a_plus(&self) -> bool {
        let literals = self.tokens.iter().filter(|token| token.text == LITERAL);
        literals.map(|token| &self.text[token.start..token.end]).any(|literal| {
            literal.contains('+') && !literal.contains(|c: char| c.is_alphabetic() || c == ' ')
        })
    }

    /// The lines of the text from a definition's first annotation to its name.
    fn head_lines(&self, definition: &Definition) -> RangeInclusive<usize> {
        self.tokens[definition.span.start].line..=self.tokens[definition.name_at].line
    }

    /// Python's doc comment is a string, first in the body.
    fn has_a_marked_docstring(&self, definition: &Definition) -> bool {
        let body = &self.tokens[definition.name_at..definition.span.end];
        let first_statement =
            body.windows(2).find(|pair| pair[0].text == ":" && pair[1].starts_line);
        first_statement.map(|pair| pair[1]).is_some_and(|token| {
            token.text == LITERAL && skips::SKIP.is_match(&self.text[token.start..token.end])
        })
    }

    /// Every definition, in the order of their names in the text. `None` if they lie too deep inside
    /// each other.
    fn read_definitions(
        &self,
        syntax: &Syntax,
        partners: &[usize],
        marked_lines: &BTreeSet<usize>,
    ) -> Option<Vec<Definition<'a>>> {
        let in_a_branch = marks::lines_in_a_branch(self.text);
        let words = &self.words;
        let mut found: Vec<Definition> = Vec::new();
        // The indexes in `found` of the definitions around `at`, the innermost last.
        let mut open: Vec<usize> = Vec::new();
        for at in (0..words.len()).filter(|&at| is_word(words[at])) {
            let after = &words[at + 1..words.len().min(at + HEAD)];
            let Some(head) = head_of(&words[..at], words[at], after, syntax) else { continue };
            let kind = head.kind;
            while open.last().is_some_and(|&outer| found[outer].span.end <= at) {
                open.pop();
            }
            let end = if kind != Kind::Namespace || !after.starts_with(&[";"]) {
                end_of(&self.tokens, partners, at, syntax.layout)
            } else if open.is_empty() && syntax.types == Types::BeforeName {
                // C#'s `namespace Games;` holds the rest of the file.
                words.len()
            } else {
                // Anywhere else, those words are about a variable called `namespace`.
                continue;
            };
            let span = start_of(&self.tokens, at, syntax.layout)..end;
            let outer = open.last().map(|&index| &found[index]);
            let is_conditional = match syntax.layout {
                Layout::Semicolons => in_a_branch[self.tokens[at].line - 1],
                _ => outer.is_none() && self.is_in_a_block(span.start),
            };
            let mut new = self.definition(at, span, head, syntax.types);
            new.is_test |= is_a_test_block(words[at], after);
            new.is_skipped = marked_lines.range(self.head_lines(&new)).next().is_some()
                || syntax.layout == Layout::Indentation && self.has_a_marked_docstring(&new);
            new.may_be_absent |= is_conditional;
            if let Some(outer) = outer {
                new.put_inside(outer);
            }
            if open.len() == MOST_DEPTH {
                return None;
            } else if kind != Kind::Binding {
                open.push(found.len());
            }
            found.push(new);
        }
        Some(found)
    }

    /// Whether the statement that starts at this token is indented, or follows a brace. With no
    /// definition around it, it then stands under one such as `if` or `try`.
    fn is_in_a_block(&self, start: usize) -> bool {
        self.tokens[start].indent > self.tokens[0].indent || self.words[..start].ends_with(&["{"])
    }

    /// What can be said of a definition without what is around it.
    fn definition(
        &self,
        at: usize,
        span: Range<usize>,
        Head { kind, parameters, qualifier }: Head<'_, 'a>,
        types: Types,
    ) -> Definition<'a> {
        let (before, name) = (&self.words[span.start..at], self.words[at]);
        let is_function = kind == Kind::Function;
        let is_companion = name == "object" && before.ends_with(&["companion"]);
        Definition {
            kind,
            name: if is_companion { "Companion" } else { name },
            owner: qualifier,
            line: self.first_line - 1 + self.tokens[at].line,
            parameters: parameters.to_vec(),
            takes: if is_function { signature::takes(parameters, types) } else { Takes::Maybe },
            is_test: marks::is_marked_as_a_test(before) || is_function && names::is_test_name(name),
            is_marked_abstract: marks::has_annotation(before, "abstractmethod overload"),
            is_skipped: false,
            may_be_absent: marks::has_annotation(before, "cfg"),
            is_nested: false,
            name_at: at,
            span,
        }
    }
}

/// The head of the definition that `name` names, if it names one.
fn head_of<'s, 'w>(
    before: &'s [&'w str],
    name: &str,
    after: &'s [&'w str],
    syntax: &Syntax,
) -> Option<Head<'s, 'w>> {
    if is_a_test_block(name, after) {
        return Some(Head::of(Kind::Closure));
    }
    let head = class_or_namespace(before, after).or_else(|| (syntax.head)(before, after))?;
    Some(Head { kind: corrected_kind(name, head.kind)?, ..head })
}

/// As JavaScript's `it("wins", () => { ... })`.
fn is_a_test_block(name: &str, after: &[&str]) -> bool {
    ["describe", "it", "test"].contains(&name) && after.starts_with(&["(", LITERAL, ","])
}

/// A keyword reads like a function's name in `function (s) {`, which is a closure, and in
/// `if (x) {`, which defines nothing.
fn corrected_kind(name: &str, kind: Kind) -> Option<Kind> {
    match name {
        "function" | "func" | "async" if kind == Kind::Function => Some(Kind::Closure),
        "if" | "for" | "foreach" | "while" | "switch" | "catch" | "with" | "using"
        | "constexpr" => None,
        _ => Some(kind),
    }
}

/// As in `class Solution {` and `namespace Games.Flip {`, which most languages write alike.
fn class_or_namespace<'s, 'w>(before: &[&str], after: &[&str]) -> Option<Head<'s, 'w>> {
    /// The most tokens before a namespace's last name, as the two of `Games.`.
    const LONGEST_PATH: usize = 16;
    let from_the_end = before.iter().copied().rev().take(LONGEST_PATH);
    let path_len = from_the_end
        .take_while(|&word| is_word(word) && word != "namespace" || matches!(word, "." | ":"))
        .count();
    let (start, path) = before.split_at(before.len() - path_len);
    match (*before.last()?, *after.first()?) {
        (
            "class" | "struct" | "object" | "interface" | "enum" | "record" | "trait",
            "{" | ":" | "(" | "<" | "extends" | "implements" | "final",
        )
        | ("companion", "{") => Some(Head::of(Kind::Class)),
        (_, "{" | ";")
            if start.ends_with(&["namespace"]) && !start.ends_with(&["using", "namespace"]) =>
        {
            let outer: Vec<&str> = path.iter().copied().filter(|word| is_word(word)).collect();
            Some(Head { qualifier: outer.join("."), ..Head::of(Kind::Namespace) })
        }
        _ => None,
    }
}
