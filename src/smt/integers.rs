//! Writes a condition on bit-vectors as one on whole numbers.
//!
//! As circuits, a 32-bit division by a constant and the multiplication that replaces it take a solver many
//! minutes to compare. As linear arithmetic they take milliseconds. The same goes for affine expressions.

use super::term::{Node, all_ones, signed};
use super::{Arithmetic, Formulas, Operator, Script, Sort, Term};
use rustc_hash::FxHashMap;
use std::time::Duration;

/// An expression that equals a bit-vector of `w` bits up to a multiple of 2^`w`. It is reduced only where that
/// matters, and where its range does not show that it already is.
#[derive(Clone)]
struct Number {
    text: String,
    /// The least and the greatest value, if both are known.
    range: Option<(i128, i128)>,
}

/// 2^`exponent`.
fn power(exponent: u32) -> Number {
    let text = 1u128
        .checked_shl(exponent)
        .map_or("340282366920938463463374607431768211456".into(), |n| n.to_string());
    Number { text, range: (exponent < 127).then(|| (1 << exponent, 1 << exponent)) }
}

impl Number {
    fn of(value: i128) -> Number {
        let text = if value < 0 { format!("(- {})", value.unsigned_abs()) } else { value.to_string() };
        Number { text, range: Some((value, value)) }
    }

    /// For an operator whose extremes lie at the ends of its operands' ranges.
    fn combine(&self, operator: &str, other: &Number, compute: fn(i128, i128) -> Option<i128>) -> Number {
        let range = self.range.zip(other.range).and_then(|((a, b), (c, d))| {
            let corners = [compute(a, c)?, compute(a, d)?, compute(b, c)?, compute(b, d)?];
            corners.into_iter().min().zip(corners.into_iter().max())
        });
        Number { text: format!("({operator} {} {})", self.text, other.text), range }
    }

    fn plus(&self, other: &Number) -> Number {
        self.combine("+", other, i128::checked_add)
    }

    fn minus(&self, other: &Number) -> Number {
        self.combine("-", other, i128::checked_sub)
    }

    fn times(&self, other: &Number) -> Number {
        self.combine("*", other, i128::checked_mul)
    }

    /// Rounds down. The divisor is not negative.
    fn over(&self, divisor: &Number) -> Number {
        self.combine("div", divisor, i128::checked_div_euclid)
    }

    fn modulo(&self, divisor: &Number) -> Number {
        let range = divisor.range.map(|(_, greatest)| (0, greatest.max(1) - 1));
        Number { text: format!("(mod {} {})", self.text, divisor.text), range }
    }

    fn is_within(&self, least: i128, greatest: i128) -> bool {
        self.range.is_some_and(|(low, high)| least <= low && high <= greatest)
    }

    fn unsigned(&self, width: u32) -> Number {
        if self.is_within(0, all_ones(width.min(127)) as i128) {
            self.clone()
        } else {
            self.modulo(&power(width))
        }
    }

    fn signed(&self, width: u32) -> Number {
        let (half, greatest) = (power(width - 1), (all_ones(width) >> 1) as i128);
        match self.is_within(-greatest - 1, greatest) {
            true => self.clone(),
            false => self.plus(&half).modulo(&power(width)).minus(&half),
        }
    }

    /// `div` or `mod`, but rounding toward zero. The result is at most `bound` in magnitude.
    fn toward_zero(&self, operator: &str, divisor: &Number, bound: Option<i128>) -> Number {
        let (a, b) = (&self.text, &divisor.text);
        let text = format!("(ite (< {a} 0) (- ({operator} (- {a}) {b})) ({operator} {a} {b}))");
        Number { text, range: bound.map(|bound| (-bound, bound)) }
    }

    fn greatest_magnitude(&self) -> Option<i128> {
        self.range.and_then(|(low, high)| Some(low.checked_abs()?.max(high.checked_abs()?)))
    }

    /// The bitwise and with a constant: a field for each run of ones.
    fn masked(&self, mask: u128) -> Number {
        let (mut sum, mut rest) = (Number::of(0), mask);
        while rest != 0 {
            let low = rest.trailing_zeros();
            let length = (rest >> low).trailing_ones();
            sum = sum.plus(&self.over(&power(low)).unsigned(length).times(&power(low)));
            rest ^= all_ones(length) << low;
        }
        sum
    }
}

