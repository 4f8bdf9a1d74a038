//! Decides which of the facts about a failure make its cause. Each fact that counts can split one fault
//! into two groups, and each that does not can put two faults in one. `tests.rs` measures both.

use super::facts::{Facts, Symptom};
use super::{Cause, Class, Effect, Owner, Trigger};
use crate::findings::footprint::is_op_name;
use crate::findings::traits::Trait;
use crate::interp::{Entry, Kind};
use crate::reduce::Failure;
use crate::schedule::Role;
use crate::subject::Pipeline;

/// How a process ends that has used stray memory. Which of these it is, is chance.
const SIGNALS: [&str; 6] =
    ["segmentation fault", "bus error", "aborted", "illegal instruction", "by signal", "out of memory"];
const MISPLACED_USE: &str = "does not dominate";

impl Cause {
    pub(crate) fn of(facts: &Facts, is_builtin: bool) -> Cause {
        if let Some((owner, trigger)) = shared_code(facts).filter(|_| !is_builtin) {
            return Cause { owner, effect: Effect::Any, trigger: Some(trigger), is_builtin };
        }
        let (owner, trigger) = (owner(facts), trigger(facts));
        if matches!(owner, Owner::Pattern(_)) && is_broken(facts) {
            // A pattern is small, so its crashes and its invalid IR mostly come from one mistake. Only a
            // matcher has separate code for each op that it makes.
            let trigger = trigger.filter(|trigger| matches!(trigger, Trigger::Match(..)));
            return Cause { owner, effect: effect_of_broken_pattern(facts), trigger, is_builtin };
        }
        Cause { owner, effect: effect(facts), trigger, is_builtin }
    }

    /// Little can be said of a failure that was not reduced, so it shares no group with one that was.
    pub(crate) fn unreduced(failure: &Failure, is_builtin: bool) -> Cause {
        let effect = Effect::Unreduced(Class::of(failure.judgement.verdict));
        Cause { owner: pass_owner(&failure.pipeline), effect, trigger: None, is_builtin }
    }
}

/// Some rare features of a program are handled by one piece of MLIR, whichever pass meets them. If the
/// reduced program still needs such a feature, the fault is there.
fn shared_code(facts: &Facts) -> Option<(Owner, Trigger)> {
    if matches!(facts.symptom, Symptom::Disputed(_) | Symptom::Timeout) {
        return None;
    }
    if let Some(change) = &facts.change
        && let (Some(family), Some(overlooked)) = (change.made, change.overlooked)
    {
        return Some((Owner::LinalgMatcher, Trigger::Match(family, Some(overlooked))));
    }
    let tiles =
        facts.step.as_ref().is_some_and(|step| matches!(step.role, Role::Tiling | Role::ReductionTiling));
    // A pass that turns affine maps into arithmetic divides by code of its own.
    let lowers_maps = facts.change.as_ref().is_some_and(|change| change.adds_division);
    facts.program.traits.iter().find_map(|&feature| {
        let owner = match feature {
            Trait::DroppedDimsWithSteps | Trait::DroppedDimsWithDynamicStrides => Owner::DroppedDims,
            Trait::SymbolicModulus | Trait::SymbolicDivisor if !lowers_maps => Owner::AffineSimplifier,
            Trait::DecreasingMap | Trait::DividingMap if tiles => Owner::Tiling,
            Trait::ReductionInOutput => Owner::LinalgVerifier,
            _ => return None,
        };
        Some((owner, Trigger::Trait(feature)))
    })
}

fn owner(facts: &Facts) -> Owner {
    if let Some(pattern) = &facts.pattern {
        return match pattern.strip_prefix("pattern on ") {
            // A pattern without a name is known by its pass and its root op.
            Some(root) => Owner::Pattern(format!("{} on {root}", pass_names(&facts.pipeline))),
            None if pattern == "VectorizationPattern" => Owner::Vectorizer,
            None => Owner::Pattern(pattern.clone()),
        };
    }
    let Some(step) = &facts.step else { return pass_owner(&facts.pipeline) };
    match (step.role, facts.program.own_tiler) {
        (Role::Tiling | Role::ReductionTiling, _) if matches!(facts.symptom, Symptom::Disputed(_)) => {
            Owner::Tiling
        }
        (Role::Tiling, None) if matches!(facts.symptom, Symptom::Crash { .. }) => Owner::Tiling,
        (Role::Tiling | Role::ReductionTiling, Some(op)) => Owner::TilingOf(op.into()),
        (Role::ReductionTiling, None) => Owner::ReductionTiling,
        _ if step.name.starts_with("structured.vectorize") => Owner::Vectorizer,
        _ => Owner::Step(step.name.clone()),
    }
}

