//! Grouping, measured on the findings in `crashes/`. Their groups and duplicates are labels: two findings
//! have the same cause if they are listed together.

use super::{Cause, Facts, first_release_id};
use crate::campaign::replay;
use crate::findings::confirm::run_afresh;
use crate::findings::{Appearance, Draft};
use crate::findings::{Finding, Group, Index, Status, Store, describe, disk};
use crate::oracle::Verdict;
use crate::reduce::{Blamed, Bounds, first_culprit};
use crate::subject::{MlirOpt, MlirOptions, Outcome, Subject, within};
use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use std::time::Duration;

fn store() -> Store {
    Store::new(concat!(env!("CARGO_MANIFEST_DIR"), "/crashes"))
}

/// A stored finding as it would come out of the reducer, if it still fails.
fn as_reduced(subject: &mut dyn Subject, finding: &Finding) -> Option<Blamed> {
    let failure = replay(subject, finding).unwrap().failure?;
    Some(Blamed { culprit: first_culprit(subject, &failure).unwrap(), failure })
}

fn describe_again(subject: &mut dyn Subject, finding: &Finding) -> Option<Draft> {
    let limit =
        if finding.record.verdict == Verdict::Timeout { Duration::from_millis(300) } else { Duration::MAX };
    within(subject, limit, |subject| {
        let reduced = as_reduced(subject, finding)?;
        let appearance = Appearance::of_step(&reduced);
        let confirmed = run_afresh(subject, reduced).unwrap();
        Some(describe(subject, &confirmed, &appearance, "test", Bounds::NONE).unwrap())
    })
}

/// The rules were chosen with the findings from before this day in view.
const TUNED_UNTIL: &str = "2026-12-30";

/// Findings that are grouped afresh, with the labelled causes in each group.
#[derive(Default)]
struct Regrouping {
    empty_store: Index,
    labels: BTreeMap<String, BTreeSet<String>>,
    findings: usize,
}

impl Regrouping {
    fn add(&mut self, draft: Draft, label: &str) {
        let id = self.empty_store.group_for(&draft);
        self.empty_store.add(&draft.finding.moved_to(&id));
        self.labels.entry(id).or_default().insert(label.into());
        self.findings += 1;
    }

    fn check(&self, groups_for_100_causes: usize, most_mixed: usize) {
        let Regrouping { labels, findings, .. } = self;
        let causes = labels.values().flatten().collect::<BTreeSet<_>>().len();
        let mixed: Vec<_> = labels.iter().filter(|(_, causes)| causes.len() > 1).collect();
        mixed.iter().for_each(|(group, causes)| println!("{group} holds {causes:?}"));
        println!("{findings} failures, {causes} causes, {} groups, {} mixed", labels.len(), mixed.len());
        assert!(
            *findings >= 300
                && labels.len() * 100 <= causes * groups_for_100_causes
                && mixed.len() <= most_mixed
        );
    }
}

/// With `BLESS=1` it writes each finding's `cause_id` anew. With `--nocapture` it prints the mixed groups.
#[test]
fn labelled_failures_fall_into_few_groups_for_each_cause() {
    let mut subject = MlirOpt::open(&MlirOptions::default()).unwrap();
    let (mut tuned, mut others, mut moved) = (Regrouping::default(), Regrouping::default(), Vec::new());
    // Runs in this checkout leave groups that are `new`.
    for group in store().load().unwrap().groups.iter().filter(|group| group.triage.status != Status::New) {
        for finding in &group.findings {
            let Some(draft) = describe_again(&mut subject, finding) else { continue };
            let (stored, now) = (&finding.record, &draft.finding.record);
            if stored.cause_id != now.cause_id {
                moved.push(stored.id.clone());
                if std::env::var_os("BLESS").is_some() {
                    let record = crate::findings::Record { cause_id: now.cause_id.clone(), ..stored.clone() };
                    std::fs::write(store().folder(finding).join("finding.json"), disk::to_json(&record))
                        .unwrap();
                }
            }
            (if stored.found.as_str() < TUNED_UNTIL { &mut tuned } else { &mut others })
                .add(draft, &group.id);
        }
    }
    tuned.check(125, 24);
    others.check(180, 24);
    // What a pass makes of freed memory differs from run to run, so a few ids may too.
    assert!(moved.len() <= 12, "the cause's id has changed for {moved:#?}");
}

