//! Shows what each pass of a pipeline does to a program, without ever running a pass out of its context.
//!
//! A pass may depend on those before it: on a library that one of them loads, or on what the IR's text does not
//! keep. So the IR after pass N comes from running the first N passes together, on the original program.

use super::{Outcome, Pipeline};
use crate::ir::Module;
use std::mem::discriminant;
use std::sync::Arc;

/// What one pass did. It spans several if the IR between them cannot be had.
pub(crate) struct Stage {
    /// What the passes before it left. `None` is the original program.
    before: Option<Arc<Module>>,
    pub passes: Pipeline,
    /// The pipeline from its start to the end of this stage.
    pub prefix: Pipeline,
    /// Never `Unchanged`: a pass that changes nothing has no stage.
    pub outcome: Outcome,
}

impl Pipeline {
    /// The first pass, the first two, and so on. The last is the pipeline itself.
    pub fn prefixes(&self) -> Vec<Pipeline> {
        let passes = self.passes();
        (1..passes.len()).map(|count| Pipeline::sequence(&passes[..count])).chain([self.clone()]).collect()
    }
}

impl Stage {
    /// `outcomes` are those of the pipeline's [prefixes](Pipeline::prefixes) on `original`.
    pub fn all(original: &Module, pipeline: &Pipeline, outcomes: Vec<Outcome>) -> Vec<Stage> {
        let (passes, ending) = (pipeline.passes(), outcomes.last().map(discriminant));
        let (mut stages, mut before, mut first) = (Vec::new(), None::<Arc<Module>>, 0);
        for (position, (prefix, outcome)) in pipeline.prefixes().into_iter().zip(outcomes).enumerate() {
            let outcome = match outcome {
                Outcome::Unchanged if before.is_some() => Outcome::Changed(original.clone().into()),
                other => other,
            };
            let after = match &outcome {
                Outcome::Changed(after) => Some(Arc::clone(after)),
                Outcome::Unchanged => None,
                // The whole pipeline does not end so. This prefix may lack a dialect that a later pass loads.
                other if Some(discriminant(other)) != ending => continue,
                _ => {
                    stages.push(Stage {
                        before,
                        passes: Pipeline::sequence(&passes[first..=position]),
                        prefix,
                        outcome,
                    });
                    break;
                }
            };
            if let Some(after) = after.filter(|after| !is_same(after, before.as_deref().unwrap_or(original)))
            {
                let passes = Pipeline::sequence(&passes[first..=position]);
                stages.push(Stage { before: before.replace(after), passes, prefix, outcome });
            }
            first = position + 1;
        }
        stages
    }

    pub fn before<'a>(&'a self, original: &'a Module) -> &'a Module {
        self.before.as_deref().unwrap_or(original)
    }

    /// Consecutive stages as one. There must be at least one.
    pub fn joined(stages: &[Stage]) -> Stage {
        let last = &stages[stages.len() - 1];
        Stage {
            before: stages[0].before.clone(),
            passes: Pipeline::sequence(stages.iter().map(|stage| &stage.passes)),
            prefix: last.prefix.clone(),
            outcome: last.outcome.clone(),
        }
    }
}

fn is_same(a: &Module, b: &Module) -> bool {
    std::ptr::eq(a, b) || a.to_string() == b.to_string()
}

impl Outcome {
    /// Whether both leave the same program, or end in the same way.
    pub fn is_like(&self, other: &Outcome) -> bool {
        match (self, other) {
            (Outcome::Changed(a), Outcome::Changed(b)) => is_same(a, b),
            _ => discriminant(self) == discriminant(other),
        }
    }
}
