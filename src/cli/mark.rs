//! `mlir-refute mark`

use super::files::read_catalogue;
use super::filter::Filter;
use super::terminal::{self, paint_status, say};
use super::{Exit, Globals};
use crate::findings::{Decision, Status, Store};
use anyhow::{Context, ensure};
use clap::Args;
use serde_json::json;
use std::path::PathBuf;

/// Set the status of groups; `known` and `disputed` ones stop failing runs
#[derive(Args)]
#[command(override_usage = "mlir-refute mark [OPTIONS] <ID>... <STATUS>\n       \
                            mlir-refute mark [OPTIONS] --all [FILTERS] <STATUS>")]
pub(super) struct Mark {
    /// Groups or findings, and last the status: known, disputed, fixed or new
    #[arg(required = true, value_name = "ID")]
    words: Vec<String>,
    /// Mark every group that the filters admit
    #[arg(long)]
    all: bool,
    /// The upstream report or fix. This and the other texts are kept until they are given again
    #[arg(long, value_name = "URL")]
    link: Option<String>,
    /// Anything that the next reader should know
    #[arg(long)]
    note: Option<String>,
    /// What is wrong in the pass, in a sentence; lists show it in place of the title
    #[arg(long)]
    cause: Option<String>,
    /// Who or what decided
    #[arg(long, value_name = "TEXT")]
    labelled_by: Option<String>,
    /// The store
    #[arg(long, default_value = "crashes")]
    dir: PathBuf,
    #[command(flatten)]
    filter: Filter,
}

impl Mark {
    pub fn run(mut self, globals: &Globals) -> anyhow::Result<Exit> {
        let word = self.words.pop().unwrap_or_default();
        let status = Status::ALL.into_iter().find(|status| status.name() == word).with_context(|| {
            format!("the last argument must be known, disputed, fixed or new, not `{word}`")
        })?;
        let groups = self.groups()?;
        let Mark { link, note, cause, labelled_by, .. } = self;
        let decision = Decision { status, link, note, cause, labelled_by };
        let mut is_unexplained = false;
        for (store, group) in groups {
            let triage = store.set_status(&group, &decision)?;
            is_unexplained |= triage.link.is_none() && triage.note.is_none();
            if globals.json {
                terminal::json(&json!({ "group": group, "triage": triage }));
            } else {
                say!("{group} is {}", paint_status(status));
            }
        }
        if status == Status::Known && is_unexplained {
            terminal::warn("without --link or --note, nobody can tell later why this is known");
        }
        Ok(Exit::Success)
    }

    /// All are looked up before any is marked, so that a typing error changes nothing.
    fn groups(&self) -> anyhow::Result<Vec<(Store, String)>> {
        ensure!(self.all == self.words.is_empty(), "give either ids or --all, and then the status");
        ensure!(self.all || self.filter == Filter::default(), "filters need --all");
        if self.all {
            let entries = read_catalogue(&self.dir)?.entries.into_iter();
            return Ok(entries
                .filter(|it| self.filter.admits(it))
                .map(|it| (it.store, it.group.id))
                .collect());
        }
        let root = Store::new(&self.dir);
        self.words.iter().map(|id| Ok(root.find(id).map(|it| (it.store, it.group.id))?)).collect()
    }
}
