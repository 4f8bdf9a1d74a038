//! What a solver adds to `compare` and `fuzz`, and what a bad one costs.

use super::{Desk, Run};
use serde_json::json;

/// Compares `x / 3` with a multiplication by this reciprocal.
fn divide(desk: &Desk, reciprocal: u32, flags: &str) -> Run {
    let function = |body: &str| format!("func.func @f(%x: i32) -> i32 {{\n{body}\nreturn %q : i32\n}}");
    let product = format!(
        "%m = arith.constant {reciprocal} : i32
         %one = arith.constant 1 : i32
         %low, %high = arith.mului_extended %x, %m : i32
         %q = arith.shrui %high, %one : i32"
    );
    desk.write("a.mlir", &function("%c = arith.constant 3 : i32\n%q = arith.divui %x, %c : i32"));
    desk.write("b.mlir", &function(&product)).run(&format!("compare --json a.mlir b.mlir {flags}"))
}

#[test]
fn a_right_rewrite_is_proved_and_without_a_solver_only_tested() {
    let desk = Desk::new();
    assert_eq!(divide(&desk, 0xAAAA_AAAB, "").exits(0).lines()[0]["proof"], "all-inputs");
    let tested = divide(&desk, 0xAAAA_AAAB, "--solver none").exits(0).lines().remove(0);
    assert_eq!([&tested["proof"], &tested["ran_changed_code"]], [&json!(null), &json!(true)]);
}

#[test]
fn the_one_bad_input_is_found() {
    let function = |result: &str| {
        format!(
            "func.func @f(%x: i32) -> i1 {{
               %odd = arith.constant 1234567 : i32
               %shift = arith.constant 7 : i32
               %goal = arith.constant 7654321 : i32
               %0 = arith.muli %x, %odd : i32
               %1 = arith.shrui %0, %shift : i32
               %2 = arith.xori %0, %1 : i32
               %equal = arith.cmpi eq, %2, %goal : i32
               %never = arith.constant false
               return {result} : i1
             }}"
        )
    };
    let desk = Desk::new();
    desk.write("a.mlir", &function("%equal")).write("b.mlir", &function("%never"));
    assert_eq!(desk.run("compare --json a.mlir b.mlir").exits(1).verdicts(), ["wrong-value"]);
}

#[test]
fn a_solver_that_is_missing_hangs_or_lies_costs_only_a_notice() {
    let desk = Desk::new();
    desk.script("hangs", "exec sleep 60").script("babbles", "exec yes nonsense");
    desk.script("lies", "while read -r line; do case $line in *echo*) echo unsat end-of-reply;; esac; done");
    for solver in ["missing", "hangs", "babbles", "lies"] {
        let run = divide(&desk, 0xAAAA_AAAB, &format!("--solver ./{solver}")).exits(0);
        assert!(run.err.contains("going on with tests alone"), "{solver}: {}", run.err);
        assert_eq!((run.verdicts(), &run.lines()[0]["proof"]), (vec!["agrees".into()], &json!(null)));
    }
    desk.run("fuzz arithmetic --builtin --runs 300 --seed 1 --solver ./babbles").exits(0);
}
