//! Tries pipelines on a few programs, to see which kinds of program they act on.
//!
//! Any pass that applies patterns also folds, and so changes nearly every program. What tells is whether it
//! does more than that.

use super::round::Judge;
use crate::generate::Case;
use crate::interp::{Kind, hash};
use crate::ir::Module;
use crate::oracle::Verdict;
use crate::subject::{Job, Outcome, Pipeline, Source, Subject, SubjectError};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

/// A program of a trial.
pub(super) struct Specimen {
    pub case: Case,
    pub text: String,
    /// Whether folding changes it.
    folds: bool,
    /// The names of its ops, and of those that folding makes.
    names: FxHashSet<u64>,
}

/// Constants are left out, since any fold may make one.
fn names(module: &Module) -> FxHashSet<u64> {
    let mut names = FxHashSet::default();
    module.body.walk(&mut |op| names.extend((!op.is(Kind::CONSTANT)).then(|| hash(op.name()))));
    names
}

impl Specimen {
    /// Whether a changed version shows more than folding. Drivers differ in which ops they fold.
    fn is_rewritten_to(&self, after: &Module) -> bool {
        !self.folds || !names(after).is_subset(&self.names)
    }
}

/// Leaves out the programs that the subject rejects or folds wrongly, since every pass would fail on those.
pub(super) fn specimens(
    subject: &mut dyn Subject,
    cases: Vec<Case>,
    folding: Option<&Pipeline>,
) -> Result<Vec<Specimen>, SubjectError> {
    let specimen = |case: Case| Specimen {
        text: case.module.to_string(),
        names: names(&case.module),
        folds: false,
        case,
    };
    let specimens: Vec<Specimen> = cases.into_iter().map(specimen).collect();
    let Some(folding) = folding else { return Ok(specimens) };
    let outcomes = rewrite(subject, &specimens, std::slice::from_ref(folding))?.concat();
    let sound = specimens.into_iter().zip(outcomes).filter_map(|(mut specimen, outcome)| {
        let verdict = Judge::new(&specimen.case).assess(folding, &outcome).verdict;
        match &outcome {
            Outcome::Changed(module) if verdict < Verdict::Disputed => {
                specimen.folds = true;
                specimen.names.extend(names(module));
            }
            Outcome::Unchanged => {}
            _ => return None,
        }
        Some(specimen)
    });
    Ok(sound.collect())
}

/// For each specimen, the outcome of each pipeline.
pub(super) fn rewrite(
    subject: &mut dyn Subject,
    specimens: &[Specimen],
    pipelines: &[Pipeline],
) -> Result<Vec<Vec<Outcome>>, SubjectError> {
    let jobs = specimens.iter().map(|specimen| Job { source: Source::Text(&specimen.text), pipelines });
    subject.rewrite(&Vec::from_iter(jobs))
}

/// What one pipeline did to the programs of a trial.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Activity {
    pub programs: u32,
    pub declined: u32,
    pub changed: u32,
    /// Changed by more than folding.
    pub rewritten: u32,
    /// Changed, and given a verdict.
    pub judged: u32,
    /// A crash, invalid IR or a timeout.
    pub broken: u32,
}

impl Activity {
    /// `judge` gives the verdict on a changed program.
    pub(super) fn note(&mut self, specimen: &Specimen, outcome: &Outcome, judge: impl FnOnce() -> Verdict) {
        self.programs += 1;
        match outcome {
            Outcome::Unchanged | Outcome::Rejected(_) => {}
            Outcome::Declined(_) => self.declined += 1,
            Outcome::Unreadable(_) => self.changed += 1,
            Outcome::InvalidIr { .. } | Outcome::Crash(_) | Outcome::Timeout => self.broken += 1,
            Outcome::Changed(after) => {
                self.changed += 1;
                self.rewritten += u32::from(specimen.is_rewritten_to(after));
                self.judged += u32::from(judge() != Verdict::Inconclusive);
            }
        }
    }

    /// The counts of both together.
    pub(super) fn and(self, other: Activity) -> Activity {
        Activity {
            programs: self.programs + other.programs,
            declined: self.declined + other.declined,
            changed: self.changed + other.changed,
            rewritten: self.rewritten + other.rewritten,
            judged: self.judged + other.judged,
            broken: self.broken + other.broken,
        }
    }
}

/// The dialects that a pipeline mentions and these programs use, such as `vector` for `test-vector-linearize`.
pub(super) fn shares_a_dialect(pipeline: &Pipeline, specimens: &[Specimen]) -> bool {
    let passes = pipeline.passes();
    let texts = passes.iter().flat_map(|pass| [vec![pass.name()], pass.options()].concat());
    let words: Vec<&str> = texts.flat_map(|text| text.split(['-', '='])).collect();
    let uses_one = |specimen: &&Specimen| {
        let mut found = false;
        specimen.case.module.body.walk(&mut |op| {
            let dialect = op.name().split('.').next().unwrap_or_default();
            found |= !op.is(Kind::CONSTANT | Kind::FUNCTION | Kind::TERMINATOR) && words.contains(&dialect);
        });
        found
    };
    specimens.iter().filter(uses_one).count() * 4 > specimens.len()
}
