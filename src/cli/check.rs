//! `check` and `compare`: verdicts on users' own files.

use super::subject::{SubjectArgs, given_pipeline};
use super::verdicts::Verdicts;
use super::{Exit, Globals, files};
use crate::campaign::{self, Ledger, TestFile};
use crate::findings::Store;
use crate::oracle::Question;
use crate::subject::{Pipeline, Subject};
use anyhow::ensure;
use clap::Args;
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
    /// The original
    before: PathBuf,
    /// What was made of it
    after: PathBuf,
    /// Fail on disputed rewrites too
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    subject: SubjectArgs,
}

impl Check {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let (paths, mut subject) = (files::expand(&self.files)?, self.subject.open()?);
        let given = given_pipeline(&mut *subject, &self.flags)?;
        let open_ledger = |dir| Ledger::open(&Store::new(dir), subject.identity(), false);
        let mut ledger = self.out.as_ref().map(open_ledger).transpose()?;
        let mut verdicts = Verdicts::new(globals.json);
        for path in &paths {
            match files::open(&mut *subject, path, given.as_ref()) {
                Err(error) => verdicts.error(&error),
                // A folder of tests has many that only parse and print.
                Ok((_, pipelines)) if pipelines.is_empty() && !self.files.contains(path) => verdicts.skip(),
                Ok((_, pipelines)) if pipelines.is_empty() => {
                    verdicts.error(&anyhow::anyhow!(files::no_pass(path)));
                }
                Ok((file, pipelines)) => {
                    check_file(&mut *subject, path, &file, &pipelines, ledger.as_mut(), &mut verdicts)?
                }
            }
        }
        Ok(verdicts.finish(self.strict))
    }
}

fn check_file(
    subject: &mut dyn Subject,
    path: &Path,
    file: &TestFile,
    pipelines: &[Pipeline],
    mut ledger: Option<&mut Ledger>,
    verdicts: &mut Verdicts,
) -> anyhow::Result<()> {
    for chunk in &file.chunks {
        if chunk.expects_error() {
            verdicts.skip();
            continue;
        }
        let module = match files::parse(subject, path, chunk)? {
            Ok(module) => module,
            Err(error) => {
                verdicts.error(&error);
                continue;
            }
        };
        for pipeline in pipelines.iter().filter(|_| !module.body.ops.is_empty()) {
            for judged in campaign::check(subject, &chunk.text, &module, pipeline)? {
                let mut stored = Vec::new();
                if let (Some(ledger), Some(failure)) = (&mut ledger, &judged.failure) {
                    let entries = ledger.sift(subject, failure.clone(), None, &files::origin(path))?;
                    stored.extend(entries.iter().map(|entry| entry.latest().record.id.clone()));
                }
                verdicts.add(path, chunk.line, Some(pipeline), &judged, &stored);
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
        let mut verdicts = Verdicts::new(globals.json);
        for (old, new) in before.chunks.iter().zip(&after.chunks).filter(|(old, _)| !old.expects_error()) {
            let original = files::parse(&mut *subject, &self.before, old)??;
            let rewritten = files::parse(&mut *subject, &self.after, new)??;
            for judged in campaign::compare(&original, &rewritten, Question::default()) {
                verdicts.add(&self.before, old.line, None, &judged, &[]);
            }
        }
        Ok(verdicts.finish(self.strict))
    }
}
