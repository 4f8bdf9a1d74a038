//! Builds terms, and simplifies them just enough that the usual ways to write one computation give one term.

use super::term::{Arithmetic, Formulas, Operator, Sort, Term, all_ones, signed};
use crate::ir::FloatType;

/// How deep into nested choices a change of sort is carried.
const CHOICE_DEPTH: u32 = 64;

fn truth(holds: bool) -> Term {
    if holds { Term::TRUE } else { Term::FALSE }
}

/// Conditions.
impl Formulas {
    pub fn not(&self, a: Term) -> Term {
        match (self.value(a), self.operands_of(Operator::Not, a)) {
            (Some(value), _) => truth(value == 0),
            (_, Some([inner])) => inner,
            _ => self.make(Operator::Not, &[a], Sort::Bool),
        }
    }

    pub fn and(&self, a: Term, b: Term) -> Term {
        self.connect(Operator::And, Term::FALSE, a, b)
    }

    pub fn or(&self, a: Term, b: Term) -> Term {
        self.connect(Operator::Or, Term::TRUE, a, b)
    }

    pub fn all(&self, terms: impl IntoIterator<Item = Term>) -> Term {
        terms.into_iter().fold(Term::TRUE, |all, term| self.and(all, term))
    }

    pub fn any(&self, terms: impl IntoIterator<Item = Term>) -> Term {
        terms.into_iter().fold(Term::FALSE, |any, term| self.or(any, term))
    }

    /// `decisive` is the truth value that settles the result alone.
    fn connect(&self, operator: Operator, decisive: Term, a: Term, b: Term) -> Term {
        let (a, b) = (a.min(b), a.max(b));
        if a == decisive || b == decisive || self.operands_of(Operator::Not, b) == Some([a]) {
            decisive
        } else if a == b || self.value(a).is_some() {
            b
        } else {
            self.make(operator, &[a, b], Sort::Bool)
        }
    }

    /// `a` if the condition holds, and otherwise `b`.
    pub fn choose(&self, condition: Term, a: Term, b: Term) -> Term {
        if let Some([opposite]) = self.operands_of(Operator::Not, condition) {
            return self.choose(opposite, b, a);
        }
        match condition {
            Term::FALSE => b,
            _ if condition == Term::TRUE || a == b => a,
            _ => self.make(Operator::IfThenElse, &[condition, a, b], self.sort(a)),
        }
    }

    pub fn equal(&self, a: Term, b: Term) -> Term {
        let (a, b) = self.in_order(a, b);
        let is_constant = |term| self.value(term).is_some();
        match self.operands_of(Operator::IfThenElse, a) {
            _ if a == b || is_constant(a) => truth(a == b),
            Some([condition, then, otherwise]) if [b, then, otherwise].into_iter().all(is_constant) => self
                .or(
                    self.and(condition, truth(then == b)),
                    self.and(self.not(condition), truth(otherwise == b)),
                ),
            _ => self.make(Operator::Equal, &[a, b], Sort::Bool),
        }
    }

    pub fn unsigned_less(&self, a: Term, b: Term) -> Term {
        match (self.value(a), self.value(b)) {
            (Some(a), Some(b)) => truth(a < b),
            _ => self.make(Operator::UnsignedLess, &[a, b], Sort::Bool),
        }
    }

    pub fn signed_less(&self, a: Term, b: Term) -> Term {
        match (self.value(a), self.value(b), self.width(a)) {
            (Some(a), Some(b), width) => truth(signed(a, width) < signed(b, width)),
            _ => self.make(Operator::SignedLess, &[a, b], Sort::Bool),
        }
    }

    /// The operands of a commutative operator, with a constant last.
    fn in_order(&self, a: Term, b: Term) -> (Term, Term) {
        if (self.value(a).is_some(), a) < (self.value(b).is_some(), b) { (a, b) } else { (b, a) }
    }
}

/// Bit-vectors.
impl Formulas {
    pub fn variable(&self, number: u32, width: u32) -> Term {
        self.make(Operator::Variable(number), &[], Sort::Bits(width))
    }

    /// The low `width` bits of the number.
    pub fn constant(&self, number: i128, width: u32) -> Term {
        self.make(Operator::Constant(number as u128 & all_ones(width)), &[], Sort::Bits(width))
    }

    /// A constant of the same width as `other`.
    pub fn like(&self, other: Term, number: i128) -> Term {
        self.constant(number, self.width(other))
    }

    pub fn is(&self, a: Term, number: i128) -> Term {
        self.equal(a, self.like(a, number))
    }

    pub fn is_negative(&self, a: Term) -> Term {
        self.signed_less(a, self.like(a, 0))
    }

    /// One if the condition holds, and otherwise zero.
    pub fn indicator(&self, condition: Term, width: u32) -> Term {
        self.choose(condition, self.constant(1, width), self.constant(0, width))
    }

