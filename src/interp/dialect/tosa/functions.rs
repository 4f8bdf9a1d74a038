//! The elementwise functions that only floats have, each with the error that the specification allows it.

use super::elementwise::{Formula, map, on_floats};
use super::floats::Float;
use super::operands::result_type;
use super::tosa;
use crate::interp::code::Action;
use crate::interp::compile::{Compiled, Compiler, operand_type};
use crate::interp::machine::Machine;
use crate::interp::table::Table;
use crate::interp::value::Scalar;
use crate::ir::{FloatType, Op};

#[rustfmt::skip]
pub(super) const OPS: Table = &[
    tosa("tosa.ceil").means(|c, op| map(c, op, 1, on_floats(op, "math.ceil")?)),
    tosa("tosa.floor").means(|c, op| map(c, op, 1, on_floats(op, "math.floor")?)),
    tosa("tosa.reciprocal").means(|c, op| approximate(c, op, reciprocal(op)?, |_, y, epsilon| y * epsilon)),
    tosa("tosa.rsqrt").means(|c, op| library(c, op, "math.rsqrt", |_, y, epsilon| 2.0 * y * epsilon)),
    tosa("tosa.log").means(|c, op| library(c, op, "math.log", |_, y, epsilon| 5.0 * y * epsilon)),
    tosa("tosa.erf").means(|c, op| library(c, op, "math.erf", |_, y, epsilon| 5.0 * y * epsilon)),
    tosa("tosa.exp").means(|c, op| library(c, op, "math.exp", |x, y, epsilon| (1.0 + x) * y * epsilon)),
    tosa("tosa.sigmoid").means(|c, op| approximate(c, op, sigmoid(op)?, |x, y, epsilon| 2.0 * (1.0 + x) * y * epsilon)),
    tosa("tosa.tanh").means(|c, op| library(c, op, "math.tanh", |x, y, epsilon| (4.0 * (1.0 + x) * y).max(0.5) * epsilon)),
    tosa("tosa.sin").means(|c, op| library(c, op, "math.sin", |x, _, epsilon| x * epsilon.sqrt())),
    tosa("tosa.cos").means(|c, op| library(c, op, "math.cos", |x, _, epsilon| (1.0 + x) * epsilon.sqrt())),
    tosa("tosa.pow").means(power),
];

/// The error allowed, from the magnitudes of the operand `x` and the result `y`, and the type's epsilon.
type Error = fn(f64, f64, f64) -> f64;

/// The results for zeros and infinities are given in tables, and have no error.
fn approximate<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    formula: Formula<'ir>,
    error: Error,
) -> Compiled<Action<'ir>> {
    let float = Float::of(op, result_type(op)?)?;
    let with_error = move |m: &mut Machine<'_>, operands: [Scalar; 3]| {
        let result = formula(m, operands)?;
        let (x, y) = (float.read(operands[0]).abs(), float.read(result).abs().max(float.smallest_normal()));
        let error = if x == 0.0 || !x.is_finite() { 0.0 } else { error(x, y, float.epsilon()) };
        Ok(float.flushable(m, float.within(m, result, error)))
    };
    map(c, op, 1, Box::new(with_error))
}

/// An op that approximates the `math` op called `name`.
fn library<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, name: &str, error: Error) -> Compiled<Action<'ir>> {
    approximate(c, op, on_floats(op, name)?, error)
}

fn reciprocal<'ir>(op: &Op) -> Compiled<Formula<'ir>> {
    let (divide, one) = (on_floats(op, "arith.divf")?, Float::of(op, result_type(op)?)?.nearest(1.0));
    Ok(Box::new(move |m, [x, ..]| divide(m, [one, x, x])))
}

/// `1 / (1 + exp(-x))`, worked out in `f64`.
fn sigmoid<'ir>(op: &Op) -> Compiled<Formula<'ir>> {
    let (from, to) = (Float::of(op, operand_type(op, 0)?)?, Float::of(op, result_type(op)?)?);
    let wide = Float(FloatType::F64);
    let to_power = [from.conversion(wide)?, wide.kernel("arith.negf")?, wide.kernel("math.exp")?];
    let (add, divide, narrow) =
        (wide.kernel("arith.addf")?, wide.kernel("arith.divf")?, wide.conversion(to)?);
    Ok(Box::new(move |m, [x, ..]| {
        let power = to_power.iter().try_fold(x, |x, step| step.apply(m, [x; 3]))?;
        let sum = add.combine(m, wide.nearest(1.0), power)?;
        let quotient = divide.combine(m, wide.nearest(1.0), sum)?;
        narrow.apply(m, [quotient; 3])
    }))
}

/// Early versions of the specification take any operands, so one that later versions rule out spoils only its
/// own element.
fn power<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (float, power) = (Float::of(op, result_type(op)?)?, on_floats(op, "math.powf")?);
    let formula = move |m: &mut Machine<'_>, operands: [Scalar; 3]| {
        let [base, exponent, _] = operands.map(|operand| float.read(operand));
        let is_in_domain =
            base.is_finite() && exponent.is_finite() && (base > 0.0 || (base == 0.0 && exponent > 0.0));
        if m.is_before() && !is_in_domain {
            return Ok(Scalar::POISON);
        }
        let result = power(m, operands)?;
        // As if it were `exp(exponent * log(base))`.
        let growth = if base > 0.0 { (base.ln() * exponent).abs() } else { 0.0 };
        let error = 2.0 * (1.0 + growth) * float.read(result).abs() * float.epsilon();
        Ok(float.numeric(m, float.within(m, result, error)))
    };
    map(c, op, 2, Box::new(formula))
}
