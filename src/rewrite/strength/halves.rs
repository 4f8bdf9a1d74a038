//! Splits a 64-bit op whose constant is too large for an instruction into 32-bit ops.

use super::{EQ, Emitter, NE, SLT, ULT};
use crate::ir::{Type, Value};
use crate::rewrite::Fault;

/// How far the unsigned predicates of `arith.cmpi` are from the signed ones: lt, le, gt, ge.
const TO_UNSIGNED: i64 = ULT - SLT;

/// The high half of a number and of a constant, then the low half of each.
type Halves = [(Value, u64); 2];

impl Emitter<'_> {
    /// `None` if the op is not split.
    pub(super) fn by_halves(
        &mut self,
        name: &str,
        predicate: Option<i64>,
        x: &Value,
        constant: u64,
    ) -> Option<Value> {
        let is_split = ["addi", "cmpi", "minsi", "maxsi", "minui", "maxui"].contains(&name);
        if *x.ty() != Type::I64 || i32::try_from(constant as i64).is_ok() || !is_split {
            return None;
        }
        let shifted = self.with_constant("shrui", x, 32);
        let [high, low] = [&shifted, x].map(|whole| self.cast("trunci", whole, Type::I32));
        let halves = [(high, constant >> 32), (low, constant & 0xFFFF_FFFF)];
        Some(match (name, predicate) {
            ("addi", _) => self.add(&halves),
            (_, Some(predicate @ (EQ | NE))) => self.equal(predicate, &halves),
            (_, Some(predicate)) => self.order(predicate, &halves),
            (_, None) => {
                let is_less = self.order(if name.ends_with("si") { SLT } else { ULT }, &halves);
                let constant = self.constant(x, constant);
                let (if_less, otherwise) =
                    if name.starts_with("min") { (x, &constant) } else { (&constant, x) };
                self.select(&is_less, if_less, otherwise)
            }
        })
    }

    fn add(&mut self, [(high, high_constant), (low, low_constant)]: &Halves) -> Value {
        let low_sum = self.with_constant("addi", low, *low_constant);
        let carries = self.compare(ULT, &low_sum, *low_constant);
        let (carry, partial) =
            (self.cast("extui", &carries, Type::I32), self.with_constant("addi", high, *high_constant));
        let high_sum = self.op("addi", &partial, &carry);
        let [high, low] = [high_sum, low_sum].map(|half| self.cast("extui", &half, Type::I64));
        let shifted = self.with_constant("shli", &high, 32);
        self.op("ori", &shifted, &low)
    }

    fn equal(&mut self, predicate: i64, halves: &Halves) -> Value {
        let [high, low] =
            halves.each_ref().map(|(half, constant)| self.with_constant("xori", half, *constant));
        let both = self.op(self.faults.pick(Fault::EqualityAddsHalves, "ori", "addi"), &high, &low);
        self.compare(predicate, &both, 0)
    }

    /// The high halves decide, unless they are equal. The low ones have no sign.
    fn order(&mut self, predicate: i64, [(high, high_constant), (low, low_constant)]: &Halves) -> Value {
        let unsigned = if predicate < ULT { predicate + TO_UNSIGNED } else { predicate };
        let low_predicate = self.faults.pick(Fault::ComparisonSignedLowHalf, unsigned, predicate);
        let is_tie = self.compare(EQ, high, *high_constant);
        let (by_low, by_high) =
            (self.compare(low_predicate, low, *low_constant), self.compare(predicate, high, *high_constant));
        self.select(&is_tie, &by_low, &by_high)
    }
}
