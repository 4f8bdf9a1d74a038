//! Structured linalg ops of any form, and chains of them on tensors or buffers.

use super::builder::Gen;
use super::idioms::Idiom;
use super::nest::{Access, Nest, Operands, generic};
use super::safe_scalars::{binary, from_index};
use super::size::{Size, declared};
use crate::ir::{Attr, Block, Container, Op, Type, Value};

// A program.
const MEMREF_PERCENT: u32 = 12;
const RANKS: &[(usize, usize)] = &[(5, 2), (4, 1), (3, 3), (1, 0)];
const LONGER_CHAIN_PERCENT: u32 = 35;
const SECOND_CHAIN_PERCENT: u32 = 15;
const RETURNED_OPERAND_PERCENT: u32 = 12;
const RETURNED_UNUSED_PERCENT: u32 = 75;

// The loops and maps of an op.
const IDIOM_PERCENT: u32 = 55;
const INPUT_COUNTS: &[(usize, usize)] = &[(5, 1), (6, 2), (2, 3), (1, 0)];
const OTHER_ELEMENT_TYPE_PERCENT: u32 = 20;
const ANOTHER_MAP_MUTATION_PERCENT: u32 = 45;
const ANOTHER_OUTPUT_PERCENT: u32 = 18;
const TRANSPOSED_OUTPUT_PERCENT: u32 = 30;
const INTERCHANGE_PERCENT: u32 = 25;

// Its payload.
const ANOTHER_INDEX_PERCENT: u32 = 22;
const USED_INDEX_PERCENT: u32 = 85;
const PARALLEL_OP_READS_OUTPUT_PERCENT: u32 = 40;
const REDUCTION_ACCUMULATES_PERCENT: u32 = 80;
const ANOTHER_PAYLOAD_OP_PERCENT: u32 = 70;
const ACCUMULATOR_LAST_PERCENT: u32 = 50;

// Its operands.
const UNINITIALISED_INIT_PERCENT: u32 = 45;
const SHARED_OPERAND_PERCENT: u32 = 25;
const PRODUCED_OPERAND_PERCENT: u32 = 55;
const CONSTANT_OPERAND_PERCENT: u32 = 7;

/// What the structured ops of one program are like.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    /// Tensors or memrefs.
    pub container: Container,
    /// How long a chain of structured ops may lead to an operand.
    pub producers: usize,
    /// How often an idiom is a named op.
    pub named_percent: u32,
    /// How often each part of an idiom is mutated, if it is a generic.
    pub mutation_percent: u32,
    /// How often an input or a payload op of an idiom has another type than the output.
    pub mixed_types_percent: u32,
    /// How often the type of an input has `?` for a size that is static in the other operands.
    pub hidden_size_percent: u32,
    /// How often a generic that is no idiom gains one more reduction loop...
    pub reduction_percent: u32,
    /// ...and how often each of its inputs gains a compound subscript, such as `d0 + d1`.
    pub compound_subscript_percent: u32,
}

impl Recipe {
    pub fn draw(g: &mut Gen<'_, '_>, container: Container, producers: usize) -> Recipe {
        Recipe {
            container,
            producers,
            named_percent: 35,
            mutation_percent: g.choose.pick(&[0, 6, 12, 20]),
            mixed_types_percent: g.choose.pick(&[0, 0, 20]),
            hidden_size_percent: 3,
            reduction_percent: 22,
            compound_subscript_percent: g.choose.pick(&[0, 0, 0, 0, 35]),
        }
    }
}

pub(crate) fn generic_bodies(g: &mut Gen<'_, '_>) -> Vec<Value> {
    let container = if g.choose.chance(MEMREF_PERCENT) { Container::MemRef } else { Container::Tensor };
    let (producers, rank) = (g.choose.count(0..=2, LONGER_CHAIN_PERCENT), g.choose.weighted(RANKS));
    let (recipe, shape, element) = (Recipe::draw(g, container, producers), g.shape(rank), g.scalar_type());
    let mut results = Vec::new();
    for _ in 0..g.choose.count(1..=2, SECOND_CHAIN_PERCENT) {
        results.push(g.structured(&recipe, &shape, &element));
    }
    // Returning a value that an op also reads makes a fusion or a bufferization keep it.
    if g.choose.chance(RETURNED_OPERAND_PERCENT) {
        results.extend(
            g.existing(|known| known.is_used && known.value.ty().is(Container::Tensor))
                .map(|known| known.value),
        );
    }
    results.extend(
        g.unused_results()
            .into_iter()
            .filter(|unused| !results.contains(unused) && g.choose.chance(RETURNED_UNUSED_PERCENT))
            .collect::<Vec<_>>(),
    );
    results
}

