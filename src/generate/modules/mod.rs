//! Modules of several functions that call each other and share globals. A function is a graph of blocks.

mod graph;
mod statements;

use super::builder::Gen;
use super::safe_scalars;
use crate::ir::{Attr, Container, FloatType, Op, Type, Value};

const ELEMENT_TYPES: &[(usize, Type)] =
    &[(8, Type::I32), (2, Type::Index), (1, Type::Int(8)), (1, Type::I64), (2, Type::Float(FloatType::F32))];
/// What a program has besides scalars.
const CONTAINERS: &[(usize, Option<Container>)] =
    &[(4, None), (5, Some(Container::MemRef)), (2, Some(Container::Tensor))];
const SHAPES: &[(usize, &[i64])] = &[(3, &[]), (3, &[2]), (1, &[1])];
const RESULT_COUNTS: &[(usize, usize)] = &[(5, 1), (3, 2), (1, 3), (1, 0)];
const HELPERS: &[(usize, Helper)] = &[(14, Helper::Defined), (3, Helper::Copy), (1, Helper::Declared)];

const ANOTHER_GLOBAL_PERCENT: u32 = 30;
const CONSTANT_GLOBAL_PERCENT: u32 = 25;
const PUBLIC_PERCENT: u32 = 20;
const ANOTHER_HELPER_PERCENT: u32 = 55;
const CHANGED_COPY_PERCENT: u32 = 50;
const UNUSED_ARGUMENT_PERCENT: u32 = 25;
/// How often the function that is compared has a caller too, which may ignore its results.
const CALLER_PERCENT: u32 = 15;
/// Of the values that blocks and functions pass on, how many in a hundred are bits, and how many are shaped.
const BIT_PERCENT: u32 = 12;
const SHAPED_PERCENT: u32 = 25;

#[derive(Clone, Copy)]
enum Helper {
    Defined,
    /// Of an earlier one, perhaps with one change.
    Copy,
    Declared,
}

/// What all functions of one module have in common. Its globals and functions are [`Gen::definitions`].
struct Program {
    element: Type,
    /// The type of all its memrefs or tensors, if it has any.
    shaped: Option<Type>,
}

pub(crate) fn modules(g: &mut Gen<'_, '_>) -> Vec<Value> {
    let (element, shape) = (g.choose.weighted(ELEMENT_TYPES), g.choose.weighted(SHAPES));
    let shaped =
        g.choose.weighted(CONTAINERS).map(|container| Type::shaped(container, shape, element.clone()));
    let program = Program { element, shaped };
    (0..g.choose.count(0..=2, ANOTHER_GLOBAL_PERCENT)).for_each(|_| program.global(g));
    (0..g.choose.count(0..=4, ANOTHER_HELPER_PERCENT)).for_each(|_| program.helper(g));
    let count = g.choose.weighted(RESULT_COUNTS).max(1);
    let results = program.body(g, count);
    if g.choose.chance(CALLER_PERCENT) {
        let types = |values: &[Value]| values.iter().map(|value| value.ty().clone()).collect::<Vec<_>>();
        let (parameters, results) = (types(&g.arguments), types(&results));
        let caller = function(g, "caller", |g| {
            let given = program.call(g, "f", &parameters, &results);
            given.into_iter().filter(|_| g.choose.chance(50)).collect()
        });
        g.definitions.push(caller);
    }
    results
}

/// Another function of the same module, whose body `build` emits.
fn function(g: &mut Gen<'_, '_>, name: &str, build: impl FnOnce(&mut Gen<'_, '_>) -> Vec<Value>) -> Op {
    let mut inner = Gen::new(g.choose, g.features);
    inner.definitions = std::mem::take(&mut g.definitions);
    let results = build(&mut inner);
    let function = inner.function(name, results);
    g.definitions = inner.definitions;
    function
}

fn mostly_private(g: &mut Gen<'_, '_>, definition: Op) -> Op {
    if g.choose.chance(PUBLIC_PERCENT) { definition } else { private(definition) }
}

fn private(definition: Op) -> Op {
    definition.with("sym_visibility", Attr::Str("private".into()))
}

