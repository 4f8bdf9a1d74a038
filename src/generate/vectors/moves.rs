//! The ops that move lanes about.

use super::Scene;
use crate::generate::builder::Gen;
use crate::generate::geometry::dims_attr;
use crate::generate::lanes::{integer_array, is_fixed, lanes_of, scalable, vector_or_scalar, vector_type};
use crate::generate::size::Size;
use crate::ir::{Attr, FloatType, Op, Type, Value};

/// How often an op is one that only older releases have, if it has such a twin.
const OLDER_OP_PERCENT: u32 = 30;
const STRETCHED_PERCENT: u32 = 30;
const ANOTHER_DIMENSION_PERCENT: u32 = 30;
const ANOTHER_REGROUPING_PERCENT: u32 = 40;
const POISON_INDEX_PERCENT: u32 = 4;
const WHOLE_DIMENSION_PERCENT: u32 = 35;
const SAME_OPERANDS_PERCENT: u32 = 20;
/// How often a list of lanes or of rows is in order. Patterns look for those that are.
const IN_ORDER_PERCENT: u32 = 45;
/// The most lanes or rows that get an op or an operand each.
const MOST_LISTED: i64 = 12;
const BITCAST_TYPES: &[Type] = &[
    Type::Int(8),
    Type::I32,
    Type::Int(4),
    Type::F32,
    Type::Int(16),
    Type::Float(FloatType::F16),
    Type::I64,
    Type::I1,
];

/// The dimensions of a vector type of rank one or more.
fn ranked_lanes(ty: &Type) -> Option<Vec<Size>> {
    Some(lanes_of(ty)).filter(|lanes| !lanes.is_empty())
}

fn one(
    g: &mut Gen<'_, '_>,
    name: &str,
    operands: impl IntoIterator<Item = Value>,
    ty: &Type,
) -> Option<Value> {
    Some(g.push(Op::new(name, operands, [ty.clone()])))
}

/// An index into each of these dimensions, as operands and as the static attribute.
fn position(g: &mut Gen<'_, '_>, dims: &[Size]) -> (Vec<Value>, Attr) {
    let index = |size: &Size| match g.choose.chance(POISON_INDEX_PERCENT) && g.features.has("poison index") {
        true => Size { is_static: g.choose.pick(&[true, false]), ..Size::fixed(-1) },
        false => g.up_to(size.map(|size| size - 1)),
    };
    let indices: Vec<Size> = dims.iter().map(index).collect();
    g.mixed(&indices)
}

/// Merges two neighbouring dimensions, unless both are scalable.
fn merge(g: &mut Gen<'_, '_>, lanes: &mut Vec<Size>) {
    let pairs = (1..lanes.len()).filter(|&dim| lanes[dim - 1].is_static || lanes[dim].is_static);
    match g.choose.any(pairs) {
        Some(dim) => lanes[dim - 1] = Size::product([lanes[dim - 1], lanes.remove(dim)]),
        None => lanes.retain(|&size| size != Size::ONE),
    }
}

/// Splits a fixed factor off a dimension. It may be 1.
fn split(g: &mut Gen<'_, '_>, lanes: &mut Vec<Size>) {
    let Some(dim) = g.choose.any(0..lanes.len()) else { return lanes.push(Size::ONE) };
    let factor = g.choose.any((1..=4).filter(|factor| lanes[dim].smallest() % factor == 0)).unwrap_or(1);
    lanes[dim] = lanes[dim].map(|size| size / factor);
    lanes.insert(dim + g.choose.below(2), Size::fixed(factor));
}

impl Scene {
    /// A vector with these dimensions and the elements of `like`.
    fn source(&mut self, g: &mut Gen<'_, '_>, lanes: &[Size], like: &Type) -> Value {
        self.value(g, &vector_type(lanes, like.element()))
    }

    pub(super) fn broadcast(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let mut lanes = lanes_of(ty.has_elements().then_some(ty)?);
        lanes.drain(..g.choose.below(lanes.len() + 1));
        lanes.iter_mut().filter(|_| g.choose.chance(STRETCHED_PERCENT)).for_each(|size| *size = Size::ONE);
        let is_splat = lanes.is_empty() && g.choose.chance(OLDER_OP_PERCENT);
        // Where there is no splat, a vector of rank zero takes its turn.
        let (name, from) = match is_splat {
            true if g.features.has("vector.splat") => ("vector.splat", ty.element().clone()),
            true => ("vector.broadcast", vector_type(&[], ty.element())),
            false => ("vector.broadcast", vector_or_scalar(&lanes, ty.element())),
        };
        let source = self.value(g, &from);
        one(g, name, [source], ty)
    }

