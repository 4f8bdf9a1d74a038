//! Expressions of `complex`, with constants and flags, whose values also pass through tensors and memrefs.

use super::builder::Gen;
use crate::ir::{Attr, Container, FloatType, Op, Type, Value};
use std::sync::Arc;

/// The ops from complex numbers to one, with their operand counts. Rewrites often match an op with its inverse, so
/// a program takes whole groups.
const GROUPS: &[(usize, &[(&str, usize)])] = &[
    (4, &[("complex.add", 2), ("complex.sub", 2)]),
    (3, &[("complex.mul", 2), ("complex.div", 2)]),
    (3, &[("complex.neg", 1), ("complex.conj", 1)]),
    (3, &[("complex.exp", 1), ("complex.log", 1)]),
    (2, &[("complex.expm1", 1), ("complex.log1p", 1)]),
    (2, &[("complex.sqrt", 1), ("complex.rsqrt", 1), ("complex.sign", 1)]),
    (2, &[("complex.sin", 1), ("complex.cos", 1), ("complex.tan", 1), ("complex.tanh", 1)]),
    (2, &[("complex.pow", 2), ("complex.powi", 2), ("complex.atan2", 2)]),
];
const TO_REAL: &[&str] = &["complex.re", "complex.im", "complex.abs", "complex.angle"];

const FORMATS: &[(usize, FloatType)] =
    &[(8, FloatType::F32), (4, FloatType::F64), (1, FloatType::F16), (1, FloatType::BF16)];
/// The parts that most constants are made of.
const PLAIN_PARTS: &[f64] = &[0.0, 1.0, 0.0, -0.0, -1.0, 2.0];
const FLAGS: &[&str] =
    &["nnan", "ninf", "nsz", "nnan,ninf", "contract", "reassoc", "reassoc,nsz", "afn", "fast"];

const ANOTHER_GROUP_PERCENT: u32 = 35;
const ANOTHER_RESULT_PERCENT: u32 = 35;
const ANOTHER_OP_PERCENT: u32 = 55;
const NESTED_OPERAND_PERCENT: u32 = 60;
const PLAIN_PART_PERCENT: u32 = 70;

/// Gives a complex value.
type Source = fn(&Numbers, &mut Gen<'_, '_>) -> Value;

const NODES: &[(usize, Source)] = &[
    (24, Numbers::arithmetic),
    (3, Numbers::created),
    (1, Numbers::selected),
    (1, Numbers::through_bits),
    (1, Numbers::through_tensor),
    (1, Numbers::through_memory),
];
const LEAVES: &[(usize, Source)] = &[
    (5, Numbers::existing),
    (3, |numbers, g| g.argument(numbers.ty.clone())),
    (3, Numbers::constant),
    (1, Numbers::created),
];
/// These give a value of any type.
const RESULTS: &[(usize, Source)] = &[
    (12, Numbers::node),
    (5, Numbers::real),
    (1, Numbers::comparison),
    (1, Numbers::bits),
    (1, Numbers::mapped),
];

/// The type and the ops of one program.
struct Numbers {
    ty: Type,
    format: FloatType,
    ops: Vec<(&'static str, usize)>,
}

pub(crate) fn complex_arithmetic(g: &mut Gen<'_, '_>) -> Vec<Value> {
    let format = g.choose.weighted(FORMATS);
    let groups: Vec<_> =
        (0..g.choose.count(1..=4, ANOTHER_GROUP_PERCENT)).map(|_| g.choose.weighted(GROUPS)).collect();
    let ops = groups.concat().into_iter().filter(|(name, _)| g.features.has(name)).collect();
    let numbers = Numbers { ty: Type::Complex(Arc::new(Type::Float(format))), format, ops };
    let result = |g: &mut Gen<'_, '_>| {
        g.fuel = g.choose.count(1..=6, ANOTHER_OP_PERCENT);
        g.choose.weighted(RESULTS)(&numbers, g)
    };
    (0..g.choose.count(1..=3, ANOTHER_RESULT_PERCENT)).map(|_| result(g)).collect()
}

fn with_flags(g: &mut Gen<'_, '_>, op: Op) -> Value {
    let flags = g.choose.chance(g.menu.flags).then(|| g.choose.pick(FLAGS));
    g.push(
        flags
            .into_iter()
            .fold(op, |op, flags| op.with("fastmath", Attr::other(format!("#arith.fastmath<{flags}>")))),
    )
}

impl Numbers {
    fn node(&self, g: &mut Gen<'_, '_>) -> Value {
        g.fuel = g.fuel.saturating_sub(1);
        g.choose.weighted(NODES)(self, g)
    }

    fn operand(&self, g: &mut Gen<'_, '_>) -> Value {
        let is_nested = g.fuel > 0 && g.choose.chance(NESTED_OPERAND_PERCENT);
        if is_nested { self.node(g) } else { g.choose.weighted(LEAVES)(self, g) }
    }

    fn existing(&self, g: &mut Gen<'_, '_>) -> Value {
        let known = g.existing(|known| *known.value.ty() == self.ty);
        known.map_or_else(|| g.argument(self.ty.clone()), |known| known.value)
    }

