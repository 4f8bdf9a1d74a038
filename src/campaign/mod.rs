//! Whole jobs: the targets, the fuzzing loop of both front ends, and the checking of users' files.

mod bench;
mod check;
mod compare;
mod corpus;
mod hunt;
mod kinds;
mod ledger;
mod lit;
mod native;
mod old_subject;
mod parallel;
mod plan;
mod replay;
mod round;
mod seeds;
mod single;
mod solving;
mod stages;
mod steering;
mod survey;
mod targets;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use bench::{Bench, Cost, blamed_pattern};
pub(crate) use check::check;
pub(crate) use compare::{Judged, compare, runnable_functions};
pub(crate) use corpus::{Corpus, prune};
pub(crate) use hunt::{Limits, Observer, Tally, hunt};
pub(crate) use ledger::{Ledger, Quiet, Sighting};
pub(crate) use lit::{Chunk, Environment, Run, SPLIT_MARKER, TestFile, split_marker};
pub(crate) use native::{Audit, Discrepancy, audit};
pub(crate) use old_subject::OldSubject;
pub(crate) use parallel::Pool;
pub(crate) use plan::{Origin, Plan, random_bytes};
pub(crate) use replay::{Replayed, replay};
pub(crate) use seeds::seeds;
pub(crate) use single::Single;
pub(crate) use survey::{Standing, Survey};
pub(crate) use targets::{TARGETS, Target};

use crate::findings::StoreError;
use crate::subject::SubjectError;
use std::path::PathBuf;

/// Why a job cannot go on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Subject(#[from] SubjectError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("cannot use {}", .0.display())]
    Io(PathBuf, #[source] std::io::Error),
    #[error("cannot start a thread")]
    Thread(#[source] std::io::Error),
    #[error("mlir-refute itself has panicked, which is a bug in it")]
    Panicked,
}
