//! Makes the sizes, trip counts and offsets of a function small all at once. One at a time, they would stop fitting each other.

use super::change_types;
use crate::ir::{AffineExpr, AffineOp, Attr, Op, Shaped, Type, Value};

/// The most that each sort of number may be.
#[derive(Clone, Copy)]
pub(crate) struct Extents {
    /// The largest static size of the function.
    pub whole: i64,
    /// Any other size, and a loop's upper bound.
    pub part: i64,
    /// The offset of a slice, and a constant term of an index.
    pub offset: i64,
}

pub(crate) fn cap_extents(function: &mut Op, largest: i64, Extents { whole, part, offset }: Extents) {
    let size = |size: i64| size.min(if size == largest { whole } else { part });
    change_types(function, |ty| ty.with_shape(Vec::from_iter(ty.shape().iter().copied().map(size))));
    function.walk_mut(&mut |op| {
        for attr in &mut op.attrs {
            let cap = |value: i64| match attr.name.as_str() {
                "static_sizes" | "static_output_shape" => size(value),
                "upperBoundMap" | "staticUpperBound" => value.min(part),
                "lowerBoundMap" | "staticLowerBound" => value.min(0),
                "static_offsets" | "map" => value.min(offset),
                _ => value,
            };
            match &mut attr.value {
                Attr::DenseArray(_, values) => values.iter_mut().for_each(|value| *value = cap(*value)),
                Attr::Map(map) => map.results.iter_mut().for_each(|expr| *expr = with_terms(expr, &cap)),
                _ => {}
            }
        }
    });
}

/// The expression with each of its constant terms changed.
fn with_terms(expr: &AffineExpr, change: &impl Fn(i64) -> i64) -> AffineExpr {
    match expr {
        AffineExpr::Const(value) => AffineExpr::Const(change(*value)),
        AffineExpr::Binary(AffineOp::Add, sides) => {
            with_terms(&sides.0, change).binary(AffineOp::Add, with_terms(&sides.1, change))
        }
        _ => expr.clone(),
    }
}

/// Gives each subview that keeps its rank the layout that now follows from its source, its offsets and its strides.
pub(crate) fn infer_layouts(ops: &mut [Op]) {
    let mut renewed: Vec<(Value, Value)> = Vec::new();
    let mut renew = |op: &mut Op| {
        for operand in &mut op.operands {
            if let Some((_, new)) = renewed.iter().find(|(old, _)| old == operand) {
                *operand = new.clone();
            }
        }
        if let Some(ty) = subview_type(op) {
            let new = Value::new(ty);
            renewed.push((std::mem::replace(&mut op.results[0], new.clone()), new));
        }
    };
    ops.iter_mut().for_each(|op| op.walk_mut(&mut renew));
}

fn subview_type(op: &Op) -> Option<Type> {
    let ("memref.subview", [source, ..], [result]) = (op.name(), &op.operands[..], &op.results[..]) else {
        return None;
    };
    let (source, result) = (source.ty().as_shaped()?, result.ty().as_shaped()?);
    let (offsets, steps) = (op.attr("static_offsets")?.as_ints()?, op.attr("static_strides")?.as_ints()?);
    let layout = source.layout_of_subview(&offsets, &steps)?;
    let is_stale = result.shape.len() == source.shape.len() && result.layout != layout;
    is_stale.then(|| Shaped { layout, ..result.clone() }.into())
}
