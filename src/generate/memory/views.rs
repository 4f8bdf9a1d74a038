//! The ops that make a base of another, with the result types that MLIR's verifier infers for them.

use super::roots::spread_strides;
use super::{Base, Memory, Strides};
use crate::generate::buffers::{Buffer, shifted};
use crate::generate::builder::Gen;
use crate::generate::geometry::{Reassociation, Slice};
use crate::generate::size::{Size, declared};
use crate::ir::{AffineMap, Attr, Container, Layout, Op, Shaped, Type, Value};
use std::sync::Arc;

/// Emits a view of a memref, unless that has none of this kind.
type MakeView = fn(&Memory, &mut Gen<'_, '_>, &Base, &Strides) -> Option<Base>;

#[derive(Clone, Copy)]
pub(in crate::generate) struct View(MakeView);

impl View {
    /// Every kind, with its weight.
    pub const ALL: &[(usize, View)] = &[
        (12, View(subview)),
        (6, View(expand)),
        (6, View(collapse)),
        (4, View(cast)),
        (3, View(reinterpret)),
        (2, View(through_metadata)),
        (2, View(transpose)),
        (1, View(reshape)),
        (1, View(through_unranked)),
        (1, View(other_space)),
        (1, View(assume_alignment)),
    ];
}

/// How often a dimension of which a subview takes one element has a stride, which then moves nothing.
const IDLE_STRIDE_PERCENT: u32 = 40;
/// How often a subview in a loop starts at the induction variable.
const TILE_PERCENT: u32 = 60;
/// How often a cast or a reinterpretation changes whether a number is static.
const RECAST_PERCENT: u32 = 45;
const SLICE_WRITTEN_BACK_PERCENT: u32 = 50;

/// MLIR knows that a static zero times anything is zero.
fn times(a: Size, b: Size) -> Size {
    if [a, b].contains(&Size::fixed(0)) { Size::fixed(0) } else { a.zip(b, |a, b| a * b) }
}

/// Now and then makes a static number dynamic, or a dynamic one that is known to be constant static.
fn recast(g: &mut Gen<'_, '_>, number: Size, is_exact: bool) -> Size {
    let may_change = number.is_static || (is_exact && number.constant().is_some());
    Size { is_static: number.is_static ^ (may_change && g.choose.chance(RECAST_PERCENT)), ..number }
}

impl Base {
    /// Emits `op`, whose result is a view of this base.
    fn view(&self, g: &mut Gen<'_, '_>, op: Op, shape: &[Size], strides: Strides) -> Option<Base> {
        let value = g.push(op);
        Some(Base { root: self.root.clone(), ..Base::new(g, value, shape, Some(strides)) })
    }

    /// The type and the strides of a reshape. One of a memref with the identity layout has that too.
    fn reshaped(&self, shape: &[Size], strides: Vec<Size>, own: &Strides) -> (Type, Strides) {
        let is_identity = self.has_identity_layout();
        let strides = if is_identity { Strides::dense(shape).strides } else { strides };
        let strides = Strides { strides, ..own.clone() };
        (self.retyped(shape, if is_identity { Layout::Identity } else { strides.layout() }), strides)
    }
}

impl Memory {
    /// Adds a view of one of the bases: of a memref by one of `views`, and of a tensor by a slice.
    pub fn add_view(&mut self, g: &mut Gen<'_, '_>, views: &[View]) -> Option<()> {
        let base = self.bases[self.any_base(g, |_| true)?].clone();
        let view = match &base.strides {
            None if base.is_tensor() => {
                let slice = self.slice(g, &base).0;
                let value = slice.extract(g, base.value);
                Base::new(g, value, &slice.part, None)
            }
            strides => g.choose.pick(views).0(self, g, &base, strides.as_ref()?)?,
        };
        self.bases.push(view);
        Some(())
    }

    /// Lets `update` work on a slice of a tensor alone, and inserts the result. The slice is extracted or empty.
    pub fn update_slice(
        &mut self,
        g: &mut Gen<'_, '_>,
        update: impl FnOnce(&mut Gen<'_, '_>, &mut Memory),
    ) -> Option<()> {
        let nth = self.any_base(g, Base::is_tensor)?;
        let (slice, whole) = (self.slice(g, &self.bases[nth]).0, self.bases[nth].value.clone());
        let part = match g.choose.chance(SLICE_WRITTEN_BACK_PERCENT) {
            true => slice.extract(g, whole.clone()),
            false => g.shaped_argument(
                Type::tensor(declared(&slice.part), whole.ty().element().clone()),
                &slice.part,
            ),
        };
        let mut inner =
            Memory { bases: vec![Base::new(g, part, &slice.part, None)], sites: Vec::new(), ..self.clone() };
        update(g, &mut inner);
        self.temporaries = inner.temporaries;
        self.bases[nth].value = slice.insert(g, inner.bases[0].value.clone(), whole);
        Some(())
    }

