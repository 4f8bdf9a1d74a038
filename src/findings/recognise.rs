//! Tells a repeat of a finding from a failure that is worth reducing.
//!
//! Reducing a failure takes about a second, and most failures are repeats. A failure counts as one if its
//! [footprint](super::footprint) holds all of a finding's. That is only a guess, and a known bug must not
//! hide a new one, so [`Recogniser::scrutiny`] picks failures that get a closer look all the same.

use super::cause::Class;
use super::footprint::Mark;
use super::{Footprint, Record};
use crate::oracle::Verdict;
use crate::reduce::{Blamed, Failure, can_trace_cheaply};
use crate::subject::Subject;
use rustc_hash::{FxHashMap, FxHashSet};

/// A trace costs about thirty programs and a reduction about a thousand, so each of these intervals keeps
/// its kind of sample to 2 or 3% of a pass's time.
const PROGRAMS_PER_TRACE: u64 = 1_500;
const PROGRAMS_PER_REDUCTION: u64 = 30_000;
/// How many traces may be saved up, for a pass that seldom fails.
const SAVED_TRACES: u64 = 8;
/// Where each step of a reduction takes a process, so many failures must share a doubt before one is reduced.
const FIRST_COSTLY_DOUBT: u64 = 256;

/// How closely a failure is looked at before it may count as a repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scrutiny {
    /// The footprint of the whole pass is enough.
    Footprint,
    /// The pattern to blame must be that of the finding too.
    Blame,
    /// It is reduced, whatever it looks like.
    Reduction,
}

/// What a failure counts as.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Conclusion {
    /// No failure after all. On a longer search, the oracle found a free choice of the original that gives the same results.
    Excused,
    /// A fresh process did not show it again.
    Flaky,
    /// The binary that was given as the baseline gets it wrong too.
    InBaseline,
    Group(String),
}

/// What can be seen of a failure without reducing it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Appearance {
    class: Class,
    step: StepName,
    pub(super) footprint: Footprint,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum StepName {
    NotYetBlamed,
    /// The pass's own code, or a step that the subject cannot name.
    Unnamed,
    Pattern(String),
}

impl Appearance {
    pub fn of_pass(failure: &Failure) -> Appearance {
        let footprint = Footprint::of(failure, &failure.module, failure.after());
        Appearance { class: Class::of(failure.judgement.verdict), step: StepName::NotYetBlamed, footprint }
    }

    pub fn of_step(blamed: &Blamed) -> Appearance {
        let step = blamed.culprit.pattern.clone().map_or(StepName::Unnamed, StepName::Pattern);
        Appearance {
            class: Class::of(blamed.failure.judgement.verdict),
            step,
            footprint: Footprint::of_step(blamed),
        }
    }

    fn of_finding(record: &Record) -> Appearance {
        // Where no pattern is to blame, a record names the step of the schedule.
        let pattern = record.blame_of_repeats().pattern.filter(|pattern| !pattern.starts_with("transform."));
        let step = pattern.map_or(StepName::Unnamed, StepName::Pattern);
        Appearance { class: Class::of(record.verdict), step, footprint: record.footprint.clone() }
    }

    /// Whether it shows everything that a finding does.
    fn fits(&self, finding: &Appearance) -> bool {
        self.class == finding.class
            && (self.step == StepName::NotYetBlamed || self.step == finding.step)
            && self.footprint.marks().is_superset(finding.footprint.marks())
    }
}

/// A finding that failures are compared with.
struct Known {
    appearance: Appearance,
    conclusion: Conclusion,
    is_silenced: bool,
}

/// A reason to doubt that a failure has the cause of the finding that it fits, where no trace can tell.
#[derive(PartialEq, Eq, Hash)]
enum Doubt {
    /// It has a trait that may be a cause of its own, and the finding does not.
    Trait(Mark),
    /// The finding's footprint is blank, so that any failure would fit it.
    BlankFootprint,
    /// The finding is flaky, and this failure may not be.
    Flaky,
}

