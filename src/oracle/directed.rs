//! More inputs, chosen with the rewritten function in view, for when the usual ones have shown nothing.

use super::baseline::Sample;
use super::evidence::Evidence;
use super::pair::Pair;
use super::steering::steer;
use crate::inputs::{Input, Sampler, sizes_around};
use crate::interp::Overlap;
use crate::ir::{Attr, Container, Op};
use std::ops::ControlFlow;

/// The steps that one run of the original may take. That is enough for a loop of 2^16 trips.
const STEPS_PER_RUN: u64 = 2_500_000;
/// What an input costs beyond the steps of its runs.
const STEPS_PER_INPUT: u64 = 400;

/// How many inputs are drawn with the constants of both versions.
const DRAWS: usize = 400;
/// How many inputs are tried with each overlap, and how many the steering starts from.
const INPUTS_PER_OVERLAP: usize = 6;
const STARTS: usize = 3;

/// Tries inputs until one gives a verdict, or the steps run out.
pub(super) struct Explorer<'a> {
    pub pair: &'a Pair<'a>,
    evidence: Evidence,
    steps_left: u64,
}

/// Adds what further inputs show. Each way of choosing them may take the effort's `directed_steps`.
pub(super) fn explore<'a>(pair: &'a Pair<'a>, evidence: Evidence) -> Evidence {
    let mut explorer = Explorer { pair, evidence, steps_left: 0 };
    let ways: [fn(&mut Explorer<'a>) -> ControlFlow<()>; 4] =
        [Explorer::new_constants, Explorer::comparisons, Explorer::sizes, Explorer::overlaps];
    for way in ways {
        explorer.steps_left = pair.before.effort.directed_steps;
        if way(&mut explorer).is_break() && explorer.evidence.is_settled() {
            break;
        }
    }
    explorer.evidence
}

impl<'a> Explorer<'a> {
    /// Judges an input, and gives it back if the original is defined on it.
    pub fn try_input(&mut self, input: Input) -> ControlFlow<(), Option<Sample>> {
        if self.steps_left == 0 {
            return ControlFlow::Break(());
        }
        let cost = STEPS_PER_INPUT + input.element_count();
        let (steps, sample) = self.pair.before.sample(input, STEPS_PER_RUN.min(self.steps_left));
        self.steps_left = self.steps_left.saturating_sub(cost + steps);
        let Ok(sample) = sample else { return ControlFlow::Continue(None) };
        self.evidence.add(self.pair, &sample);
        if self.evidence.is_settled() { ControlFlow::Break(()) } else { ControlFlow::Continue(Some(sample)) }
    }

    fn sampler(&self) -> Sampler<'a> {
        let original = &self.pair.before.function;
        Sampler::new(original.scope, original.body, &[], 1).with_constants_of(self.pair.function.op)
    }

    fn known_inputs(&self, count: usize) -> Vec<Input> {
        self.pair.before.inputs().take(count).cloned().collect()
    }

    fn new_constants(&mut self) -> ControlFlow<()> {
        let mut sampler = self.sampler();
        (0..DRAWS).try_for_each(|_| self.try_input(sampler.draw()).map_continue(drop))
    }

    fn comparisons(&mut self) -> ControlFlow<()> {
        let starts = self.known_inputs(STARTS);
        steer(self, starts)
    }

    /// Sizes and trip counts around those that the rewritten function mentions, and then ever larger ones.
    fn sizes(&mut self) -> ControlFlow<()> {
        let mut sampler = self.sampler();
        let mut stretches = sampler.stretches();
        let sizes = sizes_around(self.pair.function.op);
        for (position, &size) in sizes.iter().enumerate() {
            let (growth, mut affordable) =
                (sizes.get(position + 1).map_or(1, |next| next.div_ceil(size)), Vec::new());
            for stretch in stretches {
                let (Some(input), had) = (sampler.draw_stretched(&stretch, size), self.steps_left) else {
                    continue;
                };
                self.try_input(input)?;
                // One whose work grows fast must leave steps for the others.
                if (had - self.steps_left) * growth as u64 <= self.steps_left / 3 {
                    affordable.push(stretch);
                }
            }
            stretches = affordable;
        }
        ControlFlow::Continue(())
    }

    fn overlaps(&mut self) -> ControlFlow<()> {
        let (original, parameters) = (&self.pair.before.function, &self.pair.before.program.parameters);
        if self.evidence.has_difference() || *parameters != self.pair.after.parameters {
            return ControlFlow::Continue(());
        }
        let memrefs = parameters.iter().copied().enumerate();
        let memrefs = memrefs.filter(|&(at, ty)| ty.is(Container::MemRef) && !is_unaliased(original.op, at));
        for overlap in Overlap::all(&Vec::from_iter(memrefs)) {
            for input in self.known_inputs(INPUTS_PER_OVERLAP) {
                self.try_input(Input { layout: overlap.added_to(input.layout), ..input })?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// Whether the function promises that an argument overlaps no other.
fn is_unaliased(function: &Op, position: usize) -> bool {
    let Some(Attr::Array(all)) = function.attr("arg_attrs") else { return false };
    all.get(position)
        .map(Attr::to_string)
        .is_some_and(|text| text.contains("noalias") || text.contains("restrict"))
}
