//! Writes a failure up as a finding.

use super::cause::{Cause, Facts, Site, digest, first_release_id};
use super::confirm::{Confirmed, pretty};
use super::finding::Blame;
use super::{Appearance, FORMAT, Finding, Footprint, Record};
use crate::interp::covered_ops;
use crate::ir::Module;
use crate::oracle::Verdict;
use crate::reduce::{Blamed, Bounds, Culprit, Failure, can_trace_cheaply, op_count, second_opinion, unpack};
use crate::schedule::{Schedule, Step};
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
    bounds: Bounds<'_>,
) -> Result<Draft, SubjectError> {
    let identity = subject.identity().clone();
    let first_release_ids = first_release_ids(subject, confirmed);
    let part = unpack(subject, &confirmed.reduced.failure, bounds)?;
    let revised = match second_opinion(subject, part.as_ref().unwrap_or(&confirmed.reduced))?.or(part) {
        Some(blamed) => confirmed.blaming(subject, blamed)?,
        None => None,
    };
    let (met, shown) = (&confirmed.reduced, revised.as_ref().unwrap_or(confirmed));
    let (Blamed { failure, culprit }, facts) = (&shown.reduced, facts(shown));
    let cause = Cause::of(&facts, identity.builtin);

    let after = failure.after().map(|after| pretty(subject, after)).transpose()?;
    let mut finding = write_up(shown.failure(), (&shown.text, after), identity, origin);
    let record = &mut finding.record;
    record.title = cause.title(&facts, culprit);
    if record.pipeline.is_test() && !record.subject.builtin {
        record.title += " (in a test pass)";
    }
    record.pattern = pattern(&shown.reduced);
    record.first_blame =
        revised.as_ref().map(|_| Blame { pipeline: met.failure.pipeline.clone(), pattern: pattern(met) });
    let is_taken_in = failure.pipeline != met.failure.pipeline && failure.pipeline.name() == "canonicalize";
    record.inherited =
        (is_taken_in || failure.pipeline == Pipeline::PARSER) && has_only_upstream_ops(&failure.module);
    // The message of a crash or of the verifier may change as the program shrinks.
    record.footprint = match met.failure.input().is_some() || record.verdict == Verdict::Timeout {
        true => Footprint::of_step(met).shared_with(&unreduced.footprint),
        false => unreduced.footprint.clone(),
    };
    name(record, &cause);
    Ok(Draft {
        finding,
        is_flaky: confirmed.afresh.is_none(),
        first_release_ids,
        is_split_by_site: cause.is_split_by_site(),
    })
}

fn facts(confirmed: &Confirmed) -> Facts {
    Facts::of(&confirmed.reduced.failure, confirmed.failure(), &confirmed.reduced.culprit)
}

fn first_release_ids(subject: &mut dyn Subject, confirmed: &Confirmed) -> Vec<String> {
    let (is_builtin, reduced) = (subject.identity().builtin, &confirmed.reduced.failure);
    let mut ids = vec![first_release_id(&facts(confirmed), is_builtin)];
    // In batches, the first release named no patterns.
    if !can_trace_cheaply(subject) {
        let whole = Facts::of(reduced, confirmed.failure(), &Culprit::whole(reduced));
        ids.push(first_release_id(&whole, is_builtin));
    }
    ids
}

fn has_only_upstream_ops(module: &Module) -> bool {
    let dialect = |name: &str| name.split('.').next().map(String::from);
    let upstream = BTreeSet::from_iter(covered_ops().into_iter().map(dialect));
    let mut are_all_upstream = true;
    module
        .body
        .walk(&mut |op| are_all_upstream &= upstream.contains(&dialect(op.name())) || Step::of(op).is_some());
    are_all_upstream
}

/// For a failure that a run had no time to reduce. It needs no subject, since that may be what ended the run.
pub(crate) fn describe_unreduced(subject: &Identity, failure: &Failure, origin: &str) -> Draft {
    let cause = Cause::unreduced(failure, subject.builtin);
    let programs = (&*failure.module.to_string(), failure.after().map(ToString::to_string));
    let mut finding = write_up(failure, programs, subject.clone(), origin);
    let record = &mut finding.record;
    record.title = cause.short_title(failure.judgement.verdict) + ": not reduced";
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
        first_blame: None,
        inherited: false,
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
    let Blame { pipeline, pattern } = record.blame_of_repeats();
    variant.push(pipeline.name().into());
    variant.extend(pattern);
    variant.extend(Site::of(&record.frames).function().map(String::from));
    record.group = cause.id();
    record.id = format!("{}-{}", record.group, digest(&variant.join("\n"), 4));
    record.cause_id = Some(cause.id());
}

/// The pattern to blame, or else the last step of the schedule.
fn pattern(Blamed { failure, culprit }: &Blamed) -> Option<String> {
    let last_step =
        || Schedule::of(&failure.module).transforms().next_back().map(|step| step.op.name().into());
    culprit.pattern.clone().or_else(last_step)
}

/// The text that `mlir-opt --run-reproducer` needs after a program.
fn reproducer(pipeline: &Pipeline) -> String {
    let pipeline = pipeline.anchored().replace('\\', "\\\\").replace('"', "\\\"");
    format!(
        "\n{{-#\n  external_resources: {{\n    mlir_reproducer: {{\n      pipeline: \"{pipeline}\",\n      \
         disable_threading: true,\n      verify_each: true\n    }}\n  }}\n#-}}\n"
    )
}
