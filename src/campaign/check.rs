//! Judges a user's program, function by function.

use crate::interp::Program;
use crate::ir::{Attr, Module, Op};
use crate::oracle::{Baseline, Effort, Function, Judgement, Question, Verdict, Witness, functions};
use crate::reduce::{Failure, assess, question};
use crate::subject::{Outcome, Pipeline, Source, Subject, SubjectError};
use std::sync::Arc;

/// The verdict on one function.
pub(crate) struct Judged {
    /// Absent if the program has no function that the verdict is about.
    pub function: Option<String>,
    pub judgement: Judgement,
    pub witness: Option<Witness>,
    /// Present if a pass failed or is disputed.
    pub failure: Option<Failure>,
}

/// Whether it names no other function and no global.
fn is_self_contained(function: &Function<'_>) -> bool {
    let mut refers = false;
    function.op.walk(&mut |op| refers |= op.attrs.iter().any(|attr| matches!(attr.value, Attr::Symbol(_))));
    !refers
}

fn judge(
    function: &Function<'_>,
    after: &Module,
    rewritten: &[Function<'_>],
    question: Question,
) -> (Judgement, Option<Witness>) {
    let Some(twin) = rewritten.iter().find(|twin| twin.name == function.name) else {
        return (Judgement::inconclusive("the function is gone"), None);
    };
    if is_self_contained(function) && function.op.to_string() == twin.op.to_string() {
        return (Verdict::Unchanged.into(), None);
    }
    match Baseline::new(function, &[], &[], Effort::THOROUGH, 0) {
        Err(reason) => (Judgement::inconclusive(reason), None),
        Ok(baseline) => {
            let judgement = baseline.judge_function(twin, question);
            let witness = judgement.mismatch.as_ref().map(|mismatch| baseline.witness(mismatch, after));
            (judgement, witness)
        }
    }
}

/// Judges each function of `before` that is not private to its callers against its namesake in `after`.
pub(crate) fn compare(before: &Module, after: &Module, question: Question) -> Vec<Judged> {
    let rewritten = functions(after);
    let judged = |function: Function<'_>| {
        let (judgement, witness) = judge(&function, after, &rewritten, question);
        Judged { function: Some(function.name), judgement, witness, failure: None }
    };
    functions(before).into_iter().filter(|function| !function.is_internal).map(judged).collect()
}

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

/// A module for each function that the interpreter knows, with only what that function may need.
pub(crate) fn seeds(module: &Module) -> Vec<Module> {
    let is_runnable = |function: &Function<'_>| {
        !function.is_internal && Program::compile(function.scope, function.op).is_ok()
    };
    let seed = |function: Function<'_>| {
        let is_needed = |op: &&Op| {
            !std::ptr::eq(*op, function.op) && (op.name != "func.func" || !is_self_contained(&function))
        };
        let mut seed = module.clone();
        seed.body.ops =
            [function.op].into_iter().chain(function.scope.ops.iter().filter(is_needed)).cloned().collect();
        seed
    };
    functions(module).into_iter().filter(is_runnable).map(seed).collect()
}
