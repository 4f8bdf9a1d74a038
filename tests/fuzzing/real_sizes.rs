//! Functions that get only a few inputs, and the budget of steps. `scripts/bench-real-sizes` runs the same
//! programs at full size.

use super::{Desk, Run, TESTS};
use std::process::Command;

const BUFFERIZE: &str = "--canonicalize --one-shot-bufferize=bufferize-function-boundaries";

/// A desk with `schedules.mlir`, and with the program `name` at these sizes as `in.mlir`.
fn desk_with(name: &str, sizes: &[(&str, u32)]) -> Desk {
    let desk = Desk::new();
    let source = |file: &str| desk.read(format!("{TESTS}/real-sizes/{file}"));
    let fill_in =
        |text: String, (key, size): &(&str, u32)| text.replace(&format!("{{{key}}}"), &size.to_string());
    desk.write("in.mlir", &sizes.iter().fold(source(&format!("{name}.mlir.in")), fill_in));
    desk.write("schedules.mlir", &source("schedules.mlir"));
    desk
}

fn layer() -> Desk {
    desk_with("layer", &[("M", 32), ("N", 128), ("K", 96)])
}

fn schedule(name: &str) -> String {
    format!(
        "--transform-preload-library=transform-library-paths=schedules.mlir --transform-interpreter=entry-point={name}"
    )
}

#[track_caller]
fn assert_agrees(desk: &Desk, flags: &str) {
    assert_eq!(
        desk.run(&format!("check --json in.mlir -- {flags}")).exits(0).verdicts(),
        ["agrees"],
        "{flags}"
    );
}

#[test]
fn each_way_to_compile_a_layer_agrees() {
    let desk = layer();
    for name in ["tiles", "multi_reduction", "contract", "forall", "masks"] {
        assert_agrees(&desk, &format!("{} {BUFFERIZE}", schedule(name)));
    }
    assert_agrees(&desk, &format!("{BUFFERIZE} --convert-linalg-to-loops"));
    let desk = desk_with("conv", &[("W", 16), ("V", 18), ("C", 16)]);
    assert_agrees(&desk, &format!("{} {BUFFERIZE}", schedule("conv")));
}

#[test]
fn one_short_tile_fails_with_a_short_witness() {
    let desk = layer();
    let flags = format!("in.mlir -o good.mlir {} {BUFFERIZE}", schedule("multi_reduction"));
    Run::of(desk.mlir_opt().args(flags.split(' ')).current_dir(desk.path(""))).exits(0);
    let plant = ["-f", &format!("{TESTS}/real-sizes/short-tile.sed"), "good.mlir"];
    desk.write("bad.mlir", &Run::of(Command::new("sed").args(plant).current_dir(desk.path(""))).exits(0).out);

    let shown = desk.run("compare in.mlir bad.mlir").exits(1).out;
    assert!(
        shown.starts_with("wrong-value") && shown.contains("up to [7, ") && shown.len() < 1500,
        "{shown}"
    );
    let witness = &desk.run("compare --json in.mlir bad.mlir").lines()[0]["witness"];
    assert_eq!(witness["arguments"][0]["elements"].as_array().unwrap().len(), 32 * 96);
}

#[test]
fn a_dropped_relu_fails() {
    let desk = layer();
    desk.write("bad.mlir", &desk.read("in.mlir").replace("yield %relu", "yield %sum"));
    assert!(desk.run("compare in.mlir bad.mlir").exits(1).out.starts_with("wrong-value"));
}

#[test]
fn the_flag_and_the_key_set_the_steps() {
    let desk = layer();
    let check = |flags: &str| desk.run(&format!("check in.mlir {flags} -- {BUFFERIZE}"));
    assert!(check("--max-steps 100k").exits(3).out.contains("--max-steps is 100000"));
    desk.write("mlir-refute.toml", "[limits]\nmax-steps = 5000\n");
    assert!(check("").exits(3).out.contains("--max-steps is 5000"));
    check("--max-steps 1G").exits(0);
    assert!(check("--max-steps lots").exits(2).err.contains("such as 5000, 50M or 8G"));
}

#[test]
fn a_function_beyond_the_default_steps_is_refused() {
    let desk = desk_with("layer", &[("M", 2048), ("N", 2048), ("K", 2048)]);
    assert!(
        desk.run(&format!("check in.mlir -- {BUFFERIZE}")).exits(3).out.contains("--max-steps is 2000000000")
    );
}

#[test]
fn a_loop_that_never_ends_is_stopped() {
    let function = |step: &str| {
        format!(
            "func.func @f(%x: f32) -> f32 {{\n cf.br ^again(%x : f32)\n^again(%y: f32):
               %z = arith.{step} %y, %x : f32\n cf.br ^again(%z : f32)\n}}"
        )
    };
    let desk = Desk::new();
    desk.write("a.mlir", &function("addf")).write("b.mlir", &function("subf"));
    assert!(desk.run("compare a.mlir b.mlir").exits(3).out.contains("--max-steps"));
}
