//! Ops without operands: constants and poison.

use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form};
use crate::interp::machine::{Flow, Machine, Stop};
use crate::interp::table::{Kind, Table, entry};
use crate::interp::value::{Scalar, Tensor, Val, mask};
use crate::ir::{Attr, Op};

pub(super) const OPS: Table = &[
    entry("arith.constant").with("value").is(Kind::CONSTANT).means(constant),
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
    let Some((ty, bits)) = attr.as_elements() else {
        return number(attr).map(Val::from).ok_or(Stop::Malformed);
    };
    let shape = m.shape(ty.shape())?;
    let count = shape.iter().product();
    if bits.len() != count && bits.len() != 1 {
        return Err(Stop::Malformed);
    }
    Ok(Tensor::new(&shape, bits.iter().cycle().take(count).map(|&bits| Scalar::new(bits)).collect()).into())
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
    match (number(value).zip(ty.width()), value.as_elements()) {
        (Some((number, width)), _) => run(move |m| m.set(result, Scalar::new(number.bits & mask(width)))),
        (_, Some((own, _))) if own.shape() == ty.shape() && own.element() == ty.element() => {
            run(move |m| literal(m, value).and_then(|tensor| m.set(result, tensor)))
        }
        _ => Err(form(op)),
    }
}
