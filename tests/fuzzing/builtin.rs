//! The harness against the rewrites in Rust, which need no MLIR.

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
fn planted_faults_are_caught_and_kept_apart_from_findings_in_mlir() {
    let desk = Desk::new();
    let faults = desk.run("faults --json").exits(0).lines();
    assert!(faults.len() >= 50);
    let mut groups = BTreeSet::new();
    for (fault, pass) in texts(&faults, "name").iter().zip(texts(&faults, "pass")) {
        // The faults of this pass take a solver and many seconds each. `scripts/bench-faults` has them all.
        let is_rare = pass == "arith-reduce-strength";
        if is_rare && !["comparison-signed-low-half", "conversion-rounds-twice"].contains(&fault.as_str()) {
            continue;
        }
        let focus = if is_rare { "arithmetic --solver-share 60" } else { "--solver none" };
        let run = desk
            .run(&format!("fuzz {focus} --builtin --fault {fault} --json --first --seed 1 --runs 200000"));
        assert_eq!(run.code, 1, "{fault} survives: {}", run.err);
        let summary = run.summary();
        assert!(texts(findings(&summary), "pattern").contains(fault), "{fault} is not blamed: {summary}");
        for group in texts(findings(&summary), "group") {
            assert!(groups.insert(group), "{fault} shares a group with another fault: {summary}");
        }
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

/// `scripts/bench-pairs` does this for every pair.
#[test]
fn with_one_fault_stored_another_takes_at_most_ten_times_as_many_programs() {
    let pairs = [
        ("basis-drops-last", "linearize-stride-nuw"),
        ("basis-drops-last", "linearize-unsorted-strides"),
        ("delinearize-truncates", "delinearize-negative-remainder"),
    ];
    for (known, other) in pairs {
        let desk = Desk::new();
        let fuzz = |flags: &str| {
            let run = desk.run(&format!("fuzz dynamic_bases --builtin --json --seed 1 --jobs 1 {flags}"));
            findings(&run.exits(1).summary()).to_vec()
        };
        let alone = fuzz(&format!("--fault {other} --first --runs 20000 --out alone"));
        let needed = alone.iter().filter_map(|finding| finding["first_program"].as_u64()).min().unwrap();
        fuzz(&format!("--fault {known} --first --runs 20000"));
        desk.run("mark --all known --note planted").exits(0);
        let both = fuzz(&format!("--fault {known} --fault {other} --runs {}", 10 * needed));
        let is_found = both.iter().any(|finding| finding["pattern"] == other && finding["status"] == "new");
        assert!(is_found, "{known} hides {other}: {both:#?}");
    }
}
