//! The entries of `math`.

use super::elementwise::Class::{self, Bitwise, Exact, IntegerPower, Periodic, Transcendental};
use super::elementwise::Domain::{Float, Integer, SizedInteger};
use super::elementwise::Form::{Pair, Power, Same, Shift, Test};
use super::elementwise::Frequency::Never;
use super::elementwise::op;
use super::integer::{self, unless};
use super::{Eval, Kernel, float};
use crate::interp::table::Table;
use crate::interp::value::sign_extend;
use std::cmp::Ordering::Greater;

/// The entry of an op that applies a function on `f64` to its one operand.
macro_rules! unary {
    ($name:literal, $class:ident, $function:expr) => {
        op($name, Float, Same(1), &[|k, [a, ..]| k.round($function(k.real(a)))]).class($class)
    };
}

fn clamp(k: &Kernel, [value, low, high]: [u64; 3]) -> Eval {
    unless(k.real(low).partial_cmp(&k.real(high)).is_none_or(|order| order == Greater), 0)?;
    float::maximum(k, [float::minimum(k, [value, high, high])?, low, low])
}

fn integer_power(k: &Kernel, [base, exponent, _]: [u64; 3]) -> Eval {
    let (base, exponent) = (k.real(base), sign_extend(exponent, k.inputs[1].width));
    // A large exponent loses its parity as a float.
    let magnitude = libm::pow(base.abs(), exponent as f64);
    k.round(if exponent % 2 == 0 { magnitude } else { magnitude.copysign(base) })
}

fn is_normal(k: &Kernel, [a, ..]: [u64; 3]) -> Eval {
    let format = k.inputs[0].format();
    Ok(u64::from((1 << format.fraction_bits()..format.infinity()).contains(&(a & !format.sign_bit()))))
}

#[rustfmt::skip]
pub(super) const MATH: Table = &[
    op("math.absi", Integer, Same(1), &[|k, [a, ..]| Ok(k.signed(a).unsigned_abs())]),
    op("math.ctlz", Integer, Same(1), &[|k, [a, ..]| Ok(a.leading_zeros().saturating_sub(64 - k.output.width).into())]),
    op("math.cttz", Integer, Same(1), &[|k, [a, ..]| Ok(a.trailing_zeros().min(k.output.width).into())]),
    op("math.ctpop", Integer, Same(1), &[|_, [a, ..]| Ok(a.count_ones().into())]),
    op("math.ipowi", SizedInteger, Shift, &[integer::power]).class(IntegerPower),

    op("math.absf", Float, Same(1), &[|k, [a, ..]| Ok(k.output.format().with_sign(a, 0))]).class(Bitwise),
    op("math.copysign", Float, Same(2), &[|k, [a, b, _]| Ok(k.output.format().with_sign(a, b))]).class(Bitwise),
    op("math.fma", Float, Same(3), &[float::fma]),
    op("vector.fma", Float, Same(3), &[float::fma]).drawn(Never),
    op("math.clampf", Float, Same(3), &[clamp]),
    unary!("math.ceil", Exact, f64::ceil),
    unary!("math.floor", Exact, f64::floor),
    unary!("math.round", Exact, f64::round),
    unary!("math.roundeven", Exact, f64::round_ties_even),
    unary!("math.trunc", Exact, f64::trunc),
    unary!("math.sqrt", Exact, f64::sqrt),

    op("math.isnan", Float, Test, &[|k, [a, ..]| Ok(k.real(a).is_nan().into())]),
    op("math.isinf", Float, Test, &[|k, [a, ..]| Ok(k.real(a).is_infinite().into())]),
    op("math.isfinite", Float, Test, &[|k, [a, ..]| Ok(k.real(a).is_finite().into())]),
    op("math.isnormal", Float, Test, &[is_normal]),

    unary!("math.exp", Transcendental, libm::exp),
    unary!("math.exp2", Transcendental, libm::exp2),
    unary!("math.expm1", Transcendental, libm::expm1),
    unary!("math.rsqrt", Transcendental, |x: f64| x.sqrt().recip()),
    unary!("math.log", Transcendental, libm::log),
    unary!("math.log2", Transcendental, libm::log2),
    unary!("math.log10", Transcendental, libm::log10),
    unary!("math.log1p", Transcendental, libm::log1p),
    unary!("math.sin", Periodic, libm::sin),
    unary!("math.cos", Periodic, libm::cos),
    unary!("math.tan", Periodic, libm::tan),
    op("math.sincos", Float, Pair(1), &[|k, [a, ..]| k.round(libm::sin(k.real(a))), |k, [a, ..]| k.round(libm::cos(k.real(a)))])
        .class(Periodic),
    unary!("math.asin", Transcendental, libm::asin),
    unary!("math.acos", Transcendental, libm::acos),
    unary!("math.atan", Transcendental, libm::atan),
    op("math.atan2", Float, Same(2), &[|k, [a, b, _]| k.round(libm::atan2(k.real(a), k.real(b)))]).class(Transcendental),
    unary!("math.sinh", Transcendental, libm::sinh),
    unary!("math.cosh", Transcendental, libm::cosh),
    unary!("math.tanh", Transcendental, libm::tanh),
    unary!("math.cbrt", Transcendental, libm::cbrt),
    unary!("math.asinh", Transcendental, libm::asinh),
    unary!("math.acosh", Transcendental, |x: f64| if x < 1.0 { f64::NAN } else { libm::acosh(x) }),
    unary!("math.atanh", Transcendental, libm::atanh),
    unary!("math.erf", Transcendental, libm::erf),
    unary!("math.erfc", Transcendental, libm::erfc),
    op("math.powf", Float, Same(2), &[|k, [a, b, _]| k.round(libm::pow(k.real(a), k.real(b)))]).class(Class::Power),
    op("math.fpowi", Float, Power, &[integer_power]).class(Class::Power),
];
