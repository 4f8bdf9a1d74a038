//! `list`, `show` and `mark`, and what all commands do with the terminal.

use super::*;

#[test]
fn list_puts_what_is_new_first_and_filters() {
    let desk = Desk::new();
    assert_eq!(desk.groups(&[]), [MATMUL, CRASH, NSW, CEILDIV, BITCAST, POWF]);
    assert_has(&desk.ok(&["list"]), &["6 groups, 2 new or back", "Wrong only on a strict reading", "9 hits"]);
    assert_eq!(desk.groups(&["--status", "known,fixed", "--pass", "canonicalize"]), [NSW, BITCAST]);
    assert_eq!(desk.groups(&["--verdict", "wrong-value,introduces-ub"]), [MATMUL, CEILDIV]);
    assert_eq!(desk.groups(&["--text", "ARITH.extui"]), [MATMUL]);
    assert_eq!(desk.groups(&["--text", "140328"]), [NSW]);
}

#[test]
fn a_fixed_group_is_back_once_a_later_run_meets_it() {
    let desk = Desk::new();
    let log = Path::new("crashes/runs").join(desk.files("crashes/runs").into_keys().next().unwrap());
    desk.edit_json(log, |run| run["started"] = "2026-12-03T02:00:00Z".into());
    assert_has(&desk.ok(&["list"]), &[&format!("Failures\nback     {BITCAST}"), "3 new or back"]);
}

#[test]
fn findings_in_the_rust_rewrites_and_flaky_ones_stand_apart() {
    let desk = Desk::new();
    desk.add_finding("crashes/builtin", MATMUL, "planted-0000", |it| it["subject"]["builtin"] = true.into());
    desk.add_finding("crashes/flaky", CRASH, "once-0000", |_| {});
    let listed = desk.ok(&["list"]);
    assert_has(&listed, &["Did not repeat\nnew      once", "not in MLIR\nnew      planted", "3 new or back"]);
    assert_has(&desk.ok(&["show", "planted"]), &["rewrites in Rust, not MLIR"]);
    assert_has(&desk.error(&["export", "planted", "--as", "issue"]), &["is in the Rust rewrites"]);
    desk.ok(&["mark", "planted", "known"]);
    assert!(desk.path("crashes/builtin/planted.status.json").exists());
}

#[test]
fn an_id_may_be_a_prefix_a_variant_or_a_folder() {
    let desk = Desk::new();
    desk.add_finding("crashes", MATMUL, &format!("{MATMUL}-ffff"), |record| record["ops"] = 1.into());
    desk.add_finding("crashes", MATMUL, &format!("{MATMUL}-too-0000"), |_| {});
    let variant =
        |query: &str| desk.json(&["show", query])[0]["finding"]["id"].as_str().unwrap().replace(MATMUL, "");
    assert_eq!(variant(MATMUL), "-ffff");
    assert_eq!(variant(&format!("{MATMUL}-3")), "-3fa2");
    assert_eq!(variant(&format!("{MATMUL}-t")), "-too-0000");
    assert_eq!(variant(&format!("crashes/{MATMUL}-3fa2/")), "-3fa2");
    assert_has(&desk.error(&["show", "arith"]), &["could be any of", NSW, CEILDIV]);
    assert_has(&desk.error(&["show", "tosa"]), &["no finding or group `tosa`"]);
}

#[test]
fn show_has_the_diff_the_inputs_and_the_elements_that_differ() {
    let desk = Desk::new();
    desk.add_finding("crashes", MATMUL, "one-0000", |it| {
        it["witness"]["outputs"][0]["differing"] = [1].into()
    });
    let shown = desk.ok(&["show", "one"]);
    assert_has(
        &shown,
        &["-     %1 = arith.extui", "+   %0 = linalg.matmul", "%arg0       [[-29, -36], [-2, 11]]"],
    );
    assert_has(
        &shown,
        &["[[58164, *2504*], [36296, 1562]]", "[[-972, *-312*]", "starts at   linalg.matmul("],
    );
    assert!(!shown.contains('\x1b') && !shown.contains("mlir_reproducer"));
    let coloured = finish(desk.tool(BINARY).args(["show", "one"]).env("CLICOLOR_FORCE", "1")).out;
    assert_has(&coloured, &["\x1b[32m+   %0 = linalg.matmul"]);
    assert_has(&desk.ok(&["show", CRASH]), &["segmentation fault", "mlir::getConstantIntValue"]);
    assert_has(&desk.ok(&["show", CEILDIV]), &["fails on    19.1.7, 20.1.8", "passes on   21.1.8, 22.1.8"]);
}

