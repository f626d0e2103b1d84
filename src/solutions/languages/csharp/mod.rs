//! C#, built by the SDK's compiler with no project. The driver calls the method by reflection.

use super::heads;
use crate::solutions::build_dir::BuildDir;
use crate::solutions::language::{Call, Language, Redefinition};
use crate::solutions::outline::{Layout, Outline, Syntax};
use crate::solutions::signature::Types;
use crate::solutions::tokens::{Lexer, quoted, raw, slash_comment, to_line_end};
use crate::solutions::tool::{Argv, Tool};
use std::fs;
use std::path::{Path, PathBuf};

const DOTNET: Tool =
    Tool { variable: "DOTNET", names: &["dotnet"], install: "the .NET SDK (6 or later)" };

/// The namespaces that LeetCode and a new project have without a `using`.
const IMPLICIT: [&str; 9] = [
    "System",
    "System.Collections",
    "System.Collections.Generic",
    "System.IO",
    "System.Linq",
    "System.Numerics",
    "System.Text",
    "System.Text.RegularExpressions",
    "System.Threading.Tasks",
];

const OPTIONS: &str =
    "-nologo -noconfig -warn:0 -unsafe -debug:portable -codepage:65001 -utf8output @references.rsp";

const SETTINGS: [(&str, &str); 4] = [
    ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
    ("DOTNET_EnableDiagnostics", "0"),
    // Then no ICU library is needed.
    ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
    // Left to itself the collector lets garbage grow with the host's cache.
    ("DOTNET_GCgen0size", "1000000"),
];

pub const LANGUAGE: Language = Language {
    extensions: &["cs"],
    labels: &["csharp", "c#"],
    syntax: Syntax {
        lexer: Lexer {
            comment: |rest| {
                if rest.starts_with('#') { Some(to_line_end(rest)) } else { slash_comment(rest) }
            },
            literal,
        },
        layout: Layout::Semicolons,
        head: heads::typed,
        types: Types::BeforeName,
    },
    redefinition: Redefinition::Overloads,
    optional_tools: &[DOTNET],
    test_imports: &[
        "NUnit",
        "Xunit",
        "VisualStudio.TestTools",
        "FluentAssertions",
        "[TestFixture",
        "[TestClass",
    ],
    env: |_| SETTINGS.map(|(name, value)| (name, value.into())).into(),
    additions: &[],
    build,
};

fn literal(rest: &str, _: &str) -> Option<usize> {
    match rest.as_bytes() {
        [b'"', b'"', b'"', ..] => Some(raw(rest, 3, &rest[..3])),
        // A doubled quote reads as the end of one string and the start of the next.
        [b'@', b'"', ..] => Some(raw(rest, 2, "\"")),
        _ => quoted(rest),
    }
}

fn build(dir: &BuildDir, _: &Outline, _: &[Call]) -> Result<Argv, String> {
    let (compiler, references) = sdk(dir)?;
    let solution = dir.write_solution(dir.source.text)?;
    dir.write("Driver.cs", include_str!("Driver.cs"))?;
    dir.write("Usings.cs", &IMPLICIT.map(|name| format!("global using {name};\n")).concat())?;
    let assemblies =
        fs::read_dir(&references).into_iter().flatten().flatten().map(|entry| entry.path());
    let assemblies =
        assemblies.filter(|path| path.extension().is_some_and(|extension| extension == "dll"));
    dir.write(
        "references.rsp",
        &assemblies.map(|path| format!("-r:\"{}\"\n", path.display())).collect::<String>(),
    )?;
    let version =
        references.file_name().unwrap_or_default().to_string_lossy().replace("net", "") + ".0";
    let framework = serde_json::json!({ "name": "Microsoft.NETCore.App", "version": version });
    let runtime =
        serde_json::json!({ "runtimeOptions": { "framework": framework, "rollForward": "Major" } });
    dir.write("program.runtimeconfig.json", &runtime.to_string())?;

    let compile = |args: &[&str]| {
        let mut argv: Argv = DOTNET.find()?;
        argv.push(compiler.clone().into());
        argv.extend(OPTIONS.split(' ').chain(args.iter().copied()).map(Into::into));
        dir.build(argv)
    };
    let program = ["-main:FlipGameDriver.Driver", "-out:program.dll", "Driver.cs"];
    match compile(&[&program[..], &["Usings.cs", &solution]].concat()) {
        // Older compilers allow no other `Main` beside top-level statements.
        Err(error) if error.contains("CS8804") => {
            compile(&["-out:solution.dll", "Usings.cs", &solution])?;
            compile(&program)?
        }
        result => result?,
    };
    DOTNET.with(["program.dll"])
}

/// The compiler of the newest SDK, and the folder of its reference assemblies.
fn sdk(dir: &BuildDir) -> Result<(PathBuf, PathBuf), String> {
    let listing = dir.build(DOTNET.with(["--list-sdks"])?)?;
    let find = || {
        let (version, folder) = listing.lines().last()?.strip_suffix(']')?.split_once(" [")?;
        let (major, folder) = (version.split('.').next()?, Path::new(folder));
        let packs =
            fs::read_dir(folder.with_file_name("packs").join("Microsoft.NETCore.App.Ref")).ok()?;
        let references = packs.flatten().map(|pack| pack.path().join(format!("ref/net{major}.0")));
        Some((
            folder.join(version).join("Roslyn/bincore/csc.dll"),
            references.filter(|path| path.is_dir()).max()?,
        ))
    };
    find()
        .ok_or(format!("dotnet has no SDK: install {}, or set {}", DOTNET.install, DOTNET.variable))
}
