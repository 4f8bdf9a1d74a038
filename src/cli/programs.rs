//! `generate` and `prune`: commands on a target's programs that judge nothing.

use super::subject::SubjectArgs;
use super::targets::{TargetArgs, target_parser};
use super::terminal::{self, say};
use super::{Exit, Globals};
use crate::campaign::{self, Origin, Plan, Target, random_bytes};
use crate::subject::Pipeline;
use clap::Args;
use serde_json::json;
use std::path::PathBuf;

/// Print generated programs, with `// -----` between them
#[derive(Args)]
pub(super) struct Generate {
    #[arg(value_parser = target_parser())]
    target: &'static Target,
    /// How many
    #[arg(long, value_name = "N", default_value_t = 1)]
    runs: u64,
    /// They are the programs of `fuzz TARGET` with the same seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    subject: SubjectArgs,
}

/// Delete the inputs of a corpus that reach nothing that smaller ones do not
#[derive(Args)]
pub(super) struct Prune {
    /// It has a folder for each target
    corpus: PathBuf,
    /// The passes that the corpus was made for, if not the targets' own
    #[arg(last = true, value_name = "PASS FLAGS")]
    flags: Vec<String>,
    #[command(flatten)]
    subject: SubjectArgs,
}

impl Generate {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let mut subject = self.subject.open_for_reading()?;
        let mut plan = Plan::new(&mut *subject)?;
        plan.add(self.target.name, Origin::Target(self.target), Pipeline::PARSER);
        for index in (0..self.runs).take_while(|_| terminal::has_reader()) {
            let text = plan.show(&mut *subject, 0, &random_bytes(self.seed, index))?;
            match globals.json {
                true => terminal::json(&json!({"program": text})),
                false => say!("{}{}", if index > 0 { "\n// -----\n\n" } else { "" }, text.trim_end()),
            }
        }
        Ok(Exit::Success)
    }
}

impl Prune {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        anyhow::ensure!(self.corpus.is_dir(), "{} is not a folder", self.corpus.display());
        let mut subject = self.subject.open_with_coverage(true)?;
        let plan = TargetArgs { targets: Vec::new(), flags: self.flags }.plan(&mut *subject, None)?;
        for (position, lane) in
            plan.lanes.iter().enumerate().filter(|(_, lane)| self.corpus.join(&lane.name).is_dir())
        {
            let (kept, deleted) = campaign::prune(&mut *subject.connect()?, &plan, position, &self.corpus)?;
            match globals.json {
                true => terminal::json(&json!({"target": lane.name, "kept": kept, "deleted": deleted})),
                false => say!("{}: kept {kept}, deleted {deleted}", lane.name),
            }
        }
        Ok(Exit::Success)
    }
}
