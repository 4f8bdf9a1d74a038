//! Whether a schedule keeps what its ops leave to their caller.
//!
//! `vectorize` wants vector sizes that cover the loops, `tile_using_forall` wants parallel loops, and
//! `pad` computes with whatever padding values it is given. A wrong result is the transform's own fault
//! only if each such promise is known to hold.

use crate::interp::{Val, domain, ignores_zeros, may_trap};
use crate::ir::{Attr, DYNAMIC, Module, Op, ValueMap};

/// The attributes of steps that have an entry for each loop.
pub(super) const SIZE_LISTS: [&str; 8] = [
    "static_sizes",
    "static_tile_sizes",
    "static_num_threads",
    "static_vector_sizes",
    "static_packed_sizes",
    "scalable_sizes",
    "tile_sizes",
    "num_threads",
];

#[derive(Clone, Copy)]
struct Loop {
    /// The most trips that it makes, if that is known.
    bound: Option<i64>,
    is_reduction: bool,
}

/// An op of the program, with the loops that the steps so far have left it.
#[derive(Clone)]
struct Payload<'ir> {
    op: &'ir Op,
    loops: Vec<Loop>,
}

/// `held` has what the program's values held on the failing input.
pub(super) fn are_kept(module: &Module, held: &ValueMap<Val>) -> bool {
    all_steps(module, held, |step, targets| {
        !asks_promise(step) || targets.is_some_and(|targets| targets.iter().all(|target| keeps(step, target)))
    })
}

/// Whether no step is plainly at odds with its op, on any input. Few transforms check that they are not,
/// so that a reduction which ignored this would trade its failure for a crash of no interest.
pub(super) fn is_sensible(module: &Module) -> bool {
    all_steps(module, &ValueMap::default(), |step, targets| {
        targets.unwrap_or_default().iter().all(|target| fits(step, target))
    })
}

/// Whether each step passes `test`, which also gets the ops that it transforms if they are known.
fn all_steps(
    module: &Module,
    held: &ValueMap<Val>,
    test: impl Fn(&Op, Option<&[Payload<'_>]>) -> bool,
) -> bool {
    let mut ops = Vec::new();
    module.body.walk(&mut |op| ops.push(op));
    let (steps, program): (Vec<&Op>, Vec<&Op>) = ops.iter().partition(|op| op.name.starts_with("transform."));
    let mut handles = ValueMap::<Vec<Payload<'_>>>::default();
    for step in steps {
        let targets = step.operands.first().and_then(|handle| handles.get(handle));
        if !test(step, targets.map(Vec::as_slice)) {
            return false;
        }
        let results = match step.name() {
            "transform.structured.match" => {
                program.iter().filter(|op| matches(step, op)).map(|op| payload(op, held)).collect()
            }
            _ => targets
                .and_then(|targets| targets.iter().map(|target| transformed(step, target.clone())).collect()),
        };
        handles.extend(step.results.first().cloned().zip(results));
    }
    true
}

fn kind(step: &Op) -> &str {
    step.name().trim_start_matches("transform.structured.")
}

fn list(step: &Op, name: &str) -> Vec<i64> {
    step.attr(name).and_then(Attr::as_ints).unwrap_or_default()
}

fn asks_promise(step: &Op) -> bool {
    match kind(step) {
        "vectorize" => !list(step, "static_vector_sizes").is_empty(),
        "fuse" => step.has_flag("use_forall"),
        name => matches!(name, "tile_using_forall" | "pad" | "pad_tiling_interface"),
    }
}

/// Whether `op` has one of the names and all of the attributes that a `match` asks for.
fn matches(step: &Op, op: &Op) -> bool {
    let names = step.attr("ops").and_then(Attr::as_array);
    let is_named = names.map_or(op.name.starts_with("linalg.") || step.attr("op_attrs").is_some(), |names| {
        names.iter().any(|name| name.as_str() == Some(op.name()))
    });
    let has = |entry: &str| op.attr(entry.split('=').next().unwrap_or_default().trim()).is_some();
    match step.attr("op_attrs") {
        Some(Attr::Other(entries)) => is_named && entries.trim_matches(['{', '}']).split(',').all(has),
        _ => is_named && (names.is_some() || domain(op).is_some()),
    }
}

fn payload<'ir>(op: &'ir Op, held: &ValueMap<Val>) -> Option<Payload<'ir>> {
    let measured = |nth: crate::interp::Loop<'_>| {
        let bound = nth.extent.and_then(|(value, dim)| match *value.ty().shape().get(dim)? {
            DYNAMIC => held.get(value)?.shape().get(dim).map(|&size| size as i64),
            size => Some(size),
        });
        Loop { bound, is_reduction: nth.is_reduction }
    };
    Some(Payload { op, loops: domain(op)?.into_iter().map(measured).collect() })
}

fn keeps(step: &Op, target: &Payload<'_>) -> bool {
    let spares_reductions =
        |name| list(step, name).iter().zip(&target.loops).all(|(&size, nth)| size == 0 || !nth.is_reduction);
    match kind(step) {
        "vectorize" => {
            let is_exact = step.has_flag("assume_dynamic_dims_match_vec_sizes");
            let covers = |(&size, nth): (&i64, &Loop)| {
                nth.bound.is_some_and(|bound| bound == size || (bound < size && !is_exact))
            };
            list(step, "static_vector_sizes").iter().zip(&target.loops).all(covers)
        }
        "pad" | "pad_tiling_interface" => {
            let values = step.attr("padding_values").and_then(Attr::as_array).unwrap_or_default();
            let is_neutral = ignores_zeros(target.op) && values.iter().all(|value| value.as_int() == Some(0));
            // Without a list, every dimension is padded.
            let dims = list(step, "padding_dimensions");
            let is_spared =
                |(dim, nth): (i64, &Loop)| !nth.is_reduction || !(dims.is_empty() || dims.contains(&dim));
            let is_harmless =
                (0..).zip(&target.loops).all(is_spared) && spares_reductions("static_padding_sizes");
            is_neutral || (is_harmless && !may_trap(target.op))
        }
        _ => spares_reductions("static_tile_sizes") && spares_reductions("static_num_threads"),
    }
}

