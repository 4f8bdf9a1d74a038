//! `reduce`, `replay` and `try` on a real finding.

use super::{Desk, Run, TESTS, texts};

/// A store with one finding, whose folder is given.
fn stored() -> (Desk, String) {
    let desk = Desk::new();
    let finding = desk
        .with_bug("linalg-specialize-cast-chain")
        .run("reduce --json bug.mlir -- --linalg-specialize-generic-ops");
    let path = finding.exits(1).summary()["path"].as_str().unwrap().to_owned();
    (desk, path)
}

#[test]
fn a_finding_repeats_with_upstream_tools_alone_and_natively() {
    let (desk, folder) = stored();
    let rewritten =
        Run::of(desk.mlir_opt().arg("--run-reproducer").arg(desk.path(&folder).join("before.mlir")));
    assert!(rewritten.exits(0).out.contains("linalg.matmul"));
    assert_eq!(desk.run(&format!("check --json {folder}/before.mlir")).exits(1).verdicts(), ["wrong-value"]);
    assert_eq!(desk.run("replay --json --native").exits(1).summary()["native"], "confirmed");
}

#[test]
fn replay_tells_what_is_back_and_what_has_stopped_failing() {
    let (desk, folder) = stored();
    let replay = |code| texts(&desk.run("replay --json").exits(code).lines(), "change");
    assert_eq!(replay(1), ["still-fails"]);
    desk.run("mark --all fixed").exits(0);
    assert_eq!(replay(1), ["is-back"]);
    desk.run("try all --bisect").exits(1);
    desk.run("mark --all known --note seen").exits(0);
    assert_eq!(replay(0), ["still-fails"]);
    // A pass that leaves the program alone stands in for a release with the fix.
    let record = format!("{folder}/finding.json");
    desk.write(&record, &desk.read(&record).replace("(linalg-specialize-generic-ops)", "(cse)"));
    assert_eq!(replay(0), ["no-longer-fails"]);
    desk.run("try all --bisect").exits(0);
    desk.run("try all --bisect no-such-binary").exits(125);
}

#[test]
fn an_artifact_of_libfuzzer_reduces_to_a_finding() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("generic_bodies")).unwrap();
    let fails = |byte: &u8| {
        std::fs::write(desk.path("generic_bodies/crash-0"), [*byte]).unwrap();
        desk.run("reduce generic_bodies/crash-0 --builtin --fault map-reads-destination -- --linalg-map-drop-destination").code == 1
    };
    assert!((0..=255).any(|byte| fails(&byte)));
    assert!(desk.path("crashes/builtin").is_dir());
}

#[test]
fn the_projects_own_findings_are_triaged_and_fail_where_they_are_recorded_to() {
    let (desk, store) = (Desk::new(), shlex::try_quote(&format!("{TESTS}/../crashes")).unwrap().into_owned());
    // Runs in this checkout leave groups that are `new`.
    let groups = desk.run(&format!("list --json --status known,disputed {store}")).exits(0);
    assert_eq!(groups.err, "");
    let replay = desk.run(&format!("replay --json {store}"));
    let (replayed, mut live, mut erratic) = (replay.lines(), 0, Vec::new());
    for group in groups.lines() {
        assert!(group["cause"].is_string() && group["labelled_by"].is_string(), "{group}");
        let releases = group["releases"].as_object().unwrap();
        let is_subject = |version: &String| replay.err.contains(&format!("LLVM {}.", &version[..2]));
        let Some((_, recorded)) = releases.iter().find(|(version, _)| is_subject(version)) else { continue };
        let fails = replayed.iter().any(|line| line["group"] == group["group"] && line["fails"] == true);
        // Whether a pass dies of freed memory depends on the heap, and whether it is too slow on the machine.
        let may_vary = ["crash", "invalid-ir", "timeout"].iter().any(|verdict| group["verdict"] == *verdict);
        assert!(*recorded == fails || may_vary, "{group}");
        erratic.extend((*recorded != fails).then(|| group["group"].clone()));
        live += usize::from(fails);
    }
    assert!(live >= 40 && erratic.len() <= 5, "{live} are live, and these have changed: {erratic:?}");
}

#[test]
fn a_finding_whose_folder_is_empty_or_damaged_is_stored_again() {
    let (desk, folder) = stored();
    let reduce = || desk.run("reduce --json bug.mlir -- --linalg-specialize-generic-ops").exits(1);
    std::fs::remove_dir_all(desk.path(&folder)).unwrap();
    std::fs::create_dir(desk.path(&folder)).unwrap();
    assert_eq!(reduce().summary()["path"], folder);

    desk.write(&format!("{folder}/finding.json"), "{");
    let run = reduce();
    assert!(run.err.contains(&folder) && run.summary()["path"] != folder, "{}", run.err);
    assert_eq!(desk.read(format!("{folder}/finding.json")), "{");
    assert_eq!(texts(&desk.run("replay --json").exits(1).lines(), "change"), ["still-fails"]);
}

