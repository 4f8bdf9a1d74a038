//! `fuzz`: generates programs until a limit is reached, and keeps going past findings.

use super::reach::Unreached;
use super::solver::SolverArgs;
use super::store::StoreArgs;
use super::subject::SubjectArgs;
use super::targets::TargetArgs;
use super::{Exit, Globals, mutants, passes, summary, table, terminal};
use crate::campaign::{self, Corpus, Ledger, Limits, Observer, Plan, Quiet, Sighting, Tally};
use crate::config::{self, duration};
use crate::findings::{FORMAT, Point, RunLog};
use crate::subject::Subject;
use anyhow::Context;
use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, SystemTime};

/// Generate programs, rewrite them, and reduce and store each disagreement
#[derive(Args)]
pub(super) struct Fuzz {
    #[command(flatten)]
    targets: TargetArgs,
    /// How long to run [default: 60s, or no limit with --runs]
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    time: Option<Duration>,
    /// How many programs to generate
    #[arg(long, value_name = "N")]
    runs: Option<u64>,
    /// How many threads to use, each with a process of the subject [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// With --runs, repeats a run exactly [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    store: StoreArgs,
    /// Mutate the programs in these files and folders instead of generating new ones
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with = "targets")]
    from: Vec<PathBuf>,
    /// Which passes the built-in targets go through [default: all, unless a target or a corpus is named]
    #[arg(long, value_name = "WHICH", conflicts_with_all = ["from", "flags"])]
    passes: Option<PassChoice>,
    /// End with a row for each target and pipeline
    #[arg(long)]
    table: bool,
    /// Draw every program afresh and share time evenly, as a run with --runs does
    #[arg(long)]
    no_steering: bool,
    /// In place of the usual steering, start from these inputs of libFuzzer and add those that reach new code
    #[arg(long, value_name = "DIR")]
    corpus: Option<PathBuf>,
    /// List the patterns that never applied
    #[arg(long)]
    reach: bool,
    /// Stop at the first finding that fails the run
    #[arg(long)]
    first: bool,
    /// Fail on disputed rewrites too
    #[arg(long)]
    strict: bool,
    /// Fail on findings that are marked known or disputed too
    #[arg(long)]
    ignore_status: bool,
    /// Pass in spite of MLIR's own bugs: those that mlir-refute knows, and those that a pass only inherits
    #[arg(long, conflicts_with = "ignore_status")]
    ignore_upstream: bool,
    /// Fail only on what this older binary gets right, and list what it alone gets wrong
    #[arg(long, value_name = "PATH", conflicts_with = "builtin")]
    baseline: Option<PathBuf>,
    /// Exit with 3 if a pipeline that is listed or given changed no program
    #[arg(long)]
    require_changes: bool,
    #[command(flatten)]
    subject: SubjectArgs,
    #[command(flatten)]
    solver: SolverArgs,
    /// The percentage of the time that the solver gets [default: 15]
    #[arg(long, value_name = "PERCENT", value_parser = config::share, help_heading = "Solver")]
    solver_share: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum PassChoice {
    /// The pipelines that each target lists
    Listed,
    /// Also every pass of the subject that acts on its programs; `passes` shows them
    All,
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The first Ctrl-C ends the run with its summary. A second does not wait for that.
fn catch_interrupts() -> anyhow::Result<()> {
    let handler = || {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    };
    ctrlc::set_handler(handler).context("cannot catch Ctrl-C")
}

/// How many groups a run announces as it meets them. Any more would push its summary off the screen.
const ANNOUNCED: usize = 3;

struct Progress {
    spinner: ProgressBar,
    announced: AtomicUsize,
}

impl Progress {
    fn start() -> anyhow::Result<Progress> {
        let style = ProgressStyle::with_template("{spinner} {elapsed} {msg}")?;
        let spinner = ProgressBar::new_spinner().with_style(style);
        spinner.enable_steady_tick(Duration::from_millis(120));
        Ok(Progress { spinner, announced: 0.into() })
    }
}

impl Observer for Progress {
    fn progress(&self, now: Point) {
        let rate = now.programs as f64 / now.seconds.max(0.001);
        self.spinner.set_message(format!(
            "{} programs ({rate:.0}/s), {} groups of findings",
            now.programs, now.groups
        ));
    }

    fn met(&self, sighting: &Sighting) {
        if sighting.fails(false) && self.announced.fetch_add(1, Ordering::Relaxed) < ANNOUNCED {
            let (record, seconds) = (&sighting.smallest().record, self.spinner.elapsed().as_secs_f64());
            self.spinner.suspend(|| {
                terminal::remark(format_args!("{seconds:>6.1}s {:<13} {}", record.verdict, record.title))
            });
        }
    }
}

impl Fuzz {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        self.solver.install_with_share(self.solver_share);
        let mut subject = self.subject.open_with_coverage(self.corpus.is_some() || self.reach)?;
        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let jobs = config::get().limits.jobs(self.jobs);
        let plan = self.plan(&mut *subject, seed, jobs)?;
        let ignores_upstream = self.ignore_upstream || config::get().findings.ignore_upstream;
        let quiet = if self.ignore_status { Quiet::None } else { Quiet::new(ignores_upstream) };
        let mut ledger = Ledger::open(&self.store.store(), subject.identity(), quiet)?;
        ledger.old = self.baseline.as_deref().map(|path| self.subject.open_baseline(path)).transpose()?;
        ledger.damaged.iter().for_each(terminal::warn);
        let corpus = self.corpus.as_deref().map(|dir| Corpus::open(dir, &plan)).transpose()?;
        let (time, programs) = config::get().limits.end_of_run(self.time, self.runs);
        terminal::remark(format_args!("seed: {seed}, jobs: {jobs}"));
        catch_interrupts()?;

        let progress = Progress::start()?;
        let started = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
        let steers = !self.no_steering && programs.is_none() && corpus.is_none();
        let limits = Limits { seed, time, programs, jobs, first: self.first, strict: self.strict, steers };
        let mut tally = campaign::hunt(&*subject, &plan, ledger, corpus, limits, &INTERRUPTED, &progress)?;
        progress.spinner.finish_and_clear();

        let log = RunLog {
            format: FORMAT,
            started,
            seed,
            seconds: tally.timeline.last().map_or(0.0, |end| end.seconds),
            subject: subject.identity().clone(),
            rows: tally.rows.clone(),
            timeline: tally.timeline.clone(),
            hits: tally.ledger.met().into_iter().map(|sighting| (sighting.group, sighting.hits)).collect(),
        };
        let reach = self.reach.then(|| Unreached::new(&mut *subject, &tally)).transpose()?;
        if globals.json {
            summary::print_json(&tally, &log, reach.as_ref());
        } else {
            if self.table {
                table::print_table(&tally.rows);
            }
            reach.iter().for_each(Unreached::print);
            summary::print(&tally, &log, self.strict);
        }
        // A run that broke off with nothing found leaves no store behind.
        let store = tally.ledger.store.as_ref().filter(|_| tally.error.is_none() || !log.hits.is_empty());
        let logged = store.map_or(Ok(()), |store| store.log_run(&log));
        if let Some(error) = tally.error.take() {
            return Err(error.into());
        }
        logged?;
        Ok(self.exit(&plan, &tally))
    }

    fn plan(&self, subject: &mut dyn Subject, seed: u64, jobs: usize) -> anyhow::Result<Plan> {
        if !self.from.is_empty() {
            return mutants::plan(subject, &self.from, &self.targets.flags);
        }
        let mut plan = self.targets.plan(subject, self.corpus.is_none().then_some(seed))?;
        let is_open_ended = self.targets.targets.is_empty()
            && self.targets.flags.is_empty()
            && self.corpus.is_none()
            && config::get().targets.is_empty();
        if self.passes.map_or(is_open_ended, |choice| choice == PassChoice::All) {
            plan.add_surveyed(&passes::survey(subject, jobs)?);
        }
        Ok(plan)
    }

    fn exit(&self, plan: &Plan, tally: &Tally) -> Exit {
        let chosen = tally.rows[..plan.chosen_rows()].iter();
        let idle: Vec<_> = chosen.filter(|row| self.require_changes && row.changed == 0).collect();
        for row in &idle {
            terminal::warn(format_args!("{} changed no program of {}", row.pipeline, row.target));
        }
        let judged: u64 = tally.rows.iter().map(|row| row.agreed + row.disputed + row.failed).sum();
        if tally.ledger.met().iter().any(|sighting| sighting.fails(self.strict)) {
            Exit::Failed
        } else if judged == 0 {
            terminal::remark(
                "nothing was judged: no pass changed a program that the interpreter can run; \
                 try other targets, or --from with the pass's tests",
            );
            Exit::NothingJudged
        } else if !idle.is_empty() {
            Exit::NothingJudged
        } else {
            Exit::Success
        }
    }
}
