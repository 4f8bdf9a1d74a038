//! Schedules for one matvec, read by MLIR so that the attributes have the names that it gives them.

use super::{Role, Schedule, Step};
use crate::ir::{Module, ValueMap};
use crate::subject::{MlirOpt, MlirOptions, Source, Subject};

/// A matvec of 6 rows and 4 columns, and a schedule that ends in `transform.structured.STEP`. `%op` is the
/// matvec, `%tile` has 2 of its rows, `%padded` has 8, `%swapped` has its loops exchanged, and `%loop` is an
/// `scf.for`.
fn read(subject: &mut MlirOpt, step: &str) -> Module {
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
          %a = transform.structured.match attributes {{root}} in %module : (!h) -> !h
          %b = transform.structured.match ops {{[\"linalg.matvec\"]}} in %module : (!h) -> !h
          %c = transform.structured.match interface {{LinalgOp}} in %module : (!h) -> !h
          %tile, %loop = transform.structured.tile_using_for %a tile_sizes [2] : (!h) -> (!h, !h)
          %padded, %pad, %copy = transform.structured.pad %b pad_to_multiple_of [4] {{padding_dimensions = [0]}}
            : (!h) -> (!h, !h, !h)
          %swapped = transform.structured.interchange %c iterator_interchange = [1, 0] : (!h) -> !h
          transform.structured.{step}
        }}"
    );
    subject.read(Source::Text(&text)).unwrap().map_err(|error| error.0).unwrap()
}

#[test]
fn a_promise_is_kept_only_where_the_loops_are_known_to_allow_it() {
    // Each last step, whether the schedule keeps its promises, and whether it fits the matvec.
    let schedules = [
        ("vectorize %op vector_sizes [6, 8] : !h", true, true),
        ("vectorize %op vector_sizes [4, 8] : !h", false, false),
        ("vectorize %op vector_sizes [6, 4] {assume_dynamic_dims_match_vec_sizes} : !h", true, true),
        ("vectorize %op vector_sizes [6, 8] {assume_dynamic_dims_match_vec_sizes} : !h", false, false),
        ("tile_using_forall %op tile_sizes [2, 0] : (!h) -> (!h, !h)", true, true),
        ("tile_using_forall %op num_threads [0, 2] : (!h) -> (!h, !h)", false, false),
        ("tile_using_forall %swapped num_threads [0, 2] : (!h) -> (!h, !h)", true, true),
        ("tile_using_for %op tile_sizes [0, 0, 2] : (!h) -> (!h, !h)", true, false),
        ("fuse %op tile_sizes [0, 2] : (!h) -> (!h, !h)", true, true),
        ("fuse %op tile_sizes [0, 2] {use_forall} : (!h) -> (!h, !h)", false, false),
        ("tile_reduction_using_for %op by tile_sizes = [0, 2] : (!h) -> (!h, !h, !h, !h)", true, true),
        ("tile_reduction_using_for %op by tile_sizes = [2, 0] : (!h) -> (!h, !h, !h, !h)", true, false),
        ("pad %op pad_to_multiple_of [3] {padding_dimensions = [1]} : (!h) -> (!h, !h, !h)", false, false),
        ("pad %op : (!h) -> (!h, !h, !h)", false, false),
        ("vectorize %tile vector_sizes [2, 4] : !h", true, true),
        ("vectorize %tile vector_sizes [2, 3] : !h", false, false),
        ("vectorize %padded vector_sizes [8, 4] : !h", true, true),
        ("vectorize %padded vector_sizes [6, 4] : !h", false, false),
        ("vectorize %loop vector_sizes [8, 8] : !h", false, true),
        ("vectorize %loop : !h", true, true),
    ];
    let mut subject = MlirOpt::open(&MlirOptions::default()).unwrap();
    for (step, keeps_promises, fits) in schedules {
        let module = read(&mut subject, step);
        let schedule = Schedule::of(&module);
        assert_eq!(schedule.keeps_promises(&ValueMap::default()), keeps_promises, "{step}");
        assert_eq!(schedule.fits_payload(), fits, "{step}");
    }
}

#[test]
fn the_transforms_of_a_schedule_leave_out_its_plumbing() {
    let mut subject = MlirOpt::open(&MlirOptions::default()).unwrap();
    let module =
        read(&mut subject, "specialize %op : (!h) -> !h\ntransform.get_parent_op %loop : (!h) -> !h");
    let describe = |step: Step<'_>| (step.name().to_owned(), step.kind.role);
    let transforms: Vec<_> = Schedule::of(&module).transforms().map(describe).collect();
    let expected = [
        ("structured.tile_using_for", Role::Tiling),
        ("structured.pad", Role::Rewrite),
        ("structured.interchange", Role::Rewrite),
        ("structured.specialize", Role::Rewrite),
    ];
    assert_eq!(transforms, expected.map(|(name, role)| (name.to_owned(), role)));
}
