//! JUnit XML, with a test case for each group. Only those that need attention fail.

use crate::findings::{Catalogue, Entry, Status};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

pub(crate) fn junit(catalogue: &Catalogue) -> Result<String, quick_junit::SerializeError> {
    let mut report = Report::new("mlir-refute");
    for (section, entries) in catalogue.sections() {
        let mut suite = TestSuite::new(section.title());
        suite.add_test_cases(entries.iter().map(test_case));
        report.add_test_suite(suite);
    }
    // Some readers of JUnit take a file without test cases for an error, and a clean night has no groups.
    let mut status = TestCaseStatus::success();
    if !catalogue.damaged.is_empty() {
        let lines: Vec<String> = catalogue.damaged.iter().map(ToString::to_string).collect();
        status = TestCaseStatus::non_success(NonSuccessKind::Error);
        status.set_description(lines.join("\n"));
    }
    let mut suite = TestSuite::new("Store");
    suite.add_test_case(TestCase::new("every file can be read", status));
    // The library removes control characters. These two are the only others that XML forbids.
    Ok(report.add_test_suite(suite).to_string()?.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"))
}

fn test_case(entry: &Entry) -> TestCase {
    let (finding, triage) = (entry.group.smallest(), &entry.group.triage);
    let record = &finding.record;
    let mut status = match triage.status {
        _ if entry.needs_attention() => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Status::Fixed => TestCaseStatus::success(),
        _ => TestCaseStatus::skipped(),
    };
    let symptom = record.witness.as_ref().map(|witness| &witness.difference).or(record.message.as_ref());
    let details = [&triage.cause, &triage.link, &triage.note].into_iter().flatten().chain(symptom);
    let details: Vec<&str> = details.chain([&finding.before]).map(String::as_str).collect();
    status
        .set_type(record.verdict.name())
        .set_message(format!("{}: {}", entry.state(), record.title))
        .set_description(details.join("\n\n"));
    let mut case = TestCase::new(&entry.group.id, status);
    case.set_classname(record.pipeline.name());
    case
}
