//! Asks a solver for an input on which two versions of a function differ. `docs/proofs.md` describes the outcomes.
//!
//! An input that has been run gives a [`Frame`], in which the elements are unknowns. Both versions run on those, and
//! give the conditions on which the second fails to refine the first. What the solver finds is only a suggestion: it
//! goes through the ordinary judge like any other input.

mod conditions;
mod frame;
mod search;

use super::pair::Pair;
use super::{Baseline, Function, Judgement, Question, Verdict};
use crate::inputs::{Input, Sampler};
use crate::interp::{Place, Rules, Side, refines};
use crate::smt::Solve;
use frame::Frame;
use search::Search;
use serde::Serialize;
use std::time::Duration;

/// For which inputs a solver has shown that the versions agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Proof {
    /// All those with the shapes, trip counts and offsets that were tried.
    Bounded,
    AllInputs,
}

/// What the solver is asked for, and how long it may take.
pub(crate) struct Inquiry<'a> {
    solver: &'a mut dyn Solve,
    /// The time that is left. Writing the questions takes some too.
    pub time: Duration,
    /// Whether there has been any question for the solver.
    pub has_asked: bool,
    /// If not, only a difference is of interest, and one frame is enough.
    wants_proof: bool,
}

impl<'a> Inquiry<'a> {
    pub fn for_proof(solver: &'a mut dyn Solve, time: Duration) -> Self {
        Inquiry { solver, time, has_asked: false, wants_proof: true }
    }

    pub fn for_difference(solver: &'a mut dyn Solve, time: Duration) -> Self {
        Inquiry { solver, time, has_asked: false, wants_proof: false }
    }

    fn spend(&mut self, time: Duration) {
        self.time = self.time.saturating_sub(time);
    }
}

/// How many frames a bounded proof may cover.
const FRAMES: usize = 8;

/// Frames come from among this many inputs, and from those that took at most this many steps.
const CANDIDATES: usize = 64;
const CANDIDATE_STEPS: u64 = 2_000;

impl<'ir> Baseline<'ir> {
    pub fn function(&self) -> &Function<'ir> {
        &self.function
    }

    /// Goes on from `tested`, the judgement of the inputs so far. Gives a worse one if the solver finds an input for
    /// that, and otherwise `tested` with whatever was proved.
    pub fn ask_solver(
        &self,
        after: &Function<'_>,
        question: Question,
        tested: Judgement,
        inquiry: &mut Inquiry<'_>,
    ) -> Judgement {
        let pair = self.pair(after, question).ok().filter(|pair| pair.assumptions().next().is_none());
        let Some(pair) = pair.filter(|_| !tested.verdict.is_failure() && !self.budget.is_large) else {
            return tested;
        };
        let excused = pair.excused_outputs();
        let allowed = self.program.free_choices() | question.contract.fast_math();
        let may_prove = inquiry.wants_proof
            && tested.verdict == Verdict::Agrees
            && !excused.contains(&true)
            && allowed.contains(pair.after.free_choices());
        let mut search = Search::new(&pair, question, excused, inquiry);
        let proof = search.cover(&self.frame_inputs(search.inquiry.wants_proof), may_prove);
        match search.found {
            Some(found) if found.verdict.is_failure() || tested.verdict == Verdict::Agrees => found,
            _ => Judgement { proof: proof.map(|proof| proof.min(pair.best_proof())), ..tested },
        }
    }

    /// What the solver would prove if no input had shown a difference.
    #[cfg(test)]
    pub fn prove_unaided(&self, after: &Function<'_>, inquiry: &mut Inquiry<'_>) -> Option<Proof> {
        let pair = self.pair(after, Question::default()).ok()?;
        let mut search =
            Search::new(&pair, Question::default(), vec![false; self.output_types.len()], inquiry);
        search.cover(&self.frame_inputs(true), true).filter(|_| search.found.is_none())
    }

    /// Inputs whose runs are short and differ in length, the longest first. Or else just one of middling length.
    fn frame_inputs(&self, are_several: bool) -> Vec<Input> {
        let mut samples =
            Vec::from_iter(self.samples.iter().filter(|sample| !sample.is_literal).take(CANDIDATES));
        if samples.is_empty() {
            // The solver may still find an input on which the function is defined.
            let mut sampler = Sampler::new(self.function.scope, self.function.body, &[], 0);
            return Vec::from_iter((!sampler.is_too_large()).then(|| sampler.draw()));
        }
        samples.sort_by_key(|sample| sample.steps);
        samples.truncate(samples.partition_point(|sample| sample.steps <= CANDIDATE_STEPS).max(1));
        let (skipped, count) = if are_several { (0, FRAMES) } else { (samples.len() / 2, 1) };
        let spread = samples.iter().rev().skip(skipped).step_by(samples.len().div_ceil(count));
        spread.map(|sample| sample.input.clone()).collect()
    }
}

impl Pair<'_> {
    /// For each output, whether it has differed on an input. The judge has excused that, by a free choice or a reading,
    /// and the solver would only find more of the same.
    fn excused_outputs(&self) -> Vec<bool> {
        let Baseline { samples, output_types, budget, .. } = self.before;
        let mut excused = vec![false; output_types.len()];
        for sample in samples.iter().take(CANDIDATES).filter(|sample| sample.steps <= CANDIDATE_STEPS) {
            let rules = self.before.rules(&sample.input, false);
            let rules =
                Rules { side: Side::After, steps: budget.after(self.function, sample.steps, 1), ..rules };
            let Ok(outputs) = self.run(sample, &sample.behaviour, rules).outputs else { continue };
            for (at, excused) in excused.iter_mut().enumerate().take(outputs.len()) {
                *excused |=
                    refines(&sample.behaviour.outputs[at..=at], &outputs[at..=at], &output_types[at..=at])
                        .is_err();
            }
        }
        excused
    }

    /// Whether one frame can hold every input.
    fn best_proof(&self) -> Proof {
        let is_closed = [&self.before.program, &self.after].into_iter().all(|program| {
            let places = Vec::from_iter(program.outputs().map(|(place, _)| place));
            // Two buffers may overlap, and a global holds what earlier calls have left in it.
            places.iter().filter(|place| matches!(place, Place::Argument(_))).count() < 2
                && !places.iter().any(|place| matches!(place, Place::Global(_)))
                && !program.is_scalable
                && program.parameters.iter().all(|ty| Frame::holds_all_values_of(ty))
        });
        if is_closed { Proof::AllInputs } else { Proof::Bounded }
    }
}
