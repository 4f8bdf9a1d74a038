//! A store and the stores inside it as people read them: groups in sections, with how often each was hit.

use super::{Damaged, Group, RunLog, Status, Store, StoreError};
use serde::Serialize;
use std::collections::BTreeMap;

/// Groups of different sections are never listed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Section {
    Failures,
    Disputed,
    Flaky,
    Builtin,
}

impl Section {
    pub fn title(self) -> &'static str {
        match self {
            Section::Failures => "Failures",
            Section::Disputed => "Wrong only on a strict reading",
            Section::Flaky => "Did not repeat",
            Section::Builtin => "In the Rust rewrites, not in MLIR",
        }
    }
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub section: Section,
    pub store: Store,
    pub group: Group,
    /// How many programs failed in it, over all logged runs.
    pub hits: u64,
    /// It is marked `fixed`, and a run that started after that met it.
    pub is_back: bool,
    pub is_flaky: bool,
}

impl Entry {
    /// Whether it is a failure that is new or back.
    pub fn needs_attention(&self) -> bool {
        let is_open = self.is_back || self.group.triage.status == Status::New;
        is_open && !self.is_flaky && !self.group.has_disputed_verdict()
    }

    /// Its status, or `back`.
    pub fn state(&self) -> &'static str {
        if self.is_back { "back" } else { self.group.triage.status.name() }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Catalogue {
    /// By section, and in each what needs attention first.
    pub entries: Vec<Entry>,
    /// Oldest first.
    pub runs: Vec<RunLog>,
    pub damaged: Vec<Damaged>,
}

impl Catalogue {
    /// Fails if the folder does not exist, so that a misspelt path is not taken for a clean store.
    pub fn read(root: &Store) -> Result<Catalogue, StoreError> {
        root.must_exist()?;
        let mut catalogue = Catalogue::default();
        for store in [root.clone(), root.builtin()] {
            let (runs, damaged) = store.runs()?;
            catalogue.add(&store, &runs, false)?;
            catalogue.add(&store.flaky(), &runs, true)?;
            catalogue.damaged.extend(damaged);
            catalogue.runs.extend(runs);
        }
        catalogue.entries.sort_by_key(|entry| (entry.section, !entry.is_back));
        catalogue.runs.sort_by(|a, b| a.started.cmp(&b.started));
        Ok(catalogue)
    }

    fn add(&mut self, store: &Store, runs: &[RunLog], is_flaky: bool) -> Result<(), StoreError> {
        let mut sightings: BTreeMap<&str, (u64, &str)> = BTreeMap::new();
        for run in runs {
            for (group, &count) in run.hits.iter().filter(|(_, count)| **count > 0) {
                let (hits, latest) = sightings.entry(group).or_default();
                (*hits, *latest) = (hits.saturating_add(count), (*latest).max(&run.started));
            }
        }
        let contents = store.load()?;
        self.damaged.extend(contents.damaged);
        for group in contents.groups {
            let section = match () {
                () if group.smallest().record.subject.builtin => Section::Builtin,
                () if is_flaky => Section::Flaky,
                () if group.has_disputed_verdict() => Section::Disputed,
                () => Section::Failures,
            };
            let seen = group.ids().filter_map(|id| sightings.get(id.as_str()));
            let (hits, latest) = seen.fold((0u64, ""), |a, b| (a.0.saturating_add(b.0), a.1.max(b.1)));
            let is_back = group.triage.status == Status::Fixed
                && latest > group.triage.decided.as_deref().unwrap_or_default();
            self.entries.push(Entry { section, store: store.clone(), group, hits, is_back, is_flaky });
        }
        Ok(())
    }

    /// The sections that have entries.
    pub fn sections(&self) -> impl Iterator<Item = (Section, &[Entry])> {
        self.entries.chunk_by(|a, b| a.section == b.section).map(|entries| (entries[0].section, entries))
    }

    pub fn needing_attention(&self) -> usize {
        self.entries.iter().filter(|entry| entry.needs_attention()).count()
    }
}
