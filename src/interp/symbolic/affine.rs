//! Affine expressions and bases as formulas. `dialect/affine.rs` and `dialect/basis.rs` have them on plain numbers.

use super::Element;
use crate::interp::machine::{Flow, Machine, Slot, Stop};
use crate::interp::value::Scalar;
use crate::ir::{AffineExpr, AffineMap, AffineOp, IntegerSet};
use crate::smt::Arithmetic::{self, AShr, Add, And, Mul, SDiv, SRem, Sub};
use crate::smt::{Formulas, Term};

/// The work of one op on indices.
struct Calculation<'a> {
    f: &'a Formulas,
    is_before: bool,
    /// The condition on which it ends in [`Stop::Violation`].
    violation: Term,
}

impl Calculation<'_> {
    fn forbid(&mut self, condition: Term) {
        self.violation = self.f.or(self.violation, condition);
    }

    fn read(&mut self, index: Element) -> Term {
        self.forbid(index.poison);
        index.bits
    }

    fn is_positive(&self, a: Term) -> Term {
        self.f.signed_less(self.f.like(a, 0), a)
    }

    fn is_in_range(&self, index: Term, bound: Term) -> Term {
        self.f.and(self.f.not(self.f.is_negative(index)), self.f.signed_less(index, bound))
    }

    /// A sum or a product, which must not overflow before a pass.
    fn checked(&mut self, operator: Arithmetic, a: Term, b: Term) -> Term {
        let (f, width) = (self.f, if operator == Mul { 128 } else { 65 });
        if self.is_before {
            self.forbid(
                f.exceeds_signed(f.apply(operator, f.resize_signed(a, width), f.resize_signed(b, width)), 64),
            );
        }
        f.apply(operator, a, b)
    }

    /// The quotient, rounded down, and the remainder.
    fn divide(&mut self, a: Term, b: Term) -> (Term, Term) {
        let f = self.f;
        self.forbid(f.not(self.is_positive(b)));
        if let Some(power) = f.value(b).filter(|divisor| divisor.is_power_of_two()) {
            return (
                f.apply(AShr, a, f.like(a, power.ilog2().into())),
                f.apply(And, a, f.like(a, power as i128 - 1)),
            );
        }
        let (quotient, remainder) = (f.apply(SDiv, a, b), f.apply(SRem, a, b));
        let is_negative = f.is_negative(remainder);
        (
            f.apply(Sub, quotient, f.indicator(is_negative, 64)),
            f.choose(is_negative, f.apply(Add, remainder, b), remainder),
        )
    }

    fn evaluate(&mut self, expr: &AffineExpr, dims: usize, operands: &[Element]) -> Option<Term> {
        let (f, op, a, b) = match expr {
            AffineExpr::Const(value) => return Some(self.f.constant((*value).into(), 64)),
            AffineExpr::Dim(position) => return Some(self.read(*operands.get(*position)?)),
            AffineExpr::Symbol(position) => return Some(self.read(*operands.get(dims + position)?)),
            AffineExpr::Binary(op, sides) => (
                self.f,
                op,
                self.evaluate(&sides.0, dims, operands)?,
                self.evaluate(&sides.1, dims, operands)?,
            ),
        };
        Some(match op {
            AffineOp::Add => self.checked(Add, a, b),
            AffineOp::Mul => self.checked(Mul, a, b),
            AffineOp::FloorDiv => self.divide(a, b).0,
            AffineOp::Mod => self.divide(a, b).1,
            AffineOp::CeilDiv => {
                let (quotient, remainder) = self.divide(a, b);
                f.apply(Add, quotient, f.indicator(f.not(f.is(remainder, 0)), 64))
            }
        })
    }

    fn apply(&mut self, map: &AffineMap, operands: &[Element]) -> Option<Vec<Term>> {
        map.results.iter().map(|expr| self.evaluate(expr, map.dims, operands)).collect()
    }

    fn linearize(&mut self, indices: &[Term], inner: &[Term], outer: Option<Term>, disjoint: bool) -> Term {
        let f = self.f;
        if disjoint {
            let inside =
                f.all(indices[1..].iter().zip(inner).map(|(&index, &bound)| self.is_in_range(index, bound)));
            self.forbid(f.any(outer.map(|bound| f.is_negative(bound)).into_iter().chain([f.not(inside)])));
        }
        self.forbid(f.any(outer.map(|bound| f.not(f.signed_less(indices[0], bound)))));
        let [zero, one, largest] = [0, 1, i64::MAX].map(|number| f.constant(number.into(), 64));
        inner.iter().chain(&outer).fold(one, |product, &bound| {
            let negated = f.choose(f.is(bound, i64::MIN.into()), largest, f.apply(Sub, zero, bound));
            self.checked(
                Mul,
                product,
                f.choose(f.is_negative(bound), negated, f.choose(f.is(bound, 0), one, bound)),
            )
        });
        let (mut stride, mut sum, mut positive, mut negative) = (one, zero, zero, zero);
        for (position, &index) in indices.iter().enumerate().rev() {
            let term = self.checked(Mul, index, stride);
            positive = self.checked(Add, positive, f.choose(f.is_negative(term), zero, term));
            negative = self.checked(Add, negative, f.choose(f.is_negative(term), term, zero));
            sum = f.apply(Add, sum, term);
            stride = f.apply(Mul, stride, position.checked_sub(1).map_or(one, |previous| inner[previous]));
        }
        sum
    }

    fn delinearize(&mut self, mut rest: Term, inner: &[Term], outer: Option<Term>) -> Vec<Term> {
        let f = self.f;
        let total = inner
            .iter()
            .chain(&outer)
            .fold(f.constant(1, 64), |product, &bound| self.checked(Mul, product, bound));
        self.forbid(
            f.any(outer.map(|bound| f.not(f.and(self.is_positive(bound), self.is_in_range(rest, total))))),
        );
        let mut digits = Vec::new();
        for &bound in inner.iter().rev() {
            let (quotient, digit) = self.divide(rest, bound);
            digits.push(digit);
            rest = quotient;
        }
        digits.into_iter().chain([rest]).rev().collect()
    }
}

