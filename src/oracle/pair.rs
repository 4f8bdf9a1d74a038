//! Compares two versions of a function on one input.

use super::baseline::{Baseline, Behaviour, FEW_ORDERS, Freedom, Sample};
use super::budget::AFTER_EXHAUSTED;
use super::contract::{Clause, Contract};
use super::opaque::{Attribution, attribute, evidently_changed, operand_difference};
use super::signature::Bridge;
use super::{Function, Judgement, Mismatch, Reading, Verdict, preconditions};
use crate::interp::{
    Assumption, Difference, Divergence, Entered, FAILED_ASSERTION, Order, Program, Rules, Run, Side, Stop,
    Val, refines,
};
use crate::ir::{Container, Type, Value};

/// In steps.
const LONG_RUN: u64 = 100_000;

/// How one input came out.
pub(super) enum Trial {
    Same {
        /// Whether there was anything but poison to compare.
        compared: bool,
        /// The blocks that ran after the pass.
        entered: Entered,
    },
    /// A failure or a disputed rewrite.
    Differs(Judgement),
    /// They differ, and the pass changed an opaque op.
    Blocked(Judgement),
    /// The input tells nothing, for this reason.
    Unusable(&'static str),
}

pub(super) struct Pair<'a> {
    pub before: &'a Baseline<'a>,
    /// The function after the pass, and its compiled form.
    pub function: &'a Function<'a>,
    pub after: Program<'a>,
    pub bridge: Bridge<'a>,
    pub contract: Contract,
}

