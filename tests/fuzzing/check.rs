//! `check`, `compare` and `run` on files.

use super::{Desk, Run, TESTS, texts};

const NARROWS: &str = "func.func @narrows(%n: index) -> index {
  %short = arith.index_cast %n : index to i16
  %back = arith.index_cast %short : i16 to index
  return %back : index
}
";
const FOLDS: &str = "func.func @folds(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %same = arith.addi %x, %zero : i32
  return %same : i32
}
";

fn header<'a>(text: &'a str, name: &str) -> &'a str {
    text.lines().find_map(|line| line.strip_prefix(&format!("// {name}:"))).unwrap().trim()
}

/// Each file of a folder whose header has a claim about the subject's release, with its verdict.
fn verdicts_in(folder: &str) -> Vec<(String, bool, String)> {
    let desk = Desk::new();
    let subject = desk.run("fuzz dynamic_bases --runs 0 --json").summary();
    let release = subject["subject"]["version"].as_str().unwrap().split('.').next().unwrap();
    let mut verdicts = Vec::new();
    for entry in std::fs::read_dir(format!("{TESTS}/{folder}")).unwrap() {
        let (path, text) = entry.map(|entry| (entry.path(), desk.read(entry.path()))).unwrap();
        let [wrong, right] =
            ["wrong-on", "right-on"].map(|name| header(&text, name).split(' ').any(|on| on == release));
        if wrong || right {
            let run = desk
                .write("bug.mlir", &text)
                .run(&format!("check --json bug.mlir -- {}", header(&text, "pipeline")));
            verdicts.push((path.display().to_string(), wrong, run.verdicts().concat()));
        }
    }
    assert!(!verdicts.is_empty(), "no file in {folder} says anything of release {release}");
    verdicts
}

#[test]
fn known_bugs_fail_where_they_are_live_and_nowhere_else() {
    for (path, is_live, verdict) in ["known-bugs", "reports"].into_iter().flat_map(verdicts_in) {
        let failures = ["wrong-value", "more-poison", "introduces-ub", "invalid-ir", "crash"];
        let expected = if is_live { &failures[..] } else { &["agrees", "unchanged", "declined"] };
        assert!(expected.contains(&verdict.as_str()), "{path} is {verdict}");
    }
}

#[test]
fn disputed_rewrites_fail_only_under_strict() {
    assert!(verdicts_in("disputed").iter().all(|(_, _, verdict)| verdict == "disputed"));
    let desk = Desk::new();
    desk.write("a.mlir", &desk.read(format!("{TESTS}/disputed/affine-split-delinearize-consumed.mlir")));
    desk.run("check a.mlir -- --canonicalize").exits(0);
    desk.run("check --strict a.mlir -- --canonicalize").exits(1);
}

#[test]
fn a_test_file_is_split_and_run_by_its_own_run_line() {
    let unknown = "func.func @unknown(%x: i32) -> i32 {\n  %c = arith.constant 1 : i32\n  %d = arith.constant 2 : i32\n  \
                   %y = \"mine.op\"(%x, %c) : (i32, i32) -> i32\n  return %y : i32\n}\n";
    let text = format!(
        "// RUN: mlir-opt %s -split-input-file -o out \\\n// RUN:   -canonicalize | FileCheck %s; touch ran\n\
         {FOLDS}{unknown}// -----\n// expected-error @+1 {{{{no}}}}\nrubbish\n// -----\n{NARROWS}"
    );
    let desk = Desk::new();
    let run = desk.write("test.mlir", &text).run("check --json .").exits(1);
    assert_eq!(texts(&run.lines(), "function"), ["folds", "unknown", "narrows"]);
    assert_eq!(run.verdicts(), ["agrees", "agrees", "wrong-value"]);
    assert_eq!(run.lines()[1]["assumed"][0], "mine.op");
    assert!(!desk.path("ran").exists() && !desk.path("out").exists());
}

