//! `check` and `compare`: verdicts on users' own files.

use super::budget::BudgetArgs;
use super::inputs::{Given, Input, Inputs, no_pass};
use super::progress::Progress;
use super::solver::SolverArgs;
use super::store::StoreArgs;
use super::subject::SubjectArgs;
use super::verdicts::{Context, Verdicts};
use super::{Exit, Globals, annotations, files, summary, terminal};
use crate::campaign::{self, Chunk, Judged, Ledger, OldSubject, Pool, Quiet, Sighting};
use crate::config;
use crate::oracle::{Question, Verdict};
use crate::subject::{Pipeline, Subject, SubjectError};
use anyhow::ensure;
use clap::Args;
use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::PathBuf;

/// Run a pipeline on your own files, and judge each function
#[derive(Args)]
pub(super) struct Check {
    /// Files, folders of .mlir files, or - for standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Reduce each failure, and store it as a finding in this folder
    #[arg(long, visible_alias = "out", value_name = "DIR")]
    dir: Option<PathBuf>,
    /// Do not fail on what the store has as known or disputed [default store: crashes]
    #[arg(long)]
    accept_known: bool,
    /// Fail only on what this older binary gets right, and list what it alone gets wrong
    #[arg(long, value_name = "PATH", conflicts_with = "builtin")]
    baseline: Option<PathBuf>,
    /// Also print each failure as an annotation for GitHub Actions
    #[arg(long, conflicts_with = "json")]
    github: bool,
    /// How many threads to use, each with a process of the subject [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    #[command(flatten)]
    strictness: Strictness,
    #[command(flatten)]
    budget: BudgetArgs,
    /// What one would give mlir-opt [default: the passes of the file's RUN lines or reproducer]
    #[arg(last = true, value_name = "PASS FLAGS")]
    flags: Vec<String>,
    #[command(flatten)]
    subject: SubjectArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

/// Judge two files, function by function
#[derive(Args)]
pub(super) struct Compare {
    /// The original
    before: PathBuf,
    /// What was made of it
    after: PathBuf,
    #[command(flatten)]
    strictness: Strictness,
    #[command(flatten)]
    budget: BudgetArgs,
    #[command(flatten)]
    subject: SubjectArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

/// Which verdicts fail a run, apart from the failures.
#[derive(Args)]
struct Strictness {
    /// Fail on disputed rewrites too
    #[arg(long)]
    strict: bool,
    /// Fail if any function could not be judged
    #[arg(long)]
    fail_on_inconclusive: bool,
}

impl Strictness {
    fn also_failing(&self) -> Vec<Verdict> {
        let disputed = self.strict.then_some(Verdict::Disputed);
        disputed.into_iter().chain(self.fail_on_inconclusive.then_some(Verdict::Inconclusive)).collect()
    }
}

/// A piece of the run. Its output comes in the order of these, however many threads there are.
enum Task<'a> {
    Judge(&'a Input, &'a Chunk),
    /// A file or a chunk that has nothing to judge.
    PassOver,
    Error(anyhow::Error),
    Warning(&'a str),
}

/// Each function's verdict under each pipeline, and the baseline's, or why the subject rejects the chunk.
type ChunkVerdicts = anyhow::Result<Vec<(Pipeline, Judged, Option<Verdict>)>>;

impl Check {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        self.budget.install();
        self.solver.install();
        let (paths, mut subject) = (files::expand(&self.files)?, self.subject.open()?);
        let given = Given::resolve(&mut *subject, &self.flags)?;
        let ledger = self.ledger(&*subject)?;
        ledger.damaged.iter().for_each(terminal::warn);
        let mut pool = Pool::new(&*subject, config::get().limits.jobs(self.jobs))?;

        let mut opened = Vec::new();
        let open = |subject: &mut dyn Subject, path: &PathBuf| Inputs::of(subject, path, &given);
        pool.map_in_order(&paths, open, |_, inputs| {
            opened.push(inputs?);
            anyhow::Ok(())
        })?;
        let tasks: Vec<Task<'_>> =
            paths.iter().zip(&opened).flat_map(|(path, found)| self.tasks(path, found)).collect();

        let mut verdicts = Verdicts::new(globals.json);
        let progress = Progress::new(tasks.iter().filter(|task| matches!(task, Task::Judge(..))).count())?;
        let judge = |subject: &mut dyn Subject, task: &Task<'_>| match *task {
            Task::Judge(input, chunk) => progress
                .judging(&input.path, chunk.line, || judge_chunk(subject, ledger.old.as_ref(), input, chunk)),
            _ => Ok(Ok(Vec::new())),
        };
        pool.map_in_order(&tasks, judge, |task, judged| {
            match (task, judged?) {
                (Task::Judge(input, chunk), Ok(judged)) => {
                    let mut is_marked = false;
                    for (pipeline, judged, baseline) in judged {
                        let stored = store(&mut *subject, &ledger, input, &judged, baseline)?;
                        // A crash counts against each function of its chunk, and is stored for the first.
                        if judged.failure.is_some() {
                            is_marked = !stored.is_empty() && stored.iter().all(Sighting::is_silenced);
                        }
                        let is_known = self.accept_known && is_marked;
                        let findings = stored.iter().map(|it| it.latest().record.id.clone()).collect();
                        let context = Context { pipeline: Some(&pipeline), findings, baseline, is_known };
                        progress.aside(|| {
                            if self.github && context.counts(&judged, &self.strictness.also_failing()) {
                                annotations::print(&input.path, chunk, &pipeline, &judged);
                            }
                            verdicts.add(&input.path, chunk.line, &judged, &context)
                        });
                    }
                }
                (Task::Judge(..), Err(error)) => progress.aside(|| verdicts.error(&error)),
                (Task::Error(error), _) => progress.aside(|| verdicts.error(error)),
                (Task::Warning(warning), _) => progress.aside(|| terminal::warn(warning)),
                (Task::PassOver, _) => verdicts.skip(),
            }
            anyhow::Ok(())
        })?;
        drop(progress);
        summary::leftover_notices(&ledger).iter().for_each(terminal::warn);
        Ok(verdicts.finish(&self.strictness.also_failing()))
    }

