//! Programs of the `vector` dialect. A value is built from its type down, by a few kinds of op that each program
//! draws for itself. Statements between the values write to tensors and memrefs, and open loops.

mod arithmetic;
mod moves;
mod probes;
mod reductions;
mod statements;

pub(super) use probes::PROBES;
pub(super) use statements::Statement;

use super::builder::Gen;
use super::lanes::{is_small, lanes_of, vector_type};
use super::memory::{Access, Memory, Root, Roots, View};
use crate::ir::{FloatType, Op, Type, Value};

/// Emits an op whose result has that type, a vector or a scalar, unless it can have no such result.
type Producer = fn(&mut Scene, &mut Gen<'_, '_>, &Type) -> Option<Value>;

/// Ops that patterns match together.
#[derive(Clone, Copy)]
struct Group {
    producers: &'static [Producer],
    accesses: &'static [Access],
}

const fn values(producers: &'static [Producer]) -> Group {
    Group { producers, accesses: &[] }
}

const fn accesses(accesses: &'static [Access]) -> Group {
    Group { producers: &[Scene::read], accesses }
}

/// How often a program has each group.
const GROUPS: &[(usize, Group)] = &[
    (6, values(&[Scene::extract])),
    (5, values(&[Scene::insert, Scene::extract])),
    (2, values(&[Scene::assembled, Scene::extract])),
    (7, values(&[Scene::broadcast])),
    (6, values(&[Scene::shape_cast])),
    (6, values(&[Scene::transpose])),
    (4, values(&[Scene::extract_slice])),
    (4, values(&[Scene::insert_slice, Scene::extract_slice])),
    (4, values(&[Scene::shuffle])),
    (2, values(&[Scene::interleave, Scene::deinterleave])),
    (3, values(&[Scene::listed, Scene::lane_of_all])),
    (3, values(&[Scene::bitcast])),
    (2, values(&[Scene::bitcast, Scene::convert])),
    (2, values(&[Scene::scalable_part, Scene::step])),
    (6, values(&[Scene::elementwise])),
    (3, values(&[Scene::convert])),
    (2, values(&[Scene::select, Scene::empty_mask])),
    (3, values(&[Scene::reduction, Scene::elementwise])),
    (4, values(&[Scene::multi_reduction])),
    (2, values(&[Scene::multi_reduction, Scene::elementwise])),
    (4, values(&[Scene::contract])),
    (3, values(&[Scene::contract, Scene::convert])),
    (2, values(&[Scene::outer_product])),
    (2, values(&[Scene::scan])),
    (3, values(&[Scene::carried, Scene::carried, Scene::chosen])),
    (18, accesses(&[Access::Transfer])),
    (2, accesses(&[Access::Transfer, Access::Scalar])),
    (7, accesses(&[Access::Block])),
    (2, accesses(&[Access::Block, Access::Scalar])),
    (3, accesses(&[Access::Masked])),
    (1, accesses(&[Access::Packed])),
    (4, accesses(&[Access::Indexed])),
];
const ANOTHER_GROUP_PERCENT: u32 = 55;

const ELEMENT_TYPES: &[(usize, Type)] = &[
    (14, Type::I32),
    (10, Type::F32),
    (5, Type::Int(4)),
    (3, Type::Int(8)),
    (2, Type::I1),
    (2, Type::Index),
    (2, Type::I64),
    (1, Type::Int(2)),
    (1, Type::Float(FloatType::F16)),
];

const ROOTS: Roots = &[
    (6, &[Root::DenseArgument]),
    (3, &[Root::Heap, Root::Stack]),
    (2, &[Root::DenseArgument, Root::StridedArgument, Root::OpenArgument]),
    (1, &[Root::DenseArgument, Root::Heap, Root::Global]),
    (5, &[Root::TensorArgument]),
    (2, &[Root::TensorArgument, Root::ComputedTensor]),
];

/// What a program that has accesses does at the top level. One without them only computes.
const STATEMENTS: &[(usize, Statement)] = &[
    (10, Scene::write),
    (5, Scene::result),
    (4, Scene::read_any),
    (3, Scene::for_loop),
    (1, Scene::conditional),
    (2, Scene::view),
    (1, Scene::update_slice),
];
const ANOTHER_STATEMENT_PERCENT: u32 = 60;
const ANOTHER_RESULT_PERCENT: u32 = 15;

/// The values of [`Memory::affine_percent`].
const AFFINE_PERCENTS: &[(usize, u32)] = &[(4, 0), (1, 85)];
/// The values of [`Scene::masked_percent`].
const MASKED_PERCENTS: &[(usize, u32)] = &[(3, 0), (2, 45)];
/// How often a program's arithmetic keeps the flags that its menu drew. They make much of a vector poison.
const FLAGS_PERCENT: u32 = 20;

const REUSED_VALUE_PERCENT: u32 = 15;
const UNUSED_VALUE_PERCENT: u32 = 70;
const CONSTANT_PERCENT: u32 = 20;
const POISON_PERCENT: u32 = 2;
/// Nearly every op has a pattern that merges two of it in a row.
const SAME_PRODUCER_PERCENT: u32 = 20;
/// How many producers are tried for a type before it gets a leaf.
const ATTEMPTS: usize = 6;
const ANOTHER_OP_PERCENT: u32 = 62;

