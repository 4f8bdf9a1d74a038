//! Decides whose fault a difference is when opaque ops took part in it.
//!
//! A pass may know a range or an identity of such an op that we do not. So a difference is a failure only
//! where it depends on none of them.

use super::baseline::Behaviour;
use crate::interp::{
    Actor, Assumption, Difference, Divergence, Event, Program, Run, Scalar, Unsupported, Val, refines,
};
use crate::ir::Type;
use rustc_hash::FxHashSet;

pub(super) enum Attribution<'a> {
    /// The pass is wrong, whatever the opaque ops do.
    Pass,
    /// Both versions ran the same opaque ops.
    OpaqueOps,
    /// The pass changed these opaque ops, so there is no telling.
    Changed(Vec<&'a Assumption>),
}

/// The opaque ops that one program has and the other lacks.
fn only_in<'a>(program: &'a Program<'_>, other: &Program<'_>) -> Vec<&'a Assumption> {
    let theirs: FxHashSet<u64> = other.assumptions.iter().map(|op| op.site.key).collect();
    program.assumptions.iter().filter(|own| !theirs.contains(&own.site.key)).collect()
}

/// The opaque ops that the pass removed or added, if the run after it met an added one or missed a removed one.
pub(super) fn evidently_changed<'a>(
    [before, after]: [&'a Program<'_>; 2],
    run: &Run,
) -> Option<Vec<&'a Assumption>> {
    let changed = [only_in(before, after), only_in(after, before)].concat();
    let effects =
        run.divergence.iter().flat_map(|divergence| divergence.expected.iter().chain(&divergence.actual));
    let mut sites =
        effects.map(|event| &event.site).chain(&run.stray).filter(|site| site.actor == Actor::Opaque);
    sites.any(|site| changed.iter().any(|op| op.site.key == site.key)).then_some(changed)
}

/// Both runs must have tracked opaque ops. If the pass is wrong, what they could not show is taken out of them.
pub(super) fn attribute<'a>(
    [before, after]: [&'a Program<'_>; 2],
    expected: &mut Behaviour,
    run: &mut Run,
    types: &[&Type],
) -> Attribution<'a> {
    let (mut removed, added) = (only_in(before, after), only_in(after, before));
    // To drop a call is an error. To replace the result of an unregistered op shows that the pass knows the op.
    // So does calling a function with another signature.
    removed.retain(|op| match op.why {
        _ if op.site.actor == Actor::Opaque => true,
        Unsupported::Op(_) => op.has_results,
        Unsupported::Undefined(_) => added.iter().any(|new| new.site.name == op.site.name),
        _ => false,
    });
    let is_replaced = |divergence: &Divergence| {
        let is_removed = |event: &Event| removed.iter().any(|op| op.site.key == event.site.key);
        !is_same_op(divergence) && (!added.is_empty() || divergence.expected.as_ref().is_some_and(is_removed))
    };
    let is_wrong_effect =
        |divergence| !expected.seen.steered_by_opaque && is_plain(divergence) && !is_replaced(divergence);
    if run.divergence.as_ref().map_or(!expected.seen.opaque && !run.seen.opaque, is_wrong_effect) {
        return Attribution::Pass;
    }
    // What came from an unregistered op is not marked, so all is in doubt once the pass has replaced one.
    let is_in_doubt = expected.seen.steered_by_opaque
        || run.seen.steered_by_opaque
        || removed.iter().any(|op| op.site.actor == Actor::Unknowable);
    if let (Ok(outputs), false) = (&run.outputs, is_in_doubt) {
        let independent = without_dependent(&expected.outputs, outputs);
        if refines(&independent, outputs, types).is_err() {
            (expected.outputs, run.divergence) = (independent, None);
            return Attribution::Pass;
        }
    }
    let reordered = run.divergence.iter().filter(|divergence| !is_same_op(divergence));
    let misplaced = reordered.flat_map(|divergence| divergence.expected.iter().chain(&divergence.actual));
    let keys: Vec<u64> =
        misplaced.map(|event| event.site.key).chain(run.stray.iter().map(|site| site.key)).collect();
    let rerouted = before.assumptions.iter().filter(|op| keys.contains(&op.site.key));
    let changed: Vec<&Assumption> = removed.into_iter().chain(added).chain(rerouted).collect();
    if changed.is_empty() { Attribution::OpaqueOps } else { Attribution::Changed(changed) }
}

/// Whether the right effect happened, on the wrong operands.
pub(super) fn is_same_op(divergence: &Divergence) -> bool {
    divergence
        .expected
        .as_ref()
        .zip(divergence.actual.as_ref())
        .is_some_and(|(old, new)| old.site.key == new.site.key)
}

/// Whether the effects differ in a way that no opaque op had a part in.
fn is_plain(divergence: &Divergence) -> bool {
    let Divergence { expected, actual, is_steered, .. } = divergence;
    let operands_differ = |(old, new): (&Event, &Event)| {
        refines(&without_dependent(&old.operands, &new.operands), &new.operands, &old.site.types).is_err()
    };
    !is_steered
        && expected.iter().chain(actual).all(|event| event.site.actor != Actor::Opaque)
        && (!is_same_op(divergence) || expected.as_ref().zip(actual.as_ref()).is_some_and(operands_differ))
}

/// `expected`, with poison for each element that depends on an opaque op in either version.
fn without_dependent(expected: &[Val], actual: &[Val]) -> Vec<Val> {
    let mut independent = expected.to_vec();
    for (own, other) in independent.iter_mut().zip(actual) {
        for (own, other) in own.elements_mut().iter_mut().zip(other.elements()) {
            if own.depends_on_opaque() || other.depends_on_opaque() {
                *own = Scalar::POISON;
            }
        }
    }
    independent
}

/// How the operands of an effect differ, if it was the right effect.
pub(super) fn operand_difference(divergence: &Divergence) -> Option<Difference> {
    let (old, new) =
        divergence.expected.as_ref().zip(divergence.actual.as_ref()).filter(|_| is_same_op(divergence))?;
    refines(&old.operands, &new.operands, &old.site.types).err()
}
