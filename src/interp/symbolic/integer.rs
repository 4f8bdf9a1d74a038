//! The integer ops as formulas. `scalar/integer.rs` has them on plain bits.

use super::kernel::{Operation, Outcome};
use crate::interp::scalar::Flag;
use crate::smt::Arithmetic::{self, AShr, Add, And, LShr, Mul, Or, SDiv, SRem, Shl, Sub, UDiv, URem, Xor};
use crate::smt::{Formulas, Term};

/// `None` if the op is none of these.
pub(super) fn outcome(op: Operation<'_>) -> Option<Outcome> {
    let Operation { f, k, operands: [a, b, _] } = op;
    let width = k.inputs[0].width;
    Some(match k.entry.name {
        "arith.addi" | "index.add" => op.wrapping(Add, width + 1),
        "arith.subi" | "index.sub" => op.wrapping(Sub, width + 1),
        "arith.muli" | "index.mul" => op.wrapping(Mul, 2 * width),
        "arith.andi" | "index.and" => f.apply(And, a, b).into(),
        "arith.ori" | "index.or" => f.apply(Or, a, b).into(),
        "arith.xori" | "index.xor" => f.apply(Xor, a, b).into(),
        "arith.maxsi" | "index.maxs" => f.choose(f.signed_less(a, b), b, a).into(),
        "arith.minsi" | "index.mins" => f.choose(f.signed_less(a, b), a, b).into(),
        "arith.maxui" | "index.maxu" => f.choose(f.unsigned_less(a, b), b, a).into(),
        "arith.minui" | "index.minu" => f.choose(f.unsigned_less(a, b), a, b).into(),
        "arith.divsi" | "index.divs" => op.division(SDiv, op.inexact(SRem)),
        "arith.divui" | "index.divu" => op.division(UDiv, op.inexact(URem)),
        "arith.remsi" | "index.rems" => op.division(SRem, Term::FALSE),
        "arith.remui" | "index.remu" => op.division(URem, Term::FALSE),
        "arith.ceildivui" | "index.ceildivu" => op.rounded(UDiv, Add, op.leaves_remainder(URem)),
        "arith.ceildivsi" | "index.ceildivs" => op.rounded(SDiv, Add, op.leaves_fraction(false)),
        "arith.floordivsi" | "index.floordivs" => op.rounded(SDiv, Sub, op.leaves_fraction(true)),
        "arith.shli" | "index.shl" => op.shift(Shl, &[(Flag::NSW, AShr), (Flag::NUW, LShr)]),
        "arith.shrsi" | "index.shrs" => op.shift(AShr, &[(Flag::EXACT, Shl)]),
        "arith.shrui" | "index.shru" => op.shift(LShr, &[(Flag::EXACT, Shl)]),
        "arith.mulsi_extended" | "arith.mului_extended" if k.position == 0 => f.apply(Mul, a, b).into(),
        "arith.mulsi_extended" => {
            f.extract(op.exact(Mul, Formulas::resize_signed, 2 * width), width, width).into()
        }
        "arith.mului_extended" => f.extract(op.exact(Mul, Formulas::resize, 2 * width), width, width).into(),
        "arith.addui_extended" if k.position == 0 => f.apply(Add, a, b).into(),
        "arith.addui_extended" => f.extract(op.exact(Add, Formulas::resize, width + 1), width, 1).into(),
        "arith.cmpi" | "index.cmp" => f.indicator(op.comparison(), 1).into(),
        "arith.trunci" => op.cast(Formulas::resize, Flag::NSW, Flag::NUW),
        "arith.extsi" | "arith.index_cast" | "index.casts" => {
            op.cast(Formulas::resize_signed, Flag::EXACT, Flag::empty())
        }
        "arith.extui" | "arith.index_castui" | "index.castu" => {
            op.cast(Formulas::resize, Flag::empty(), Flag::EXACT)
        }
        "arith.bitcast" | "tensor.bitcast" if width == k.output.width => a.into(),
        "math.absi" => f.choose(f.is_negative(a), f.apply(Sub, f.like(a, 0), a), a).into(),
        "math.ctlz" => op.zeros_before_a_one((0..width).rev()).into(),
        "math.cttz" => op.zeros_before_a_one(0..width).into(),
        "math.ctpop" => op.count_of_ones().into(),
        _ => return None,
    })
}

/// How a number gets to another width.
type Resize = fn(&Formulas, Term, u32) -> Term;

