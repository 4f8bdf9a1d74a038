//! `mlir-refute list`

use super::files::read_catalogue;
use super::filter::Filter;
use super::store::StoreArgs;
use super::terminal::{self, inert, paint_status, paint_verdict, say, say_row};
use super::{Exit, Globals};
use crate::findings::{Entry, Finding};
use clap::Args;
use console::style;
use serde_json::json;
use std::path::PathBuf;

/// List the stored groups: new ones first, and then the most important
#[derive(Args)]
pub(super) struct List {
    /// The same as --dir
    #[arg(value_name = "DIR", conflicts_with = "dir")]
    folder: Option<PathBuf>,
    #[command(flatten)]
    store: StoreArgs,
    /// List every group. Otherwise a section shows its first 20 and all that are new or back
    #[arg(long)]
    all: bool,
    /// List each group's variants too
    #[arg(long)]
    variants: bool,
    #[command(flatten)]
    filter: Filter,
}

const SHORT_LIST: usize = 20;

impl List {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let mut catalogue = read_catalogue(&self.store.or(&self.folder))?;
        let stored = catalogue.entries.len();
        catalogue.entries.retain(|entry| self.filter.admits(entry));
        if globals.json {
            catalogue.entries.iter().for_each(print_json);
            return Ok(Exit::Success);
        }
        for (section, entries) in catalogue.sections() {
            say!("{}", style(section.title()).bold().underlined());
            let urgent = entries.iter().filter(|entry| entry.needs_attention()).count();
            let length = if self.all { entries.len() } else { entries.len().min(urgent.max(SHORT_LIST)) };
            entries[..length].iter().for_each(|entry| print_entry(entry, self.variants));
            if length < entries.len() {
                say!("and {} more; see --all", entries.len() - length);
            }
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
    let mut facts = Vec::from_iter(group.triage.evidence().into_iter().map(String::from));
    facts.extend(group.triage.link.clone());
    facts.push(format!("fails on {}", group.versions(true).join(", ")));
    facts.extend((entry.hits > 0).then(|| terminal::count(entry.hits as usize, "hit")));
    let state = match entry.is_back {
        true => style(entry.state()).red().bold(),
        false => paint_status(group.triage.status),
    };
    let facts = style(inert(facts.join("; "))).dim();
    say_row(format_args!("{state:9}{}  {}  {facts}", style(&group.id).bold(), paint_verdict(record.verdict)));
    say_row(format_args!("{:9}{}", "", inert(group.title())));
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
        "unjudged_on": group.triage.unjudged_on,
        "native_confirms": group.triage.native_confirms,
        "no_report_found": group.triage.no_report_found,
        "test_pass": record.pipeline.is_test(),
        "dialects": group.dialects(),
        "hits": entry.hits,
        "duplicates": group.duplicates,
        "variants": group.findings.iter().map(|finding| &finding.record.id).collect::<Vec<_>>(),
    }));
}
