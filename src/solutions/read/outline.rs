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

#[derive(Clone, Copy)]
pub struct Syntax {
    pub lexer: Lexer,
    pub layout: Layout,
    /// Whether a word names what is being defined, given the words before it and those after it.
    pub head: for<'s, 'w> fn(&'s [&'w str], &'s [&'w str]) -> Option<Head<'s, 'w>>,
    pub types: Types,
}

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
        let heads: BTreeSet<usize> = skipped.flat_map(|other| outline.head_lines(other)).collect();
        for marker in markers {
            if marker.marked_line.is_none_or(|line| !heads.contains(&line)) {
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
                _ if line.contains(&"=") && line[0] != "def" => {
                    names.extend(tokens::until(line, &["=", "("]))
                }
                _ => {}
            }
        }
        names.retain(|name| is_word(name));
        names
    }

    /// Whether it has a literal with a plus, and with no letter or space.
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

    /// `None` if they lie too deep inside each other.
    fn read_definitions(
        &self,
        syntax: &Syntax,
        partners: &[usize],
        marked_lines: &BTreeSet<usize>,
    ) -> Option<Vec<Definition<'a>>> {
        let in_a_branch = marks::lines_in_a_branch(self.text);
        let words = &self.words;
        let mut found: Vec<Definition> = Vec::new();
        let mut open: Vec<usize> = Vec::new();
        for at in (0..words.len()).filter(|&at| is_word(words[at])) {
            let before = &words[..at];
            let after = &words[at + 1..words.len().min(at + HEAD)];
            let is_a_test_block = ["describe", "it", "test"].contains(&words[at])
                && after.starts_with(&["(", LITERAL, ","]);
            let test_block = is_a_test_block.then(|| Head::of(Kind::Closure));
            let Some(head) = test_block
                .or_else(|| container(before, after))
                .or_else(|| (syntax.head)(before, after))
            else {
                continue;
            };
            let Some(kind) = kind_of(words[at], head.kind) else { continue };
            let head = Head { kind, ..head };
            while open.last().is_some_and(|&outer| found[outer].span.end <= at) {
                open.pop();
            }
            // C#'s namespace that ends in a semicolon holds the rest of the file. Anywhere but at the
            // top, or in another language, those words are about a variable called `namespace`.
            let end = if kind != Kind::Namespace || !after.starts_with(&[";"]) {
                end_of(&self.tokens, partners, at, syntax.layout)
            } else if open.is_empty() && syntax.types == Types::BeforeName {
                words.len()
            } else {
                continue;
            };
            let span = start_of(&self.tokens, at, syntax.layout)..end;
            let (first, line) = (self.tokens[span.start], self.tokens[at].line);
            let outer = open.last().map(|&index| &found[index]);
            // What has nothing around it is indented only under a statement such as `if` or `try`.
            let is_conditional = match syntax.layout {
                Layout::Semicolons => in_a_branch[line - 1],
                _ if outer.is_some() => false,
                _ => first.indent > self.tokens[0].indent || words[..span.start].ends_with(&["{"]),
            };
            let mut new = self.definition(at, span, head, syntax.types);
            new.is_test |= is_a_test_block;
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

/// A keyword before brackets and a block reads like a function's head.
fn kind_of(name: &str, kind: Kind) -> Option<Kind> {
    match name {
        "function" | "func" | "async" if kind == Kind::Function => Some(Kind::Closure),
        "if" | "for" | "foreach" | "while" | "switch" | "catch" | "with" | "using"
        | "constexpr" => None,
        _ => Some(kind),
    }
}

fn container<'s, 'w>(before: &[&str], after: &[&str]) -> Option<Head<'s, 'w>> {
    let is_part =
        |word: &&&str| is_word(word) && **word != "namespace" || [".", ":"].contains(word);
    let (start, path) =
        before.split_at(before.len() - before.iter().rev().take(16).take_while(is_part).count());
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
