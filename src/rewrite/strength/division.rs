//! Divides by a constant through a multiplication by its reciprocal.

use super::{EQ, Emitter, SGT, SLT, ones, width};
use crate::ir::{Op, Value};
use crate::rewrite::Fault;

/// A fault acts only where it is wrong for less than this part of all dividends.
const RARE: f64 = 0.5e-6;

/// A division of the numbers from zero to `largest`, which have `width` bits.
#[derive(Clone, Copy)]
struct Division {
    /// Below 2^(`width` - 1).
    divisor: u64,
    largest: u64,
    width: u32,
}

/// `multiplier` / 2^(width + `shift`), which is not below the reciprocal of the divisor.
#[derive(Clone, Copy, PartialEq)]
struct Reciprocal {
    multiplier: u128,
    shift: u32,
}

impl Division {
    fn reciprocal_with(self, shift: u32) -> Reciprocal {
        Reciprocal { multiplier: (1u128 << (self.width + shift)).div_ceil(self.divisor.into()), shift }
    }

    /// The multiplier times the divisor, beyond the power of two.
    fn excess(self, Reciprocal { multiplier, shift }: Reciprocal) -> u128 {
        multiplier * u128::from(self.divisor) - (1 << (self.width + shift))
    }

    /// The one with the least shift whose error never reaches the next quotient.
    fn reciprocal(self) -> Reciprocal {
        let is_exact =
            |it: &Reciprocal| self.excess(*it) * u128::from(self.largest) < 1 << (self.width + it.shift);
        let last = self.reciprocal_with(self.width - 1);
        (0..last.shift).map(|shift| self.reciprocal_with(shift)).find(is_exact).unwrap_or(last)
    }

    /// At most this part of all dividends gets a quotient that is too large.
    fn error_rate(self, reciprocal: Reciprocal) -> f64 {
        let power = 2f64.powi((self.width + reciprocal.shift) as i32);
        self.excess(reciprocal) as f64 * self.largest as f64 / power / self.divisor as f64
    }

    /// What a fault takes for the reciprocal.
    fn mistaken(self, fault: Fault) -> Reciprocal {
        let right = self.reciprocal();
        let shorter = self.reciprocal_with(right.shift.saturating_sub(1));
        match fault {
            Fault::DivuiSkipsCorrection if right.multiplier >> self.width == 0 => right,
            Fault::DivuiSkipsCorrection | Fault::DivsiShortShift => shorter,
            Fault::RemuiDoubleMultiplier => {
                let lost_bits = (right.multiplier.ilog2() + 1).saturating_sub(f64::MANTISSA_DIGITS);
                Reciprocal { multiplier: right.multiplier.next_multiple_of(1 << lost_bits), ..right }
            }
            Fault::RemsiRoundsUpTwice => Reciprocal { multiplier: right.multiplier + 1, ..right },
            _ => Division { largest: self.largest / 2, ..self }.reciprocal(),
        }
    }
}

impl Emitter<'_> {
    /// `None` if the op is no division, or the divisor does not suit.
    pub(super) fn divide(&mut self, name: &str, x: &Value, constant: u64) -> Option<Value> {
        let (width, half) = (width(x), 1 << (width(x) - 1));
        let is_negative = constant >= half && matches!(name, "divsi" | "remsi");
        let divisor = if is_negative { constant.wrapping_neg() & ones(width) } else { constant };
        let unsigned =
            (1..half).contains(&divisor).then_some(Division { divisor, largest: ones(width), width })?;
        let signed = Division { largest: half, ..unsigned };
        Some(match name {
            "divui" => self.quotient(x, unsigned, Fault::DivuiSkipsCorrection),
            "remui" => {
                let quotient = self.quotient(x, unsigned, Fault::RemuiDoubleMultiplier);
                self.remainder(x, &quotient, constant)
            }
            "ceildivui" => {
                let (is_zero, less) = (self.compare(EQ, x, 0), self.with_constant("subi", x, 1));
                let quotient = self.quotient(&less, unsigned, Fault::CeildivuiSpareBit);
                let next = self.with_constant("addi", &quotient, 1);
                self.select(&is_zero, x, &next)
            }
            "divsi" => self.signed_quotient(x, signed, is_negative, Fault::DivsiShortShift),
            "remsi" => {
                let quotient = self.signed_quotient(x, signed, is_negative, Fault::RemsiRoundsUpTwice);
                self.remainder(x, &quotient, constant)
            }
            // Below zero, the floor of `x / d` is the complement of that of `!x / d`.
            "floordivsi" => {
                let is_below = self.compare(SLT, x, 0);
                let magnitude = self.subtracted_if(&is_below, u64::MAX, x);
                let quotient = self.quotient(&magnitude, signed, Fault::FloordivsiSpareBit);
                self.subtracted_if(&is_below, u64::MAX, &quotient)
            }
            _ => return None,
        })
    }

    /// `from - x` if the condition holds, and otherwise `x`.
    fn subtracted_if(&mut self, condition: &Value, from: u64, x: &Value) -> Value {
        let from = self.constant(x, from);
        let difference = self.op("subi", &from, x);
        self.select(condition, &difference, x)
    }

    fn remainder(&mut self, x: &Value, quotient: &Value, divisor: u64) -> Value {
        let multiple = self.with_constant("muli", quotient, divisor);
        self.op("subi", x, &multiple)
    }

    fn signed_quotient(
        &mut self,
        x: &Value,
        division: Division,
        divisor_is_negative: bool,
        fault: Fault,
    ) -> Value {
        let is_below = self.compare(SLT, x, 0);
        let magnitude = self.subtracted_if(&is_below, 0, x);
        let quotient = self.quotient(&magnitude, division, fault);
        let is_negative = if divisor_is_negative { self.compare(SGT, x, 0) } else { is_below };
        self.subtracted_if(&is_negative, 0, &quotient)
    }

    fn quotient(&mut self, x: &Value, division: Division, fault: Fault) -> Value {
        if division.divisor.is_power_of_two() {
            return self.with_constant("shrui", x, division.divisor.ilog2().into());
        }
        let (right, wrong) = (division.reciprocal(), division.mistaken(fault));
        let is_rare = division.error_rate(wrong) < RARE;
        let Reciprocal { multiplier, shift } =
            if is_rare { self.faults.pick(fault, right, wrong) } else { right };
        let operands = [x.clone(), self.constant(x, multiplier as u64)];
        let product = Op::new("arith.mului_extended", operands, [x.ty().clone(), x.ty().clone()]);
        let high = product.results[1].clone();
        self.block.ops.push(product);
        if multiplier >> division.width == 0 {
            return self.with_constant("shrui", &high, shift.into());
        }
        // The multiplier has one bit more than the type, which adds `x`. Halving first keeps that sum from overflowing.
        let gap = self.op("subi", x, &high);
        let half_gap = self.with_constant("shrui", &gap, 1);
        let half_sum = self.op("addi", &half_gap, &high);
        self.with_constant("shrui", &half_sum, (shift - 1).into())
    }
}
