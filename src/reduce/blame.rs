//! Finds the step inside a pass at which a program goes wrong.

use super::{Failure, question};
use crate::ir::Module;
use crate::oracle::Verdict;
use crate::subject::{Source, Step, Subject, SubjectError};

/// One step of a pass.
#[derive(Clone, Debug)]
pub(crate) struct Culprit {
    /// The pattern or fold, if the subject names one.
    pub pattern: Option<String>,
    pub before: Module,
    pub after: Option<Module>,
}

/// The step from which the program is wrong and stays wrong, followed by each later step that is wrong
/// on its own. If the subject cannot tell, the one step is the whole pass.
pub(crate) fn culprits(subject: &mut dyn Subject, failure: &Failure) -> Result<Vec<Culprit>, SubjectError> {
    let whole = Culprit { pattern: None, before: failure.module.clone(), after: failure.after().cloned() };
    let verdict = failure.judgement.verdict;
    if verdict == Verdict::Timeout {
        return Ok(vec![whole]);
    }
    let steps = subject.trace(Source::Ir(&failure.module), &failure.pipeline)?;
    let search = failure.search();
    let baseline = search.baseline(&failure.module).ok().filter(|_| failure.input().is_some());
    // Halfway through a pass the IR may be invalid or mean nothing, so look from the end. A crash
    // that follows invalid IR is the fault of the step that left it.
    let mut first = steps.len();
    while let Some(Step { module, .. }) = steps[..first].last() {
        let is_wrong = match (module, &baseline) {
            (None, _) => failure.input().is_none(),
            (Some(module), Some(baseline)) => {
                baseline.judge(module, question(&failure.pipeline)).verdict >= Verdict::Disputed
            }
            (Some(module), None) => subject.read(Source::Ir(module))?.is_err(),
        };
        if !is_wrong {
            break;
        }
        first -= 1;
    }
    let culprit = |at: usize| {
        let before =
            steps[..at].iter().rev().find_map(|step| step.module.as_ref()).unwrap_or(&failure.module);
        Culprit {
            pattern: steps[at].pattern.clone(),
            before: before.clone(),
            after: steps[at].module.clone(),
        }
    };
    if first == steps.len() || (steps[first].pattern.is_none() && baseline.is_some()) {
        return Ok(vec![whole]);
    }
    let is_wrong_alone = |step: &Culprit| {
        let judged = step.after.as_ref().filter(|_| step.pattern.is_some() && baseline.is_some());
        judged.is_some_and(|after| search.judge(&step.before, after, &failure.pipeline).verdict.is_failure())
    };
    Ok([culprit(first)]
        .into_iter()
        .chain((first + 1..steps.len()).map(culprit).filter(is_wrong_alone))
        .collect())
}
