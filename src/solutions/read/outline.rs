//! Where a text defines its classes and functions, read from tokens without running anything.
//!
//! It proposes what can be called. The toolchain has the last word.

use super::names;
use super::signature::{self, Gives, Takes, Types};
pub use super::spans::Layout;
use super::spans::{HEAD, end_of, partners, start_of};
use super::tokens::{self, LITERAL, Lexer, Token, is_word};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Class,
    /// A namespace or the like, which may be opened many times.
    Namespace,
    /// A function without a name.
    Closure,
    Function,
    /// A name that is given a value, which may be a function.
    Binding,
}

#[derive(Clone, Debug)]
pub struct Definition<'a> {
    pub kind: Kind,
    pub name: &'a str,
    /// The names of the definitions around it, joined by dots.
    pub owner: String,
    pub line: usize,
    /// Its tokens, from its annotations to its end, and that of its name.
    pub span: Range<usize>,
    pub name_at: usize,
    pub parameters: Vec<&'a str>,
    pub takes: Takes,
    pub gives: Gives,
    pub has_body: bool,
    pub is_test: bool,
    pub is_private: bool,
    /// Whether it is a binding of which neither the name nor the value suggests a function.
    pub is_plain: bool,
    pub is_in_a_closure: bool,
    /// The index of the outermost named function around it.
    pub outermost_function: Option<usize>,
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
    /// Whether it has a literal such as `"++"` or `'-'`, as nearly every solution must.
    pub spells_cells: bool,
}

impl<'a> Outline<'a> {
    pub fn new(text: &'a str, first_line: usize, syntax: &Syntax) -> Self {
        let (tokens, is_unclosed) = tokens::split(text, &syntax.lexer);
        let words = tokens::words(&tokens);
        let definitions = Vec::new();
        let mut outline =
            Self { text, first_line, tokens, words, definitions, is_unclosed, spells_cells: false };
        let all = &(0..outline.tokens.len());
        // 43 is the code of a plus.
        outline.spells_cells = outline.spells(all, "+")
            || outline.spells(all, "-")
            || outline
                .words
                .windows(2)
                .any(|pair| matches!(pair, ["(" | "=", "43" | "0x2b" | "0x2B"]));
        outline.definitions = outline.read_definitions(syntax);
        outline
    }

    /// Whether these tokens have a literal with `cells`, and with no word in it.
    pub fn spells(&self, span: &Range<usize>, cells: &str) -> bool {
        let literals = self.tokens[span.clone()].iter().filter(|token| token.text == LITERAL);
        literals.map(|token| &self.text[token.start..token.end]).any(|literal| {
            literal.contains(cells) && !literal.contains(|c: char| c.is_alphabetic() || c == ' ')
        })
    }

    /// The functions, and the names that may hold one, each with its index.
    pub fn callables(&self) -> impl Iterator<Item = (usize, &Definition<'a>)> {
        self.definitions.iter().enumerate().filter(|(_, own)| own.is_callable())
    }

    pub fn bytes(&self, definition: &Definition) -> Range<usize> {
        self.tokens[definition.span.start].start..self.tokens[definition.span.end - 1].end
    }

