//! The id that the first release gave to the group of a failure. Stores hold statuses under such ids, often
//! without a finding, and those must go on silencing what they silenced.
//!
//! That release hashed an owner, a class and a list of phrases. Nothing here may change, however odd it is.

use super::change::Change;
use super::facts::{Facts, Step, Symptom};
use super::{Class, Site, group_id};
use crate::findings::footprint::is_op_name;
use crate::findings::traits::Trait;
use crate::oracle::Verdict;
use crate::schedule::Role;
use crate::subject::Pipeline;

const DANGLING: &str = "a dangling value";

/// The traits that were causes, in the order of their names.
const TRAITS: [Trait; 11] = [
    Trait::Condition,
    Trait::Copy,
    Trait::DecreasingMap,
    Trait::DividingMap,
    Trait::NonAffineAccess,
    Trait::SymbolicDivisor,
    Trait::SymbolicModulus,
    Trait::View,
    Trait::EmptyDimension,
    Trait::LinalgIndex,
    Trait::Poison,
];

struct Key {
    owner: String,
    class: Class,
    phrases: Vec<String>,
}

pub(crate) fn first_release_id(facts: &Facts, is_builtin: bool) -> String {
    let Key { owner, class, phrases } = key(facts);
    let mut name = String::new();
    for c in owner.chars() {
        name.extend((c.is_uppercase() && name.ends_with(char::is_lowercase)).then_some(' '));
        name.push(c);
    }
    group_id(&name, &[vec![owner, class.to_string(), is_builtin.to_string()], phrases].concat().join("\n"))
}

fn key(facts: &Facts) -> Key {
    let is_named = facts.pattern.is_some();
    let mut key = Key { owner: owner(facts), class: Class::of(facts.verdict), phrases: Vec::new() };
    match (&facts.symptom, &facts.change) {
        (Symptom::Disputed(reading), _) => {
            let owner = if facts.step.as_ref().is_some_and(tiles) { "tiling".into() } else { key.owner };
            return Key { owner, phrases: vec![reading.to_string()], ..key };
        }
        (symptom, Some(change)) => {
            key.phrases = change_phrases(change, is_named);
            if matches!(symptom, Symptom::InvalidIr { complaint, .. } if complaint.contains("does not dominate"))
            {
                key.phrases.push("a use before its definition".into());
            }
        }
        (Symptom::Crash { message, frames }, None) => return crash_key(key, message, frames, is_named),
        (Symptom::InvalidIr { is_dangling: true, .. }, None) => key.phrases.push(DANGLING.into()),
        (symptom, None) => key.phrases.extend(symptom.message()),
    }
    if facts.change.as_ref().is_some_and(|change| change.made.is_some()) {
        key.class = if key.phrases.len() > 1 { Class::Silent } else { key.class };
        key.owner = if is_named { key.owner } else { "a linalg matcher".into() };
    } else if let Some(step) = &facts.step {
        key = step_key(key, step, facts);
    } else if let Symptom::Mismatch { ub: Some((ub, _)), .. } = &facts.symptom {
        key.phrases.extend((key.phrases.is_empty() && !is_named).then(|| ub.clone()));
    }
    if let Symptom::Mismatch { is_only_sign_of_zero: true, .. } = facts.symptom {
        key.phrases.push("only the sign of a zero".into());
    }
    key
}

fn owner(facts: &Facts) -> String {
    let passes = super::rules::pass_names(&facts.pipeline);
    match (&facts.pattern, &facts.step) {
        (Some(pattern), _) => {
            pattern.strip_prefix("pattern on ").map_or(pattern.into(), |root| format!("{passes} on {root}"))
        }
        (None, Some(step)) if step.role == Role::ReductionTiling => "reduction tiling".into(),
        (None, Some(step)) => format!("transform.{}", step.name),
        (None, None) if facts.pipeline == Pipeline::PARSER => "the parser".into(),
        (None, None) => passes,
    }
}

fn tiles(step: &Step) -> bool {
    matches!(step.role, Role::Tiling | Role::ReductionTiling)
}

fn change_phrases(change: &Change, is_named: bool) -> Vec<String> {
    let counts = |it: &Trait| change.traits.contains(it) && !(is_named && it.is_surroundings());
    let mut phrases: Vec<String> = TRAITS.into_iter().filter(counts).map(|it| format!("with {it}")).collect();
    if let Some(family) = change.made {
        let phrases = change.overlooked.map_or(phrases, |what| vec![what.to_string()]);
        return [vec![format!("makes {family}")], phrases].concat();
    }
    if is_named {
        phrases.extend(change.slice.map(|slice| slice.to_string()));
    } else {
        phrases.extend(change.families.iter().map(|family| format!("with {family}")));
    }
    let removed = change.removed.iter().filter(|name| !(is_named && is_op_name(name)));
    phrases.extend(removed.map(|name| format!("rewrites {name}")));
    phrases
}

fn crash_key(key: Key, message: &str, frames: &[String], is_named: bool) -> Key {
    let message = message.replace("bus error", "segmentation fault");
    let phrases = match Site::of(frames) {
        Site::In(function) => return Key { owner: function.into(), phrases: vec![message], ..key },
        Site::Under(function) => vec![message, format!("under {function}")],
        _ if is_named => vec![message],
        Site::Afterwards(op) => vec![op.map_or(DANGLING.into(), |op| format!("{DANGLING} in {op}"))],
        Site::Unknown => [message].into_iter().chain(frames.first().cloned()).collect(),
    };
    Key { phrases, ..key }
}

fn step_key(mut key: Key, step: &Step, facts: &Facts) -> Key {
    let maps =
        [Trait::DecreasingMap, Trait::DividingMap].into_iter().filter(|it| facts.program.traits.contains(it));
    let maps: Vec<String> = maps.map(|it| format!("with {it}")).collect();
    if tiles(step) && !maps.is_empty() && facts.verdict != Verdict::Timeout {
        return Key { owner: "tiling".into(), class: Class::Silent, phrases: maps };
    }
    if let Some(op) = facts.program.own_tiler.filter(|_| tiles(step)) {
        return Key { owner: format!("tiling of {op}"), ..key };
    }
    key.phrases.extend(step.switches.iter().map(|name| format!("with {name}")));
    if facts.verdict == Verdict::InvalidIr && facts.program.has_compound_map {
        key.phrases.push("with a map that is no projection".into());
    }
    key
}
