//! The harness against the rewrites in Rust, with no MLIR to be found.

use super::{Desk, Run, findings, texts};
use std::collections::BTreeSet;

fn without_mlir(desk: &Desk, line: &str) -> Run {
    Run::of(
        desk.command(line).env_remove("MLIR_OPT").env("PATH", "").env("XDG_CACHE_HOME", desk.path("cache")),
    )
}

#[test]
fn the_correct_rewrites_raise_no_alarm() {
    let desk = Desk::new();
    assert!(without_mlir(&desk, "fuzz --runs 1").exits(2).err.contains("--builtin"));
    let summary = without_mlir(&desk, "fuzz --builtin --json --seed 1 --runs 9000").exits(0).summary();
    for row in summary["rows"].as_array().unwrap() {
        assert!(row["changed"].as_u64().unwrap() * 10 >= row["programs"].as_u64().unwrap(), "{row}");
    }
}

#[test]
fn every_fault_is_caught_and_kept_apart_from_findings_in_mlir() {
    let desk = Desk::new();
    let faults = desk.run("faults").exits(0).out;
    assert!(faults.lines().count() >= 30);
    let mut groups = BTreeSet::new();
    // One store, in which each earlier fault is known, so none of them may hide a later one.
    for fault in faults.lines() {
        let run = without_mlir(
            &desk,
            &format!("fuzz --builtin --fault {fault} --json --first --seed 1 --runs 20000"),
        );
        assert_eq!(run.code, 1, "{fault} survives: {}", run.err);
        assert!(
            texts(findings(&run.summary()), "group").into_iter().all(|group| groups.insert(group)),
            "{fault}"
        );
        desk.run("mark --dir crashes/builtin --all known --note planted").exits(0);
    }
    let names: BTreeSet<_> =
        std::fs::read_dir(desk.path("crashes")).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(names, ["builtin".into()].into());
}

#[test]
fn a_known_fault_does_not_hide_another_in_the_same_rewrite() {
    let desk = Desk::new();
    let faults: Vec<String> = texts(&desk.run("faults --historical --json").lines(), "name");
    let switches: String = faults.iter().map(|fault| format!(" --fault {fault}")).collect();
    let fuzz = format!("fuzz generic_bodies cast_chains --builtin --json --seed 1 --runs 24000{switches}");
    let first = desk.run(&format!("{fuzz} --first")).exits(1).summary();
    desk.run(&format!("mark --dir crashes/builtin {} known --note planted", findings(&first)[0]["group"]))
        .exits(0);
    let blamed: BTreeSet<String> =
        texts(findings(&desk.run(&fuzz).exits(1).summary()), "pattern").into_iter().collect();
    assert_eq!(blamed, faults.into_iter().collect());
}
