//! Asks MSBuild what a project says. It only evaluates: no target runs, so nothing is restored or
//! written.

use super::sdk::{Sdk, without_cultures};
use crate::solutions::build::build_dir::BuildDir;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// The first SDK whose MSBuild has `-getProperty`.
pub const LEAST_SDK: u32 = 8;

const QUESTION: [&str; 5] = [
    "-nologo",
    // A `Directory.Build.rsp` could have it restore the project, or log into its folder.
    "-noAutoResponse",
    "-property:Configuration=Release",
    "-getProperty:TargetFramework,TargetFrameworks,TargetFrameworkIdentifier,\
     TargetFrameworkVersion,DisableImplicitFrameworkDefines,DefineConstants,\
     CheckForOverflowUnderflow,LangVersion,UserRuntimeConfig",
    "-getItem:Compile,Using,RuntimeHostConfigurationOption",
];

/// What MSBuild has said of a project, or why it cannot say.
type Answer = Result<Arc<Evaluation>, String>;

/// The answer for each project file. An evaluation takes about a second, so each is made once.
static ANSWERS: Mutex<BTreeMap<PathBuf, Arc<OnceLock<Answer>>>> = Mutex::new(BTreeMap::new());

pub struct Evaluation(Value);

impl Evaluation {
    pub fn of(dir: &BuildDir, sdk: &Sdk, project: &Path) -> Answer {
        let mut answers = ANSWERS.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = Arc::clone(answers.entry(project.into()).or_default());
        // Only those who ask about the same project wait for this evaluation.
        drop(answers);
        answer.get_or_init(|| Self::for_one_framework(dir, sdk, project).map(Arc::new)).clone()
    }

    /// Empty if it is not set.
    pub fn property(&self, name: &str) -> &str {
        self.0["Properties"][name].as_str().unwrap_or_default().trim()
    }

    pub fn is_set(&self, name: &str) -> bool {
        self.property(name).eq_ignore_ascii_case("true")
    }

    /// Each is an object with its `Identity` and its metadata.
    pub fn items(&self, kind: &str) -> &[Value] {
        self.0["Items"][kind].as_array().map_or(&[], Vec::as_slice)
    }

    /// A project with several frameworks has settings only for one at a time. Its newest .NET is
    /// nearest to the one on which the solution runs.
    fn for_one_framework(dir: &BuildDir, sdk: &Sdk, project: &Path) -> Result<Self, String> {
        let evaluation = Self::ask(dir, sdk, project, &[])?;
        let frameworks = evaluation.property("TargetFrameworks").split(';').map(str::trim);
        let newest = frameworks.filter(|name| !name.is_empty()).max_by_key(|name| major_of(name));
        match newest {
            Some(name) if evaluation.property("TargetFramework").is_empty() => {
                Self::ask(dir, sdk, project, &[&format!("-property:TargetFramework={name}")])
            }
            _ => Ok(evaluation),
        }
    }

    fn ask(dir: &BuildDir, sdk: &Sdk, project: &Path, more: &[&str]) -> Result<Self, String> {
        let mut argv = sdk.msbuild()?;
        argv.push(project.into());
        argv.extend(QUESTION.iter().chain(more).map(Into::into));
        let mut variables = without_cultures();
        // Or else an SDK that the project names with a version would be downloaded.
        variables.push(("MSBUILDDISABLENUGETSDKRESOLVER", "1".into()));
        let output = dir.ask(argv, &variables).map_err(|why| first_error(&why))?;
        // Warnings may come first.
        let json = &output[output.find("{\n").or(output.find("{\r\n")).unwrap_or(0)..];
        serde_json::from_str(json).map(Self).map_err(|error| format!("it printed no JSON: {error}"))
    }
}

/// As 8 of `net8.0`. Neither `net48` nor `netstandard2.0` has one.
fn major_of(framework: &str) -> Option<u32> {
    framework.strip_prefix("net")?.split_once('.')?.0.parse().ok()
}

/// The first of MSBuild's errors that has a code, or else how it ended.
fn first_error(why: &str) -> String {
    let coded = why.lines().find_map(|line| line.find("error MSB").map(|at| &line[at..]));
    coded.map_or_else(|| format!("it {why}"), String::from)
}
