//! Prints the verdicts of `check` and `compare` as they come, and sums them up.

use super::Exit;
use super::finding::{field, print_witness};
use super::terminal::{self, count, inert, paint_verdict, say};
use crate::campaign::Judged;
use crate::oracle::{Proof, Verdict};
use crate::subject::Pipeline;
use serde_json::json;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

pub(super) struct Verdicts {
    as_json: bool,
    counts: BTreeMap<Verdict, usize>,
    /// How many functions each op left `inconclusive`.
    blockers: BTreeMap<String, usize>,
    errors: usize,
    skipped: usize,
}

impl Verdicts {
    pub fn new(as_json: bool) -> Verdicts {
        Verdicts { as_json, counts: BTreeMap::new(), blockers: BTreeMap::new(), errors: 0, skipped: 0 }
    }

    pub fn add(
        &mut self,
        path: &Path,
        line: usize,
        pipeline: Option<&Pipeline>,
        judged: &Judged,
        stored: &[String],
    ) {
        let Judged { function, judgement, witness, failure } = judged;
        *self.counts.entry(judgement.verdict).or_default() += 1;
        judgement.blockers.iter().for_each(|name| *self.blockers.entry(name.clone()).or_default() += 1);
        let pass = failure.as_ref().map(|failure| &failure.pipeline);
        if self.as_json {
            return terminal::json(&json!({
                "file": path.display().to_string(),
                "line": line,
                "function": function.as_ref().map(|name| &name.short),
                "symbol": function.as_ref().map(|name| &name.path),
                "pipeline": pipeline,
                "verdict": judgement.verdict,
                "reason": judgement.reason,
                "reading": judgement.reading,
                "proof": judgement.proof,
                "assumed": judgement.assumed,
                "inputs": judgement.tested.map(|tested| tested.inputs),
                "ran_changed_code": judgement.tested.map(|tested| tested.ran_changed_code),
                "lowered": judgement.lowered,
                "blockers": judgement.blockers,
                "pass": pass,
                "witness": witness,
                "findings": stored,
            }));
        }
        let function = function.as_ref().map_or(String::new(), |name| format!(" {}", name.path));
        let reason = judgement.reading.map(|reading| reading.to_string()).or(judgement.reason.clone());
        let reason = reason.or(judgement.proof.map(|proof| in_words(proof).into()));
        let reason =
            reason.unwrap_or_default().lines().next().map_or(String::new(), |line| format!(": {line}"));
        say!(
            "{:<13} {}",
            paint_verdict(judgement.verdict),
            inert(format_args!("{}:{line}{function}{reason}", path.display()))
        );
        pass.into_iter().for_each(|pass| field("pass", pass.command_line()));
        if judgement.mismatch.is_some() && !judgement.lowered.is_empty() {
            field(
                "lowered",
                format_args!("{}; the fault may be in that lowering", judgement.lowered.join(", ")),
            );
        }
        if judgement.verdict != Verdict::Inconclusive && !judgement.assumed.is_empty() {
            field("assumed", judgement.assumed.join(", "));
        }
        if let Some(tested) = judgement.tested {
            let reach = if tested.ran_changed_code { "all" } else { "NOT all" };
            field(
                "tested",
                format_args!(
                    "on {}, which ran {reach} the changed code",
                    count(tested.inputs as usize, "input")
                ),
            );
        }
        witness.iter().for_each(print_witness);
        stored.iter().for_each(|id| field("stored as", id));
    }

    /// A bad file costs only itself.
    pub fn error(&mut self, error: &anyhow::Error) {
        terminal::error(format_args!("{error:#}"));
        self.errors += 1;
    }

    /// Counts a file or a chunk that has nothing to judge.
    pub fn skip(&mut self) {
        self.skipped += 1;
    }

    /// `also_failing` are the verdicts that fail the run though they are no failures.
    pub fn finish(self, also_failing: &[Verdict]) -> Exit {
        self.worst_blockers().into_iter().for_each(terminal::remark);
        if self.counts.contains_key(&Verdict::Disputed) && !also_failing.contains(&Verdict::Disputed) {
            terminal::remark("a disputed function fails the run only under --strict");
        }
        terminal::remark(self.summary());
        let fails = |verdict: &Verdict| verdict.is_failure() || also_failing.contains(verdict);
        let is_judged = |verdict: &Verdict| !matches!(verdict, Verdict::Declined | Verdict::Inconclusive);
        if self.counts.keys().any(fails) {
            Exit::Failed
        } else if self.errors > 0 {
            Exit::CouldNotRun
        } else if self.counts.keys().any(is_judged) {
            Exit::Success
        } else {
            Exit::NothingJudged
        }
    }

    fn worst_blockers(&self) -> Option<String> {
        let mut blockers: Vec<(&String, &usize)> = self.blockers.iter().collect();
        blockers.sort_by_key(|&(_, count)| Reverse(count));
        let worst: Vec<String> =
            blockers.iter().take(8).map(|(name, count)| format!("{} ({count})", inert(name))).collect();
        (!worst.is_empty()).then(|| {
            format!("the ops without a meaning that blocked the most functions: {}", worst.join(", "))
        })
    }

    fn summary(&self) -> String {
        let verdicts = self.counts.iter().map(|(verdict, &count)| (count, verdict.name()));
        let parts: Vec<String> = verdicts
            .chain([(self.skipped, "passed over"), (self.errors, "could not be read or run")])
            .filter(|&(count, _)| count > 0)
            .map(|(count, what)| format!("{count} {what}"))
            .collect();
        if parts.is_empty() { "there is no function to judge".into() } else { parts.join(", ") }
    }
}

fn in_words(proof: Proof) -> &'static str {
    match proof {
        Proof::AllInputs => "proved for all inputs",
        Proof::Bounded => "proved for the shapes and trip counts tried",
    }
}
