//! Runs the function after the pass on a baseline's inputs, and gives the verdict.

use super::baseline::{Baseline, FEW_ORDERS, Sample};
use super::refine::refines;
use super::{Function, Reading, Verdict};
use crate::inputs::Input;
use crate::interp::{Entry, Order, Program, Rules, Run, Side, Stop, Val};
use crate::ir::{Attr, Block, Container, DYNAMIC, Module, Type};
use rustc_hash::FxHashMap;

#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub verdict: Verdict,
    /// Why it is `inconclusive`, or what the subject said when it declined or failed.
    pub reason: Option<String>,
    /// Present if it is `disputed`.
    pub reading: Option<Reading>,
    /// Present if the two versions were run and differ.
    pub mismatch: Option<Box<Mismatch>>,
}

/// An input on which the two versions differ.
#[derive(Clone, Debug)]
pub(crate) struct Mismatch {
    pub input: Input,
    pub(super) expected: Vec<Val>,
    /// The outputs, or the UB that was met instead.
    pub(super) actual: Result<Vec<Val>, String>,
    pub(super) rules: Rules<'static>,
}

impl From<Verdict> for Judgement {
    fn from(verdict: Verdict) -> Judgement {
        Judgement { verdict, reason: None, reading: None, mismatch: None }
    }
}

impl Judgement {
    pub fn because(verdict: Verdict, reason: impl Into<String>) -> Judgement {
        Judgement { reason: Some(reason.into()), ..verdict.into() }
    }

    pub fn inconclusive(reason: impl Into<String>) -> Judgement {
        Judgement::because(Verdict::Inconclusive, reason)
    }

    pub fn disputed(self, reading: Reading) -> Judgement {
        Judgement { verdict: Verdict::Disputed, reading: Some(reading), ..self }
    }
}

/// The same type, or what bufferization makes of it.
fn corresponds(before: &Type, after: &Type) -> bool {
    let is_bufferized = before.is(Container::Tensor) && after.is(Container::MemRef);
    // It drops a cast of what is returned, so that a size may become static or dynamic.
    let fits = |(a, b): (&i64, &i64)| a == b || *a == DYNAMIC || *b == DYNAMIC;
    let (old, new) = (before.shape(), after.shape());
    before == after
        || (is_bufferized
            && before.element() == after.element()
            && old.len() == new.len()
            && old.iter().zip(new).all(fits))
}

/// What the caller knows or wants, beyond the two programs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Question {
    /// Look on past failures of any other kind.
    pub wanted: Option<Verdict>,
    /// The pass is there to replace `math` ops by formulas, which it may have gone on to fold.
    pub expands_math: bool,
}

impl Question {
    /// Whether a difference of this kind ends the search.
    fn is_answered_by(self, verdict: Verdict) -> bool {
        verdict.is_failure() && self.wanted.is_none_or(|wanted| wanted == verdict)
    }
}

/// How one input came out.
enum Trial {
    Same { compared: bool },
    Differs(Judgement),
    Unusable(&'static str),
}

struct Pair<'a, 'ir> {
    before: &'a Baseline<'ir>,
    function: &'a Function<'a>,
    after: Program<'a>,
    expands_math: bool,
}

impl Baseline<'_> {
    /// Judges the function of the same name in `after`.
    pub fn judge(&self, after: &Module, question: Question) -> Judgement {
        match Function::named(after, &self.function.name) {
            Some(function) => self.judge_function(&function, question),
            None => Judgement::inconclusive("the function is gone"),
        }
    }

    pub fn judge_function(&self, function: &Function<'_>, question: Question) -> Judgement {
        let after = match Program::compile(function.scope, function.op) {
            Ok(program) => program,
            Err(unknown) => return Judgement::inconclusive(unknown.to_string()),
        };
        let all_correspond =
            |a: &[Type], b: &[Type]| a.len() == b.len() && a.iter().zip(b).all(|(a, b)| corresponds(a, b));
        if !all_correspond(self.program.parameters, after.parameters)
            || !all_correspond(self.program.results, after.results)
        {
            return Judgement::inconclusive("the signature changed");
        }
        let pair = Pair { before: self, function, after, expands_math: question.expands_math };
        let mut best = Judgement::inconclusive(self.why_nothing_compares());
        for sample in &self.samples {
            if sample.is_literal && best.verdict >= Verdict::Disputed {
                continue;
            }
            match pair.trial(sample) {
                Trial::Differs(found) if question.is_answered_by(found.verdict) => return found,
                Trial::Differs(found) if found.verdict.is_failure() || best.verdict < Verdict::Disputed => {
                    best = found
                }
                _ if sample.is_literal || best.verdict != Verdict::Inconclusive => {}
                Trial::Same { compared: true } => best = Verdict::Agrees.into(),
                Trial::Unusable(reason) => best = Judgement::inconclusive(reason),
                _ => {}
            }
        }
        best
    }

