//! The store under damage, kills, failing writes, other writers and merges.

use super::*;
use serde_json::json;
use std::process::Stdio;

#[test]
fn the_first_format_opens_and_is_written_back_unchanged() {
    let desk = Desk::new();
    let run = desk.run(&["merge", "crashes", "--out", "copy"]);
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
    assert_eq!(desk.files("copy"), desk.files(FIXTURE));
}

#[test]
fn files_saved_on_windows_read_like_the_clean_ones() {
    let desk = Desk::new();
    for (path, text) in desk.files(FIXTURE) {
        desk.write(Path::new("windows").join(path), &format!("\u{feff}{}", text.replace('\n', "\r\n")));
    }
    desk.write("windows/README.md", "Not a finding.");
    desk.ok(&["merge", "windows", "--out", "copy"]);
    assert_eq!(desk.files("copy"), desk.files(FIXTURE));
}

#[test]
fn what_cannot_be_read_is_named_and_left_alone() {
    let desk = Desk::new();
    desk.write(format!("crashes/{CRASH}-3fa2/finding.json"), "{\"format\": 1, \"id\": \"aff");
    desk.write(format!("crashes/{BITCAST}-3fa2/finding.json"), "{\"format\": 2}");
    desk.write(format!("crashes/{NSW}.status.json"), "{\"format\": 7, \"status\": \"wontfix\"}");
    desk.write("crashes/runs/cut.json", "");
    fs::remove_file(desk.path(format!("crashes/{POWF}-3fa2/after.mlir"))).unwrap();
    let before = desk.files("crashes");

    let warnings = desk.run(&["list"]).err;
    assert_has(&warnings, &[CRASH, "has format 2", "has format 7", "cut.json", "after.mlir"]);
    assert_eq!(desk.groups(&["--status", "new"]), [MATMUL, NSW]);
    assert_has(&desk.error(&["show", BITCAST]), &["has format 2"]);
    assert_has(&desk.error(&["mark", NSW, "fixed"]), &["has format 7"]);
    assert_has(&desk.run(&["merge", FIXTURE, "--out", "crashes"]).err, &["not merged", "has format 7"]);
    assert_eq!(desk.files("crashes"), before);
}

#[test]
fn an_emptied_program_is_damage() {
    let desk = Desk::new();
    desk.write(format!("crashes/{POWF}-3fa2/before.mlir"), "\n");
    assert_has(&desk.run(&["list"]).err, &[POWF, "holds no program"]);
}

#[test]
fn an_id_in_a_file_never_becomes_a_path() {
    let desk = Desk::new();
    desk.add_finding("odd", MATMUL, "a-0000", |record| record["group"] = "../outside".into());
    desk.add_finding("odd", MATMUL, "b-0000", |record| record["id"] = "../outside".into());
    desk.add_finding("odd", MATMUL, "c-0000", |record| record["id"] = "d-0000".into());
    let run = desk.run(&["merge", "odd", "--out", "copy"]);
    assert_eq!(run.err.matches("is not an id").count(), 2, "{}", run.err);
    assert_has(&run.err, &["is not the name of its folder"]);
    assert!(desk.files("copy").is_empty() && !desk.path("outside").exists());
}

/// A store of that many findings, and its files as this release writes them.
fn large_store(desk: &Desk, findings: usize) -> Files {
    (0..findings).for_each(|i| desk.add_finding("large", MATMUL, &format!("group{i}-0000"), |_| {}));
    desk.ok(&["merge", "large", "--out", "whole"]);
    desk.files("whole")
}

#[test]
fn a_killed_writer_loses_nothing_and_leaves_no_half() {
    let desk = Desk::new();
    let whole = large_store(&desk, 80);
    let (mut random, mut kept, mut kills) = (fastrand::Rng::with_seed(1), Vec::new(), 0);
    let stored = || fs::read_dir(desk.path("copy")).map_or(0, Iterator::count);
    while kept.len() < 80 {
        let goal = stored() + random.usize(2..6);
        let mut merge = desk.tool(BINARY);
        let mut writer =
            merge.args(["merge", "large", "--out", "copy"]).stdout(Stdio::null()).spawn().unwrap();
        while stored() < goal && writer.try_wait().unwrap().is_none() {}
        writer.kill().unwrap();
        kills += usize::from(writer.wait().unwrap().code().is_none());
        assert_eq!(desk.run(&["list", "copy"]).err, "");
        let now = desk.groups(&["copy"]);
        assert!(kept.iter().all(|group| now.contains(group)));
        kept = now;
    }
    assert!(kills > 0);
    let mut copy = desk.files("copy");
    copy.retain(|path, _| !path.starts_with(".partial"));
    assert_eq!(copy, whole);
}

