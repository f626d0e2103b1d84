//! Where a text defines its classes and functions, read from tokens without running anything.
//!
//! It proposes what can be called. The toolchain has the last word.

use super::cells::Cells;
pub use super::definition::{Definition, Kind};
use super::names;
use super::signature::{self, Gives, Takes, Types};
pub use super::spans::Layout;
use super::spans::{HEAD, end_of, partners, start_of};
use super::tokens::{self, LITERAL, Lexer, Token, is_word};
use std::collections::HashSet;
use std::ops::Range;

/// The words of an annotation or an attribute that marks a test.
const TEST_MARKS: &str = "test Test ParameterizedTest RepeatedTest Before After BeforeEach \
    AfterEach BeforeAll AfterAll BeforeClass Fact Theory TestMethod TestCase fixture";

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
    /// The declared type of the result. [`INFERRED`] for a body that is one expression.
    pub returns: &'s [&'w str],
    /// The class or namespace that the head itself names, as in `Solution::canWin`.
    pub qualifier: String,
    pub is_private: bool,
}

pub const INFERRED: &[&str] = &["auto"];

impl<'s, 'w> Head<'s, 'w> {
    pub fn of(kind: Kind) -> Self {
        Self { kind, parameters: &[], returns: &[], qualifier: String::new(), is_private: false }
    }

    pub fn function(parameters: &'s [&'w str], returns: &'s [&'w str]) -> Self {
        Self { parameters, returns, ..Self::of(Kind::Function) }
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
    /// Whether a string or a comment runs on to the end, and may hide definitions.
    pub is_unclosed: bool,
    /// Whether every bracket has a partner.
    pub is_balanced: bool,
    pub cells: Cells,
}

impl<'a> Outline<'a> {
    pub fn new(text: &'a str, first_line: usize, syntax: &Syntax) -> Self {
        let (tokens, is_unclosed) = tokens::split(text, &syntax.lexer);
        let (partners, is_balanced) = partners(&tokens);
        let mut outline = Self {
            text,
            first_line,
            words: tokens.iter().map(|token| token.text).collect(),
            cells: Cells::of(text, &tokens),
            tokens,
            definitions: Vec::new(),
            is_unclosed,
            is_balanced,
        };
        outline.definitions = outline.read_definitions(syntax, &partners);
        outline
    }

    /// The functions, and the names that may hold one, each with its index.
    pub fn callables(&self) -> impl Iterator<Item = (usize, &Definition<'a>)> {
        self.definitions.iter().enumerate().filter(|(_, definition)| definition.is_callable())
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

    /// The names that are given a value with a cell in it, as in `PAIR = "++"`.
    pub fn names_of_cells(&self) -> HashSet<&'a str> {
        let mut names = HashSet::new();
        for line in self.tokens.chunk_by(|_, next| !next.starts_line) {
            let Some(equals) = line.iter().position(|token| token.text == "=") else { continue };
            if Cells::of(self.text, &line[equals..]).any() {
                let targets = line[..=equals]
                    .windows(2)
                    .filter(|pair| matches!(pair[1].text, "=" | "," | ":"));
                names.extend(targets.map(|pair| pair[0].text).filter(|name| is_word(name)));
            }
        }
        names
    }

    fn read_definitions(&self, syntax: &Syntax, partners: &[usize]) -> Vec<Definition<'a>> {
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
            // A namespace that ends in a semicolon holds the rest of the file.
            let end = if kind == Kind::Namespace && after.starts_with(&[";"]) {
                words.len()
            } else {
                end_of(&self.tokens, partners, at, syntax.layout)
            };
            let span = start_of(&self.tokens, at, syntax.layout)..end;
            let mut new = self.definition(at, span, &head, syntax.types);
            let around = || open.iter().map(|&index| &found[index]);
            let outer = around().rfind(|outer| outer.kind != Kind::Closure).map(Definition::label);
            let qualifier = Some(head.qualifier).filter(|name| !name.is_empty());
            new.owner = outer.into_iter().chain(qualifier).collect::<Vec<_>>().join(".");
            new.is_test |= is_a_test_block || around().any(|outer| outer.is_test);
            new.is_in_a_closure = around().any(|outer| outer.kind == Kind::Closure);
            new.outermost_function =
                open.iter().copied().find(|&index| found[index].kind == Kind::Function);
            // Deeper nesting is only ever met in generated text.
            if open.len() < 16 && kind != Kind::Binding {
                open.push(found.len());
            }
            found.push(new);
        }
        found
    }

    /// What can be said of a definition without those around it.
    fn definition(
        &self,
        at: usize,
        span: Range<usize>,
        head: &Head<'_, 'a>,
        types: Types,
    ) -> Definition<'a> {
        let marks = &self.words[span.start..at];
        let name = self.words[at];
        let body = &self.words[at..span.end];
        let has_mark = |known: &str| {
            marks.iter().any(|word| matches!(*word, "@" | "["))
                && known.split(' ').any(|mark| marks.contains(&mark))
        };
        let is_function = head.kind == Kind::Function;
        let is_companion = name == "object" && marks.ends_with(&["companion"]);
        let gives_nothing = is_function && head.returns.is_empty() && !returns_a_value(body);
        Definition {
            kind: head.kind,
            name: if is_companion { "Companion" } else { name },
            likeness: names::likeness(name),
            owner: String::new(),
            line: self.first_line - 1 + self.tokens[at].line,
            parameters: head.parameters.to_vec(),
            takes: if is_function {
                signature::takes(head.parameters, types)
            } else {
                Takes::Maybe
            },
            gives: if gives_nothing {
                Gives::Nothing
            } else {
                signature::gives(head.returns, types)
            },
            cells: Cells::of(self.text, &self.tokens[span.clone()]),
            has_body: !has_mark("abstractmethod overload") && !is_a_placeholder(body),
            is_test: has_mark(TEST_MARKS) || is_function && names::is_test_name(name),
            is_private: head.is_private || marks.contains(&"private") || name.starts_with('_'),
            is_in_a_closure: false,
            outermost_function: None,
            name_at: at,
            span,
        }
    }
}

fn returns_a_value(words: &[&str]) -> bool {
    words
        .windows(2)
        .any(|pair| matches!(pair, ["return" | "yield", next] if !matches!(*next, ";" | "}")))
}

/// Whether the body is only Python's `...`, or says that a subclass must give one.
fn is_a_placeholder(words: &[&str]) -> bool {
    let words = words.strip_suffix(&[")"]).map_or(words, |rest| {
        rest.strip_suffix(&["(", LITERAL]).or(rest.strip_suffix(&["("])).unwrap_or(words)
    });
    matches!(
        words,
        [.., ":" | LITERAL, ".", ".", "."] | [.., ":" | LITERAL, "raise", "NotImplementedError"]
    ) && !words.contains(&"return")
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
