//! The ops that move elements about, and those that reduce an axis.

use super::menu::HIGHEST_RANK;
use super::syntax::Release;
use super::{Graph, Node, op_on};
use crate::generate::size::{Size, declared};
use crate::ir::{Attr, Op, Type};

const FURTHER_MULTIPLE_PERCENT: u32 = 75;
/// How often a pad or a slice changes each dimension.
const DIMENSION_PERCENT: u32 = 55;
/// How often a pad leaves the first and the last dimension alone, as that of an image does.
const SPATIAL_PERCENT: u32 = 60;
const NEUTRAL_FILLER_PERCENT: u32 = 60;
/// How often a static size is written as -1, which stands for what is left.
const INFERRED_PERCENT: u32 = 12;
/// How often a transpose undoes the one before it.
const INVERSE_PERCENT: u32 = 55;
/// How often a reshape gives the program's usual rank, and how often it only adds and drops sizes of one.
const USUAL_RANK_PERCENT: u32 = 50;
const UNIT_RESHAPE_PERCENT: u32 = 30;
const PART_COUNTS: &[(usize, usize)] = &[(6, 2), (2, 3), (1, 1)];
const INDEX_TYPES: &[(usize, Type)] = &[(5, Type::I32), (1, Type::I64)];

fn with_axis(op: Op, axis: usize) -> Op {
    op.with("axis", Attr::Int(axis as i64, Type::I32))
}

/// `shape` with another size along one axis.
fn resized(shape: &[Size], axis: usize, size: Size) -> Vec<Size> {
    [&shape[..axis], &[size], &shape[axis + 1..]].concat()
}

pub(super) fn reduce(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let axis = graph.g.choose.below(input.rank());
    let op = with_axis(op_on(graph.menu.release.name(name), &[&input]), axis);
    let op = if matches!(name, "tosa.reduce_max" | "tosa.reduce_min") { graph.with_nan_mode(op) } else { op };
    graph.emit(op, &resized(&input.shape, axis, Size::ONE), &input.element())
}

pub(super) fn argmax(graph: &mut Graph<'_, '_, '_>, name: &str, mut input: Node) -> Node {
    let (axis, element) = (graph.g.choose.below(input.rank()), graph.g.choose.weighted(INDEX_TYPES));
    let op = graph.with_nan_mode(with_axis(op_on(name, &[&input]), axis));
    input.shape.remove(axis);
    graph.emit(op, &input.shape, &element)
}

pub(super) fn reverse(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let axis = graph.g.choose.below(input.rank());
    graph.emit_like(with_axis(op_on(name, &[&input]), axis), &input)
}

pub(super) fn concat(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let (axis, mut parts) = (graph.g.choose.below(input.rank()), vec![input.clone()]);
    for _ in 1..graph.g.choose.weighted(PART_COUNTS) {
        let size = if graph.g.rng.bool() { input.shape[axis] } else { graph.size(input.rank()) };
        let part = graph.operand(&resized(&input.shape, axis, size), &input.element());
        parts.insert(graph.g.choose.below(parts.len() + 1), part);
    }
    let total = parts.iter().fold(Size::fixed(0), |total, part| total.zip(part.shape[axis], |a, b| a + b));
    let op = with_axis(op_on(name, &Vec::from_iter(&parts)), axis);
    graph.emit(op, &resized(&input.shape, axis, total), &input.element())
}

pub(super) fn slice(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let (mut starts, mut sizes, mut shape) = (Vec::new(), Vec::new(), Vec::new());
    for &whole in &input.shape {
        let is_cut = graph.chance(DIMENSION_PERCENT);
        let start = if is_cut { graph.g.choose.range(0..=whole.smallest() - 1) } else { 0 };
        let size = match is_cut && !graph.chance(INFERRED_PERCENT) {
            true => Size::fixed(graph.g.choose.range(1..=whole.smallest() - start)),
            false => whole.map(|size| size - start),
        };
        let is_inferred = !size.is_static
            || (start + size.largest() == whole.smallest()
                && whole.is_static
                && graph.chance(INFERRED_PERCENT));
        starts.push(start);
        sizes.push(if is_inferred { -1 } else { size.largest() });
        shape.push(size);
    }
    let op = graph.with_list(op_on(name, &[&input]), "start", &starts, Release::V21);
    let op = graph.with_list(op, "size", &sizes, Release::V21);
    graph.emit(op, &shape, &input.element())
}

pub(super) fn pad(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let (rank, element) = (input.rank(), input.element());
    let is_spatial = rank > 2 && graph.chance(SPATIAL_PERCENT);
    let (mut amounts, mut shape) = (Vec::new(), Vec::new());
    for (dim, size) in input.shape.iter().enumerate() {
        let is_padded = !(is_spatial && (dim == 0 || dim == rank - 1)) && graph.chance(DIMENSION_PERCENT);
        let [before, after] =
            [(); 2].map(|()| if is_padded { graph.g.choose.pick(&[1, 0, 2, 1]) } else { 0 });
        amounts.extend([before, after]);
        shape.push(size.map(|size| size + before + after));
    }
    let padding = match graph.since(Release::V20) {
        // Its verifier fails on a computed shape.
        true => graph.constant_shape(&amounts),
        false => graph.integers(&[rank as i64, 2], &amounts, &Type::I32),
    };
    let mut op = Op::new(name, [input.value, padding], []);
    let filler_shape: &[Size] = if graph.since(Release::V21) { &[Size::ONE] } else { &[] };
    if !graph.since(Release::V21) && graph.g.rng.bool() {
        let zero = graph.zero_point(&element);
        if zero != 0 && !matches!(element, Type::Unsigned(_)) {
            op.set_attr("quantization_info", Attr::other(format!("#tosa.pad_quant<input_zp = {zero}>")));
        }
    } else if graph.chance(graph.menu.computed_parameters) {
        op.operands.push(graph.argument(filler_shape, &element).value);
    } else {
        let bits = if graph.chance(NEUTRAL_FILLER_PERCENT) {
            graph.neutral_element(&element)
        } else {
            graph.element(&element)
        };
        op.operands.push(graph.dense(&declared(filler_shape), vec![bits], &element));
    }
    graph.emit(op, &shape, &element)
}

