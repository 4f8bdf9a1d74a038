//! Exported files, run with lit, FileCheck and mlir-runner of release 22.

use super::*;

/// lit does not quote `%s`, so its path must have no space.
fn desk() -> Desk {
    Desk::named("export")
}

/// The folder that holds the tools.
fn llvm() -> PathBuf {
    let mlir_opt = which::which("mlir-opt-22").expect("this test needs MLIR 22, as mlir-opt-22");
    mlir_opt.canonicalize().unwrap().parent().unwrap().into()
}

fn export(desk: &Desk, id: &str, form: &str) -> Run {
    desk.run(&["export", id, "--as", form, "--mlir-opt", "mlir-opt-22"])
}

/// Whether the test passes, with the tools in the desk's `bin` before the stock ones.
fn lit_passes(desk: &Desk, test: &str) -> bool {
    desk.write("suite/test.mlir", test);
    desk.write("suite/lit.cfg.py", include_str!("lit.cfg.py"));
    let mut lit = desk.tool(llvm().join("lit").to_str().unwrap());
    let run = finish(lit.args(["-v", "suite", "-D"]).arg(format!("llvm={}", llvm().display())));
    assert!(run.out.contains("PASS: ") || run.out.contains("FAIL: "), "{}{}", run.out, run.err);
    run.code == Some(0)
}

/// An `mlir-opt` in which the pass does nothing, which is one way to fix it.
fn fix(desk: &Desk, flag: &str) {
    let real = llvm().join("mlir-opt");
    let script = format!(
        r#"for word; do shift; [[ $word == {flag} ]] || set -- "$@" "$word"; done; exec {real:?} "$@""#
    );
    desk.write_script("suite/bin/mlir-opt", &script);
}

#[track_caller]
fn assert_fails_until_fixed(desk: &Desk, test: &str, flag: &str) {
    assert!(!lit_passes(desk, test), "{test}");
    fix(desk, flag);
    assert!(lit_passes(desk, test), "{test}");
}

#[test]
fn a_wrong_value_is_tested_by_executing_it() {
    let desk = desk();
    let test = export(&desk, MATMUL, "lit-run").out;
    assert_has(&test, &["mlir-runner", "CHECK:      58164"]);
    assert_fails_until_fixed(&desk, &test, "--linalg-specialize-generic-ops");
}

#[test]
fn the_short_test_needs_no_mlir_and_passes_once_the_input_stays_or_is_refused() {
    let desk = desk();
    let mut command = desk.tool(BINARY);
    command
        .args(["export", MATMUL, "--as", "lit"])
        .env_clear()
        .env("PATH", "")
        .env("XDG_CACHE_HOME", desk.path("cache"));
    let test = finish(&mut command).out;
    assert_has(&test, &["// CHECK: linalg.generic"]);
    assert_fails_until_fixed(&desk, &test, "--linalg-specialize-generic-ops");
    for (ending, is_a_fix) in [("exit 1", true), ("kill -SEGV $$", false)] {
        desk.write_script("suite/bin/mlir-opt", ending);
        assert_eq!(lit_passes(&desk, &test), is_a_fix, "{ending}");
    }
}

#[test]
fn poison_is_tested_by_the_op_that_makes_it() {
    let desk = desk();
    let test = export(&desk, NSW, "lit").out;
    assert_has(&test, &["CHECK-NOT{LITERAL}: arith.addi %arg0, %c-96_i8 overflow<nsw> : i8"]);
    assert_fails_until_fixed(&desk, &test, "--canonicalize");
    let main = export(&desk, NSW, "main");
    assert_eq!((main.code, main.out.as_str()), (Some(3), ""));
    assert_has(&main.err, &["it prints the right result"]);
}

#[test]
fn a_crash_is_tested_by_the_run_line_whatever_the_title_says() {
    let desk = desk();
    desk.add_finding("crashes", CRASH, "odd-0000", |record| {
        record["title"] = "x\nRUN: false\rXFAIL: *".into()
    });
    // This crash reads stray memory, and about one process in five survives it.
    let real = llvm().join("mlir-opt");
    let until_it_crashes =
        format!(r#"for _ in {{1..20}}; do {real:?} "$@"; (($? < 128)) || kill -SEGV $$; done"#);
    desk.write_script("suite/bin/mlir-opt", &until_it_crashes);
    assert_fails_until_fixed(&desk, &export(&desk, "odd", "lit").out, "--canonicalize");
}

#[test]
fn the_test_of_a_bug_that_upstream_fixed_by_leaving_the_input_alone_passes() {
    let desk = desk();
    assert!(lit_passes(&desk, &export(&desk, BITCAST, "lit").out));
}

#[test]
fn the_commands_at_the_top_of_main_print_both_results() {
    let desk = desk();
    let main = export(&desk, MATMUL, "main").out;
    assert_has(
        &main,
        &["Without the pass it prints: 58164 2504 36296 1562", "it prints: -972 -312 1480 282"],
    );
    desk.write("main.mlir", &main);
    let commands: Vec<&str> = main.lines().filter_map(|line| line.strip_prefix("//   ")).collect();
    let mut shell = desk.tool("/bin/sh");
    let run = finish(
        shell.arg("-c").arg(commands.join("\n")).env("PATH", llvm()).env("LLVM_LIB", llvm().join("../lib")),
    );
    assert_eq!(run.out.replace('\n', " "), "58164 2504 36296 1562 -972 -312 1480 282 ", "{}", run.err);
}

#[test]
fn the_draft_has_what_maintainers_ask_for() {
    let desk = desk();
    let draft = desk.ok(&["export", CEILDIV, "--as", "issue"]);
    assert_has(
        &draft,
        &["Version: 20.1.8", "Does not fail on: 21.1.8, 22.1.8", "mlir-opt input.mlir --arith-expand"],
    );
    assert_has(
        &draft,
        &[
            "arith.ceildivsi",
            "## Output",
            "%arg0 = ",
            "result 0, after the pass:",
            "mlir-refute check input.mlir",
            "A fuzzer",
        ],
    );
    assert_has(
        &desk.ok(&["export", CRASH, "--as", "issue"]),
        &["crashes", "segmentation fault\n  in mlir::"],
    );
    assert_has(&export(&desk, MATMUL, "issue").out, &["Native code: confirms it", "| lower | run"]);
    assert_has(&desk.ok(&["export", POWF, "--as", "issue"]), &["only on a strict reading"]);
    desk.write(format!("crashes/{CEILDIV}-3fa2/after.mlir"), "```\n# Not a heading");
    assert_has(&desk.ok(&["export", CEILDIV, "--as", "issue"]), &["````mlir\n```\n# Not a heading\n````"]);
}
