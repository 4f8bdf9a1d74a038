//! A finding in the forms that its pass's maintainers ask for, none of which needs this tool.

mod checks;
mod demonstration;
mod lit;

pub(crate) use demonstration::{Demonstration, NotShown};
pub(crate) use lit::{executable_test, lit_test};

use super::{Finding, Group, Record, Status, template};
use crate::oracle::Output;
use serde_json::json;

/// A bug report in Markdown, for a person to read through and file.
pub(crate) fn issue(finding: &Finding, group: &Group, demonstration: Option<&Demonstration>) -> String {
    let record = &finding.record;
    let witness = record.witness.as_ref().map(|witness| {
        let arguments =
            witness.arguments.iter().enumerate().map(|(i, it)| format!("%arg{i} = {it} : {}", it.ty));
        let vscale = witness.vscale.iter().map(|vscale| format!("vscale = {vscale}"));
        let lines: Vec<String> = vscale.chain(arguments).chain(witness.outputs.iter().map(compare)).collect();
        json!({ "values": lines.join("\n"), "difference": witness.difference, "origin": witness.origin })
    });
    let context = json!({
        "record": record,
        "pass": record.pipeline.name(),
        "command": rewrite_command(record, "input.mlir"),
        "title": group.triage.cause.as_ref().map_or(record.title.as_str(), |cause| cause.trim_end_matches('.')),
        "main": demonstration.map(|demonstration| demonstration.main(finding, group)),
        "check": format!("mlir-refute check input.mlir -- {}", record.pipeline.command_line()),
        "native_confirms": group.triage.native_confirms,
        "no_report_found": group.triage.no_report_found,
        "is_disputed": group.triage.status == Status::Disputed,
        "note": group.triage.note,
        "unjudged_on": group.triage.unjudged_on,
        "before": finding.program(),
        "after": finding.after,
        "witness": witness,
        "cause": group.triage.cause,
        "labelled_by": group.triage.labelled_by,
        "link": group.triage.link,
        "fails_on": group.versions(true),
        "passes_on": group.versions(false),
    });
    template::render("issue.md", include_str!("issue.md"), &context)
}

fn compare(output: &Output) -> String {
    let actual = output.actual.as_ref().map_or("undefined".into(), ToString::to_string);
    format!("\n{0}, before the pass: {1}\n{0}, after the pass:  {actual}", output.name, output.expected)
}

/// A word for a shell, on one line.
fn quote(word: &str) -> String {
    let word = word.replace(char::is_control, " ");
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_=./".contains(c);
    // lit's own shell knows no other escape than this one, and no `$'...'`.
    if word.chars().all(is_plain) { word } else { format!("'{}'", word.replace('\'', r#"'"'"'"#)) }
}

/// The subject's name as its own build tree has it.
fn tool(record: &Record) -> String {
    quote(if record.subject.name.starts_with("mlir-opt") { "mlir-opt" } else { &record.subject.name })
}

fn rewrite_command(record: &Record, file: &str) -> String {
    let arguments: Vec<String> = record.pipeline.short_arguments().iter().map(|word| quote(word)).collect();
    format!("{} {file} {}", tool(record), arguments.join(" "))
}

/// Every line of `text` as an MLIR comment.
fn comment(text: &str) -> String {
    let line =
        |line: &str| format!("// {}", line.replace(char::is_control, " ")).trim_end().to_owned() + "\n";
    text.lines().map(line).collect()
}

/// What the finding is, for the top of an exported program.
fn summary(finding: &Finding, group: &Group) -> String {
    let record = &finding.record;
    let symptom = record.witness.as_ref().map(|witness| &witness.difference).or(record.message.as_ref());
    let symptom = symptom.map(|text| format!("{text}\n")).unwrap_or_default();
    comment(&format!(
        "{}\n{symptom}Found by the fuzzer mlir-refute in {}.",
        group.triage.cause.as_ref().unwrap_or(&record.title),
        record.subject
    ))
}
