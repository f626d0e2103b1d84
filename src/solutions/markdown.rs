//! The code blocks of a Markdown page.

use super::tokens::Token;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

#[derive(Debug, PartialEq, Eq)]
pub struct Block {
    /// The first word after the fence, in lower case. Empty if there is none.
    pub label: String,
    /// The line of the page on which the code starts.
    pub line: usize,
    pub code: String,
}

impl Block {
    /// The code, below as many blank lines as give it the page's line numbers.
    pub fn in_place(&self) -> String {
        "\n".repeat(self.line - 1) + &self.code
    }
}

/// Raw HTML is a block without a label too, since code may be kept in it.
pub fn blocks(page: &str) -> Vec<Block> {
    let (mut blocks, mut open) = (Vec::new(), None::<Block>);
    let line_starts: Vec<usize> = page.match_indices('\n').map(|(at, _)| at + 1).collect();
    let parser = Parser::new_ext(page, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS);
    for (event, bytes) in parser.into_offset_iter() {
        let line = 1 + line_starts.partition_point(|&start| start <= bytes.start);
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                let mut words = info.split(|c: char| !c.is_alphanumeric() && !"+#".contains(c));
                let label = words.find(|word| !word.is_empty()).unwrap_or("").to_lowercase();
                open = Some(Block { label, line: line + 1, code: String::new() });
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented) | Tag::HtmlBlock) => {
                open = Some(Block { label: String::new(), line, code: String::new() });
            }
            Event::Text(text) | Event::Html(text) => {
                if let Some(block) = &mut open {
                    block.code += &text;
                }
            }
            Event::End(TagEnd::CodeBlock | TagEnd::HtmlBlock) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks
}

/// Whether a source file is really a page: it has a fence outside its comments and strings.
pub fn is_page(text: &str, tokens: &[Token]) -> bool {
    let is_fence =
        |token: &Token| ["```", "~~~"].iter().any(|fence| text[token.start..].starts_with(fence));
    tokens.iter().any(|token| token.starts_line && is_fence(token))
}