fn pass_owner(pipeline: &Pipeline) -> Owner {
    if *pipeline == Pipeline::PARSER { Owner::Parser } else { Owner::Pass(pass_names(pipeline)) }
}

pub(super) fn pass_names(pipeline: &Pipeline) -> String {
    pipeline.passes().iter().map(Pipeline::name).collect::<Vec<_>>().join(" then ")
}

fn effect(facts: &Facts) -> Effect {
    let says = |text: &str, phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
    match &facts.symptom {
        Symptom::Mismatch { is_only_sign_of_zero: true, .. } => Effect::SignOfZero,
        Symptom::Mismatch { ub: Some((_, op)), .. } if is_of_kind(op, Kind::LOOP) => Effect::BadLoop,
        Symptom::Mismatch { .. } => Effect::WrongResult,
        Symptom::Disputed(reading) => Effect::Disputed(*reading),
        Symptom::InvalidIr { is_dangling: true, .. } => Effect::Corruption,
        Symptom::InvalidIr { complaint, .. } if says(complaint, &[MISPLACED_USE, "null operand"]) => {
            Effect::Corruption
        }
        Symptom::InvalidIr { complaint, .. } if says(complaint, &["cannot be used as a"]) => {
            Effect::InvalidAffineOperand
        }
        Symptom::InvalidIr { .. } => Effect::InvalidIr,
        Symptom::Crash { message, .. } if says(message, &SIGNALS) => Effect::Corruption,
        Symptom::Crash { message, .. } => Effect::Assertion(without_op_names(message)),
        Symptom::Timeout => Effect::Hang,
    }
}

/// One check may name any op that it meets, in quotes.
fn without_op_names(message: &str) -> String {
    Vec::from_iter(message.split(' ').filter(|word| !(word.starts_with('\'') && is_op_name(word)))).join(" ")
}

fn is_broken(facts: &Facts) -> bool {
    Class::of(facts.verdict) == Class::Broken
}

/// No mistake in a size or a type puts a use before its definition, so that stays apart, as does an assertion.
fn effect_of_broken_pattern(facts: &Facts) -> Effect {
    match (&facts.symptom, effect(facts)) {
        (Symptom::InvalidIr { complaint, .. }, _) if complaint.contains(MISPLACED_USE) => {
            Effect::MisplacedUse
        }
        (_, assertion @ Effect::Assertion(_)) if facts.change.is_none() => assertion,
        _ => Effect::Broken,
    }
}

/// The one most telling thing that the program needs. Whatever else the reducer left is likely chance.
fn trigger(facts: &Facts) -> Option<Trigger> {
    if matches!(facts.symptom, Symptom::Disputed(_) | Symptom::Mismatch { is_only_sign_of_zero: true, .. }) {
        return None;
    }
    if let Some(step) = &facts.step {
        if !step.switches.is_empty() {
            return Some(Trigger::Switches(step.switches.clone()));
        }
        // The verifier has the same few complaints for every wrong shape.
        if step.role == Role::Rewrite && is_broken(facts) && facts.program.has_compound_map {
            return Some(Trigger::CompoundMap);
        }
    }
    let change = facts.change.as_ref()?;
    if let Some(family) = change.made {
        return Some(Trigger::Match(family, change.overlooked));
    }
    let is_named = facts.pattern.is_some();
    let is_telling = |it: &&Trait| match it {
        // To a loop transformation, such a map is just a short way to touch one element twice.
        Trait::DividingMap => is_named,
        _ => it.is_suspect() && !(is_named && it.is_surroundings()),
    };
    if let Some(&feature) = change.traits.iter().find(is_telling) {
        return Some(Trigger::Trait(feature));
    }
    if let Some(slice) = change.slice.filter(|_| is_named) {
        return Some(Trigger::Slice(slice));
    }
    // A pattern's name already says which op it rewrites.
    let is_telling = |name: &&String| !(is_op_name(name) && (is_named || is_scaffolding(name)));
    let mut ops: Vec<String> = change.removed.iter().filter(is_telling).cloned().collect();
    if !is_named {
        ops.extend(change.families.iter().map(|family| family.to_string()));
    }
    (!ops.is_empty()).then_some(Trigger::Ops(ops))
}

/// Whether a program needs such an op to have any effect at all, whatever the fault.
fn is_scaffolding(name: &str) -> bool {
    let control = Kind::LOOP | Kind::CONDITIONAL | Kind::SCOPE | Kind::TERMINATOR;
    is_of_kind(name, control | Kind::READS_MEMORY | Kind::WRITES_MEMORY)
        || ["affine.apply", "vector.broadcast"].contains(&name)
}

fn is_of_kind(name: &str, kinds: Kind) -> bool {
    Entry::named(name).is_some_and(|entry| entry.kind.intersects(kinds))
}
