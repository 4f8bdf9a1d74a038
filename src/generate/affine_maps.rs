//! Affine expressions that share subterms, spread over chains of `affine.apply`, `min`, `max` and `if`.

use super::builder::Gen;
use super::ranges::{Loop, Range, scf_for};
use super::size::Size;
use super::terms::{Term, affine_if, evaluate};
use crate::ir::AffineOp::{CeilDiv, FloorDiv, Mod, Mul};
use crate::ir::{Op, Type, Value};

/// What new terms are made of. Simplifiers look for one subterm in related forms, so both lists are short.
#[derive(Clone)]
struct Pool {
    terms: Vec<Term>,
    /// Symbolic and positive.
    divisors: Vec<Term>,
    loops: Vec<Loop>,
    /// Whether every term may be an operand of `affine.if` and `affine.for`.
    is_affine: bool,
}

pub(crate) fn affine_maps(g: &mut Gen<'_, '_>) -> Vec<Value> {
    let terms = (0..g.choose.count(1..=3, 45)).map(|_| variable(g)).collect();
    let mut pool = Pool { terms, divisors: Vec::new(), loops: Vec::new(), is_affine: true };
    for _ in 0..g.choose.count(1..=3, 50) {
        let divisor = pool.new_divisor(g);
        pool.divisors.push(divisor);
    }
    pool.results(g)
}

fn variable(g: &mut Gen<'_, '_>) -> Term {
    let values = g.varying(-40..=40);
    let value = match g.choose.below(10) {
        0..=6 => g.pinned_argument(Type::Index, values),
        7 | 8 => g.argument(Type::Index),
        _ => g.index_constant(values.at[0]),
    };
    if g.choose.chance(50) { Term::symbol(value, values) } else { Term::dim(value, values, values) }
}

impl Pool {
    fn new_divisor(&self, g: &mut Gen<'_, '_>) -> Term {
        let constant = g.choose.pick(&[2, 3, 4, 2, 4, 8, 5, 6, 16, 1]);
        match (g.choose.below(10), g.choose.any(&self.divisors)) {
            (0..=2, Some(earlier)) => earlier.with(Mul, constant),
            (3, Some(earlier)) => earlier.plus(constant),
            (0..=5, _) => constant.into(),
            (6, _) => Term::symbol(g.index_constant(constant), Size::fixed(constant)),
            _ => {
                let values = g.varying(1..=7);
                Term::of_size(g, values)
            }
        }
    }

    /// Recent terms are likelier.
    fn term(&self, g: &mut Gen<'_, '_>) -> Term {
        let back = g.choose.count(0..=self.terms.len() - 1, 45);
        self.terms[self.terms.len() - 1 - back].clone()
    }

    /// An earlier term with one more operator, or added to another, or to a form of itself.
    fn grown(&self, g: &mut Gen<'_, '_>) -> Term {
        let (term, divisor) = (self.term(g), g.choose.pick(&self.divisors));
        let other = match g.choose.below(10) {
            0..=4 => return self.altered(g, &term, &divisor),
            5 => g.choose.pick(&term.parts()).clone(),
            6 => g.choose.pick(&self.terms),
            _ => {
                let steps = 0..g.choose.count(1..=3, 60);
                let form = steps.fold(term.clone(), |form, _| self.altered(g, &form, &divisor));
                if g.choose.chance(25) { form.named(form.apply(g)) } else { form }
            }
        };
        match g.choose.below(6) {
            0 | 1 => term.plus(other),
            2 => other.plus(term),
            3 => other.minus(&term),
            _ => term.minus(&other),
        }
    }

    fn altered(&self, g: &mut Gen<'_, '_>, term: &Term, divisor: &Term) -> Term {
        let (small, divisor) = (g.choose.pick(&[-1, 1, -1, 2, -2, 3, -4, 7]), divisor.clone());
        match g.choose.below(12) {
            0 | 1 => term.plus(small),
            2 => term.with(Mul, small),
            3 => term.with(Mul, divisor),
            4 => term.plus(divisor.with(Mul, small)),
            5 | 6 => term.with(Mod, divisor),
            7 | 8 => term.with(FloorDiv, divisor),
            9 => term.with(CeilDiv, divisor),
            _ => {
                let quotient = term.with(g.choose.pick(&[FloorDiv, FloorDiv, CeilDiv]), divisor.clone());
                quotient.with(Mul, if g.choose.chance(80) { divisor } else { g.choose.pick(&self.divisors) })
            }
        }
    }

