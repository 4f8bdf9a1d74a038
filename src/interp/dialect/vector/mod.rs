//! The `vector` dialect. A vector is held like a tensor.

mod access;
mod mask;
mod pattern;
mod reduce;
mod scalable;
mod shape;

use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, operand_type};
use crate::interp::machine::{Flow, Machine, Slot, Stop};
use crate::interp::table::Table;
use crate::interp::value::{Scalar, Tensor, Window};
use crate::ir::{Op, Type};

pub(super) const TABLES: [Table; 5] = [access::OPS, mask::OPS, reduce::OPS, scalable::OPS, shape::OPS];

/// The lane at a row-major position. A scalar has one lane.
fn lane(m: &Machine<'_>, slot: Slot, position: i64) -> Flow<Scalar> {
    m.registers[slot].elements().get(position as usize).copied().ok_or(Stop::Malformed)
}

fn lanes_of(ty: &Type) -> Window {
    Window::dense(ty.shape().iter().copied())
}

/// The lanes of the operand at `position`.
fn operand_lanes(op: &Op, position: usize) -> Compiled<Window> {
    operand_type(op, position).map(lanes_of)
}

/// An op whose one result, a vector or a scalar, has the lanes that `compute` gives in row-major order.
fn produce_lanes<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    compute: impl Fn(&mut Machine<'_>) -> Flow<Vec<Scalar>> + 'ir,
) -> Compiled<Action<'ir>> {
    let (result, ty) = c.result(op)?;
    run(move |m| {
        let (shape, lanes) = (m.shape(ty.shape())?, compute(m)?);
        match ty.as_shaped() {
            _ if lanes.len() != shape.iter().product::<usize>() => Err(Stop::Malformed),
            Some(_) => m.set(result, Tensor::new(&shape, lanes)),
            None => m.set(result, lanes[0]),
        }
    })
}

/// An op that computes each lane of its result from the lane's coordinates.
fn lanewise<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    compute: impl Fn(&mut Machine<'_>, &[i64]) -> Flow<Scalar> + 'ir,
) -> Compiled<Action<'ir>> {
    let shape = c.result(op)?.1.shape();
    produce_lanes(c, op, move |m| m.collect_points(shape, &compute))
}
