//! Reads the programs that `--from` mutates.

use super::inputs::{Given, Inputs};
use super::{files, terminal};
use crate::campaign::{self, Chunk, Origin, Plan};
use crate::ir::Module;
use crate::subject::{Pipeline, Subject, SubjectError};
use anyhow::ensure;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// A module for each function of a file that the interpreter can run. A chunk that the subject
/// rejects costs only itself.
pub(super) fn seeds<'a>(
    subject: &mut dyn Subject,
    path: &Path,
    programs: impl Iterator<Item = &'a Chunk>,
) -> Result<Vec<Module>, SubjectError> {
    let mut seeds = Vec::new();
    for chunk in programs {
        match files::parse(subject, path, chunk)? {
            Ok(module) => seeds.extend(campaign::seeds(&module)),
            Err(error) => terminal::warn(error),
        }
    }
    Ok(seeds)
}

/// A plan that mutates the programs in these files, for the given passes or for each file's own.
pub(super) fn plan(subject: &mut dyn Subject, paths: &[PathBuf], flags: &[String]) -> anyhow::Result<Plan> {
    let given = Given::resolve(subject, flags)?;
    let mut plan = Plan::new(subject)?;
    add_lanes(&mut plan, subject, "mutants", paths, &given)?;
    Ok(plan)
}

/// Adds a lane for each pipeline, with the programs of the files that go through it. Unless pipelines are
/// `given`, a file goes through its own.
pub(super) fn add_lanes(
    plan: &mut Plan,
    subject: &mut dyn Subject,
    name: &str,
    paths: &[PathBuf],
    given: &Given,
) -> anyhow::Result<()> {
    let mut lanes: BTreeMap<Pipeline, Vec<Module>> = BTreeMap::new();
    for path in files::expand(paths)? {
        ensure!(
            path.exists() || path == Path::new("-"),
            "cannot read {}: there is no such file",
            path.display()
        );
        let found = Inputs::of(subject, &path, given)?;
        found.errors.iter().for_each(|error| terminal::warn(format_args!("{error:#}")));
        found.warnings.iter().for_each(terminal::warn);
        for input in found.inputs {
            let seeds = seeds(subject, &input.path, input.programs())?;
            for pipeline in input.pipelines {
                lanes.entry(pipeline).or_default().extend_from_slice(&seeds);
            }
        }
    }
    lanes.retain(|_, seeds| !seeds.is_empty());
    ensure!(
        !lanes.is_empty(),
        "these files have no function that the interpreter can run, or name no pass; give passes after `--`"
    );
    for (pipeline, seeds) in lanes {
        plan.add(name, Origin::Mutants(seeds), pipeline);
    }
    Ok(())
}
