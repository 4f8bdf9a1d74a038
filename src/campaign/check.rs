//! Runs a pipeline on a user's program, and judges what each pass did.

use super::{Judged, compare};
use crate::ir::Module;
use crate::oracle::{Judgement, Verdict, functions};
use crate::reduce::{Failure, assess, question};
use crate::subject::{Outcome, Pipeline, Source, Subject, SubjectError};
use std::sync::Arc;

/// Which of two verdicts on successive passes stands for both.
fn precedence(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Unchanged => 0,
        Verdict::Agrees => 1,
        Verdict::Inconclusive => 2,
        Verdict::Declined => 3,
        Verdict::Disputed => 4,
        _ => 5,
    }
}

/// Runs a pipeline on `text`, which the subject has read as `module`, and judges it pass by pass.
pub(crate) fn check(
    subject: &mut dyn Subject,
    text: &str,
    module: &Module,
    pipeline: &Pipeline,
) -> Result<Vec<Judged>, SubjectError> {
    let unchanged =
        |function| Judged { function, judgement: Verdict::Unchanged.into(), witness: None, failure: None };
    let public = functions(module).into_iter().filter(|function| !function.is_internal);
    let mut verdicts: Vec<Judged> = public.map(|function| unchanged(Some(function.name))).collect();
    if verdicts.is_empty() {
        verdicts.push(unchanged(None));
    }
    let mut current = None;
    for pass in pipeline.passes() {
        // The text holds what our IR does not, such as resources and the places that errors name.
        let (before, source) =
            current.as_ref().map_or((module, Source::Text(text)), |current| (current, Source::Ir(current)));
        let outcome = subject.rewrite_one(source, &pass)?;
        update(&mut verdicts, before, &pass, &outcome);
        match outcome {
            Outcome::Changed(after) => current = Some(Arc::unwrap_or_clone(after)),
            Outcome::Unchanged => {}
            _ => break,
        }
    }
    Ok(verdicts)
}

/// Replaces each function's verdict so far by that on one more pass, if that takes precedence.
fn update(verdicts: &mut [Judged], before: &Module, pass: &Pipeline, outcome: &Outcome) {
    let mut changes = match outcome {
        Outcome::Changed(after) => compare(before, after, question(pass)),
        _ => Vec::new(),
    };
    let mut is_reported = false;
    for standing in verdicts {
        let position = changes.iter().position(|change| change.function == standing.function);
        let (compared, witness) = match position.map(|at| changes.swap_remove(at)) {
            Some(change) => (change.judgement, change.witness),
            None => (Judgement::inconclusive("there is no function to compare"), None),
        };
        let judgement = assess((before, standing.function.as_deref()), outcome, pass, |_, _| compared);
        if precedence(judgement.verdict) <= precedence(standing.judgement.verdict) {
            continue;
        }
        // A crash belongs to the whole program, and is worth reducing once.
        let is_whole = judgement.mismatch.is_none() && judgement.verdict.is_failure();
        let failure = (judgement.mismatch.is_some() || (is_whole && !is_reported)).then(|| Failure {
            module: before.clone(),
            pipeline: pass.clone(),
            function: standing.function.clone(),
            outcome: outcome.clone(),
            judgement: judgement.clone(),
        });
        is_reported |= is_whole;
        *standing = Judged { function: standing.function.take(), judgement, witness, failure };
    }
}
