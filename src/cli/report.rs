//! `mlir-refute report`

use super::files::{read_catalogue, write};
use super::filter::Filter;
use super::store::StoreArgs;
use super::{Exit, Globals, terminal};
use crate::findings::report;
use clap::{ArgGroup, Args};
use serde_json::json;
use std::path::PathBuf;

/// Write reports on a store
#[derive(Args)]
#[command(group(ArgGroup::new("format").args(["html", "junit", "markdown"]).required(true).multiple(true)))]
pub(super) struct Report {
    /// The same as --dir
    #[arg(value_name = "DIR", conflicts_with = "dir")]
    folder: Option<PathBuf>,
    #[command(flatten)]
    store: StoreArgs,
    /// One self-contained web page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// JUnit XML, in which the groups that are new or back fail
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// A summary for a CI job page
    #[arg(long, value_name = "FILE")]
    markdown: Option<PathBuf>,
    #[command(flatten)]
    filter: Filter,
}

impl Report {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let mut catalogue = read_catalogue(&self.store.or(&self.folder))?;
        catalogue.entries.retain(|entry| self.filter.admits(entry));
        if let Some(path) = &self.html {
            write(path, &report::html(&catalogue))?;
        }
        if let Some(path) = &self.junit {
            write(path, &report::junit(&catalogue)?)?;
        }
        if let Some(path) = &self.markdown {
            write(path, &report::markdown(&catalogue))?;
        }
        if globals.json {
            terminal::json(&json!({
                "groups": catalogue.entries.len(), "needing_attention": catalogue.needing_attention(),
                "damaged": catalogue.damaged.len(),
            }));
        }
        Ok(Exit::Success)
    }
}
