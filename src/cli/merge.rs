//! `mlir-refute merge`

use super::terminal::{self, inert, say};
use super::{Exit, Globals};
use crate::findings::{Catalogue, Store};
use clap::Args;
use serde_json::json;
use std::path::PathBuf;

/// Merge stores, with their decisions and run logs; their order does not matter
#[derive(Args)]
pub(super) struct Merge {
    /// The stores to read
    #[arg(required = true, value_name = "DIR")]
    sources: Vec<PathBuf>,
    /// The store to add to, which is created if need be
    #[arg(long = "dir", visible_alias = "out", value_name = "DIR")]
    out: PathBuf,
}

impl Merge {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let target = Store::new(&self.out);
        let merged = target.absorb(&self.sources.iter().map(Store::new).collect::<Vec<_>>())?;
        merged.damaged.iter().for_each(|damage| terminal::warn(format_args!("not merged: {damage}")));
        let catalogue = Catalogue::read(&target)?;
        let (groups, attention) = (catalogue.entries.len(), catalogue.needing_attention());
        if globals.json {
            terminal::json(&json!({
                "added": merged.added, "groups": groups, "needing_attention": attention,
                "damaged": merged.damaged.len(),
            }));
        } else {
            let (added, groups) =
                (terminal::count(merged.added, "finding"), terminal::count(groups, "group"));
            say!("added {added}; {} has {groups}, {attention} new or back", inert(self.out.display()));
        }
        Ok(Exit::Success)
    }
}
