//! A folder of findings, with the status of each group and the log of each run.
//!
//! `docs/findings.md` has the layout. A finding never changes once it is written.

use super::disk::{self, Writer};
use super::{Damaged, Decision, Finding, Record, RunLog, StoreError, Triage, duplicates};
use crate::oracle::Verdict;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub(super) const RECORD: &str = "finding.json";
const BEFORE: &str = "before.mlir";
const AFTER: &str = "after.mlir";
const STATUS_SUFFIX: &str = ".status.json";
const RUNS: &str = "runs";
const BUILTIN: &str = "builtin";
const FLAKY: &str = "flaky";

#[derive(Clone, Debug)]
pub(crate) struct Store {
    dir: PathBuf,
}

/// What could be read of a store, and what could not.
#[derive(Debug, Default)]
pub(crate) struct Contents {
    /// New ones first, then the most important.
    pub groups: Vec<Group>,
    /// The groups that have a status and no finding.
    pub empty_groups: Vec<Group>,
    pub damaged: Vec<Damaged>,
}

/// The findings that have one cause.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Group {
    pub id: String,
    pub triage: Triage,
    /// Its own, the smallest reproducer first, and then those of its duplicates.
    pub findings: Vec<Finding>,
    /// The ids of the groups that are duplicates of it.
    pub duplicates: Vec<String>,
}

impl Finding {
    /// Orders the variants of a group, the best to read first.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        (self.record.ops, self.before.len(), self.record.id.clone())
    }
}

impl Group {
    fn new(id: &str, triage: Triage) -> Group {
        Group { id: id.to_owned(), triage, findings: Vec::new(), duplicates: Vec::new() }
    }

    /// Its own id, and those of its duplicates.
    pub fn ids(&self) -> impl Iterator<Item = &String> {
        [&self.id].into_iter().chain(&self.duplicates)
    }

    pub fn smallest(&self) -> &Finding {
        &self.findings[0]
    }

    /// What triage says is wrong, or else the title of the smallest finding.
    pub fn title(&self) -> &str {
        self.triage.cause.as_ref().unwrap_or(&self.smallest().record.title)
    }

    /// Orders groups, the one that most deserves a maintainer's time first.
    fn importance(&self) -> impl Ord + use<> {
        let (triage, record) = (&self.triage, &self.smallest().record);
        (
            record.importance(),
            triage.native_confirms != Some(true),
            triage.no_report_found != Some(true),
            record.verdict,
        )
    }

    /// The dialects of the ops in its reproducers.
    pub fn dialects(&self) -> BTreeSet<&str> {
        self.findings.iter().flat_map(Finding::op_names).filter_map(|name| name.split('.').next()).collect()
    }

    /// Whether it is wrong only on a strict reading of the op descriptions.
    pub fn has_disputed_verdict(&self) -> bool {
        self.findings.iter().all(|finding| finding.record.verdict == Verdict::Disputed)
    }

    /// Whether it fails on each version that it was found or tried on.
    pub fn releases(&self) -> BTreeMap<&str, bool> {
        let found = self.findings.iter().map(|finding| (finding.record.subject.version.as_str(), true));
        found.chain(self.triage.releases.iter().map(|(version, &fails)| (version.as_str(), fails))).collect()
    }

    /// The versions on which it fails, or those on which it does not.
    pub fn versions(&self, failing: bool) -> Vec<&str> {
        self.releases().into_iter().filter(|(_, fails)| *fails == failing).map(|(name, _)| name).collect()
    }
}

impl Store {
    /// Creates nothing until something is written.
    pub fn new(dir: impl Into<PathBuf>) -> Store {
        Store { dir: dir.into() }
    }

    pub fn dir(&self) -> &Path {
        &self.dir
    }

    /// The store for findings in the Rust rewrites.
    pub fn builtin(&self) -> Store {
        Store::new(self.dir.join(BUILTIN))
    }

    /// The store for failures that did not repeat.
    pub fn flaky(&self) -> Store {
        Store::new(self.dir.join(FLAKY))
    }

    /// This store and those inside it.
    pub(super) fn family(&self) -> [Store; 4] {
        [self.clone(), self.builtin(), self.flaky(), self.builtin().flaky()]
    }

    pub fn must_exist(&self) -> Result<(), StoreError> {
        self.dir.read_dir().map(drop).map_err(|error| StoreError::Read(self.dir.clone(), error))
    }

