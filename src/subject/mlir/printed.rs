//! Gets outcomes from a tool that only prints programs, and does not say whether it has changed them.

use super::changed;
use crate::subject::{Job, Outcome, Pipeline, SubjectError};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// The module that a tool printed in generic form, or else the outcome.
pub(super) type Printed = Result<String, Outcome>;

/// For each job, the outcome of each of its pipelines. `run` puts programs through one pipeline.
pub(super) fn outcomes(
    jobs: &[Job<'_>],
    run: impl Fn(&[&str], &Pipeline) -> Result<Vec<Printed>, SubjectError>,
) -> Result<Vec<Vec<Outcome>>, SubjectError> {
    let texts: Vec<_> = jobs.iter().map(|job| job.source.text()).collect();
    let texts: Vec<&str> = texts.iter().map(AsRef::as_ref).collect();
    // Only the tool can tell what a program looks like with its defaults filled in.
    let originals = run(&texts, &Pipeline::PARSER)?;

    let mut outcomes = Vec::with_capacity(jobs.len());
    // For each pipeline, the positions in `outcomes` that it is to fill.
    let mut places: BTreeMap<&Pipeline, Vec<(usize, usize)>> = BTreeMap::new();
    for (index, (job, original)) in jobs.iter().zip(&originals).enumerate() {
        let outcome_so_far = |(slot, pipeline)| match original {
            Err(outcome) => outcome.clone(),
            Ok(text) if pipeline == &Pipeline::PARSER => changed(text),
            Ok(_) => {
                places.entry(pipeline).or_default().push((index, slot));
                Outcome::Unchanged
            }
        };
        outcomes.push(job.pipelines.iter().enumerate().map(outcome_so_far).collect::<Vec<_>>());
    }

    let mut versions: Vec<Versions> =
        originals.iter().map(|text| Versions::new(text.as_deref().unwrap_or(""))).collect();
    for (pipeline, places) in places {
        let members: Vec<&str> = places.iter().map(|&(index, _)| texts[index]).collect();
        for ((index, slot), printed) in places.into_iter().zip(run(&members, pipeline)?) {
            outcomes[index][slot] =
                printed.map_or_else(|outcome| outcome, |text| versions[index].outcome(&text));
        }
    }
    Ok(outcomes)
}

/// The outcome for a caller who does not mind an untouched program being called changed.
pub(super) fn outcome(printed: Printed) -> Outcome {
    printed.map_or_else(|outcome| outcome, |text| changed(&text))
}

/// The versions of one program that the tool has printed, each with its outcome.
struct Versions(Vec<(String, Outcome)>);

impl Versions {
    fn new(original: &str) -> Versions {
        Versions(vec![(renumbered(original), Outcome::Unchanged)])
    }

    fn outcome(&mut self, text: &str) -> Outcome {
        let key = renumbered(text);
        let at = self.0.iter().position(|version| version.0 == key).unwrap_or_else(|| {
            self.0.push((key, changed(text)));
            self.0.len() - 1
        });
        self.0[at].1.clone()
    }
}

/// The text with its values numbered by their first mention. MLIR counts across the modules of a nest.
fn renumbered(text: &str) -> String {
    let (mut numbers, mut digits) = (FxHashMap::default(), itoa::Buffer::new());
    let mut pieces = text.trim_end().split('%');
    let mut result = String::with_capacity(text.len());
    result.extend(pieces.next());
    for piece in pieces {
        let (name, rest) = piece.split_at(piece.bytes().take_while(u8::is_ascii_alphanumeric).count());
        let next = numbers.len();
        result.extend(["%", digits.format(*numbers.entry(name).or_insert(next)), rest]);
    }
    result
}
