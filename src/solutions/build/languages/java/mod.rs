//! Java. The driver calls the method by reflection.

use super::attempts::first_that_builds;
use super::calling::{for_each_call, signature};
use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::build::tool::{Argv, Tool, paths_in};
use crate::solutions::build::toolchain::{Call, Toolchain};
use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::{Definition, Kind, Outline};
use crate::solutions::read::signature::Types;
use crate::solutions::read::tokens::until;
use std::env::join_paths;
use std::iter::once;
use std::path::{Path, PathBuf};

const JAVAC: Tool = Tool { variable: "JAVAC", names: &["javac"], install: "a JDK (11 or later)" };
const JAVA: Tool = Tool { variable: "JAVA", names: &["java"], install: "a JDK (11 or later)" };

const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.regex.*; \
    import java.util.stream.*; import java.io.*; import java.math.*; ";

const OPTIONS: &str = "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC \
    -J-Duser.language=en -encoding UTF-8 -nowarn -proc:none -Xprefer:source -d classes Driver.java";

/// A compact source file, from Java 25 on, imports all of this by itself.
const MODULE: &str = "import module java.base; ";

/// Methods outside any class get the first of these whose name is free.
const BARE_CLASSES: [&str; 2] = [" class Solution { ", " class FlipGameFile { "];

pub const TOOLCHAIN: Toolchain = Toolchain {
    // Java names a class's file in the encoding of the locale.
    env: |_| {
        if cfg!(target_os = "linux") { vec![("LC_ALL", "C.UTF-8".into())] } else { Vec::new() }
    },
    additions: &[IMPORTS, MODULE, BARE_CLASSES[0], BARE_CLASSES[1]],
    build,
};

struct Attempt {
    /// What is added at the top of the file.
    imports: &'static str,
    /// Whether javac may take classes from the sources around the file.
    sees_neighbours: bool,
}

const AS_ON_LEETCODE: Attempt = Attempt { imports: IMPORTS, sees_neighbours: true };

/// Our imports hide no neighbour, but may make a name ambiguous.
const WITHOUT_OUR_IMPORTS: Attempt = Attempt { imports: "", sees_neighbours: true };

/// The file may mean the library's `Stack`, beside a stranger of that name.
const WITHOUT_NEIGHBOURS: Attempt = Attempt { imports: IMPORTS, sees_neighbours: false };

/// Only for methods outside any class.
const AS_A_COMPACT_FILE: Attempt = Attempt { imports: MODULE, sees_neighbours: true };

fn build(dir: &BuildDir, outline: &Outline, calls: &[Call]) -> Result<Argv, String> {
    let methods = for_each_call(calls, |function| {
        let class = class_name(dir, function);
        format!("{class}:{}", signature(outline, function, Types::BeforeName))
    });
    let mut attempts = vec![AS_ON_LEETCODE, WITHOUT_OUR_IMPORTS, WITHOUT_NEIGHBOURS];
    if has_bare_methods(outline) {
        attempts.push(AS_A_COMPACT_FILE);
    }
    first_that_builds(attempts, |attempt| {
        let solution = dir.write_solution(&adapted(dir.source.text, attempt.imports))?;
        // With no source path, javac finds sources on the class path, and takes no `module-info.java`.
        let mut paths = paths_in("CLASSPATH");
        if attempt.sees_neighbours {
            paths.insert(0, source_root(dir, &outline.words));
        }
        with_driver(dir, &[&solution], &paths, &methods)
    })
}

/// Compiles the driver with `args`, and gives the command that runs it. Both have one class path.
pub(super) fn with_driver(
    dir: &BuildDir,
    args: &[&str],
    paths: &[PathBuf],
    methods: &str,
) -> Result<Argv, String> {
    dir.write("Driver.java", include_str!("Driver.java"))?;
    let paths = [paths, resources(dir).as_slice()].concat();
    // A folder with the separator in its name cannot be on a class path.
    let paths = paths.iter().map(PathBuf::as_path).filter(|path| join_paths([path]).is_ok());
    let paths = join_paths(once(Path::new("classes")).chain(paths)).unwrap_or_default();
    let paths = ["-cp", &paths.to_string_lossy()];
    dir.build(jdk(&JAVAC, &[&OPTIONS.split(' ').collect::<Vec<_>>(), args, &paths].concat())?)?;
    // Left to itself the JVM sizes its heap by the host, and could pass the limit on garbage alone.
    let heap = format!("-Xmx{}m", (dir.limits.memory >> 20).clamp(64, 32 << 10) * 3 / 4);
    let options = [&heap, "-Xms32m", "-Xss64m", "-XX:-UsePerfData", "-XX:+UseSerialGC"];
    jdk(&JAVA, &[&options[..], &paths, &["flipgamedriver.Driver", methods]].concat())
}