/// The few kinds of op of one program, and the memory that is in scope.
pub(super) struct Scene {
    pub element: Type,
    pub memory: Memory,
    producers: Vec<Producer>,
    accesses: Vec<Access>,
    views: Vec<View>,
    /// How often an op that can have a mask has one, and how often it stands in a `vector.mask`.
    masked_percent: u32,
    /// Which producer was tried last.
    latest: usize,
    /// How many more ops the value under way may take.
    fuel: usize,
}

pub(crate) fn vectors(g: &mut Gen<'_, '_>) -> Vec<Value> {
    let groups: Vec<Group> =
        (0..g.choose.count(1..=4, ANOTHER_GROUP_PERCENT)).map(|_| g.choose.weighted(GROUPS)).collect();
    let accesses: Vec<Access> = groups.iter().flat_map(|group| group.accesses).copied().collect();
    let views = vec![g.choose.weighted(View::ALL)];
    let mut scene = Scene::new(g, ROOTS, accesses, views);
    scene.producers = groups.iter().flat_map(|group| group.producers).copied().collect();
    if scene.accesses.is_empty() {
        (0..g.choose.count(1..=3, ANOTHER_RESULT_PERCENT)).for_each(|_| _ = scene.result(g));
    } else {
        let count = g.choose.count(1..=5, ANOTHER_STATEMENT_PERCENT);
        scene.statements(g, STATEMENTS, count);
    }
    scene.results(g)
}

impl Scene {
    /// A scene whose only ops on values are reads and elementwise arithmetic.
    pub fn new(g: &mut Gen<'_, '_>, roots: Roots, accesses: Vec<Access>, views: Vec<View>) -> Scene {
        if !g.choose.chance(FLAGS_PERCENT) {
            g.menu.flags = 0;
        }
        let affine_percent = g.choose.weighted(AFFINE_PERCENTS);
        Scene {
            element: g.choose.weighted(ELEMENT_TYPES),
            memory: Memory::new(g, roots, affine_percent),
            producers: vec![Scene::read, Scene::elementwise],
            accesses,
            views,
            masked_percent: g.choose.weighted(MASKED_PERCENTS),
            latest: 0,
            fuel: 0,
        }
    }

    pub fn results(self, g: &mut Gen<'_, '_>) -> Vec<Value> {
        let mut results = self.memory.results(g);
        // An op without operands is no constant if it makes a mask or a sequence.
        let last = g.last_op().filter(|op| op.operands.is_empty()).and_then(|op| op.results.first().cloned());
        results.extend(
            last.filter(|value| !value.ty().is(crate::ir::Container::MemRef) && !results.contains(value)),
        );
        results
    }

    /// A vector type of this program.
    fn any_vector(&self, g: &mut Gen<'_, '_>) -> Type {
        vector_type(&self.memory.dimensions.shape(g), &self.element)
    }

    /// A value that takes from `least` to `most` ops of its own.
    fn expression(&mut self, g: &mut Gen<'_, '_>, ty: &Type, ops: std::ops::RangeInclusive<usize>) -> Value {
        let outer = std::mem::replace(&mut self.fuel, g.choose.count(ops, ANOTHER_OP_PERCENT));
        let value = self.value(g, ty);
        self.fuel = outer;
        value
    }

    /// A value in scope, the result of a new op while there is fuel, or a leaf.
    fn value(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Value {
        if g.choose.chance(REUSED_VALUE_PERCENT)
            && let Some(known) = g.existing(|known| known.value.ty() == ty)
        {
            return known.value;
        }
        self.produced(g, ty).unwrap_or_else(|| self.leaf(g, ty))
    }

    fn produced(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        if self.fuel == 0 || !is_small(&lanes_of(ty)) {
            return None;
        }
        self.fuel -= 1;
        let value = (0..ATTEMPTS).find_map(|attempt| {
            if attempt > 0 || !g.choose.chance(SAME_PRODUCER_PERCENT) {
                self.latest = g.choose.below(self.producers.len());
            }
            self.producers[self.latest](self, g, ty)
        });
        self.fuel += usize::from(value.is_none());
        value
    }

    /// A value for an operand of less interest, which leaves the fuel to the others as often as not.
    fn minor_value(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Value {
        if g.choose.pick(&[false, true]) { self.value(g, ty) } else { self.leaf(g, ty) }
    }

    /// A value that nothing has used yet, a mask, a constant or a new argument.
    fn leaf(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Value {
        if g.choose.chance(UNUSED_VALUE_PERCENT)
            && let Some(known) = g.existing(|known| known.value.ty() == ty && !known.is_used)
        {
            return known.value;
        }
        if let Some(mask) = self.made_mask(g, ty) {
            mask
        } else if g.choose.chance(CONSTANT_PERCENT) {
            g.constant(ty)
        } else if *ty.element() != Type::I1 && g.choose.chance(POISON_PERCENT) {
            g.push(Op::new("ub.poison", [], [ty.clone()]))
        } else {
            g.argument(ty.clone())
        }
    }

    /// Emits an op that can be masked, now and then inside a `vector.mask` with a mask of that type.
    fn emit_maskable(&mut self, g: &mut Gen<'_, '_>, op: Op, mask: Option<Type>) -> Vec<Value> {
        let Some(mask) = mask.filter(|_| g.choose.chance(self.masked_percent)) else { return g.emit(op) };
        let mask = self.mask(g, &mask);
        let types: Vec<Type> = op.results.iter().map(|result| result.ty().clone()).collect();
        let body = g.block([], |g, _| Op::new("vector.yield", g.emit(op), []));
        g.emit(Op::new("vector.mask", [mask], types).with_body(body))
    }
}
