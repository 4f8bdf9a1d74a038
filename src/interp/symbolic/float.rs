//! The float ops as formulas. `scalar/float.rs` has them on plain bits.

use super::kernel::{Operation, Outcome};
use crate::interp::scalar::Flag;
use crate::interp::trace::hash;
use crate::smt::Arithmetic::{And, Or, Xor};
use crate::smt::{Operator, Sort, Term};

/// SMT-LIB's names for the rounding modes of `arith.truncf`.
const ROUNDING_MODES: [&str; 5] = ["RNE", "RTN", "RTP", "RTZ", "RNA"];

/// `None` if the op is none of these.
pub(super) fn outcome(op: Operation<'_>) -> Option<Outcome> {
    let Operation { f, k, operands: [a, b, _] } = op;
    let test = |name| Some(f.test(name, &[op.float(0)?]));
    let bit = |condition| f.indicator(condition, 1);
    let [sign, magnitude] = [0, 1].map(|less| f.like(a, (1 << (f.width(a) - 1)) - less));
    let bits = match k.entry.name {
        "arith.addf" => op.commutative("fp.add")?,
        "arith.mulf" => op.commutative("fp.mul")?,
        "arith.subf" => op.compute(Operator::Float("fp.sub", "RNE"), &[op.float(0)?, op.float(1)?])?,
        "arith.divf" => op.compute(Operator::Float("fp.div", "RNE"), &[op.float(0)?, op.float(1)?])?,
        "math.fma" | "vector.fma" => {
            op.compute(Operator::Float("fp.fma", "RNE"), &[op.float(0)?, op.float(1)?, op.float(2)?])?
        }
        "math.sqrt" => op.compute(Operator::Float("fp.sqrt", "RNE"), &[op.float(0)?])?,
        "math.ceil" => f.as_bits(op.whole("RTP")?),
        "math.floor" => f.as_bits(op.whole("RTN")?),
        "math.round" => f.as_bits(op.whole("RNA")?),
        "math.roundeven" => f.as_bits(op.whole("RNE")?),
        "math.trunc" => f.as_bits(op.whole("RTZ")?),
        "arith.negf" => f.apply(Xor, a, sign),
        "math.absf" => f.apply(And, a, magnitude),
        "math.copysign" => f.apply(Or, f.apply(And, a, magnitude), f.apply(And, b, sign)),
        "arith.maximumf" => op.extremum(true, true)?,
        "arith.minimumf" => op.extremum(false, true)?,
        "arith.maxnumf" => op.extremum(true, false)?,
        "arith.minnumf" => op.extremum(false, false)?,
        "arith.cmpf" => bit(op.float_comparison()?),
        "math.isnan" => bit(test("fp.isNaN")?),
        "math.isinf" => bit(test("fp.isInfinite")?),
        "math.isnormal" => bit(test("fp.isNormal")?),
        "math.isfinite" => bit(f.not(f.or(test("fp.isNaN")?, test("fp.isInfinite")?))),
        "arith.extf" | "arith.truncf" => {
            op.compute(Operator::Convert("to_fp", ROUNDING_MODES.get(usize::from(k.mode))?), &[op.float(0)?])?
        }
        "arith.sitofp" => op.compute(Operator::Convert("to_fp", "RNE"), &[a])?,
        "arith.uitofp" => {
            let bits = op.compute(Operator::Convert("to_fp_unsigned", "RNE"), &[a])?;
            return Some(Outcome { poison: op.if_flagged(Flag::NNEG, || f.is_negative(a)), ..bits.into() });
        }
        "arith.fptosi" => return op.as_integer(true),
        "arith.fptoui" => return op.as_integer(false),
        // These are never poison by themselves, so a pass may drop their flags and still be proved right.
        name if (name.starts_with("math.") && k.class.is_transcendental()) || name == "arith.remf" => {
            let operands = [0, 1, 2].map(|i| op.float(i).unwrap_or(op.operands[i]));
            op.compute(Operator::Unknown(hash((name, k.position))), &operands)?
        }
        _ => return None,
    };
    Some(bits.into())
}

