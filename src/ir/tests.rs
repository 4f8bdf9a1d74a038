//! Reading and writing the generic form.

use super::{Attr, Module};

fn attr(text: &str) -> Attr {
    let module: Module = format!("\"t.op\"() {{a = {text}}} : () -> ()").parse().unwrap();
    module.body.ops[0].attr("a").unwrap().clone()
}

fn error(text: &str) -> String {
    text.parse::<Module>().unwrap_err().to_string()
}

#[test]
fn attributes_print_as_they_were_read() {
    for text in [
        "-128 : i8",
        "true",
        "1.0e300 : f64",
        "0x7FC1 : bf16",
        "dense<[[1, -2], [3, 4]]> : tensor<2x2xi16>",
        "dense<> : tensor<0xf32>",
        "array<i1: true, false>",
        "affine_map<(d0)[s0] -> ((d0 + -1) floordiv s0 * 2, d0 mod (s0 * 2))>",
        "affine_set<(d0) : (d0 >= 0, d0 + -3 == 0)>",
        "memref<?x4xf16, strided<[?, 1], offset: 2>, 3 : i64>",
        "tensor<*xsi8>",
        "#mine.thing<\"a > b\", (i32) -> ()>",
        "@outer::@inner",
        "{nested = [1, \"}\"]}",
    ] {
        assert_eq!(attr(text).to_string(), text);
    }
}

#[test]
fn other_spellings_give_the_same_elements() {
    let dense = attr("dense<[[0, 258], [-1, 0]]> : tensor<2x2xi16>");
    assert_eq!(attr("dense<\"0x00000201FFFF0000\"> : tensor<2x2xi16>"), dense);
    assert_eq!(attr("sparse<[[0, 1], [1, 0]], [258, -1]> : tensor<2x2xi16>"), dense);
    assert_eq!(attr("sparse<1, 7> : tensor<2x2xi8>"), attr("dense<[[0, 0], [0, 7]]> : tensor<2x2xi8>"));
}

#[test]
fn a_block_may_use_a_value_and_a_label_from_further_on() {
    let text = r#"#map = affine_map<(i) -> (i)>
        "t.f"() ({
          "t.br"()[^late] : () -> () loc("a":1:1)
        ^early:
          "t.use"(%pair#1) {map = #map} : (f32) -> ()
        ^late:
          %pair:2 = "t.make"() : () -> (i32, f32)
          "t.br"()[^early] : () -> ()
        }) : () -> ()"#;
    let module: Module = text.parse().unwrap();
    let blocks = &module.body.ops[0].regions[0];
    assert_eq!((&blocks[0].ops[0].successors[..], &blocks[2].ops[1].successors[..]), (&[2][..], &[1][..]));
    assert_eq!(blocks[1].ops[0].operands[0], blocks[2].ops[0].results[1]);
}

#[test]
fn errors_have_a_line_and_a_column() {
    assert_eq!(error("// é\n  \"t.use\"(%x) : (i32) -> ()"), "2:3: `%x` is never defined");
    assert_eq!(error("\"t.op\"() : () i32"), "1:15: expected `->`");
    assert!(error("func.func @f() {}").starts_with("1:1: expected an op in generic form"));
}

#[test]
fn input_past_the_limits_is_refused() {
    let with_attr = |attr: &str| format!("\"t.op\"() {{a = {attr}}} : () -> ()");
    let long_sum = format!("affine_map<(i) -> (i{})>", " + i".repeat(100_000));
    let doubling: String = (0..60).map(|n| format!("#a{} = [#a{n}, #a{n}]\n", n + 1)).collect();
    for text in [with_attr(&"[".repeat(100_000)), with_attr(&long_sum), "\"t.op\"() ({".repeat(100_000)] {
        assert!(error(&text).contains("nesting is limited"));
    }
    assert!(error(&format!("#a0 = \"{}\"\n{doubling}", "x".repeat(1 << 20))).contains("aliases expand"));
}
