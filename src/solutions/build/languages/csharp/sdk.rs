//! The newest .NET SDK: its compiler, its MSBuild, its references and its runtime.

use crate::solutions::build::build_dir::{BuildDir, Variables};
use crate::solutions::build::tool::{Argv, Tool};
use serde_json::{Map, Value, json};
use std::fs;
use std::path::{Path, PathBuf};

pub const DOTNET: Tool =
    Tool { variable: "DOTNET", names: &["dotnet"], install: "the .NET SDK (8 or later)" };

pub struct Sdk {
    pub major: u32,
    folder: PathBuf,
    /// The folder of its reference assemblies.
    references: PathBuf,
}

impl Sdk {
    pub fn newest(dir: &BuildDir) -> Result<Self, String> {
        let listing = dir.build(DOTNET.with(["--list-sdks"])?)?;
        let advice = format!("install {}, or set {}", DOTNET.install, DOTNET.variable);
        listing.lines().last().and_then(Self::parse).ok_or(format!("dotnet has no SDK: {advice}"))
    }

    /// `line` is as in `8.0.414 [/usr/share/dotnet/sdk]`.
    fn parse(line: &str) -> Option<Self> {
        let (version, folder) = line.strip_suffix(']')?.split_once(" [")?;
        let major = version.split('.').next()?.parse().ok()?;
        let folder = Path::new(folder);
        let packs = folder.with_file_name("packs").join("Microsoft.NETCore.App.Ref");
        let packs = fs::read_dir(packs).ok()?.flatten();
        let references = packs.map(|pack| pack.path().join(format!("ref/net{major}.0")));
        let references = references.filter(|path| path.is_dir()).max()?;
        Some(Self { major, folder: folder.join(version), references })
    }

    pub fn compiler(&self) -> Result<Argv, String> {
        DOTNET.with(["exec", &self.folder.join("Roslyn/bincore/csc.dll").to_string_lossy()])
    }

    /// `dotnet msbuild` would first set up the user's home, and look for updates.
    pub fn msbuild(&self) -> Result<Argv, String> {
        DOTNET.with(["exec", &self.folder.join("MSBuild.dll").to_string_lossy()])
    }

    /// The compiler's options for the library, a line each.
    pub fn references(&self) -> String {
        for_each_assembly("-r", &self.references)
    }

    /// The compiler's options for the source generators, a line each.
    pub fn generators(&self) -> String {
        for_each_assembly("-analyzer", &self.references.join("../../analyzers/dotnet/cs"))
    }

    /// Writes the configuration with which `program.dll` runs.
    pub fn write_runtime(
        &self,
        dir: &BuildDir,
        mut properties: Map<String, Value>,
    ) -> Result<(), String> {
        if self.lacks_cultures(dir)? {
            properties.insert("System.Globalization.Invariant".into(), true.into());
            properties.insert("System.Globalization.PredefinedCulturesOnly".into(), false.into());
        }
        // The least version of all, so that the runtime of a preview will do too.
        let version = format!("{}.0.0-0", self.major);
        let runtime = json!({
            "framework": { "name": "Microsoft.NETCore.App", "version": version },
            "rollForward": "Major",
            "configProperties": properties,
        });
        dir.write("program.runtimeconfig.json", &json!({ "runtimeOptions": runtime }).to_string())
    }

    /// .NET has its cultures from ICU, and starts without that library only if it is to have none.
    fn lacks_cultures(&self, dir: &BuildDir) -> Result<bool, String> {
        let version = dir.build([self.compiler()?, vec!["-version".into()]].concat());
        Ok(version.is_err_and(|error| error.contains("ICU")))
    }
}

/// For the SDK's own tools. They then start where there are no cultures, and speak English.
pub fn without_cultures() -> Variables {
    vec![
        ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1".into()),
        ("DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY", "0".into()),
    ]
}

/// A line with `option` for each assembly in `folder`.
fn for_each_assembly(option: &str, folder: &Path) -> String {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let assemblies =
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "dll"));
    assemblies.map(|path| format!("{option}:\"{}\"\n", path.display())).collect()
}
