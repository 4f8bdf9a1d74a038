//! The op that a schedule transforms: how it is drawn, and what the steps need to know of it.

use crate::generate::builder::Gen;
use crate::generate::idioms::Idiom;
use crate::generate::size::Size;
use crate::generate::structured::Recipe;
use crate::generate::tensors::{Chain, Producer};
use crate::interp::{Kind, indexing_maps};
use crate::ir::{Container, Op, Value};

const STATIC_SHAPE_PERCENT: u32 = 45;
/// How often the root ends a chain of ops on tensors, and is one of [`CHAIN_ENDS`].
const CHAIN_PERCENT: u32 = 28;
const CHAIN_ENDS: &[Producer] = &[Chain::pack, Chain::unpack, Chain::pad, Chain::generic];
const LONGER_CHAIN_PERCENT: u32 = 35;
const MEMREF_PERCENT: u32 = 8;
/// How often the operands of the root may come from other structured ops, which `fuse` then pulls in.
const PRODUCERS_PERCENT: u32 = 30;
/// Most transforms have separate code for contractions, for named ops and for reductions.
const CONTRACTION_PERCENT: u32 = 20;
const NAMED_PERCENT: u32 = 60;
const REDUCTION_PERCENT: u32 = 50;
/// A program draws one of each. A step that splits a loop has to work out which elements each part reads,
/// which is hardest for a compound subscript.
const COMPOUND_SUBSCRIPT_PERCENTS: &[u32] = &[0, 0, 60];
const MIXED_TYPES_PERCENTS: &[u32] = &[0, 60];

/// Emits a program that ends in the root, and gives the root's first result or its buffer.
pub(super) fn emit(g: &mut Gen<'_, '_>) -> Value {
    let mut shape = g.extents();
    if g.choose.chance(STATIC_SHAPE_PERCENT) {
        shape.iter_mut().for_each(|size| *size = Size::fixed(size.largest()));
    }
    if g.choose.chance(CHAIN_PERCENT) {
        let mut chain = Chain::draw(g).with_fuel(g.choose.count(0..=2, LONGER_CHAIN_PERCENT));
        if let Some(result) = g.choose.pick(CHAIN_ENDS)(&mut chain, g, &shape) {
            return result;
        }
    }
    let container = if g.choose.chance(MEMREF_PERCENT) { Container::MemRef } else { Container::Tensor };
    let producers = usize::from(g.choose.chance(PRODUCERS_PERCENT));
    let element = g.scalar_type();
    let recipe = Recipe {
        named_percent: NAMED_PERCENT,
        reduction_percent: REDUCTION_PERCENT,
        compound_subscript_percent: g.choose.pick(COMPOUND_SUBSCRIPT_PERCENTS),
        ..Recipe::draw(g, container, producers)
    };
    if g.choose.chance(CONTRACTION_PERCENT) {
        let recipe = Recipe { mixed_types_percent: g.choose.pick(MIXED_TYPES_PERCENTS), ..recipe };
        return g.idiom(Idiom::Contraction, &recipe, &shape, &element);
    }
    g.structured(&recipe, &shape, &element)
}

pub(super) fn is_pack_or_unpack(root: &Op) -> bool {
    root.name().ends_with("pack")
}

/// Whether it has indexing maps and a payload.
pub(super) fn is_structured(root: &Op) -> bool {
    root.is(Kind::STRUCTURED)
}

pub(super) fn is_structured_on_tensors(root: &Op) -> bool {
    is_structured(root) && !root.results.is_empty()
}

/// Whether it is a `tensor.pad` that computes its padding. MLIR neither tiles nor vectorizes one.
pub(super) fn has_varying_padding(root: &Op) -> bool {
    root.name() == "tensor.pad"
        && root
            .body()
            .is_some_and(|body| body.ops.len() > 1 || body.args.iter().any(|index| body.uses(index)))
}

/// Whether every indexing map is a projected permutation, as packing and vectorizing require.
pub(super) fn has_plain_maps(root: &Op) -> bool {
    indexing_maps(root).is_ok_and(|maps| maps.iter().all(|map| map.as_projected_permutation().is_some()))
}

/// Whether each output is read by just one binary op, whose result is yielded for it. MLIR recognises no
/// other payload as a reduction.
pub(super) fn accumulates(root: &Op) -> bool {
    let Some((body, terminator)) = root.body().and_then(|body| Some((body, body.ops.last()?))) else {
        return false;
    };
    body.args.iter().rev().zip(terminator.operands.iter().rev()).all(|(output, yielded)| {
        let readers: Vec<&Op> = body.ops.iter().filter(|op| op.operands.contains(output)).collect();
        matches!(readers[..], [combiner] if combiner.results == [yielded.clone()] && combiner.operands.len() == 2)
    })
}
