//! Reads off a reduced failure everything that may say something of its cause.

use super::change::Change;
use super::stack::Site;
use crate::findings::traits::{Traits, traits};
use crate::inputs::Input;
use crate::interp::{Kind, indexing_maps};
use crate::ir::{Attr, Module};
use crate::oracle::{Effort, Output, Reading, Verdict};
use crate::reduce::{Culprit, Failure, Search, gist};
use crate::schedule::{Role, Schedule};
use crate::subject::{Outcome, Pipeline};
use std::collections::BTreeSet;

/// Ops that are tiled by code of their own, and not by that of the structured ops.
const OWN_TILERS: [&str; 4] = ["tensor.pad", "linalg.pack", "linalg.unpack", "linalg.softmax"];

#[derive(Clone, Debug)]
pub(crate) struct Facts {
    pub(super) pipeline: Pipeline,
    pub(super) pattern: Option<String>,
    /// The last step of the schedule, if there is one and no pattern is to blame.
    pub(super) step: Option<Step>,
    pub(super) verdict: Verdict,
    pub symptom: Symptom,
    /// What the step to blame did. Absent if it died, or if it is a whole pass that left invalid IR.
    pub(super) change: Option<Change>,
    pub(super) program: Program,
}

#[derive(Clone, Debug)]
pub(super) struct Step {
    /// Without `transform.`.
    pub name: String,
    pub role: Role,
    /// Its unit attributes, sorted.
    pub switches: Vec<String>,
}

/// How the failure showed.
#[derive(Clone, Debug)]
pub(crate) enum Symptom {
    /// The two versions were run and differ.
    Mismatch {
        /// The undefined behaviour of the new version, and the name of the op that has it.
        ub: Option<(String, String)>,
        is_only_sign_of_zero: bool,
    },
    Disputed(Reading),
    InvalidIr {
        /// The start of the verifier's message, without numbers and names.
        complaint: String,
        /// Whether an erased value is still in use.
        is_dangling: bool,
    },
    Crash {
        /// The start of the assertion or the signal, without numbers.
        message: String,
        frames: Vec<String>,
    },
    Timeout,
}

/// What the reduced program still has.
#[derive(Clone, Debug, Default)]
pub(super) struct Program {
    pub traits: Traits,
    /// Whether a structured op indexes an operand by anything but plain loops.
    pub has_compound_map: bool,
    pub own_tiler: Option<&'static str>,
}

impl Facts {
    /// `afresh` is the failure of the same program in a fresh process.
    pub fn of(reduced: &Failure, afresh: &Failure, culprit: &Culprit) -> Facts {
        let is_named = culprit.pattern.is_some();
        let after = culprit.after.as_ref().filter(|_| is_named || reduced.input().is_some());
        Facts {
            pipeline: afresh.pipeline.clone(),
            pattern: culprit.pattern.clone(),
            step: last_step(&reduced.module).filter(|_| !is_named),
            verdict: afresh.judgement.verdict,
            symptom: Symptom::of(reduced, afresh),
            change: after.map(|after| Change::of(&reduced.module, &culprit.before, after)),
            program: Program::of(&reduced.module),
        }
    }
}

fn last_step(module: &Module) -> Option<Step> {
    let step = Schedule::of(module).transforms().next_back()?;
    let units = step.op.attrs.iter().filter(|attr| attr.value == Attr::Unit);
    let mut switches: Vec<String> = units.map(|attr| attr.name.to_string()).collect();
    switches.sort();
    Some(Step { name: step.name().into(), role: step.kind.role, switches })
}

impl Symptom {
    fn of(reduced: &Failure, afresh: &Failure) -> Symptom {
        if let Some(reading) = afresh.judgement.reading {
            return Symptom::Disputed(reading);
        }
        match (&afresh.outcome, &reduced.outcome) {
            // A process with a damaged heap may die again as it prints its stack.
            (Outcome::Crash(again), Outcome::Crash(crash)) if again.frames.is_empty() => {
                Symptom::Crash { message: gist(&crash.message), frames: crash.frames.clone() }
            }
            (Outcome::Crash(crash), _) => {
                Symptom::Crash { message: gist(&crash.message), frames: crash.frames.clone() }
            }
            // Only what corrupts memory crashes one process and leaves invalid IR in the next.
            (Outcome::InvalidIr { message, .. }, first) => Symptom::InvalidIr {
                complaint: afresh.symptom(),
                is_dangling: matches!(first, Outcome::Crash(_)) || message.contains("is unlinked"),
            },
            (Outcome::Timeout, _) => Symptom::Timeout,
            _ => Symptom::Mismatch {
                ub: undefined_behaviour(afresh),
                is_only_sign_of_zero: only_flips_zeros(afresh),
            },
        }
    }

    /// What the subject said, for a title.
    pub fn message(&self) -> Option<String> {
        match self {
            Symptom::InvalidIr { complaint, .. } => Some(complaint.clone()).filter(|text| !text.is_empty()),
            Symptom::Crash { message, frames } => Some(match Site::of(frames).function() {
                Some(function) => format!("{message} in {function}"),
                None => message.clone(),
            }),
            _ => None,
        }
    }
}

fn undefined_behaviour(failure: &Failure) -> Option<(String, String)> {
    let witness = failure.witness().filter(|_| failure.judgement.verdict == Verdict::IntroducesUb)?;
    let (what, op) = witness.difference.rsplit_once(" in ").unwrap_or((&witness.difference, ""));
    Some((gist(what), op.into()))
}

/// Whether no input shows more than a zero of the other sign.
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

impl Program {
    fn of(module: &Module) -> Program {
        let (mut program, mut names) =
            (Program { traits: traits(module), ..Program::default() }, BTreeSet::new());
        module.body.walk(&mut |op| {
            names.insert(op.name());
            if op.is(Kind::STRUCTURED) {
                let maps = indexing_maps(op).unwrap_or_default();
                program.has_compound_map |=
                    maps.iter().flat_map(|map| &map.results).any(|it| it.as_dim().is_none());
            }
        });
        Program { own_tiler: OWN_TILERS.into_iter().find(|name| names.contains(name)), ..program }
    }
}
