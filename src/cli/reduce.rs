//! `reduce`: makes findings of one failing file, or of an artifact of libFuzzer.

use super::finding::print_finding;
use super::inputs::{Given, Inputs, no_pass};
use super::store::StoreArgs;
use super::subject::SubjectArgs;
use super::targets::{TargetArgs, target_parser};
use super::terminal::{self, inert, say};
use super::{Exit, Globals, files, summary};
use crate::campaign::{self, Ledger, Quiet, Sighting, Single, Target};
use crate::oracle::Verdict;
use crate::subject::Subject;
use anyhow::{Context, ensure};
use clap::Args;
use serde_json::json;
use std::path::{Path, PathBuf};

/// Reduce a failing file or a libFuzzer artifact, and store the finding
#[derive(Args)]
pub(super) struct Reduce {
    /// MLIR text, or with --target the bytes that libFuzzer saved
    file: PathBuf,
    /// The target that the artifact is from [default: the name of its folder, if that is a target]
    #[arg(long, value_parser = target_parser())]
    target: Option<&'static Target>,
    #[command(flatten)]
    store: StoreArgs,
    /// What one would give mlir-opt [default: the file's own passes, or the target's]
    #[arg(last = true, value_name = "PASS FLAGS")]
    flags: Vec<String>,
    #[command(flatten)]
    subject: SubjectArgs,
}

/// libFuzzer saves an artifact without an extension, in a folder that is named after its target.
fn artifact_target(file: &Path) -> Option<&'static Target> {
    let folder = file.parent().filter(|_| file.extension().is_none())?;
    Target::named(folder.file_name()?.to_str()?)
}

impl Reduce {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let mut subject = self.subject.open()?;
        let mut ledger = Ledger::open(&self.store.store(), subject.identity(), Quiet::Marked)?;
        ledger.damaged.iter().for_each(terminal::warn);
        let store = ledger.store.clone().context("there is no store")?;
        let sightings = match self.target.or_else(|| artifact_target(&self.file)) {
            Some(target) => {
                let bytes = std::fs::read(&self.file)
                    .with_context(|| format!("cannot read {}", self.file.display()))?;
                let plan = TargetArgs { targets: vec![target.name.into()], flags: self.flags }
                    .plan(&mut *subject, None)?;
                let mut single = Single::new(subject, plan, ledger);
                let (sightings, _) = single.run(&bytes, true)?;
                ledger = single.ledger;
                sightings
            }
            None => self.reduce_text(&mut *subject, &ledger)?,
        };
        for finding in sightings.iter().map(Sighting::latest) {
            let (path, is_stored) = (store.folder(finding).display().to_string(), store.holds(finding));
            if globals.json {
                terminal::json(
                    &json!({"id": finding.record.id, "verdict": finding.record.verdict, "ops": finding.record.ops, "path": path, "stored": is_stored}),
                );
            } else {
                print_finding(finding, None);
                let place =
                    if is_stored { "stored in" } else { "not stored, since another of its kind is in" };
                say!("\n{place} {}\n", inert(path));
            }
        }
        let notices = summary::leftover_notices(&ledger);
        notices.iter().for_each(terminal::remark);
        if sightings.is_empty() && notices.is_empty() {
            terminal::remark("nothing fails, so there is nothing to reduce");
        }
        Ok(if sightings.iter().any(|sighting| sighting.latest().record.verdict.is_failure()) {
            Exit::Failed
        } else {
            Exit::Success
        })
    }

    fn reduce_text(&self, subject: &mut dyn Subject, ledger: &Ledger) -> anyhow::Result<Vec<Sighting>> {
        let given = Given::resolve(subject, &self.flags)?;
        let mut found = Inputs::of(subject, &self.file, &given)?;
        found.warnings.iter().for_each(terminal::warn);
        ensure!(!found.names_no_pass(), no_pass(&self.file));
        found.errors.drain(..).next().map_or(Ok(()), Err)?;
        let mut sightings = Vec::new();
        for (input, chunk) in
            found.inputs.iter().flat_map(|input| input.programs().map(move |chunk| (input, chunk)))
        {
            let module = files::parse(subject, &input.path, chunk)??;
            for pipeline in &input.pipelines {
                let verdicts = campaign::check(subject, &chunk.text, &module, pipeline)?;
                let unjudged =
                    verdicts.iter().filter(|judged| judged.judgement.verdict == Verdict::Inconclusive);
                for reason in unjudged.filter_map(|judged| judged.judgement.reason.as_ref()) {
                    terminal::warn(format_args!("inconclusive: {reason}"));
                }
                for failure in verdicts.into_iter().filter_map(|judged| judged.failure) {
                    sightings.extend(ledger.process(subject, failure, None, &files::origin(&self.file))?);
                }
            }
        }
        Ok(sightings)
    }
}
