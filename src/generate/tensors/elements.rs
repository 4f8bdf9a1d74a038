//! Ops that read or write a tensor element by element.

use super::{Chain, element_count, is_static};
use crate::generate::builder::Gen;
use crate::generate::geometry::dims_attr;
use crate::generate::size::Size;
use crate::ir::{Attr, Op, Type, Value};

impl Chain {
    pub fn insert(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let destination = self.tensor(g, shape);
        Some(self.insert_into(g, destination, shape))
    }

    pub fn insert_into(&mut self, g: &mut Gen<'_, '_>, destination: Value, shape: &[Size]) -> Value {
        let operands = [self.scalar(g), destination].into_iter().chain(g.point_in(shape));
        g.push_shaped(Op::new("tensor.insert", operands, [self.ty(shape)]), shape)
    }

    /// A tensor of that shape whose elements have another type.
    fn tensor_of(&mut self, g: &mut Gen<'_, '_>, shape: &[Size], element: Type) -> Value {
        let own = std::mem::replace(&mut self.element, element);
        let tensor = self.tensor(g, shape);
        self.element = own;
        tensor
    }

    pub fn convert(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        // An `index_cast` bufferizes to one on memrefs, which has no stated meaning and no lowering.
        let from =
            Some(g.cast_type(&self.element)).filter(|from| ![from, &self.element].contains(&&Type::Index))?;
        let source = self.tensor_of(g, shape, from);
        Some(g.convert(source, &self.element))
    }

    pub fn bitcast(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let from = g.twin_type(&self.element)?;
        let source = self.tensor_of(g, shape, from);
        Some(g.push_shaped(Op::new("tensor.bitcast", [source], [self.ty(shape)]), shape))
    }

    /// Gives `op` a region that computes an element from its indices, or yields the same everywhere.
    pub fn with_elements(&mut self, g: &mut Gen<'_, '_>, op: Op, shape: &[Size], is_uniform: bool) -> Value {
        let uniform = is_uniform.then(|| self.scalar(g));
        let body = g.block(vec![Type::Index; shape.len()], |g, _| {
            let ops = g.choose.count(0..=2, 60);
            Op::new("tensor.yield", [uniform.unwrap_or_else(|| g.expression(&self.element, ops))], [])
        });
        g.push_shaped(op.with_body(body), shape)
    }

    pub fn generate(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let (op, is_uniform) =
            (Op::new("tensor.generate", g.mixed(shape).0, [self.ty(shape)]), g.choose.chance(20));
        Some(self.with_elements(g, op, shape, is_uniform))
    }

    pub fn splat(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let operands = [self.scalar(g)].into_iter().chain(g.mixed(shape).0);
        Some(g.push_shaped(Op::new("tensor.splat", operands, [self.ty(shape)]), shape))
    }

    pub fn listed(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let count = Some(element_count(shape)).filter(|&count| count <= 8 && is_static(shape))?;
        let elements: Vec<Value> = (0..count).map(|_| self.scalar(g)).collect();
        Some(g.push(Op::new("tensor.from_elements", elements, [self.ty(shape)])))
    }

    pub fn gather(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let (count, rest) = shape.split_first().filter(|_| is_static(shape))?;
        let (dim, size) = (g.choose.below(rest.len() + 1), g.choose.range(1..=4));
        let source = self.tensor(g, &[&rest[..dim], &[Size::fixed(size)], &rest[dim..]].concat());
        let ty = Type::tensor([count.at[0], 1], Type::Index);
        let rows = Attr::Dense(ty.clone(), (0..count.at[0]).map(|_| g.rng.u64(..size as u64)).collect());
        let rows = g.push(Op::new("arith.constant", [], [ty]).with("value", rows));
        Some(g.push(
            Op::new("tensor.gather", [source, rows], [self.ty(shape)]).with("gather_dims", dims_attr(&[dim])),
        ))
    }
}
