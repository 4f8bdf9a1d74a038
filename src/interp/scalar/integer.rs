//! Integer arithmetic with its flags, which `arith` and `index` share.

use super::{Class, Eval, Fault, Flag, Kernel};
use crate::interp::machine::Stop;
use crate::interp::value::{mask, sign_extend};
use crate::ir::Attr;

pub(super) fn unless(is_poison: bool, bits: u64) -> Eval {
    if is_poison { Err(Fault::Poison) } else { Ok(bits) }
}

/// Wraps an exact result, given for signed and for unsigned operands, to the result's width.
fn wrap(k: &Kernel, signed: i128, unsigned: u128) -> Eval {
    let bits = unsigned as u64 & mask(k.output.width);
    let signed_overflow = k.has(Flag::NSW) && i128::from(sign_extend(bits, k.output.width)) != signed;
    unless(signed_overflow || (k.has(Flag::NUW) && u128::from(bits) != unsigned), bits)
}

pub(super) fn add(k: &Kernel, [a, b, _]: [u64; 3]) -> Eval {
    wrap(k, i128::from(k.signed(a)) + i128::from(k.signed(b)), u128::from(a) + u128::from(b))
}

pub(super) fn sub(k: &Kernel, [a, b, _]: [u64; 3]) -> Eval {
    wrap(k, i128::from(k.signed(a)) - i128::from(k.signed(b)), u128::from(a).wrapping_sub(b.into()))
}

pub(super) fn mul(k: &Kernel, [a, b, _]: [u64; 3]) -> Eval {
    wrap(k, i128::from(k.signed(a)) * i128::from(k.signed(b)), u128::from(a) * u128::from(b))
}

pub(super) fn mul_high_signed(k: &Kernel, [a, b, _]: [u64; 3]) -> Eval {
    Ok(((i128::from(k.signed(a)) * i128::from(k.signed(b))) >> k.output.width) as u64)
}

pub(super) fn mul_high_unsigned(k: &Kernel, [a, b, _]: [u64; 3]) -> Eval {
    Ok(((u128::from(a) * u128::from(b)) >> k.output.width) as u64)
}

pub(super) fn carry(k: &Kernel, [a, b, _]: [u64; 3]) -> Eval {
    Ok(((u128::from(a) + u128::from(b)) >> k.inputs[0].width) as u64)
}

pub(super) fn truncate(k: &Kernel, [a, ..]: [u64; 3]) -> Eval {
    wrap(k, k.signed(a).into(), a.into())
}

/// Whether a sum, difference or product of indices leaves 64 signed bits.
#[inline]
pub(super) fn overflows(k: &Kernel, a: i64, b: i64) -> bool {
    match k.class {
        Class::Sum if k.entry.name == "arith.subi" => a.checked_sub(b).is_none(),
        Class::Sum => a.checked_add(b).is_none(),
        Class::Product => a.checked_mul(b).is_none(),
        _ => false,
    }
}

pub(super) fn shl(k: &Kernel, [a, b, _]: [u64; 3]) -> Eval {
    unless(b >= k.output.width.into(), 0)?;
    wrap(k, i128::from(k.signed(a)) << b, u128::from(a) << b)
}

pub(super) fn shr_unsigned(k: &Kernel, [a, b, _]: [u64; 3]) -> Eval {
    unless(b >= k.output.width.into(), 0)?;
    unless(k.has(Flag::EXACT) && a >> b << b != a, a >> b)
}

pub(super) fn shr_signed(k: &Kernel, operands @ [a, b, _]: [u64; 3]) -> Eval {
    shr_unsigned(k, operands).map(|_| (k.signed(a) >> b) as u64)
}

const BY_ZERO: Fault = Fault::Stop(Stop::Ub("division by zero"));

/// The truncated quotient and the remainder.
fn divide_signed(k: &Kernel, [a, b, _]: [u64; 3]) -> Result<(i64, i64), Fault> {
    match k.signed(b) {
        0 => Err(BY_ZERO),
        -1 if a == 1 << (k.inputs[0].width - 1) => Err(Fault::Stop(Stop::Ub("signed division overflows"))),
        b => Ok((k.signed(a) / b, k.signed(a) % b)),
    }
}

