//! Idioms: the computations that linalg has named ops for.
//!
//! An idiom is emitted as its named op, or as a `linalg.generic` that may be slightly off. A matcher applies
//! only near the idiom that it knows, and its faults lie in what it fails to check. So every indexing map,
//! iterator, payload op and operand of such a generic has a small chance of being mutated.

mod einsums;
mod payload;

use super::builder::Gen;
use super::geometry::dims_attr;
use super::nest::{Access, Nest, Operands, generic};
use super::size::Size;
use super::structured::Recipe;
use crate::ir::{Attr, Op, Type, Value};
use einsums::{CONTRACTIONS, CONVOLUTIONS};
use payload::{ADD, Expr, MAX, MIN, MUL, Spellings, Variation, spelling};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Idiom {
    Contraction,
    Convolution,
    Copy,
    Fill,
    Transpose,
    Broadcast,
    Elementwise,
    Map,
    Reduce,
}

/// The weights of the idioms whose output may have any rank.
const OF_ANY_RANK: &[(usize, Idiom)] = &[
    (6, Idiom::Contraction),
    (2, Idiom::Copy),
    (2, Idiom::Fill),
    (3, Idiom::Elementwise),
    (5, Idiom::Map),
    (2, Idiom::Reduce),
];
/// The weights of those whose output has at least one dimension.
const OF_POSITIVE_RANK: &[(usize, Idiom)] =
    &[(3, Idiom::Convolution), (2, Idiom::Transpose), (2, Idiom::Broadcast)];

/// How often a generic has one mutation in its payload and no other. A matcher that overlooks one mutation
/// usually still rejects a second, which hides the fault.
const SINGLE_MUTATION_PERCENT: u32 = 35;
const UNSIGNED_GENERIC_PERCENT: u32 = 25;
const UNSIGNED_COPY_PERCENT: u32 = 30;
const BROADCAST_DIM_PERCENT: u32 = 50;
const ANOTHER_MAP_INPUT_PERCENT: u32 = 45;
const ANOTHER_REDUCED_DIM_PERCENT: u32 = 25;
/// How often an op such as `linalg.add` is written as a `linalg.elementwise`, whose first input is transposed...
const ELEMENTWISE_OP_PERCENT: u32 = 35;
/// ...and how often that input is broadcast too.
const BROADCAST_INPUT_PERCENT: u32 = 30;

/// Each named elementwise op, with its number of inputs and the op of its payload.
const ELEMENTWISE: &[(&str, usize, Spellings)] = &[
    ("add", 2, ADD),
    ("sub", 2, ["arith.subf", "arith.subi"]),
    ("mul", 2, MUL),
    ("div", 2, ["arith.divf", "arith.divsi"]),
    ("div_unsigned", 2, ["", "arith.divui"]),
    ("max", 2, MAX),
    ("min", 2, MIN),
    ("powf", 2, ["math.powf", ""]),
    ("negf", 1, ["arith.negf", ""]),
    ("abs", 1, ["math.absf", ""]),
    ("ceil", 1, ["math.ceil", ""]),
    ("floor", 1, ["math.floor", ""]),
    ("round", 1, ["math.round", ""]),
    ("sqrt", 1, ["math.sqrt", ""]),
    ("exp", 1, ["math.exp", ""]),
    ("log", 1, ["math.log", ""]),
    ("tanh", 1, ["math.tanh", ""]),
];

impl Idiom {
    /// An idiom whose output may have that rank.
    pub fn draw(g: &mut Gen<'_, '_>, rank: usize) -> Idiom {
        g.choose.weighted(&[OF_ANY_RANK, if rank > 0 { OF_POSITIVE_RANK } else { &[] }].concat())
    }
}

