//! The ways to fail a run only on what is one's own: a baseline, marks in the store, and `--ignore-upstream`.

use super::{Desk, findings, texts};

/// `math-expand-ops` converts this to an integer, which large numbers do not fit.
pub(super) const CEIL: &str = "// RUN: mlir-opt %s --cse

func.func @f(%x: f32) -> f32 {
  %0 = math.ceil %x : f32
  return %0 : f32
}
";

#[test]
fn check_fails_only_on_what_the_baseline_gets_right_and_names_what_was_fixed() {
    let desk = Desk::new();
    desk.write("a,b.mlir", CEIL).with_cse_as("good", "cse").with_cse_as("bad", "math-expand-ops");
    let check = |new, old, flag| {
        desk.run(&format!("check a,b.mlir --no-worker --mlir-opt ./{new} --baseline ./{old} {flag}"))
    };
    let annotated = check("bad", "good", "--github").exits(1).out;
    assert!(
        annotated.contains("::error file=a%2Cb.mlir,line=3,title=more-poison::--cse: result 0 is"),
        "{annotated}"
    );
    assert_eq!(texts(&check("bad", "bad", "--json").exits(0).lines(), "accepted"), ["baseline"]);
    assert!(check("good", "bad", "").exits(0).err.contains("1 fixed since the baseline"));
}

#[test]
fn check_accepts_a_failure_once_it_is_marked_and_only_if_asked_to() {
    let desk = Desk::new();
    desk.write("a.mlir", CEIL);
    let check = |flag| desk.run(&format!("check a.mlir {flag} -- --math-expand-ops"));
    check("--accept-known").exits(1);
    desk.run("mark --all known --note Reported.").exits(0);
    check("--accept-known").exits(0);
    check("--dir crashes").exits(1);
}

#[test]
fn a_binary_has_no_regression_against_itself() {
    let desk = Desk::new();
    let itself = desk.mlir_opt().get_program().to_string_lossy().into_owned();
    let line = format!("fuzz generic_bodies --json --seed 1 --runs 200 --baseline {itself}");
    let summary = desk.run(&line).exits(0).summary();
    assert!(summary["in_baseline"].as_u64().unwrap() > 0 && findings(&summary).is_empty(), "{summary}");
    assert_eq!(summary["fixed"], serde_json::json!([]));
}

#[test]
fn a_wrong_fold_is_put_down_to_canonicalize_and_can_be_ignored() {
    let desk = Desk::new();
    desk.write(
        "a.mlir",
        "func.func @f(%x: i32) -> i8 {
           %0 = arith.trunci %x : i32 to i16
           %1 = arith.trunci %0 overflow<nsw> : i16 to i8
           return %1 : i8
         }",
    );
    let fuzz =
        |flag| desk.run(&format!("fuzz --from a.mlir --seed 1 --runs 20 {flag} -- --fold-memref-alias-ops"));
    let first = fuzz("").exits(1).out;
    assert!(
        first.contains("MLIR's own")
            && first.contains("https://github.com/llvm/")
            && first.lines().count() < 32,
        "{first}"
    );
    let summary = fuzz("--json --ignore-upstream").exits(0).summary();
    assert_eq!(texts(findings(&summary), "pipeline")[0], "builtin.module(canonicalize)");
}

#[test]
fn a_wrong_fold_is_upstream_even_if_it_shows_only_from_the_last_op_upward() {
    let desk = Desk::new();
    desk.write(
        "a.mlir",
        "func.func @f(%a: vector<5xi32>, %b: vector<1xi32>) -> vector<2xi32> {
           %0 = vector.insert_strided_slice %a, %a {offsets = [0], strides = [1]} : vector<5xi32> into vector<5xi32>
           %1 = vector.insert_strided_slice %b, %0 {offsets = [4], strides = [1]} : vector<1xi32> into vector<5xi32>
           %2 = vector.extract_strided_slice %1 {offsets = [3], sizes = [2], strides = [1]} : vector<5xi32> to vector<2xi32>
           return %2 : vector<2xi32>
         }",
    );
    let shown = desk.run("reduce a.mlir -- --linalg-fold-into-elementwise").out;
    assert!(
        shown.contains("fold of vector.extract_strided_slice") && shown.contains("--canonicalize"),
        "{shown}"
    );
}

#[test]
fn a_wrong_fold_is_upstream_even_where_canonicalization_would_remove_the_op_first() {
    let desk = Desk::new();
    desk.write(
        "a.mlir",
        "func.func @f() -> index {
           %poison = ub.poison : index
           %c0 = arith.constant 0 : index
           %c1 = arith.constant 1 : index
           %0 = scf.for %i = %c0 to %c0 step %c1 iter_args(%x = %c0) -> (index) {
             %1 = affine.linearize_index [%x, %i] by (%poison) : index
             scf.yield %1 : index
           }
           return %0 : index
         }",
    );
    let shown = desk.run("reduce a.mlir -- --linalg-fold-into-elementwise").out;
    assert!(shown.contains("fold of affine.linearize_index leaves invalid IR"), "{shown}");
    assert!(shown.contains("--canonicalize"), "{shown}");
}
