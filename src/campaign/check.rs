//! Runs a pipeline on a user's program, and judges what each pass did.

use super::compare::{Judged, Name, compare};
use crate::ir::Module;
use crate::oracle::{Judgement, Verdict, functions};
use crate::reduce::{Failure, assess, in_context, question};
use crate::subject::{Job, Outcome, Pipeline, Source, Stage, Subject, SubjectError};
use std::cell::LazyCell;
use std::sync::Arc;

/// What a pass does with freed memory differs from one process to the next.
const FRESH_TRIES: usize = 4;

/// Runs a pipeline on `text`, which the subject has read as `module`, and gives a verdict for each function.
/// A failure counts only if a fresh process of the subject, given the user's own text, shows it too.
pub(crate) fn check(
    subject: &mut dyn Subject,
    text: &str,
    module: &Module,
    pipeline: &Pipeline,
) -> Result<Vec<Judged>, SubjectError> {
    // The text holds what our IR does not, such as the places that errors name.
    let (source, prefixes) = (Source::Text(text), pipeline.prefixes());
    let outcomes = subject.rewrite(&[Job { source, pipelines: &prefixes }])?.concat();
    let mut stages = Stage::all(module, pipeline, outcomes);
    let mut verdicts = judge(module, &stages);
    if !verdicts.iter().any(|judged| judged.judgement.verdict.is_failure()) {
        return Ok(verdicts);
    }

    for tries_left in (0..FRESH_TRIES).rev() {
        let outcomes = prefixes.iter().map(|prefix| subject.rewrite_afresh(source, prefix));
        let fresh = Stage::all(module, pipeline, outcomes.collect::<Result<_, _>>()?);
        if fresh.len() == stages.len()
            && fresh.iter().zip(&stages).all(|(a, b)| a.outcome.is_like(&b.outcome))
        {
            break;
        }
        let again = judge(module, &fresh);
        if tries_left == 0 || again.iter().any(|judged| judged.judgement.verdict.is_failure()) {
            (verdicts, stages) = (verdicts.into_iter().zip(again).map(second_opinion).collect(), fresh);
            break;
        }
    }
    put_in_context(subject, module, &stages, &mut verdicts)?;
    Ok(verdicts)
}

/// The verdict on a function after a fresh process has done something else than the first one.
fn second_opinion((first, fresh): (Judged, Judged)) -> Judged {
    let seen = first.judgement.verdict;
    if !seen.is_failure() || fresh.judgement.verdict.is_failure() {
        return fresh;
    }
    unjudged(fresh.function, Judgement::inconclusive(format!("{seen} once, but not in a fresh process")))
}

fn unjudged(function: Option<Name>, judgement: Judgement) -> Judged {
    Judged { function, judgement, witness: None, failure: None }
}

/// Where a failing pass does not fail alone, blames it together with the passes before it.
fn put_in_context(
    subject: &mut dyn Subject,
    original: &Module,
    stages: &[Stage],
    verdicts: &mut [Judged],
) -> Result<(), SubjectError> {
    for stage in stages.iter().filter(|stage| stage.passes != stage.prefix) {
        let failures = verdicts.iter_mut().filter_map(|judged| judged.failure.as_mut());
        let is_its = |failure: &&mut Failure| {
            failure.pipeline == stage.passes && failure.outcome.is_like(&stage.outcome)
        };
        let failures: Vec<&mut Failure> = failures.filter(is_its).collect();
        if !failures.is_empty()
            && !subject
                .rewrite_one(Source::Ir(stage.before(original)), &stage.passes)?
                .is_like(&stage.outcome)
        {
            failures.into_iter().for_each(|failure| *failure = in_context(failure, original, stage));
        }
    }
    Ok(())
}

/// The verdict on each function over all stages.
fn judge(original: &Module, stages: &[Stage]) -> Vec<Judged> {
    let public = functions(original).into_iter().filter(|function| !function.is_internal);
    let mut names: Vec<Option<Name>> = public.map(|function| Some(function.into())).collect();
    if names.is_empty() {
        names.push(None);
    }
    let mut verdicts: Vec<Judged> =
        names.iter().map(|name| unjudged(name.clone(), Verdict::Unchanged.into())).collect();
    // For each function, the first stage that could not be judged.
    let mut first_unjudged = vec![None; names.len()];
    for (position, stage) in stages.iter().enumerate() {
        for (index, judged) in judge_stage(original, stage, &names).into_iter().enumerate() {
            if judged.judgement.verdict == Verdict::Inconclusive {
                first_unjudged[index].get_or_insert(position);
            }
            let so_far = &mut verdicts[index].judgement;
            if precedence(judged.judgement.verdict) > precedence(so_far.verdict) {
                verdicts[index] = judged;
            } else if judged.judgement.verdict == Verdict::Agrees {
                so_far.proof = so_far.proof.min(judged.judgement.proof);
            }
        }
    }

    for start in 0..stages.len().saturating_sub(1) {
        let is_open = |&index: &usize| {
            first_unjudged[index] == Some(start) && verdicts[index].judgement.verdict == Verdict::Inconclusive
        };
        let open: Vec<usize> = (0..names.len()).filter(is_open).collect();
        judge_together(original, &stages[start..], &open, &mut verdicts);
    }
    verdicts
}

/// Tries again the functions at the positions `open`, which the first of these stages left unjudged. A later
/// one may lower the ops that stood in the way, so this compares the start of the first with the end of the last.
fn judge_together(original: &Module, stages: &[Stage], open: &[usize], verdicts: &mut [Judged]) {
    if open.is_empty() {
        return;
    }
    let names: Vec<_> = open.iter().map(|&index| verdicts[index].function.clone()).collect();
    for (&index, judged) in open.iter().zip(judge_stage(original, &Stage::joined(stages), &names)) {
        if judged.judgement.verdict != Verdict::Inconclusive {
            verdicts[index] = judged;
            // A proof would leave out the stages before these.
            verdicts[index].judgement.proof = None;
        }
    }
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

/// The verdict of one stage on each of these functions.
fn judge_stage(original: &Module, stage: &Stage, names: &[Option<Name>]) -> Vec<Judged> {
    let (before, Stage { passes, outcome, .. }) = (stage.before(original), stage);
    let mut changes = match outcome {
        Outcome::Changed(after) => compare(before, after, question(passes)),
        _ => Vec::new(),
    };
    let shared = LazyCell::new(|| Arc::new(before.clone()));
    let judge_function = |(index, name): (usize, &Option<Name>)| {
        let compared = match changes
            .iter()
            .position(|change| change.path() == name.as_ref().map(|it| &*it.path))
        {
            Some(at) => changes.swap_remove(at),
            None if name.is_some() => unjudged(name.clone(), Judgement::inconclusive("the function is gone")),
            None => unjudged(None, Judgement::inconclusive("there is no function to compare")),
        };
        let judgement = assess(outcome, passes, |_, _| compared.judgement);
        // A crash belongs to the whole program, and is worth reducing once.
        let is_reducible = judgement.mismatch.is_some() || (judgement.verdict.is_failure() && index == 0);
        let failure = is_reducible.then(|| Failure {
            module: Arc::clone(&shared),
            pipeline: passes.clone(),
            function: compared.function.as_ref().map(|name| name.short.clone()),
            outcome: outcome.clone(),
            judgement: judgement.clone(),
        });
        Judged { function: name.clone(), judgement, failure, ..compared }
    };
    names.iter().enumerate().map(judge_function).collect()
}
