//! `mlir-refute report`

use super::list::read_catalogue;
use super::{Exit, Globals, terminal};
use crate::findings::report;
use anyhow::Context;
use clap::{ArgGroup, Args};
use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};

/// Write reports on a store
#[derive(Args)]
#[command(group(ArgGroup::new("format").args(["html", "junit", "markdown"]).required(true).multiple(true)))]
pub(super) struct Report {
    /// The store
    #[arg(default_value = "crashes")]
    dir: PathBuf,
    /// One self-contained web page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// JUnit XML, in which the groups that are new or back fail
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// A summary for a CI job page
    #[arg(long, value_name = "FILE")]
    markdown: Option<PathBuf>,
}

impl Report {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let catalogue = read_catalogue(&self.dir)?;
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

/// Creates the file's folder if need be, and says on standard error that the file is there.
pub(super) fn write(path: &Path, text: &str) -> anyhow::Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, text))
        .with_context(|| format!("cannot write {}", path.display()))?;
    terminal::remark(format_args!("wrote {}", path.display()));
    Ok(())
}
