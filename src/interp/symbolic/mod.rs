//! Runs a function on unknown elements, and gives its outputs and its UB as formulas for a solver.
//!
//! This is the ordinary interpreter. Shapes stay concrete, and an element may be a *symbol*: a [`Scalar`] that names
//! a term for its bits and one for its being poison. An op that only moves elements does not notice. Where an op
//! decides something by a symbol, it runs once for each outcome (`paths`). Only the formulas on single elements are
//! written a second time (`integer`, `float`, `affine`), and tests hold them to the first.
//!
//! An op that reads a symbol's bits for itself would give a wrong formula. So a symbol can take on several
//! [`Look`]s, and a formula counts only if it is the same for all of them.

mod affine;
mod float;
mod integer;
mod kernel;
mod merge;
mod paths;
#[cfg(test)]
mod tests;

pub(super) use paths::Explorer;

use super::machine::{Flow, Machine, Rules, Stop};
use super::program::Program;
use super::scalar::Flag;
use super::trace::Recorder;
use super::value::{Scalar, Val};
use crate::ir::Type;
use crate::smt::{Formulas, Operator, Sort, Term};

/// Makes symbols and reads them.
#[derive(Clone, Copy)]
pub(crate) struct Symbols<'a> {
    pub formulas: &'a Formulas,
    pub look: Look,
}

/// What symbols seem to hold, to code that knows nothing of them.
#[derive(Clone, Copy)]
pub(crate) enum Look {
    Zero,
    Small,
    /// With all bits set, which as a float is a NaN.
    Poison,
}

/// An element as formulas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Element {
    pub bits: Term,
    pub poison: Term,
}

/// What a run on symbols does. The conditions of the three lists may overlap, and the outputs mean something only
/// where none holds.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Summary {
    /// Absent if no path reaches the end.
    pub outputs: Option<Vec<Val>>,
    /// It has UB.
    pub undefined: Vec<Term>,
    /// A loop goes on for longer than it was followed, with no UB up to there.
    pub unfinished: Vec<Term>,
    /// It has an effect, which is as far as it was followed, with no UB up to there.
    pub effects: Vec<Term>,
    /// Whether it has parallel iterations whose order could matter.
    pub is_parallel: bool,
}

/// Why a run on symbols says nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// A size, a loop bound or an offset is this term. It needs a concrete value.
    Steered(Term),
    /// An op cannot take symbols, or there are too many steps or paths.
    Unsupported,
}

impl Symbols<'_> {
    /// The scalar that stands for an element. It is a plain one if the element is known.
    pub fn scalar(&self, Element { bits, poison }: Element) -> Scalar {
        let f = self.formulas;
        match (poison, f.value(bits)) {
            (Term::TRUE, _) => Scalar::POISON,
            (Term::FALSE, Some(bits)) => Scalar::new(bits as u64),
            _ => self.disguise(f.make(Operator::Tuple, &[bits, poison], Sort::Bool), bits),
        }
    }

    fn disguise(&self, symbol: Term, bits: Term) -> Scalar {
        let ones = super::mask(self.formulas.width(bits));
        let scalar = match self.look {
            Look::Zero => Scalar::new(0),
            Look::Small => Scalar::new(3 & ones),
            Look::Poison => Scalar::new(ones).marked(Scalar::POISON.marks),
        };
        scalar.naming(symbol.0)
    }

    /// Like a scalar's bits, those of the element are zero beyond its type, and may be of any width from there on.
    /// `None` for a symbol that an op has tampered with.
    fn untyped(&self, scalar: Scalar) -> Option<Element> {
        let Some(symbol) = scalar.symbol().map(Term) else {
            let poison = if scalar.is_poison() { Term::TRUE } else { Term::FALSE };
            return Some(Element { bits: self.formulas.constant(scalar.bits.into(), 64), poison });
        };
        let [bits, poison] = self.formulas.operands_of(Operator::Tuple, symbol)?;
        (scalar == self.disguise(symbol, bits)).then_some(Element { bits, poison })
    }

    /// The element that a scalar of `width` bits stands for.
    pub fn element(&self, scalar: Scalar, width: u32) -> Option<Element> {
        let Element { bits, poison } = self.untyped(scalar)?;
        Some(Element { bits: self.formulas.resize(bits, width), poison })
    }

    /// `a` if the condition holds, and otherwise `b`.
    fn choose(&self, condition: Term, a: Scalar, b: Scalar) -> Option<Element> {
        let (f, a, b) = (self.formulas, self.untyped(a)?, self.untyped(b)?);
        let width = f.width(a.bits).min(f.width(b.bits));
        Some(Element {
            bits: f.choose(condition, f.resize(a.bits, width), f.resize(b.bits, width)),
            poison: f.choose(condition, a.poison, b.poison),
        })
    }

    /// The condition on which `after` is no value that `before` allows, as in [`super::Difference::between`].
    pub fn difference(&self, before: Scalar, after: Scalar, ty: &Type) -> Option<Term> {
        let (f, width) = (self.formulas, bit_width(ty)?);
        let (before, after) = (self.element(before, width)?, self.element(after, width)?);
        let is_same = match ty {
            Type::Float(format) if Sort::has_floats_of(*format) => {
                f.equal(f.as_float(before.bits, *format), f.as_float(after.bits, *format))
            }
            _ => f.equal(before.bits, after.bits),
        };
        Some(f.and(f.not(before.poison), f.or(after.poison, f.not(is_same))))
    }
}

