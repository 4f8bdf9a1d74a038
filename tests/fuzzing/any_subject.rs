//! Subjects and pipelines that are not upstream's: wrappers, passes that depend on each other, and settings.

use super::{Desk, Run, findings, texts};
use std::process::Command;

const DIVIDES: &str = "func.func @f(%a: i32, %b: i32) -> i32 {
  %q = arith.divsi %a, %b : i32
  return %q : i32
}
";

/// A transform library that turns signed divisions into unsigned ones.
const WRONG_LIBRARY: &str = r#"module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    transform.with_pdl_patterns %root : !transform.any_op {
    ^bb0(%scope: !transform.any_op):
      pdl.pattern @unsign : benefit(1) {
        %type = pdl.type
        %a = pdl.operand
        %b = pdl.operand
        %old = pdl.operation "arith.divsi"(%a, %b : !pdl.value, !pdl.value) -> (%type : !pdl.type)
        pdl.rewrite %old {
          %new = pdl.operation "arith.divui"(%a, %b : !pdl.value, !pdl.value) -> (%type : !pdl.type)
          pdl.replace %old with %new
        }
      }
      transform.sequence %scope : !transform.any_op failures(propagate) {
      ^bb1(%inner: !transform.any_op):
        %found = pdl_match @unsign in %inner : (!transform.any_op) -> !transform.any_op
      }
    }
    transform.yield
  }
}"#;

const BOTH_PASSES: &str =
    "--transform-preload-library=transform-library-paths=library.mlir --transform-interpreter";

#[test]
fn a_failure_that_takes_two_passes_is_stored_with_both() {
    let desk = Desk::new();
    desk.write("library.mlir", WRONG_LIBRARY).write("a.mlir", DIVIDES);
    for (store, way) in [("worker", ""), ("batches", "--no-worker")] {
        let fuzz = format!("fuzz --from a.mlir {way} -j 1 --seed 1 --runs 20 --first --json --out {store}");
        let summary = desk.run(&format!("{fuzz} -- --cse {BOTH_PASSES}")).exits(1).summary();
        let stored =
            desk.read(format!("{store}/{}/finding.json", findings(&summary)[0]["id"].as_str().unwrap()));
        assert!(stored.contains("builtin.module(transform-preload-library{"), "{stored}");
        assert!(stored.contains("},transform-interpreter)"), "{stored}");
        desk.run(&format!("replay {store} {way}")).exits(1);
    }
}

#[test]
fn a_preloaded_library_is_found_beside_the_test_and_serves_every_chunk() {
    let desk = Desk::new();
    let run_line = BOTH_PASSES.replace("library.mlir", "%S/library.mlir");
    let text = format!("// RUN: mlir-opt %s -split-input-file {run_line}\n{DIVIDES}// -----\n{DIVIDES}");
    desk.write("library.mlir", WRONG_LIBRARY).write("a.mlir", &text);
    // The folder's name has a space.
    let run = Run::of(desk.command("check --json").arg(desk.path("a.mlir"))).exits(1);
    assert_eq!(run.verdicts(), ["wrong-value"; 2]);
    assert!(texts(&run.lines(), "pass")[0].contains("transform-preload-library"));
}

#[test]
fn a_crash_that_the_users_own_pipeline_does_not_have_is_no_failure() {
    let desk = Desk::new();
    let real = desk.mlir_opt().get_program().to_string_lossy().into_owned();
    let dies_on_cse_alone =
        format!("case \"$*\" in *'module(cse)'*) kill -s SEGV $$;; esac\nexec {real} \"$@\"");
    desk.script("my-opt", &dies_on_cse_alone).write("a.mlir", DIVIDES);
    let run = desk.run("check --json --mlir-opt ./my-opt a.mlir -- --pass-pipeline=builtin.module(cse,sccp)");
    assert_eq!(run.exits(0).verdicts(), ["unchanged"]);
}

#[test]
fn an_option_of_the_tool_stays_with_a_finding() {
    let desk = Desk::new();
    let flags = "--x86-asm-syntax=intel --canonicalize";
    let run = desk
        .with_bug("arith-index-cast-narrow-roundtrip")
        .run(&format!("check --json --out found bug.mlir -- {flags}"));
    let id = run.exits(1).lines()[0]["findings"][0].as_str().unwrap().to_owned();
    for command in ["show", "export --as issue"] {
        assert!(desk.run(&format!("{command} --dir found {id}")).exits(0).out.contains(flags), "{command}");
    }
    desk.run("replay found").exits(1);
}

#[test]
fn a_subject_that_does_not_work_is_shown_with_its_command_and_its_words() {
    let desk = Desk::new();
    desk.script("my-opt", "[ \"$1\" = --version ] && exit\necho \"no such flag: $1\" >&2; exit 2");
    let error = desk.run("check --mlir-opt ./my-opt --subject-arg=--mine a.mlir").exits(2).err;
    assert!(error.contains("my-opt' --mine --mlir-") && error.contains("no such flag: --mine"), "{error}");
    let error = desk.run("check --subject-arg=--load-dialect-plugin=missing.so a.mlir").exits(2).err;
    assert!(error.contains("cannot load a plugin") && error.contains("missing.so"), "{error}");
}

