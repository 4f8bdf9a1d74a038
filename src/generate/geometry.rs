//! Slices, paddings, reassociations and packings, each drawn to fit the shape on one of its two sides.

use super::builder::Gen;
use super::size::{Size, declared};
use crate::ir::{Attr, Op, Type, Value};

pub(super) fn tensor_type(shape: &[Size], element: &Type) -> Type {
    Type::tensor(declared(shape), element.clone())
}

pub(super) fn dims_attr(dims: &[usize]) -> Attr {
    Attr::i64_array(dims.iter().map(|&dim| dim as i64))
}

impl Gen<'_, '_> {
    /// A size that is not always empty, and often has factors or is a constant in disguise.
    pub(super) fn extent(&mut self) -> Size {
        match (self.choose.below(8), self.size()) {
            (6, _) => Size::fixed(self.choose.pick(&[4, 6, 8])),
            (7, _) => Size::dynamic(Size::fixed(self.choose.pick(&[2, 4, 6, 1])).at),
            (_, size) if size.largest() == 0 => Size::ONE,
            (_, size) => size,
        }
    }

    /// A number from zero up to `limit` in each world: static, a constant operand, or varying.
    pub(super) fn up_to(&mut self, limit: Size) -> Size {
        let fixed = Size::fixed(self.choose.range(0..=limit.smallest()));
        match self.choose.below(10) {
            0..=7 => fixed,
            8 => Size::dynamic(fixed.at),
            _ => Size::dynamic(limit.at.map(|limit| self.rng.i64(0..=limit.max(0)))),
        }
    }

    fn stride(&mut self) -> Size {
        if self.choose.chance(25) { self.up_to(Size::fixed(2)).map(|more| more + 1) } else { Size::ONE }
    }
}

#[derive(Clone)]
pub(super) struct Slice {
    pub whole: Vec<Size>,
    /// The sizes, less the unit ones that it drops.
    pub part: Vec<Size>,
    pub offsets: Vec<Size>,
    pub sizes: Vec<Size>,
    pub strides: Vec<Size>,
    /// An induction variable that is the offset in one dimension.
    induction: Option<(usize, Value)>,
}

impl Slice {
    /// A slice of the shape `part`, out of something larger.
    pub fn around(g: &mut Gen<'_, '_>, part: &[Size]) -> Slice {
        let mut sizes = part.to_vec();
        for _ in 0..g.choose.count(0..=4usize.saturating_sub(part.len()), 25) {
            sizes.insert(g.choose.below(sizes.len() + 1), Size::ONE);
        }
        let (mut whole, mut offsets, mut strides) = (Vec::new(), Vec::new(), Vec::new());
        for &size in &sizes {
            let (offset, stride, slack) = match g.choose.chance(65) {
                true => (g.up_to(Size::fixed(2)), g.stride(), g.choose.range(0..=2)),
                false => (Size::fixed(0), Size::ONE, 0),
            };
            let span = size.zip(stride, |size, stride| (size - 1).max(0) * stride + 1);
            let end = span.zip(offset, |span, offset| span + offset + slack);
            whole.push(match g.choose.below(10) {
                0..=5 => Size::fixed(end.largest()),
                6..=8 => end,
                _ => Size::dynamic(end.at),
            });
            offsets.push(offset);
            strides.push(stride);
        }
        Slice { whole, part: part.to_vec(), offsets, sizes, strides, induction: None }
    }

    /// A slice of the shape `part`, out of something that is longer in dimension `dim` alone.
    pub fn along(g: &mut Gen<'_, '_>, part: &[Size], dim: usize) -> Slice {
        let (mut slice, slack) = (Slice::all(part), g.choose.range(1..=2));
        slice.offsets[dim] = g.up_to(Size::fixed(2));
        slice.whole[dim] = Size::fixed(part[dim].largest() + slice.offsets[dim].largest() + slack);
        slice
    }

    /// Some slice of `whole`.
    pub fn within(g: &mut Gen<'_, '_>, whole: &[Size]) -> Slice {
        let mut slice = Slice::all(whole);
        for (dim, &size) in whole.iter().enumerate() {
            if g.choose.chance(70) {
                let (offset, stride) = (g.up_to(size.map(|size| (size - 1).max(0))), g.stride());
                let room = size.zip(offset, |size, offset| (size - 1 - offset).max(0));
                slice.sizes[dim] =
                    g.up_to(room.zip(stride, |room, stride| room / stride)).map(|more| more + 1);
                (slice.offsets[dim], slice.strides[dim]) = (offset, stride);
            }
        }
        slice.dropping_units(g)
    }

    /// The `size` elements of `whole` that start at `induction` in dimension `dim`.
    pub fn tile(g: &mut Gen<'_, '_>, whole: &[Size], dim: usize, size: i64, induction: &Value) -> Slice {
        let mut slice = Slice { induction: Some((dim, induction.clone())), ..Slice::all(whole) };
        slice.sizes[dim] = Size::fixed(size);
        slice.dropping_units(g)
    }

