//! Sends the reports where the user asked, and turns the verdicts into an exit code.
//!
//! A thread of its own writes them. Writing to a pipe that nobody reads blocks for ever, and
//! neither the candidates nor a signal may have to wait for that.

use super::junit_file::JunitFile;
use super::options::Options;
use super::printer::Printer;
use super::program_end::ProgramEnd;
use super::progress::say;
use crate::gate::report::{Findings, Item};
use crate::runner::signals;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// After a signal, how long a report may wait for its reader.
const WRITE_TIME: Duration = Duration::from_secs(1);

const WRITER_POLL: Duration = Duration::from_millis(1);

enum News {
    Item(Box<Item>),
    Findings(Findings),
}

pub struct Reporter {
    news: Sender<News>,
    writer: JoinHandle<u8>,
}

impl Reporter {
    /// Fails before any work is done if the JUnit file is refused. From here on a signal ends the
    /// work, and what there is gets reported.
    pub fn new(options: &Options) -> Result<Self, String> {
        let junit = options.junit.as_deref().map(JunitFile::new).transpose()?;
        signals::catch().map_err(|error| format!("cannot catch signals: {error}"))?;
        let printer = Printer::new(options.format);
        let (news, received) = mpsc::channel();
        Ok(Self { news, writer: thread::spawn(move || write(&received, printer, junit)) })
    }

    /// Every item of the run must come through here first.
    pub fn announce(&self, item: &Item) {
        let _ = self.news.send(News::Item(Box::new(item.clone())));
    }

    /// `run` is what became of the work. If it is an error, that is all there is to report.
    pub fn finish(self, run: Result<Findings, String>) -> Result<ExitCode, ProgramEnd> {
        let run =
            run.unwrap_or_else(|error| Findings { errors: vec![error], ..Findings::default() });
        let _ = self.news.send(News::Findings(run));
        let mut waited = Duration::ZERO;
        while !self.writer.is_finished() {
            thread::sleep(WRITER_POLL);
            if signals::got_any() {
                waited += WRITER_POLL;
            }
            if waited > WRITE_TIME {
                return Err(ProgramEnd::Error(
                    "interrupted while a report waited for its reader".into(),
                ));
            }
        }
        Ok(self.writer.join().expect("the writer does not panic").into())
    }
}

/// Returns the exit code. A report that cannot be written is an error in those that can.
fn write(received: &Receiver<News>, mut printer: Printer, junit: Option<JunitFile>) -> u8 {
    let mut printed = Ok(());
    let mut run = loop {
        match received.recv() {
            Ok(News::Item(item)) => printed = printed.and_then(|()| printer.item(&item)),
            Ok(News::Findings(run)) => break run,
            // The reporter was dropped before it finished.
            Err(_) => return 2,
        }
    };
    run.errors.extend(printer.write_step_summary(&run).err());
    run.errors.extend(junit.as_ref().and_then(|file| file.write(&run).err()));
    let printed = printed.and_then(|()| printer.close(&run));
    // A reader that leaves early changes nothing.
    if let Err(ProgramEnd::Error(error)) = printed.map_err(ProgramEnd::from) {
        run.errors.push(error);
        // The JUnit report was written without this error, and may be green.
        let file = junit.filter(JunitFile::can_be_rewritten);
        run.errors.extend(file.and_then(|file| file.write(&run).err()));
    }
    for error in &run.errors {
        say(&format!("error: {error}"));
    }
    run.exit_code()
}
