//! The ops that combine lanes.

use super::Scene;
use super::arithmetic::narrower_type;
use crate::generate::builder::Gen;
use crate::generate::lanes::{is_small, lanes_of, vector_type};
use crate::generate::size::Size;
use crate::ir::{AffineMap, Attr, Op, Type, Value};

const SUM_PERCENT: u32 = 45;
/// Most lowerings of a contraction or an outer product take only sums.
const SUM_OF_PRODUCTS_PERCENT: u32 = 80;
const INTEGER_KINDS: &[&str] = &["mul", "minui", "minsi", "maxui", "maxsi", "and", "or", "xor"];
const FLOAT_KINDS: &[&str] = &["mul", "minnumf", "maxnumf", "minimumf", "maximumf"];

const ACCUMULATOR_PERCENT: u32 = 60;
const ZERO_ACCUMULATOR_PERCENT: u32 = 20;
const ANOTHER_REDUCED_DIMENSION_PERCENT: u32 = 35;
/// How often a contraction promotes narrower operands itself.
const PROMOTION_PERCENT: u32 = 15;
const PERMUTED_MAP_PERCENT: u32 = 40;
/// How often a dimension of a contraction's result is in both operands.
const BATCH_PERCENT: u32 = 15;

fn kind(g: &mut Gen<'_, '_>, element: &Type, sum_percent: u32) -> Attr {
    let others = if element.is_float() { FLOAT_KINDS } else { INTEGER_KINDS };
    let name = if g.choose.chance(sum_percent) { "add" } else { g.choose.pick(others) };
    Attr::other(format!("#vector.kind<{name}>"))
}

fn mask_type(lanes: &[Size]) -> Option<Type> {
    Some(vector_type(lanes, &Type::I1))
}

/// The dimensions of a result, which is a scalar if it has none.
fn kept_lanes(ty: &Type) -> Option<Vec<Size>> {
    Some(lanes_of(ty)).filter(|lanes| !lanes.is_empty() || !ty.has_elements())
}

