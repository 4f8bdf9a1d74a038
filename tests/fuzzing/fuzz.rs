//! `fuzz` against a real `mlir-opt`. The bugs that these tests expect are live in MLIR 22.

use super::{Desk, findings, texts};
use serde_json::Value;

fn without_times(mut summary: Value) -> Value {
    for list in ["findings", "disputed"] {
        summary[list]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .for_each(|finding| finding["first_seconds"] = Value::Null);
    }
    (summary["seconds"], summary["seconds_on_repeats"], summary["seconds_on_findings"]) = Default::default();
    summary
}

#[test]
fn the_founding_faults_are_found_and_reduced_from_a_seed() {
    let desk = Desk::new();
    let hunt = |target: &str, runs: u32, pass: &str| {
        findings(
            &desk.run(&format!("fuzz {target} --json --seed 1 --runs {runs} -- --{pass}")).exits(1).summary(),
        )
        .to_vec()
    };
    let found = [
        hunt("generic_bodies", 300, "test-linalg-decompose-ops"),
        hunt("generic_bodies", 600, "one-shot-bufferize"),
        hunt("generic_bodies", 600, "linalg-specialize-generic-ops"),
        hunt("cast_chains", 5000, "linalg-specialize-generic-ops"),
    ]
    .concat();
    let causes = [
        "DecomposeLinalgOp",
        "with map",
        "DecomposeProjectedPermutation",
        "loses a unary op",
        "loses a bitcast",
        "loses a cast",
        "casts in another place",
    ];
    for cause in causes {
        let finding = found.iter().find(|finding| finding["title"].as_str().unwrap().contains(cause));
        let finding = finding.unwrap_or_else(|| panic!("no {cause} among {:#?}", texts(&found, "title")));
        assert!(finding["ops"].as_u64().unwrap() <= 7, "{finding}");
    }
}

#[test]
fn a_run_repeats_exactly_on_any_number_of_threads() {
    // These are wrong in several ways, and none of them is to read freed memory.
    const PASSES: &str = "--test-linalg-decompose-ops --math-expand-ops";
    let run = |jobs: u32| {
        let desk = Desk::new();
        without_times(
            desk.run(&format!(
                "fuzz generic_bodies arithmetic --json --seed 5 --runs 400 --jobs {jobs} -- {PASSES}"
            ))
            .exits(1)
            .summary(),
        )
    };
    let alone = run(1);
    assert_eq!(alone["programs"], 400);
    assert_eq!(run(3), alone);
}

#[test]
fn batches_judge_as_the_worker_does() {
    let run = |flags: &str| {
        Desk::new().run(&format!(
            "fuzz generic_bodies --json --seed 2 --runs 150 {flags} -- --linalg-generalize-named-ops"
        ))
    };
    let (worker, batches) = (run("").exits(0), run("--no-worker").exits(0));
    assert!(batches.err.contains("batches"), "{}", batches.err);
    assert_eq!(worker.summary()["rows"], batches.summary()["rows"]);
}

#[test]
fn expanding_index_ops_raises_no_alarm() {
    let summary = Desk::new()
        .run("fuzz dynamic_bases --json --seed 3 --runs 3000 -- --affine-expand-index-ops")
        .summary();
    // The folds that run with the expansion do crash on a basis that is poison.
    assert!(
        texts(findings(&summary), "pattern").iter().all(|pattern| pattern.starts_with("fold of")),
        "{summary}"
    );
    assert!(
        findings(&summary)
            .iter()
            .all(|finding| finding["verdict"] == "crash" || finding["verdict"] == "invalid-ir")
    );
    assert!(summary["rows"][0]["agreed"].as_u64().unwrap() > 2500, "{summary}");
}

#[test]
fn only_known_and_disputed_findings_stop_failing_a_run() {
    let desk = Desk::new();
    let fuzz = "fuzz cast_chains --json --seed 4 --runs 500 -- --linalg-specialize-generic-ops";
    let first = desk.run(fuzz).exits(1).summary();
    let group = findings(&first)[0]["group"].as_str().unwrap();
    let hits: u64 = findings(&first).iter().map(|finding| finding["hits"].as_u64().unwrap()).sum();
    assert!(hits > findings(&first).len() as u64, "repeats are counted, not stored: {first}");
    desk.run("mark --all known --note seen").exits(0);
    desk.run(fuzz).exits(0);
    std::fs::remove_dir_all(desk.path(findings(&first)[0]["path"].as_str().unwrap())).unwrap();
    desk.run(fuzz).exits(0);
    desk.run(&fuzz.replace("--json", "--ignore-status")).exits(1);
    for status in ["new", "fixed"] {
        desk.run(&format!("mark {group} {status}")).exits(0);
        desk.run(fuzz).exits(1);
    }
}

#[test]
fn a_run_in_which_nothing_changes_has_judged_nothing() {
    Desk::new().run("fuzz dynamic_bases --runs 50 -- --strip-debuginfo").exits(3);
}

#[test]
fn a_short_run_makes_most_canonicalization_patterns_apply() {
    let summary = Desk::new().run("fuzz --json --reach --seed 1 --runs 9000 -- --canonicalize").summary();
    let registered = summary["unreached"]["registered"].as_u64().unwrap() as usize;
    let missed = summary["unreached"]["canonicalizations"].as_array().unwrap();
    assert!(registered > 100 && missed.len() <= registered / 5, "of {registered}: {missed:#?}");
    // A fold always takes this one's work, so the report must list it.
    assert!(missed.contains(&"FoldReshapeWithConstant<tensor::ExpandShapeOp>".into()), "{missed:#?}");
}

#[test]
fn a_users_test_is_a_seed_for_its_pass() {
    let desk = Desk::new();
    // The fold is right for this program, and wrong once the middle type is narrow or the flags are on.
    desk.write(
        "seed.mlir",
        "// RUN: mlir-opt %s --canonicalize
         func.func @f(%n: index) -> index {
           %wide = arith.index_cast %n : index to i64
           %back = arith.index_cast %wide : i64 to index
           return %back : index }",
    );
    desk.run("check seed.mlir").exits(0);
    assert!(desk.run("fuzz arithmetic --from seed.mlir").exits(2).err.contains("--from"));
    let summary = desk.run("fuzz --json --from seed.mlir --seed 1 --runs 1500").exits(1).summary();
    assert!(texts(findings(&summary), "verdict").contains(&"wrong-value".into()), "{summary}");
}

#[test]
fn a_corpus_is_kept_played_again_and_pruned() {
    let desk = Desk::new();
    let fuzz = |runs| {
        desk.run(&format!("fuzz dynamic_bases --json --seed 1 --jobs 1 --runs {runs} --corpus corpus -- --affine-expand-index-ops"))
    };
    let count = || std::fs::read_dir(desk.path("corpus/dynamic_bases")).unwrap().count();
    fuzz(200).exits(0);
    let kept = count();
    assert!((1..200).contains(&kept));
    let original =
        std::fs::read_dir(desk.path("corpus/dynamic_bases")).unwrap().next().unwrap().unwrap().path();
    std::fs::copy(original, desk.path("corpus/dynamic_bases/twin")).unwrap();
    let pruned = desk.run("prune --json corpus -- --affine-expand-index-ops").exits(0).summary();
    assert!(pruned["deleted"].as_u64().unwrap() >= 1 && (1..=kept).contains(&count()), "{pruned}");
    assert_eq!(fuzz(count()).exits(0).summary()["programs"], count());
}
