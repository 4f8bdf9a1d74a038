//! Ops without operands: constants and poison.

use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form};
use crate::interp::machine::{Flow, Machine, Stop};
use crate::interp::table::{Kind, Table, entry};
use crate::interp::value::{Scalar, Tensor, Val, mask};
use crate::ir::{Attr, Op, Type};

pub(super) const OPS: Table = &[
    entry("arith.constant").with("value").is(Kind::CONSTANT).means(constant),
    entry("complex.constant").with("value").is(Kind::CONSTANT).means(constant),
    entry("index.constant").with("value").is(Kind::CONSTANT).means(constant),
    entry("index.bool.constant").with("value").is(Kind::CONSTANT).means(constant),
    entry("index.sizeof").means(|c, op| {
        let (result, _) = c.result(op)?;
        run(move |m| m.set(result, Scalar::new(64)))
    }),
    entry("ub.poison").with("value").is(Kind::ANY_SHAPED_TYPE).means(|c, op| {
        let (result, ty) = c.result(op)?;
        run(move |m| m.poison(ty).and_then(|poison| m.set(result, poison)))
    }),
    entry("ub.unreachable")
        .is(Kind::TERMINATOR)
        .means(|_, _| run(|_| Err(Stop::Ub("ub.unreachable is reached")))),
];

/// The value of a number, a `dense<...>` or a `dense_resource<...>`.
pub(super) fn literal(m: &mut Machine<'_>, attr: &Attr) -> Flow<Val> {
    match (attr.as_elements(), attr.as_parts()) {
        (Some((ty, bits)), _) => elements(m, ty, bits),
        (_, Some((ty, bits))) => elements(m, &ty, &bits),
        _ => number(attr).map(Val::from).ok_or(Stop::Malformed),
    }
}

/// A value from the bits of the parts of all its elements, or of one element that fills it.
fn elements(m: &mut Machine<'_>, ty: &Type, bits: &[u64]) -> Flow<Val> {
    let shape = m.shape(ty.in_parts().shape())?;
    let count = shape.iter().product();
    if bits.len() != count && bits.len() != 1 + usize::from(ty.has_parts()) {
        return Err(Stop::Malformed);
    }
    let parts = bits.iter().cycle().take(count).map(|&bits| Scalar::new(bits));
    m.import(Tensor::new(&shape, parts.collect()).into(), ty)
}

fn number(attr: &Attr) -> Option<Scalar> {
    match attr {
        Attr::Int(value, ty) => Some(Scalar::new(*value as u64 & mask(ty.width()?))),
        Attr::Float(bits, _) => Some(Scalar::new(*bits)),
        _ => None,
    }
}

fn constant<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let ((result, ty), value) = (c.result(op)?, op.attr("value").ok_or_else(|| form(op))?);
    if let Some((_, bits)) = value.as_parts().filter(|(own, _)| own == ty) {
        return run(move |m| elements(m, ty, &bits).and_then(|value| m.set(result, value)));
    }
    match (number(value).zip(ty.width()), value.as_elements()) {
        (Some((number, width)), _) => run(move |m| m.set(result, Scalar::new(number.bits & mask(width)))),
        (_, Some((own, _))) if own.shape() == ty.shape() && own.element() == ty.element() => {
            run(move |m| literal(m, value).and_then(|tensor| m.set(result, tensor)))
        }
        _ => Err(form(op)),
    }
}
