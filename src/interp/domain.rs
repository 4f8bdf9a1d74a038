//! The loops of an op that a schedule can tile.

use super::{Entry, Kind, indexing_maps};
use crate::ir::{AffineExpr, Attr, Op, Value};

pub(crate) struct Loop<'ir> {
    /// A value and its dimension that is as long as the loop, if there is one.
    pub extent: Option<(&'ir Value, usize)>,
    pub is_reduction: bool,
}

/// The iteration domain of a structured op, a `pad`, a `pack` or an `unpack`.
pub(crate) fn domain(op: &Op) -> Option<Vec<Loop<'_>>> {
    let parallel = |extent| Loop { extent, is_reduction: false };
    let unknown = |plain: &Value| plain.ty().shape().iter().map(|_| parallel(None)).collect();
    match op.name().split_once('.')? {
        ("tensor", "pad") => {
            let result = op.results.first()?;
            return Some((0..result.ty().shape().len()).map(|dim| parallel(Some((result, dim)))).collect());
        }
        ("tensor" | "linalg", "pack") => return op.operands.first().map(unknown),
        ("tensor" | "linalg", "unpack") => return op.operands.get(1).map(unknown),
        ("linalg", _) => {}
        _ => return None,
    }
    let (outputs, maps) = (op.body()?.ops.last()?.operands.len(), indexing_maps(op).ok()?);
    let written = &maps[maps.len().checked_sub(outputs)?..];
    let nth = |dim: usize| {
        let own = AffineExpr::Dim(dim);
        let mut accesses = op.operands.iter().zip(&maps);
        let extent = accesses
            .find_map(|(operand, map)| Some((operand, map.results.iter().position(|expr| *expr == own)?)));
        let is_reduction =
            match op.attr("iterator_types").and_then(Attr::as_array).and_then(|kinds| kinds.get(dim)) {
                Some(kind) => kind.keywords().eq(["reduction"]),
                None => !written.iter().any(|map| map.results.contains(&own)),
            };
        Loop { extent, is_reduction }
    };
    Some((0..maps.first()?.dims).map(nth).collect())
}

/// Whether its payload may have UB on elements that were only added as padding.
pub(crate) fn may_trap(op: &Op) -> bool {
    let mut traps = false;
    op.walk(&mut |inner| traps |= inner.entry().is_some_and(Entry::may_trap));
    traps
}

/// Whether it is a named contraction of integers, to whose sums a padding of zeros adds nothing.
/// Among floats it would turn a sum of -0.0 into +0.0.
pub(crate) fn ignores_zeros(op: &Op) -> bool {
    op.is(Kind::CONTRACTION) && op.operands.iter().all(|operand| !operand.ty().element().is_float())
}
