//! Elementwise ops on vectors, and masks.

use super::Scene;
use crate::generate::builder::Gen;
use crate::generate::lanes::lanes_of;
use crate::generate::safe_scalars::binary;
use crate::generate::size::Size;
use crate::ir::{Attr, FloatType, Op, Type, Value};

/// How often an elementwise op is any of the program's menu, which may give poison, and not one that is always defined.
const MENU_OP_PERCENT: u32 = 20;
const FMA_PERCENT: u32 = 15;
/// How often the second operand is made by the same op as the first. Patterns sink such pairs past their user.
const TWIN_PERCENT: u32 = 40;
const EXTENSION_PERCENT: u32 = 60;
const SCALAR_CONDITION_PERCENT: u32 = 20;
const PASS_THROUGH_PERCENT: u32 = 70;
/// How often a mask is the result of the program's own kinds of op.
const PRODUCED_MASK_PERCENT: u32 = 15;
const SCALED_BOUND_PERCENT: u32 = 50;

const CAST_TYPES: &[Type] = &[
    Type::Int(8),
    Type::Int(16),
    Type::Int(4),
    Type::I32,
    Type::Float(FloatType::F16),
    Type::Float(FloatType::BF16),
    Type::F32,
    Type::Int(2),
    Type::I64,
];

#[derive(Clone, Copy)]
enum Mask {
    Created,
    Constant,
    /// All on or all off, by `arith.constant`.
    Uniform,
    Compared,
    /// Left to the caller, as any other leaf is.
    Leaf,
}
const MASKS: &[(usize, Mask)] =
    &[(5, Mask::Leaf), (6, Mask::Created), (4, Mask::Constant), (2, Mask::Uniform), (1, Mask::Compared)];

/// A type of the same kind with fewer bits.
pub(super) fn narrower_type(g: &mut Gen<'_, '_>, than: &Type) -> Option<Type> {
    let fits =
        |ty: &&Type| ty.is_float() == than.is_float() && ty.width() < than.width() && *than != Type::Index;
    g.choose.any(CAST_TYPES.iter().filter(fits)).cloned()
}

impl Scene {
    /// An operand to go with `first`.
    pub(super) fn partner(&mut self, g: &mut Gen<'_, '_>, first: &Value) -> Value {
        let is_plain = |op: &&Op| op.operands.len() == 1 && op.results.len() == 1 && op.regions.is_empty();
        let model = g
            .definition(first)
            .filter(is_plain)
            .filter(|op| op.name() != "vector.create_mask")
            .map(Op::duplicate);
        let is_on_values = |op: &Op| {
            !op.operands[0].ty().has_elements() || op.operands[0].ty().is(crate::ir::Container::Vector)
        };
        let Some(mut twin) = model.filter(|op| is_on_values(op) && g.choose.chance(TWIN_PERCENT)) else {
            return self.value(g, first.ty());
        };
        twin.operands[0] = self.minor_value(g, &twin.operands[0].ty().clone());
        g.push(twin)
    }

    pub(super) fn elementwise(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let first = self.value(g, ty);
        if g.choose.chance(MENU_OP_PERCENT) {
            let op = g.row(ty);
            return Some(g.apply(op, ty, Some(first)));
        }
        let second = self.partner(g, &first);
        if ty.has_elements() && ty.element().is_float() && g.choose.chance(FMA_PERCENT) {
            let operands = [first, second, self.minor_value(g, ty)];
            return Some(g.push(Op::new("vector.fma", operands, [ty.clone()])));
        }
        Some(binary(g, first, second))
    }

    /// Mostly an extension. No float becomes an integer, since few of them fit.
    pub(super) fn convert(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let to = ty.element();
        let narrower = narrower_type(g, to).filter(|_| g.choose.chance(EXTENSION_PERCENT));
        let others = CAST_TYPES.iter().filter(|from| *from != to && (to.is_float() || !from.is_float()));
        let from = narrower.or_else(|| g.choose.any(others).cloned())?;
        let source = self.value(g, &ty.with_element(from));
        Some(g.convert(source, to))
    }

