//! Names the cause of a reduced failure: whose it is, and what goes wrong. The name is its group.

use super::footprint::schedule;
use super::signature::{MATCHED, awkward_maps, has_compound_map, own_tiler, signature};
use super::stack::{Place, place};
use crate::inputs::Input;
use crate::ir::{Attr, Module};
use crate::oracle::{Effort, Output, Verdict};
use crate::reduce::{Culprit, Failure, Search, gist};
use crate::subject::{Outcome, Pipeline};

/// One name for the many ways in which a pass is caught having erased what is still in use.
const DANGLING: &str = "a dangling value";
const TILING: &str = "tiling";

/// What all the failures of one group share.
pub(super) struct Cause {
    pub owner: String,
    /// The [`class`] of their verdicts.
    pub class: &'static str,
    pub words: Vec<String>,
}

/// The verdicts that one cause can show as, on one input or another.
pub(super) fn class(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Crash | Verdict::InvalidIr => "broken",
        _ if verdict.is_silent() => "silent",
        _ => verdict.name(),
    }
}

impl Cause {
    /// `afresh` is the same program's failure in a fresh process.
    pub fn of(reduced: &Failure, afresh: &Failure, culprit: &Culprit) -> Cause {
        let step = schedule(&reduced.module).pop().filter(|_| culprit.pattern.is_none());
        let verdict = afresh.judgement.verdict;
        let owner = owner(&afresh.pipeline, culprit.pattern.as_deref(), step);
        let mut cause = Cause { owner, class: class(verdict), words: Vec::new() };
        if let Some(reading) = afresh.judgement.reading {
            cause.words.push(reading.to_string());
            if step.is_some_and(tiles) {
                cause.owner = TILING.into();
            }
            return cause;
        }
        let is_named = culprit.pattern.is_some();
        match (&culprit.after, &afresh.outcome) {
            // What a pattern did says more than the verifier's complaint, which varies with the ops around it.
            (Some(after), _) if reduced.input().is_some() || is_named => {
                cause.words = signature(&reduced.module, (&culprit.before, after), is_named);
                // No mistake in a size or a type puts a use before its definition.
                let is_misplaced = afresh.symptom().contains("does not dominate");
                cause.words.extend(is_misplaced.then(|| "a use before its definition".into()));
            }
            (_, Outcome::Crash(crash)) => {
                // A process with a damaged heap may die again as it prints its stack.
                let crash = match &reduced.outcome {
                    Outcome::Crash(first) if crash.frames.is_empty() => first,
                    _ => crash,
                };
                cause.add_crash(&crash.message, &crash.frames, is_named);
                return cause;
            }
            // Only what corrupts memory fails in one way in one process and in another in the next.
            (_, Outcome::InvalidIr { message, .. })
                if verdict != reduced.judgement.verdict || message.contains("is unlinked") =>
            {
                cause.words.push(DANGLING.into());
            }
            _ => cause.words.extend(Some(afresh.symptom()).filter(|symptom| !symptom.is_empty())),
        }
        if cause.words.first().is_some_and(|first| first.starts_with(MATCHED)) {
            cause.share_among_matchers(is_named);
        } else if let Some(step) = step {
            cause.add_step(step, &reduced.module, verdict);
        } else if cause.words.is_empty() && !is_named && verdict == Verdict::IntroducesUb {
            // A whole pass has room for many faults, and nothing else tells this one from them.
            let ub = afresh.witness().map(|witness| witness.difference);
            cause
                .words
                .extend(ub.as_deref().map(|ub| gist(ub.rsplit_once(" in ").map_or(ub, |parts| parts.0))));
        }
        cause.words.extend(only_flips_zeros(afresh).then(|| "only the sign of a zero".into()));
        cause
    }

    fn add_crash(&mut self, message: &str, frames: &[String], is_named: bool) {
        // Which of the two a wild pointer gives is chance.
        let message = gist(message).replace("bus error", "segmentation fault");
        self.words = match place(frames) {
            Place::In(function) => {
                self.owner = function.into();
                vec![message]
            }
            Place::Under(function) => vec![message, format!("under {function}")],
            _ if is_named => vec![message],
            Place::Afterwards(op) => vec![op.map_or(DANGLING.into(), |op| format!("{DANGLING} in {op}"))],
            Place::Unknown => [message].into_iter().chain(frames.first().cloned()).collect(),
        };
    }