impl Program {
    fn memref(&self) -> Option<&Type> {
        self.shaped.as_ref().filter(|ty| ty.is(Container::MemRef))
    }

    /// The type of a value that a block, a region or a function passes on.
    fn any_type(&self, g: &mut Gen<'_, '_>) -> Type {
        match &self.shaped {
            _ if g.choose.chance(BIT_PERCENT) => Type::I1,
            Some(shaped) if g.choose.chance(SHAPED_PERCENT) => shaped.clone(),
            _ => self.element.clone(),
        }
    }

    fn global(&self, g: &mut Gen<'_, '_>) {
        let Some(ty) = self.memref() else { return };
        let bits = (0..ty.shape().iter().product()).map(|_| g.interesting(&self.element)).collect();
        let mut global = Op::new("memref.global", [], [])
            .with("sym_name", Attr::Str(format!("global{}", g.definitions.len())))
            .with("type", Attr::Type(ty.clone()))
            .with("initial_value", Attr::Dense(Type::tensor(ty.shape(), self.element.clone()), bits));
        if g.choose.chance(CONSTANT_GLOBAL_PERCENT) {
            global.set_attr("constant", Attr::Unit);
        }
        let global = mostly_private(g, global);
        g.definitions.push(global);
    }

    fn helper(&self, g: &mut Gen<'_, '_>) {
        let name = format!("helper{}", g.definitions.len());
        let earlier = g.choose.any(g.definitions.iter().filter(|op| op.is_function())).map(Op::duplicate);
        let helper = match (g.choose.weighted(HELPERS), earlier) {
            (Helper::Copy, Some(mut copy)) => {
                if g.choose.chance(CHANGED_COPY_PERCENT) {
                    change_one_op(g, &mut copy);
                }
                copy.with("sym_name", Attr::Str(name))
            }
            (Helper::Declared, _) => {
                let mut declared = function(g, &name, |g| vec![g.argument(self.element.clone())]);
                declared.regions[0].clear();
                private(declared)
            }
            _ => {
                let count = g.choose.weighted(RESULT_COUNTS);
                let defined = function(g, &name, |g| self.body(g, count));
                mostly_private(g, defined)
            }
        };
        g.definitions.push(helper);
    }

    /// Emits the blocks of a function with this many results. Gives what the last one returns.
    fn body(&self, g: &mut Gen<'_, '_>, count: usize) -> Vec<Value> {
        let types: Vec<Type> = (0..count).map(|_| self.any_type(g)).collect();
        let unused_argument = |g: &mut Gen<'_, '_>| {
            if g.choose.chance(UNUSED_ARGUMENT_PERCENT) {
                let ty = self.any_type(g);
                let unused = g.argument(ty);
                g.scope.retain(|known| known.value != unused);
            }
        };
        unused_argument(g);
        let results = self.blocks(g, &types);
        unused_argument(g);
        results
    }

    /// A value in scope, a constant or a new argument. A memref may be written to.
    fn value(&self, g: &mut Gen<'_, '_>, ty: &Type) -> Value {
        if !ty.is(Container::MemRef) {
            return safe_scalars::value(g, ty);
        }
        let known = g
            .existing(|known| known.value.ty() == ty)
            .filter(|_| !g.choose.chance(statements::NEW_BUFFER_PERCENT));
        known.map_or_else(|| self.new_buffer(g, ty), |known| known.value)
    }
}

/// Makes a near copy of a function, by swapping two operands that decide no branch back.
fn change_one_op(g: &mut Gen<'_, '_>, function: &mut Op) {
    let can_swap = |op: &Op| {
        matches!(op.name(), "arith.subi" | "arith.subf" | "func.return" | "scf.yield")
            && matches!(&op.operands[..], [a, b] if a.ty() == b.ty())
    };
    let mut count = 0;
    function.walk(&mut |op| count += usize::from(can_swap(op)));
    let mut skipped = g.choose.below(count);
    function.walk_mut(&mut |op| {
        if can_swap(op) {
            if skipped == 0 {
                op.operands.reverse();
            }
            skipped = skipped.wrapping_sub(1);
        }
    });
}
