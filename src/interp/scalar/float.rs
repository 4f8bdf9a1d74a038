//! The float ops that take more than one line.
//!
//! Sums, products, quotients and square roots go through `f64`, which has over twice the precision of
//! the narrower formats, so its rounding cannot affect theirs. Conversions from integers and `fma`
//! have no such bound, and are rounded directly.

use super::integer::unless;
use super::{Eval, Fault, Flag, Kernel};
use crate::interp::machine::Stop;
use crate::ir::FloatType;
use rustc_apfloat::ieee::{BFloat, Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert, Round};
use std::cmp::Ordering;

/// Evaluates `$body` with `$soft` as the software float of a format, and gives the bits. Formats of up to 8 bits have none.
macro_rules! in_software {
    ($format:expr, $soft:ident => $body:expr, else $small:expr) => {{
        fn bits<F: Float>(value: F) -> u64 {
            value.to_bits() as u64
        }
        Ok(match $format {
            FloatType::F16 => in_software!(@as Half, $soft => $body),
            FloatType::BF16 => in_software!(@as BFloat, $soft => $body),
            FloatType::F32 => in_software!(@as Single, $soft => $body),
            FloatType::F64 => in_software!(@as Double, $soft => $body),
            _ => return $small,
        })
    }};
    (@as $ty:ty, $soft:ident => $body:expr) => {{
        type $soft = $ty;
        bits::<$soft>($body.value)
    }};
}

fn from_integer(k: &Kernel, value: i128) -> Eval {
    if value.abs() < 1 << 53 {
        return k.round(value as i64 as f64);
    }
    in_software!(k.output.format(), Soft => Soft::from_i128(value), else k.round(value as f64))
}

pub(super) fn from_signed(k: &Kernel, [a, ..]: [u64; 3]) -> Eval {
    from_integer(k, k.signed(a).into())
}

pub(super) fn from_unsigned(k: &Kernel, [a, ..]: [u64; 3]) -> Eval {
    unless(k.has(Flag::NNEG) && k.signed(a) < 0, 0)?;
    from_integer(k, a.into())
}

pub(super) fn to_signed(k: &Kernel, [a, ..]: [u64; 3]) -> Eval {
    let (whole, limit) = (k.real(a).trunc(), (1u64 << (k.output.width - 1)) as f64);
    unless(!(-limit..limit).contains(&whole), whole as i64 as u64)
}

pub(super) fn to_unsigned(k: &Kernel, [a, ..]: [u64; 3]) -> Eval {
    let (whole, limit) = (k.real(a).trunc(), (1u64 << (k.output.width - 1)) as f64 * 2.0);
    unless(!(0.0..limit).contains(&whole), whole as u64)
}

pub(super) fn convert(k: &Kernel, [a, ..]: [u64; 3]) -> Eval {
    let round = match k.mode {
        0 => return k.round(k.real(a)),
        1 => Round::TowardNegative,
        2 => Round::TowardPositive,
        3 => Round::TowardZero,
        _ => Round::NearestTiesToAway,
    };
    let wide = Double::from_bits(k.real(a).to_bits().into());
    in_software!(k.output.format(), Soft => FloatConvert::<Soft>::convert_r(wide, round, &mut false), else Err(Fault::Stop(Stop::Malformed)))
}

pub(super) fn negate(k: &Kernel, [a, ..]: [u64; 3]) -> Eval {
    // That format has no negative numbers.
    unless(k.output.format() == FloatType::F8E8M0Fnu, k.output.format().with_sign(a, !a))
}

pub(super) fn fma(k: &Kernel, operands: [u64; 3]) -> Eval {
    in_software!(k.output.format(), Soft => {
        let [a, b, c] = operands.map(|bits| Soft::from_bits(bits.into()));
        a.mul_add(b, c)
    }, else k.round(k.real(operands[0]).mul_add(k.real(operands[1]), k.real(operands[2]))))
}

pub(super) fn maximum(k: &Kernel, operands: [u64; 3]) -> Eval {
    extremum(k, operands, Ordering::Greater, true)
}

pub(super) fn minimum(k: &Kernel, operands: [u64; 3]) -> Eval {
    extremum(k, operands, Ordering::Less, true)
}

pub(super) fn maximum_number(k: &Kernel, operands: [u64; 3]) -> Eval {
    extremum(k, operands, Ordering::Greater, false)
}

pub(super) fn minimum_number(k: &Kernel, operands: [u64; 3]) -> Eval {
    extremum(k, operands, Ordering::Less, false)
}

/// The operand on the `wanted` side, where -0.0 is less than +0.0. `nan_wins` tells `maximumf` from
/// `maxnumf`.
fn extremum(k: &Kernel, [a, b, _]: [u64; 3], wanted: Ordering, nan_wins: bool) -> Eval {
    let (a, b) = (k.real(a), k.real(b));
    k.round(match (a.is_nan(), b.is_nan()) {
        (false, false) if a.total_cmp(&b) == wanted => a,
        (false, false) => b,
        _ if nan_wins => f64::NAN,
        (true, _) => b,
        (false, true) => a,
    })
}

pub(super) fn compare(k: &Kernel, [a, b, _]: [u64; 3]) -> Eval {
    // The predicates are: false, six ordered ones, ord, the same six unordered, uno, true.
    Ok(u64::from(match (k.real(a).partial_cmp(&k.real(b)), k.mode) {
        (None, mode) => mode >= 8,
        (Some(order), 1 | 8) => order.is_eq(),
        (Some(order), 2 | 9) => order.is_gt(),
        (Some(order), 3 | 10) => order.is_ge(),
        (Some(order), 4 | 11) => order.is_lt(),
        (Some(order), 5 | 12) => order.is_le(),
        (Some(order), 6 | 13) => order.is_ne(),
        (Some(_), mode) => mode == 7 || mode == 15,
    }))
}
