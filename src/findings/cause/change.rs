//! What one step did to a reduced program.

use crate::findings::census::{Census, FAMILIES, Grain};
use crate::findings::traits::{Traits, has_steps, traits};
use crate::ir::{Attr, Container, Module, Op};
use serde::Serialize;
use std::collections::BTreeSet;
use std::fmt;

#[derive(Clone, Debug, Default)]
pub(super) struct Change {
    /// The traits that the step saw. Those that earlier steps brought in are left out, since the reducer
    /// cannot take them away.
    pub traits: Traits,
    /// The families of the named linalg ops that it saw.
    pub families: BTreeSet<&'static str>,
    /// The family of the named op that it made of a generic.
    pub made: Option<&'static str>,
    /// What it overlooked in that generic.
    pub overlooked: Option<Overlooked>,
    /// The last slice that it replaced.
    pub slice: Option<Slice>,
    /// The other ops that it removed, as the census names them coarsely.
    pub removed: Vec<String>,
    /// Whether it made an op that divides.
    pub adds_division: bool,
}

/// A matcher can overlook several things at once. The first of them is cause enough.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, strum::Display)]
pub(super) enum Overlooked {
    #[strum(to_string = "changes the maps")]
    Maps,
    #[strum(to_string = "drops a unary op")]
    UnaryOp,
    #[strum(to_string = "drops a bitcast")]
    Bitcast,
    #[strum(to_string = "drops a cast")]
    Cast,
    #[strum(to_string = "moves a cast")]
    PlaceOfCast,
    #[strum(to_string = "changes a cast")]
    KindOfCast,
    #[strum(to_string = "on booleans")]
    Booleans,
}

/// One pattern often serves tensors and buffers alike, with separate code for steps and for dropped dimensions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Slice {
    pub is_subview: bool,
    pub has_steps: bool,
    pub changes_rank: bool,
}

impl Change {
    /// `given` is what the whole pass was given, and `before` what the step saw.
    pub fn of(given: &Module, before: &Module, after: &Module) -> Change {
        let (old, new) = (Census::of(before), Census::of(after));
        let changes = old.changes(&new, Grain::Coarse);
        let lost_a_generic = new.count("generic") < old.count("generic");
        let gained = |family: &&str| changes.get(family).is_some_and(|&change| change > 0);
        let made = FAMILIES.into_iter().filter(gained).min().filter(|_| lost_a_generic);
        let removed = changes.iter().filter(|(name, change)| **change < 0 && !FAMILIES.contains(name));
        Change {
            traits: &traits(before) & &traits(given),
            families: old.named_families(),
            made,
            overlooked: made.and_then(|_| overlooked(&old, &new)),
            slice: replaced_slice(before, after),
            adds_division: gained(&"division"),
            removed: removed.map(|(name, _)| name.to_string()).collect(),
        }
    }
}

fn overlooked<'a>(old: &Census<'a>, new: &Census<'a>) -> Option<Overlooked> {
    let (coarse, fine) = (old.changes(new, Grain::Coarse), old.changes(new, Grain::Fine));
    let lost = |name: &str| coarse.get(name).is_some_and(|&change| change < 0);
    let candidates = [
        (Overlooked::Maps, old.is_remapped(new)),
        (Overlooked::UnaryOp, lost("unary op")),
        (Overlooked::Bitcast, lost("bitcast")),
        (Overlooked::Cast, lost("cast")),
        (Overlooked::PlaceOfCast, coarse.contains_key("cast") || old.casts_inside),
        (Overlooked::KindOfCast, fine.keys().any(|name| name.ends_with(" cast") || name.contains(" to "))),
        (Overlooked::Booleans, old.reduces_booleans),
    ];
    candidates.into_iter().find_map(|(what, holds)| holds.then_some(what))
}

fn replaced_slice(before: &Module, after: &Module) -> Option<Slice> {
    let kept = slices(after);
    let is_same = |old: &Op, new: &Op| {
        let types = |op: &Op| op.results.iter().map(|result| result.ty().clone()).collect::<Vec<_>>();
        old.name == new.name && old.attrs == new.attrs && types(old) == types(new)
    };
    let slice = slices(before).into_iter().rfind(|old| !kept.iter().any(|new| is_same(old, new)))?;
    let rank = slice.attr("static_strides").and_then(Attr::as_ints)?.len();
    let mut shaped = slice.operands.iter().chain(&slice.results).filter_map(|value| value.ty().as_shaped());
    Some(Slice {
        is_subview: slice.operands.first()?.ty().is(Container::MemRef),
        has_steps: has_steps(slice),
        changes_rank: !has_steps(slice) && shaped.any(|ty| ty.shape.len() != rank),
    })
}

/// The ops of any dialect that have sizes and strides.
fn slices(module: &Module) -> Vec<&Op> {
    let mut found = Vec::new();
    module
        .body
        .walk(&mut |op| found.extend(op.attr("static_strides").and(op.attr("static_sizes")).map(|_| op)));
    found
}

impl fmt::Display for Slice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = if self.has_steps { " with steps" } else { "" };
        let rank = if self.changes_rank { " of another rank" } else { "" };
        write!(f, "on a {}{steps}{rank}", if self.is_subview { "subview" } else { "slice" })
    }
}
