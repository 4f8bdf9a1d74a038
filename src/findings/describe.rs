//! Writes a failure up as a finding.

use super::cause::{Cause, Facts, Site, digest, first_release_id};
use super::confirm::{Confirmed, pretty};
use super::{Appearance, FORMAT, Finding, Footprint, Record};
use crate::oracle::Verdict;
use crate::reduce::{Culprit, Failure, can_trace_cheaply, op_count, second_opinion_on_folds};
use crate::schedule::Schedule;
use crate::subject::{Identity, Outcome, Pipeline, Subject, SubjectError};
use std::collections::BTreeSet;
use std::time::SystemTime;

/// A finding that is yet to be given its place in a store. Until then its group is its cause's id.
pub(crate) struct Draft {
    pub finding: Finding,
    pub is_flaky: bool,
    /// The ids that the first release gave to its group, under which a store may hold a status.
    pub(super) first_release_ids: Vec<String>,
    /// Whether its cause is so broad that crashes in different functions must be kept apart.
    pub(super) is_split_by_site: bool,
}

/// `unreduced` is how the failure looked at first. Repeats will look like that, so they must fit the finding.
pub(crate) fn describe(
    subject: &mut dyn Subject,
    confirmed: &Confirmed,
    unreduced: &Appearance,
    origin: &str,
) -> Result<Draft, SubjectError> {
    let Confirmed { reduced, text, afresh } = confirmed;
    let (identity, failure) = (subject.identity().clone(), afresh.as_ref().unwrap_or(&reduced.failure));
    let facts = Facts::of(&reduced.failure, failure, &reduced.culprit);
    let mut first_release_ids = vec![first_release_id(&facts, identity.builtin)];
    // In batches, the first release named no patterns.
    if !can_trace_cheaply(subject) {
        let whole = Facts::of(&reduced.failure, failure, &Culprit::whole(&reduced.failure));
        first_release_ids.push(first_release_id(&whole, identity.builtin));
    }
    let facts = match second_opinion_on_folds(subject, reduced)? {
        Some(culprit) => Facts::of(&reduced.failure, failure, &culprit),
        None => facts,
    };
    let cause = Cause::of(&facts, identity.builtin);

    let after = reduced.failure.after().map(|after| pretty(subject, after)).transpose()?;
    let mut finding = write_up(failure, (text, after), identity, origin);
    let record = &mut finding.record;
    record.title = cause.title(failure.judgement.verdict, facts.symptom.message());
    if record.pipeline.is_test() && !record.subject.builtin {
        record.title += " (in a test pass)";
    }
    record.pattern = reduced.culprit.pattern.clone().or_else(|| last_step(&reduced.failure));
    // The message of a crash or of the verifier may change as the program shrinks.
    record.footprint = match reduced.failure.input().is_some() || record.verdict == Verdict::Timeout {
        true => Footprint::of_step(reduced).shared_with(&unreduced.footprint),
        false => unreduced.footprint.clone(),
    };
    name(record, &cause);
    Ok(Draft {
        finding,
        is_flaky: afresh.is_none(),
        first_release_ids,
        is_split_by_site: cause.is_split_by_site(),
    })
}

/// For a failure that a run had no time to reduce. It needs no subject, since that may be what ended the run.
pub(crate) fn describe_unreduced(subject: &Identity, failure: &Failure, origin: &str) -> Draft {
    let cause = Cause::unreduced(failure, subject.builtin);
    let programs = (&*failure.module.to_string(), failure.after().map(ToString::to_string));
    let mut finding = write_up(failure, programs, subject.clone(), origin);
    let record = &mut finding.record;
    record.title = cause.title(failure.judgement.verdict, None);
    record.footprint = Appearance::of_pass(failure).footprint;
    record.unreduced = true;
    name(record, &cause);
    Draft { finding, is_flaky: false, first_release_ids: Vec::new(), is_split_by_site: false }
}

/// All of a finding that can be read off the failure. Its ids, title, pattern and footprint are left empty.
fn write_up(
    failure: &Failure,
    (before, after): (&str, Option<String>),
    subject: Identity,
    origin: &str,
) -> Finding {
    let witness = failure.witness();
    let (after, frames) = match &failure.outcome {
        Outcome::InvalidIr { text, .. } => (text.clone(), Vec::new()),
        Outcome::Crash(crash) => (None, crash.frames.clone()),
        _ => (after, Vec::new()),
    };
    let record = Record {
        format: FORMAT,
        id: String::new(),
        group: String::new(),
        cause_id: None,
        unreduced: false,
        verdict: failure.judgement.verdict,
        reading: failure.judgement.reading,
        title: String::new(),
        subject,
        pipeline: failure.pipeline.clone(),
        pattern: None,
        footprint: Footprint::default(),
        function: failure.function.clone().filter(|_| witness.is_some()),
        witness,
        message: failure.judgement.reason.clone(),
        frames,
        ops: op_count(&failure.module),
        origin: origin.into(),
        found: humantime::format_rfc3339_seconds(SystemTime::now()).to_string(),
    };
    Finding { record, before: format!("{}\n{}", before.trim_end(), reproducer(&failure.pipeline)), after }
}

/// Gives a record its ids. Findings that a run would take for repeats of each other get the same one.
fn name(record: &mut Record, cause: &Cause) {
    let mut variant = Vec::from_iter(BTreeSet::from(record.footprint.clone()));
    variant.push(record.pipeline.name().into());
    variant.extend(record.pattern.clone());
    variant.extend(Site::of(&record.frames).function().map(String::from));
    record.group = cause.id();
    record.id = format!("{}-{}", record.group, digest(&variant.join("\n"), 4));
    record.cause_id = Some(cause.id());
}

fn last_step(failure: &Failure) -> Option<String> {
    Schedule::of(&failure.module).transforms().next_back().map(|step| step.op.name().into())
}

/// The text that `mlir-opt --run-reproducer` needs after a program.
fn reproducer(pipeline: &Pipeline) -> String {
    let pipeline = pipeline.anchored().replace('\\', "\\\\").replace('"', "\\\"");
    format!(
        "\n{{-#\n  external_resources: {{\n    mlir_reproducer: {{\n      pipeline: \"{pipeline}\",\n      \
         disable_threading: true,\n      verify_each: true\n    }}\n  }}\n#-}}\n"
    )
}
