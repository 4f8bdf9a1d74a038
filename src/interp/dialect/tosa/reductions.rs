//! The ops that reduce along one axis.

use super::elementwise::{Formula, comparison, extremum, on_integers};
use super::floats::{Float, Predicate, in_any_order};
use super::integers::{Integer, derived};
use super::operands::{Input, ignores_nans, is_on_floats, result_type};
use super::{numeric, tosa};
use crate::interp::code::Action;
use crate::interp::compile::{Compiled, Compiler, int_attr, operand_type};
use crate::interp::dialect::tensor::produce;
use crate::interp::machine::{Flow, Machine, Stop};
use crate::interp::table::Table;
use crate::interp::value::Scalar;
use crate::ir::{FloatType, Op};
use std::cmp::Ordering::{self, Greater, Less};

#[rustfmt::skip]
pub(super) const OPS: Table = &[
    tosa("tosa.reduce_all").with("axis").means(|c, op| reduce(c, op, on_bits(op, |a, b| a & b)?)),
    tosa("tosa.reduce_any").with("axis").means(|c, op| reduce(c, op, on_bits(op, |a, b| a | b)?)),
    numeric("tosa.reduce_max").with("axis nan_mode").means(|c, op| reduce(c, op, extreme(op, Greater)?)),
    numeric("tosa.reduce_min").with("axis nan_mode").means(|c, op| reduce(c, op, extreme(op, Less)?)),
    numeric("tosa.reduce_sum").with("axis").means(|c, op| reduce(c, op, sum(op)?)),
    numeric("tosa.reduce_product").with("axis").means(|c, op| reduce(c, op, product(op)?)),
    numeric("tosa.reduce_prod").with("axis").means(|c, op| reduce(c, op, product(op)?)),
    numeric("tosa.argmax").with("axis nan_mode").means(|c, op| along_axis(c, op, argmax(op)?, false)),
];

/// Makes one element of one or more.
pub(super) type Reducer<'ir> = Box<dyn Fn(&mut Machine<'_>, &[Scalar]) -> Flow<Scalar> + 'ir>;

fn reduce<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, reducer: Reducer<'ir>) -> Compiled<Action<'ir>> {
    along_axis(c, op, reducer, true)
}

/// If it `keeps_rank`, the result has the size one along the axis.
fn along_axis<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    reducer: Reducer<'ir>,
    keeps_rank: bool,
) -> Compiled<Action<'ir>> {
    let (([input], _), axis) = (c.operands(op)?, int_attr(op, "axis")?);
    produce(c, op, move |m, _| {
        let input = Input::get(m, input)?;
        let (axis, mut starts) = (input.axis(axis)?, input.window.clone());
        let (length, stride) = (std::mem::replace(&mut starts.sizes[axis], 1), starts.strides[axis]);
        if !keeps_rank {
            starts.sizes.remove(axis);
            starts.strides.remove(axis);
        }
        m.spend(input.elements().len())?;
        m.tabulate(&starts.sizes, |m, point| {
            let lane = input.elements()[starts.position(point) as usize..].iter().step_by(stride as usize);
            reducer(m, &Vec::from_iter(lane.take(length as usize).copied()))
        })
    })
}

/// Combines the elements from the first to the last.
fn fold(formula: Formula<'_>) -> Reducer<'_> {
    Box::new(move |m, lane| {
        let (&first, rest) = lane.split_first().ok_or(Stop::Malformed)?;
        rest.iter().try_fold(first, |total, &next| formula(m, [total, next, next]))
    })
}

fn on_bits<'ir>(op: &Op, combine: fn(i128, i128) -> i128) -> Compiled<Reducer<'ir>> {
    on_integers(op, move |[a, b], out| Ok(out.wrap(combine(a, b)))).map(fold)
}

/// The greatest or the least element. A maximum of floats starts from minus infinity, and so is always an element.
pub(super) fn extreme<'ir>(op: &Op, wanted: Ordering) -> Compiled<Reducer<'ir>> {
    let reducer = fold(extremum(op, wanted)?);
    let Ok(float) = Float::of(op, result_type(op)?) else { return Ok(reducer) };
    Ok(Box::new(move |m, lane| reducer(m, lane).map(|result| float.numeric(m, result))))
}

fn sum<'ir>(op: &Op) -> Compiled<Reducer<'ir>> {
    let Ok(float) = Float::of(op, operand_type(op, 0)?) else {
        return on_integers(op, |[a, b], out| out.exact(a + b)).map(fold);
    };
    let accumulator = if float.0 == FloatType::BF16 { Float(FloatType::F32) } else { float };
    accumulate(op, accumulator, "arith.addf", 0.0)
}

fn product<'ir>(op: &Op) -> Compiled<Reducer<'ir>> {
    match is_on_floats(op)? {
        true => accumulate(op, Float::of(op, result_type(op)?)?, "arith.mulf", 1.0),
        false => on_bits(op, i128::wrapping_mul),
    }
}

/// Combines floats in any order by the `arith` op called `name`.
fn accumulate<'ir>(op: &Op, accumulator: Float, name: &str, start: f64) -> Compiled<Reducer<'ir>> {
    let (from, to) = (Float::of(op, operand_type(op, 0)?)?, Float::of(op, result_type(op)?)?);
    let (widen, narrow) = (from.conversion(accumulator)?, accumulator.conversion(to)?);
    let combine = accumulator.kernel(name)?;
    Ok(Box::new(move |m, lane| {
        let terms = lane.iter().map(|&element| widen.apply(m, [from.flushable(m, element); 3]));
        let terms: Vec<Scalar> = terms.collect::<Flow<_>>()?;
        let total = in_any_order(m, &combine, accumulator.nearest(start), &terms)?;
        narrow.apply(m, [total; 3]).map(|total| to.numeric(m, total))
    }))
}

/// The index of the first greatest element. A NaN is greater than any number, or less if NaNs are ignored.
fn argmax<'ir>(op: &Op) -> Compiled<Reducer<'ir>> {
    let (to, float) = (Integer::of(op, result_type(op)?)?, Float::of(op, operand_type(op, 0)?).ok());
    let (is_greater, ignores_nans) =
        (comparison(op, Predicate::Greater, Ordering::is_gt)?, ignores_nans(op)?);
    let is_nan = move |element: Scalar| float.is_some_and(|float| float.read(element).is_nan());
    Ok(Box::new(move |m, lane| {
        let mut best = 0;
        for (index, &element) in lane.iter().enumerate().skip(1) {
            let wins = match (is_nan(element), is_nan(lane[best])) {
                (false, false) => is_greater(m, [element, lane[best], lane[best]])?,
                (new, old) => Scalar::new((new != old && old == ignores_nans).into()),
            };
            if wins.is_poison() {
                return Ok(wins);
            }
            best = if wins.bits == 1 { index } else { best };
        }
        derived(m, lane, |_| to.exact(best as i128))
    }))
}
