//! The binary of `--baseline`. A failure counts only if this one does not have it too.

use super::Judged;
use super::ledger::lock;
use super::round::{Draft, Judge};
use crate::findings::{Finding, Portable};
use crate::ir::Module;
use crate::oracle::{Effort, Verdict};
use crate::reduce::{Failure, Search, assess, can_trace_cheaply, first_culprit};
use crate::subject::{Job, Outcome, Pipeline, Source, Subject, SubjectError, within};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

/// After how long the other binary is taken to hang too. A pass needs about a millisecond.
const HANG: Duration = Duration::from_millis(400);
/// Whether stray memory makes a pass crash depends on the process, so so many fresh ones must survive.
const FRESH_TRIES: usize = 2;
/// One program in so many also goes through the old binary, to see what the new one has fixed.
const SAMPLE_EVERY: usize = 8;

pub(crate) struct OldSubject {
    /// The connections that no thread is using. The first only serves to make more.
    idle: Mutex<Vec<Box<dyn Subject>>>,
    /// How many programs failed in the old binary alone, by what was to blame and how.
    fixed: Mutex<BTreeMap<(String, Verdict), u64>>,
}

/// What one binary makes of a program on which another fails.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Opinion {
    Wrong,
    Right,
    /// It lacks the pass, rejects the program, or gives an output that cannot be judged.
    Unable,
}

impl OldSubject {
    pub fn new(subject: Box<dyn Subject>) -> OldSubject {
        OldSubject { idle: Mutex::new(vec![subject]), fixed: Mutex::default() }
    }

    /// Does `work` with a connection that no other thread has meanwhile.
    fn with<T>(
        &self,
        work: impl FnOnce(&mut dyn Subject) -> Result<T, SubjectError>,
    ) -> Result<T, SubjectError> {
        let mut old = match &mut *lock(&self.idle) {
            idle if idle.len() > 1 => idle.swap_remove(1),
            idle => idle[0].connect()?,
        };
        let result = work(&mut *old);
        lock(&self.idle).push(old);
        result
    }

    /// What the old binary makes of a failure of the new one, on a careful look.
    pub(super) fn opinion(&self, new: &mut dyn Subject, failure: &Failure) -> Result<Opinion, SubjectError> {
        self.with(|old| opinion(old, &Portable::of(new, failure)?.text, failure))
    }

    /// The same for many failures at once. Only [`Opinion::Wrong`] is sure.
    pub(super) fn glance(&self, failures: &[&Failure]) -> Result<Vec<Opinion>, SubjectError> {
        self.with(|old| glance(old, failures))
    }

    /// Whether it fails on a finding as that is stored, which may be under a plainer pass than it was met in.
    pub(super) fn has_too(&self, finding: &Finding) -> Result<bool, SubjectError> {
        self.with(|old| Ok(super::replay(old, finding)?.failure.is_some()))
    }

    pub(super) fn keeper(&self, new: &dyn Subject) -> Result<Keeper<'_>, SubjectError> {
        Ok(Keeper { old: self, printer: RefCell::new(new.connect()?) })
    }

    /// The old binary's verdicts on a user's program. There are none if it cannot read it or lacks the pass.
    pub fn check(&self, text: &str, pipeline: &Pipeline) -> Result<Vec<Judged>, SubjectError> {
        self.with(|old| match (has(old, pipeline)?, old.read(Source::Text(text))?) {
            (true, Ok(module)) => super::check(old, text, &module, pipeline),
            _ => Ok(Vec::new()),
        })
    }

    /// Runs a sample of the programs, and notes those that only the old binary gets wrong.
    pub(super) fn look_for_fixes(&self, new: &mut dyn Subject, drafts: &[Draft]) -> Result<(), SubjectError> {
        // In a row, so that the old binary need not set up every pipeline.
        let sample = &drafts[..drafts.len().div_ceil(SAMPLE_EVERY)];
        self.with(|old| {
            let failures = within(old, HANG, |old| failures(old, sample))?;
            for (failure, first) in failures.iter().zip(glance(new, &Vec::from_iter(&failures))?) {
                let is_cheap = can_trace_cheaply(old);
                let is_fixed = first == Opinion::Right
                    && (!is_cheap
                        || opinion(new, &Portable::of(old, failure)?.text, failure)? == Opinion::Right);
                if is_fixed {
                    let pattern = if is_cheap { first_culprit(old, failure)?.pattern } else { None };
                    let blamed = pattern.unwrap_or_else(|| failure.pipeline.name().into());
                    *lock(&self.fixed).entry((blamed, failure.judgement.verdict)).or_default() += 1;
                }
            }
            Ok(())
        })
    }

    pub fn fixed(&self) -> BTreeMap<(String, Verdict), u64> {
        lock(&self.fixed).clone()
    }
}

