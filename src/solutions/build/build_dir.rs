//! A scratch folder, and the running of toolchains in it.

use super::tool::{Argv, paths_in};
use crate::runner::process::{Event, Kind, Launch, Limits, Owed, Process, ProcessTree, describe};
use std::cell::RefCell;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, io};
use tempfile::TempDir;

/// The stem of every copy of the solution. Messages show the user's file in its place.
const STEM: &str = "flip_game_solution";

/// A compiler is not held to the limits of the candidate.
const BUILD: Limits = Limits { timeout: Duration::from_secs(120), memory: 8 << 30 };

pub const PROGRAM: &str = if cfg!(windows) { "program.exe" } else { "program" };

const MAX_OUTPUT: usize = 64 << 20;

/// Tools run in the scratch folder, where a relative entry of these would mean something else.
const SEARCH_PATHS: [&str; 6] =
    ["PYTHONPATH", "CLASSPATH", "NODE_PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];

/// What messages leave out: the solution's module in Rust, class in Kotlin and folder in Go, and
/// what the sanitizer says before the driver can give the cause.
const UNSAID: [&str; 4] = [
    "flip_game_solution::",
    "Flip_game_solutionKt.",
    "flip_game_package/",
    "AddressSanitizer:DEADLYSIGNAL\n",
];

const IN_SCRATCH: &str = "It runs in a scratch folder: find a file from the solution's own path.";

/// Variables of the environment.
pub type Variables = Vec<(&'static str, OsString)>;

/// What is built.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub path: &'a Path,
    /// With the line numbers of the user's file.
    pub text: &'a str,
    pub extension: &'static str,
    /// Variables for the tools and the driver.
    pub env: fn(&Path) -> Variables,
}

pub struct BuildDir<'a> {
    pub source: Source<'a>,
    pub limits: Limits,
    pub scratch: TempDir,
    /// What the user should know about the build even if the solution passes.
    pub warnings: RefCell<Vec<String>>,
    /// Further names of the solution's copy, for which messages show the user's file.
    copies: RefCell<Vec<String>>,
    /// The scratch folder as programs will name it, with no link in it.
    root: PathBuf,
}

impl<'a> BuildDir<'a> {
    pub fn new(source: Source<'a>, limits: Limits) -> Result<Self, String> {
        let failed = |error| {
            format!("cannot make a scratch folder in {}: {error}", env::temp_dir().display())
        };
        let scratch = TempDir::with_prefix("flip-game-").map_err(failed)?;
        let root = dunce::canonicalize(scratch.path()).map_err(failed)?;
        Ok(Self {
            source,
            limits,
            scratch,
            warnings: RefCell::default(),
            copies: RefCell::default(),
            root,
        })
    }

    pub fn path(&self, name: &str) -> OsString {
        self.root.join(name).into()
    }

    /// Where a compiler is to put the executable.
    pub fn program(&self) -> OsString {
        self.path(PROGRAM)
    }

    /// The user's file, as a tool in the scratch folder can name it.
    pub fn original(&self) -> PathBuf {
        let path = self.source.path;
        let here = Path::new(".");
        let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(here);
        dunce::canonicalize(folder).unwrap_or_default().join(path.file_name().unwrap_or_default())
    }

    /// The folder of the user's file, for what it includes or imports.
    pub fn home(&self) -> PathBuf {
        self.original().parent().map(Path::to_owned).unwrap_or_default()
    }

    /// A file of one of these names, in the folder of the user's file or the nearest above it.
    pub fn nearest(&self, names: &[&str]) -> Option<PathBuf> {
        let home = self.home();
        let mut files =
            home.ancestors().flat_map(|folder| names.iter().map(|name| folder.join(name)));
        files.find(|file| file.is_file())
    }

