//! `passes`: which of the subject's passes are fuzzed, and why the others are not.

use super::subject::SubjectArgs;
use super::terminal::{self, inert, say};
use super::{Exit, Globals};
use crate::campaign::{Standing, Survey, TARGETS};
use crate::config;
use crate::subject::{Pipeline, Subject};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZero;

/// Say for each pass of the subject whether it is fuzzed, and if not, why
#[derive(Args)]
pub(super) struct Passes {
    /// How many threads to use, each with a process of the subject [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    #[command(flatten)]
    subject: SubjectArgs,
}

/// The survey of the subject's passes. Says so if it has to be taken first.
pub(super) fn survey(subject: &mut dyn Subject, jobs: usize) -> anyhow::Result<Survey> {
    let settings = config::get().path.as_ref().map(std::fs::read_to_string).transpose()?;
    let bar =
        ProgressBar::no_length().with_style(ProgressStyle::with_template("{elapsed} {pos}/{len} passes")?);
    let progress = |done: usize, total: usize| {
        if bar.length().is_none() {
            terminal::remark(format_args!(
                "trying each of {total} passes on each target, once for this binary"
            ));
        }
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    };
    let survey = Survey::of(subject, jobs, &settings.unwrap_or_default(), &progress);
    bar.finish_and_clear();
    Ok(survey?)
}

/// The targets whose programs go through a pass, by the survey or by their own pipelines.
fn targets(standing: &Standing) -> BTreeSet<&str> {
    let listing = TARGETS.iter().filter(|target| target.lists(&standing.pass)).map(|target| target.name);
    standing.uses.iter().map(|found| found.target.as_str()).chain(listing).collect()
}

fn state(standing: &Standing) -> String {
    let is_listed = TARGETS.iter().any(|target| target.lists(&standing.pass));
    match standing.obstacle.filter(|_| !is_listed) {
        Some(obstacle) if standing.uses.is_empty() => format!("not fuzzed: {obstacle}"),
        Some(obstacle) => format!("fuzzed for crashes: {obstacle}"),
        None if is_listed || standing.uses.iter().any(|found| found.rewrites) => "fuzzed".into(),
        None => "fuzzed, but was only seen to fold".into(),
    }
}

impl Passes {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let mut subject = self.subject.open()?;
        let Survey(standings) = survey(&mut *subject, config::get().limits.jobs(self.jobs))?;
        anyhow::ensure!(!standings.is_empty(), "this subject cannot list its passes");
        let width = standings.iter().map(|standing| standing.pass.len()).max().unwrap_or(0);
        let mut totals: BTreeMap<String, usize> = BTreeMap::new();
        for standing in &standings {
            let (state, targets) = (state(standing), Vec::from_iter(targets(standing)));
            if globals.json {
                let pipelines = standing.uses.iter().flat_map(|found| &found.pipelines);
                terminal::json(&json!({
                    "pass": standing.pass,
                    "test_pass": Pipeline::new(&standing.pass).is_test(),
                    "fuzzed": !targets.is_empty(),
                    "state": state,
                    "targets": targets,
                    "pipelines": BTreeSet::from_iter(pipelines),
                    "trial": standing.activity,
                }));
            } else {
                let on =
                    if targets.is_empty() { String::new() } else { format!(" ({})", targets.join(", ")) };
                say!("{:<width$}  {state}{on}", inert(&standing.pass));
            }
            *totals.entry(state).or_default() += 1;
        }
        totals.iter().for_each(|(state, count)| terminal::remark(format_args!("{count:>4} {state}")));
        Ok(Exit::Success)
    }
}
