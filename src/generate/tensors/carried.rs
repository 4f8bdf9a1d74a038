//! Loops and branches that carry the tensors of a [`Chain`].

use super::Chain;
use crate::generate::builder::Gen;
use crate::generate::geometry::Slice;
use crate::generate::size::Size;
use crate::ir::{Attr, Op, Type, Value};

/// A dimension, and a size of tile that divides it in every world.
fn tiling(g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<(usize, i64)> {
    let dim = g.choose.any(0..shape.len())?;
    Some((dim, g.choose.any((1..=3).filter(|tile| shape[dim].at.iter().all(|size| size % tile == 0)))?))
}

impl Chain {
    pub fn branch(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let (old, condition) = (self.tensor(g, shape), g.leaf(&Type::I1));
        if g.choose.chance(20) {
            let operands = [condition, old, self.tensor(g, shape)];
            return Some(g.push_shaped(Op::new("arith.select", operands, [self.ty(shape)]), shape));
        }
        let mut op = Op::new("scf.if", [condition], [self.ty(shape)]);
        for _ in 0..2 {
            op = op.with_body(
                g.block([], |g, _| Op::new("scf.yield", [self.overwritten(g, old.clone(), shape)], [])),
            );
        }
        Some(g.push_shaped(op, shape))
    }

    /// A loop over the tiles of what it carries, or one that changes the same places on every trip.
    pub fn for_loop(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let (dim, tile) = tiling(g, shape)?;
        let is_tiled = g.choose.chance(30);
        let inits: Vec<Value> = (0..g.choose.count(1..=2, 25)).map(|_| self.tensor(g, shape)).collect();
        let (upper, step) = match g.choose.chance(50) {
            _ if is_tiled => (shape[dim], tile),
            true => (g.varying(0..=3), 1),
            false => (Size::fixed(g.choose.pick(&[2, 3, 1, 0])), 1),
        };
        let bounds = [Size::fixed(0), upper, Size::fixed(step)].map(|bound| g.index_of(bound));
        let types = vec![self.ty(shape); inits.len()];
        let body = g.block([Type::Index].into_iter().chain(types.clone()), |g, args| {
            let mut carried: Vec<Value> =
                args[1..].iter().map(|arg| g.with_shape(arg.clone(), shape)).collect();
            for _ in 0..g.choose.count(carried.len()..=3, 25) {
                let old = carried.remove(0);
                carried.push(if is_tiled {
                    let slice = Slice::tile(g, shape, dim, tile, &args[0]);
                    let part = slice.extract(g, old.clone());
                    let part = self.overwritten(g, part, &slice.part);
                    slice.insert(g, part, old)
                } else if g.choose.chance(80) {
                    self.updated(g, old, shape)
                } else {
                    self.overwritten(g, old, shape)
                });
            }
            Op::new("scf.yield", carried, [])
        });
        let results = g.emit(Op::new("scf.for", bounds.into_iter().chain(inits), types).with_body(body));
        let results: Vec<Value> = results.into_iter().map(|result| g.with_shape(result, shape)).collect();
        g.choose.any(results)
    }

    pub fn forall(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let (dim, tile) = tiling(g, shape)?;
        let (init, (upper, static_upper)) = (self.tensor(g, shape), g.mixed(&[shape[dim]]));
        let body = g.block([Type::Index, self.ty(shape)], |g, args| {
            // To read any tile but its own would be a race.
            g.scope.retain(|known| known.value != args[1]);
            let slice = Slice::tile(g, shape, dim, tile, &args[0]);
            let source = if g.choose.chance(30) { self.tensor(g, shape) } else { args[1].clone() };
            let part = slice.extract(g, source);
            let part = self.overwritten(g, part, &slice.part);
            let insert = slice.op(g, "tensor.parallel_insert_slice", &[part, args[1].clone()], None);
            Op::new("scf.forall.in_parallel", [], []).with_body(g.block([], |_, _| insert))
        });
        let op = Op::segmented("scf.forall", &[&[], &upper, &[], &[init]], [self.ty(shape)])
            .with("staticLowerBound", Attr::i64_array([0]))
            .with("staticUpperBound", static_upper)
            .with("staticStep", Attr::i64_array([tile]));
        Some(g.push_shaped(op.with_body(body), shape))
    }
}
