//! Input past each stated limit is refused, by a process that may have 2 GB.

use super::{Desk, Run};
use std::process::Command;

fn check_capped(desk: &Desk) -> Run {
    let mut capped = Command::new("/bin/sh");
    capped.args(["-c", "ulimit -d 2097152; exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_mlir-refute")]);
    Run::of(capped.args(["check", "in.mlir", "--", "--canonicalize"]).current_dir(desk.path("")))
}

#[track_caller]
fn assert_refused(text: &str, code: i32, words: &str) {
    let run = check_capped(Desk::new().write("in.mlir", text)).exits(code);
    assert!(run.out.contains(words) || run.err.contains(words), "{}{}", run.out, run.err);
}

/// A function that canonicalization changes, whatever `body` does to make `%r`.
fn function(arguments: &str, body: &str) -> String {
    format!(
        "func.func @f(%x: i32{arguments}) -> i32 {{\n  %zero = arith.subi %x, %x : i32\n{body}
           %sum = arith.addi %r, %zero : i32\n  return %sum : i32\n}}\n"
    )
}

#[test]
fn a_file_that_is_too_large() {
    let desk = Desk::new();
    std::fs::File::create(desk.path("in.mlir")).unwrap().set_len(8 << 30).unwrap();
    assert!(check_capped(&desk).exits(2).err.contains("over the limit of 64 MiB"));
}

#[test]
fn regions_that_nest_too_deeply() {
    for depth in [300, 100_000] {
        let text = "\"my.op\"() ({\n".repeat(depth) + &"}) : () -> ()\n".repeat(depth);
        assert_refused(&text, 2, "in.mlir:");
    }
}

#[test]
fn tensors_that_are_too_large() {
    const HUGE: &str = "tensor<100000x100000x100xi32>";
    let read =
        format!("%i = arith.index_cast %x : i32 to index\n%r = tensor.extract %t[%i, %i, %i] : {HUGE}");
    assert_refused(&function(&format!(", %t: {HUGE}"), &read), 3, "too large");
    let made = format!(
        "%s = tensor.splat %x : {HUGE}\n%c = arith.constant 0 : index
        %t = tensor.insert %zero into %s[%c, %c, %c] : {HUGE}\n{read}"
    );
    assert_refused(&function("", &made), 3, "inconclusive");
}

#[test]
fn a_loop_that_takes_too_many_steps() {
    let body = "%r = affine.for %i = 0 to 1000000000000 iter_args(%a = %x) -> i32 {
        %b = arith.muli %a, %x : i32\n  affine.yield %b : i32 }";
    assert_refused(&function("", body), 3, "too many steps");
}
