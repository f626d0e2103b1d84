//! Sends the reports where the user asked, and turns the verdicts into an exit code.
//!
//! A thread of its own writes them. Writing to a pipe that nobody reads blocks for ever, and
//! neither the candidates nor a signal may have to wait for that.

use super::junit_file::JunitFile;
use super::printer::Printer;
use super::settings::Settings;
use super::stop::Stop;
use crate::gate::report::{Item, Run};
use crate::runner::signals;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// After a signal, how long a report may wait for its reader.
const WRITE_TIME: Duration = Duration::from_secs(1);

const POLL: Duration = Duration::from_millis(1);

enum News {
    Item(Box<Item>),
    End(Run),
}

pub struct Reporter {
    news: Sender<News>,
    writer: JoinHandle<Result<(), Stop>>,
}

impl Reporter {
    /// Fails before any work is done if the JUnit file is refused. From here on a signal ends the
    /// work, and what there is gets reported.
    pub fn new(settings: &Settings) -> Result<Self, String> {
        let junit = settings.junit.as_deref().map(JunitFile::new).transpose()?;
        signals::catch().map_err(|error| format!("cannot catch signals: {error}"))?;
        let (printer, (news, received)) = (Printer::new(settings.format), mpsc::channel());
        Ok(Self { news, writer: thread::spawn(move || write(&received, printer, junit)) })
    }

    /// Every item of the run must come through here first.
    pub fn announce(&self, item: &Item) {
        let _ = self.news.send(News::Item(Box::new(item.clone())));
    }

    pub fn finish(self, run: Run) -> Result<ExitCode, Stop> {
        let code = ExitCode::from(run.exit_code());
        let _ = self.news.send(News::End(run));
        let mut waited = Duration::ZERO;
        while !self.writer.is_finished() {
            thread::sleep(POLL);
            if signals::got_any() {
                waited += POLL;
            }
            if waited > WRITE_TIME {
                return Err(Stop::Error("interrupted while a report waited for its reader".into()));
            }
        }
        self.writer.join().expect("the writer does not panic").map(|()| code)
    }
}

fn write(
    received: &Receiver<News>,
    mut printer: Printer,
    junit: Option<JunitFile>,
) -> Result<(), Stop> {
    let mut printed = Ok(());
    for news in received {
        match news {
            News::Item(item) => printed = printed.and_then(|()| printer.item(&item)),
            News::End(run) => {
                printed = printed.and_then(|()| printer.close(&run));
                junit.map_or(Ok(()), |file| file.write(&run))?;
                printer.write_step_summary(&run)?;
                break;
            }
        }
    }
    match printed.map_err(Stop::from) {
        // A reader that leaves early must not turn a failure into exit code 0.
        Err(Stop::PipeClosed) => Ok(()),
        printed => printed,
    }
}
