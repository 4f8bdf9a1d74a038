//! `mlir-refute mark`

use super::files::read_catalogue;
use super::filter::Filter;
use super::store::StoreArgs;
use super::terminal::{self, paint_status, say};
use super::{Exit, Globals};
use crate::findings::{Decision, Group, Selection, Status, Store};
use anyhow::ensure;
use clap::Args;
use serde_json::json;

/// Set the status of groups; `known` and `disputed` ones stop failing runs
#[derive(Args)]
#[command(override_usage = "mlir-refute mark [OPTIONS] <ID>... <STATUS>\n       \
                            mlir-refute mark [OPTIONS] --all [FILTERS] <STATUS>\n       \
                            mlir-refute mark [OPTIONS] <ID>... --duplicate-of <ID>")]
pub(super) struct Mark {
    /// Groups or findings, and last the status: known, disputed, fixed or new
    #[arg(required_unless_present = "duplicate_of", value_name = "ID")]
    words: Vec<String>,
    /// Mark every group that the filters admit
    #[arg(long)]
    all: bool,
    /// Make them part of this group, which has the same cause; an empty id parts them from it again
    #[arg(long, value_name = "ID")]
    duplicate_of: Option<String>,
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
    /// Whether compiling and executing both versions shows the difference; `replay --native --record` sets it too
    #[arg(long, value_name = "true|false")]
    native_confirms: Option<bool>,
    /// A search for an upstream report came up empty; --link undoes this
    #[arg(long)]
    no_report_found: bool,
    #[command(flatten)]
    store: StoreArgs,
    #[command(flatten)]
    filter: Filter,
}

/// A group to mark.
struct Chosen {
    store: Store,
    group: Group,
    /// The duplicate of `group` that is to be marked in its place.
    duplicate: Option<String>,
}

impl Chosen {
    fn id(&self) -> &str {
        self.duplicate.as_ref().unwrap_or(&self.group.id)
    }
}

impl Mark {
    pub fn run(mut self, globals: &Globals) -> anyhow::Result<Exit> {
        // Everything is looked up before anything is marked, so that a typing error changes nothing.
        let status = self.take_status()?;
        let mut chosen = self.choose()?;
        let original = self.original(&mut chosen)?;

        let no_report_found = self.no_report_found.then_some(true);
        let Mark { duplicate_of, link, note, cause, labelled_by, native_confirms, .. } = self;
        let duplicate_of = original.as_ref().map(|original| original.id.clone()).or(duplicate_of);
        let decision = Decision {
            status,
            duplicate_of,
            link,
            note,
            cause,
            labelled_by,
            native_confirms,
            no_report_found,
        };
        let mut is_unexplained = false;
        for one in &chosen {
            let triage = one.store.decide(&one.group, one.duplicate.as_deref(), &decision)?;
            is_unexplained |= triage.link.is_none() && triage.note.is_none() && triage.cause.is_none();
            match &original {
                _ if globals.json => terminal::json(&json!({ "group": one.id(), "triage": triage })),
                Some(Group { id, triage, .. }) => {
                    say!("{} is a duplicate of {id}, which is {}", one.id(), paint_status(triage.status));
                }
                None => say!("{} is {}", one.id(), paint_status(triage.status)),
            }
        }
        match (status, original) {
            (Some(status), Some(Group { id, triage, .. })) if status != triage.status => {
                terminal::warn(format_args!("a duplicate has its original's status; mark {id} to change it"));
            }
            (Some(Status::Known), None) if is_unexplained => {
                terminal::warn("without --link or --note, nobody can tell later why this is known");
            }
            _ => {}
        }
        Ok(Exit::Success)
    }

    /// Takes the status off the end of the ids. With `--duplicate-of` there need be none.
    fn take_status(&mut self) -> anyhow::Result<Option<Status>> {
        let last = self.words.last().cloned().unwrap_or_default();
        let status = last.parse().ok();
        ensure!(
            status.is_some() || self.duplicate_of.is_some(),
            "the last argument must be known, disputed, fixed or new, not `{last}`"
        );
        self.words.pop_if(|_| status.is_some());
        Ok(status)
    }

    fn choose(&self) -> anyhow::Result<Vec<Chosen>> {
        ensure!(self.all == self.words.is_empty(), "give either ids or --all, and then the status");
        ensure!(self.all || self.filter == Filter::default(), "filters need --all");
        if self.all {
            let entries =
                read_catalogue(&self.store.store())?.entries.into_iter().filter(|it| self.filter.admits(it));
            return Ok(entries
                .map(|it| Chosen { store: it.store, group: it.group, duplicate: None })
                .collect());
        }
        let choose = |id: &String| {
            let Selection { store, group, duplicate, .. } = self.store.store().find(id)?;
            // A status given to a duplicate goes to its original.
            Ok(Chosen { store, group, duplicate: duplicate.filter(|_| self.duplicate_of.is_some()) })
        };
        self.words.iter().map(choose).collect()
    }

    /// The group that `--duplicate-of` names. `--all` leaves that one out.
    fn original(&self, chosen: &mut Vec<Chosen>) -> anyhow::Result<Option<Group>> {
        let Some(id) = self.duplicate_of.as_ref().filter(|id| !id.is_empty()) else { return Ok(None) };
        let Selection { store, group, .. } = self.store.store().find(id)?;
        chosen.retain(|one| !self.all || one.id() != group.id);
        for one in chosen {
            ensure!(
                one.id() != group.id,
                "{} cannot be a duplicate of itself or of its own duplicate",
                group.id
            );
            ensure!(
                one.store.dir().canonicalize()? == store.dir().canonicalize()?,
                "{} and {} are in different stores",
                one.id(),
                group.id
            );
        }
        Ok(Some(group))
    }
}
