//! Offsets, sizes and strides, and reassociations: the geometry that tensors and memrefs share.

use crate::interp::compile::{Compiled, Compiler, Mixed, form, operand_type};
use crate::interp::machine::{Flow, Machine, Stop, require};
use crate::interp::memory::ElementsMut;
use crate::interp::value::{Dims, Tensor, Window};
use crate::ir::{Attr, DYNAMIC, Op};

/// The last three groups of an op's operands, with their static parts.
pub(super) struct Slice {
    offsets: Mixed,
    pub sizes: Mixed,
    strides: Mixed,
}

impl Slice {
    pub fn new(c: &mut Compiler<'_>, op: &Op) -> Compiled<Slice> {
        let Some([.., offsets, sizes, strides]) =
            op.segments().as_deref().and_then(<[_]>::last_chunk::<3>).copied()
        else {
            return Err(form(op));
        };
        Ok(Slice {
            offsets: Mixed::from_attr(op, "static_offsets", c.slots(offsets))?,
            sizes: Mixed::from_attr(op, "static_sizes", c.slots(sizes))?,
            strides: Mixed::from_attr(op, "static_strides", c.slots(strides))?,
        })
    }

    pub fn get(&self, m: &mut Machine<'_>) -> Flow<[Dims; 3]> {
        let mut sizes = self.sizes.get(m)?;
        m.seen.negative_slice |= sizes.iter().any(|&size| size < 0);
        if m.rules.clamped_slices {
            sizes.iter_mut().for_each(|size| *size = (*size).max(0));
        }
        Ok([self.offsets.get(m)?, sizes, self.strides.get(m)?])
    }

    /// The part of `whole` that the slice covers, at full rank.
    pub fn of(&self, m: &mut Machine<'_>, whole: &Window) -> Flow<Window> {
        let [offsets, sizes, strides] = self.get(m)?;
        // Strides are described as positive, though the verifier takes any.
        require(!m.is_before() || strides.iter().all(|&stride| stride > 0), "a stride is not positive")?;
        // No element of an empty slice is out of bounds, wherever it starts.
        match whole.slice(&offsets, &sizes, &strides) {
            Err(_)
                if !m.is_before() && sizes.len() == whole.sizes.len() && sizes.iter().min() == Some(&0) =>
            {
                Ok(Window { offset: whole.offset, sizes, strides: whole.strides.clone() })
            }
            window => window,
        }
    }
}

/// The slice that an op writes its first operand over.
pub(super) struct Insertion {
    slice: Slice,
    /// The dimensions of the slice that the source has.
    kept: Vec<usize>,
}

impl Insertion {
    pub fn new(c: &mut Compiler<'_>, op: &Op) -> Compiled<Insertion> {
        let slice = Slice::new(c, op)?;
        Ok(Insertion { kept: kept_dims(op, &slice.sizes.constants, operand_type(op, 0)?.shape())?, slice })
    }

    /// `destination` with `source` written over the slice.
    pub fn apply(&self, m: &mut Machine<'_>, source: &Tensor, mut destination: Tensor) -> Flow<Tensor> {
        let window = self.slice.of(m, &Window::of(&destination))?.select(&self.kept);
        require(window.sizes == Window::of(source).sizes, "a slice's sizes disagree")?;
        m.pay_for_update(&destination)?;
        m.write_window(&mut ElementsMut::Value(destination.elements_mut()), &window, source.elements())?;
        Ok(destination)
    }
}

/// The dimensions of a slice that remain in a result of the static shape `reduced`.
pub(super) fn kept_dims(op: &Op, sizes: &[i64], reduced: &[i64]) -> Compiled<Vec<usize>> {
    let mut kept = Vec::new();
    for (dim, &size) in sizes.iter().enumerate() {
        let must_keep = sizes.len() - dim + kept.len() == reduced.len();
        match reduced.get(kept.len()) {
            Some(&wanted) if wanted == size || must_keep || size != 1 => kept.push(dim),
            _ if size == 1 => {}
            _ => return Err(form(op)),
        }
    }
    if kept.len() == reduced.len() { Ok(kept) } else { Err(form(op)) }
}

/// Which dimensions of the higher rank make up each dimension of the lower one.
pub(super) struct Reassociation(pub Vec<Vec<usize>>);

impl Reassociation {
    pub fn new(op: &Op, higher_rank: usize) -> Compiled<Reassociation> {
        let group = |group: &Attr| Some(group.as_ints()?.into_iter().map(|dim| dim as usize).collect());
        let groups: Option<Vec<Vec<usize>>> =
            op.attr("reassociation").and_then(|groups| groups.as_array()?.iter().map(group).collect());
        let covers =
            |groups: &Vec<Vec<usize>>| groups.is_empty() || groups.concat().into_iter().eq(0..higher_rank);
        groups.filter(covers).map(Reassociation).ok_or_else(|| form(op))
    }

    pub fn collapse(&self, sizes: &[i64]) -> Flow<Dims> {
        require(!self.0.is_empty() || sizes.iter().all(|&size| size == 1), "a collapsed size is not one")?;
        let size = |dim: &usize| sizes.get(*dim).copied().filter(|size| *size >= 0);
        let product =
            |group: &Vec<usize>| group.iter().try_fold(1i64, |product, dim| product.checked_mul(size(dim)?));
        self.0.iter().map(product).collect::<Option<_>>().ok_or(Stop::Violation("a size is out of range"))
    }

    /// The sizes of an expansion, which must multiply to those of its source.
    pub fn expand(&self, m: &mut Machine<'_>, output: &Mixed, source: &[i64]) -> Flow<Dims> {
        let sizes = output.get(m)?;
        require(
            self.collapse(&sizes)?[..] == *source,
            "an expansion's sizes do not multiply to its source's",
        )?;
        Ok(sizes)
    }
}

/// Requires that run-time values match those that a type fixes.
pub(super) fn require_static(fixed: &[i64], actual: &[i64], otherwise: &'static str) -> Flow {
    let matches = fixed.iter().zip(actual).all(|(fixed, actual)| *fixed == DYNAMIC || fixed == actual);
    require(matches && fixed.len() == actual.len(), otherwise)
}
