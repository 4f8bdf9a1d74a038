//! Tries the function after the pass on all of a baseline's inputs, and gives the verdict.

use super::baseline::Baseline;
use super::budget::BEFORE_EXHAUSTED;
use super::changes::changed_blocks;
use super::judgement::sorted_names;
use super::pair::{Pair, Trial};
use super::signature::Bridge;
use super::{Contract, Function, Judgement, Verdict, functions};
use crate::interp::{Assumption, Entered, Stop, Unsupported};
use crate::ir::Module;

/// What the caller knows or wants, beyond the two programs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Question {
    /// Look on past failures of any other kind.
    pub wanted: Option<Verdict>,
    /// What the pass may assume.
    pub contract: Contract,
}

impl Question {
    /// Whether a difference of this kind ends the search.
    fn is_answered_by(self, verdict: Verdict) -> bool {
        verdict.is_failure() && self.wanted.is_none_or(|wanted| wanted == verdict)
    }
}

/// What the inputs have shown so far.
#[derive(Default)]
struct Evidence {
    /// The worst difference.
    difference: Option<Judgement>,
    blocked: Option<Judgement>,
    /// Why the last input that told nothing did.
    unusable: Option<&'static str>,
    /// For each input on which the versions agree, the blocks that ran before the pass and after it.
    agreements: Vec<[Entered; 2]>,
}

/// Once the inputs that ended in a disputed reading or a changed opaque op have taken this many steps, no failure is
/// likely to follow. Each counts for at least [`LEAST_DOUBT`].
const MOST_DOUBT: u64 = 400_000;
const LEAST_DOUBT: u64 = 2_000;

impl Baseline<'_> {
    /// Judges what has become of the function in `after`.
    pub fn judge(&self, after: &Module, question: Question) -> Judgement {
        match self.function.successor(&functions(after)) {
            Some(function) => self.judge_function(function, question),
            None => Judgement::inconclusive("the function is gone"),
        }
    }

    pub fn judge_function(&self, function: &Function<'_>, question: Question) -> Judgement {
        let after = match self.program.compile_version(function.scope, function.op) {
            Ok(program) => program,
            Err(unknown) => return unknown.into(),
        };
        let Some(bridge) = Bridge::new(&self.program, &after) else {
            return Judgement::inconclusive("the signature changed");
        };
        let pair = Pair { before: self, function, after, bridge, contract: question.contract };
        let judgement = pair.conclude(pair.gather(question));
        let opaque_ops = pair.assumptions().filter(|op| !matches!(op.why, Unsupported::Undefined(_)));
        Judgement {
            assumed: sorted_names(opaque_ops.map(|op| &op.site.name)),
            lowered: sorted_names(self.program.lowered.iter().chain(&pair.after.lowered).copied()),
            ..judgement
        }
    }

    /// The reason for `inconclusive` if no input leads to a comparison of values.
    fn why_nothing_compares(&self) -> &'static str {
        match (self.samples.iter().find(|sample| !sample.is_literal), self.obstacle) {
            (Some(sample), _) if sample.behaviour.aborts => "every input fails an assertion",
            (Some(_), _) if self.output_types.is_empty() => "there is no output to compare",
            (Some(_), _) => "every output is poison",
            (None, Some(Stop::Exhausted)) => BEFORE_EXHAUSTED,
            (None, Some(Stop::Malformed)) => "the function is malformed",
            (None, _) => "every input has UB",
        }
    }
}

impl Pair<'_> {
    fn assumptions(&self) -> impl Iterator<Item = &Assumption> {
        self.before.program.assumptions.iter().chain(&self.after.assumptions)
    }

    fn gather(&self, question: Question) -> Evidence {
        let (mut evidence, mut doubt) = (Evidence::default(), 0);
        let is_open = self.assumptions().next().is_some();
        for sample in &self.before.samples {
            if sample.is_literal && evidence.difference.is_some() {
                continue;
            }
            match self.trial(sample) {
                Trial::Differs(found) if question.is_answered_by(found.verdict) => {
                    return Evidence { difference: Some(found), ..evidence };
                }
                Trial::Differs(found) if found.verdict.is_failure() || evidence.difference.is_none() => {
                    evidence.difference = Some(found);
                }
                Trial::Differs(_) => doubt += sample.steps.max(LEAST_DOUBT),
                _ if sample.is_literal => {}
                Trial::Blocked(judgement) => {
                    evidence.blocked = Some(judgement);
                    doubt += sample.steps.max(LEAST_DOUBT);
                }
                Trial::Same { compared: true, entered } if is_open || evidence.agreements.is_empty() => {
                    evidence.agreements.push([sample.entered.clone(), entered]);
                }
                Trial::Same { .. } => {}
                Trial::Unusable(reason) => evidence.unusable = Some(reason),
            }
            if is_open && doubt > MOST_DOUBT {
                break;
            }
        }
        evidence
    }

    fn conclude(&self, evidence: Evidence) -> Judgement {
        let is_open = self.assumptions().next().is_some();
        match (evidence.difference, evidence.blocked) {
            (Some(found), blocked) if found.verdict.is_failure() || blocked.is_none() => found,
            (_, Some(blocked)) => blocked,
            _ if evidence.agreements.is_empty() => {
                let reason = evidence.unusable.unwrap_or(self.before.why_nothing_compares());
                match is_open {
                    true => Judgement::blocked(
                        &format!("{reason}, with arbitrary results for"),
                        self.assumptions(),
                    ),
                    false => Judgement::inconclusive(reason),
                }
            }
            _ if is_open && !self.ran_changed_code(&evidence.agreements) => Judgement::blocked(
                "no input ran the changed code, with arbitrary results for",
                self.assumptions(),
            ),
            _ => Verdict::Agrees.into(),
        }
    }

    /// Arbitrary results may steer every input round the changed code, and then to agree means nothing. Each block
    /// with new code must have run. If the pass only removed code, some of that must have.
    fn ran_changed_code(&self, agreements: &[[Entered; 2]]) -> bool {
        let has_run = |side: usize, block: usize| agreements.iter().any(|entered| entered[side][block]);
        let [old, new] = changed_blocks(&self.before.program, &self.after);
        new.iter().all(|&block| has_run(1, block))
            && (!new.is_empty() || old.is_empty() || old.iter().any(|&block| has_run(0, block)))
    }
}
