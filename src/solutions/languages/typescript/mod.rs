//! TypeScript: its types are removed, not checked, and the rest is JavaScript.

use super::javascript::{self, NODE};
use crate::solutions::build_dir::BuildDir;
use crate::solutions::language::Language;
use crate::solutions::tokens::{self, LITERAL};
use crate::solutions::tool::Tool;

const ESBUILD: Tool =
    Tool { variable: "ESBUILD", names: &["esbuild"], install: "esbuild or Node.js 22.13 or later" };

pub const LANGUAGE: Language = Language {
    extensions: &["ts", "mts", "cts"],
    labels: &["typescript"],
    build: |dir, _, _| javascript::build(dir, &without_types(dir)?),
    ..javascript::LANGUAGE
};

/// Node's own stripping comes first. esbuild serves an older Node, enums, which Node refuses,
/// and imports.
fn without_types(dir: &BuildDir) -> Result<String, String> {
    if let Some(text) = with_absolute_imports(dir) {
        let solution = dir.write_solution(&text)?;
        let bundle = ["--bundle", "--format=esm", "--platform=node", "--tree-shaking=false"];
        let mut argv = ESBUILD.with([
            &solution,
            "--sourcemap=inline",
            "--target=node18",
            "--log-level=error",
        ])?;
        argv.extend(bundle.map(Into::into));
        return dir.build(argv);
    }
    let solution = dir.write_solution(dir.source.text)?;
    dir.write("strip.cjs", include_str!("strip.cjs"))?;
    let by_node = dir.build(NODE.with(["--no-warnings", "strip.cjs", &solution])?);
    let esbuild =
        ESBUILD.with([&solution, "--sourcemap=inline", "--target=node18", "--log-level=error"]);
    match (by_node, esbuild) {
        (Ok(code), _) if !code.is_empty() => Ok(code),
        (Err(error), Err(_)) => Err(error),
        (_, esbuild) => dir.build(esbuild?),
    }
}

/// `None` if the file imports no neighbour. One that does needs them bundled with it.
fn with_absolute_imports(dir: &BuildDir) -> Option<String> {
    let mut text = dir.source.text.to_owned();
    for pair in tokens::split(dir.source.text, &LANGUAGE.syntax.lexer).0.windows(2).rev() {
        let (keyword, path) = (pair[0].text, pair[1].start..pair[1].end);
        let name = dir.source.text[path.clone()].trim_matches(['"', '\'']);
        if matches!(keyword, "from" | "import") && pair[1].text == LITERAL && name.starts_with('.')
        {
            let absolute = serde_json::Value::from(dir.home().join(name).to_string_lossy());
            text.replace_range(path, &absolute.to_string());
        }
    }
    (text != dir.source.text).then_some(text)
}