pub(super) fn div_signed(k: &Kernel, operands: [u64; 3]) -> Eval {
    let (quotient, remainder) = divide_signed(k, operands)?;
    unless(k.has(Flag::EXACT) && remainder != 0, quotient as u64)
}

pub(super) fn rem_signed(k: &Kernel, operands: [u64; 3]) -> Eval {
    Ok(divide_signed(k, operands)?.1 as u64)
}

pub(super) fn floor_div(k: &Kernel, operands: [u64; 3]) -> Eval {
    let (quotient, remainder) = divide_signed(k, operands)?;
    Ok((quotient - i64::from(remainder.signum() == -k.signed(operands[1]).signum())) as u64)
}

pub(super) fn ceil_div_signed(k: &Kernel, operands: [u64; 3]) -> Eval {
    let (quotient, remainder) = divide_signed(k, operands)?;
    Ok((quotient + i64::from(remainder.signum() == k.signed(operands[1]).signum())) as u64)
}

pub(super) fn div_unsigned(k: &Kernel, [a, b, _]: [u64; 3]) -> Eval {
    let quotient = a.checked_div(b).ok_or(BY_ZERO)?;
    unless(k.has(Flag::EXACT) && a % b != 0, quotient)
}

pub(super) fn rem_unsigned(_: &Kernel, [a, b, _]: [u64; 3]) -> Eval {
    a.checked_rem(b).ok_or(BY_ZERO)
}

pub(super) fn ceil_div_unsigned(_: &Kernel, [a, b, _]: [u64; 3]) -> Eval {
    if b == 0 { Err(BY_ZERO) } else { Ok(a.div_ceil(b)) }
}

pub(super) fn max_signed(k: &Kernel, [a, b, _]: [u64; 3]) -> Eval {
    Ok(k.signed(a).max(k.signed(b)) as u64)
}

pub(super) fn min_signed(k: &Kernel, [a, b, _]: [u64; 3]) -> Eval {
    Ok(k.signed(a).min(k.signed(b)) as u64)
}

pub(super) fn cast_signed(k: &Kernel, [a, ..]: [u64; 3]) -> Eval {
    unless(
        k.has(Flag::EXACT) && sign_extend(k.signed(a) as u64, k.output.width) != k.signed(a),
        k.signed(a) as u64,
    )
}

pub(super) fn cast_unsigned(k: &Kernel, [a, ..]: [u64; 3]) -> Eval {
    unless((k.has(Flag::NNEG) && k.signed(a) < 0) || (k.has(Flag::EXACT) && a > mask(k.output.width)), a)
}

const PREDICATES: [&str; 10] = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];

/// The number that `arith.cmpi` has for a predicate of `index.cmp`.
pub(super) fn predicate_number(predicate: &Attr) -> Option<u8> {
    let name = predicate.keywords().next()?.rsplit(' ').next()?;
    PREDICATES.iter().position(|known| *known == name).map(|number| number as u8)
}

pub(super) fn compare(k: &Kernel, [a, b, _]: [u64; 3]) -> Eval {
    let order = if k.mode < 6 { k.signed(a).cmp(&k.signed(b)) } else { a.cmp(&b) };
    Ok(holds(k.mode, order).into())
}

/// Whether operands in this order meet the predicate with this number.
pub(super) fn holds(predicate: u8, order: std::cmp::Ordering) -> bool {
    match predicate {
        0 => order.is_eq(),
        1 => order.is_ne(),
        2 | 6 => order.is_lt(),
        3 | 7 => order.is_le(),
        4 | 8 => order.is_gt(),
        _ => order.is_ge(),
    }
}

pub(super) fn power(k: &Kernel, [a, b, _]: [u64; 3]) -> Eval {
    match (k.signed(a), k.signed(b)) {
        (0, ..0) => Err(Fault::Stop(Stop::Violation("zero is raised to a negative power"))),
        (..=-2 | 2.., ..0) => Ok(0),
        (base, exponent) => Ok((0..64).rev().fold(1i64, |power, bit| {
            power.wrapping_mul(power).wrapping_mul(if exponent >> bit & 1 == 1 { base } else { 1 })
        }) as u64),
    }
}
