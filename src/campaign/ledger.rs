//! What a run has found, next to what its store already held.

use super::Error;
use crate::findings::{Damaged, Finding, Sieve, Sifted, Status, Store};
use crate::oracle::Verdict;
use crate::reduce::Failure;
use crate::subject::{Identity, Pipeline, Subject};
use std::collections::BTreeMap;

/// A group that is stored, or that this run found.
#[derive(Clone)]
pub(crate) struct Entry {
    pub status: Status,
    /// Never empty.
    pub findings: Vec<Finding>,
    /// How many failures of this run were put down to it.
    pub hits: u64,
    pub was_stored: bool,
}

impl Entry {
    pub fn smallest(&self) -> &Finding {
        self.findings
            .iter()
            .min_by_key(|finding| (finding.record.ops, finding.before.len()))
            .expect("a group has a finding")
    }

    /// The variant that this run reduced last, or else one that was stored.
    pub fn latest(&self) -> &Finding {
        &self.findings[self.findings.len() - 1]
    }

    /// Whether meeting it makes a run fail.
    pub fn fails(&self, strict: bool) -> bool {
        !self.status.silences() && (strict || self.smallest().record.verdict != Verdict::Disputed)
    }
}

#[derive(Default)]
pub(crate) struct Ledger {
    /// Absent if findings are only reported.
    pub store: Option<Store>,
    pub groups: BTreeMap<String, Entry>,
    pub damaged: Vec<Damaged>,
    pub flaky: u64,
    ignores_status: bool,
    /// By pass. One is absent while a thread sifts with it.
    pub(super) sieves: BTreeMap<String, Sieve>,
}

impl Ledger {
    /// Opens the part of `store` that is for this subject. With `ignore_status`, every group is `new`.
    pub fn open(store: &Store, subject: &Identity, ignore_status: bool) -> Result<Ledger, Error> {
        let store = if subject.builtin { store.builtin() } else { store.clone() };
        let contents = store.load()?;
        let mut ledger = Ledger {
            store: Some(store),
            damaged: contents.damaged,
            ignores_status: ignore_status,
            ..Ledger::default()
        };
        for group in contents.groups {
            let status = if ignore_status { Status::New } else { group.triage.status };
            // Only a reduction may say that a fixed bug is back, or that a fault which is off has struck.
            let is_live = |finding: &&Finding| {
                status != Status::Fixed && finding.record.subject.faults == subject.faults
            };
            for Finding { record, .. } in group.findings.iter().filter(is_live) {
                ledger.sieve(&record.pipeline).learn(record, status.silences());
            }
            let entry = Entry { status, findings: group.findings, hits: 0, was_stored: true };
            ledger.groups.insert(group.id, entry);
        }
        Ok(ledger)
    }

    fn sieve(&mut self, pipeline: &Pipeline) -> &mut Sieve {
        self.sieves.entry(pipeline.name().into()).or_default()
    }

    /// Stores and counts what became of a failure. Gives its group, unless it was flaky.
    pub fn record(&mut self, sifted: Sifted) -> Result<Option<&Entry>, Error> {
        let group = match sifted {
            Sifted::Repeat(group) => group,
            Sifted::Flaky(finding) => {
                self.flaky += 1;
                if let Some(store) = &self.store {
                    store.flaky().insert(&finding)?;
                }
                return Ok(None);
            }
            Sifted::Found(finding) => {
                if let Some(store) = &self.store {
                    store.insert(&finding)?;
                }
                let group = finding.record.group.clone();
                // A status can stand without a finding, as for a second group of a known cause.
                let store = self.store.as_ref().filter(|_| !self.ignores_status);
                let status = store.and_then(|store| store.triage(&group).ok()).unwrap_or_default().status;
                let fresh = || Entry { status, findings: Vec::new(), hits: 0, was_stored: false };
                let findings = &mut self.groups.entry(group.clone()).or_insert_with(fresh).findings;
                findings.retain(|known| known.record.id != finding.record.id);
                findings.push(finding);
                group
            }
        };
        Ok(self.groups.get_mut(&group).map(|entry| {
            entry.hits += 1;
            &*entry
        }))
    }

    /// Sifts and records a failure on the calling thread. Gives the groups that it belongs to.
    pub fn sift(
        &mut self,
        subject: &mut dyn Subject,
        failure: Failure,
        clock: Option<u64>,
        origin: &str,
    ) -> Result<Vec<Entry>, Error> {
        let mut entries = Vec::new();
        for sifted in self.sieve(&failure.pipeline).sift(subject, failure, clock, origin)? {
            entries.extend(self.record(sifted)?.cloned());
        }
        Ok(entries)
    }

    /// The groups that this run met.
    pub fn met(&self) -> impl Iterator<Item = (&String, &Entry)> {
        self.groups.iter().filter(|(_, entry)| entry.hits > 0)
    }
}