/// Maven and Gradle put `src/main/resources` on the class path of `src/main/java`.
fn resources(dir: &BuildDir) -> Option<PathBuf> {
    let home = dir.home();
    let roots =
        home.ancestors().filter(|folder| folder.ends_with("java") || folder.ends_with("kotlin"));
    roots.map(|root| root.with_file_name("resources")).find(|folder| folder.is_dir())
}

fn has_bare_methods(outline: &Outline) -> bool {
    outline
        .definitions
        .iter()
        .any(|method| method.kind == Kind::Function && method.owner.is_empty())
}

/// The head of the class that goes around methods outside any class, if there are such.
fn bare_class(outline: &Outline) -> Option<&'static str> {
    let has_solution = outline.definitions.iter().any(|class| class.name == "Solution");
    has_bare_methods(outline).then_some(BARE_CLASSES[usize::from(has_solution)])
}

/// The words of the package's name, with its dots.
fn package<'a>(words: &'a [&'a str]) -> &'a [&'a str] {
    words.strip_prefix(&["package"]).map_or(&[], |rest| until(rest, &[";"]))
}

/// The JVM's name for the function's class, as in `games.Solution$Inner`.
fn class_name(dir: &BuildDir, function: &Definition) -> String {
    // The text that is built may have lost a bare `main`, and with it the class around the rest.
    let outline = &Outline::new(dir.source.text, 1, Language::Java.syntax());
    let around = bare_class(outline).and_then(|head| head.split_whitespace().nth(1));
    let classes = around.into_iter().chain(function.owner.split_terminator('.'));
    let class = classes.collect::<Vec<_>>().join("$");
    match package(&outline.words) {
        [] => class,
        words => format!("{}.{class}", words.concat()),
    }
}

/// The folder that the file's package starts from.
fn source_root(dir: &BuildDir, words: &[&str]) -> PathBuf {
    let home = dir.home();
    let depth = package(words).len().div_ceil(2);
    home.ancestors().nth(depth).unwrap_or(&home).into()
}

/// The tool that its variable names, else the one in `JAVA_HOME`, else the one on `PATH`.
fn jdk(tool: &Tool, args: &[&str]) -> Result<Argv, String> {
    let home = std::env::var_os("JAVA_HOME").filter(|_| std::env::var_os(tool.variable).is_none());
    let in_home = home.and_then(|home| std::path::absolute(home).ok()).map(|home| {
        home.join("bin").join(tool.names[0]).with_extension(std::env::consts::EXE_EXTENSION)
    });
    let mut argv = in_home
        .filter(|path| path.is_file())
        .map_or_else(|| tool.find(), |path| Ok(vec![path.into()]))?;
    argv.extend(with_one_collector(args.iter().copied()));
    Ok(argv)
}

/// The JVM refuses two collectors, so the user's wins.
pub(super) fn with_one_collector<'a>(args: impl Iterator<Item = &'a str>) -> Argv {
    let variables = ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "JAVA_OPTS"];
    let names_one = |name| std::env::var(name).is_ok_and(|options| options.contains("GC"));
    let has_collector = variables.into_iter().any(names_one);
    args.filter(|arg| !(has_collector && arg.ends_with("SerialGC"))).map(Into::into).collect()
}

/// Adds the imports, lets a public class live in a file of any name, and gives bare methods a class.
pub fn adapted(source: &str, imports: &str) -> String {
    let outline = &Outline::new(source, 1, Language::Java.syntax());
    let mut text = source.to_owned();
    let has_class = !has_bare_methods(outline);
    let mut depth = 0;
    let mut statement = "";
    let mut package_end = 0;
    let mut imports_end = 0;
    for token in &outline.tokens {
        match token.text {
            "{" => depth += 1,
            "}" => depth -= 1,
            "public" if depth == 0 && has_class => {
                text.replace_range(token.start..token.start + 6, "      ")
            }
            "package" | "import" => statement = token.text,
            ";" if !statement.is_empty() => {
                imports_end = token.start + 1;
                if std::mem::take(&mut statement) == "package" {
                    package_end = imports_end;
                }
            }
            _ => {}
        }
    }
    if let Some(head) = bare_class(outline) {
        text.insert_str(imports_end, head);
        text += "\n}\n";
    }
    text.insert_str(package_end, imports);
    text
}