/// An idiom without its operands.
struct Draft {
    nest: Nest,
    /// The name of its named op, without `linalg.`, and that op's attributes.
    name: &'static str,
    attrs: Vec<(&'static str, Attr)>,
    /// Absent for `linalg.map`, which may compute anything.
    payload: Option<Expr>,
}

impl Gen<'_, '_> {
    /// Emits an idiom whose output has that shape, and gives its result or its buffer.
    pub(super) fn idiom(&mut self, idiom: Idiom, recipe: &Recipe, shape: &[Size], element: &Type) -> Value {
        let has_named_arithmetic = matches!(element, Type::Int(2..) | Type::Float(_));
        let is_named =
            idiom == Idiom::Map || (has_named_arithmetic && self.choose.chance(recipe.named_percent));
        let mut variation = Variation {
            is_named,
            is_unsigned: !is_named && self.choose.chance(UNSIGNED_GENERIC_PERCENT),
            mutation_percent: if is_named { 0 } else { recipe.mutation_percent },
            uses_before_mutation: None,
            mixed_types_percent: recipe.mixed_types_percent,
        };
        let mut draft = self.draft(idiom, &mut variation, shape, element);
        match &draft.payload {
            _ if is_named => {}
            Some(expr) if self.choose.chance(SINGLE_MUTATION_PERCENT) => {
                variation.mutation_percent = 0;
                variation.uses_before_mutation = Some(self.choose.below(expr.size()));
            }
            _ => draft.nest.mutate(self.choose, variation.mutation_percent),
        }
        let operands = self.operands_of_draft(&draft, recipe, variation);
        let Draft { nest, name, attrs, payload } = draft;
        let mut arg_types = nest.element_types();
        let body = match payload {
            Some(expr) => self.block(arg_types, |g, args| {
                Op::new("linalg.yield", [variation.emit(g, &expr, args, element)], [])
            }),
            None => {
                arg_types.truncate(nest.inputs.len() + usize::from(self.features.has("map reads init")));
                self.any_payload(&nest, arg_types)
            }
        };
        let op = if is_named { named_op(name, attrs, &operands) } else { generic(&nest, &operands) };
        self.emit_structured(&nest, &operands, op.with_body(body))
    }

    fn operands_of_draft(&mut self, draft: &Draft, recipe: &Recipe, variation: Variation) -> Operands {
        let reads_init = draft.payload.is_none()
            || draft.nest.is_reduction.contains(&true)
            || variation.mutation_percent > 0
            || variation.uses_before_mutation.is_some();
        let mut recipe = *recipe;
        if variation.is_named && !has_operand_groups(draft.name) {
            // The verifiers of these ops want a size to be static in all operands or in none.
            recipe.hidden_size_percent = 0;
        }
        self.operands(&recipe, &draft.nest, reads_init)
    }

    fn draft(&mut self, idiom: Idiom, variation: &mut Variation, shape: &[Size], element: &Type) -> Draft {
        let (mut nest, rank, mut attrs) = (Nest::parallel(shape, element), shape.len(), Vec::new());
        let first_input = Some(Expr::Argument(0));
        let (name, payload) = match idiom {
            Idiom::Contraction | Idiom::Convolution => {
                let has_windows = idiom == Idiom::Convolution && nest.has_no_empty_loop();
                let table = if has_windows { CONVOLUTIONS } else { CONTRACTIONS };
                return einsums::draft(self, table, variation, shape, element)
                    .unwrap_or_else(|| self.draft_reduce(nest, element));
            }
            Idiom::Elementwise => return self.draft_elementwise(nest, *variation, element),
            Idiom::Reduce => return self.draft_reduce(nest, element),
            Idiom::Copy => {
                nest.add_inputs(&variation.input_types(self, 1, element));
                variation.is_unsigned = self.choose.chance(UNSIGNED_COPY_PERCENT);
                attrs.extend(variation.is_unsigned.then(unsigned_cast));
                ("copy", first_input)
            }
            Idiom::Fill => {
                nest.inputs.push(Access { is_scalar: true, ..Access::new([], element) });
                ("fill", first_input)
            }
            Idiom::Transpose => {
                let permutation = self.choose.permutation(rank);
                let inverse = (0..rank).filter_map(|dim| permutation.iter().position(|&from| from == dim));
                nest.inputs.push(Access::new(inverse, element));
                attrs.push(("permutation", dims_attr(&permutation)));
                ("transpose", first_input)
            }
            Idiom::Broadcast => {
                let (added, kept): (Vec<usize>, _) =
                    (0..rank).partition(|_| self.choose.chance(BROADCAST_DIM_PERCENT));
                nest.inputs.push(Access::new(kept, element));
                attrs.push(("dimensions", dims_attr(&added)));
                ("broadcast", first_input)
            }
            Idiom::Map => {
                let count = self.choose.count(1..=3, ANOTHER_MAP_INPUT_PERCENT);
                nest.add_inputs(&variation.input_types(self, count, element));
                ("map", None)
            }
        };
        Draft { nest, name, attrs, payload }
    }

