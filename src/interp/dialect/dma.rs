//! The DMA ops of `memref` and `affine`. A transfer is complete as soon as it starts.

use super::affine::address;
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form, map_attr};
use crate::interp::machine::{Flow, Machine, Slot, Slots, Stop};
use crate::interp::table::{Kind, Table, entry};
use crate::interp::value::{Dims, View};
use crate::ir::{AffineMap, Op, Value};
use rustc_hash::FxHashSet;

pub(super) const OPS: Table = &[
    entry("memref.dma_start").is(Kind::READS_MEMORY).is(Kind::WRITES_MEMORY).means(start),
    entry("memref.dma_wait").means(|_, _| run(|_| Ok(()))),
    entry("affine.dma_start")
        .with("dst_map src_map tag_map")
        .is(Kind::READS_MEMORY)
        .is(Kind::WRITES_MEMORY)
        .means(start),
    entry("affine.dma_wait").with("tag_map").means(|_, _| run(|_| Ok(()))),
];

/// A memref and a point in it: the source, the destination or the tag.
struct End<'ir> {
    memref: Slot,
    indices: Slots,
    map: Option<&'ir AffineMap>,
    /// The number of its memory space, if that is one.
    space: Option<u64>,
}

impl<'ir> End<'ir> {
    /// Takes its operands off the front of `operands`.
    fn take(c: &mut Compiler<'ir>, op: &'ir Op, operands: &mut &[Value], map: &str) -> Compiled<Self> {
        let memref = operands.split_off_first().ok_or_else(|| form(op))?;
        let (ty, map) = (memref.ty().as_shaped().ok_or_else(|| form(op))?, map_attr(op, map).ok());
        let count = map.map_or(ty.shape.len(), |map| map.dims + map.symbols);
        let indices = c.slots(operands.split_off(..count).ok_or_else(|| form(op))?);
        let space = ty.space.as_deref().map_or(Some(0), |text| text.split(' ').next()?.parse().ok());
        Ok(End { memref: c.slot(memref), indices, map, space })
    }

    /// The position of each of `count` elements, which lie in runs of `run` that start `stride` apart.
    fn positions(
        &self,
        m: &mut Machine<'_>,
        view: &View,
        count: i64,
        [stride, run]: [i64; 2],
    ) -> Flow<Vec<i64>> {
        let point = match self.map {
            Some(map) => address(m, map, &self.indices)?,
            None => m.controls(&self.indices)?,
        };
        let first = view.window.position(&point);
        m.collect_points(&[count], |_, nth| {
            let position = first.wrapping_add((nth[0] / run).wrapping_mul(stride)).wrapping_add(nth[0] % run);
            let is_inside = view.window.contains(&point) && view.window.shows(position);
            if is_inside { Ok(position) } else { Err(Stop::Ub("a DMA is out of bounds")) }
        })
    }
}

fn start<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let mut operands = &op.operands[..];
    let (source, target) =
        (End::take(c, op, &mut operands, "src_map")?, End::take(c, op, &mut operands, "dst_map")?);
    // In `memref` the number of elements stands before the tag, and in `affine` after it.
    let early_count = if source.map.is_none() { operands.split_off_first() } else { None };
    End::take(c, op, &mut operands, "tag_map")?;
    let numbers: Slots = early_count.into_iter().chain(operands).map(|number| c.slot(number)).collect();
    // The stride is for the memory space with the lower number.
    let strides_source = match (numbers.len(), source.space.zip(target.space)) {
        (1, _) => true,
        (3, Some((from, to))) if from != to => from < to,
        _ => return Err(form(op)),
    };
    run(move |m| {
        const CONTIGUOUS: [i64; 2] = [1, 1];
        let numbers: Dims = m.controls(&numbers)?;
        let (count, strided) = (numbers[0], numbers[1..].try_into().unwrap_or(CONTIGUOUS));
        if count < 0 || strided[1] <= 0 {
            return Err(Stop::Ub("a DMA's size is not positive"));
        }
        let (from, to) = (m.memory(source.memref)?, m.memory(target.memref)?);
        let read = source.positions(m, &from, count, if strides_source { strided } else { CONTIGUOUS })?;
        let written = target.positions(m, &to, count, if strides_source { CONTIGUOUS } else { strided })?;
        if from.buffer == to.buffer
            && !FxHashSet::from_iter(&read).is_disjoint(&FxHashSet::from_iter(&written))
        {
            return Err(Stop::Ub("a copy's operands overlap"));
        }
        read.into_iter().zip(written).try_for_each(|(read, written)| {
            let element = m.read(&from, read)?;
            m.write(&to, written, element)
        })
    })
}
