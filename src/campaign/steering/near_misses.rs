//! Most silent bugs are a pattern that matches a little too much. So a program on which a rare rewrite
//! happened is kept, and then changed a little where it was matched.

use crate::campaign::round::Agreement;
use crate::campaign::seeds;
use crate::generate::{Mutation, Odds, Seed};
use crate::ir::Module;
use crate::oracle::Verdict;
use crate::subject::Pipeline;
use fastrand::Rng;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use std::sync::Arc;
use strum::EnumCount;

/// A kind of rewrite is rare until it has been seen this often.
const RARE: u32 = 2;
const MOST_PARENTS: usize = 200;
/// Mutants of mutants would otherwise grow without end, and take long to reduce.
const MOST_OPS: usize = 80;
/// The best of so many parents is taken.
const CONTESTANTS: usize = 3;

#[derive(Clone)]
pub(super) struct Parent {
    pub seed: Arc<Seed>,
    pub pipeline: Pipeline,
    pub row: usize,
    kind: u64,
    children: u32,
}

impl Parent {
    /// The lower, the more attention it deserves.
    fn wear(&self, seen: &FxHashMap<u64, u32>) -> u32 {
        seen.get(&self.kind).unwrap_or(&0) + self.children
    }
}

/// The parents of one lane, and what the subject has made of each sort of mutant there.
#[derive(Default)]
pub(super) struct Nursery {
    parents: Vec<Parent>,
    /// How often each mutation was made, and how much that paid.
    record: [(f64, f64); Mutation::COUNT],
}

impl Nursery {
    /// `kind` is the rarest of the rewrite's, and has now been seen so many `times`.
    pub fn offer(&mut self, agreement: &Agreement, kind: u64, times: u32, seen: &FxHashMap<u64, u32>) {
        if times > RARE {
            return;
        }
        let (case, after) = (&agreement.case, op_counts(&agreement.after));
        let before = op_counts(&case.module);
        let is_the_judged = |seed: &Seed| seed.case.function == case.function;
        let Some(mut seed) = seeds(&case.module).into_iter().find(is_the_judged) else { return };
        if before.values().sum::<usize>() > MOST_OPS {
            return;
        }
        seed.case.pins = case.pins.clone();
        seed.matched =
            before.into_iter().filter(|(name, count)| after.get(name) < Some(count)).map(|it| it.0).collect();
        let parent = Parent {
            seed: seed.into(),
            pipeline: agreement.pipeline.clone(),
            row: agreement.row,
            kind,
            children: 0,
        };
        let is_full = self.parents.len() == MOST_PARENTS;
        match self.parents.iter_mut().filter(|_| is_full).max_by_key(|parent| parent.wear(seen)) {
            Some(worn) => *worn = parent,
            None => self.parents.push(parent),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.parents.is_empty()
    }

    pub fn choose(&mut self, seen: &FxHashMap<u64, u32>, rng: &mut Rng) -> Option<Parent> {
        let drawn = (0..CONTESTANTS).filter_map(|_| rng.choice(0..self.parents.len()));
        let best = drawn.min_by_key(|&at| self.parents[at].wear(seen))?;
        self.parents[best].children += 1;
        Some(self.parents[best].clone())
    }

    /// A mutant pays a little if it verifies, and in full if a pass does anything to it.
    pub fn note_mutant(&mut self, mutations: &[Mutation], verdicts: &[Verdict]) {
        let pay = match verdicts {
            [] => 0.0,
            _ if verdicts.iter().all(|verdict| matches!(verdict, Verdict::Unchanged | Verdict::Declined)) => {
                0.4
            }
            _ => 1.0,
        };
        for &mutation in mutations {
            let (made, paid) = &mut self.record[mutation as usize];
            (*made, *paid) = (*made + 1.0, *paid + pay);
        }
    }

    pub fn odds(&self) -> Odds {
        self.record.map(|(made, paid)| 1 + (18.0 * (paid + 2.0) / (made + 3.0)) as usize)
    }
}

fn op_counts(module: &Module) -> FxHashMap<SmolStr, usize> {
    let mut counts = FxHashMap::default();
    module.body.walk(&mut |op| *counts.entry(op.name.clone()).or_default() += 1);
    counts
}