    fn draft_reduce(&mut self, mut nest: Nest, element: &Type) -> Draft {
        let mut order: Vec<usize> = (0..nest.sizes.len()).collect();
        for _ in 0..self.choose.count(1..=2, ANOTHER_REDUCED_DIM_PERCENT) {
            order.insert(self.choose.below(order.len() + 1), nest.add_reduction(self.size()));
        }
        nest.interchange(&order);
        nest.inputs.push(Access::new(0..order.len(), element));
        let reduced: Vec<usize> = (0..order.len()).filter(|&dim| nest.is_reduction[dim]).collect();
        let payload = Some(Expr::Accumulate(Box::new(Expr::Argument(0))));
        Draft { nest, name: "reduce", attrs: vec![("dimensions", dims_attr(&reduced))], payload }
    }

    fn draft_elementwise(&mut self, mut nest: Nest, variation: Variation, element: &Type) -> Draft {
        let fitting = ELEMENTWISE.iter().filter(|&&(_, _, spellings)| spelling(spellings, element).is_some());
        let &(mut name, count, spellings) = self.choose.any(fitting).unwrap_or(&ELEMENTWISE[0]);
        // The named ops take inputs of their output's type only.
        nest.add_inputs(&match variation.is_named {
            true => vec![element.clone(); count],
            false => variation.input_types(self, count, element),
        });
        let mut attrs = Vec::new();
        if self.choose.chance(ELEMENTWISE_OP_PERCENT) && self.features.has("linalg.elementwise") {
            nest.inputs[0].permute(self.choose);
            if !nest.sizes.is_empty() && self.choose.chance(BROADCAST_INPUT_PERCENT) {
                nest.inputs[0].exprs.remove(0);
            }
            let kind = if matches!(name, "max" | "min") { format!("{name}_signed") } else { name.into() };
            attrs.push(("indexing_maps", nest.maps()));
            attrs.push(("kind", Attr::other(format!("#linalg.elementwise_kind<{kind}>"))));
            name = "elementwise";
        }
        let payload = Some(Expr::Op(spellings, (0..count).map(Expr::Argument).collect()));
        Draft { nest, name, attrs, payload }
    }
}

fn unsigned_cast() -> (&'static str, Attr) {
    ("cast", Attr::other("#linalg.type_fn<cast_unsigned>"))
}

/// Whether a named op has `operandSegmentSizes`.
fn has_operand_groups(name: &str) -> bool {
    !matches!(name, "map" | "reduce" | "transpose" | "broadcast")
}

fn named_op(name: &str, attrs: Vec<(&'static str, Attr)>, operands: &Operands) -> Op {
    let full_name = format!("linalg.{name}");
    let op =
        if has_operand_groups(name) { operands.segmented(&full_name) } else { operands.plain(&full_name) };
    attrs.into_iter().fold(op, |op, (name, value)| op.with(name, value))
}
