//! Affine expressions over SSA values, with the range that each has in every world.

use super::builder::Gen;
use super::size::Size;
use crate::ir::{AffineExpr, AffineMap, AffineOp, Attr, IntegerSet, Op, Type, Value};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
enum Node {
    Const(i64),
    Dim(Value),
    Symbol(Value),
    Binary(AffineOp, Rc<[Term; 2]>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Term {
    node: Node,
    /// No value that it takes is lower.
    pub low: Size,
    /// No value that it takes is higher.
    pub high: Size,
}

impl From<i64> for Term {
    fn from(value: i64) -> Term {
        Term { node: Node::Const(value), low: Size::fixed(value), high: Size::fixed(value) }
    }
}

impl Term {
    pub fn dim(value: Value, low: Size, high: Size) -> Term {
        Term { node: Node::Dim(value), low, high }
    }

    pub fn symbol(value: Value, at: Size) -> Term {
        Term { node: Node::Symbol(value), low: at, high: at }
    }

    /// A constant if the size is static, and else a symbol that equals it.
    pub fn of_size(g: &mut Gen<'_, '_>, size: Size) -> Term {
        match size.is_static {
            true => size.at[0].into(),
            false => Term::symbol(g.pinned_argument(Type::Index, size), size),
        }
    }

    /// The operand that stands for `value`, which equals this term.
    pub fn named(&self, value: Value) -> Term {
        Term { node: if self.is_symbolic() { Node::Symbol(value) } else { Node::Dim(value) }, ..*self }
    }

    /// `self op other`. Unless they are added, `other` is symbolic. A divisor is positive.
    pub fn with(&self, op: AffineOp, other: impl Into<Term>) -> Term {
        let other = other.into();
        let combine = |a: i64, b: i64| match op {
            AffineOp::Add => a.saturating_add(b),
            AffineOp::Mul => a.saturating_mul(b),
            AffineOp::FloorDiv => a.div_euclid(b),
            AffineOp::CeilDiv => a.div_euclid(b) + i64::from(a.rem_euclid(b) != 0),
            AffineOp::Mod => b - 1,
        };
        let corners = [self.low, self.high].map(|a| [other.low, other.high].map(|b| a.zip(b, combine)));
        let extreme = |better: fn(i64, i64) -> i64| {
            corners.as_flattened().iter().fold(corners[0][0], |best, &corner| best.zip(corner, better))
        };
        let low = if op == AffineOp::Mod { Size::fixed(0) } else { extreme(i64::min) };
        Term { low, high: extreme(i64::max), node: Node::Binary(op, Rc::new([self.clone(), other])) }
    }

    pub fn plus(&self, other: impl Into<Term>) -> Term {
        match (&self.node, other.into()) {
            (_, Term { node: Node::Const(0), .. }) => self.clone(),
            (Node::Const(a), Term { node: Node::Const(b), .. }) => a.saturating_add(b).into(),
            (_, other) => self.with(AffineOp::Add, other),
        }
    }

    pub fn minus(&self, other: &Term) -> Term {
        self.plus(other.with(AffineOp::Mul, -1))
    }

    /// This term and every part of it.
    pub fn parts(&self) -> Vec<&Term> {
        match &self.node {
            Node::Binary(_, sides) => [vec![self], sides[0].parts(), sides[1].parts()].concat(),
            _ => vec![self],
        }
    }

    pub fn is_symbolic(&self) -> bool {
        !self.parts().iter().any(|part| matches!(part.node, Node::Dim(_)))
    }

    fn expr(&self, dims: &mut Vec<Value>, symbols: &mut Vec<Value>) -> AffineExpr {
        let position = |known: &mut Vec<Value>, value: &Value| {
            known.iter().position(|other| other == value).unwrap_or_else(|| {
                known.push(value.clone());
                known.len() - 1
            })
        };
        match &self.node {
            Node::Const(value) => AffineExpr::Const(*value),
            Node::Dim(value) => AffineExpr::Dim(position(dims, value)),
            Node::Symbol(value) => AffineExpr::Symbol(position(symbols, value)),
            Node::Binary(op, sides) => sides[0].expr(dims, symbols).binary(*op, sides[1].expr(dims, symbols)),
        }
    }

    /// Its value, by `arith` ops as far as they can say it.
    pub fn compute(&self, g: &mut Gen<'_, '_>) -> Value {
        match &self.node {
            Node::Const(value) => g.index_of(Size::fixed(*value)),
            Node::Dim(value) | Node::Symbol(value) => value.clone(),
            Node::Binary(op @ (AffineOp::Add | AffineOp::Mul), sides) if g.choose.chance(75) => {
                let name = if *op == AffineOp::Add { "arith.addi" } else { "arith.muli" };
                let operands = [sides[0].compute(g), sides[1].compute(g)];
                g.push(Op::new(name, operands, [Type::Index]))
            }
            Node::Binary(..) => self.apply(g),
        }
    }

    /// Its value, by `affine.apply`.
    pub fn apply(&self, g: &mut Gen<'_, '_>) -> Value {
        evaluate(g, "affine.apply", std::slice::from_ref(self))
    }
}

/// The map with these results, and its operands.
pub(super) fn map_of(results: &[Term]) -> (AffineMap, Vec<Value>) {
    let (mut dims, mut symbols) = (Vec::new(), Vec::new());
    let results = results.iter().map(|term| term.expr(&mut dims, &mut symbols)).collect();
    (AffineMap { dims: dims.len(), symbols: symbols.len(), results }, [dims, symbols].concat())
}

/// `affine.apply`, `affine.min` or `affine.max`.
pub(super) fn evaluate(g: &mut Gen<'_, '_>, name: &str, terms: &[Term]) -> Value {
    let (map, operands) = map_of(terms);
    g.push(Op::new(name, operands, [Type::Index]).with("map", Attr::Map(map)))
}

/// An `affine.if` without its regions, which compares each term with a number in or near its range.
pub(super) fn affine_if(g: &mut Gen<'_, '_>, terms: &[Term], results: &[Type]) -> Op {
    let mut constraint = |term: &Term| {
        // Only a map may be semi-affine.
        let is_semi_affine = term.expr(&mut Vec::new(), &mut Vec::new()).is_semi_affine();
        let term = &if is_semi_affine { term.named(term.apply(g)) } else { term.clone() };
        let [low, high] = [term.low.smallest(), term.high.largest()].map(|end| end.clamp(-40, 40));
        let inside = g.choose.range(low..=high);
        let limit = g.choose.pick(&[inside, inside, inside, 0, low, high, high + 1]);
        if g.choose.chance(60) { term.plus(-limit) } else { Term::from(limit).minus(term) }
    };
    let (map, operands) = map_of(&terms.iter().map(&mut constraint).collect::<Vec<_>>());
    let equalities = terms.iter().map(|_| g.choose.chance(25)).collect();
    // Release 19 does not take the set as a property.
    Op::new("affine.if", operands, results.to_vec())
        .with_discardable("condition", Attr::Set(IntegerSet { map, equalities }))
}
