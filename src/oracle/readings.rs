//! Finds the strict reading of the op descriptions that alone accounts for a difference.

use super::baseline::{Behaviour, FEW_ORDERS, Freedom, Sample};
use super::changes::kept_ops;
use super::contract::Clause;
use super::pair::Pair;
use super::{Reading, Verdict};
use crate::interp::{Entry, Overlap, Rules, Run, Stop};
use crate::ir::{Attr, Block};
use rustc_hash::FxHashMap;

impl Pair<'_> {
    /// `run` is the run after the pass, under `rules`, that does not refine `expected`.
    pub fn reading(
        &self,
        sample: &Sample,
        expected: &Behaviour,
        run: &Run,
        rules: Rules<'_>,
    ) -> Option<Reading> {
        if Overlap::of(sample.input.layout).is_some() {
            return Some(Reading::ArgumentsAlias);
        }
        if sample.is_literal {
            return Some(Reading::LiteralIndexFormulas);
        }
        let agrees_under = |rules| self.refinement(expected, &self.run(sample, expected, rules)).is_ok();
        if run.seen.affine_overflow && agrees_under(Rules { unbounded_affine: true, ..rules }) {
            return Some(Reading::AffineOverflow);
        }
        if run.seen.negative_slice && agrees_under(Rules { clamped_slices: true, ..rules }) {
            return Some(Reading::NegativeSliceSize);
        }
        let change = OpCounts::new(self.before.function.scope, self.function.scope);
        if may_overflow_in_lowered_affine(sample, run, &change)
            && self.follows_from_overflow(sample, expected, rules)
        {
            return Some(Reading::AffineOverflow);
        }
        let reordered = Freedom { reorders_loop_sums: true, ..self.freedom(FEW_ORDERS) };
        if self.contract.has(Clause::ReordersLoopSums) && self.agrees_with(sample, reordered, rules) {
            return Some(Reading::ReorderedLoopSum);
        }
        self.is_approximation(sample, rules, &change).then_some(Reading::ApproximateMath)
    }

    /// Whether the rewritten function refines an original that has this freedom, or that may then have UB.
    fn agrees_with(&self, sample: &Sample, freedom: Freedom<'_>, rules: Rules<'_>) -> bool {
        let loose = self.before.with_free_choices(sample, freedom);
        loose.is_none_or(|loose| self.refinement(&loose, &self.run(sample, &loose, rules)).is_ok())
    }

    /// Whether each element that differs, or the UB, depends on an `index` that has overflowed.
    fn follows_from_overflow(&self, sample: &Sample, expected: &Behaviour, rules: Rules<'_>) -> bool {
        let marked = self.run(sample, expected, Rules { index_overflow_poisons: true, ..rules });
        match marked.outputs {
            Err(Stop::Ub(why)) => why.contains("poison"),
            _ => self.refinement(expected, &marked) == Err(Verdict::MorePoison),
        }
    }

    /// Whether the outputs differ only where they depend on a transcendental op that became a formula.
    fn is_approximation(&self, sample: &Sample, rules: Rules<'_>, change: &OpCounts<'_>) -> bool {
        let computes = |name: &str| {
            name.starts_with("math.")
                || ["llvm.fadd", "llvm.fsub", "llvm.fmul", "llvm.fdiv"].contains(&name)
                || ["arith.addf", "arith.subf", "arith.mulf", "arith.divf"].contains(&name)
        };
        // An op that was merely dropped or folded leaves no arithmetic behind.
        let has_formula = self.contract.has(Clause::ApproximatesMath)
            || change.after.keys().any(|name| computes(name) && change.gains(name));
        let is_replaced =
            |name: &&str| Entry::named(name).is_some_and(Entry::is_transcendental) && change.loses(name);
        let replaced: Vec<&str> = change.before.keys().copied().filter(is_replaced).collect();
        if !has_formula || replaced.is_empty() {
            return false;
        }
        let kept = kept_ops(&self.before.program, &self.after);
        let freedom =
            Freedom { approximated: &replaced, not_approximated: &kept, ..self.freedom(FEW_ORDERS) };
        self.agrees_with(sample, freedom, rules)
    }
}

/// Whether an index overflows, and arithmetic has taken the place of affine expressions.
fn may_overflow_in_lowered_affine(sample: &Sample, run: &Run, change: &OpCounts<'_>) -> bool {
    let adds_arithmetic = ["arith.addi", "arith.subi", "arith.muli"].iter().any(|name| change.gains(name));
    run.seen.index_overflow
        && change.loses(AFFINE)
        && (adds_arithmetic || !sample.behaviour.seen.index_overflow)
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