    pub(super) fn shape_cast(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let mut lanes = lanes_of(ty.has_elements().then_some(ty)?);
        let mut regroup = g.choose.pick(&[merge, split]);
        for _ in 0..g.choose.count(1..=3, ANOTHER_REGROUPING_PERCENT) {
            regroup(g, &mut lanes);
            if g.features.has("shape_cast to any shape") {
                regroup = g.choose.pick(&[merge, split]);
            }
        }
        let source = self.source(g, &lanes, ty);
        one(g, "vector.shape_cast", [source], ty)
    }

    pub(super) fn transpose(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let result = Some(lanes_of(ty)).filter(|lanes| lanes.len() > 1)?;
        let (mut order, mut lanes) = (g.choose.permutation(result.len()), result.clone());
        if order.is_sorted() && !g.choose.chance(SAME_OPERANDS_PERCENT) {
            order.reverse();
        }
        order.iter().zip(&result).for_each(|(&dim, &size)| lanes[dim] = size);
        let source = self.source(g, &lanes, ty);
        Some(
            g.push(
                Op::new("vector.transpose", [source], [ty.clone()]).with("permutation", dims_attr(&order)),
            ),
        )
    }

    pub(super) fn extract(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let inner = if ty.has_elements() { ranked_lanes(ty)? } else { Vec::new() };
        let count = g.choose.count(1..=3, ANOTHER_DIMENSION_PERCENT * if inner.is_empty() { 2 } else { 1 });
        let outer: Vec<Size> = (0..count).map(|_| self.memory.dimensions.one(g)).collect();
        let lanes = Some([&outer[..], &inner].concat()).filter(|lanes| super::is_small(lanes))?;
        let source = self.source(g, &lanes, ty);
        if lanes.len() == 1 && g.features.has("vector.extractelement") && g.choose.chance(OLDER_OP_PERCENT) {
            let index = g.up_to(lanes[0].map(|size| size - 1));
            let operands = [source, g.index_of(index)];
            return one(g, "vector.extractelement", operands, ty);
        }
        let (indices, position) = position(g, &outer);
        let operands = [vec![source], indices].concat();
        Some(g.push(Op::new("vector.extract", operands, [ty.clone()]).with("static_position", position)))
    }

    pub(super) fn insert(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let lanes = ranked_lanes(ty)?;
        let (outer, inner) = lanes.split_at(1 + g.choose.below(lanes.len()));
        let part = self.minor_value(g, &vector_or_scalar(inner, ty.element()));
        let whole = self.value(g, ty);
        if lanes.len() == 1 && g.features.has("vector.insertelement") && g.choose.chance(OLDER_OP_PERCENT) {
            let index = g.up_to(lanes[0].map(|size| size - 1));
            let operands = [part, whole, g.index_of(index)];
            return one(g, "vector.insertelement", operands, ty);
        }
        let (indices, position) = position(g, outer);
        let operands = [vec![part, whole], indices].concat();
        Some(g.push(Op::new("vector.insert", operands, [ty.clone()]).with("static_position", position)))
    }

    /// A chain of inserts that overwrites every row or every lane, or nearly every one.
    pub(super) fn assembled(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let lanes = ranked_lanes(ty)?;
        let (outer, inner) = lanes.split_at(1 + g.choose.below(lanes.len()));
        let mut points = points(outer)?;
        if !g.choose.chance(IN_ORDER_PERCENT) {
            let (to, from) = (g.choose.below(points.len()), g.choose.below(points.len()));
            if g.choose.pick(&[true, false]) {
                points.swap(to, from)
            } else {
                points[to] = points[from].clone()
            }
        }
        let first = self.leaf(g, ty);
        Some(points.into_iter().fold(first, |whole, point| {
            let operands = [self.minor_value(g, &vector_or_scalar(inner, ty.element())), whole];
            g.push(
                Op::new("vector.insert", operands, [ty.clone()])
                    .with("static_position", Attr::i64_array(point)),
            )
        }))
    }

