//! The report for CI servers: one test case for each candidate.

use super::{printable, text};
use crate::gate::outcome::{Outcome, Verdict};
use quick_xml::events::{BytesDecl, BytesText, Event};
use std::io;

type Xml = quick_xml::Writer<Vec<u8>>;

pub fn render(outcomes: &[Outcome]) -> Vec<u8> {
    let mut xml = Xml::new_with_indent(Vec::new(), b' ', 4);
    write(&mut xml, outcomes).expect("writing to memory cannot fail");
    [xml.into_inner(), vec![b'\n']].concat()
}

fn write(xml: &mut Xml, outcomes: &[Outcome]) -> io::Result<()> {
    let count = |tag| outcomes.iter().filter(|outcome| tag_of(outcome) == tag).count().to_string();
    let (tests, failures, errors) = (outcomes.len().to_string(), count("failure"), count("error"));
    let totals = [
        ("name", "flip-game"),
        ("tests", &tests),
        ("skipped", "0"),
        ("failures", &failures),
        ("errors", &errors),
    ];
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites").with_attributes(totals).write_inner_content(|xml| {
        xml.create_element("testsuite").with_attributes(totals).write_inner_content(|xml| {
            outcomes.iter().try_for_each(|outcome| test_case(xml, outcome))
        })?;
        Ok(())
    })?;
    Ok(())
}

/// The element that holds the text report.
fn tag_of(outcome: &Outcome) -> &'static str {
    match outcome.verdict() {
        Verdict::Pass => "system-out",
        Verdict::Error => "error",
        Verdict::Wrong | Verdict::Crash | Verdict::Timeout => "failure",
    }
}

fn test_case(xml: &mut Xml, outcome: &Outcome) -> io::Result<()> {
    let case = xml.create_element("testcase").with_attributes([
        ("name", printable(&outcome.candidate).as_str()),
        ("classname", outcome.scope.problem.name()),
        ("time", &format!("{:.3}", outcome.elapsed.as_secs_f64())),
    ]);
    case.write_inner_content(|xml| {
        let mut details = xml.create_element(tag_of(outcome));
        if outcome.verdict() != Verdict::Pass {
            let message = printable(outcome.message().lines().next().unwrap_or(""));
            details = details.with_attributes([
                ("message", message.as_str()),
                ("type", outcome.verdict().name()),
            ]);
        }
        details.write_text_content(BytesText::new(&text::render(outcome, false)))?;
        Ok(())
    })?;
    Ok(())
}
