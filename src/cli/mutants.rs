//! Reads the programs that `--from` mutates.

use super::inputs::{Given, Input, Inputs};
use super::{files, terminal};
use crate::campaign::{self, Chunk, Origin, Plan, Pool};
use crate::config;
use crate::generate::Seed;
use crate::ir::Module;
use crate::subject::{Pipeline, Subject, SubjectError};
use anyhow::{bail, ensure};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The programs of a file. A chunk that the subject rejects costs only itself.
pub(super) fn programs<'a>(
    subject: &mut dyn Subject,
    path: &Path,
    chunks: impl Iterator<Item = &'a Chunk>,
) -> Result<Vec<Module>, SubjectError> {
    let mut programs = Vec::new();
    for chunk in chunks {
        match files::parse(subject, path, chunk)? {
            Ok(module) => programs.push(module),
            Err(error) => terminal::warn(error),
        }
    }
    Ok(programs)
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
    let paths = files::expand(paths)?;
    if let Some(path) = paths.iter().find(|path| !path.exists() && *path != Path::new("-")) {
        bail!("cannot read {}: there is no such file", path.display());
    }
    let (mut lanes, mut library) = (BTreeMap::<Pipeline, Vec<Seed>>::new(), plan.library_of_generated());
    let read = |subject: &mut dyn Subject, path: &PathBuf| {
        let found = Inputs::of(subject, path, given)?;
        found.errors.iter().for_each(|error| terminal::warn(format_args!("{error:#}")));
        found.warnings.iter().for_each(terminal::warn);
        let read = |input: Input| Ok((programs(subject, &input.path, input.programs())?, input.pipelines));
        found.inputs.into_iter().map(read).collect::<Result<Vec<_>, SubjectError>>()
    };
    Pool::new(subject, config::get().limits.jobs(None))?.map_in_order(&paths, read, |_, inputs| {
        for (programs, pipelines) in inputs? {
            programs.iter().for_each(|program| library.learn(program));
            let seeds = Vec::from_iter(programs.iter().flat_map(campaign::seeds));
            pipelines
                .into_iter()
                .for_each(|pipeline| lanes.entry(pipeline).or_default().extend_from_slice(&seeds));
        }
        anyhow::Ok(())
    })?;
    lanes.retain(|_, seeds| !seeds.is_empty());
    ensure!(!lanes.is_empty(), "these files have no program, or name no pass; give passes after `--`");
    let library = Arc::new(library);
    for (pipeline, seeds) in lanes {
        plan.add(name, Origin::Mutants(seeds, library.clone()), pipeline);
    }
    Ok(())
}