    /// The reason for `inconclusive` if no input leads to a comparison of values.
    fn why_nothing_compares(&self) -> &'static str {
        match (self.inputs().next(), self.obstacle) {
            (Some(_), _) if self.output_types.is_empty() => "there is no output to compare",
            (Some(_), _) => "every output is poison",
            (None, Some(Stop::Exhausted)) => "the function needs too many steps",
            (None, Some(Stop::Malformed)) => "the function is malformed",
            (None, _) => "every input has UB",
        }
    }
}

impl Pair<'_, '_> {
    /// Runs the rewritten function, and keeps only the outputs that the original has too.
    fn run(&self, sample: &Sample, rules: Rules<'_>) -> Run {
        let mut run = self.after.run(&sample.input.arguments, rules);
        if let Ok(outputs) = &mut run.outputs {
            let types = self.before.program.parameters.iter().zip(self.after.parameters);
            let buffers = types.filter(|(_, after)| after.is(Container::MemRef));
            let mut kept =
                self.after.results.iter().map(|_| true).chain(buffers.map(|(before, after)| before == after));
            outputs.retain(|_| kept.next() == Some(true));
        }
        run
    }

    fn trial(&self, sample: &Sample) -> Trial {
        // Lowering makes a function take more steps, by a factor and not by an order of growth.
        let plain =
            Rules { layout: sample.input.layout, ..Rules::new(Side::After, sample.steps * 100 + 20_000) };
        let first = self.run(sample, plain);
        let is_garbage = |output: &Val| output.elements().iter().any(|element| element.is_garbage());
        let depends =
            first.seen.parallel || first.seen.garbage || first.outputs.iter().flatten().any(is_garbage);
        let mut trial = self.compare(sample, first, plain);
        for (parallel, filling) in [(Order::Reverse, 1), (Order::Shuffled(sample.steps), 2)] {
            if depends && matches!(trial, Trial::Same { .. }) {
                let rules = Rules { parallel, filling, ..plain };
                trial = self.compare(sample, self.run(sample, rules), rules);
            }
        }
        trial
    }

    /// The ordered list of refinement: UB, then poison and values.
    fn verdict(&self, expected: &[Val], actual: &Result<Vec<Val>, Stop>) -> Result<bool, Verdict> {
        match actual {
            Err(Stop::Ub(_) | Stop::Violation(_)) => Err(Verdict::IntroducesUb),
            Err(Stop::Exhausted | Stop::Malformed) => Ok(false),
            Ok(outputs) => {
                refines(expected, outputs, &self.before.output_types).map_err(|found| found.verdict())
            }
        }
    }

    fn compare(&self, sample: &Sample, run: Run, rules: Rules<'static>) -> Trial {
        match (self.verdict(&sample.outputs, &run.outputs), &run.outputs) {
            (_, Err(Stop::Exhausted)) => {
                return Trial::Unusable("the rewritten function needs too many steps");
            }
            (_, Err(Stop::Malformed)) => return Trial::Unusable("the rewritten function is malformed"),
            (Ok(compared), _) => return Trial::Same { compared },
            (Err(_), _) => {}
        }
        let (expected, verdict) = match self.unexcused(sample, &run, FEW_ORDERS) {
            Ok(difference) => difference,
            Err(excused) => return excused,
        };
        let reading = self.reading(sample, &expected, &run, rules);
        // A value that absorbs all others, such as a NaN, can hide from most orders that the order matters.
        let orders = self.before.effort.orders;
        if reading.is_none()
            && orders > FEW_ORDERS
            && let Err(excused) = self.unexcused(sample, &run, orders)
        {
            return excused;
        }
        let actual = run.outputs.map_err(|stop| match stop {
            Stop::Ub(why) => format!("{why} in {}", run.stopped_at.unwrap_or_default()),
            _ => String::new(),
        });
        let mismatch = Some(Box::new(Mismatch { input: sample.input.clone(), expected, actual, rules }));
        let found = Judgement { mismatch, ..verdict.into() };
        Trial::Differs(if let Some(reading) = reading { found.disputed(reading) } else { found })
    }