    pub fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<(), String> {
        let path = self.root.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.root))
            .and_then(|()| fs::write(&path, text))
            .map_err(|error| format!("cannot write in {}: {error}", self.root.display()))
    }

    /// Writes the solution, edited or not, and returns its name. Its lines must keep their numbers.
    pub fn write_solution(&self, text: &str) -> Result<String, String> {
        let name = format!("{STEM}.{}", self.source.extension);
        self.write(&name, text).map(|()| name)
    }

    /// Copies the bytes of one of the user's files.
    pub fn copy(&self, file: &Path, name: impl AsRef<Path>) -> Result<(), String> {
        // `fs::copy` would make the copy of a read-only file read-only too.
        let copy = || {
            let path = self.root.join(name);
            fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
            io::copy(&mut File::open(file)?, &mut File::create(path)?).map(drop)
        };
        copy().map_err(|error| format!("cannot copy {}: {error}", file.display()))
    }

    /// Lets messages show the user's file where a tool prints `name`.
    pub fn know_solution_as(&self, name: String) {
        self.copies.borrow_mut().push(name);
    }

    /// Runs a compiler, and returns its standard output.
    pub fn build(&self, argv: Argv) -> Result<String, String> {
        self.build_with(argv, &Variables::new())
    }

    pub fn build_with(&self, argv: Argv, variables: &Variables) -> Result<String, String> {
        self.ask(argv, variables).map_err(|why| format!("does not compile: the compiler {why}"))
    }

    /// Runs a tool, and returns its standard output, or words that can follow "it", such as "exited with 1".
    pub fn ask(&self, argv: Argv, variables: &Variables) -> Result<String, String> {
        let mut launch = self.launch(argv);
        launch.env.extend(variables.iter().cloned());
        run(&launch, BUILD, "")
    }

    /// Asks a version manager's stand-in where the real tool is, if one of the `pins` lies in
    /// the folder of the user's file or above it. In the scratch folder it would see none of them.
    pub fn locate(&self, pins: &[&str], question: Argv) -> Option<PathBuf> {
        let pin = self.nearest(pins)?;
        let launch = Launch { directory: Some(self.home()), ..self.launch(question) };
        let answer = run(&launch, BUILD, "");
        if answer.is_err() {
            self.warn(&format!(
                "the version in {} cannot be run, so the default one is used",
                pin.display()
            ));
        }
        Some(answer.ok()?.trim().into())
    }

    pub fn warn(&self, warning: &str) {
        self.warnings.borrow_mut().push(warning.into());
    }

    /// Runs a driver on `input`, which may hold no board, and returns what it wrote.
    pub fn load(&self, argv: Argv, input: &str) -> Result<String, String> {
        let limits =
            Limits { timeout: self.limits.timeout + self.limits.start_up(), ..self.limits };
        match run(&self.driver_launch(argv), limits, input) {
            Ok(output) if output.is_empty() => Err("does not load: it exits while loading".into()),
            Err(why)
                if ["FileNotFound", "NoSuchFile", "ENOENT"]
                    .iter()
                    .any(|name| why.contains(name)) =>
            {
                Err(format!("does not load: it {why}\n{IN_SCRATCH}"))
            }
            result => result.map_err(|why| format!("does not load: it {why}")),
        }
    }

    pub fn driver_launch(&self, argv: Argv) -> Launch {
        Launch { kind: Kind::Driver, ..self.launch(argv) }
    }

    fn launch(&self, argv: Argv) -> Launch {
        let root = self.root.display();
        let inside = format!("{root}{}", std::path::MAIN_SEPARATOR);
        let mut aliases = Vec::new();
        for prefix in [format!("file://{root}/"), inside.clone(), "./".into(), String::new()] {
            // A toolchain may save the copy under one of these in place of its own extension.
            for extension in ["mjs", "cjs", "c", "java", self.source.extension] {
                aliases.push((
                    format!("{prefix}{STEM}.{extension}"),
                    self.source.path.display().to_string(),
                ));
            }
        }
        for name in self.copies.borrow().iter() {
            aliases.push((name.clone(), self.source.path.display().to_string()));
        }
        aliases.push((inside, String::new()));
        aliases.extend(UNSAID.map(|text| (text.into(), String::new())));
        let mut env =
            ["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.root.clone().into())).to_vec();
        // The drivers of C and C++ read it, to tell the user's frames in a stack from the others.
        env.push(("FLIP_GAME_HOME", self.home().into()));
        for name in SEARCH_PATHS.into_iter().filter(|name| env::var_os(name).is_some()) {
            env.extend(env::join_paths(paths_in(name)).map(|paths| (name, paths)));
        }
        env.extend((self.source.env)(&self.root));
        Launch { argv, directory: Some(self.root.clone()), env, aliases, kind: Kind::Command }
    }
}

/// Standard output. An error is what went wrong, in words that can follow "it", and then what it printed.
fn run(launch: &Launch, limits: Limits, input: &str) -> Result<String, String> {
    let tree = ProcessTree::new();
    let mut process = Process::spawn(&tree, launch, limits.memory, input.into())?;
    let mut output = Vec::new();
    let why = loop {
        match process.next(limits.timeout, Duration::MAX, Owed::Nothing) {
            Event::Output(_) if output.len() > MAX_OUTPUT => break "wrote without end".into(),
            Event::Output(bytes) => output.extend(bytes),
            Event::Exit(status) if status.success() => {
                process.finish();
                return Ok(String::from_utf8_lossy(&output).into());
            }
            Event::Exit(status) => break describe(status),
            Event::OutOfMemory(message) => break message,
            Event::Timeout | Event::Deadline => {
                break format!(
                    "was still running after {}",
                    humantime::format_duration(limits.timeout)
                );
            }
            Event::Interrupt => break "was interrupted".into(),
        }
    };
    // Some tools complain on standard output.
    let printed = match launch.kind {
        Kind::Driver => &[][..],
        Kind::Command => &output[..output.len().min(16 << 10)],
    };
    let stderr = process.finish();
    let said = if stderr.lines().count() > 1 {
        stderr
    } else {
        stderr + &launch.unalias(&String::from_utf8_lossy(printed))
    };
    Err(format!("{why}\n{}", said.trim_end()))
}
