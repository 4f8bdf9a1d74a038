//! Runs the function before the pass once, on inputs for which it is defined.

use super::Function;
use super::refine::{Difference, refines};
use crate::inputs::{Input, Pin, Sampler};
use crate::interp::{Order, Program, Rules, Scalar, Side, Stop, Val};
use crate::ir::Type;

/// How hard to look for inputs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// Stop with this many on which the function is defined...
    pub inputs: usize,
    /// ...or after this many attempts...
    pub attempts: usize,
    /// ...or when the attempts have taken this many steps together.
    pub total_steps: u64,
    /// The steps that one run may take.
    pub steps: u64,
    /// How many orders of iteration to try before none is taken to explain a failure.
    pub orders: u64,
}

/// Enough orders to excuse nearly every difference that has that excuse.
pub(super) const FEW_ORDERS: u64 = 24;

impl Effort {
    /// Only the inputs that are given.
    pub const GIVEN: Effort = Effort { inputs: 0, attempts: 0, orders: FEW_ORDERS, ..Effort::THOROUGH };
    /// The same, for a failure that is about to be reduced or stored.
    pub const CONFIRMING: Effort = Effort { orders: Effort::THOROUGH.orders, ..Effort::GIVEN };
    /// For a generated program, which is small and comes with what its arguments must be.
    pub const FUZZING: Effort =
        Effort { inputs: 8, attempts: 24, total_steps: 400_000, steps: 50_000, orders: FEW_ORDERS };
    /// For one candidate of the reducer, or one mutant of a user's program.
    pub const QUICK: Effort =
        Effort { inputs: 48, attempts: 160, total_steps: 400_000, steps: 100_000, orders: FEW_ORDERS };
    /// For a user's file.
    pub const THOROUGH: Effort =
        Effort { inputs: 4_000, attempts: 20_000, total_steps: 12_000_000, steps: 30_000_000, orders: 1_000 };
}

/// An input with what the function gives for it.
pub(super) struct Sample {
    pub input: Input,
    pub outputs: Vec<Val>,
    pub steps: u64,
    /// Defined only by the literal formulas of the index ops.
    pub is_literal: bool,
}

/// A function before any pass, ready to be compared with any number of rewritten versions.
pub(crate) struct Baseline<'ir> {
    pub(super) function: Function<'ir>,
    pub(super) program: Program<'ir>,
    pub(super) samples: Vec<Sample>,
    /// The types of the results, then of the memref arguments.
    pub(super) output_types: Vec<&'ir Type>,
    /// Why the last attempt that failed did.
    pub(super) obstacle: Option<Stop>,
    defined: usize,
    spent: u64,
    pub(super) effort: Effort,
}

impl<'ir> Baseline<'ir> {
    /// Tries the `given` inputs, then looks for more. `Err` is the reason for `inconclusive`.
    pub fn new(
        function: &Function<'ir>,
        given: &[Input],
        pins: &[Pin],
        effort: Effort,
        seed: u64,
    ) -> Result<Self, String> {
        let program = Program::compile(function.scope, function.op).map_err(|unknown| unknown.to_string())?;
        let mut baseline = Baseline {
            function: function.clone(),
            output_types: program.output_types().collect(),
            program,
            samples: Vec::new(),
            obstacle: None,
            defined: 0,
            spent: 0,
            effort,
        };
        for input in given {
            baseline.attempt(input.clone());
        }
        if effort.attempts > 0 {
            let sampler = Sampler::new(baseline.function.scope, baseline.function.body, pins, seed);
            if sampler.is_too_large() {
                return Err("the arguments are too large".into());
            }
            baseline.search(sampler, pins.is_empty());
        }
        Ok(baseline)
    }

    /// The inputs on which the function is defined.
    pub fn inputs(&self) -> impl Iterator<Item = &Input> {
        self.samples.iter().filter(|sample| !sample.is_literal).map(|sample| &sample.input)
    }

