//! The ops of `vector` that combine lanes. The order of each reduction is a free choice, and so is
//! whether a contraction rounds a product before it adds it.

use super::mask::Masks;
use super::{lane, lanes_of, operand_lanes, produce_lanes};
use crate::interp::bulk::Cells;
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, dims_attr, form, int_attr, operand_type};
use crate::interp::dialect::reductions::Reduction;
use crate::interp::machine::{Flow, Machine, Slot, Stop, point_count};
use crate::interp::scalar::Kernel;
use crate::interp::table::{Table, entry};
use crate::interp::terms::Terms;
use crate::interp::value::{Dims, Scalar, Tensor, Val, Window};
use crate::ir::{Attr, Op, Type};

pub(super) const OPS: Table = &[
    entry("vector.reduction").with("fastmath kind").means(|c, op| reduce(c, op, &[0])),
    entry("vector.multi_reduction")
        .with("kind reduction_dims")
        .means(|c, op| reduce(c, op, &dims_attr(op, "reduction_dims", operand_type(op, 0)?.shape().len())?)),
    entry("vector.contract").with("indexing_maps iterator_types kind").means(contract),
    entry("vector.outerproduct").with("kind").means(outer_product),
    entry("vector.scan").with("inclusive kind reduction_dim").means(scan),
];

/// The iteration space of an op, and where each point of it goes.
struct Space {
    sizes: Dims,
    /// The dimensions that the result keeps.
    kept: Vec<usize>,
    accumulator: Option<Slot>,
}

impl Space {
    /// From a point to the lane of a vector that has the dimensions `dims` of the space.
    fn projection(&self, dims: &[usize]) -> Window {
        let own = Window::dense(dims.iter().map(|&dim| self.sizes[dim]));
        let mut strides = Dims::from_elem(0, self.sizes.len());
        dims.iter().zip(&own.strides).for_each(|(&dim, &stride)| strides[dim] = stride);
        Window { offset: 0, sizes: self.sizes.clone(), strides }
    }
}

fn combiner(op: &Op, result: &Type) -> Compiled<Reduction> {
    let kind = op.attr("kind").map_or(Some("add"), |kind| kind.keywords().next()).ok_or_else(|| form(op))?;
    Reduction::of_vector_kind(op, kind, result.element())
}

/// An operand that gives a factor of each term.
struct Factor {
    slot: Slot,
    /// From a point of the space to its lane.
    window: Window,
    promotion: Option<Kernel>,
}

impl Factor {
    fn at(&self, m: &mut Machine<'_>, point: &[i64]) -> Flow<Scalar> {
        let factor = lane(m, self.slot, self.window.position(point))?;
        self.promotion.map_or(Ok(factor), |kernel| kernel.apply(m, [factor; 3]))
    }

    /// All its lanes, promoted.
    fn lanes(&self, m: &mut Machine<'_>) -> Flow<Val> {
        let lanes = m.registers[self.slot].clone();
        self.promotion.map_or(Ok(lanes.clone()), |kernel| {
            let mut promoted = Vec::new();
            kernel.apply_to_rows(m, [lanes.elements(); 3], &mut promoted)?;
            Ok(Tensor::new(&[promoted.len()], promoted).into())
        })
    }
}

/// An op that combines the term of each enabled point into a lane of its result.
struct Accumulation {
    space: Space,
    /// The term, or its first factor.
    first: Factor,
    /// The second factor, and what multiplies by it.
    second: Option<(Factor, Kernel)>,
    combiner: Reduction,
    masks: Masks,
    /// From a point to its lane of a mask, and to its lane of the result.
    points: Window,
    output: Window,
    /// The lanes of the result.
    count: usize,
}

fn accumulate<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    space: Space,
    first: Factor,
    second: Option<(Factor, Kernel)>,
) -> Compiled<Action<'ir>> {
    let ty = c.result(op)?.1;
    let mut combiner = combiner(op, ty)?;
    combiner.kernel = combiner.kernel.with_flags_of(op)?;
    let (points, output) = (Window::dense(space.sizes.iter().copied()), space.projection(&space.kept));
    let (masks, count) = (Masks::new(c, &[]), point_count(ty.shape()));
    let own = Accumulation { space, first, second, combiner, masks, points, output, count };
    produce_lanes(c, op, move |m| if own.suits_rows(m) { own.by_rows(m) } else { own.by_points(m) })
}

impl Accumulation {
    fn factors(&self) -> impl Iterator<Item = &Factor> {
        [&self.first].into_iter().chain(self.second.as_ref().map(|(factor, _)| factor))
    }

