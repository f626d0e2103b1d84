//! TypeScript: its types are removed, not checked, and the rest is JavaScript.

use super::javascript::{self, NODE};
use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::build::tool::{Argv, Tool, paths_in};
use crate::solutions::build::toolchain::{Call, Toolchain};
use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::{Definition, Outline};
use crate::solutions::read::tokens::{self, LITERAL};
use serde_json::json;
use std::env;
use std::ops::Range;

const ESBUILD: Tool = Tool { variable: "ESBUILD", names: &["esbuild"], install: "esbuild" };

const SETTINGS: &str = "tsconfig.json";

pub const TOOLCHAIN: Toolchain = Toolchain {
    build: |dir, outline, calls| {
        javascript::build(dir, outline, calls, &without_types(dir, outline, calls)?)
    },
    ..javascript::TOOLCHAIN
};

const BUNDLE: [&str; 4] = ["--bundle", "--format=esm", "--platform=node", "--tree-shaking=false"];

/// What only works in a package's own place, and so not in a bundle.
const OWN_PLACE: [&str; 3] = ["__dirname", "__filename", "import.meta"];

/// esbuild knows all of TypeScript. Without it, Node.js 22.13 and later serve a file that has no
/// enum, decorator or parameter property, and imports no neighbour.
fn without_types(dir: &BuildDir, outline: &Outline, calls: &[Call]) -> Result<String, String> {
    NODE.find()?;
    let has_neighbours = imports(dir.source.text).iter().any(|(_, name)| name.starts_with('.'));
    let needs_esbuild =
        has_neighbours || outline.words.iter().any(|word| ["@", "enum"].contains(word));
    match ESBUILD.find() {
        Ok(argv) => Esbuild::new(dir, argv)?.build(outline, calls, has_neighbours),
        Err(missing) if needs_esbuild => {
            Err(format!("its imports, decorators or enums need esbuild, and {missing}"))
        }
        Err(missing) => with_node_alone(dir, &missing),
    }
}

/// `missing` says that there is no esbuild.
fn with_node_alone(dir: &BuildDir, missing: &str) -> Result<String, String> {
    let solution = dir.write_solution(dir.source.text)?;
    dir.write("strip.cjs", include_str!("strip.cjs"))?;
    let code =
        dir.build(NODE.with(["--no-warnings", "strip.cjs", &solution])?).map_err(|error| {
            format!("{error}\nNode.js knows only a part of TypeScript, and {missing}")
        })?;
    if code.is_empty() {
        return Err(format!("{missing}, or use Node.js 22.13 or later"));
    }
    if dir.nearest(&[SETTINGS]).is_some() {
        dir.warn(&format!("{SETTINGS} is not read, since {missing}"));
    }
    Ok(code)
}

struct Esbuild<'a> {
    dir: &'a BuildDir<'a>,
    argv: Argv,
    has_settings: bool,
}

impl<'a> Esbuild<'a> {
    /// The copy in the scratch folder gets settings that extend the user's, for esbuild to read.
    fn new(dir: &'a BuildDir, argv: Argv) -> Result<Self, String> {
        let settings = dir.nearest(&[SETTINGS]);
        if let Some(path) = &settings {
            dir.write(SETTINGS, &json!({ "extends": path.to_string_lossy() }).to_string())?;
        }
        Ok(Self { dir, argv, has_settings: settings.is_some() })
    }

    /// Where there are settings, only esbuild can tell whether an import names a neighbour.
    fn build(
        &self,
        outline: &Outline,
        calls: &[Call],
        has_neighbours: bool,
    ) -> Result<String, String> {
        let may_have_aliases = self.has_settings && !imports(self.dir.source.text).is_empty();
        if !has_neighbours && !may_have_aliases {
            return self.run(self.dir.source.text, &[]);
        }
        let text = with_absolute_imports(self.dir);
        let with_names = javascript::with_first_statement(&text, &names(outline, calls));
        // If that fails, the text is built without our statement, so that the error does not quote it.
        self.bundle(&with_names).or_else(|error| self.bundle(&text).and(Err(error)))
    }

    /// Packages are best left outside, where the driver finds them from the user's folder. But
    /// esbuild before 0.19 then takes for a package what `paths` or `baseUrl` would have found. So
    /// where there are settings, they are bundled too if they can be.
    fn bundle(&self, text: &str) -> Result<String, String> {
        let without_packages = [&BUNDLE[..], &["--packages=external"]].concat();
        if !self.has_settings {
            return self.run(text, &without_packages);
        }
        match self.run(text, &BUNDLE) {
            Ok(code) if !needs_its_own_place(&code) => Ok(code),
            Ok(_) | Err(_) => self.run(text, &without_packages),
        }
    }

    fn run(&self, text: &str, more: &[&str]) -> Result<String, String> {
        let solution = self.dir.write_solution(text)?;
        let args = [&solution, "--sourcemap=inline", "--target=node18", "--log-level=error"];
        let mut argv = self.argv.clone();
        argv.extend(args.iter().chain(more).map(Into::into));
        // The copy is to see the packages that the user's file sees.
        let home = self.dir.home();
        let above = home.ancestors().map(|folder| folder.join("node_modules"));
        let folders = env::join_paths(above.chain(paths_in("NODE_PATH"))).unwrap_or_default();
        self.dir.build_with(argv, &vec![("NODE_PATH", folders)])
    }
}

/// Whether a bundle has a package that looks for files of its own. esbuild heads each part with its path.
fn needs_its_own_place(bundle: &str) -> bool {
    let has_a_package =
        bundle.lines().any(|line| line.starts_with("// ") && line.contains("node_modules/"));
    has_a_package && OWN_PLACE.iter().any(|name| bundle.contains(name))
}

/// A statement that lists the file's variables under their own names. A bundle has one scope, so
/// esbuild renames those that a neighbour has too.
fn names(outline: &Outline, calls: &[Call]) -> String {
    let is_variable = |definition: &&Definition| {
        let is_declared = matches!(
            outline.words[..definition.name_at],
            [.., "const" | "let" | "var" | "function" | "*" | "class" | "namespace"]
        );
        let is_called = calls.iter().any(|(function, _)| function.span == definition.span);
        definition.owner.is_empty() && (is_declared || is_called && definition.name != "default")
    };
    let variables = outline.definitions.iter().filter(is_variable);
    let fields: String =
        variables.map(|variable| format!("{0}: () => {0},", variable.name)).collect();
    format!(";globalThis.flipGameNames = {{{fields}}};")
}

/// The name in each `import` or `from`, with the bytes of its literal.
fn imports(text: &str) -> Vec<(Range<usize>, &str)> {
    let (tokens, _) = tokens::split(text, &Language::TypeScript.syntax().lexer);
    let pairs = tokens.windows(2);
    let imports =
        pairs.filter(|pair| matches!([pair[0].text, pair[1].text], ["from" | "import", LITERAL]));
    let literals = imports.map(|pair| pair[1].start..pair[1].end);
    literals.map(|literal| (literal.clone(), text[literal].trim_matches(['"', '\'']))).collect()
}

/// The text of a copy that imports the neighbours of the user's file.
fn with_absolute_imports(dir: &BuildDir) -> String {
    let mut text = dir.source.text.to_owned();
    for (literal, name) in imports(dir.source.text).into_iter().rev() {
        if name.starts_with('.') {
            text.replace_range(
                literal,
                &json!(dir.home().join(name).to_string_lossy()).to_string(),
            );
        }
    }
    text
}
