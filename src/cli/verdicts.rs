//! Prints the verdicts of `check` and `compare` as they come, and sums them up.

use super::Exit;
use super::finding::{field, optional_field, print_witness};
use super::terminal::{self, count, inert, paint_verdict, say};
use crate::campaign::Judged;
use crate::oracle::{Proof, Verdict};
use crate::subject::Pipeline;
use serde_json::json;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

/// What `check` knows of a function beside its verdict.
#[derive(Default)]
pub(super) struct Context<'a> {
    pub pipeline: Option<&'a Pipeline>,
    /// The ids under which its failure is stored.
    pub findings: Vec<String>,
    pub baseline: Option<Verdict>,
    /// Whether its failure is marked in the store, and such failures are accepted.
    pub is_known: bool,
}

impl Context<'_> {
    /// Why a verdict that would fail the run does not.
    fn acceptance(&self, verdict: Verdict) -> Option<&'static str> {
        let is_old = self.baseline.is_some_and(|old| old.is_failure() || old == verdict);
        let why = if is_old { Some("baseline") } else { self.is_known.then_some("known") };
        why.filter(|_| verdict >= Verdict::Disputed)
    }

    /// Whether the function fails the run.
    pub fn counts(&self, judged: &Judged, also_failing: &[Verdict]) -> bool {
        let verdict = judged.judgement.verdict;
        (verdict.is_failure() || also_failing.contains(&verdict)) && self.acceptance(verdict).is_none()
    }
}

#[derive(Default)]
pub(super) struct Verdicts {
    as_json: bool,
    counts: BTreeMap<Verdict, usize>,
    /// How many functions each op left `inconclusive`.
    blockers: BTreeMap<String, usize>,
    errors: usize,
    skipped: usize,
    /// The failures that do not count, and so are not in `counts`.
    accepted: usize,
    /// The functions that only the baseline gets wrong.
    fixed: usize,
}

impl Verdicts {
    pub fn new(as_json: bool) -> Verdicts {
        Verdicts { as_json, ..Verdicts::default() }
    }

    pub fn add(&mut self, path: &Path, line: usize, judged: &Judged, context: &Context<'_>) {
        let Judged { function, judgement, witness, failure } = judged;
        let acceptance = context.acceptance(judgement.verdict);
        match acceptance {
            Some(_) => self.accepted += 1,
            None => *self.counts.entry(judgement.verdict).or_default() += 1,
        }
        let is_right = matches!(judgement.verdict, Verdict::Unchanged | Verdict::Agrees | Verdict::Declined);
        let fixed = context.baseline.filter(|old| old.is_failure() && is_right);
        self.fixed += usize::from(fixed.is_some());
        judgement.blockers.iter().for_each(|name| *self.blockers.entry(name.clone()).or_default() += 1);
        let pass = failure.as_ref().map(|failure| &failure.pipeline);
        if self.as_json {
            return terminal::json(&json!({
                "file": path.display().to_string(),
                "line": line,
                "function": function.as_ref().map(|name| &name.short),
                "symbol": function.as_ref().map(|name| &name.path),
                "pipeline": context.pipeline,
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
                "findings": context.findings,
                "baseline": context.baseline,
                "accepted": acceptance,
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
        context.findings.iter().for_each(|id| field("stored as", id));
        optional_field(
            "accepted",
            acceptance.map(|why| {
                if why == "known" { "it is marked in the store" } else { "the baseline fails too" }
            }),
        );
        optional_field("fixed", fixed.map(|old| format!("the baseline's verdict is {old}")));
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
        } else if self.accepted > 0 || self.counts.keys().any(is_judged) {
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
            .chain([(self.accepted, "failed and accepted"), (self.fixed, "fixed since the baseline")])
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
