//! Runs the function before the pass once, on inputs for which it is defined.

use super::budget::Budget;
use super::{Function, Judgement};
use crate::inputs::{Input, Mild, Pin, Sampler, WORLDS};
use crate::interp::{
    Difference, Entered, Flag, Order, Program, Rules, Run, Scalar, Seen, Side, Stop, Trace, Val, refines,
};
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
    /// Whether a function gets more than those if its text shows that it needs them.
    pub follows_work: bool,
    /// How many orders of iteration to try before none is taken to explain a failure.
    pub orders: u64,
    /// The steps for each way of [directing](super::directed) inputs at the rewritten function.
    pub directed_steps: u64,
}

/// Enough orders to excuse nearly every difference that has that excuse.
pub(super) const FEW_ORDERS: u64 = 24;

/// The steps that the runs in other orders may take together, for each order that is asked for.
const STEPS_PER_ORDER: u64 = 12_500;

/// A large function gets a second input if the first took no more steps than this...
const SECOND_INPUT_STEPS: u64 = 150_000_000;
/// ...and has no more elements than this.
const SECOND_INPUT_ELEMENTS: u64 = 1 << 23;

/// After this many steps a large function gets no further input, however little the earlier ones told.
const ALL_INPUTS_STEPS: u64 = 400_000_000;

impl Effort {
    /// Only the inputs that are given.
    pub const GIVEN: Effort =
        Effort { inputs: 0, attempts: 0, orders: FEW_ORDERS, directed_steps: 0, ..Effort::THOROUGH };
    /// The same, for a failure that is about to be reduced or stored.
    pub const CONFIRMING: Effort = Effort { orders: Effort::THOROUGH.orders, ..Effort::GIVEN };
    /// For a generated program, which is small and comes with what its arguments must be.
    pub const FUZZING: Effort = Effort {
        inputs: 8,
        attempts: 24,
        total_steps: 400_000,
        steps: 50_000,
        follows_work: false,
        orders: FEW_ORDERS,
        directed_steps: 0,
    };
    /// For one candidate of the reducer, or one mutant of a user's program.
    pub const QUICK: Effort = Effort {
        inputs: 48,
        attempts: 160,
        total_steps: 400_000,
        steps: 100_000,
        follows_work: false,
        orders: FEW_ORDERS,
        directed_steps: 0,
    };
    /// For a user's file.
    pub const THOROUGH: Effort = Effort {
        inputs: 4_000,
        attempts: 20_000,
        total_steps: 12_000_000,
        steps: 30_000_000,
        follows_work: true,
        orders: 1_000,
        directed_steps: 8_000_000,
    };
}

/// What the function does on one input.
pub(super) struct Behaviour {
    /// Empty if it aborts.
    pub outputs: Vec<Val>,
    /// Whether it ends in a failed assertion, which is then its last effect.
    pub aborts: bool,
    pub trace: Trace,
    pub seen: Seen,
}

impl Behaviour {
    /// `Err` if the run tells nothing.
    fn of(run: Run) -> Result<Behaviour, Stop> {
        let aborts = run.outputs == Err(Stop::Abort);
        let outputs = if aborts { Vec::new() } else { run.outputs? };
        Ok(Behaviour { outputs, aborts, trace: run.trace, seen: run.seen })
    }

    /// Whether it has an effect, besides the one with which it aborts.
    pub fn has_effects(&self) -> bool {
        self.trace.effect_count() > usize::from(self.aborts)
    }

    /// One that gives only poison can still show new UB, but it is not what the search for inputs is for.
    fn is_telling(&self) -> bool {
        let has_value = |output: &Val| {
            output.elements().iter().any(|element| !element.is_poison()) || output.shape().contains(&0)
        };
        !self.aborts && (self.outputs.is_empty() || self.has_effects() || self.outputs.iter().any(has_value))
    }
}

/// What a pass is allowed, beyond the free choices of the program's own ops.
#[derive(Clone, Copy)]
pub(super) struct Freedom<'a> {
    /// Transcendental ops that need be only roughly right.
    pub approximated: &'a [&'a str],
    /// The addresses of those among them that the pass left as they were.
    pub not_approximated: &'a [usize],
    pub reorders_loop_sums: bool,
    pub fast_math: Flag,
    /// How many orders of iteration to try.
    pub orders: u64,
}

