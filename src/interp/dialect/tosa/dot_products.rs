//! The convolutions and the matrix products.

use super::floats::{Float, in_any_order};
use super::integers::{Integer, OVERFLOW, derived};
use super::operands::{Input, WRONG_SHAPE, ZeroPoint, accumulator_type, is_on_floats, result_type};
use super::sliding::{Axes, Sliding, output_sizes, taps};
use super::{expect, numeric};
use crate::interp::code::Action;
use crate::interp::compile::{Compiled, Compiler, operand_type};
use crate::interp::dialect::tensor::produce;
use crate::interp::machine::{Flow, Machine, Stop, require};
use crate::interp::scalar::Kernel;
use crate::interp::table::{Entry, Table};
use crate::interp::value::Scalar;
use crate::ir::Op;

pub(super) const OPS: Table = &[
    convolution("tosa.conv2d").means(|c, op| convolve(c, op, Weights::Full)),
    convolution("tosa.conv3d").means(|c, op| convolve(c, op, Weights::Full)),
    convolution("tosa.transpose_conv2d").means(|c, op| convolve(c, op, Weights::Full)),
    convolution("tosa.depthwise_conv2d").means(|c, op| convolve(c, op, Weights::Depthwise)),
    convolution("tosa.fully_connected").means(|c, op| convolve(c, op, Weights::Full)),
    numeric("tosa.matmul").with("quantization_info").means(matmul),
];

const fn convolution(name: &'static str) -> Entry {
    numeric(name).with("acc_type dilation local_bound out_pad out_shape pad quantization_info stride")
}

/// Sums the products of pairs of elements, and adds a bias if there is one.
type Dot<'ir> = Box<dyn Fn(&mut Machine<'_>, &[[Scalar; 2]], Option<Scalar>) -> Flow<Scalar> + 'ir>;

/// The factors are the first two operands. The bias, if the op has one, is the third.
fn dot<'ir>(op: &Op, zeros: [ZeroPoint<'ir>; 2], has_bias: bool) -> Compiled<Dot<'ir>> {
    if is_on_floats(op)? { float_dot(op, zeros, has_bias) } else { integer_dot(op, zeros, has_bias) }
}

fn integer_dot<'ir>(op: &Op, zeros: [ZeroPoint<'ir>; 2], has_bias: bool) -> Compiled<Dot<'ir>> {
    let operand = |position| Integer::of(op, operand_type(op, position)?);
    let (left, right, to) = (operand(0)?, operand(1)?, Integer::of(op, result_type(op)?)?);
    let (accumulator, bias_type) =
        (Integer::of(op, accumulator_type(op)?)?, if has_bias { operand(2)? } else { to });
    Ok(Box::new(move |m, pairs, bias| {
        let (left_zero, right_zero) = (zeros[0].get(m, left)?, zeros[1].get(m, right)?);
        let sum = derived(m, pairs.as_flattened(), |m| {
            let mut sum = 0i128;
            for [a, b] in pairs {
                let product = (left.read(a.bits) - left_zero).saturating_mul(right.read(b.bits) - right_zero);
                sum = sum.saturating_add(product);
                expect(m, accumulator.holds(sum), OVERFLOW)?;
            }
            expect(m, to.holds(sum), OVERFLOW).map(|()| to.wrap(sum))
        })?;
        let Some(bias) = bias else { return Ok(sum) };
        derived(m, &[sum, bias], |m| {
            let total = to.read(sum.bits) + bias_type.read(bias.bits);
            expect(m, to.holds(total), OVERFLOW).map(|()| to.wrap(total))
        })
    }))
}

/// The products are summed in the accumulator's type, in any order. The bias is added to the rounded sum, or is
/// one of its terms.
fn float_dot<'ir>(op: &Op, zeros: [ZeroPoint<'ir>; 2], has_bias: bool) -> Compiled<Dot<'ir>> {
    let operand = |position| Float::of(op, operand_type(op, position)?);
    let (to, accumulator) = (Float::of(op, result_type(op)?)?, Float::of(op, accumulator_type(op)?)?);
    let types = [operand(0)?, operand(1)?, if has_bias { operand(2)? } else { to }];
    let widen: Vec<Kernel> =
        types.iter().map(|from| from.conversion(accumulator)).collect::<Compiled<_>>()?;
    let (multiply, add) = (accumulator.kernel("arith.mulf")?.fusable(), accumulator.kernel("arith.addf")?);
    let (narrow, narrow_bias) = (accumulator.conversion(to)?, types[2].conversion(to)?);
    let add_bias = to.kernel("arith.addf")?;
    Ok(Box::new(move |m, pairs, bias| {
        zeros.iter().try_for_each(|zero| zero.require_zero(m))?;
        let widened = |m: &mut Machine<'_>, nth: usize, element| match types[nth].flushable(m, element) {
            element if types[nth] == accumulator => Ok(element),
            element => widen[nth].apply(m, [element; 3]),
        };
        let rounded_sum = |m: &mut Machine<'_>, terms: &[Scalar]| {
            let sum = in_any_order(m, &add, Scalar::new(0), terms)?;
            narrow.apply(m, [sum; 3])
        };
        let mut terms = Vec::with_capacity(pairs.len() + 1);
        for &[a, b] in pairs {
            let (a, b) = (widened(m, 0, a)?, widened(m, 1, b)?);
            let product = multiply.combine(m, a, b)?;
            terms.push(accumulator.flushable(m, product));
        }
        let mut result = rounded_sum(m, &terms)?;
        if let Some(bias) = bias {
            let rounded_bias = narrow_bias.apply(m, [bias; 3])?;
            result = add_bias.combine(m, result, rounded_bias)?;
            if m.rules.free_choices {
                terms.push(widened(m, 2, bias)?);
                result = to.either(result, rounded_sum(m, &terms)?);
            }
        }
        Ok(to.numeric(m, result))
    }))
}

