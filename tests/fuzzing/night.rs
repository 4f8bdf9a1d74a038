//! What can happen to `fuzz` in a night, done to real processes.

use super::{Desk, Run, findings, texts};
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, Stdio};

/// Finds something within its first few programs, and goes on finding more.
const RICH: &str = "fuzz generic_bodies --jobs 1 -- --linalg-specialize-generic-ops";

fn with(flags: &str) -> String {
    RICH.replace(" -- ", &format!(" {flags} -- "))
}

/// Starts a run, and waits for it to say `words`.
fn start(desk: &Desk, line: &str, words: &str) -> Child {
    let mut child = desk.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let errors = BufReader::with_capacity(1, child.stderr.as_mut().unwrap());
    assert!(errors.lines().any(|line| line.unwrap().contains(words)));
    child
}

fn groups(desk: &Desk) -> Vec<String> {
    let list = desk.run("list --json").exits(0);
    assert_eq!(list.err, "");
    texts(&list.lines(), "group")
}

/// Writes `./opt`, which is the real subject unless `script` exits first.
fn wrap_subject(desk: &Desk, script: &str) {
    let real = desk.mlir_opt().get_program().to_str().unwrap().to_owned();
    desk.write("opt", &format!("#!/bin/sh\n{script}\nexec {} \"$@\"\n", shlex::try_quote(&real).unwrap()));
    std::fs::set_permissions(desk.path("opt"), std::fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn ctrl_c_ends_with_the_usual_summary() {
    let desk = Desk::new();
    let child = start(&desk, &with("--json --seed 1 --time 1h"), "wrong-value");
    // SAFETY: the id is of our own child, which has not been waited for.
    unsafe { libc::kill(child.id() as i32, libc::SIGINT) };
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(!findings(&serde_json::from_slice(&output.stdout).unwrap()).is_empty());
}

#[test]
fn a_finding_that_was_announced_survives_sigkill() {
    let (desk, mut kept) = (Desk::new(), Vec::new());
    for seed in 1..=4 {
        let mut child = start(&desk, &with(&format!("--seed {seed} --time 1h")), "wrong-value");
        child.kill().unwrap();
        child.wait().unwrap();
        let now = groups(&desk);
        assert!(!now.is_empty() && kept.iter().all(|group| now.contains(group)), "{kept:?} {now:?}");
        kept = now;
    }
    assert!(desk.run("replay --json").exits(1).lines().iter().any(|line| line["fails"] == true));
}

#[test]
fn two_runs_share_a_store() {
    let desk = Desk::new();
    let run = |seed: u32| desk.run(&with(&format!("--json --seed {seed} --runs 300"))).exits(1).summary();
    let summaries = std::thread::scope(|scope| {
        [1, 2].map(|seed| scope.spawn(move || run(seed))).map(|thread| thread.join().unwrap())
    });
    let stored = groups(&desk);
    for summary in &summaries {
        assert!(texts(findings(summary), "group").iter().all(|group| stored.contains(group)), "{summary}");
    }
    assert_eq!(std::fs::read_dir(desk.path("crashes/runs")).unwrap().count(), 2);
}

#[test]
fn a_full_disk_ends_the_run_with_its_cause_and_damages_nothing() {
    let desk = Desk::new();
    desk.with_bug("arith-addi-const-merge-nsw").run("reduce bug.mlir -- --canonicalize").exits(1);
    let before = groups(&desk);
    // With the signal ignored, a write past the limit stops half-way and fails, as on a full disk.
    let mut limited = Command::new("/bin/sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_mlir-refute")]);
    let run =
        Run::of(limited.args(with("--seed 1 --runs 300").split(' ')).current_dir(desk.path(""))).exits(2);
    assert!(run.err.contains("cannot write crashes/") && run.err.contains("File too large"), "{}", run.err);
    assert_eq!(groups(&desk), before);
}

/// Refuses to stay running for `cse`, so that each batch gets a process.
const NO_SERVER: &str = "case \"$*\" in *--split-input-file*'(cse)'*) exit 1;; esac";

#[test]
fn a_failure_that_does_not_repeat_is_kept_apart() {
    let desk = Desk::new();
    let first_batch =
        "case \"$*\" in *'(cse)'*--split-input-file*) mkdir once 2>/dev/null && kill -SEGV $$;; esac";
    wrap_subject(&desk, &format!("{NO_SERVER}\n{first_batch}"));
    let run =
        desk.run("fuzz arithmetic --json --mlir-opt ./opt --jobs 1 --seed 1 --runs 12 -- --cse").exits(0);
    let summary = run.summary();
    assert!(summary["flaky"] == 1 && findings(&summary).is_empty(), "{summary}");
    assert_eq!(std::fs::read_dir(desk.path("crashes/flaky")).unwrap().count(), 1);
}