    /// What a matcher overlooks gives a wrong value where shapes and types happen to agree, and invalid IR
    /// elsewhere. Several passes share the matchers, and not all report them as patterns.
    fn share_among_matchers(&mut self, is_named: bool) {
        if self.words.len() > 1 {
            self.class = class(Verdict::WrongValue);
        }
        if !is_named {
            self.owner = "a linalg matcher".into();
        }
    }

    /// Steps that tile all ask the op for its tiles. If it takes an unusual op to fail, the fault is there.
    fn add_step(&mut self, step: &str, program: &Module, verdict: Verdict) {
        let maps = awkward_maps(program);
        if tiles(step) && !maps.is_empty() && verdict != Verdict::Timeout {
            // A wrong slice is invalid IR if its bounds are static, and a wrong result if not.
            *self = Cause { owner: TILING.into(), class: class(Verdict::WrongValue), words: maps };
        } else if let Some(op) = own_tiler(program).filter(|_| tiles(step)) {
            self.owner = format!("{TILING} of {op}");
        } else {
            self.words.extend(switches(program, step));
            // The verifier has the same few complaints for every wrong shape.
            let is_compound = verdict == Verdict::InvalidIr && has_compound_map(program);
            self.words.extend(is_compound.then(|| "with a map that is no projection".into()));
        }
    }
}

fn tiles(step: &str) -> bool {
    step.starts_with("structured.tile") || step.starts_with("structured.fuse") || step == "structured.split"
}

fn owner(pipeline: &Pipeline, pattern: Option<&str>, step: Option<&str>) -> String {
    let passes = pipeline.passes().iter().map(Pipeline::name).collect::<Vec<_>>().join(" then ");
    match (pattern, step) {
        // A pattern that has a name has the same fault in every pass that runs it.
        (Some(pattern), _) => {
            pattern.strip_prefix("pattern on ").map_or(pattern.into(), |root| format!("{passes} on {root}"))
        }
        (None, Some(step)) if step.starts_with("structured.tile_reduction") => "reduction tiling".into(),
        (None, Some(step)) => format!("transform.{step}"),
        (None, None) if *pipeline == Pipeline::PARSER => "the parser".into(),
        (None, None) => passes,
    }
}

/// The unit attributes that a step could not do without. Each chooses another algorithm.
fn switches(program: &Module, step: &str) -> Vec<String> {
    let mut words = Vec::new();
    program.body.walk(&mut |op| {
        if op.name().strip_prefix("transform.") == Some(step) {
            let units = op.attrs.iter().filter(|attr| attr.value == Attr::Unit);
            words = units.map(|attr| format!("with {}", attr.name)).collect();
        }
    });
    words.sort();
    words
}

/// Whether no input shows more than a zero of the other sign. Such a slip must not hide a gross one.
fn only_flips_zeros(failure: &Failure) -> bool {
    let Some(after) = failure.after().filter(|_| failure.judgement.verdict == Verdict::WrongValue) else {
        return false;
    };
    let search = Search { effort: Effort::QUICK, wanted: None, ..failure.search() };
    let Ok(baseline) = search.baseline(&failure.module) else { return false };
    let is_zero = |element: &str| element.trim_start_matches('-') == "0.0";
    let is_slight = |output: &Output| {
        output.actual.as_ref().is_some_and(|actual| {
            let both_zero =
                |&at: &usize| is_zero(&actual.elements[at]) && is_zero(&output.expected.elements[at]);
            actual.shape == output.expected.shape && output.differing.iter().all(both_zero)
        })
    };
    let shows_no_more = |input: &Input| {
        let alone = Search { given: std::slice::from_ref(input), effort: Effort::GIVEN, ..search };
        let found = alone.judge(&failure.module, after, &failure.pipeline).mismatch;
        found.is_none_or(|mismatch| baseline.witness(&mismatch, after).outputs.iter().all(is_slight))
    };
    failure.input().into_iter().chain(baseline.inputs()).all(shows_no_more)
}
