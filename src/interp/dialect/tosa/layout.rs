//! The ops that only move elements.

use super::integers::Integer;
use super::operands::{Input, List, WRONG_SHAPE, ZeroPoint, result_type};
use super::tosa;
use crate::interp::code::Action;
use crate::interp::compile::{Compiled, Compiler, int_attr, operand_type};
use crate::interp::dialect::tensor::{concat_along, integers, produce, reshape};
use crate::interp::machine::{Flow, Machine, require};
use crate::interp::memory::Elements;
use crate::interp::table::{Kind, Table};
use crate::interp::value::{Dims, Scalar, Tensor, Window};
use crate::ir::Op;

pub(super) const OPS: Table = &[
    tosa("tosa.identity")
        .is(Kind::SAME_SHAPE)
        .means(|c, op| unary(c, op, |_, input| Ok(input.tensor.clone()))),
    tosa("tosa.concat").with("axis").means(|c, op| concat_along(c, op, "axis")),
    tosa("tosa.reshape").with("new_shape").means(|c, op| {
        let sizes = List::new(c, op, "new_shape", 1)?;
        unary(c, op, move |m, input| {
            let mut sizes = sizes.get(m)?;
            let known = sizes.iter().fold(1i64, |count, &size| count.saturating_mul(size.max(1)));
            if let Some(inferred) = sizes.iter_mut().find(|size| **size == INFERRED) {
                *inferred = input.elements().len() as i64 / known;
            }
            reshape(m, &input.tensor, &sizes)
        })
    }),
    tosa("tosa.reverse").with("axis").is(Kind::SAME_SHAPE).means(|c, op| {
        let axis = int_attr(op, "axis")?;
        view(c, op, move |_, input| {
            let (axis, mut window) = (input.axis(axis)?, input.window.clone());
            window.offset = (window.sizes[axis] - 1) * window.strides[axis];
            window.strides[axis] *= -1;
            Ok(window)
        })
    }),
    tosa("tosa.transpose").with("perms").means(|c, op| {
        let order = List::new(c, op, "perms", 1)?;
        view(c, op, move |m, input| {
            let order = order.exactly(m, input.sizes().len())?;
            require((0..order.len() as i64).all(|dim| order.contains(&dim)), "a permutation is none")?;
            Ok(input.window.select(&Vec::from_iter(order.iter().map(|&dim| dim as usize))))
        })
    }),
    tosa("tosa.slice").with("size start").means(|c, op| {
        let (starts, sizes) = (List::new(c, op, "start", 1)?, List::new(c, op, "size", 2)?);
        view(c, op, move |m, input| {
            let rank = input.sizes().len();
            let (starts, mut sizes) = (starts.exactly(m, rank)?, sizes.exactly(m, rank)?);
            for (dim, size) in sizes.iter_mut().enumerate().filter(|(_, size)| **size == INFERRED) {
                *size = input.sizes()[dim] - starts[dim];
            }
            require(!sizes.contains(&0), "a tensor is empty")?;
            input.window.slice(&starts, &sizes, &Dims::from_elem(1, rank))
        })
    }),
    tosa("tosa.tile").with("multiples").means(|c, op| {
        let multiples = List::new(c, op, "multiples", 1)?;
        unary(c, op, move |m, input| {
            let multiples = multiples.exactly(m, input.sizes().len())?;
            require(multiples.iter().all(|&multiple| multiple > 0), "a multiple is not positive")?;
            let sizes = pairwise(input.sizes(), &multiples, |size, multiple| size * multiple);
            m.tabulate(&sizes, |_, point| {
                input.at(&pairwise(point, input.sizes(), |index, size| index % size))
            })
        })
    }),
    tosa("tosa.pad").with("quantization_info").means(pad),
    tosa("tosa.gather").means(gather),
    tosa("tosa.scatter").means(scatter),
];

/// As a size of a `reshape` or a `slice`: whatever is left.
const INFERRED: i64 = -1;

fn pairwise(left: &[i64], right: &[i64], combine: fn(i64, i64) -> i64) -> Dims {
    left.iter().zip(right).map(|(&left, &right)| combine(left, right)).collect()
}

fn unary<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    compute: impl Fn(&mut Machine<'_>, &Input) -> Flow<Tensor> + 'ir,
) -> Compiled<Action<'ir>> {
    let ([input], _) = c.operands(op)?;
    produce(c, op, move |m, _| compute(m, &Input::get(m, input)?))
}

/// An op whose result is a window onto its first operand.
fn view<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    window: impl Fn(&mut Machine<'_>, &Input) -> Flow<Window> + 'ir,
) -> Compiled<Action<'ir>> {
    unary(c, op, move |m, input| {
        let window = window(m, input)?;
        m.read_window(&Elements::Value(input.elements()), &window)
    })
}

/// Without `pad_const`, which is optional until MLIR 21, it pads with the zero point.
fn pad<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (amounts, filler) = (List::new(c, op, "padding", 1)?, ZeroPoint::new(c, op, "input_zp", 2)?);
    let integer = Integer::of(op, result_type(op)?).ok();
    unary(c, op, move |m, input| {
        let filler = match (&filler, integer) {
            (ZeroPoint::Operand(slot, _), _) => Input::get(m, *slot)?.only()?,
            (zero, Some(integer)) => Scalar::new(integer.wrap(zero.get(m, integer)?)),
            (zero, None) => zero.require_zero(m).map(|()| Scalar::new(0))?,
        };
        let amounts = amounts.exactly(m, 2 * input.sizes().len())?;
        require(amounts.iter().all(|&amount| amount >= 0), "a padding is negative")?;
        let (before, total): (Dims, Dims) =
            amounts.chunks(2).map(|pair| (pair[0], pair[0] + pair[1])).unzip();
        m.tabulate(&pairwise(input.sizes(), &total, |size, added| size + added), |_, point| {
            Ok(input.at(&pairwise(point, &before, |index, before| index - before)).unwrap_or(filler))
        })
    })
}

fn gather<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([_, indices], _), index_type) = (c.operands(op)?, operand_type(op, 1)?);
    unary(c, op, move |m, values| {
        let indices = Input::get(m, indices)?;
        let ([batch, _, channels], [index_batch, count]) = (values.ranked()?, indices.ranked()?);
        require(batch == index_batch, WRONG_SHAPE)?;
        let rows = integers(m, indices.elements(), index_type)?;
        m.tabulate(&[batch, count, channels], |_, point| {
            values.at(&[point[0], rows[indices.window.position(point) as usize], point[2]])
        })
    })
}

fn scatter<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([_, indices, updates], _), index_type) = (c.operands(op)?, operand_type(op, 1)?);
    unary(c, op, move |m, values| {
        let (indices, updates) = (Input::get(m, indices)?, Input::get(m, updates)?);
        let ([batch, _, channels], [index_batch, count]) = (values.ranked()?, indices.ranked()?);
        require(batch == index_batch && updates.sizes() == [batch, count, channels], WRONG_SHAPE)?;
        let rows = integers(m, indices.elements(), index_type)?;
        let (mut result, mut is_written) = (values.tensor.clone(), vec![false; values.elements().len()]);
        m.pay_for_update(&result)?;
        m.for_each_point(updates.sizes(), |_, point| {
            let row = rows[indices.window.position(point) as usize];
            let position = values.window.locate(&[point[0], row, point[2]])? as usize;
            require(
                !std::mem::replace(&mut is_written[position], true),
                "a scatter's indices are not unique",
            )?;
            result.elements_mut()[position] = updates.at(point)?;
            Ok(())
        })?;
        Ok(result)
    })
}