    /// Some slice of a base, and whether it moves with a loop.
    fn slice(&self, g: &mut Gen<'_, '_>, base: &Base) -> (Slice, bool) {
        let induction = g.choose.any(&self.inductions).filter(|_| g.choose.chance(TILE_PERCENT));
        if let Some((induction, dim)) = induction.zip(g.choose.any(0..base.shape.len())) {
            let size = g.choose.range(1..=base.shape[dim].smallest().min(3));
            if let Some(start) = shifted(g, induction, base.shape[dim].map(|whole| whole - size + 1)) {
                let start = start.compute(g);
                return (Slice::tile(g, &base.shape, dim, size, &start), true);
            }
        }
        let mut slice = Slice::within(g, &base.shape);
        for (size, stride) in slice.sizes.iter().zip(&mut slice.strides) {
            if size.largest() == 1 && g.choose.chance(IDLE_STRIDE_PERCENT) {
                *stride = Size::fixed(g.choose.range(2..=3));
            }
        }
        (slice, false)
    }
}

fn subview(memory: &Memory, g: &mut Gen<'_, '_>, base: &Base, own: &Strides) -> Option<Base> {
    let (slice, moves) = memory.slice(g, base);
    let starts = slice.offsets.iter().zip(&own.strides).map(|(&offset, &stride)| times(offset, stride));
    let mut offset = starts.fold(own.offset, |sum, start| sum.zip(start, |a, b| a + b));
    offset.is_static &= !moves;
    let mut kept = slice.part.iter().peekable();
    let dims = (0..slice.sizes.len()).filter(|&dim| kept.next_if_eq(&&slice.sizes[dim]).is_some());
    let strides = dims.map(|dim| times(own.strides[dim], slice.strides[dim])).collect();
    let strides = Strides { offset, strides, is_exact: own.is_exact && !moves, ..own.clone() };
    let ty = base.retyped(&slice.part, strides.layout());
    let op = slice.op(g, "memref.subview", std::slice::from_ref(&base.value), Some(ty));
    base.view(g, op, &slice.part, strides)
}

fn expand(_: &Memory, g: &mut Gen<'_, '_>, base: &Base, own: &Strides) -> Option<Base> {
    if base.shape.is_empty() && !base.has_identity_layout() {
        return None;
    }
    let groups = Reassociation::splitting(g, &base.shape);
    let shape = if base.shape.is_empty() { vec![Size::ONE] } else { groups.expanded() };
    let mut strides = Vec::new();
    for (group, &innermost) in groups.0.iter().zip(&own.strides) {
        strides.extend(Strides::dense(group).strides.into_iter().map(|stride| times(stride, innermost)));
    }
    strides.resize(shape.len(), Size::ONE);
    let ((ty, strides), (sizes, static_sizes)) = (base.reshaped(&shape, strides, own), g.mixed(&shape));
    let op = Op::new("memref.expand_shape", [vec![base.value.clone()], sizes].concat(), [ty])
        .with("reassociation", groups.attr())
        .with("static_output_shape", static_sizes);
    base.view(g, op, &shape, strides)
}

fn collapse(_: &Memory, g: &mut Gen<'_, '_>, base: &Base, own: &Strides) -> Option<Base> {
    let groups = Some(Reassociation::merging(g, &base.shape)).filter(|_| base.shape.len() > 1)?;
    let (mut strides, mut first) = (Vec::new(), 0);
    for group in &groups.0 {
        let skips_units = g.features.has("collapse over unit dims");
        let dims = first..first + group.len();
        let moving: Vec<usize> = dims.clone().filter(|&dim| base.shape[dim] != Size::ONE).collect();
        let checked = if skips_units { moving.clone() } else { dims.collect() };
        let touch = |pair: &[usize]| {
            let (outer, row) = (own.strides[pair[0]], times(own.strides[pair[1]], base.shape[pair[1]]));
            outer.at == row.at && (own.is_exact || (outer.is_static && row.is_static))
        };
        if !base.has_identity_layout() && !checked.windows(2).all(touch) {
            return None;
        }
        let last = moving.last().copied().unwrap_or(first);
        let is_static = own.strides[last].is_static && (base.shape[last].is_static || last == first);
        strides.push(Size { is_static, ..own.strides[last] });
        first += group.len();
    }
    let shape = groups.collapsed();
    let (ty, strides) = base.reshaped(&shape, strides, own);
    let op =
        Op::new("memref.collapse_shape", [base.value.clone()], [ty]).with("reassociation", groups.attr());
    base.view(g, op, &shape, strides)
}

