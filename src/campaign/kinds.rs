//! Tells rewrites apart by the sorts of op that they remove and add.
//!
//! That stands in for the pattern that applied and its setting, and works with any subject.

use crate::interp::hash;
use crate::ir::{Attr, Module, Op, Value, ValueMap};
use rustc_hash::FxHashMap;

/// The kind of a rewrite: a trait for each sort of op that it removes or adds.
pub(super) fn traits(before: &Module, after: &Module) -> Vec<u64> {
    let mut surplus: FxHashMap<u64, i32> = FxHashMap::default();
    for (module, sign) in [(before, -1), (after, 1)] {
        let constants = module.body.integer_constants();
        module.body.walk(&mut |op| {
            if !op.operands.is_empty() {
                *surplus.entry(sort_of(op, &constants)).or_default() += sign;
            }
        });
    }
    surplus
        .into_iter()
        .filter(|&(_, count)| count != 0)
        .map(|(sort, count)| hash((sort, count > 0)))
        .collect()
}

/// An op's name and predicate, and for each operand its rough width and what kind of constant it is.
fn sort_of(op: &Op, constants: &ValueMap<i64>) -> u64 {
    let rough = |value: &Value| {
        let magnitude = constants.get(value).map(|constant| constant.unsigned_abs());
        let kind = magnitude.map(|it| (it <= 1, it.is_power_of_two(), it > u16::MAX.into()));
        (value.ty().element().width().map(|width| width.div_ceil(32) + u32::from(width > 16)), kind)
    };
    let name = hash((op.name(), op.attr("predicate").and_then(Attr::as_int)));
    op.operands.iter().take(3).fold(name, |sort, operand| hash((sort, rough(operand))))
}
