//! Finds the step inside a pass at which a program goes wrong.

use super::{Failure, Search, question, schedule};
use crate::ir::{Attr, Module, Type, ValueMap};
use crate::oracle::{Baseline, Effort, Verdict};
use crate::subject::{Outcome, Pipeline, Source, Step, Subject, SubjectError, folding};

/// A failure, with the step that is at fault.
#[derive(Clone, Debug)]
pub(crate) struct Blamed {
    pub failure: Failure,
    pub culprit: Culprit,
}

/// One step of a pass.
#[derive(Clone, Debug)]
pub(crate) struct Culprit {
    /// The pattern or fold, if the subject names one.
    pub pattern: Option<String>,
    pub before: Module,
    pub after: Option<Module>,
}

impl Culprit {
    /// The whole pass as one step.
    pub fn whole(failure: &Failure) -> Culprit {
        Culprit { pattern: None, before: Module::clone(&failure.module), after: failure.after().cloned() }
    }

    /// The name of the op, if the step is its fold.
    fn folded_op(&self) -> Option<&str> {
        self.pattern.as_deref()?.strip_prefix("fold of ")
    }
}

pub(crate) fn can_trace_cheaply(subject: &mut dyn Subject) -> bool {
    subject.tracer().is_some_and(|tracer| tracer.is_cheap())
}

/// Finds the step at which the program goes wrong. Each later step that is wrong too follows as a failure of
/// its own, so that the first cannot hide it.
pub(crate) fn blame(subject: &mut dyn Subject, failure: &Failure) -> Result<Vec<Blamed>, SubjectError> {
    let failure = shorten_schedule(subject, failure.clone())?;
    let at_once = wrong_at_once(subject, &failure)?;
    if !at_once.is_empty() {
        return Ok(at_once.into_iter().map(|culprit| Blamed { failure: failure.clone(), culprit }).collect());
    }
    let mut culprits = culprits(subject, &failure)?;
    let mut blamed = Vec::new();
    for later in culprits.split_off(1) {
        blamed.extend(restart_at(subject, &failure, later)?);
    }
    blamed.insert(0, Blamed { failure, culprit: culprits.remove(0) });
    Ok(blamed)
}

pub(crate) fn first_culprit(subject: &mut dyn Subject, failure: &Failure) -> Result<Culprit, SubjectError> {
    Ok(culprits(subject, failure)?.swap_remove(0))
}

/// The first culprit, or of several that are wrong at once the one with the pattern of `other`.
pub(super) fn culprit_like(
    subject: &mut dyn Subject,
    failure: &Failure,
    other: &Culprit,
) -> Result<Culprit, SubjectError> {
    let at_once = wrong_at_once(subject, failure)?;
    let same = at_once.iter().find(|culprit| culprit.pattern == other.pattern);
    same.or(at_once.first()).cloned().map_or_else(|| first_culprit(subject, failure), Ok)
}

/// If several suspects act in one step and the subject can run each alone, those that then fail likewise.
fn wrong_at_once(subject: &mut dyn Subject, failure: &Failure) -> Result<Vec<Culprit>, SubjectError> {
    let Some(tracer) = subject.tracer() else { return Ok(Vec::new()) };
    let search = Search { effort: Effort::QUICK, wanted: None, ..failure.search() };
    let verdict = failure.judgement.verdict;
    let mut culprits = Vec::new();
    for (name, outcome) in tracer.each_alone(Source::Ir(&failure.module), &failure.pipeline)? {
        let Some(alone) = search.failure(failure.module.clone(), &failure.pipeline, outcome) else {
            continue;
        };
        if alone.is_like(failure) || (alone.judgement.verdict.is_silent() && verdict.is_silent()) {
            let after = match &alone.outcome {
                Outcome::InvalidIr { text, .. } => text.as_ref().and_then(|text| text.parse().ok()),
                _ => alone.after().cloned(),
            };
            culprits.push(Culprit { pattern: Some(name), before: Module::clone(&alone.module), after });
        }
    }
    Ok(culprits)
}

/// Runs the pass on the program that a later step saw, and gives the failure if that step is to blame again.
fn restart_at(
    subject: &mut dyn Subject,
    failure: &Failure,
    step: Culprit,
) -> Result<Option<Blamed>, SubjectError> {
    let outcome = subject.rewrite_one(Source::Ir(&step.before), &failure.pipeline)?;
    let again = failure.search().failure(step.before, &failure.pipeline, outcome);
    let Some(failure) = again.filter(|again| again.judgement.verdict.is_failure()) else { return Ok(None) };
    let culprit = first_culprit(subject, &failure)?;
    Ok((culprit.pattern == step.pattern).then_some(Blamed { failure, culprit }))
}

