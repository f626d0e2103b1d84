//! The report for CI servers: one test case for each candidate.

use super::{printable, text};
use crate::gate::candidate::Verdict;
use crate::gate::outcome::Outcome;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

pub fn render(outcomes: &[Outcome]) -> String {
    let mut suite = TestSuite::new("flip-game");
    suite.add_test_cases(outcomes.iter().map(test_case));
    let mut report = Report::new("flip-game");
    report.add_test_suite(suite);
    report.to_string().expect("writing to memory cannot fail")
}

fn test_case(outcome: &Outcome) -> TestCase {
    let details = text::render(outcome, false);
    let mut status = match outcome.verdict {
        Verdict::Pass => TestCaseStatus::success(),
        Verdict::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
        _ => TestCaseStatus::non_success(NonSuccessKind::Failure),
    };
    status.set_type(outcome.verdict.name()).set_description(&details);
    status.set_message(printable(outcome.message.lines().next().unwrap_or("")));
    let mut case = TestCase::new(printable(&outcome.candidate), status);
    case.set_classname(outcome.scope.problem.name()).set_time(outcome.elapsed);
    if outcome.verdict == Verdict::Pass {
        case.set_system_out(details);
    }
    case
}