#[test]
fn mark_changes_only_what_it_is_given() {
    let desk = Desk::new();
    let triage =
        desk.json(&["mark", NSW, "fixed", "--note", "by a revert", "--cause", ""]).remove(0)["triage"].take();
    assert_eq!((&triage["status"], &triage["note"]), (&"fixed".into(), &"by a revert".into()));
    assert!(triage["link"].is_string() && triage["cause"].is_null());
    desk.ok(&["mark", "--all", "--status", "new", "known", "--note", "seen"]);
    assert_eq!(desk.groups(&["--status", "known"]), [MATMUL, CRASH, POWF]);
    desk.ok(&["mark", "--all", "new"]);
    assert_eq!(desk.groups(&["--status", "new"]).len(), 6);
}

#[test]
fn a_mistaken_mark_changes_nothing() {
    let desk = Desk::new();
    assert_has(&desk.error(&["mark", MATMUL, "typo", "known"]), &["`typo`"]);
    assert_has(&desk.error(&["mark", "known", MATMUL]), &["the last argument must be"]);
    assert_has(&desk.error(&["mark", "known"]), &["either ids or --all"]);
    assert_has(&desk.error(&["mark", MATMUL, "known", "--pass", "cse"]), &["filters need --all"]);
    assert_eq!(desk.files("crashes"), desk.files(FIXTURE));
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let desk = Desk::new();
    desk.add_finding("crashes", MATMUL, "odd-0000", |record| {
        record["title"] = "\x1b[2J\u{9b}".into();
        record["witness"]["outputs"][0]["expected"]["elements"][0] = "\x1b[2J".into();
    });
    desk.write("crashes/odd-0000/after.mlir", "// \x1b[2J");
    for args in [&["list", "--variants"][..], &["show", "odd"], &["export", "odd", "--as", "issue"]] {
        let printed = desk.ok(args);
        assert!(printed.contains("[2J") && !printed.contains(['\x1b', '\u{9b}']), "{args:?}");
    }
}

#[test]
fn a_closed_pipe_is_no_error_and_a_full_disk_is() {
    let desk = Desk::new();
    for args in [&["list"][..], &["faults", "--long"], &["completions", "bash"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = finish(desk.tool(BINARY).args(args).stdout(writer));
        assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
        let run = finish(desk.tool(BINARY).args(args).stdout(fs::File::create("/dev/full").unwrap()));
        assert_eq!(run.code, Some(2));
        assert_has(&run.err, &["cannot write to standard output"]);
    }
}

#[test]
fn evidence_outlives_the_note_that_held_it_and_ranks_the_list() {
    let desk = Desk::new();
    desk.ok(&["mark", "--all", "known", "--note", ""]);
    desk.edit_json(format!("crashes/{NSW}.status.json"), |triage| {
        triage["note"] = "No report found. Native code confirms it.".into()
    });
    desk.ok(&["mark", NSW, "known", "--note", "Asked about it."]);
    let first = &desk.json(&["list"])[0];
    assert!(
        first["group"] == NSW && first["native_confirms"] == true && first["no_report_found"] == true,
        "{first}"
    );
    desk.ok(&["mark", NSW, "known", "--link", "https://example.org/1"]);
    assert_eq!(desk.json(&["list"])[0]["no_report_found"], false);
}

#[test]
fn groups_are_filtered_by_dialect_and_release() {
    let desk = Desk::new();
    assert_eq!(desk.groups(&["--dialect", "linalg"]), [MATMUL]);
    assert!(desk.groups(&["--release", "20"]).contains(&CEILDIV.into()));
    assert!(!desk.groups(&["--release", "22"]).contains(&CEILDIV.into()));
    assert!(desk.groups(&["--release", "2"]).is_empty());
}

#[test]
fn a_report_that_cannot_be_written_leaves_the_old_one() {
    let desk = Desk::new();
    desk.write("report.html", "last night's");
    let limited = ["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" report --html report.html", BINARY];
    assert_eq!(finish(desk.tool("/bin/sh").args(limited)).code, Some(2));
    assert_eq!(desk.read("report.html"), "last night's");
}