#[test]
fn a_long_function_is_reduced_to_its_few_guilty_ops() {
    let link = |i: usize| format!("%v{} = arith.{} %v{i}, %b : i32\n", i + 1, ["addi", "xori"][i % 2]);
    let program = format!(
        "func.func @f(%v0: i32, %b: i32) -> i1 {{ {}
           %narrow = arith.trunci %v2000 : i32 to i8
           %bit = arith.trunci %narrow overflow<nsw> : i8 to i1
           return %bit : i1 }}",
        (0..2000).map(link).collect::<String>()
    );
    let run = Desk::new().write("long.mlir", &program).run("reduce --json long.mlir -- --canonicalize");
    assert_eq!(run.exits(1).summary()["ops"], 2);
}

#[test]
fn a_pattern_that_a_long_trace_does_not_reach_is_still_isolated() {
    let desk = Desk::new();
    desk.write(
        "a.mlir",
        "func.func @f(%a: vector<6x6xf32>, %b: vector<1x6xf32>) -> vector<2x6xf32> {
           %0 = vector.contract {
             indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
             iterator_types = [\"parallel\", \"parallel\", \"reduction\"]
           } %a, %a, %a : vector<6x6xf32>, vector<6x6xf32> into vector<6x6xf32>
           %1 = vector.shuffle %b, %b [-1] : vector<1x6xf32>, vector<1x6xf32>
           %2 = vector.shuffle %0, %1 [0, 6] : vector<6x6xf32>, vector<1x6xf32>
           return %2 : vector<2x6xf32>
         }",
    );
    let shown = desk.run("reduce a.mlir -- --convert-vector-to-llvm").out;
    assert!(shown.contains("VectorShuffleOpConversion") && !shown.contains("vector.contract"), "{shown}");
}

#[test]
fn a_bug_that_needs_a_dead_block_keeps_that_and_loses_the_rest() {
    let program = "func.func @f() { return }
         func.func private @g(%c: i1, %m: memref<i32>, %x: i32, %v: vector<[2]xi32>) {
           cf.cond_br %c, ^loop(%x : i32), ^end(%m, %x : memref<i32>, i32)
         ^dead:
           cf.cond_br %c, ^loop(%x : i32), ^end(%m, %x : memref<i32>, i32)
         ^loop(%y: i32):
           cf.cond_br %c, ^loop(%y : i32), ^end(%m, %y : memref<i32>, i32)
         ^end(%n: memref<i32>, %z: i32):
           return
         }";
    let reduced = reduced(program, "--convert-cf-to-llvm");
    let counts =
        ["func.func", "cf.cond_br", "no predecessors", ": i32"].map(|it| reduced.matches(it).count());
    assert_eq!(counts, [1, 1, 1, 0], "{reduced}");
}

#[test]
fn a_transfer_loses_its_spare_dimensions_its_layout_and_its_consumer() {
    let program = "func.func @f(%m: memref<2x2x3xi32, strided<[18, 3, 1], offset: 6>>, %i: index, %x: i32, %out: memref<i32>) {
           %v = vector.transfer_read %m[%i, %i, %i], %x : memref<2x2x3xi32, strided<[18, 3, 1], offset: 6>>, vector<i32>
           vector.store %v, %out[] : memref<i32>, vector<i32>
           return
         }";
    let reduced = reduced(program, "--convert-vector-to-xegpu");
    assert!(reduced.contains(": memref<1xi32>, vector<i32>") && !reduced.contains("store"), "{reduced}");
}

/// The program of the finding that `program` reduces to.
fn reduced(program: &str, flag: &str) -> String {
    let desk = Desk::new();
    let run = desk.write("a.mlir", program).run(&format!("reduce --json a.mlir -- {flag}"));
    desk.read(format!("{}/before.mlir", run.exits(1).summary()["path"].as_str().unwrap()))
}

#[test]
fn sizes_bounds_and_offsets_shrink_together() {
    let program = "func.func @f(%m: memref<9xi32>) {
           %view = memref.subview %m[3] [6] [1] : memref<9xi32> to memref<6xi32, strided<[1], offset: 3>>
           affine.for %j = 0 to 2 {
             affine.for %i = 0 to 6 {
               %0 = affine.load %view[%i] : memref<6xi32, strided<[1], offset: 3>>
               affine.store %0, %m[%i] : memref<9xi32>
             }
           }
           return
         }";
    let reduced = reduced(program, "--affine-loop-invariant-code-motion");
    assert!(reduced.contains("memref<3xi32> to memref<2xi32, strided<[1], offset: 1>>"), "{reduced}");
}

#[test]
fn an_op_whose_ub_is_hoisted_loses_its_users() {
    let program = "func.func @f(%t: tensor<1xi32>, %x: i32, %n: index) -> tensor<1xi32> {
           %0 = scf.forall (%i) in (%n) shared_outs(%out = %t) -> tensor<1xi32> {
             %rest = arith.remsi %x, %x : i32
             %piece = tensor.from_elements %rest : tensor<1xi32>
             scf.forall.in_parallel {
               tensor.parallel_insert_slice %piece into %out[%i] [1] [1] : tensor<1xi32> into tensor<1xi32>
             }
           }
           return %0 : tensor<1xi32>
         }";
    let reduced = reduced(program, "--loop-invariant-code-motion");
    assert!(reduced.contains("arith.remsi") && !reduced.contains("tensor"), "{reduced}");
}
