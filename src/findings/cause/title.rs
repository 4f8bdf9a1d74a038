//! One line for people: whose fault a failure is, what was rewritten to what, and when that goes wrong.

use super::change::Overlooked;
use super::rules::pass_names;
use super::{Cause, Effect, Facts, Owner, Trigger};
use crate::interp::Kind;
use crate::ir::Module;
use crate::oracle::Verdict;
use crate::reduce::Culprit;
use crate::schedule::Step;
use std::collections::BTreeMap;

/// How many ops a title names on each side of a rewrite.
const NAMED_OPS: usize = 3;

impl Cause {
    pub fn short_title(&self, verdict: Verdict) -> String {
        format!("{} {}", self.owner, what_happens(verdict))
    }

    pub fn title(&self, facts: &Facts, culprit: &Culprit) -> String {
        let start = match self.owner {
            // Several passes share the matchers, and users know them only through a pass.
            Owner::LinalgMatcher => {
                format!("{} {}", pass_names(&facts.pipeline), what_happens(facts.verdict))
            }
            _ => self.short_title(facts.verdict),
        };
        let remark = match &self.effect {
            Effect::SignOfZero => Some("only the sign of a zero".into()),
            Effect::BadLoop => Some("in the range of a loop".into()),
            Effect::Disputed(reading) => Some(reading.to_string()),
            _ => facts.symptom.message(),
        };
        let after = culprit.after.as_ref().filter(|_| facts.symptom.message().is_none());
        let rewrite = after.and_then(|after| rewrite(&culprit.before, after));
        // The ops that it takes are among those that are rewritten.
        let names_old_ops = rewrite.as_ref().is_some_and(|text| !text.starts_with("it adds"));
        let trigger = self.trigger.as_ref().filter(|it| !names_old_ops || !matches!(it, Trigger::Ops(_)));
        let details = Vec::from_iter([rewrite, trigger.and_then(condition), remark].into_iter().flatten());
        if details.is_empty() { start } else { format!("{start}: {}", details.join(", ")) }
    }
}

fn what_happens(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::WrongValue => "gives a wrong value",
        Verdict::MorePoison => "gives poison",
        Verdict::IntroducesUb => "introduces UB",
        Verdict::InvalidIr => "leaves invalid IR",
        Verdict::Crash => "crashes",
        Verdict::Timeout => "does not finish",
        _ if verdict.is_failure() => "fails",
        _ => "is wrong on a strict reading",
    }
}

fn condition(trigger: &Trigger) -> Option<String> {
    Some(match trigger {
        Trigger::Trait(name) => format!("given {name}"),
        Trigger::Switches(names) | Trigger::Ops(names) => format!("with {}", names.join(" and ")),
        Trigger::CompoundMap => "given a map that is no projection".into(),
        Trigger::Slice(slice) => slice.to_string(),
        Trigger::Match(_, overlooked) => match (*overlooked)? {
            Overlooked::Maps => "though the indexing maps differ",
            Overlooked::UnaryOp => "and loses a unary op of the payload",
            Overlooked::Bitcast => "and loses a bitcast of the payload",
            Overlooked::Cast => "and loses a cast of the payload",
            Overlooked::PlaceOfCast => "though the payload casts in another place",
            Overlooked::KindOfCast => "though the payload has another kind of cast",
            Overlooked::Booleans => "though the elements are booleans",
        }
        .into(),
    })
}

/// How often each op occurs, apart from terminators and the steps of a schedule.
fn op_counts(module: &Module) -> BTreeMap<&str, usize> {
    let mut counts = BTreeMap::new();
    module.body.walk(&mut |op| {
        if !op.is(Kind::TERMINATOR | Kind::CONSTANT)
            && !op.name.starts_with("builtin.")
            && Step::of(op).is_none()
        {
            *counts.entry(op.name()).or_default() += 1;
        }
    });
    counts
}

/// Such as `rewrites arith.ceildivsi to arith.addi, arith.divsi and arith.subi`.
fn rewrite(before: &Module, after: &Module) -> Option<String> {
    let (old, new) = (op_counts(before), op_counts(after));
    let (fewer, more) = (surplus(&old, &new), surplus(&new, &old));
    Some(match (&fewer[..], &more[..]) {
        ([], []) => return None,
        ([], more) => format!("it adds {}", list(more)),
        ([name], []) if new.contains_key(name) => format!("it makes {} {name} of {}", new[name], old[name]),
        (fewer, []) => format!("it removes {}", list(fewer)),
        (fewer, more) => format!("it rewrites {} to {}", list(fewer), list(more)),
    })
}

/// The ops of which one version has more than the other, with scalar arithmetic last.
fn surplus<'a>(one: &BTreeMap<&'a str, usize>, other: &BTreeMap<&str, usize>) -> Vec<&'a str> {
    let exceeds = |name: &&str| one[name] > other.get(name).copied().unwrap_or(0);
    let mut names = Vec::from_iter(one.keys().copied().filter(exceeds));
    names.sort_by_key(|name| ["arith.", "affine.apply"].iter().any(|plain| name.starts_with(plain)));
    names
}

fn list(names: &[&str]) -> String {
    match names {
        [first @ .., last] if (2..=NAMED_OPS).contains(&names.len()) => {
            format!("{} and {last}", first.join(", "))
        }
        _ if names.len() > NAMED_OPS => format!("{} and more", names[..NAMED_OPS - 1].join(", ")),
        _ => names.concat(),
    }
}