    fn some(&self, g: &mut Gen<'_, '_>, least: usize) -> Vec<Term> {
        let one = |g: &mut Gen<'_, '_>| match g.choose.below(6) {
            0 => g.choose.pick(&self.divisors),
            1 | 2 => self.term(g),
            _ => self.grown(g),
        };
        (0..g.choose.count(least..=3, 35)).map(|_| one(g)).collect()
    }

    /// Emits some ops, and gives the values that nothing uses.
    fn results(&mut self, g: &mut Gen<'_, '_>) -> Vec<Value> {
        let mut results = Vec::new();
        for _ in 0..g.choose.count(1..=9, 78) {
            match g.choose.below(20) {
                0..=2 => results.push(self.extremum(g)),
                3 if self.is_affine && g.depth() < 2 => results.push(self.conditional(g)),
                4 | 5 if g.depth() < 2 => results.push(self.summed(g)),
                _ => {
                    let term = self.grown(g);
                    let is_named = term.parts().len() > 20 || g.choose.chance(35);
                    results.extend(is_named.then(|| term.apply(g)));
                    self.terms.push(
                        results
                            .last()
                            .filter(|_| is_named)
                            .map_or(term.clone(), |value| term.named(value.clone())),
                    );
                }
            }
        }
        let is_unused =
            |g: &mut Gen<'_, '_>, value: &Value| g.known(value).is_some_and(|known| !known.is_used);
        if !results.iter().any(|value| is_unused(g, value)) || g.choose.chance(80) {
            results.push(self.grown(g).apply(g));
        }
        results.retain(|value| is_unused(g, value));
        results
    }

    fn extremum(&mut self, g: &mut Gen<'_, '_>) -> Value {
        let terms = self.some(g, 2);
        let (name, better): (_, fn(i64, i64) -> i64) =
            if g.choose.chance(60) { ("affine.min", i64::min) } else { ("affine.max", i64::max) };
        let value = evaluate(g, name, &terms);
        let best = |end: fn(&Term) -> Size| {
            terms.iter().fold(end(&terms[0]), |best, term| best.zip(end(term), better))
        };
        self.terms.push(match g.depth() {
            0 => Term::symbol(value.clone(), best(|term| term.low)),
            _ => Term::dim(value.clone(), best(|term| term.low), best(|term| term.high)),
        });
        self.is_affine &= g.depth() == 0;
        value
    }

    /// One value that depends on `seed` and on everything that a region computes.
    fn digest(&mut self, g: &mut Gen<'_, '_>, seed: Option<Value>) -> Vec<Value> {
        let values: Vec<Value> = seed.into_iter().chain(self.results(g)).collect();
        let mix = |digest: Value, value: Value| {
            let operands = [digest, g.index_of(Size::fixed(31))];
            let scaled = g.push(Op::new("arith.muli", operands, [Type::Index]));
            g.push(Op::new("arith.addi", [scaled, value], [Type::Index]))
        };
        values.into_iter().reduce(mix).into_iter().collect()
    }

    fn conditional(&self, g: &mut Gen<'_, '_>) -> Value {
        let terms = self.some(g, 1);
        let mut op = affine_if(g, &terms, &[Type::Index]);
        for arm in 0..2 {
            op = op.with_body(g.block([], |g, _| {
                let value = if g.choose.chance(25) {
                    self.clone().digest(g, None)
                } else {
                    vec![g.index_constant(arm)]
                };
                Op::new("affine.yield", value, [])
            }));
        }
        g.push(op)
    }

    /// A loop, whose bounds tell a simplifier the range of its induction variable.
    fn summed(&self, g: &mut Gen<'_, '_>) -> Value {
        let extent =
            g.choose.any(self.divisors.iter().filter(|divisor| divisor.high.largest() <= 8)).cloned();
        let (range, init) = (Range::draw(g, &extent.unwrap_or(4.into()), &self.loops), g.index_constant(0));
        let is_static = range.first().is_static && range.trips().is_static;
        let is_affine = self.is_affine && g.choose.chance(if is_static { 75 } else { 20 });
        let bounds = (!is_affine).then(|| range.operands(g));
        let body = g.block([Type::Index, Type::Index], |g, args| {
            let (mut inner, own) = (self.clone(), range.over(&args[0]));
            inner.is_affine = is_affine;
            inner.divisors.extend((range.step > 1).then(|| range.step.into()));
            inner.terms.extend([range.upper[0].minus(&own.induction), own.induction.clone()]);
            inner.loops.push(own);
            let digest = inner.digest(g, Some(args[1].clone()));
            Op::new(if is_affine { "affine.yield" } else { "scf.yield" }, digest, [])
        });
        g.push(match bounds {
            Some(bounds) => scf_for(&bounds, &[init], body),
            None => range.affine_for(&[init], body),
        })
    }
}
