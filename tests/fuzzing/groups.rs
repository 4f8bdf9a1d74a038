//! Which failures share a group and who is blamed, on real faults of MLIR 22.

use super::Desk;
use serde_json::Value;

/// The record of the finding that a program reduces to.
fn record(program: &str, flag: &str) -> Value {
    let desk = Desk::new();
    // In much more time, a pass that hangs may run out of memory.
    let stored = desk
        .write("a.mlir", program)
        .run(&format!("reduce --json --timeout 1500ms a.mlir -- {flag}"))
        .exits(1);
    let folder = stored.lines()[0]["path"].as_str().unwrap().to_owned();
    serde_json::from_str(&desk.read(format!("{folder}/finding.json"))).unwrap()
}

/// The same for a function and the steps of a schedule, which find its generic in `%op`.
fn scheduled(function: &str, steps: &str) -> Value {
    let program = format!(
        r#"!h = !transform.any_op
        {function}
        module attributes {{transform.with_named_sequence}} {{
          transform.named_sequence @__transform_main(%root: !h {{transform.readonly}}) {{
            %op = transform.structured.match ops{{["linalg.generic"]}} in %root : (!h) -> !h
            {steps}
            transform.yield
          }}
        }}"#
    );
    record(&program, "--transform-interpreter")
}

/// A function that copies six rows of `size` elements, each from the row at `index`.
fn gather(index: &str, size: usize) -> String {
    format!(
        r#"!t = tensor<6x{size}xi32>
        func.func @f(%a: !t, %b: !t) -> !t {{
          %r = linalg.generic {{
            indexing_maps = [affine_map<(i, j) -> ({index}, j)>, affine_map<(i, j) -> (i, j)>],
            iterator_types = ["parallel", "parallel"]
          }} ins(%a : !t) outs(%b : !t) {{
          ^bb0(%in: i32, %out: i32):
            linalg.yield %in : i32
          }} -> !t
          return %r : !t
        }}"#
    )
}

const TILINGS: [&str; 2] = [
    "%t:2 = transform.structured.tile_using_for %op tile_sizes [3, 0] : (!h) -> (!h, !h)",
    "%t:2 = transform.structured.tile_using_forall %op tile_sizes [3, 0] : (!h) -> (!h, !h)",
];
const SPLIT: &str =
    "%s:4 = transform.structured.split_reduction %op {split_factor = 2} : (!h) -> (!h, !h, !h, !h)";
const VECTORIZE: &str = r#"%f = transform.structured.match ops{["func.func"]} in %root : (!h) -> !h
    %v = transform.structured.vectorize_children_and_apply_patterns %f : (!h) -> !h"#;

#[test]
fn steps_that_share_faulty_code_share_its_group() {
    let [reversed, empty] = [gather("5 - i", 1), gather("i", 0)]
        .map(|function| TILINGS.map(|step| scheduled(&function, step)["group"].clone()));
    assert_eq!(reversed[0], reversed[1]);
    assert_eq!(empty[0], empty[1]);
    assert_ne!(reversed[0], empty[0]);
}

#[test]
fn one_pattern_has_a_group_for_each_kind_of_slice() {
    let [of_tensor, of_buffer] = [
        "func.func @f(%a: tensor<1x3x1xi32>) -> tensor<1x3xi32> {
          %zero = arith.constant 0 : index
          %r = tensor.extract_slice %a[0, 0, %zero] [1, 3, 1] [1, 1, 1] : tensor<1x3x1xi32> to tensor<1x3xi32>
          return %r : tensor<1x3xi32>
        }",
        "!view = memref<1xi32, strided<[4], offset: ?>>
        func.func @f(%a: memref<1xi32>, %b: memref<1x2xi32>) {
          %zero = arith.constant 0 : index
          %r = memref.subview %b[0, %zero] [1, 1] [2, 1] : memref<1x2xi32> to !view
          memref.copy %a, %r : memref<1xi32> to !view
          return
        }",
    ]
    .map(|program| record(program, "--canonicalize"));
    assert_eq!(of_tensor["pattern"], of_buffer["pattern"]);
    assert_ne!(of_tensor["group"], of_buffer["group"]);
}

