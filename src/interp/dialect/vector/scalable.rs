//! The ops of `vector` that are only for scalable vectors.

use super::shape::{lanes_in, overwrite};
use super::{operand_lanes, produce_lanes};
use crate::interp::code::run;
use crate::interp::compile::{int_attr, operand_type};
use crate::interp::machine::{Flow, Machine};
use crate::interp::table::{Table, entry};
use crate::interp::value::{Scalar, Window};
use crate::ir::Type;

pub(super) const OPS: Table = &[
    entry("vector.vscale").means(|c, op| {
        let (result, _) = c.result(op)?;
        c.is_scalable = true;
        run(move |m| m.set(result, Scalar::index(m.vscale())))
    }),
    entry("vector.scalable.extract").with("pos").means(|c, op| {
        let (([source], _), whole, ty) = (c.operands(op)?, operand_lanes(op, 0)?, c.result(op)?.1);
        let position = int_attr(op, "pos")?;
        produce_lanes(c, op, move |m| lanes_in(m, source, &part(m, &whole, position, ty)?))
    }),
    entry("vector.scalable.insert").with("pos").means(|c, op| {
        let ((operands, _), whole, ty) = (c.operands(op)?, operand_lanes(op, 1)?, operand_type(op, 0)?);
        let position = int_attr(op, "pos")?;
        produce_lanes(c, op, move |m| overwrite(m, operands, &part(m, &whole, position, ty)?))
    }),
];

/// Where a vector of type `ty` lies in `whole`. If it is scalable itself, so is its position.
fn part(m: &Machine<'_>, whole: &Window, position: i64, ty: &Type) -> Flow<Window> {
    let scale = if ty.is_scalable() { m.vscale() } else { 1 };
    whole.slice(&[position.saturating_mul(scale)], ty.shape(), &[1])
}
