//! What a run has found, next to what its store already held. Threads share it.

use super::{Error, OldSubject};
use crate::findings::{
    Conclusion, Damaged, Draft, Finding, Index, Recogniser, Record, Shipped, Status, Store, StoreError,
};
use crate::oracle::Verdict;
use crate::subject::{Identity, Pipeline};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A group, as a run has seen it so far.
#[derive(Clone)]
pub(crate) struct Sighting {
    pub group: String,
    pub status: Status,
    /// Not empty once it has a hit.
    pub findings: Vec<Arc<Finding>>,
    /// How many failures of this run count for it.
    pub hits: u64,
    /// Whether it had a finding before the run.
    pub was_stored: bool,
    /// Whether any of its hits was the fault of the very pass that was run. See [`Record::inherited`].
    is_own: bool,
    quiet: Quiet,
}

/// Which groups do not fail a run.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Quiet {
    None,
    /// Those whose status is `known` or `disputed`.
    #[default]
    Marked,
    /// Also those that are [upstream's](Sighting::is_upstream).
    MarkedAndUpstream,
}

impl Quiet {
    pub fn new(ignores_upstream: bool) -> Quiet {
        if ignores_upstream { Quiet::MarkedAndUpstream } else { Quiet::Marked }
    }
}

impl Sighting {
    fn new(group: &str, status: Status, findings: Vec<Finding>, quiet: Quiet) -> Sighting {
        let (was_stored, findings) = (!findings.is_empty(), findings.into_iter().map(Arc::new).collect());
        let status = if quiet == Quiet::None { Status::New } else { status };
        Sighting { group: group.into(), status, findings, hits: 0, was_stored, is_own: false, quiet }
    }

    /// The same cause among those that this project has found in upstream MLIR.
    pub fn shipped(&self) -> Option<&'static Shipped> {
        self.findings.iter().find_map(|finding| Shipped::with_cause_of(&finding.record))
    }

    /// Whether it is an old bug of MLIR, or one that the pass under test only inherits.
    pub fn is_upstream(&self) -> bool {
        !self.is_own || self.shipped().is_some()
    }

    pub fn title(&self) -> &str {
        self.shipped().map_or(&self.smallest().record.title, |shipped| &shipped.cause)
    }

    pub fn is_silenced(&self) -> bool {
        self.status.silences() || (self.quiet == Quiet::MarkedAndUpstream && self.is_upstream())
    }

    pub fn smallest(&self) -> &Finding {
        let size = |it: &&Arc<Finding>| (it.record.group != self.group, it.record.ops, it.before.len());
        self.findings.iter().min_by_key(size).expect("a group that was hit has a finding")
    }

    /// The variant that this run reduced last, or else one that was stored.
    pub fn latest(&self) -> &Finding {
        &self.findings[self.findings.len() - 1]
    }

    /// Whether it is wrong only on a strict reading.
    pub fn is_disputed(&self) -> bool {
        self.findings.iter().all(|finding| finding.record.verdict == Verdict::Disputed)
    }

    /// Whether a repeat of this finding of the group would leave a run passing.
    fn silences(&self, record: &Record) -> bool {
        self.status.silences() || (self.quiet == Quiet::MarkedAndUpstream && record.is_upstream())
    }

    /// Whether meeting it makes a run fail.
    pub fn fails(&self, strict: bool) -> bool {
        !self.is_silenced() && (strict || !self.is_disputed())
    }
}

/// How many failures of a run did not end as a reduced finding or a repeat of one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Leftovers {
    pub unreduced: u64,
    pub flaky: u64,
    pub excused: u64,
    pub in_baseline: u64,
}

#[derive(Default)]
pub(crate) struct Ledger {
    /// Absent if findings are only reported.
    pub store: Option<Store>,
    /// What could not be read of the store.
    pub damaged: Vec<Damaged>,
    /// Present if only regressions count.
    pub old: Option<OldSubject>,
    pub(super) subject: Identity,
    quiet: Quiet,
    groups: Mutex<Groups>,
    /// By the name of the pass.
    recognisers: Mutex<BTreeMap<String, Arc<Mutex<Recogniser>>>>,
}

#[derive(Default)]
struct Groups {
    by_id: BTreeMap<String, Sighting>,
    index: Index,
    leftovers: Leftovers,
}

