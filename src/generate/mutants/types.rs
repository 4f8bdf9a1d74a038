//! Mutations of a size, a rank or an element type, throughout a function.

use crate::generate::Choices;
use crate::ir::{DYNAMIC, FloatType, Op, Type};
use crate::retype::{Among, change_size, change_types, drop_dimension};
use std::mem::discriminant;

const SIZES: [i64; 8] = [1, 1, 2, 3, 4, 5, 8, DYNAMIC];
const INTEGERS: [Type; 6] = [Type::I1, Type::Int(4), Type::Int(8), Type::Int(16), Type::I32, Type::I64];
const FLOATS: [FloatType; 4] = [FloatType::F16, FloatType::BF16, FloatType::F32, FloatType::F64];

fn types(function: &Op) -> Vec<Type> {
    let mut types = Vec::new();
    function
        .walk(&mut |op| types.extend(op.operands.iter().chain(&op.results).map(|value| value.ty().clone())));
    types
}

pub(super) fn change_a_size(choose: &mut Choices<'_>, function: &mut Op) -> Option<()> {
    let (old, new) = (*choose.any(types(function).iter().flat_map(Type::shape))?, choose.pick(&SIZES));
    (old != new).then(|| change_size(function, old, new))
}

pub(super) fn drop_a_dimension(choose: &mut Choices<'_>, function: &mut Op) -> Option<()> {
    let rank = choose.any(types(function).iter().map(|ty| ty.shape().len()).filter(|&rank| rank > 0))?;
    drop_dimension(function, Among::All, rank, choose.below(rank));
    Some(())
}

pub(super) fn change_an_element(choose: &mut Choices<'_>, function: &mut Op) -> Option<()> {
    let is_number = |ty: &Type| matches!(ty, Type::Int(2..) | Type::Float(_));
    let old = choose.any(types(function).iter().map(|ty| ty.element().clone()).filter(is_number))?;
    let new = match old.is_float() != choose.chance(20) {
        true => Type::Float(choose.pick(&FLOATS)),
        false => choose.pick(&INTEGERS),
    };
    let convert = |ty: &Type| if *ty.element() == old { ty.with_element(new.clone()) } else { ty.clone() };
    (old != new && keeps_payloads(function, &old, &new)).then(|| change_types(function, convert))
}

/// Whether the named linalg ops inside `parent` stay what their names say if one element type becomes another. Each
/// has another payload for booleans, floats and integers.
pub(super) fn keeps_payloads(parent: &Op, old: &Type, new: &Type) -> bool {
    let sort = |ty: &Type| (discriminant(ty), *ty == Type::I1);
    let mut has_named_op = false;
    parent.walk(&mut |op| has_named_op |= op.has_implied_payload() && op.body().is_some());
    sort(old) == sort(new) || !has_named_op
}
