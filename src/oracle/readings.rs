//! Finds the strict reading of the op descriptions that alone accounts for a difference.

use super::Reading;
use super::baseline::{Behaviour, FEW_ORDERS, Freedom, Sample};
use super::contract::Clause;
use super::pair::Pair;
use crate::interp::{Entry, Rules, Run};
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
        if self.overflows_in_lowered_affine(sample, run, &change) {
            return Some(Reading::AffineOverflow);
        }
        self.is_approximation(sample, rules, &change).then_some(Reading::ApproximateMath)
    }

    /// Whether an index overflows in arithmetic that has taken the place of affine expressions.
    fn overflows_in_lowered_affine(&self, sample: &Sample, run: &Run, change: &OpCounts<'_>) -> bool {
        let adds_arithmetic =
            ["arith.addi", "arith.subi", "arith.muli"].iter().any(|name| change.gains(name));
        run.seen.index_overflow
            && change.loses(AFFINE)
            && (adds_arithmetic || !sample.behaviour.seen.index_overflow)
    }

    /// Whether the outputs differ only where they depend on a transcendental op that became a formula.
    fn is_approximation(&self, sample: &Sample, rules: Rules<'_>, change: &OpCounts<'_>) -> bool {
        let computes = |name: &str| {
            name.starts_with("math.")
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
        let freedom =
            Freedom { approximated: &replaced, fast_math: self.contract.fast_math(), orders: FEW_ORDERS };
        let loose = self.before.with_free_choices(sample, freedom);
        loose.is_none_or(|loose| self.refinement(&loose, &self.run(sample, &loose, rules)).is_ok())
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
