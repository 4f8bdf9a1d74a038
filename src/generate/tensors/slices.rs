//! Ops that take a part of a tensor, or make it a part of a larger one.

use super::linalg::Init;
use super::{Chain, recall, recast};
use crate::generate::builder::Gen;
use crate::generate::geometry::{Padding, Slice};
use crate::generate::size::Size;
use crate::ir::{Attr, Op, Type, Value};

impl Chain {
    fn slice_within(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Slice {
        recall(g, &mut self.slices, |old| old.whole == shape, |g| Slice::within(g, shape)).nudged(g)
    }

    pub fn extract_slice(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let slice =
            recall(g, &mut self.slices, |old| old.part == shape, |g| Slice::around(g, shape)).nudged(g);
        let source =
            Some(&slice.whole).filter(|whole| !whole.is_empty()).map(|whole| self.tensor(g, whole))?;
        Some(slice.extract(g, source))
    }

    pub fn insert_slice(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        shape.first()?;
        let slice = self.slice_within(g, shape);
        let (source, destination) = if g.choose.chance(45) {
            // What is computed in a fresh tensor could be computed in place instead.
            let destination = self.destination(g, shape, 15);
            let source = match g.choose.chance(40) {
                true => self.fill(g, &slice.part)?,
                false => self.generic_into(g, &slice.part, Init::Empty),
            };
            (source, destination)
        } else if g.choose.chance(60) {
            (self.tensor(g, &slice.part), self.destination(g, shape, 15))
        } else {
            let destination = self.destination(g, shape, 15);
            (self.tensor(g, &slice.part), destination)
        };
        Some(slice.insert(g, source, destination))
    }

    pub fn update(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        shape.first()?;
        let whole = self.tensor(g, shape);
        Some(self.updated(g, whole, shape))
    }

    /// Takes a slice out of `whole`, changes it, and puts it back in the same place or nearly.
    pub fn updated(&mut self, g: &mut Gen<'_, '_>, whole: Value, shape: &[Size]) -> Value {
        let slice = self.slice_within(g, shape);
        let part = slice.extract(g, whole.clone());
        let part = self.overwritten(g, part, &slice.part);
        slice.nudged(g).insert(g, part, whole)
    }

    pub fn pad(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        shape.first()?;
        let padding = Padding::within(g, shape, |_| [35, 65]);
        let source = self.tensor(g, &padding.inner);
        Some(self.padded(g, source, &padding, shape))
    }

    /// A stretch of one dimension, padded at its end, as tiling leaves the last tile.
    pub fn padded_part(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let dim = g.choose.any((0..shape.len()).filter(|&dim| shape[dim].largest() > 1))?;
        let padding = Padding::within(g, shape, |other| [0, if other == dim { 100 } else { 0 }]);
        let slice = Slice::along(g, &padding.inner, dim);
        let whole = self.tensor(g, &slice.whole);
        let part = slice.extract(g, whole);
        Some(self.padded(g, part, &padding, shape))
    }

    fn padded(&mut self, g: &mut Gen<'_, '_>, source: Value, padding: &Padding, shape: &[Size]) -> Value {
        let (low, high) = (g.mixed(&padding.low), g.mixed(&padding.high));
        let mut op = Op::segmented("tensor.pad", &[&[source], &low.0, &high.0], [self.ty(shape)])
            .with("static_low", low.1)
            .with("static_high", high.1);
        if g.choose.chance(12) {
            op.set_attr("nofold", Attr::Unit);
        }
        let is_uniform = !g.choose.chance(15);
        self.with_elements(g, op, shape, is_uniform)
    }

    pub fn concat(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let may_be_empty = g.choose.chance(10);
        let dim = g.choose.any((0..shape.len()).filter(|&dim| may_be_empty || shape[dim].largest() > 1))?;
        let (mut sizes, mut parts) = (vec![shape[dim]], Vec::new());
        for _ in 0..g.choose.weighted(&[(6, 1), (2, 2), (1, 0)]) {
            let least = i64::from(sizes[0].smallest() > 1);
            if sizes[0].largest() == 1 && !may_be_empty {
                break;
            }
            let size = g.up_to(sizes[0].map(|rest| rest - 2 * least)).map(|size| size + least);
            sizes[0] = sizes[0].zip(size, |rest, size| rest - size);
            sizes.push(size);
        }
        for size in sizes {
            let mut part = [&shape[..dim], &[size], &shape[dim + 1..]].concat();
            // A part may know more of a size than the result does, or less.
            if g.choose.chance(20) {
                part = recast(g, &part);
            }
            parts.push(self.tensor(g, &part));
        }
        let op =
            Op::new("tensor.concat", parts, [self.ty(shape)]).with("dim", Attr::Int(dim as i64, Type::I64));
        Some(g.push_shaped(op, shape))
    }
}
