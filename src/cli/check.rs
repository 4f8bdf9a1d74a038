//! `check` and `compare`: verdicts on users' own files.

use super::show::{field, print_witness};
use super::subject::SubjectArgs;
use super::terminal::{self, inert, paint_verdict, say};
use super::{Exit, Globals, files};
use crate::campaign::{self, Judged, Ledger, Origin, Plan, TestFile};
use crate::findings::Store;
use crate::ir::Module;
use crate::oracle::{Question, Verdict};
use crate::subject::{Pipeline, Subject, SubjectError};
use anyhow::{bail, ensure};
use clap::Args;
use serde_json::json;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Run a pipeline on your own files, and judge each function
#[derive(Args)]
pub(super) struct Check {
    /// Files, folders of .mlir files, or - for standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Reduce each failure, and store it as a finding in this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Fail on disputed rewrites too
    #[arg(long)]
    strict: bool,
    /// What one would give mlir-opt [default: the passes of the file's RUN lines or reproducer]
    #[arg(last = true, value_name = "PASS FLAGS")]
    flags: Vec<String>,
    #[command(flatten)]
    subject: SubjectArgs,
}

/// Judge two files, function by function
#[derive(Args)]
pub(super) struct Compare {
    before: PathBuf,
    after: PathBuf,
    /// Fail on disputed rewrites too
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    subject: SubjectArgs,
}

/// Prints verdicts as they come, and sums them up.
#[derive(Default)]
struct Report {
    as_json: bool,
    counts: BTreeMap<Verdict, usize>,
    errors: usize,
    skipped: usize,
}

impl Report {
    fn add(
        &mut self,
        path: &Path,
        line: usize,
        pipeline: Option<&Pipeline>,
        judged: &Judged,
        stored: &[String],
    ) {
        let Judged { function, judgement, witness, failure } = judged;
        *self.counts.entry(judgement.verdict).or_default() += 1;
        let pass = failure.as_ref().map(|failure| &failure.pipeline);
        if self.as_json {
            return terminal::json(&json!({
                "file": path.display().to_string(),
                "line": line,
                "function": function,
                "pipeline": pipeline,
                "verdict": judgement.verdict,
                "reason": judgement.reason,
                "reading": judgement.reading,
                "pass": pass,
                "witness": witness,
                "findings": stored,
            }));
        }
        let function = function.as_ref().map_or(String::new(), |name| format!(" @{name}"));
        let reason = judgement.reading.map(|reading| reading.to_string()).or(judgement.reason.clone());
        let reason = reason
            .as_deref()
            .and_then(|reason| reason.lines().next())
            .map_or(String::new(), |reason| format!(": {reason}"));
        say!(
            "{:<13} {}",
            paint_verdict(judgement.verdict),
            inert(format_args!("{}:{line}{function}{reason}", path.display()))
        );
        pass.into_iter().for_each(|pass| field("pass", pass.flag()));
        witness.iter().for_each(print_witness);
        stored.iter().for_each(|id| field("stored as", id));
    }

    /// A bad file costs only itself.
    fn error(&mut self, error: &anyhow::Error) {
        terminal::error(format_args!("{error:#}"));
        self.errors += 1;
    }

    fn finish(self, strict: bool) -> Exit {
        let counts = self.counts.iter().map(|(verdict, count)| format!("{count} {verdict}"));
        let others = [(self.skipped, "passed over"), (self.errors, "could not be read or run")];
        let parts: Vec<String> = counts
            .chain(others.iter().filter(|other| other.0 > 0).map(|(count, what)| format!("{count} {what}")))
            .collect();
        terminal::remark(if parts.is_empty() {
            "there is no function to judge".into()
        } else {
            parts.join(", ")
        });
        let has = |test: &dyn Fn(Verdict) -> bool| self.counts.keys().any(|&verdict| test(verdict));
        if has(&|verdict| verdict.is_failure() || (strict && verdict == Verdict::Disputed)) {
            Exit::Failed
        } else if self.errors > 0 {
            Exit::CouldNotRun
        } else if has(&|verdict| matches!(verdict, Verdict::Agrees | Verdict::Unchanged | Verdict::Disputed))
        {
            Exit::Success
        } else {
            Exit::NothingJudged
        }
    }
}

