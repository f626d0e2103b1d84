//! A scratch folder, and the running of toolchains in it.

use super::Argv;
use super::source::Source;
use crate::runner::clock;
use crate::runner::process::{Event, Launch, Limits, Process, ProcessTree, describe};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};
use tempfile::TempDir;

/// The stem of every copy of the solution. Messages show the user's file in its place.
const STEM: &str = "flip_game_solution";

/// A compiler is not held to the limits of the candidate.
const BUILD: Limits = Limits { timeout: Duration::from_secs(120), memory: 8 << 30 };

pub const PROGRAM: &str = if cfg!(windows) { "program.exe" } else { "program" };

const MAX_OUTPUT: usize = 64 << 20;

/// A program that a language needs.
pub struct Tool {
    /// The environment variable that overrides it.
    pub variable: &'static str,
    /// Its names on `PATH`, the best first.
    pub names: &'static [&'static str],
    pub install: &'static str,
}

impl Tool {
    /// The tool, with any arguments that its variable gives it.
    pub fn find(&self) -> Result<Argv, String> {
        let Self { variable, names, install } = self;
        let Some(value) = env::var_os(variable).filter(|value| !value.is_empty()) else {
            let found = names.iter().find_map(|name| absolute(Path::new(name)));
            let missing =
                || format!("{} is not on PATH: install {install}, or set {variable}", names[0]);
            return found.map(|path| vec![path]).ok_or_else(missing);
        };
        // The value is one path, spaces and all, or a command such as `ccache gcc`.
        let mut argv =
            if Path::new(&value).is_file() { vec![value.clone()] } else { flags(variable) };
        let Some(program) = argv.first().and_then(|program| absolute(Path::new(program))) else {
            return Err(format!(
                "{variable} is {value:?}, which cannot be run: correct it, or install {install}"
            ));
        };
        argv[0] = program;
        Ok(argv)
    }

    pub fn with<const N: usize>(&self, args: [&str; N]) -> Result<Argv, String> {
        Ok(self.find()?.into_iter().chain(args.map(OsString::from)).collect())
    }
}

/// Tools run in the scratch folder, where a relative path would mean something else.
fn absolute(program: &Path) -> Option<OsString> {
    Some(std::path::absolute(which::which(program).ok()?).ok()?.into())
}

/// The words of a variable such as `CFLAGS`.
pub fn flags(variable: &str) -> Argv {
    let value = env::var(variable).unwrap_or_default();
    // On Windows a backslash is part of a path, and escapes nothing.
    shell_words::split(&if cfg!(windows) { value.replace('\\', "/") } else { value.clone() })
        .unwrap_or_else(|_| vec![value])
        .into_iter()
        .map(OsString::from)
        .collect()
}

pub struct BuildDir<'a> {
    pub source: &'a Source,
    pub limits: Limits,
    pub scratch: TempDir,
    /// The scratch folder as programs will name it, with no link in it.
    root: PathBuf,
}

impl<'a> BuildDir<'a> {
    pub fn new(source: &'a Source, limits: Limits) -> Result<Self, String> {
        if source.is_cut {
            return Err("the file is larger than the limit of 16 MiB".into());
        }
        let failed = |error| {
            format!("cannot make a scratch folder in {}: {error}", env::temp_dir().display())
        };
        let scratch = TempDir::with_prefix("flip-game-").map_err(failed)?;
        let root = dunce::canonicalize(scratch.path()).map_err(failed)?;
        Ok(Self { source, limits, scratch, root })
    }

    pub fn path(&self, name: &str) -> OsString {
        self.root.join(name).into()
    }

    /// Where a compiler is to put the executable.
    pub fn program(&self) -> OsString {
        self.path(PROGRAM)
    }

    /// The folder of the user's file, for what it includes or imports.
    pub fn home(&self) -> OsString {
        let file = std::path::absolute(&self.source.path).unwrap_or_default();
        file.parent().unwrap_or(&file).into()
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), String> {
        fs::write(self.path(name), text)
            .map_err(|error| format!("cannot write in {}: {error}", self.root.display()))
    }

    /// Writes the solution, edited or not, and returns its name. Its lines must keep their numbers.
    pub fn write_solution(&self, text: &str) -> Result<String, String> {
        let name = format!("{STEM}.{}", self.source.language.extensions[0]);
        self.write(&name, text).map(|()| name)
    }

    /// Runs a compiler, and returns its standard output.
    pub fn build(&self, argv: Argv) -> Result<String, String> {
        run(&self.launch(argv), BUILD)
            .map_err(|why| format!("does not compile: the compiler {why}"))
    }

    /// Runs a driver with no boards, and returns what it wrote.
    pub fn load(&self, argv: Argv) -> Result<String, String> {
        let limits =
            Limits { timeout: self.limits.timeout + self.limits.start_up(), ..self.limits };
        match run(&self.driver_launch(argv), limits) {
            Ok(output) if output.is_empty() => Err("does not load: it exits while loading".into()),
            result => result.map_err(|why| format!("does not load: it {why}")),
        }
    }

    pub fn driver_launch(&self, argv: Argv) -> Launch {
        Launch { is_driver: true, ..self.launch(argv) }
    }

    fn launch(&self, argv: Argv) -> Launch {
        let root = self.root.display();
        let mut aliases = Vec::new();
        let inside = format!("{root}{}", std::path::MAIN_SEPARATOR);
        for prefix in [format!("file://{root}/"), inside.clone(), "./".into(), String::new()] {
            for extension in ["mjs", "cjs", self.source.language.extensions[0]] {
                aliases.push((
                    format!("{prefix}{STEM}.{extension}"),
                    self.source.path.display().to_string(),
                ));
            }
        }
        aliases.push((inside, String::new()));
        // No toolchain may download anything.
        let settings = [
            ("RUSTUP_AUTO_INSTALL", "0"),
            ("GOTOOLCHAIN", "local"),
            ("GOPROXY", "off"),
            ("GOWORK", "off"),
            ("RUST_BACKTRACE", "0"),
        ];
        let mut env = settings.map(|(name, value)| (name, value.into())).to_vec();
        env.extend(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.root.clone().into())));
        env.extend(self.source.language.env.iter().map(|&(name, value)| (name, value.into())));
        Launch { argv, directory: Some(self.root.clone()), env, aliases, is_driver: false }
    }
}

/// Standard output, or a predicate that says what went wrong, over the standard error.
fn run(launch: &Launch, limits: Limits) -> Result<String, String> {
    let tree = ProcessTree::new();
    let mut process = Process::spawn(&tree, launch, limits.memory, Vec::new())?;
    let (deadline, mut output) = (clock::now() + limits.timeout, Vec::new());
    let why = loop {
        match process.next(deadline, true) {
            Event::Output(_) if output.len() > MAX_OUTPUT => break "wrote without end".into(),
            Event::Output(bytes) => output.extend(bytes),
            Event::Exit(status) if status.success() => {
                process.finish();
                return Ok(String::from_utf8_lossy(&output).into());
            }
            Event::Exit(status) => break describe(status),
            Event::OutOfMemory(message) => break message,
            Event::Deadline => {
                break format!(
                    "was still running after {}",
                    humantime::format_duration(limits.timeout)
                );
            }
            Event::Interrupt => break "was interrupted".into(),
        }
    };
    Err(format!("{why}\n{}", process.finish().trim_end()))
}