pub(super) fn tile(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let mut multiples = vec![1; input.rank()];
    for _ in 0..graph.g.choose.count(0..=2, FURTHER_MULTIPLE_PERCENT) {
        multiples[graph.g.choose.below(input.rank())] = graph.g.choose.range(2..=3);
    }
    let shape: Vec<Size> =
        input.shape.iter().zip(&multiples).map(|(size, times)| size.map(|size| size * times)).collect();
    let op = graph.with_list(op_on(name, &[&input]), "multiples", &multiples, Release::V20);
    graph.emit(op, &shape, &input.element())
}

pub(super) fn transpose(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let mut order = graph.g.choose.permutation(input.rank());
    if graph.last_order.len() == order.len() && graph.chance(INVERSE_PERCENT) {
        order.sort_by_key(|&dim| graph.last_order[dim]);
    }
    let (mut op, dims) = (op_on(name, &[&input]), Vec::from_iter(order.iter().map(|&dim| dim as i64)));
    match graph.since(Release::V21) {
        true => op.set_attr("perms", Attr::DenseArray(32, dims)),
        false => op.operands.push(graph.integers(&[dims.len() as i64], &dims, &Type::I32)),
    }
    let shape: Vec<Size> = order.iter().map(|&dim| input.shape[dim]).collect();
    graph.last_order = order;
    graph.emit(op, &shape, &input.element())
}

/// The prime factors of a static size. A dynamic size is its own only factor.
fn factors(size: Size) -> Vec<Size> {
    match (2..size.declared()).find(|factor| size.declared() % factor == 0) {
        Some(factor) => [vec![Size::fixed(factor)], factors(size.map(|size| size / factor))].concat(),
        None => vec![size],
    }
}

/// Deals the factors of the old sizes out to the new ones. All dynamic ones go to one, which is written as -1.
pub(super) fn reshape(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let mut sizes: Vec<Size> = input.shape.iter().copied().filter(|&size| size != Size::ONE).collect();
    let wanted =
        if graph.chance(USUAL_RANK_PERCENT) { graph.menu.rank } else { graph.g.choose.below(HIGHEST_RANK) };
    if graph.chance(UNIT_RESHAPE_PERCENT) && sizes.iter().filter(|size| !size.is_static).count() < 2 {
        while sizes.len() < wanted {
            sizes.insert(graph.g.choose.below(sizes.len() + 1), Size::ONE);
        }
    } else {
        let all: Vec<Size> = sizes.iter().flat_map(|&size| factors(size)).collect();
        sizes = vec![Size::ONE; wanted.max(usize::from(!all.is_empty()))];
        let dynamic = graph.g.choose.below(sizes.len());
        for factor in all {
            let dim = if factor.is_static { graph.g.choose.below(sizes.len()) } else { dynamic };
            sizes[dim] = Size::product([sizes[dim], factor]);
        }
    }
    let mut written: Vec<i64> = sizes.iter().map(|size| size.declared().max(-1)).collect();
    if !written.is_empty() && !written.contains(&-1) && graph.chance(INFERRED_PERCENT) {
        written[graph.g.choose.below(sizes.len())] = -1;
    }
    let op = graph.with_list(op_on(name, &[&input]), "new_shape", &written, Release::V21);
    graph.emit(op, &sizes, &input.element())
}

impl Graph<'_, '_, '_> {
    fn index_type(&mut self) -> Type {
        if self.since(Release::V22) { self.g.choose.weighted(INDEX_TYPES) } else { Type::I32 }
    }

    /// Indices below `bound` that are known only at run time.
    fn clamped_indices(&mut self, shape: &[Size], bound: i64) -> Node {
        let element = self.index_type();
        let any = self.argument(shape, &element);
        self.clamp_between(&any, [0, bound as u64 - 1], false)
    }
}

pub(super) fn gather(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let (shape, bound) = ([input.shape[0], graph.size(3)], input.shape[1].smallest());
    let indices = match shape.iter().all(|size| size.is_static) && graph.g.rng.bool() {
        true => {
            let element = graph.index_type();
            graph.constant_of(&shape, &element, |graph| graph.g.rng.u64(..bound as u64))
        }
        false => graph.clamped_indices(&shape, bound),
    };
    graph.emit(op_on(name, &[&input, &indices]), &resized(&input.shape, 1, shape[1]), &input.element())
}

/// No row may be written twice, so indices that are not constant come one to a batch.
pub(super) fn scatter(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let (batch, bound) = (input.shape[0], input.shape[1].smallest());
    let count = if batch.is_static { graph.g.choose.range(1..=bound) } else { 1 };
    let indices = if count == 1 {
        graph.clamped_indices(&[batch, Size::ONE], bound).value
    } else {
        let rows = |_| graph.g.choose.permutation(bound as usize).into_iter().take(count as usize);
        let rows: Vec<i64> = (0..batch.largest()).flat_map(rows).map(|row| row as i64).collect();
        let element = graph.index_type();
        graph.integers(&[batch.largest(), count], &rows, &element)
    };
    let updates = graph.operand(&resized(&input.shape, 1, Size::fixed(count)), &input.element());
    graph.emit_like(Op::new(name, [input.value.clone(), indices, updates.value], []), &input)
}
