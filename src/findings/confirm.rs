//! Checks that a reduced failure also shows in a fresh process, as it would for a maintainer.

use super::adds_no_suspect;
use super::cause::Class;
use crate::ir::Module;
use crate::reduce::{Blamed, Bounds, Failure, first_culprit, reduce};
use crate::subject::{Outcome, Pipeline, Source, Subject, SubjectError};
use std::cell::RefCell;
use std::sync::Arc;

/// A reduced failure, with what a fresh process made of it.
pub(crate) struct Confirmed {
    pub(super) reduced: Blamed,
    /// The program as it is stored.
    pub(super) text: String,
    /// The failure of that text in a fresh process. Absent if it is flaky.
    pub(super) afresh: Option<Failure>,
}

/// Runs `reduced` in a fresh process. A pass that reads stray memory may behave otherwise there, and then
/// this reduces once more. `original` is the failure that it was reduced from.
pub(crate) fn confirm(
    subject: &mut dyn Subject,
    original: &Blamed,
    reduced: Blamed,
    is_out_of_time: &dyn Fn() -> bool,
) -> Result<Confirmed, SubjectError> {
    let mut confirmed = run_afresh(subject, reduced)?;

    // The reduction may have leant on what earlier programs left in the heap. A process for each step is
    // slow, but keeps it from that.
    if confirmed.afresh.is_none() && repeats_afresh(subject, original)? {
        let fresh = RefCell::new(subject.connect()?);
        let accepts = |first: &Blamed, smaller: &Blamed| {
            adds_no_suspect(first, smaller)
                && repeats_afresh(&mut **fresh.borrow_mut(), smaller).unwrap_or(false)
        };
        let reduced = reduce(subject, original.clone(), Bounds { accepts: &accepts, is_out_of_time })?;
        confirmed = run_afresh(subject, reduced)?;
    }

    // A wrong value in one process may be a crash in the next. What the fresh one shows is the finding.
    if let Some(other) = confirmed.take_other_kind().filter(|other| other.judgement.verdict.is_failure()) {
        let blamed = Blamed { culprit: first_culprit(subject, &other)?, failure: other };
        let reduced = reduce(subject, blamed, Bounds { accepts: &|_, _| true, is_out_of_time })?;
        confirmed = run_afresh(subject, reduced)?;
        confirmed.take_other_kind();
    }
    Ok(confirmed)
}

impl Confirmed {
    /// As the fresh process showed it, if it did.
    pub(super) fn failure(&self) -> &Failure {
        self.afresh.as_ref().unwrap_or(&self.reduced.failure)
    }

    /// The same program with another culprit. `None` if that is in another pipeline, under which a fresh process
    /// does not fail.
    pub(super) fn blaming(
        &self,
        subject: &mut dyn Subject,
        blamed: Blamed,
    ) -> Result<Option<Confirmed>, SubjectError> {
        if blamed.failure.pipeline == self.reduced.failure.pipeline {
            return Ok(Some(Confirmed {
                reduced: blamed,
                text: self.text.clone(),
                afresh: self.afresh.clone(),
            }));
        }
        Ok(Some(run_afresh(subject, blamed)?).filter(|other| other.afresh.is_some()))
    }

    /// Takes the fresh process's failure out if it is of another class, and so confirms nothing.
    fn take_other_kind(&mut self) -> Option<Failure> {
        let class = Class::of(self.reduced.failure.judgement.verdict);
        self.afresh.take_if(|afresh| Class::of(afresh.judgement.verdict) != class)
    }
}

/// It is the stored text that must fail, and a named op's usual syntax says less than its generic form.
pub(super) fn run_afresh(subject: &mut dyn Subject, reduced: Blamed) -> Result<Confirmed, SubjectError> {
    let pipeline = &reduced.failure.pipeline;
    let Portable { text, reread } = Portable::of(subject, &reduced.failure)?;
    let judge = |outcome| reduced.failure.confirmation().failure(reread.clone()?, pipeline, outcome);
    // A fork can confirm a failure, but not refute it. Whether a pass dies depends too much on the heap even for that.
    let has_output = !matches!(reduced.failure.outcome, Outcome::Crash(_) | Outcome::Timeout);
    let forked = if has_output { subject.rewrite_in_fork(Source::Text(&text), pipeline)? } else { None };
    let afresh = match forked
        .and_then(judge)
        .filter(|again| again.judgement.verdict == reduced.failure.judgement.verdict)
    {
        None => judge(subject.rewrite_afresh(Source::Text(&text), pipeline)?),
        confirmed => confirmed,
    };
    Ok(Confirmed { reduced, text, afresh })
}

fn repeats_afresh(subject: &mut dyn Subject, blamed: &Blamed) -> Result<bool, SubjectError> {
    Ok(run_afresh(subject, blamed.clone())?.afresh.is_some_and(|afresh| afresh.is_like(&blamed.failure)))
}

/// A failing program as it is stored, and given to other binaries.
pub(crate) struct Portable {
    pub text: String,
    /// What the subject makes of that text.
    reread: Option<Arc<Module>>,
}

impl Portable {
    pub fn of(subject: &mut dyn Subject, failure: &Failure) -> Result<Portable, SubjectError> {
        let read = |subject: &mut dyn Subject, text: String| -> Result<Portable, SubjectError> {
            Ok(Portable { reread: subject.read_for(&text, &failure.pipeline)?.ok().map(Arc::new), text })
        };
        // If the fault lies in reading the program, the subject cannot be trusted to print it.
        if failure.pipeline != Pipeline::PARSER {
            let text = pretty(subject, &failure.module)?;
            let usual = read(subject, text)?;
            // The usual syntax cannot say all that verifies, such as an `arith.addi` of a static and a dynamic tensor.
            if usual.reread.is_some() {
                return Ok(usual);
            }
        }
        read(subject, failure.module.to_string())
    }
}

/// A program in MLIR's usual syntax, or in generic form if the subject cannot print it.
pub(super) fn pretty(subject: &mut dyn Subject, module: &Module) -> Result<String, SubjectError> {
    Ok(subject.pretty(Source::Ir(module))?.unwrap_or_else(|_| module.to_string()))
}
