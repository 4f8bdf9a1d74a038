//! What is out of the ordinary in a program. The reducer removes each trait that it can, so those that
//! are left point to the cause.

use crate::ir::AffineOp::{self, Add, CeilDiv, FloorDiv, Mod, Mul};
use crate::ir::{AffineExpr, Attr, Container, Module, Op, Value, ValueMap};
use std::collections::BTreeMap;

/// What a trait tells apart. One that is good for more comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tells {
    Causes,
    /// Those of a pass that names no pattern. It trips the analyses of a whole pass, but is mere surroundings
    /// to a pattern.
    CausesOfAPass,
    /// No more than that, since the reducer cannot always remove it.
    Variants,
}

use Tells::{Causes, CausesOfAPass, Variants};

pub(super) type Traits = BTreeMap<&'static str, Tells>;

/// The lower bound, the upper bound and the step of a loop, where they are constants.
type Range = [Option<i64>; 3];

/// Whether an op has a trait. It is given the op's ranges, which only a loop has.
type Test = fn(&Op, &[Range]) -> bool;

#[rustfmt::skip]
const TRAITS: &[(&str, Tells, Test)] = &[
    ("a dividing map", Causes, |op, _| maps_with(op, |op, by| !matches!(op, Add | Mul) && by.is_some())),
    ("a symbolic divisor", Causes, |op, _| maps_with(op, |op, by| !matches!(op, Add | Mul) && by.is_none())),
    ("a symbolic modulus", Causes, |op, _| maps_with(op, |op, by| op == Mod && by.is_none())),
    ("a decreasing map", Causes, |op, _| is_structured(op) && maps_with(op, |op, by| matches!((op, by), (Mul, Some(..0))))),
    ("linalg.index", Causes, |op, _| op.name == "linalg.index"),
    ("an empty dimension", Causes, |op, _| op.operands.iter().any(|operand| operand.ty().shape().contains(&0))),
    ("poison", Causes, |op, _| op.name == "ub.poison"),
    ("a view", CausesOfAPass, |op, _| op.name.starts_with("memref.") && has_buffer(&op.operands) && has_buffer(&op.results)),
    ("a non-affine access", CausesOfAPass, |op, _| op.name == "affine.for" && holds(op, &["memref.load", "memref.store"])),
    ("a condition", CausesOfAPass, |op, _| op.name.ends_with(".if")),
    ("a copy", CausesOfAPass, |op, _| op.name == "memref.copy"),
    ("buffer operands", Variants, |op, _| is_structured(op) && has_buffer(&op.operands)),
    ("a loop that may not run", Variants, |_, ranges| !ranges.iter().all(runs)),
    ("a lower bound", Variants, |_, ranges| ranges.iter().any(|[lower, ..]| *lower != Some(0))),
    ("a step", Variants, |_, ranges| ranges.iter().any(|[.., step]| *step != Some(1))),
    ("a carried value", Variants, |op, ranges| !ranges.is_empty() && !op.results.is_empty()),
    ("nested loops", Variants, |op, ranges| !ranges.is_empty() && holds(op, &["affine.for", "scf.for", "scf.parallel"])),
    ("floordiv", Variants, |op, _| maps_with(op, |op, _| op == FloorDiv)),
    ("ceildiv", Variants, |op, _| maps_with(op, |op, _| op == CeilDiv)),
    ("mod", Variants, |op, _| maps_with(op, |op, _| op == Mod)),
];

pub(super) fn traits(module: &Module) -> Traits {
    let (constants, mut traits) = (module.body.integer_constants(), Traits::new());
    module.body.walk(&mut |op| {
        let ranges = ranges(op, &constants);
        let present = TRAITS.iter().filter(|(_, _, test)| test(op, &ranges));
        traits.extend(present.map(|&(name, tells, _)| (name, tells)));
    });
    traits
}

pub(super) fn tells_causes(name: &str) -> bool {
    TRAITS.iter().any(|&(own, tells, _)| own == name && tells != Variants)
}

pub(super) fn is_structured(op: &Op) -> bool {
    op.name.starts_with("linalg.") && op.body().is_some()
}

fn has_buffer(values: &[Value]) -> bool {
    values.iter().any(|value| value.ty().is(Container::MemRef))
}

fn holds(op: &Op, names: &[&str]) -> bool {
    let mut found = false;
    op.blocks().for_each(|body| body.walk(&mut |inner| found |= names.contains(&inner.name())));
    found
}

fn runs(range: &Range) -> bool {
    matches!(range, [Some(lower), Some(upper), _] if lower < upper)
}

fn constant(expr: &AffineExpr) -> Option<i64> {
    if let AffineExpr::Const(value) = expr { Some(*value) } else { None }
}

/// Whether an operator in one of the op's maps passes `test`, with its right side if that is a constant.
fn maps_with(op: &Op, test: fn(AffineOp, Option<i64>) -> bool) -> bool {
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
            assert_eq!(traits(&module).into_keys().collect::<Vec<_>>(), expected, "{statement}");
        }
    }
}