#[test]
fn a_file_is_split_only_if_its_run_line_asks_and_a_lost_line_fails_the_run() {
    let calls =
        "func.func @calls(%x: i32) -> i32 {\n  %y = call @folds(%x) : (i32) -> i32\n  return %y : i32\n}\n";
    let desk = Desk::new();
    desk.write(
        "a.mlir",
        &format!("// RUN: cat %s | mlir-opt -cse -canonicalize|FileCheck %s\n{FOLDS}// -----\n{calls}"),
    );
    let run = desk.run("check --json a.mlir").exits(0);
    assert_eq!(texts(&run.lines(), "pipeline"), ["builtin.module(cse,canonicalize)"; 2]);
    desk.write("b.mlir", "// RUN: mlir-opt %S/a.mlir -sccp\n// RUN: mlir-opt %s %more_flags\n");
    let run = desk.run("check --json b.mlir").exits(2);
    assert_eq!(texts(&run.lines(), "file"), ["./a.mlir"; 2]);
    assert!(run.err.contains("b.mlir:2: cannot follow") && run.err.contains("%more_flags"), "{}", run.err);
}

#[test]
fn jobs_do_not_change_the_output_and_inconclusive_can_fail_the_run() {
    let huge = "func.func @h(%a: tensor<100000x100000xf32>) -> tensor<100000x100000xf32> {
      %c = arith.constant 0 : i8
      return %a : tensor<100000x100000xf32> }\n";
    let desk = Desk::new();
    desk.write("a.mlir", &[FOLDS, huge].repeat(4).join("// -----\n")).write("b.mlir", FOLDS);
    let [one, three] =
        [1, 3].map(|jobs| desk.run(&format!("check --jobs {jobs} . -- --canonicalize")).exits(0).out);
    assert!(one == three && one.lines().count() >= 9, "{one}\n{three}");
    desk.run("check --fail-on-inconclusive a.mlir -- --canonicalize").exits(1);
    desk.run("check --fail-on-inconclusive b.mlir -- --canonicalize").exits(0);
}

#[test]
fn a_file_as_people_save_it_gives_the_clean_result() {
    let clean = format!("// RUN: mlir-opt %s --split-input-file --canonicalize\n{FOLDS}// -----\n{NARROWS}");
    let saved = format!(
        "\u{feff}{}",
        clean.replace("func.func", "// größer 文字\nfunc.func").replace('\n', "\r\n").trim_end()
    );
    let desk = Desk::new();
    desk.write("clean.mlir", &clean).write("my file.mlir", &saved);
    let witness =
        |run: Run| run.exits(1).lines().iter().map(|line| line["witness"].clone()).collect::<Vec<_>>();
    let expected = witness(desk.run("check --json clean.mlir"));
    assert_eq!(witness(desk.run("check --json 'my file.mlir'")), expected);
    let piped = std::fs::File::open(desk.path("my file.mlir")).unwrap();
    assert_eq!(witness(Run::of(desk.command("check --json").stdin(piped))), expected);
}

#[test]
fn bad_input_is_named_and_costs_only_itself() {
    let desk = Desk::new();
    desk.write("a.mlir", &format!("{FOLDS}// -----\nfunc.func @f() {{\n  nonsense\n}}\n"));
    let run = desk.run("check --json a.mlir missing.mlir -- --canonicalize").exits(2);
    assert_eq!(run.verdicts(), ["agrees"]);
    assert!(run.err.contains("a.mlir:8:") && run.err.contains("cannot read missing.mlir"), "{}", run.err);
    assert!(desk.run("check a.mlir").exits(2).err.contains("names no pass"));
    assert!(desk.run("check a.mlir -- --no-such-pass").exits(2).err.contains("no-such-pass"));
    assert!(
        desk.run("check a.mlir --mlir-opt no-such-binary -- --cse").exits(2).err.contains("no-such-binary")
    );
}

#[test]
fn a_sequence_is_blamed_on_one_pass_and_stored_reduced() {
    let desk = Desk::new();
    let run = desk
        .write("a.mlir", &format!("{FOLDS}{NARROWS}"))
        .run("check --json --out found a.mlir -- --cse --canonicalize --sccp");
    let line = &run.exits(1).lines()[1];
    assert_eq!(line["pass"], "builtin.module(canonicalize)");
    let stored = desk.read(format!("found/{}/before.mlir", line["findings"][0].as_str().unwrap()));
    assert!(stored.contains("@narrows") && !stored.contains("@folds"), "{stored}");
}