impl Check {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let (paths, mut subject) = (files::expand(&self.files)?, self.subject.open()?);
        let given = (!self.flags.is_empty()).then(|| subject.resolve(&self.flags)).transpose()?;
        let mut ledger = self
            .out
            .as_ref()
            .map(|dir| Ledger::open(&Store::new(dir), subject.identity(), false))
            .transpose()?;
        let mut report = Report { as_json: globals.json, ..Report::default() };
        for path in &paths {
            match files::open(&mut *subject, path, given.as_ref()) {
                Err(error) => report.error(&error),
                // A folder of tests has many that only parse and print.
                Ok((_, pipelines)) if pipelines.is_empty() && !self.files.contains(path) => {
                    report.skipped += 1
                }
                Ok((_, pipelines)) if pipelines.is_empty() => {
                    report.error(&anyhow::anyhow!(files::no_pass(path)));
                }
                Ok((file, pipelines)) => {
                    check_file(&mut *subject, path, &file, &pipelines, ledger.as_mut(), &mut report)?
                }
            }
        }
        Ok(report.finish(self.strict))
    }
}

fn check_file(
    subject: &mut dyn Subject,
    path: &Path,
    file: &TestFile,
    pipelines: &[Pipeline],
    mut ledger: Option<&mut Ledger>,
    report: &mut Report,
) -> anyhow::Result<()> {
    for chunk in &file.chunks {
        if chunk.expects_error() {
            report.skipped += 1;
            continue;
        }
        let module = match files::parse(subject, path, chunk)? {
            Ok(module) => module,
            Err(error) => {
                report.error(&error);
                continue;
            }
        };
        for pipeline in pipelines.iter().filter(|_| !module.body.ops.is_empty()) {
            for judged in campaign::check(subject, &chunk.text, &module, pipeline)? {
                let mut stored = Vec::new();
                if let (Some(ledger), Some(failure)) = (&mut ledger, &judged.failure) {
                    let origin = files::origin(path);
                    stored.extend(
                        ledger
                            .sift(subject, failure.clone(), None, &origin)?
                            .iter()
                            .map(|entry| entry.latest().record.id.clone()),
                    );
                }
                report.add(path, chunk.line, Some(pipeline), &judged, &stored);
            }
        }
    }
    Ok(())
}

impl Compare {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let (before, after) = (files::read(&self.before)?, files::read(&self.after)?);
        let (count, other) = (before.chunks.len(), after.chunks.len());
        ensure!(
            count == other,
            "{} has {count} parts between `// -----` lines, and {} has {other}",
            self.before.display(),
            self.after.display()
        );
        let mut subject = self.subject.open_for_reading()?;
        let mut report = Report { as_json: globals.json, ..Report::default() };
        for (old, new) in before.chunks.iter().zip(&after.chunks).filter(|(old, _)| !old.expects_error()) {
            let original = files::parse(&mut *subject, &self.before, old)??;
            let rewritten = files::parse(&mut *subject, &self.after, new)??;
            campaign::compare(&original, &rewritten, Question::default())
                .iter()
                .for_each(|judged| report.add(&self.before, old.line, None, judged, &[]));
        }
        Ok(report.finish(self.strict))
    }
}

/// A plan that mutates the programs in these files, for the given passes or for each file's own.
pub(super) fn mutation_plan(
    subject: &mut dyn Subject,
    paths: &[PathBuf],
    flags: &[String],
) -> anyhow::Result<Plan> {
    let given = (!flags.is_empty()).then(|| subject.resolve(flags)).transpose()?;
    let mut seeds: BTreeMap<Pipeline, Vec<Module>> = BTreeMap::new();
    for path in files::expand(paths)? {
        let (file, pipelines) = match files::open(subject, &path, given.as_ref()) {
            Err(error) if error.is::<SubjectError>() => {
                terminal::warn(format_args!("{error:#}"));
                continue;
            }
            opened => opened?,
        };
        for chunk in file.chunks.iter().filter(|chunk| !chunk.expects_error()) {
            match files::parse(subject, &path, chunk)? {
                Ok(module) => pipelines.iter().for_each(|pipeline| {
                    seeds.entry(pipeline.clone()).or_default().extend(campaign::seeds(&module))
                }),
                Err(error) => terminal::warn(error),
            }
        }
    }
    let mut plan = Plan::new(subject)?;
    for (pipeline, seeds) in seeds.into_iter().filter(|(_, seeds)| !seeds.is_empty()) {
        plan.add("mutants", Origin::Mutants(seeds), pipeline);
    }
    if plan.lanes.is_empty() {
        bail!(
            "these files have no function that the interpreter can run, or name no pass; give passes after `--`"
        );
    }
    Ok(plan)
}