/// A function that adds `%a[index]` to `%b[i]` for each of two `k`.
fn sum(index: &str) -> String {
    format!(
        r#"!a = tensor<2xi32>
        !b = tensor<1xi32>
        func.func @f(%a: !a, %b: !b) -> !b {{
          %r = linalg.generic {{
            indexing_maps = [affine_map<(i, k) -> ({index})>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
            iterator_types = ["parallel", "reduction"]
          }} ins(%a, %a : !a, !a) outs(%b : !b) {{
          ^bb0(%in: i32, %unused: i32, %out: i32):
            %sum = arith.addi %out, %in : i32
            linalg.yield %sum : i32
          }} -> !b
          return %r : !b
        }}"#
    )
}

#[test]
fn the_first_step_that_goes_wrong_is_blamed() {
    let finding = scheduled(&sum("i + k"), &format!("{SPLIT}\n{VECTORIZE}"));
    assert_eq!(finding["pattern"], "transform.structured.split_reduction");
}

#[test]
fn a_fold_that_an_analysis_merely_tried_is_not_blamed() {
    let program = "func.func @f(%a: tensor<1xi32>, %b: i32) -> (tensor<1xi32>, i32) {
      %same = scf.forall (%i) in (0) shared_outs(%out = %a) -> tensor<1xi32> {
        scf.forall.in_parallel {}
      }
      %or = arith.ori %b, %b : i32
      return %same, %or : tensor<1xi32>, i32
    }";
    assert_eq!(record(program, "--remove-dead-values")["pattern"], Value::Null);
}

#[test]
fn a_slip_in_the_sign_of_zero_is_named_as_such() {
    let program = "func.func @f(%a: f32, %b: f32) -> f32 {
      %r = arith.minimumf %a, %b : f32
      return %r : f32
    }";
    let finding = record(program, "--arith-expand");
    assert!(finding["title"].as_str().unwrap().ends_with("only the sign of a zero"), "{finding}");
}

#[test]
fn a_hang_is_reduced() {
    let program = "func.func @f(%n: index, %a: i32) -> i32 {
      %square = arith.muli %a, %a : i32
      %r = affine.for %i = %n to affine_map<()[s] -> (s - 1)>()[%n] iter_args(%sum = %a) -> i32 {
        %next = arith.addi %sum, %square : i32
        affine.yield %next : i32
      }
      return %r : i32
    }";
    let finding =
        record(program, "--pass-pipeline='builtin.module(func.func(affine-loop-unroll{cleanup-unroll}))'");
    assert_eq!(finding["verdict"], "timeout");
    assert!(finding["ops"].as_u64().unwrap() < 3, "{finding}");
}

#[test]
fn reduce_says_when_another_program_has_its_place() {
    let desk = Desk::new();
    let reduce = || {
        let run = desk.with_bug("arith-addi-const-merge-nsw").run("reduce --json bug.mlir -- --canonicalize");
        run.exits(1).lines()[0].clone()
    };
    let first = reduce();
    assert_eq!((&first["stored"], &reduce()["stored"]), (&true.into(), &true.into()));
    let file = format!("{}/before.mlir", first["path"].as_str().unwrap());
    desk.write(&file, &desk.read(&file).replace("%arg0", "%other"));
    assert_eq!(reduce()["stored"], false);
}

#[test]
fn a_wrong_fold_is_not_excused_by_a_pass_that_may_approximate() {
    let program = "func.func @f() -> f32 {
          %zero = arith.constant 0.0 : f32
          %0 = math.atan2 %zero, %zero : f32
          return %0 : f32
        }";
    let record = record(program, "--math-uplift-to-fma");
    assert_eq!([&record["verdict"], &record["pattern"]], ["wrong-value", "fold of math.atan2"]);
}

#[test]
fn a_failure_that_only_the_generic_form_can_say_is_stored_in_it_and_repeats() {
    let program = r#"func.func @f(%x: tensor<?xi32>) -> tensor<1xi32> {
      %zero = arith.constant dense<0> : tensor<1xi32>
      %sum = "arith.addi"(%zero, %x) : (tensor<1xi32>, tensor<?xi32>) -> tensor<1xi32>
      return %sum : tensor<1xi32>
    }"#;
    let desk = Desk::new();
    desk.write("a.mlir", program).run("reduce a.mlir -- --canonicalize").exits(1);
    assert_eq!(desk.run("list --json").lines()[0]["section"], "failures");
    assert!(desk.run("replay").out.contains("still fails"));
}