/// How a convolution's weights are laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Weights {
    /// Output channels, the kernel, input channels.
    Full,
    /// The kernel, input channels, and the output channels of each.
    Depthwise,
}

/// `fully_connected` is the convolution without spatial dimensions.
fn convolve<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, layout: Weights) -> Compiled<Action<'ir>> {
    let ([input, weights, bias], _) = c.operands(op)?;
    let dot = dot(op, [ZeroPoint::new(c, op, "input_zp", 3)?, ZeroPoint::new(c, op, "weight_zp", 4)?], true)?;
    let sliding = op.attr("stride").map(|_| Sliding::of(op)).transpose()?;
    let floats = [Float::of(op, operand_type(op, 0)?).ok(), Float::of(op, operand_type(op, 1)?).ok()];
    produce(c, op, move |m, _| {
        let (input, weights, bias) = (Input::get(m, input)?, Input::get(m, weights)?, Input::get(m, bias)?);
        let &[batch, ref spatial @ .., channels] = input.sizes() else {
            return Err(Stop::Violation(WRONG_SHAPE));
        };
        let (kernel, weight_channels, outputs) = match (layout, weights.sizes()) {
            (Weights::Full, &[outputs, ref kernel @ .., channels]) => (kernel, channels, outputs),
            (Weights::Depthwise, &[ref kernel @ .., channels, each]) => (kernel, channels, channels * each),
            _ => return Err(Stop::Violation(WRONG_SHAPE)),
        };
        let [biases] = bias.ranked()?;
        let agree =
            kernel.len() == spatial.len() && weight_channels == channels && [1, outputs].contains(&biases);
        require(agree && (sliding.is_some() || spatial.is_empty()), WRONG_SHAPE)?;
        let axes = sliding.as_ref().map_or(Ok(Axes::new()), |sliding| sliding.axes(m, spatial, kernel))?;
        // An implementation may multiply by padding, and may compute all outputs together.
        let is_open = m.rules.free_choices
            && sliding.is_some()
            && (has_non_finite(&input, floats[0]) || has_non_finite(&weights, floats[1]));

        let (sizes, channels, outputs) =
            (output_sizes(batch, &axes, outputs), channels as usize, outputs as usize);
        let (mut pairs, mut met) = (Vec::new(), Vec::new());
        m.tabulate(&sizes, |m, point| {
            let (image, output) = (point[0] * input.window.strides[0], point[point.len() - 1] as usize);
            if output == 0 {
                met = taps(m, &axes, &point[1..])?;
            }
            pairs.clear();
            for &(pixel, tap) in &met {
                let pixel = &input.elements()[image as usize + pixel * channels..][..channels];
                if layout == Weights::Depthwise {
                    pairs.push([
                        pixel[output / (outputs / channels)],
                        weights.elements()[tap * outputs + output],
                    ]);
                } else {
                    let filter =
                        &weights.elements()[output * weights.window.strides[0] as usize + tap * channels..];
                    pairs.extend(pixel.iter().zip(filter).map(|(&a, &b)| [a, b]));
                }
            }
            m.spend(pairs.len())?;
            let result = dot(m, &pairs, Some(bias.elements()[output % biases as usize]))?;
            Ok(if is_open { Scalar::POISON } else { result })
        })
    })
}

fn has_non_finite(input: &Input, float: Option<Float>) -> bool {
    let is_odd = |float: Float, element: Scalar| element.is_poison() || !float.read(element).is_finite();
    float.is_some_and(|float| input.elements().iter().any(|&element| is_odd(float, element)))
}

fn matmul<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let ([a, b], _) = c.operands(op)?;
    let dot = dot(op, [ZeroPoint::new(c, op, "a_zp", 2)?, ZeroPoint::new(c, op, "b_zp", 3)?], false)?;
    produce(c, op, move |m, _| {
        let (a, b) = (Input::get(m, a)?, Input::get(m, b)?);
        let ([batch, rows, depth], [b_batch, b_depth, columns]) = (a.ranked()?, b.ranked()?);
        require((batch, depth) == (b_batch, b_depth), WRONG_SHAPE)?;
        let mut pairs = Vec::new();
        m.tabulate(&[batch, rows, columns], |m, point| {
            let row = &a.elements()[((point[0] * rows + point[1]) * depth) as usize..][..depth as usize];
            let column = b.elements()[(point[0] * depth * columns + point[2]) as usize..].iter();
            pairs.clear();
            pairs.extend(row.iter().zip(column.step_by(columns as usize)).map(|(&a, &b)| [a, b]));
            m.spend(pairs.len())?;
            dot(m, &pairs, None)
        })
    })
}