    fn constant_parts(&self, g: &mut Gen<'_, '_>, count: usize) -> Vec<u64> {
        let part = |_| match g.choose.chance(PLAIN_PART_PERCENT) {
            true => self.format.encode(g.choose.pick(PLAIN_PARTS)),
            false => g.interesting(self.ty.part()),
        };
        (0..2 * count).map(part).collect()
    }

    fn constant(&self, g: &mut Gen<'_, '_>) -> Value {
        let value = Attr::of_parts(&self.ty, &self.constant_parts(g, 1));
        g.push(Op::new("complex.constant", [], [self.ty.clone()]).with("value", value))
    }

    fn arithmetic(&self, g: &mut Gen<'_, '_>) -> Value {
        let (name, count) = g.choose.pick(&self.ops);
        let mut operands = vec![self.operand(g)];
        if name == "complex.powi" {
            let ty = g.scalar_type_where(|ty| matches!(ty, Type::Int(8..)), Type::I32);
            operands.push(g.leaf(&ty));
        } else if count == 2 {
            operands.push(self.operand(g));
            operands.rotate_left(g.choose.below(2));
        }
        with_flags(g, Op::new(name, operands, [self.ty.clone()]))
    }

    fn real(&self, g: &mut Gen<'_, '_>) -> Value {
        let op = Op::new(g.choose.pick(TO_REAL), [self.operand(g)], [self.ty.part().clone()]);
        with_flags(g, op)
    }

    fn created(&self, g: &mut Gen<'_, '_>) -> Value {
        let parts = [(); 2].map(|()| match g.fuel > 0 && g.choose.chance(NESTED_OPERAND_PERCENT) {
            true => {
                g.fuel -= 1;
                self.real(g)
            }
            false => g.leaf(self.ty.part()),
        });
        g.push(Op::new("complex.create", parts, [self.ty.clone()]))
    }

    fn comparison(&self, g: &mut Gen<'_, '_>) -> Value {
        let operands = [self.operand(g), self.operand(g)];
        let name = g.choose.pick(&["complex.eq", "complex.neq"]);
        g.push(Op::new(name, operands, [Type::I1]))
    }

    fn selected(&self, g: &mut Gen<'_, '_>) -> Value {
        let condition = if g.choose.chance(50) { self.comparison(g) } else { g.leaf(&Type::I1) };
        let operands = [condition, self.operand(g), self.operand(g)];
        g.push(Op::new("arith.select", operands, [self.ty.clone()]))
    }

    /// The types that have as many bits as the complex one.
    fn twins(&self) -> Vec<Type> {
        match self.format.width() {
            16 => vec![Type::I32, Type::F32],
            32 => vec![Type::I64, Type::Float(FloatType::F64)],
            _ => vec![Type::WideInt(128)],
        }
    }

    /// A value of one of [`Numbers::twins`], after up to two bitcasts.
    fn bits(&self, g: &mut Gen<'_, '_>) -> Value {
        let [first, second] = [(); 2].map(|()| g.choose.pick(&self.twins()));
        let source = self.operand(g);
        let bits = g.push(Op::new("complex.bitcast", [source], [first.clone()]));
        if first == second { bits } else { g.push(Op::new("arith.bitcast", [bits], [second])) }
    }

    fn through_bits(&self, g: &mut Gen<'_, '_>) -> Value {
        let ty = g.choose.pick(&self.twins());
        let bits = if g.choose.chance(50) { self.bits(g) } else { g.expression(&ty, 1) };
        g.push(Op::new("complex.bitcast", [bits], [self.ty.clone()]))
    }

    /// A tensor of two elements.
    fn tensor(&self, g: &mut Gen<'_, '_>) -> Value {
        let ty = Type::tensor([2], self.ty.clone());
        let op = match g.choose.below(4) {
            0 => return g.argument(ty),
            1 => Op::new("tensor.from_elements", [self.operand(g), self.operand(g)], [ty]),
            elements => {
                let value = Attr::of_parts(&ty, &self.constant_parts(g, elements - 1));
                Op::new("arith.constant", [], [ty]).with("value", value)
            }
        };
        g.push(op)
    }

    fn position(g: &mut Gen<'_, '_>) -> Value {
        let position = g.choose.range(0..=1);
        g.index_constant(position)
    }

    fn through_tensor(&self, g: &mut Gen<'_, '_>) -> Value {
        let operands = [self.tensor(g), Numbers::position(g)];
        g.push(Op::new("tensor.extract", operands, [self.ty.clone()]))
    }

    fn through_memory(&self, g: &mut Gen<'_, '_>) -> Value {
        let buffer = g.argument(Type::shaped(Container::MemRef, [2], self.ty.clone()));
        let operands = [self.operand(g), buffer.clone(), Numbers::position(g)];
        g.emit(Op::new("memref.store", operands, []));
        let operands = [buffer, Numbers::position(g)];
        g.push(Op::new("memref.load", operands, [self.ty.clone()]))
    }

    /// A tensor whose elements an expression computes from those of another.
    fn mapped(&self, g: &mut Gen<'_, '_>) -> Value {
        let source = self.tensor(g);
        let body = g.block([Type::Index], |g, position| {
            g.push(Op::new("tensor.extract", [source.clone(), position[0].clone()], [self.ty.clone()]));
            Op::new("tensor.yield", [self.arithmetic(g)], [])
        });
        g.push(Op::new("tensor.generate", [], [source.ty().clone()]).with_body(body))
    }
}
