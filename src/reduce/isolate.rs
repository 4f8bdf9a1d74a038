//! Puts the failure of a pipeline down to the parser, to one of its passes, or to the passes that it takes.
//!
//! Each step asks the subject about all failures at once, since a subject that runs in batches costs the same
//! for one program as for dozens.

use super::{Failure, assess};
use crate::ir::{AffineExpr, Attr, Module};
use crate::oracle::Verdict;
use crate::subject::{Job, Outcome, Pipeline, Source, Stage, Subject, SubjectError};

/// For each failure, the first part of its pipeline that goes wrong, on the program that reaches that part.
///
/// `None` if every pass is right on its own. Such passes may still differ end to end: one hoists what the next
/// turns into a memory access.
pub(crate) fn isolate(
    subject: &mut dyn Subject,
    failures: Vec<Failure>,
) -> Result<Vec<Option<Failure>>, SubjectError> {
    let mut failures: Vec<Option<Failure>> = failures.into_iter().map(Some).collect();
    blame_parser(subject, &mut failures)?;
    let has_passes =
        |slot: &&mut Option<Failure>| slot.as_ref().is_some_and(|whole| whole.pipeline.passes().len() > 1);
    blame_passes(subject, failures.iter_mut().filter(has_passes).collect())?;
    Ok(failures)
}

/// Replaces each failure that also shows under `folding`, a pipeline that does nothing but fold. Otherwise one
/// wrong fold would be reduced again for every pass that applies patterns.
pub(crate) fn blame_folds(
    subject: &mut dyn Subject,
    failures: Vec<&mut Failure>,
    folding: &Pipeline,
) -> Result<(), SubjectError> {
    let pipelines = std::slice::from_ref(folding);
    let jobs = failures.iter().map(|failure| Job { source: Source::Ir(&failure.module), pipelines });
    let outcomes = subject.rewrite(&Vec::from_iter(jobs))?.concat();
    for (failure, outcome) in failures.into_iter().zip(outcomes) {
        let folded = failure.search().failure(failure.module.clone(), folding, outcome);
        if let Some(folded) = folded.filter(|folded| folded.is_like(failure)) {
            *failure = folded;
        }
    }
    Ok(())
}

/// Replaces each failure whose program is wrong as soon as the subject has read it.
fn blame_parser(subject: &mut dyn Subject, failures: &mut [Option<Failure>]) -> Result<(), SubjectError> {
    let is_suspect = |failure: &Failure| has_text(&failure.module) || has_affine_arithmetic(&failure.module);
    let suspects: Vec<_> = failures.iter_mut().filter(|slot| slot.as_ref().is_some_and(is_suspect)).collect();
    let parser = [Pipeline::PARSER];
    let job = |failure| Job { source: Source::Ir(failure), pipelines: &parser };
    let jobs: Vec<Job<'_>> =
        suspects.iter().filter_map(|slot| slot.as_ref()).map(|whole| job(&whole.module)).collect();
    let outcomes = subject.rewrite(&jobs)?.concat();
    for (slot, outcome) in suspects.into_iter().zip(outcomes) {
        let Some(whole) = slot.take() else { continue };
        let search = whole.search();
        *slot = match outcome {
            Outcome::Changed(read) if has_text(&whole.module) => {
                search.failure(Module::clone(&read), &whole.pipeline, whole.outcome.clone())
            }
            outcome => {
                let found = search.failure(whole.module.clone(), &Pipeline::PARSER, outcome);
                found.filter(|found| found.judgement.verdict.is_failure()).or(Some(whole))
            }
        };
    }
    Ok(())
}

/// Replaces each failure of several passes by that of its first wrong stage.
fn blame_passes(subject: &mut dyn Subject, mut slots: Vec<&mut Option<Failure>>) -> Result<(), SubjectError> {
    let wholes: Vec<Failure> = slots.iter_mut().filter_map(|slot| slot.take()).collect();
    let prefixes: Vec<Vec<Pipeline>> = wholes.iter().map(|whole| whole.pipeline.prefixes()).collect();
    // The outcome of the last prefix is known.
    let jobs: Vec<Job<'_>> = (wholes.iter().zip(&prefixes))
        .map(|(whole, prefixes)| Job {
            source: Source::Ir(&whole.module),
            pipelines: &prefixes[..prefixes.len() - 1],
        })
        .collect();
    let mut blamed = Vec::new();
    for ((slot, whole), mut outcomes) in slots.into_iter().zip(&wholes).zip(subject.rewrite(&jobs)?) {
        outcomes.push(whole.outcome.clone());
        let stages = Stage::all(&whole.module, &whole.pipeline, outcomes);
        blamed
            .extend(first_wrong_stage(whole, &stages).map(|(stage, failure)| (slot, whole, stage, failure)));
    }

    let jobs: Vec<Job<'_>> = (blamed.iter())
        .map(|(.., failure)| Job {
            source: Source::Ir(&failure.module),
            pipelines: std::slice::from_ref(&failure.pipeline),
        })
        .collect();
    let outcomes_alone = subject.rewrite(&jobs)?.concat();
    for ((slot, whole, stage, failure), alone) in blamed.into_iter().zip(outcomes_alone) {
        let again = failure.search().failure(failure.module.clone(), &failure.pipeline, alone);
        let again = again.filter(|again| again.is_like(&failure));
        *slot = again.or_else(|| Some(in_context(&failure, &whole.module, &stage)));
    }
    Ok(())
}