impl Scene {
    fn accumulator(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Value {
        if g.choose.chance(ZERO_ACCUMULATOR_PERCENT) {
            g.constant_bits(ty, 0)
        } else {
            self.minor_value(g, ty)
        }
    }

    fn reduced_lanes(&self, g: &mut Gen<'_, '_>) -> Vec<Size> {
        (0..g.choose.count(1..=3, ANOTHER_REDUCED_DIMENSION_PERCENT))
            .map(|_| self.memory.dimensions.one(g))
            .collect()
    }

    pub(super) fn reduction(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let lanes = Some([self.memory.dimensions.one(g)]).filter(|_| !ty.has_elements())?;
        let mut operands = vec![self.value(g, &vector_type(&lanes, ty))];
        operands.extend(g.choose.chance(ACCUMULATOR_PERCENT).then(|| self.accumulator(g, ty)));
        let op = Op::new("vector.reduction", operands, [ty.clone()]).with("kind", kind(g, ty, SUM_PERCENT));
        self.emit_maskable(g, op, mask_type(&lanes)).pop()
    }

    pub(super) fn multi_reduction(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let mut dims: Vec<(Size, bool)> = kept_lanes(ty)?.into_iter().map(|size| (size, false)).collect();
        for size in self.reduced_lanes(g) {
            dims.insert(g.choose.below(dims.len() + 1), (size, true));
        }
        let lanes = Some(Vec::from_iter(dims.iter().map(|dim| dim.0))).filter(|lanes| is_small(lanes))?;
        let reduced = (0..).zip(&dims).filter(|(_, dim)| dim.1).map(|(position, _)| position);
        let operands = [self.value(g, &vector_type(&lanes, ty.element())), self.accumulator(g, ty)];
        let op = Op::new("vector.multi_reduction", operands, [ty.clone()])
            .with("kind", kind(g, ty.element(), SUM_PERCENT))
            .with("reduction_dims", g.integer_list(reduced));
        self.emit_maskable(g, op, mask_type(&lanes)).pop()
    }

    /// Before they are permuted, its loops are the dimensions of the result and then the reduced ones.
    pub(super) fn contract(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let kept = kept_lanes(ty).filter(|_| *ty.element() != Type::Index)?;
        let sizes = Some([kept.clone(), self.reduced_lanes(g)].concat()).filter(|sizes| is_small(sizes))?;
        let reduced: Vec<usize> = (kept.len()..sizes.len()).collect();
        let (mut left, mut right) = (Vec::new(), reduced.clone());
        for dim in 0..kept.len() {
            let is_left = (dim == 0) != g.choose.chance(BATCH_PERCENT);
            let is_batch = g.choose.chance(BATCH_PERCENT);
            left.extend((is_left || is_batch).then_some(dim));
            right.extend((!is_left || is_batch).then_some(dim));
        }
        left.extend(reduced);
        let mut permuted = |dims: Vec<usize>| match g.choose.chance(PERMUTED_MAP_PERCENT) {
            true => g.choose.permutation(dims.len()).into_iter().map(|nth| dims[nth]).collect(),
            false => dims,
        };
        let (loops, left, right) = (permuted((0..sizes.len()).collect()), permuted(left), permuted(right));
        let narrower = narrower_type(g, ty.element()).filter(|_| g.choose.chance(PROMOTION_PERCENT));
        let element = narrower.as_ref().unwrap_or(ty.element());
        let lanes = |dims: &[usize]| Vec::from_iter(dims.iter().map(|&dim| sizes[dim]));
        let factors = [&left, &right]
            .map(|dims| self.expression(g, &vector_type(&lanes(dims), element), 0..=self.fuel.min(2)));
        let operands = [&factors[..], &[self.accumulator(g, ty)]].concat();
        let map = |dims: Vec<usize>| {
            AffineMap::projection(
                loops.len(),
                dims.iter().filter_map(|dim| loops.iter().position(|own| own == dim)),
            )
        };
        let iterator = |&dim: &usize| {
            Attr::other(format!(
                "#vector.iterator_type<{}>",
                if dim < kept.len() { "parallel" } else { "reduction" }
            ))
        };
        let op = Op::new("vector.contract", operands, [ty.clone()])
            .with("indexing_maps", Attr::maps([left, right, (0..kept.len()).collect()].map(map)))
            .with("iterator_types", Attr::Array(loops.iter().map(iterator).collect()))
            .with("kind", kind(g, ty.element(), SUM_OF_PRODUCTS_PERCENT));
        self.emit_maskable(g, op, mask_type(&lanes(&loops))).pop()
    }

    pub(super) fn outer_product(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let (lanes, element) = (lanes_of(ty), ty.element());
        let right = match lanes[..] {
            [_] => element.clone(),
            [rows, columns] if rows.is_static || !columns.is_static => vector_type(&[columns], element),
            _ => return None,
        };
        let mut operands =
            vec![self.value(g, &vector_type(&lanes[..1], element)), self.minor_value(g, &right)];
        let accumulates = g.choose.chance(ACCUMULATOR_PERCENT);
        operands.extend(accumulates.then(|| self.accumulator(g, ty)));
        let op = Op::new("vector.outerproduct", operands, [ty.clone()])
            .with("kind", kind(g, element, SUM_OF_PRODUCTS_PERCENT));
        // Without an accumulator, nothing says what a lane that is masked off holds.
        self.emit_maskable(g, op, mask_type(&lanes).filter(|_| accumulates)).pop()
    }

    pub(super) fn scan(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let mut lanes = lanes_of(ty);
        let dim = g.choose.any(0..lanes.len())?;
        lanes.remove(dim);
        let totals = vector_type(&lanes, ty.element());
        let operands = [self.value(g, ty), self.minor_value(g, &totals)];
        let op = Op::new("vector.scan", operands, [ty.clone(), totals])
            .with("kind", kind(g, ty.element(), SUM_PERCENT))
            .with("reduction_dim", Attr::Int(dim as i64, Type::I64))
            .with("inclusive", Attr::Int(g.choose.range(0..=1), Type::I1));
        Some(g.push(op))
    }
}
