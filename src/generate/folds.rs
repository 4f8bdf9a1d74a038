//! One op on several tuples of constants.
//!
//! No input can steer a fold to its corner cases, so the program has to hold them itself.

use super::builder::Gen;
use super::scalars::Form;
use crate::interp::mask;
use crate::ir::{Op, Type, Value};

pub(super) fn folds(g: &mut Gen<'_, '_>) -> Vec<Value> {
    // The `index` dialect has folders of its own.
    let ty = if g.choose.chance(25) { Type::Index } else { g.scalar_type() };
    let (name, form) = g.row(&ty);
    let fold = |g: &mut Gen<'_, '_>| {
        let first = corner(g, &ty);
        let (rest, results) = match form {
            Form::Same(count) => ((1..count).map(|_| corner(g, &ty)).collect(), vec![ty.clone()]),
            Form::Pair(count) => ((1..count).map(|_| corner(g, &ty)).collect(), vec![ty.clone(); 2]),
            Form::Carry => (vec![corner(g, &ty)], vec![ty.clone(), Type::I1]),
            Form::Divide => (vec![divisor(g, &ty, first)?], vec![ty.clone()]),
            Form::Shift => (vec![g.choose.below(ty.width().unwrap_or(64) as usize) as u64], vec![ty.clone()]),
            Form::Power => return None,
        };
        let operands: Vec<Value> =
            [first].iter().chain(&rest).map(|&bits| g.constant_bits(&ty, bits)).collect();
        Some(g.emit(Op::new(name, operands, results)))
    };
    let results: Vec<Value> = (0..g.choose.range(4..=20)).filter_map(|_| fold(g)).flatten().collect();
    if results.is_empty() { vec![g.expression(&ty, 1)] } else { results }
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
