//! Tells a repeat of a finding from a failure worth reducing, at as little cost as it can.
//!
//! Most failures match a finding's footprint and cost nothing more. So that a common bug cannot hide
//! another, some of those are traced to their pattern all the same, and a few are reduced. Which ones
//! depends only on the run's own failures, so a run with more findings stored does no work that the
//! same run with fewer would not.

use super::cause::class;
use super::describe::{Described, Naming, describe, repeats_afresh, step_footprint};
use super::{Finding, Footprint, Record, footprint};
use crate::oracle::Verdict;
use crate::reduce::{Culprit, Failure, culprits, first_wrong_steps, reduce};
use crate::subject::{Source, Subject, SubjectError};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;

/// A trace costs about thirty programs and a reduction about a thousand, so each of these intervals keeps
/// its kind of check to 2 or 3% of a pass's time.
const PROGRAMS_PER_TRACE: u64 = 1_500;
const PROGRAMS_PER_AUDIT: u64 = 30_000;
/// How many traces may be saved up, for a pass that seldom fails.
const TRACE_BURST: u64 = 8;

/// What became of a failure.
pub(crate) enum Sifted {
    /// It is taken for one more case of this group.
    Repeat(String),
    Found(Finding),
    /// It did not repeat in a fresh process.
    Flaky(Finding),
}

struct Known {
    id: String,
    /// Absent for a flaky failure.
    group: Option<String>,
    class: &'static str,
    pattern: Option<String>,
    footprint: Footprint,
    is_silenced: bool,
}

impl Known {
    /// One more case of it. A flaky one counts for nothing.
    fn repeat(&self) -> Option<Sifted> {
        self.group.clone().map(Sifted::Repeat)
    }
}

/// The work that a failure gets even if it looks like a repeat.
struct Checks {
    traces: bool,
    /// It is reduced, and is a finding whatever its group.
    is_forced: bool,
    /// It is reduced, and is a finding only if its group is new.
    audits: bool,
}

/// The findings of one pass.
#[derive(Default)]
pub(crate) struct Sieve {
    known: Vec<Known>,
    /// The footprints that this run has met, of whole passes and of single steps.
    seen: FxHashSet<Footprint>,
    seen_steps: FxHashSet<(Option<String>, Footprint)>,
    /// How many failures had each trait that may be a cause of its own.
    suspects: FxHashMap<String, u64>,
    /// The clock, in programs, up to which traces and audits have been paid for.
    traced_until: u64,
    audited_until: u64,
}

impl Sieve {
    pub fn learn(&mut self, record: &Record, is_silenced: bool) {
        self.add(record, Some(record.group.clone()), is_silenced);
    }

    fn add(&mut self, record: &Record, group: Option<String>, is_silenced: bool) {
        let pattern = record.pattern.clone().filter(|pattern| !pattern.starts_with("transform."));
        self.known.push(Known {
            id: record.id.clone(),
            group,
            class: class(record.verdict),
            pattern,
            footprint: record.footprint.clone(),
            is_silenced,
        });
    }

    /// The most particular finding that fits a footprint, and whether the findings that fit leave nothing
    /// in it unaccounted for.
    fn explain(
        &self,
        failure: &Failure,
        footprint: &Footprint,
        step: Option<&Culprit>,
    ) -> Option<(&Known, bool)> {
        let fits = |known: &&Known| {
            known.class == class(failure.judgement.verdict)
                && step.is_none_or(|step| step.pattern == known.pattern)
                && footprint.contains(&known.footprint)
        };
        let fitting = || self.known.iter().filter(fits);
        // A step that does something which no finding does may have a fault of its own.
        let accounted = failure.input().is_none()
            || footprint.particulars().all(|entry| fitting().any(|known| known.footprint.0.contains(entry)));
        let best = fitting().max_by_key(|known| (known.footprint.0.len(), !known.is_silenced, &known.group));
        // A footprint without changes fits nearly every failure, so only a trace can tell whose this is.
        let names_patterns = step.is_none() && self.known.iter().any(|known| known.pattern.is_some());
        best.map(|known| (known, accounted && (known.footprint.has_changes() || !names_patterns)))
    }