/// What a run knows of the failures of one pass.
#[derive(Default)]
pub(crate) struct Recogniser {
    known: Vec<Known>,
    /// What became of failures that no finding explained, so that their exact twins go the same way.
    settled: FxHashMap<Appearance, Conclusion>,
    /// The ops that the pass removed from failing programs so far.
    removed: FxHashSet<Mark>,
    /// How many failures gave rise to each doubt.
    doubts: FxHashMap<Doubt, u64>,
    /// The number of programs up to which each kind of sample has been taken.
    traced_until: u64,
    reduced_until: u64,
    /// Whether a trace is cheap enough to be taken on mere suspicion.
    traces_cheaply: bool,
}

impl Recogniser {
    /// From now on, failures that fit this finding are repeats of it.
    pub fn learn(&mut self, record: &Record, conclusion: Conclusion, is_silenced: bool) {
        let appearance = Appearance::of_finding(record);
        let is_twin = |known: &Known| known.appearance == appearance && known.conclusion == conclusion;
        // Nobody knows the cause of an unreduced finding, so nothing is a repeat of it.
        if !record.unreduced && !self.known.iter().any(is_twin) {
            self.known.push(Known { appearance, conclusion, is_silenced });
        }
    }

    /// From now on, failures with exactly this appearance are recognised. An excuse holds for one failure only.
    pub fn remember(&mut self, appearance: Appearance, conclusion: Conclusion) {
        if conclusion != Conclusion::Excused && self.explain(&appearance).is_none() {
            self.settled.entry(appearance).or_insert(conclusion);
        }
    }

    pub fn recognise(&self, appearance: &Appearance) -> Option<Conclusion> {
        self.explain(appearance).or_else(|| self.settled.get(appearance)).cloned()
    }

    fn names_patterns(&self) -> bool {
        self.known.iter().any(|known| known.appearance.step != StepName::Unnamed)
    }

    fn fitting(&self, appearance: &Appearance) -> Vec<&Known> {
        self.known.iter().filter(|known| appearance.fits(&known.appearance)).collect()
    }

    /// The finding that fits best, unless a closer look could well show another cause.
    fn explain(&self, appearance: &Appearance) -> Option<&Conclusion> {
        let fitting = self.fitting(appearance);
        let best = best(&fitting)?;
        let has_new_payload_change =
            || appearance.footprint.payload_changes().any(|mark| !has_mark(&fitting, mark));
        let needs_closer_look = match appearance.step {
            StepName::NotYetBlamed => {
                let is_vague = best.appearance.footprint.is_blank() && self.names_patterns();
                self.traces_cheaply && (is_vague || has_new_payload_change())
            }
            StepName::Pattern(_) => has_new_payload_change(),
            StepName::Unnamed => false,
        };
        (!needs_closer_look).then_some(&best.conclusion)
    }

    /// How closely to look at the next failure. `programs` is how many the pass has been given so far.
    pub fn scrutiny(
        &mut self,
        subject: &mut dyn Subject,
        failure: &Failure,
        appearance: &Appearance,
        programs: u64,
    ) -> Scrutiny {
        self.traces_cheaply = can_trace_cheaply(subject);
        let slowdown = subject.batching().slowdown.into();
        // A hang takes long to reduce, and a disputed rewrite fails no run.
        let is_worth_reducing = !matches!(failure.judgement.verdict, Verdict::Disputed | Verdict::Timeout);
        if is_worth_reducing && (self.is_doubt_due(appearance) || self.is_reduction_due(programs, slowdown)) {
            return Scrutiny::Reduction;
        }
        // Rewrites in this process cost no more to trace than to run.
        let is_free = subject.identity().builtin;
        if is_free
            || (self.traces_cheaply && (self.removes_new_op(appearance) || self.is_trace_due(programs)))
        {
            return Scrutiny::Blame;
        }
        Scrutiny::Footprint
    }