    /// It has a store only if one is named or needed.
    fn ledger(&self, subject: &dyn Subject) -> anyhow::Result<Ledger> {
        let store = StoreArgs { dir: self.dir.clone() }.store();
        let mut ledger = match self.dir.is_some() || self.accept_known {
            true => {
                Ledger::open(&store, subject.identity(), Quiet::new(config::get().findings.ignore_upstream))?
            }
            false => Ledger::default(),
        };
        ledger.old = self.baseline.as_deref().map(|path| self.subject.open_baseline(path)).transpose()?;
        Ok(ledger)
    }

    fn tasks<'a>(&self, path: &PathBuf, found: &'a Inputs) -> Vec<Task<'a>> {
        let mut tasks: Vec<Task<'_>> = found.warnings.iter().map(|warning| Task::Warning(warning)).collect();
        tasks.extend(found.errors.iter().map(|error| Task::Error(anyhow::anyhow!("{error:#}"))));
        if found.names_no_pass() {
            // A folder of tests has many that only parse and print.
            tasks.push(if self.files.contains(path) { Task::Error(no_pass(path)) } else { Task::PassOver });
        }
        for input in &found.inputs {
            let task = |chunk: &'a Chunk| {
                if chunk.expects_error() { Task::PassOver } else { Task::Judge(input, chunk) }
            };
            tasks.extend(input.chunks.iter().map(task));
        }
        tasks
    }
}

fn judge_chunk(
    subject: &mut dyn Subject,
    old: Option<&OldSubject>,
    input: &Input,
    chunk: &Chunk,
) -> Result<ChunkVerdicts, SubjectError> {
    let module = match files::parse(subject, &input.path, chunk)? {
        Ok(module) => module,
        Err(rejection) => return Ok(Err(rejection)),
    };
    let mut verdicts = Vec::new();
    for pipeline in input.pipelines.iter().filter(|_| !module.body.ops.is_empty()) {
        let judged = campaign::check(subject, &chunk.text, &module, pipeline)?;
        let earlier = old.map_or(Ok(Vec::new()), |old| old.check(&chunk.text, pipeline))?;
        let earlier =
            BTreeMap::from_iter(earlier.iter().map(|judged| (judged.path(), judged.judgement.verdict)));
        for judged in judged {
            let baseline = old.map(|_| earlier.get(&judged.path()).copied().unwrap_or(Verdict::Inconclusive));
            verdicts.push((pipeline.clone(), judged, baseline));
        }
    }
    Ok(Ok(verdicts))
}

/// Reduces and stores a function's failure, if there is a store and the baseline does not fail too.
fn store(
    subject: &mut dyn Subject,
    ledger: &Ledger,
    input: &Input,
    judged: &Judged,
    baseline: Option<Verdict>,
) -> anyhow::Result<Vec<Sighting>> {
    match &judged.failure {
        Some(failure) if ledger.store.is_some() && !baseline.is_some_and(Verdict::is_failure) => {
            Ok(ledger.process(subject, failure.clone(), None, &files::origin(&input.path))?)
        }
        _ => Ok(Vec::new()),
    }
}

impl Compare {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        self.budget.install();
        self.solver.install();
        let (before, after) = (files::read(&self.before)?, files::read(&self.after)?);
        let (count, other) = (before.chunks.len(), after.chunks.len());
        ensure!(
            count == other,
            "{} has {count} parts between `// -----` lines, and {} has {other}",
            self.before.display(),
            self.after.display()
        );
        let mut subject = self.subject.open_for_reading()?;
        let mut verdicts = Verdicts::new(globals.json);
        let pairs =
            Vec::from_iter(before.chunks.iter().zip(&after.chunks).filter(|(old, _)| !old.expects_error()));
        let progress = Progress::new(pairs.len())?;
        for (old, new) in pairs {
            let original = files::parse(&mut *subject, &self.before, old)??;
            let rewritten = files::parse(&mut *subject, &self.after, new)??;
            let compare = || campaign::compare(&original, &rewritten, Question::default());
            for judged in progress.judging(&self.before, old.line, compare) {
                progress.aside(|| verdicts.add(&self.before, old.line, &judged, &Context::default()));
            }
        }
        drop(progress);
        Ok(verdicts.finish(&self.strictness.also_failing()))
    }
}
