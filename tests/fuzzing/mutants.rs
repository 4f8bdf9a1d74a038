//! Programs that are made from a user's tests.

use super::{Desk, findings, texts};

#[test]
fn a_function_stays_in_its_module_beside_the_patterns_for_it() {
    let desk = Desk::new();
    desk.write(
        "a.mlir",
        r#"module @patterns {
             pdl.pattern : benefit(1) {
               %type = pdl.type
               %a = pdl.operand
               %b = pdl.operand
               %old = pdl.operation "arith.maxsi"(%a, %b : !pdl.value, !pdl.value) -> (%type : !pdl.type)
               pdl.rewrite %old { pdl.replace %old with (%a : !pdl.value) }
             }
           }
           module @ir {
             func.func @f(%a: i8, %b: i8) -> i8 {
               %0 = arith.maxsi %a, %b : i8
               return %0 : i8
             }
           }"#,
    );
    let summary = desk
        .run("fuzz --from a.mlir --json --first --seed 1 --runs 30 -- --test-pdl-bytecode-pass")
        .exits(1)
        .summary();
    assert_eq!(texts(findings(&summary), "verdict")[0], "wrong-value");
}

#[test]
fn ops_of_two_tests_meet_in_one_program_whatever_their_dialect() {
    let desk = Desk::new();
    let test = |op: &str, ty: &str| {
        format!(
            "func.func @f(%a: {ty}) -> {ty} {{\n  %0 = \"{op}\"(%a) : ({ty}) -> {ty}\n  return %0 : {ty}\n}}\n"
        )
    };
    desk.write("a.mlir", &test("my.one", "!my.thing")).write("b.mlir", &test("my.other", "!my.thing"));
    // A pass that crashes if it sees both ops.
    let real = desk.mlir_opt().get_program().to_string_lossy().into_owned();
    let dies = r#"text=$(cat); case "$1$text" in p*my.one*my.other*) kill -SEGV $$;; esac"#;
    let prints = format!(
        r#"echo "$text" | {real} --allow-unregistered-dialect --mlir-print-op-generic --split-input-file"#
    );
    desk.script("opt", &format!("{dies}\n{prints}"));
    let line =
        "fuzz --from a.mlir b.mlir --json --first --seed 1 --runs 40 --command './opt {passes}' -- --p";
    let summary = desk.run(line).exits(1).summary();
    assert!(findings(&summary)[0]["verdict"] == "crash" && findings(&summary)[0]["ops"] == 2, "{summary}");
}
