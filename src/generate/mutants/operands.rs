//! Mutations of where one operand comes from, or what it holds.

use super::{Mutator, Site};
use crate::ir::{Container, DYNAMIC, Op, Type, Value};

impl Mutator<'_, '_> {
    /// The position of one operand whose type suits.
    pub(super) fn any_operand(
        &mut self,
        site: &mut Site<'_>,
        suits: impl Fn(&Type) -> bool,
    ) -> Option<(usize, Value)> {
        self.g.choose.any(site.op().operands.iter().cloned().enumerate().filter(|(_, it)| suits(it.ty())))
    }

    pub(super) fn compute(&mut self, site: &mut Site<'_>) -> Option<()> {
        let is_scalar = |ty: &Type| matches!(ty, Type::Int(_) | Type::Index | Type::Float(_));
        let is_number = |ty: &Type| is_scalar(if ty.is(Container::Vector) { ty.element() } else { ty });
        let (position, old) = self
            .any_operand(site, |ty| is_number(ty) || ty.is(Container::MemRef) || ty.is(Container::Tensor))?;
        if !is_number(old.ty()) {
            return self.cast_there_and_back(site, position, old);
        }
        let mut new = old.clone();
        let mut block = self.g.block([], |g, _| {
            g.fuel = 0;
            new = match (g.choose.below(3), g.row(old.ty())) {
                (0, _) if is_scalar(old.ty()) => g.cast_chain(old.clone(), 1, old.ty()),
                (0 | 1, row) => g.apply(row, old.ty(), Some(old.clone())),
                _ => g.leaf(old.ty()),
            };
            Op::new("", [], [])
        });
        block.ops.pop();
        site.insert_before(block.ops);
        site.op().operands[position] = new;
        Some(())
    }

    /// Hides the size of a dimension, and asserts it again.
    fn cast_there_and_back(&mut self, site: &mut Site<'_>, position: usize, old: Value) -> Option<()> {
        let mut shape = old.ty().shape().to_vec();
        *self.g.choose.any(shape.iter_mut())? = DYNAMIC;
        let name = if old.ty().is(Container::Tensor) { "tensor.cast" } else { "memref.cast" };
        let there = Op::new(name, [old.clone()], [old.ty().with_shape(shape)]);
        let back = Op::new(name, there.results.clone(), [old.ty().clone()]);
        // Many ops take the less static type as well.
        site.op().operands[position] =
            if self.g.choose.chance(50) { &there } else { &back }.results[0].clone();
        site.insert_before(vec![there, back]);
        Some(())
    }

    pub(super) fn rewire(&mut self, site: &mut Site<'_>) -> Option<()> {
        let (position, old) = self.any_operand(site, |_| true)?;
        let others = site.visible.iter().filter(|other| other.ty() == old.ty() && **other != old);
        site.op().operands[position] = self.g.choose.any(others)?.clone();
        Some(())
    }

    pub(super) fn make_argument(&mut self, site: &mut Site<'_>) -> Option<()> {
        let (position, old) = self.any_operand(site, |_| true)?;
        site.op().operands[position] = self.new_argument(old.ty());
        Some(())
    }

    pub(super) fn new_argument(&mut self, ty: &Type) -> Value {
        self.g.arguments.push(Value::new(ty.clone()));
        self.g.arguments[self.g.arguments.len() - 1].clone()
    }

    pub(super) fn make_constant(&mut self, site: &mut Site<'_>) -> Option<()> {
        let has_constants = |ty: &Type| {
            matches!(ty.element(), Type::Int(_) | Type::Index | Type::Float(_))
                && !ty.is(Container::MemRef)
                && !ty.shape().contains(&DYNAMIC)
        };
        let (position, old) = self.any_operand(site, has_constants)?;
        let constant = Op::constant(old.ty(), self.number(old.ty().element()));
        site.op().operands[position] = constant.results[0].clone();
        site.insert_before(vec![constant]);
        Some(())
    }

    /// An index is mostly a size or a position, and so is kept small.
    pub(super) fn number(&mut self, ty: &Type) -> u64 {
        match ty {
            Type::Index if self.g.choose.chance(85) => self.g.choose.pick(&[0, 1, 2, 3, 4, 7]),
            _ => self.g.interesting(ty),
        }
    }

    pub(super) fn overwrite(&mut self, site: &mut Site<'_>) -> Option<()> {
        let buffer =
            self.g.choose.any(site.visible.iter().filter(|it| it.ty().is(Container::MemRef)))?.clone();
        site.insert_before(vec![Op::new("memref.copy", [self.new_argument(buffer.ty()), buffer], [])]);
        Some(())
    }

    pub(super) fn use_again(&mut self, site: &mut Site<'_>) -> Option<()> {
        let (_, used) = self.any_operand(site, |ty| !ty.is(Container::MemRef))?;
        site.is_outermost.then(|| self.returned.push(used))
    }
}