    /// All that the original may give and how a run departs from it, or else the outcome of the trial.
    fn unexcused(&self, sample: &Sample, run: &Run, orders: u64) -> Result<(Vec<Val>, Verdict), Trial> {
        let expected = self.before.with_free_choices(sample, &[], orders);
        let expected = expected.ok_or(Trial::Unusable("every input has UB"))?;
        match self.verdict(&expected, &run.outputs) {
            Ok(compared) => Err(Trial::Same { compared }),
            Err(verdict) => Ok((expected, verdict)),
        }
    }

    /// The disputed reading that alone accounts for a difference, if one does.
    fn reading(&self, sample: &Sample, expected: &[Val], run: &Run, rules: Rules<'_>) -> Option<Reading> {
        if sample.is_literal {
            return Some(Reading::LiteralIndexFormulas);
        }
        let agrees_under = |rules| self.verdict(expected, &self.run(sample, rules).outputs).is_ok();
        if run.seen.affine_overflow && agrees_under(Rules { unbounded_affine: true, ..rules }) {
            return Some(Reading::AffineOverflow);
        }
        if run.seen.negative_slice && agrees_under(Rules { clamped_slices: true, ..rules }) {
            return Some(Reading::NegativeSliceSize);
        }
        let change = OpCounts::new(self.before.function.scope, self.function.scope);
        if self.overflows_in_lowered_affine(sample, run, &change) {
            return Some(Reading::AffineOverflow);
        }
        self.is_approximation(sample, run, &change).then_some(Reading::ApproximateMath)
    }

    /// Whether an index overflows in arithmetic that has taken the place of affine expressions.
    fn overflows_in_lowered_affine(&self, sample: &Sample, run: &Run, change: &OpCounts<'_>) -> bool {
        let overflowed_before = || {
            let rules = self.before.rules(&sample.input, false);
            self.before.program.run(&sample.input.arguments, rules).seen.index_overflow
        };
        let adds_arithmetic =
            ["arith.addi", "arith.subi", "arith.muli"].iter().any(|name| change.gains(name));
        run.seen.index_overflow && change.loses(AFFINE) && (adds_arithmetic || !overflowed_before())
    }

    /// Whether the outputs differ only where they depend on a transcendental op that became a formula.
    fn is_approximation(&self, sample: &Sample, run: &Run, change: &OpCounts<'_>) -> bool {
        let computes = |name: &str| {
            name.starts_with("math.")
                || ["arith.addf", "arith.subf", "arith.mulf", "arith.divf"].contains(&name)
        };
        // An op that was merely dropped or folded leaves no arithmetic behind.
        let has_formula =
            self.expands_math || change.after.keys().any(|name| computes(name) && change.gains(name));
        let is_replaced = |name: &&str| {
            has_formula && Entry::named(name).is_some_and(Entry::is_transcendental) && change.loses(name)
        };
        let replaced: Vec<&str> = change.before.keys().copied().filter(is_replaced).collect();
        !replaced.is_empty()
            && self
                .before
                .with_free_choices(sample, &replaced, FEW_ORDERS)
                .is_none_or(|loose| self.verdict(&loose, &run.outputs).is_ok())
    }
}

/// The key under which [`OpCounts`] counts ops that evaluate affine expressions.
const AFFINE: &str = "affine expressions";

/// How many ops of each name the two versions have.
struct OpCounts<'ir> {
    before: FxHashMap<&'ir str, usize>,
    after: FxHashMap<&'ir str, usize>,
}

impl<'ir> OpCounts<'ir> {
    fn new(before: &'ir Block, after: &'ir Block) -> OpCounts<'ir> {
        let count = |scope: &'ir Block| {
            let mut counts = FxHashMap::default();
            scope.walk(&mut |op| {
                *counts.entry(op.name()).or_default() += 1;
                if op.attrs.iter().any(|attr| matches!(attr.value, Attr::Map(_) | Attr::Set(_))) {
                    *counts.entry(AFFINE).or_default() += 1;
                }
            });
            counts
        };
        OpCounts { before: count(before), after: count(after) }
    }

    fn gains(&self, name: &str) -> bool {
        self.after.get(name) > self.before.get(name)
    }

    fn loses(&self, name: &str) -> bool {
        self.after.get(name) < self.before.get(name)
    }
}
