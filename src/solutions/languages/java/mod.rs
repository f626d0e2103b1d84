//! Java. The driver finds the methods by reflection.

use crate::solutions::build_dir::{BuildDir, Tool};
use crate::solutions::entry::Function;
use crate::solutions::tokens::{Dialect, Token};
use crate::solutions::{Argv, Language};

const JAVAC: Tool = Tool { variable: "JAVAC", names: &["javac"], install: "a JDK (11 or later)" };
const JAVA: Tool = Tool { variable: "JAVA", names: &["java"], install: "a JDK (11 or later)" };

const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.regex.*; \
    import java.util.stream.*; import java.io.*; import java.math.*; ";

pub const LANGUAGE: Language = Language {
    extensions: &["java"],
    dialect: Dialect::Java,
    env: &[],
    functions,
    command: |dir, function, _| driver(dir, &[&function.owner, &function.name]),
};

fn functions(dir: &BuildDir) -> Result<Vec<Function>, String> {
    let solution = dir.write_solution(&adapted(&dir.source.text, &dir.source.tokens()))?;
    dir.write("Driver.java", include_str!("Driver.java"))?;
    let mut argv =
        jdk(&JAVAC, &["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"])?;
    let args =
        ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", "classes", "Driver.java", &solution];
    argv.extend(args.map(Into::into));
    dir.build(argv)?;
    Ok(Function::parse_listing(&dir.load(driver(dir, &[])?)?))
}

fn driver(dir: &BuildDir, args: &[&str]) -> Result<Argv, String> {
    // Left to itself the JVM sizes its heap by the host, and could pass the limit on garbage alone.
    let heap = format!("-Xmx{}m", (dir.limits.memory >> 20).clamp(64, 32 << 10) * 3 / 4);
    let jvm = [
        &heap,
        "-Xms32m",
        "-Xss64m",
        "-XX:-UsePerfData",
        "-XX:+UseSerialGC",
        "-cp",
        "classes",
        "flipgame.Driver",
    ];
    jdk(&JAVA, &[&jvm[..], args].concat())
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
    argv.extend(args.iter().map(Into::into));
    Ok(argv)
}

/// Adds the imports, lets a public class live in a file of any name, and gives bare methods a class.
pub fn adapted(source: &str, tokens: &[Token]) -> String {
    let mut text = source.to_owned();
    let has_class =
        tokens.iter().any(|token| ["class", "interface", "enum", "record"].contains(&token.text));
    let (mut depth, mut statement) = (0, "");
    let (mut package_end, mut imports_end) = (0, 0);
    for token in tokens {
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
    if !has_class {
        text.insert_str(imports_end, " class Solution { ");
        text += "\n}\n";
    }
    text.insert_str(package_end, IMPORTS);
    text
}
