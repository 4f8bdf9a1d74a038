//! What `fuzz` prints at its end.

use super::finding::print_finding;
use super::terminal::{self, count, inert, paint_status, paint_verdict, say};
use crate::campaign::{Ledger, Sighting, Tally};
use crate::findings::{Finding, Row, RunLog};
use crate::interp::covered_ops;
use crate::subject::{Subject, SubjectError};
use console::style;
use serde::Serialize;
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};

/// The patterns that no program made apply.
#[derive(Serialize)]
pub(super) struct Unreached {
    /// How many canonicalization patterns the subject registers for the covered ops of the dialects that
    /// the generators aim at.
    registered: usize,
    /// Those of them that never applied.
    canonicalizations: Vec<String>,
    /// Any other pattern that a pass tried in vain.
    others: Vec<String>,
    applied: usize,
}

impl Unreached {
    pub fn new(subject: &mut dyn Subject, tally: &Tally) -> anyhow::Result<Unreached> {
        let is_aimed_at = |name: &&str| {
            ["arith.", "affine.", "linalg.", "tensor.", "scf."]
                .iter()
                .any(|dialect| name.starts_with(dialect))
        };
        let names: Vec<&str> = covered_ops().into_iter().filter(is_aimed_at).collect();
        let registered = subject.coverage().map(|coverage| coverage.canonicalization_patterns(&names));
        let missing = || SubjectError::Broken("--reach needs the resident worker".into());
        let registered: BTreeSet<String> = registered.ok_or_else(missing)??.into_iter().collect();
        let (applied, tried) = (&tally.reach.applied, &tally.reach.tried);
        Ok(Unreached {
            registered: registered.len(),
            canonicalizations: registered.difference(applied).cloned().collect(),
            others: (&(tried - applied) - &registered).into_iter().collect(),
            applied: applied.len(),
        })
    }

    fn print(&self) {
        let reached = self.registered - self.canonicalizations.len();
        say!("\n{reached} of {} canonicalization patterns applied.", self.registered);
        // For a pass that does not canonicalize, the full list would bury its own patterns.
        if reached > 0 {
            print_patterns("These did not:", &self.canonicalizations);
        }
        print_patterns("Other patterns that were tried and never applied:", &self.others);
    }
}

fn print_patterns(heading: &str, names: &[String]) {
    say!("{heading}{}", if names.is_empty() { " none" } else { "" });
    names.iter().for_each(|name| say!("  {}", inert(name)));
}

/// A longer table is summed up for each target, unless it is asked for.
const LONGEST_TABLE: usize = 40;

/// The groups that a run met, with those that fail it first.
fn ranked(ledger: &Ledger) -> Vec<Sighting> {
    let mut groups = ledger.met();
    groups.sort_by_key(|sighting| {
        (!sighting.fails(false), sighting.was_stored, sighting.smallest().record.verdict)
    });
    groups
}

pub(super) fn print(tally: &Tally, log: &RunLog, reach: Option<&Unreached>, whole_table: bool) {
    let met = ranked(&tally.ledger);
    let groups = Vec::from_iter(&met);
    let (disputed, findings): (Vec<&Sighting>, Vec<&Sighting>) =
        groups.iter().partition(|sighting| sighting.is_disputed());
    match whole_table || tally.rows.len() <= LONGEST_TABLE {
        true => print_table(&tally.rows),
        false => print_table(&by_target(&tally.rows)),
    }
    reach.into_iter().for_each(Unreached::print);
    if let Some(example) = example(&groups) {
        say!();
        print_finding(example, None);
    }
    print_groups("Findings", &findings);
    print_groups("Disputed: wrong only on a strict reading", &disputed);
    let failing = groups.iter().filter(|sighting| sighting.fails(false)).count();
    say!(
        "\n{} in {:.0}s from seed {}: {} of findings, {failing} to triage.",
        count(tally.programs as usize, "program"),
        log.seconds,
        log.seed,
        count(groups.len(), "group")
    );
    if let (Some(store), Some(first)) = (&tally.ledger.store, groups.first()) {
        let dir = inert(store.dir().display());
        say!("They are in {dir}. See one with: mlir-refute show --dir {dir} {}", first.group);
    }
    leftover_notices(&tally.ledger).into_iter().for_each(|notice| say!("{}", inert(notice)));
}

/// Says what became of the failures that did not end as reduced findings.
pub(super) fn leftover_notices(ledger: &Ledger) -> Vec<String> {
    let leftovers = ledger.leftovers();
    let flaky =
        ledger.store.as_ref().map(|store| store.flaky().dir().display().to_string()).unwrap_or_default();
    let fates = [
        (leftovers.unreduced, "had to be stored unreduced; `mlir-refute reduce` takes a before.mlir".into()),
        (leftovers.flaky, format!("did not repeat in a fresh process; see {flaky}")),
        (leftovers.excused, "turned out to be a free choice of the original program".into()),
    ];
    let fates = fates.into_iter().filter(|(number, _)| *number > 0);
    fates.map(|(number, fate)| format!("{} {fate}", count(number as usize, "failure"))).collect()
}