/// A panic ends the run, and what it has found by then must still be stored.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Ledger {
    /// Opens the part of `store` that is for this subject.
    pub fn open(store: &Store, subject: &Identity, quiet: Quiet) -> Result<Ledger, Error> {
        let store = if subject.builtin { store.builtin() } else { store.clone() };
        let contents = store.load()?;
        let ledger = Ledger {
            store: Some(store),
            damaged: contents.damaged,
            subject: subject.clone(),
            quiet,
            ..Ledger::default()
        };
        for group in contents.groups.into_iter().chain(contents.empty_groups) {
            lock(&ledger.groups).index.add_group(&group);
            let sighting = Sighting::new(&group.id, group.triage.status, group.findings, quiet);
            for record in sighting.findings.iter().map(|finding| &finding.record) {
                // Only a reduction may say that a fixed bug is back, or that a fault which is off has struck.
                let are_faults_on = record.subject.faults.iter().all(|fault| subject.faults.contains(fault));
                if sighting.status != Status::Fixed && are_faults_on {
                    let (pass, conclusion) =
                        (record.blame_of_repeats().pipeline, Conclusion::Group(group.id.clone()));
                    lock(&ledger.recogniser(&pass)).learn(record, conclusion, sighting.silences(record));
                }
            }
            lock(&ledger.groups).by_id.insert(group.id, sighting);
        }
        Ok(ledger)
    }

    pub(super) fn recogniser(&self, pipeline: &Pipeline) -> Arc<Mutex<Recogniser>> {
        Arc::clone(lock(&self.recognisers).entry(pipeline.name().into()).or_default())
    }

    /// Puts a finding in its group and in the store, and has `recogniser` learn it. Gives what the failure
    /// counts as.
    pub(super) fn store(&self, draft: Draft, recogniser: &mut Recogniser) -> Result<Conclusion, Error> {
        if draft.is_flaky {
            let finding = write(self.store.as_ref().map(Store::flaky), draft.finding)?;
            recogniser.learn(&finding.record, Conclusion::Flaky, true);
            return Ok(Conclusion::Flaky);
        }
        let groups = &mut *lock(&self.groups);
        let id = groups.index.group_for(&draft);
        let finding = write(self.store.clone(), draft.finding.moved_to(&id))?;
        groups.index.add(&finding);
        groups.leftovers.unreduced += u64::from(finding.record.unreduced);

        let group = groups.index.original(&id).to_owned();
        let new = || Sighting::new(&group, Status::New, Vec::new(), self.quiet);
        let sighting = groups.by_id.entry(group.clone()).or_insert_with(new);
        recogniser.learn(
            &finding.record,
            Conclusion::Group(group.clone()),
            sighting.silences(&finding.record),
        );
        sighting.findings.retain(|known| known.record.id != finding.record.id);
        sighting.findings.push(Arc::new(finding));
        Ok(Conclusion::Group(group))
    }

    /// Counts one failure of `pass`, and gives its group if it has one.
    pub(super) fn count(&self, conclusion: &Conclusion, pass: &Pipeline) -> Option<Sighting> {
        let groups = &mut *lock(&self.groups);
        match conclusion {
            Conclusion::Excused => groups.leftovers.excused += 1,
            Conclusion::Flaky => groups.leftovers.flaky += 1,
            Conclusion::InBaseline => groups.leftovers.in_baseline += 1,
            Conclusion::Group(id) => {
                let sighting = groups.by_id.get_mut(id)?;
                let is_inherited = |record: &Record| {
                    record.inherited && record.blame_of_repeats().pipeline.name() == pass.name()
                };
                sighting.is_own |= !sighting.findings.iter().any(|finding| is_inherited(&finding.record));
                sighting.hits += 1;
                return Some(sighting.clone());
            }
        }
        None
    }

    /// The reduced reproducer of each group that is a hang.
    pub(super) fn hangs(&self) -> Vec<(String, Arc<Finding>)> {
        let is_hang =
            |finding: &&Arc<Finding>| finding.record.verdict == Verdict::Timeout && !finding.record.unreduced;
        let hang = |sighting: &Sighting| {
            Some((sighting.group.clone(), sighting.findings.iter().find(is_hang)?.clone()))
        };
        lock(&self.groups)
            .by_id
            .values()
            .filter(|sighting| sighting.status != Status::Fixed)
            .filter_map(hang)
            .collect()
    }

    /// The groups that this run met.
    pub fn met(&self) -> Vec<Sighting> {
        lock(&self.groups).by_id.values().filter(|sighting| sighting.hits > 0).cloned().collect()
    }

    pub fn leftovers(&self) -> Leftovers {
        lock(&self.groups).leftovers
    }
}

/// Writes a finding. What is damaged is never overwritten, so if that has its id, it gets another.
fn write(store: Option<Store>, mut finding: Finding) -> Result<Finding, StoreError> {
    loop {
        match store.as_ref().map(|store| store.insert(&finding)) {
            Some(Err(StoreError::Damaged(_))) => finding = finding.with_next_id(),
            Some(Err(error)) => return Err(error),
            _ => return Ok(finding),
        }
    }
}