fn fits(step: &Op, target: &Payload<'_>) -> bool {
    let loops: Vec<Loop> =
        target.loops.iter().map(|nth| Loop { bound: nth.bound.or(Some(1)), ..*nth }).collect();
    let (dims, multiples) = (list(step, "padding_dimensions"), list(step, "static_pad_to_multiple_of"));
    let splits_reductions = ["tile_sizes", "num_threads"]
        .iter()
        .all(|name| list(step, name).iter().zip(&loops).all(|(&size, nth)| size == 0 || nth.is_reduction));
    SIZE_LISTS.iter().all(|name| list(step, name).len() <= loops.len())
        && dims.iter().all(|&dim| dim < loops.len() as i64)
        && dims.is_sorted_by(|a, b| a < b)
        && !multiples.contains(&0)
        && (splits_reductions || !kind(step).starts_with("tile_reduction"))
        && (!asks_promise(step) || keeps(step, &Payload { op: target.op, loops }))
}

/// What the first result of a step stands for, if that is known.
fn transformed<'ir>(step: &Op, mut target: Payload<'ir>) -> Option<Payload<'ir>> {
    match kind(step) {
        "generalize" | "transform.cast" => {}
        "tile_using_for" | "tile_using_forall" | "fuse" => {
            let sizes =
                ["static_sizes", "static_tile_sizes", "tile_sizes"].map(|name| list(step, name)).concat();
            for (nth, size) in target.loops.iter_mut().zip(sizes).filter(|(_, size)| *size > 0) {
                nth.bound = Some(nth.bound.map_or(size, |bound| bound.min(size)));
            }
        }
        "interchange" => {
            let old = |dim: i64| target.loops.get(dim as usize).copied();
            target.loops = list(step, "iterator_interchange").into_iter().map(old).collect::<Option<_>>()?;
        }
        "pad" => {
            let mut dims = list(step, "padding_dimensions");
            if dims.is_empty() {
                dims.extend(0..target.loops.len() as i64);
            }
            for (dim, multiple) in dims.into_iter().zip(list(step, "static_pad_to_multiple_of")) {
                let nth = target.loops.get_mut(dim as usize)?;
                let round_up =
                    |bound: i64| (bound as u64).checked_next_multiple_of(multiple.try_into().ok()?);
                nth.bound = nth.bound.and_then(round_up).and_then(|bound| bound.try_into().ok());
            }
        }
        _ => return None,
    }
    Some(target)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::subject::{MlirOpt, MlirOptions, Source, Subject};

    /// Each schedule for a matvec of 6 rows and 4 columns, whether it keeps its promises, and whether it
    /// is sensible.
    const SCHEDULES: &[(&str, bool, bool)] = &[
        ("vectorize %op vector_sizes [6, 8] : !h", true, true),
        ("vectorize %op vector_sizes [4, 8] : !h", false, false),
        ("tile_using_forall %op tile_sizes [2, 0] : (!h) -> (!h, !h)", true, true),
        ("tile_using_forall %op num_threads [0, 2] : (!h) -> (!h, !h)", false, false),
        ("tile_using_for %op tile_sizes [0, 0, 2] : (!h) -> (!h, !h)", true, false),
        ("pad %op pad_to_multiple_of [4] {padding_dimensions = [0]} : (!h) -> (!h, !h, !h)", true, true),
        ("pad %op pad_to_multiple_of [3] {padding_dimensions = [1]} : (!h) -> (!h, !h, !h)", false, false),
        ("vectorize %tile vector_sizes [2, 4] : !h", true, true),
        ("vectorize %tile vector_sizes [2, 3] : !h", false, false),
        ("vectorize %loop vector_sizes [8, 8] : !h", false, true),
    ];

    #[test]
    fn a_promise_is_kept_only_where_the_loops_are_known_to_allow_it() {
        let mut subject = MlirOpt::open(&MlirOptions::default()).unwrap();
        for &(step, is_kept, makes_sense) in SCHEDULES {
            let text = format!(
                "!h = !transform.any_op
                func.func @f(%a: tensor<6x4xf32>, %x: tensor<4xf32>, %y: tensor<6xf32>) -> tensor<6xf32> {{
                  %0 = linalg.matvec {{root}} ins(%a, %x : tensor<6x4xf32>, tensor<4xf32>)
                    outs(%y : tensor<6xf32>) -> tensor<6xf32>
                  return %0 : tensor<6xf32>
                }}
                transform.sequence failures(propagate) {{
                ^bb0(%module: !h):
                  %op = transform.structured.match attributes {{root}} in %module : (!h) -> !h
                  %same = transform.structured.match attributes {{root}} in %module : (!h) -> !h
                  %tile, %loop = transform.structured.tile_using_for %same tile_sizes [2] : (!h) -> (!h, !h)
                  transform.structured.{step}
                }}"
            );
            let module = subject.read(Source::Text(&text)).unwrap().map_err(|error| error.0).unwrap();
            assert_eq!(
                (are_kept(&module, &ValueMap::default()), is_sensible(&module)),
                (is_kept, makes_sense),
                "{step}"
            );
        }
    }
}