/// Adds the poison that `nnan` and `ninf` call for.
pub(super) fn with_fast_math(op: Operation<'_>, outcome: Outcome) -> Outcome {
    let (f, all_bits) = (op.f, op.operands.into_iter().chain([outcome.bits]));
    let any = |test| {
        let floats =
            op.k.lanes().zip(all_bits.clone()).filter_map(|(lane, bits)| Some(f.as_float(bits, lane.float?)));
        f.any(floats.map(|float| f.test(test, &[float])))
    };
    let is_nan = op.if_flagged(Flag::NNAN, || any("fp.isNaN"));
    let is_infinite = op.if_flagged(Flag::NINF, || any("fp.isInfinite"));
    Outcome { poison: f.any([outcome.poison, is_nan, is_infinite]), ..outcome }
}

impl Operation<'_> {
    fn float(&self, position: usize) -> Option<Term> {
        Some(self.f.as_float(self.operands[position], self.k.inputs[position].float?))
    }

    /// The bits of what a function gives in the result's format.
    fn compute(&self, operator: Operator, operands: &[Term]) -> Option<Term> {
        Some(self.f.as_bits(self.f.make(operator, operands, Sort::Float(self.k.output.float?))))
    }

    fn commutative(&self, name: &'static str) -> Option<Term> {
        let mut operands = [self.float(0)?, self.float(1)?];
        operands.sort_unstable();
        self.compute(Operator::Float(name, "RNE"), &operands)
    }

    fn whole(&self, rounding: &'static str) -> Option<Term> {
        let a = self.float(0)?;
        Some(self.f.make(Operator::Float("fp.roundToIntegral", rounding), &[a], self.f.sort(a)))
    }

    fn extremum(&self, is_maximum: bool, nan_wins: bool) -> Option<Term> {
        let (f, a, b) = (self.f, self.float(0)?, self.float(1)?);
        let (order, sign) = if is_maximum { ("fp.gt", "fp.isPositive") } else { ("fp.lt", "fp.isNegative") };
        let is_better = f.or(f.test(order, &[a, b]), f.and(f.test("fp.eq", &[a, b]), f.test(sign, &[a])));
        // With a NaN on either side, `a` is not better.
        let wins_anyway = f.test("fp.isNaN", &[if nan_wins { a } else { b }]);
        Some(f.as_bits(f.choose(f.or(is_better, wins_anyway), a, b)))
    }

    /// The predicates are: false, six ordered ones, ord, the same six unordered, uno, true.
    fn float_comparison(&self) -> Option<Term> {
        let (f, a, b) = (self.f, self.float(0)?, self.float(1)?);
        let is_unordered = f.or(f.test("fp.isNaN", &[a]), f.test("fp.isNaN", &[b]));
        let (less, greater) = (f.test("fp.lt", &[a, b]), f.test("fp.lt", &[b, a]));
        let equal = f.test("fp.eq", &[a.min(b), a.max(b)]);
        let if_ordered = match self.k.mode {
            1 | 8 => equal,
            2 | 9 => greater,
            3 | 10 => f.or(greater, equal),
            4 | 11 => less,
            5 | 12 => f.or(less, equal),
            6 | 13 => f.or(less, greater),
            7 | 15 => f.not(is_unordered),
            _ => Term::FALSE,
        };
        Some(if self.k.mode >= 8 { f.or(if_ordered, is_unordered) } else { if_ordered })
    }

    fn as_integer(&self, is_signed: bool) -> Option<Outcome> {
        let (f, format, width) = (self.f, self.k.inputs[0].float?, self.k.output.width);
        let number = |value: f64| f.as_float(f.constant(format.encode(value).into(), format.width()), format);
        // The end of the range may be an infinity in this format.
        let end = libm::ldexp(1.0, (width - u32::from(is_signed)) as i32);
        let (start, whole) = (if is_signed { -end } else { 0.0 }, self.whole("RTZ")?);
        let fits = f.all([
            f.test("fp.leq", &[number(start), whole]),
            f.test("fp.lt", &[whole, number(end)]),
            f.not(f.test("fp.isInfinite", &[whole])),
        ]);
        let conversion = Operator::Convert(if is_signed { "fp.to_sbv" } else { "fp.to_ubv" }, "RTZ");
        Some(Outcome { poison: f.not(fits), ..f.make(conversion, &[whole], Sort::Bits(width)).into() })
    }
}