    pub(super) fn select(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let condition =
            if g.choose.chance(SCALAR_CONDITION_PERCENT) { Type::I1 } else { ty.with_element(Type::I1) };
        let (condition, first) = (self.mask(g, &condition), self.value(g, ty));
        let operands = [condition, first.clone(), self.partner(g, &first)];
        Some(g.push(Op::new("arith.select", operands, [ty.clone()])))
    }

    /// A `vector.mask` that holds no op.
    pub(super) fn empty_mask(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let mask = self.mask(g, &Some(ty).filter(|ty| !ty.shape().is_empty())?.with_element(Type::I1));
        let yielded = self.value(g, ty);
        let pass_through = g.choose.chance(PASS_THROUGH_PERCENT).then(|| self.minor_value(g, ty));
        let body = g.block([], |_, _| Op::new("vector.yield", [yielded], []));
        Some(g.push(
            Op::new("vector.mask", [mask].into_iter().chain(pass_through), [ty.clone()]).with_body(body),
        ))
    }

    pub(super) fn step(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        if ty.shape().len() != 1 || !g.features.has("vector.step") {
            return None;
        }
        let step = g.push(Op::new("vector.step", [], [ty.with_element(Type::Index)]));
        Some(g.convert(step, ty.element()))
    }

    /// A value of `ty`, whose elements are `i1`, for an op's mask.
    pub(super) fn mask(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Value {
        if g.choose.chance(PRODUCED_MASK_PERCENT) {
            return self.expression(g, ty, 1..=1);
        }
        let reused = g.existing(|known| known.value.ty() == ty).filter(|_| g.choose.chance(TWIN_PERCENT));
        reused.map_or_else(|| self.leaf(g, ty), |known| known.value)
    }

    /// The result of an op that makes masks, if `ty` is that of a mask and one is drawn.
    pub(super) fn made_mask(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        if !ty.has_elements() || *ty.element() != Type::I1 {
            return None;
        }
        // A mask of rank zero has one bound, as if it had one lane.
        let lanes = Some(lanes_of(ty)).filter(|lanes| !lanes.is_empty()).unwrap_or(vec![Size::ONE]);
        let op = match g.choose.weighted(MASKS) {
            Mask::Leaf => return None,
            Mask::Created => {
                let bounds: Vec<Value> = lanes.iter().map(|&size| bound(g, size)).collect();
                Op::new("vector.create_mask", bounds, [ty.clone()])
            }
            Mask::Constant => {
                let is_empty = g.choose.pick(&[false, false, false, false, false, true]);
                let bound = |size: &Size| match size.is_static && g.choose.pick(&[true, false]) {
                    _ if is_empty => 0,
                    true => g.choose.range(1..=size.smallest()),
                    false => size.smallest(),
                };
                let bounds: Vec<i64> = lanes.iter().map(bound).collect();
                Op::new("vector.constant_mask", [], [ty.clone()])
                    .with("mask_dim_sizes", g.integer_list(bounds))
            }
            Mask::Uniform => Op::constant(ty, g.choose.pick(&[1, 1, 0])),
            Mask::Compared => {
                let indices = ty.with_element(Type::Index);
                let first = self.step(g, &indices).unwrap_or_else(|| g.argument(indices.clone()));
                let limit = g.choose.range(0..=lanes[0].smallest() + 1);
                let mut operands = [first, g.constant_bits(&indices, limit as u64)];
                operands.rotate_left(g.choose.below(2));
                Op::new("arith.cmpi", operands, [ty.clone()])
                    .with("predicate", Attr::Int(g.choose.range(0..=9), Type::I64))
            }
        };
        Some(g.push(op))
    }
}

/// An operand of `vector.create_mask`, from just below zero to just above the size.
fn bound(g: &mut Gen<'_, '_>, size: Size) -> Value {
    let near = g.choose.range(-1..=size.smallest() + 1);
    let near = g.choose.pick(&[near, near, size.smallest()]);
    if !size.is_static && g.choose.chance(SCALED_BOUND_PERCENT) {
        let mut operands = [g.push(Op::new("vector.vscale", [], [Type::Index])), g.index_constant(near)];
        operands.rotate_left(g.choose.below(2));
        return g.push(Op::new("arith.muli", operands, [Type::Index]));
    }
    let bound =
        if g.choose.pick(&[true, false]) { Size::fixed(near) } else { g.varying(-1..=size.largest() + 1) };
    g.index_of(bound)
}
