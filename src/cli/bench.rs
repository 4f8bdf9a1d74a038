//! `bench`: the table behind `scripts/bench`. It is hidden, and free to change.

use super::Exit;
use super::subject::SubjectArgs;
use super::targets::TargetArgs;
use super::terminal::{self, say};
use crate::campaign::{Bench, Cost, blamed_pattern};
use crate::findings::Store;
use crate::native::Native;
use crate::subject::Subject;
use anyhow::ensure;
use clap::Args;
use std::path::PathBuf;

/// Compare the speed of the harness with that of MLIR alone and of other ways to drive it
#[derive(Args)]
pub(super) struct Benchmark {
    #[command(flatten)]
    targets: TargetArgs,
    /// How many programs of each target. Batches get the first fifth
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Measure no speed, but how often batches blame the same pattern as the worker for this store's findings
    #[arg(long, value_name = "DIR")]
    blame: Option<PathBuf>,
}

fn rate(cost: Cost) -> f64 {
    cost.rewrites as f64 / cost.cpu.as_secs_f64()
}

impl Benchmark {
    pub fn run(self) -> anyhow::Result<Exit> {
        let mut worker = SubjectArgs::default().binary(false)?;
        ensure!(
            worker.notice().is_none(),
            "the benchmark needs the resident worker; see `mlir-refute doctor`"
        );
        terminal::remark(format_args!("subject: {}", worker.describe()));
        let mut batches = SubjectArgs { no_worker: true, ..SubjectArgs::default() }.binary(false)?;
        if let Some(dir) = &self.blame {
            return compare_blame(&Store::new(dir), &mut worker, &mut batches);
        }
        let mut native = Native::open(worker.path())?;
        for target in &self.targets.targets {
            let one = TargetArgs { targets: vec![target.clone()], flags: self.targets.flags.clone() };
            let (plan, batch_plan) = (one.plan(&mut worker, None)?, one.plan(&mut batches, None)?);
            let bench = Bench { plan: &plan, seed: self.seed, programs: self.runs };
            let in_batches = Bench { plan: &batch_plan, programs: self.runs.div_ceil(5), ..bench };
            let folder = tempfile::tempdir()?;
            let store = Store::new(folder.path());

            let (slowest, limit) = (bench.lower_and_run(&mut native)?, bench.limit(&worker)?);
            say!("\n{:<36}{:>16}{:>14}{:>16}", target, "rewrites/CPU-s", "of the limit", "lower-and-run");
            let row = |way: &str, cost: Cost| {
                let (share, factor) = (100.0 * rate(cost) / rate(limit), rate(cost) / rate(slowest));
                say!("  {way:<34}{:>16.1}{share:>13.1}%{factor:>15.0}x", rate(cost));
            };
            row("resident worker alone", limit);
            row("harness, from an empty store", bench.fill(&worker, &store)?);
            let one_job = bench.harness(&worker, &store, 1)?;
            row("harness, findings stored", one_job);
            let two_jobs = bench.harness(&worker, &store, 2)?;
            row("batches alone", in_batches.limit(&batches)?);
            // It traces less, so it does not recognize every finding of the worker's, and reduces some again.
            row("batches, the worker's findings", in_batches.fill(&batches, &store)?);
            let settled = in_batches.harness(&batches, &store, 1)?;
            row("batches, their own findings too", settled);
            row("one process for each", bench.processes(&mut batches)?);
            row("lower and run", slowest);
            let share = 100.0 * rate(settled) / rate(one_job);
            say!("  with findings stored, a run in batches has {share:.0}% of its rate with the worker");
            let speedup = one_job.wall.div_duration_f64(two_jobs.wall);
            say!("  two jobs are {speedup:.2} times as fast as one");
        }
        Ok(Exit::Success)
    }
}

fn compare_blame(store: &Store, worker: &mut dyn Subject, batches: &mut dyn Subject) -> anyhow::Result<Exit> {
    let (mut named, mut same) = (0, 0);
    for finding in store.load()?.groups.iter().flat_map(|group| &group.findings) {
        let Some(Some(pattern)) = blamed_pattern(worker, finding)? else { continue };
        named += 1;
        match blamed_pattern(batches, finding)? {
            Some(Some(other)) if other == pattern => same += 1,
            Some(other) => {
                say!("{}: {pattern}, but {}", finding.record.id, other.as_deref().unwrap_or("no pattern"))
            }
            None => say!("{}: {pattern}, but it does not fail in batches", finding.record.id),
        }
    }
    say!("batches blame the same pattern for {same} of the {named} findings for which the worker names one");
    Ok(Exit::Success)
}