    pub(super) fn create(&self) -> Result<(), StoreError> {
        Writer::lock(&self.dir).map(drop)
    }

    pub fn folder(&self, finding: &Finding) -> PathBuf {
        self.dir.join(&finding.record.id)
    }

    /// A store that does not exist is empty. A group whose status is damaged counts as new. A duplicate is
    /// part of its original, and no group of its own.
    pub fn load(&self) -> Result<Contents, StoreError> {
        let mut damaged = Vec::new();
        let mut triages = self.triages(&mut damaged)?;
        let mut findings = self.findings(&mut damaged)?;
        let ids: BTreeSet<String> = triages.keys().chain(findings.keys()).cloned().collect();
        duplicates::read_from_notes(&mut triages, &ids);
        let originals = duplicates::originals(&triages, &ids);

        let mut groups: BTreeMap<&str, Group> = BTreeMap::new();
        for id in &ids {
            let original = originals.get(id).unwrap_or(id);
            let triage = || triages.get(original).cloned().unwrap_or_default();
            let group = groups.entry(original).or_insert_with(|| Group::new(original, triage()));
            group.findings.extend(findings.remove(id).unwrap_or_default());
            group.duplicates.extend((id != original).then(|| id.clone()));
        }
        let (empty_groups, mut groups): (Vec<_>, Vec<_>) =
            groups.into_values().partition(|group| group.findings.is_empty());
        for Group { id, findings, .. } in &mut groups {
            findings.sort_by_cached_key(|finding| (finding.record.group != *id, finding.rank()));
        }
        groups.sort_by_key(|group| (group.has_disputed_verdict(), group.triage.status, group.importance()));
        Ok(Contents { groups, empty_groups, damaged })
    }

    /// Every finding that can be read, by the group that it names.
    fn findings(&self, damaged: &mut Vec<Damaged>) -> Result<BTreeMap<String, Vec<Finding>>, StoreError> {
        let mut findings: BTreeMap<String, Vec<Finding>> = BTreeMap::new();
        for name in disk::entries(&self.dir)? {
            let folder = self.dir.join(&name);
            if folder.is_dir() && ![RUNS, BUILTIN, FLAKY].contains(&name.as_str()) {
                match read_finding(&folder) {
                    Ok(finding) => findings.entry(finding.record.group.clone()).or_default().push(finding),
                    Err(damage) => damaged.push(damage),
                }
            }
        }
        Ok(findings)
    }

    /// Stores a finding unless the store has one with its id, and says whether it did. Fails with
    /// [`StoreError::Damaged`] if something that cannot be read stands in its place.
    pub fn insert(&self, finding: &Finding) -> Result<bool, StoreError> {
        check_ids(&finding.record)?;
        let (writer, folder) = (Writer::lock(&self.dir)?, self.folder(finding));
        let is_empty_folder = folder.read_dir().is_ok_and(|mut entries| entries.next().is_none());
        if folder.symlink_metadata().is_ok() && !is_empty_folder {
            read_finding(&folder)?;
            return Ok(false);
        }
        let record = disk::to_json(&finding.record);
        let mut files = vec![(RECORD, record.as_str()), (BEFORE, finding.before.as_str())];
        files.extend(finding.after.as_deref().map(|text| (AFTER, text)));
        writer.put_folder(&finding.record.id, &files)?;
        Ok(true)
    }

    /// Whether it holds this very program, and not another that came first under the same id.
    pub fn holds(&self, finding: &Finding) -> bool {
        read_finding(&self.folder(finding)).is_ok_and(|stored| stored.program() == finding.program())
    }

    /// A group that has no status file is new.
    pub fn triage(&self, group: &str) -> Result<Triage, StoreError> {
        let path = self.dir.join(status_file(group)?);
        Ok(if path.exists() {
            disk::read_json::<Triage>(&path)?.with_facts_from_note()
        } else {
            Triage::default()
        })
    }

    /// Every status file that can be read, even that of a group without findings.
    pub(super) fn triages(&self, damaged: &mut Vec<Damaged>) -> Result<BTreeMap<String, Triage>, StoreError> {
        let mut triages = BTreeMap::new();
        for name in disk::entries(&self.dir)? {
            let Some(group) = name.strip_suffix(STATUS_SUFFIX) else { continue };
            match self.triage(group) {
                Ok(triage) => drop(triages.insert(group.to_owned(), triage)),
                Err(StoreError::Damaged(damage)) => damaged.push(damage),
                Err(error) => damaged.push(Damaged::new(&self.dir.join(&name), error)),
            }
        }
        Ok(triages)
    }

