//! Replaces scalar arithmetic by cheaper ops, as a back end for a 32-bit machine without a divider would.
//!
//! Each fault planted here is wrong for fewer than one operand in a million, and not for the op's constant. They
//! measure how well rare inputs are found.

mod division;
mod halves;

use super::build::binary;
use super::driver::Replacement;
use super::{Fault, Faults};
use crate::ir::{Attr, Block, FloatType, Op, Type, Value, ValueMap};

// Predicates of `arith.cmpi`.
const EQ: i64 = 0;
const NE: i64 = 1;
const SLT: i64 = 2;
const SGT: i64 = 4;
const ULT: i64 = 6;

/// What the patterns know about the values of a module.
pub(super) struct Known {
    constants: ValueMap<i64>,
    /// For each product with a constant: the other factor, and the constant.
    products: ValueMap<(Value, i64)>,
}

impl Known {
    pub fn of(body: &Block) -> Known {
        let (constants, mut products) = (body.integer_constants(), ValueMap::default());
        body.walk(&mut |op| {
            if let ("arith.muli", [a, b], [product]) = (op.name(), &op.operands[..], &op.results[..]) {
                let factors = [(a, b), (b, a)].into_iter();
                products.extend(
                    factors.filter_map(|(x, c)| Some((product.clone(), (x.clone(), *constants.get(c)?)))),
                );
            }
        });
        Known { constants, products }
    }
}

pub(super) fn reduce(op: &Op, known: &Known, faults: &Faults) -> Option<Replacement> {
    let mut emitter = Emitter { block: Block::default(), faults };
    let result = match (op.name().strip_prefix("arith.")?, &op.operands[..]) {
        (name @ ("sitofp" | "uitofp"), [x]) => {
            emitter.convert_through_double(name, x, op.results.first()?.ty())?
        }
        (name, [a, b]) => {
            let commutes = ["addi", "muli", "minsi", "maxsi", "minui", "maxui"].contains(&name);
            let (x, constant) = if commutes && known.constants.contains_key(a) { (b, a) } else { (a, b) };
            let (&Type::Int(width @ 2..), &constant) = (x.ty(), known.constants.get(constant)?) else {
                return None;
            };
            let (constant, predicate) =
                (constant as u64 & ones(width), op.attr("predicate").and_then(Attr::as_int));
            match (name, predicate, known.products.get(x)) {
                ("cmpi", Some(predicate @ (EQ | NE)), Some((factor, by))) if by % 2 != 0 => {
                    emitter.solve_for_factor(predicate, factor, *by as u64 & ones(width), constant)
                }
                ("muli", ..) => emitter.multiply(x, constant)?,
                _ => emitter
                    .divide(name, x, constant)
                    .or_else(|| emitter.by_halves(name, predicate, x, constant))?,
            }
        }
        _ => return None,
    };
    Some(Replacement { ops: emitter.block.ops, results: vec![result] })
}

fn ones(width: u32) -> u64 {
    u64::MAX >> (64 - width)
}

fn width(value: &Value) -> u32 {
    value.ty().width().unwrap_or(64)
}

struct Emitter<'a> {
    block: Block,
    faults: &'a Faults,
}

impl Emitter<'_> {
    fn constant(&mut self, like: &Value, bits: u64) -> Value {
        self.block.push(Op::constant(like.ty(), bits & ones(width(like))))
    }

    fn op(&mut self, name: &str, a: &Value, b: &Value) -> Value {
        self.block.push(binary(&format!("arith.{name}"), a, b))
    }

    fn with_constant(&mut self, name: &str, a: &Value, bits: u64) -> Value {
        let b = self.constant(a, bits);
        self.op(name, a, &b)
    }

    fn cast(&mut self, name: &str, a: &Value, to: Type) -> Value {
        self.block.push(Op::new(&format!("arith.{name}"), [a.clone()], [to]))
    }

    fn compare(&mut self, predicate: i64, a: &Value, bits: u64) -> Value {
        let operands = [a.clone(), self.constant(a, bits)];
        self.block.push(
            Op::new("arith.cmpi", operands, [Type::I1]).with("predicate", Attr::Int(predicate, Type::I64)),
        )
    }

    fn select(&mut self, condition: &Value, a: &Value, b: &Value) -> Value {
        self.block.push(Op::new("arith.select", [condition, a, b].map(Value::clone), [a.ty().clone()]))
    }

    /// By a power of two, or by one less.
    fn multiply(&mut self, x: &Value, factor: u64) -> Option<Value> {
        let power = factor
            .checked_next_power_of_two()
            .filter(|&power| power - factor <= 1 && power <= ones(width(x)))?;
        let shifted = self.with_constant("shli", x, power.ilog2().into());
        Some(if power == factor { shifted } else { self.op("subi", &shifted, x) })
    }

    /// Tests `x * odd == product` without the multiplication. An odd number has an inverse modulo a power of two.
    fn solve_for_factor(&mut self, predicate: i64, x: &Value, odd: u64, product: u64) -> Value {
        let improve = |inverse: u64, _| inverse.wrapping_mul(2u64.wrapping_sub(inverse.wrapping_mul(odd)));
        let solution = product.wrapping_mul((0..6).fold(1, improve)) & ones(width(x));
        let is_wrapped =
            width(x) >= 32 && ![product, odd].contains(&solution) && !product.is_multiple_of(odd);
        if is_wrapped && self.faults.strikes(Fault::ProductNeverWraps) {
            return self.block.push(Op::constant(&Type::I1, (predicate == NE).into()));
        }
        self.compare(predicate, x, solution)
    }

    /// From an integer to `f32`, on a machine that converts only to `f64`. That rounds once if `f64` holds the integer.
    fn convert_through_double(&mut self, name: &str, x: &Value, to: &Type) -> Option<Value> {
        let (&Type::Int(width), Type::Float(FloatType::F32)) = (x.ty(), to) else { return None };
        self.faults.check(Fault::ConversionRoundsTwice, width <= 53).then(|| {
            let double = self.cast(name, x, Type::Float(FloatType::F64));
            self.cast("truncf", &double, to.clone())
        })
    }
}
