//! `mlir-refute list`

use super::files::read_catalogue;
use super::filter::Filter;
use super::terminal::{self, inert, paint_status, paint_verdict, say};
use super::{Exit, Globals};
use crate::findings::{Entry, Finding};
use clap::Args;
use console::style;
use serde_json::json;
use std::path::PathBuf;

/// List the stored groups, new ones first
#[derive(Args)]
pub(super) struct List {
    /// The store
    #[arg(default_value = "crashes")]
    store: PathBuf,
    /// The store, named as for the commands that take ids
    #[arg(long, conflicts_with = "store", hide = true)]
    dir: Option<PathBuf>,
    /// List each group's variants too
    #[arg(long)]
    variants: bool,
    #[command(flatten)]
    filter: Filter,
}

impl List {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let mut catalogue = read_catalogue(self.dir.as_ref().unwrap_or(&self.store))?;
        let stored = catalogue.entries.len();
        catalogue.entries.retain(|entry| self.filter.admits(entry));
        if globals.json {
            catalogue.entries.iter().for_each(print_json);
            return Ok(Exit::Success);
        }
        for (section, entries) in catalogue.sections() {
            say!("{}", style(section.title()).bold().underlined());
            entries.iter().for_each(|entry| print_entry(entry, self.variants));
            say!();
        }
        let shown = catalogue.entries.len();
        let of = if shown < stored { format!("{shown} of ") } else { String::new() };
        say!("{of}{}, {} new or back", terminal::count(stored, "group"), catalogue.needing_attention());
        Ok(Exit::Success)
    }
}

fn print_entry(entry: &Entry, with_variants: bool) {
    let (group, record) = (&entry.group, &entry.group.smallest().record);
    let mut facts = vec![terminal::count(group.findings.len(), "variant")];
    facts
        .extend((!group.duplicates.is_empty()).then(|| terminal::count(group.duplicates.len(), "duplicate")));
    facts.extend((entry.hits > 0).then(|| terminal::count(entry.hits as usize, "hit")));
    facts.push(format!("fails on {}", group.versions(true).join(", ")));
    facts.extend(group.triage.link.clone());
    let state = match entry.is_back {
        true => style(entry.state()).red().bold(),
        false => paint_status(group.triage.status),
    };
    say!("{state:9}{}  {}", style(&group.id).bold(), paint_verdict(record.verdict));
    say!("{:9}{}", "", inert(group.triage.cause.as_ref().unwrap_or(&record.title)));
    say!("{:9}{}", "", style(inert(facts.join("; "))).dim());
    for Finding { record, .. } in group.findings.iter().filter(|_| with_variants) {
        say!("{:11}{}  {}", "", record.id, style(inert(&record.title)).dim());
    }
}

fn print_json(entry: &Entry) {
    let (group, record) = (&entry.group, &entry.group.smallest().record);
    terminal::json(&json!({
        "group": group.id,
        "section": entry.section,
        "status": group.triage.status,
        "back": entry.is_back,
        "needs_attention": entry.needs_attention(),
        "verdict": record.verdict,
        "pass": record.pipeline.name(),
        "pattern": record.pattern,
        "title": record.title,
        "cause": group.triage.cause,
        "link": group.triage.link,
        "note": group.triage.note,
        "labelled_by": group.triage.labelled_by,
        "releases": group.releases(),
        "hits": entry.hits,
        "duplicates": group.duplicates,
        "variants": group.findings.iter().map(|finding| &finding.record.id).collect::<Vec<_>>(),
    }));
}
