//! Tells rewrites apart by the sorts of op that they remove and add.
//!
//! That stands in for the pattern that applied and its setting, and works with any subject.

use crate::interp::hash;
use crate::ir::{Attr, Module, Op, Value, ValueMap};
use rustc_hash::FxHashMap;

/// A sort of op that a rewrite removes or adds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct OpChange {
    /// The op's name, and whether it is added.
    pub op: u64,
    pub is_added: bool,
    setting: u64,
    /// Whether it has an operand that is neither constant nor narrow. Tests soon cover all the values of any other.
    pub has_many_inputs: bool,
}

/// The kind of a rewrite: a change for each sort of op that it removes or adds.
pub(super) fn changes(before: &Module, after: &Module) -> Vec<OpChange> {
    let mut surplus: FxHashMap<(&str, u64, bool), i32> = FxHashMap::default();
    for (module, sign) in [(before, -1), (after, 1)] {
        let constants = module.body.integer_constants();
        module.body.walk(&mut |op| {
            if !op.operands.is_empty() {
                let is_wide = |value: &Value| value.ty().element().width().is_none_or(|width| width > 16);
                let has_many_inputs = op.operands.iter().any(|it| is_wide(it) && !constants.contains_key(it));
                *surplus.entry((op.name(), setting_of(op, &constants), has_many_inputs)).or_default() += sign;
            }
        });
    }
    surplus
        .into_iter()
        .filter(|&(_, count)| count != 0)
        .map(|((name, setting, has_many_inputs), count)| OpChange {
            op: hash((name, count > 0)),
            is_added: count > 0,
            setting,
            has_many_inputs,
        })
        .collect()
}

/// An op's predicate, and for each operand its rough width and what kind of constant it is.
fn setting_of(op: &Op, constants: &ValueMap<i64>) -> u64 {
    let rough = |value: &Value| {
        let magnitude = constants.get(value).map(|constant| constant.unsigned_abs());
        let kind = magnitude.map(|it| (it <= 1, it.is_power_of_two(), it > u16::MAX.into()));
        (value.ty().element().width().map(|width| width.div_ceil(32) + u32::from(width > 16)), kind)
    };
    let predicate = hash(op.attr("predicate").and_then(Attr::as_int));
    op.operands.iter().take(3).fold(predicate, |setting, operand| hash((setting, rough(operand))))
}
