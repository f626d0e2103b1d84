//! The settings with which a solution is built: those of its project, or those of a new one.

use super::msbuild::{Evaluation, LEAST_SDK};
use super::sdk::{DOTNET, Sdk};
use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::read::names::has_extension;
use crate::solutions::read::source;
use serde_json::{Map, Value};
use std::path::{Path, PathBuf};

/// The versions of .NET before 5, after which each has the next number.
const OF_CORE: [(u32, u32); 7] = [(1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (3, 0), (3, 1)];

/// The runtime's settings that stay ours: the memory is limited, and the driver writes JSON.
const NOT_THE_PROJECTS: [&str; 2] = ["System.GC.", "System.Text.Json."];

#[derive(Default)]
pub struct Settings {
    /// The project's other files, if MSBuild has listed them.
    pub files: Option<Vec<PathBuf>>,
    /// What follows `global using` for each of its `Using` items.
    pub usings: Vec<String>,
    /// What `#if` sees.
    pub symbols: Vec<String>,
    pub unknown_symbols: Option<UnknownSymbols>,
    pub checks_overflow: bool,
    /// As `-langversion` takes it.
    pub language: Option<String>,
    /// The `configProperties` of its `runtimeconfig.json`.
    pub runtime: Map<String, Value>,
}

/// Symbols that the project may have, and that cannot be asked for.
pub struct UnknownSymbols {
    /// What their names start with. Empty if they may be any.
    pub prefix: &'static str,
    pub why: String,
}

impl Settings {
    /// Those of the nearest project that compiles the file.
    pub fn find(dir: &BuildDir, sdk: &Sdk) -> Result<Self, String> {
        let original = dir.original();
        let projects: Vec<_> = dir.home().ancestors().flat_map(projects_in).collect();
        for project in &projects {
            let shown = project.display();
            if sdk.major < LEAST_SDK {
                let (major, install) = (sdk.major, DOTNET.install);
                return Err(format!("the .NET SDK {major} cannot read {shown}: install {install}"));
            }
            let evaluation = match Evaluation::of(dir, sdk, project) {
                Ok(evaluation) => evaluation,
                Err(why) => {
                    let why = format!("MSBuild cannot evaluate {shown}: {why}");
                    dir.warn(&format!("it is built without its project's settings, since {why}"));
                    let unknown_symbols = Some(UnknownSymbols { prefix: "", why });
                    return Ok(Self { unknown_symbols, ..Self::of_a_new_project(sdk) });
                }
            };
            let (own, others): (Vec<_>, Vec<_>) =
                compiled_files(&evaluation).partition(|file| is_the_same(file, &original));
            if !own.is_empty() {
                return Ok(Self::of_project(dir, project, &evaluation, others));
            }
        }
        if let Some(nearest) = projects.first().filter(|_| has_extension(&original, "cs")) {
            let nearest = nearest.display();
            dir.warn(&format!("{nearest} does not compile this file, so its settings do not hold"));
        }
        Ok(Self::of_a_new_project(sdk))
    }

    /// Whether its language is older than C# 10, which brought `global using`.
    pub fn has_an_old_language(&self) -> bool {
        let version = self.language.as_ref().and_then(|version| version.parse::<f32>().ok());
        version.is_some_and(|version| version < 10.0)
    }

    fn of_a_new_project(sdk: &Sdk) -> Self {
        let mut symbols = symbols_of_dotnet((sdk.major, 0));
        symbols.extend(["RELEASE", "TRACE"].map(String::from));
        Self { symbols, ..Self::default() }
    }

    /// `files` are the project's other files.
    fn of_project(
        dir: &BuildDir,
        project: &Path,
        evaluation: &Evaluation,
        files: Vec<PathBuf>,
    ) -> Self {
        let own = evaluation.property("DefineConstants").split([';', ',', ' ', '\t', '\r', '\n']);
        let mut symbols: Vec<_> = own.filter(|name| !name.is_empty()).map(String::from).collect();
        let mut unknown_symbols = None;
        // A target adds those of the framework, and none is run.
        if !evaluation.is_set("DisableImplicitFrameworkDefines") {
            match dotnet_version(evaluation) {
                Some(version) => symbols.extend(symbols_of_dotnet(version)),
                None => {
                    let framework = evaluation.property("TargetFrameworkIdentifier");
                    let why = format!("{} is for {framework}, and not for .NET", project.display());
                    unknown_symbols = Some(UnknownSymbols { prefix: "NET", why });
                }
            }
        }
        if let Some(file) = dir.nearest(&["Directory.Build.rsp"]) {
            let why = format!("{} is not read", file.display());
            dir.warn(&why);
            unknown_symbols = Some(UnknownSymbols { prefix: "", why });
        }
        let language = evaluation.property("LangVersion");
        Self {
            files: Some(files),
            usings: evaluation.items("Using").iter().map(using).collect(),
            symbols,
            unknown_symbols,
            checks_overflow: evaluation.is_set("CheckForOverflowUnderflow"),
            language: (!language.is_empty()).then(|| language.into()),
            runtime: runtime_properties(evaluation),
        }
    }
}

fn projects_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut projects: Vec<_> =
        paths.filter(|path| has_extension(path, "csproj") && path.is_file()).collect();
    projects.sort();
    projects
}

