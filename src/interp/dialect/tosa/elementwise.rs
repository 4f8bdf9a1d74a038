//! The elementwise ops, which broadcast their operands.

use super::floats::{Float, Predicate};
use super::integers::{BAD_SHIFT, Integer, Scale, derived};
use super::operands::{Input, List, ZeroPoint, ignores_nans, is_on_floats, result_type};
use super::{numeric, tosa};
use crate::interp::code::Action;
use crate::interp::compile::{Compiled, Compiler, form, int_attr, operand_type};
use crate::interp::dialect::tensor::produce;
use crate::interp::machine::{Flow, Machine, Stop, require};
use crate::interp::scalar::Kernel;
use crate::interp::table::Table;
use crate::interp::value::{Dims, Scalar, Tensor, Window};
use crate::ir::{Attr, Op, Type, Value};
use std::cmp::Ordering::{self, Greater, Less};

#[rustfmt::skip]
pub(super) const OPS: Table = &[
    numeric("tosa.add").means(|c, op| map(c, op, 2, arithmetic(op, "arith.addf", |[a, b], out| out.exact(a + b))?)),
    numeric("tosa.sub").means(|c, op| map(c, op, 2, arithmetic(op, "arith.subf", |[a, b], out| out.exact(a - b))?)),
    numeric("tosa.mul").with("shift").means(multiply),
    numeric("tosa.intdiv").means(divide),
    numeric("tosa.int_div").means(divide),
    numeric("tosa.negate").with("quantization_info").means(negate),
    numeric("tosa.abs").means(|c, op| map(c, op, 1, exact(op, "math.absf", |[a, _], out| out.exact(a.abs()))?)),
    numeric("tosa.maximum").with("nan_mode").means(|c, op| map(c, op, 2, extremum(op, Greater)?)),
    numeric("tosa.minimum").with("nan_mode").means(|c, op| map(c, op, 2, extremum(op, Less)?)),
    // It takes booleans: bounds from `false` to `true` say which is the greater.
    tosa("tosa.clamp").with("max_fp max_int max_val min_fp min_int min_val nan_mode").means(clamp),

    tosa("tosa.bitwise_and").means(|c, op| bits(c, op, 2, |a, b| a & b)),
    tosa("tosa.bitwise_or").means(|c, op| bits(c, op, 2, |a, b| a | b)),
    tosa("tosa.bitwise_xor").means(|c, op| bits(c, op, 2, |a, b| a ^ b)),
    tosa("tosa.bitwise_not").means(|c, op| bits(c, op, 1, |a, _| !a)),
    tosa("tosa.logical_and").means(|c, op| bits(c, op, 2, |a, b| a & b)),
    tosa("tosa.logical_or").means(|c, op| bits(c, op, 2, |a, b| a | b)),
    tosa("tosa.logical_xor").means(|c, op| bits(c, op, 2, |a, b| a ^ b)),
    tosa("tosa.logical_not").means(|c, op| bits(c, op, 1, |a, _| !a)),
    numeric("tosa.logical_left_shift").means(|c, op| shift(c, op, |a, by, _| Ok(a << by))),
    numeric("tosa.logical_right_shift").means(|c, op| shift(c, op, |a, by, ty| Ok((ty.wrap(a) >> by).into()))),
    numeric("tosa.arithmetic_right_shift").with("round").means(arithmetic_right_shift),
    numeric("tosa.clz").means(|c, op| map(c, op, 1, on_integers(op, leading_zeros)?)),

    tosa("tosa.equal").means(|c, op| compare(c, op, Predicate::Equal, Ordering::is_eq)),
    numeric("tosa.greater").means(|c, op| compare(c, op, Predicate::Greater, Ordering::is_gt)),
    numeric("tosa.greater_equal").means(|c, op| compare(c, op, Predicate::GreaterOrEqual, Ordering::is_ge)),
    tosa("tosa.select").means(select),
];

/// One element of the result, from those of up to three operands. An op with fewer repeats its last.
pub(super) type Formula<'ir> = Box<dyn Fn(&mut Machine<'_>, [Scalar; 3]) -> Flow<Scalar> + 'ir>;

/// Applies `formula` to the first `count` operands. A dimension of size one, static or not, is broadcast.
pub(super) fn map<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    count: usize,
    formula: Formula<'ir>,
) -> Compiled<Action<'ir>> {
    let slots = c.slots(op.operands.get(..count).ok_or_else(|| form(op))?);
    produce(c, op, move |m, _| {
        let inputs: Vec<Input> = slots.iter().map(|&slot| Input::get(m, slot)).collect::<Flow<_>>()?;
        broadcast(m, &inputs, &formula)
    })
}

