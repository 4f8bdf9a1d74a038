//! The footprint of a failure: what the rewrite removed and added, and what the program had.
//!
//! It costs next to nothing and needs no reduction, so repeats are recognised by it.

use super::census::{Census, FAMILIES, Grain};
use super::traits::{Trait, traits};
use crate::ir::Module;
use crate::oracle::Verdict;
use crate::reduce::{Blamed, Failure};
use crate::schedule::Schedule;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "BTreeSet<String>", into = "BTreeSet<String>")]
pub(crate) struct Footprint(BTreeSet<Mark>);

/// One item of a footprint. Ops are named as the [`Census`] counts them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
pub(super) enum Mark {
    #[strum(to_string = "-{0}")]
    Removed(String),
    /// Only families and classes. Which single ops a rewrite adds varies too much.
    #[strum(to_string = "+{0}")]
    Added(String),
    /// A trait or a family that the program had to begin with.
    #[strum(to_string = "={0}")]
    Had(String),
    /// A step of the schedule, a message, a strict reading, or a remark on a reduction's payload or maps.
    #[strum(to_string = "{0}")]
    Other(String),
}

use Mark::{Added, Had, Other, Removed};

impl Footprint {
    /// The footprint of a failure's step from `before` to `after`, which may be the whole pass.
    pub(super) fn of(failure: &Failure, before: &Module, after: Option<&Module>) -> Footprint {
        match (failure.judgement.reading, after.filter(|_| failure.input().is_some())) {
            (Some(reading), _) => Footprint([Other(reading.to_string())].into()),
            (None, Some(after)) => {
                Footprint::of_rewrite(before, after).with_verdict(failure.judgement.verdict)
            }
            (None, None) => Footprint(steps(&failure.module).chain([Other(failure.symptom())]).collect()),
        }
    }

    pub(super) fn of_step(Blamed { failure, culprit }: &Blamed) -> Footprint {
        Footprint::of(failure, &culprit.before, culprit.after.as_ref())
    }

    fn of_rewrite(before: &Module, after: &Module) -> Footprint {
        let (old, new) = (Census::of(before), Census::of(after));
        let mut marks: BTreeSet<Mark> = steps(before).collect();
        marks.extend(traits(before).iter().map(|it| Had(it.to_string())));
        marks.extend(old.named_families().into_iter().map(|family| Had(family.into())));
        for (name, change) in old.changes(&new, Grain::Fine) {
            if change < 0 {
                marks.insert(Removed(name.into()));
            } else if !is_op_name(name) {
                marks.insert(Added(name.into()));
            }
        }
        // The reducer writes any function of a float as a negation where it can.
        if marks.contains(&Removed("negation".into())) {
            marks.insert(Removed("float function".into()));
        }

        // What a matcher of reductions may have overlooked.
        if !new.reductions.is_empty()
            && let Some(&change) = old.changes(&new, Grain::Coarse).get("cast")
        {
            marks.insert(if change < 0 { Removed("casts".into()) } else { Added("casts".into()) });
        }
        if marks.contains(&Removed("generic".into())) {
            marks.extend(old.reduces_booleans.then(|| Had("booleans".into())));
            marks.extend(old.casts_inside.then(|| Other("inner cast".into())));
        }
        marks.extend(old.is_remapped(&new).then(|| Other("other maps".into())));
        Footprint(marks)
    }

    /// The expansion of one math op can have two faults, which only the inputs and so the verdicts tell apart.
    fn with_verdict(mut self, verdict: Verdict) -> Footprint {
        let is_math =
            |mark: &Mark| matches!(mark, Removed(op) if op.starts_with("math.") || op == "float function");
        if self.0.iter().any(is_math) && !self.removes_a_generic() {
            self.0.insert(Had(verdict.name().into()));
        }
        self
    }

    fn removes_a_generic(&self) -> bool {
        self.0.iter().any(|mark| matches!(mark, Removed(op) if op == "generic"))
    }

    pub(super) fn marks(&self) -> &BTreeSet<Mark> {
        &self.0
    }

    pub(super) fn shared_with(&self, other: &Footprint) -> Footprint {
        Footprint(&self.0 & &other.0)
    }

    /// Whether it says nothing of what the rewrite did, and so fits nearly every failure of its pass.
    pub(super) fn is_blank(&self) -> bool {
        self.0.iter().all(|mark| matches!(mark, Had(_)))
    }

    /// The traits that may be causes of their own.
    pub(super) fn suspects(&self) -> impl Iterator<Item = &Mark> {
        self.0.iter().filter(|mark| matches!(mark, Had(name) if name.parse().is_ok_and(Trait::is_suspect)))
    }

    /// What became of the payload and the maps of a generic that was removed. One matcher can have a
    /// fault for each of these.
    pub(super) fn payload_changes(&self) -> impl Iterator<Item = &Mark> {
        let removes_a_generic = self.removes_a_generic();
        self.0.iter().filter(move |mark| match mark {
            Removed(name) | Added(name) | Other(name) => {
                removes_a_generic && !is_op_name(name) && !FAMILIES.contains(&name.as_str())
            }
            Had(_) => false,
        })
    }
}

/// Whether the reducer may go from `first` to `smaller`. It may not if that brings in something which could
/// be a cause of its own, since a rare bug would then often shrink into a common one.
pub(crate) fn adds_no_suspect(first: &Blamed, smaller: &Blamed) -> bool {
    let (Some(first_after), Some(smaller_after)) = (&first.culprit.after, &smaller.culprit.after) else {
        return true;
    };
    let old = Footprint::of_rewrite(&first.culprit.before, first_after);
    let new = Footprint::of_rewrite(&smaller.culprit.before, smaller_after);
    // The reducer itself brings in generics, plain ops and static sizes.
    new.0.difference(&old.0).all(|mark| match mark {
        Added(_) => true,
        Removed(name) => is_op_name(name) || name == "generic" || name == "negation",
        Had(name) | Other(name) => is_op_name(name) || name.parse() == Ok(Trait::EmptyDimension),
    })
}

/// Whether it is the name of one op, and not of a family or a class.
pub(super) fn is_op_name(name: &str) -> bool {
    name.contains('.')
}

fn steps(module: &Module) -> impl Iterator<Item = Mark> + use<> {
    Vec::from_iter(Schedule::of(module).transforms().map(|step| Other(step.name().into()))).into_iter()
}

impl From<BTreeSet<String>> for Footprint {
    fn from(texts: BTreeSet<String>) -> Footprint {
        let mark = |text: String| match text.split_at_checked(1) {
            Some(("-", name)) => Removed(name.into()),
            Some(("+", name)) => Added(name.into()),
            Some(("=", name)) => Had(name.into()),
            _ => Other(text),
        };
        Footprint(texts.into_iter().map(mark).collect())
    }
}

impl From<Footprint> for BTreeSet<String> {
    fn from(footprint: Footprint) -> BTreeSet<String> {
        footprint.0.iter().map(Mark::to_string).collect()
    }
}
