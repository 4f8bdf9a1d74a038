//! The ops that make masks, and `vector.mask`, which hands one to the op that it holds.

use super::{lane, lanes_of, lanewise, produce_lanes};
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form, ints_attr};
use crate::interp::dialect::control::{enter, leave};
use crate::interp::machine::{Flow, Machine, Slot, Slots, point_count, require};
use crate::interp::table::{Kind, Table, entry};
use crate::interp::value::{Dims, Scalar, Window};
use crate::ir::{Op, Value};

pub(super) const OPS: Table = &[
    entry("vector.constant_mask").with("mask_dim_sizes").means(|c, op| {
        let bounds = ints_attr(op, "mask_dim_sizes")?;
        let ty = c.result(op)?.1.as_shaped().ok_or_else(|| form(op))?;
        produce_lanes(c, op, move |m| {
            let scale = |dim: usize| if ty.is_scalable(dim) { m.vscale() } else { 1 };
            let bounds: Dims = (0..bounds.len()).map(|dim| bounds[dim].saturating_mul(scale(dim))).collect();
            m.collect_points(&ty.shape, |_, point| Ok(is_below(point, &bounds)))
        })
    }),
    entry("vector.create_mask").means(|c, op| {
        let bounds = c.slots(&op.operands);
        let shape = c.result(op)?.1.shape();
        produce_lanes(c, op, move |m| {
            let bounds = m.indices(&bounds)?;
            let count = point_count(shape);
            if m.is_bulk(count)
                && !shape.is_empty()
                && shape.iter().zip(&bounds).all(|(size, bound)| size <= bound)
            {
                return Ok(vec![Scalar::new(1); count]);
            }
            m.collect_points(shape, |_, point| Ok(is_below(point, &bounds)))
        })
    }),
    entry("vector.mask").means(mask),
    entry("vector.yield").is(Kind::TERMINATOR).means(leave),
];

/// A vector of rank zero has one bound, as if it had one lane.
fn is_below(point: &[i64], bounds: &[i64]) -> Scalar {
    Scalar::new(point.iter().chain(&[0]).zip(bounds).all(|(index, bound)| index < bound).into())
}

/// The masks that an op obeys: its own, and that of a `vector.mask` around it.
pub(super) struct Masks(Slots);

impl Masks {
    pub fn new(c: &mut Compiler<'_>, own: &[Slot]) -> Masks {
        Masks(own.iter().copied().chain(c.mask.take()).collect())
    }

    /// Whether the op has both kinds of mask, and the enclosing one switches this lane off.
    pub fn override_lane(&self, m: &mut Machine<'_>, position: i64) -> Flow<bool> {
        let Some(&enclosing) = self.0.get(1) else { return Ok(false) };
        let bit = lane(m, enclosing, position)?;
        Ok(m.is_poison(bit)? || m.decide(bit)? == 0)
    }

    /// Whether all these lanes plainly take part, as in a full tile. A fast path then needs no mask.
    pub fn enable_all(&self, m: &Machine<'_>, lanes: &Window) -> bool {
        let is_on =
            |bits: &[Scalar]| lanes.lies_within(bits.len()) && bits.iter().all(|&bit| bit == Scalar::new(1));
        self.0.iter().all(|&mask| is_on(m.registers[mask].elements()))
    }

    /// Whether the lane at a row-major position takes part.
    pub fn enable(&self, m: &mut Machine<'_>, position: i64) -> Flow<bool> {
        let mut is_known = true;
        for &mask in &self.0 {
            let bit = lane(m, mask, position)?;
            if m.is_poison(bit)? {
                is_known = false;
            } else if m.decide(bit)? == 0 {
                return Ok(false);
            }
        }
        require(is_known, "a mask is poison").map(|()| true)
    }
}

fn mask<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([mask], pass_through), results) = (c.operands(op)?, c.slots(&op.results));
    c.mask = Some(mask);
    let body = c.region(op, 0)?;
    let is_empty = op.body().is_some_and(|block| block.ops.len() == 1);
    // The verifier does not compare these types if the region holds no op.
    let yielded = op.body().and_then(|block| block.ops.last()).map_or(&[][..], |exit| &exit.operands);
    let is_well_typed = yielded.iter().map(Value::ty).eq(op.results.iter().map(Value::ty));
    // No maskable op takes a pass-through vector yet.
    if ((c.mask.take().is_some() || !pass_through.is_empty()) && !is_empty) || !is_well_typed {
        return Err(form(op));
    }
    let (Some(&pass_through), [yielded]) = (pass_through.first(), yielded) else {
        return run(move |m| enter(m, &body, &results));
    };
    let (yielded, lanes, masks) =
        (c.slot(yielded), lanes_of(yielded.ty()), Masks(Slots::from_slice(&[mask])));
    lanewise(c, op, move |m, point| {
        let position = lanes.position(point);
        let chosen = if masks.enable(m, position)? { yielded } else { pass_through };
        lane(m, chosen, position)
    })
}
