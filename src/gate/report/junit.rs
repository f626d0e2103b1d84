//! The report for CI servers: one test case for each candidate and each skip.

use super::{Findings, Item, Screen, Skip, Standing, printable, text};
use quick_xml::events::{BytesDecl, BytesText, Event};
use std::collections::HashMap;
use std::io;

type Xml = quick_xml::Writer<Vec<u8>>;

/// Where and when the run started.
pub struct Stamp {
    pub hostname: String,
    /// In UTC, as `2026-01-31T23:59:59`.
    pub timestamp: String,
}

struct Case {
    name: String,
    class: &'static str,
    file: Option<String>,
    line: Option<usize>,
    seconds: f64,
    standing: Standing,
    kind: &'static str,
    message: String,
    details: String,
}

pub fn render(run: &Findings, stamp: &Stamp) -> Vec<u8> {
    let mut xml = Xml::new_with_indent(Vec::new(), b' ', 4);
    write(&mut xml, run, stamp).expect("writing to memory cannot fail");
    [xml.into_inner(), vec![b'\n']].concat()
}

fn cases(run: &Findings) -> Vec<Case> {
    let mut namesakes = HashMap::new();
    for item in &run.items {
        *namesakes.entry(name_and_class(item)).or_insert(0) += 1;
    }
    let items = run.items.iter().map(|item| of_item(item, namesakes[&name_and_class(item)] == 1));
    let skips = run.skipped.iter().map(|skip| of_skip(skip, run));
    items.chain(skips).chain(run.errors.iter().map(|error| of_error(error))).collect()
}

fn write(xml: &mut Xml, run: &Findings, stamp: &Stamp) -> io::Result<()> {
    let cases = cases(run);
    let count = |standing| run.count(standing).to_string();
    let totals = [
        ("name", "flip-game"),
        ("tests", &cases.len().to_string()),
        ("time", &format!("{:.3}", cases.iter().fold(0.0, |sum, case| sum + case.seconds))),
        ("failures", &count(Standing::Failed)),
        ("errors", &count(Standing::Broken)),
    ];
    let skipped = count(Standing::StallsExcused);
    let hostname = printable(&stamp.hostname);
    let of_suite =
        [("skipped", skipped.as_str()), ("timestamp", &stamp.timestamp), ("hostname", &hostname)];
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites").with_attributes(totals).write_inner_content(|xml| {
        xml.create_element("testsuite")
            .with_attributes(totals)
            .with_attributes(of_suite)
            .write_inner_content(|xml| cases.iter().try_for_each(|case| write_case(xml, case)))?;
        Ok(())
    })?;
    Ok(())
}

fn name_and_class(item: &Item) -> (&str, &str) {
    (&item.outcome.candidate, item.outcome.scope.problem.name())
}

/// CI servers follow a test by its name, so a line is part of it only if the item is not alone.
fn of_item(item: &Item, is_alone: bool) -> Case {
    let outcome = &item.outcome;
    Case {
        name: if is_alone { outcome.candidate.clone() } else { item.place() },
        file: item.is_file.then(|| outcome.candidate.clone()),
        line: item.entry.as_ref().map(|(_, line)| *line),
        class: outcome.scope.problem.name(),
        seconds: outcome.elapsed.as_secs_f64(),
        standing: item.standing(),
        kind: outcome.verdict().name(),
        message: item.note().map_or(outcome.message(), String::from),
        details: text::render(item, Screen::default()),
    }
}

fn of_skip(skip: &Skip, run: &Findings) -> Case {
    Case {
        name: skip.place(),
        file: Some(skip.path.clone()),
        line: skip.line,
        class: skip.fate.name(),
        seconds: 0.0,
        standing: run.standing_of(skip),
        kind: skip.fate.name(),
        message: skip.message.clone(),
        details: printable(&skip.message),
    }
}

fn of_error(error: &str) -> Case {
    Case {
        name: "the run".into(),
        file: None,
        line: None,
        class: "flip-game",
        seconds: 0.0,
        standing: Standing::Broken,
        kind: "error",
        message: error.into(),
        details: printable(error),
    }
}

fn write_case(xml: &mut Xml, case: &Case) -> io::Result<()> {
    let mut element = xml.create_element("testcase").with_attributes([
        ("name", printable(&case.name).as_str()),
        ("classname", case.class),
        ("time", &format!("{:.3}", case.seconds)),
    ]);
    if let Some(file) = &case.file {
        element = element.with_attribute(("file", printable(file).as_str()));
    }
    if let Some(line) = case.line {
        element = element.with_attribute(("line", line.to_string().as_str()));
    }
    let message = printable(case.message.lines().next().unwrap_or(""));
    let message = ("message", message.as_str());
    let kind = ("type", case.kind);
    let (tag, attributes) = match case.standing {
        Standing::Passed => ("system-out", vec![]),
        Standing::StallsExcused => ("skipped", vec![message]),
        Standing::Failed => ("failure", vec![message, kind]),
        Standing::Broken => ("error", vec![message, kind]),
    };
    element.write_inner_content(|xml| {
        let details = xml.create_element(tag).with_attributes(attributes);
        details.write_text_content(BytesText::new(&case.details)).map(drop)
    })?;
    Ok(())
}