    pub(super) fn extract_slice(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let part = ranked_lanes(ty)?;
        let (mut whole, mut offsets) = (part.clone(), Vec::new());
        for size in whole.iter_mut().take(1 + g.choose.below(part.len())) {
            let is_whole = !size.is_static || g.choose.chance(WHOLE_DIMENSION_PERCENT);
            let more = if is_whole { 0 } else { self.memory.dimensions.fixed(g).smallest() };
            *size = size.map(|size| size + more);
            offsets.push(g.choose.range(0..=more));
        }
        let source = self.source(g, Some(&whole).filter(|whole| super::is_small(whole))?, ty);
        let op = Op::new("vector.extract_strided_slice", [source], [ty.clone()])
            .with("sizes", integer_array(ty.shape()[..offsets.len()].iter().copied()))
            .with("strides", integer_array(vec![1; offsets.len()]))
            .with("offsets", integer_array(offsets));
        Some(g.push(op))
    }

    pub(super) fn insert_slice(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let whole = ranked_lanes(ty)?;
        let dropped = g.choose.count(0..=whole.len() - 1, ANOTHER_DIMENSION_PERCENT);
        let (mut part, mut offsets) = (Vec::new(), Vec::new());
        for (dim, &size) in whole.iter().enumerate() {
            let own = match size.is_static && !g.choose.chance(WHOLE_DIMENSION_PERCENT) {
                _ if dim < dropped => Size::ONE,
                true => Size::fixed(g.choose.range(1..=size.smallest())),
                false => size,
            };
            offsets.push(g.choose.range(0..=size.smallest() - own.smallest()));
            part.extend((dim >= dropped).then_some(own));
        }
        let operands = [self.minor_value(g, &vector_type(&part, ty.element())), self.value(g, ty)];
        let op = Op::new("vector.insert_strided_slice", operands, [ty.clone()])
            .with("offsets", integer_array(offsets))
            .with("strides", integer_array(vec![1; part.len()]));
        Some(g.push(op))
    }

    pub(super) fn shuffle(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let lanes = ranked_lanes(ty).filter(|lanes| is_fixed(lanes))?;
        let count = lanes[0].smallest();
        let rows = [(); 2].map(|()| {
            let other = self.memory.dimensions.fixed(g).smallest();
            g.choose.pick(&[count, other, (count / 2).max(1)])
        });
        let [first, second] =
            rows.map(|rows| vector_type(&[&[Size::fixed(rows)], &lanes[1..]].concat(), ty.element()));
        let operands = match self.value(g, &first) {
            both if first == second && g.choose.chance(SAME_OPERANDS_PERCENT) => [both.clone(), both],
            one => [one, self.minor_value(g, &second)],
        };
        let (total, is_in_order) = (rows[0] + rows[1], g.choose.chance(IN_ORDER_PERCENT));
        let (start, ways) = (g.choose.pick(&[0, 0, rows[0], 1]), g.choose.pick(&[1, 1, 2]));
        let row = |nth: i64| match is_in_order {
            _ if g.choose.chance(POISON_INDEX_PERCENT) && g.features.has("poison shuffle index") => -1,
            // A run from one operand, or runs from both in turns.
            true => (start + nth / ways + nth % ways * rows[0]) % total,
            false => g.choose.range(0..=total - 1),
        };
        let mask: Vec<i64> = (0..count).map(row).collect();
        Some(g.push(Op::new("vector.shuffle", operands, [ty.clone()]).with("mask", g.integer_list(mask))))
    }

    pub(super) fn interleave(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let mut lanes = ranked_lanes(ty)?;
        let last = lanes.last_mut().filter(|size| size.smallest() % 2 == 0)?;
        *last = last.map(|size| size / 2);
        let first = self.source(g, &lanes, ty);
        let operands = [first.clone(), self.partner(g, &first)];
        one(g, "vector.interleave", operands, ty)
    }

    pub(super) fn deinterleave(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let mut lanes = ranked_lanes(ty).filter(|_| g.features.has("vector.deinterleave"))?;
        lanes.last_mut().into_iter().for_each(|last| *last = last.map(|size| size * 2));
        let source = self.source(g, &lanes, ty);
        let halves = g.emit(Op::new("vector.deinterleave", [source], [ty.clone(), ty.clone()]));
        g.choose.any(halves)
    }

