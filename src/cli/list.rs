//! `mlir-refute list`, and the filters that `mark --all` shares.

use super::terminal::{self, inert, paint_status, paint_verdict, say};
use super::{Exit, Globals};
use crate::findings::{Catalogue, Entry, Finding, Status, Store};
use crate::oracle::Verdict;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use console::style;
use serde_json::json;
use std::path::{Path, PathBuf};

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

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Filters")]
pub(super) struct Filter {
    /// Only groups with one of these statuses
    #[arg(long, value_delimiter = ',', value_parser = one_of(&Status::ALL, Status::name))]
    status: Vec<Status>,
    /// Only groups with one of these verdicts
    #[arg(long, value_delimiter = ',', value_parser = one_of(&STORED_VERDICTS, Verdict::name))]
    verdict: Vec<Verdict>,
    /// Only groups whose pipeline contains this
    #[arg(long)]
    pass: Option<String>,
    /// Only groups whose id, title, pattern, message, notes or programs contain this, in any case
    #[arg(long)]
    text: Option<String>,
}

const STORED_VERDICTS: [Verdict; 7] = [
    Verdict::WrongValue,
    Verdict::MorePoison,
    Verdict::IntroducesUb,
    Verdict::InvalidIr,
    Verdict::Crash,
    Verdict::Timeout,
    Verdict::Disputed,
];

fn one_of<T>(values: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync,
{
    PossibleValuesParser::new(values.iter().map(|&value| name(value)))
        .try_map(move |word| values.iter().copied().find(|&value| name(value) == word).ok_or("no such name"))
}

impl Filter {
    pub fn admits(&self, entry: &Entry) -> bool {
        let triage = &entry.group.triage;
        let needle = self.text.as_deref().unwrap_or_default().to_lowercase();
        let admits = |Finding { record, before, after }: &Finding| {
            let optional =
                [&record.pattern, &record.message, after, &triage.cause, &triage.link, &triage.note];
            let mut texts =
                [&record.id, &record.title, before].into_iter().chain(optional.into_iter().flatten());
            (self.verdict.is_empty() || self.verdict.contains(&record.verdict))
                && self.pass.as_ref().is_none_or(|pass| record.pipeline.to_string().contains(pass))
                && texts.any(|text| text.to_lowercase().contains(&needle))
        };
        (self.status.is_empty() || self.status.contains(&triage.status))
            && entry.group.findings.iter().any(admits)
    }
}

/// Names on standard error what it cannot read.
pub(super) fn read_catalogue(dir: &Path) -> anyhow::Result<Catalogue> {
    let catalogue = Catalogue::read(&Store::new(dir))?;
    catalogue.damaged.iter().for_each(terminal::warn);
    Ok(catalogue)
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
        "variants": group.findings.iter().map(|finding| &finding.record.id).collect::<Vec<_>>(),
    }));
}