#[test]
fn inputs_are_found_for_dynamic_shapes_and_rare_values() {
    let matmul = |op: &str| {
        format!(
            "func.func @f(%a: tensor<?x?xi32>, %b: tensor<?x7xi32>, %c: tensor<?x?xi32>) -> tensor<?x?xi32> {{
               %r = linalg.matmul ins(%a, %b : tensor<?x?xi32>, tensor<?x7xi32>) outs(%c : tensor<?x?xi32>) -> tensor<?x?xi32>
               %s = arith.{op} %r, %c : tensor<?x?xi32>
               return %s : tensor<?x?xi32> }}"
        )
    };
    // They differ only where one byte is 97 and the other 129.
    let rare = |last: &str| {
        format!(
            "func.func @g(%a: i8, %b: i8) -> i1 {{
               %x = arith.extui %a : i8 to i32\n %y = arith.extui %b : i8 to i32\n %p = arith.muli %x, %y : i32
               %k = arith.constant 12513 : i32\n %no = arith.constant false\n %is = arith.cmpi eq, %p, %k : i32
               return %{last} : i1 }}"
        )
    };
    let huge = "func.func @h(%a: tensor<100000x100000xf32>) -> tensor<100000x100000xf32> { return %a : tensor<100000x100000xf32> }";
    let desk = Desk::new();
    desk.write("a.mlir", &(matmul("addi") + &rare("is") + huge));
    desk.write(
        "b.mlir",
        &(matmul("subi") + &rare("no") + &huge.replace("{ return", "{ %c = arith.constant 0 : i8\n return")),
    );
    assert_eq!(
        desk.run("compare --json a.mlir b.mlir").exits(1).verdicts(),
        ["wrong-value", "wrong-value", "inconclusive"]
    );
}

#[test]
fn one_unjustified_nuw_in_the_expansion_of_an_index_op_is_caught() {
    let desk = Desk::new();
    desk.write(
        "before.mlir",
        "func.func @f(%i: index, %j: index, %n: index) -> index {
           %r = affine.linearize_index disjoint [%i, %j] by (%n) : index
           return %r : index }",
    );
    let expanded =
        Run::of(desk.mlir_opt().arg(desk.path("before.mlir")).arg("--affine-expand-index-ops")).exits(0).out;
    desk.write("after.mlir", &expanded).run("compare before.mlir after.mlir").exits(0);
    // The leading index may be negative even under `disjoint`.
    assert_eq!(expanded.matches("overflow<nsw>").count(), 2, "{expanded}");
    desk.write("after.mlir", &expanded.replacen("overflow<nsw>", "overflow<nsw, nuw>", 1));
    assert_eq!(desk.run("compare --json before.mlir after.mlir").exits(1).verdicts(), ["more-poison"]);
}

#[test]
fn run_interprets_a_function_on_given_arguments() {
    let desk = Desk::new();
    desk.with_bug("linalg-decompose-output-argument");
    assert_eq!(desk.run("run bug.mlir [1,2,3] 10").exits(0).out, "result 0: [-8, -6, -4] : tensor<3xi32>\n");
    assert!(desk.run("run bug.mlir [1,2] 10").exits(2).err.contains("tensor<3xi32>"));
    assert!(
        desk.with_bug("arith-licm-remui-speculated")
            .run("run bug.mlir 1 -41 0")
            .exits(1)
            .out
            .contains("division by zero")
    );
}

#[test]
fn a_name_outside_ascii_is_the_one_that_its_author_wrote() {
    let desk = Desk::new();
    desk.write("a.mlir", "func.func @\"größe\\\\C3\"(%a: i32) -> i32 {\n  return %a : i32\n}\n");
    assert_eq!(texts(&desk.run("check a.mlir --json -- --cse").exits(0).lines(), "function"), [r"größe\\C3"]);
}

