//! The fast path for one op on a whole row of elements. The ops that contractions spend their time in run as
//! the machine's own instructions, as long as nothing in the row is out of the ordinary.

use super::{Flag, Kernel};
use crate::interp::machine::{Flow, Machine};
use crate::interp::value::{Scalar, mask};
use crate::ir::FloatType;

fn single(bits: u64) -> f32 {
    f32::from_bits(bits as u32)
}

/// A finite result has finite operands, so neither `nnan` and `ninf` nor the choice of a NaN come into it.
fn if_finite(result: f32) -> (u64, bool) {
    (result.to_bits().into(), result.is_finite())
}

/// A product that needs no rounding is the same whether or not it is fused into a sum.
fn if_exact_product(a: f32, b: f32) -> (u64, bool) {
    let (bits, is_finite) = if_finite(a * b);
    (bits, is_finite & (f64::from(a) * f64::from(b) == f64::from(a * b)))
}

/// Fills `results` by a `formula` that also tells whether it holds. Gives whether it did for all elements.
#[inline(always)]
fn try_formula(
    [a, b, c]: [&[Scalar]; 3],
    results: &mut Vec<Scalar>,
    formula: impl Fn(u64, u64, u64) -> (u64, bool),
) -> bool {
    results.resize(a.len(), Scalar::POISON);
    let (mut all_hold, mut all_marks, mut any_slack) = (true, 0, false);
    for (result, ((a, b), c)) in results.iter_mut().zip(a.iter().zip(b).zip(c)) {
        let ((bits, holds), marks) = (formula(a.bits, b.bits, c.bits), a.marks | b.marks | c.marks);
        all_hold &= holds;
        all_marks |= marks;
        any_slack |= a.has_slack() | b.has_slack() | c.has_slack();
        *result = Scalar::new(bits).marked(marks);
    }
    // This is the one mark that simply passes from operands to results.
    all_hold && !any_slack && all_marks & !Scalar::OPAQUE == 0
}

impl Kernel {
    /// Makes `results` hold what [`Kernel::apply`] gives at each position of rows of one length.
    pub fn apply_to_rows(
        &self,
        m: &mut Machine<'_>,
        rows: [&[Scalar]; 3],
        results: &mut Vec<Scalar>,
    ) -> Flow {
        if self.try_instruction(m, rows, results) {
            return Ok(());
        }
        let [a, b, c] = rows;
        results.resize(a.len(), Scalar::POISON);
        for (result, ((&a, &b), &c)) in results.iter_mut().zip(a.iter().zip(b).zip(c)) {
            *result = self.apply(m, [a, b, c])?;
        }
        Ok(())
    }

    fn try_instruction(&self, m: &Machine<'_>, rows: [&[Scalar]; 3], out: &mut Vec<Scalar>) -> bool {
        let choices = if m.rules.free_choices { self.flags | m.rules.fast_math } else { Flag::empty() };
        let is_single = self.output.float == Some(FloatType::F32) && Flag::CONTRACT.contains(choices);
        let wraps = self.flags.difference(Flag::CONTRACT).is_empty() && !self.is_on_index;
        let ones = mask(self.output.width);
        match self.entry.name {
            "arith.addf" if is_single => try_formula(rows, out, |a, b, _| if_finite(single(a) + single(b))),
            "arith.subf" if is_single => try_formula(rows, out, |a, b, _| if_finite(single(a) - single(b))),
            "arith.mulf" if is_single && choices.is_empty() => {
                try_formula(rows, out, |a, b, _| if_finite(single(a) * single(b)))
            }
            "arith.mulf" if is_single => {
                try_formula(rows, out, |a, b, _| if_exact_product(single(a), single(b)))
            }
            "math.fma" | "vector.fma" if is_single => {
                try_formula(rows, out, |a, b, c| if_finite(single(a).mul_add(single(b), single(c))))
            }
            "arith.addi" if wraps => try_formula(rows, out, |a, b, _| (a.wrapping_add(b) & ones, true)),
            "arith.muli" if wraps => try_formula(rows, out, |a, b, _| (a.wrapping_mul(b) & ones, true)),
            _ => false,
        }
    }
}
