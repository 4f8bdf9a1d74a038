//! TOSA's float arithmetic: that of `arith` and `math`, with the further free choices that TOSA allows.

use crate::interp::compile::{Compiled, form};
use crate::interp::machine::{Flow, Machine};
use crate::interp::scalar::Kernel;
use crate::interp::terms::Terms;
use crate::interp::value::Scalar;
use crate::ir::{Attr, FloatType, Op, Type, Value};

/// A float element type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Float(pub FloatType);

/// Predicates of `arith.cmpf`, by their numbers.
#[derive(Clone, Copy)]
pub(super) enum Predicate {
    Equal = 1,
    Greater = 2,
    GreaterOrEqual = 3,
    NotEqual = 13,
}

impl Float {
    /// The element type of `ty`, which is the type of an operand or a result of `op`.
    pub fn of(op: &Op, ty: &Type) -> Compiled<Float> {
        if let Type::Float(format) = ty.element() { Ok(Float(*format)) } else { Err(form(op)) }
    }

    pub fn ty(self) -> Type {
        Type::Float(self.0)
    }

    pub fn read(self, element: Scalar) -> f64 {
        self.0.decode(element.bits)
    }

    pub fn nearest(self, value: f64) -> Scalar {
        Scalar::new(self.0.encode(value))
    }

    /// The gap between 1 and the next number.
    pub fn epsilon(self) -> f64 {
        libm::ldexp(1.0, -(self.0.fraction_bits() as i32))
    }

    pub fn smallest_normal(self) -> f64 {
        libm::ldexp(1.0, 1 - self.0.bias())
    }

    /// The `arith` or `math` op called `name`, on this type.
    pub fn kernel(self, name: &str) -> Compiled<Kernel> {
        Kernel::named(name, &self.ty(), &self.ty())
    }

    /// The conversion to a narrower, an equal or a wider type.
    pub fn conversion(self, to: Float) -> Compiled<Kernel> {
        Kernel::named("arith.truncf", &self.ty(), &to.ty())
    }

    pub fn comparison(self, predicate: Predicate) -> Compiled<Kernel> {
        let op = Op::new("arith.cmpf", [Value::new(self.ty())], [Type::I1]);
        Kernel::of(&op.with("predicate", Attr::Int(predicate as i64, Type::I64)), 0)
    }

    /// An operand or a result that may be flushed to zero if it is subnormal. Formats of 8 bits keep theirs.
    pub fn flushable(self, m: &Machine<'_>, element: Scalar) -> Scalar {
        if !m.rules.free_choices || !(16..=32).contains(&self.0.width()) {
            return element;
        }
        let magnitude = self.read(element).abs();
        let may_be_subnormal = magnitude - element.slack() < self.smallest_normal();
        if may_be_subnormal { element.widened(magnitude, self.0) } else { element }
    }

    /// A result that the specification checks as a number, so that a zero may have either sign.
    pub fn numeric(self, m: &Machine<'_>, result: Scalar) -> Scalar {
        let has_free_sign = m.rules.free_choices && self.read(result) == 0.0;
        self.flushable(m, result).marked(if has_free_sign { Scalar::FREE_SIGN } else { 0 })
    }

    /// A result that may be off by `error`.
    pub fn within(self, m: &Machine<'_>, result: Scalar, error: f64) -> Scalar {
        if m.rules.free_choices { result.widened(error, self.0) } else { result }
    }

    /// `own`, widened to stand for all that `other` does too.
    pub fn either(self, own: Scalar, other: Scalar) -> Scalar {
        let gap = if own.bits == other.bits { 0.0 } else { (self.read(own) - self.read(other)).abs() };
        if other.is_poison() || !gap.is_finite() {
            return Scalar::POISON;
        }
        own.widened((gap + other.slack() - own.slack()).max(0.0), self.0)
    }
}

/// What `combiner` makes of `start` and all `terms`, in any order.
pub(super) fn in_any_order(
    m: &mut Machine<'_>,
    combiner: &Kernel,
    start: Scalar,
    terms: &[Scalar],
) -> Flow<Scalar> {
    let (mut total, mut summary) = (start, Terms::default());
    for &term in terms {
        if m.rules.free_choices {
            summary.note(combiner, total, term);
        }
        total = combiner.combine(m, total, term)?;
    }
    Ok(summary.widen(combiner, total))
}