fn cast(_: &Memory, g: &mut Gen<'_, '_>, base: &Base, own: &Strides) -> Option<Base> {
    let shape: Vec<Size> = base.shape.iter().map(|&size| recast(g, size, true)).collect();
    let (ty, strides) = if base.has_identity_layout() && g.choose.chance(RECAST_PERCENT) {
        base.reshaped(&shape, Vec::new(), own)
    } else {
        // A view may not have settled the stride of a dimension of size one.
        let stride = |(&stride, size): (&Size, &Size)| recast(g, stride, own.is_exact && size.smallest() > 1);
        let strides = own.strides.iter().zip(&shape).map(stride).collect();
        let strides = Strides { strides, offset: recast(g, own.offset, own.is_exact), ..own.clone() };
        (base.retyped(&shape, strides.layout()), strides)
    };
    base.view(g, Op::new("memref.cast", [base.value.clone()], [ty]), &shape, strides)
}

fn through_unranked(_: &Memory, g: &mut Gen<'_, '_>, base: &Base, own: &Strides) -> Option<Base> {
    let unranked = Type::Unranked(Arc::new(base.retyped(&[], Layout::Identity).as_shaped()?.clone()));
    let unranked = g.push(Op::new("memref.cast", [base.value.clone()], [unranked]));
    let shape: Vec<Size> = base.shape.iter().map(|&size| recast(g, size, true)).collect();
    let (ty, strides) = base.reshaped(&shape, own.strides.clone(), own);
    base.view(g, Op::new("memref.cast", [unranked], [ty]), &shape, strides)
}

fn other_space(_: &Memory, g: &mut Gen<'_, '_>, base: &Base, own: &Strides) -> Option<Base> {
    let from = base.value.ty().as_shaped()?;
    let ty = Shaped { space: from.space.is_none().then(|| "1".into()), ..from.clone() };
    base.view(
        g,
        Op::new("memref.memory_space_cast", [base.value.clone()], [ty.into()]),
        &base.shape,
        own.clone(),
    )
}

fn assume_alignment(_: &Memory, g: &mut Gen<'_, '_>, base: &Base, own: &Strides) -> Option<Base> {
    let alignment = Attr::Int(base.alignment_at(g, &[])?, Type::I32);
    let result = g.features.has("assume_alignment gives a view").then(|| base.value.ty().clone());
    let op = Op::new("memref.assume_alignment", [base.value.clone()], result).with("alignment", alignment);
    if op.results.is_empty() {
        g.emit(op);
        return Some(base.clone());
    }
    base.view(g, op, &base.shape, own.clone())
}

fn transpose(_: &Memory, g: &mut Gen<'_, '_>, base: &Base, own: &Strides) -> Option<Base> {
    let order = Some(g.choose.permutation(base.shape.len())).filter(|order| order.len() > 1)?;
    let [shape, strides] =
        [&base.shape, &own.strides].map(|list| Vec::from_iter(order.iter().map(|&dim| list[dim])));
    let strides = Strides { strides, ..own.clone() };
    let op = Op::new("memref.transpose", [base.value.clone()], [base.retyped(&shape, strides.layout())])
        .with("permutation", Attr::Map(AffineMap::projection(order.len(), order)));
    base.view(g, op, &shape, strides)
}

fn reshape(_: &Memory, g: &mut Gen<'_, '_>, base: &Base, own: &Strides) -> Option<Base> {
    if !base.has_identity_layout() {
        return None;
    }
    let merged = Reassociation::merging(g, &base.shape).collapsed();
    let sizes = Some(Reassociation::splitting(g, &merged).expanded()).filter(|sizes| !sizes.is_empty())?;
    let list = Buffer::allocation(g, "memref.alloca", &[Size::fixed(sizes.len() as i64)], &Type::Index).value;
    for (dim, &size) in (0..).zip(&sizes) {
        let operands = [g.index_of(size), list.clone(), g.index_constant(dim)];
        g.emit(Op::new("memref.store", operands, []));
    }
    let (ty, strides) = base.reshaped(&sizes, Vec::new(), own);
    base.view(g, Op::new("memref.reshape", [base.value.clone(), list], [ty]), &sizes, strides)
}