    fn by_points(&self, m: &mut Machine<'_>) -> Flow<Vec<Scalar>> {
        let Reduction { kernel, identity } = &self.combiner;
        let initial =
            |position| self.space.accumulator.map(|slot| lane(m, slot, position as i64)).transpose();
        let mut totals: Vec<Option<Scalar>> = (0..self.count).map(initial).collect::<Flow<_>>()?;
        let mut terms = vec![Terms::default(); if m.rules.free_choices { self.count } else { 0 }];
        m.for_each_point(&self.space.sizes, |m, point| {
            if !self.masks.enable(m, self.points.position(point))? {
                return Ok(());
            }
            let (position, mut term) = (self.output.position(point) as usize, self.first.at(m, point)?);
            if let Some((second, multiply)) = &self.second {
                let factor = second.at(m, point)?;
                term = multiply.combine(m, term, factor)?;
            }
            let total = totals.get_mut(position).ok_or(Stop::Malformed)?;
            if let (Some(carried), Some(terms)) = (*total, terms.get_mut(position)) {
                terms.note(kernel, carried, term);
            }
            *total = Some(total.map_or(Ok(term), |carried| kernel.combine(m, carried, term))?);
            Ok(())
        })?;
        let mut totals: Vec<Scalar> = totals.into_iter().map(|total| total.unwrap_or(*identity)).collect();
        Terms::widen_row(&terms, kernel, &mut totals);
        Ok(totals)
    }

    fn suits_rows(&self, m: &Machine<'_>) -> bool {
        let lanes = |slot: Slot| m.registers[slot].elements().len();
        m.is_bulk(self.count)
            && point_count(&self.points.select(&self.space.kept).sizes) == self.count
            && self.space.accumulator.is_none_or(|slot| lanes(slot) == self.count)
            && self.factors().all(|factor| factor.window.lies_within(lanes(factor.slot)))
            && self.masks.enable_all(m, &self.points)
    }

    /// The fast path: all lanes of the result take their next term at once.
    fn by_rows(&self, m: &mut Machine<'_>) -> Flow<Vec<Scalar>> {
        let (Space { sizes, kept, accumulator }, kernel) = (&self.space, &self.combiner.kernel);
        m.spend(point_count(sizes))?;
        let reduced: Vec<usize> = (0..sizes.len()).filter(|dim| !kept.contains(dim)).collect();
        let mut factors = Vec::new();
        for factor in self.factors() {
            let [row, shifts] =
                [kept, &reduced].map(|dims| Vec::from_iter(factor.window.select(dims).positions()));
            factors.push((factor.lanes(m)?, row, shifts));
        }
        let mut totals = accumulator.map_or(Vec::new(), |slot| m.registers[slot].elements().to_vec());
        let (mut terms, mut rows, mut result) = (Vec::new(), [Vec::new(), Vec::new()], Vec::new());
        for turn in 0..factors[0].2.len() {
            for ((lanes, positions, shifts), row) in factors.iter().zip(&mut rows) {
                Cells { cells: lanes.elements(), marks: 0 }.pick(positions, shifts[turn], row);
            }
            let [term, factor] = &mut rows;
            if let Some((_, multiply)) = &self.second {
                multiply.apply_to_rows(m, [term, factor, factor], &mut result)?;
                std::mem::swap(term, &mut result);
            }
            if totals.is_empty() {
                std::mem::swap(&mut totals, term);
                continue;
            }
            if m.rules.free_choices {
                Terms::note_row(&mut terms, kernel, &totals, term);
            }
            kernel.apply_to_rows(m, [&totals, term, term], &mut result)?;
            std::mem::swap(&mut totals, &mut result);
        }
        Terms::widen_row(&terms, kernel, &mut totals);
        Ok(totals)
    }
}

fn reduce<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, reduced: &[usize]) -> Compiled<Action<'ir>> {
    let (([slot], rest), window) = (c.operands(op)?, operand_lanes(op, 0)?);
    let kept = (0..window.sizes.len()).filter(|dim| !reduced.contains(dim)).collect();
    let space = Space { sizes: window.sizes.clone(), kept, accumulator: rest.first().copied() };
    accumulate(c, op, space, Factor { slot, window, promotion: None }, None)
}

