//! Prints findings and witnesses, in the same way for every command.

use super::terminal::{count, inert, paint_status, paint_verdict, say, say_row};
use crate::findings::{Finding, Triage};
use crate::inputs::Literal;
use crate::oracle::Witness;
use console::{Style, style};
use similar::{Change, ChangeTag, TextDiff};
use std::fmt::Display;

/// Everything about a finding, with its group's status if it is in a store.
pub(super) fn print_finding(finding: &Finding, triage: Option<&Triage>) {
    let record = &finding.record;
    let status = triage.map(|triage| format!("  {}", paint_status(triage.status))).unwrap_or_default();
    say!("{}  {}{status}", style(&record.id).bold(), paint_verdict(record.verdict));
    say!("{}\n", inert(&record.title));
    field("subject", &record.subject);
    field("pass", record.pipeline.command_line());
    optional_field("pattern", record.pattern.as_ref());
    let met_under =
        record.first_blame.as_ref().map(|blame| &blame.pipeline).filter(|it| **it != record.pipeline);
    optional_field("met under", met_under.map(|pipeline| pipeline.command_line()));
    optional_field("reading", record.reading);
    field("found", format_args!("{} in {}", record.found, record.origin));
    if let Some(triage) = triage {
        print_triage(triage);
    }
    say!();
    diff(finding.program(), finding.after.as_deref().unwrap_or(finding.program()))
        .iter()
        .for_each(|line| say!("{line}"));
    say!();
    if let Some(witness) = &record.witness {
        print_witness(witness);
    }
    optional_field("message", record.message.as_ref());
    optional_field("frames", (!record.frames.is_empty()).then(|| record.frames.join("\n")));
}

/// The pass, what it changed, and the input that shows it, in at most [`BRIEF_LINES`] lines and five more.
pub(super) fn print_briefly(finding: &Finding) {
    let record = &finding.record;
    say_row(format_args!("{}  {}", style(&record.group).bold(), inert(record.pipeline.command_line())));
    let is_frame = |line: &&str| line.trim().is_empty() || ["module {", "}"].contains(line);
    let [before, after] = [finding.program(), finding.after.as_deref().unwrap_or(finding.program())]
        .map(|text| Vec::from_iter(text.lines().filter(|line| !is_frame(line))).join("\n"));
    let lines = diff(&before, &after);
    lines.iter().take(BRIEF_LINES).for_each(say_row);
    if lines.len() > BRIEF_LINES {
        say!("  ... and {} more", count(lines.len() - BRIEF_LINES, "line"));
    }
    if let Some(witness) = &record.witness {
        let argument = |(i, it): (usize, &Literal)| format!("%arg{i} = {}", it.abridged());
        let arguments = Vec::from_iter(witness.arguments.iter().enumerate().map(argument));
        if !arguments.is_empty() {
            say_row(inert(arguments.join(", ")));
        }
        say_row(inert(&witness.difference));
    }
    record.message.iter().map(inert).for_each(say_row);
}

const BRIEF_LINES: usize = 12;

fn print_triage(triage: &Triage) {
    optional_field("cause", triage.cause.as_ref());
    optional_field("link", triage.link.as_ref());
    optional_field("evidence", Some(triage.evidence().join("; ")).filter(|text| !text.is_empty()));
    optional_field("note", triage.note.as_ref());
    optional_field("label", triage.labelled_by.as_ref());
}

/// Both programs in full, since reproducers are short.
fn diff(before: &str, after: &str) -> Vec<String> {
    let [before, after] = [before, after].map(|text| text.trim_end().lines().collect::<Vec<_>>());
    let line = |change: Change<&str>| {
        let colour = match change.tag() {
            ChangeTag::Equal => Style::new(),
            ChangeTag::Delete => Style::new().red(),
            ChangeTag::Insert => Style::new().green(),
        };
        colour.apply_to(format_args!("{} {}", change.tag(), inert(change.value()))).to_string()
    };
    TextDiff::from_slices(&before, &after).iter_all_changes().map(line).collect()
}

/// The arguments, each result that differs, and where it starts to.
pub(super) fn print_witness(witness: &Witness) {
    witness.vscale.into_iter().for_each(|vscale| field("vscale", vscale));
    for (i, argument) in witness.arguments.iter().enumerate() {
        field(&format!("%arg{i}"), format_args!("{} : {}", argument.abridged(), argument.ty));
    }
    for output in &witness.outputs {
        match &output.actual {
            Some(actual) if output.differing.is_empty() && actual.shape == output.expected.shape => {
                field(&output.name, format_args!("{} : {}, before and after", actual.abridged(), actual.ty));
            }
            actual => {
                field(&output.name, &output.expected.ty);
                print_marked("  before", &output.expected, &output.differing, &Style::new().green());
                match actual {
                    Some(actual) => print_marked("  after", actual, &output.differing, &Style::new().red()),
                    None => field("  after", "undefined behaviour"),
                }
                if let (true, Some(&last)) = (output.expected.is_long(), output.differing.last()) {
                    let count = count(output.differing.len(), "element");
                    field("  differing", format_args!("{count}, up to {}", output.expected.subscript(last)));
                }
            }
        }
    }
    field("difference", &witness.difference);
    optional_field("starts at", witness.origin.as_ref());
}

/// Asterisks mark the elements where colour cannot.
fn print_marked(name: &str, literal: &Literal, differing: &[usize], colour: &Style) {
    let element = |at: usize, text: &str| match differing.binary_search(&at) {
        Ok(_) if console::colors_enabled() => colour.apply_to(inert(text)).bold().underlined().to_string(),
        Ok(_) if !literal.shape.is_empty() => format!("*{}*", inert(text)),
        _ => inert(text),
    };
    say!(
        "{:NAME_WIDTH$} {}",
        style(name).dim(),
        literal.excerpt(differing.first().copied().unwrap_or(0), &element)
    );
}

const NAME_WIDTH: usize = 11;

/// A name, and a value whose lines are aligned beside it.
pub(super) fn field(name: &str, value: impl Display) {
    let value = inert(value).replace('\n', &format!("\n{:NAME_WIDTH$} ", ""));
    say!("{:NAME_WIDTH$} {value}", style(inert(name)).dim());
}

pub(super) fn optional_field(name: &str, value: Option<impl Display>) {
    if let Some(value) = value {
        field(name, value);
    }
}
