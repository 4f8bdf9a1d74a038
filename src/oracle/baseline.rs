//! Runs the function before the pass once, on inputs for which it is defined.

use super::{Function, Judgement};
use crate::inputs::{Input, Pin, Sampler};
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

/// What the function does on one input.
pub(super) struct Behaviour {
    /// Empty if it aborts.
    pub outputs: Vec<Val>,
    /// Whether it ends in a failed assertion or an unknown terminator, which is then its last effect.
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
            let sampler = Sampler::new(baseline.function.scope, baseline.function.body, pins, seed);
            if sampler.is_too_large() {
                return Err(Judgement::inconclusive("the arguments are too large").into());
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
        // What unknown code gives is part of the input too.
        let is_closed = self.program.assumptions.is_empty() && !self.program.has_globals();
        let all =
            sampler.all().filter(|all| all.size_hint().0 <= self.effort.inputs * 20 && explores && is_closed);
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
        let (steps, entered) = (run.steps, std::mem::take(&mut run.entered));
        match Behaviour::of(run) {
            Ok(behaviour) => {
                self.defined += usize::from(!is_literal && behaviour.is_telling());
                self.samples.push(Sample { input, behaviour, entered, steps, is_literal });
                None
            }
            Err(stop) => {
                self.obstacle = Some(stop);
                (stop != Stop::Exhausted).then_some((steps, input))
            }
        }
    }

    pub(super) fn rules(&self, input: &Input, literal_indices: bool) -> Rules<'static> {
        Rules {
            layout: input.layout,
            literal_indices,
            varies_globals: true,
            ..Rules::new(Side::Before, self.effort.steps)
        }
    }

    /// What the function does, with all that its free choices leave open. `None` if some choice leads to UB.
    /// This is slow, and needed only to excuse a difference.
    pub(super) fn with_free_choices(&self, sample: &Sample, freedom: Freedom<'_>) -> Option<Behaviour> {
        let Freedom { approximated, fast_math, orders } = freedom;
        let (arguments, plain) = (&sample.input.arguments, self.rules(&sample.input, sample.is_literal));
        let loose = Rules { free_choices: true, tracks_opaque: true, approximated, fast_math, ..plain };
        let mut behaviour = Behaviour::of(self.program.run(arguments, loose)).ok()?;
        let Behaviour { outputs, trace, seen, .. } = &mut behaviour;
        let rerun = |rules| {
            let run =
                Some(self.program.follow(trace, arguments, rules)).filter(|run| run.divergence.is_none())?;
            Behaviour::of(run).ok().map(|other| other.outputs)
        };
        let shuffles = (orders * 12_500 / sample.steps.max(1)).clamp(1, orders);
        for order in [Order::Reverse].into_iter().chain((0..shuffles).map(Order::Shuffled)) {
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
