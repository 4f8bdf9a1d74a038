//! Picks, from several programs, the one that is least like those that the lane has run.
//!
//! Rewriting and judging a program costs tens of times as much as generating it. So a small part of the time buys
//! many candidates, and a shape that the generator seldom makes is run far more often than its share.

use crate::interp::hash;
use crate::ir::{AffineExpr, Attr, Block, DYNAMIC, Layout, Module, Op, Type, Value, ValueMap};
use std::mem::discriminant;

/// Features share the counters by their hash.
const COUNTERS: usize = 1 << 16;

/// What a pattern may look at in a program: each op with its parent, attributes and types, and with each op that it uses.
pub(super) struct Features {
    counters: Vec<usize>,
    ops: usize,
}

impl Features {
    pub fn of(module: &Module) -> Features {
        let mut features = Features { counters: Vec::new(), ops: 0 };
        features.add_block(&module.body, 0, &mut ValueMap::default());
        features.counters.sort_unstable();
        features.counters.dedup();
        features
    }

    fn add(&mut self, feature: impl std::hash::Hash) {
        self.counters.push(hash(feature) as usize % COUNTERS);
    }

    fn add_block(&mut self, block: &Block, parent: u64, producers: &mut ValueMap<u64>) {
        for op in &block.ops {
            let (name, setting) = (hash(op.name()), setting_of(op));
            self.ops += 1;
            self.add((name, parent));
            self.add(setting);
            for (position, operand) in op.operands.iter().enumerate().take(4) {
                self.add((name, position, producers.get(operand)));
            }
            for value in op.operands.iter().chain(&op.results) {
                self.add((name, value.ty().element()));
                self.add((name, outline(value)));
            }
            op.blocks().for_each(|inner| self.add_block(inner, name, producers));
            let producer = if op.operands.is_empty() { setting } else { name };
            producers.extend(op.results.iter().map(|result| (result.clone(), producer)));
        }
    }
}

/// An op's name, with the sort of value that each of its attributes has.
fn setting_of(op: &Op) -> u64 {
    op.attrs.iter().fold(hash(op.name()), |setting, attr| hash((setting, &attr.name, sort_of(&attr.value))))
}

/// A bit for the sort of a number, so that the sorts in a list make a set.
fn sort_of_number(number: i64) -> u64 {
    match number {
        DYNAMIC => 1,
        _ if number < 0 => 2,
        0 => 4,
        1 => 8,
        _ => 16,
    }
}

fn sorts_of_numbers(numbers: &[i64]) -> u64 {
    numbers.iter().fold(0, |sorts, &number| sorts | sort_of_number(number))
}

fn sort_of(attr: &Attr) -> u64 {
    let sort_of_expr = |expr: &AffineExpr| match expr {
        AffineExpr::Binary(op, _) => 8 << *op as u32,
        AffineExpr::Const(_) => 4,
        AffineExpr::Symbol(_) => 2,
        AffineExpr::Dim(_) => 1,
    };
    match attr {
        Attr::Int(number, _) => sort_of_number(*number),
        Attr::DenseArray(_, numbers) => sorts_of_numbers(numbers),
        Attr::Dense(_, bits) => bits.len().min(2) as u64,
        Attr::Array(elements) => elements.iter().fold(0, |sorts, element| sorts | sort_of(element)),
        Attr::Map(map) => map.results.iter().fold(0, |sorts, expr| sorts | sort_of_expr(expr)),
        Attr::Other(text) => hash(text),
        _ => 0,
    }
}

/// A value's container and rank, and the sorts of its sizes and strides.
fn outline(value: &Value) -> u64 {
    let Type::Shaped(shaped) = value.ty() else { return hash(discriminant(value.ty())) };
    let layout = match &shaped.layout {
        Layout::Strided(strides, offset) => (sorts_of_numbers(strides), sort_of_number(*offset)),
        other => (hash(discriminant(other)), 0),
    };
    hash((
        shaped.container,
        shaped.shape.len(),
        sorts_of_numbers(&shaped.shape),
        layout,
        shaped.scalable != 0,
    ))
}

/// How many of a lane's programs have had each feature.
pub(super) struct Variety(Vec<u16>);

impl Variety {
    pub fn new() -> Variety {
        Variety(vec![0; COUNTERS])
    }

    /// How much a program would add, for each of its ops. A large one costs more, and a known bug in it hides more.
    pub fn novelty(&self, features: &Features) -> f64 {
        let worth = |&counter: &usize| 1.0 / (1.0 + f64::from(self.0[counter])).powi(2);
        features.counters.iter().map(worth).sum::<f64>() / features.ops.max(1) as f64
    }

    pub fn note(&mut self, features: &Features) {
        features.counters.iter().for_each(|&counter| self.0[counter] = self.0[counter].saturating_add(1));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn features(second: &str, ty: &str) -> Features {
        let text = format!(
            r#""some.region"() ({{
              ^bb0(%a: {ty}):
                %0 = "some.first"(%a) : ({ty}) -> {ty}
                %1 = "some.second"({second}) : ({ty}) -> {ty}
            }}) : () -> ()"#
        );
        Features::of(&text.parse().unwrap())
    }

    #[test]
    fn another_producer_or_sort_of_size_is_novel_and_another_ordinary_size_is_not() {
        let (mut variety, seen) = (Variety::new(), features("%a", "tensor<4xf32>"));
        variety.note(&seen);
        let gain = |second, ty| variety.novelty(&features(second, ty)) - variety.novelty(&seen);
        assert_eq!(gain("%a", "tensor<5xf32>"), 0.0);
        assert!(gain("%0", "tensor<4xf32>") > 0.0);
        assert!(gain("%a", "tensor<1xf32>") > 0.0);
    }
}
