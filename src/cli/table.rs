//! What became of a run's rewrites: in a few sentences, or with `--table` for each target and pipeline.

use super::terminal::{count, inert, say, say_row};
use crate::findings::Row;
use console::style;
use std::collections::BTreeSet;

/// The sums of all rows, and everything that was not tested or not judged.
pub(super) fn print_totals(rows: &[Row]) {
    let mut total = Row::default();
    rows.iter().for_each(|row| total.add(row.clone()));
    let others = [
        (total.failed, "failed"),
        (total.disputed, "disputed"),
        (total.declined, "declined"),
        (total.inconclusive.values().sum(), "inconclusive"),
        (total.rejected, "invalid"),
    ];
    let others = others.iter().filter(|it| it.0 > 0).map(|(number, what)| format!(", {number} {what}"));
    let rewrites = count(total.programs as usize, "rewrite");
    say!(
        "Of {rewrites}, {} changed the program: {} agreed{}.",
        total.changed,
        total.agreed,
        String::from_iter(others)
    );
    if !total.inconclusive.is_empty() {
        say_row(format_args!("Inconclusive: {}", inert(reasons(&total))));
    }
    let pipelines =
        |rows: &mut dyn Iterator<Item = &Row>| BTreeSet::from_iter(rows.map(|row| row.pipeline.clone()));
    let idle = &pipelines(&mut rows.iter()) - &pipelines(&mut rows.iter().filter(|row| row.changed > 0));
    if !idle.is_empty() {
        let first = Vec::from_iter(idle.iter().take(3).map(inert)).join(", ");
        let more = if idle.len() > 3 { ", ...; see --table" } else { "" };
        say_row(format_args!("{} changed nothing: {first}{more}", count(idle.len(), "pipeline")));
    }
}

pub(super) fn print_table(rows: &[Row]) {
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