    /// Counts the doubts about a failure. Most are groundless, so of the failures with one doubt only the
    /// first, the second, the fourth and so on are reduced.
    fn is_doubt_due(&mut self, appearance: &Appearance) -> bool {
        let fitting = self.fitting(appearance);
        let can_trace_tell =
            |known: &&Known| self.traces_cheaply && known.appearance.step != StepName::Unnamed;
        let Some(best) = best(&fitting) else { return false };
        let mut doubts = Vec::from_iter((best.conclusion == Conclusion::Flaky).then_some(Doubt::Flaky));
        if !fitting.iter().all(can_trace_tell) {
            let new_traits = appearance.footprint.suspects().filter(|mark| !has_mark(&fitting, mark));
            doubts.extend(new_traits.cloned().map(Doubt::Trait));
            doubts.extend(best.appearance.footprint.is_blank().then_some(Doubt::BlankFootprint));
        }
        let first = if self.traces_cheaply { 1 } else { FIRST_COSTLY_DOUBT };
        let mut is_due = false;
        for doubt in doubts {
            let count = self.doubts.entry(doubt).or_default();
            *count += 1;
            is_due |= *count >= first && count.is_power_of_two();
        }
        is_due
    }

    /// Whether the pass removed an op that it removed in no earlier failure. Another pattern was then at work.
    fn removes_new_op(&mut self, appearance: &Appearance) -> bool {
        let count = self.removed.len();
        let removed = appearance.footprint.marks().iter().filter(|mark| matches!(mark, Mark::Removed(_)));
        self.removed.extend(removed.cloned());
        self.removed.len() > count && self.names_patterns()
    }

    fn is_trace_due(&mut self, programs: u64) -> bool {
        let is_due = self.traced_until <= programs + SAVED_TRACES * PROGRAMS_PER_TRACE;
        if is_due {
            self.traced_until = self.traced_until.max(programs) + PROGRAMS_PER_TRACE;
        }
        is_due
    }

    fn is_reduction_due(&mut self, programs: u64, slowdown: u64) -> bool {
        let is_due = programs >= self.reduced_until + PROGRAMS_PER_REDUCTION * slowdown;
        if is_due {
            self.reduced_until = programs;
        }
        is_due
    }
}

fn has_mark(findings: &[&Known], mark: &Mark) -> bool {
    findings.iter().any(|known| known.appearance.footprint.marks().contains(mark))
}

/// The finding with the fullest footprint, and of those one that fails a run.
fn best<'a>(fitting: &[&'a Known]) -> Option<&'a Known> {
    let rank =
        |known: &&'a Known| (known.appearance.footprint.marks().len(), !known.is_silenced, &known.conclusion);
    fitting.iter().copied().max_by_key(rank)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn appearance(pattern: Option<&str>, marks: &[&str]) -> Appearance {
        let footprint = std::collections::BTreeSet::from_iter(marks.iter().map(ToString::to_string)).into();
        let step = pattern.map_or(StepName::NotYetBlamed, |pattern| StepName::Pattern(pattern.into()));
        Appearance { class: Class::Silent, step, footprint }
    }

    fn knowing(appearance: Appearance) -> Recogniser {
        let known = Known { appearance, conclusion: Conclusion::Group("known".into()), is_silenced: true };
        Recogniser { known: vec![known], traces_cheaply: true, ..Recogniser::default() }
    }

    #[test]
    fn an_empty_footprint_explains_only_failures_of_its_own_pattern() {
        let recogniser = knowing(appearance(Some("Old"), &[]));
        let is_repeat = |pattern| recogniser.recognise(&appearance(pattern, &["-a.b"])).is_some();
        assert_eq!([None, Some("New"), Some("Old")].map(is_repeat), [false, false, true]);
    }

    #[test]
    fn where_no_pattern_is_named_failures_that_a_finding_does_not_explain_go_on_being_reduced() {
        let reduced = |known: &[&str], seen: &[&str]| {
            let mut recogniser = knowing(Appearance { step: StepName::Unnamed, ..appearance(None, known) });
            Vec::from_iter((1..=20).filter(|_| recogniser.is_doubt_due(&appearance(None, seen))))
        };
        assert_eq!(reduced(&[], &["-a.b"]), [1, 2, 4, 8, 16]);
        assert_eq!(reduced(&["-a.b"], &["-a.b", "=a view"]), [1, 2, 4, 8, 16]);
        assert_eq!(reduced(&["-a.b"], &["-a.b", "=nested loops"]), [0; 0]);
    }
}