    pub fn apply(&self, operator: Arithmetic, a: Term, b: Term) -> Term {
        use Arithmetic::{AShr, Add, And, LShr, Mul, Or, SDiv, Shl, Sub, UDiv, Xor};
        let (a, b) =
            if matches!(operator, Add | Mul | And | Or | Xor) { self.in_order(a, b) } else { (a, b) };
        let constant = |bits: u128| self.like(a, bits as i128);
        match (operator, self.value(a), self.value(b)) {
            (Add, Some(a), Some(b)) => constant(a.wrapping_add(b)),
            (Sub, Some(a), Some(b)) => constant(a.wrapping_sub(b)),
            (Mul, Some(a), Some(b)) => constant(a.wrapping_mul(b)),
            (And, Some(a), Some(b)) => constant(a & b),
            (Add | Sub | Or | Xor | Shl | LShr | AShr, _, Some(0)) | (Mul | UDiv | SDiv, _, Some(1)) => a,
            (Mul | And, _, Some(0)) => b,
            (And | Or, ..) if a == b => a,
            (Sub | Xor, ..) if a == b => constant(0),
            _ => self.make(Operator::Arithmetic(operator), &[a, b], self.sort(a)),
        }
    }

    /// `width` bits, from bit `low` up.
    pub fn extract(&self, a: Term, low: u32, width: u32) -> Term {
        let extended = [Operator::ZeroExtend, Operator::SignExtend].map(|how| self.operands_of(how, a));
        match (self.value(a), extended) {
            (Some(bits), _) => self.constant((bits >> low) as i128, width),
            _ if width == self.width(a) => a,
            (_, [Some([inner]), _] | [_, Some([inner])]) if low + width <= self.width(inner) => {
                self.extract(inner, low, width)
            }
            _ => self.make(Operator::Extract(low), &[a], Sort::Bits(width)),
        }
    }

    /// Truncates, or extends with zeros.
    pub fn resize(&self, a: Term, width: u32) -> Term {
        if width <= self.width(a) {
            return self
                .in_each_choice(a, Sort::Bits(width), CHOICE_DEPTH, &|arm| self.extract(arm, 0, width));
        }
        match self.value(a) {
            Some(bits) => self.constant(bits as i128, width),
            None => self.make(Operator::ZeroExtend, &[a], Sort::Bits(width)),
        }
    }

    /// Truncates, or extends with the sign.
    pub fn resize_signed(&self, a: Term, width: u32) -> Term {
        match self.value(a) {
            _ if width <= self.width(a) => self.resize(a, width),
            Some(bits) => self.constant(signed(bits, self.width(a)), width),
            None => self.make(Operator::SignExtend, &[a], Sort::Bits(width)),
        }
    }

    /// Whether a signed number is outside the range of a narrower type.
    pub fn exceeds_signed(&self, a: Term, width: u32) -> Term {
        let limit = 1 << (width - 1);
        self.or(self.signed_less(a, self.like(a, -limit)), self.signed_less(self.like(a, limit - 1), a))
    }

    /// Whether an unsigned number is outside the range of a narrower type.
    pub fn exceeds_unsigned(&self, a: Term, width: u32) -> Term {
        self.unsigned_less(self.like(a, all_ones(width) as i128), a)
    }

    /// Converts a term to `sort`, or else each arm of it if it is a choice.
    fn in_each_choice(&self, a: Term, sort: Sort, depth: u32, convert: &dyn Fn(Term) -> Term) -> Term {
        if self.sort(a) == sort {
            return a;
        }
        let Some([condition, then, otherwise]) =
            self.operands_of(Operator::IfThenElse, a).filter(|_| depth > 0)
        else {
            return convert(a);
        };
        if let Some(&known) = self.converted.borrow().get(&(a, sort)) {
            return known;
        }
        let [then, otherwise] =
            [then, otherwise].map(|arm| self.in_each_choice(arm, sort, depth - 1, convert));
        let converted = self.choose(condition, then, otherwise);
        self.converted.borrow_mut().insert((a, sort), converted);
        converted
    }
}

/// Floats. SMT-LIB has no direct way from a float to its bits, so a chain of float ops should not go through them.
impl Formulas {
    pub fn as_float(&self, bits: Term, format: FloatType) -> Term {
        let convert = |arm| self.unchosen_float(arm, format);
        self.in_each_choice(bits, Sort::Float(format), CHOICE_DEPTH, &convert)
    }

    fn unchosen_float(&self, bits: Term, format: FloatType) -> Term {
        let (sort, sign) = (Sort::Float(format), u128::from(format.sign_bit()));
        let node = self.node(bits);
        let on_sign =
            |name| self.make(Operator::Float(name, ""), &[self.as_float(node.operands[0], format)], sort);
        match (node.operator, node.operands.get(1).and_then(|&mask| self.value(mask))) {
            (Operator::AsBits, _) if self.sort(node.operands[0]) == sort => node.operands[0],
            (Operator::Arithmetic(Arithmetic::Xor), Some(mask)) if mask == sign => on_sign("fp.neg"),
            (Operator::Arithmetic(Arithmetic::And), Some(mask)) if mask == sign - 1 => on_sign("fp.abs"),
            _ => self.make(Operator::AsFloat, &[bits], sort),
        }
    }

    pub fn as_bits(&self, float: Term) -> Term {
        self.make(Operator::AsBits, &[float], Sort::Bits(self.width(float)))
    }

    /// A predicate on floats, such as `fp.isNaN` or `fp.lt`.
    pub fn test(&self, name: &'static str, operands: &[Term]) -> Term {
        self.make(Operator::Float(name, ""), operands, Sort::Bool)
    }
}
