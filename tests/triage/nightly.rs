//! `scripts/nightly`

use super::*;

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/nightly");

#[test]
fn every_step_runs_and_the_gravest_outcome_is_the_status() {
    let desk = Desk::new();
    desk.write_script(
        "stub",
        &format!(r#"echo "$1" >>steps; [[ -v $1 ]] && exit "${{!1}}"; exec "{BINARY}" "$@""#),
    );
    for (replay, fuzz, prune, expected, why) in [
        (0, 0, 0, 0, ""),
        (3, 0, 0, 0, ""),
        (1, 0, 0, 1, "a fixed one is back"),
        (0, 1, 0, 1, "met a failure"),
        (0, 3, 0, 3, "changed no program"),
        (1, 3, 0, 1, "changed no program"),
        (2, 1, 0, 2, "could not be replayed"),
        (0, 137, 0, 2, "Fuzzing could not run"),
        (0, 1, 2, 2, "could not be pruned"),
    ] {
        desk.write("steps", "");
        let statuses =
            [("replay", replay), ("fuzz", fuzz), ("prune", prune)].map(|(step, it)| (step, it.to_string()));
        let run = finish(
            desk.tool(SCRIPT).args(["--corpus", "corpus"]).env("MLIR_REFUTE", "./stub").envs(statuses),
        );
        assert_eq!(run.code, Some(expected), "{replay} {fuzz} {prune}: {}", run.err);
        assert_eq!(desk.read("steps"), "--version\nreplay\nfuzz\nprune\nreport\n");
        let summary = desk.read("reports/summary.md");
        assert_eq!(summary.contains("Why this run failed"), expected != 0);
        assert_has(&summary, &[why]);
    }
}

#[test]
fn pass_flags_go_to_the_fuzzer() {
    let desk = Desk::new();
    desk.write_script("stub", r#"echo "$*" >>steps"#);
    finish(desk.tool(SCRIPT).args(["--seed", "1", "--", "--my-pass", "--time"]).env("MLIR_REFUTE", "./stub"));
    assert_has(&desk.read("steps"), &["--dir crashes --require-changes -- --my-pass --time\nreport"]);
}
