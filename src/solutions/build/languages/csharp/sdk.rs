//! What the .NET SDK would give a new project: references, usings and symbols.

use super::DOTNET;
use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::read::outline::Outline;
use std::fs;
use std::path::{Path, PathBuf};

/// Where the SDK lists a new project's implicit usings, from the compiler's folder.
const USINGS: &str = "../../Sdks/Microsoft.NET.Sdk/targets/Microsoft.NET.Sdk.CSharp.props";

pub struct Sdk {
    pub compiler: PathBuf,
    /// The folder of its reference assemblies.
    references: PathBuf,
    major: u32,
}

impl Sdk {
    pub fn newest(dir: &BuildDir) -> Result<Self, String> {
        let listing = dir.build(DOTNET.with(["--list-sdks"])?)?;
        let advice = format!("install {}, or set {}", DOTNET.install, DOTNET.variable);
        listing.lines().last().and_then(Self::parse).ok_or(format!("dotnet has no SDK: {advice}"))
    }

    /// `line` is as in `6.0.428 [/usr/share/dotnet/sdk]`.
    fn parse(line: &str) -> Option<Self> {
        let (version, folder) = line.strip_suffix(']')?.split_once(" [")?;
        let major = version.split('.').next()?.parse().ok()?;
        let folder = Path::new(folder);
        let packs = folder.with_file_name("packs").join("Microsoft.NETCore.App.Ref");
        let packs = fs::read_dir(packs).ok()?.flatten();
        let references = packs.map(|pack| pack.path().join(format!("ref/net{major}.0")));
        Some(Self {
            compiler: folder.join(version).join("Roslyn/bincore/csc.dll"),
            references: references.filter(|path| path.is_dir()).max()?,
            major,
        })
    }

    /// Writes the options of the compiler and those of the runtime.
    pub fn write_options(&self, dir: &BuildDir, outline: &Outline) -> Result<(), String> {
        let mut options = format!("-define:{}\n", self.symbols().join(";"));
        options += &for_each_assembly("-r", &self.references);
        // A source generator fills in what is `partial`, and takes a second to load.
        if outline.words.contains(&"partial") {
            let generators = self.references.join("../../analyzers/dotnet/cs");
            options += &for_each_assembly("-analyzer", &generators);
        }
        dir.write("options.rsp", &options)?;
        // The least version of all, so that the runtime of a preview will do too.
        let version = format!("{}.0.0-0", self.major);
        let framework = serde_json::json!({ "name": "Microsoft.NETCore.App", "version": version });
        let runtime = serde_json::json!({ "framework": framework, "rollForward": "Major" });
        let settings = serde_json::json!({ "runtimeOptions": runtime });
        dir.write("program.runtimeconfig.json", &settings.to_string())
    }

    /// Those that `#if` sees in a release build.
    fn symbols(&self) -> Vec<String> {
        let mut symbols = ["RELEASE", "TRACE", "NET", "NETCOREAPP"].map(String::from).to_vec();
        symbols.push(format!("NET{}_0", self.major));
        symbols.extend((5..=self.major).map(|major| format!("NET{major}_0_OR_GREATER")));
        let of_core = ["1_0", "1_1", "2_0", "2_1", "2_2", "3_0", "3_1"];
        symbols.extend(of_core.map(|version| format!("NETCOREAPP{version}_OR_GREATER")));
        symbols
    }

    pub fn implicit_usings(&self) -> Vec<String> {
        let properties =
            fs::read_to_string(self.compiler.with_file_name(USINGS)).unwrap_or_default();
        let rests = properties.split("<Using Include=\"").skip(1);
        rests.filter_map(|rest| rest.split('"').next()).map(String::from).collect()
    }
}

/// A line with `option` for each assembly in `folder`.
fn for_each_assembly(option: &str, folder: &Path) -> String {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let assemblies =
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "dll"));
    assemblies.map(|path| format!("{option}:\"{}\"\n", path.display())).collect()
}
