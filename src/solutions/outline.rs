//! Where a text defines its classes and functions, read from tokens without running anything.
//!
//! It gives lines, and evidence that a file need not be run. What can be called is for the
//! language to say.

use super::tokens::{self, LITERAL, Lexer, Token, is_word};
use std::ops::Range;

/// How far a head is read, which keeps the time linear on any text.
const HEAD: usize = 200;

/// The words of an annotation or an attribute that marks a test.
const TEST_MARKS: &str = "test Test ParameterizedTest RepeatedTest Before After BeforeEach \
    AfterEach BeforeAll AfterAll BeforeClass Fact Theory TestMethod TestCase fixture";

#[derive(Clone, Copy)]
pub struct Syntax {
    pub lexer: Lexer,
    pub layout: Layout,
    /// Whether a word names what is being defined, given the words before it and those after it.
    pub head: for<'a, 'w> fn(&[&str], &'a [&'w str]) -> Option<Head<'a, 'w>>,
    /// Whether a function with these parameters could be called with just a string.
    pub takes_board: fn(&[&str]) -> bool,
}

/// What ends a statement.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Semicolons,
    Lines,
    /// As `Lines`, and indentation stands for braces.
    Indentation,
}

#[derive(Clone, Copy)]
pub enum Head<'a, 'w> {
    /// With its parameters.
    Function(&'a [&'w str]),
    /// A name that is given a value, which may be a function.
    Binding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Class,
    /// A namespace or the like, which may be opened many times.
    Scope,
    Function,
    Binding,
}

#[derive(Clone, Debug)]
pub struct Definition<'a> {
    pub kind: Kind,
    pub name: &'a str,
    /// The names of the definitions around it, joined by dots.
    pub owner: String,
    pub line: usize,
    /// Its tokens, from its annotations to its end.
    pub span: Range<usize>,
    pub parameters: Vec<&'a str>,
    pub takes_board: bool,
    pub is_test: bool,
    /// Whether it is inside a function.
    pub is_local: bool,
}

pub struct Outline<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    pub definitions: Vec<Definition<'a>>,
    /// Whether a string or a comment runs on to the end, and may hide definitions.
    pub is_unclosed: bool,
    /// Whether it has a literal such as `"++"` or `'-'`, as nearly every solution must.
    pub spells_cells: bool,
}

impl<'a> Outline<'a> {
    pub fn new(text: &'a str, syntax: &Syntax) -> Self {
        let (tokens, is_unclosed) = tokens::split(text, &syntax.lexer);
        let is_cells = |token: &Token| {
            let literal = &text[token.start..token.end];
            let is_plain = |c: char| !c.is_alphabetic() && c != ' ';
            token.text == LITERAL && literal.contains(['+', '-']) && literal.chars().all(is_plain)
        };
        let spells_cells = tokens.iter().any(is_cells);
        Self { text, definitions: definitions(&tokens, syntax), tokens, is_unclosed, spells_cells }
    }

    /// The functions, and the names that may hold one.
    pub fn callables(&self) -> impl DoubleEndedIterator<Item = &Definition<'a>> {
        let is_callable = |definition: &&Definition| match definition.kind {
            Kind::Function => true,
            Kind::Binding => !definition.is_local,
            Kind::Class | Kind::Scope => false,
        };
        self.definitions.iter().filter(is_callable)
    }

    /// The functions of another name that use `name`, apart from tests and demos.
    pub fn callers(&self, name: &str) -> impl Iterator<Item = &Definition<'a>> {
        self.callables().filter(move |caller| {
            caller.kind == Kind::Function
                && caller.name != name
                && !caller.is_local
                && !caller.is_demo()
                && self.tokens[caller.span.clone()].iter().any(|token| token.text == name)
        })
    }

    pub fn bytes(&self, definition: &Definition) -> Range<usize> {
        self.tokens[definition.span.start].start..self.tokens[definition.span.end - 1].end
    }
}

impl Definition<'_> {
    /// Whether it is there to try other functions out.
    pub fn is_demo(&self) -> bool {
        let name = self.name.to_ascii_lowercase();
        let starts =
            ["main", "test", "check", "verify", "assert", "demo", "print", "show", "bench"];
        let takes_nothing =
            matches!(self.parameters[..], [] | ["self"]) && self.kind == Kind::Function;
        self.is_test
            || takes_nothing
            || name == "run"
            || name.starts_with("run_")
            || starts.iter().any(|start| name.starts_with(start))
    }
}

fn definitions<'a>(tokens: &[Token<'a>], syntax: &Syntax) -> Vec<Definition<'a>> {
    let (words, partners) = (tokens::words(tokens), partners(tokens));
    let (mut found, mut open) = (Vec::<Definition>::new(), Vec::<usize>::new());
    for at in (0..words.len()).filter(|&at| is_word(words[at])) {
        let (before, after) = (&words[..at], &words[at + 1..words.len().min(at + HEAD)]);
        let (kind, parameters) = match (container(before, after), (syntax.head)(before, after)) {
            (Some(kind), _) => (kind, Vec::new()),
            (_, Some(Head::Binding)) => (Kind::Binding, Vec::new()),
            (_, Some(Head::Function(parameters))) => (Kind::Function, parameters.to_vec()),
            (None, None) => continue,
        };
        while open.last().is_some_and(|&outer| found[outer].span.end <= at) {
            open.pop();
        }
        let outer = open.last().map(|&outer| &found[outer]);
        let start = start_of(tokens, at, syntax.layout);
        let is_marked = words[start..at].iter().any(|word| matches!(*word, "@" | "["))
            && words[start..at].iter().any(|word| TEST_MARKS.split(' ').any(|mark| mark == *word));
        let definition = Definition {
            kind,
            name: words[at],
            owner: match outer {
                Some(outer) if outer.owner.is_empty() => outer.name.into(),
                Some(outer) => format!("{}.{}", outer.owner, outer.name),
                None => String::new(),
            },
            line: tokens[at].line,
            span: start..end_of(tokens, &partners, at, syntax.layout),
            takes_board: kind == Kind::Binding || (syntax.takes_board)(&parameters),
            parameters,
            is_test: is_marked
                || ["Test", "test_", "TEST"].iter().any(|start| words[at].starts_with(start))
                    && kind == Kind::Function
                || outer.is_some_and(|outer| outer.is_test),
            is_local: outer.is_some_and(|outer| outer.is_local || outer.kind == Kind::Function),
        };
        // Deeper nesting is only ever met in generated text.
        if open.len() < 16 {
            open.push(found.len());
        }
        found.push(definition);
    }
    found
}

