//! Expands `affine.delinearize_index` and `affine.linearize_index` into `arith`.

use super::build::{binary, index_constant};
use super::driver::Replacement;
use super::{Fault, Faults};
use crate::ir::{Attr, Block, DYNAMIC, Module, Op, Type, Value, ValueMap, ValueSet};

const DELINEARIZE: &str = "affine.delinearize_index";
const LINEARIZE: &str = "affine.linearize_index";

const NSW: &str = "#arith.overflow<nsw>";
const NSW_NUW: &str = "#arith.overflow<nsw, nuw>";

// Predicates of `arith.cmpi`.
const SLT: i64 = 2;
const SLE: i64 = 3;

/// Where the values of a module are defined and used.
#[derive(Default)]
pub(super) struct Placement {
    /// How many regions inside its function each value is defined.
    depths: ValueMap<usize>,
    /// The values that affine ops need as dimensions, which an `arith` op inside a loop cannot give.
    dimensions: ValueSet,
}

impl Placement {
    pub fn of(module: &Module) -> Placement {
        let mut placement = Placement::default();
        module.body.ops.iter().flat_map(Op::blocks).for_each(|block| placement.visit(block, 0));
        placement
    }

    /// Goes backwards, to meet the users of a value before its definition.
    fn visit(&mut self, block: &Block, depth: usize) {
        self.depths.extend(block.args.iter().map(|arg| (arg.clone(), depth)));
        for op in block.ops.iter().rev() {
            self.depths.extend(op.results.iter().map(|result| (result.clone(), depth)));
            op.blocks().for_each(|inner| self.visit(inner, depth + 1));
            let dimensions = match op.name() {
                DELINEARIZE | LINEARIZE | "affine.apply" if self.gives_dimension(op) => &op.operands[..],
                "affine.load" | "affine.vector_load" | "affine.prefetch" | "affine.if" => &op.operands,
                "affine.parallel" | "affine.dma_start" | "affine.dma_wait" => &op.operands,
                "affine.store" | "affine.vector_store" => op.operands.get(1..).unwrap_or_default(),
                "affine.for" => &op.operands[..op.operands.len().saturating_sub(op.results.len())],
                _ => &[],
            };
            self.dimensions.extend(dimensions.iter().cloned());
        }
    }

    fn gives_dimension(&self, op: &Op) -> bool {
        op.results.iter().any(|result| self.dimensions.contains(result))
    }

    fn depth(&self, value: &Value) -> usize {
        self.depths.get(value).copied().unwrap_or_default()
    }
}

/// An element of a basis, or a product of some.
#[derive(Clone, PartialEq)]
enum Extent {
    Static(i64),
    Dynamic(Value),
}

pub(super) fn expand(op: &Op, placement: &Placement, faults: &Faults) -> Option<Replacement> {
    if !matches!(op.name(), DELINEARIZE | LINEARIZE)
        || (placement.gives_dimension(op) && placement.depth(&op.results[0]) > 0)
        || op.results.iter().any(|result| *result.ty() != Type::Index)
    {
        return None;
    }
    let mut expansion = Expansion { block: Block::default(), faults };
    let results = match op.name() {
        DELINEARIZE => expansion.delinearize(op)?,
        _ => vec![expansion.linearize(op, placement)?],
    };
    Some(Replacement { ops: expansion.block.ops, results })
}

struct Expansion<'a> {
    block: Block,
    faults: &'a Faults,
}

