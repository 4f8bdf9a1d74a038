//! Turns a `linalg.generic` into `linalg.matmul`, `linalg.batch_matmul` or `linalg.contract`.
//!
//! A named op builds its body from its element types and one signedness. A generic is therefore
//! matched only if its body is that very body, up to the order of commutative operands.

use super::build::{binary, linalg_yield, types};
use super::driver::Replacement;
use super::generalize::default_maps;
use super::generic::{Generic, IteratorType};
use super::{Fault, Faults};
use crate::ir::{Attr, Block, Op, Type, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Signedness {
    Signed,
    Unsigned,
}

pub(super) fn specialize(op: &Op, faults: &Faults) -> Option<Replacement> {
    let generic = Generic::read(op)?;
    let name = name_for_maps(&generic)?;
    let signedness = Matcher::new(&generic.body, faults).signedness()?;
    let signedness = faults.pick(Fault::ContractionAlwaysSigned, signedness, Signedness::Signed);
    let body = named_body(&generic.body.args, signedness)?;
    let maps = match default_maps(name) {
        Some(defaults) => faults.pick(Fault::ContractionDefaultMaps, generic.maps, defaults),
        None => generic.maps,
    };

    let mut named = Op::segmented(name, &[&generic.inputs, &generic.outputs], types(&op.results))
        .with("indexing_maps", Attr::maps(maps))
        .with_body(body);
    if signedness == Signedness::Unsigned {
        named.set_attr("cast", Attr::other("#linalg.type_fn<cast_unsigned>"));
    }
    Some(Replacement::ending_in(Block::default(), named))
}

/// The most specific named op that takes these maps and iterators as they are.
fn name_for_maps(generic: &Generic) -> Option<&'static str> {
    let ([lhs, rhs, out], [_]) = (&generic.maps[..], &generic.outputs[..]) else { return None };
    let [a, b, c] = [lhs, rhs, out].map(|map| map.as_projected_permutation());
    let (a, b, c) = (a?, b?, c?);
    let is_contracted = |dim| a.contains(&dim) && b.contains(&dim) && !c.contains(&dim);
    let is_kept = |dim| c.contains(&dim) && (a.contains(&dim) || b.contains(&dim));
    let is_contraction = (0..out.dims).any(is_contracted)
        && (0..out.dims).all(|dim| is_contracted(dim) || is_kept(dim))
        && generic.iterators == IteratorType::implied_by(out);
    is_contraction.then_some(match (&a[..], &b[..], &c[..]) {
        ([0, 2] | [2, 0], [2, 1] | [1, 2], [0, 1]) => "linalg.matmul",
        ([0, 1, 3] | [0, 3, 1], [0, 3, 2] | [0, 2, 3], [0, 1, 2]) => "linalg.batch_matmul",
        _ => "linalg.contract",
    })
}

/// The multiplication and the addition of a named contraction on this accumulator.
fn arithmetic(accumulator: &Type) -> Option<(&'static str, &'static str)> {
    match accumulator {
        Type::Int(1) => Some(("arith.andi", "arith.ori")),
        Type::Int(_) => Some(("arith.muli", "arith.addi")),
        Type::Float(_) => Some(("arith.mulf", "arith.addf")),
        _ => None,
    }
}

/// The cast that a named op puts between two different types.
fn cast_between(from: &Type, to: &Type, signedness: Signedness) -> Option<&'static str> {
    let by_sign = |signed, unsigned| Some(if signedness == Signedness::Signed { signed } else { unsigned });
    match (from, to) {
        (Type::Int(from), Type::Int(to)) if from < to => by_sign("arith.extsi", "arith.extui"),
        (Type::Int(_), Type::Int(_)) => Some("arith.trunci"),
        (Type::Int(_), Type::Float(_)) => by_sign("arith.sitofp", "arith.uitofp"),
        (Type::Float(_), Type::Int(_)) => by_sign("arith.fptosi", "arith.fptoui"),
        (Type::Float(from), Type::Float(to)) if from.width() < to.width() => Some("arith.extf"),
        (Type::Float(from), Type::Float(to)) if from.width() > to.width() => Some("arith.truncf"),
        _ => None,
    }
}

/// The region of a named contraction whose block arguments have the types of `like`.
fn named_body(like: &[Value], signedness: Signedness) -> Option<Block> {
    let mut body = Block::new(types(like));
    let [a, b, out] = <[Value; 3]>::try_from(body.args.clone()).ok()?;
    let (multiply, add) = arithmetic(out.ty())?;
    let mut promote = |factor: Value| {
        if factor.ty() == out.ty() {
            return Some(factor);
        }
        let cast = cast_between(factor.ty(), out.ty(), signedness)?;
        Some(body.push(Op::new(cast, [factor], [out.ty().clone()])))
    };
    let (a, b) = (promote(a)?, promote(b)?);
    let product = body.push(binary(multiply, &a, &b));
    let sum = body.push(binary(add, &out, &product));
    body.ops.push(linalg_yield([sum]));
    Some(body)
}