impl Pair<'_> {
    pub fn assumptions(&self) -> impl Iterator<Item = &Assumption> {
        self.before.program.assumptions.iter().chain(&self.after.assumptions)
    }

    /// Whether either version has an op whose results are arbitrary.
    pub fn is_open(&self) -> bool {
        self.assumptions().next().is_some()
    }

    /// The rules for a first run of the rewritten function.
    pub fn plain_rules(&self, sample: &Sample) -> Rules<'static> {
        let steps = self.before.budget.after(self.function, sample.steps, self.before.samples.len().max(1));
        Rules { layout: sample.input.layout, varies_globals: true, ..Rules::new(Side::After, steps) }
    }

    /// What the contract allows the original, with so many orders to try.
    pub fn freedom(&self, orders: u64) -> Freedom<'static> {
        let fast_math = self.contract.fast_math();
        Freedom { approximated: &[], not_approximated: &[], reorders_loop_sums: false, fast_math, orders }
    }

    /// Runs the rewritten function, and gives its outputs in the form of the original's.
    pub fn run(&self, sample: &Sample, expected: &Behaviour, rules: Rules<'_>) -> Run {
        // Arguments that cannot be converted end the run as malformed.
        let arguments = self.bridge.arguments(&sample.input.arguments, &expected.outputs).unwrap_or_default();
        let mut run = self.after.follow(&expected.trace, &arguments, rules);
        run.outputs = run
            .outputs
            .and_then(|outputs| self.bridge.outputs(&outputs, &expected.outputs).ok_or(Stop::Malformed));
        run
    }

    /// Runs the rewritten function, and again with other orders and other garbage if those could matter.
    pub fn trial(&self, sample: &Sample) -> Trial {
        if sample.behaviour.aborts && self.contract.has(Clause::AssumesAssertionsHold) {
            return Trial::Unusable("every input fails an assertion");
        }
        let plain = self.plain_rules(sample);
        let first = self.run(sample, &sample.behaviour, plain);
        let is_garbage = |output: &Val| output.elements().iter().any(|element| element.is_garbage());
        let has_order = self.contract.has(Clause::AssumesParallelLoops);
        let depends =
            first.seen.parallel || first.seen.garbage || first.outputs.iter().flatten().any(is_garbage);
        let leak = self.leak(sample, &first, plain);
        let mut trial = self.compare(sample, first, plain);
        for (parallel, filling) in [(Order::Reverse, 1), (Order::Shuffled(sample.steps), 2)] {
            if depends && matches!(trial, Trial::Same { .. }) {
                let rules =
                    Rules { parallel: if has_order { Order::Forward } else { parallel }, filling, ..plain };
                trial = self.compare(sample, self.run(sample, &sample.behaviour, rules), rules);
            }
        }
        leak.filter(|_| matches!(trial, Trial::Same { .. })).map_or(trial, Trial::Differs)
    }

    /// A run that leaves more buffers on the heap than the original does, or any if the pass is to free them.
    fn leak(&self, sample: &Sample, run: &Run, rules: Rules<'static>) -> Option<Judgement> {
        let allowed = if self.contract.has(Clause::FreesBuffers) { 0 } else { sample.behaviour.seen.leaks };
        if run.seen.leaks <= allowed
            || self.is_open()
            || ![&self.before.program, &self.after].into_iter().all(owns_its_buffers)
        {
            return None;
        }
        let (input, expected) = (sample.input.clone(), sample.behaviour.outputs.clone());
        let leaks = Some([sample.behaviour.seen.leaks, run.seen.leaks]);
        let actual = Ok(run.outputs.clone().ok()?);
        let mismatch = Some(Box::new(Mismatch { input, expected, actual, divergence: None, rules, leaks }));
        Some(Judgement { mismatch, ..Verdict::Disputed.into() }.disputed(Reading::LeaksMemory))
    }

    /// The ordered list of refinement: effects, UB, then poison and values. `Ok` tells whether anything was compared.
    pub fn refinement(&self, expected: &Behaviour, run: &Run) -> Result<bool, Verdict> {
        let fails_assertion = |divergence: &Divergence| {
            divergence.actual.as_ref().is_some_and(|event| event.site.name.starts_with(FAILED_ASSERTION))
        };
        let difference = match (&run.divergence, &run.outputs) {
            (Some(divergence), _) if fails_assertion(divergence) && !expected.aborts => {
                return Err(Verdict::IntroducesUb);
            }
            (Some(divergence), _) => operand_difference(divergence).unwrap_or(Difference::Value),
            (_, Err(Stop::Ub(_) | Stop::Violation(_))) => return Err(Verdict::IntroducesUb),
            (_, Err(Stop::Exhausted | Stop::Malformed)) => return Ok(false),
            (_, Err(Stop::Abort)) => return Ok(expected.has_effects()),
            (_, Ok(outputs)) => match refines(&expected.outputs, outputs, &self.before.output_types) {
                Ok(compared) => return Ok(compared || expected.has_effects() || self.before.has_assertions),
                Err(difference) => difference,
            },
        };
        Err(if difference == Difference::Poison { Verdict::MorePoison } else { Verdict::WrongValue })
    }

    /// The outcome of a run, unless it differs from `expected`. Then the run is given back.
    fn settle(&self, expected: &Behaviour, run: Run) -> Result<Trial, Box<Run>> {
        match (self.refinement(expected, &run), &run.outputs) {
            (Err(_), _) => Err(Box::new(run)),
            (_, Err(Stop::Exhausted)) => Ok(Trial::Unusable(AFTER_EXHAUSTED)),
            (_, Err(Stop::Malformed)) => Ok(Trial::Unusable("the rewritten function is malformed")),
            (Ok(compared), _) => Ok(Trial::Same { compared, entered: run.entered }),
        }
    }

    fn compare(&self, sample: &Sample, run: Run, rules: Rules<'static>) -> Trial {
        self.find_difference(sample, run, rules).map_or_else(|trial| trial, Trial::Differs)
    }

    /// Goes through everything that may explain a difference. `Err` is the outcome if something does.
    fn find_difference(&self, sample: &Sample, run: Run, rules: Rules<'static>) -> Result<Judgement, Trial> {
        let run = self.settle(&sample.behaviour, run).map_or_else(|run| Ok(*run), Err)?;
        // Telling what depends on opaque ops takes several more runs. That is not worth it for a long one that has
        // already met a changed op.
        let programs = [&self.before.program, &self.after];
        if sample.steps > LONG_RUN
            && let Some(ops) = evidently_changed(programs, &run)
        {
            return Err(Trial::Blocked(Judgement::blocked("the pass changed", ops)));
        }
        let (mut expected, mut run) = self.beyond_free_choices(sample, run, rules, FEW_ORDERS)?;
        let function = &self.before.function;
        for (clause, ty, reason) in [
            (Clause::AssumesSmallIndices, Type::Index, "every input has a large index"),
            (Clause::AssumesSmallIntegers, Type::I64, "every input has a large integer"),
        ] {
            if self.contract.has(clause) && !preconditions::are_small(&ty, function, &sample.input) {
                return Err(Trial::Unusable(reason));
            }
        }
        let attribution = attribute(programs, &mut expected, &mut run, &self.before.output_types);
        if let Attribution::Changed(ops) = attribution {
            return Err(Trial::Blocked(Judgement::blocked("the pass changed", ops)));
        }
        let is_opaque = matches!(attribution, Attribution::OpaqueOps) || function.opaque_caller.is_some();
        let reading =
            self.reading(sample, &expected, &run, rules).or(is_opaque.then_some(Reading::OpaqueOps));
        let found = self.mismatch(sample, expected, &run, rules);
        if let Some(reading) = reading {
            return Ok(found.disputed(reading));
        }
        // A value that absorbs all others, such as a NaN, can hide from most orders that the order matters.
        if sample.shuffles(self.before.effort.orders) > sample.shuffles(FEW_ORDERS) {
            self.beyond_free_choices(sample, run, rules, self.before.effort.orders)?;
        }
        let is_legal = preconditions::are_met(self.contract, self.before, sample);
        Ok(if is_legal { found } else { found.disputed(Reading::LegalityLeftToCaller) })
    }

    /// All that the original may do, and a run that departs even from that. Else the outcome of the trial.
    fn beyond_free_choices(
        &self,
        sample: &Sample,
        run: Run,
        rules: Rules<'_>,
        orders: u64,
    ) -> Result<(Behaviour, Run), Trial> {
        let freedom = self.freedom(orders);
        let expected =
            self.before.with_free_choices(sample, freedom).ok_or(Trial::Unusable("every input has UB"))?;
        // With more freedom in their operands, more events match.
        let is_open = !expected.trace.is_empty() || expected.seen.opaque || run.seen.opaque;
        let run =
            if is_open { self.run(sample, &expected, Rules { tracks_opaque: true, ..rules }) } else { run };
        self.settle(&expected, run).map_or_else(|run| Ok((expected, *run)), Err)
    }

    fn mismatch(&self, sample: &Sample, expected: Behaviour, run: &Run, rules: Rules<'static>) -> Judgement {
        let verdict = self.refinement(&expected, run).err().unwrap_or(Verdict::WrongValue);
        let actual = match &run.outputs {
            Ok(outputs) => Ok(outputs.clone()),
            Err(Stop::Ub(why)) => Err(format!("{why} in {}", run.stopped_at.clone().unwrap_or_default())),
            Err(_) => Ok(Vec::new()),
        };
        let (input, divergence) = (sample.input.clone(), run.divergence.clone());
        let mismatch = Mismatch { input, expected: expected.outputs, actual, divergence, rules, leaks: None };
        Judgement { mismatch: Some(Box::new(mismatch)), ..verdict.into() }
    }
}

/// Whether it is settled who frees each buffer. It is not while tensors are left, since deallocation follows
/// bufferization, nor once a buffer can hide in a value of another type.
fn owns_its_buffers(program: &Program<'_>) -> bool {
    let is_plain = |value: &Value| {
        let ty: &Type = value.ty();
        !ty.is(Container::Tensor) && (ty.scalar().width().is_some() || ty.has_elements())
    };
    let mut blocks = program.blocks.iter();
    blocks.all(|block| block.args.iter().chain(block.ops.iter().flat_map(|op| &op.results)).all(is_plain))
}
