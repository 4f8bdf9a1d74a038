//! The rows of `math`.

use super::Class::{Bitwise, Periodic, Plain, Transcendental};
use super::integer::{self, unless};
use super::{Eval, Kernel, Row, float, row};
use crate::interp::value::sign_extend;
use std::cmp::Ordering::{Greater, Less};

macro_rules! unary {
    ($name:literal, $class:ident, $($function:expr),+) => {
        row($name, $class, &[$(|k, [a, ..]| k.round($function(k.real(a)))),+])
    };
}

fn clamp(k: &Kernel, [value, low, high]: [u64; 3]) -> Eval {
    unless(k.real(low).partial_cmp(&k.real(high)).is_none_or(|order| order == Greater), 0)?;
    float::extremum(k, [float::extremum(k, [value, high, high], Less, true)?, low, low], Greater, true)
}

fn integer_power(k: &Kernel, [base, exponent, _]: [u64; 3]) -> Eval {
    let (base, exponent) = (k.real(base), sign_extend(exponent, k.inputs[1].width));
    // A large exponent loses its parity as a float.
    let magnitude = libm::pow(base.abs(), exponent as f64);
    k.round(if exponent % 2 == 0 { magnitude } else { magnitude.copysign(base) })
}

fn is_normal(k: &Kernel, [a, ..]: [u64; 3]) -> Eval {
    let exponent = k.inputs[0].format().infinity();
    Ok(u64::from(a & exponent != 0 && a & exponent != exponent))
}

pub(super) const MATH: &[Row] = &[
    row("math.absi", Plain, &[|k, [a, ..]| Ok(k.signed(a).unsigned_abs())]),
    row("math.ctlz", Plain, &[|k, [a, ..]| Ok(a.leading_zeros().saturating_sub(64 - k.output.width).into())]),
    row("math.cttz", Plain, &[|k, [a, ..]| Ok(a.trailing_zeros().min(k.output.width).into())]),
    row("math.ctpop", Plain, &[|_, [a, ..]| Ok(a.count_ones().into())]),
    row("math.ipowi", Plain, &[integer::power]),
    row("math.absf", Bitwise, &[|k, [a, ..]| Ok(a & !k.output.format().sign_bit())]),
    row("math.copysign", Bitwise, &[|k, [a, b, _]| Ok(a ^ (a ^ b) & k.output.format().sign_bit())]),
    row("math.fma", Plain, &[float::fma]),
    row("vector.fma", Plain, &[float::fma]),
    row("math.clampf", Plain, &[clamp]),
    row("math.isnan", Plain, &[|k, [a, ..]| Ok(k.real(a).is_nan().into())]),
    row("math.isinf", Plain, &[|k, [a, ..]| Ok(k.real(a).is_infinite().into())]),
    row("math.isfinite", Plain, &[|k, [a, ..]| Ok(k.real(a).is_finite().into())]),
    row("math.isnormal", Plain, &[is_normal]),
    unary!("math.ceil", Plain, f64::ceil),
    unary!("math.floor", Plain, f64::floor),
    unary!("math.round", Plain, f64::round),
    unary!("math.roundeven", Plain, f64::round_ties_even),
    unary!("math.trunc", Plain, f64::trunc),
    unary!("math.sqrt", Plain, f64::sqrt),
    unary!("math.rsqrt", Transcendental, |x: f64| x.sqrt().recip()),
    unary!("math.cbrt", Transcendental, libm::cbrt),
    unary!("math.exp", Transcendental, libm::exp),
    unary!("math.exp2", Transcendental, libm::exp2),
    unary!("math.expm1", Transcendental, libm::expm1),
    unary!("math.log", Transcendental, libm::log),
    unary!("math.log2", Transcendental, libm::log2),
    unary!("math.log10", Transcendental, libm::log10),
    unary!("math.log1p", Transcendental, libm::log1p),
    unary!("math.sin", Periodic, libm::sin),
    unary!("math.cos", Periodic, libm::cos),
    unary!("math.sincos", Periodic, libm::sin, libm::cos),
    unary!("math.tan", Periodic, libm::tan),
    unary!("math.asin", Transcendental, libm::asin),
    unary!("math.acos", Transcendental, libm::acos),
    unary!("math.atan", Transcendental, libm::atan),
    unary!("math.sinh", Transcendental, libm::sinh),
    unary!("math.cosh", Transcendental, libm::cosh),
    unary!("math.tanh", Transcendental, libm::tanh),
    unary!("math.asinh", Transcendental, libm::asinh),
    unary!("math.acosh", Transcendental, |x: f64| if x < 1.0 { f64::NAN } else { libm::acosh(x) }),
    unary!("math.atanh", Transcendental, libm::atanh),
    unary!("math.erf", Transcendental, libm::erf),
    unary!("math.erfc", Transcendental, libm::erfc),
    row("math.atan2", Transcendental, &[|k, [a, b, _]| k.round(libm::atan2(k.real(a), k.real(b)))]),
    row("math.powf", Transcendental, &[|k, [a, b, _]| k.round(libm::pow(k.real(a), k.real(b)))]),
    row("math.fpowi", Transcendental, &[integer_power]),
];