impl Operation<'_> {
    /// The result at a width at which nothing is lost.
    fn exact(&self, operator: Arithmetic, extend: Resize, width: u32) -> Term {
        let [a, b, _] = self.operands.map(|operand| extend(self.f, operand, width));
        self.f.apply(operator, a, b)
    }

    fn wrapping(&self, operator: Arithmetic, exact_width: u32) -> Outcome {
        let (f, [a, b, _], width) = (self.f, self.operands, self.k.output.width);
        let signed = || f.exceeds_signed(self.exact(operator, Formulas::resize_signed, exact_width), width);
        let unsigned = || f.exceeds_unsigned(self.exact(operator, Formulas::resize, exact_width), width);
        let poison = f.or(self.if_flagged(Flag::NSW, signed), self.if_flagged(Flag::NUW, unsigned));
        Outcome { poison, ..f.apply(operator, a, b).into() }
    }

    fn leaves_remainder(&self, remainder: Arithmetic) -> Term {
        self.f.not(self.f.is(self.f.apply(remainder, self.operands[0], self.operands[1]), 0))
    }

    fn inexact(&self, remainder: Arithmetic) -> Term {
        self.if_flagged(Flag::EXACT, || self.leaves_remainder(remainder))
    }

    /// Whether the signed quotient is no whole number, and is negative or else positive.
    fn leaves_fraction(&self, negative: bool) -> Term {
        let (f, [a, b, _]) = (self.f, self.operands);
        let is_negative = f.choose(f.is_negative(b), f.not(f.is_negative(a)), f.is_negative(a));
        f.and(self.leaves_remainder(SRem), if negative { is_negative } else { f.not(is_negative) })
    }

    fn division(&self, operator: Arithmetic, poison: Term) -> Outcome {
        let (f, [a, b, _]) = (self.f, self.operands);
        let overflows = match operator {
            SDiv | SRem => f.and(f.is(b, -1), f.is(a, 1 << (f.width(a) - 1))),
            _ => Term::FALSE,
        };
        Outcome { bits: f.apply(operator, a, b), poison, undefined: f.or(f.is(b, 0), overflows) }
    }

    /// The quotient, with one added or taken away on a condition.
    fn rounded(&self, operator: Arithmetic, correction: Arithmetic, condition: Term) -> Outcome {
        let (quotient, one) =
            (self.division(operator, Term::FALSE), self.f.indicator(condition, self.k.output.width));
        Outcome { bits: self.f.apply(correction, quotient.bits, one), ..quotient }
    }

    /// Each flag promises that the shift beside it gives the operand back.
    fn shift(&self, operator: Arithmetic, promises: &[(Flag, Arithmetic)]) -> Outcome {
        let (f, [a, b, _]) = (self.f, self.operands);
        let (bits, is_too_far) =
            (f.apply(operator, a, b), f.not(f.unsigned_less(b, f.like(b, f.width(a).into()))));
        let is_broken =
            |&(flag, back): &(Flag, _)| self.if_flagged(flag, || f.not(f.equal(f.apply(back, bits, b), a)));
        Outcome { poison: f.or(is_too_far, f.any(promises.iter().map(is_broken))), ..bits.into() }
    }

    /// With the flag `signed` or `unsigned`, the number must fit in that reading.
    fn cast(&self, resize: Resize, signed: Flag, unsigned: Flag) -> Outcome {
        let (f, a, width) = (self.f, self.operands[0], self.k.output.width);
        let mut poison = self.if_flagged(Flag::NNEG, || f.is_negative(a));
        if width < f.width(a) {
            poison = f.or(poison, self.if_flagged(signed, || f.exceeds_signed(a, width)));
            poison = f.or(poison, self.if_flagged(unsigned, || f.exceeds_unsigned(a, width)));
        }
        Outcome { poison, ..resize(f, a, width).into() }
    }

    fn comparison(&self) -> Term {
        let (f, [a, b, _], predicate) = (self.f, self.operands, self.k.mode);
        let less = |a, b| if predicate < 6 { f.signed_less(a, b) } else { f.unsigned_less(a, b) };
        match predicate {
            0 => f.equal(a, b),
            1 => f.not(f.equal(a, b)),
            2 | 6 => less(a, b),
            3 | 7 => f.not(less(b, a)),
            4 | 8 => less(b, a),
            _ => f.not(less(a, b)),
        }
    }

    /// Looks at the bits of the operand in this order.
    fn zeros_before_a_one(&self, bits: impl DoubleEndedIterator<Item = u32> + ExactSizeIterator) -> Term {
        let (f, a) = (self.f, self.operands[0]);
        bits.enumerate().rev().fold(f.like(a, f.width(a).into()), |otherwise, (zeros, bit)| {
            f.choose(f.is(f.extract(a, bit, 1), 1), f.like(a, zeros as i128), otherwise)
        })
    }

    /// Adds neighbours up in a tree, each sum just wide enough.
    fn count_of_ones(&self) -> Term {
        let (f, a) = (self.f, self.operands[0]);
        let mut counts = Vec::from_iter((0..f.width(a)).map(|bit| f.extract(a, bit, 1)));
        while counts.len() > 1 {
            let width = f.width(counts[0]) + 1;
            let add = |sum, &count: &Term| f.apply(Add, sum, f.resize(count, width));
            counts = counts.chunks(2).map(|pair| pair.iter().fold(f.constant(0, width), add)).collect();
        }
        f.resize(counts[0], f.width(a))
    }
}
