//! One elementwise op on symbols: how poison passes through it, and which formula it gets.

use super::{Element, float, integer};
use crate::interp::machine::{Flow, Machine};
use crate::interp::scalar::{Class, Flag, Kernel};
use crate::interp::value::Scalar;
use crate::smt::{Formulas, Operator, Sort, Term};

/// The flags whose effect the formulas have, or that only leave a choice to the function before the pass.
const KNOWN_FLAGS: Flag = Flag::NSW.union(Flag::NUW).union(Flag::EXACT).union(Flag::NNEG).union(Flag::FAST);

/// [`Kernel::eval`] as formulas.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    pub bits: Term,
    pub poison: Term,
    pub undefined: Term,
}

impl From<Term> for Outcome {
    fn from(bits: Term) -> Outcome {
        Outcome { bits, poison: Term::FALSE, undefined: Term::FALSE }
    }
}

/// An op with operands that are not poison.
#[derive(Clone, Copy)]
pub(super) struct Operation<'a> {
    pub f: &'a Formulas,
    pub k: &'a Kernel,
    pub operands: [Term; 3],
}

impl Operation<'_> {
    /// The condition if the op has this flag, and otherwise false.
    pub fn if_flagged(&self, flag: Flag, condition: impl FnOnce() -> Term) -> Term {
        if self.k.has(flag) { condition() } else { Term::FALSE }
    }

    pub fn outcome(self) -> Outcome {
        let is_known = KNOWN_FLAGS.contains(self.k.flags)
            && self.k.lanes().all(|lane| lane.float.is_none_or(Sort::has_floats_of));
        let outcome = is_known.then(|| integer::outcome(self).or_else(|| float::outcome(self))).flatten();
        match outcome {
            Some(outcome) => float::with_fast_math(self, outcome),
            None => self.unknown(),
        }
    }

    /// All that is known of an op without a formula is that it does the same to the same operands.
    fn unknown(self) -> Outcome {
        let function =
            |part: u64, sort| self.f.make(Operator::Unknown(self.k.identity() ^ part), &self.operands, sort);
        Outcome {
            bits: function(0, Sort::Bits(self.k.output.width)),
            poison: function(1, Sort::Bool),
            undefined: function(2, Sort::Bool),
        }
    }
}

impl Machine<'_> {
    /// [`Kernel::apply`] where an operand is a symbol.
    pub(in crate::interp) fn apply_to_symbols(&mut self, k: &Kernel, operands: [Scalar; 3]) -> Flow<Scalar> {
        let symbols = self.symbols()?;
        let f = symbols.formulas;
        self.or_refuse(k.lanes().all(|lane| lane.width <= 64).then_some(()))?;
        self.spend(1)?;
        let [a, b, c] = [0, 1, 2].map(|i| self.as_element(operands[i], k.inputs[i].width));
        let (a, b, c) = (a?, b?, c?);
        if k.class == Class::Select {
            let chosen = self.or_refuse(symbols.choose(f.is(a.bits, 1), operands[1], operands[2]))?;
            return Ok(symbols.scalar(Element { poison: f.or(a.poison, chosen.poison), ..chosen }));
        }
        let operation = Operation { f, k, operands: [a.bits, b.bits, c.bits] };
        let (outcome, has_poison) = (operation.outcome(), f.any([a.poison, b.poison, c.poison]));
        let undefined = if k.class == Class::Division {
            // Before a pass, poison may stand for the one dividend that overflows.
            let stand_in = f.like(a.bits, if self.is_before() { 1 << (k.output.width - 1) } else { 0 });
            let operands = [f.choose(a.poison, stand_in, a.bits), b.bits, b.bits];
            f.or(b.poison, Operation { operands, ..operation }.outcome().undefined)
        } else {
            f.and(f.not(has_poison), outcome.undefined)
        };
        self.explorer()?.undefined_if(undefined);
        Ok(symbols.scalar(Element { bits: outcome.bits, poison: f.or(has_poison, outcome.poison) }))
    }
}