/// The finding to show in full: one that fails the run, and is new, silent and small if any is.
fn example<'a>(groups: &[&'a Sighting]) -> Option<&'a Finding> {
    let rank = |sighting: &&&Sighting| {
        let record = &sighting.smallest().record;
        (sighting.was_stored, !record.verdict.is_silent(), record.ops)
    };
    Some(groups.iter().filter(|sighting| sighting.fails(false)).min_by_key(rank)?.smallest())
}

fn print_groups(heading: &str, groups: &[&Sighting]) {
    if !groups.is_empty() {
        say!("\n{}", style(heading).bold());
    }
    for sighting in groups {
        let record = &sighting.smallest().record;
        let (status, verdict) = (paint_status(sighting.status), paint_verdict(record.verdict));
        say!("  {status:<8} {verdict:<13} {}", inert(&record.title));
        say!(
            "  {:<22} {}",
            "",
            style(format!("{}, {}", sighting.group, count(sighting.hits as usize, "hit"))).dim()
        );
    }
}

/// One row for each target, with the counts of all its pipelines.
fn by_target(rows: &[Row]) -> Vec<Row> {
    let mut targets: BTreeMap<&str, (Row, usize)> = BTreeMap::new();
    for row in rows {
        let (total, pipelines) = targets.entry(&row.target).or_default();
        total.add(row.clone());
        *pipelines += 1;
    }
    let name = |(target, (total, pipelines)): (&str, (Row, usize))| Row {
        target: target.into(),
        pipeline: format!("{pipelines}; see --table"),
        ..total
    };
    targets.into_iter().map(name).collect()
}

fn print_table(rows: &[Row]) {
    let target = rows.iter().map(|row| row.target.len()).max().unwrap_or(0).max(6);
    let pipeline = rows.iter().map(|row| row.pipeline.len()).max().unwrap_or(0).clamp(8, 44);
    let heads = ["programs", "invalid", "changed", "agreed", "declined", "disputed", "failed"]
        .map(|head| format!("{head:>9}"))
        .concat();
    say!(
        "{}",
        style(format!("{:<target$}  {:<pipeline$}{heads}  inconclusive", "target", "pipeline")).bold()
    );
    for row in rows {
        let counts =
            [row.programs, row.rejected, row.changed, row.agreed, row.declined, row.disputed, row.failed];
        let counts = counts.map(|count| format!("{count:>9}")).concat();
        let line = format!("{:<target$}  {:<pipeline$}{counts}  {}", row.target, row.pipeline, reasons(row));
        say!("{}", inert(line.trim_end()));
    }
}

/// The two commonest reasons for `inconclusive`, and a count of the rest.
fn reasons(row: &Row) -> String {
    let mut reasons: Vec<_> = row.inconclusive.iter().collect();
    reasons.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
    let (common, rare) = reasons.split_at(reasons.len().min(2));
    let mut shown: Vec<String> = common.iter().map(|(reason, count)| format!("{count} {reason}")).collect();
    if !rare.is_empty() {
        shown.push(format!("{} other", rare.iter().map(|(_, count)| *count).sum::<u64>()));
    }
    shown.join(", ")
}

pub(super) fn print_json(tally: &Tally, log: &RunLog, reach: Option<&Unreached>) {
    let met = ranked(&tally.ledger);
    let (disputed, findings): (Vec<&Sighting>, Vec<&Sighting>) =
        met.iter().partition(|sighting| sighting.is_disputed());
    let describe = |sighting: &&Sighting| {
        let (finding, record) = (sighting.smallest(), &sighting.smallest().record);
        let first = tally.first_met.get(&sighting.group);
        json!({
            "group": sighting.group,
            "id": record.id,
            "verdict": record.verdict,
            "reading": record.reading,
            "status": sighting.status,
            "title": record.title,
            "pipeline": record.pipeline,
            "test_pass": record.pipeline.is_test(),
            "pattern": record.pattern,
            "ops": record.ops,
            "unreduced": record.unreduced,
            "variants": sighting.findings.iter().map(|finding| &finding.record.id).collect::<BTreeSet<_>>(),
            "hits": sighting.hits,
            "first_program": first.map(|point| point.programs),
            "first_seconds": first.map(|point| point.seconds),
            "path": tally.ledger.store.as_ref().map(|store| store.folder(finding).display().to_string()),
        })
    };
    let leftovers = tally.ledger.leftovers();
    terminal::json(&json!({
        "subject": log.subject,
        "seed": log.seed,
        "seconds": log.seconds,
        "seconds_on_repeats": tally.on_repeats.as_secs_f64(),
        "programs": tally.programs,
        "changed": tally.changed,
        "rows": tally.rows,
        "findings": findings.iter().map(describe).collect::<Vec<_>>(),
        "disputed": disputed.iter().map(describe).collect::<Vec<_>>(),
        "flaky": leftovers.flaky,
        "unreduced": leftovers.unreduced,
        "excused": leftovers.excused,
        "blocks": tally.reach.blocks.len(),
        "unreached": reach,
    }));
}
