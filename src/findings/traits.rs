//! What is out of the ordinary in a program. The reducer removes each trait that it can, so those that
//! are left point to the cause.

use crate::interp::{Kind, indexing_maps};
use crate::ir::AffineOp::{self, Add, CeilDiv, FloorDiv, Mod, Mul};
use crate::ir::{AffineExpr, Attr, Container, DYNAMIC, Layout, Module, Op, Value, ValueMap};
use serde::Serialize;
use std::collections::BTreeSet;
use strum::{Display, EnumString, VariantArray};

/// The rarest come first. The names are those in titles and in stored footprints.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Display, EnumString, VariantArray,
)]
pub(super) enum Trait {
    /// A subview that drops some of its unit dimensions, and has steps.
    #[strum(to_string = "steps that hide the dropped dimensions")]
    DroppedDimsWithSteps,
    /// One that has dynamic strides instead. Either way, its type does not say which were dropped.
    #[strum(to_string = "strides that hide the dropped dimensions")]
    DroppedDimsWithDynamicStrides,
    #[strum(to_string = "a symbolic modulus")]
    SymbolicModulus,
    #[strum(to_string = "a symbolic divisor")]
    SymbolicDivisor,
    #[strum(to_string = "a decreasing map")]
    DecreasingMap,
    #[strum(to_string = "a reduction loop in the output")]
    ReductionInOutput,
    #[strum(to_string = "poison")]
    Poison,
    #[strum(to_string = "linalg.index")]
    LinalgIndex,
    #[strum(to_string = "an empty dimension")]
    EmptyDimension,
    #[strum(to_string = "a view")]
    View,
    #[strum(to_string = "a non-affine access")]
    NonAffineAccess,
    #[strum(to_string = "a copy")]
    Copy,
    #[strum(to_string = "a condition")]
    Condition,
    #[strum(to_string = "a dividing map")]
    DividingMap,
    #[strum(to_string = "buffer operands")]
    BufferOperands,
    #[strum(to_string = "a loop that may not run")]
    LoopThatMayNotRun,
    #[strum(to_string = "a lower bound")]
    LowerBound,
    #[strum(to_string = "a step")]
    Step,
    #[strum(to_string = "a carried value")]
    CarriedValue,
    #[strum(to_string = "nested loops")]
    NestedLoops,
    #[strum(to_string = "floordiv")]
    FloorDiv,
    #[strum(to_string = "ceildiv")]
    CeilDiv,
    #[strum(to_string = "mod")]
    Mod,
}

pub(super) type Traits = BTreeSet<Trait>;

/// The lower bound, the upper bound and the step of a loop, where they are constants.
type Range = [Option<i64>; 3];

pub(super) fn traits(module: &Module) -> Traits {
    let (constants, mut traits) = (module.body.integer_constants(), Traits::new());
    module.body.walk(&mut |op| {
        let (kind, ranges) = (op.entry().map_or(Kind::empty(), |entry| entry.kind), ranges(op, &constants));
        traits.extend(Trait::VARIANTS.iter().filter(|it| it.is_in(op, kind, &ranges)));
    });
    traits
}

impl Trait {
    /// Whether a reduced program that still has it probably needs it. The reducer cannot always remove the others.
    pub fn is_suspect(self) -> bool {
        self <= Trait::DividingMap
    }

    /// Whether it may trip the analyses of a whole pass, but is mere surroundings to a pattern.
    pub fn is_surroundings(self) -> bool {
        matches!(self, Trait::View | Trait::NonAffineAccess | Trait::Copy | Trait::Condition)
    }

    /// Only a loop has `ranges`.
    fn is_in(self, op: &Op, kind: Kind, ranges: &[Range]) -> bool {
        let divides = |operator: AffineOp| !matches!(operator, Add | Mul);
        let is_structured = kind.contains(Kind::STRUCTURED);
        match self {
            Trait::DroppedDimsWithSteps => drops_some_unit_dims(op, kind) && has_steps(op),
            Trait::DroppedDimsWithDynamicStrides => drops_some_unit_dims(op, kind) && has_dynamic_strides(op),
            Trait::SymbolicModulus => maps_with(op, |operator, by| operator == Mod && by.is_none()),
            Trait::SymbolicDivisor => maps_with(op, |operator, by| divides(operator) && by.is_none()),
            Trait::DecreasingMap => {
                is_structured && maps_with(op, |operator, by| matches!((operator, by), (Mul, Some(..0))))
            }
            Trait::ReductionInOutput => is_structured && has_reduction_in_output(op),
            Trait::Poison => op.name == "ub.poison",
            Trait::LinalgIndex => op.name == "linalg.index",
            Trait::EmptyDimension => op.operands.iter().any(|operand| operand.ty().shape().contains(&0)),
            Trait::View => kind.contains(Kind::VIEW),
            Trait::NonAffineAccess => op.name == "affine.for" && holds(op, &["memref.load", "memref.store"]),
            Trait::Copy => op.name == "memref.copy",
            Trait::Condition => kind.contains(Kind::CONDITIONAL),
            Trait::DividingMap => maps_with(op, |operator, by| divides(operator) && by.is_some()),
            Trait::BufferOperands => {
                is_structured && op.operands.iter().any(|operand| operand.ty().is(Container::MemRef))
            }
            Trait::LoopThatMayNotRun => !ranges.iter().all(runs),
            Trait::LowerBound => ranges.iter().any(|[lower, ..]| *lower != Some(0)),
            Trait::Step => ranges.iter().any(|[.., step]| *step != Some(1)),
            Trait::CarriedValue => !ranges.is_empty() && !op.results.is_empty(),
            Trait::NestedLoops => !ranges.is_empty() && holds(op, &["affine.for", "scf.for", "scf.parallel"]),
            Trait::FloorDiv => maps_with(op, |operator, _| operator == FloorDiv),
            Trait::CeilDiv => maps_with(op, |operator, _| operator == CeilDiv),
            Trait::Mod => maps_with(op, |operator, _| operator == Mod),
        }
    }
}