fn compiled_files(evaluation: &Evaluation) -> impl Iterator<Item = PathBuf> {
    evaluation.items("Compile").iter().map(|item| text(item, "FullPath").into())
}

/// A project may name a file through a link, or in another case where that does not matter.
fn is_the_same(file: &Path, original: &Path) -> bool {
    dunce::canonicalize(file).is_ok_and(|file| dunce::canonicalize(original).ok() == Some(file))
}

fn text<'a>(item: &'a Value, metadata: &str) -> &'a str {
    item[metadata].as_str().unwrap_or_default()
}

/// What follows `global using` for a `Using` item.
fn using(item: &Value) -> String {
    let name = text(item, "Identity");
    match text(item, "Alias") {
        "" if text(item, "Static").eq_ignore_ascii_case("true") => format!("static {name}"),
        "" => name.into(),
        alias => format!("{alias} = {name}"),
    }
}

/// Its major and minor version. Nothing for .NET Framework or .NET Standard.
fn dotnet_version(evaluation: &Evaluation) -> Option<(u32, u32)> {
    if evaluation.property("TargetFrameworkIdentifier") != ".NETCoreApp" {
        return None;
    }
    let version = evaluation.property("TargetFrameworkVersion").trim_start_matches('v');
    let (major, minor) = version.split_once('.')?;
    Some((major.parse().ok()?, minor.parse().ok()?))
}

/// The symbols that MSBuild defines for this version, such as `NET8_0` and
/// `NETCOREAPP3_1_OR_GREATER`.
fn symbols_of_dotnet(version: (u32, u32)) -> Vec<String> {
    let name = |(major, minor): (u32, u32)| match major {
        ..5 => format!("NETCOREAPP{major}_{minor}"),
        5.. => format!("NET{major}_{minor}"),
    };
    let mut symbols = vec!["NETCOREAPP".into(), name(version)];
    symbols.extend((version.0 >= 5).then(|| "NET".into()));
    // The bound keeps the list short whatever version a project names.
    let all = OF_CORE.into_iter().chain((5..=version.0.min(99)).map(|major| (major, 0)));
    symbols.extend(all.filter(|other| *other <= version).map(|other| name(other) + "_OR_GREATER"));
    symbols
}

/// What a build would put in `runtimeconfig.json`: the project's template, and then its items.
fn runtime_properties(evaluation: &Evaluation) -> Map<String, Value> {
    let template = source::read(Path::new(evaluation.property("UserRuntimeConfig")));
    let template: Value = serde_json::from_str(&template.unwrap_or_default()).unwrap_or_default();
    let mut properties = template["configProperties"].as_object().cloned().unwrap_or_default();
    for item in evaluation.items("RuntimeHostConfigurationOption") {
        properties.insert(text(item, "Identity").into(), text(item, "Value").into());
    }
    properties.retain(|name, _| !NOT_THE_PROJECTS.iter().any(|start| name.starts_with(start)));
    properties
}