/// This pattern only writes down what an analysis has found, so the fault is never its own.
const MESSENGER: &str = "MaterializeKnownConstantValues";

/// A better blame for a reduced failure, if there is one.
///
/// Any pass may fold, and many take in canonicalization patterns. Where one of those is wrong, `canonicalize` is
/// the plainest pass that shows it. A trace is surer there, too: elsewhere it misses the folds that a pass's own
/// code asks for, and may blame one that merely ran last.
pub(crate) fn second_opinion(
    subject: &mut dyn Subject,
    Blamed { failure, culprit }: &Blamed,
) -> Result<Option<Blamed>, SubjectError> {
    if culprit.pattern.as_deref() == Some(MESSENGER) {
        return Ok(Some(Blamed {
            failure: failure.clone(),
            culprit: Culprit { pattern: None, ..culprit.clone() },
        }));
    }
    let canonicalize = Pipeline::new("canonicalize");
    let is_plainest = ["canonicalize", ""].contains(&failure.pipeline.name());
    if is_plainest
        || failure.judgement.verdict == Verdict::Timeout
        || subject.validate(&canonicalize).is_err()
    {
        return Ok(None);
    }
    // A canonicalization pattern may remove the op before it is folded, so folding is also tried alone. So may the fold
    // of an earlier op, and most passes start from the last op where `canonicalize` starts from the first.
    let folding = folding(subject);
    let bottom_up =
        folding.as_ref().map(|it| it.with_options(&[&it.options()[..], &["top-down=false"]].concat()));
    // What excuses the pass, such as that it approximates, does not excuse a fold that it runs.
    let is_excused_fold = failure.judgement.verdict == Verdict::Disputed && culprit.folded_op().is_some();
    let search = Search { wanted: failure.search().wanted.filter(|_| !is_excused_fold), ..failure.search() };
    for pipeline in [canonicalize].into_iter().chain(folding).chain(bottom_up) {
        let outcome = subject.rewrite_one(Source::Ir(&failure.module), &pipeline)?;
        let again = search.failure(failure.module.clone(), &pipeline, outcome);
        let is_sought = |again: &Failure| {
            again.is_like(failure) || (is_excused_fold && again.judgement.verdict.is_failure())
        };
        let Some(again) = again.filter(is_sought) else { continue };
        let plain = first_culprit(subject, &again)?;
        let is_unsure = culprit.pattern.is_none() || culprit.folded_op().is_some();
        if (is_unsure && plain.folded_op().is_some())
            || (plain.pattern.is_some() && plain.pattern == culprit.pattern)
        {
            return Ok(Some(Blamed { failure: again, culprit: plain }));
        }
    }
    Ok(culprit.folded_op().map(|_| Blamed { failure: failure.clone(), culprit: Culprit::whole(failure) }))
}

/// The step from which the program is wrong and stays wrong, followed by later steps that are wrong
/// on their own. If the subject cannot tell, the one step is the whole pass.
fn culprits(subject: &mut dyn Subject, failure: &Failure) -> Result<Vec<Culprit>, SubjectError> {
    if failure.judgement.verdict == Verdict::Timeout {
        return Ok(vec![Culprit::whole(failure)]);
    }
    let Some(tracer) = subject.tracer() else { return Ok(vec![Culprit::whole(failure)]) };
    let steps = tracer.trace(Source::Ir(&failure.module), &failure.pipeline)?;
    let search = failure.search();
    let baseline = search.baseline(&failure.module).ok().filter(|_| failure.input().is_some());
    let first = start_of_wrong_steps(subject, failure, &steps, baseline.as_ref())?;
    let culprit = |at: usize| {
        let before =
            steps[..at].iter().rev().find_map(|step| step.module.as_ref()).unwrap_or(&failure.module);
        // A fold's step lasts until the next one starts. So it takes in the pass's own work if an analysis
        // merely tried the fold, and the driver's work on the blocks if it was the last of a round.
        let is_bystander = |pattern: &String| {
            pattern.strip_prefix("fold of ").zip(steps[at].module.as_ref()).is_some_and(|(name, after)| {
                outlines(before, name) == outlines(after, name)
                    || (baseline.is_none() && branches(before) != branches(after))
            })
        };
        Culprit {
            pattern: steps[at].pattern.clone().filter(|pattern| !is_bystander(pattern)),
            before: before.clone(),
            after: steps[at].module.clone(),
        }
    };
    if first == steps.len() || (culprit(first).pattern.is_none() && baseline.is_some()) {
        return Ok(vec![Culprit::whole(failure)]);
    }
    let is_wrong_alone = |step: &Culprit| {
        let judged = step.after.as_ref().filter(|_| step.pattern.is_some() && baseline.is_some());
        judged.is_some_and(|after| search.judge(&step.before, after, &failure.pipeline).verdict.is_failure())
    };
    // A wrong pattern may apply hundreds of times, as it does to the rows of a vector. One more of each is enough.
    let mut culprits = vec![culprit(first)];
    for (at, step) in steps.iter().enumerate().skip(first + 1) {
        if culprits[1..].iter().all(|later| later.pattern != step.pattern) {
            culprits.extend(Some(culprit(at)).filter(is_wrong_alone));
        }
    }
    Ok(culprits)
}

