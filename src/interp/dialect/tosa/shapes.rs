//! The ops on `!tosa.shape`, whose value is held as a tensor of indices.

use super::operands::{Input, List, numbers};
use super::tosa;
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form, int_attr};
use crate::interp::machine::{Flow, Machine, Stop, require};
use crate::interp::table::{Kind, Table};
use crate::interp::value::{Dims, Scalar, Tensor};
use crate::ir::{Attr, Op, Type};

#[rustfmt::skip]
pub(super) const OPS: Table = &[
    tosa("tosa.const_shape").with("value values").is(Kind::CONSTANT).means(constant),
    tosa("tosa.dim").with("axis").is(Kind::SHAPE_ONLY).means(dim),
    tosa("tosa.concat_shape").means(concat),
    tosa("tosa.slice_shape").means(slice),
    tosa("tosa.add_shape").means(|c, op| each(c, op, i64::checked_add)),
    tosa("tosa.sub_shape").means(|c, op| each(c, op, i64::checked_sub)),
    tosa("tosa.mul_shape").means(|c, op| each(c, op, i64::checked_mul)),
    tosa("tosa.max_shape").means(|c, op| each(c, op, |a, b| Some(a.max(b)))),
    tosa("tosa.min_shape").means(|c, op| each(c, op, |a, b| Some(a.min(b)))),
    tosa("tosa.div_floor_shape").means(|c, op| each(c, op, |a, b| (a >= 0 && b > 0).then(|| a / b))),
    tosa("tosa.div_ceil_shape").means(|c, op| each(c, op, |a, b| (a >= 0 && b > 0).then(|| a / b + i64::from(a % b > 0)))),
    tosa("tosa.mod_shape").means(|c, op| each(c, op, |a, b| (a >= 0 && b > 0).then(|| a % b))),
    tosa("tosa.exp2_shape").means(|c, op| each(c, op, |a, _| (0..63).contains(&a).then(|| 1 << a))),
    tosa("tosa.log2_floor_shape").means(|c, op| each(c, op, |a, _| a.checked_ilog2().map(i64::from))),
    tosa("tosa.log2_ceil_shape").means(|c, op| each(c, op, |a, _| (a > 0).then(|| i64::from(64 - (a - 1).leading_zeros())))),
];

fn give<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    compute: impl Fn(&mut Machine<'_>) -> Flow<Dims> + 'ir,
) -> Compiled<Action<'ir>> {
    let (result, _) = c.result(op)?;
    run(move |m| {
        let numbers = compute(m)?;
        let shape = m.shape(&[numbers.len() as i64])?;
        m.set(result, Tensor::new(&shape, numbers.into_iter().map(Scalar::index).collect()))
    })
}

fn constant<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let values = op.attr("values").or(op.attr("value")).and_then(Attr::as_ints).ok_or_else(|| form(op))?;
    give(c, op, move |_| Ok(values[..].into()))
}

fn dim<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([input], _), axis) = (c.operands(op)?, int_attr(op, "axis")?);
    give(c, op, move |m| {
        let input = Input::get(m, input)?;
        Ok(Dims::from_elem(input.sizes()[input.axis(axis)?], 1))
    })
}

fn concat<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let parts = c.slots(&op.operands);
    give(c, op, move |m| {
        let parts: Vec<Dims> =
            parts.iter().map(|&part| numbers(m, part, &Type::Index)).collect::<Flow<_>>()?;
        Ok(parts.into_iter().flatten().collect())
    })
}

fn slice<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([whole], _), start, size) =
        (c.operands(op)?, List::new(c, op, "start", 1)?, List::new(c, op, "size", 2)?);
    give(c, op, move |m| {
        let (whole, start, size) =
            (numbers(m, whole, &Type::Index)?, start.exactly(m, 1)?[0], size.exactly(m, 1)?[0]);
        require(start >= 0 && size > 0 && start + size <= whole.len() as i64, "a slice is out of bounds")?;
        Ok(whole[start as usize..][..size as usize].into())
    })
}

/// An elementwise op of one or two operands. `formula` gives `None` outside its domain.
fn each<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    formula: fn(i64, i64) -> Option<i64>,
) -> Compiled<Action<'ir>> {
    let ([first], rest) = c.operands(op)?;
    give(c, op, move |m| {
        let (left, right) =
            (numbers(m, first, &Type::Index)?, numbers(m, *rest.first().unwrap_or(&first), &Type::Index)?);
        require(left.len() == right.len(), "shapes differ in rank")?;
        let results: Option<Dims> = left.iter().zip(&right).map(|(&a, &b)| formula(a, b)).collect();
        results.ok_or(Stop::Violation("arithmetic on a shape is out of range"))
    })
}