    fn all(whole: &[Size]) -> Slice {
        let (offsets, strides) = (vec![Size::fixed(0); whole.len()], vec![Size::ONE; whole.len()]);
        let sizes = whole.to_vec();
        Slice { whole: sizes.clone(), part: sizes.clone(), offsets, sizes, strides, induction: None }
    }

    fn dropping_units(self, g: &mut Gen<'_, '_>) -> Slice {
        let part = self.sizes.iter().copied().filter(|&size| size != Size::ONE || !g.choose.chance(40));
        Slice { part: part.collect(), ..self }
    }

    /// The same slice, or one that differs in a single offset or stride and so may overlap it.
    pub fn nudged(mut self, g: &mut Gen<'_, '_>) -> Slice {
        if !self.whole.is_empty() && g.choose.chance(35) {
            let dim = g.choose.below(self.whole.len());
            if g.choose.chance(30) {
                self.strides[dim] = Size::ONE;
            } else {
                let last = self.sizes[dim].zip(self.strides[dim], |size, stride| (size - 1).max(0) * stride);
                self.offsets[dim] = g.up_to(self.whole[dim].zip(last, |size, last| (size - 1 - last).max(0)));
            }
        }
        self
    }

    /// An op whose operands are `tensors`, then this slice's offsets, sizes and strides.
    pub fn op(&self, g: &mut Gen<'_, '_>, name: &str, tensors: &[Value], result: Option<Type>) -> Op {
        let [mut offsets, sizes, strides] =
            [&self.offsets, &self.sizes, &self.strides].map(|list| g.mixed(list));
        if let Some((dim, induction)) = &self.induction {
            let offset = |other: usize| if other == *dim { crate::ir::DYNAMIC } else { 0 };
            offsets = (vec![induction.clone()], Attr::i64_array((0..self.whole.len()).map(offset)));
        }
        let groups: Vec<&[Value]> = tensors.chunks(1).chain([&offsets.0[..], &sizes.0, &strides.0]).collect();
        Op::segmented(name, &groups, result)
            .with("static_offsets", offsets.1)
            .with("static_sizes", sizes.1)
            .with("static_strides", strides.1)
    }

    pub fn extract(&self, g: &mut Gen<'_, '_>, source: Value) -> Value {
        let ty = tensor_type(&self.part, source.ty().element());
        let op = self.op(g, "tensor.extract_slice", &[source], Some(ty));
        g.push_shaped(op, &self.part)
    }

    pub fn insert(&self, g: &mut Gen<'_, '_>, source: Value, destination: Value) -> Value {
        let ty = destination.ty().clone();
        let op = self.op(g, "tensor.insert_slice", &[source, destination], Some(ty));
        g.push_shaped(op, &self.whole)
    }
}

/// A shape, and what a pad adds before and after it.
pub(super) struct Padding {
    pub inner: Vec<Size>,
    pub low: Vec<Size>,
    pub high: Vec<Size>,
}

impl Padding {
    /// `percents` says how often, in a hundred, each end of a dimension is padded.
    pub fn within(g: &mut Gen<'_, '_>, outer: &[Size], percents: impl Fn(usize) -> [u32; 2]) -> Padding {
        let mut padding = Padding { inner: outer.to_vec(), low: Vec::new(), high: Vec::new() };
        for (dim, size) in padding.inner.iter_mut().enumerate() {
            let [low, high] = percents(dim).map(|percent| {
                let limit = size.map(|size| (size - 1).max(0));
                let amount = if g.choose.chance(percent) { g.up_to(limit) } else { Size::fixed(0) };
                *size = size.zip(amount, |size, amount| size - amount);
                amount
            });
            size.is_static |= size.constant().is_some() && !(low.is_static && high.is_static);
            padding.low.push(low);
            padding.high.push(high);
        }
        padding
    }
}

/// For each dimension of a collapsed shape, the sizes that it expands to.
#[derive(Clone)]
pub(super) struct Reassociation(pub Vec<Vec<Size>>);

impl Reassociation {
    pub fn splitting(g: &mut Gen<'_, '_>, collapsed: &[Size]) -> Reassociation {
        let mut groups: Vec<Vec<Size>> = collapsed.iter().map(|&size| vec![size]).collect();
        for _ in 0..g.choose.count(1..=2, 35) {
            let Some(group) = g.choose.any(&mut groups) else { break };
            let at = g.choose.below(group.len());
            let divisors = (2..=4).filter(|factor| group[at].at.iter().all(|size| size % factor == 0));
            let factor = g.choose.any(divisors).filter(|_| !g.choose.chance(20)).unwrap_or(1);
            group[at] = group[at].map(|size| size / factor);
            let is_static = group[at].is_static || !g.choose.chance(25);
            group.insert(at + g.choose.below(2), Size { is_static, ..Size::fixed(factor) });
        }
        Reassociation(groups)
    }

