//! TOSA's integer arithmetic, which is exact and must not overflow.

use crate::interp::compile::{Compiled, form};
use crate::interp::machine::{Flow, Machine, require};
use crate::interp::value::{Scalar, mask, sign_extend};
use crate::ir::{Op, Type};

/// An integer element type. A signless one is signed, and a boolean is 0 or 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Integer {
    pub width: u32,
    pub is_signed: bool,
}

impl Integer {
    pub const I32: Integer = Integer { width: 32, is_signed: true };

    /// The element type of `ty`, which is the type of an operand or a result of `op`.
    pub fn of(op: &Op, ty: &Type) -> Compiled<Integer> {
        let element = ty.element();
        match *element.quantized_storage().as_ref().unwrap_or(element) {
            Type::Int(width @ 1..=64) | Type::Signed(width @ 1..=64) => {
                Ok(Integer { width, is_signed: width > 1 })
            }
            Type::Unsigned(width @ 1..=64) => Ok(Integer { width, is_signed: false }),
            _ => Err(form(op)),
        }
    }

    pub fn read(self, bits: u64) -> i128 {
        if self.is_signed { sign_extend(bits, self.width).into() } else { (bits & mask(self.width)).into() }
    }

    pub fn min(self) -> i128 {
        if self.is_signed { -(1 << (self.width - 1)) } else { 0 }
    }

    pub fn max(self) -> i128 {
        (1 << (self.width - u32::from(self.is_signed))) - 1
    }

    pub fn holds(self, value: i128) -> bool {
        (self.min()..=self.max()).contains(&value)
    }

    /// The low bits of `value`.
    pub fn wrap(self, value: i128) -> u64 {
        value as u64 & mask(self.width)
    }

    /// The bits of a value that must be in range.
    pub fn exact(self, value: i128) -> Flow<u64> {
        require(self.holds(value), OVERFLOW).map(|()| self.wrap(value))
    }

    pub fn saturate(self, value: i128) -> u64 {
        self.wrap(value.clamp(self.min(), self.max()))
    }
}

pub(super) const OVERFLOW: &str = "an integer overflows";

/// The element whose bits `compute` works out from those of `operands`. It is poison if one of them is.
pub(super) fn derived(
    m: &mut Machine<'_>,
    operands: &[Scalar],
    compute: impl FnOnce(&mut Machine<'_>) -> Flow<u64>,
) -> Flow<Scalar> {
    let marks = operands.iter().fold(0, |marks, operand| marks | operand.marks);
    m.seen.garbage |= marks & Scalar::GARBAGE != 0;
    let dependence = marks & Scalar::OPAQUE;
    if operands.iter().any(|operand| operand.is_poison()) {
        return Ok(Scalar::POISON.marked(dependence));
    }
    let bits = compute(m);
    m.seen.steered_by_opaque |= bits.is_err() && dependence != 0;
    Ok(Scalar::new(bits?).marked(dependence))
}

/// A multiplication by `multiplier / 2^shift`.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub multiplier: i128,
    pub shift: i128,
}

impl Scale {
    /// The scale that divides by `count`, which is positive.
    pub fn reciprocal(count: usize) -> Scale {
        let bits = count.next_power_of_two().trailing_zeros();
        Scale { multiplier: (((1 << 30) + 1) << bits) / count as i128, shift: (30 + bits).into() }
    }

    /// The product, with ties rounded up. Rounding twice first rounds away from zero at bit 31.
    pub fn apply(self, value: i128, rounds_twice: bool) -> Flow<i128> {
        require((0..64).contains(&self.shift), BAD_SHIFT)?;
        let early = if rounds_twice && self.shift > 31 { 1 << 30 } else { 0 };
        let rounding = (1 << self.shift >> 1) + if value < 0 { -early } else { early };
        Ok(value.saturating_mul(self.multiplier).saturating_add(rounding) >> self.shift)
    }

    /// The specification's `apply_scale_32` if the multiplier `is_wide`, and else its `apply_scale_16`.
    pub fn apply_checked(self, value: i128, is_wide: bool, rounds_twice: bool) -> Flow<i128> {
        let limit = if is_wide { 1 << 31 } else { 1 << 15 };
        require((0..limit).contains(&self.multiplier), "a multiplier is out of range")?;
        require((2..=62).contains(&self.shift), BAD_SHIFT)?;
        require(is_wide || !rounds_twice, "a 16-bit multiplier rounds twice")?;
        let bound = 1 << if is_wide { self.shift.min(32) - 1 } else { 47 };
        require((-bound..bound).contains(&value), "a value is too large to scale")?;
        let result = self.apply(value, rounds_twice)?;
        require(Integer::I32.holds(result), OVERFLOW).map(|()| result)
    }
}

pub(super) const BAD_SHIFT: &str = "a shift is out of range";