    /// Whether a failure is to be reduced for a trait that the findings which fit it lack. A trace cannot
    /// tell two causes apart if the pass names no pattern. Most such traits are innocent, so only the
    /// first, the second, the fourth and so on of the failures with one are reduced.
    fn is_suspect(&mut self, failure: &Failure, outline: &Footprint) -> bool {
        let fits = |known: &&Known| {
            known.class == class(failure.judgement.verdict) && outline.contains(&known.footprint)
        };
        let fitting: Vec<&Known> = self.known.iter().filter(fits).collect();
        let mut is_due = false;
        for entry in outline.suspects() {
            let count = self.suspects.entry(entry.clone()).or_default();
            *count += 1;
            is_due |=
                count.is_power_of_two() && !fitting.iter().any(|known| known.footprint.0.contains(entry));
        }
        is_due && fitting.iter().any(|known| known.pattern.is_none())
    }

    /// Decides which checks are due, and pays for them.
    fn checks(&mut self, verdict: Verdict, clock: u64, is_forced: bool) -> Checks {
        let traces = is_forced || self.traced_until <= clock + TRACE_BURST * PROGRAMS_PER_TRACE;
        if traces {
            self.traced_until = self.traced_until.max(clock) + PROGRAMS_PER_TRACE;
        }
        let audits = traces
            && !matches!(verdict, Verdict::Disputed | Verdict::Timeout)
            && clock >= self.audited_until + PROGRAMS_PER_AUDIT;
        if audits {
            self.audited_until = clock;
        }
        Checks { traces, is_forced, audits }
    }

    /// Sifts a failure of one pass. `clock` is how many programs that pass has been given so far.
    /// Without one, the failure is reduced whatever it looks like.
    pub fn sift(
        &mut self,
        subject: &mut dyn Subject,
        failure: Failure,
        clock: Option<u64>,
        origin: &str,
    ) -> Result<Vec<Sifted>, SubjectError> {
        let outline = step_footprint(&failure, &Culprit::whole(&failure));
        // Without traces a reduction is too slow for suspicions, and a finding's pattern cannot be matched.
        let can_trace = subject.tracer().is_some_and(|tracer| tracer.is_cheap());
        let is_forced = clock.is_none() || (can_trace && self.is_suspect(&failure, &outline));
        let checks = self.checks(failure.judgement.verdict, clock.unwrap_or(0), is_forced);
        let is_novel = self.seen.insert(outline.clone());
        if !checks.traces {
            match self.explain(&failure, &outline, None) {
                Some((known, accounted)) if accounted || !is_novel => {
                    return Ok(Vec::from_iter(known.repeat()));
                }
                None if !is_novel => return Ok(Vec::new()),
                _ => {}
            }
        }
        let failure = first_wrong_steps(subject, failure)?;
        let mut sifted = Vec::new();
        for (position, step) in culprits(subject, &failure)?.into_iter().enumerate() {
            let footprint = step_footprint(&failure, &step);
            let is_novel =
                self.seen_steps.insert((step.pattern.clone(), footprint.clone())) && step.pattern.is_some();
            if !(checks.audits || checks.is_forced)
                && let Some((known, accounted)) =
                    self.explain(&failure, &footprint, can_trace.then_some(&step))
                && (accounted || !is_novel)
            {
                sifted.extend(known.repeat());
                continue;
            }
            let start =
                if position == 0 { Some((failure.clone(), step)) } else { restart(subject, &failure, step)? };
            let Some((failure, step)) = start.filter(|(failure, _)| failure.is_confirmed()) else { continue };
            let (reduced, culprit) = shrink(subject, &failure, &step, &|_| true)?;
            // A fresh process has nothing to add to a wrong result that is already stored.
            if clock.is_some() && reduced.input().is_some() {
                let id = Naming::of(subject.identity(), &reduced, &reduced, &culprit, &footprint).id;
                if let Some(repeat) = self.known.iter().filter(|known| known.id == id).find_map(Known::repeat)
                {
                    sifted.push(repeat);
                    continue;
                }
            }
            let described = describe(subject, &reduced, &culprit, &footprint, origin)?;
            let described = self.settle(subject, described, (&failure, &step), &footprint, origin)?;
            sifted.push(self.admit(described, checks.audits));
        }
        Ok(sifted)
    }

