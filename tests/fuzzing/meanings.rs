//! Whole programs, and ops that are not built in.

use super::{Desk, TESTS, texts};
use serde_json::{Value, json};

/// The line of `compare` for the one function in each of two texts.
fn compared(desk: &Desk, before: &str, after: &str) -> Value {
    desk.write("before.mlir", before).write("after.mlir", after);
    desk.run("compare before.mlir after.mlir --json").summary()
}

fn function(body: &str) -> String {
    format!("func.func @f(%x: i32) -> i32 {{\n{body}\nreturn %r : i32\n}}")
}

#[test]
fn a_report_that_is_filed_as_a_printing_main_is_refuted() {
    for entry in std::fs::read_dir(format!("{TESTS}/as-filed")).unwrap() {
        let (desk, text) = (Desk::new(), std::fs::read_to_string(entry.unwrap().path()).unwrap());
        let flags = text.lines().find_map(|line| line.strip_prefix("// pipeline: ")).unwrap();
        let lines =
            desk.write("bug.mlir", &text).run(&format!("check bug.mlir --json -- {flags}")).exits(1).lines();
        let main = lines.iter().find(|line| line["function"] == "main").unwrap();
        assert_eq!(main["verdict"], "wrong-value", "{flags}");
        assert!(main["witness"]["difference"].as_str().unwrap().contains("print"), "{main}");
    }
}

#[test]
fn a_call_to_a_declared_function_may_be_bufferized() {
    let desk = Desk::new();
    desk.write(
        "call.mlir",
        "func.func private @external(tensor<?xi32>) -> tensor<?xi32>
        func.func @f(%t: tensor<?xi32>, %x: i32, %i: index) -> tensor<?xi32> {
          %0 = call @external(%t) : (tensor<?xi32>) -> tensor<?xi32>
          %1 = tensor.insert %x into %0[%i] : tensor<?xi32>
          return %1 : tensor<?xi32>
        }",
    );
    desk.write(
        "buffers.mlir",
        &desk
            .read("call.mlir")
            .replace("tensor<", "memref<")
            .replace("%1 = tensor.insert %x into", "memref.store %x,")
            .replace("return %1", "return %0"),
    );
    assert_eq!(desk.run("compare call.mlir buffers.mlir --json").verdicts(), ["agrees"]);
}

#[test]
fn a_private_global_that_another_function_writes_is_no_constant() {
    let program = |getter: &str| {
        format!(
            r#"memref.global "private" @g : memref<i32> = dense<7>
            func.func @set(%x: i32) {{
              %m = memref.get_global @g : memref<i32>
              memref.store %x, %m[] : memref<i32>
              return
            }}
            {}"#,
            function(getter)
        )
    };
    let load = program("%m = memref.get_global @g : memref<i32>\n%r = memref.load %m[] : memref<i32>");
    assert_eq!(compared(&Desk::new(), &load, &program("%r = arith.constant 7 : i32"))["verdict"], "disputed");
}

#[test]
fn functions_of_any_dialect_are_paired_by_their_paths() {
    let module = |name: &str, op: &str| {
        format!(
            r#""my.library"() ({{
              "my.func"() ({{
              ^bb0(%x: i32):
                %0 = arith.{op} %x, %x : i32
                "my.return"(%0) : (i32) -> ()
              }}) {{sym_name = "f"}} : () -> ()
            }}) {{sym_name = "{name}"}} : () -> ()
            "#
        )
    };
    let desk = Desk::new();
    desk.write("before.mlir", &[module("a", "addi"), module("b", "muli"), module("c", "andi")].concat());
    desk.write("after.mlir", &[module("b", "muli"), module("c", "xori")].concat());
    let lines = desk.run("compare before.mlir after.mlir --json").exits(1).lines();
    assert_eq!(texts(&lines, "symbol"), ["@a::@f", "@b::@f", "@c::@f"]);
    assert_eq!(texts(&lines, "function"), ["f", "f#2", "f#3"]);
    assert_eq!(texts(&lines, "verdict"), ["inconclusive", "unchanged", "wrong-value"]);
}