/// `operands` are the dynamic ones among the offset, the sizes and the strides.
fn reinterpret_cast(
    base: &Base,
    source: Value,
    shape: &[Size],
    strides: &Strides,
    operands: [Vec<Value>; 3],
) -> Op {
    let [offset, sizes, steps] = &operands;
    Op::segmented(
        "memref.reinterpret_cast",
        &[&[source], offset, sizes, steps],
        [base.retyped(shape, strides.layout())],
    )
    .with("static_offsets", Attr::i64_array([strides.offset.declared()]))
    .with("static_sizes", Attr::i64_array(declared(shape)))
    .with("static_strides", Attr::i64_array(declared(&strides.strides)))
}

/// Any window on the buffer. Often it differs from that of its source in a few numbers only.
fn reinterpret(memory: &Memory, g: &mut Gen<'_, '_>, base: &Base, own: &Strides) -> Option<Base> {
    let cells = own.dense_cells?;
    let is_similar = own.is_exact && g.choose.pick(&[true, false]);
    let shape = if is_similar {
        base.shape.clone()
    } else {
        Vec::from_iter((0..g.choose.range(1..=2)).map(|_| memory.dimensions.fixed(g)))
    };
    let strides = if is_similar && g.choose.pick(&[true, false]) {
        own.strides.clone()
    } else {
        spread_strides(g, &shape)
    };
    let reach: i64 =
        shape.iter().zip(&strides).map(|(size, stride)| (size.largest() - 1) * stride.largest()).sum();
    let room = Some(cells - 1 - reach).filter(|&room| room >= 0)?;
    let offset = if g.choose.pick(&[true, false]) { Size::fixed(0) } else { g.up_to(Size::fixed(room)) };
    let is_recast = g.choose.chance(RECAST_PERCENT);
    let [offset, shape, strides] = [vec![offset], shape, strides].map(|list| {
        Vec::from_iter(
            list.into_iter().map(|number| if is_recast { recast(g, number, true) } else { number }),
        )
    });
    let operands = [&offset, &shape, &strides].map(|list| g.mixed(list).0);
    let strides = Strides { offset: offset[0], strides, is_exact: true, dense_cells: Some(cells) };
    base.view(g, reinterpret_cast(base, base.value.clone(), &shape, &strides, operands), &shape, strides)
}

impl Base {
    /// The results of `memref.extract_strided_metadata`: the buffer, the offset, the sizes and the strides.
    fn metadata(&self, g: &mut Gen<'_, '_>) -> Vec<Value> {
        let types = [vec![self.retyped(&[], Layout::Identity)], vec![Type::Index; 1 + 2 * self.shape.len()]];
        g.emit(Op::new("memref.extract_strided_metadata", [self.value.clone()], types.concat()))
    }
}

/// The same elements, put together again from the metadata.
fn through_metadata(_: &Memory, g: &mut Gen<'_, '_>, base: &Base, own: &Strides) -> Option<Base> {
    // The stride of a dimension of size one may be poison, and is of no use.
    let settled = |(&stride, size): (&Size, &Size)| {
        if size.smallest() > 1 || stride.is_static {
            Some(stride)
        } else {
            (size.largest() == 1).then_some(Size::ONE)
        }
    };
    let strides: Vec<Size> = own.strides.iter().zip(&base.shape).map(settled).collect::<Option<_>>()?;
    let mut results = base.metadata(g).into_iter();
    let buffer = results.next()?;
    let operands = [&[own.offset][..], &base.shape, &strides].map(|numbers| {
        let pairs = numbers.iter().zip(results.by_ref());
        pairs.filter(|(number, _)| !number.is_static).map(|(_, value)| value).collect()
    });
    let strides = Strides { strides, ..own.clone() };
    base.view(g, reinterpret_cast(base, buffer, &base.shape, &strides, operands), &base.shape, strides)
}

impl Memory {
    /// Asks a memref for all its metadata, for one size or for its rank.
    pub fn query(&self, g: &mut Gen<'_, '_>) -> Option<()> {
        const QUERIES: &[(usize, &str)] =
            &[(12, "memref.extract_strided_metadata"), (6, "memref.dim"), (1, "memref.rank")];
        let base = &self.bases[self.any_base(g, |base| base.value.ty().is(Container::MemRef))?];
        match g.choose.weighted(QUERIES) {
            name @ "memref.dim" if !base.shape.is_empty() => {
                let dim = g.up_to(Size::fixed(base.shape.len() as i64 - 1));
                let operands = [base.value.clone(), g.index_of(dim)];
                g.emit(Op::new(name, operands, [Type::Index]))
            }
            name @ "memref.rank" => g.emit(Op::new(name, [base.value.clone()], [Type::Index])),
            _ => base.strides.as_ref().map(|_| base.metadata(g))?,
        };
        Some(())
    }
}