impl Gen<'_, '_> {
    /// Emits an idiom or any generic, and gives its first result, or the buffer that it wrote.
    pub(super) fn structured(&mut self, recipe: &Recipe, shape: &[Size], element: &Type) -> Value {
        if self.choose.chance(IDIOM_PERCENT) {
            let idiom = Idiom::draw(self, shape.len());
            return self.idiom(idiom, recipe, shape, element);
        }
        let nest = self.any_nest(recipe, shape, element);
        let operands = self.operands(recipe, &nest, true);
        let payload = self.any_payload(&nest, nest.element_types());
        self.emit_structured(&nest, &operands, generic(&nest, &operands).with_body(payload))
    }

    fn any_nest(&mut self, recipe: &Recipe, shape: &[Size], element: &Type) -> Nest {
        let mut nest = Nest::parallel(shape, element);
        for _ in 0..self.choose.count(0..=2, recipe.reduction_percent) {
            nest.add_reduction(self.size());
        }
        let some_type = |g: &mut Self| {
            if g.choose.chance(OTHER_ELEMENT_TYPE_PERCENT) { g.scalar_type() } else { element.clone() }
        };
        for _ in 0..self.choose.weighted(INPUT_COUNTS) {
            let mut access = Access::new(0..nest.sizes.len(), &some_type(self));
            for _ in 0..self.choose.count(0..=2, ANOTHER_MAP_MUTATION_PERCENT) {
                access.mutate(self.choose, &nest);
            }
            if self.choose.chance(recipe.compound_subscript_percent) {
                access.make_compound(self.choose, &nest);
            }
            nest.inputs.push(access);
        }
        for _ in 1..self.choose.count(1..=3, ANOTHER_OUTPUT_PERCENT) {
            let dims = if self.choose.chance(TRANSPOSED_OUTPUT_PERCENT) {
                self.choose.permutation(shape.len())
            } else {
                (0..shape.len()).collect()
            };
            nest.outputs.push(Access::new(dims, &some_type(self)));
        }
        if nest.unbounded_loop().is_some() {
            nest.inputs.push(Access::new(0..nest.sizes.len(), element));
        }
        if self.choose.chance(INTERCHANGE_PERCENT) {
            nest.interchange(&self.choose.permutation(nest.sizes.len()));
        }
        nest
    }

    /// A payload that computes anything from its arguments, captured values and loop indices.
    pub(super) fn any_payload(&mut self, nest: &Nest, arg_types: Vec<Type>) -> Block {
        let index_count = self.choose.count(0..=nest.sizes.len().min(2), ANOTHER_INDEX_PERCENT);
        self.block(arg_types, |g, args| {
            // Most payloads of parallel ops leave their outputs unread.
            let carried = args.get(nest.inputs.len()..).unwrap_or_default();
            if !nest.is_reduction.contains(&true) && !g.choose.chance(PARALLEL_OP_READS_OUTPUT_PERCENT) {
                g.scope.retain(|known| !carried.contains(&known.value));
            }
            let index = |_| {
                let dim = Attr::Int(g.choose.below(nest.sizes.len()) as i64, Type::I64);
                g.push(Op::new("linalg.index", [], [Type::Index]).with("dim", dim))
            };
            let indices: Vec<Value> = (0..index_count).map(index).collect();
            let mut yields = Vec::new();
            for (i, output) in nest.outputs.iter().enumerate() {
                let accumulates =
                    nest.is_reduction.contains(&true) && g.choose.chance(REDUCTION_ACCUMULATES_PERCENT);
                if accumulates {
                    g.scope.retain(|known| !carried.contains(&known.value));
                }
                let ops = g.choose.count(0..=5, ANOTHER_PAYLOAD_OP_PERCENT);
                let mut value = g.expression(&output.element, ops);
                // An expression prefers operands of its own type, and so would leave most indices dead.
                for index in &indices {
                    if g.known(index).is_some_and(|known| !known.is_used)
                        && g.choose.chance(USED_INDEX_PERCENT)
                    {
                        let position = from_index(g, index.clone(), &output.element);
                        value = binary(g, value, position);
                    }
                }
                yields.push(if accumulates { g.accumulate(carried[i].clone(), value) } else { value });
            }
            Op::new("linalg.yield", yields, [])
        })
    }

