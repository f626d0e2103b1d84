//! TypeScript: its types are removed, not checked, and the rest is JavaScript.

use super::javascript::{self, NODE};
use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::build::tool::Tool;
use crate::solutions::build::toolchain::Toolchain;
use crate::solutions::read::languages::Language;
use crate::solutions::read::tokens::{self, LITERAL};

const ESBUILD: Tool = Tool { variable: "ESBUILD", names: &["esbuild"], install: "esbuild" };

pub const TOOLCHAIN: Toolchain = Toolchain {
    build: |dir, _, _| javascript::build(dir, &without_types(dir)?),
    ..javascript::TOOLCHAIN
};

/// esbuild knows all of TypeScript. Without it, Node.js 22.13 and later serve a file that has no
/// enum and no decorator, and imports no neighbour.
fn without_types(dir: &BuildDir) -> Result<String, String> {
    NODE.find()?;
    let bundled = with_absolute_imports(dir);
    let solution = dir.write_solution(bundled.as_deref().unwrap_or(dir.source.text))?;
    let esbuild =
        ESBUILD.with([&solution, "--sourcemap=inline", "--target=node18", "--log-level=error"]);
    let words =
        tokens::words(&tokens::split(dir.source.text, &Language::TypeScript.syntax().lexer).0);
    let missing = match esbuild {
        Ok(mut argv) => {
            let bundle = ["--bundle", "--format=esm", "--platform=node", "--tree-shaking=false"];
            argv.extend(bundle.iter().filter(|_| bundled.is_some()).map(Into::into));
            return dir.build(argv);
        }
        Err(missing) if bundled.is_some() || words.contains(&"@") || words.contains(&"enum") => {
            return Err(format!("its imports, decorators or enums need esbuild, and {missing}"));
        }
        Err(missing) => missing,
    };
    dir.write("strip.cjs", include_str!("strip.cjs"))?;
    let code = dir.build(NODE.with(["--no-warnings", "strip.cjs", &solution])?)?;
    if code.is_empty() {
        Err(format!("{missing}, or use Node.js 22.13 or later"))
    } else {
        Ok(code)
    }
}

/// `None` if the file imports no neighbour. One that does needs them bundled with it.
fn with_absolute_imports(dir: &BuildDir) -> Option<String> {
    let mut text = dir.source.text.to_owned();
    for pair in
        tokens::split(dir.source.text, &Language::TypeScript.syntax().lexer).0.windows(2).rev()
    {
        let keyword = pair[0].text;
        let path = pair[1].start..pair[1].end;
        let name = dir.source.text[path.clone()].trim_matches(['"', '\'']);
        if matches!(keyword, "from" | "import") && pair[1].text == LITERAL && name.starts_with('.')
        {
            let absolute = serde_json::Value::from(dir.home().join(name).to_string_lossy());
            text.replace_range(path, &absolute.to_string());
        }
    }
    (text != dir.source.text).then_some(text)
}