impl Expansion<'_> {
    fn delinearize(&mut self, op: &Op) -> Option<Vec<Value>> {
        let (index, dynamic) = op.operands.split_first()?;
        let basis = self.inner_basis(op, dynamic, op.results.len())?;
        // The op promises a positive basis whose product fits.
        let strides = self.strides(&basis, NSW_NUW)?;
        let Some(outermost) = strides.first() else { return Some(vec![index.clone()]) };

        let divide = self.faults.pick(Fault::DelinearizeTruncates, "arith.floordivsi", "arith.divsi");
        let mut results = vec![self.block.push(binary(divide, index, outermost))];
        for (position, stride) in strides.iter().enumerate() {
            let remainder = self.modulo(index, stride);
            results.push(match strides.get(position + 1) {
                // The remainder is not negative, so truncating is flooring.
                Some(next) => self.block.push(binary("arith.divsi", &remainder, next)),
                None => remainder,
            });
        }
        Some(results)
    }

    /// The remainder in `0..modulus`.
    fn modulo(&mut self, index: &Value, modulus: &Value) -> Value {
        let faults = self.faults;
        let name = faults.pick(Fault::DelinearizeUnsignedRemainder, "arith.remsi", "arith.remui");
        let remainder = self.block.push(binary(name, index, modulus));
        if faults.strikes(Fault::DelinearizeNegativeRemainder) {
            return remainder;
        }
        let zero = index_constant(&mut self.block, 0);
        let tested = faults.pick(Fault::DelinearizeTestsIndex, &remainder, index);
        let predicate = Attr::Int(faults.pick(Fault::DelinearizeCorrectsZero, SLT, SLE), Type::I64);
        let compare = Op::new("arith.cmpi", [tested.clone(), zero], [Type::I1]).with("predicate", predicate);
        let is_negative = self.block.push(compare);
        // This overflows only for a positive remainder, and then the select ignores its poison.
        let flags = faults.pick(Fault::DelinearizeCorrectionNuw, NSW, NSW_NUW);
        let corrected = self.flagged("arith.addi", &remainder, modulus, flags);
        self.block.push(Op::new("arith.select", [is_negative, corrected, remainder], [Type::Index]))
    }

    fn linearize(&mut self, op: &Op, placement: &Placement) -> Option<Value> {
        let faults = self.faults;
        let [indices, dynamic] = op.segments()?[..] else { return None };
        // MLIR prints an absent `disjoint` as `false`.
        let is_disjoint = op.has_flag("disjoint");
        let basis = self.inner_basis(op, dynamic, indices.len())?;
        // Only `disjoint` promises that no element of the basis is negative.
        let flags = if is_disjoint { NSW_NUW } else { faults.pick(Fault::LinearizeStrideNuw, NSW, NSW_NUW) };
        let strides = self.strides(&basis, flags)?;

        // Terms that vary in fewer loops come first, so that their sum can be hoisted.
        let mut order: Vec<usize> = (0..indices.len()).collect();
        order.sort_by_key(|&position| {
            let factors = basis[position..].iter().filter_map(|extent| match extent {
                Extent::Dynamic(value) => Some(value),
                Extent::Static(_) => None,
            });
            factors.chain([&indices[position]]).map(|factor| placement.depth(factor)).max()
        });

        // Even under `disjoint` the leading index may be negative.
        let fault = if is_disjoint { Fault::LinearizeDisjointNuw } else { Fault::LinearizeTermNuw };
        let mut sum = None;
        for (rank, position) in order.into_iter().enumerate() {
            let term = match strides.get(faults.pick(Fault::LinearizeUnsortedStrides, position, rank)) {
                Some(stride) => {
                    self.flagged("arith.muli", &indices[position], stride, faults.pick(fault, NSW, NSW_NUW))
                }
                None => indices[position].clone(),
            };
            sum = Some(match sum {
                Some(sum) => {
                    self.flagged("arith.addi", &sum, &term, faults.pick(Fault::LinearizeSumNuw, NSW, NSW_NUW))
                }
                None => term,
            });
        }
        sum
    }

    /// The basis for `count` indices without its outer bound, which takes no part in the arithmetic.
    fn inner_basis(&self, op: &Op, dynamic: &[Value], count: usize) -> Option<Vec<Extent>> {
        let sizes = op.attr("static_basis")?.as_ints()?;
        let inner = count.checked_sub(1)?;
        let outer = sizes.len().checked_sub(inner).filter(|&outer| outer <= 1)?;
        let outer = self.faults.pick(Fault::BasisDropsLast, outer, 0);
        let skipped = sizes[..outer].iter().filter(|&&size| size == DYNAMIC).count();
        let mut dynamic = dynamic.iter().skip(self.faults.pick(Fault::BasisOuterOperand, skipped, 0));
        let extent = |&size: &i64| match size {
            DYNAMIC => dynamic.next().cloned().map(Extent::Dynamic),
            _ => Some(Extent::Static(size)),
        };
        sizes[outer..outer + inner].iter().map(extent).collect()
    }

    /// The product of each suffix of the basis, longest first. `None` if a static one overflows.
    fn strides(&mut self, basis: &[Extent], flags: &'static str) -> Option<Vec<Value>> {
        let mut strides = Vec::new();
        let mut product = Extent::Static(1);
        for extent in basis.iter().rev() {
            let inner = self.faults.pick(Fault::BasisStrideNotProduct, strides.last(), None);
            product = match (inner, product, extent) {
                (None, ..) => extent.clone(),
                (_, Extent::Static(product), Extent::Static(size)) => {
                    Extent::Static(product.checked_mul(*size)?)
                }
                (Some(inner), ..) => {
                    let size = self.value(extent);
                    Extent::Dynamic(self.flagged("arith.muli", inner, &size, flags))
                }
            };
            strides.push(self.value(&product));
        }
        strides.reverse();
        Some(strides)
    }

    fn value(&mut self, extent: &Extent) -> Value {
        match extent {
            Extent::Static(size) => index_constant(&mut self.block, *size),
            Extent::Dynamic(value) => value.clone(),
        }
    }

    fn flagged(&mut self, name: &str, lhs: &Value, rhs: &Value, flags: &'static str) -> Value {
        self.block.push(binary(name, lhs, rhs).with("overflowFlags", Attr::other(flags)))
    }
}
