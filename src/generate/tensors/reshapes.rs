//! Ops that keep a tensor's elements and change its type.

use super::{Chain, recall, recast};
use crate::generate::builder::Gen;
use crate::generate::geometry::{Packing, Reassociation};
use crate::generate::size::Size;
use crate::ir::{Attr, Op, Type, Value};

impl Chain {
    pub fn expand(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let (collapsed, groups) = if shape.iter().all(|&size| size == Size::ONE) && !shape.is_empty() {
            (Vec::new(), Attr::Array(Vec::new()))
        } else {
            shape.get(1)?;
            let fits = |old: &Reassociation| old.expanded() == shape;
            let groups = recall(g, &mut self.reassociations, fits, |g| Reassociation::merging(g, shape));
            (groups.collapsed(), groups.attr())
        };
        let (source, (sizes, output)) = (self.tensor(g, &collapsed), g.mixed(shape));
        let op = Op::new("tensor.expand_shape", [source].into_iter().chain(sizes), [self.ty(shape)]);
        Some(g.push_shaped(op.with("reassociation", groups).with("static_output_shape", output), shape))
    }

    pub fn collapse(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let (expanded, groups) = if shape.is_empty() {
            (vec![Size::ONE; g.choose.count(1..=2, 40)], Attr::Array(Vec::new()))
        } else {
            let fits = |old: &Reassociation| old.collapsed() == shape;
            let groups = recall(g, &mut self.reassociations, fits, |g| Reassociation::splitting(g, shape));
            (groups.expanded(), groups.attr())
        };
        let op = Op::new("tensor.collapse_shape", [self.tensor(g, &expanded)], [self.ty(shape)]);
        Some(g.push_shaped(op.with("reassociation", groups), shape))
    }

    pub fn reshape(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        shape.first()?;
        let mut other = Reassociation::merging(g, shape).collapsed();
        if g.choose.chance(50) {
            other = g.choose.permutation(shape.len()).into_iter().map(|dim| shape[dim]).collect();
        }
        let source = self.tensor(g, &other);
        let sizes: Vec<Value> = shape.iter().map(|&size| g.index_of(size)).collect();
        let sizes =
            g.push(Op::new("tensor.from_elements", sizes, [Type::tensor([shape.len() as i64], Type::Index)]));
        Some(g.push_shaped(Op::new("tensor.reshape", [source, sizes], [self.ty(shape)]), shape))
    }

    pub fn cast(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let other = Some(recast(g, shape)).filter(|other| other != shape)?;
        let source = self.tensor(g, &other);
        Some(g.push_shaped(Op::new("tensor.cast", [source], [self.ty(shape)]), shape))
    }

    pub fn pack(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        shape.get(1)?;
        let packing =
            recall(g, &mut self.packings, |old| old.packed == shape, |g| Packing::of_packed(g, shape));
        let (source, destination) = (self.tensor(g, &packing.plain), self.destination(g, shape, 75));
        let padding = (packing.needs_padding() || g.choose.chance(20)).then(|| self.scalar(g));
        let op = packing.op(g, source, destination, Some(padding.as_slice()));
        Some(g.push_shaped(op, shape))
    }

    pub fn unpack(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        shape.first()?;
        let packing =
            recall(g, &mut self.packings, |old| old.plain == shape, |g| Packing::of_plain(g, shape));
        let (source, destination) = (self.tensor(g, &packing.packed), self.destination(g, shape, 75));
        let op = packing.op(g, source, destination, None);
        Some(g.push_shaped(op, shape))
    }
}