/// `None` if the condition has nothing to gain from whole numbers, or cannot be written with them.
pub(super) fn script(formulas: &Formulas, parts: &[Term]) -> Option<Script> {
    use Arithmetic::{AShr, Mul, SDiv, SRem, UDiv, URem};
    let operators = || parts.iter().map(|&part| formulas.node(part).operator);
    operators().find(|operator| matches!(operator, Operator::Arithmetic(Mul | UDiv | URem | SDiv | SRem)))?;
    let is_signed = |operator| {
        matches!(
            operator,
            Operator::SignedLess | Operator::SignExtend | Operator::Arithmetic(SDiv | SRem | AShr)
        )
    };
    let mut writer = Writer {
        formulas,
        has_signed_variables: operators().any(is_signed),
        is_linear: true,
        text: String::new(),
        numbers: FxHashMap::default(),
        variables: 0,
    };
    for (position, &part) in parts.iter().enumerate() {
        writer.write(part, format!("t{position}"))?;
    }
    Some(Script {
        logic: if writer.is_linear { "QF_LIA" } else { "QF_NIA" },
        text: format!("{}(assert {})\n", writer.text, writer.numbers[parts.last()?].text),
        variables: writer.variables,
        is_exact: true,
        least_time: Duration::ZERO,
    })
}

struct Writer<'a> {
    formulas: &'a Formulas,
    /// Whether variables range around zero. Either is right, and the one that suits the operators needs less reducing.
    has_signed_variables: bool,
    is_linear: bool,
    text: String,
    /// What stands for each term that has been written. A condition has no range.
    numbers: FxHashMap<Term, Number>,
    variables: usize,
}