    fn read_definitions(&self, syntax: &Syntax) -> Vec<Definition<'a>> {
        let words = &self.words;
        let partners = partners(&self.tokens);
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
            let holds_the_rest = head.kind == Kind::Namespace && after.starts_with(&[";"]);
            let end = end_of(&self.tokens, &partners, at, syntax.layout);
            let span = start_of(&self.tokens, at, syntax.layout)..if holds_the_rest {
                words.len()
            } else {
                end
            };
            let mut own = self.definition(at, span, &head, syntax.types);
            let around = || open.iter().map(|&index| &found[index]);
            let owners = around().rfind(|outer| outer.kind != Kind::Closure).map(Definition::label);
            let owners =
                owners.into_iter().chain(Some(head.qualifier).filter(|own| !own.is_empty()));
            own.owner = owners.collect::<Vec<_>>().join(".");
            own.is_test |= is_a_test_block || around().any(|outer| outer.is_test);
            own.is_in_a_closure = around().any(|outer| outer.kind == Kind::Closure);
            own.outermost_function =
                open.iter().copied().find(|&index| found[index].kind == Kind::Function);
            own.has_body |= ["", "Solution"].contains(&own.owner.as_str());
            if own.is_constructor() || own.name.starts_with("__") && own.name.ends_with("__") {
                own.gives = Gives::NoAnswer;
            }
            let has_lambda =
                |pair: &[&str]| matches!(pair, ["lambda" | "function", _] | ["=" | "-", ">"]);
            let holds_a_lambda = words[at..own.span.end].windows(2).any(has_lambda);
            own.is_plain =
                own.kind == Kind::Binding && !holds_a_lambda && names::likeness(own.name).is_none();
            // Deeper nesting is only ever met in generated text.
            if open.len() < 16 && own.kind != Kind::Binding {
                open.push(found.len());
            }
            found.push(own);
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
        let mut own = Definition {
            kind: head.kind,
            name: if name == "object" && marks.ends_with(&["companion"]) {
                "Companion"
            } else {
                name
            },
            owner: String::new(),
            line: self.first_line - 1 + self.tokens[at].line,
            parameters: head.parameters.to_vec(),
            takes: signature::takes(head.parameters, types),
            gives: signature::gives(head.returns, types),
            has_body: !has_mark("abstractmethod overload") && !is_a_placeholder(body),
            is_test: has_mark(TEST_MARKS)
                || head.kind == Kind::Function && names::is_test_name(name),
            is_private: head.is_private || marks.contains(&"private") || name.starts_with('_'),
            is_plain: false,
            is_in_a_closure: false,
            outermost_function: None,
            name_at: at,
            span,
        };
        let returns_a_value = body
            .windows(2)
            .any(|pair| matches!(pair, ["return" | "yield", next] if !matches!(*next, ";" | "}")));
        // One that prints its answer has not returned it, and is to be told so.
        let may_print_it = || self.spells(&own.span, "+") && !own.is_demo();
        match own.kind {
            Kind::Function if head.returns.is_empty() && !returns_a_value && !may_print_it() => {
                own.gives = Gives::NoAnswer;
            }
            Kind::Binding => own.takes = Takes::Maybe,
            _ => {}
        }
        own
    }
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

impl Definition<'_> {
    /// What `--entry` takes.
    pub fn label(&self) -> String {
        if self.owner.is_empty() {
            self.name.into()
        } else {
            format!("{}.{}", self.owner, self.name)
        }
    }

    pub fn is_callable(&self) -> bool {
        self.kind == Kind::Function || self.kind == Kind::Binding && !self.is_local()
    }

    /// Whether it is inside a named function, where nothing outside can call it.
    pub fn is_local(&self) -> bool {
        self.outermost_function.is_some()
    }

    pub fn is_constructor(&self) -> bool {
        ["__init__", "constructor", names::bare_name(&self.owner)].contains(&self.name)
    }

    pub fn may_take_a_board(&self) -> bool {
        matches!(self.takes, Takes::Board | Takes::Maybe)
    }

    /// Its parameters, much as they were written.
    pub fn parameter_list(&self) -> String {
        let mut list = self.parameters.join(" ");
        for (spaced, tight) in [
            (" ,", ","),
            (" : : ", "::"),
            (" :", ":"),
            (" < ", "<"),
            (" >", ">"),
            (" [ ", "["),
            (" ]", "]"),
        ] {
            list = list.replace(spaced, tight);
        }
        list
    }

    /// A guess at whether it is there to try other functions out.
    pub fn is_demo(&self) -> bool {
        let name = self.name.to_ascii_lowercase();
        let starts =
            ["main", "check", "verify", "assert", "demo", "print", "show", "bench", "run_"];
        let takes_nothing =
            matches!(self.parameters[..], [] | ["self"]) && self.kind == Kind::Function;
        self.is_test
            || takes_nothing
            || name == "run"
            || starts.iter().any(|start| name.starts_with(start))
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