/// The width of a scalar type whose elements can be symbols.
pub(crate) fn bit_width(ty: &Type) -> Option<u32> {
    ty.width().filter(|width| (1..=64).contains(width))
}

impl Program<'_> {
    /// Runs the function on arguments that hold symbols, and adds the steps that it takes to `steps`. A loop whose end
    /// depends on a symbol is followed for `turns` turns.
    pub fn summarize(
        &self,
        arguments: &[Val],
        rules: Rules<'_>,
        symbols: Symbols<'_>,
        turns: usize,
        steps: &mut u64,
    ) -> Result<Summary, Refusal> {
        let program = self.at_vscale(rules.layout).ok_or(Refusal::Unsupported)?;
        // The fast paths compute on bits.
        let mut m = program.machine(Rules { bulk: usize::MAX, ..rules }, Recorder::default());
        m.explorer = Some(Explorer::new(symbols, turns).into());
        let summary = m.explore_function(program.function, |m| program.call(self, m, arguments));
        *steps += rules.steps - m.rules.steps;
        // Complex numbers and wide integers are held as positions in that list, which mean nothing in a formula.
        if m.parts.is_empty() { summary } else { Err(Refusal::Unsupported) }
    }

    /// The fast-math flags on any of its ops that leave a result open. A formula has just one of the results.
    pub fn free_choices(&self) -> Flag {
        let ops = self.blocks.iter().flat_map(|block| &block.ops);
        ops.filter_map(|op| Flag::all_of(op).ok()).collect::<Flag>() & (Flag::FAST - Flag::NNAN - Flag::NINF)
    }
}

impl<'p> Machine<'p> {
    fn explorer(&mut self) -> Flow<&mut Explorer<'p>> {
        self.explorer.as_deref_mut().ok_or(Stop::Malformed)
    }

    fn symbols(&mut self) -> Flow<Symbols<'p>> {
        Ok(self.explorer()?.symbols)
    }

    /// Refuses the run if a symbol could not be read.
    fn or_refuse<T>(&mut self, read: Option<T>) -> Flow<T> {
        let explorer = self.explorer()?;
        read.ok_or_else(|| explorer.refuse(Refusal::Unsupported))
    }

    fn as_element(&mut self, scalar: Scalar, width: u32) -> Flow<Element> {
        let element = self.symbols()?.element(scalar, width);
        self.or_refuse(element)
    }

    /// Whether any of these registers holds a scalar that is a symbol.
    #[inline]
    pub(super) fn has_symbols(&self, slots: &[usize]) -> bool {
        self.explorer.is_some() && slots.iter().any(|&slot| self.scalar(slot).is_ok_and(Scalar::is_symbol))
    }
}
