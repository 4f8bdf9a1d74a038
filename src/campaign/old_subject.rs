//! The binary of `--baseline`. A failure counts only if this one does not have it too.

use super::ledger::lock;
use super::round::{Judge, Ticket};
use super::{Judged, Plan};
use crate::findings::portable_text;
use crate::oracle::{Effort, Verdict};
use crate::reduce::{Failure, Search, assess, first_culprit};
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
const SAMPLE_EVERY: u64 = 8;

pub(crate) struct OldSubject {
    /// The connections that no thread is using. The first only serves to make more.
    idle: Mutex<Vec<Box<dyn Subject>>>,
    /// How many programs failed in the old binary alone, by what was to blame and how.
    fixed: Mutex<BTreeMap<(String, Verdict), u64>>,
}

/// What one binary makes of a program on which another fails.
#[derive(Clone, Copy, PartialEq)]
enum Opinion {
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

    fn opinion(&self, new: &mut dyn Subject, failure: &Failure) -> Result<Opinion, SubjectError> {
        self.with(|old| opinion(old, &portable_text(new, failure)?, failure))
    }

    /// Whether the old binary gets the program wrong too.
    pub(super) fn shares(&self, new: &mut dyn Subject, failure: &Failure) -> Result<bool, SubjectError> {
        Ok(self.opinion(new, failure)? == Opinion::Wrong)
    }

    /// Present if the old binary is seen to get the program right. If it cannot run it, a smaller one may yet
    /// show that the bug is old.
    pub(super) fn keeper(
        &self,
        new: &mut dyn Subject,
        failure: &Failure,
    ) -> Result<Option<Keeper<'_>>, SubjectError> {
        let is_right = self.opinion(new, failure)? == Opinion::Right;
        is_right.then(|| Ok(Keeper { old: self, printer: RefCell::new(new.connect()?) })).transpose()
    }

    /// The old binary's verdicts on a user's program. There are none if it cannot read it or lacks the pass.
    pub fn check(&self, text: &str, pipeline: &Pipeline) -> Result<Vec<Judged>, SubjectError> {
        self.with(|old| match (has(old, pipeline)?, old.read(Source::Text(text))?) {
            (true, Ok(module)) => super::check(old, text, &module, pipeline),
            _ => Ok(Vec::new()),
        })
    }

    /// Runs a sample of the programs, and notes those that only the old binary gets wrong.
    pub(super) fn look_for_fixes(
        &self,
        new: &mut dyn Subject,
        plan: &Plan,
        tickets: &[Ticket],
    ) -> Result<(), SubjectError> {
        // In a row, so that the old binary need not set up every pipeline.
        let sample = &tickets[..tickets.len().div_ceil(SAMPLE_EVERY as usize)];
        self.with(|old| {
            for ticket in sample {
                for failure in within(old, HANG, |old| failures(old, plan, ticket))? {
                    if opinion(new, &portable_text(old, &failure)?, &failure)? == Opinion::Right {
                        let pattern = first_culprit(old, &failure)?.pattern;
                        let blamed = pattern.unwrap_or_else(|| failure.pipeline.name().into());
                        *lock(&self.fixed).entry((blamed, failure.judgement.verdict)).or_default() += 1;
                    }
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

/// `text` is the failing program in the usual syntax, which changes less between releases than the generic form.
fn opinion(other: &mut dyn Subject, text: &str, failure: &Failure) -> Result<Opinion, SubjectError> {
    let (pipeline, source, seen) = (&failure.pipeline, Source::Text(text), failure.judgement.verdict);
    let (true, Ok(module)) = (has(other, pipeline)?, other.read_for(text, pipeline)?) else {
        return Ok(Opinion::Unable);
    };
    let search = Search { effort: Effort::QUICK, wanted: None, ..failure.search() };
    let judge = |outcome: Outcome| {
        match assess(&outcome, pipeline, |after, _| search.judge(&module, after, pipeline)).verdict {
            verdict if verdict.is_failure() || verdict == seen => Opinion::Wrong,
            // A program that is judged by its crash alone may have no function to run.
            Verdict::Inconclusive if failure.input().is_some() => Opinion::Unable,
            _ => Opinion::Right,
        }
    };
    let limit = if seen == Verdict::Timeout { HANG } else { Duration::MAX };
    let first = judge(within(other, limit, |other| other.rewrite_one(source, pipeline))?);
    for _ in (0..FRESH_TRIES).filter(|_| first == Opinion::Right && failure.input().is_none()) {
        if judge(other.rewrite_afresh(source, pipeline)?) == Opinion::Wrong {
            return Ok(Opinion::Wrong);
        }
    }
    Ok(first)
}

/// The failures of a ticket's program, under those of its single passes that the subject has.
fn failures(subject: &mut dyn Subject, plan: &Plan, ticket: &Ticket) -> Result<Vec<Failure>, SubjectError> {
    let (case, drawn) = plan.case(ticket.lane, &ticket.bytes);
    let mut pipelines = Vec::new();
    for pipeline in drawn {
        if (pipeline.passes().len() == 1 || plan.lanes[ticket.lane].slots.len() == 1)
            && has(subject, &pipeline)?
        {
            pipelines.push(pipeline);
        }
    }
    let outcomes =
        subject.rewrite(&[Job { source: Source::Ir(&case.module), pipelines: &pipelines }])?.concat();
    let (mut judge, mut failures) = (Judge::new(&case), Vec::new());
    for (pipeline, outcome) in pipelines.into_iter().zip(&outcomes) {
        let judgement = judge.assess(&pipeline, outcome);
        // The time limit is too short to call anything a hang.
        if judgement.verdict.is_failure() && judgement.verdict != Verdict::Timeout {
            let (module, function) = (case.module.clone().into(), Some(case.function.clone()));
            failures.push(Failure { module, pipeline, function, outcome: outcome.clone(), judgement });
        }
    }
    Ok(failures)
}
