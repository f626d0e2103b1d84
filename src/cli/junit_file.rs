//! The file of `--junit`.

use super::whole_file;
use crate::gate::report::{Findings, junit};
use crate::runner::signals;
use quick_xml::events::Event;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const UNFINISHED: &str =
    "the run did not finish: it was refused or killed, or is still going; its log says which";

pub struct JunitFile {
    path: PathBuf,
    started: SystemTime,
}

impl JunitFile {
    /// Fails if the file could not be written, or should not be. An earlier report gives way at once
    /// to one with an error, so that however this run ends, no green one is left behind.
    pub fn new(path: &Path) -> Result<Self, String> {
        signals::outlive_the_file_size_limit();
        check_target(path)
            .map_err(|why| format!("cannot write the JUnit report to {}: {why}", path.display()))?;
        let file = Self { path: path.into(), started: SystemTime::now() };
        if path.is_file() {
            file.write(&Findings { errors: vec![UNFINISHED.into()], ..Findings::default() })?;
        }
        Ok(file)
    }

    /// A pipe has had its report once it was written to.
    pub fn can_be_rewritten(&self) -> bool {
        self.path.is_file()
    }

    pub fn write(&self, run: &Findings) -> Result<(), String> {
        let stamp = junit::Stamp {
            hostname: gethostname::gethostname().to_string_lossy().into(),
            timestamp: humantime::format_rfc3339_seconds(self.started).to_string().replace('Z', ""),
        };
        whole_file::update(&self.path, |_| junit::render(run, &stamp))
            .inspect_err(|_| self.discard())
            .map_err(|error| format!("cannot write {}: {error}", self.path.display()))
    }

    /// A report that cannot be replaced, as on a full disk, must not pass for this run's. It is
    /// emptied first, since it may have other names, or lie in a folder that cannot be changed.
    fn discard(&self) {
        if self.path.is_file() {
            let _ = File::create(&self.path);
            let _ = whole_file::resolve(&self.path).and_then(fs::remove_file);
        }
    }
}

/// Only an earlier report is replaced: `--junit *.py` must not cost the user a solution.
fn check_target(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    match fs::metadata(path) {
        // Opening a pipe to test it would wait for its reader, or end that reader's input.
        Ok(metadata) if !metadata.is_file() && !metadata.is_dir() => Ok(()),
        Ok(metadata) if metadata.len() > 0 && !is_junit_report(path)? => {
            Err(io::Error::other("it holds something else, which would be lost"))
        }
        _ => whole_file::check_writable(path),
    }
}

/// By the name of its root element, which is sought in the first 64 KiB.
fn is_junit_report(path: &Path) -> io::Result<bool> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(File::open(path)?.take(1 << 16)));
    loop {
        match xml.read_event_into(&mut Vec::new()) {
            Ok(Event::Start(root) | Event::Empty(root)) => {
                return Ok(matches!(root.name().as_ref(), b"testsuites" | b"testsuite"));
            }
            Ok(Event::Decl(_) | Event::Comment(_) | Event::PI(_)) => {}
            Ok(Event::Text(text)) if text.trim_ascii().is_empty() => {}
            _ => return Ok(false),
        }
    }
}
