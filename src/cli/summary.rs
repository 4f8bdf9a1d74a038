//! What `fuzz` prints at its end, which fits one screen.

use super::finding::print_briefly;
use super::reach::Unreached;
use super::table;
use super::terminal::{self, count, inert, paint_verdict, say, say_row};
use crate::campaign::{Ledger, Sighting, Tally};
use crate::findings::RunLog;
use console::style;
use serde_json::json;
use std::collections::BTreeSet;

/// How many groups each list of the summary shows.
const OWN_SHOWN: usize = 5;
const OTHERS_SHOWN: usize = 3;

/// The groups that a run met, with those that matter most first.
fn ranked(ledger: &Ledger) -> Vec<Sighting> {
    let mut groups = ledger.met();
    groups.sort_by_key(|sighting| {
        let record = &sighting.smallest().record;
        (
            !sighting.fails(false),
            sighting.is_upstream(),
            sighting.was_stored,
            record.unreduced,
            record.importance(),
            record.ops,
        )
    });
    groups
}

pub(super) fn print(tally: &Tally, log: &RunLog, is_strict: bool) {
    let groups = ranked(&tally.ledger);
    let counts = |sighting: &&Sighting| is_strict || !sighting.is_disputed();
    let is_own = |sighting: &&Sighting| sighting.fails(is_strict) && !sighting.is_upstream();
    let (own, others): (Vec<&Sighting>, Vec<&Sighting>) = groups.iter().filter(counts).partition(is_own);
    let (upstream, marked): (Vec<&Sighting>, Vec<&Sighting>) =
        others.into_iter().partition(|it| it.is_upstream());
    let example = example(if own.is_empty() { &upstream } else { &own });
    if let Some(sighting) = example {
        say!();
        say_row(style(inert(sighting.title())).bold());
        print_briefly(sighting.smallest());
    }
    print_groups("Findings", &own, OWN_SHOWN);
    print_groups("MLIR's own: known to mlir-refute, or not the fault of the pass", &upstream, OTHERS_SHOWN);
    print_fixed(&tally.ledger);

    let failing = groups.iter().filter(|sighting| sighting.fails(is_strict)).count();
    say!(
        "\n{} in {:.0}s from seed {}: {} of findings, {failing} to triage.",
        count(tally.programs as usize, "program"),
        log.seconds,
        log.seed,
        count(groups.len(), "group")
    );
    table::print_totals(&tally.rows);
    let disputed = groups.iter().filter(|sighting| !counts(sighting)).count();
    let failing_upstream = upstream.iter().filter(|sighting| sighting.fails(is_strict)).count();
    for (number, remark) in [
        (marked.len(), "marked known or disputed"),
        (disputed, "wrong only on a strict reading; --strict makes those fail"),
        (failing_upstream, "of MLIR's own among those to triage; --ignore-upstream lets those pass"),
    ] {
        if number > 0 {
            say!("{} {remark}.", count(number, "group"));
        }
    }
    leftover_notices(&tally.ledger).into_iter().for_each(|notice| say!("{}", inert(notice)));
    if let (Some(store), Some(first)) = (&tally.ledger.store, example.or(groups.first())) {
        let dir = inert(shlex::try_quote(&store.dir().to_string_lossy()).unwrap_or_default());
        say!("Next: mlir-refute show --dir {dir} {}", first.group);
        say!("  or: mlir-refute list --dir {dir}");
    }
}

/// The finding to show as a diff: of those that rank alike, the shortest.
fn example<'a>(groups: &[&'a Sighting]) -> Option<&'a Sighting> {
    let rank = |sighting: &&Sighting| {
        let finding = sighting.smallest();
        let length = finding.program().len() + finding.after.as_ref().map_or(0, String::len);
        (!sighting.fails(true), finding.record.unreduced, finding.record.importance(), length)
    };
    groups.iter().copied().min_by_key(rank)
}

fn print_groups(heading: &str, groups: &[&Sighting], most: usize) {
    if !groups.is_empty() {
        let of = if groups.len() > most { format!(" ({most} of {})", groups.len()) } else { String::new() };
        say!("\n{}{of}", style(heading).bold());
    }
    for sighting in groups.iter().take(most) {
        let link = sighting.shipped().and_then(|shipped| shipped.link.as_ref());
        let (verdict, about) = (
            paint_verdict(sighting.smallest().record.verdict),
            link.map_or(sighting.title(), String::as_str),
        );
        say_row(format_args!("  {verdict:<13} {}  {}", sighting.group, style(inert(about)).dim()));
    }
}

fn print_fixed(ledger: &Ledger) {
    let fixed = ledger.old.as_ref().map(|old| old.fixed()).unwrap_or_default();
    if !fixed.is_empty() {
        say!("\n{}", style("Fixed since the baseline, in a sample of the programs").bold());
    }
    for ((blamed, verdict), programs) in fixed {
        say_row(format_args!("  {verdict:<13} {}, {}", inert(blamed), count(programs as usize, "program")));
    }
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
        (leftovers.in_baseline, "showed in the baseline too, and did not count".into()),
    ];
    let fates = fates.into_iter().filter(|(number, _)| *number > 0);
    fates.map(|(number, fate)| format!("{} {fate}", count(number as usize, "failure"))).collect()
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
            "upstream": sighting.is_upstream(),
            "link": sighting.shipped().and_then(|shipped| shipped.link.as_ref()),
            "unreduced": record.unreduced,
            "variants": sighting.findings.iter().map(|finding| &finding.record.id).collect::<BTreeSet<_>>(),
            "hits": sighting.hits,
            "first_program": first.map(|point| point.programs),
            "first_seconds": first.map(|point| point.seconds),
            "path": tally.ledger.store.as_ref().map(|store| store.folder(finding).display().to_string()),
        })
    };
    let leftovers = tally.ledger.leftovers();
    let fixed = tally.ledger.old.iter().flat_map(|old| old.fixed());
    let fixed = fixed.map(
        |((blamed, verdict), programs)| json!({"blamed": blamed, "verdict": verdict, "programs": programs}),
    );
    terminal::json(&json!({
        "subject": log.subject,
        "seed": log.seed,
        "seconds": log.seconds,
        "seconds_on_repeats": tally.on_repeats.as_secs_f64(),
        "seconds_on_findings": tally.on_findings.as_secs_f64(),
        "programs": tally.programs,
        "changed": tally.changed,
        "rows": tally.rows,
        "findings": findings.iter().map(describe).collect::<Vec<_>>(),
        "disputed": disputed.iter().map(describe).collect::<Vec<_>>(),
        "flaky": leftovers.flaky,
        "unreduced": leftovers.unreduced,
        "excused": leftovers.excused,
        "in_baseline": leftovers.in_baseline,
        "fixed": Vec::from_iter(fixed),
        "blocks": tally.reach.blocks.len(),
        "unreached": reach,
    }));
}
