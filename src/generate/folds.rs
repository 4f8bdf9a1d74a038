//! Ops on constants from the corners of their type, many to a program.
//!
//! No input can steer a fold, or a rewrite that merges constants, to its corner cases. The program has
//! to hold them itself.

use super::builder::Gen;
use super::scalar_ops::ScalarOp;
use crate::interp::{Form, mask};
use crate::ir::{Op, Type, Value};

pub(super) fn folds(g: &mut Gen<'_, '_>) -> Vec<Value> {
    // The `index` dialect has folders of its own.
    let ty = if g.choose.chance(25) { Type::Index } else { g.scalar_type() };
    let row = g.row(&ty);
    let results: Vec<Value> = if g.choose.chance(50) {
        g.menu.flags = 0;
        (0..g.choose.range(4..=20)).filter_map(|_| fold(g, row, &ty)).flatten().collect()
    } else {
        g.menu.flags = g.choose.pick(&[0, 100, 100]);
        (0..g.choose.range(2..=8)).filter_map(|_| chain(g, row, &ty)).collect()
    };
    if results.is_empty() { vec![g.expression(&ty, 1)] } else { results }
}

/// The op on constants alone.
fn fold(g: &mut Gen<'_, '_>, row: ScalarOp, ty: &Type) -> Option<Vec<Value>> {
    let bits = corner(g, ty);
    let first = g.constant_bits(ty, bits);
    with_corners(g, row, first, bits)
}

/// The op on an argument, and then it or another on the result.
fn chain(g: &mut Gen<'_, '_>, row: ScalarOp, ty: &Type) -> Option<Value> {
    let next = if g.choose.chance(50) { row } else { g.row(ty) };
    let argument = g.argument(ty.clone());
    [row, next]
        .into_iter()
        .try_fold(argument, |value, row| Some(with_corners(g, row, value, 0)?.swap_remove(0)))
}

/// Emits the op on `first` and constants. It is defined if `first` has these bits.
fn with_corners(
    g: &mut Gen<'_, '_>,
    ScalarOp { name, form, .. }: ScalarOp,
    first: Value,
    bits: u64,
) -> Option<Vec<Value>> {
    let ty = first.ty().clone();
    let rest: Vec<u64> = match form {
        Form::Divide => vec![divisor(g, &ty, bits)?],
        Form::Shift => vec![g.choose.below(ty.width().unwrap_or(64) as usize) as u64],
        Form::Power => return None,
        _ => (1..form.operand_count()).map(|_| corner(g, &ty)).collect(),
    };
    let mut operands = vec![first];
    operands.extend(rest.into_iter().map(|bits| g.constant_bits(&ty, bits)));
    if form == Form::Same(2) && g.choose.chance(25) {
        operands.swap(0, 1);
    }
    let op = g.flagged(Op::new(name, operands, form.result_types(&ty)));
    Some(g.emit(op))
}

/// The bits of an element, which for an integer is often at or next to zero, the sign bit or another
/// power of two.
fn corner(g: &mut Gen<'_, '_>, ty: &Type) -> u64 {
    if ty.is_float() || g.choose.chance(40) {
        return g.interesting(ty);
    }
    let width = ty.width().unwrap_or(64);
    let power = 1u64 << g.choose.below(width as usize);
    let center = g.choose.pick(&[0, 1 << (width - 1), power]);
    center.wrapping_add_signed(g.choose.pick(&[0, -1, 0, 1, 0, -1])) & mask(width)
}

/// One that is defined with a sign and without, since a single UB would spoil the other tuples.
fn divisor(g: &mut Gen<'_, '_>, ty: &Type, dividend: u64) -> Option<u64> {
    let width = ty.width().unwrap_or(64);
    Some(corner(g, ty)).filter(|&bits| bits != 0 && (dividend, bits) != (1 << (width - 1), mask(width)))
}