/// An input with what the function does on it.
pub(super) struct Sample {
    pub input: Input,
    pub behaviour: Behaviour,
    /// The blocks that ran.
    pub entered: Entered,
    pub steps: u64,
    /// Defined only by the literal formulas of the index ops.
    pub is_literal: bool,
}

impl Sample {
    /// How many of `orders` shuffled orders there is time for.
    pub fn shuffles(&self, orders: u64) -> u64 {
        (orders * STEPS_PER_ORDER / self.steps.max(1)).clamp(1, orders)
    }
}

/// A function before any pass, ready to be compared with any number of rewritten versions.
pub(crate) struct Baseline<'ir> {
    pub(super) function: Function<'ir>,
    pub(super) program: Program<'ir>,
    pub(super) samples: Vec<Sample>,
    pub(super) output_types: Vec<&'ir Type>,
    /// If so, that none fails is something to compare.
    pub(super) has_assertions: bool,
    /// Why the last attempt that failed did.
    pub(super) obstacle: Option<Stop>,
    defined: usize,
    spent: u64,
    pub(super) effort: Effort,
    pub(super) budget: Budget,
}

impl<'ir> Baseline<'ir> {
    /// Tries the `given` inputs, then looks for more. `Err` is `inconclusive`.
    pub fn new(
        function: &Function<'ir>,
        given: &[Input],
        pins: &[Pin],
        effort: Effort,
        seed: u64,
    ) -> Result<Self, Box<Judgement>> {
        let program = Program::compile(function.scope, function.op).map_err(Judgement::from)?;
        let mut baseline = Baseline {
            budget: Budget::new(function, effort)?,
            function: function.clone(),
            output_types: program.outputs().map(|(_, ty)| ty).collect(),
            has_assertions: program
                .blocks
                .iter()
                .flat_map(|block| &block.ops)
                .any(|op| op.name == "cf.assert"),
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
            let mut sampler = Sampler::new(baseline.function.scope, baseline.function.body, pins, seed);
            if sampler.is_too_large() {
                return Err(Judgement::inconclusive("the arguments are too large").into());
            }
            baseline.budget.is_large |= effort.follows_work && sampler.is_large();
            if baseline.budget.is_large {
                baseline.try_mild_inputs(&mut sampler);
            }
            baseline.search(sampler, pins.is_empty());
        }
        Ok(baseline)
    }

    /// The inputs on which the function is defined.
    pub fn inputs(&self) -> impl Iterator<Item = &Input> {
        self.samples.iter().filter(|sample| !sample.is_literal).map(|sample| &sample.input)
    }

    /// Gives a large function the one or two inputs that tell the most. Others stand in for one that tells little.
    fn try_mild_inputs(&mut self, sampler: &mut Sampler<'_>) {
        let mut telling = 0;
        for kind in Mild::ALL {
            let input = sampler.draw_mild(kind);
            let is_heavy = input.element_count() > SECOND_INPUT_ELEMENTS;
            let (kept, defined) = (self.samples.len(), self.defined);
            self.attempt(input);
            telling += usize::from(self.defined > defined && !self.has_many_nans(&self.samples[kept]));
            if is_heavy && kept > 0 && self.samples.len() > kept {
                self.samples.swap_remove(kept - 1);
            }
            let wanted = if is_heavy || self.spent > SECOND_INPUT_STEPS { 1 } else { 2 };
            if telling >= wanted || self.spent > ALL_INPUTS_STEPS || self.obstacle == Some(Stop::Exhausted) {
                break;
            }
        }
    }

    /// All NaNs are equal, so an output with many hides what was done to it.
    fn has_many_nans(&self, sample: &Sample) -> bool {
        sample.behaviour.outputs.iter().zip(&self.output_types).any(|(output, ty)| {
            let (Type::Float(format), elements) = (ty.scalar(), output.elements()) else { return false };
            elements.iter().filter(|element| format.is_nan(element.bits)).count() > elements.len() / 4
        })
    }