    /// `vector.from_elements`, of scalars that mostly come from one or two other vectors.
    pub(super) fn listed(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let count = points(&lanes_of(ty))
            .filter(|_| ty.has_elements() && g.features.has("vector.from_elements"))?
            .len();
        let mut pool = Vec::new();
        for _ in 0..g.choose.count(0..=2, 70) {
            let other = self.memory.dimensions.shape(g);
            let lanes = g.choose.pick(&[lanes_of(ty), vec![Size::fixed(count as i64)], other]);
            pool.extend(self.all_lanes(g, &lanes, ty).unwrap_or_default());
        }
        let is_in_order = g.choose.chance(IN_ORDER_PERCENT);
        let first = g.choose.pick(&[0, pool.len().saturating_sub(count), 1]);
        let scalar = |nth: usize| match if is_in_order { pool.get(first + nth) } else { g.choose.any(&pool) }
        {
            Some(lane) => lane.clone(),
            None => self.minor_value(g, ty.element()),
        };
        let scalars: Vec<Value> = (0..count).map(scalar).collect();
        one(g, "vector.from_elements", scalars, ty)
    }

    pub(super) fn lane_of_all(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let lanes = Some(self.memory.dimensions.shape(g)).filter(|_| !ty.has_elements())?;
        let all = self.all_lanes(g, &lanes, ty)?;
        g.choose.any(all)
    }

    /// Every lane of a new vector, by `vector.to_elements` or by an extract for each.
    fn all_lanes(&mut self, g: &mut Gen<'_, '_>, lanes: &[Size], like: &Type) -> Option<Vec<Value>> {
        let (points, element) = (points(lanes)?, like.element());
        let source = self.source(g, lanes, like);
        if g.features.has("vector.to_elements") && !g.choose.chance(OLDER_OP_PERCENT) {
            return Some(g.emit(Op::new(
                "vector.to_elements",
                [source],
                vec![element.clone(); points.len()],
            )));
        }
        let extract = |point| {
            let op = Op::new("vector.extract", [source.clone()], [element.clone()]);
            g.push(op.with("static_position", Attr::i64_array(point)))
        };
        Some(points.into_iter().map(extract).collect())
    }

    pub(super) fn bitcast(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let mut lanes = lanes_of(ty.has_elements().then_some(ty).filter(|ty| *ty.element() != Type::Index)?);
        let width = |ty: &Type| ty.element().width().map_or(1, i64::from);
        let bits = width(ty) * lanes.last().map_or(1, |last| last.smallest());
        let fits = |from: &&Type| {
            bits % width(from) == 0 && bits / width(from) <= if lanes.is_empty() { 1 } else { 32 }
        };
        let from = g.choose.any(BITCAST_TYPES.iter().filter(fits))?;
        lanes.last_mut().into_iter().for_each(|last| *last = last.map(|size| size * width(ty) / width(from)));
        let source = self.source(g, Some(&lanes).filter(|lanes| super::is_small(lanes))?, from);
        one(g, "vector.bitcast", [source], ty)
    }

    /// `vector.scalable.insert` or `vector.scalable.extract`.
    pub(super) fn scalable_part(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let &[size] = &lanes_of(ty)[..] else { return None };
        let least = size.smallest();
        if size.is_static || g.choose.pick(&[true, false]) {
            let parts = g.choose.range(1..=2);
            let whole =
                self.source(g, Some(&[scalable(least * parts)]).filter(|whole| super::is_small(*whole))?, ty);
            let position = Attr::Int(least * g.choose.range(0..=parts - 1), Type::I64);
            return Some(
                g.push(Op::new("vector.scalable.extract", [whole], [ty.clone()]).with("pos", position)),
            );
        }
        let own = g.choose.any((1..=least).filter(|own| least % own == 0))?;
        let part = g.choose.pick(&[Size::fixed(own), scalable(own)]);
        let operands = [self.source(g, &[part], ty), self.minor_value(g, ty)];
        let position = Attr::Int(own * g.choose.range(0..=least / own - 1), Type::I64);
        Some(g.push(Op::new("vector.scalable.insert", operands, [ty.clone()]).with("pos", position)))
    }
}

/// Every point of a box in row-major order, if it is fixed and small.
fn points(dims: &[Size]) -> Option<Vec<Vec<i64>>> {
    let extended = |points: Vec<Vec<i64>>, size: &Size| {
        let longer = |point: Vec<i64>| (0..size.smallest()).map(move |index| [&point[..], &[index]].concat());
        points.into_iter().flat_map(longer).collect()
    };
    let is_few = is_fixed(dims) && Size::product(dims.iter().copied()).largest() <= MOST_LISTED;
    is_few.then(|| dims.iter().fold(vec![Vec::new()], extended))
}