/// Until MLIR 20 the ranks may differ, and then the last dimensions correspond.
fn broadcast(m: &mut Machine<'_>, inputs: &[Input], formula: &Formula<'_>) -> Flow<Tensor> {
    let rank = inputs.iter().map(|input| input.sizes().len()).max().unwrap_or(0);
    let (mut sizes, mut windows) = (Dims::from_elem(1, rank), Vec::new());
    for input in inputs {
        let (first, mut strides) = (rank - input.sizes().len(), Dims::from_elem(0, rank));
        for (dim, &size) in input.sizes().iter().enumerate().filter(|(_, size)| **size != 1) {
            require([1, size].contains(&sizes[first + dim]), "operands cannot be broadcast to one shape")?;
            (sizes[first + dim], strides[first + dim]) = (size, input.window.strides[dim]);
        }
        windows.push(Window { strides, ..Window::dense([]) });
    }
    let sources = [0, 1, 2].map(|nth: usize| nth.min(inputs.len() - 1));
    m.tabulate(&sizes, |m, point| {
        formula(m, sources.map(|nth| inputs[nth].elements()[windows[nth].position(point) as usize]))
    })
}

/// `compute` gets the values of the first two operands, which have the type of the first, and the result's type.
pub(super) fn on_integers<'ir>(
    op: &Op,
    compute: impl Fn([i128; 2], Integer) -> Flow<u64> + 'ir,
) -> Compiled<Formula<'ir>> {
    let (from, to) = (Integer::of(op, operand_type(op, 0)?)?, Integer::of(op, result_type(op)?)?);
    Ok(Box::new(move |m, [a, b, _]| derived(m, &[a, b], |_| compute([a, b].map(|x| from.read(x.bits)), to))))
}

/// The `arith` or `math` op called `name`.
pub(super) fn on_floats<'ir>(op: &Op, name: &str) -> Compiled<Formula<'ir>> {
    let float = Float::of(op, operand_type(op, 0)?)?;
    if result_type(op)?.element() != &float.ty() {
        return Err(form(op));
    }
    let kernel = float.kernel(name)?;
    Ok(Box::new(move |m, operands| {
        let operands = operands.map(|operand| float.flushable(m, operand));
        kernel.apply(m, operands)
    }))
}

type IntegerFormula = fn([i128; 2], Integer) -> Flow<u64>;

fn exact<'ir>(op: &Op, for_floats: &str, for_integers: IntegerFormula) -> Compiled<Formula<'ir>> {
    if is_on_floats(op)? { on_floats(op, for_floats) } else { on_integers(op, for_integers) }
}

/// Like [`exact`], but a float result of zero may have either sign.
fn arithmetic<'ir>(op: &Op, for_floats: &str, for_integers: IntegerFormula) -> Compiled<Formula<'ir>> {
    let formula = exact(op, for_floats, for_integers)?;
    let Ok(float) = Float::of(op, result_type(op)?) else { return Ok(formula) };
    Ok(Box::new(move |m, operands| formula(m, operands).map(|result| float.numeric(m, result))))
}

/// The greater or the less of two elements.
pub(super) fn extremum<'ir>(op: &Op, wanted: Ordering) -> Compiled<Formula<'ir>> {
    let (max, min): (IntegerFormula, IntegerFormula) =
        (|[a, b], out| out.exact(a.max(b)), |[a, b], out| out.exact(a.min(b)));
    match (wanted, ignores_nans(op)?) {
        (Greater, false) => arithmetic(op, "arith.maximumf", max),
        (Greater, true) => arithmetic(op, "arith.maxnumf", max),
        (_, false) => arithmetic(op, "arith.minimumf", min),
        (_, true) => arithmetic(op, "arith.minnumf", min),
    }
}

fn multiply<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let shift = List::new(c, op, "shift", 2).unwrap_or(List::Attribute(Dims::from_elem(0, 1)));
    let plain = arithmetic(op, "arith.mulf", |[a, b], out| Ok(out.wrap(a.wrapping_mul(b))))?;
    let takes_shift = [operand_type(op, 0)?, result_type(op)?]
        .iter()
        .all(|ty| Integer::of(op, ty).is_ok_and(|integer| integer == Integer::I32));
    let formula = move |m: &mut Machine<'_>, operands @ [a, b, _]: [Scalar; 3]| match shift.exactly(m, 1)?[0]
    {
        0 => plain(m, operands),
        _ if !takes_shift => Err(Stop::Violation("a product of another type than i32 is shifted")),
        shift => derived(m, &[a, b], |_| {
            let scale = Scale { multiplier: Integer::I32.read(b.bits), shift: shift.into() };
            Integer::I32.exact(scale.apply(Integer::I32.read(a.bits), false)?)
        }),
    };
    map(c, op, 2, Box::new(formula))
}

fn divide<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let quotient = on_integers(op, |[a, b], out| {
        out.exact(a.checked_div(b).ok_or(Stop::Violation("division by zero"))?)
    })?;
    let formula = move |m: &mut Machine<'_>, operands @ [a, b, _]: [Scalar; 3]| {
        super::expect(m, !a.is_poison() && !b.is_poison(), "a division of poison may trap")?;
        quotient(m, operands)
    };
    map(c, op, 2, Box::new(formula))
}