#[test]
fn the_findings_of_the_first_release_still_get_the_ids_that_it_gave_them() {
    let folder = tempfile::tempdir().unwrap();
    let archive = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/triage/first-release.tar.gz");
    assert!(Command::new("tar").args(["-xzf", archive]).current_dir(&folder).status().unwrap().success());
    let mut subject = MlirOpt::open(&MlirOptions::default()).unwrap();
    let (mut described, mut lost) = (0, Vec::new());
    for group in Store::new(folder.path().join("old")).load().unwrap().groups {
        for finding in &group.findings {
            let Some(draft) = describe_again(&mut subject, finding) else { continue };
            described += 1;
            if draft.first_release_ids[0] != finding.record.group {
                lost.push(finding.record.id.clone());
            }
        }
    }
    assert!(described >= 180, "only {described} findings fail again");
    // What a pass makes of freed memory differs from run to run, so a few ids may too.
    assert!(lost.len() <= 12, "the first release's id has changed for {lost:#?}");
}

#[test]
fn a_crash_has_the_same_cause_without_its_frames() {
    let mut subject = MlirOpt::open(&MlirOptions::default()).unwrap();
    // In a pattern, in a pass's own code, and in a step of a schedule.
    for group in ["cmp-fint-to-fpconst", "affine-loop-unroll-by-factor", "linalg-compute-tile-sizes"] {
        let Blamed { failure, culprit } =
            as_reduced(&mut subject, &store().find(group).unwrap().finding).unwrap();
        let [unreadable, readable] = [Vec::new(), vec!["mlir::some::function".to_owned()]].map(|frames| {
            let mut failure = failure.clone();
            let Outcome::Crash(crash) = &mut failure.outcome else { panic!("{group} does not crash") };
            crash.frames = frames;
            Facts::of(&failure, &failure, &culprit)
        });
        assert_eq!(Cause::of(&unreadable, false), Cause::of(&readable, false));
        assert_ne!(first_release_id(&unreadable, false), first_release_id(&readable, false));
    }
}

#[test]
fn crashes_of_a_pass_in_two_functions_have_two_groups_and_one_without_frames_joins_its_twin() {
    let crash = store().find("affine-loop-unroll-by-factor").unwrap().finding;
    let mut index = Index::default();
    let mut add = |program: &str, frames: &[&str]| {
        let mut finding = crash.clone().moved_to("cause-000000");
        finding.record.cause_id = Some("cause-000000".into());
        finding.record.frames = frames.iter().map(ToString::to_string).collect();
        finding.before = program.into();
        let draft = Draft { finding, is_flaky: false, first_release_ids: Vec::new(), is_split_by_site: true };
        let group = index.group_for(&draft);
        index.add(&draft.finding.moved_to(&group));
        group
    };
    let first = add("a", &[]);
    assert_eq!(add("b", &["acme::hoist"]), first);
    let second = add("c", &["acme::sink"]);
    assert_ne!(second, first);
    assert_eq!(add("d", &["llvm::APInt::sext", "acme::sink"]), second);
    assert_eq!(add("c", &[]), second);
}

#[test]
fn an_id_of_the_first_release_takes_in_another_cause_only_if_its_own_is_not_on_record() {
    let mut group = store().load().unwrap().groups.swap_remove(0);
    let mut finding = group.smallest().clone().moved_to("other-000000");
    finding.record.cause_id = Some("other-000000".into());
    let first_release_ids = vec![group.id.clone()];
    let draft = Draft { finding, is_flaky: false, first_release_ids, is_split_by_site: false };
    let place = |group: &Group| {
        let mut index = Index::default();
        index.add_group(group);
        index.group_for(&draft)
    };
    assert_eq!(place(&group), "other-000000");
    group.findings[0].record.cause_id = None;
    assert_eq!(place(&group), group.id);
    group.findings.clear();
    assert_eq!(place(&group), group.id);
}