/// Keeps a regression from shrinking into an old bug.
pub(super) struct Keeper<'a> {
    old: &'a OldSubject,
    /// The reducer has the thread's own connection to the new binary.
    printer: RefCell<Box<dyn Subject>>,
}

impl Keeper<'_> {
    pub fn is_regression(&self, failure: &Failure) -> bool {
        self.old.opinion(&mut **self.printer.borrow_mut(), failure).is_ok_and(|it| it == Opinion::Right)
    }
}

fn has(subject: &mut dyn Subject, pipeline: &Pipeline) -> Result<bool, SubjectError> {
    if let Some(catalogue) = subject.catalogue() {
        return Ok(catalogue.accepts(pipeline));
    }
    match subject.validate(pipeline) {
        Err(SubjectError::BadPipeline(_)) => Ok(false),
        validated => validated.map(|()| true),
    }
}

/// `before` is the failing program as the other binary has read it.
fn judge(failure: &Failure, before: &Module, outcome: &Outcome) -> Opinion {
    let (pipeline, search) =
        (&failure.pipeline, Search { effort: Effort::QUICK, wanted: None, ..failure.search() });
    match assess(outcome, pipeline, |after, _| search.judge(before, after, pipeline)).verdict {
        verdict if verdict.is_failure() || verdict == failure.judgement.verdict => Opinion::Wrong,
        // A program that is judged by its crash alone may have no function to run.
        Verdict::Inconclusive if failure.input().is_some() || matches!(outcome, Outcome::Rejected(_)) => {
            Opinion::Unable
        }
        _ => Opinion::Right,
    }
}

fn time_limit(failure: &Failure) -> Duration {
    if failure.judgement.verdict == Verdict::Timeout { HANG } else { Duration::MAX }
}

/// In one call, and in generic form, which another release may reject.
fn glance(other: &mut dyn Subject, failures: &[&Failure]) -> Result<Vec<Opinion>, SubjectError> {
    let mut jobs = Vec::new();
    for failure in failures {
        let pipelines =
            if has(other, &failure.pipeline)? { std::slice::from_ref(&failure.pipeline) } else { &[] };
        jobs.push(Job { source: Source::Ir(&failure.module), pipelines });
    }
    let limit = failures.iter().map(|failure| time_limit(failure)).min().unwrap_or(HANG);
    let outcomes = within(other, limit, |other| other.rewrite(&jobs))?;
    let judge = |(failure, outcomes): (&&Failure, Vec<Outcome>)| {
        outcomes.first().map_or(Opinion::Unable, |outcome| judge(failure, &failure.module, outcome))
    };
    Ok(failures.iter().zip(outcomes).map(judge).collect())
}

/// `text` is the failing program in the usual syntax, which changes less between releases than the generic form.
fn opinion(other: &mut dyn Subject, text: &str, failure: &Failure) -> Result<Opinion, SubjectError> {
    let (pipeline, source) = (&failure.pipeline, Source::Text(text));
    let (true, Ok(module)) = (has(other, pipeline)?, other.read_for(text, pipeline)?) else {
        return Ok(Opinion::Unable);
    };
    let first = judge(
        failure,
        &module,
        &within(other, time_limit(failure), |other| other.rewrite_one(source, pipeline))?,
    );
    for _ in (0..FRESH_TRIES).filter(|_| first == Opinion::Right && failure.input().is_none()) {
        if judge(failure, &module, &other.rewrite_afresh(source, pipeline)?) == Opinion::Wrong {
            return Ok(Opinion::Wrong);
        }
    }
    Ok(first)
}

/// The failures of these programs, under those of their pipelines that the subject has.
fn failures(subject: &mut dyn Subject, drafts: &[Draft]) -> Result<Vec<Failure>, SubjectError> {
    let mut usable = Vec::new();
    for draft in drafts {
        let mut pipelines = Vec::new();
        for pipeline in &draft.pipelines {
            pipelines.extend(has(subject, pipeline)?.then(|| pipeline.clone()));
        }
        usable.push((&draft.case, pipelines));
    }
    let jobs = Vec::from_iter(
        usable.iter().map(|(case, pipelines)| Job { source: Source::Ir(&case.module), pipelines }),
    );
    let mut failures = Vec::new();
    for ((case, pipelines), outcomes) in usable.iter().zip(subject.rewrite(&jobs)?) {
        let mut judge = Judge::new(case);
        for (pipeline, outcome) in pipelines.iter().zip(&outcomes) {
            let judgement = judge.assess(pipeline, outcome);
            // The time limit is too short to call anything a hang.
            if judgement.verdict.is_failure() && judgement.verdict != Verdict::Timeout {
                let (module, function) = (case.module.clone().into(), Some(case.function.clone()));
                failures.push(Failure {
                    module,
                    pipeline: pipeline.clone(),
                    function,
                    outcome: outcome.clone(),
                    judgement,
                });
            }
        }
    }
    Ok(failures)
}