/// The position from which every step leaves the program wrong. `baseline` is absent if it was not run.
///
/// Halfway through a pass the IR may be invalid or mean nothing, so this looks from the end. A crash
/// that follows invalid IR is the fault of the step that left it.
fn start_of_wrong_steps(
    subject: &mut dyn Subject,
    failure: &Failure,
    steps: &[Step],
    baseline: Option<&Baseline<'_>>,
) -> Result<usize, SubjectError> {
    let mut first = steps.len();
    while let Some(Step { module, .. }) = steps[..first].last() {
        let is_wrong = match (module, baseline) {
            (None, _) => failure.input().is_none(),
            (Some(module), Some(baseline)) => {
                let verdict = baseline.judge(module, question(&failure.pipeline)).verdict;
                // A step that makes the program judgeable again may only show what an earlier one did.
                if verdict == Verdict::Inconclusive && first < steps.len() {
                    return Ok(steps.len());
                }
                verdict >= Verdict::Disputed
            }
            (Some(module), None) => subject.read(Source::Ir(module))?.is_err(),
        };
        if !is_wrong {
            break;
        }
        first -= 1;
    }
    Ok(first)
}

/// An op's attributes, and for each operand its type and the length of the chain of ops that computes it.
type Outline<'a> = (Vec<&'a Attr>, Vec<(&'a Type, usize)>);

/// Enough of each op with this name to show a fold, even one that works in place.
fn outlines<'a>(module: &'a Module, name: &str) -> Vec<Outline<'a>> {
    let (mut depths, mut found) = (ValueMap::default(), Vec::new());
    module.body.walk(&mut |op| {
        let operands: Vec<_> =
            op.operands.iter().map(|value| (value.ty(), depths.get(value).copied().unwrap_or(0))).collect();
        let depth = 1 + operands.iter().map(|operand| operand.1).max().unwrap_or(0);
        depths.extend(op.results.iter().map(|result| (result.clone(), depth)));
        found
            .extend((op.name == name).then(|| (op.attrs.iter().map(|attr| &attr.value).collect(), operands)));
    });
    found
}

/// Where each branch goes, and with how many operands.
fn branches(module: &Module) -> Vec<(&[usize], usize)> {
    let mut found = Vec::new();
    module.body.walk(&mut |op| {
        found.extend((!op.successors.is_empty()).then_some((&op.successors[..], op.operands.len())));
    });
    found
}

/// The failure of the shortest start of a schedule that fails. Nothing verifies the program between steps,
/// so a later one may turn invalid IR into a wrong value, or die of it.
fn shorten_schedule(subject: &mut dyn Subject, failure: Failure) -> Result<Failure, SubjectError> {
    // Each try that hangs would cost the whole time limit.
    if matches!(failure.judgement.verdict, Verdict::Timeout | Verdict::Disputed) {
        return Ok(failure);
    }
    let search = Search { effort: Effort::QUICK, wanted: None, ..failure.search() };
    for start in schedule::starts(&failure.module) {
        let outcome = subject.rewrite_one(Source::Ir(&start), &failure.pipeline)?;
        let found = search.failure(start, &failure.pipeline, outcome);
        if let Some(found) = found.filter(|found| found.judgement.verdict.is_failure()) {
            return Ok(found);
        }
    }
    Ok(failure)
}