/// The description leaves the initial value unclear. As in the lowering, an inclusive scan ignores it,
/// and the second result is the last lane of each scanned line.
fn scan<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([source, initial], _), ty) = (c.operands(op)?, c.result(op)?.1);
    let [scanned, last] = c.slots(&op.results)[..] else { return Err(form(op)) };
    let dim = usize::try_from(int_attr(op, "reduction_dim")?).ok().filter(|&dim| dim < ty.shape().len());
    let (dim, is_inclusive) = (dim.ok_or_else(|| form(op))?, int_attr(op, "inclusive")? != 0);
    let kernel = combiner(op, ty)?.kernel;
    run(move |m| {
        let shape = m.shape(ty.shape())?;
        let (length, stride) = (shape[dim], shape[dim + 1..].iter().product::<usize>());
        let mut prefixes = Tensor::filled(&shape, Scalar::POISON);
        let mut totals = Tensor::filled(&[&shape[..dim], &shape[dim + 1..]].concat(), Scalar::POISON);
        for (line, total) in totals.elements_mut().iter_mut().enumerate() {
            let position = |step: usize| (line / stride * length + step) * stride + line % stride;
            let mut carried = if is_inclusive {
                lane(m, source, position(0) as i64)?
            } else {
                lane(m, initial, line as i64)?
            };
            let mut terms = Terms::default();
            for step in 0..length {
                if step > 0 {
                    let term = lane(m, source, position(step - usize::from(!is_inclusive)) as i64)?;
                    if m.rules.free_choices {
                        terms.note(&kernel, carried, term);
                    }
                    carried = kernel.combine(m, carried, term)?;
                }
                *total = terms.widen(&kernel, carried);
                prefixes.elements_mut()[position(step)] = *total;
            }
        }
        m.set(scanned, prefixes).and_then(|()| m.set(last, totals))
    })
}

/// An op that accumulates products of its first two operands, which have the dimensions `dims`.
fn products<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    space: Space,
    dims: [&[usize]; 2],
) -> Compiled<Action<'ir>> {
    let ((factors, _), to) = (c.operands::<2>(op)?, c.result(op)?.1.element());
    let factor = |i: usize| {
        Ok(Factor { slot: factors[i], window: space.projection(dims[i]), promotion: promotion(op, i, to)? })
    };
    let multiply = Kernel::named(if to.is_float() { "arith.mulf" } else { "arith.muli" }, to, to)?;
    let multiply = if op.attr("indexing_maps").is_some() { multiply.fusable() } else { multiply };
    let (first, second): (Compiled<_>, Compiled<_>) = (factor(0), factor(1));
    accumulate(c, op, space, first?, Some((second?, multiply)))
}

/// The extension that brings the operand at `position` to the type of the result.
fn promotion(op: &Op, position: usize, to: &Type) -> Compiled<Option<Kernel>> {
    match operand_type(op, position)?.element() {
        from if from == to => Ok(None),
        from if from.is_float() != to.is_float() || from.width() >= to.width() => Err(form(op)),
        from => Kernel::named(if to.is_float() { "arith.extf" } else { "arith.extsi" }, from, to).map(Some),
    }
}

fn contract<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let ([_, _, accumulator], _) = c.operands(op)?;
    let maps = op.attr("indexing_maps").and_then(Attr::as_maps).ok_or_else(|| form(op))?;
    let loops = op.attr("iterator_types").and_then(Attr::as_array).ok_or_else(|| form(op))?.len();
    let dims: Option<Vec<Vec<usize>>> =
        maps.iter().map(|map| map.as_projected_permutation().filter(|_| map.dims == loops)).collect();
    let Some([left, right, kept]) = dims.as_deref() else { return Err(form(op)) };
    let mut sizes = Dims::from_elem(1, loops);
    for (dims, operand) in [left, right].into_iter().zip(&op.operands) {
        dims.iter().zip(operand.ty().shape()).for_each(|(&dim, &size)| sizes[dim] = size);
    }
    products(c, op, Space { sizes, kept: kept.clone(), accumulator: Some(accumulator) }, [left, right])
}

fn outer_product<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (accumulator, sizes) = (c.operands::<2>(op)?.1.first().copied(), c.result(op)?.1.shape());
    // Without an accumulator, nothing says what a lane that is masked off holds.
    if sizes.is_empty() || (accumulator.is_none() && c.mask.is_some()) {
        return Err(form(op));
    }
    let is_float_sum = combiner(op, c.result(op)?.1)?.kernel.entry.name == "arith.addf";
    if is_float_sum && accumulator.is_some() {
        return fused_outer_product(c, op);
    }
    let kept: Vec<usize> = (0..sizes.len()).collect();
    let space = Space { sizes: sizes.into(), kept: kept.clone(), accumulator };
    products(c, op, space, [&kept[..1], &kept[1..]])
}

/// The description promises a fused multiply-add.
fn fused_outer_product<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([left, right, accumulator], _), ty) = (c.operands(op)?, c.result(op)?.1);
    let (fma, masks) = (Kernel::named("math.fma", ty.element(), ty.element())?, Masks::new(c, &[]));
    let lanes = lanes_of(ty);
    produce_lanes(c, op, move |m| {
        m.collect_points(&lanes.sizes, |m, point| {
            let (position, column) = (lanes.position(point), point.get(1).copied().unwrap_or(0));
            let operands =
                [lane(m, left, point[0])?, lane(m, right, column)?, lane(m, accumulator, position)?];
            if masks.enable(m, position)? { fma.apply(m, operands) } else { Ok(operands[2]) }
        })
    })
}