/// The first stage that fails, or else the first that is disputed. A stage that cannot be judged is joined
/// with the next, which may lower its ops to ones that we know.
fn first_wrong_stage(whole: &Failure, stages: &[Stage]) -> Option<(Stage, Failure)> {
    let (search, mut start, mut disputed) = (whole.search(), 0, None);
    for end in 0..stages.len() {
        // A crash needs no judging, and so belongs to its own stage.
        let is_change = matches!(stages[end].outcome, Outcome::Changed(_));
        let stage = Stage::joined(&stages[if is_change { start } else { end }..=end]);
        let before = stage.before(&whole.module);
        let judgement =
            assess(&stage.outcome, &stage.passes, |after, _| search.judge(before, after, &stage.passes));
        let verdict = judgement.verdict;
        if verdict != Verdict::Inconclusive {
            start = end + 1;
        }
        if verdict >= Verdict::Disputed {
            let (module, pipeline, outcome) =
                (before.clone().into(), stage.passes.clone(), stage.outcome.clone());
            let found =
                (stage, Failure { module, pipeline, function: whole.function.clone(), outcome, judgement });
            if verdict.is_failure() {
                return Some(found);
            }
            disputed.get_or_insert(found);
        }
    }
    disputed
}

/// The failure of a stage whose passes do not fail alone, as one of the whole pipeline up to there.
pub(crate) fn in_context(failure: &Failure, original: &Module, stage: &Stage) -> Failure {
    let whole = failure.search().failure(original.clone(), &stage.prefix, stage.outcome.clone());
    whole.unwrap_or_else(|| Failure {
        module: original.clone().into(),
        pipeline: stage.prefix.clone(),
        ..failure.clone()
    })
}

/// Whether a generator left text for the subject to read. That can be judged and reduced only as ops.
fn has_text(module: &Module) -> bool {
    module.body.ops.iter().any(|op| op.name.is_empty())
}

/// Whether there is anything for the subject's parser to simplify.
fn has_affine_arithmetic(module: &Module) -> bool {
    fn computes(attr: &Attr) -> bool {
        match attr {
            Attr::Map(map) => map.results.iter().any(|expr| matches!(expr, AffineExpr::Binary(..))),
            Attr::Set(_) => true,
            Attr::Array(attrs) => attrs.iter().any(computes),
            _ => false,
        }
    }
    let mut found = false;
    module.body.walk(&mut |op| found |= op.attrs.iter().any(|attr| computes(&attr.value)));
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oracle::{Effort, Verdict};
    use crate::reduce::Search;
    use crate::subject::{MlirOpt, MlirOptions};

    #[test]
    fn what_the_parser_gets_wrong_is_not_put_down_to_a_pass() {
        // MLIR 22 reads this map as `s0 mod 4`.
        let module: Module = r#""func.func"() <{sym_name = "f", function_type = (index) -> index}> ({
            ^bb0(%0: index):
              %1 = "affine.apply"(%0) <{map = affine_map<()[s0] -> (s0 + (s0 floordiv 4 * 4 + -1))>}> : (index) -> index
              "func.return"(%1) : (index) -> ()
            }) : () -> ()"#
            .parse()
            .unwrap();
        let search = Search { function: Some("f"), given: &[], effort: Effort::QUICK, wanted: None };
        for no_worker in [false, true] {
            let mut subject = MlirOpt::open(&MlirOptions { no_worker, ..MlirOptions::default() }).unwrap();
            let failures = ["lower-affine", "cse,lower-affine"].map(Pipeline::new).map(|pipeline| {
                let outcome = subject.rewrite_one(Source::Ir(&module), &pipeline).unwrap();
                search.failure(module.clone(), &pipeline, outcome).unwrap()
            });
            for blamed in isolate(&mut subject, failures.into()).unwrap() {
                let blamed = blamed.unwrap();
                assert_eq!(
                    (blamed.pipeline, blamed.judgement.verdict),
                    (Pipeline::PARSER, Verdict::WrongValue)
                );
            }
        }
    }
}
