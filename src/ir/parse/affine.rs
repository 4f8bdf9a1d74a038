//! The grammar of affine maps and integer sets.

use super::{Parsed, Parser};
use crate::ir::{AffineExpr, AffineMap, AffineOp, IntegerSet};

/// The names of the dimensions and of the symbols.
struct Variables<'a>(Vec<&'a str>, Vec<&'a str>);

fn negated(expr: AffineExpr) -> AffineExpr {
    match expr {
        AffineExpr::Const(value) => AffineExpr::Const(value.wrapping_neg()),
        // MLIR prints `a + b * -3` as `a - b * 3`.
        AffineExpr::Binary(AffineOp::Mul, sides) if matches!(sides.1, AffineExpr::Const(_)) => {
            sides.0.binary(AffineOp::Mul, negated(sides.1))
        }
        _ => expr.binary(AffineOp::Mul, AffineExpr::Const(-1)),
    }
}

impl<'a> Parser<'a> {
    pub(super) fn affine_map(&mut self) -> Parsed<AffineMap> {
        self.affine_list("->", Self::sum)
    }

    pub(super) fn integer_set(&mut self) -> Parsed<IntegerSet> {
        let mut equalities = Vec::new();
        let map = self.affine_list(":", |p, variables| {
            let left = p.sum(variables)?;
            let Some(relation) = ["==", ">=", "<="].into_iter().find(|relation| p.eat(relation)) else {
                return p.error("expected `==`, `>=` or `<=`");
            };
            equalities.push(relation == "==");
            let right = p.sum(variables)?;
            let (more, less) = if relation == "<=" { (right, left) } else { (left, right) };
            Ok(if less == AffineExpr::Const(0) { more } else { more.binary(AffineOp::Add, negated(less)) })
        })?;
        Ok(IntegerSet { map, equalities })
    }

    fn affine_list(
        &mut self,
        separator: &str,
        mut item: impl FnMut(&mut Self, &Variables<'a>) -> Parsed<AffineExpr>,
    ) -> Parsed<AffineMap> {
        self.expect("<")?;
        self.expect("(")?;
        let dims = self.list(")", Self::word_or_string)?;
        let symbols = if self.eat("[") { self.list("]", Self::word_or_string)? } else { Vec::new() };
        let variables = Variables(dims, symbols);
        self.expect(separator)?;
        self.expect("(")?;
        let results = self.list(")", |p| item(p, &variables))?;
        self.expect(">")?;
        Ok(AffineMap { dims: variables.0.len(), symbols: variables.1.len(), results })
    }

    fn sum(&mut self, variables: &Variables<'a>) -> Parsed<AffineExpr> {
        self.nested(|p| {
            let mut sum = p.product(variables)?;
            while let sign @ (b'+' | b'-') = p.peek() {
                p.at += 1;
                p.deepen()?;
                let term = p.product(variables)?;
                sum = sum.binary(AffineOp::Add, if sign == b'-' { negated(term) } else { term });
            }
            Ok(sum)
        })
    }

    fn product(&mut self, variables: &Variables<'a>) -> Parsed<AffineExpr> {
        let mut product = self.factor(variables)?;
        loop {
            let op = match self.peek() {
                b'*' if self.eat("*") => AffineOp::Mul,
                b'm' if self.eat_word("mod") => AffineOp::Mod,
                b'f' if self.eat_word("floordiv") => AffineOp::FloorDiv,
                b'c' if self.eat_word("ceildiv") => AffineOp::CeilDiv,
                _ => return Ok(product),
            };
            self.deepen()?;
            product = product.binary(op, self.factor(variables)?);
        }
    }

    fn factor(&mut self, variables: &Variables<'a>) -> Parsed<AffineExpr> {
        if self.eat("-") {
            return self.nested(|p| p.factor(variables)).map(negated);
        }
        if self.eat("(") {
            let inner = self.sum(variables)?;
            return self.expect(")").map(|()| inner);
        }
        let word = self.word();
        let position = |names: &[&str]| names.iter().position(|name| *name == word);
        position(&variables.0)
            .map(AffineExpr::Dim)
            .or_else(|| position(&variables.1).map(AffineExpr::Symbol))
            // Unsigned, since MLIR prints the least integer as a minus and digits that do not fit.
            .or_else(|| word.parse::<u64>().ok().map(|value| AffineExpr::Const(value as i64)))
            .map_or_else(|| self.error("expected a dimension, a symbol or an integer"), Ok)
    }
}
