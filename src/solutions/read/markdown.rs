//! The code blocks of a Markdown page.

use super::skips::SKIP;
use super::tokens::Token;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use regex::Regex;
use std::collections::HashSet;
use std::sync::LazyLock;

/// How many indented blocks, or blocks of HTML, may lie around a fence.
const MOST_NESTING: usize = 4;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Block {
    /// The first word after the fence, in lower case. Empty if there is none.
    pub label: String,
    /// The line of the page on which the code starts.
    pub line: usize,
    pub code: String,
    /// Whether a comment of the page, just above it, leaves it out.
    pub is_skipped: bool,
}

/// Raw HTML is a block without a label too, since code may be kept in it.
pub fn blocks(page: &str) -> Vec<Block> {
    // What is pasted from a web page has no-break spaces, which no fence and no compiler takes.
    let page = with_fences(&page.replace('\u{a0}', " "));
    let lines: Vec<&str> = page.lines().collect();
    let mut blocks = blocks_from(&page, 1, MOST_NESTING);
    for block in &mut blocks {
        // Lines count from 1, and the fence is on the one before the code.
        let above_the_fence = lines.iter().take(block.line.saturating_sub(2));
        let nearest = above_the_fence.rev().find(|line| !line.trim().is_empty());
        block.is_skipped = nearest.is_some_and(|line| is_a_marker(line));
    }
    blocks
}

fn is_a_marker(line: &str) -> bool {
    line.contains("<!--") && SKIP.is_match(line)
}

/// The lines of the markers that stand above no block. One between backticks is only quoted.
pub fn stray_markers(page: &str, blocks: &[Block]) -> Vec<usize> {
    let fences: HashSet<usize> =
        blocks.iter().filter(|block| block.is_skipped).map(|block| block.line - 1).collect();
    let mut lines = page.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()).peekable();
    let mut strays = Vec::new();
    while let Some((line, number)) = lines.next() {
        let is_above_a_block = lines.peek().is_some_and(|(_, next)| fences.contains(next));
        if is_a_marker(line) && !line.contains('`') && !is_above_a_block {
            strays.push(number);
        }
    }
    strays
}

/// The page with a fence in place of each tag of Jekyll, Hugo or Hexo that has a line to itself, such
/// as `{% highlight java %}` and `{{< /highlight >}}`. No line moves.
fn with_fences(page: &str) -> String {
    static TAG: LazyLock<Regex> = LazyLock::new(|| {
        let start = r"(?m)^(?<indent>[ \t]*)\{[%{][-<% ]*";
        let end = r"(?:/|end) *(?:highlight|codeblock|code)(?-u:\b)";
        let language = r#"(?:highlight +"?|code(?:block)?(?-u:\b)(?:.*lang(?:uage)?[:=]"?|))(?<label>[[:word:]+#]*)"#;
        Regex::new(&format!(r"{start}(?:{end}|{language}).*\}}[ \t]*$"))
            .expect("the pattern is valid")
    });
    // A tag of HTML just above a fence would take the code in, as far as its first blank line.
    static ABOVE_A_FENCE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^[ \t]*</?[a-z].*\n(?<fence>[ \t]*(?:```|~~~))").expect("it is valid")
    });
    let fenced = TAG.replace_all(page, "$indent```$label");
    ABOVE_A_FENCE.replace_all(&fenced, "\n$fence").into()
}

/// A fence may lie in an indented block, as in a tab of MkDocs, or in HTML: up to `depth` deep.
fn blocks_from(text: &str, first_line: usize, depth: usize) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut open: Option<Block> = None;
    let mut is_fenced = false;
    let line_starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at + 1).collect();
    for (event, bytes) in Parser::new(text).into_offset_iter() {
        let line = first_line + line_starts.partition_point(|&start| start <= bytes.start);
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                open = Some(Block { label: label_of(&info), line: line + 1, ..Block::default() });
                is_fenced = true;
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented) | Tag::HtmlBlock) => {
                open = Some(Block { line, ..Block::default() });
                is_fenced = false;
            }
            Event::Text(text) | Event::Html(text) => {
                if let Some(block) = &mut open {
                    block.code += &text;
                }
            }
            Event::End(TagEnd::CodeBlock | TagEnd::HtmlBlock) => {
                let Some(block) = open.take() else { continue };
                match block.code.lines().position(is_fence) {
                    Some(start) if !is_fenced && depth > 0 => {
                        // Without the tags of HTML, whose block would hold the fence again.
                        let inner: String = block.code.split_inclusive('\n').skip(start).collect();
                        blocks.extend(blocks_from(&inner, block.line + start, depth - 1));
                    }
                    _ => blocks.push(block),
                }
            }
            _ => {}
        }
    }
    blocks
}

/// `c++`, if what follows the fence is `C++ title="Solution"` or `{.c++}`.
fn label_of(info: &str) -> String {
    let mut words = info.split(|c: char| !c.is_alphanumeric() && !"+#".contains(c));
    words.find(|word| !word.is_empty()).unwrap_or("").to_lowercase()
}

fn is_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence))
}

/// Whether a source file is really a page: it has a fence outside its comments and strings.
pub fn is_page(text: &str, tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.starts_line && is_fence(&text[token.start..]))
}
