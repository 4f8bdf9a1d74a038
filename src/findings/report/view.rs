//! A catalogue in the form in which the templates read it.

use super::activity::Activity;
use crate::findings::{Catalogue, Entry, Finding, Record, Section, Triage};
use crate::inputs::Literal;
use crate::oracle::{Output, Verdict};
use serde::Serialize;
use similar::{DiffTag, TextDiff};
use std::collections::BTreeSet;

#[derive(Serialize)]
pub(super) struct Page<'a> {
    version: &'static str,
    needing_attention: usize,
    groups: usize,
    sections: Vec<SectionView<'a>>,
    states: BTreeSet<&'static str>,
    verdicts: BTreeSet<Verdict>,
    passes: BTreeSet<&'a str>,
    dialects: BTreeSet<&'a str>,
    releases: BTreeSet<&'a str>,
    /// That of MLIR, then that of the Rust rewrites.
    activities: Vec<Activity<'a>>,
    damaged: Vec<String>,
}

#[derive(Serialize)]
struct SectionView<'a> {
    kind: Section,
    title: &'static str,
    groups: Vec<GroupView<'a>>,
}

#[derive(Serialize)]
struct GroupView<'a> {
    id: &'a str,
    state: &'static str,
    needs_attention: bool,
    hits: u64,
    duplicates: &'a [String],
    triage: &'a Triage,
    /// The link, if it is one that a browser may follow.
    url: Option<&'a str>,
    releases: Vec<(&'a str, bool)>,
    unjudged_on: &'a BTreeSet<String>,
    evidence: Vec<&'static str>,
    dialects: BTreeSet<&'a str>,
    variants: Vec<VariantView<'a>>,
}

#[derive(Serialize)]
struct VariantView<'a> {
    record: &'a Record,
    subject: String,
    pass: &'a str,
    flag: String,
    before: Vec<Line<'a>>,
    after: Vec<Line<'a>>,
    arguments: Vec<Grid<'a>>,
    outputs: Vec<OutputView<'a>>,
}

#[derive(Serialize)]
struct Line<'a> {
    text: &'a str,
    changed: bool,
}

#[derive(Serialize)]
struct OutputView<'a> {
    name: &'a str,
    expected: Grid<'a>,
    actual: Option<Grid<'a>>,
}

/// A value with a row for each run of its innermost dimension.
#[derive(Serialize)]
struct Grid<'a> {
    ty: &'a str,
    shape: &'a [usize],
    /// Each with the subscript of its first element.
    rows: Vec<(String, Vec<Cell<'a>>)>,
}

#[derive(Clone, Serialize)]
struct Cell<'a> {
    text: &'a str,
    differs: bool,
}

impl<'a> Page<'a> {
    pub fn new(catalogue: &'a Catalogue) -> Page<'a> {
        let entries = &catalogue.entries;
        let records = || entries.iter().flat_map(|entry| &entry.group.findings).map(|it| &it.record);
        let section = |(kind, entries): (Section, &'a [Entry])| SectionView {
            kind,
            title: kind.title(),
            groups: entries.iter().map(GroupView::new).collect(),
        };
        Page {
            version: env!("CARGO_PKG_VERSION"),
            needing_attention: catalogue.needing_attention(),
            groups: entries.len(),
            sections: catalogue.sections().map(section).collect(),
            states: entries.iter().map(Entry::state).collect(),
            verdicts: records().map(|record| record.verdict).collect(),
            passes: records().map(|record| record.pipeline.name()).collect(),
            dialects: entries.iter().flat_map(|entry| entry.group.dialects()).collect(),
            releases: entries.iter().flat_map(|entry| entry.group.versions(true)).collect(),
            activities: [false, true]
                .into_iter()
                .filter_map(|it| Activity::new(&catalogue.runs, it))
                .collect(),
            damaged: catalogue.damaged.iter().map(ToString::to_string).collect(),
        }
    }
}

impl<'a> GroupView<'a> {
    fn new(entry: &'a Entry) -> GroupView<'a> {
        let group = &entry.group;
        let is_url = |link: &&str| link.starts_with("https://") || link.starts_with("http://");
        GroupView {
            id: &group.id,
            state: entry.state(),
            needs_attention: entry.needs_attention(),
            hits: entry.hits,
            duplicates: &group.duplicates,
            triage: &group.triage,
            url: group.triage.link.as_deref().filter(is_url),
            releases: group.releases().into_iter().collect(),
            unjudged_on: &group.triage.unjudged_on,
            evidence: group.triage.evidence(),
            dialects: group.dialects(),
            variants: group.findings.iter().map(VariantView::new).collect(),
        }
    }
}

impl<'a> VariantView<'a> {
    fn new(finding: &'a Finding) -> VariantView<'a> {
        let record = &finding.record;
        let [before, after] = mark_changes(finding.program(), finding.after.as_deref());
        let arguments = record.witness.iter().flat_map(|witness| &witness.arguments);
        VariantView {
            record,
            subject: record.subject.to_string(),
            pass: record.pipeline.name(),
            flag: record.pipeline.command_line(),
            before,
            after,
            arguments: arguments.map(|argument| Grid::new(argument, &[])).collect(),
            outputs: record
                .witness
                .iter()
                .flat_map(|witness| &witness.outputs)
                .map(OutputView::new)
                .collect(),
        }
    }
}

fn mark_changes<'a>(before: &'a str, after: Option<&'a str>) -> [Vec<Line<'a>>; 2] {
    let [old, new] = [before, after.unwrap_or_default()].map(|it| it.trim_end().lines().collect::<Vec<_>>());
    let mut sides = [Vec::new(), Vec::new()];
    for hunk in TextDiff::from_slices(&old, &new).ops() {
        let changed = after.is_some() && hunk.tag() != DiffTag::Equal;
        sides[0].extend(old[hunk.old_range()].iter().map(|&text| Line { text, changed }));
        sides[1].extend(new[hunk.new_range()].iter().map(|&text| Line { text, changed }));
    }
    sides
}

impl<'a> OutputView<'a> {
    fn new(output: &'a Output) -> OutputView<'a> {
        let grid = |literal| Grid::new(literal, &output.differing);
        OutputView {
            name: &output.name,
            expected: grid(&output.expected),
            actual: output.actual.as_ref().map(grid),
        }
    }
}

impl<'a> Grid<'a> {
    fn new(literal: &'a Literal, differing: &[usize]) -> Grid<'a> {
        let cell =
            |(at, text): (usize, &'a String)| Cell { text, differs: differing.binary_search(&at).is_ok() };
        let cells: Vec<Cell<'a>> = literal.elements.iter().enumerate().map(cell).collect();
        let width = literal.shape.last().map_or(1, |&size| size.max(1));
        let rows =
            cells.chunks(width).enumerate().map(|(i, row)| (literal.subscript(i * width), row.to_vec()));
        Grid { ty: &literal.ty, shape: &literal.shape, rows: rows.collect() }
    }
}
