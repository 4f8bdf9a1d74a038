//! A model of a schedule: the ops of the transform dialect that a module holds beside its payload.
//!
//! Each such op is a [`Step`]. What is known of a step comes from one table, which has a [`StepKind`] for each
//! op name. The generator asks the table which sizes it may give to a step, and which [`Loop`]s the step
//! leaves. A [`Schedule`] asks the same of the steps that a module already has.
//!
//! Some steps are right only if their caller has made sure of something that they do not check, such as that
//! the vector sizes cover the loops. We call that a promise. A wrong result is a step's own fault only if
//! every promise is known to be kept.

mod kinds;
mod loops;
mod step;
#[cfg(test)]
mod tests;

pub(crate) use kinds::{Role, StepKind};
pub(crate) use loops::{Loop, loops_of};
pub(crate) use step::Step;

use crate::interp::Val;
use crate::ir::{Module, Op, ValueMap};

/// The sequence that `transform-interpreter` runs.
pub(crate) const ENTRY_POINT: &str = "__transform_main";

/// The steps of a module in the order in which they are written, and the ops that they may transform.
pub(crate) struct Schedule<'ir> {
    steps: Vec<Step<'ir>>,
    payload: Vec<&'ir Op>,
}

/// A payload op that a handle stands for, with the loops that the steps so far have left it.
struct Target<'ir> {
    op: &'ir Op,
    loops: Vec<Loop>,
}

impl<'ir> Schedule<'ir> {
    pub fn of(module: &'ir Module) -> Self {
        let (mut steps, mut payload) = (Vec::new(), Vec::new());
        module.body.walk(&mut |op| match Step::of(op) {
            Some(step) => steps.push(step),
            None => payload.push(op),
        });
        Schedule { steps, payload }
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// The steps that change the payload, which are all but the [plumbing](Role::Plumbing).
    pub fn transforms(&self) -> impl DoubleEndedIterator<Item = Step<'ir>> + use<'_, 'ir> {
        self.steps.iter().copied().filter(|step| step.kind.role != Role::Plumbing)
    }

    /// Whether every promise is known to be kept on one input. `held` has what the payload's values held on
    /// that input, which gives the dynamic sizes. A promise about an op that we have lost track of is not kept.
    pub fn keeps_promises(&self, held: &ValueMap<Val>) -> bool {
        self.all_steps(held, |step, targets| match targets {
            Some(targets) => targets.iter().all(|target| step.keeps_promise(target.op, &target.loops)),
            None => !step.has_promise(),
        })
    }

    /// Whether no step is at odds with its target on every input, as one with more sizes than there are loops
    /// is. Few transforms check this, and a crash on such a step is of no interest.
    pub fn fits_payload(&self) -> bool {
        self.all_steps(&ValueMap::default(), |step, targets| {
            targets.unwrap_or_default().iter().all(|target| step.fits(target.op, &target.loops))
        })
    }

    /// Whether each step passes `test`, which also gets the step's targets if they are known.
    fn all_steps(
        &self,
        held: &ValueMap<Val>,
        test: impl Fn(Step<'_>, Option<&[Target<'_>]>) -> bool,
    ) -> bool {
        let mut handles = ValueMap::<Vec<Target<'ir>>>::default();
        for &step in &self.steps {
            let targets = step.op.operands.first().and_then(|handle| handles.get(handle)).map(Vec::as_slice);
            if !test(step, targets) {
                return false;
            }
            let results = match step.is_match() {
                true => self.matched_by(step, held),
                false => targets.and_then(|targets| transformed_by(step, targets)),
            };
            handles.extend(step.op.results.first().cloned().zip(results));
        }
        true
    }

    /// The ops that a `match` finds, if the loops of all of them are known.
    fn matched_by(&self, step: Step<'_>, held: &ValueMap<Val>) -> Option<Vec<Target<'ir>>> {
        let target = |op: &'ir Op| {
            let loops = loops_of(op, |value, dim| Some(*held.get(value)?.shape().get(dim)? as i64))?;
            Some(Target { op, loops })
        };
        self.payload.iter().copied().filter(|op| step.matches(op)).map(target).collect()
    }
}

/// What the first result of a step stands for, if that is known.
fn transformed_by<'ir>(step: Step<'_>, targets: &[Target<'ir>]) -> Option<Vec<Target<'ir>>> {
    targets
        .iter()
        .map(|target| Some(Target { op: target.op, loops: step.loops_after(&target.loops)? }))
        .collect()
}
