//! Ops without operands: constants and poison.

use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form};
use crate::interp::machine::{Flow, Machine, Stop};
use crate::interp::table::{Kind, Table, entry};
use crate::interp::value::{Scalar, Tensor, mask};
use crate::ir::{Attr, Op, Type};

pub(super) const OPS: Table = &[
    entry("arith.constant").with("value").is(Kind::CONSTANT).means(constant),
    entry("index.constant").with("value").is(Kind::CONSTANT).means(constant),
    entry("index.bool.constant").with("value").is(Kind::CONSTANT).means(constant),
    entry("index.sizeof").means(|c, op| {
        let (result, _) = c.result(op)?;
        run(move |m| m.set(result, Scalar::new(64)))
    }),
    entry("ub.poison").with("value").means(|c, op| {
        let (result, ty) = c.result(op)?;
        run(move |m| m.poison(ty).and_then(|poison| m.set(result, poison)))
    }),
    entry("ub.unreachable")
        .is(Kind::TERMINATOR)
        .means(|_, _| run(|_| Err(Stop::Ub("ub.unreachable is reached")))),
];

/// The value of a `dense<...>` attribute.
pub(super) fn dense(m: &mut Machine<'_>, ty: &Type, bits: &[u64]) -> Flow<Tensor> {
    let shape = m.shape(ty.shape())?;
    let count = shape.iter().product();
    if bits.len() != count && bits.len() != 1 {
        return Err(Stop::Malformed);
    }
    Ok(Tensor::new(&shape, bits.iter().cycle().take(count).map(|&bits| Scalar::new(bits)).collect()))
}

fn constant<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (result, ty) = c.result(op)?;
    let bits = match (op.attr("value"), ty.width()) {
        (Some(Attr::Int(value, _)), Some(width)) => *value as u64 & mask(width),
        (Some(Attr::Float(bits, _)), Some(_)) => *bits,
        (Some(Attr::Dense(_, bits)), None) => {
            return run(move |m| dense(m, ty, bits).and_then(|tensor| m.set(result, tensor)));
        }
        _ => return Err(form(op)),
    };
    run(move |m| m.set(result, Scalar::new(bits)))
}
