//! Scalar values and ops that are never poison and have no UB, for programs that are about something else.

use super::builder::Gen;
use crate::ir::{Op, Type, Value};

const SWAPPED_OPERANDS_PERCENT: u32 = 30;

/// A value in scope, a constant or a new argument.
pub(super) fn value(g: &mut Gen<'_, '_>, ty: &Type) -> Value {
    match (g.choose.below(10), g.existing(|known| known.value.ty() == ty)) {
        (0..=6, Some(known)) => known.value,
        (0..=4 | 7, _) => g.argument(ty.clone()),
        _ => g.constant(ty),
    }
}

/// An op that is defined for all operands.
pub(super) fn binary(g: &mut Gen<'_, '_>, first: Value, second: Value) -> Value {
    let ty = first.ty().clone();
    let kind = g.choose.pick(match *ty.element() {
        Type::Float(_) => &["addf", "addf", "mulf", "subf", "maximumf"][..],
        Type::I1 => &["andi", "ori", "xori"],
        _ => {
            &["addi", "addi", "addi", "addi", "muli", "muli", "subi", "subi", "xori", "maxsi", "minui", "ori"]
        }
    });
    let mut operands = [first, second];
    operands.rotate_left(usize::from(g.choose.chance(SWAPPED_OPERANDS_PERCENT)));
    g.push(Op::new(&format!("arith.{kind}"), operands, [ty]))
}

/// An index as a value of any scalar type.
pub(super) fn from_index(g: &mut Gen<'_, '_>, index: Value, ty: &Type) -> Value {
    match ty {
        Type::Index => index,
        Type::Float(_) => {
            let integer = from_index(g, index, &Type::I32);
            g.push(Op::new("arith.sitofp", [integer], [ty.clone()]))
        }
        _ => g.push(Op::new("arith.index_cast", [index], [ty.clone()])),
    }
}