#[test]
fn an_op_that_blocks_a_verdict_is_named_with_the_way_to_a_meaning() {
    let desk = Desk::new();
    let line = compared(
        &desk,
        &function(r#"%r = "my.twice"(%x) : (i32) -> i32"#),
        &function("%r = arith.addi %x, %x : i32"),
    );
    assert_eq!((&line["verdict"], &line["blockers"]), (&json!("inconclusive"), &json!(["my.twice"])));
    assert!(line["reason"].as_str().unwrap().contains("--lower-with"), "{line}");
    let run = desk.run("compare before.mlir after.mlir").exits(3);
    assert!(run.err.contains("blocked the most functions: my.twice (1)"), "{}", run.err);
}

#[test]
fn aliases_and_definitions_give_ops_a_meaning() {
    let desk = Desk::new();
    desk.write(
        "mlir-refute.toml",
        r#"[meanings]
        definitions = ["ops.mlir"]
        aliases = { "my.plus" = "arith.addi", "my.hint" = "identity" }"#,
    );
    desk.write(
        "ops.mlir",
        r#"func.func @my.scale(%x: i32, %by: i32) -> i32 attributes {mode = "up", refute.arguments = ["by"]} {
          %0 = arith.muli %x, %by : i32
          return %0 : i32
        }"#,
    );
    let doubled = function(
        r#"%0 = "my.hint"(%x) {level = 3} : (i32) -> i32
        %r = "my.plus"(%0, %x) : (i32, i32) -> i32"#,
    );
    for (attributes, verdict) in [
        (r#"by = 2 : i32, mode = "up""#, "agrees"),
        (r#"by = 3 : i32, mode = "up""#, "wrong-value"),
        (r#"by = 2 : i32, mode = "down""#, "inconclusive"),
        (r#"by = 2 : i32, mode = "up", saturate"#, "inconclusive"),
    ] {
        let scaled = function(&format!(r#"%r = "my.scale"(%x) {{{attributes}}} : (i32) -> i32"#));
        assert_eq!(compared(&desk, &doubled, &scaled)["verdict"], verdict, "{attributes}");
    }
    desk.write("mlir-refute.toml", "[meanings.aliases]\n'my.plus' = 'arith.plus'");
    assert!(desk.run("compare before.mlir after.mlir").exits(2).err.contains("arith.plus"));
}

#[test]
fn an_op_means_what_it_is_lowered_to() {
    let desk = Desk::new();
    let function = |result: &str| {
        format!(
            "func.func @f(%x: f32) -> f32 {{
              %zero = spirv.Constant 0.0 : f32
              %product = spirv.FMul %x, %zero : f32
              return {result} : f32
            }}"
        )
    };
    desk.write("before.mlir", &function("%product")).write("after.mlir", &function("%zero"));
    assert_eq!(desk.run("compare before.mlir after.mlir --json").summary()["reading"], "opaque-ops");
    let line = desk
        .run("compare before.mlir after.mlir --json --lower-with convert-spirv-to-llvm")
        .exits(1)
        .summary();
    assert_eq!(line["lowered"], json!(["spirv.Constant", "spirv.FMul"]));
}

#[test]
fn a_contract_in_the_configuration_allows_a_trade() {
    let desk = Desk::new();
    desk.with_bug("math-expand-ceil-neg-zero");
    let flags =
        desk.read("bug.mlir").lines().find_map(|line| line.strip_prefix("// pipeline: ")).unwrap().to_owned();
    desk.write("mlir-refute.toml", "[contracts]\n'cse' = ['caller-checks-legality']");
    desk.run(&format!("check bug.mlir -- {flags}")).exits(1);
    desk.write("mlir-refute.toml", "[contracts]\n'*math*' = ['caller-checks-legality']");
    assert_eq!(desk.run(&format!("check bug.mlir --json -- {flags}")).exits(0).verdicts(), ["disputed"]);
    desk.write("mlir-refute.toml", "[contracts]\n'cse' = ['anything-goes']");
    assert!(desk.run(&format!("check bug.mlir -- {flags}")).exits(2).err.contains("anything-goes"));
}

#[test]
fn the_elements_of_a_resource_are_read() {
    let constant = |value: &str| {
        format!(
            "func.func @f() -> tensor<2xi16> {{\n%0 = arith.constant {value} : tensor<2xi16>\nreturn %0 : tensor<2xi16>\n}}"
        )
    };
    let resource = constant("dense_resource<blob>")
        + "\n{-# dialect_resources: { builtin: { blob: \"0x020000000102FFFF\" } } #-}";
    for (literal, verdict) in [("dense<[513, -1]>", "agrees"), ("dense<[258, -1]>", "wrong-value")] {
        assert_eq!(compared(&Desk::new(), &resource, &constant(literal))["verdict"], verdict);
    }
}

#[test]
fn an_op_that_is_too_large_to_run_may_still_be_moved() {
    let product = |around: [&str; 2], operands: &str| {
        format!(
            "!t = tensor<8192x8192xf32>
            func.func @f(%a: !t, %b: !t, %c: !t) -> !t {{
              {} %r = linalg.matmul ins({operands} : !t, !t) outs(%c : !t) -> !t
              {}
            }}",
            around[0], around[1]
        )
    };
    let (desk, plain) = (Desk::new(), ["", "return %r : !t"]);
    let wrapped = ["%0 = scf.execute_region -> !t {", "scf.yield %r : !t }\nreturn %0 : !t"];
    let line = compared(&desk, &product(plain, "%a, %b"), &product(wrapped, "%a, %b"));
    assert_eq!((&line["verdict"], &line["assumed"]), (&json!("agrees"), &json!(["linalg.matmul"])));
    assert_eq!(
        compared(&desk, &product(plain, "%a, %b"), &product(wrapped, "%b, %a"))["verdict"],
        "inconclusive"
    );
}
