//! Which element of a tensor or a memref each lane of a vector access touches.

use super::lanes_of;
use crate::interp::compile::{Compiled, form, map_attr, operand_type};
use crate::interp::machine::{Flow, Machine, Slot, Stop};
use crate::interp::value::{Dims, Window};
use crate::ir::{AffineExpr, Attr, Op, Type};

/// Where the lanes lie, from the starting point.
pub(super) enum Pattern<'ir> {
    Block(Block),
    /// A vector, of this type, of steps along the last dimension.
    Offsets(Slot, &'ir Type),
    /// The enabled ones among this many lanes, one after another.
    Packed(i64),
}

/// A box of elements.
pub(super) struct Block {
    /// The vector's sizes, and the position in the mask for each lane.
    pub lanes: Window,
    /// For each dimension of the vector, that of the base. `None` is a broadcast in a transfer, and otherwise
    /// a dimension that the base lacks, along which only the first lane is in bounds.
    dims: Vec<Option<usize>>,
    /// The dimensions of the base past whose end a lane is simply off.
    clipped: Vec<usize>,
    /// Whether it is the box of a transfer, whose lanes never leave their rows.
    is_transfer: bool,
}

/// What one lane touches.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Nothing,
    At(i64),
    OutOfBounds,
}

/// A vector that lies along the last dimensions of the operand at `base`.
pub(super) fn block<'ir>(op: &Op, base: usize, vector: &Type) -> Compiled<Pattern<'ir>> {
    let (rank, lanes) = (operand_type(op, base)?.flattened().shape().len(), lanes_of(vector));
    let dims = (0..lanes.sizes.len()).map(|dim| (rank + dim).checked_sub(lanes.sizes.len())).collect();
    Ok(Pattern::Block(Block { lanes, dims, clipped: Vec::new(), is_transfer: false }))
}

pub(super) fn packed<'ir>(op: &Op) -> Compiled<Pattern<'ir>> {
    let &[count] = operand_type(op, op.operands.len() - 1)?.shape() else { return Err(form(op)) };
    Ok(Pattern::Packed(count))
}

/// A vector that lies in the operand at `base` as the op's permutation map says.
pub(super) fn transfer<'ir>(op: &Op, base: usize, vector: &Type) -> Compiled<Pattern<'ir>> {
    let dim = |expr: &AffineExpr| match expr {
        AffineExpr::Const(0) => Ok(None),
        _ => expr.as_dim().map(Some).ok_or_else(|| form(op)),
    };
    let mut dims: Vec<Option<usize>> =
        map_attr(op, "permutation_map")?.results.iter().map(dim).collect::<Compiled<_>>()?;
    let in_bounds = op.attr("in_bounds").map_or(Some(vec![0; dims.len()]), Attr::as_ints);
    let (mut lanes, base) = (lanes_of(vector), operand_type(op, base)?);
    // The map leaves out the dimensions of the elements of a memref of vectors.
    let inner = base.element().shape();
    if !vector.shape().ends_with(inner) || vector.element() != base.scalar() {
        return Err(form(op));
    }
    dims.extend((0..inner.len()).map(|dim| Some(base.shape().len() + dim)));
    let Some(in_bounds) = in_bounds.filter(|_| dims.len() == lanes.sizes.len()) else { return Err(form(op)) };
    // The mask has the dimensions of the base that the vector runs along, in the base's order.
    for (own, stride) in dims.iter().zip(&mut lanes.strides) {
        let inner = dims.iter().zip(vector.shape()).filter(|(other, _)| *other > own);
        *stride = inner.fold(own.is_some().into(), |stride: i64, (_, &size)| stride.wrapping_mul(size));
    }
    let clipped = dims.iter().zip(in_bounds).filter_map(|(dim, flag)| dim.filter(|_| flag == 0)).collect();
    Ok(Pattern::Block(Block { lanes, dims, clipped, is_transfer: true }))
}

impl Block {
    /// From the lanes straight to the elements of the base, if no lane is out of bounds.
    pub fn window(&self, base: &Window, start: &[i64]) -> Option<Window> {
        let (mut last, mut strides) = (Dims::from_slice(start), Dims::from_elem(0, self.dims.len()));
        for ((dim, size), stride) in self.dims.iter().zip(&self.lanes.sizes).zip(&mut strides) {
            if let Some(dim) = *dim {
                *stride = *base.strides.get(dim)?;
                last[dim] = last[dim].checked_add(size - 1)?;
            } else if !self.is_transfer && *size > 1 {
                return None;
            }
        }
        let window = Window { offset: base.position(start), sizes: self.lanes.sizes.clone(), strides };
        (base.contains(start) && base.contains(&last)).then_some(window)
    }

    pub fn place(&self, m: &Machine<'_>, base: &Window, start: &[i64], point: &[i64]) -> Flow<Place> {
        if !self.is_transfer && self.dims.iter().zip(point).any(|(dim, &step)| dim.is_none() && step != 0) {
            return Ok(Place::OutOfBounds);
        }
        let mut at = Dims::from_slice(start);
        for (dim, step) in self.dims.iter().zip(point).filter_map(|(dim, step)| Some(((*dim)?, *step))) {
            let index = at.get_mut(dim).ok_or(Stop::Malformed)?;
            // As in the lowering, so a lane whose index overflows is not past the far end.
            *index = index.wrapping_add(step);
        }
        let mut outside = (0..at.len()).filter(|&dim| !(0..base.sizes[dim]).contains(&at[dim]));
        // Before a pass, every promise must hold, and only the far end of a dimension clips.
        let is_clipped = match m.is_before() {
            true => outside.all(|dim| self.clipped.contains(&dim) && at[dim] >= 0),
            false => outside.any(|dim| self.clipped.contains(&dim)),
        };
        Ok(match base.locate(&at) {
            Ok(position) => Place::At(position),
            Err(_) if is_clipped => Place::Nothing,
            Err(_) if self.is_transfer => Place::OutOfBounds,
            Err(_) => past_its_row(m, base, &at),
        })
    }
}

/// The element that lies `steps` from `start` along the last dimension.
pub(super) fn along_last(m: &Machine<'_>, base: &Window, start: &[i64], steps: i64) -> Place {
    let mut at = Dims::from_slice(start);
    match at.last_mut() {
        Some(index) => *index = index.wrapping_add(steps),
        None if steps != 0 => return Place::OutOfBounds,
        None => {}
    }
    base.locate(&at).map_or_else(|_| past_its_row(m, base, &at), Place::At)
}

/// The place of a point outside the base. Passes that drop a reshape count on a lane running over the end of its
/// row into the next, as it does in the lowering.
fn past_its_row(m: &Machine<'_>, base: &Window, at: &[i64]) -> Place {
    let position = base.position(at);
    if !m.is_before() && base.shows(position) { Place::At(position) } else { Place::OutOfBounds }
}
