//! The steps of the workflows, run here. What the actions between them do is done by copying.

use super::baseline::CEIL;
use super::{Desk, ROOT, Run};

/// The script of the step with this name.
fn step(workflow: &str, name: &str) -> String {
    let text = std::fs::read_to_string(format!("{ROOT}/{workflow}")).unwrap();
    let (_, script) =
        text.split_once(&format!("- name: {name}\n")).unwrap().1.split_once("run: |\n").unwrap();
    Vec::from_iter(script.lines().map_while(|line| line.strip_prefix("          "))).join("\n")
}

fn run(desk: &Desk, script: &str, shard: &str) -> Run {
    let settings =
        [("BUILD", "cp source opt"), ("OPT", "./opt"), ("TESTS", "a.mlir"), ("TIME", "1s"), ("SHARD", shard)];
    Run::of(
        desk.shell(script).envs(settings).envs([("GITHUB_RUN_ID", "1"), ("GITHUB_STEP_SUMMARY", "summary")]),
    )
}

const SETTINGS: &str = "[targets.mine]\nseeds = ['a.mlir']\n";

#[test]
fn a_pull_request_that_breaks_a_pass_fails_both_steps() {
    let (desk, workflow) = (Desk::new(), "examples/workflows/pull-request.yml");
    std::fs::create_dir(desk.path("baseline")).unwrap();
    desk.write("a.mlir", CEIL).write("mlir-refute.toml", &format!("{SETTINGS}[subject]\nno-worker = true"));
    desk.with_cse_as("source", "math-expand-ops").with_cse_as("baseline/source", "cse");
    run(&desk, &step(workflow, "Build both binaries"), "").exits(0);
    assert!(run(&desk, &step(workflow, "Check the tests"), "").exits(1).out.contains("::error file=a.mlir"));
    run(&desk, &step(workflow, "Fuzz"), "").exits(1);
}

#[test]
fn shards_are_merged_and_their_findings_reach_the_next_night() {
    for workflow in ["examples/workflows/nightly.yml", ".github/workflows/nightly.yml"] {
        let desk = Desk::new();
        let real = desk.mlir_opt().get_program().to_string_lossy().into_owned();
        let fuzz = |shard: &str, pass: &str| {
            desk.write("a.mlir", &CEIL.replace("cse", pass)).write("mlir-refute.toml", SETTINGS);
            let set_up = format!(
                "ln -sf {real} opt; ln -sfn '{ROOT}/scripts' scripts; export MLIR_REFUTE=mlir-refute"
            );
            let code = run(&desk, &format!("{set_up}\n{}", step(workflow, "Fuzz")), shard).code;
            run(&desk, &format!("mkdir -p shards/{shard}; mv crashes shards/{shard}"), "").exits(0);
            code
        };
        assert_eq!([fuzz("0", "math-expand-ops"), fuzz("1", "cse")], [1, 0], "{workflow}");
        run(&desk, &step(workflow, "Merge and report"), "").exits(0);
        assert!(desk.read("summary").contains("**new**"), "{workflow}");
        fuzz("2", "cse");
        assert!(!desk.run("list --json --dir shards/2/crashes").lines().is_empty(), "{workflow}");
    }
}