impl Writer<'_> {
    fn write(&mut self, term: Term, name: String) -> Option<()> {
        let node = self.formulas.node(term);
        let number = match (node.operator, node.sort) {
            (Operator::Constant(truth), Sort::Bool) => Number { text: (truth == 1).to_string(), range: None },
            (Operator::Constant(bits), Sort::Bits(width)) => Number::of(signed(bits, width)),
            (Operator::Variable(_), Sort::Bits(width)) => self.declare(width),
            (_, Sort::Bool) => {
                self.text += &format!("(define-fun {name} () Bool {})\n", self.condition(&node)?);
                Number { text: name, range: None }
            }
            (_, Sort::Bits(width)) => {
                let Number { text, range } = self.number(&node, width)?;
                self.text += &format!("(define-fun {name} () Int {text})\n");
                Number { text: name, range }
            }
            (_, Sort::Float(_)) => return None,
        };
        self.numbers.insert(term, number);
        Some(())
    }

    fn declare(&mut self, width: u32) -> Number {
        let least = if self.has_signed_variables { -(1 << (width - 1)) } else { 0 };
        let (name, greatest) = (format!("v{}", self.variables), least + all_ones(width) as i128);
        self.variables += 1;
        let [low, high] = [least, greatest].map(|end| Number::of(end).text);
        self.text += &format!("(declare-const {name} Int)\n(assert (<= {low} {name} {high}))\n");
        Number { text: name, range: Some((least, greatest)) }
    }

    fn unsigned(&self, term: Term) -> Number {
        match self.formulas.value(term) {
            Some(bits) => {
                Number { text: bits.to_string(), range: i128::try_from(bits).ok().map(|it| (it, it)) }
            }
            None => self.numbers[&term].unsigned(self.formulas.width(term)),
        }
    }

    fn signed(&self, term: Term) -> Number {
        self.numbers[&term].signed(self.formulas.width(term))
    }

    fn condition(&self, node: &Node) -> Option<String> {
        let call = |name: &str, read: fn(&Self, Term) -> Number| {
            let operands = Vec::from_iter(node.operands.iter().map(|&operand| read(self, operand).text));
            format!("({name} {})", operands.join(" "))
        };
        let as_it_is = |writer: &Self, term| writer.numbers[&term].clone();
        Some(match node.operator {
            Operator::Not => call("not", as_it_is),
            Operator::And => call("and", as_it_is),
            Operator::Or => call("or", as_it_is),
            Operator::IfThenElse => call("ite", as_it_is),
            Operator::Equal if self.has_signed_variables => call("=", Self::signed),
            Operator::Equal => call("=", Self::unsigned),
            Operator::SignedLess => call("<", Self::signed),
            Operator::UnsignedLess => {
                let (a, b) = (node.operands[0], node.operands[1]);
                let is_below = self
                    .formulas
                    .value(b)
                    .and_then(|bound| self.product_is_at_most(a, bound.checked_sub(1)?));
                let is_above =
                    || Some(format!("(not {})", self.product_is_at_most(b, self.formulas.value(a)?)?));
                is_below.or_else(is_above).unwrap_or_else(|| call("<", Self::unsigned))
            }
            _ => return None,
        })
    }

    /// A product with an odd constant can be undone: `p = x * c` just if `x = p * d`, where `d` is the inverse of
    /// `c`. If `bound * d` does not wrap, `p <= bound` says that `x` is a multiple of `d` up to that. Compilers test
    /// divisibility in this way, and solvers do not see it by themselves.
    fn product_is_at_most(&self, product: Term, bound: u128) -> Option<String> {
        let [x, factor] = self.formulas.operands_of(Operator::Arithmetic(Arithmetic::Mul), product)?;
        let (factor, ones) = (self.formulas.value(factor)?, all_ones(self.formulas.width(x)));
        // Each step of Newton's method doubles the bits that are right.
        let improve =
            |inverse: u128, _| inverse.wrapping_mul(2u128.wrapping_sub(inverse.wrapping_mul(factor)));
        let inverse = (0..7).fold(1, improve) & ones;
        let greatest = inverse.checked_mul(bound).filter(|&greatest| factor % 2 == 1 && greatest <= ones)?;
        let x = self.unsigned(x).text;
        Some(format!("(and (= (mod {x} {inverse}) 0) (<= {x} {greatest}))"))
    }

    fn number(&mut self, node: &Node, width: u32) -> Option<Number> {
        Some(match (node.operator, &node.operands[..]) {
            (Operator::ZeroExtend, &[a]) => self.unsigned(a),
            (Operator::SignExtend, &[a]) => self.signed(a),
            (Operator::Extract(0), [a]) => self.numbers[a].clone(),
            (Operator::Extract(low), [a]) => self.numbers[a].over(&power(low)),
            (Operator::IfThenElse, [condition, a, b]) => {
                let [condition, a, b] = [condition, a, b].map(|operand| &self.numbers[operand]);
                let range = a.range.zip(b.range).map(|(a, b)| (a.0.min(b.0), a.1.max(b.1)));
                Number { text: format!("(ite {} {} {})", condition.text, a.text, b.text), range }
            }
            (Operator::Arithmetic(operator), &[a, b]) => self.arithmetic(operator, a, b, width)?,
            _ => return None,
        })
    }

    /// What a division by zero gives is left open. No caller uses it.
    fn arithmetic(&mut self, operator: Arithmetic, a: Term, b: Term, width: u32) -> Option<Number> {
        use Arithmetic::{AShr, Add, And, LShr, Mul, Or, SDiv, SRem, Shl, Sub, UDiv, URem, Xor};
        let (x, y, constant) = (&self.numbers[&a], &self.numbers[&b], self.formulas.value(b));
        self.is_linear &=
            constant.is_some_and(|bits| bits != 0) || !matches!(operator, Mul | UDiv | URem | SDiv | SRem);
        let shift = || constant.filter(|&amount| amount < width.into()).map(|amount| power(amount as u32));
        let common = || match constant {
            _ if self.formulas.possible_ones(a) & self.formulas.possible_ones(b) == 0 => Some(Number::of(0)),
            Some(mask) if mask == all_ones(width) => Some(x.clone()),
            Some(mask) => Some(x.masked(mask)),
            None if width == 1 => Some(self.unsigned(a).plus(&self.unsigned(b)).over(&power(1))),
            None => None,
        };
        Some(match operator {
            Add => x.plus(y),
            Sub => x.minus(y),
            Mul => x.times(y),
            UDiv => self.unsigned(a).over(&self.unsigned(b)),
            URem => self.unsigned(a).modulo(&self.unsigned(b)),
            SDiv => {
                let (x, least_divisor) =
                    (self.signed(a), constant.and(y.greatest_magnitude()).unwrap_or(1).max(1));
                x.toward_zero("div", &self.signed(b), x.greatest_magnitude().map(|it| it / least_divisor))
            }
            SRem => {
                let y = self.signed(b);
                self.signed(a).toward_zero("mod", &y, y.greatest_magnitude().map(|it| it.max(1) - 1))
            }
            And => common()?,
            Or => x.plus(y).minus(&common()?),
            Xor => x.plus(y).minus(&common()?.times(&power(1))),
            Shl => x.times(&shift()?),
            LShr => self.unsigned(a).over(&shift()?),
            AShr => self.signed(a).over(&shift()?),
        })
    }
}
