//! Tries the function after the pass on all of a baseline's inputs, and gives the verdict.

use super::baseline::Baseline;
use super::budget::BEFORE_EXHAUSTED;
use super::directed::explore;
use super::evidence::Evidence;
use super::judgement::sorted_names;
use super::pair::Pair;
use super::signature::Bridge;
use super::{Contract, Function, Judgement, Verdict, functions};
use crate::interp::{Stop, Unsupported};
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
    pub(super) fn is_answered_by(self, verdict: Verdict) -> bool {
        verdict.is_failure() && self.wanted.is_none_or(|wanted| wanted == verdict)
    }
}

impl Baseline<'_> {
    /// Judges what has become of the function in `after`.
    pub fn judge(&self, after: &Module, question: Question) -> Judgement {
        match self.function.successor(&functions(after)) {
            Some(function) => self.judge_function(function, question),
            None => Judgement::inconclusive("the function is gone"),
        }
    }

    /// `Err` is `inconclusive`.
    pub(super) fn pair<'a>(
        &'a self,
        function: &'a Function<'a>,
        question: Question,
    ) -> Result<Pair<'a>, Box<Judgement>> {
        let after = self.program.compile_version(function.scope, function.op).map_err(Judgement::from)?;
        let bridge = Bridge::new(&self.program, &after)
            .ok_or_else(|| Judgement::inconclusive("the signature changed"))?;
        Ok(Pair { before: self, function, after, bridge, contract: question.contract })
    }

    pub fn judge_function(&self, function: &Function<'_>, question: Question) -> Judgement {
        let pair = match self.pair(function, question) {
            Ok(pair) => pair,
            Err(inconclusive) => return *inconclusive,
        };
        let judgement = self.gather(&pair, question).conclude(&pair);
        let opaque_ops = pair.assumptions().filter(|op| !matches!(op.why, Unsupported::Undefined(_)));
        Judgement {
            assumed: sorted_names(opaque_ops.map(|op| &op.site.name)),
            lowered: sorted_names(self.program.lowered.iter().chain(&pair.after.lowered).copied()),
            ..judgement
        }
    }

    fn gather<'a>(&self, pair: &'a Pair<'a>, question: Question) -> Evidence {
        let mut evidence = Evidence::new(question);
        for sample in &self.samples {
            evidence.add(pair, sample);
            if evidence.is_settled() {
                return evidence;
            }
        }
        let may_go_on = self.effort.directed_steps > 0 && !self.budget.is_large;
        if may_go_on { explore(pair, evidence) } else { evidence }
    }

    /// The reason for `inconclusive` if no input leads to a comparison of values.
    pub(super) fn why_nothing_compares(&self) -> &'static str {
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