#[test]
fn reduce_says_that_a_failure_did_not_repeat() {
    let desk = Desk::new();
    let first_run =
        "case \"$*\" in *'(cse) --mlir-print-op-generic'*) mkdir once 2>/dev/null && kill -SEGV $$;; esac";
    wrap_subject(&desk, &format!("{NO_SERVER}\n{first_run}"));
    desk.write("a.mlir", "func.func @f() {\n  return\n}\n");
    let run = desk.run("reduce a.mlir --mlir-opt ./opt -- --cse").exits(0);
    assert!(run.err.contains("crash once, but not in a fresh process"), "{}", run.err);
}

#[test]
fn a_crash_is_not_reduced_to_one_that_needs_other_programs_in_its_process() {
    let desk = Desk::new();
    wrap_subject(
        &desk,
        "case \"$*\" in
           *'(cse) --mlir-print-op-generic'*--split-input-file*) kill -SEGV $$;;
           *'(cse) --mlir-print-op-generic'*) cat >input; grep -q muli input && kill -SEGV $$; exec <input;;
         esac",
    );
    desk.write(
        "a.mlir",
        "func.func @f(%a: i32) -> i32 {
           %sum = arith.addi %a, %a : i32
           %product = arith.muli %sum, %a : i32
           %difference = arith.subi %product, %a : i32
           return %difference : i32
         }",
    );
    desk.run("reduce a.mlir --mlir-opt ./opt -- --cse").exits(1);
    let shown = desk.run(&format!("show {}", groups(&desk)[0])).exits(0).out;
    assert!(shown.contains("arith.muli") && !shown.contains("arith.subi"), "{shown}");
    assert!(!desk.path("crashes/flaky").exists());
}

#[test]
fn a_subject_that_is_rebuilt_ends_the_run_and_is_no_finding() {
    let desk = Desk::new();
    wrap_subject(&desk, "");
    let child = start(&desk, "fuzz arithmetic --json --mlir-opt ./opt --seed 1 --time 1h -- --cse", "seed:");
    wrap_subject(&desk, "kill -SEGV $$");
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("was rebuilt"));
    assert!(!desk.path("crashes").exists());
}

/// Runs a subject that takes so long to start that no reduction can finish. Checks that the run still
/// accounts for each failure in its table, and gives it.
fn run_with_slow_subject(script: &str, flags: &str) -> Run {
    let desk = Desk::new();
    wrap_subject(&desk, script);
    let line = format!("fuzz arithmetic --json --seed 1 --jobs 1 --no-worker --mlir-opt ./opt {flags}");
    let run = desk.run(&format!("{line} -- --math-expand-ops"));
    let summary = run.summary();
    let sum = |list: &[Value], field: &str| list.iter().map(|it| it[field].as_u64().unwrap()).sum::<u64>();
    let failed = sum(summary["rows"].as_array().unwrap(), "failed");
    let set_aside =
        sum(std::slice::from_ref(&summary), "flaky") + sum(std::slice::from_ref(&summary), "excused");
    assert!(failed > 0 && sum(findings(&summary), "hits") + set_aside >= failed, "{summary}");
    assert!(summary["unreduced"].as_u64().unwrap() > 0, "{summary}");
    let stored = groups(&desk);
    assert!(texts(findings(&summary), "group").iter().all(|group| stored.contains(group)), "{stored:?}");
    // An unreduced finding is a finding like any other.
    let unreduced = findings(&summary).iter().find(|finding| finding["unreduced"] == true).unwrap();
    desk.run(&format!("replay {}", unreduced["path"])).exits(1);
    run
}

/// Makes each process do `action` once the pass has run on the generated programs, and on a failing one again.
fn after_the_first_round(action: &str) -> String {
    format!(
        r#"case "$*" in *math-expand-ops*) echo >>calls;; esac
        if [ -e calls ] && [ "$(wc -l <calls)" -gt 12 ]; then {action}; fi"#
    )
}

#[test]
fn failures_that_are_waiting_at_the_time_limit_are_stored() {
    run_with_slow_subject(&after_the_first_round("sleep 1"), "--runs 150 --time 3s").exits(1);
}

#[test]
fn failures_that_are_waiting_at_ctrl_c_are_stored() {
    let interrupt = "[ -e sent ] || { touch sent; kill -INT $PPID; }; sleep 1";
    run_with_slow_subject(&after_the_first_round(interrupt), "--runs 150").exits(1);
}

#[test]
fn failures_that_are_waiting_when_the_subject_breaks_are_stored() {
    run_with_slow_subject(&after_the_first_round("rm -f opt"), "--runs 150").exits(2);
}