#[test]
fn a_write_that_runs_out_of_room_changes_nothing() {
    let desk = Desk::new();
    desk.add_finding("more", MATMUL, "long-0000", |_| {});
    desk.write("more/long-0000/after.mlir", &"// The last file is the one that does not fit.\n".repeat(400));
    let before = desk.files("crashes");
    // With the signal ignored, a write past the limit stops half-way and fails, as on a full disk.
    let limited = "trap '' XFSZ; ulimit -f 8; exec \"$0\" \"$@\"";
    let note = "long ".repeat(4000);
    for args in [["merge", "more", "--out", "crashes"].as_slice(), &["mark", NSW, "fixed", "--note", &note]] {
        let run = finish(desk.tool("bash").args(["-c", limited, BINARY]).args(args));
        assert_eq!(run.code, Some(2));
        assert_has(&run.err, &["error: cannot write crashes/", "File too large"]);
        assert_eq!(desk.files("crashes"), before);
    }
    assert_eq!(desk.json(&["merge", "more", "--out", "crashes"])[0]["added"], 1);
}

#[test]
fn writers_at_the_same_time_lose_no_finding_and_no_update() {
    let desk = Desk::new();
    let whole = large_store(&desk, 30);
    let write = |i: usize| {
        let status = json!({ "format": 1, "status": "new", "releases": { i.to_string(): true } });
        (0..30).for_each(|group| desk.write(format!("{i}/group{group}.status.json"), &status.to_string()));
        desk.json(&["merge", "large", &i.to_string(), "--out", "copy"])[0]["added"].as_u64().unwrap()
    };
    let added: u64 = std::thread::scope(|scope| {
        [0, 1, 2, 3].map(|i| scope.spawn(move || write(i))).map(|writer| writer.join().unwrap()).iter().sum()
    });
    assert_eq!(added, 30);
    let copy = desk.files("copy");
    assert!(whole.iter().all(|(path, text)| copy[path] == *text));
    for group in desk.json(&["list", "copy"]) {
        assert_eq!(group["releases"], json!({ "0": true, "1": true, "2": true, "3": true, "22.1.8": true }));
    }
}

#[test]
fn merging_gives_one_result_in_any_order_and_keeps_decisions() {
    let desk = Desk::new();
    for (store, ops) in [("a", 3), ("b", 2), ("c", 2)] {
        desk.copy_fixture(store);
        desk.add_finding(store, MATMUL, "shared-0000", |record| {
            (record["ops"], record["origin"]) = (ops.into(), store.into());
        });
        desk.add_finding(&format!("{store}/flaky"), CRASH, &format!("only-{store}-0000"), |_| {});
        let log = desk.files(&format!("{store}/runs")).into_keys().next().unwrap();
        desk.edit_json(Path::new(store).join("runs").join(log), |run| run["seed"] = ops.into());
    }
    desk.ok(&["mark", "--dir", "a", MATMUL, "known", "--note", "filed"]);
    desk.ok(&["mark", "--dir", "b", NSW, "new"]);
    desk.edit_json(format!("c/{CEILDIV}.status.json"), |it| it["note"] = "decided at the same time".into());
    desk.edit_json(format!("a/{CEILDIV}.status.json"), |it| it["releases"] = json!({ "21.1.8": true }));

    desk.ok(&["merge", "a", "b", "c", "--out", "abc"]);
    desk.ok(&["merge", "c", "b", "a", "a", "--out", "cba"]);
    desk.ok(&["merge", "c", "a", "--out", "ca"]);
    desk.ok(&["merge", "b", "ca", "--out", "nested"]);
    assert_eq!(desk.files("abc"), desk.files("cba"));
    assert_eq!(desk.files("abc"), desk.files("nested"));

    let show = |id| desk.json(&["show", "--dir", "abc", id]).remove(0);
    assert_eq!(show("shared")["finding"]["ops"], 2);
    assert_eq!(show(MATMUL)["triage"]["note"], "filed");
    assert_eq!(show(NSW)["triage"]["status"], "new");
    assert_eq!(
        show(CEILDIV)["triage"]["releases"],
        json!({ "19.1.7": true, "21.1.8": true, "22.1.8": false })
    );
    assert_eq!((desk.files("abc/runs").len(), desk.groups(&["abc/flaky"]).len()), (2, 3));
}

#[test]
fn a_misspelt_store_is_an_error() {
    let desk = Desk::new();
    for args in [
        &["list", "typo"][..],
        &["merge", "crashes", "typo", "--out", "x"],
        &["report", "typo", "--html", "x"],
    ] {
        assert_has(&desk.error(args), &["cannot read typo"]);
    }
    assert!(!desk.path("x").exists());
}