/// The inner elements of a basis, and its outer bound where that binds.
type Basis = (Vec<Scalar>, Option<Scalar>);

impl<'p> Machine<'p> {
    fn calculation(&mut self) -> Flow<Calculation<'p>> {
        Ok(Calculation { f: self.symbols()?.formulas, is_before: self.is_before(), violation: Term::FALSE })
    }

    fn index_elements(&mut self, slots: &[Slot]) -> Flow<Vec<Element>> {
        slots.iter().map(|&slot| self.as_element(self.scalar(slot)?, 64)).collect()
    }

    fn read_basis(
        &mut self,
        calculation: &mut Calculation<'_>,
        (inner, outer): Basis,
    ) -> Flow<(Vec<Term>, Option<Term>)> {
        let mut read = |bound| self.as_element(bound, 64).map(|bound| calculation.read(bound));
        Ok((inner.into_iter().map(&mut read).collect::<Flow<_>>()?, outer.map(read).transpose()?))
    }

    /// A violation is UB before a pass, and makes the results poison after it.
    fn finish(&mut self, calculation: Calculation<'_>, results: &[Slot], indices: Vec<Term>) -> Flow {
        let (symbols, mut poison) = (self.symbols()?, calculation.violation);
        if self.is_before() {
            self.explorer()?.undefined_if(std::mem::replace(&mut poison, Term::FALSE));
        }
        self.set_all(results, indices.into_iter().map(|bits| symbols.scalar(Element { bits, poison }).into()))
    }

    /// Puts the least or the greatest result of a map into `result`.
    pub(in crate::interp) fn apply_map_to_symbols(
        &mut self,
        map: &AffineMap,
        operands: &[Slot],
        is_greatest: bool,
        result: Slot,
    ) -> Flow {
        let mut calculation = self.calculation()?;
        let (f, all) = (calculation.f, calculation.apply(map, &self.index_elements(operands)?));
        let better = |a, b| {
            if is_greatest {
                f.choose(f.signed_less(a, b), b, a)
            } else {
                f.choose(f.signed_less(a, b), a, b)
            }
        };
        let best = all.and_then(|all| all.into_iter().reduce(better)).ok_or(Stop::Malformed)?;
        self.finish(calculation, &[result], vec![best])
    }

    /// Whether the operands are in the set on the current path.
    pub(in crate::interp) fn test_set_on_symbols(
        &mut self,
        set: &IntegerSet,
        operands: &[Slot],
    ) -> Flow<bool> {
        let mut calculation = self.calculation()?;
        let values = calculation.apply(&set.map, &self.index_elements(operands)?).ok_or(Stop::Malformed)?;
        let (f, explorer) = (calculation.f, self.explorer()?);
        let holds =
            |(value, &is_equality)| if is_equality { f.is(value, 0) } else { f.not(f.is_negative(value)) };
        explorer.undefined_if(calculation.violation);
        explorer.branch(f.all(values.into_iter().zip(&set.equalities).map(holds)))
    }

    pub(in crate::interp) fn linearize_symbols(
        &mut self,
        indices: &[Slot],
        basis: Basis,
        disjoint: bool,
        result: Slot,
    ) -> Flow {
        let mut calculation = self.calculation()?;
        let indices =
            Vec::from_iter(self.index_elements(indices)?.into_iter().map(|index| calculation.read(index)));
        let (inner, outer) = self.read_basis(&mut calculation, basis)?;
        let linear = calculation.linearize(&indices, &inner, outer, disjoint);
        self.finish(calculation, &[result], vec![linear])
    }

    pub(in crate::interp) fn delinearize_symbols(
        &mut self,
        linear: Slot,
        basis: Basis,
        results: &[Slot],
    ) -> Flow {
        let mut calculation = self.calculation()?;
        let linear = calculation.read(self.as_element(self.scalar(linear)?, 64)?);
        let (inner, outer) = self.read_basis(&mut calculation, basis)?;
        let digits = calculation.delinearize(linear, &inner, outer);
        self.finish(calculation, results, digits)
    }
}
