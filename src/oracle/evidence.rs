//! What the inputs have shown of a pair so far, and the verdict that follows.

use super::baseline::Sample;
use super::changes::changed_blocks;
use super::judgement::Tested;
use super::pair::{Pair, Trial};
use super::{Judgement, Question, Verdict};
use crate::interp::Entered;

/// Once the inputs that ended in a disputed reading or a changed opaque op have taken this many steps, no failure is
/// likely to follow. Each counts for at least [`LEAST_DOUBT`].
const MOST_DOUBT: u64 = 400_000;
const LEAST_DOUBT: u64 = 2_000;

#[derive(Default)]
pub(super) struct Evidence {
    question: Question,
    /// The worst difference.
    difference: Option<Judgement>,
    blocked: Option<Judgement>,
    /// Why the last input that told nothing did.
    unusable: Option<&'static str>,
    /// On how many inputs the versions agree, and the blocks that those ran before the pass and after it.
    agreements: u32,
    entered: [Entered; 2],
    doubt: u64,
}

impl Evidence {
    pub fn new(question: Question) -> Evidence {
        Evidence { question, ..Evidence::default() }
    }

    /// Whether further inputs would be wasted.
    pub fn is_settled(&self) -> bool {
        let answers = |found: &Judgement| self.question.is_answered_by(found.verdict);
        self.difference.as_ref().is_some_and(answers) || self.doubt > MOST_DOUBT
    }

    pub fn has_difference(&self) -> bool {
        self.difference.is_some()
    }

    /// Compares the two versions on one more input.
    pub fn add(&mut self, pair: &Pair<'_>, sample: &Sample) {
        if sample.is_literal && self.difference.is_some() {
            return;
        }
        let doubt = if pair.is_open() { sample.steps.max(LEAST_DOUBT) } else { 0 };
        match pair.trial(sample) {
            Trial::Differs(found) if found.verdict.is_failure() || self.difference.is_none() => {
                self.difference = Some(found);
            }
            Trial::Differs(_) => self.doubt += doubt,
            _ if sample.is_literal => {}
            Trial::Blocked(judgement) => {
                self.blocked = Some(judgement);
                self.doubt += doubt;
            }
            Trial::Same { compared: true, entered } => {
                self.agreements += 1;
                for (all, own) in self.entered.iter_mut().zip([&sample.entered, &entered]) {
                    all.resize(all.len().max(own.len()), false);
                    all.iter_mut().zip(own).for_each(|(has_run, &ran)| *has_run |= ran);
                }
            }
            Trial::Same { .. } => {}
            Trial::Unusable(reason) => self.unusable = Some(reason),
        }
    }

    pub fn conclude(mut self, pair: &Pair<'_>) -> Judgement {
        match (self.difference.take(), self.blocked.take()) {
            (Some(found), blocked) if found.verdict.is_failure() || blocked.is_none() => found,
            (_, Some(blocked)) => blocked,
            _ if self.agreements == 0 => {
                let reason = self.unusable.unwrap_or(pair.before.why_nothing_compares());
                match pair.is_open() {
                    true => Judgement::blocked(
                        &format!("{reason}, with arbitrary results for"),
                        pair.assumptions(),
                    ),
                    false => Judgement::inconclusive(reason),
                }
            }
            _ if pair.is_open() || pair.before.effort.follows_work => match self.ran_changed_code(pair) {
                // Arbitrary results may steer every input round the changed code, and then to agree means nothing.
                false if pair.is_open() => Judgement::blocked(
                    "no input ran the changed code, with arbitrary results for",
                    pair.assumptions(),
                ),
                ran_changed_code => {
                    let tested = Some(Tested { inputs: self.agreements, ran_changed_code });
                    Judgement { tested, ..Verdict::Agrees.into() }
                }
            },
            _ => Verdict::Agrees.into(),
        }
    }

    /// Each block with new code must have run. If the pass only removed code, some of that must have.
    fn ran_changed_code(&self, pair: &Pair<'_>) -> bool {
        let has_run = |side: usize, block: usize| self.entered[side].get(block) == Some(&true);
        let [old, new] = changed_blocks(&pair.before.program, &pair.after);
        new.iter().all(|&block| has_run(1, block))
            && (!new.is_empty() || old.is_empty() || old.iter().any(|&block| has_run(0, block)))
    }
}