    /// Makes what it can of a reduced failure that a fresh process does not repeat.
    fn settle(
        &mut self,
        subject: &mut dyn Subject,
        mut described: Described,
        (failure, step): (&Failure, &Culprit),
        seen: &Footprint,
        origin: &str,
    ) -> Result<Described, SubjectError> {
        // The reduction may have leant on what earlier programs left in the heap. A process for each step
        // is slow, but keeps it from that.
        if !described.repeats && described.instead.is_none() && repeats_afresh(subject, failure)? {
            let fresh = RefCell::new(subject.connect()?);
            let is_steady =
                |smaller: &Failure| repeats_afresh(&mut **fresh.borrow_mut(), smaller).unwrap_or(false);
            let (reduced, culprit) = shrink(subject, failure, step, &is_steady)?;
            described = describe(subject, &reduced, &culprit, seen, origin)?;
        }
        // A pass that reads stray memory may get through in one process and die in the next.
        let Some(other) = described.instead.take().filter(|other| other.judgement.verdict.is_failure())
        else {
            return Ok(described);
        };
        self.add(&described.finding.record, None, false);
        let step = culprits(subject, &other)?.swap_remove(0);
        let seen = step_footprint(&other, &step);
        let (reduced, culprit) = reduce(subject, other, step, &|_, _| true)?;
        describe(subject, &reduced, &culprit, &seen, origin)
    }

    /// Learns a reduced finding, unless an audit has merely found its group again.
    fn admit(&mut self, Described { finding, repeats, .. }: Described, is_audit: bool) -> Sifted {
        let group = Some(finding.record.group.clone()).filter(|_| repeats);
        let kin = self.known.iter().find(|known| known.group == group);
        if is_audit && let Some(repeat) = kin.and_then(Known::repeat) {
            return repeat;
        }
        self.add(&finding.record, group, kin.is_some_and(|kin| kin.is_silenced));
        if repeats { Sifted::Found(finding) } else { Sifted::Flaky(finding) }
    }
}

/// Reduces a failure without leaving what its step did, and only to programs that it `accepts`.
fn shrink(
    subject: &mut dyn Subject,
    failure: &Failure,
    step: &Culprit,
    accepts: &dyn Fn(&Failure) -> bool,
) -> Result<(Failure, Culprit), SubjectError> {
    let outset = step.after.as_ref().map(|after| footprint::footprint(&step.before, after));
    let is_kin = |failure: &Failure, smaller: &Culprit| {
        let both = smaller.after.as_ref().zip(outset.as_ref());
        both.is_none_or(|(after, outset)| !footprint::footprint(&smaller.before, after).strays_from(outset))
            && accepts(failure)
    };
    reduce(subject, failure.clone(), step.clone(), &is_kin)
}

/// A later wrong step as a failure of its own, on the program that the steps before it left.
fn restart(
    subject: &mut dyn Subject,
    failure: &Failure,
    step: Culprit,
) -> Result<Option<(Failure, Culprit)>, SubjectError> {
    let outcome = subject.rewrite_one(Source::Ir(&step.before), &failure.pipeline)?;
    let again = failure.search().failure(step.before, &failure.pipeline, outcome);
    let Some(again) = again.filter(|again| again.judgement.verdict > Verdict::Disputed) else {
        return Ok(None);
    };
    let culprit = culprits(subject, &again)?.swap_remove(0);
    Ok((culprit.pattern == step.pattern).then_some((again, culprit)))
}