#[test]
fn settings_are_found_upward_and_flags_win() {
    let desk = Desk::new();
    desk.run("init").exits(0);
    assert!(desk.run("init").exits(2).err.contains("exists already"));
    let settings = "[limits]\nruns = 20\njobs = 1\n[targets.mine]\nseeds = ['a.mlir']\n\
                    pipelines = ['transform-preload-library{transform-library-paths=library.mlir},transform-interpreter']";
    desk.write("library.mlir", WRONG_LIBRARY).write("a.mlir", DIVIDES).write("mlir-refute.toml", settings);
    std::fs::create_dir(desk.path("below")).unwrap();
    let below = |line: &str| Run::of(desk.command(line).current_dir(desk.path("below")));
    assert_eq!(below("fuzz --json --seed 1").exits(1).summary()["programs"], 20);
    assert_eq!(below("fuzz mine --json --seed 1 --runs 7 -- --cse").summary()["programs"], 7);
    assert!(below("fuzz yours").exits(2).err.contains("there are: mine, "));

    desk.write("other.toml", "subject.mlir-opt = 'no-such-opt'");
    assert!(desk.run("check a.mlir --config other.toml -- --cse").exits(2).err.contains("no-such-opt"));
    let mut with_flag = desk.command("check a.mlir --config other.toml --mlir-opt");
    Run::of(with_flag.arg(desk.mlir_opt().get_program()).args(["--", "--cse"])).exits(0);
    desk.write("other.toml", "[limits]\nrunz = 1");
    assert!(desk.run("check a.mlir --config other.toml").exits(2).err.contains("unknown field `runz`"));
}

#[test]
fn the_faults_in_an_out_of_tree_pass_are_found_with_the_worker_and_without() {
    let (desk, example) = (Desk::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/examples/out-of-tree"));
    let mut build = Command::new(format!("{example}/build"));
    Run::of(build.arg(desk.mlir_opt().get_program()).current_dir(desk.path(""))).exits(0);
    desk.write("mlir-refute.toml", &desk.read(format!("{example}/mlir-refute.toml")));
    for (store, way) in [("worker", ""), ("batches", "--no-worker")] {
        let summary = desk
            .run(&format!("fuzz {way} -j 1 --seed 1 --runs 1000 --json --out {store}"))
            .exits(1)
            .summary();
        let record = |id: &String| desk.read(format!("{store}/{id}/finding.json"));
        let records: String = texts(findings(&summary), "id").iter().map(record).collect();
        for words in ["wrong-value", "a product is added to itself", "\"FuseMultiplyAdd\""] {
            assert!(records.contains(words), "{store} lacks {words}: {records}");
        }
    }
    // Without a meaning for `toy.madd`, neither pass can be judged alone.
    desk.write("mlir-refute.toml", "[subject]\nargs = ['--load-dialect-plugin=./toy.so']");
    let subtracts = "func.func @f(%a: i8, %b: i8) -> i8 {
      %product = arith.muli %a, %a : i8
      %difference = arith.subi %product, %b : i8
      return %difference : i8
    }";
    let run = desk.write("a.mlir", subtracts).run("check --json a.mlir -- --toy-fuse --toy-lower").exits(1);
    assert_eq!(run.lines()[0]["pass"], "builtin.module(toy-fuse,toy-lower)");
}

#[test]
fn a_command_template_is_a_subject() {
    let desk = Desk::new();
    let real = desk.mlir_opt().get_program().to_string_lossy().into_owned();
    // It takes its passes as xdsl-opt does, and dies as a Python program does.
    let traceback =
        r#"printf 'Traceback (most recent call last):\n  File "/a/sccp.py", line 1, in run\nKeyError: 7\n'"#;
    let script = format!(
        "passes=$1; shift; input=$(cat)\n\
         case $passes$input in sccp*divsi*) {traceback} >&2; exit 1;; esac\n\
         echo \"$input\" | {real} --mlir-print-op-generic \"--pass-pipeline=builtin.module($passes)\" \"$@\""
    );
    desk.script("tool", &script).write("a.mlir", DIVIDES).with_bug("arith-index-cast-narrow-roundtrip");
    let check = |rest: &str| desk.run(&format!("check --json --command './tool {{passes}}' {rest}"));
    assert_eq!(
        check("a.mlir bug.mlir -- -p cse,canonicalize").exits(1).verdicts(),
        ["unchanged", "wrong-value"]
    );
    assert_eq!(check("a.mlir -- --sccp").exits(1).lines()[0]["reason"], "KeyError: 7");
    assert!(check("a.mlir -- --nonesuch").exits(2).err.contains("tool' nonesuch"));
    assert!(desk.run("check --command ./tool a.mlir").exits(2).err.contains("needs {passes}"));

    let in_batches =
        format!("{real} {{input}} --split-input-file --mlir-print-op-generic --pass-pipeline={{pipeline}}");
    let fuzz = format!(
        "fuzz --from bug.mlir -j 1 --seed 1 --runs 20 --first --command '{in_batches}' -- --canonicalize"
    );
    desk.run(&fuzz).exits(1);
}
