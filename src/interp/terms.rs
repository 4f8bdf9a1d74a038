//! How far another order or grouping of its terms could move the result of a reduction.

use super::freedom::{largest, ulp};
use super::scalar::{Class, Flag, Kernel};
use super::value::{Scalar, sign_extend};
use crate::ir::FloatType;

/// A running summary of the terms that one reduction has combined, kept only while free choices are tracked.
/// The initial value is one of the terms.
#[derive(Clone, Copy, Default)]
pub(super) struct Terms {
    count: u64,
    /// How many are floats other than zero, infinity and NaN. Only these go into a summary of floats.
    finite: u64,
    has_slack: bool,
    summary: Summary,
}

#[derive(Clone, Copy, Default)]
enum Summary {
    /// The order does not matter.
    #[default]
    Nothing,
    /// The sum of the magnitudes, and the exponent of the lowest bit that is set in any.
    FloatSum { total: f64, quantum: i32 },
    /// The products of the magnitudes above one and of those below, and the significant bits of all.
    FloatProduct { high: f64, low: f64, bits: i32 },
    /// The sums of the positive terms and of the negative ones.
    IntegerSum { high: i128, low: i128 },
    /// The product of the magnitudes other than zero, in both readings.
    IntegerProduct { signed: i128, unsigned: i128 },
}

impl Summary {
    fn of_no_terms(k: &Kernel) -> Summary {
        match (k.class, k.output.float) {
            (Class::Sum, Some(_)) => Summary::FloatSum { total: 0.0, quantum: i32::MAX },
            (Class::Product, Some(_)) => Summary::FloatProduct { high: 1.0, low: 1.0, bits: 0 },
            (Class::Sum, None) => Summary::IntegerSum { high: 0, low: 0 },
            (Class::Product, None) => Summary::IntegerProduct { signed: 1, unsigned: 1 },
            _ => Summary::Nothing,
        }
    }
}

/// The exponent of the lowest bit that is set in a positive number.
fn lowest_bit(x: f64) -> i32 {
    (x.to_bits() >> 52).max(1) as i32 - 1075 + (x.to_bits() | 1 << 52).trailing_zeros() as i32
}

impl Terms {
    /// Notes a term that `k` combines. The first call also notes the value that it is combined with.
    #[inline]
    pub fn note(&mut self, k: &Kernel, carried: Scalar, term: Scalar) {
        if self.count == 0 {
            self.summary = Summary::of_no_terms(k);
            self.add(k, carried);
        }
        self.add(k, term);
    }

    #[inline]
    fn add(&mut self, k: &Kernel, term: Scalar) {
        self.count += 1;
        self.has_slack |= term.has_slack();
        let magnitude = k.output.float.map_or(0.0, |format| format.decode(term.bits).abs() + term.slack());
        let is_finite = magnitude.is_finite() && magnitude > 0.0;
        self.finite += u64::from(is_finite);
        let integer = || i128::from(sign_extend(term.bits, k.output.width));
        match &mut self.summary {
            Summary::FloatSum { total, quantum } if is_finite => {
                (*total, *quantum) = (*total + magnitude, lowest_bit(magnitude).min(*quantum));
            }
            Summary::FloatProduct { high, low, bits } if is_finite => {
                (*high, *low) = (*high * magnitude.max(1.0), *low * magnitude.min(1.0));
                let span = libm::ilogb(magnitude) - lowest_bit(magnitude);
                *bits = bits.saturating_add(if span > 0 { span + 1 } else { 0 });
            }
            Summary::IntegerSum { high, low } => {
                (*high, *low) = (*high + integer().max(0), *low + integer().min(0))
            }
            Summary::IntegerProduct { signed, unsigned } => {
                *signed = signed.saturating_mul(integer().abs().max(1));
                *unsigned = unsigned.saturating_mul(term.bits.max(1).into());
            }
            _ => {}
        }
    }

    /// `result`, which combined the terms in one order, widened to hold what any order or grouping gives.
    pub fn widen(&self, k: &Kernel, result: Scalar) -> Scalar {
        match k.output.float {
            _ if self.count < 3 || result.is_poison() => result,
            Some(format) => self.widen_float(format, result),
            None if self.may_overflow(k) => Scalar::POISON,
            None => result,
        }
    }

    fn widen_float(&self, format: FloatType, result: Scalar) -> Scalar {
        let (precision, count) = (format.fraction_bits() as i32 + 1, self.finite as f64);
        let (high, is_exact, scale) = match self.summary {
            Summary::FloatSum { total, quantum } => {
                (total, self.finite < 3 || total < libm::ldexp(1.0, quantum + precision), total)
            }
            Summary::FloatProduct { low, .. } if low < libm::ldexp(1.0, 1 - format.bias()) => {
                return Scalar::POISON;
            }
            Summary::FloatProduct { high, low, bits } => {
                (high, bits <= precision || self.finite < self.count, 2.0 * high * low)
            }
            _ => return result,
        };
        if high * (1.0 + count * libm::ldexp(1.0, 1 - precision)) > largest(format) && self.finite > 1 {
            return Scalar::POISON;
        }
        if is_exact && !self.has_slack { result } else { result.widened(count * ulp(scale, format), format) }
    }

    /// Whether some grouping of an integer reduction breaks a flag of its combiner.
    fn may_overflow(&self, k: &Kernel) -> bool {
        let (signed, unsigned) = match self.summary {
            Summary::IntegerSum { high, low } => (high.max(-1 - low), 0),
            Summary::IntegerProduct { signed, unsigned } => (signed, unsigned),
            _ => return false,
        };
        let width = k.output.width;
        (k.has(Flag::NSW) && signed >= 1 << (width - 1)) || (k.has(Flag::NUW) && unsigned >= 1 << width)
    }

    /// [`Terms::note`] for a row of reductions, which starts out empty.
    pub fn note_row(row: &mut Vec<Terms>, k: &Kernel, carried: &[Scalar], terms: &[Scalar]) {
        row.resize(carried.len(), Terms::default());
        for (own, (&carried, &term)) in row.iter_mut().zip(carried.iter().zip(terms)) {
            own.note(k, carried, term);
        }
    }

    pub fn widen_row(row: &[Terms], k: &Kernel, results: &mut [Scalar]) {
        results.iter_mut().zip(row).for_each(|(result, terms)| *result = terms.widen(k, *result));
    }
}