    /// Draws inputs. If it `explores`, it also varies earlier ones, and tries all if there are few.
    fn search(&mut self, mut sampler: Sampler<'_>, explores: bool) {
        let all = sampler.all().filter(|all| all.size_hint().0 <= self.effort.inputs * 20 && explores);
        // Drawn inputs come first even so, since the budget may not reach the end of an enumeration.
        let draws = all.as_ref().map_or(self.effort.attempts, |all| (all.size_hint().0 / 4).min(64));
        // The input that got furthest before it failed is the best start while none has worked.
        let mut furthest: Option<(u64, Input)> = None;
        for turn in 0..draws {
            if self.defined >= self.effort.inputs || self.spent > self.effort.total_steps {
                break;
            }
            let parent = match self.samples.len() {
                _ if !explores || turn < 16 || turn % 2 == 0 => None,
                0 => furthest.as_ref().map(|(_, input)| input),
                count => Some(&self.samples[turn * 7919 % count].input),
            };
            let input = if let Some(parent) = parent { sampler.vary(parent) } else { sampler.draw() };
            if let Some((steps, input)) = self.attempt(input)
                && furthest.as_ref().is_none_or(|(best, _)| steps >= *best)
            {
                furthest = Some((steps, input));
            }
        }
        for input in all.into_iter().flatten() {
            if self.spent > self.effort.total_steps {
                break;
            }
            self.attempt(input);
        }
    }

    /// Keeps the input if the function is defined on it. Gives back one that met UB, with its steps.
    fn attempt(&mut self, input: Input) -> Option<(u64, Input)> {
        let mut run = self.program.run(&input.arguments, self.rules(&input, false));
        let is_literal = run.outputs.is_err() && run.seen.index_precondition;
        if is_literal {
            run = self.program.run(&input.arguments, self.rules(&input, true));
        }
        self.spent +=
            run.steps + input.arguments.iter().map(|argument| argument.elements().len() as u64).sum::<u64>();
        match run.outputs {
            Ok(outputs) => {
                // One that gives only poison can still show new UB, but it is not what the search is for.
                let has_value = |output: &Val| {
                    output.elements().iter().any(|element| !element.is_poison())
                        || output.shape().contains(&0)
                };
                self.defined +=
                    usize::from(!is_literal && (outputs.is_empty() || outputs.iter().any(has_value)));
                self.samples.push(Sample { input, outputs, steps: run.steps, is_literal });
                None
            }
            Err(stop) => {
                self.obstacle = Some(stop);
                (stop != Stop::Exhausted).then_some((run.steps, input))
            }
        }
    }

    pub(super) fn rules(&self, input: &Input, literal_indices: bool) -> Rules<'static> {
        Rules { layout: input.layout, literal_indices, ..Rules::new(Side::Before, self.effort.steps) }
    }

    /// The outputs with all that the function's free choices leave open, or `None` if some choice
    /// leads to UB. This is slow, and needed only to excuse a difference.
    pub(super) fn with_free_choices(
        &self,
        sample: &Sample,
        approximated: &[&str],
        orders: u64,
    ) -> Option<Vec<Val>> {
        let plain = self.rules(&sample.input, sample.is_literal);
        let run =
            self.program.run(&sample.input.arguments, Rules { free_choices: true, approximated, ..plain });
        let mut outputs = run.outputs.ok()?;
        let shuffles = (orders * 12_500 / sample.steps.max(1)).clamp(1, orders);
        for order in [Order::Reverse].into_iter().chain((0..shuffles).map(Order::Shuffled)) {
            let rerun = |rules| self.program.run(&sample.input.arguments, rules).outputs.ok();
            if run.seen.parallel {
                let other = rerun(Rules { parallel: order, ..plain })?;
                refines(&outputs, &other, &self.output_types).ok()?;
            }
            if run.seen.reduction {
                let other = rerun(Rules { reduction: order, ..plain })?;
                for ((own, other), ty) in outputs.iter_mut().zip(&other).zip(&self.output_types) {
                    if own.shape() != other.shape() {
                        return None;
                    }
                    for (own, other) in own.elements_mut().iter_mut().zip(other.elements()) {
                        if Difference::between(*own, *other, ty).is_some() {
                            *own = Scalar::POISON;
                        }
                    }
                }
            }
        }
        Some(outputs)
    }
}
