//! What no reduction or mutation should make, though the verifier takes it.
//!
//! Nobody would accept a report of a crash on a step of zero or on a repeated case. The others tend to
//! fail for reasons of their own, so that a reduction which made one would trade its bug for another.

use super::linalg::structure;
use crate::interp::{Kind, domain};
use crate::ir::{AffineExpr, DYNAMIC, Module, Op, Type, Value, ValueMap};
use crate::schedule::Step;
use std::slice;

pub(crate) fn count(module: &Module) -> usize {
    let (constants, mut count) = (module.body.integer_constants(), 0);
    module.body.walk(&mut |op| {
        count += odd_steps(op, &constants)
            + repeated_cases(op)
            + usize::from(Step::of(op).is_some_and(Step::tiles_nothing))
            + usize::from(has_reduction_in_output(op))
            + usize::from(
                op.is(Kind::NO_BOOLEANS) && op.operands.iter().any(|it| *it.ty().element() == Type::I1),
            );
    });
    count
}

fn numbers(op: &Op, name: &str) -> Vec<i64> {
    op.attr(name).and_then(|attr| attr.as_int().map(|one| vec![one]).or(attr.as_ints())).unwrap_or_default()
}

/// The steps of a loop that are not positive, or are also its bound and so tend to overflow.
fn odd_steps(op: &Op, constants: &ValueMap<i64>) -> usize {
    let (bounds, steps) = match (op.name(), op.segments().as_deref(), &op.operands[..]) {
        ("scf.for", _, [lower, upper, step, ..]) => {
            (vec![lower.clone(), upper.clone()], slice::from_ref(step))
        }
        ("scf.parallel" | "scf.forall", Some(&[lower, upper, steps, _]), _) => {
            ([lower, upper].concat(), steps)
        }
        _ => Default::default(),
    };
    let is_odd = |step: &&Value| constants.get(*step).map_or(bounds.contains(step), |&step| step <= 0);
    let fixed = ["step", "steps", "staticStep"].map(|name| numbers(op, name)).concat();
    steps.iter().filter(is_odd).count() + fixed.iter().filter(|&&step| step <= 0 && step != DYNAMIC).count()
}

fn repeated_cases(op: &Op) -> usize {
    let cases = numbers(op, "case_values");
    (0..cases.len()).filter(|&at| cases[..at].contains(&cases[at])).count()
}

/// Whether a loop that is declared a reduction indexes every output, and so reduces nothing.
fn has_reduction_in_output(op: &Op) -> bool {
    let Some(((maps, inputs), loops)) = structure(op).zip(domain(op)) else { return false };
    let indexes_outputs = |dim| maps[inputs..].iter().all(|map| map.results.contains(&AffineExpr::Dim(dim)));
    loops.iter().enumerate().any(|(dim, nth)| nth.is_reduction && indexes_outputs(dim))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::subject::{MlirOpt, MlirOptions, Source, Subject};

    #[test]
    fn a_tiling_of_no_loop_and_a_reduction_of_nothing_are_odd() {
        let mut subject = MlirOpt::open(&MlirOptions::default()).unwrap();
        for (output, size, oddities) in [("i", 2, 0), ("i", 0, 1), ("k", 2, 1), ("k", 0, 2)] {
            let text = format!(
                r#"!h = !transform.any_op
                func.func @f(%a: memref<4x4xi32>, %sums: memref<4xi32>) {{
                  linalg.generic {{
                    indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> ({output})>],
                    iterator_types = ["parallel", "reduction"]
                  }} ins(%a : memref<4x4xi32>) outs(%sums : memref<4xi32>) {{
                  ^bb0(%in: i32, %out: i32):
                    linalg.yield %in : i32
                  }}
                  return
                }}
                transform.sequence failures(propagate) {{
                ^bb0(%op: !h):
                  transform.structured.tile_using_forall %op tile_sizes [{size}, 0] : (!h) -> (!h, !h)
                }}"#
            );
            let module = subject.read(Source::Text(&text)).unwrap().map_err(|error| error.0).unwrap();
            assert_eq!(count(&module), oddities, "output {output}, tile size {size}");
        }
    }
}
