//! `mlir-refute native`

use super::targets::target_parser;
use super::terminal::{self, count, inert, say};
use super::{Exit, Globals, files, mutants};
use crate::campaign::{Audit, Discrepancy, Origin, Plan, TARGETS, Target, audit};
use crate::generate::Library;
use crate::native::LOWERING;
use crate::subject::{MlirOpt, MlirOptions, Pipeline, Subject};
use anyhow::{Context, ensure};
use clap::Args;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

/// Check the interpreter against native execution of generated programs
#[derive(Args)]
pub(super) struct Native {
    /// Where the programs come from [default: every target, unless --from is given]
    #[arg(value_name = "TARGET", value_parser = target_parser())]
    targets: Vec<&'static Target>,
    /// Also run mutants of the functions in this file or folder
    #[arg(long, value_name = "PATH")]
    from: Vec<PathBuf>,
    /// How many programs to try
    #[arg(long, value_name = "N", default_value_t = 1000)]
    runs: u64,
    /// Chooses the programs
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Write each program that differs into this folder, with a `main`
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The binary that lowers, with mlir-runner beside it [default: $MLIR_OPT, or else the newest on PATH]
    #[arg(long, value_name = "PATH")]
    mlir_opt: Option<PathBuf>,
}

impl Native {
    fn plan(&self, subject: &mut dyn Subject) -> anyhow::Result<Plan> {
        let mut plan = Plan::new(subject)?;
        let is_default = self.targets.is_empty() && self.from.is_empty();
        let is_chosen = |target: &&Target| self.targets.iter().any(|chosen| chosen.name == target.name);
        for target in TARGETS.iter().filter(|target| is_default || is_chosen(target)) {
            plan.add_target(subject, target, None, Some(self.seed))?;
        }
        let mut functions = Vec::new();
        for path in files::expand(&self.from)? {
            let programs = mutants::programs(subject, &path, files::read(&path)?.programs())?;
            functions.extend(programs.iter().flat_map(crate::campaign::runnable_functions));
        }
        if !functions.is_empty() {
            let mut library = Library::default();
            functions.iter().for_each(|function| library.learn(function));
            let seeds = functions.iter().flat_map(crate::campaign::seeds).collect();
            plan.add("mutants", Origin::Mutants(seeds, library.into()), Pipeline::new("canonicalize"));
        }
        ensure!(
            !plan.lanes.is_empty(),
            "the subject has no pass of these targets, and no file has a function to run"
        );
        Ok(plan)
    }

    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let mut subject =
            MlirOpt::open(&MlirOptions { path: self.mlir_opt.clone(), ..MlirOptions::default() })?;
        terminal::remark(format_args!("subject: {}", subject.describe()));
        if let Some(out) = &self.out {
            std::fs::create_dir_all(out).with_context(|| format!("cannot create {}", out.display()))?;
        }
        let plan = self.plan(&mut subject)?;
        let jobs = self.jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        let progress = indicatif::ProgressBar::new(self.runs);
        let audit =
            audit(&subject, subject.path(), &plan, self.runs, self.seed, jobs, &|done| progress.inc(done));
        progress.finish_and_clear();
        let audit = audit?;
        if globals.json {
            terminal::json(&audit)
        } else {
            print(&audit)
        }
        if let Some(out) = &self.out {
            audit.differences.iter().try_for_each(|difference| self.save(out, difference))?;
        }
        Ok(match (audit.compared, audit.differences.len()) {
            (0, _) => Exit::NothingJudged,
            (_, 0) => Exit::Success,
            _ => Exit::Failed,
        })
    }

    /// Not in MLIR's usual syntax: its parser simplifies affine maps, and may be what is wrong.
    fn save(&self, out: &Path, difference: &Discrepancy) -> anyhow::Result<()> {
        let Discrepancy { index, origin, interpreted, native, module } = difference;
        let seed = self.seed;
        let text = format!(
            "// Program {index} of seed {seed}: {origin}\n// Interpreted: {interpreted}\n// Native: {native}\n\
             // Lower with --pass-pipeline='builtin.module({LOWERING})'\n{module}"
        );
        let path = out.join(format!("native-{seed}-{index}.mlir"));
        std::fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
    }
}

fn print(audit: &Audit) {
    let short = |text| console::truncate_str(text, 100, "...");
    for difference in &audit.differences {
        say!("program {} ({})", difference.index, inert(&difference.origin));
        say!(
            "  interpreted: {}\n  native:      {}",
            short(&difference.interpreted),
            short(&difference.native)
        );
    }
    for (reason, programs) in &audit.skipped {
        say!("skipped {}: {}", count(*programs as usize, "program"), inert(reason));
    }
    if !audit.never_executed.is_empty() {
        let names = Vec::from_iter(audit.never_executed.iter().copied());
        say!("{} never executed: {}", count(names.len(), "covered op"), names.join(" "));
    }
    let (programs, differences) =
        (count(audit.programs as usize, "program"), count(audit.differences.len(), "difference"));
    say!("compared {} of {programs}: {differences}", indicatif::HumanCount(audit.compared));
}