/// Whether the op has no flag or rounding mode, which a named op has no place for.
fn is_plain(op: &Op) -> bool {
    op.attrs.iter().all(|attr| attr.value.keywords().eq(["none"]))
}

/// Follows a body back from its yield, looking for `out + cast(a) * cast(b)`.
struct Matcher<'a> {
    body: &'a Block,
    faults: &'a Faults,
    /// The values whose statements are part of the match.
    matched: Vec<&'a Value>,
    /// The signedness of each matched cast that has one.
    signs: Vec<Signedness>,
}

impl<'a> Matcher<'a> {
    fn new(body: &'a Block, faults: &'a Faults) -> Self {
        Matcher { body, faults, matched: Vec::new(), signs: Vec::new() }
    }

    /// The signedness with which a named op has this body, if there is one.
    fn signedness(mut self) -> Option<Signedness> {
        let faults = self.faults;
        let [a, b, out] = &self.body.args[..] else { return None };
        let (terminator, statements) = self.body.ops.split_last()?;

        let sum = self.statement(terminator.operands.first()?)?;
        let [left, right] = &sum.operands[..] else { return None };
        let (accumulator, mut product) = if right == out { (right, left) } else { (left, right) };
        if self.cast(product).is_some() && faults.strikes(Fault::ContractionCastOfProduct) {
            product = self.step_over(product)?;
        }
        let product = self.statement(product)?;
        let [left, right] = &product.operands[..] else { return None };
        let factors = [self.source(left)?, self.source(right)?];

        let (multiply, _) = arithmetic(left.ty())?;
        let (_, add) = arithmetic(out.ty())?;
        let as_integers = (product.name(), sum.name()) == ("arith.muli", "arith.addi");
        let computes_contraction = (product.name(), sum.name()) == (multiply, add)
            || (as_integers && faults.strikes(Fault::ContractionBooleanSum))
            || (product.name() == multiply && faults.strikes(Fault::ContractionAnySum))
            || (sum.name() == add && faults.strikes(Fault::ContractionAnyProduct));
        let signedness = self.signs.first().copied().unwrap_or(Signedness::Signed);
        let matches = computes_contraction
            && statements
                .iter()
                .all(|op| op.results.first().is_some_and(|value| self.matched.contains(&value)))
            && faults.check(Fault::ContractionAnyAccumulator, accumulator == out)
            && faults.check(Fault::ContractionAnyFactors, factors == [a, b] || factors == [b, a])
            && faults.check(Fault::ContractionMixedSigns, self.signs.iter().all(|&sign| sign == signedness));
        matches.then_some(signedness)
    }

    /// What a factor is made from, behind at most one cast.
    fn source(&mut self, factor: &'a Value) -> Option<&'a Value> {
        let (mut value, mut casts) = (factor, 0);
        while let Some(op) = self.producer(value) {
            let is_transparent = match op.name() {
                "arith.negf" => self.faults.strikes(Fault::ContractionNegf),
                "arith.bitcast" => self.faults.strikes(Fault::ContractionBitcast),
                _ if self.cast(value).is_some() => {
                    casts += 1;
                    self.faults.check(Fault::ContractionCastChain, casts == 1)
                }
                _ => false,
            };
            if !is_transparent {
                break;
            }
            value = self.step_over(value)?;
        }
        Some(value)
    }

    /// Matches the one-operand statement that defines `value`, and gives its operand.
    fn step_over(&mut self, value: &'a Value) -> Option<&'a Value> {
        let op = self.statement(value)?;
        self.signs.extend(match op.name() {
            "arith.extsi" | "arith.sitofp" | "arith.fptosi" => Some(Signedness::Signed),
            "arith.extui" | "arith.uitofp" | "arith.fptoui" => Some(Signedness::Unsigned),
            _ => None,
        });
        op.operands.first()
    }

    /// Matches the statement that defines `value`.
    fn statement(&mut self, value: &'a Value) -> Option<&'a Op> {
        self.matched.push(value);
        self.producer(value).filter(|op| is_plain(op))
    }

    /// The statement that defines `value`, if it is a cast that a named op could make.
    fn cast(&self, value: &Value) -> Option<&'a Op> {
        let op = self.producer(value)?;
        let [from] = &op.operands[..] else { return None };
        let made =
            [Signedness::Signed, Signedness::Unsigned].map(|sign| cast_between(from.ty(), value.ty(), sign));
        made.contains(&Some(op.name())).then_some(op)
    }

    fn producer(&self, value: &Value) -> Option<&'a Op> {
        self.body.ops.iter().find(|op| op.results.contains(value))
    }
}