    /// Records a decision about `group`, or with `duplicate` about that duplicate of it.
    pub fn decide(
        &self,
        group: &Group,
        duplicate: Option<&str>,
        decision: &Decision,
    ) -> Result<Triage, StoreError> {
        // A group that only its note makes a duplicate would stop being one when the status changes.
        for id in &group.duplicates {
            self.update(id, |triage| _ = triage.duplicate_of.get_or_insert_with(|| group.id.clone()))?;
        }
        self.update(duplicate.unwrap_or(&group.id), |triage| triage.decide(decision))
    }

    pub fn record_release(
        &self,
        group: &str,
        version: &str,
        fails: Option<bool>,
    ) -> Result<Triage, StoreError> {
        self.update(group, |triage| triage.record_release(version, fails))
    }

    pub fn record_native(&self, group: &str, confirms: bool) -> Result<Triage, StoreError> {
        // One variant that shows the difference is enough.
        self.update(group, |triage| triage.native_confirms = triage.native_confirms.max(Some(confirms)))
    }

    /// Fails rather than overwrite a status file that it cannot read.
    pub(super) fn update(&self, group: &str, change: impl FnOnce(&mut Triage)) -> Result<Triage, StoreError> {
        let name = status_file(group)?;
        let writer = Writer::lock(&self.dir)?;
        let old = self.triage(group)?;
        let mut new = old.clone();
        change(&mut new);
        if new != old {
            writer.put_file(&name, &disk::to_json(&new))?;
        }
        Ok(new)
    }

    /// The file is named after its contents, so a run that is logged or merged twice is kept once.
    pub fn log_run(&self, run: &RunLog) -> Result<(), StoreError> {
        let text = disk::to_json(run);
        let time: String = run.started.chars().filter(char::is_ascii_alphanumeric).take(15).collect();
        let name = format!("{time}-{:.8}.json", sha1_smol::Sha1::from(&text).digest().to_string());
        let dir = self.dir.join(RUNS);
        if dir.join(&name).exists() { Ok(()) } else { Writer::lock(&dir)?.put_file(&name, &text) }
    }

    /// The logs that can be read, oldest first, and those that cannot.
    pub fn runs(&self) -> Result<(Vec<RunLog>, Vec<Damaged>), StoreError> {
        let dir = self.dir.join(RUNS);
        let (mut runs, mut damaged) = (Vec::new(), Vec::new());
        for name in disk::entries(&dir)?.iter().filter(|name| name.ends_with(".json")) {
            match disk::read_json(&dir.join(name)) {
                Ok(run) => runs.push(run),
                Err(damage) => damaged.push(damage),
            }
        }
        Ok((runs, damaged))
    }
}

pub(super) fn read_finding(folder: &Path) -> Result<Finding, Damaged> {
    let path = folder.join(RECORD);
    let record: Record = disk::read_json(&path)?;
    check_ids(&record).map_err(|error| Damaged::new(&path, error))?;
    if !folder.ends_with(&record.id) {
        return Err(Damaged::new(&path, format!("its id, {}, is not the name of its folder", record.id)));
    }
    let after = folder.join(AFTER);
    let after = (record.witness.is_some() || after.exists()).then(|| disk::read_text(&after)).transpose()?;
    let finding = Finding { record, before: disk::read_text(&folder.join(BEFORE))?, after };
    // It would pass for a finding that no longer fails.
    if finding.program().is_empty() {
        return Err(Damaged::new(&folder.join(BEFORE), "it holds no program"));
    }
    Ok(finding)
}

fn status_file(group: &str) -> Result<String, StoreError> {
    check_id(group).map(|()| format!("{group}{STATUS_SUFFIX}"))
}

fn check_ids(record: &Record) -> Result<(), StoreError> {
    check_id(&record.id).and(check_id(&record.group))
}

/// Ids come from files that others wrote, and become paths.
fn check_id(id: &str) -> Result<(), StoreError> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    let is_id = !id.is_empty() && id.chars().all(is_allowed) && ![RUNS, BUILTIN, FLAKY].contains(&id);
    is_id.then_some(()).ok_or_else(|| StoreError::BadId(id.to_owned()))
}