fn negate<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let zeros = [ZeroPoint::new(c, op, "input_zp", 1)?, ZeroPoint::new(c, op, "output_zp", 2)?];
    if let Ok(negate) = on_floats(op, "arith.negf") {
        let formula = move |m: &mut Machine<'_>, operands| {
            zeros.iter().try_for_each(|zero| zero.require_zero(m))?;
            negate(m, operands)
        };
        return map(c, op, 1, Box::new(formula));
    }
    let (from, to) = (Integer::of(op, operand_type(op, 0)?)?, Integer::of(op, result_type(op)?)?);
    let formula = move |m: &mut Machine<'_>, [a, ..]: [Scalar; 3]| {
        derived(m, &[a], |m| {
            let negated = zeros[0].get(m, from)? - from.read(a.bits) + zeros[1].get(m, to)?;
            // The accumulator has at least 32 bits, so only narrower types can saturate.
            if to.width < 32 { Ok(to.saturate(negated)) } else { to.exact(negated) }
        })
    };
    map(c, op, 1, Box::new(formula))
}

const BAD_BOUNDS: &str = "the bounds of a clamp are out of order";

fn clamp<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    if is_on_floats(op)? {
        return map(c, op, 1, clamp_floats(op)?);
    }
    let integer = Integer::of(op, operand_type(op, 0)?)?;
    // The older attributes have 64 bits, whatever the element type.
    let bound = |name, older| match int_attr(op, name) {
        Ok(bits) => Ok(integer.read(bits as u64)),
        Err(_) => int_attr(op, older).map(i128::from),
    };
    let (low, high) = (bound("min_val", "min_int")?, bound("max_val", "max_int")?);
    let formula = move |[a, _]: [i128; 2], out: Integer| {
        require(low <= high, BAD_BOUNDS).and_then(|()| out.exact(a.clamp(low, high)))
    };
    map(c, op, 1, on_integers(op, formula)?)
}

fn clamp_floats<'ir>(op: &Op) -> Compiled<Formula<'ir>> {
    let float = Float::of(op, operand_type(op, 0)?)?;
    let bound = |name, older| match op.attr(name).or(op.attr(older)) {
        Some(Attr::Float(bits, format)) => Ok(float.nearest(format.decode(*bits))),
        _ => Err(form(op)),
    };
    let (low, high) = (bound("min_val", "min_fp")?, bound("max_val", "max_fp")?);
    let (max, min) = (extremum(op, Greater)?, extremum(op, Less)?);
    Ok(Box::new(move |m, [a, ..]| {
        require(float.read(low) <= float.read(high), BAD_BOUNDS)?;
        let raised = max(m, [a, low, low])?;
        min(m, [raised, high, high])
    }))
}

fn bits<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    count: usize,
    compute: fn(i128, i128) -> i128,
) -> Compiled<Action<'ir>> {
    map(c, op, count, on_integers(op, move |[a, b], out| Ok(out.wrap(compute(a, b))))?)
}

fn shift<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    compute: impl Fn(i128, u32, Integer) -> Flow<i128> + 'ir,
) -> Compiled<Action<'ir>> {
    let formula = move |[a, by]: [i128; 2], out: Integer| {
        require((0..out.width.into()).contains(&by), BAD_SHIFT)?;
        Ok(out.wrap(compute(a, by as u32, out)?))
    };
    map(c, op, 2, on_integers(op, formula)?)
}

fn arithmetic_right_shift<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let rounds = op.has_flag("round");
    shift(c, op, move |a, by, ty| {
        require(a >> (ty.width - 1) <= 0, "the top bit of an unsigned number may be taken for a sign")?;
        Ok((a + if rounds { 1 << by >> 1 } else { 0 }) >> by)
    })
}

fn leading_zeros([a, _]: [i128; 2], ty: Integer) -> Flow<u64> {
    Ok((ty.wrap(a).leading_zeros() - (64 - ty.width)).into())
}

/// A comparison of two elements of the type of the first operand.
pub(super) fn comparison<'ir>(
    op: &Op,
    predicate: Predicate,
    holds: fn(Ordering) -> bool,
) -> Compiled<Formula<'ir>> {
    let Ok(float) = Float::of(op, operand_type(op, 0)?) else {
        return on_integers(op, move |[a, b], _| Ok(holds(a.cmp(&b)).into()));
    };
    let kernel = float.comparison(predicate)?;
    Ok(Box::new(move |m, [a, b, _]| kernel.combine(m, float.flushable(m, a), float.flushable(m, b))))
}

fn compare<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    predicate: Predicate,
    holds: fn(Ordering) -> bool,
) -> Compiled<Action<'ir>> {
    map(c, op, 2, comparison(op, predicate, holds)?)
}

fn select<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let element = result_type(op)?.element().clone();
    let operands = [Type::I1, element.clone()].map(Value::new);
    let kernel = Kernel::of(&Op::new("arith.select", operands, [element]), 0)?;
    map(c, op, 3, Box::new(move |m, operands| kernel.apply(m, operands)))
}