fn holds(op: &Op, names: &[&str]) -> bool {
    let mut found = false;
    op.blocks().for_each(|body| body.walk(&mut |inner| found |= names.contains(&inner.name())));
    found
}

/// Whether it is a subview that drops one unit dimension and keeps another.
fn drops_some_unit_dims(op: &Op, kind: Kind) -> bool {
    let sizes = || op.attr("static_sizes").and_then(Attr::as_ints).unwrap_or_default();
    let drops =
        |result: &Value| result.ty().shape().contains(&1) && result.ty().shape().len() < sizes().len();
    kind.contains(Kind::VIEW) && op.results.iter().any(drops)
}

/// Whether it is a slice or a subview with a constant step other than one.
pub(super) fn has_steps(op: &Op) -> bool {
    let steps = op.attr("static_strides").and_then(Attr::as_ints).unwrap_or_default();
    steps.iter().any(|&step| step != 1 && step != DYNAMIC)
}

fn has_dynamic_strides(op: &Op) -> bool {
    let mut layouts = op.results.iter().filter_map(|result| Some(&result.ty().as_shaped()?.layout));
    layouts.any(|layout| matches!(layout, Layout::Strided(strides, _) if strides.contains(&DYNAMIC)))
}

fn has_reduction_in_output(op: &Op) -> bool {
    let Some(iterators) = op.attr("iterator_types").and_then(Attr::as_array) else { return false };
    let reduces = |dim: usize| iterators.get(dim).is_some_and(|it| it.keywords().eq(["reduction"]));
    let output = indexing_maps(op).unwrap_or_default().pop();
    output.is_some_and(|map| map.results.iter().filter_map(AffineExpr::as_dim).any(reduces))
}

fn runs(range: &Range) -> bool {
    matches!(range, [Some(lower), Some(upper), _] if lower < upper)
}

fn constant(expr: &AffineExpr) -> Option<i64> {
    if let AffineExpr::Const(value) = expr { Some(*value) } else { None }
}

/// Whether an operator in one of the op's maps passes `test`, with its right side if that is a constant.
fn maps_with(op: &Op, test: impl Fn(AffineOp, Option<i64>) -> bool) -> bool {
    let passes =
        |part: &AffineExpr| matches!(part, AffineExpr::Binary(op, sides) if test(*op, constant(&sides.1)));
    let attrs =
        op.attrs.iter().flat_map(|attr| attr.value.as_array().unwrap_or(std::slice::from_ref(&attr.value)));
    attrs.filter_map(Attr::as_map).flat_map(|map| &map.results).any(|expr| expr.any(&passes))
}

fn ranges(op: &Op, constants: &ValueMap<i64>) -> Vec<Range> {
    let of_value = |value: &Value| constants.get(value).copied();
    let of_map = |name| match &op.attr(name)?.as_map()?.results[..] {
        [bound] => constant(bound),
        _ => None,
    };
    match (op.name(), op.segments().as_deref(), &op.operands[..]) {
        ("affine.for", ..) => {
            vec![[of_map("lowerBoundMap"), of_map("upperBoundMap"), op.attr("step").and_then(Attr::as_int)]]
        }
        ("scf.for", _, [lower, upper, step, ..]) => vec![[lower, upper, step].map(of_value)],
        ("scf.parallel", Some(&[lower, upper, steps, _]), _) => {
            let dims = lower.iter().zip(upper).zip(steps);
            dims.map(|((lower, upper), step)| [lower, upper, step].map(of_value)).collect()
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::subject::{MlirOpt, MlirOptions, Source, Subject};

    #[test]
    fn only_what_is_out_of_the_ordinary_is_a_trait() {
        let mut subject = MlirOpt::open(&MlirOptions::default()).unwrap();
        let cases: [(&str, &[&str]); 6] = [
            ("affine.for %i = 0 to 4 { affine.store %n, %m[%i] : memref<4xindex> }", &[]),
            (
                "affine.for %i = 0 to 4 { memref.store %n, %m[%i] : memref<4xindex> }",
                &["a non-affine access"],
            ),
            ("affine.for %i = 4 to 4 {}", &["a loop that may not run", "a lower bound"]),
            ("scf.for %i = %c0 to %n step %c2 {}", &["a loop that may not run", "a step"]),
            ("%v = memref.cast %m : memref<4xindex> to memref<?xindex>", &["a view"]),
            ("affine.store %n, %m[%n mod 4] : memref<4xindex>", &["a dividing map", "mod"]),
        ];
        for (statement, expected) in cases {
            let text = format!(
                "func.func @f(%m: memref<4xindex>, %n: index) {{
                  %c0 = arith.constant 0 : index
                  %c2 = arith.constant 2 : index
                  {statement}
                  return
                }}"
            );
            let module = subject.read(Source::Text(&text)).unwrap().map_err(|error| error.0).unwrap();
            assert_eq!(
                traits(&module).iter().map(Trait::to_string).collect::<Vec<_>>(),
                expected,
                "{statement}"
            );
        }
    }
}
