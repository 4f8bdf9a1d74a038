//! `max_pool2d` and `avg_pool2d`. Padding counts toward neither.

use super::floats::{Float, in_any_order};
use super::integers::{Integer, OVERFLOW, Scale, derived};
use super::numeric;
use super::operands::{Input, List, ZeroPoint, accumulator_type, is_on_floats, result_type};
use super::reductions::{Reducer, extreme};
use super::sliding::{Sliding, output_sizes, taps};
use crate::interp::code::Action;
use crate::interp::compile::{Compiled, Compiler, operand_type};
use crate::interp::dialect::tensor::produce;
use crate::interp::machine::{Flow, require};
use crate::interp::table::Table;
use crate::interp::value::Scalar;
use crate::ir::Op;
use std::cmp::Ordering::Greater;

pub(super) const OPS: Table = &[
    numeric("tosa.max_pool2d")
        .with("kernel nan_mode pad stride")
        .means(|c, op| pool(c, op, extreme(op, Greater)?)),
    numeric("tosa.avg_pool2d").with("acc_type kernel pad quantization_info stride").means(|c, op| {
        let zeros = [ZeroPoint::new(c, op, "input_zp", 1)?, ZeroPoint::new(c, op, "output_zp", 2)?];
        pool(c, op, if is_on_floats(op)? { float_average(op, zeros)? } else { integer_average(op, zeros)? })
    }),
];

fn pool<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, reducer: Reducer<'ir>) -> Compiled<Action<'ir>> {
    let (([input], _), sliding) = (c.operands(op)?, Sliding::of(op)?);
    let (kernel, pad) = (List::attribute(op, "kernel")?, List::attribute(op, "pad")?);
    produce(c, op, move |m, _| {
        let (input, kernel, pad) = (Input::get(m, input)?, kernel.exactly(m, 2)?, pad.exactly(m, 4)?);
        let [batch, height, width, channels] = input.ranked()?;
        require((0..4).all(|side| pad[side] < kernel[side / 2]), "a window holds only padding")?;
        let (axes, mut met) = (sliding.axes(m, &[height, width], &kernel)?, Vec::new());
        m.tabulate(&output_sizes(batch, &axes, channels), |m, point| {
            if point[3] == 0 {
                met = taps(m, &axes, &point[1..])?;
            }
            require(!met.is_empty(), "a window holds only padding")?;
            m.spend(met.len())?;
            let plane = &input.elements()[(point[0] * input.window.strides[0] + point[3]) as usize..];
            reducer(m, &Vec::from_iter(met.iter().map(|&(pixel, _)| plane[pixel * channels as usize])))
        })
    })
}

fn integer_average<'ir>(op: &Op, zeros: [ZeroPoint<'ir>; 2]) -> Compiled<Reducer<'ir>> {
    let (from, to) = (Integer::of(op, operand_type(op, 0)?)?, Integer::of(op, result_type(op)?)?);
    Ok(Box::new(move |m, window| {
        let (input_zero, output_zero) = (zeros[0].get(m, from)?, zeros[1].get(m, to)?);
        derived(m, window, |_| {
            let sum = window.iter().try_fold(0, |sum, element| {
                let sum = sum + from.read(element.bits) - input_zero;
                require(Integer::I32.holds(sum), OVERFLOW).map(|()| sum)
            })?;
            Ok(to.saturate(Scale::reciprocal(window.len()).apply_checked(sum, true, false)? + output_zero))
        })
    }))
}

fn float_average<'ir>(op: &Op, zeros: [ZeroPoint<'ir>; 2]) -> Compiled<Reducer<'ir>> {
    let (from, to) = (Float::of(op, operand_type(op, 0)?)?, Float::of(op, result_type(op)?)?);
    let accumulator = Float::of(op, accumulator_type(op)?)?;
    let (widen, narrow) = (from.conversion(accumulator)?, accumulator.conversion(to)?);
    let (add, divide) = (accumulator.kernel("arith.addf")?, accumulator.kernel("arith.divf")?);
    Ok(Box::new(move |m, window| {
        zeros.iter().try_for_each(|zero| zero.require_zero(m))?;
        let terms = window.iter().map(|&element| widen.apply(m, [from.flushable(m, element); 3]));
        let terms: Vec<Scalar> = terms.collect::<Flow<_>>()?;
        let sum = in_any_order(m, &add, Scalar::new(0), &terms)?;
        let mean = divide.combine(m, sum, accumulator.nearest(window.len() as f64))?;
        // It may multiply by the rounded reciprocal of the count.
        let mean = accumulator.within(m, mean, 2.0 * accumulator.read(mean).abs() * accumulator.epsilon());
        narrow.apply(m, [mean; 3]).map(|mean| to.numeric(m, mean))
    }))
}