fn container(before: &[&str], after: &[&str]) -> Option<Kind> {
    match (*before.last()?, *after.first()?) {
        (
            "class" | "struct" | "object" | "interface",
            "{" | ":" | "(" | "<" | "extends" | "implements" | "final",
        ) => Some(Kind::Class),
        ("impl" | "for" | "mod" | "namespace", "{") => Some(Kind::Scope),
        _ => None,
    }
}

/// For an opening bracket the index of its partner, and for any other token its own.
fn partners(tokens: &[Token]) -> Vec<usize> {
    let (mut partners, mut open): (Vec<_>, _) = ((0..tokens.len()).collect(), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        if matches!(token.text, "(" | "[" | "{") {
            open.push(at);
        } else if matches!(token.text, ")" | "]" | "}")
            && let Some(opener) = open.pop()
        {
            partners[opener] = at;
        }
    }
    partners
}

/// The first token of the definition whose name is at `name`.
fn start_of(tokens: &[Token], name: usize, layout: Layout) -> usize {
    let is_annotated = |at: usize| {
        let mut earlier = tokens[..at].iter().rev().take(HEAD);
        earlier.find(|token| token.starts_line).is_some_and(|token| token.text == "@")
    };
    let is_start = |&at: &usize| match &tokens[..at] {
        [] => true,
        [.., access, colon]
            if colon.text == ":" && ["public", "private", "protected"].contains(&access.text) =>
        {
            true
        }
        [.., last] if matches!(last.text, ";" | "{" | "}") => true,
        _ => layout != Layout::Semicolons && tokens[at].starts_line && !is_annotated(at),
    };
    (0..=name).rev().take(HEAD).find(is_start).unwrap_or(name)
}

/// The index after its last token.
fn end_of(tokens: &[Token], partners: &[usize], name: usize, layout: Layout) -> usize {
    let has_braces = layout != Layout::Indentation;
    let mut at = name + 1;
    for steps in 0.. {
        let Some(token) = tokens.get(at) else { break };
        let is_next_statement = layout != Layout::Semicolons
            && token.starts_line
            && token.indent <= tokens[name].indent;
        match token.text {
            "{" if has_braces => {
                let end = partners[at] + 1;
                return end + usize::from(tokens.get(end).is_some_and(|next| next.text == ";"));
            }
            ";" if has_braces => return at + 1,
            ")" | "]" | "}" => break,
            _ if is_next_statement || steps > if has_braces { HEAD } else { 50 * HEAD } => break,
            _ => at = partners[at] + 1,
        }
    }
    at
}

/// Whether an expression is surely no function. `None` and `null` may hold a place for one.
pub fn is_plain_value(words: &[&str]) -> bool {
    let is_whole = |rest: &[&str]| !matches!(rest, ["." | "[", ..]);
    match words {
        ["True" | "False" | "true" | "false" | "not" | "!", ..] => true,
        ["[" | "{", ..] => is_whole(tokens::group(words).1),
        [LITERAL, rest @ ..] => is_whole(rest),
        _ => words.first().is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit())),
    }
}

/// The head of a function as C and Java write it: a type, the name, parameters and a body.
pub fn typed_head<'a, 'w>(before: &[&str], after: &'a [&'w str]) -> Option<Head<'a, 'w>> {
    let last = *before.last()?;
    let is_keyword = ["return", "new", "else", "await", "throw"].contains(&last);
    let has_type = is_word(last) && !is_keyword || [">", "*", "&", "]", ":"].contains(&last);
    let (parameters, rest) = tokens::group(after);
    let has_body = match rest {
        [] | ["{", ..] | ["-" | "=", ">", ..] => true,
        // Such as `const` or `throws`.
        [word, ..] => {
            is_word(word) && rest.get(tokens::until(rest, &["{", ";"]).len()) == Some(&"{")
        }
    };
    (has_type && after.starts_with(&["("]) && has_body).then_some(Head::Function(parameters))
}

/// The parameters, split at the commas that are outside brackets.
pub fn each_parameter<'a, 'w>(parameters: &'a [&'w str]) -> Vec<&'a [&'w str]> {
    let mut depth = 0;
    let is_separator = |word: &&str| {
        depth += i32::from(matches!(*word, "(" | "[" | "{" | "<"));
        depth -= i32::from(matches!(*word, ")" | "]" | "}" | ">"));
        *word == "," && depth <= 0
    };
    parameters.split(is_separator).filter(|parameter| !parameter.is_empty()).collect()
}

/// The first parameter, if every other has a default.
pub fn only_needed<'a, 'w>(parameters: &[&'a [&'w str]]) -> Option<&'a [&'w str]> {
    let (first, others) = parameters.split_first()?;
    let is_optional = |other: &&[&str]| {
        other.iter().any(|word| matches!(*word, "=" | "?")) || matches!(other[0], "*" | "." | "/")
    };
    others.iter().all(is_optional).then_some(first)
}
