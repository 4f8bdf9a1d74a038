//! Steps round the shapes that only repeat a known failure.
//!
//! A crash costs as much as a hundred rewrites, and shows nothing of what the pass would have done next. So this
//! learns which features of a program go with failures of each pipeline, and lets few such programs through.

use crate::campaign::round::Draft;
use crate::interp::hash;
use crate::ir::{Module, ValueMap};
use crate::oracle::Verdict;
use fastrand::Rng;
use rustc_hash::FxHashMap;

/// A feature is held against a program only once so many programs with it have failed.
const FIRST_FAILURES: u32 = 3;
/// How much a pipeline may waste on an average program with a feature, in rewrites.
const ALLOWED_WASTE: f64 = 2.0;
/// The part of the programs that gets through whatever they look like, since one may fail for a new reason.
const LEAST_PART: f64 = 0.02;

/// What a failure costs, in rewrites.
fn cost(verdict: Verdict) -> f64 {
    match verdict {
        Verdict::Timeout => 1500.0,
        Verdict::Crash => 100.0,
        _ if verdict >= Verdict::Disputed => 10.0,
        _ => 0.0,
    }
}

/// The name of each op, alone and with that of each op whose result it uses.
pub(super) fn features(module: &Module) -> Vec<u64> {
    let (mut producers, mut features) = (ValueMap::default(), Vec::new());
    module.body.walk(&mut |op| {
        let name = hash((op.name(), op.results.len()));
        features.push(name);
        features.extend(op.operands.iter().filter_map(|operand| Some(hash((producers.get(operand)?, name)))));
        producers.extend(op.results.iter().map(|result| (result.clone(), name)));
    });
    features.sort_unstable();
    features.dedup();
    features
}

#[derive(Default)]
struct Record {
    programs: u32,
    failures: u32,
    waste: f64,
}

/// For each row that has had a failure, the record of each feature that a failing program had.
#[derive(Default)]
pub(super) struct Repeats(FxHashMap<usize, FxHashMap<u64, Record>>);

impl Repeats {
    pub fn note(&mut self, rows: &[usize], verdicts: &[Verdict], features: &[u64]) {
        for (&row, &verdict) in rows.iter().zip(verdicts) {
            let cost = cost(verdict);
            if cost > 0.0 {
                let records = self.0.entry(row).or_default();
                features.iter().for_each(|&feature| records.entry(feature).or_default().failures += 1);
            }
            let Some(records) = self.0.get_mut(&row) else { continue };
            for feature in features {
                if let Some(record) = records.get_mut(feature) {
                    (record.programs, record.waste) = (record.programs + 1, record.waste + cost);
                }
            }
        }
    }

    /// The part of the programs with these features that should go through a row's pipeline.
    fn part(&self, row: usize, features: &[u64]) -> f64 {
        let Some(records) = self.0.get(&row) else { return 1.0 };
        let held =
            features.iter().filter_map(|it| records.get(it)).filter(|it| it.failures >= FIRST_FAILURES);
        let waste =
            held.map(|record| record.waste / f64::from(record.programs)).fold(ALLOWED_WASTE, f64::max);
        (ALLOWED_WASTE / waste).max(LEAST_PART)
    }

    /// Takes from a draft the pipelines that it is to be kept from.
    pub fn thin(&self, draft: &mut Draft, features: &[u64], rng: &mut Rng) {
        let runs = draft.pipelines.drain(..).zip(draft.rows.drain(..));
        let kept = runs.filter(|(_, row)| rng.f64() < self.part(*row, features)).unzip();
        (draft.pipelines, draft.rows) = kept;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_feature_that_goes_with_crashes_is_stepped_round_and_only_for_that_pipeline() {
        let mut repeats = Repeats::default();
        for program in 0..1000 {
            let (features, verdict) =
                if program % 100 == 0 { (&[1, 2][..], Verdict::Crash) } else { (&[1][..], Verdict::Agrees) };
            repeats.note(&[0, 1], &[verdict, Verdict::Agrees], features);
        }
        assert_eq!(
            [repeats.part(0, &[1, 2]), repeats.part(0, &[1]), repeats.part(1, &[1, 2])],
            [LEAST_PART, 1.0, 1.0]
        );
    }
}
