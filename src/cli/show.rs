//! `mlir-refute show`

use super::finding::{field, optional_field, print_finding};
use super::store::StoreArgs;
use super::terminal::{self, say};
use super::{Exit, Globals};
use crate::findings::Selection;
use clap::Args;
use serde_json::json;

/// Show a finding: what the pass changed, the inputs and both results
#[derive(Args)]
pub(super) struct Show {
    /// The id of a group or a finding, a prefix of one, or a finding's folder
    id: String,
    #[command(flatten)]
    store: StoreArgs,
}

impl Show {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let Selection { store, group, finding, duplicate } = self.store.store().find(&self.id)?;
        if let Err(damage) = store.triage(&group.id) {
            terminal::warn(damage);
        }
        let ids = group.findings.iter().map(|variant| variant.record.id.as_str());
        let others: Vec<&str> = ids.filter(|id| *id != finding.record.id).collect();
        if globals.json {
            terminal::json(&json!({
                "finding": finding.record, "triage": group.triage, "other_variants": others,
                "before": finding.before, "after": finding.after,
                "group": group.id, "duplicates": group.duplicates,
                "duplicate_of": duplicate.as_ref().map(|_| &group.id),
            }));
        } else {
            if let Some(duplicate) = &duplicate {
                say!("{duplicate} is a duplicate of {}", group.id);
                optional_field("note", store.triage(duplicate).ok().and_then(|triage| triage.note));
                say!();
            }
            print_finding(&finding, Some(&group.triage));
            say!();
            let unjudged = Vec::from_iter(group.triage.unjudged_on.iter().map(String::as_str));
            let releases = [
                ("fails on", group.versions(true)),
                ("passes on", group.versions(false)),
                ("unjudged on", unjudged),
            ];
            for (name, versions) in releases {
                optional_field(name, (!versions.is_empty()).then(|| versions.join(", ")));
            }
            field("folder", store.folder(&finding).display());
            if !others.is_empty() {
                field("variants", others.join("\n"));
            }
            if !group.duplicates.is_empty() {
                field("duplicates", group.duplicates.join("\n"));
            }
        }
        Ok(Exit::Success)
    }
}
