//! The inputs that made the subject do something new, kept as libFuzzer keeps them: a file of bytes each.

use super::round::{self, Ticket};
use super::{Error, Plan};
use crate::subject::{Feedback, Subject, take_feedback};
use fastrand::Rng;
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// What the subject has been seen to do.
#[derive(Default)]
pub(crate) struct Reach {
    pub blocks: FxHashSet<u32>,
    pub applied: BTreeSet<String>,
    pub tried: BTreeSet<String>,
}

impl Reach {
    /// Gives whether anything in it is new.
    pub fn add(&mut self, feedback: Feedback) -> bool {
        let known = self.blocks.len() + self.applied.len();
        self.blocks.extend(feedback.blocks);
        self.applied.extend(feedback.patterns);
        self.tried.extend(feedback.tried);
        self.blocks.len() + self.applied.len() > known
    }
}

pub(crate) struct Corpus {
    /// A folder for each lane.
    folders: Vec<PathBuf>,
    /// For each lane, the inputs that reached something new in this run.
    entries: Vec<Vec<Vec<u8>>>,
    /// The stored inputs that this run has yet to try, with their lanes.
    unplayed: Vec<(usize, Vec<u8>)>,
}

/// The files of a folder with their bytes, smallest first.
fn read_folder(folder: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>, Error> {
    let files = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file());
    let read = |path: PathBuf| {
        std::fs::read(&path).map_err(|cause| Error::Io(path.clone(), cause)).map(|bytes| (path, bytes))
    };
    let mut inputs: Vec<_> = files.map(|entry| read(entry.into_path())).collect::<Result<_, _>>()?;
    inputs.sort_by_key(|(_, bytes)| bytes.len());
    Ok(inputs)
}

impl Corpus {
    pub fn open(dir: &Path, plan: &Plan) -> Result<Corpus, Error> {
        let folders: Vec<PathBuf> = plan.lanes.iter().map(|lane| dir.join(&lane.name)).collect();
        let mut unplayed = Vec::new();
        for (lane, folder) in folders.iter().enumerate() {
            unplayed.extend(read_folder(folder)?.into_iter().rev().map(|(_, bytes)| (lane, bytes)));
        }
        Ok(Corpus { folders, entries: vec![Vec::new(); plan.lanes.len()], unplayed })
    }

    /// Turns a ticket of random bytes into a stored input, a mutant of a kept one, or leaves it be.
    pub(super) fn steer(&mut self, ticket: &mut Ticket) {
        if let Some((lane, bytes)) = self.unplayed.pop() {
            (ticket.lane, ticket.bytes) = (lane, bytes);
            return;
        }
        let mut rng = Rng::with_seed(ticket.index);
        let Some(parent) = rng.choice(&self.entries[ticket.lane]).filter(|_| rng.bool()) else { return };
        ticket.bytes = mutate(parent, &mut rng);
    }

    pub(super) fn keep(&mut self, ticket: Ticket) -> Result<(), Error> {
        let folder = &self.folders[ticket.lane];
        let path = folder.join(sha1_smol::Sha1::from(&ticket.bytes).digest().to_string());
        let written = std::fs::create_dir_all(folder).and_then(|()| std::fs::write(&path, &ticket.bytes));
        written.map_err(|cause| Error::Io(path, cause))?;
        self.entries[ticket.lane].push(ticket.bytes);
        Ok(())
    }
}

/// Overwrites, inserts or drops a few bytes in up to four places.
fn mutate(parent: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut mutant = parent.to_vec();
    for _ in 0..rng.usize(1..=4) {
        // A program seldom takes more than its first few hundred bytes.
        let (at, inserted) = (rng.usize(..=mutant.len().min(256)), rng.usize(1..=3));
        let removed = [inserted, inserted, 0, 2 * inserted][rng.usize(..4)];
        mutant.splice(at..(at + removed).min(mutant.len()), (0..inserted).map(|_| rng.u8(..)));
    }
    mutant
}

/// Deletes each input of a lane that reaches nothing that the smaller ones do not. Gives how many were
/// kept and how many were deleted. The subject must be a fresh connection with coverage.
pub(crate) fn prune(
    subject: &mut dyn Subject,
    plan: &Plan,
    lane: usize,
    dir: &Path,
) -> Result<(usize, usize), Error> {
    let (mut reach, mut rows, mut useless) = (Reach::default(), plan.rows(), Vec::new());
    let inputs = read_folder(&dir.join(&plan.lanes[lane].name))?;
    let total = inputs.len();
    for (path, bytes) in inputs {
        round::run(subject, plan, &[Ticket { index: 0, lane, bytes }.draft(plan)], &mut rows)?;
        if !reach.add(take_feedback(subject)) {
            useless.push(path);
        }
    }
    // A subject that reports nothing cannot tell which inputs matter.
    if reach.blocks.is_empty() && reach.applied.is_empty() {
        return Ok((total, 0));
    }
    for path in &useless {
        std::fs::remove_file(path).map_err(|cause| Error::Io(path.clone(), cause))?;
    }
    Ok((total - useless.len(), useless.len()))
}
