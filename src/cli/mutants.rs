//! Reads the programs that `--from` mutates.

use super::subject::given_pipeline;
use super::{files, terminal};
use crate::campaign::{self, Origin, Plan, TestFile};
use crate::ir::Module;
use crate::subject::{Pipeline, Subject, SubjectError};
use anyhow::ensure;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// A module for each function of a file that the interpreter can run. A chunk that the subject
/// rejects costs only itself.
pub(super) fn seeds(
    subject: &mut dyn Subject,
    path: &Path,
    file: &TestFile,
) -> Result<Vec<Module>, SubjectError> {
    let mut seeds = Vec::new();
    for chunk in file.programs() {
        match files::parse(subject, path, chunk)? {
            Ok(module) => seeds.extend(campaign::seeds(&module)),
            Err(error) => terminal::warn(error),
        }
    }
    Ok(seeds)
}

/// A plan that mutates the programs in these files, for the given passes or for each file's own.
pub(super) fn plan(subject: &mut dyn Subject, paths: &[PathBuf], flags: &[String]) -> anyhow::Result<Plan> {
    let given = given_pipeline(subject, flags)?;
    let mut lanes: BTreeMap<Pipeline, Vec<Module>> = BTreeMap::new();
    for path in files::expand(paths)? {
        let (file, pipelines) = match files::open(subject, &path, given.as_ref()) {
            Err(error) if error.is::<SubjectError>() => {
                terminal::warn(format_args!("{error:#}"));
                continue;
            }
            opened => opened?,
        };
        let seeds = seeds(subject, &path, &file)?;
        for pipeline in pipelines {
            lanes.entry(pipeline).or_default().extend_from_slice(&seeds);
        }
    }
    let mut plan = Plan::new(subject)?;
    for (pipeline, seeds) in lanes.into_iter().filter(|(_, seeds)| !seeds.is_empty()) {
        plan.add("mutants", Origin::Mutants(seeds), pipeline);
    }
    ensure!(
        !plan.lanes.is_empty(),
        "these files have no function that the interpreter can run, or name no pass; give passes after `--`"
    );
    Ok(plan)
}