    /// Draws inputs. If it `explores`, it also varies earlier ones, and tries all if there are few.
    fn search(&mut self, mut sampler: Sampler<'_>, explores: bool) {
        // What unknown code gives is part of the input too.
        let is_closed = self.program.assumptions.is_empty() && !self.program.has_globals();
        let all =
            sampler.all().filter(|all| all.size_hint().0 <= self.effort.inputs * 20 && explores && is_closed);
        // Drawn inputs come first even so, since the budget may not reach the end of an enumeration, and that has one layout.
        let draws =
            all.as_ref().map_or(self.effort.attempts, |all| (all.size_hint().0 / 4).clamp(WORLDS, 64));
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
        self.spent += input.element_count();
        let (steps, sample) = self.sample(input, self.budget.steps);
        self.spent += steps;
        match sample {
            Ok(sample) => {
                self.defined += usize::from(!sample.is_literal && sample.behaviour.is_telling());
                self.samples.push(sample);
                None
            }
            Err((stop, input)) => {
                self.obstacle = Some(stop);
                (stop != Stop::Exhausted).then_some((steps, input))
            }
        }
    }

    /// Runs the function for at most `limit` steps. Gives those that it took, and what it does or why it stopped.
    pub(super) fn sample(&self, input: Input, limit: u64) -> (u64, Result<Sample, (Stop, Input)>) {
        let rules =
            |is_literal| Rules { steps: limit.min(self.budget.steps), ..self.rules(&input, is_literal) };
        let mut run = self.program.run(&input.arguments, rules(false));
        let is_literal = run.outputs.is_err() && run.seen.index_precondition;
        if is_literal {
            run = self.program.run(&input.arguments, rules(true));
        }
        let (steps, entered) = (run.steps, std::mem::take(&mut run.entered));
        let sample = match Behaviour::of(run) {
            Ok(behaviour) => Ok(Sample { input, behaviour, entered, steps, is_literal }),
            Err(stop) => Err((stop, input)),
        };
        (steps, sample)
    }

    /// Whether the outputs change when sequential loops run backward, so that some iteration depends on another.
    pub(super) fn has_dependent_iterations(&self, sample: &Sample) -> bool {
        let rules = Rules { reversed_loops: true, ..self.rules(&sample.input, sample.is_literal) };
        let reversed = self.program.run(&sample.input.arguments, rules).outputs;
        !reversed
            .is_ok_and(|outputs| refines(&sample.behaviour.outputs, &outputs, &self.output_types).is_ok())
    }

    pub(super) fn rules(&self, input: &Input, literal_indices: bool) -> Rules<'static> {
        Rules {
            layout: input.layout,
            literal_indices,
            varies_globals: true,
            ..Rules::new(Side::Before, self.budget.steps)
        }
    }

    /// What the function does, with all that its free choices leave open. `None` if some choice leads to UB.
    /// This is slow, and needed only to excuse a difference.
    pub(super) fn with_free_choices(&self, sample: &Sample, freedom: Freedom<'_>) -> Option<Behaviour> {
        let Freedom { approximated, not_approximated, reorders_loop_sums, fast_math, orders } = freedom;
        let (arguments, plain) = (&sample.input.arguments, self.rules(&sample.input, sample.is_literal));
        let loose = Rules {
            free_choices: true,
            tracks_opaque: true,
            approximated,
            not_approximated,
            reorders_loop_sums,
            fast_math,
            ..plain
        };
        let mut behaviour = Behaviour::of(self.program.run(arguments, loose)).ok()?;
        let Behaviour { outputs, trace, seen, .. } = &mut behaviour;
        let rerun = |rules| {
            let run =
                Some(self.program.follow(trace, arguments, rules)).filter(|run| run.divergence.is_none())?;
            Behaviour::of(run).ok().map(|other| other.outputs)
        };
        for order in [Order::Reverse].into_iter().chain((0..sample.shuffles(orders)).map(Order::Shuffled)) {
            if seen.parallel {
                refines(outputs, &rerun(Rules { parallel: order, ..plain })?, &self.output_types).ok()?;
            }
            if seen.reduction {
                self.loosen(outputs, &rerun(Rules { reduction: order, ..plain })?)?;
            }
        }
        Some(behaviour)
    }

    /// Makes poison of each element that another order of a reduction changes. Fails if that changes a shape.
    fn loosen(&self, outputs: &mut [Val], others: &[Val]) -> Option<()> {
        for ((own, other), ty) in outputs.iter_mut().zip(others).zip(&self.output_types) {
            if own.shape() != other.shape() {
                return None;
            }
            for (own, other) in own.elements_mut().iter_mut().zip(other.elements()) {
                if Difference::between(*own, *other, ty).is_some() {
                    *own = Scalar::POISON;
                }
            }
        }
        Some(())
    }
}
