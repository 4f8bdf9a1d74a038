//! The structured ops in a chain.

use super::Chain;
use crate::generate::builder::Gen;
use crate::generate::geometry::dims_attr;
use crate::generate::nest::{Access, Nest, Operands, generic};
use crate::generate::size::Size;
use crate::ir::{Op, Value};

/// What a generic writes to.
pub(super) enum Init {
    Any,
    Empty,
    Given(Value),
}

impl Chain {
    /// Emits a named linalg op whose payload yields its input.
    fn forwarding(&self, g: &mut Gen<'_, '_>, op: Op, shape: &[Size]) -> Value {
        let body =
            g.block(vec![self.element.clone(); 2], |_, args| Op::new("linalg.yield", [args[0].clone()], []));
        g.push_shaped(op.with_body(body), shape)
    }

    pub fn fill(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let init = self.destination(g, shape, 60);
        Some(self.fill_into(g, init, shape))
    }

    pub fn fill_into(&mut self, g: &mut Gen<'_, '_>, init: Value, shape: &[Size]) -> Value {
        let op = Op::segmented("linalg.fill", &[&[self.scalar(g)], &[init]], [self.ty(shape)]);
        self.forwarding(g, op, shape)
    }

    pub fn copy(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let input = self.tensor(g, shape);
        if g.choose.chance(25) {
            let op = Op::segmented("bufferization.alloc_tensor", &[&[], &[input], &[]], [self.ty(shape)]);
            return Some(g.push_shaped(op, shape));
        }
        let init = self.destination(g, shape, 40);
        Some(self.forwarding(g, Op::segmented("linalg.copy", &[&[input], &[init]], [self.ty(shape)]), shape))
    }

    pub fn transpose(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        shape.first()?;
        let (permutation, mut input) = (g.choose.permutation(shape.len()), shape.to_vec());
        permutation.iter().zip(shape).for_each(|(&dim, &size)| input[dim] = size);
        let operands = [self.tensor(g, &input), self.destination(g, shape, 60)];
        let op = Op::new("linalg.transpose", operands, [self.ty(shape)]);
        Some(self.forwarding(g, op.with("permutation", dims_attr(&permutation)), shape))
    }

    pub fn broadcast(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let (added, kept): (Vec<usize>, _) = (0..shape.len()).partition(|_| g.choose.chance(40));
        let input: Vec<Size> = kept.into_iter().map(|dim| shape[dim]).collect();
        let operands = [self.tensor(g, &input), self.destination(g, shape, 60)];
        let op = Op::new("linalg.broadcast", operands, [self.ty(shape)]);
        Some(self.forwarding(g, op.with("dimensions", dims_attr(&added)), shape))
    }

    pub fn generic(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        Some(self.generic_into(g, shape, Init::Any))
    }

    pub(super) fn generic_into(&mut self, g: &mut Gen<'_, '_>, shape: &[Size], init: Init) -> Value {
        let mut nest = Nest::parallel(shape, &self.element);
        let reduces = !matches!(init, Init::Empty) && g.choose.chance(15);
        if reduces {
            nest.add_reduction(g.extent());
        }
        for position in 0..g.choose.count(1..=2, 35) {
            let mut access = Access::new(0..nest.sizes.len(), &self.element);
            // The first input of a reduction bounds the loop that the output lacks.
            if g.choose.chance(35) && (position > 0 || !reduces) {
                access.mutate(g.choose, &nest);
            }
            nest.inputs.push(access);
        }
        let input = |access: &Access| match access.is_scalar {
            true => self.scalar(g),
            false => self.tensor(g, &nest.shape(access)),
        };
        let inputs = nest.inputs.iter().map(input).collect();
        let is_fresh =
            matches!(init, Init::Empty) || (matches!(init, Init::Any) && g.choose.chance(35) && !reduces);
        let init = match init {
            Init::Given(init) => init,
            _ if is_fresh => self.scratch(g, shape),
            _ => self.tensor(g, shape),
        };
        // A payload that read an empty tensor would leave nothing to compare.
        let mut readable = nest.element_types();
        let unread = readable.pop_if(|_| is_fresh);
        let mut payload = g.any_payload(&nest, readable);
        payload.args.extend(unread.map(Value::new));
        let operands = Operands { inputs, inits: vec![init] };
        g.emit_structured(&nest, &operands, generic(&nest, &operands).with_body(payload))
    }
}