#[test]
fn generate_stops_when_its_reader_does() {
    Run::of(
        &mut Desk::new().shell(
            "set -o pipefail; timeout 60 mlir-refute generate arithmetic --runs 100000000 | head -n 1",
        ),
    )
    .exits(0);
}

#[test]
fn tosa_does_not_say_how_booleans_are_ordered() {
    let desk = Desk::new();
    desk.write(
        "a.mlir",
        "func.func @f(%a: tensor<i1>, %b: tensor<i1>) -> tensor<i1> {
           %0 = tosa.greater %a, %b : (tensor<i1>, tensor<i1>) -> tensor<i1>
           return %0 : tensor<i1>
         }",
    );
    let run = desk.run("check a.mlir --json -- --pass-pipeline=builtin.module(func.func(tosa-to-linalg))");
    assert_eq!(run.exits(3).verdicts(), ["inconclusive"]);
}

#[test]
fn a_byte_that_holds_a_boolean_and_the_offset_of_an_empty_view_raise_no_alarm() {
    let desk = Desk::new();
    desk.write(
        "a.mlir",
        "func.func @bit(%x: i1) -> memref<i1> {
           %m = memref.alloc() : memref<i1>
           memref.store %x, %m[] : memref<i1>
           return %m : memref<i1>
         }
         func.func @offset(%m: memref<4x4xi32>, %n: index) -> index {
           %view = memref.subview %m[1, 0] [1, %n] [1, 1] : memref<4x4xi32> to memref<1x?xi32, strided<[4, 1], offset: 4>>
           %all:6 = memref.extract_strided_metadata %view
             : memref<1x?xi32, strided<[4, 1], offset: 4>> -> memref<i32>, index, index, index, index, index
           %unused = arith.constant 0 : index
           return %all#1 : index
         }",
    );
    assert_eq!(
        desk.run("check a.mlir --json -- --cse --finalize-memref-to-llvm").exits(0).verdicts(),
        ["agrees"; 2]
    );
}

#[test]
fn right_lowerings_of_addresses_and_descriptors_raise_no_alarm() {
    let cases = [
        (
            "convert-func-to-llvm",
            "func.func private @fill(memref<2xi8>)
            func.func @f(%m: memref<2xi8>) {
              call @fill(%m) : (memref<2xi8>) -> ()
              return
            }",
        ),
        (
            "finalize-memref-to-llvm",
            "func.func @f(%m: memref<2xi8>) -> i64 {
              %address = memref.extract_aligned_pointer_as_index %m : memref<2xi8> -> index
              %number = arith.index_cast %address : index to i64
              return %number : i64
            }",
        ),
        (
            "finalize-memref-to-llvm",
            "func.func @f(%m: memref<*xi8>) -> memref<*xi8, 1> {
              %far = memref.memory_space_cast %m : memref<*xi8> to memref<*xi8, 1>
              return %far : memref<*xi8, 1>
            }",
        ),
        (
            "expand-realloc=emit-deallocs=false",
            "func.func @f(%m: memref<0xi8>) -> (memref<1xi8>, memref<i8>) {
              %fields:4 = memref.extract_strided_metadata %m : memref<0xi8> -> memref<i8>, index, index, index
              %grown = memref.realloc %m : memref<0xi8> to memref<1xi8>
              return %grown, %fields#0 : memref<1xi8>, memref<i8>
            }",
        ),
        (
            "convert-vector-to-llvm",
            "func.func @f(%m: memref<i8>, %mask: vector<2xi1>, %rest: vector<2xi8>) -> vector<2xi8> {
              %0 = vector.maskedload %m[], %mask, %rest : memref<i8>, vector<2xi1>, vector<2xi8> into vector<2xi8>
              return %0 : vector<2xi8>
            }",
        ),
    ];
    let verdicts = cases.map(|(pass, program)| {
        let run = Desk::new().write("a.mlir", program).run(&format!("check --json a.mlir -- --{pass}"));
        run.lines()[0]["verdict"].clone()
    });
    assert_eq!(verdicts, ["inconclusive", "inconclusive", "agrees", "agrees", "agrees"]);
}
