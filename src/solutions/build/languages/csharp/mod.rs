//! C#, built by the SDK's compiler with no project. The driver calls the method by reflection.

use super::neighbours;
use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::build::tool::{Argv, Tool};
use crate::solutions::build::toolchain::{Call, Toolchain};
use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::Outline;
use std::fs;
use std::path::{Path, PathBuf};

const DOTNET: Tool =
    Tool { variable: "DOTNET", names: &["dotnet"], install: "the .NET SDK (6 or later)" };

/// The namespaces that LeetCode has without a `using`, besides those of a new project.
const OF_LEETCODE: [&str; 4] =
    ["System.Collections", "System.Numerics", "System.Text", "System.Text.RegularExpressions"];

/// The codes of the errors that say that a name is unknown.
const UNKNOWN: [&str; 5] = ["CS0103", "CS0117", "CS0234", "CS0246", "CS1061"];

/// Where the SDK lists a new project's implicit usings, from the compiler's folder.
const SDK_USINGS: &str = "../../Sdks/Microsoft.NET.Sdk/targets/Microsoft.NET.Sdk.CSharp.props";

const OPTIONS: &str = "-nologo -noconfig -warn:0 -unsafe -debug:portable -codepage:65001 -utf8output -preferreduilang:en @references.rsp";

const SETTINGS: [(&str, &str); 4] = [
    ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
    ("DOTNET_EnableDiagnostics", "0"),
    // Then no ICU library is needed.
    ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
    // Left to itself the collector lets garbage grow with the host's cache.
    ("DOTNET_GCgen0size", "1000000"),
];

pub const TOOLCHAIN: Toolchain = Toolchain {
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

fn build(dir: &BuildDir, outline: &Outline, _: &[Call]) -> Result<Argv, String> {
    let (compiler, references) = sdk(dir)?;
    let solution = dir.write_solution(dir.source.text)?;
    dir.write("Driver.cs", include_str!("Driver.cs"))?;
    let mut options: String =
        assemblies(&references).map(|path| format!("-r:\"{}\"\n", path.display())).collect();
    // A source generator fills in what is `partial`, and takes a second to load.
    if outline.words.contains(&"partial") {
        let generators = assemblies(&references.join("../../analyzers/dotnet/cs"));
        options.extend(generators.map(|path| format!("-analyzer:\"{}\"\n", path.display())));
    }
    dir.write("references.rsp", &options)?;
    // The least version of all, so that the runtime of a preview will do too.
    let version =
        references.file_name().unwrap_or_default().to_string_lossy().replace("net", "") + ".0-0";
    let framework = serde_json::json!({ "name": "Microsoft.NETCore.App", "version": version });
    let runtime =
        serde_json::json!({ "runtimeOptions": { "framework": framework, "rollForward": "Major" } });
    dir.write("program.runtimeconfig.json", &runtime.to_string())?;

    let compile = |args: &[&str], neighbours: &[PathBuf]| {
        let mut argv: Argv = DOTNET.find()?;
        argv.push(compiler.clone().into());
        argv.extend(OPTIONS.split(' ').chain(args.iter().copied()).map(Into::into));
        argv.extend(neighbours.iter().map(Into::into));
        dir.build(argv)
    };
    let program = ["-main:FlipGameDriver.Driver", "-out:program.dll", "Driver.cs"];
    let with_driver = |neighbours: &[PathBuf]| {
        match compile(&[&program[..], &["Usings.cs", &solution]].concat(), neighbours) {
            // Older compilers allow no other `Main` beside top-level statements.
            Err(error) if error.contains("CS8804") => {
                compile(&["-out:solution.dll", "Usings.cs", &solution], neighbours)?;
                compile(&program, &[])
            }
            result => result,
        }
    };
    let with = |usings: &[&str]| {
        dir.write(
            "Usings.cs",
            &usings.iter().map(|name| format!("global using {name};\n")).collect::<String>(),
        )?;
        neighbours::compile_with(dir, outline, Language::CSharp.syntax(), missed, with_driver)
    };
    // What is supplied may make a name ambiguous.
    let properties = fs::read_to_string(compiler.with_file_name(SDK_USINGS)).unwrap_or_default();
    let of_sdk: Vec<&str> = properties
        .split("<Using Include=\"")
        .skip(1)
        .filter_map(|rest| rest.split('"').next())
        .collect();
    let or_with =
        |usings, error: String| if error.contains("CS0104") { with(usings) } else { Err(error) };
    with(&[&of_sdk[..], &OF_LEETCODE].concat())
        .or_else(|error| or_with(&of_sdk, error))
        .or_else(|error| or_with(&[], error))?;
    DOTNET.with(["program.dll"])
}

fn assemblies(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "dll"))
}

/// The name that each error about an unknown one quotes. For a member, it is the second.
fn missed(error: &str) -> Vec<&str> {
    let lines =
        error.lines().filter_map(|line| UNKNOWN.iter().find_map(|code| line.split_once(code)));
    let names = lines
        .filter_map(|(_, said)| said.split('\'').nth(if said.starts_with(": '") { 3 } else { 1 }));
    names.filter_map(|name| name.split('<').next()).collect()
}

/// The compiler of the newest SDK, and the folder of its reference assemblies.
fn sdk(dir: &BuildDir) -> Result<(PathBuf, PathBuf), String> {
    let listing = dir.build(DOTNET.with(["--list-sdks"])?)?;
    let find = || {
        let (version, folder) = listing.lines().last()?.strip_suffix(']')?.split_once(" [")?;
        let major = version.split('.').next()?;
        let folder = Path::new(folder);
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