    /// Combines a term into an accumulator with an op that reductions use.
    pub(super) fn accumulate(&mut self, carried: Value, term: Value) -> Value {
        let floats = ["addf", "addf", "addf", "mulf", "maximumf", "minimumf", "maxnumf", "minnumf"];
        let integers =
            ["addi", "addi", "addi", "muli", "maxsi", "minsi", "maxui", "minui", "andi", "ori", "xori"];
        let name = self.choose.pick(if term.ty().is_float() { &floats[..] } else { &integers });
        let (ty, operands) = (
            term.ty().clone(),
            if self.choose.chance(ACCUMULATOR_LAST_PERCENT) { [term, carried] } else { [carried, term] },
        );
        let op = self.flagged(Op::new(&format!("arith.{name}"), operands, [ty]));
        self.push(op)
    }

    /// Makes the operands of a nest. An init may be uninitialised unless the payload `reads_inits`.
    pub(super) fn operands(&mut self, recipe: &Recipe, nest: &Nest, reads_inits: bool) -> Operands {
        let mut inputs = Vec::new();
        for access in &nest.inputs {
            let mut shape = nest.shape(access);
            shape
                .iter_mut()
                .for_each(|size| size.is_static &= !self.choose.chance(recipe.hidden_size_percent));
            inputs.push(if access.is_scalar {
                self.leaf(&access.element)
            } else {
                self.shaped(recipe, &shape, &access.element)
            });
        }
        let mut inits: Vec<Value> = Vec::new();
        for access in &nest.outputs {
            let (shape, element) = (nest.shape(access), &access.element);
            let mut init = match !reads_inits && self.choose.chance(UNINITIALISED_INIT_PERCENT) {
                true => self.uninitialised(recipe.container, &shape, element),
                false => self.shaped(recipe, &shape, element),
            };
            if inits.contains(&init) && recipe.container == Container::MemRef {
                init = self.shaped_argument(init.ty().clone(), &shape);
            }
            inits.push(init);
        }
        Operands { inputs, inits }
    }

    /// A tensor or memref with defined contents: one in scope, another op's result, or an argument.
    pub(super) fn shaped(&mut self, recipe: &Recipe, shape: &[Size], element: &Type) -> Value {
        let ty = Type::shaped(recipe.container, declared(shape), element.clone());
        if self.choose.chance(SHARED_OPERAND_PERCENT)
            && let Some(known) = self.existing(|known| *known.value.ty() == ty && known.shape == shape)
        {
            return known.value;
        }
        if recipe.producers > 0 && shape.len() <= 4 && self.choose.chance(PRODUCED_OPERAND_PERCENT) {
            return self.structured(&Recipe { producers: recipe.producers - 1, ..*recipe }, shape, element);
        }
        if recipe.container == Container::Tensor
            && shape.iter().all(|size| size.is_static)
            && self.choose.chance(CONSTANT_OPERAND_PERCENT)
        {
            return self.constant(&ty);
        }
        self.shaped_argument(ty, shape)
    }

    /// Emits a structured op, and gives its first result or its first buffer.
    pub(super) fn emit_structured(&mut self, nest: &Nest, operands: &Operands, op: Op) -> Value {
        let results = self.emit(op);
        for (result, access) in results.iter().zip(&nest.outputs) {
            self.with_shape(result.clone(), &nest.shape(access));
        }
        results.first().unwrap_or(&operands.inits[0]).clone()
    }
}