    pub fn merging(g: &mut Gen<'_, '_>, expanded: &[Size]) -> Reassociation {
        let mut groups: Vec<Vec<Size>> = expanded.iter().map(|&size| vec![size]).collect();
        for _ in 0..g.choose.count(1..=2, 35).min(expanded.len().saturating_sub(1)) {
            let at = g.choose.below(groups.len() - 1);
            let next = groups.remove(at + 1);
            groups[at].extend(next);
        }
        Reassociation(groups)
    }

    pub fn expanded(&self) -> Vec<Size> {
        self.0.concat()
    }

    pub fn collapsed(&self) -> Vec<Size> {
        self.0.iter().map(|group| Size::product(group.iter().copied())).collect()
    }

    pub fn attr(&self) -> Attr {
        let mut dims = (0..).map(|dim| Attr::Int(dim, Type::I64));
        Attr::Array(
            self.0.iter().map(|group| Attr::Array(dims.by_ref().take(group.len()).collect())).collect(),
        )
    }
}

/// How a plain tensor is cut into tiles.
#[derive(Clone)]
pub(super) struct Packing {
    pub plain: Vec<Size>,
    pub packed: Vec<Size>,
    /// For each outer dimension, the plain one.
    outer: Vec<usize>,
    /// For each tile, the plain dimension.
    tiled: Vec<usize>,
}

impl Packing {
    fn dims(g: &mut Gen<'_, '_>, rank: usize, tiles: usize) -> (Vec<usize>, Vec<usize>) {
        let outer = if g.choose.chance(50) { g.choose.permutation(rank) } else { (0..rank).collect() };
        (outer, g.choose.permutation(rank)[..tiles].to_vec())
    }

    /// Takes a shape of rank one or more.
    pub fn of_plain(g: &mut Gen<'_, '_>, plain: &[Size]) -> Packing {
        let count = g.choose.count(1..=plain.len().min(2), 45);
        let (outer, tiled) = Packing::dims(g, plain.len(), count);
        let (mut counts, mut tiles) = (plain.to_vec(), Vec::new());
        for &dim in &tiled {
            let tile = match g.choose.chance(30) {
                true => Size::fixed(plain[dim].largest().max(1)),
                false => g.up_to(Size::fixed(3)).map(|more| more + 1),
            };
            counts[dim] = plain[dim].zip(tile, |size, tile| (size + tile - 1) / tile);
            tiles.push(tile);
        }
        let packed = outer.iter().map(|&dim| counts[dim]).chain(tiles).collect();
        Packing { plain: plain.to_vec(), packed, outer, tiled }
    }

    /// Takes a shape of rank two or more.
    pub fn of_packed(g: &mut Gen<'_, '_>, packed: &[Size]) -> Packing {
        let count = g.choose.count(1..=packed.len() / 2, 60);
        let (counts, tiles) = packed.split_at(packed.len() - count);
        let (outer, tiled) = Packing::dims(g, counts.len(), count);
        let mut plain = counts.to_vec();
        outer.iter().zip(counts).for_each(|(&dim, &count)| plain[dim] = count);
        for (&dim, &tile) in tiled.iter().zip(tiles) {
            let missing = if g.choose.chance(40) { g.choose.range(0..=tile.smallest() - 1) } else { 0 };
            plain[dim] = plain[dim].zip(tile, |count, tile| (count * tile - missing).max(0));
        }
        Packing { plain, packed: packed.to_vec(), outer, tiled }
    }

    pub fn needs_padding(&self) -> bool {
        Size::product(self.plain.iter().copied()).at != Size::product(self.packed.iter().copied()).at
    }

    /// `pack` if there is a group of operands for a padding value, else `unpack`.
    pub fn op(
        &self,
        g: &mut Gen<'_, '_>,
        source: Value,
        destination: Value,
        padding: Option<&[Value]>,
    ) -> Op {
        let (tiles, static_tiles) = g.mixed(&self.packed[self.plain.len()..]);
        let (dialect, ty) = (g.pack_dialect(), [destination.ty().clone()]);
        let op = match padding {
            Some(padding) => {
                Op::segmented(&format!("{dialect}.pack"), &[&[source], &[destination], padding, &tiles], ty)
            }
            None => Op::new(&format!("{dialect}.unpack"), [source, destination].into_iter().chain(tiles), ty),
        };
        let op = op.with("inner_dims_pos", dims_attr(&self.tiled)).with("static_inner_tiles", static_tiles);
        if self.outer.is_sorted() && !g.choose.chance(20) {
            return op;
        }
        op.with("outer_dims_perm", dims_attr(&self.outer))
    }
}

impl Gen<'_, '_> {
    /// Emits an op with one result, which has these sizes.
    pub(super) fn push_shaped(&mut self, op: Op, shape: &[Size]) -> Value {
        let result = self.push(op);
        self.with_shape(result, shape)
    }

    pub(super) fn pack_dialect(&self) -> &'static str {
        if self.features.has("linalg.pack") { "linalg" } else { "tensor" }
    }
}
