//! Puts the failure of a pipeline down to the parser or to one of its passes.

use super::Failure;
use crate::ir::{AffineExpr, Attr, Module};
use crate::subject::{Job, Outcome, Pipeline, Source, Subject, SubjectError};
use std::collections::VecDeque;

/// A failure on its way through the passes.
struct Trail {
    whole: Failure,
    /// What reaches the next suspect.
    module: Module,
    suspects: VecDeque<Pipeline>,
    /// The best answer so far.
    blamed: Option<Failure>,
}

impl Trail {
    fn new(whole: Failure) -> Trail {
        let mut suspects = VecDeque::from(whole.pipeline.passes());
        let is_single = suspects.len() <= 1;
        if is_single {
            suspects.clear();
        }
        if has_text(&whole.module) || has_affine_arithmetic(&whole.module) {
            suspects.push_front(Pipeline::PARSER);
        }
        // Passes that are each right may still differ end to end: one hoists what the next turns into a
        // memory access. A crash has no such excuse.
        let blamed = (is_single || whole.input().is_none()).then(|| whole.clone());
        Trail { module: whole.module.clone(), whole, suspects, blamed }
    }

    /// Takes in what the first suspect did.
    fn advance(&mut self, outcome: Outcome) {
        let Some(suspect) = self.suspects.pop_front() else { return };
        let (search, is_parser) = (self.whole.search(), suspect == Pipeline::PARSER);
        let before = match &outcome {
            Outcome::Changed(read) if is_parser && has_text(&self.module) => {
                let again =
                    search.failure(Module::clone(read), &self.whole.pipeline, self.whole.outcome.clone());
                (self.module, self.blamed) = (Module::clone(read), self.blamed.take().and(again));
                return;
            }
            Outcome::Changed(after) if !is_parser => {
                std::mem::replace(&mut self.module, Module::clone(after))
            }
            _ => self.module.clone(),
        };
        match search.failure(before, &suspect, outcome) {
            Some(found) if found.judgement.verdict.is_failure() => {
                self.blamed = Some(found);
                self.suspects.clear();
            }
            disputed if !is_parser => self.blamed = self.blamed.take().or(disputed),
            _ => {}
        }
    }
}

/// For each failure, the first step that goes wrong alone, on the program that reaches it. All take their
/// steps together, since a subject that runs in batches costs the same for one program as for dozens.
pub(crate) fn isolate(
    subject: &mut dyn Subject,
    failures: Vec<Failure>,
) -> Result<Vec<Option<Failure>>, SubjectError> {
    let mut trails: Vec<Trail> = failures.into_iter().map(Trail::new).collect();
    loop {
        let mut open: Vec<&mut Trail> =
            trails.iter_mut().filter(|trail| !trail.suspects.is_empty()).collect();
        if open.is_empty() {
            return Ok(trails.into_iter().map(|trail| trail.blamed).collect());
        }
        let jobs: Vec<Job<'_>> = open
            .iter()
            .map(|trail| Job {
                source: Source::Ir(&trail.module),
                pipelines: std::slice::from_ref(&trail.suspects[0]),
            })
            .collect();
        let outcomes = subject.rewrite(&jobs)?;
        open.iter_mut()
            .zip(outcomes.into_iter().flatten())
            .for_each(|(trail, outcome)| trail.advance(outcome));
    }
}

/// Whether a generator left text for the subject to read. That can be judged and reduced only as ops.
fn has_text(module: &Module) -> bool {
    module.body.ops.iter().any(|op| op.name.is_empty())
}

/// Whether there is anything for the subject's parser to simplify.
fn has_affine_arithmetic(module: &Module) -> bool {
    fn computes(attr: &Attr) -> bool {
        match attr {
            Attr::Map(map) => map.results.iter().any(|expr| matches!(expr, AffineExpr::Binary(..))),
            Attr::Set(_) => true,
            Attr::Array(attrs) => attrs.iter().any(computes),
            _ => false,
        }
    }
    let mut found = false;
    module.body.walk(&mut |op| found |= op.attrs.iter().any(|attr| computes(&attr.value)));
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oracle::{Effort, Verdict};
    use crate::reduce::Search;
    use crate::subject::{MlirOpt, MlirOptions};

    #[test]
    fn what_the_parser_gets_wrong_is_not_put_down_to_a_pass() {
        // MLIR 22 reads this map as `s0 mod 4`.
        let module: Module = r#""func.func"() <{sym_name = "f", function_type = (index) -> index}> ({
            ^bb0(%0: index):
              %1 = "affine.apply"(%0) <{map = affine_map<()[s0] -> (s0 + (s0 floordiv 4 * 4 + -1))>}> : (index) -> index
              "func.return"(%1) : (index) -> ()
            }) : () -> ()"#
            .parse()
            .unwrap();
        let search = Search { function: Some("f"), given: &[], effort: Effort::QUICK, wanted: None };
        for no_worker in [false, true] {
            let mut subject = MlirOpt::open(&MlirOptions { no_worker, ..MlirOptions::default() }).unwrap();
            let failures = ["lower-affine", "cse,lower-affine"].map(Pipeline::new).map(|pipeline| {
                let outcome = subject.rewrite_one(Source::Ir(&module), &pipeline).unwrap();
                search.failure(module.clone(), &pipeline, outcome).unwrap()
            });
            for blamed in isolate(&mut subject, failures.into()).unwrap() {
                let blamed = blamed.unwrap();
                assert_eq!(
                    (blamed.pipeline, blamed.judgement.verdict),
                    (Pipeline::PARSER, Verdict::WrongValue)
                );
            }
        }
    }
}
